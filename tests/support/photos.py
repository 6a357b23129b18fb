"""Simulated photos of the real card faces."""

import io
import tempfile
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw

from cards.codes import CARD_HEIGHT, CARD_WIDTH, Corner, code_square
from cards.decks import CARDS, deck_of
from printing.export import face_image
from tests.support.tablephoto import photograph

_FACES = tempfile.TemporaryDirectory(prefix="cardside-faces-")


@lru_cache(maxsize=64)  # 3 MB each
def _face(card_id, blank, low_ink):
    if not blank:
        return face_image(CARDS[card_id], low_ink=low_ink).convert("RGB")
    image = face(card_id, low_ink=low_ink)
    for corner in Corner:
        ImageDraw.Draw(image).rectangle(code_box(CARDS[card_id], corner, image), blank)
    return image


def face(card_id, blank=None, low_ink=False):
    """The exported face. `blank` is a colour to paint over both of its codes."""
    return _face(card_id, blank, low_ink).copy()


@cache
def face_file(card_id, blank=None, low_ink=False):
    path = Path(_FACES.name) / f"{card_id}-{blank}-{low_ink}.png"
    _face(card_id, blank, low_ink).save(path, compress_level=1)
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
        return [face_file(card, "white" if card in blanked else None) for card in some]

    return photograph(faces(ids), condition, seed, long_side, faces(strays))


def overhead(placed, size=(480, 360), table="#8a5a36", zoom=3):
    """A clean picture from straight above, for layouts that the simulator does not make.

    `placed` holds (id or face, x, y) and perhaps degrees clockwise, from the bottom up. Places are millimetres from
    the middle of a frame of `size`. `table` is a colour or a picture.
    """
    pixels = (size[0] * zoom, size[1] * zoom)
    picture = table.resize(pixels, Image.NEAREST) if isinstance(table, Image.Image) else Image.new("RGB", pixels, table)
    for card, x, y, *turn in placed:
        image = _face(card, None, False) if isinstance(card, str) else card
        image = image.resize((round(CARD_WIDTH * zoom), round(CARD_HEIGHT * zoom)), Image.LANCZOS, reducing_gap=1.5)
        image = image.convert("RGBA").rotate(-sum(turn), Image.BICUBIC, expand=True)
        corner = (pixels[0] - image.width) // 2 + round(x * zoom), (pixels[1] - image.height) // 2 + round(y * zoom)
        picture.paste(image, corner, image)
    return picture


def in_a_row(cards, x=0, y=0, step=70):
    return [(card, x + (index - (len(cards) - 1) / 2) * step, y) for index, card in enumerate(cards)]


def encoded(picture, kind="JPEG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **{"quality": 90, "compress_level": 1, **options})
    return file.getvalue()
