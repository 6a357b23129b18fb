"""Shows filmed games of RUMBLE to the page's own test for movement and to the referee, and counts what is logged.

Each film is shown to six families, in simulated time. For plain backs, the backs' codes are left out of each frame.
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, partial
from pathlib import Path

import cv2

from cards.codes import is_back_code
from cards.decks import RUMBLE
from cards.rumble.moves import Play, Played
from cards.stories import of_kind
from tests.support.film.acts import Film
from tests.support.film.family import ATTENTIVE, FORGETFUL, RECOUNTING, Family, Habits
from tests.support.film.games import INTERRUPTIONS, film_rumble
from tests.support.film.reel import LonePhoneReel, Reel
from tests.support.film.studio import printed
from tests.support.film.watched import Watched

SIZES = ((1280, 960), (1280, 960), (960, 1280), (1280, 720), (1280, 960), (1280, 960), (960, 1280))
HEIGHT = (250, 300)  # mm
STALLED = 5  # plays in a row that the camera saw and the log lacks
TRAVEL = 0.08  # seconds for the phone and the Wi-Fi


@dataclass(frozen=True)
class Audience:
    habits: Habits
    counting_backs: bool
    interrupted: bool
    lone_phone: bool = False


AUDIENCES = {
    "Plain, interrupted": Audience(FORGETFUL, counting_backs=False, interrupted=True),
    "Plain": Audience(FORGETFUL, counting_backs=False, interrupted=False),
    "Counting": Audience(ATTENTIVE, counting_backs=True, interrupted=False),
    "Counting, with recounts": Audience(RECOUNTING, counting_backs=True, interrupted=False),
    "Lone phone, interrupted": Audience(FORGETFUL, counting_backs=False, interrupted=True, lone_phone=True),
    "Lone phone": Audience(FORGETFUL, counting_backs=False, interrupted=False, lone_phone=True),
}


class Screening:
    """One film, shown to one table. `story` keeps what each frame and tap led to."""

    def __init__(self, data, game, reel, audience, seed):
        self.game = game
        self.reel = LonePhoneReel(reel) if audience.lone_phone else reel
        self.audience = audience
        self.table = Watched(data, len(game.dealer.hands))
        self.family = Family(self.table, game, audience.habits, seed, self._log)
        self.counts = Counter(games=1, turns=len(game.turns))
        self.story = []
        self.calls = []  # seconds from a hand leaving to the answer that has its card on top
        self._interruption = game.interruption if audience.interrupted else None
        self._now = 0
        self._unchecked = list(game.turns)
        self._tops = []  # when each answer came, and the card that it had on top
        self._asked = None
        self._wanted = True
        self._gap = True
        self._busy_until = 0  # a lone phone misses a frame during a closer look

    def glance(self, now, moving):
        self._now = now
        away = self._interruption
        if away and away.kind != "undo" and now >= away.start:
            if now < away.end:
                return
            self._interrupt(away.kind)
        self._wanted |= moving
        if self._wanted and now >= self._busy_until:
            self._send_frame()
        self._tick()

    def finish(self):
        for later in range(10):
            self._now = self.game.film.seconds + later
            self._tick()
        self._count_plays()
        self._time_calls()
        self.family.finish()
        self.counts["stalls"] |= self.table.history.table.winner != self.game.dealer.table.winner
        self.counts["touches"] = self.table.touches
        self.table.store.close()

    def _is_watched(self, turn):
        return turn.watched or not self.audience.interrupted

    def _interrupt(self, kind):
        self._log(f"interruption: {kind}")
        touches = self.table.touches
        if kind == "restart":
            self.table.restart()
        if kind == "stop":
            self.table.stop()
            for turn in self.game.turns:
                if not turn.watched:
                    self.family.tap_in(turn)
        if kind != "restart":
            self.table.take_over()
        self.counts["touches to interrupt"] += self.table.touches - touches
        self._interruption = None
        self._wanted = self._gap = True

    def _send_frame(self):
        frame, seconds = self.reel.frame(self._now, self.table.spot)
        if self.audience.lone_phone:
            self._busy_until = self._now + seconds
        if not self.audience.counting_backs:
            frame = frame._replace(codes=[code for code in frame.codes if not is_back_code(code.text)])
        history = self.table.history
        version = history.version
        began = time.process_time()
        self._wanted = self.table.see(frame, self._gap)
        self.table.referee.snapshot(self.table.id)  # every answer has the state, which costs time too
        seconds += time.process_time() - began
        self._gap = False
        self.counts.update({"frames": 1, "seconds": seconds})
        top = history.table.real_pile.top
        self._tops.append((self._now + seconds + TRAVEL, top and top.id))
        self._log(" ".join(f"{code.text}@{code.center:.0f}/{code.size:.0f}" for code in frame.codes if code.area > 0))
        for step in history.steps[version:]:
            story = history.tell(step)
            self._log(f"    logged: {story.headline} {story.orders}")

    def _tick(self):
        ask = self.table.ask
        if ask and ask != self._asked:
            self._log(f"    asks: {ask['text']}")
            self.counts[ask["code"]] += 1
            self.counts["held cards called"] += self._is_being_held(ask["text"].lower())
        self._asked = ask
        self.family.tick(self._now)
        winner = self.table.history.table.winner
        if winner is not None and (self._now < self.game.turns[-1].began or winner != self.game.dealer.table.winner):
            self.counts["false winners"] = 1
        while self._unchecked and self._unchecked[0].ended <= self._now:
            turn = self._unchecked.pop(0)
            self._check_counts(turn)
            self.family.after_turn(turn)

    def _is_being_held(self, said):
        held = [card for start, end, card in self.game.holds if start <= self._now <= end]
        return any(f" {RUMBLE.by_id[card].name} does not" in said for card in held)

    def _check_counts(self, turn):
        """Compares the counts after each turn but the winning one, which a camera leaves to the players."""
        table = self.table.history.table
        shown = set(table.order) - table.uncounted
        wrong = {seat for seat in shown if table.hands[seat] != turn.table.hands[seat]}
        card = turn.move.card if isinstance(turn.move, Play) else "nothing"
        self._log(
            f"TRUTH seat {turn.seat} drew {turn.move.drew}, played {card} at {turn.done:.2f}: {turn.table.hands}. "
            f"Table: {table.hands}, unsure {sorted(table.uncounted)}{' WRONG COUNT' if wrong else ''}"
        )
        if self._is_watched(turn) and all(turn.table.hands):
            self.counts.update({"counts": len(table.order), "shown": len(shown), "right counts": len(shown - wrong)})

    def _count_plays(self):
        plays = [turn for turn in self.game.turns if isinstance(turn.move, Play)]
        truth = [(turn.seat, turn.move.card) for turn in plays]
        logged = [(play.seat, play.card.id) for play in of_kind(Played, self.table.history.this_game()) if play.card]
        blocks = SequenceMatcher(None, truth, logged, autojunk=False).get_matching_blocks()
        right = {at for block in blocks for at in range(block.a, block.a + block.size)}
        watched = {at for at, turn in enumerate(plays) if self._is_watched(turn)}
        for at in sorted(watched - right):
            self._log(f"MISSED or given to another: seat {plays[at].seat}'s card at {plays[at].done:.2f}")
        invented = Counter(card for _, card in logged if card) - Counter(card for _, card in truth)
        seen = {card for _, card in self._tops}
        lacking = "".join("." if card in seen else "x" for _, card in truth)
        self.counts.update(plays=len(watched), right=len(watched & right), invented=invented.total())
        self.counts["stalls"] = int("x" * STALLED in lacking)
        self.counts["whole games"] = int(watched <= right)
        for start, end, card in self.game.holds:
            self.counts["held cards called"] += any(start <= at <= end and top == card for at, top in self._tops)

    def _time_calls(self):
        for turn in self.game.turns:
            if isinstance(turn.move, Play) and self._is_watched(turn):
                delays = [at - turn.done for at, top in self._tops if top == turn.move.card]
                self.calls += [delay for delay in delays if -1.5 < delay < 9][:1]

    def _log(self, line):
        self.story.append(f"{self._now:7.2f} {line}")


def figures(total, calls):
    def share(part, whole):
        return f"{total[part]:,} of {total[whole]:,} ({100 * total[part] / max(1, total[whole]):.1f}%)"

    def a_turn(amount, places=3):
        return f"{amount / total['turns']:.{places}f}"

    cuts = statistics.quantiles(calls, n=20)
    return {
        "Plays given to the right player": share("right", "plays"),
        "Games in which all were": share("whole games", "games"),
        "False winners; stalls; plays invented": f"{total['false winners']}; {total['stalls']}; {total['invented']}",
        "Held cards called": total["held cards called"],
        "Asked whose turn; of a wrong card": f"{total['whose_turn']}; {total['wrong_card']}",
        "Counts shown": share("shown", "counts"),
        "Right among those": share("right counts", "shown"),
        "Touches a turn": a_turn(total["touches"]),
        "The same, less Stop, Watch and turns tapped in": a_turn(total["touches"] - total["touches to interrupt"]),
        "Hand leaving to call: median; 95%": f"{cuts[9]:.2f} s; {cuts[18]:.2f} s",
        "Frames a turn; CPU a turn": f"{a_turn(total['frames'], 0)}; {a_turn(total['seconds'], 2)} s",
    }


def kept_faces(folder):
    """Like `printed`, but each picture is drawn once and kept. Empty the folder when the artwork changes."""

    @cache
    def faces(face, low_ink=False):
        file = folder / f"{face.replace(':', '-')}{'-low-ink' if low_ink else ''}.png"
        if not file.exists():
            cv2.imwrite(str(file), printed(face, low_ink))
        return cv2.imread(str(file))

    return faces


def screen(seed, data, faces, keep):
    """Films one game, and shows it to every audience at once."""
    film = Film(seed, HEIGHT, SIZES[seed % 7], faces=partial(faces, low_ink=seed % 6 == 5))
    game = film_rumble(film, 2 + seed % 5, seed, "counting", interruption=INTERRUPTIONS[seed % 4])
    reel = Reel(film, keep and keep / f"{seed}.reel")
    screenings = {name: Screening(data, game, reel, audience, seed) for name, audience in AUDIENCES.items()}
    for now, moving in reel.glances:
        for screening in screenings.values():
            screening.glance(now, moving)
    for name, screening in screenings.items():
        screening.finish()
        if keep:
            (keep / f"{seed} {name}.txt").write_text("\n".join(screening.story))
    reel.keep()
    return screenings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder for the cards' pictures, the readings and the stories")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    faces = kept_faces(args.keep) if args.keep else printed
    totals = defaultdict(Counter)
    calls = defaultdict(list)
    for seed in range(args.seed, args.seed + args.games):
        with tempfile.TemporaryDirectory() as data:
            screenings = screen(seed, Path(data), faces, args.keep)
        for name, screening in screenings.items():
            totals[name].update(screening.counts)
            calls[name] += screening.calls
        counts = [screening.counts for screening in screenings.values()]
        plays = [game["plays"] - game["right"] for game in counts]
        hands = [game["shown"] - game["right counts"] for game in counts]
        print(f"Seed {seed}: wrong plays {plays}, wrong counts {hands}", flush=True)
    columns = [figures(totals[name], calls[name]) for name in AUDIENCES]
    print("| |", " | ".join(AUDIENCES), "|")
    for measure in columns[0]:
        print(f"| {measure} |", " | ".join(str(column[measure]) for column in columns), "|")


if __name__ == "__main__":
    main()
