"""Whole filmed games through Chromium's fake camera, which plays a film in real time and then starts it again."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from cards.decks import GUMBALL, RUMBLE
from tests.support import whole_games
from tests.support.film.acts import Film
from tests.support.film.studio import Camera, Lying
from tests.support.phones import FAKE_CAMERA, HOST

SIZE = (960, 720)
COUNT_CAMERAS = """
    window.streams = [];
    const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
    if (open) navigator.mediaDevices.getUserMedia = async (wish) => streams[streams.push(await open(wish)) - 1];
"""
# As on iOS: the clock runs on, and no frame comes until the camera is opened again.
FREEZE = """() => {
    const video = document.querySelector("video"), frozen = streams.length;
    video.requestVideoFrameCallback = (callback) => {
        const thaw = setInterval(() => {
            if (streams.length === frozen) return;
            clearInterval(thaw);
            delete video.requestVideoFrameCallback;
            callback();
        }, 50);
    };
}"""


@pytest.fixture
def filmed(launch, new_phone, server, tmp_path):
    """Makes a phone whose camera plays a film."""
    browsers = []

    def filmed(film):
        browsers.append(launch(*FAKE_CAMERA, f"--use-file-for-fake-video-capture={film.save(tmp_path / 'film.mjpeg')}"))
        phone = new_phone(browsers[-1], ignore_https_errors=True)
        phone.secure = f"https://{HOST}:{server.https_port}"
        phone.page.add_init_script(COUNT_CAMERAS)
        return phone

    yield filmed
    for browser in browsers:
        browser.close()


def camera_of(request):
    return parse_qs(urlsplit(request.url).query)["camera"][0]


def watch(phone, table_id):
    phone.home = phone.secure
    phone.go(f"/t/{table_id}/watch")


@pytest.mark.slow
def test_a_forgetful_game_of_rumble_on_two_phones(filmed, phone):
    watcher = filmed(whole_games.rumble_film())
    phone.sit("rumble", ["Mum", "Dad"], hands=[4, 4])
    watch(watcher, phone.table_id)
    whole_games.rumble_watched(watcher, phone)
    assert (phone.state["hands"][0], watcher.taps, phone.taps) == (0, 0, 1)


@pytest.mark.slow
def test_draws_are_counted_with_no_tap(filmed, phone):
    film = Film(3, height=(220, 220), size=(1280, 960), cloth="wood", rough=False)
    film.mess = 2
    film.add_draw_pile(60)
    film.pile = (film.on_pile(RUMBLE.by_name["red ninja"].id),)
    film.wait(5)
    for seat, (draws, name) in enumerate([(3, "red robot"), (1, "blue robot")]):
        film.draw(seat, [1] * draws, pace=1.5)
        film.play(RUMBLE.by_name[name].id, seat)
        film.wait(1.5)
        film.square_draw_pile()
        film.wait(1)
    film.draw(0, [1], pace=1.5)  # Reboot's penalty
    film.wait(1.5)
    film.draw_pile = ()
    for _ in range(3):
        film.square()
        film.wait(1.5)
    film.wait(15)

    watcher = filmed(film)
    phone.sit("rumble", ["Mum", "Dad"])
    watch(watcher, phone.table_id)
    expect(watcher.page.locator("#framing")).to_have_text("Good: both piles")
    expect(watcher.page.locator("#advice")).to_contain_text("The draw pile is out of view", timeout=40_000)
    phone.expect_counts(7 + 3 - 1 + 1, 7 + 1 - 1)
    assert (phone.state["top"], watcher.taps, phone.taps) == ("blue robot", 0, 0)


@pytest.mark.slow
def test_a_whole_game_of_gumball(filmed, phone):
    film = Film(5, size=SIZE, cloth="plain")
    film.camera, film.hunting = Camera(260), 0

    def lay(names, y, pitch):
        for at, name in enumerate(names):
            film.lay(Lying(GUMBALL.by_name[name].id, complex((at - len(names) / 2 + 0.5) * pitch, y), 0))

    film.wait(1.5)
    lay(["blue H", "wild", "blue T"], -52, 70)
    film.wait(5)
    lay(["Give and Take 1"], 52, 0)
    film.wait(1.5)
    film.sweep()
    lay(["red S", "blue E", "blue A"], 0, 30)
    film.wait(20)

    watcher = filmed(film)
    phone.sit("gumball", ["Mum", "Dad"], hands=[4, 5])
    watch(watcher, phone.table_id)
    expect(watcher.page.locator("#laid .letter")).to_have_text(list("H?T"))
    assert phone.state["version"] == 1
    watcher.tap("Mum plays it", "A")
    expect(phone.news).to_contain_text("HAT")
    expect(phone.page.locator("#laid .letter")).to_have_text(list("SEA"), timeout=30_000)
    assert [entry["kind"] for entry in phone.state["log"]] == ["fix", "word", "trade"]
    phone.tap("Mum plays it", "Yes, Mum wins")
    expect(watcher.page.locator("#winner")).to_contain_text("Mum wins!")


@pytest.mark.slow
def test_it_leads_to_https_sends_nothing_while_still_and_recovers(filmed, phone):
    film = Film(1, height=(210, 230), size=SIZE)
    film.pile = (film.on_pile(RUMBLE.by_name["red ninja"].id),)
    film.wait(1)
    watcher, frames = filmed(film), []
    page = watcher.page
    page.on("request", lambda request: "/frames" in request.url and frames.append(request))
    phone.join(watcher.sit("rumble").table_id)
    page.get_by_role("link", name=re.compile("^Watch")).first.tap()
    watcher.tap("Start watching")
    expect(watcher.sheet).to_contain_text("will show a warning")
    page.wait_for_timeout(600)
    watcher.tap("Go on")
    expect(page.locator("#framing")).to_have_text("Good")
    assert page.url.startswith(f"{watcher.secure}/t/{phone.table_id}/watch")
    sent, first = len(frames), camera_of(frames[-1])
    with page.expect_request(lambda request: request.method == "PUT" and camera_of(request) == first):
        pass
    assert (len(frames), page.evaluate("streams.length")) == (sent, 1)

    names = {first}
    for mishap in ("streams[0].getTracks()[0].stop()", "document.querySelector('video').pause()", FREEZE):
        with page.expect_response(lambda answer: "/frames" in answer.url and camera_of(answer) not in names) as new:
            page.evaluate(mishap)
        names.add(camera_of(new.value))
    assert page.evaluate("streams.length") == 3

    page.route("**/frames?*", lambda route: route.abort(), times=2)
    with page.expect_response("**/frames?*"):
        page.evaluate("document.querySelector('video').pause()")
    assert frames[-3].url == frames[-1].url  # a lost connection is no gap
    assert phone.state["watching"]["ask"] is None
    expect(page.locator("#notice")).not_to_contain_text("missed")

    expect(phone.button("Played")).to_be_hidden()
    phone.tap("Stop watching")
    expect(page).to_have_url(f"{watcher.secure}/t/{phone.table_id}")
    expect(phone.button("Played")).to_be_visible()
    assert (phone.state["top"], len(phone.state["log"])) == ("red ninja", 1)


@pytest.mark.slow
def test_switch_camera_is_remembered(launch, new_phone, server):
    browser = launch("--use-fake-device-for-media-stream=device-count=2", "--use-fake-ui-for-media-stream")
    watcher = new_phone(browser, ignore_https_errors=True, permissions=["camera"])
    watcher.secure, page = f"https://{HOST}:{server.https_port}", watcher.page
    watch(watcher, watcher.sit("rumble").table_id)
    open_camera = "name => document.querySelector('video').srcObject?.getVideoTracks()[0].label.endsWith(name)"
    page.wait_for_function(open_camera, arg="0")
    page.locator("h1").tap()
    watcher.tap("Switch camera")
    page.wait_for_function(open_camera, arg="1")
    page.reload()
    page.wait_for_function(open_camera, arg="1")
    browser.close()
