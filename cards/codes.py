"""What a card's QR codes say and where they sit. Printed cards depend on all of this: never change it."""

import base64
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from cards.decks import CARDS, DECKS, Card, Deck
from cards.refusals import Refusal

EDITION = 1
CARD_WIDTH = 63.5  # mm
CARD_HEIGHT = 88.9  # mm
CODE_INSET = 3.0  # mm from the trim
CODE_MARGIN = 3.0  # mm of white on every side
CODE_MODULES = 21  # QR version 1, with error correction H
BACK_CODE_SIZE = 26.0  # mm, in the middle of a counting back

_STANDARD_ID = re.compile(r"(?P<prefix>[A-Z]{2})(?P<edition>[1-9][0-9]?)-[0-9]{3}")
_PACK_ID = re.compile(r"[GR][0-9][0-9A-Z]{7}")  # the game's initial, then a digit, which no word has
_BACK_CODE = re.compile(r"B-[A-Z2-7]{7}-")  # no face's code ends in a dash


class Corner(StrEnum):
    BOTTOM_LEFT = "A"
    TOP_RIGHT = "B"


@dataclass(frozen=True)
class CardCode:
    card: Card
    corner: Corner


@dataclass(frozen=True)
class Square:
    """Millimetres from the card's top left corner, with y running down."""

    left: float
    top: float
    size: float


class StrangeCard(Refusal, ValueError):
    """The code belongs to one of our games, but to no card that is known here."""


class LaterEdition(StrangeCard):
    code = "later_edition"

    def __init__(self, deck: Deck[Card], edition: int) -> None:
        super().__init__(f"That card is from edition {edition} of {deck.title}. Update Cardside to play with it.")
        self.deck = deck
        self.edition = edition


class UnknownPack(StrangeCard):
    code = "unknown_pack"

    def __init__(self, card_id: str) -> None:
        super().__init__(
            f"Card {card_id} is from a pack that is not here, or was renamed or taken out of one. "
            "Import its pack, or print the pack’s cards again."
        )


def code_text(card: Card, corner: Corner) -> str:
    return f"{card.id}{corner}"


def read_code(text: str, cards: Mapping[str, Card] = CARDS) -> CardCode | None:
    """The card that a QR code names, or None for someone else's code. Raises StrangeCard."""
    card_id = text[:-1]
    corner = text[-1:]
    if corner not in tuple(Corner):
        return None
    if card := cards.get(card_id):
        return CardCode(card, Corner(corner))
    if _PACK_ID.fullmatch(card_id):
        raise UnknownPack(card_id)
    match = _STANDARD_ID.fullmatch(card_id)
    for deck in DECKS.values():
        if match and deck.prefix == match["prefix"] and int(match["edition"]) > EDITION:
            raise LaterEdition(deck, int(match["edition"]))
    return None


def code_square(deck: Deck[Card], corner: Corner) -> Square:
    """Where the code's modules lie, without their white margin."""
    size = deck.code_size
    if corner is Corner.BOTTOM_LEFT:
        return Square(CODE_INSET, CARD_HEIGHT - CODE_INSET - size, size)
    return Square(CARD_WIDTH - CODE_INSET - size, CODE_INSET, size)


def back_code(card_id: str) -> str:
    """The code on a card's counting back. It is a digest, so a reprint or a pack's card differs from the rest too."""
    return f"B-{base64.b32encode(hashlib.sha256(card_id.encode()).digest()).decode()[:7]}-"


def is_back_code(text: str) -> bool:
    return _BACK_CODE.fullmatch(text) is not None
