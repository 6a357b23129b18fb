"""RUMBLE's moves, and the events that they lead to. Events' class and field names are stored in databases."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from cards import moves
from cards.colors import Color
from cards.events import SHARED_EVENTS, Event, TurnEvent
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
    """A card came to rest on the pile. Its draws and its combo's answers are told apart from it."""

    card: str
    anyway: bool = False  # the table lets it stand, though it does not match
    may_win: bool = True  # if not, a hand that it empties is held at 1 until the table says


@dataclass(frozen=True)
class Unclaimed(Move):
    """A card was played, and nobody knows by whom."""

    card: str


@dataclass(frozen=True)
class NoteTop(Move):
    """Note which card is on top. It is no new play."""

    card: str


@dataclass(frozen=True)
class NoteDraws(Move):
    """Note that a player took so many cards, or if that is negative put them back."""

    seat: Seat
    cards: int


@dataclass(frozen=True)
class NoteMissed(Move):
    """Note that cards may have been played and not logged."""


@dataclass(frozen=True)
class Answer(Move):
    target: Seat | None = None
    revealed: tuple[Seat, ...] = ()
    slowest: Seat | None = None


@dataclass(frozen=True)
class TellDraw(Move):
    """Cards drawn in search of a match, told before or after the card lands."""

    seat: Seat
    cards: int


@dataclass(frozen=True)
class Call(Move):
    color: str


@dataclass(frozen=True)
class Fix(moves.Fix):
    direction: Direction | None = None
    top: str | None = UNCHANGED
    color: str | None = UNCHANGED
    skips: tuple[Seat, ...] | None = None


MOVES = {
    "play": Play,
    "pass": Pass,
    "landed": Landed,
    "answer": Answer,
    "drew": TellDraw,
    "call": Call,
    **SHARED_MOVES,
    "fix": Fix,
}


@dataclass(frozen=True)
class Face:
    """A card as far as the referee has seen it. A tapped play may show only its rumbler."""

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
class Played(TurnEvent):
    seat: Seat
    card: Face | None
    match: Match
    called: Color | None


@dataclass(frozen=True)
class Comboed(Event):
    seat: Seat
    rumbler: str
    target: Seat | None
    counted: bool = True  # if not, its rule was only called, and the counts that it reaches are unsure


@dataclass(frozen=True)
class Passed(TurnEvent):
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
class DrawTold(TurnEvent):
    """The draw that follows was told apart from its card. If this seat had won, it had cards after all."""

    seat: Seat
    cards: int


@dataclass(frozen=True)
class Called(Event):
    color: Color


@dataclass(frozen=True)
class Missed(Event):
    """Cards may have been played and not logged, so the turn is not known."""


# Only games of format 3 have the events below. They are read and told, and change no count.


@dataclass(frozen=True)
class ByCamera(Event):
    """A camera saw the card that follows."""


@dataclass(frozen=True)
class Asked(Event):
    """These counts hung on a combo's question."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Lapsed(Event):
    """The next card came before the answer to the combo that follows."""


@dataclass(frozen=True)
class Taken(Event):
    """A camera saw `cards` leave the draw pile, of which `own` were no penalty."""

    cards: int
    own: int


@dataclass(frozen=True)
class Overdue(Event):
    """Penalty cards had not been drawn when the next card landed: a seat for each."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Rejoined(Event):
    """Cards were played unseen, and the fix that follows took up the game again."""


EVENTS = (
    *SHARED_EVENTS,
    *(Played, Comboed, Passed, Buried, Gave, Reversed, Mesmerized, Skipped, PileFixed, Shown, Queued, DrawTold, Called),
    Missed,
    *(ByCamera, Asked, Lapsed, Taken, Overdue, Rejoined),
)
