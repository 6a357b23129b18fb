"""Plays filmed games of Gumball under the live camera, with the page's own scripts and the referee's own routes.

Earlier words stay in view or are swept away. One Give and Take in five is tapped before it is laid. Each game is
interrupted once, by a reload in the middle of a word or by an undo.
"""

import argparse
import cmath
import io
import random
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import cv2

from cards.decks import GUMBALL
from cards.gumball.moves import Trade, Word
from companion.app import create_app
from companion.limits import Limits
from tests.support.film.acts import Film
from tests.support.film.gate import glances
from tests.support.film.in_view import in_view
from tests.support.film.studio import Lying
from tests.support.gumball_players import family
from tests.support.tables import NAMES, ApiTable

FAMILIES = ((7, 7), (7, 10), (7, 10, 40), (7, 40), (7, 10, 40, 40), (40, 40))  # by age
MOST_TURNS = 100
PAUSE = 1.5  # seconds that a word lies there, at the end of which it is tapped
MINI = 0.7
LONGEST_REST = 4  # seconds, as in scan/camera.js


@dataclass(frozen=True)
class Turn:
    move: object
    laid: list  # the ids of the cards that go under the camera
    counts: tuple  # the players' real hands afterwards
    begun: float
    due: float  # when the players turn to the phone


def film_game(film, players):
    """Film one game, and return its turns. A word is swept away before the next, or the next is laid beside it."""
    rng = film.random
    has_two_lines = film.camera.height > 270
    line = -1
    turns = []
    film.wait(0.8)
    while (seat := players.table.turn) is not None and len(turns) < MOST_TURNS:
        begun = film.seconds
        move = players.take_turn()
        laid = [card.partition(":")[0] for card in move.cards] if isinstance(move, Word) else []
        if isinstance(move, Trade):
            laid = [players.laid[-1].id]
        if laid and film.others and (line > 0 or not has_two_lines or rng.random() < 0.5):
            film.sweep()
            film.wait(0.3)
        if laid:
            line = 1 if film.others else -1
        done = lay_row(film, laid, seat, line * has_two_lines)
        swept_at_once = isinstance(move, Word) and players.table.winner is None and rng.random() < 0.1
        if laid:
            film.wait(PAUSE)
        if swept_at_once:
            film.sweep()
            film.wait(2 * PAUSE)
        turns.append(Turn(move, laid, players.counts, begun, done + PAUSE - 0.1 if laid else begun))
    film.wait(0.5)
    return turns


def lay_row(film, cards, seat, line):
    """Lay cards side by side or fanned, either way up, and return when the last hand left."""
    rng = film.random
    right = cmath.exp(-1j * film.camera.roll)
    widest = (film.camera.height * 1.05 - 70) / max(1, len(cards) - 1)
    pitch = min(widest, rng.choice([rng.uniform(66, 74), rng.uniform(18, 40)]))
    facing = right * rng.choice([1, -1]) * cmath.exp(1j * rng.gauss(0, 0.03))
    middle = film.camera.aim + right * (52j * line + rng.uniform(-10, 10))
    done = film.seconds
    for index, card in enumerate(cards):
        place = middle + facing * ((index - (len(cards) - 1) / 2) * pitch + 1j * rng.gauss(0, 1.5))
        done = film.lay(Lying(card, place, cmath.phase(facing) + rng.gauss(0, 0.025)), seat)
        film.wait(rng.uniform(0.2, 0.9))
    return done


class Phone:
    """The page's loop: it reads a frame while anything moves or is unsettled, and is busy until the answer comes."""

    def __init__(self, table, film, page, latency):
        self.table = table
        self.film = film
        self.page = page
        self.latency = latency
        self.counts = Counter()
        self.moving = False
        self.free_at = 0

    def glance(self, now, moving):
        self.moving = moving
        rested = now > self.free_at + LONGEST_REST
        if now >= self.free_at and (moving or rested or self.page.shown["unsettled"]):
            self.read(now)
            self.free_at = now + self.latency + 1 / 6

    def read(self, now):
        form = {"photo": (io.BytesIO(self.film.jpeg(now)), "frame.jpg"), "table": self.table.id, "live": "true"}
        began = time.process_time()
        reading = self.table.client.post("/api/scan", data=form).json
        self.counts.update(frames=1, cpu_ms=round(1000 * (time.process_time() - began)))
        self.page.see(reading)

    def tap(self, type, **fields):
        self.counts.update(taps=1)
        state = self.table.move(type, **fields)
        self.page.forget()
        return state

    def tap_play(self, now):
        """Return what Play it! would play. It takes one more frame first, and a second tap if the cards change."""
        tapped = faces_shown(self.page.shown)
        if self.moving:
            self.read(now)
        if tapped and tapped != faces_shown(self.page.shown):
            self.counts.update(taps=1, second_taps=1)
        return self.page.shown


