"""Any picture that a pack may hold → the one kind that is kept: a bare RGBA PNG, named by its content.

Only `companion.pictures` needs Pillow. A browser's Python has none, so there the page hands over pixels.
"""

import hashlib
import struct
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cards.packs.fields import PRINTABLE, BadPack, visible
from companion.packs import shipped
from companion.packs.cut_out import CannotCutOut, cut_out
from companion.scan.picture import LONG_SIDE, MAX_PIXELS
from companion.scan.pixels import Array, blur, sample, shrink

MAX_BYTES = 25_000_000

_SIDE = 720  # pixels kept: over 400 to the inch on a card
_PIXEL_ART_SIDE = 128  # pixels, up to which a picture is enlarged without blurring
_MAX_BARE_SIDE = 1200  # pixels, which format 1 could keep
_MAX_SENT_SIDE = 2000  # pixels, from the decoder or a browser

_PNG = b"\x89PNG\r\n\x1a\n"
_RGBA = (8, 6, 0, 0, 0)  # eight bits, with alpha, not interlaced
_FROM_THE_LEFT = 1  # the row filter that suits drawings


class KeptPicture(NamedTuple):
    file: bytes
    notes: Sequence[str] = ()  # what its maker should know, in sentences

    @property
    def path(self) -> str:
        """Where it lies, from a stored or shared pack's file."""
        name = next((name for name, own in shipped.pictures().items() if own == self.file), None)
        return f"pictures/{name}.svg" if name else f"pictures/{hashlib.sha256(self.file).hexdigest()[:32]}.png"


def prepare(file: bytes, name: str = "", *, cut: bool = True, turns: int = 0) -> KeptPicture:
    """A picture file as a pack keeps it. `turns` are quarter turns clockwise. Raises BadPack.

    One whose `name` shows that it was kept before comes through unchanged, so sharing a pack never wears its pictures.
    """
    if len(file) > MAX_BYTES:
        raise BadPack(f"A picture has {MAX_BYTES // 10**6} MB at most. Use a smaller one.")
    was_kept = name.endswith(KeptPicture(file).path.removeprefix("pictures/")) and _bare(file) == file
    if was_kept or (name and file in shipped.pictures().values()):
        return KeptPicture(file)
    try:
        rgba, notes = _decoded(file)
    except (ImportError, OSError):  # a browser's Python starts no process
        if bare := _bare(file):
            return KeptPicture(bare)
        raise BadPack("That needs Cardside on a laptop. Or leave it out, and add it with “Edit”.") from None
    return _kept(np.rot90(rgba, -turns), cut, notes)


def from_pixels(pixels: bytes, width: int, *, cut: bool = True, turns: int = 0) -> KeptPicture:
    """As `prepare`, from the rows of RGBA that a browser has decoded."""
    if not (0 < width <= _MAX_SENT_SIDE and 0 < len(pixels) <= 4 * width * _MAX_SENT_SIDE) or len(pixels) % (4 * width):
        raise BadPack("That picture did not arrive whole. Choose it again.")
    return _kept(np.rot90(np.frombuffer(pixels, np.uint8).reshape(-1, width, 4), -turns), cut, [])


def _decoded(file: bytes) -> tuple[Array, list[str]]:
    """Its RGBA, and a note of each thing that could not be drawn."""
    from companion import pictures
    from printing.fonts import FONT_FILES

    typefaces = pictures.Typefaces([str(path) for path in FONT_FILES.values()], "".join(PRINTABLE))
    try:
        image, undrawn = pictures.decode_art(file, pictures.Bounds(MAX_PIXELS, LONG_SIDE), typefaces)
    except pictures.Undecodable as error:
        raise BadPack(visible(str(error))) from None
    image.thumbnail((_MAX_SENT_SIDE, _MAX_SENT_SIDE))
    notes = [
        f"Part of it cannot be drawn as it is meant: {visible(part[:120])}. Save it as a PNG instead."
        for part in undrawn[:3]
    ]
    return np.asarray(image), notes


def _kept(rgba: Array, cut: bool, notes: list[str]) -> KeptPicture:
    """A picture with any transparency has been cut out already."""
    if cut and rgba[..., 3].min() == 255:
        try:
            rgba = cut_out(_enlarged(rgba)[..., :3])
        except CannotCutOut as reason:
            notes = [*notes, f"It is kept whole, in a frame, because {reason}."]
    rows, columns = (np.flatnonzero(rgba[..., 3].max(axis=axis) >= 0.5) for axis in (1, 0))
    if not len(rows):
        raise BadPack("Nothing is drawn on its page. Move the drawing on to the page.")
    drawn = rgba[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return KeptPicture(_as_png(_shrunk(_enlarged(drawn)).round().astype(np.uint8)), notes)


def _enlarged(rgba: Array) -> Array:
    side = max(rgba.shape[:2])
    return rgba.repeat(_SIDE // side, 0).repeat(_SIDE // side, 1) if side <= _PIXEL_ART_SIDE else rgba


def _shrunk(rgba: Array) -> Array:
    if max(rgba.shape[:2]) <= _SIDE:
        return rgba
    rgba = rgba.astype(np.float32)
    rgba[..., :3] *= rgba[..., 3:] / 255  # or the colour of what is clear would seep into the edges
    rgba = shrink(rgba, min(max(rgba.shape[:2]) // _SIDE, *rgba.shape[:2]))
    if (step := max(rgba.shape[:2]) / _SIDE) > 1:
        down, across = (np.arange(0, side - 0.5, step, dtype=np.float32)[:_SIDE] for side in rgba.shape[:2])
        rgba = sample(blur(rgba, 0.35 * step), across + 1j * down[:, None])
    rgba[..., :3] *= 255 / np.maximum(rgba[..., 3:], 0.01)
    return rgba.clip(0, 255)


def _as_png(rgba: Array) -> bytes:
    height, width = rgba.shape[:2]
    steps = np.diff(rgba, axis=1, prepend=np.zeros((height, 1, 4), np.uint8)).reshape(height, -1)
    rows = np.pad(steps, ((0, 0), (1, 0)), constant_values=_FROM_THE_LEFT)
    return _png_file(struct.pack(">IIBBBBB", width, height, *_RGBA), zlib.compress(rows.tobytes()))


def _bare(file: bytes) -> bytes | None:
    """A sound RGBA PNG that is small enough to keep, with nothing left in it but its pixels. None for any other."""
    if not file.startswith(_PNG + b"\0\0\0\rIHDR") or len(file) < 33:
        return None
    width, height, *kind = struct.unpack(">IIBBBBB", header := file[16:29])
    if tuple(kind) != _RGBA or not (0 < width <= _MAX_BARE_SIDE and 0 < height <= _MAX_BARE_SIDE):
        return None
    packed = b"".join(_pixel_chunks(file))
    stride = 4 * width + 1
    unpacker = zlib.decompressobj()
    try:
        rows = unpacker.decompress(packed, height * stride + 1)
    except zlib.error:
        return None
    sound = unpacker.eof and not unpacker.unused_data and len(rows) == height * stride and max(rows[::stride]) <= 4
    return _png_file(header, packed) if sound and len(packed) < len(rows) + 10_000 else None


def _pixel_chunks(file: bytes) -> Iterator[bytes]:
    at = len(_PNG)
    while at + 12 <= len(file):
        size, name = struct.unpack_from(">I4s", file, at)
        if name == b"IDAT":
            yield file[at + 8 : at + 8 + size]
        at += size + 12


def _png_file(header: bytes, packed: bytes) -> bytes:
    chunks = (b"IHDR" + header, b"IDAT" + packed, b"IEND")
    return _PNG + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
