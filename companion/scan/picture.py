"""Upright pixels of a workable size, and why they may be hard to read."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cards.refusals import CardsideError
from companion.scan.geometry import grid
from companion.scan.pixels import Array, sample, shrink, to_grey

MAX_BYTES = 80_000_000
MAX_PIXELS = 55_000_000
LONG_SIDE = 2800  # px; a larger photo is shrunk by a whole factor until it fits
_READ_SHRUNK = 2000  # px; in a smaller picture a second, shrunk pass finds next to nothing and costs a third more
_ROWS = 48  # copied from Pillow at a time: whole, it would make two more copies, which cost as much as decoding
_REFUSALS = {
    "not_a_picture": "That file is not a photo that can be read here. Use a JPEG, PNG, WebP or HEIC.",
    "damaged": "That photo is damaged or did not arrive whole. Take it again.",
    "too_large": f"That photo is over {MAX_PIXELS // 10**6} megapixels. Take a smaller one.",
}

Found = tuple[str, list[complex]]  # a code's text, and its corners from its own top left: anticlockwise if mirrored
QrReader = Callable[[Array], list[Found]]

_DARK = 140  # the grey level of the brightest paper
_SOFT = 0.42  # the share of an edge's height that it climbs in two pixels
_SIDE = 1920  # px at which sharpness is judged


class BadPhoto(CardsideError, ValueError):
    """The bytes cannot be scanned. `code` is "not_a_picture", "damaged" or "too_large"."""


def read_with_zxing(grey: Array) -> list[Found]:
    """Return every dark-on-light QR code in rows of grey bytes."""
    import zxingcpp  # a browser has none

    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    large = max(grey.shape) > _READ_SHRUNK
    found = []
    for barcode in zxingcpp.read_barcodes(grey, only_qr, try_invert=False, try_downscale=large):
        at = barcode.position
        corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
        found.append((barcode.text, [complex(corner.x, corner.y) for corner in corners]))
    return found


@dataclass(frozen=True)
class Picture:
    rgb: Array
    grey: Array
    read_qr: QrReader = read_with_zxing

    @classmethod
    def of(cls, pixels: Array, read_qr: QrReader = read_with_zxing) -> "Picture":
        """Make a picture from rows of RGB or RGBA bytes, such as a canvas holds. Alpha is ignored."""
        if pixels.ndim != 3 or pixels.shape[2] not in (3, 4) or pixels.dtype != np.uint8 or not pixels.size:
            raise BadPhoto("not_a_picture", "Pixels must be rows of RGB or RGBA bytes.")
        factor = math.ceil(max(pixels.shape) / LONG_SIDE)
        if min(pixels.shape[:2]) < factor:  # too narrow to shrink, or to hold a card
            pixels = pixels[:1, :LONG_SIDE]
        elif factor > 1:
            pixels = shrink(pixels, factor).astype(np.uint8)
        return cls(np.ascontiguousarray(pixels[..., :3]), to_grey(pixels), read_qr)

    @property
    def size(self) -> tuple[int, int]:
        return self.grey.shape[1], self.grey.shape[0]

    def shows(self, pixels: Array) -> Array:
        """Which of these points, x + yj, are within the frame."""
        width, height = self.size
        return np.asarray((pixels.real >= 0) & (pixels.real < width) & (pixels.imag >= 0) & (pixels.imag < height))

    def flipped(self) -> "Picture":
        return Picture(np.ascontiguousarray(self.rgb[:, ::-1]), np.ascontiguousarray(self.grey[:, ::-1]), self.read_qr)


Decoder = Callable[[bytes], Picture]  # raises BadPhoto


def decode_file(photo: bytes) -> Picture:
    """Decode a photo on a laptop, with Pillow. Its codes will be read by zxing-cpp."""
    from companion import pictures  # a browser has no Pillow, and passes a decoder of its own

    try:
        image = pictures.decode_photo(photo, pictures.Bounds(MAX_PIXELS, LONG_SIDE))
    except pictures.Undecodable as error:
        raise BadPhoto(error.code, _REFUSALS[error.code]) from error
    rgb = np.empty((image.height, image.width, 3), np.uint8)
    grey = np.empty((image.height, image.width), np.uint8)
    for top in range(0, image.height, _ROWS):
        strip = image.crop((0, top, image.width, min(image.height, top + _ROWS)))
        rgb[top : top + _ROWS] = np.asarray(strip)
        grey[top : top + _ROWS] = np.asarray(strip.convert("L"))
    return Picture(rgb, grey)


def open_picture(photo: bytes, decoder: Decoder = decode_file) -> Picture:
    """Decode a photo. Raises BadPhoto, and does so before decoding when the photo is past a limit."""
    if len(photo) > MAX_BYTES:
        raise BadPhoto("too_large", f"That photo is over {MAX_BYTES // 10**6} MB. Take a smaller one.")
    return decoder(photo)


def faults(grey: Array) -> list[str]:
    """Return the warning codes that fit the picture: "dark", "blur", both or neither."""
    found = []
    if np.percentile(grey[::4, ::4], 99.5) < _DARK:
        found.append("dark")
    if _sharpness(grey, max(1, max(grey.shape) / _SIDE)) < _SOFT:
        found.append("blur")
    return found


def _sharpness(grey: Array, zoom: float) -> float:
    """How steep the strongest edges are, in the direction where they are softest."""
    if min(grey.shape) < 32 * zoom:
        return 1.0
    spots = grid(*(np.arange(8, side / zoom - 8, 3, dtype=np.float32) for side in grey.shape[::-1]))[::2]

    def rise(step: complex) -> float:
        ahead, behind = (sample(grey, (spots + way * step) * zoom) for way in (1, -1))
        return float(np.percentile(abs(ahead - behind), 99.9)) + 1

    return min(rise(step) / rise(6 * step) for step in (1, 1j, 1 + 1j, 1 - 1j))
