"""Shows filmed games of RUMBLE to the page's own gate and to the referee, in simulated time, and counts what is logged.

The players forget the phone (see `Family`), and interrupt each game once.
"""

import argparse
import pickle
import statistics
import tempfile
import time
from collections import Counter
from difflib import SequenceMatcher
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np

from cards.decks import RUMBLE
from cards.events import Noted
from cards.rumble.moves import Play, Played, Taken
from tests.support.film.acts import Film
from tests.support.film.family import Family
from tests.support.film.games import INTERRUPTIONS, film_rumble
from tests.support.film.gate import show
from tests.support.film.studio import printed
from tests.support.film.watched import Watched

SIZES = ((1280, 960), (1280, 960), (960, 1280), (1280, 720), (1280, 960), (1280, 960), (960, 1280))
HEIGHT = (250, 300)  # mm
STALLED = 5  # plays in a row that the camera saw and the log lacks


def new_film(seed, faces):
    return Film(seed, HEIGHT, SIZES[seed % 7], faces=partial(faces, low_ink=seed % 6 == 5))


def draws_counted(table):
    with table.referee.open(table.id) as opened:
        notes = [step.events for step in opened.history.steps if isinstance(step.events[0], Noted)]
    return sum(event.cards for events in notes for event in events if isinstance(event, Taken))


