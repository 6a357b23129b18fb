"""What the games' trackers have in common. A tracker is a frozen value, and the table's log is its memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, Self

from cards.history import History
from cards.moves import Move
from cards.table import Seat

Framing = Literal["higher", "lower", "tilted", "good", "edge", "empty"]
DrawPile = Literal["none", "seen", "lost"]  # of counting backs
Box = tuple[float, float, float, float]  # left, top, right and bottom, as fractions of the picture


@dataclass(frozen=True, kw_only=True)
class Observation:
    """One frame, in plain values. Each game adds its cards."""

    again: bool = False  # another frame of the same stillness may settle it
    framing: Framing | None = None  # None if this frame does not tell
    draw_pile: DrawPile = "none"
    spot: Box | None = None  # where movement matters
    draw_spot: Box | None = None


class Choice(NamedTuple):
    """What a button does."""

    tracker: "Tracker"
    move: Move | None = None


@dataclass(frozen=True)
class Question:
    """Something for every phone to show."""

    code: str
    text: str
    choices: Mapping[str, Choice] = field(default_factory=dict)
    alarm: bool = False
    holds: bool = False  # no card is logged until it is answered


class Tracker(Protocol):
    def see(self, seen: Any, history: History[Any]) -> Self:
        """The tracker after this game's kind of Observation."""

    def step(self, history: History[Any]) -> tuple[Self, Move | None]:
        """The next move to log, which the rules allow, and the tracker once it has been."""

    def question(self, history: History[Any]) -> Question | None: ...

    def tiles(self, history: History[Any]) -> Sequence[str]:
        """The cards that wait for a player's tap."""
        return ()

    def last_player(self, history: History[Any]) -> Seat | None:
        """Who may yet say what they drew."""
        return None
