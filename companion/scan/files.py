"""Decodes a photo's file with Pillow."""

import io
import math
import warnings

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from companion.scan import heic
from companion.scan.picture import LONG_SIDE, MAX_PIXELS, BadPhoto, Picture

_NARROWEST = 16  # px once shrunk, which is less than any code
_STRIP = 2_000_000  # pixels converted at a time, so that a large photo is never copied whole
_FORMATS = ("JPEG", "PNG", "WEBP")
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # our own limit is lower


def decode(photo: bytes) -> Picture:
    """Raises BadPhoto."""
    try:
        rgb = _decode(heic.to_png(photo, MAX_PIXELS, LONG_SIDE) if heic.may_be_heic(photo) else photo)
    except Image.DecompressionBombError:
        raise BadPhoto(
            "too_large", f"That photo is over {MAX_PIXELS // 10**6} megapixels. Take a smaller one."
        ) from None
    except UnidentifiedImageError:
        what = "an AVIF picture that cannot be read here" if heic.is_avif(photo) else "not a photo"
        raise BadPhoto("not_a_picture", f"That file is {what}. Use a JPEG, PNG, WebP or HEIC.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:  # each decoder has its own
        raise BadPhoto("damaged", "That photo is damaged or did not arrive whole. Take it again.") from error
    return _as_picture(rgb)


def _as_picture(image: Image.Image) -> Picture:
    """A few rows at a time: whole, Pillow would copy it twice more, and fresh memory costs as much as decoding."""
    (width, height), rows = image.size, 48
    rgb, grey = np.empty((height, width, 3), np.uint8), np.empty((height, width), np.uint8)
    for top in range(0, height, rows):
        strip = image.crop((0, top, width, min(height, top + rows)))
        rgb[top : top + rows], grey[top : top + rows] = np.asarray(strip), np.asarray(strip.convert("L"))
    return Picture(rgb, grey)


def _decode(photo: bytes) -> Image.Image:
    with Image.open(io.BytesIO(photo), formats=_FORMATS) as image:
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        factor = _shrink_factor(image.size)
        if factor == 1:
            image.load()
            small = _as_rgb(image)
        elif min(image.size) < _NARROWEST * factor:  # not worth decoding: one very long row can take a gigabyte
            return Image.new("RGB", (1, 1), "white")
        else:
            image.draft("RGB", (max(1, image.width // factor), max(1, image.height // factor)))  # JPEG only
            small = _shrunk(image)
        turn = _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
        return small if turn is None else small.transpose(turn)


def _shrink_factor(size: tuple[int, int]) -> int:
    return math.ceil(max(size) / LONG_SIDE)


def _shrunk(image: Image.Image) -> Image.Image:
    (width, height), factor = image.size, _shrink_factor(image.size)
    small = Image.new("RGB", (math.ceil(width / factor), math.ceil(height / factor)))
    strip = max(1, _STRIP // (width * factor))
    for top in range(0, small.height, strip):
        rows = image.crop((0, top * factor, width, min(height, (top + strip) * factor)))
        small.paste(_as_rgb(rows).reduce(factor), (0, top))
    return small


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")
