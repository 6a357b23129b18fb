"""The card codes that an ordinary QR reader finds in a picture."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np

from cards.codes import Code, Corner, Square, StrangeCard, code_square, is_back_code, read_code
from cards.decks import CARDS, Card, deck_of
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, INDEX_OUTLINE, INDEX_PLACE, SQUARE
from companion.scan.picture import Picture
from companion.scan.pixels import Array
from companion.scan.reading import ScanWarning

Cards = Mapping[str, Card]  # all that exist, by id


@dataclass(frozen=True, eq=False)
class Sighting:
    code: Code
    quad: Array  # px, clockwise from its own top left
    index: bool = False  # what was seen is the index on that code's side of the card
    guessed: bool = False  # and it might be any card of that face, either way up

    @cached_property
    def center(self) -> complex:
        return complex(sum(self.quad.tolist()) / 4)

    @cached_property
    def printed(self) -> Array:
        """The corners of what was seen, in millimetres from the middle of its card."""
        if self.index:
            return np.asarray((INDEX_OUTLINE + INDEX_PLACE) * (1 if self.code.corner is Corner.BOTTOM_LEFT else -1))
        return printed_quad(self.code)


@dataclass(frozen=True, eq=False)
class Back:
    """The code on a counting back. It may be showing through its card, from behind."""

    text: str
    quad: Array  # px, from its own top left


@dataclass
class Decoded:
    sightings: list[Sighting] = field(default_factory=list)
    strangers: list[ScanWarning] = field(default_factory=list)  # about cards of ours that are not known here
    others: list[complex] = field(default_factory=list)  # px; the middles of their codes, and of other people's
    backs: list[Back] = field(default_factory=list)


def decode(picture: Picture, cards: Cards = CARDS, grey: Array | None = None) -> Decoded:
    """One pass of the picture's QR reader, over the picture itself or over `grey`, a copy made easier to read."""
    found = Decoded()
    for text, corners in picture.read_qr(picture.grey if grey is None else grey):
        quad, code = np.array(corners) - (0.5 + 0.5j), None
        try:
            code = read_code(text, cards)
        except StrangeCard as strange:
            found.strangers.append(ScanWarning(strange.code, str(strange)))
        if code:
            found.sightings.append(Sighting(code, quad))
        elif is_back_code(text):
            found.backs.append(Back(text, quad))
        else:
            found.others.append(complex(quad.mean()))
    return found


def printed_quad(code: Code) -> Array:
    """The code's corners, in millimetres from the middle of its card."""
    return _corners(code_square(deck_of(code.card), code.corner))


@cache
def _corners(square: Square) -> Array:
    return np.asarray(complex(square.left - HALF_WIDTH, square.top - HALF_HEIGHT) + (SQUARE + 1 + 1j) * square.size / 2)
