"""The one camera: photos, the live picture, and what goes wrong with either on real phones."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.film.acts import Film
from tests.support.film.studio import Camera, Lying
from tests.support.photos import encoded, photo_of
from tests.support.pointed_camera import lay, picture_of, with_live_camera
from tests.support.watching_phones import camera_flags, give_cameras, go_private
from tests.support.words import ids_for

pytestmark = pytest.mark.slow

CAT = ids_for("CAT")
PLANET = ids_for("PLANET")
WATCH_UPLOADS = """
    window.uploads = [];
    const send = fetch;
    window.fetch = (url, options) => {
        if (url === "/api/scan") uploads.push(createImageBitmap(options.body.get("photo")));
        return send(url, options);
    };
"""
IOS_COUNTS = """
    window.counts = {asked: 0, canvases: 0};
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    const make = document.createElement.bind(document);
    navigator.mediaDevices.getUserMedia = (wanted) => (counts.asked++, ask(wanted));
    document.createElement = (tag) => ((counts.canvases += tag === "canvas"), make(tag));
"""
NO_COOKIES = 'Object.defineProperty(document, "cookie", {get: () => "", set() {}})'
SCRAMBLED_CANVAS = """
    const noise = (width, height) => {
        const image = new ImageData(width, height);
        image.data.forEach((_, at) => (image.data[at] = (at * 97) % 256));
        return image;
    };
    const toBlob = HTMLCanvasElement.prototype.toBlob;
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => noise(width, height);
    HTMLCanvasElement.prototype.toBlob = function (...rest) {
        this.getContext("2d").putImageData(noise(this.width, this.height), 0, 0);
        toBlob.apply(this, rest);
    };
