"""Photos are shrunk on the phone; the live view runs over HTTPS, here on Chromium's fake camera."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.phones import FAKE_CAMERA, HOST
from tests.support.photos import photo_of
from tests.support.words import ids_for

PLANET = ids_for("PLANET")
WATCH_UPLOADS = """
    window.uploads = [];
    const send = fetch;
    window.fetch = (url, options) => {
        if (url === "/api/scan") uploads.push(createImageBitmap(options.body.get("photo")));
        return send(url, options);
    };
"""


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_missing_card_is_warned_of_and_never_blocks(phone):
    phone.sit("gumball").photograph("Scan word", photo_of(PLANET, blanked=PLANET[-1:]))
    phone.expect_tiles("PLANE")
    expect(phone.sheet.locator(".note")).to_contain_text(["end"])
    expect(phone.button("Play it!")).to_be_enabled()
    phone.tap("Add at the end", "T")
    phone.expect_tiles("PLANET")
    expect(phone.sheet.locator(".note:visible")).to_have_count(0)


@pytest.mark.slow
def test_the_live_camera_explains_once_moves_to_https_and_locks(launch, new_phone, server, tmp_path):
    camera = tmp_path / "camera.mjpeg"
    camera.write_bytes(photo_of(PLANET))
    phone = new_phone(launch(*FAKE_CAMERA, f"--use-file-for-fake-video-capture={camera}"), ignore_https_errors=True)
    table_id = phone.sit("gumball").table_id
    phone.tap("Menu", "Live camera")
    expect(phone.sheet).to_contain_text("will show a warning")
    phone.tap("Go on")
    secure = f"https://{HOST}:{server.https_port}/t/{table_id}"
    expect(phone.page).to_have_url(secure)

    # The second frame waits, so that the first one's outlines can be seen.
    frames = []
    phone.page.route("**/api/scan", lambda route: frames.append(route) if frames else frames.append(route.continue_()))
    phone.tap("Scan word")
    expect(phone.sheet).to_contain_text("Found 6 cards")
    expect(phone.sheet.locator(".live polygon")).to_have_count(6)
    phone.page.evaluate("() => { window.stream = document.querySelector('video').srcObject; }")
    phone.page.unroute("**/api/scan")
    phone.expect_tiles("PLANET")
    assert phone.page.evaluate("stream.getTracks().map(track => track.enabled)") == [False]
    phone.tap("Play it!")
    expect(phone.news).to_contain_text("PLANET counts")

    phone.join(table_id)
    phone.tap("Menu", "Live camera")
    expect(phone.page).to_have_url(secure)


@pytest.mark.slow
def test_without_a_camera_the_live_view_falls_back_to_a_photo(new_phone):
    phone = new_phone(ignore_https_errors=True).sit("gumball")
    phone.go(f"/t/{phone.table_id}/live")
    phone.tap("Scan word")
    expect(phone.button("Type the word")).to_be_visible()
    phone.photograph("Take a photo", photo_of(PLANET))
    phone.expect_tiles("PLANET")


MERGE = """async (frames) => {
    const { Merger } = await import("/static/js/scan/merge.js");
    const merger = new Merger();
    const locks = frames.map(([cards, ...codes]) =>
        merger.add({ cards: [...cards], warnings: codes.map((code) => ({ code })), choices: [] }));
    return [locks.indexOf(true), merger.reading.cards.join(""), merger.reading.warnings.map(({ code }) => code)];
}"""
MERGED = [
    ([["CAT"], ["CAT"]], [1, "CAT", []]),
    ([["DOG"], ["CAT"]], [-1, "CAT", []]),
    ([["CATS"], ["CAT"], ["CAT"]], [-1, "CATS", []]),
    ([["CAT"], ["TAC"]], [-1, "TAC", []]),
    ([["", "no_cards"]] * 9, [-1, "", ["no_cards"]]),
    ([["CAT", "unread_end"]] * 7, [6, "CAT", ["unread_end"]]),
    ([["PLNET", "gap"], ["PLANT", "gap"]] * 4, [7, "PLANET", ["merged"]]),
    ([["PLET", "gap"], ["PAET", "gap"]], [-1, "PAET", ["gap"]]),
]


def test_frames_merge_and_lock_only_when_steady(phone):
    phone.go("/")
    for frames, locked in MERGED:
        assert phone.page.evaluate(MERGE, frames) == locked, frames
