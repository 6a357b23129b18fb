"""A photo's bytes → upright pixels of a workable size."""

import io
import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from companion.scan import heic
from companion.scan.geometry import Array

MAX_BYTES = 80_000_000
MAX_PIXELS = 55_000_000
_LONG_SIDE = 2800  # px; a larger photo is shrunk by a whole factor until it fits
_STRIP = 256  # rows converted at a time, so that a large photo is never copied whole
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

_Rows = Callable[[int, int], Image.Image]  # the picture's rows from a top to a bottom

warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # our own limit is lower


class BadPhoto(ValueError):
    """The bytes cannot be scanned. `code` is "not_a_picture", "damaged" or "too_large"."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Picture:
    rgb: Array
    grey: Array

    @property
    def size(self) -> tuple[int, int]:
        return self.grey.shape[1], self.grey.shape[0]


def open_picture(photo: bytes) -> Picture:
    """Raises BadPhoto, and does so before decoding when the photo is past a limit."""
    if len(photo) > MAX_BYTES:
        raise BadPhoto("too_large", f"That photo is over {MAX_BYTES // 10**6} MB. Take a smaller one.")
    try:
        rgb = _decode(heic.to_png(photo, MAX_PIXELS, _LONG_SIDE) if heic.may_be_heic(photo) else photo)
    except Image.DecompressionBombError:
        raise BadPhoto(
            "too_large", f"That photo is over {MAX_PIXELS // 10**6} megapixels. Take a smaller one."
        ) from None
    except UnidentifiedImageError:
        raise BadPhoto("not_a_picture", "That file is not a photo. Use a JPEG, PNG, WebP or HEIC.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, cv2.error) as error:  # each decoder has its own
        raise BadPhoto("damaged", "That photo is damaged or did not arrive whole. Take it again.") from error
    return Picture(rgb, cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY))


def _decode(photo: bytes) -> Array:
    with Image.open(io.BytesIO(photo), formats=_FORMATS) as image:
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        factor = _shrink_factor(image.size)
        if factor == 1:
            small = _as_rgb(image)
        elif image.format == "WEBP":
            small = _shrunk(image.size, _webp_rows(photo))
        else:
            image.draft("RGB", (max(1, image.width // factor), max(1, image.height // factor)))  # JPEG only
            small = _shrunk(image.size, lambda top, bottom: image.crop((0, top, image.width, bottom)))
        turn = _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
        return np.asarray(small if turn is None else small.transpose(turn))


def _shrink_factor(size: tuple[int, int]) -> int:
    return math.ceil(max(size) / _LONG_SIDE)


def _shrunk(size: tuple[int, int], rows: _Rows) -> Image.Image:
    (width, height), factor = size, _shrink_factor(size)
    small = Image.new("RGB", (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, small.height, _STRIP):
        small.paste(_as_rgb(rows(top * factor, min(height, (top + _STRIP) * factor))).reduce(factor), (0, top))
    return small


def _webp_rows(photo: bytes) -> _Rows:
    """Pillow holds four copies of a WebP while it decodes, and OpenCV only one."""
    pixels = cv2.imdecode(np.frombuffer(photo, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise OSError("the WebP data is incomplete")
    order = cv2.COLOR_BGRA2RGBA if pixels.shape[2] == 4 else cv2.COLOR_BGR2RGB
    return lambda top, bottom: Image.fromarray(cv2.cvtColor(pixels[top:bottom], order))


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")
