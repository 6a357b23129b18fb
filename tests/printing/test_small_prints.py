"""Mini Gumball, the sampler and the cut lines: what is cut from their sheets must scan."""

import cv2
import numpy as np
import pytest
from PIL import Image

from cards.codes import is_back_code
from cards.decks import CARDS, GUMBALL
from companion.scan import scan
from printing.options import LAYOUTS, PrintOptions
from printing.paper import SIZES
from printing.pdf import page_count
from tests.printing.paper import codes_of, cut_from, grey, inked_box, locate, page_texts, pdf_of, read_codes, render
from tests.printing.test_extras import piece_size
from tests.printing.test_sheets import MARGINS, assert_backs_behind, some
from tests.support.photos import encoded, overhead
from tests.support.tables import ApiTable
from tests.support.vision import ink

CAT = [GUMBALL.by_name[name] for name in ("red C", "blue A", "green T")]


def read(cards, step, **photo):
    placed = [(card, (place - 1) * step, 0, 3 * (place - 1)) for place, card in enumerate(cards)]
    reading = scan(encoded(overhead(placed, **photo)))
    return list(reading.cards), list(reading.warnings)


def test_a_mini_deck_takes_seven_sheets_and_half_the_ink():
    assert [page_count(PrintOptions("gumball", paper=paper, size="mini")) for paper in ("letter", "a4")] == [7, 7]
    mini, poker = (ink(render(pdf_of(some(9, paper="a4", size=size)), 0, 2)) for size in ("mini", "poker"))
    assert mini / poker == pytest.approx([0.5, 0.5], abs=0.04)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("paper", ["letter", pytest.param("a4", marks=pytest.mark.slow)])
def test_mini_cards_fill_each_layout_inside_its_margins_with_their_backs_behind(layout, paper):
    sheet = SIZES["mini"][layout]
    count = sheet.rows * (1 if sheet.folded else sheet.columns)
    options = some(count, size="mini", layout=layout, paper=paper, backs=True)
    front, back = (grey(pdf_of(options), index, 6) for index in (0, page_count(options) - 1))
    codes = read_codes(front)
    assert sorted(code.text for code in codes) == codes_of(options.cards)
    assert np.hypot(*locate(options.cards[0], codes)[:, 0]) / 6 == pytest.approx(0.7, abs=0.01)
    for page in (front, back):
        assert (inked_box(page, 6) >= np.tile(MARGINS[layout], 2) - 0.25).all()
    assert_backs_behind(options, front, back[:, ::-1], within=2)


def test_the_box_goes_round_a_mini_deck():
    width, height, depth = 44.45 + 1.5, 62.23 + 1.5, 35.4 + 1.5
    unfolded = [10 + 2 * (width + depth), height + 2 * (depth + 14)]
    pdf = pdf_of(PrintOptions("gumball", "box", "a4", size="mini"))
    assert piece_size(pdf, 0) == pytest.approx(sorted(unfolded), abs=1)


@pytest.mark.parametrize("low_ink", [False, True])
def test_the_sampler_is_one_sheet_with_a_word_a_combo_and_a_draw_pile(low_ink):
    pdf = pdf_of(PrintOptions("gumball", "sampler", "a4", low_ink=low_ink))
    (text,) = page_texts(pdf)
    assert "Ruler: 50 mm" in text
    found = {code.text for code in read_codes(grey(pdf, 0))}
    assert sum(map(is_back_code, found)) == 2
    names = {CARDS[code[:-1]].name for code in found if not is_back_code(code)}
    assert names == {"red C", "blue A", "green T", "red ninja", "red robot", "blue pirate", "blue robot"}


@pytest.mark.parametrize("low_ink", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_samplers_rumble_steps_go_as_the_home_page_says(client, low_ink):
    page = render(pdf_of(PrintOptions("gumball", "sampler", "a4", low_ink=low_ink)), 0, 10)
    places = [(97 + 635 * (slot % 3), 151 + 889 * (slot // 3)) for slot in range(3, 9)]
    ninja, robot, pirate, blue_robot, *backs = (page.crop((x, y, x + 635, y + 889)) for x, y in places)
    table = ApiTable(client, "rumble")

    def show(draw_pile, *discards):
        placed = [(back, -45, 0, 2) for back in draw_pile]
        placed += [(card, 45 + place, place, 4 * place) for place, card in enumerate(discards)]
        frame = encoded(overhead(placed, size=(320, 240), zoom=4))
        for _ in range(8):
            if not client.post(f"{table.url}/watch/frames?camera=a", data=frame).json["again"]:
                break
        return table.state["top"], table.state["hands"][:2]

    assert show(backs) == (None, [7, 7])
    assert show(backs, ninja) == ("red ninja", [7, 7])
    assert show(backs, ninja, robot) == ("red robot", [6, 7])
    assert show(backs[:1], ninja, robot) == ("red robot", [6, 8])
    assert show(backs[:1], ninja, robot, pirate) == ("red robot", [6, 8])
    assert table.state["watching"]["ask"]
    show(backs[:1], ninja, robot)
    assert show(backs[:1], ninja, robot, blue_robot)[0] == "blue robot"
    assert any("Reboot" in entry["text"] for entry in table.state["log"])


@pytest.mark.parametrize("size", SIZES)
def test_a_faint_line_runs_along_every_edge_of_a_card(size):
    options = some(1, paper="a4", size=size)
    page = grey(pdf_of(options), 0, 10)
    place = locate(options.cards[0], read_codes(page))
    for spot in ((0, 44), (63.5, 44), (32, 0), (32, 88.9)):
        x, y = (place @ (*spot, 1)).round().astype(int)
        assert 170 < cv2.getRectSubPix(page, (9, 9), (int(x), int(y))).min() < 220


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("low_ink", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("step", "slip"), [(70, (1.5, -1.5)), (20, (-1, 1))], ids=["row", "fan"])
def test_cards_scan_with_the_cut_lines_left_on_them(size, low_ink, step, slip):
    options = PrintOptions("gumball", paper="a4", size=size, low_ink=low_ink, only=tuple(card.id for card in CAT))
    cards = [Image.fromarray(piece) for piece in cut_from(pdf_of(options), CAT, slip)]
    assert read(cards, step, size=(320, 240), zoom=4) == ([card.id for card in CAT], [])
