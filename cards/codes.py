"""What a card's two QR codes say and where they sit. Printed cards depend on all of this: never change it."""

import re
from dataclasses import dataclass
from enum import StrEnum

from cards.decks import CARDS, DECKS, Card, Deck

EDITION = 1
CARD_WIDTH, CARD_HEIGHT = 63.5, 88.9  # mm
CODE_INSET = 3.0  # mm from the trim
CODE_MARGIN = 3.0  # mm of white on every side
CODE_MODULES = 21  # QR version 1, with error correction H

_CODE = re.compile(r"(?P<id>(?P<prefix>[A-Z]{2})(?P<edition>[1-9][0-9]?)-[0-9]{3})(?P<corner>[AB])")


class Corner(StrEnum):
    BOTTOM_LEFT = "A"
    TOP_RIGHT = "B"


@dataclass(frozen=True)
class Code:
    card: Card
    corner: Corner


@dataclass(frozen=True)
class Square:
    """Millimetres from the card's top left corner, with y running down."""

    left: float
    top: float
    size: float


class LaterEdition(ValueError):
    """The code belongs to one of our games, in an edition that this release does not know."""

    def __init__(self, deck: Deck[Card], edition: int) -> None:
        super().__init__(f"That card is from edition {edition} of {deck.title}. Update Cardside to play with it.")
        self.deck = deck
        self.edition = edition


def code_text(card: Card, corner: Corner) -> str:
    return f"{card.id}{corner}"


def read_code(text: str) -> Code | None:
    """The card that a QR code names, or None for someone else's code. Raises LaterEdition."""
    match = _CODE.fullmatch(text)
    if not match:
        return None
    if card := CARDS.get(match["id"]):
        return Code(card, Corner(match["corner"]))
    for deck in DECKS.values():
        if deck.prefix == match["prefix"] and int(match["edition"]) > EDITION:
            raise LaterEdition(deck, int(match["edition"]))
    return None


def code_square(deck: Deck[Card], corner: Corner) -> Square:
    """Where the code's modules lie, without their white margin."""
    size = deck.code_size
    if corner is Corner.BOTTOM_LEFT:
        return Square(CODE_INSET, CARD_HEIGHT - CODE_INSET - size, size)
    return Square(CARD_WIDTH - CODE_INSET - size, CODE_INSET, size)