"""


def trouble(phone):
    return phone.page.locator(".camera .note")


def test_a_big_sideways_photo_is_turned_upright_and_shrunk(phone):
    with Image.open(io.BytesIO(photo_of(PLANET))) as small:
        big = small.resize((small.width * 2, small.height * 2))
    exif, photo = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    big.transpose(Image.Transpose.ROTATE_90).save(photo, "JPEG", exif=exif)
    phone.page.add_init_script(WATCH_UPLOADS)
    phone.sit("gumball").photograph("Scan word", photo.getvalue())
    phone.expect_tiles("PLANET")
    assert phone.page.evaluate("uploads[0].then(({width, height}) => [width, height])") == list(small.size)


def test_a_useless_photo_gets_a_plain_message_and_changes_nothing(phone):
    useless = {
        b"Dear diary": re.compile("not a (picture|photo)"),
        encoded(Image.new("RGB", (800, 600), "tan")): "No cards found",
        photo_of(["RB1-017"]): "RUMBLE",
    }
    phone.sit("gumball")
    for photo, message in useless.items():
        phone.photograph("Scan word", photo)
        expect(trouble(phone)).to_contain_text(message)
    assert phone.state["version"] == 0


def test_a_page_that_android_killed_behind_the_camera_says_so_once(phone, new_phone):
    with phone.sit("gumball").page.expect_file_chooser():
        phone.tap("Scan word")
    revived = new_phone(storage_state=phone.context.storage_state())
    revived.join(phone.table_id)
    expect(revived.sheet).to_contain_text("the photo never arrived")
    revived.join(phone.table_id)
    expect(revived.page.locator("dialog[open]")).to_have_count(0)


def test_a_browser_that_scrambles_canvases_sends_a_big_photo_whole(phone):
    photo = io.BytesIO()
    with Image.open(io.BytesIO(photo_of(CAT))) as small:
        small.resize((2400, 1800)).save(photo, "JPEG")
    phone.page.add_init_script(SCRAMBLED_CANVAS)
    phone.sit("gumball").photograph("Scan word", photo.getvalue())
    phone.expect_tiles("CAT")


def test_a_filmed_word_appears_as_it_is_laid_and_one_tap_plays_it(launch, new_phone, tmp_path):
    film = Film(5, size=(960, 720), cloth="wood")
    film.camera = Camera(260)
    film.wait(1)
    for index, card in enumerate(CAT):
        film.lay(Lying(card, index * 70 - 70, 0))
        film.wait(1)
    film.wait(30)
    browser = launch(*camera_flags(film.save(tmp_path / "film.mjpeg", fps=3)))
    phone = go_private(new_phone(browser, ignore_https_errors=True)).sit("gumball")
    phone.tap("Scan word")
    expect(phone.button("Play it!")).to_be_enabled()
    phone.expect_tiles("CAT")
    phone.tap("Play it!")
    phone.expect_counts(8, 10, 10)


def test_a_still_table_lets_the_camera_rest(new_phone):
    phone = with_live_camera(new_phone).sit("gumball")
    frames = []
    phone.page.on("request", lambda request: request.url.endswith("/api/scan") and frames.append(request))
    phone.tap("Scan word")
    lay(phone, CAT)
    phone.expect_tiles("CAT")
    for _ in range(10):
        sent = len(frames)
        phone.page.wait_for_timeout(2000)
        if len(frames) == sent:
            break
    assert len(frames) == sent


def test_with_no_cookies_the_live_camera_takes_one_permission_and_keeps_its_two_canvases(launch, new_phone, tmp_path):
    film = tmp_path / "camera.mjpeg"
    film.write_bytes(picture_of(CAT))
    phone = go_private(new_phone(launch(*camera_flags(film)), ignore_https_errors=True))
    phone.page.add_init_script(f"{NO_COOKIES}; {IOS_COUNTS}")
    phone.sit("gumball").tap("Scan word")
    phone.expect_tiles("CAT")
    phone.tap("Menu", "Camera")
    expect(phone.sheet.locator("video")).to_be_visible()
    phone.tap("Close", "Pass")
    phone.expect_turn("Dad")
    phone.expect_tiles("CAT")
    assert phone.page.evaluate("counts") == {"asked": 1, "canvases": 2}


def test_the_camera_stays_on_through_a_reload_until_it_is_turned_off(new_phone):
    phone = with_live_camera(new_phone).sit("gumball")
    phone.tap("Scan word")
    expect(phone.page.locator("video")).to_be_visible()
    phone.page.reload()
    lay(phone, CAT)
    phone.expect_tiles("CAT")
    phone.page.evaluate("() => { window.stream = document.querySelector('video').srcObject; }")
    phone.tap("Menu", "Camera", "Turn it off")
    expect(phone.button("Scan word")).to_be_visible()
    assert phone.page.evaluate("stream.active") is False
    phone.page.reload()
    expect(phone.button("Scan word")).to_be_visible()


def test_a_camera_that_another_app_took_comes_back(new_phone):
    phone = with_live_camera(new_phone).sit("gumball")
    phone.tap("Scan word")
    expect(phone.page.locator("video")).to_be_visible()
    phone.page.evaluate("document.querySelector('video').srcObject.getTracks()[0].stop()")
    lay(phone, CAT)
    phone.expect_tiles("CAT")


def test_a_missing_camera_says_so_and_leaves_photos_and_taps(new_phone):
    phone = give_cameras(go_private(new_phone(ignore_https_errors=True))).sit("gumball")
    phone.tap("Scan word")
    expect(trouble(phone)).to_have_text("No camera was found.")
    expect(phone.button("Try again")).to_be_visible()
    expect(phone.button("Type")).to_be_visible()
    phone.photograph("Take a photo", photo_of(CAT))
    phone.expect_tiles("CAT")


def test_a_busy_camera_says_so_and_switch_camera_gets_past_dead_lenses(new_phone):
    lenses = [
        {"id": "wide", "facing": "environment", "broken": True},
        {"id": "main", "facing": "environment"},
        {"id": "depth", "facing": "environment", "broken": True},
        {"id": "front", "facing": "user"},
    ]
    phone = give_cameras(go_private(new_phone(ignore_https_errors=True)), *lenses).sit("gumball")
    phone.tap("Scan word")
    expect(trouble(phone)).to_contain_text("Another app may be using it")
    phone.tap("Switch camera")
    expect(phone.page.locator("video")).to_be_visible()
    expect(trouble(phone)).to_be_hidden()

    phone.type_word("cat")
    phone.tap("Play it!")
    phone.expect_turn("Dad")
    phone.tap("Menu", "Camera", "Switch camera")
    phone.page.wait_for_function("() => opened.at(-1) === 'front'")
    assert phone.page.evaluate("opened") == ["wide!", "wide!", "main", "depth!", "front"]
    phone.page.reload()
    expect(phone.page.locator("video")).to_be_visible()
    assert phone.page.evaluate("opened") == ["front"]
