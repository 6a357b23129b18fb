"""Counts touches, and the words and buttons on screen, over whole games that simulated players tap into Chromium."""

import argparse
import re
import statistics
import tempfile
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import expect

from cards.decks import GUMBALL, RUMBLE
from cards.gumball.moves import Trade, Word
from cards.gumball.players import GumballPlayers, vocabulary
from cards.rumble.players import RumblePlayers
from tests.support.needs import find
from tests.support.phones import Phone, browsers
from tests.support.photos import photo_of
from tests.support.serving import serving
from tests.support.tables import NAMES
from tests.support.whole_games import tap_in_a_turn

MOST_TURNS = 300
MOST_PHOTOS = 5  # of one word


@dataclass
class Turn:
    touches: int
    words: int  # on screen afterwards
    buttons: int


def photograph_word(phone, word, seed):
    ids = [card.partition(":")[0] for card in word.cards]
    wilds = [card.partition(":")[2] for card in word.cards if ":" in card]
    letters = [GUMBALL.by_id[card].letter or "?" for card in ids]
    tiles = phone.page.locator("#in-view .letter")
    for again in range(MOST_PHOTOS):
        with phone.page.expect_response(re.compile("/scan")):
            phone.photograph("Retake" if again else "Scan word", photo_of(ids, seed=seed + again))
        expect(phone.page.get_by_role("progressbar")).to_have_count(0)
        if tiles.all_inner_texts() == letters:
            break
    else:
        raise RuntimeError(f"{MOST_PHOTOS} photos of {''.join(letters)} were all misread")
    phone.tap("Play it!", *wilds)
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    phone.expect_sent()
    if phone.state["pending"]:
        phone.tap("Allow")


def gumball_turn(phone, players):
    recovering = phone.state["recovering"]
    match players.take_turn():
        case Word() as word:
            photograph_word(phone, word, players.random.randrange(10**6))
        case Trade():
            phone.tap("Give and Take")
        case _:
            phone.tap("Drew 2 cards" if recovering else "Pass")


def play(phone, players, take_turn):
    """Plays a game to its end, checking every count, and returns its turns."""
    phone.sit(players.table.deck.game, NAMES[: len(players.hands)])
    turns = []
    while players.table.winner is None and len(turns) < MOST_TURNS:
        phone.taps = 0
        take_turn(phone, players)
        phone.expect_sent()
        phone.expect_counts(*players.counts)
        turns.append(Turn(phone.taps, len(phone.words_on_screen()), len(phone.buttons_on_screen())))
    return turns


def report(title, games):
    """Prints a row of the table. The screen after a game's last turn shows its awards, and is left out."""
    touches = [turn.touches for turns in games for turn in turns]
    words = [turn.words for turns in games for turn in turns[:-1]]
    buttons = [turn.buttons for turns in games for turn in turns[:-1]]
    figures = [
        len(touches),
        f"{statistics.mean(touches):.2f}",
        f"{statistics.median(words):g} / {max(words)}",
        f"{statistics.median(buttons):g} / {max(buttons)}",
    ]
    print(f"| {title} | {' | '.join(map(str, figures))} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="of each game, with 2 to 6 players in turn")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    commonest = (find("scowl") / "english-words.10").read_text(encoding="latin-1")
    known = vocabulary(re.findall(r"(?m)^[a-z]{3,}$", commonest))
    tables = [(2 + game % 5, args.seed + game) for game in range(args.games)]
    print("| Game | Turns | Touches a turn | Words on screen, median / most | Buttons, median / most |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as server, browsers() as launch:
        phone = Phone(launch(), server)
        gumball = [play(phone, GumballPlayers(GUMBALL, *table, known), gumball_turn) for table in tables]
        report("Gumball, by photo", gumball)
        rumble = [play(phone, RumblePlayers(RUMBLE, *table), tap_in_a_turn) for table in tables]
        report("RUMBLE, tapped", rumble)


if __name__ == "__main__":
    main()
