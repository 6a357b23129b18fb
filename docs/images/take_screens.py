"""Retakes screens.png, the README's screenshots of the real app: python -m docs.images.take_screens"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from docs.images.draw_cards import TABLE
from tests.support.phones import Phone, browsers
from tests.support.pointed_camera import lay, with_live_camera
from tests.support.serving import serving
from tests.support.words import ids_for

GAP = 36
SCREEN = {"viewport": {"width": 375, "height": 700}, "device_scale_factor": 1.5}
FAMILY = ["Mum", "Dad", "Ben"]


def shoot(phone):
    phone.page.wait_for_function("() => [...document.images].every((picture) => picture.complete)")
    return Image.open(io.BytesIO(phone.page.screenshot()))


def wait_until_calm(phone):
    expect(
        phone.page.locator(".burst, .change:not(:empty), button[aria-disabled=true], #rematch:disabled")
    ).to_have_count(0)


def screens(phone):
    """Yields asking the referee, Home, a word at a table, a combo and a win."""
    phone.go("/")
    home = shoot(phone)
    phone.page.get_by_role("link", name="Ask the referee").tap()
    expect(phone.page.locator(".camera")).to_have_attribute("data-state", "live")
    lay(phone, ids_for("TIGER", ["green", "red", "yellow", "blue", "orange"]))
    expect(phone.page.locator(".definition")).not_to_be_empty()
    yield shoot(phone)
    yield home

    phone.sit("gumball", FAMILY, hands=[8, 6, 9], turn=2)
    expect(phone.page.locator(".camera")).to_have_attribute("data-state", "live")
    lay(phone, ids_for("HORSE", ["yellow", "green", "red", "blue", "orange"]))
    phone.expect_tiles("HORSE")
    phone.tap("Play it!")
    expect(phone.news).to_contain_text("boost")
    wait_until_calm(phone)
    yield shoot(phone)

    phone.sit("rumble", FAMILY, hands=[4, 5, 2]).tap("Drew 1", "Played", "Combo!", "Sumo: Sumo Smash")
    expect(phone.page.locator(".burst .figure")).to_be_visible()
    yield shoot(phone)

    phone.tap_seat("Ben")
    phone.tap("I’m out", "None left: Ben wins")
    expect(phone.page.locator("#winner")).to_be_visible()
    wait_until_calm(phone)
    yield shoot(phone)


def side_by_side(shots):
    width, height = shots[0].size
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), GAP / 2, fill=255)
    strip = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), TABLE)
    for at, shot in enumerate(shots):
        strip.paste(shot, (GAP + at * (width + GAP), GAP), corners)
    return strip


def main():
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as server, browsers() as launch:
        phone = with_live_camera(lambda **options: Phone(launch(), server, **options), **SCREEN)
        shots = list(screens(phone))
    side_by_side(shots).save(Path(__file__).with_name("screens.png"), optimize=True)


if __name__ == "__main__":
    main()
