"""What can happen in RUMBLE. Class and field names are stored in users' databases."""

from dataclasses import dataclass

from cards.colors import Color
from cards.events import SHARED_EVENTS, Event
from cards.rumble.matching import Face, Match
from cards.rumble.moves import Direction
from cards.rumblers import Rumbler
from cards.table import Seat


@dataclass(frozen=True)
class Played(Event):
    seat: Seat
    card: Face | None
    match: Match
    called: Color | None


@dataclass(frozen=True)
class Comboed(Event):
    seat: Seat
    rumbler: Rumbler
    target: Seat | None


@dataclass(frozen=True)
class Passed(Event):
    seat: Seat


@dataclass(frozen=True)
class Buried(Event):
    seat: Seat


@dataclass(frozen=True)
class Gave(Event):
    seat: Seat
    to: Seat


@dataclass(frozen=True)
class Reversed(Event):
    direction: Direction


@dataclass(frozen=True)
class Mesmerized(Event):
    seat: Seat


@dataclass(frozen=True)
class Skipped(Event):
    seat: Seat


@dataclass(frozen=True)
class PileFixed(Event):
    direction: Direction
    top: Face | None
    called: Color | None
    skips: tuple[Seat, ...]


EVENTS = (*SHARED_EVENTS, Played, Comboed, Passed, Buried, Gave, Reversed, Mesmerized, Skipped, PileFixed)
