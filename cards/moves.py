"""Moves that every game has."""

from collections.abc import Mapping
from dataclasses import dataclass

from cards.table import Seat


class Move:
    """What a player asks the referee to log."""


@dataclass(frozen=True)
class Undo(Move):
    pass


@dataclass(frozen=True)
class TakeBack(Move):
    """Undo an earlier move alone, leaving the changes of seat and count that came after it, now for good."""

    version: int
    answers: tuple[int, ...] = ()  # later moves that answered its question, and go with it


@dataclass(frozen=True)
class Rematch(Move):
    abandon: bool = False  # the game need not be over, and then nobody wins it


@dataclass(frozen=True)
class Count(Move):
    seat: Seat
    cards: int


@dataclass(frozen=True)
class Finish(Move):
    pass


@dataclass(frozen=True)
class Doubt(Move):
    """Note that these counts are no longer known."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Turn(Move):
    """It is this seat's turn, and nobody logged the turns before it."""

    seat: Seat


@dataclass(frozen=True)
class Fix(Move):
    hands: tuple[int, ...] | None = None
    turn: Seat | None = None
    draw_pile: int | None = None
    still_unsure: tuple[Seat, ...] = ()  # seats in `hands` that nobody has counted


@dataclass(frozen=True)
class Rename(Move):
    seat: Seat
    name: str


@dataclass(frozen=True)
class Join(Move):
    name: str
    after: Seat | None = None
    cards: int | None = None


@dataclass(frozen=True)
class Leave(Move):
    seat: Seat


@dataclass(frozen=True)
class Reorder(Move):
    order: tuple[Seat, ...]


@dataclass(frozen=True)
class StartingHand(Move):
    seat: Seat
    cards: int


SHARED_MOVES: Mapping[str, type[Move]] = {
    "fix": Fix,
    "count": Count,
    "turn": Turn,
    "finish": Finish,
    "undo": Undo,
    "rematch": Rematch,
    "rename": Rename,
    "join": Join,
    "leave": Leave,
    "reorder": Reorder,
    "starting_hand": StartingHand,
}
