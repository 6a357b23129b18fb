"""What old phones, iOS, Android and Firefox do differently. Each is a stand-in, put into Chromium."""

import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.phones import FAKE_CAMERA
from tests.support.photos import photo_of
from tests.support.words import ids_for

pytestmark = pytest.mark.slow

CAT = ids_for("CAT")
BEFORE_IOS_15_4 = "delete window.HTMLDialogElement; delete Array.prototype.at"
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


@pytest.mark.parametrize("path", ["/", "/t/{}"])
def test_an_old_browser_is_told_the_oldest_that_the_checks_allow(phone, path):
    table_id = phone.server.call("/api/tables", {"game": "rumble", "players": ["Mum", "Dad"]})[1]["id"]
    phone.page.add_init_script(BEFORE_IOS_15_4)
    phone.go(path.format(table_id))
    oldest = json.loads((Path(__file__).parents[2] / "package.json").read_text(encoding="utf-8"))["browserslist"]
    for browser, version in (each.replace("_saf", "").split(" >= ") for each in oldest):
        expect(phone.page.get_by_role("alert")).to_contain_text(re.compile(rf"{browser}\D+{version}", re.I))
    expect(phone.page.get_by_role("button")).to_have_count(0)


def test_with_no_cookies_the_live_camera_opens_and_takes_one_permission_and_one_canvas(launch, new_phone, tmp_path):
    camera = tmp_path / "camera.mjpeg"
    camera.write_bytes(photo_of(CAT))
    phone = new_phone(launch(*FAKE_CAMERA, f"--use-file-for-fake-video-capture={camera}"), ignore_https_errors=True)
    table_id = phone.sit("gumball").table_id
    phone.page.add_init_script(f"{NO_COOKIES}; {IOS_COUNTS}")
    phone.go(f"/t/{table_id}/live")
    for _ in range(2):
        phone.tap("Scan word")
        phone.expect_tiles("CAT")
        phone.tap("Close")
    assert phone.page.evaluate("counts") == {"asked": 1, "canvases": 1}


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
