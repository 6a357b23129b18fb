"""HEIC or AVIF → PNG, in a process of its own, because a damaged file can crash the decoder and the server with it.

This file is also that process's script, so it imports nothing else of ours.
"""

import io
import math
import subprocess
import sys

from PIL import Image, ImageOps, UnidentifiedImageError, features

_PATIENCE = 60  # seconds
_REFUSALS = {3: UnidentifiedImageError, 4: Image.DecompressionBombError}  # by exit status


def may_be_heic(photo: bytes) -> bool:
    return photo[4:8] == b"ftyp"


def is_avif(photo: bytes) -> bool:
    return may_be_heic(photo) and any(brand in photo[8:40] for brand in (b"avif", b"avis"))


def to_png(photo: bytes, max_pixels: int, long_side: int) -> bytes:
    """Upright, and shrunk by a whole factor to fit `long_side`. Raises what Pillow would."""
    # -P keeps this folder, and so our module names, off the import path.
    command = [sys.executable, "-P", __file__, str(max_pixels), str(long_side)]
    try:
        done = subprocess.run(command, input=photo, capture_output=True, timeout=_PATIENCE, check=False)
    except subprocess.TimeoutExpired as error:
        raise OSError("the HEIC decoder did not finish") from error
    if done.returncode:
        raise _REFUSALS.get(done.returncode, OSError)(done.stderr.decode(errors="replace"))
    return done.stdout


def _convert(photo: bytes, max_pixels: int, long_side: int) -> bytes:
    import pillow_heif

    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
    png, avif = io.BytesIO(), is_avif(photo) and "avif" in features.get_supported_modules()
    with Image.open(io.BytesIO(photo), formats=["AVIF" if avif else "HEIF"]) as image:
        if image.width * image.height > max_pixels:
            raise Image.DecompressionBombError
        factor = math.ceil(max(image.size) / long_side)
        small = image.resize((math.ceil(image.width / factor), math.ceil(image.height / factor)), Image.Resampling.BOX)
        if avif:  # a HEIC arrives upright
            small = ImageOps.exif_transpose(small)
        small.save(png, "PNG", compress_level=0, exif=b"", icc_profile=None)
    return png.getvalue()


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(_convert(sys.stdin.buffer.read(), *map(int, sys.argv[1:])))
    except tuple(_REFUSALS.values()) as refusal:
        sys.exit(next(status for status, kind in _REFUSALS.items() if isinstance(refusal, kind)))
