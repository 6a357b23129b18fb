"""The rule sheets, reference cards, box and calibration sheet."""

from contextlib import closing

import cv2
import numpy as np
import pypdfium2
import pytest

from cards.decks import DECKS, RUMBLE
from cards.games import ENGINES
from printing.options import PAPERS, PrintError, PrintOptions
from printing.pdf import make_pdf, page_count
from tests.printing.paper import MM, dark_runs, grey, inked_box, page_texts, pdf_of, read_codes


@pytest.mark.parametrize("game", DECKS)
@pytest.mark.parametrize(("paper", "low_ink"), [("letter", False), pytest.param("a4", True, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("part", "margin"), [("rules", 14), ("reference", 5), ("box", 6)])
def test_an_extra_is_one_unofficial_page_with_no_codes(game, paper, low_ink, part, margin):
    pdf = pdf_of(PrintOptions(game, part, paper, low_ink=low_ink))
    (text,) = page_texts(pdf)
    assert "unofficial" in text.lower()
    page = grey(pdf, 0)
    assert not read_codes(page)
    assert inked_box(page, 5).min() >= margin - 0.25


def test_the_rumble_rules_give_every_rivals_combo_and_the_unicorn():
    (text,) = page_texts(pdf_of(PrintOptions("rumble", "rules")))
    for rumbler in RUMBLE.characters.values():
        assert f"{rumbler.title()}: {rumbler.combo} {rumbler.combo_text}" in text


@pytest.mark.parametrize("game", DECKS)
def test_paper_says_all_that_the_rules_page_says(game):
    guide = ENGINES[game].guide(ENGINES[game].rules(), DECKS[game])
    assert guide.steps[0].lines[0].lead == "For 2 to 6 players."
    for part, sections in (("rules", [*guide.steps, *guide.details, guide.rulings]), ("reference", guide.reminder)):
        (text,) = page_texts(pdf_of(PrintOptions(game, part)))
        for line in (line for section in sections for line in section.lines):
            assert f"{line.lead} {line.text}".strip() in text


@pytest.mark.parametrize("game", DECKS)
def test_a_rule_sheet_opens_with_pictures_and_ends_with_our_rulings(game):
    guide = ENGINES[game].guide(ENGINES[game].rules(), DECKS[game])
    assert all(line.picture for section in guide.steps for line in section.lines)
    (text,) = page_texts(pdf_of(PrintOptions(game, "rules")))
    before, after = text.split("Our rulings")
    assert all(section.title in before for section in (*guide.steps, *guide.details))
    assert "VS" not in after


@pytest.mark.parametrize("sets", [None, ("ninja-pirate",), ("robot-zombie", "unicorns"), ("unicorns",)])
def test_each_match_in_a_picture_is_the_kind_that_its_words_say(sets):
    deck = PrintOptions("rumble", sets=sets).deck
    *matches, _ = ENGINES["rumble"].guide(ENGINES["rumble"].rules(), deck).steps[1].lines
    assert matches
    for line in matches:
        played, _, top = line.picture
        rumbler = deck.characters[played.text]
        if "same colour" in line.lead:
            assert played.color == top.color
            assert played.text != top.text
        elif "rival" in line.lead:
            assert played.color != top.color
            assert rumbler.rival.name == top.text
        elif "same rumbler" in line.lead:
            assert played.color != top.color
            assert played.text == top.text
        else:
            assert rumbler.rainbow
            assert played.color is None
    assert page_count(PrintOptions("rumble", "rules", sets=sets)) == 1


def test_the_colour_match_is_not_also_a_rival_match():
    played, _, top = ENGINES["rumble"].guide(ENGINES["rumble"].rules(), RUMBLE).steps[1].lines[0].picture
    assert RUMBLE.characters[top.text].rival.name != played.text


@pytest.mark.parametrize("game", DECKS)
def test_each_of_six_players_gets_a_key_to_the_colours(game):
    (text,) = page_texts(pdf_of(PrintOptions(game, "reference")))
    assert text.count(" ".join(color.title() for color in DECKS[game].colors)) == 6


def piece_size(pdf, index):
    """The largest outline on a page, in millimetres, shorter side first."""
    outlines, _ = cv2.findContours((grey(pdf, index) < 200).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    return sorted(side / 5 for side in cv2.boundingRect(max(outlines, key=cv2.contourArea))[2:])


@pytest.mark.parametrize(("game", "thickness", "stack"), [("gumball", 0.3, 35.4), ("rumble", 0.1, 9.6)])
def test_the_box_goes_round_the_deck_and_reference_cards(game, thickness, stack):
    width, height, depth = 63.5 + 1.5, 88.9 + 1.5, stack + 1.5
    unfolded = [10 + 2 * (width + depth), height + 2 * (depth + 14)]  # with the glue tab and both tongues
    pdf = make_pdf(PrintOptions(game, "box", "a4", thickness=thickness))
    assert piece_size(pdf, 0) == pytest.approx(sorted(unfolded), abs=1)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("thickness", [0.4, 0.95])
def test_a_deep_box_comes_in_two_like_pieces(paper, thickness):
    pdf = make_pdf(PrintOptions("gumball", "box", paper, thickness=thickness))
    assert ["each piece" in text for text in page_texts(pdf)] == [True, True]
    assert piece_size(pdf, 0) == pytest.approx(piece_size(pdf, 1), abs=0.5)
    assert min(inked_box(grey(pdf, index), 5).min() for index in (0, 1)) >= 5.75


@pytest.mark.parametrize("paper", PAPERS)
def test_a_box_for_sleeved_cards_is_wider_taller_and_deeper(paper):
    options = PrintOptions("gumball", "box", paper, sleeved=True)
    width, height, depth = 67 + 1.5, 92 + 1.5, 118 * (0.3 + 0.25) + 1.5
    assert options.filename == f"gumball-box-sleeved-{paper}.pdf"
    assert piece_size(make_pdf(options), 0) == pytest.approx([10 + width + depth, height + depth + 14 + 16], abs=1)


def test_a_box_too_deep_for_two_pieces_is_refused_with_the_reason():
    with pytest.raises(PrintError, match=r"238 mm deep.*A4 paper, even in two pieces"):
        page_count(PrintOptions("gumball", "box", "a4", thickness=2))


def text_in(pdf, index, left, top, right, bottom):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[index]
        box = (left / MM, page.get_height() - bottom / MM, right / MM, page.get_height() - top / MM)
        return page.get_textpage().get_text_bounded(*box).strip()


@pytest.mark.parametrize(("paper", "axis"), [("letter", 1), pytest.param("a4", 0, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("right", "down", "offset"), [(0, 0, (0, 0)), (3.5, -2, (0, 0)), (-6, 5.5, (0, 0)), (3.5, -2, (-3.5, 1))]
)
def test_calibration_names_what_is_left_of_the_printers_shift(paper, axis, right, down, offset):
    pdf = pdf_of(PrintOptions("gumball", "calibration", paper, offset=offset))
    through, back = np.flip(grey(pdf, 0, 10), axis), grey(pdf, 1, 10)
    height, width = back.shape
    (line_x,) = dark_runs(through[height // 2 + 100])
    (line_y,) = 500 + dark_runs(through[500:-500, width // 2 + 100])
    # The printer shifts the back, so the lines cross the back's own drawing the other way.
    x, y = round(line_x - 10 * right), round(line_y - 10 * down)
    lower = height // 2 + 150
    (bar_y,), (bar_x,) = (lower + dark_runs(back[lower:, x])) / 10, dark_runs(back[y, 100:]) / 10 + 10
    middle_x, middle_y = width / 20 + offset[0], height / 20 + offset[1]
    assert float(text_in(pdf, 1, middle_x - 20, bar_y - 1, middle_x - 10, bar_y + 1)) == -right - offset[0]
    assert float(text_in(pdf, 1, bar_x - 3.4, middle_y - 13, bar_x + 3.4, middle_y - 10)) == -down - offset[1]
