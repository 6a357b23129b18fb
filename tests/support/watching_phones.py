"""Phones whose camera plays a film. Chromium starts it when the camera opens, and again whenever it ends."""

import base64
import json
from pathlib import Path

from playwright.sync_api import expect

from cards.decks import RUMBLE
from tests.support.film.acts import Film
from tests.support.phones import FAKE_CAMERA, HOST

LAID = ["red ninja", "red robot", "red luchador", "blue luchador", "blue pirate", "green pirate", "green sumo"]
# A phone has a GPU. With none, Chromium keeps 400 MB of frames for any page that draws its camera on a canvas.
A_GPU = ("--use-angle=swiftshader", "--enable-unsafe-swiftshader")


def camera_flags(film_file):
    return [*FAKE_CAMERA, f"--use-file-for-fake-video-capture={film_file}"]


def go_private(phone):
    """Has a phone reach its laptop over HTTPS, as after the certificate warning. It needs `ignore_https_errors`."""
    phone.home = f"https://{HOST}:{phone.server.https_port}"
    return phone


def tap_watch(phone):
    if not phone.button("Watch").is_visible():
        phone.tap("Menu")
    phone.tap("Watch")


def expect_top_card(phone, title):
    expect(phone.page.get_by_role("img", name=f"Top card: {title}")).to_be_visible(timeout=30_000)


def opening_film(seconds):
    """Returns a film of the opening card, the red Ninja, lying still."""
    film = Film(11, height=(210, 230), size=(960, 720), cloth="wood")
    film.mess = 6
    film.hunting = 0
    film.pile = (film.on_pile(RUMBLE.by_name[LAID[0]].id),)
    film.wait(seconds)
    return film


def rumble_film():
    """Returns a film of three players who lay `LAID`, with a card that is only held, a wrong one and a slap."""
    film = opening_film(10)  # in which a lone phone on a busy machine gets ready

    def play(name, seat, then_wait=1.5):
        film.play(RUMBLE.by_name[name].id, seat)
        film.wait(then_wait)

    play("red robot", 0)
    film.hold(RUMBLE.by_name["red sumo"].id, 1, seconds=0.6, z=40)
    film.wait(0.7)
    play("green vampire", 1, then_wait=3)
    film.take_back(1)
    film.wait(2.5)
    play("red luchador", 1)
    play("blue luchador", 2)
    film.slap()
    film.wait(1.5)
    for seat, name in enumerate(LAID[4:]):
        play(name, seat)
    film.wait(20)
    return film


def give_cameras(phone, *cameras):
    """Replaces a phone's cameras with stand-ins, each a dict of `id`, `facing` and perhaps `broken`."""
    script = Path(__file__).with_name("stand_in_cameras.js").read_text(encoding="utf-8")
    phone.page.add_init_script(f"window.CAMERAS = {json.dumps(cameras)};\n{script}")
    return phone


def show_still(phone, film):
    """Has a phone's stand-in cameras show the table as the film leaves it."""
    jpeg = film.jpeg(film.wait(0.1))
    phone.page.evaluate("(jpeg) => showPicture(jpeg)", base64.b64encode(jpeg).decode())
