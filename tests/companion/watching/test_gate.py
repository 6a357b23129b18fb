"""The page's own gate, under Node."""

import pytest

from tests.support.film.acts import Film
from tests.support.film.gate import show
from tests.support.film.studio import CORNERS, Camera, counting_back, printed, project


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


def test_a_fidget_does_not_hold_up_the_game():
    film = small_film(1)
    film.camera, film.hunting = Camera(250), 0
    film.wait(0.5)
    left = film.play("RB1-002")
    film.fidget(135, seconds=5)
    assert [time for time, _ in sent(film) if left + 1 < time < film.seconds]


def two_piles(seed):
    film = Film(seed, height=(250, 300), size=(320, 240), faces=few_backs)
    film.add_draw_pile(40)
    film.pile = (film.on_pile("RB1-001"),)
    film.wait(1)
    return film


def few_backs(face):
    """Drawing a back is slow, and the gate cannot tell one from another."""
    return printed(counting_back(f"RB1-00{1 + int(face[-1]) % 2}") if ":" in face else face)


def sent_of_two_piles(film, again=lambda time: False):
    """When each frame was taken, and whether of the draw pile alone. The referee knows where the piles are."""
    frames = []

    def box(card, reach):
        corners = project(film.camera.view(film.size, card.z), card.at + reach * CORNERS) / film.size
        return [*corners.min(axis=0), *corners.max(axis=0)]

    def read(jpeg, tries, time, only=None):
        frames.append((time, only))
        return {"again": again(time), "spot": box(film.pile[0], 70), "draw_spot": box(film.draw_pile[-1], 28)}

    show(film, read, clock=lambda: 0)
    return frames


@pytest.mark.parametrize("seed", [0, 1])
def test_each_back_is_sent_at_one_draw_a_second_and_then_nothing(seed):
    film = two_piles(seed)
    film.flicker, film.bands = 0.08, 0.06
    backs = {card.face for card in film.draw_pile[-6:]}
    left = film.draw(seed, [1] * 5, pace=1)
    film.wait(3)
    frames = sent_of_two_piles(film)
    moments = [film.moment(time) for time, _ in frames]
    in_plain_view = [now for now in moments if all(abs(hand.at - now.draw_pile[-1].at) > 30 for hand in now.hands)]
    assert {now.draw_pile[-1].face for now in in_plain_view} == backs
    assert len(frames) <= 1 + 3 * 5
    assert frames[-1][0] < left + 1


def test_frames_keep_their_order_while_the_referee_asks_for_more():
    film = two_piles(1)
    film.draw(1, [1, 1], pace=1)
    film.wait(1)
    times, kinds = zip(*sent_of_two_piles(film, again=lambda time: True), strict=True)
    assert list(times) == sorted(set(times))
    assert kinds[-1] is None  # the discards are still unread
