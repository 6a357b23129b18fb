"""RUMBLE's backs with a code each, on paper and as pictures."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageFilter

from cards.codes import back_code, is_back_code
from cards.decks import RUMBLE
from companion.scan import scan
from printing.export import back_image, export_pictures, face_image
from printing.options import LAYOUTS, PrintError, PrintOptions
from printing.pdf import make_pdf
from tests.printing.packs import STOCK, WIZARDS
from tests.printing.paper import codes_of, grey, locate, page_texts, pdf_of, read_codes
from tests.support.photos import encoded, overhead
from tests.support.vision import ink

CARD = RUMBLE.cards[6]
PX = 750 / 63.5

both_inks = pytest.mark.parametrize("low_ink", [False, True])


def some(count, **settings):
    only = tuple(card.id for card in RUMBLE.cards[:count])
    return PrintOptions("rumble", paper="a4", only=only, counting_backs=True, **settings)


@cache
def sides(low_ink):
    return face_image(CARD, low_ink=low_ink), back_image("rumble", low_ink=low_ink, card=CARD)


def texts(picture):
    return sorted(code.text for code in read_codes(picture))


def corners(code):
    spot = code.position
    return np.array([(at.x, at.y) for at in (spot.top_left, spot.top_right, spot.bottom_right, spot.bottom_left)])


def through(near, far, share, slip=0):
    """One side of thin paper, with a share of the other side's ink showing, mirrored and `slip` mm out each way."""
    behind = np.roll(np.asarray(far)[:, ::-1] / 255, round(slip * PX), (0, 1))
    return Image.fromarray((np.asarray(near) * (1 - share * (1 - behind))).astype(np.uint8))


@pytest.mark.parametrize(("layout", "flip"), [*((layout, "long") for layout in LAYOUTS), ("grid", "short")])
def test_each_card_has_a_code_of_its_own_in_the_middle_of_its_back(layout, flip):
    options = some(4, layout=layout, flip=flip)
    front, reverse = (grey(pdf_of(options), index) for index in (0, int(options.two_sided)))
    faces = read_codes(front)
    backs = {code.text: corners(code).mean(axis=0) for code in read_codes(reverse) if is_back_code(code.text)}
    assert len(backs) == 4
    for card in options.cards:
        x, y = locate(card, faces) @ (63.5 / 2, 88.9 / 2, 1)
        behind = (front.shape[1] - x, y) if flip == "long" else (x, front.shape[0] - y)
        assert backs[back_code(card.id)] == pytest.approx(behind, abs=2.5)  # half a millimetre


def test_a_packs_backs_differ_from_each_other_and_from_the_standard_decks():
    pdf = make_pdf(PrintOptions("rumble", sets=("wizards",), stock=STOCK, counting_backs=True, side="backs"))
    found = {text for page in (0, 1) for text in texts(grey(pdf, page, 3))}
    assert len(found | {back_code(card.id) for card in RUMBLE.cards}) == len(WIZARDS.cards) + 90


@both_inks
def test_the_code_is_26_mm_with_four_modules_of_white_round_it(low_ink):
    back = np.array(sides(low_ink)[1].convert("L"))
    (code,) = read_codes(back)
    (left, top), _, (right, bottom), _ = corners(code)
    assert np.array([left, top, right, bottom]) / PX == pytest.approx([18.75, 31.45, 44.75, 57.45], abs=0.2)
    back[top - 2 : bottom + 2, left - 2 : right + 2] = 255
    white = round(4.8 * PX)
    assert back[top - white : bottom + white, left:right].min() == 255
    assert back[top:bottom, left - white : right + white].min() == 255


@both_inks
@pytest.mark.parametrize("turn", [0, 20, 45])
def test_a_back_cut_3_mm_out_decodes_at_480p_from_30_cm(low_ink, turn):
    slipped = Image.fromarray(np.roll(sides(low_ink)[1], round(3 * PX), (0, 1)))
    frame = overhead([(slipped, 60, 10, turn)], size=(388, 291))  # what a lens of 66° takes in from 30 cm
    frame = frame.filter(ImageFilter.GaussianBlur(0.7)).resize((640, 480), Image.BILINEAR)
    assert texts(frame) == [back_code(CARD.id)]


@both_inks
@pytest.mark.parametrize("slip", [-3, 3])
def test_a_back_that_shows_through_does_no_harm_to_the_face(low_ink, slip):
    face = through(*sides(low_ink), 0.2, slip)
    assert set(codes_of([CARD])) <= set(texts(face))
    reading = scan(encoded(overhead([(face, 0, 0, 8)], size=(240, 180), zoom=5)), pile=True)
    assert (list(reading.cards), list(reading.warnings)) == ([CARD.id], [])


def test_the_low_ink_pattern_hides_the_codes_of_a_face_that_shows_through():
    face, back = sides(True)
    blank = Image.new("RGB", back.size, "white")
    assert texts(through(blank, face, 0.25).reduce(2)) == codes_of([CARD])
    assert texts(through(back, face, 0.25).reduce(2)) == [back_code(CARD.id)]
    assert (ink(back) <= 0.4 * ink(sides(False)[1])).all()


def test_a_low_ink_backs_edges_do_not_show_where_it_lay_on_the_sheet():
    pdf = pdf_of(some(9, low_ink=True))
    page = grey(pdf, 1, 10).astype(int)
    left_edges = [page[200:1000, round(10 * x) : round(10 * x) + 20] for x in (9.75, 9.75 + 127)]
    assert left_edges[0].mean() == pytest.approx(left_edges[1].mean(), abs=2)


def test_fronts_and_backs_as_separate_files_hold_the_same_pages_in_the_same_order():
    both = some(11, offset=(1, 2))
    for first, side in enumerate(("fronts", "backs")):
        pdf = make_pdf(replace(both, side=side))
        assert b"/Duplex /Simplex" in pdf
        assert ["backs, long edge" in text for text in page_texts(pdf)] == [side == "backs"] * 2
        for sheet in (0, 1):
            alone, together = grey(pdf, sheet, 2), grey(pdf_of(both), 2 * sheet + first, 2)
            assert (alone[26:] == together[26:]).all()  # below the page's number


@pytest.mark.parametrize(("kind", "size"), [("png", (750, 1050)), ("mpc", (822, 1122))])
def test_an_export_has_a_back_for_each_card(tmp_path, kind, size):
    export_pictures(some(2), kind, tmp_path)
    assert {file.stem for file in tmp_path.iterdir()} == {"RB1-001", "RB1-002", "back-001", "back-002"}
    with Image.open(tmp_path / "back-002.png") as back:
        assert (back.size, texts(back)) == (size, [back_code("RB1-002")])


def test_tabletop_simulator_takes_no_counting_backs(tmp_path):
    with pytest.raises(PrintError, match="one back for all"):
        export_pictures(some(2), "tts", tmp_path)
