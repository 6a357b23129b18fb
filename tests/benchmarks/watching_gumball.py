"""Shows filmed games of Gumball to the page's own gate and to the referee, with players who forget the phone.

They tap no pass. One word in ten is cleared away with no tap, and half of the questions about those are ignored. One
Give and Take in five is tapped before it is laid. Each game is interrupted once.
"""

import argparse
import cmath
import random
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import cv2

from cards.decks import GUMBALL
from cards.gumball.moves import Laid, Pass, Trade, Traded, Word
from cards.stories import every
from tests.benchmarks.watching import kept_faces
from tests.support.film.acts import Film
from tests.support.film.gate import show
from tests.support.film.studio import Lying, printed
from tests.support.film.watched import Watched
from tests.support.gumball_players import family

FAMILIES = {"children": ((7, 7), (7, 10)), "mixed": ((7, 10, 40), (7, 40), (7, 10, 40, 40)), "adults": ((40, 40),)}
INTERRUPTIONS = ("restart", "take_over", "undo")
MOST_TURNS = 100
PAUSE = 1.5  # seconds that a word lies there, at the end of which it is tapped
MINI = 0.7


@dataclass(frozen=True)
class Turn:
    seat: int
    move: object
    counts: tuple
    begun: float
    due: float  # when the players turn to the phone
    forgotten: bool

    @property
    def ids(self):
        return [card.partition(":")[0] for card in self.move.cards]

    @property
    def wilds(self):
        return sum(":" in card for card in self.move.cards)


def film_game(film, players):
    """Each word is swept away before the next, or the next is laid above or below it."""
    rng, turns = film.random, []
    right, reach = cmath.exp(-1j * film.camera.roll), film.camera.height * 1.05
    two_rows, line = film.camera.height > 270, -1
    film.wait(0.8)
    while (seat := players.table.turn) is not None and len(turns) < MOST_TURNS:
        move, begun = players.take_turn(), film.seconds
        cards = [card.partition(":")[0] for card in move.cards] if isinstance(move, Word) else []
        if isinstance(move, Trade):
            cards = [players.laid[-1].id]
        if cards and film.others and (line > 0 or not two_rows or rng.random() < 0.5):
            film.sweep()
            film.wait(0.3)
        line = (1 if film.others else -1) if cards else line
        widest = (reach - 70) / max(1, len(cards) - 1)
        pitch = min(widest, rng.choice([rng.uniform(66, 74), rng.uniform(18, 40)]))
        facing = right * rng.choice([1, -1]) * cmath.exp(1j * rng.gauss(0, 0.03))
        middle, done = film.camera.aim + right * (52j * line * two_rows + rng.uniform(-10, 10)), begun
        for at, card in enumerate(cards):
            place = middle + facing * ((at - (len(cards) - 1) / 2) * pitch + 1j * rng.gauss(0, 1.5))
            done = film.lay(Lying(card, place, cmath.phase(facing) + rng.gauss(0, 0.025)), seat)
            film.wait(rng.uniform(0.2, 0.9))
        forgotten = isinstance(move, Word) and players.table.winner is None and rng.random() < 0.1
        if cards:
            film.wait(PAUSE)
        if forgotten:
            film.sweep()
            done = film.wait(2 * PAUSE) - PAUSE
        turns.append(Turn(seat, move, players.counts, begun, done + PAUSE - 0.1, forgotten))
    film.wait(0.5)
    return turns