class Screening:
    """One game, shown to one table. `frames` keeps what the gate sent, and `story` what each frame and tap led to.

    Players who are not `interrupted` also answer every question.
    """

    def __init__(self, new_table, seed, backs, faces=printed, interrupted=True):
        players, kind = 2 + seed % 5, INTERRUPTIONS[seed % 4] if interrupted else None
        self.film = new_film(seed, faces)
        self.game = film_rumble(self.film, players, seed, backs, interruption=kind)
        self.table = new_table("rumble", players)
        self.family = Family(self.table, self.game, seed, self._log, attentive=not interrupted)
        self.counts, self.frames, self.story, self.calls = Counter(games=1), [], [], []
        self._next_look = 0
        self._now, self._unchecked, self._tops, self._winners = 0, list(self.game.turns), [], set()

    def run(self, frames=None):
        """With `frames` from an earlier run, those are read, and nothing is drawn."""
        start, interruption = 0, self.game.interruption
        if interruption and interruption.kind != "undo":
            self._show(0, interruption.start, frames)
            self._tick(interruption.start + 0.01)
            touches = self.table.touches
            self._interrupt(interruption.kind)
            self.counts["touches to interrupt"] += self.table.touches - touches
            start = interruption.end
        self._show(start, self.film.seconds, frames)
        for later in range(10):
            self._tick(self.film.seconds + later)
        self._count_plays()
        self.family.finish()
        winner = self.game.dealer.table.winner
        self._winners.add(self.table.state["winner"])
        self.counts["false winners"] += bool(self._winners - {None, winner})
        self.counts["stalls"] |= self.table.state["winner"] != winner
        self.counts.update(turns=len(self.game.turns), touches=self.table.touches, frames=len(self.frames))
        return self

    def _show(self, start, end, frames):
        if frames is None:
            answered = show(self.film, self._read, tick=self._tick, start=start, end=end)
            self.calls += self._call_times(zip(answered, self._tops[len(self._tops) - len(answered) :], strict=True))
            return
        frames = [frame for frame in frames if start <= frame[2] < end]
        for now in np.arange(start, end, 0.06):
            self._tick(now)
            while frames and frames[0][2] <= now + 0.001:
                self._read(*frames.pop(0))

    def _interrupt(self, kind):
        self._log(f"interruption: {kind}")
        if kind == "restart":
            return self.table.restart()
        if kind == "stop":
            self.table.stop()
            for turn in self.game.turns:
                if not turn.watched:
                    self.family.tap_in(turn)
        self.table.touches += 1  # Watch
        return self.table.take_over()

    def _read(self, jpeg, tries, taken, only=None):
        version, began = self.table.state["version"], time.process_time()
        answer = self.table.read(jpeg, tries, only=only)
        self.counts["referee's ms"] += round(1000 * (time.process_time() - began))
        state = self.table.state
        self.frames.append((jpeg, tries, taken, only))
        self._tops.append([*state["played"], *(card["id"] for card in state["waiting"])][-2:])
        self._log(f"frame {len(self.frames) - 1} of {taken:.2f}, try {tries} {only or ''} {answer}")
        for entry in state["log"]:
            if entry["version"] > version:
                self._log(f"    logged: {entry['text']}")
        if self.table.ask:
            self._log(f"    asks: {self.table.ask}")
        return answer

    def _tick(self, now):
        self._now = now
        if now < min([self._next_look, *(turn.ended for turn in self._unchecked[:1])]):
            return
        self._next_look = now + 0.25  # the state costs as much as a glance
        self.family.tick(now)
        state = self.table.state
        if state["winner"] is not None and now < self.game.turns[-1].began:
            self._winners.add("too soon")
        self._winners.add(state["winner"])
        while self._unchecked and self._unchecked[0].ended <= now:
            turn = self._unchecked.pop(0)
            self._check_counts(turn, state)
            self._check_draws(turn)

    def _check_draws(self, turn):
        """The draws that the camera counted during a turn, against the times that a hand took cards."""
        counted = draws_counted(self.table) - self.counts["draws counted"]
        grabs = [cards for time, _, cards in self.game.grabs if turn.began <= time < turn.ended and turn.watched]
        phantom, missed = max(0, counted - sum(grabs)), max(0, len(grabs) - counted)
        self.counts.update({"draws counted": counted, "phantom draws": phantom})
        self.counts.update({"grabs": len(grabs), "grabs missed": missed})
        if grabs or counted:
            self._log(f"    grabs {grabs}, counted {counted}{' PHANTOM' if phantom else ''}")

    def _check_counts(self, turn, state):
        """After each turn but the winning one, which a camera leaves to the players."""
        card = RUMBLE.by_id[turn.move.card].name if isinstance(turn.move, Play) else "nothing"
        wrong = {seat for seat, held in enumerate(turn.table.hands) if state["hands"][seat] != held}
        marked = set(state["unsure"])
        unmarked = len(wrong - marked) if turn.watched and all(turn.table.hands) else 0
        asking = bool(state["asking"] or (self.table.ask or {}).get("holds"))
        self._log(
            f"TRUTH seat {turn.seat} drew {turn.move.drew}, played {card} at {turn.done:.2f}: {turn.table.hands}. "
            f"Table: {state['hands']}, unsure {sorted(marked)}{' UNMARKED' if unmarked and not asking else ''}"
        )
        if turn.watched and all(turn.table.hands):
            self.counts.update({"counts": len(turn.table.hands), "wrong": len(wrong), "marked": len(marked)})
            self.counts["wrong, question open" if asking else "wrong and unmarked"] += unmarked
            self.counts.update({"checks": 1, "all right": not wrong})

    def _count_plays(self):
        plays = [turn for turn in self.game.turns if isinstance(turn.move, Play)]
        logged = [(each.seat, each.card.id) for each in self.table.events if isinstance(each, Played) and each.card]
        truth = [(turn.seat, turn.move.card) for turn in plays]
        same = SequenceMatcher(None, truth, logged, autojunk=False).get_matching_blocks()
        right = {at for block in same for at in range(block.a, block.a + block.size)}
        never = Counter(card for _, card in logged if card) - Counter(card for _, card in truth)
        watched = {at for at, turn in enumerate(plays) if turn.watched}
        for at in sorted(watched - right):
            self._log(f"MISSED or given to another: seat {plays[at].seat}'s card at {plays[at].done:.2f}")
        lacking = "".join("." if card in {card for _, card in logged} else "x" for _, card in truth)
        self.counts.update(plays=len(watched), right=len(watched & right), invented=never.total())
        self.counts.update(stalls=int("x" * STALLED in lacking))

    def _call_times(self, answers):
        """From the hand leaving to the answer that has its card on top."""
        answers, plays = list(answers), [turn for turn in self.game.turns if isinstance(turn.move, Play)]
        times = (
            next((at - turn.done for at, top in answers if -1.5 < at - turn.done < 9 and turn.move.card in top), None)
            for turn in plays
            if turn.watched
        )
        return [each for each in times if each is not None]

    def _log(self, line):
        self.story.append(f"{self._now:7.2f} {line}")

    @property
    def went_wrong(self):
        faults = ("false winners", "stalls", "invented", "wrong and unmarked", "phantom draws")
        return self.counts["right"] < self.counts["plays"] or any(self.counts[fault] for fault in faults)


