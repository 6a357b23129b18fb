"""All that the referee needs from a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from cards.events import Dealt, Event
from cards.moves import Move
from cards.stories import Story
from cards.table import T


@dataclass(frozen=True)
class Engine(Generic[T]):
    table: type[T]
    rules: type[Any]  # a dataclass of house-rule switches, kept as the table's `rules`
    moves: Mapping[str, type[Move]]  # by the name that the API gives them
    events: Sequence[type[Event]]
    decide: Callable[[T, Move], list[Event]]  # pure; raises a Refusal
    apply: Callable[[T, Event], T]  # pure
    tell: Callable[[T, Sequence[Event]], Story]  # one move in words, given the table before it
    show: Callable[[T], dict[str, object]]  # what the game adds to a table's public state
    highlights: Callable[[T, Sequence[Event]], list[str]]

    def start(self, players: Sequence[str], rules: object) -> T:
        seated: Callable[..., T] = self.table
        return self.apply(seated(players=tuple(players), rules=rules), Dealt(0, self.table.deal))
