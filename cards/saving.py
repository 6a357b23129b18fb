"""How a game's deck is saved with a table, and what a table from a stranger's file must pass."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from cards.catalogue import Card, CardSet, Deck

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
    """This suits a game whose cards are dataclasses of plain values. Any other game overrides it."""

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
