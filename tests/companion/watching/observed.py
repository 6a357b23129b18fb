"""A RUMBLE table under a camera, with no pictures: the real cards are a list, and frames are observations of it."""

from itertools import count

from cards.decks import RUMBLE
from companion.referee.requests import read_move
from companion.watch.pile import PileObservation, PileTracker
from tests.support.tables import Game


def card(name, copy=0):
    return [each.id for each in RUMBLE.cards if each.name == name][copy]


class Observed:
    def __init__(self, players=3, backs=False, rules=None):
        self.game = Game("rumble", players=players, rules=rules)
        self.history, self.tracker = self.game.history, PileTracker()
        self.pile, self.shown_under, self.on = [], 1, True
        self._backs = (f"back {number}" for number in count())
        self.back = next(self._backs) if backs else None

    @property
    def table(self):
        return self.history.table

    @property
    def question(self):
        return self.tracker.question(self.history) if self.on else None

    @property
    def told(self):
        story = self.history.tell(self.history.steps[-1])
        return " ".join([story.headline, *story.details, *story.orders])

    def see(self, **more):
        under = tuple(self.pile[-1 - self.shown_under : -1])
        seen = {"top": self.pile[-1], "under": under} if self.pile else {"bare": True}
        self.glimpse(**seen | more)

    def glimpse(self, **seen):
        if self.on:
            self.tracker = self.tracker.see(PileObservation(**{"back": self.back} | seen), self.history)
            self._follow()

    def play(self, *names):
        for name in names:
            self.pile.append(name if name in RUMBLE.by_id else card(name))
            self.see()

    def lift(self):
        self.pile.pop()
        self.see(unmoved=True)

    def clear(self):
        self.pile = []
        self.see()

    def draw(self, times=1):
        for _ in range(times):
            self.back = self.back and next(self._backs)
            self.glimpse()

    def tap(self, type, **fields):
        self._log(read_move(self.history.engine, {"type": type, **fields}))

    def choose(self, choice):
        self.tracker, move = self.question.choices[choice]
        self._log(move)

    def restart(self):
        self.tracker = PileTracker(unbroken=True)

    def take_over(self):
        self.tracker, self.on = PileTracker(), True
        self.see()

    def _log(self, move):
        if move:
            self.history.record(self.history.decide(move))
        self._follow()

    def _follow(self):
        for _ in range(100):
            self.tracker, move = self.tracker.step(self.history) if self.on else (self.tracker, None)
            if move is None:
                return
            self.history.record(self.history.decide(move))
        raise AssertionError("The tracker never stops.")
