"""Printed cards are stored data: an id names the same card for good."""

import copy
from collections import Counter

import pytest

from cards.codes import Corner, LaterEdition, Square, code_square, code_text, read_code
from cards.decks import CARDS, GUMBALL, RUMBLE
from cards.rumble.deck import Rumbler

LETTERS = {
    "blue": "AABDEEEFHILMNORSTTUV",
    "red": "AACEEEFIKLNOORSSTTWX",
    "orange": "AACDEEIJLNOOPRSSTTUW",
    "green": "AAAEEGILMNOPRRSSTUYZ",
    "yellow": "AABDEEGHIINOOPQRSTTY",
}
RUMBLERS = ["luchador", "sumo", "ninja", "pirate", "robot", "zombie", "bigfoot", "lumberjack", "vampire", "werewolf"]


def numbered(prefix, names):
    return {f"{prefix}-{number:03}": name for number, name in enumerate(names, 1)}


def test_every_gumball_id_is_pinned_to_its_card():
    letters = [f"{color} {letter}" for color, run in LETTERS.items() for letter in run]
    trades = [f"Give and Take {strength}" for strength in (1, 1, 2, 2, 3, 3)]
    assert {card.id: card.name for card in GUMBALL.cards} == numbered("GB1", [*letters, *["wild"] * 6, *trades])


def test_every_rumble_id_is_pinned_to_its_card():
    colors = ["red", "red", "green", "green", "blue", "blue", "yellow", "yellow"]
    rumblers = [f"{color} {rumbler}" for rumbler in RUMBLERS for color in colors]
    assert {card.id: card.name for card in RUMBLE.cards} == numbered("RB1", [*rumblers, *["unicorn"] * 10])


def test_each_colour_has_eight_vowels():
    vowels = Counter(card.color for card in GUMBALL.cards if card.letter in tuple("AEIOU"))
    assert vowels == dict.fromkeys(LETTERS, 8)


def test_every_code_reads_back_as_its_card_and_corner():
    assert code_text(CARDS["GB1-042"], Corner.BOTTOM_LEFT) == "GB1-042A"
    assert code_text(CARDS["RB1-007"], Corner.TOP_RIGHT) == "RB1-007B"
    for card in CARDS.values():
        for corner in Corner:
            code = read_code(code_text(card, corner))
            assert (code.card, code.corner) == (card, corner)


def test_codes_sit_where_edition_one_put_them():
    def rounded(deck, corner):
        square = code_square(deck, corner)
        return Square(round(square.left, 2), round(square.top, 2), square.size)

    assert [rounded(GUMBALL, corner) for corner in Corner] == [Square(3, 65.9, 20), Square(40.5, 3, 20)]
    assert [rounded(RUMBLE, corner) for corner in Corner] == [Square(3, 72.9, 13), Square(47.5, 3, 13)]


@pytest.mark.parametrize("text", ["", "GB1-042", "GB1-042C", "gb1-042a", "GB1-113A", "GB1-042A\n", "XX2-001A"])
def test_other_codes_are_no_card(text):
    assert read_code(text) is None


def test_a_later_edition_is_named():
    with pytest.raises(LaterEdition, match="edition 2 of RUMBLE"):
        read_code("RB2-001A")


def test_a_rumbler_is_a_frozen_value_and_not_its_name():
    ninja = RUMBLE.characters["ninja"]
    assert (str(ninja), ninja.title(), ninja.rival.name) == ("ninja", "Ninja", "pirate")
    assert ninja == copy.deepcopy(ninja)
    assert ninja not in ("ninja", Rumbler("Ninja"), ninja.against(None))
    with pytest.raises(AttributeError):
        ninja.art = "pirate"
