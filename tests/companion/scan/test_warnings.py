"""A reading that may be wrong says so."""

import numpy as np
import pytest
from PIL import Image, ImageFilter

from cards.codes import Corner
from cards.decks import CARDS
from companion.scan import scan
from printing.export import back_image, face_image
from tests.companion.scan.samples import EARLIER, LONG, PILE, WORD, codes, one_fast, read, recoded
from tests.support.photos import code_box, encoded, face, in_a_row, overhead, photo_of

TABLES = {"wood": "#8a5a36", "white": "#f4f4f0", "green": "#66ce93", "black": "#151515"}


def without_codes(cards, index):
    return [face(card, "white") if place == index else card for place, card in enumerate(cards)]


@pytest.mark.parametrize("condition", one_fast(["good", "overlapped", "arc", "two-rows", "dim"], 1))
@pytest.mark.parametrize(("index", "code"), [(0, "unread_end"), (1, "gap"), (4, "unread_end")])
def test_a_card_without_codes_is_missed_aloud(condition, index, code):
    reading = scan(photo_of(WORD, condition, index, blanked=[WORD[index]], long_side=1280))
    assert reading.cards == WORD[:index] + WORD[index + 1 :]
    assert code in codes(reading)


@pytest.mark.parametrize("table", one_fast(TABLES.values()), ids=TABLES)
@pytest.mark.parametrize("step", one_fast([26, 70], 1))
def test_an_unread_end_shows_on_any_table(table, step):
    assert codes(read(in_a_row(WORD, step=step), table=table)) == []
    assert codes(read(in_a_row(without_codes(WORD, 0), step=step), table=table)) == ["unread_end"]


@pytest.mark.parametrize("step", one_fast([26, 70], 1))
@pytest.mark.parametrize("end", one_fast([0, 3]))
def test_an_unread_low_ink_card_shows_on_a_white_table(step, end):
    faces = [face_image(CARDS[card], low_ink=True).convert("RGB") for card in WORD[:4]]
    assert codes(read(in_a_row(faces, step=step), table="white")) == []
    for corner in Corner:
        faces[end].paste("white", code_box(CARDS[WORD[end]], corner, faces[end]))
    assert codes(read(in_a_row(faces, step=step), table="white")) == ["unread_end"]


def test_a_checked_cloth_is_not_a_card_and_does_not_hide_one():
    stripes = (np.arange(48) % 2 + np.arange(36)[:, None] % 2)[..., None] / 2
    cloth = Image.fromarray((245 * (1 - stripes) + stripes * (192, 44, 53)).astype(np.uint8))
    assert codes(read(in_a_row(WORD), table=cloth)) == []
    for index in (0, 4):
        assert "unread_end" in codes(read(in_a_row(without_codes(WORD, index)), table=cloth))


@pytest.mark.parametrize("step", one_fast([26, 70], 1))
def test_a_gap_says_where_the_card_belongs(step):
    (gap,) = read(in_a_row(without_codes(WORD, 3), step=step)).as_json()["warnings"]
    assert (gap["code"], gap["at"]) == ("gap", 3)


@pytest.mark.parametrize("order", one_fast([1, -1]), ids=["last on top", "first on top"])
def test_the_middle_of_three_fanned_cards_is_missed_aloud(order):
    assert codes(read(in_a_row(without_codes(WORD[:3], 1), step=26)[::order])) == ["gap"]
    assert codes(read(in_a_row(WORD[:2], step=52)[::order])) == []


def test_a_face_down_card_is_a_gap():
    assert codes(read(in_a_row([WORD[0], back_image("gumball"), WORD[2]]))) == ["gap"]


@pytest.mark.parametrize("y", one_fast([-50, 0]), ids=["aimed at the word", "aimed at its first row"])
def test_an_unread_second_row_is_missed_aloud(y):
    assert codes(read([*in_a_row(WORD[:2], y=y), (face(WORD[2], "white"), 0, y + 100)])) == ["unread_row"]


@pytest.mark.slow
def test_an_earlier_word_does_not_pass_for_an_unread_one():
    unread = [face(card, "white") for card in WORD]
    assert codes(read(in_a_row(unread) + in_a_row(EARLIER, y=135))) == ["unread_row"]


@pytest.mark.parametrize("right_edge", one_fast(range(60, 150, 10), 4))
def test_a_row_cut_by_the_frame_is_never_silent(right_edge):
    picture = overhead(in_a_row(WORD))
    reading = scan(encoded(picture.crop((0, 0, (240 + right_edge) * 3, picture.height))))
    assert {"cut_off", "unread_end"} & set(codes(reading))


@pytest.mark.parametrize("game", one_fast(["gumball", None]))
def test_a_card_of_the_other_game_is_named_and_left_out(game):
    reading = read(in_a_row([WORD[0], PILE[0], WORD[1]]), game=game, zoom=4)
    assert (reading.cards, codes(reading)) == (WORD[:2], ["other_game"])
    assert "green luchador is a RUMBLE card" in reading.warnings[0].message


def test_a_whole_row_of_the_other_game_gives_no_cards():
    reading = read(in_a_row(WORD[:2]), game="rumble")
    assert (reading.cards, set(codes(reading))) == ((), {"other_game", "no_cards"})


def test_an_unknown_game_is_refused():
    with pytest.raises(ValueError, match="chess"):
        scan(b"", game="chess")


@pytest.mark.parametrize("others", [(), WORD[:2]])
def test_a_later_edition_is_named(others):
    reading = read(in_a_row([*others, recoded(WORD[2], "GB2-012")]))
    assert reading.cards == others
    assert "edition 2 of Gumball" in reading.warnings[codes(reading).index("later_edition")].message


def test_other_peoples_codes_are_ignored():
    menu = recoded(LONG[6], "MENU 42")
    assert codes(read([(menu, 0, 0)])) == ["no_cards"]
    reading = read([*in_a_row(WORD), (menu, 0, 135)])
    assert (reading.cards, codes(reading)) == (WORD, [])


@pytest.mark.slow
def test_says_why_a_photo_could_not_be_read():
    picture = overhead(in_a_row(WORD))
    assert codes(scan(encoded(picture.filter(ImageFilter.GaussianBlur(9))))) == ["no_cards", "blur"]
    unread = overhead(in_a_row(without_codes(WORD, 0)))
    assert codes(scan(encoded(unread.point(lambda level: level // 3)))) == ["unread_end", "dark"]
    assert codes(scan(encoded(overhead([], table="#080808")))) == ["no_cards", "dark"]