class Taps:
    """The players' touches, as the film goes by."""

    def __init__(self, table, turns, seed):
        self.table, self.random, self.counts = table, random.Random(seed), Counter()
        plays = [turn for turn in turns if not isinstance(turn.move, Pass)]
        self.due = [(turn.due, self.end, turn) for turn in plays]
        self.due += [(turn.begun, self.early, turn) for turn in plays if isinstance(turn.move, Trade)]
        self.due.append((plays[len(plays) // 2].begun + 0.05, self.interrupt, INTERRUPTIONS[seed % 3]))
        self.due.sort(key=lambda each: each[0])
        self.undoes = False

    def __call__(self, now):
        while self.due and self.due[0][0] <= now:
            _, act, turn = self.due.pop(0)
            act(turn)

    def interrupt(self, how):
        self.undoes = how == "undo"
        if not self.undoes:
            getattr(self.table, how)()

    def early(self, _turn):
        if self.random.random() < 0.2:
            self.table.tap("trade")

    def end(self, turn):
        if isinstance(turn.move, Word) and (not turn.forgotten or self._remembers(turn)):
            self._play(turn)
            if self.undoes and self.table.state["winner"] is None:
                self.undoes = False
                self.table.tap("undo")
                self._play(turn)
        state = self.table.state
        sure = set(state["order"]) - set(state["unsure"])
        self.counts.update(unmarked=any(state["hands"][seat] != turn.counts[seat] for seat in sure))

    def _remembers(self, turn):
        """Whether they answer the question about this word. It takes a No to each older one first."""
        table, letters = self.table, "".join(GUMBALL.by_id[card].letter or "?" for card in turn.ids)
        self.counts.update(forgotten=1)
        if self.random.random() < 0.5:
            return False
        while table.ask and table.ask["code"] == "cleared":
            if table.ask["text"].startswith(letters):
                return table.choose("Yes")
            table.choose("No")
        self.counts.update(not_asked_about=1)
        return False

    def _play(self, turn):
        """A misread word is opened, each tile is put right with two taps, and then come Play it! and the name."""
        table = self.table
        tiles = (table.state["watching"] or {}).get("tiles")
        right = tiles == turn.ids
        warned = bool(table.ask and table.ask["code"] != "cleared")
        self.counts.update(words=1, right=right, warned=warned, not_yet_shown=not (tiles or warned))
        self.counts.update(silently_wrong=bool(tiles) and not (right or warned))
        table.touches += turn.wilds if right else 2 + 2 * len(turn.ids)
        if table.tap("word", cards=turn.move.cards, seat=turn.seat)["pending"]:
            table.tap("vote", allow=True)


def watch(data, seed, ages, faces, scale):
    """A mini deck is filmed as a poker deck from further away, which gives the same picture of the cards."""
    size = ((1280, 960), (960, 1280))[seed % 4 == 3]
    film = Film(seed, height=(230 / scale, 380 / scale**0.5), size=size, faces=faces, aside=0.03)
    players = family(ages, seed, young=[seat for seat, age in enumerate(ages) if age == 7])
    turns, table = film_game(film, players), Watched(data, "gumball", len(ages))
    for seat in players.table.young:
        table.tap("young", seat=seat, on=True)
    table.touches, taps = 0, Taps(table, turns, seed)
    frames = show(film, table.read, tick=taps)
    taps(film.seconds + 9)
    winner, counts = players.table.winner, taps.counts
    counts.update(false_winners=table.state["winner"] not in (None, winner))
    if winner is not None and table.state["winner"] is None:
        table.touches += table.state["maybe_out"] != winner  # the seat is tapped first
        table.tap("count", seat=winner, cards=0)
    words = Counter((turn.seat, tuple(turn.ids)) for turn in turns if isinstance(turn.move, Word))
    logged = Counter((laid.seat, laid.ids) for laid in every(Laid, table.events))
    trades, traded = sum(isinstance(turn.move, Trade) for turn in turns), len(every(Traded, table.events))
    counts.update(games=1, turns=len(turns), touches=table.touches, frames=len(frames), trades=trades)
    counts.update(invented=(logged - words).total() + max(0, traded - trades), trades_missed=max(0, trades - traded))
    return film, counts


def fewest_touches(tables, games):
    """Touches a turn with a camera that never misreads: a name a word, a letter a wild, and one Yes a game."""
    touches = turns = 0
    for seed in range(games):
        ages = tables[seed % len(tables)]
        players, moves = family(ages, seed, young=[seat for seat, age in enumerate(ages) if age == 7]), []
        while players.table.turn is not None and len(moves) < MOST_TURNS:
            moves.append(players.take_turn())
        touches += 1 + sum(1 + "".join(move.cards).count(":") for move in moves if isinstance(move, Word))
        turns += len(moves)
    return touches / turns


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--mini", action="store_true")
    parser.add_argument("--no-film", action="store_true", help="only count the touches that the players must make")
    parser.add_argument("--faces", type=Path, help="a folder in which to keep the cards' pictures")
    args = parser.parse_args()
    if args.no_film:
        for name, tables in FAMILIES.items():
            print(f"{name}: {fewest_touches(tables, args.games):.2f} touches a turn", flush=True)
        return
    cv2.setNumThreads(1)
    tables, total = [ages for each in FAMILIES.values() for ages in each], Counter()
    faces = kept_faces(args.faces) if args.faces else printed
    for seed in range(args.seed, args.seed + args.games):
        ages = tables[seed % len(tables)]
        with tempfile.TemporaryDirectory() as data:
            film, counts = watch(Path(data), seed, ages, faces, MINI if args.mini else 1)
        print(f"seed {seed}, ages {ages}, {film.studio.cloth}, {film.camera.height:.0f} mm:", dict(+counts), flush=True)
        total.update(counts)
    print("In all:", dict(total))
    print(f"Touches a turn: {total['touches'] / total['turns']:.2f}")


if __name__ == "__main__":
    main()
