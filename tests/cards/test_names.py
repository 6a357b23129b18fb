"""No name is invisible, and no two at a table look the same."""

import pytest

from cards.names import new_name, tidy_name
from cards.refusals import BadName


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("O'Brien", "O’Brien"),
        ("O'Brien", "o´brien"),
        ("O'Brien", "OʼBrien"),
        ("Mary-Jo", "Mary–Jo"),
        ("Zoë", "Zoe\u0308"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Ann", "\u0410nn"),
        ("TOM", "\u03a4\u039f\u039c"),
        ("Ann", "A\u00adn\u200dn\ufe0f"),
        ("Ann", "Ann\u3164"),
        ("Big Sis", "Big\u00a0\u2800Sis"),
    ],
)
def test_names_that_look_the_same_cannot_share_a_table(one, other):
    with pytest.raises(BadName, match="Two players"):
        new_name(other, [one])


@pytest.mark.parametrize(
    ("one", "other"),
    [("Zoe", "Zoë"), ("Jo Ann", "Joann"), ("Sam", "Sam 2"), ("👍🏻", "👍🏿"), ("राम", "रमा"), ("민", "미")],
)
def test_names_that_look_different_are_kept_as_typed(one, other):
    assert new_name(other, [one]) == other


@pytest.mark.parametrize("typed", ["", " ", "\u200b", "\u3164", "\u2800\u2800", "\ufe0f", "\u115f\u1160", "\u0301"])
def test_a_name_needs_ink(typed):
    with pytest.raises(BadName, match="needs a name"):
        tidy_name(typed)
