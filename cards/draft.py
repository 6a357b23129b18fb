"""Works out one move, event by event, so that each rule sees the table as the last one left it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic

from cards.events import Drew, Event, MaybeOut, RanOut, Reshuffled
from cards.table import T


class Draft(Generic[T]):
    """The events of a move so far, and the table that they lead to."""

    def __init__(self, table: T, apply: Callable[[T, Event], T]) -> None:
        self.table = table
        self.events: list[Event] = []
        self.may_win = True  # whether a known hand that empties has won, or the table must be asked first
        self._apply = apply

    def add(self, *events: Event, fresh: int = 0) -> None:
        """Add what the rules call for. `fresh` cards were only just played, and stay out of any reshuffle."""
        for event in events:
            if isinstance(event, Drew):
                self._draw(event, left_out=self.table.face_up + fresh)
            else:
                self._record(event)
            self._hold_empty_hands()

    def _hold_empty_hands(self) -> None:
        """Put an emptied hand back to 1 card, if its count may be wrong."""
        for seat in self.table.order:
            known = seat not in self.table.unsure
            emptied = self.table.winner is None and not self.table.hands[seat]
            if emptied and not (known and self.may_win):
                self._record(MaybeOut(seat, known))

    def _draw(self, owed: Drew, left_out: int) -> None:
        """Draw as many of the cards as there are, after a shuffle if need be."""
        spare = self.table.on_table - left_out
        if owed.count > self.table.draw_pile and spare > 0:
            self._record(Reshuffled(spare, left_out))
        drawn = min(owed.count, self.table.draw_pile)
        if drawn:
            self._record(replace(owed, count=drawn))
        if drawn < owed.count:
            self._record(RanOut(owed.seat, owed.count - drawn))

    def _record(self, event: Event) -> None:
        self.events.append(event)
        self.table = self._apply(self.table, event)
