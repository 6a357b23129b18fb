"""What the two games' watching has in common."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from cards.moves import Move
from cards.table import Seat
from companion.referee.open_table import OpenTable
from companion.scan.codes import Cards
from companion.scan.picture import Picture
from companion.scan.watch.framing import Box, Framing

BY_CAMERA = "camera-"  # starts the request id of a move that nobody tapped


@dataclass(frozen=True)
class Ask:
    """Something for every phone to show, with what each of its buttons does."""

    text: str
    choices: Mapping[str, Callable[[], object]] = field(default_factory=dict)
    alarm: bool = False


class Lookout(ABC):
    """Turns what a watcher sees into moves at one table."""

    def __init__(self, table: OpenTable, cards: Cards) -> None:
        self.open_table, self.cards = table, cards
        self.framing: Framing = "empty"
        self.spot: Box | None = None
        self.looks_wanted = 0  # goes up when a frame is wanted although nothing has moved

    @abstractmethod
    def see(self, picture: Picture, tries: int) -> bool:
        """Whether another frame of the same stillness would help."""

    @abstractmethod
    def follow(self) -> None:
        """Called after every frame and every move."""

    @abstractmethod
    def new_camera(self) -> None:
        """The view has changed, and cards may have been played unseen."""

    @property
    @abstractmethod
    def ask(self) -> Ask | None: ...

    @property
    def tiles(self) -> list[str]:
        return []

    @property
    def last_player(self) -> Seat | None:
        return None

    def log(self, move: Move) -> None:
        """Raises a Refusal."""
        self.open_table.append(self.open_table.history.decide(move), BY_CAMERA + secrets.token_hex(8))
