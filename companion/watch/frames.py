"""Reads the codes in a frame: one plain pass, and one on a sharpened, doubled crop round the pile."""

import numpy as np
from PIL import Image, ImageFilter

from companion.scan.picture import Picture, open_picture
from companion.watch.session import Box, Frame
from companion.watch.sightings import Code

_SHARPEN = ImageFilter.UnsharpMask(radius=1.5, percent=150, threshold=0)
_ZOOM = 2
_MIDDLE = (0.1, 0.1, 0.9, 0.9)


def read_frame(file: bytes, spot: Box | None) -> Frame:
    """The codes in a picture file. Raises BadPhoto."""
    picture = open_picture(file)
    codes = read_spot(picture, spot) | read_plain(picture)
    return Frame(*picture.size, list(codes.values()))


def read_plain(picture: Picture) -> dict[str, Code]:
    """The codes that one plain pass finds, by their text."""
    return {text: Code.of(text, corners) for text, corners in picture.read_qr(picture.grey)}


def read_spot(picture: Picture, spot: Box | None) -> dict[str, Code]:
    """The codes in one part of a picture, by their text. Until the pile is found, that is the middle."""
    sides = picture.size * 2
    left, top, right, bottom = (round(part * side) for part, side in zip(spot or _MIDDLE, sides, strict=True))
    if left >= right or top >= bottom:
        return {}
    crop = Image.fromarray(picture.grey[top:bottom, left:right]).filter(_SHARPEN)
    doubled = crop.resize((crop.width * _ZOOM, crop.height * _ZOOM), Image.Resampling.BILINEAR)
    return {
        text: Code.of(text, [corner / _ZOOM + complex(left, top) for corner in corners])
        for text, corners in picture.read_qr(np.asarray(doubled))
    }