def faces_shown(shown):
    """Return the name of each card on screen, or None for a blank tile."""
    cards = [shown["trade"]] if "trade" in shown else shown["tiles"]
    return [GUMBALL.by_id[card["id"]].name if "id" in card else None for card in cards]


class Family:
    """The players' taps, as the film goes by. They check the tiles, and put a wrong word right by typing."""

    def __init__(self, phone, turns, seed):
        self.phone = phone
        self.counts = phone.counts
        rng = random.Random(seed)
        words = [turn for turn in turns if isinstance(turn.move, Word)]
        interrupted = words[len(words) // 2]
        self.undone = interrupted if seed % 3 == 2 else None
        self.due = []
        for turn in turns:
            if turn is interrupted and not self.undone:
                self.due.append(((turn.begun + turn.due - PAUSE) / 2, self.reload, turn))
            if isinstance(turn.move, Word):
                self.due.append((turn.due, self.play_word, turn))
            elif not isinstance(turn.move, Trade):
                self.due.append((turn.due, self.tap_pass, turn))
            elif rng.random() < 0.2:
                self.due.append((turn.begun, self.tap_trade, turn))
            else:
                self.due.append((turn.due, self.play_trade, turn))

    def act(self, now):
        while self.due and self.due[0][0] <= now:
            when, action, turn = self.due.pop(0)
            action(turn, when)
            if action != self.reload:
                hands = tuple(self.phone.table.state["hands"])
                self.counts.update(turns=1, wrong_counts=hands != tuple(turn.counts))

    def reload(self, _turn, _now):
        self.phone.page.forget()

    def tap_pass(self, _turn, _now):
        self.phone.tap("pass")

    def tap_trade(self, _turn, _now):
        self.phone.tap("trade")

    def play_trade(self, turn, now):
        shown = self.phone.tap_play(now)
        right = faces_shown(shown) == [GUMBALL.by_id[turn.laid[0]].name]
        self.counts.update(trades=1, trades_read=right)
        self.phone.tap("trade", **({"card": shown["trade"]["id"]} if right else {}))

    def play_word(self, turn, now):
        shown = self.phone.tap_play(now)
        faces = faces_shown(shown)
        right = faces == [GUMBALL.by_id[card].name for card in turn.laid]
        warned = bool(faces and shown["warnings"])
        self.counts.update(words=1, right=right, right_but_warned=right and warned, not_shown=not faces)
        self.counts.update(wrong_and_warned=warned and not right, silently_wrong=bool(faces) and not (right or warned))
        if right:
            read = zip(shown["tiles"], turn.move.cards, strict=True)
            cards = [f"{tile['id']}:{card[-1]}" if tile["wild"] else tile["id"] for tile, card in read]
            self.counts.update(taps=sum(tile["wild"] for tile in shown["tiles"]))
        else:  # Type, then a key and a colour for each card
            cards = turn.move.cards
            self.counts.update(taps=1 + 2 * len(cards))
        self.send_word(cards)
        if turn is self.undone:
            self.phone.tap("undo")
            self.send_word(cards)

    def send_word(self, cards):
        if self.phone.table.state["pending"] or self.phone.tap("word", cards=cards)["pending"]:
            self.phone.tap("vote", allow=True)


def play(data, seed, scale, latency):
    """Return the counts of one game. A mini deck is filmed as a poker deck from further away."""
    ages = FAMILIES[seed % len(FAMILIES)]
    young = [seat for seat, age in enumerate(ages) if age == 7]
    size = (960, 1280) if seed % 4 == 3 else (1280, 960)
    film = Film(seed, height=(230 / scale, 380 / scale**0.5), size=size, aside=0.03)
    turns = film_game(film, family(ages, seed, young))
    client = create_app(data, limits=Limits(points_a_minute=10**9)).test_client()
    table = ApiTable(client, "gumball", NAMES[: len(ages)], young=young)
    with in_view(client.get(f"{table.url}/deck").json["cards"]) as page:
        phone = Phone(table, film, page, latency)
        players = Family(phone, turns, seed)
        for now, moving in glances(film):
            players.act(now)
            phone.glance(now, moving)
        players.act(film.seconds)
    phone.counts.update(games=1, taps=1)  # Scan word, once
    return phone.counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--mini", action="store_true")
    parser.add_argument("--latency", type=float, default=0.3, help="seconds from a frame to its reading")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    total = Counter()
    for seed in range(args.seed, args.seed + args.games):
        with tempfile.TemporaryDirectory() as data:
            counts = play(Path(data), seed, MINI if args.mini else 1, args.latency)
        print(f"seed {seed}:", dict(+counts), flush=True)
        total.update(counts)
    print("In all:", dict(total))
    print(f"Taps a turn: {total['taps'] / total['turns']:.2f}")
    print(f"CPU a frame: {total['cpu_ms'] / total['frames']:.0f} ms")


if __name__ == "__main__":
    main()
