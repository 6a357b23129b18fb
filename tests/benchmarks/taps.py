"""Counts every touch over whole games, played through the pages in Chromium by simulated players with real decks."""

import argparse
import re
import statistics
import tempfile
from collections import Counter

from playwright.sync_api import expect

from cards.decks import GUMBALL, RUMBLE
from cards.gumball.moves import Trade, Word
from cards.gumball.players import GumballPlayers, vocabulary
from cards.rumble.players import RumblePlayers
from tests.support.needs import find
from tests.support.phones import Phone, browsers
from tests.support.photos import photo_of
from tests.support.quick_mode import tap_in_a_turn
from tests.support.serving import serving
from tests.support.tables import NAMES

MOST_TURNS = 300
MOST_PHOTOS = 5  # of one word


def photograph_word(phone, word, seed):
    ids, wilds = zip(*(card.partition(":")[::2] for card in word.cards), strict=True)
    letters = [GUMBALL.by_id[card].letter or "?" for card in ids]
    for again in range(MOST_PHOTOS):
        phone.photograph("Retake" if again else "Scan word", photo_of(list(ids), seed=seed + again))
        expect(phone.page.get_by_role("progressbar")).to_have_count(0)
        expect(phone.sheet.locator(".tile").first).to_be_visible()
        if phone.sheet.locator(".tile .letter").all_inner_texts() == letters:
            break
    else:
        raise RuntimeError(f"{MOST_PHOTOS} photos of {''.join(letters)} were all misread")
    phone.tap(*filter(None, wilds), "Play it!")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    if phone.state["pending"]:
        phone.tap("Allow")


def gumball_turn(phone, players):
    state = phone.state
    match players.take_turn():
        case Word() as word:
            photograph_word(phone, word, players.random.randrange(10**6))
            return "word"
        case Trade(strength, target):
            phone.tap("Give and Take")
            if any(len(targets) < len(state["order"]) - 1 for targets in state["trades"]):
                swaps = phone.sheet.get_by_role("group", name=f"Swap {strength}")
                swaps.get_by_role("button", name=NAMES[target], exact=True).tap()
                phone.taps += 1
            return "swap"
    phone.tap("Drew 2 cards" if state["recovering"] else "Pass")
    return "pass"


def rumble_turn(phone, players):
    return "combo" if tap_in_a_turn(phone, players) else "plain"


def play(phone, players, take_turn):
    phone.sit(players.table.deck.game, NAMES[: len(players.hands)])
    unseen, turns = players.history.version, []
    while players.table.winner is None and len(turns) < MOST_TURNS:
        turns.append(take_turn(phone, players))
        phone.expect_logged(players.history.version - unseen)
        phone.expect_counts(*players.counts)
    return turns


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="of each game, with 2 to 6 players in turn")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    commonest = (find("scowl") / "english-words.10").read_text(encoding="latin-1")
    known = vocabulary(re.findall(r"(?m)^[a-z]{3,}$", commonest))
    games = {
        "Gumball, by photo": (lambda *table: GumballPlayers(GUMBALL, *table, known), gumball_turn),
        "RUMBLE, quick mode": (lambda *table: RumblePlayers(RUMBLE, *table), rumble_turn),
    }
    print("| Game | Turns a game, median | Turns | Touches a turn | Least and most in a game |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as data, serving(data) as server, browsers() as launch:
        phone = Phone(launch(), server)
        for title, (deal, take_turn) in games.items():
            played, touches = [], []
            for game in range(args.games):
                phone.taps = 0
                played.append(play(phone, deal(2 + game % 5, args.seed + game), take_turn))
                touches.append(phone.taps)
            kinds = Counter(kind for turns in played for kind in turns)
            mix = ", ".join(f"{number} {kind}" for kind, number in kinds.most_common())
            rates = [taps / len(turns) for taps, turns in zip(touches, played, strict=True)]
            figures = f"{sum(touches) / kinds.total():.2f} | {min(rates):.2f}–{max(rates):.2f}"
            print(f"| {title} | {statistics.median(map(len, played)):g} | {mix} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