def quick_draws(new_table, seed, faces):
    """One player draws runs of cards at one a second, and the referee's count for them is compared."""
    film, table = new_film(seed, faces), new_table("rumble", 2)
    film.add_draw_pile(75)
    film.pile = (film.on_pile(RUMBLE.cards[0].id),)
    film.wait(1.5)
    for run in range(4):
        film.draw(run, [1] * 5, pace=1)
        film.wait(1.2)
    frames = show(film, table.read)
    counted = draws_counted(table)
    return Counter(drawn=20, missed=max(0, 20 - counted), extra=max(0, counted - 20), frames=len(frames))


def report(total, calls):
    def share(part, whole):
        return f"{total[part]:,} of {total[whole]:,} ({100 * total[part] / max(1, total[whole]):.2f}%)"

    rows = {
        "Games; turns": f"{total['games']}; {total['turns']:,}",
        "False winners; games that stall": f"{total['false winners']}; {total['stalls']}",
        "Plays given to the right player": share("right", "plays"),
        "Plays invented": total["invented"],
        "Counts wrong after a turn": share("wrong", "counts"),
        "Turns after which every count is right": share("all right", "checks"),
        "Counts marked": share("marked", "counts"),
        "Counts wrong and not marked": share("wrong and unmarked", "counts"),
        "The same, while a question is on screen": share("wrong, question open", "counts"),
        "Draws missed, at any speed": share("grabs missed", "grabs"),
        "Draws counted that never happened": share("phantom draws", "draws counted"),
        "Touches a turn": f"{total['touches'] / total['turns']:.3f}",
        "The same, less Stop, Watch and the turns tapped in between": (
            f"{(total['touches'] - total['touches to interrupt']) / total['turns']:.3f}"
        ),
        "Frames a turn": f"{total['frames'] / total['turns']:.2f}",
        "The referee's CPU a turn": f"""{total["referee's ms"] / total["turns"]:.0f} ms""",
    }
    if len(calls) > 1:
        cuts = statistics.quantiles(calls, n=20)
        rows["From the hand leaving to the call: median; 95%"] = f"{cuts[9]:.2f} s; {cuts[18]:.2f} s"
    print(*(f"| {measure} | {figure} |" for measure, figure in rows.items()), sep="\n")


def kept_faces(folder):
    """Like `printed`, but each picture is drawn once and kept. Empty the folder when the artwork changes."""

    @cache
    def faces(face, low_ink=False):
        file = folder / f"{face.replace(':', '-')}{'-low-ink' if low_ink else ''}.png"
        if not file.exists():
            cv2.imwrite(str(file), printed(face, low_ink))
        return cv2.imread(str(file))

    folder.mkdir(parents=True, exist_ok=True)
    return faces


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "backs", choices=["plain", "counting", "mixed", "quick"], help="quick: only draws, one a second"
    )
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--attentive", action="store_true", help="every question is answered, and nothing interrupts")
    parser.add_argument("--faces", type=Path, help="a folder that keeps the cards' pictures from run to run")
    parser.add_argument("--save", type=Path, help="a folder for each game's frames, and its story as text")
    parser.add_argument("--replay", action="store_true", help="read the frames in --save, in place of the gate's")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    faces, total, calls = kept_faces(args.faces) if args.faces else printed, Counter(), []
    for seed in range(args.seed, args.seed + args.games):
        with tempfile.TemporaryDirectory() as data:
            new_table = partial(Watched, Path(data))
            if args.backs == "quick":
                total.update(counts := quick_draws(new_table, seed, faces))
                print(f"seed {seed}:", dict(counts), flush=True)
                continue
            saved = args.save and args.save / f"{args.backs}-{seed}.frames"
            game = Screening(new_table, seed, args.backs, faces, interrupted=not args.attentive)
            game.run(pickle.loads(saved.read_bytes()) if args.replay else None)
        if saved:
            args.save.mkdir(parents=True, exist_ok=True)
            saved.write_bytes(pickle.dumps(game.frames))
            saved.with_suffix(".txt").write_text("\n".join(game.story))
        kind = game.game.interruption and game.game.interruption.kind
        print(f"seed {seed}, {kind}{', WRONG' if game.went_wrong else ''}:", dict(+game.counts), flush=True)
        total, calls = total + game.counts, calls + game.calls
    if args.backs == "quick":
        print(f"Of {total['drawn']} draws, {total['missed']} were missed and {total['extra']} too many were counted")
    else:
        report(total, calls)


if __name__ == "__main__":
    main()
