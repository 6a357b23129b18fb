import hashlib

import cv2
import numpy as np
import pytest

from cards.codes import Corner, code_text
from cards.decks import CARDS
from companion.scan.codes import printed_symbols
from companion.scan.geometry import SQUARE
from companion.scan.picture import open_picture, read_with_zxing
from companion.scan.search import first_codes
from companion.scan.symbols import identify
from printing.qr import modules
from tests.companion.scan.samples import one_fast
from tests.support.photos import encoded, face, overhead

TEXTS = [code_text(card, corner) for card in CARDS.values() for corner in Corner]


def smeared(text, rng):
    """A symbol at two pixels a module, shaken by three modules, and a rough guess at its place."""
    light = np.kron(np.pad(1 - 0.9 * np.array(modules(text)), 6, constant_values=1), np.ones((2, 2)))
    light = cv2.blur(cv2.GaussianBlur(light, (0, 0), 0.8), (7, 1) if rng.random() < 0.5 else (1, 7))
    grey = (200 * np.sqrt(light) + rng.normal(0, 3, light.shape)).astype(np.uint8)
    return grey, 32.5 + 32.5j + complex(*rng.normal(0, 1, 2)) + 21 * SQUARE * np.exp(complex(*rng.normal(0, 0.02, 2)))


def test_the_symbols_are_the_printed_ones():
    texts = TEXTS + [f"R{number * 7919:08X}B" for number in range(60)]
    assert (printed_symbols(texts) == [modules(text) for text in texts]).all()


def test_the_symbols_are_those_of_the_first_release():
    packed = np.packbits(printed_symbols(TEXTS).reshape(len(TEXTS), -1), axis=1)
    assert hashlib.sha256(packed.tobytes()).hexdigest().startswith("803f76325e9ea28e")


def test_names_codes_too_blurred_to_decode():
    rng = np.random.default_rng(1)
    for text in TEXTS[::9]:
        grey, guess = smeared(text, rng)
        assert not read_with_zxing(grey)
        code = identify(grey, [guess]).code
        assert code_text(code.card, code.corner) == text


@pytest.mark.parametrize("pattern", ["GB2-{:03}A", "RB3-{:03}B", "GB1-5{:02}A", "SHOP {}"])
@pytest.mark.parametrize("numbers", one_fast([range(1, 6), range(6, 51)]))
def test_never_names_a_code_that_is_not_ours(pattern, numbers):
    rng = np.random.default_rng(2)
    for number in numbers:
        grey, guess = smeared(pattern.format(number), rng)
        assert identify(grey, [guess]) is None


@pytest.mark.parametrize("level", [0, 128, 255])
def test_a_blank_patch_is_no_code(level):
    assert identify(np.full((66, 66), level, np.uint8), [33 + 33j + 21 * SQUARE]) is None


@pytest.mark.parametrize("zoom", [2, 3, 4, 5, 6])
def test_a_code_that_is_found_at_two_sizes_is_one_code(zoom):
    card = face("GB1-053")
    card.paste("white", (card.width // 2, 0, card.width, card.height // 2))
    photo = overhead([(card, 0, 0)], size=(200, 150), zoom=zoom)
    assert [seen.code.corner for seen in first_codes(open_picture(encoded(photo)))] == [Corner.BOTTOM_LEFT]
