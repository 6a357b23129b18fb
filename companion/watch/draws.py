"""Counts draws by the code on top of the draw pile. It knows only that one back differs from another."""

from dataclasses import dataclass, replace
from typing import Self

from cards.history import History
from cards.moves import Doubt, Move
from cards.rumble.moves import SawDraws
from cards.rumble.table import RumbleTable


@dataclass(frozen=True)
class Draws:
    backs: tuple[str, ...] = ()  # that have been on top since the last shuffle, the latest last
    hidden: bool = False  # the last frame did not show the top
    gathered: bool = False  # the discards have been taken up, or only squared, since the last card or draw
    whole_turn: bool = False  # no draw can have been missed since the last card
    counted: int = 0  # draws since move `since`, which a returning card may take back
    since: int = 0

    @property
    def counting(self) -> bool:
        return self.whole_turn and not self.hidden

    def next_turn(self) -> Self:
        return replace(self, whole_turn=bool(self.backs), gathered=self.gathered and self.hidden)

    def see(self, back: str | None, gathered: bool, history: History[RumbleTable]) -> tuple[Self, list[Move]]:
        """The draws after a frame, and what to log. `gathered` is whether the discards look just taken up."""
        table, last_move = history.table, history.last_move.version if history.last_move else 0
        if back is None:
            return replace(self, hidden=True, gathered=self.gathered or gathered), []
        after = replace(self, hidden=False, gathered=False, since=last_move)
        after = replace(after, counted=self.counted if self.since == last_move else 0)
        if not self.backs or table.turn is None or not (table.begun or table.top):  # cards are only being dealt
            return replace(after, backs=(back,), counted=0), []
        if back == self.backs[-1]:
            return replace(after, gathered=self.gathered or gathered), []
        unsure = Doubt(tuple(sorted({table.turn, *table.owed} - table.away)))
        if gathered or (self.gathered and self.hidden):  # a reshuffle hides whether the last cards were drawn
            return replace(after, backs=(back,), counted=0), [unsure]
        if back in self.backs:
            returned = len(self.backs) - 1 - self.backs.index(back)
            after = replace(after, backs=self.backs[:-returned])
            if returned > after.counted:
                return replace(after, counted=0), [Doubt(tuple(table.order))]
            return replace(after, counted=after.counted - returned), [SawDraws(-returned)]
        after = replace(after, backs=(*self.backs, back), counted=after.counted + 1)
        return after, [SawDraws(1), unsure] if self.hidden or self.gathered else [SawDraws(1)]
