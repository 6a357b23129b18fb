"""Cards and colours as a move names them."""

import re

from cards.catalogue import C_co, Deck
from cards.codes import Corner, LaterEdition, UnknownPack, read_code
from cards.colors import Color
from cards.decks import deck_of
from cards.phrases import listed, quoted
from cards.refusals import UnknownCard, WrongGame

_STANDARD_ID = re.compile(r"[A-Z]{2}[0-9]+-[0-9]+")


def card_with_id(text: str, deck: Deck[C_co]) -> C_co | None:
    """The deck's card with this id, or None if the text is not shaped like an id."""
    card_id = text.strip().upper()
    if card_id in deck.by_id:
        return deck.by_id[card_id]
    try:
        code = read_code(card_id + Corner.BOTTOM_LEFT)
    except LaterEdition as later:
        raise UnknownCard(str(later)) from None
    except UnknownPack:
        raise UnknownCard(f"Card {card_id} is from a pack that is not in this table’s deck. Put it aside.") from None
    if code and code.card.game != deck.game:
        raise WrongGame(f"That is a {deck_of(code.card).title} card, and this table is playing {deck.title}.")
    if code:
        raise UnknownCard(f"The {code.card.name} is not in this table’s deck. Put it aside.")
    if _STANDARD_ID.fullmatch(card_id):
        raise UnknownCard(f"There is no card {quoted(text)} in the {deck.title} deck.")
    return None


def color_named(text: str, deck: Deck[C_co]) -> Color:
    name = text.strip().lower()
    if name not in deck.colors:
        raise UnknownCard(f"{quoted(text)} is not a {deck.title} colour. Use {listed(deck.colors, 'or')}.")
    return Color(name)
