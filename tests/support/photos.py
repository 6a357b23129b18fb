"""Simulated photos of the real card faces."""

import tempfile
from functools import cache
from pathlib import Path

from PIL import ImageDraw

from cards.codes import CARD_WIDTH, Corner, code_square
from cards.decks import CARDS, deck_of
from printing.export import face_image
from tests.support.tablephoto import photograph

_FACES = tempfile.TemporaryDirectory(prefix="cardside-faces-")


@cache
def face_file(card_id, blank=None):
    """The exported face. `blank` is a colour to paint over both of its codes."""
    card = CARDS[card_id]
    face = face_image(card).convert("RGB")
    if blank:
        for corner in Corner:
            ImageDraw.Draw(face).rectangle(code_box(card, corner, face), blank)
    path = Path(_FACES.name) / f"{card_id}-{blank}.png"
    face.save(path, compress_level=1)
    return path


def code_box(card, corner, face):
    """The pixels of a face that one code takes up, with a hair to spare."""
    square, scale = code_square(deck_of(card), corner), face.width / CARD_WIDTH
    left, top, size = square.left * scale, square.top * scale, square.size * scale
    return round(left) - 1, round(top) - 1, round(left + size) + 1, round(top + size) + 1


def photo_of(ids, condition="good", seed=0, strays=(), *, blanked=(), long_side=1920):
    """A JPEG of these cards in reading order; in a pile the last is on top. Cards in `blanked` have no codes."""
    return _photo(tuple(ids), condition, seed, tuple(strays), tuple(blanked), long_side)


@cache
def _photo(ids, condition, seed, strays, blanked, long_side):
    def faces(some):
        return [face_file(each, "white" if each in blanked else None) for each in some]

    return photograph(faces(ids), condition, seed, long_side, faces(strays))
