"""Reads the codes in a frame: a plain pass, and if need be one on a sharpened, doubled crop round the pile."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageFilter

from companion.scan.picture import Picture, open_picture
from companion.watch.session import Box, Frame
from companion.watch.sightings import Code

_SHARPEN = ImageFilter.UnsharpMask(radius=1.5, percent=150, threshold=0)
_ZOOM = 2
_MIDDLE = (0.1, 0.1, 0.9, 0.9)  # where to look until the pile is found


def read_frame(file: bytes, spot: Box | None) -> Frame:
    """The codes in a picture file. Raises BadPhoto."""
    picture = open_picture(file)
    codes = read_plain(picture)
    if not shows_a_whole_card(codes.values(), spot, picture.size):
        codes = read_spot(picture, spot) | codes
    return Frame(*picture.size, list(codes.values()))


def read_plain(picture: Picture) -> dict[str, Code]:
    """The codes that one plain pass finds, by their text."""
    return {text: Code.of(text, corners) for text, corners in picture.read_qr(picture.grey)}


def shows_a_whole_card(codes: Iterable[Code], spot: Box | None, size: tuple[int, int]) -> bool:
    """Whether both of some card's codes are in the spot, so that a closer look would add nothing."""
    left, top, right, bottom = _in_pixels(spot, size)
    inside = Counter(code.card for code in codes if left < code.center.real < right and top < code.center.imag < bottom)
    return 2 in inside.values()


def read_spot(picture: Picture, spot: Box | None) -> dict[str, Code]:
    """The codes that a closer look at one part of a picture finds, by their text."""
    left, top, right, bottom = _in_pixels(spot, picture.size)
    if left >= right or top >= bottom:
        return {}
    crop = Image.fromarray(picture.grey[top:bottom, left:right]).filter(_SHARPEN)
    doubled = crop.resize((crop.width * _ZOOM, crop.height * _ZOOM), Image.Resampling.BILINEAR)
    return {
        text: Code.of(text, [corner / _ZOOM + complex(left, top) for corner in corners])
        for text, corners in picture.read_qr(np.asarray(doubled))
    }


def _in_pixels(spot: Box | None, size: tuple[int, int]) -> list[int]:
    return [round(fraction * side) for fraction, side in zip(spot or _MIDDLE, size * 2, strict=True)]
