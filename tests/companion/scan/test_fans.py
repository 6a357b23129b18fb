"""Cards whose codes are covered are read from their corners."""

from dataclasses import replace

import numpy as np
import pytest

from cards.decks import CARDS, GUMBALL
from companion.scan.corners import LEVELS, indexes
from printing.export import face_image
from tests.companion.scan.samples import WORD, codes, one_fast, read, recoded
from tests.support.photos import in_a_row
from tools.draw_indexes import drawn

CLOSE = {"size": (300, 170), "zoom": 4}
ONE_OF_EACH = list({card.name: card.id for card in GUMBALL.cards}.values())
BLUE_ES = ("GB1-005", "GB1-006", "GB1-007")


def pivoted(cards, degrees=17):
    """About a point inside the bottom left code, so that only the top card's codes show."""
    turns = (np.arange(len(cards)) - (len(cards) - 1) / 2) * degrees
    middles = (27 - 36j) * np.exp(1j * np.radians(turns)) + (-20 + 40j)
    return [(card, at.real, at.imag, turn) for card, at, turn in zip(cards, middles, turns, strict=True)]


def names(ids):
    return [CARDS[card].name for card in ids]


@pytest.mark.parametrize("number", one_fast(range(0, len(indexes().faces), 19)))
def test_the_indexes_are_the_printed_ones(number):
    every = indexes()
    printed = drawn(every.faces[number], low_ink=number >= len(every.faces) / 2)
    assert abs(printed - every.shades[number]).max() < 2 / LEVELS, "run python -m tools.draw_indexes"


@pytest.mark.parametrize("start", one_fast(range(0, len(ONE_OF_EACH), 9)))
@pytest.mark.slow
def test_reads_every_face_and_the_very_card_in_a_tight_fan(start):
    cards = (*ONE_OF_EACH[start : start + 9], "GB1-001")
    reading = read(in_a_row(cards, step=16), **CLOSE)
    assert (reading.cards, codes(reading)) == (cards, [])


@pytest.mark.parametrize("step", one_fast([20, 21, 30, 31]))
def test_a_covered_cards_border_is_not_taken_for_the_first_cards_own(step):
    """The last card's left border lies just where the first one's right border would."""
    cards = WORD[: 64 // step + 1]
    reading = read(in_a_row([cards[0], *(recoded(card, "") for card in cards[1:-1]), cards[-1]], step=step), **CLOSE)
    assert names(reading.cards) == names(cards) or reading.warnings


@pytest.mark.parametrize("low_ink", one_fast([False, True], 1))
@pytest.mark.parametrize("order", one_fast([1, -1]), ids=["last on top", "first on top"])
def test_reads_a_fan_from_either_side(order, low_ink):
    faces = [face_image(CARDS[card], low_ink=low_ink) for card in WORD]
    reading = read(in_a_row(faces, step=17)[::order], **CLOSE)
    assert (reading.cards, codes(reading)) == (WORD, [])


def test_an_upside_down_card_in_a_fan_keeps_its_place():
    reading = read([(*place, 180 * (index == 4)) for index, place in enumerate(in_a_row(WORD, step=17))], **CLOSE)
    assert (reading.cards, codes(reading)) == (WORD, [])


def test_a_card_known_by_its_face_is_one_that_is_neither_played_nor_in_the_word():
    reading = read(pivoted([WORD[0], BLUE_ES[1], BLUE_ES[2], WORD[1]]), played=BLUE_ES[:1], **CLOSE)
    assert (set(reading.cards[1:3]), codes(reading)) == (set(BLUE_ES[1:]), [])
    assert names(reading.cards) == names([WORD[0], *BLUE_ES[:2], WORD[1]])


def test_a_pivoted_fan_is_not_read_backwards_in_silence():
    placed = pivoted(WORD[:4])
    placed[-1] = (*placed[-1][:3], placed[-1][3] + 180)
    reading = read(placed, **CLOSE)
    assert names(reading.cards) == names(WORD[:4]) or "direction" in codes(reading)


@pytest.mark.parametrize("shown", one_fast([5, 10]))
def test_a_card_that_hardly_shows_is_read_or_missed_aloud(shown):
    xs = [-40, -22, -22 + shown, -4 + shown, 14 + shown]
    reading = read([(card, x, 0) for card, x in zip(WORD, xs, strict=True)], **CLOSE)
    assert reading.cards == WORD or "gap" in codes(reading)


def test_a_face_that_no_known_card_has_is_not_read():
    stranger = face_image(replace(CARDS[WORD[0]], letter="Z"))
    reading = read(pivoted([WORD[1], stranger, WORD[2], WORD[3]]), **CLOSE)
    assert (names(reading.cards), codes(reading)) == (names(WORD[1:4]), ["gap"])


def test_a_letter_that_its_strip_of_code_contradicts_is_not_guessed():
    yellow_o = "GB1-092"
    yellow_q = "GB1-095"
    reading = read(in_a_row([WORD[0], recoded(yellow_o, yellow_q), WORD[1]], step=16), **CLOSE)
    assert (reading.cards, codes(reading)) == (WORD[:2], ["gap"])


def test_a_packs_card_is_read_in_a_fan():
    card = replace(CARDS[WORD[0]], id="G1ABCD001")
    reading = read(in_a_row([recoded(WORD[0], card.id), *WORD[1:3]], step=17), cards={**CARDS, card.id: card}, **CLOSE)
    assert (reading.cards, codes(reading)) == ((card.id, *WORD[1:3]), [])
