"""Ask the referee's rulings on cards that are not a word."""

from itertools import product

import pytest

from cards.decks import GUMBALL, RUMBLE
from cards.refusals import Refusal
from tests.support.tables import Game


def ask(client, *names):
    cards = [(RUMBLE.by_name | GUMBALL.by_name)[name].id for name in names]
    return client.post("/api/rulings", json={"cards": cards})


def test_one_card_gets_its_combo_and_what_goes_on_it(client):
    said = ask(client, "red ninja").json
    assert said["headline"] == "Red Ninja"
    assert said["combo"]["name"] == "Shuriken"
    assert said["matches"] is None
    assert [figure["label"] for figure in said["goes_on_it"]] == ["Any red", "Ninja", "Pirate", "Unicorn"]


def test_only_the_called_colour_or_a_unicorn_goes_on_a_unicorn(client):
    said = ask(client, "unicorn").json
    assert [figure["label"] for figure in said["goes_on_it"]] == ["The colour called", "Unicorn"]


@pytest.mark.parametrize(
    ("names", "matches", "why", "combo"),
    [
        (("red ninja", "blue ninja"), True, None, "Shuriken"),
        (("red ninja", "blue pirate"), True, "rivals", None),
        (("red ninja", "red sumo"), True, "Both are red", None),
        (("red ninja", "blue sumo"), False, "same colour", None),
        (("red ninja", "unicorn"), True, "only if red was called", "Rainbow Power"),
        (("unicorn", "red ninja"), True, "only if red was called", "Rainbow Power"),
        (("unicorn", "unicorn"), True, None, "Rainbow Power"),
    ],
)
def test_two_cards_get_whether_they_match_and_any_combo(client, names, matches, why, combo):
    said = ask(client, *names).json
    assert said["matches"] is matches
    assert why in said["why"] if why else said["why"] is None
    assert (said["combo"] or {}).get("name") == combo


def test_a_ruling_agrees_with_what_a_table_allows(client):
    for top, played in product(["red ninja", "green vampire"], RUMBLE.by_name):
        game = Game("rumble", hands=[5, 5], top=top)
        try:
            game.move("play", card=played)
            allowed = True
        except Refusal as refusal:
            allowed = refusal.code != "no_match"
        assert ask(client, top, played).json["matches"] is allowed, (top, played)


def test_a_give_and_take_card_is_explained(client):
    assert "Take 2 cards" in ask(client, "Give and Take 2").json["why"]


@pytest.mark.parametrize("names", [(), ("red ninja",) * 3, ("wild",), ("red ninja", "wild")])
def test_other_cards_are_refused_with_what_to_show(client, names):
    answer = ask(client, *names)
    assert answer.status_code == 422
    assert "two RUMBLE cards side by side" in answer.json["error"]["message"]


def test_an_unknown_card_is_named(client):
    answer = client.post("/api/rulings", json={"cards": ["RB1-999"]})
    assert answer.status_code == 422
    assert "RB1-999" in answer.json["error"]["message"]
