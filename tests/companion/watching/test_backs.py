"""Counting backs in whole still frames, as any program may post them."""

import pytest

from cards.codes import back_code
from cards.decks import RUMBLE
from tests.companion.watching.observed import card
from tests.support.film.acts import Film
from tests.support.film.watched import Watched


@pytest.mark.parametrize("seed", [3, pytest.param(4, marks=pytest.mark.slow)])
def test_draws_are_counted_and_other_handling_is_not(tmp_path, seed):
    table, film = Watched(tmp_path, "rumble"), Film(seed, height=(280, 300), aside=0.05)
    film.hunting = 0
    film.add_draw_pile(40)

    def do(act, *args):
        getattr(film, act)(*args)
        table.look(film)
        return table.state["hands"], table.state["unsure"]

    do("play", card("red ninja"))
    assert table.state["watching"]["draw_pile"] == "seen"
    assert do("draw") == ((8, 7, 7), [])
    assert do("play", card("red robot")) == ((7, 7, 7), [])
    for act in ("square_draw_pile", "knock_draw_pile", "bury", "put_hand_down", "knock"):
        assert do(act) == ((7, 7, 7), []), act
    assert do("draw") == ((7, 8, 7), [])
    assert do("play", card("red sumo")) == ((7, 7, 7), [])
    assert do("reshuffle")[0] == (7, 7, 7)
    assert do("draw")[0] == (7, 7, 8)
    kept = repr(table.state).encode() + b"".join(path.read_bytes() for path in tmp_path.iterdir() if path.is_file())
    assert not any(back_code(each.id).encode() in kept for each in RUMBLE.cards)


def test_a_tall_draw_pile_is_found_on_the_near_side_of_a_tilted_phone(tmp_path):
    table, film = Watched(tmp_path, "rumble"), Film(101, height=(250, 300), size=(1280, 720))
    film.add_draw_pile(75)
    film.pile = (film.on_pile(RUMBLE.by_name["red ninja"].id),)
    table.look(film)
    assert table.state["watching"]["draw_pile"] == "seen"
