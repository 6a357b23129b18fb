"""All that the referee needs from a game: its rules, what it tells the phones, its guide, and how it is saved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypedDict, TypeVar

from cards import seating
from cards.awards import Award
from cards.catalogue import Card, CardSet, Deck
from cards.events import Event
from cards.guide import Guide
from cards.moves import Move
from cards.stories import Return, Story
from cards.table import T

Shape = TypeVar("Shape")


class Convert(Protocol):
    def __call__(self, plain: Any, shape: type[Shape], /) -> Shape:
        """Return plain values as a dataclass. Raises ValueError if they do not fit it."""


@dataclass(frozen=True)
class SavedSet:
    slug: str
    name: str
    cards: list[dict[str, Any]]
    note: str = ""


class Saving:
    """How a game's deck is saved with a table, and what a table from a stranger's file must pass.

    This suits a game whose cards are dataclasses of plain values. Any other game overrides it.
    """

    def write_set(self, cards: CardSet[Any]) -> dict[str, object]:
        """Return a set as plain values, which need nothing from a later release's catalogue."""
        return vars(SavedSet(cards.slug, cards.name, [card.record for card in cards.cards], cards.note))

    def read_set(self, record: Mapping[str, Any], standard: Deck[Card], convert: Convert) -> CardSet[Card]:
        """Return the set that `write_set` wrote. Raises ValueError or LookupError if it is damaged."""
        saved = convert(record, SavedSet)
        card_class = type(standard.cards[0])
        return CardSet(saved.slug, saved.name, tuple(convert(card, card_class) for card in saved.cards), saved.note)

    def check_deck(self, deck: Deck[Any]) -> None:
        """Raise ValueError for a deck that no pack could have made."""

    def check_step(self, before: Any, after: Any) -> None:
        """Raise ValueError or a Refusal for a change to a table that no move could have made."""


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
