"""A doubt rests on a sign of one of our cards, whatever the colours of the table and of the hand."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from cards.decks import CARDS
from companion.scan import scan
from tests.benchmarks.scanning_photos import Scene
from tests.companion.scan.samples import PILE, WORD, codes, one_fast, read
from tests.support.photos import encoded, face, in_a_row, overhead

SIZE = (340, 200)
ZOOM = 4
WOOD = "#b9855a"
SKINS = {"as brown as the table": WOOD, "pale": "#e3c4b2", "dark": "#38261e"}
LAST_CARD = 70  # mm from the middle of the picture to that of a third card


def cover(picture, left, top, right, bottom, color):
    """Paint a rectangle, given in millimetres from the middle."""
    xs = [picture.width / 2 + x * ZOOM for x in (left, right)]
    ys = [picture.height / 2 + y * ZOOM for y in (top, bottom)]
    ImageDraw.Draw(picture).rectangle((xs[0], ys[0], xs[1], ys[1]), color)


def mottled(cells, dark, light):
    """A table of two colours, with so many specks across and down."""
    noise = np.random.default_rng(1).integers(0, 256, cells[::-1], np.uint8)
    size = (SIZE[0] * ZOOM, SIZE[1] * ZOOM)
    mask = Image.fromarray(noise).resize(size, Image.Resampling.BICUBIC).point(lambda level: 3 * (level - 110))
    return Image.composite(Image.new("RGB", size, light), Image.new("RGB", size, dark), mask)


TABLES = {
    "carpet": lambda: mottled((170, 100), "#5a4a38", "#eeeae2"),
    "shiny grain": lambda: mottled((14, 110), "#3a2412", "#e4e4e8"),
    "uneven wood": lambda: mottled((6, 4), "#8a5a26", "#c47a62").filter(ImageFilter.GaussianBlur(9)),
}


@pytest.mark.parametrize("skin", one_fast(SKINS.values()), ids=SKINS)
@pytest.mark.parametrize("table", one_fast([lambda: WOOD, *TABLES.values()]), ids=["plain", *TABLES])
def test_one_corner_of_a_covered_card_is_enough(table, skin):
    picture = overhead(in_a_row(WORD[:3]), SIZE, table(), ZOOM)
    cover(picture, LAST_CARD - 19, -60, LAST_CARD + 45, 100, skin)
    cover(picture, LAST_CARD - 34, -31, LAST_CARD, 100, skin)
    reading = scan(encoded(picture))
    assert (reading.cards, codes(reading)) == (WORD[:2], ["unread_end"])


def test_any_print_in_a_space_that_is_one_card_wide_is_enough():
    picture = overhead([(WORD[0], -63, 0), (WORD[2], 63, 0)], SIZE, WOOD, ZOOM)
    assert codes(scan(encoded(picture))) == []
    cover(picture, -15, -20, 15, 20, "#f4f2ee")
    cover(picture, -5, -20, 5, 20, "#202020")
    assert codes(scan(encoded(picture))) == ["gap"]


def test_a_bare_strip_of_border_is_enough():
    picture = overhead(in_a_row(WORD[:3]), SIZE, WOOD, ZOOM)
    cover(picture, LAST_CARD - 34, -41.5, LAST_CARD + 45, 100, WOOD)
    assert codes(scan(encoded(picture))) == ["unread_end"]


@pytest.mark.parametrize("skin", one_fast(SKINS.values(), 1), ids=SKINS)
@pytest.mark.parametrize("table", one_fast(["#f4f2ee", "#d8d8d4"]), ids=["white", "grey"])
def test_part_of_a_code_is_enough_where_the_border_is_as_pale_as_the_table(table, skin):
    picture = overhead(in_a_row(WORD[:3]), SIZE, table, ZOOM)
    cover(picture, LAST_CARD - 23, -60, LAST_CARD + 45, 100, skin)
    cover(picture, LAST_CARD - 34, -60, LAST_CARD, 26, skin)
    cover(picture, LAST_CARD - 34, 39, LAST_CARD, 100, skin)
    reading = scan(encoded(picture))
    assert (reading.cards, codes(reading)) == (WORD[:2], ["unread_end"])


@pytest.mark.parametrize("skin", one_fast(SKINS.values()), ids=SKINS)
@pytest.mark.parametrize(("across", "down"), one_fast([(1, -1), (1, 1), (-1, 1), (-1, -1)]))
def test_the_tip_of_any_corner_is_enough(across, down, skin):
    picture = overhead(in_a_row(WORD[:3]), SIZE, WOOD, ZOOM)
    left, right = (-34, 27) if across > 0 else (-27, 45)
    top, bottom = (-60, 39.5) if down > 0 else (-39.5, 100)
    cover(picture, LAST_CARD + left, -60, LAST_CARD + right, 100, skin)
    cover(picture, LAST_CARD - 34, top, LAST_CARD + 45, bottom, skin)
    reading = scan(encoded(picture))
    assert (reading.cards, codes(reading)) == (WORD[:2], ["unread_end"])


@pytest.mark.parametrize("skin", one_fast(SKINS.values(), 2), ids=SKINS)
def test_a_hand_counts_only_once_it_covers_the_last_cards_border(skin):
    picture = overhead(in_a_row(WORD[:3]), SIZE, "#35604a", ZOOM)
    cover(picture, LAST_CARD + 38, -15, 170, 60, skin)
    assert codes(scan(encoded(picture))) == []
    cover(picture, LAST_CARD + 22, -15, 170, 15, skin)
    assert codes(scan(encoded(picture))) == ["unread_end"]


def test_a_hand_that_is_nearly_white_still_covers_the_border():
    picture = overhead(in_a_row(WORD[:3]), SIZE, "#35604a", ZOOM)
    cover(picture, LAST_CARD + 22, -15, 170, 15, "#fadace")
    assert codes(scan(encoded(picture))) == ["unread_end"]


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_busy_table_is_no_card(table):
    reading = read(in_a_row(WORD[:2]), size=SIZE, table=table(), zoom=ZOOM)
    assert (reading.cards, codes(reading)) == (WORD[:2], [])


@pytest.mark.parametrize(("table", "thing"), [(WOOD, "#f4f2ee"), ("#f4f2ee", "#202428")], ids=["envelope", "box"])
def test_a_thing_where_the_next_card_would_lie_is_no_card(table, thing):
    picture = overhead(in_a_row(WORD[:2], x=-35), SIZE, table, ZOOM)
    cover(picture, 40, -45, 160, 45, thing)
    assert codes(scan(encoded(picture))) == []


def test_an_addressed_envelope_in_the_middle_is_no_pile():
    picture = overhead([(PILE[0], 110, 0)], SIZE, WOOD, ZOOM)
    cover(picture, -120, -50, 60, 50, "#f4f2ee")
    ImageDraw.Draw(picture).text((560, 340), "The Family\n12 Long Road\nOur Town", "#203050", font_size=30)
    assert scan(encoded(picture), pile=True).cards == PILE[:1]


@pytest.mark.parametrize("skin", SKINS.values(), ids=SKINS)
def test_fingers_on_the_border_leave_the_top_card_on_top(skin):
    picture = overhead([(PILE[0], 10, 5, 40), (PILE[1], 0, 0)], SIZE, "#35604a", ZOOM)
    cover(picture, -170, -12, -24, 18, skin)
    assert scan(encoded(picture), pile=True).cards == PILE[1:2]


def test_the_art_of_an_unread_card_on_the_border_is_no_finger():
    picture = overhead([(PILE[1], 0, 0)], SIZE, WOOD, ZOOM)
    cover(picture, -90, -12, -24, 18, CARDS[PILE[0]].color.hex)
    assert codes(scan(encoded(picture), pile=True)) == ["unsure_top"]


@pytest.mark.parametrize("steps", one_fast([[18, 42, 30], [30, 30, 30]]))
def test_the_stem_of_a_white_letter_is_no_cards_border(steps):
    stems = [next(card.id for card in CARDS.values() if getattr(card, "letter", "") == letter) for letter in "HILD"]
    placed = [(face(card), x - 45, 0) for card, x in zip(stems, np.cumsum([0, *steps]), strict=True)]
    reading = read(placed, size=SIZE, zoom=ZOOM)
    assert (list(reading.cards), codes(reading)) == (stems, [])


@pytest.mark.parametrize("count", [1, 2])
def test_rumble_cards_side_by_side_read_as_a_row(count):
    reading = read(in_a_row(PILE[:count]), size=SIZE, zoom=ZOOM)
    assert (reading.cards, codes(reading)) == (PILE[:count], [])


def test_a_camera_that_nobody_aimed_reads_the_first_new_card_beside_a_played_word():
    reading = read([*in_a_row(WORD[:3]), (WORD[3], -70, 115)], played=WORD[:3], aimed=False)
    assert (reading.cards, codes(reading)) == (WORD[3:4], [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("condition", "seed", "numbers", "blanked"),
    [
        ("dim", 2950498758, [44, 82, 63, 81, 28, 40, 77], None),
        ("dim", 3649384213, [60, 8, 107, 73, 2, 48, 108, 71, 11, 91, 23], "GB1-060"),
        ("shaky", 4136570776, [54, 84, 110, 1, 73, 83, 24, 77, 53, 55], "GB1-054"),
        ("pile", 650064085, [12, 41, 19, 73, 13, 83, 82, 70, 86], "RB1-086"),
    ],
    ids=[
        "dim, on a pale table",
        "dim, with no codes on the first card",
        "among its own corners",
        "dull art across the lower card's border",
    ],
)
def test_a_card_in_plain_view_is_read_or_doubted(condition, seed, numbers, blanked):
    prefix = "RB1" if condition == "pile" else "GB1"
    cards = tuple(f"{prefix}-{number:03}" for number in numbers)
    scene = Scene(condition, seed, cards, blanked=blanked)
    reading = scan(scene.photo(), pile=scene.pile)
    assert reading.warnings if blanked else scene.is_read(reading.cards)
