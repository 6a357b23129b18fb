"""Every kind of file that a phone may send, and what is refused."""

import io
import random
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, PngImagePlugin

from companion.scan import MAX_BYTES, MAX_PIXELS, BadPhoto, scan, scan_pixels
from companion.scan.picture import open_picture
from tests.companion.scan.samples import WORD, codes
from tests.support.photos import encoded, in_a_row, overhead

HEIC = Path(__file__).with_name("three-cards.heic")  # the picture below, stored on its side


@pytest.fixture(scope="module")
def picture():
    return overhead(in_a_row(WORD[:3]), size=(280, 140))


def claiming(size):
    """A PNG of one pixel, whose header says otherwise."""
    photo = encoded(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", *size) + photo[24:29]
    return photo[:12] + header + struct.pack(">I", zlib.crc32(header)) + photo[33:]


def refusal(photo):
    with pytest.raises(BadPhoto) as caught:
        scan(photo)
    return caught.value


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", mode) for mode in ("RGB", "L", "CMYK")]
    + [("PNG", mode) for mode in ("RGB", "RGBA", "L", "LA", "P")]
    + [("WEBP", mode) for mode in ("RGB", "RGBA")],
)
@pytest.mark.parametrize("width", [840, 2900], ids=["small", "shrunk"])
def test_reads_every_format_and_mode(picture, kind, mode, width):
    reading = scan(encoded(picture.convert(mode).resize((width, width // 2)), kind, method=0))
    assert (reading.cards, codes(reading)) == (WORD[:3], [])


def test_reads_heic_upright():
    assert scan(HEIC.read_bytes()).cards == WORD[:3]
    assert open_picture(HEIC.read_bytes()).size == (840, 420)


@pytest.mark.parametrize(("orientation", "stored"), [(1, None), (6, Image.Transpose.ROTATE_90)])
def test_reads_avif_upright(picture, orientation, stored):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    photo = encoded(picture.transpose(stored) if stored else picture, "AVIF", exif=exif, speed=10)
    assert scan(photo).cards == WORD[:3]
    assert open_picture(photo).size == picture.size


@pytest.mark.parametrize("size", [(54_000_000, 1), (1, 54_000_000), (1_000_000, 54)])
def test_a_picture_too_narrow_for_a_card_is_not_decoded(size):
    """Its data is one pixel's, so decoding would find it damaged."""
    assert codes(scan(claiming(size))) == ["no_cards"]


@pytest.mark.parametrize("channels", ["RGB", "RGBA"])
@pytest.mark.parametrize("width", [840, 2900], ids=["small", "shrunk"])
def test_reads_pixels_that_are_already_decoded(picture, channels, width):
    reading = scan_pixels(np.asarray(picture.convert(channels).resize((width, width // 2))))
    assert (reading.cards, codes(reading)) == (WORD[:3], [])


@pytest.mark.parametrize("pixels", [np.zeros((9, 9), np.uint8), np.zeros((9, 9, 3)), np.zeros((0, 9, 3), np.uint8)])
def test_refuses_pixels_of_another_shape(pixels):
    with pytest.raises(BadPhoto, match="RGB or RGBA"):
        scan_pixels(pixels)


def test_the_scanner_loads_with_no_decoder_reader_or_font():
    others = "['PIL', 'zxingcpp', 'cv2', 'reportlab']"
    code = f"import sys; sys.modules.update(dict.fromkeys({others})); import companion.scan"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr == ""


@pytest.mark.parametrize(("kind", "order"), [("PNG", "<u2"), ("TIFF", ">u2")])
def test_reads_sixteen_bit_grey(picture, kind, order):
    levels = np.asarray(picture.convert("L")).astype(np.uint16) * 256
    Image.fromarray(levels.astype(order)).save(file := io.BytesIO(), kind)
    assert scan(file.getvalue()).cards == WORD[:3]


def test_reads_a_jpeg_that_lacks_only_its_end_marker(picture):
    assert scan(encoded(picture).removesuffix(b"\xff\xd9")).cards == WORD[:3]


def test_reads_a_png_with_megabytes_of_metadata(picture):
    history = PngImagePlugin.PngInfo()
    history.add_itxt("XML:com.adobe.xmp", "edited " * 300_000, zip=True)
    assert scan(encoded(picture, "PNG", pnginfo=history)).cards == WORD[:3]


def test_what_is_transparent_counts_as_white(picture):
    ink = Image.new("RGBA", picture.size, "black")
    ink.putalpha(picture.convert("L").point(lambda level: 255 - level))
    assert scan(encoded(ink, "PNG")).cards == WORD[:3]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(("orientation", "stored"), [(2, 0), (3, 3), (4, 1), (5, 5), (6, 2), (7, 6), (8, 4)])
def test_exif_turns_the_picture_upright(picture, kind, orientation, stored):
    small = picture.reduce(4)
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    upright = open_picture(encoded(small.transpose(stored), kind, exif=exif)).grey
    assert abs(upright.astype(int) - np.asarray(small.convert("L"))).mean() < 4


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (6000, 1)])
def test_a_sliver_of_a_picture_has_no_cards(size):
    assert codes(scan(encoded(Image.new("RGB", size, "white")))) == ["no_cards"]


@pytest.mark.parametrize(
    "photo", [b"", b"hello", b"%PDF-1.7", b"GIF89a" + bytes(40), b"\0\0\0\x18ftypmp42" + bytes(40)]
)
def test_refuses_what_is_no_photo(photo):
    assert refusal(photo).code == "not_a_picture"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_refuses_half_a_photo(picture, kind):
    photo = encoded(picture, kind)
    assert refusal(photo[: len(photo) // 2]).code == "damaged"


def test_survives_a_crash_of_the_heic_decoder(tmp_path, monkeypatch):
    decoder = tmp_path / "decoder.py"
    decoder.write_text("import os; os.abort()")
    monkeypatch.setattr("companion.pictures.__file__", str(decoder))
    assert refusal(HEIC.read_bytes()).code == "damaged"


def test_refuses_too_many_bytes():
    error = refusal(bytes(MAX_BYTES + 1))
    assert (error.code, "80 MB" in str(error)) == ("too_large", True)


@pytest.mark.parametrize("height", [MAX_PIXELS // 10_000 + 1, 100_000])
def test_refuses_too_many_pixels_from_the_header_alone(height):
    error = refusal(claiming((10_000, height)))
    assert (error.code, "55 megapixels" in str(error)) == ("too_large", True)


@pytest.mark.filterwarnings("ignore::UserWarning")  # Pillow remarks on corrupt EXIF
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", pytest.param("HEIC", marks=pytest.mark.slow)])
def test_a_corrupted_file_is_read_or_refused(picture, kind):
    exif = Image.Exif()
    rng = random.Random(kind)
    refused = 0
    exif[ExifTags.Base.Orientation] = 6
    whole = HEIC.read_bytes() if kind == "HEIC" else encoded(picture.reduce(8), kind, exif=exif)
    for _ in range(8 if kind == "HEIC" else 60):  # each HEIC starts a process
        photo = bytearray(whole)
        for _ in range(3):
            photo[rng.choice([1, -1]) * rng.randrange(300)] = rng.randrange(256)
        try:
            assert open_picture(bytes(photo)).rgb.shape[2] == 3
        except BadPhoto:
            refused += 1
    assert refused
