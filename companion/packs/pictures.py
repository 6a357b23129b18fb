"""Any picture that a pack may hold → the one kind that is kept: a bare RGBA PNG, named by its content."""

import codecs
import hashlib

import numpy as np

from cards.packs.fields import BadPack
from companion.packs import drawing, png, shipped
from companion.scan.picture import BadPhoto, open_picture

MAX_BYTES = 25_000_000

_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def prepare(file: bytes) -> bytes:
    """What it returns comes through again unchanged, so sharing a pack never wears its pictures. Raises BadPack."""
    if file in shipped.pictures().values():
        return file
    file = _as_pixels(file)
    return png.bare(file) or from_any(file)


def from_any(file: bytes, whiten: bool = True, turns: int = 0) -> bytes:
    """`turns` are quarter turns clockwise. Raises BadPack."""
    try:
        rgb = np.rot90(open_picture(_as_pixels(file)).rgb, -turns)
    except BadPhoto as bad:
        strange = bad.code == "not_a_picture"
        raise BadPack("It is not a picture. Use a PNG, JPEG, HEIC, WebP or SVG." if strange else str(bad)) from None
    return png.encode(drawing.tidied(rgb) if whiten else drawing.plain(rgb))


def path_of(prepared: bytes) -> str:
    """Where it lies, from a stored or shared pack's file."""
    name = next((name for name, own in shipped.pictures().items() if own == prepared), None)
    return f"pictures/{name}.svg" if name else f"pictures/{hashlib.sha256(prepared).hexdigest()[:32]}.png"


def _as_pixels(file: bytes) -> bytes:
    if len(file) > MAX_BYTES:
        raise BadPack(f"A picture has {MAX_BYTES // 10**6} MB at most. Use a smaller one.")
    if not file.startswith(_UTF16) and not file.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"<"):
        return file
    try:
        from companion.packs import svg

        return svg.to_png(file)
    except (ImportError, OSError):  # a browser's Python starts no process
        raise BadPack("An SVG needs Cardside on a laptop. Save it as a PNG, or add the pack there.") from None
