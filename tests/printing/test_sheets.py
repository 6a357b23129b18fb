"""What comes out of the printer."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from cards.decks import DECKS, GUMBALL
from printing.export import back_image
from printing.options import LAYOUTS, PAPERS, PrintOptions
from printing.pdf import page_count
from tests.printing.paper import (
    codes_of,
    cut_out,
    dark_runs,
    grey,
    inked_box,
    locate,
    page_sizes,
    page_texts,
    pdf_of,
    read_codes,
    render,
)
from tests.support.vision import ink

PER_PAGE = {"grid": 9, "safe": 8, "bleed": 6, "fold": 4}
MARGINS = {"grid": (5, 5), "safe": (12, 12), "bleed": (6, 20), "fold": (8, 8)}  # as the manual states them

every_layout = pytest.mark.parametrize("layout", LAYOUTS)
every_paper = pytest.mark.parametrize("paper", ["letter", pytest.param("a4", marks=pytest.mark.slow)])


def some(count, **settings):
    return PrintOptions("gumball", only=tuple(card.id for card in GUMBALL.cards[:count]), **settings)


@pytest.mark.slow
@pytest.mark.parametrize("game", DECKS)
@pytest.mark.parametrize(
    ("layout", "paper", "low_ink"),
    [("grid", "letter", False), ("safe", "a4", True), ("bleed", "letter", True), ("fold", "a4", False)],
)
def test_every_code_decodes_once(game, layout, paper, low_ink):
    pdf = pdf_of(PrintOptions(game, paper=paper, layout=layout, low_ink=low_ink))
    pages = page_sizes(pdf)
    assert len(pages) == -(-len(DECKS[game].cards) // PER_PAGE[layout])
    found = [code.text for index in range(len(pages)) for code in read_codes(grey(pdf, index))]
    assert sorted(found) == codes_of(DECKS[game].cards)


@every_layout
@every_paper
def test_cards_are_true_size_with_a_mark_at_every_corner(layout, paper):
    options = some(PER_PAGE[layout], layout=layout, paper=paper)
    pdf = pdf_of(options)
    assert page_sizes(pdf) == [pytest.approx({"letter": (215.9, 279.4), "a4": (210, 297)}[paper], abs=0.01)]
    page = grey(pdf, 0, 10)
    codes = read_codes(page)
    for card in options.cards:
        guesses = locate(card, codes) @ np.array([[0, 0, 1], [63.5, 0, 1], [0, 88.9, 1], [63.5, 88.9, 1]]).T
        middle = guesses.mean(axis=1)
        corners = np.array([cross_near(page, guess, middle) for guess in guesses.T]) / 10
        assert corners == pytest.approx(guesses.T / 10, abs=0.25)
        sides = [np.hypot(*(corners[a] - corners[b])) for a, b in ((0, 1), (2, 3), (0, 2), (1, 3))]
        assert sides == pytest.approx([63.5, 63.5, 88.9, 88.9], abs=0.2)


def cross_near(page, guess, middle):
    """Found from the two arms along the card's own edges, which outlast the cutting away of the margins."""
    x, y = guess.round().astype(int)
    inward_x, inward_y = (12 * np.sign(middle - guess)).astype(int)
    (across,) = dark_runs(page[y + inward_y, x - 8 : x + 8])
    (down,) = dark_runs(page[y - 8 : y + 8, x + inward_x])
    return x - 8 + across, y - 8 + down


@every_layout
@every_paper
def test_ink_stays_inside_the_stated_margins(layout, paper):
    options = some(PER_PAGE[layout], layout=layout, paper=paper, backs=True)
    for index in range(page_count(options)):
        assert (inked_box(grey(pdf_of(options), index), 5) >= np.tile(MARGINS[layout], 2) - 0.25).all()


@every_layout
@every_paper
def test_a_part_filled_last_page_keeps_the_same_slots(layout, paper):
    options = some(PER_PAGE[layout] + 2, layout=layout, paper=paper)
    first, last = (read_codes(grey(pdf_of(options), index)) for index in (0, 1))
    for early, late in zip(options.cards[:2], options.cards[-2:], strict=True):
        # Each page's corners are read to the nearest pixel, which is 0.07 mm.
        assert locate(late, last) == pytest.approx(locate(early, first), abs=2)


