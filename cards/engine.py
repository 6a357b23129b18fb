"""All that the referee needs from a game: its rules, what it tells the phones, and its guide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypedDict

from cards import seating
from cards.awards import Award
from cards.catalogue import Card, Deck
from cards.events import Event
from cards.guide import Guide
from cards.moves import Move
from cards.saving import Saving
from cards.stories import Return, Story
from cards.table import T


class GameView(TypedDict):
    welcome: str  # how to set the table up
    prompt: str  # what the player to move does now


@dataclass(frozen=True)
class Engine(Generic[T]):
    deck: Deck[Card]  # the standard one
    table: type[T]
    rules: type[Any]  # a dataclass of house-rule switches, kept as the table's `rules`
    moves: Mapping[str, type[Move]]  # by the name that the API gives them
    events: Sequence[type[Event]]
    decide: Callable[[T, Move], list[Event]]  # pure; raises a Refusal
    apply: Callable[[T, Event], T]  # pure
    tell: Callable[[T, Sequence[Event]], Story]  # one move in words, given the table before it
    take_back: Callable[[T, Sequence[Event]], list[Return]]  # what undoing it moves, other than drawn cards
    show: Callable[[T], GameView]  # what the game adds to a table's public state
    awards: Callable[[T, Sequence[Event]], list[Award]]  # one for each player, given a won game's events
    guide: Callable[[Any, Deck[Any]], Guide]  # how to play under these house rules, with this deck
    saving: Saving = field(default_factory=Saving)

    def start(
        self,
        players: Sequence[str],
        rules: object,
        deck: Deck[Card] | None = None,
        starting_hands: Sequence[int] | None = None,
    ) -> T:
        """Return a table that has just been dealt, by default from the standard deck. Raises a Refusal."""
        seated: Callable[..., T] = self.table
        table = seated(
            players=tuple(players),
            ring=tuple(range(len(players))),
            starting_hands=tuple([self.table.deal] * len(players) if starting_hands is None else starting_hands),
            rules=rules,
            deck=deck or self.deck,
        )
        seating.check_deal(table)
        return self.apply(table, seating.deal(table, 0))
