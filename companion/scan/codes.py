"""Pixels → the card codes that an ordinary QR reader finds in them."""

from dataclasses import dataclass, field

import numpy as np
import zxingcpp

from cards.codes import Code, LaterEdition, code_square, read_code
from cards.decks import deck_of
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, SQUARE, Array

_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


@dataclass(frozen=True, eq=False)
class Sighting:
    code: Code
    quad: Array  # px, clockwise from the code's own top left

    @property
    def center(self) -> complex:
        return complex(self.quad.mean())


@dataclass
class Decoded:
    sightings: list[Sighting] = field(default_factory=list)
    later_editions: list[str] = field(default_factory=list)  # what to tell the players


def decode(grey: Array) -> Decoded:
    """Other people's codes are ignored."""
    found = Decoded()
    for barcode in zxingcpp.read_barcodes(grey, _QR, try_invert=False):
        try:
            code = read_code(barcode.text)
        except LaterEdition as later:
            found.later_editions.append(str(later))
            continue
        if code:
            at = barcode.position
            corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
            found.sightings.append(Sighting(code, np.array([complex(p.x - 0.5, p.y - 0.5) for p in corners])))
    return found


def printed_quad(code: Code) -> Array:
    """The code's corners, in millimetres from the middle of its card."""
    square = code_square(deck_of(code.card), code.corner)
    return np.asarray(complex(square.left - HALF_WIDTH, square.top - HALF_HEIGHT) + (SQUARE + 1 + 1j) * square.size / 2)
