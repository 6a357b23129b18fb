"""The page's own gate, under Node."""

import pytest

from tests.support.film.acts import Film
from tests.support.film.gate import show


@pytest.fixture(autouse=True)
def node(needs):
    needs("node")


def sent(film, again=lambda tries: False):
    frames = []

    def read(jpeg, tries, time):
        frames.append((time, tries))
        return {"again": again(tries), "spot": None}

    show(film, read, clock=lambda: 0)
    return frames


def small_film(seed):
    film = Film(seed, size=(320, 240))
    film.pile = (film.on_pile("RB1-001"),)
    return film


def test_a_still_table_sends_one_frame_through_flicker_and_focus_hunting():
    for seed in (0, 3):
        film = small_film(seed)
        film.flicker, film.bands = 0.08, 0.06
        film.hunt(1, 0.8, 5)
        film.wait(3)
        assert len(sent(film)) == 1


def test_a_card_is_read_soon_after_the_hand_leaves_even_if_it_looks_like_the_last():
    film = small_film(1)
    film.wait(0.7)
    film.mess = 0
    left = film.play("RB1-002")
    film.wait(0.7)
    assert left - 0.2 < sent(film)[-1][0] < left + 0.4


def test_it_sends_a_later_frame_only_when_asked():
    film = small_film(2)
    film.wait(3)
    times, tries = zip(*sent(film, lambda tries: tries < 2), strict=True)
    assert tries == (0, 1, 2)
    assert times[0] < times[1] < times[2] < 1
