"""Cards and colours as a move names them."""

import re

from cards.codes import Corner, LaterEdition, read_code
from cards.colors import Color
from cards.decks import C_co, Deck, deck_of
from cards.phrases import listed, quoted
from cards.refusals import UnknownCard, WrongGame

_ID = re.compile(r"[A-Z]{2}[0-9]+-[0-9]+")


def card_with_id(text: str, deck: Deck[C_co]) -> C_co | None:
    """The deck's card with this id, or None if the text is not shaped like an id."""
    card_id = text.strip().upper()
    if not _ID.fullmatch(card_id):
        return None
    try:
        code = read_code(card_id + Corner.BOTTOM_LEFT)
    except LaterEdition as later:
        raise UnknownCard(str(later)) from None
    if code is None:
        raise UnknownCard(f"There is no card {quoted(text)} in the {deck.title} deck.")
    for card in deck.cards:
        if card is code.card:
            return card
    raise WrongGame(f"That is a {deck_of(code.card).title} card, and this table is playing {deck.title}.")


def color_named(text: str, deck: Deck[C_co]) -> Color:
    name = text.strip().lower()
    if name not in deck.colors:
        raise UnknownCard(f"{quoted(text)} is not a {deck.title} colour. Use {listed(deck.colors, 'or')}.")
    return Color(name)
