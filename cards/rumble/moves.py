"""RUMBLE's moves, and the events that they lead to. Events' class and field names are stored in databases."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from cards import moves
from cards.colors import Color
from cards.events import SHARED_EVENTS, Event
from cards.moves import SHARED_MOVES, Move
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
    slowest: Seat | None = None


@dataclass(frozen=True)
class Pass(Move):
    drew: int | None = None


@dataclass(frozen=True)
class Landed(Move):
    """A card came to rest on the pile. What the camera cannot know is asked afterwards."""

    card: str
    anyway: bool = False  # the table lets it stand, though it does not match


@dataclass(frozen=True)
class SawCard(Landed):
    """As `Landed`, from a camera that the family may have forgotten. It never wins, and waits only for the turn."""

    counting: bool = False  # the camera has seen every draw since the last card


@dataclass(frozen=True)
class SawTop(Move):
    """The card on top is the opening card, or the one that was tapped in."""

    card: str


@dataclass(frozen=True)
class SawDraws(Move):
    """So many cards left the draw pile, or if it is negative went back."""

    cards: int


@dataclass(frozen=True)
class Rejoin(Move):
    """Cards were played unseen. This one is on top now, and the table has said whose turn it is."""

    card: str
    turn: Seat


@dataclass(frozen=True)
class Answer(Move):
    target: Seat | None = None
    revealed: tuple[Seat, ...] = ()
    slowest: Seat | None = None

    def outlasts(self, events: Sequence[Event]) -> bool:
        return isinstance(events[-1], Queued)


@dataclass(frozen=True)
class TellDraw(Move):
    """Cards drawn in search of a match, told before or after the card lands."""

    seat: Seat
    cards: int

    def outlasts(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Played | Queued) for event in events)


@dataclass(frozen=True)
class Call(Move):
    color: str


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
    combo: str | None = None
    target: Seat | None = None
    revealed: tuple[Seat, ...] = ()
    slowest: Seat | None = None


@dataclass(frozen=True)
class CatchUp(Move):
    turns: tuple[MissedTurn, ...]


MOVES = {
    "play": Play,
    "pass": Pass,
    "landed": Landed,
    "answer": Answer,
    "drew": TellDraw,
    "call": Call,
    "catch_up": CatchUp,
    **SHARED_MOVES,
    "fix": Fix,
}


@dataclass(frozen=True)
class Face:
    """A card as far as the referee has seen it. Quick play may show only its rumbler."""

    rumbler: str
    color: Color | None = None
    id: str | None = None

    @property
    def name(self) -> str:
        return f"{self.color} {self.rumbler}" if self.color else self.rumbler


class Match(StrEnum):
    COLOR = "color"
    RIVAL = "rival"
    COMBO = "combo"
    RAINBOW = "rainbow"
    FREE = "free"  # on a rainbow for which no colour was called
    UNCHECKED = "unchecked"  # the referee has not seen enough to tell


@dataclass(frozen=True)
class Played(Event):
    seat: Seat
    card: Face | None
    match: Match
    called: Color | None


@dataclass(frozen=True)
class Comboed(Event):
    seat: Seat
    rumbler: str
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


@dataclass(frozen=True)
class Shown(Event):
    seat: Seat


@dataclass(frozen=True)
class Queued(Event):
    """A card landed while a combo's question was open. Whose it is may depend on the answer."""

    card: Face


@dataclass(frozen=True)
class DrawTold(Event):
    """The draw that follows was told apart from its card. If this seat had won, it had cards after all."""

    seat: Seat
    cards: int


@dataclass(frozen=True)
class Called(Event):
    color: Color


@dataclass(frozen=True)
class ByCamera(Event):
    """A camera saw the card that follows."""


@dataclass(frozen=True)
class Asked(Event):
    """These counts may change before a combo's question is answered."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Lapsed(Event):
    """The next card came before the answer, so the combo that follows is a guess."""


@dataclass(frozen=True)
class Taken(Event):
    """The camera saw `cards` leave the draw pile, of which `own` were the player to move's and no penalty."""

    cards: int
    own: int


@dataclass(frozen=True)
class Overdue(Event):
    """Penalty cards that had not been drawn when the next card landed: a seat for each."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Rejoined(Event):
    """Cards were played unseen, and the fix that follows takes up the game again."""


EVENTS = (
    *SHARED_EVENTS,
    *(Played, Comboed, Passed, Buried, Gave, Reversed, Mesmerized, Skipped, PileFixed, Shown, Queued, DrawTold, Called),
    *(ByCamera, Asked, Lapsed, Taken, Overdue, Rejoined),
)
