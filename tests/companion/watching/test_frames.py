"""The closer look, which matches blurred codes."""

import numpy as np
import pytest
from PIL import Image, ImageFilter

from cards.decks import RUMBLE
from companion.scan.picture import Picture
from companion.watch.frames import read_frame, read_plain
from companion.watch.session import Spot
from tests.support.photos import overhead

SIZE = (360, 260)  # mm
ZOOM = 4
CARD = "RB1-025"


def checks():
    """A tablecloth with dark squares as large as a code."""
    ys, xs = np.mgrid[: SIZE[1] * ZOOM, : SIZE[0] * ZOOM] // (RUMBLE.code_size * ZOOM)
    return Image.fromarray((230 - 180 * (xs % 2) * (ys % 2)).astype(np.uint8)).convert("RGB")


@pytest.mark.parametrize("turn", [0, 37, 200])
@pytest.mark.parametrize("table", [lambda: "#b9855a", checks], ids=["plain", "checks"])
def test_both_soft_codes_are_read_at_any_turn_on_any_cloth(table, turn):
    photo = overhead([(CARD, 0, 0, turn)], SIZE, table(), ZOOM).filter(ImageFilter.GaussianBlur(2))
    picture = Picture.of(np.asarray(photo))
    assert read_plain(picture).codes == []
    frame = read_frame(picture, Spot(None, None, RUMBLE.by_id))
    assert {code.text for code in frame.codes} == {f"{CARD}A", f"{CARD}B"}


def test_a_soft_top_card_is_sought_though_the_one_under_it_reads_well():
    sharp = overhead([("RB1-001", -36, 0), (CARD, 36, 0)], SIZE, "#b9855a", ZOOM)
    top = next(code for code in read_plain(Picture.of(np.asarray(sharp))).codes if code.card == CARD)
    right_half = (sharp.width // 2, 0, sharp.width, sharp.height)
    sharp.paste(sharp.crop(right_half).filter(ImageFilter.GaussianBlur(2)), right_half)
    frame = read_frame(Picture.of(np.asarray(sharp)), Spot(None, top, RUMBLE.by_id))
    assert [code.card for code in frame.codes].count(CARD) == 2
