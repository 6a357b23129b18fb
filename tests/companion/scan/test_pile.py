import pytest

from companion.scan import scan
from tests.companion.scan.samples import PILE, WORD, codes, one_fast, read
from tests.support.photos import face, photo_of

CLOSE_UP = {"size": (240, 200), "zoom": 5, "pile": True}


@pytest.mark.parametrize("seed", one_fast(range(5), 4))
def test_reads_the_top_card(seed):
    cards = PILE[: seed + 1]
    reading = scan(photo_of(cards, "pile", seed, long_side=1280), pile=True)
    assert (reading.cards, codes(reading), reading.choices, len(reading.outlines)) == (cards[-1:], [], (), 1)


def test_a_lower_card_that_shows_both_codes_is_not_the_top():
    assert read([(PILE[0], 0, 0), (PILE[1], 0, 0, -55)], **CLOSE_UP).cards == (PILE[1],)


@pytest.mark.parametrize("top", [(0, 0, -55), (25, 25), (-22, -5)])
def test_asks_when_the_top_card_cannot_be_read(top):
    reading = read([(PILE[0], 0, 0), (face(PILE[1], "white"), *top)], **CLOSE_UP)
    assert (reading.cards, codes(reading), reading.choices) == ((), ["unsure_top"], (PILE[0],))


def test_asks_when_two_cards_lie_side_by_side():
    reading = read([(PILE[0], -30, 0), (PILE[1], 40, 0)], **CLOSE_UP)
    assert (reading.cards, codes(reading), reading.choices) == ((), ["unsure_top"], PILE[:2])


def test_a_card_to_one_side_counts_only_if_the_middle_is_bare():
    aside = (PILE[0], 95, 0)
    wide = CLOSE_UP | {"size": (300, 200)}
    assert read([aside], **wide).cards == (PILE[0],)
    assert read([aside, (PILE[1], 0, 0)], **wide).cards == (PILE[1],)
    assert codes(read([aside, (face(PILE[1], "white"), 0, 0)], **wide)) == ["unsure_top"]


def test_a_top_card_of_the_other_game_does_not_expose_the_one_below():
    reading = read([(PILE[0], 0, 0), (WORD[0], 25, 25)], game="rumble", **CLOSE_UP)
    assert (reading.cards, codes(reading)) == ((), ["other_game", "no_cards"])
