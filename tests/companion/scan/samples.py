"""Cards and short cuts that the scanner's tests share."""

from dataclasses import replace

import pytest
from PIL import Image

from cards.codes import Corner
from cards.decks import CARDS
from companion.scan import scan
from companion.scan.picture import decode_file
from printing.qr import modules
from tests.support.photos import code_box, encoded, face, overhead

LONG = tuple(f"GB1-{number:03}" for number in (12, 44, 101, 67, 3, 90, 28, 55, 112, 71, 19, 83))
WORD = LONG[:5]
EARLIER = LONG[5:9]
PILE = ("RB1-003", "RB1-027", "RB1-050", "RB1-061", "RB1-090")


def one_fast(values, fast=0):
    """Parameters of which the default run takes one. The rest are slow, as each needs a photo drawn and scanned."""
    return [
        pytest.param(*(value if isinstance(value, tuple) else [value]), marks=() if at == fast else pytest.mark.slow)
        for at, value in enumerate(values)
    ]


def read(placed, *, size=(480, 360), table="#8a5a36", zoom=3, **options):
    return scan(encoded(overhead(placed, size, table, zoom)), **options)


def without_reader(photo):
    """A decoder whose QR reader finds nothing."""
    return replace(decode_file(photo), read_qr=lambda grey: [])


def codes(reading):
    return [warning.code for warning in reading.warnings]


def recoded(card_id, text):
    """A face whose codes say `text` and their corner's letter instead."""
    image = face(card_id)
    for corner in Corner:
        left, top, right, bottom = code_box(CARDS[card_id], corner, image)
        symbol = Image.new("1", (21, 21))
        symbol.putdata([0 if dark else 255 for row in modules(text + corner) for dark in row])
        image.paste(symbol.resize((right - left, bottom - top), Image.NEAREST), (left, top))
    return image
