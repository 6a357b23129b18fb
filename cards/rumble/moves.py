"""What a RUMBLE player can ask the referee to log."""

from dataclasses import dataclass
from typing import Literal

from cards import moves
from cards.moves import Move, Rematch, Undo
from cards.table import Seat

Direction = Literal["cw", "ccw"]
UNCHANGED = "unchanged"  # a fix tells a field left out from one set to null


@dataclass(frozen=True)
class Play(Move):
    card: str | None = None
    combo: str | None = None
    drew: int = 0
    target: Seat | None = None
    color: str | None = None
    revealed: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Pass(Move):
    drew: int | None = None


@dataclass(frozen=True)
class Fix(moves.Fix):
    direction: Direction | None = None
    top: str | None = UNCHANGED
    color: str | None = UNCHANGED
    skips: tuple[Seat, ...] | None = None


@dataclass(frozen=True)
class MissedTurn:
    did: Literal["play", "pass"]
    drew: int | None = None


@dataclass(frozen=True)
class CatchUp(Move):
    turns: tuple[MissedTurn, ...]


MOVES = {"play": Play, "pass": Pass, "catch_up": CatchUp, "fix": Fix, "undo": Undo, "rematch": Rematch}
