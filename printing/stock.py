"""All that there is to print: the sets of cards, and their pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cards.catalogue import Card, CardSet, Catalogue, Deck
from cards.decks import STANDARD
from cards.phrases import quoted
from cards.refusals import Refusal
from cards.rumble.deck import Rumbler
from printing.art import own_character
from printing.errors import PrintError

__all__ = ["Stock"]


def _no_picture(name: str) -> bytes:
    raise PrintError(f"The picture {quoted(name)} is missing.")


@dataclass(frozen=True, eq=False)
class Stock:
    """`picture` finds a pack's picture by its rumbler's `art`, as a PNG or a flat SVG."""

    catalogue: Catalogue = STANDARD
    picture: Callable[[str], bytes] = _no_picture

    def deck(self, game: str, sets: Sequence[str] | None = None) -> Deck[Card]:
        try:
            return self.catalogue.deck(game, sets)
        except Refusal as refusal:
            raise PrintError(str(refusal)) from None

    @property
    def shelves(self) -> list[Sequence[Card]]:
        """The cards of each standard deck, and then of each pack."""
        return [*(deck.cards for deck in self.catalogue.decks.values()), *(pack.cards for pack in self.catalogue.packs)]

    def art(self, rumbler: Rumbler) -> bytes | None:
        """Returns a rumbler's picture, or None if it is yet to be drawn."""
        return (own_character(rumbler.art) or self.picture(rumbler.art)) if rumbler.art else None

    def pack_of(self, card: Card) -> CardSet[Card] | None:
        return next((pack for pack in self.catalogue.packs if any(other.id == card.id for other in pack.cards)), None)


STANDARD_STOCK = Stock()
