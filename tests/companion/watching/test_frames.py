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
