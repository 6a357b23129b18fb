"""A family that forgets the phone, at a filmed game of RUMBLE.

They tap no draw, ignore half the questions that affect only counts, and say that someone is out only when he is.
They answer the rest truly, after a while.
"""

import random

from cards.decks import RUMBLE
from cards.refusals import Refusal
from cards.rumble.moves import Comboed, Play
from tests.support.tables import NAMES

DAWDLE = (0.8, 3.0)  # seconds before an answer
PROMPTLY = (0.1, 0.3)  # a film does not wait for them, and its turns take about two seconds


class Family:
    """Call `tick` as the film runs. `log` takes a line for each thing that they do.

    An `attentive` family answers every question, and does so before the next card.
    """

    def __init__(self, table, game, seed, log, attentive=False):
        self.table, self.game, self.random, self.log = table, game, random.Random(seed), log
        self._ignored, self._dawdle = (0, PROMPTLY) if attentive else (0.5, DAWDLE)
        self._due = {}  # for each question: when they will answer it

    def tick(self, now):
        state = self.table.state
        ask, asking = self.table.ask, state["asking"]
        if asking and self._is_due(now, state["played"][-1], asking["holds"]):
            self._answer_combo(state, now)
        elif ask and ask["choices"] and self._is_due(now, (ask["text"], len(state["played"])), True):
            self._answer_camera(ask, now)

    def tap_in(self, turn):
        """A turn that no camera saw, in quick mode."""
        if self.table.state["asking"]:
            self._answer_combo(self.table.state, turn.began)
        move, combo = turn.move, [event.rumbler for event in turn.events if isinstance(event, Comboed)]
        if not isinstance(move, Play):
            return self._tap("pass", drew=move.drew)
        rumbler = RUMBLE.by_id[move.card].rumbler
        named = str(rumbler) if combo or rumbler.rainbow else None
        self.table.touches += bool(move.drew) + (move.target is not None)
        return self._tap("play", combo=named, drew=move.drew, **(_answers(move) if combo else {}))

    def finish(self):
        """The winner says "Yes" to "Is Ben out?", or else taps their own seat and "I'm out"."""
        state, winner = self.table.state, self.game.dealer.table.winner
        if winner is not None and state["winner"] is None:
            self.table.touches += state["maybe_out"] != winner
            self._tap("count", seat=winner, cards=0)

    def _is_due(self, now, question, must):
        if question not in self._due:
            ignored = not must and self.random.random() < self._ignored
            self._due[question] = float("inf") if ignored else now + self.random.uniform(*self._dawdle)
        if now < self._due[question]:
            return False
        self._due[question] = now + DAWDLE[1]
        return True

    def _answer_combo(self, state, now):
        moves = [turn.move for turn in self._plays_by(now) if turn.move.card == state["played"][-1]]
        if moves:
            self.table.touches += len(moves[-1].revealed)  # a tick for each, then one to send
            self._tap("answer", **_answers(moves[-1]))

    def _answer_camera(self, ask, now):
        """With what anyone at the table can see: whose turn it is, and which cards were played lately."""
        lately = [RUMBLE.by_id[turn.move.card].name for turn in self._plays_by(now)[-3:]]
        choices, text = {choice.lower(): choice for choice in ask["choices"]}, ask["text"].lower()
        interruption = self.game.interruption
        if ask["code"] == "lifted":
            undoing = interruption and interruption.kind == "undo" and interruption.start < now < interruption.end + 3
            wanted = ["undo" if undoing else "keep it"]
        elif ask["code"] == "wrong_card":
            wanted = ["let it stand"] if any(f" {name} does not" in text for name in lately[-1:]) else []
        elif ask["code"] in ("whose_turn", "check_turn", "direction", "skips"):
            wanted = [name.lower() for name in self._players_meant(ask, now)]
        elif ask["code"] == "which_pile":
            wanted = [RUMBLE.by_id[card.face].name for card in self.game.film.moment(now).lying[-1:]]
        else:
            wanted = [*lately, "yes" if any(name in text for name in lately) else "no", "none of them"]
        if choice := next((choices[each] for each in wanted if each in choices), None):
            self.log(f"they choose {choice!r}")
            self.table.choose(choice)

    def _players_meant(self, ask, now):
        if "Who played" in ask["text"]:
            plays = [turn for turn in self._plays_by(now) if RUMBLE.by_id[turn.move.card].name in ask["text"].lower()]
            return [NAMES[turn.seat] for turn in plays if turn.done <= now][-1:]
        tables = [turn.table for turn in self.game.turns if turn.done <= now]
        if not tables or tables[-1].turn is None:
            return [] if tables else [NAMES[0]]
        table = tables[-1]
        if ask["code"] == "skips":
            return [*(NAMES[seat] for seat in table.skips), "Nobody"]
        return [NAMES[table.after(self.table.state["turn"]) if ask["code"] == "direction" else table.turn]]

    def _plays_by(self, now):
        return [turn for turn in self.game.turns if isinstance(turn.move, Play) and turn.done < now + 0.8]

    def _tap(self, type, **fields):
        self.log(f"they tap {type} {fields}")
        try:
            self.table.tap(type, **fields)
        except Refusal as refusal:
            self.log(f"refused: {refusal}")


def _answers(move):
    return {"target": move.target, "slowest": move.slowest, "revealed": list(move.revealed)}
