"""Which cards make the word, and in what order."""

import io

import pytest
from PIL import Image

from cards.decks import CARDS, GUMBALL
from companion.scan import scan
from printing.export import face_image
from tests.companion.scan.samples import EARLIER, LONG, WORD, codes, one_fast, read
from tests.support.photos import encoded, in_a_row, overhead, photo_of
from tests.support.tablephoto import CONDITIONS


@pytest.mark.parametrize("condition", one_fast([name for name in CONDITIONS if name != "pile"], 3))
@pytest.mark.parametrize("length", one_fast([4, 10]))
def test_reads_a_word_in_every_condition(condition, length):
    strays = LONG[10:] if condition == "clutter" else ()
    reading = scan(photo_of(LONG[:length], condition, length, strays))
    assert (reading.cards, codes(reading)) == (LONG[:length], [])


@pytest.mark.parametrize("degrees", one_fast([37, 90, 200, 315]))
def test_reads_at_any_rotation(degrees):
    picture = Image.open(io.BytesIO(photo_of(LONG[:4], "good", 4)))
    assert scan(encoded(picture.rotate(degrees, Image.BILINEAR, expand=True))).cards == LONG[:4]


@pytest.mark.parametrize("upside_down", one_fast([0, 2, 4]))
def test_an_upside_down_card_keeps_its_place(upside_down):
    reading = read([(*place, 180 * (index == upside_down)) for index, place in enumerate(in_a_row(WORD))])
    assert (reading.cards, codes(reading)) == (WORD, [])


def test_warns_when_as_many_cards_point_each_way():
    assert codes(read([(WORD[0], -35, 0), (WORD[1], 35, 0, 180)])) == ["direction"]


def test_reads_a_fan_whose_first_card_is_on_top():
    reading = read(in_a_row(WORD, step=27)[::-1])
    assert (reading.cards, codes(reading)) == (WORD, [])


def test_a_card_printed_twice_is_read_twice():
    assert read(in_a_row([WORD[0], WORD[1], WORD[1]])).cards == (WORD[0], WORD[1], WORD[1])


def test_reads_low_ink_cards():
    reading = read(in_a_row([face_image(CARDS[card], low_ink=True) for card in WORD[:3]]))
    assert (reading.cards, codes(reading)) == (WORD[:3], [])


def test_the_second_row_may_start_under_the_first_card():
    reading = read(in_a_row(WORD, y=-50) + in_a_row(EARLIER[:2], x=-105, y=50))
    assert (reading.cards, codes(reading)) == (WORD + EARLIER[:2], [])


@pytest.mark.parametrize(
    "placed",
    [
        pytest.param(in_a_row(WORD, y=-75) + in_a_row(EARLIER, y=75), id="aimed between two words"),
        pytest.param(in_a_row(EARLIER[:2], y=-50) + in_a_row(WORD, y=50), id="short row over a long one"),
        pytest.param(in_a_row(WORD) + in_a_row(EARLIER, y=100), id="aimed at half of a long word"),
    ],
)
def test_warns_of_two_candidate_rows(placed):
    assert codes(read(placed)) == ["two_rows"]


@pytest.mark.parametrize("apart", one_fast([100, 150]))
def test_played_cards_settle_which_row_is_new(apart):
    placed = in_a_row(WORD, y=-apart / 2) + in_a_row(EARLIER, y=apart / 2)
    for new, old in ((WORD, EARLIER), (EARLIER, WORD)):
        reading = read(placed, played=old)
        assert (reading.cards, codes(reading)) == (new, [])


def test_an_earlier_word_in_line_with_the_new_one_is_left_out():
    reading = read(in_a_row(WORD[:3], x=60) + in_a_row(EARLIER[:2], x=-170), size=(560, 300), played=EARLIER)
    assert (reading.cards, codes(reading)) == (WORD[:3], [])


def test_reshuffled_cards_are_read_when_they_are_the_subject():
    alone = read(in_a_row(WORD), played=WORD)
    assert (alone.cards, codes(alone)) == (WORD, [])
    beside_new_cards = read(in_a_row(WORD) + in_a_row(EARLIER, y=130), played=WORD)
    assert (beside_new_cards.cards, codes(beside_new_cards)) == (WORD, ["two_rows"])


@pytest.mark.slow
def test_a_table_full_of_cards_is_not_taken_for_a_word():
    ids = [GUMBALL.cards[index].id for index in (11, 43, 100, 66, 2, 89)]
    placed = [place for y in (-150, -50, 50, 150) for place in in_a_row(ids, y=y)]
    assert codes(read(placed, size=(520, 460))) == ["two_rows"]


def test_outlines_are_fractions_of_the_picture():
    (outline,) = scan(encoded(overhead([(WORD[0], 50, -30)], size=(400, 300)))).as_json()["outlines"]
    left = 218.25 / 400
    right = 281.75 / 400
    top = 75.55 / 300
    bottom = 164.45 / 300
    expected = [left, top, right, top, right, bottom, left, bottom]
    assert [part for corner in outline for part in corner] == pytest.approx(expected, abs=0.005)
