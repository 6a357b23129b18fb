"""Families at a filmed game of RUMBLE. They answer truly, after a while, and never correct the turn unasked."""

import math
import random
from dataclasses import dataclass

from cards.decks import RUMBLE
from cards.refusals import Refusal
from cards.rumble.moves import Comboed, Play
from cards.stories import first
from companion.watch.log import logged_top
from tests.support.tables import NAMES


@dataclass(frozen=True)
class Habits:
    dawdle: tuple  # seconds before an answer. A film does not wait, and its turns take about two seconds
    ignores: float  # the share of questions about counts that go unanswered
    recounts: bool = False  # a seat that shows no count is given one after the next turn


FORGETFUL = Habits(dawdle=(0.8, 3.0), ignores=0.5)
ATTENTIVE = Habits(dawdle=(0.1, 0.3), ignores=0)
RECOUNTING = Habits(dawdle=(0.1, 0.3), ignores=0, recounts=True)


class Family:
    """Call `tick` as the film runs, and `after_turn` as each turn ends. `log` takes a line for each thing they do."""

    def __init__(self, table, game, habits, seed, log):
        self.table = table
        self.game = game
        self.habits = habits
        self.random = random.Random(seed)
        self.log = log
        self._due = {}  # for each question: when they will answer it
        self._blank = set()  # the seats that showed no count after the last turn

    def tick(self, now):
        table = self.table.history.table
        ask = self.table.ask
        if table.asking and self._is_due(now, table.top.id, table.asking.power.decides_turn):
            self._answer_combo(table, now)
        elif ask and self._is_due(now, ask["code"], True):
            self._answer_camera(ask, now)
        elif not (ask or table.asking):
            self._due.clear()

    def after_turn(self, turn):
        table = self.table.history.table
        if self.habits.recounts and turn.table.winner is None:
            for seat in self._blank & table.unsure:
                self._tap("count", seat=seat, cards=turn.table.hands[seat])
            self._blank = set(self.table.history.table.unsure)

    def tap_in(self, turn):
        """Logs a turn that no camera saw."""
        if self.table.history.table.asking:
            self._answer_combo(self.table.history.table, turn.began)
        move = turn.move
        if not isinstance(move, Play):
            self._tap("pass", drew=move.drew)
            return
        rumbler = RUMBLE.by_id[move.card].rumbler
        is_combo = first(Comboed, turn.events) is not None
        named = rumbler.name if is_combo or rumbler.rainbow else None
        self.table.touches += move.drew + (named is not None) + (move.target is not None)
        self._tap("play", combo=named, drew=move.drew, **(_answers(move) if is_combo else {}))

    def finish(self):
        """The winner says "Yes" to "Is Ben out?", or else taps "I'm out" and their name."""
        table = self.table.history.table
        winner = self.game.dealer.table.winner
        if winner is not None and table.winner is None:
            self.table.touches += table.maybe_out != winner
            self._tap("count", seat=winner, cards=0)

    def _is_due(self, now, question, must):
        if question not in self._due:
            ignored = not must and self.random.random() < self.habits.ignores
            self._due[question] = math.inf if ignored else now + self.random.uniform(*self.habits.dawdle)
        return now >= self._due[question]

    def _answer_combo(self, table, now):
        moves = [turn.move for turn in self._plays_by(now) if turn.move.card == table.top.id]
        self._due[table.top.id] = now + 3
        if moves:
            self.table.touches += len(moves[-1].revealed)  # a tick for each, then one to send
            self._tap("answer", **_answers(moves[-1]))

    def _answer_camera(self, ask, now):
        """Answers about the card that the question names, if they saw it played."""
        text = ask["text"].lower()
        plays = self._plays_by(now)
        names = [RUMBLE.by_id[turn.move.card].name for turn in plays]
        if ask["code"] == "wrong_card":
            choice = "Let it stand" if names and f" {names[-1]} does not" in text else None
        else:
            named = [turn for turn, name in zip(plays[-3:], names[-3:], strict=True) if f"the {name}?" in text]
            top = logged_top(self.table.history.table)
            landed = [turn for turn in named if turn.move.card == top]  # its twin may be in the air
            seat = (landed or named or plays)[-1].table.turn if plays else 0
            choice = None if seat is None else NAMES[seat]
        if choice in ask["choices"]:
            self.log(f"they choose {choice!r}")
            self.table.choose(choice)

    def _plays_by(self, now):
        return [turn for turn in self.game.turns if isinstance(turn.move, Play) and turn.done < now + 1]

    def _tap(self, type, **fields):
        self.log(f"they tap {type} {fields}")
        try:
            self.table.tap(type, **fields)
        except Refusal as refusal:
            self.log(f"refused: {refusal}")


def _answers(move):
    return {"target": move.target, "slowest": move.slowest, "revealed": list(move.revealed)}
