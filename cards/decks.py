"""The standard decks. A table never looks here: it keeps the deck that it was dealt from."""

from collections.abc import Mapping

from cards.catalogue import Card, Catalogue, Deck
from cards.gumball.deck import GUMBALL, GumballCard, Kind
from cards.rumble.deck import RUMBLE, RumbleCard

__all__ = ["CARDS", "DECKS", "GUMBALL", "RUMBLE", "Card", "Deck", "GumballCard", "Kind", "RumbleCard", "deck_of"]

STANDARD = Catalogue({GUMBALL.game: GUMBALL, RUMBLE.game: RUMBLE})
DECKS: Mapping[str, Deck[Card]] = STANDARD.decks
CARDS: Mapping[str, Card] = STANDARD.cards


def deck_of(card: Card) -> Deck[Card]:
    """The standard deck of a card's game, whose colours and code size a pack's cards share."""
    return DECKS[card.game]
