"""The page's own test for movement, under Node."""

from dataclasses import replace

import pytest

from tests.support.film.acts import Film
from tests.support.film.gate import glances
from tests.support.film.studio import CLOTHS, Camera

SETTLES = 1.2  # seconds of frames after the last movement


@pytest.fixture(autouse=True)
def node(needs):
    needs("node")


def sent(film):
    return [time for time, moving in glances(film) if moving]


def one_card(seed, cloth=None):
    film = Film(seed, size=(320, 240), cloth=cloth)
    film.hunting = 0
    film.pile = (film.on_pile("RB1-001"),)
    film.wait(2)
    return film


@pytest.mark.parametrize("cloth", CLOTHS)
def test_a_still_table_sends_nothing_under_a_flickering_lamp(cloth):
    film = one_card(CLOTHS.index(cloth), cloth)
    film.flicker = 0.08
    film.bands = 0.06
    film.wait(3)
    times = sent(film)
    assert times[0] == 0
    assert times[-1] < SETTLES


def test_every_frame_of_a_play_is_sent_and_then_none():
    film = one_card(1)
    began = film.seconds
    left = film.play("RB1-002")
    film.wait(3)
    during = [moving for time, moving in glances(film) if began + 0.3 < time < left + 0.7]
    assert len(during) >= 6
    assert all(during)
    assert sent(film)[-1] < left + SETTLES


@pytest.mark.parametrize("cloth", ["white", "gingham"])
def test_a_card_that_lands_between_two_glances_is_noticed_from_high_up(cloth):
    film = one_card(2, cloth)
    film.camera = Camera(320)
    landed = film.wait(2)
    film.pile += (replace(film.pile[0], face="RB1-030"),)
    film.wait(1)
    assert min(time for time in sent(film) if time > landed - 0.5) == landed


def test_a_slow_creep_is_noticed():
    film = one_card(3)
    began = film.seconds
    for _ in range(30):
        film.pile = (replace(film.pile[0], at=film.pile[0].at + 0.2),)
        film.wait(1 / 6)
    assert sent(film)[-1] > began