def assert_backs_behind(options, front, reverse, within=1):
    """`reverse` is the other side as it shows through the front, so each back is its own mirror image."""
    expected = np.fliplr(back_image(options.game).convert("L").resize((250, 350)))[10:-10, 10:-10].copy()
    codes = read_codes(front)
    for card in options.cards:
        likeness = cv2.matchTemplate(cut_out(reverse, locate(card, codes)), expected, cv2.TM_CCOEFF_NORMED)
        _, best, _, place = cv2.minMaxLoc(likeness)
        assert best > 0.9
        assert place == pytest.approx((10, 10), abs=within)  # a pixel is a quarter of a millimetre


@pytest.mark.parametrize("layout", ["grid", "safe", "bleed"])
@every_paper
@pytest.mark.parametrize(("flip", "axis"), [("long", 1), ("short", 0)])
def test_each_back_lies_behind_its_front_the_same_way_up(layout, paper, flip, axis):
    options = some(5, layout=layout, paper=paper, backs=True, flip=flip)
    front, back = (grey(pdf_of(options), index) for index in (0, 1))
    assert not read_codes(back)
    assert_backs_behind(options, front, np.flip(back, axis))
    assert f"/Duplex /DuplexFlip{flip.title()}Edge".encode() in pdf_of(options)


@pytest.mark.parametrize(("flip", "axis"), [("long", 1), ("short", 0)])
def test_an_offset_cancels_the_printers_shift(flip, axis):
    options = some(4, paper="a4", backs=True, flip=flip, offset=(3, -2))
    front, back = (grey(pdf_of(options), index) for index in (0, 1))
    printed = np.roll(back, (2 * 5, -3 * 5), (0, 1))  # 3 mm too far left and 2 mm too low
    assert_backs_behind(options, front, np.flip(printed, axis))


@pytest.mark.parametrize("paper", PAPERS)
def test_folding_puts_each_back_behind_its_front(paper):
    options = some(3, layout="fold", paper=paper)
    page = grey(pdf_of(options), 0)
    assert_backs_behind(options, page, page[:, ::-1])
    assert pdf_of(replace(options, backs=True)) == pdf_of(options)


def test_backs_in_the_bleed_layout_run_3_mm_past_every_cut():
    options = some(1, layout="bleed", paper="a4", backs=True)
    front, back = (grey(pdf_of(options), index) for index in (0, 1))
    wider = locate(options.cards[0], read_codes(front)) @ [[69 / 63.5, 0, -2.75], [0, 94.4 / 88.9, -2.75], [0, 0, 1]]
    piece = cut_out(back[:, ::-1], wider)
    assert max(edge.max() for edge in (piece[0], piece[-1], piece[:, 0], piece[:, -1])) < 230


@every_layout
@every_paper
def test_every_page_is_labelled(layout, paper):
    texts = page_texts(pdf_of(some(10, layout=layout, paper=paper, backs=True)))
    for number, text in enumerate(texts, 1):
        assert f"Gumball (unofficial) · {PAPERS[paper].title} · page {number} of {len(texts)}" in text
        assert "Print at 100%. Ruler: 50 mm" in text


def test_the_ruler_is_as_long_as_it_says():
    page = grey(pdf_of(some(1, paper="a4")), 0, 10)
    ticks = dark_runs(page[round(inked_box(page, 10)[1] * 10) + 5, 1425:]) / 10
    assert ticks - ticks[0] == pytest.approx([0, 10, 20, 30, 40, 50], abs=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("game", DECKS)
def test_low_ink_takes_at_most_two_fifths_of_the_ink(game):
    def used(low_ink):
        pdf = pdf_of(PrintOptions(game, paper="letter", low_ink=low_ink))
        return sum(ink(render(pdf, index, 4)) for index in range(len(page_sizes(pdf))))

    assert (used(True) <= 0.4 * used(False)).all()
    assert (ink(back_image(game, low_ink=True)) <= 0.4 * ink(back_image(game))).all()
