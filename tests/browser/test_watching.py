"""RUMBLE under a watching phone, through Chromium's fake camera."""

from contextlib import ExitStack, closing
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from cards.decks import RUMBLE
from companion.scan.picture import open_picture
from companion.watch.frames import read_frame, read_plain
from companion.watch.session import Spot
from companion.web.watch_api import read_sent_codes
from tests.support.film.acts import Film
from tests.support.static_site import Host, LonePhone
from tests.support.watching_phones import (
    LAID,
    camera_flags,
    expect_top_card,
    give_cameras,
    go_private,
    opening_film,
    rumble_film,
    show_still,
    tap_watch,
)

pytestmark = pytest.mark.slow

MOST_BUTTONS = 12
TAKEN_OVER = "Another phone is watching now"
REAR = {"id": "rear", "facing": "environment"}
QUIET = "The watching phone has gone quiet"
LISTEN = """
    window.said = [];
    speechSynthesis.speak = ({ text }) => text.trim() && said.push(text);
    window.streams = [];
    const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
    if (open) navigator.mediaDevices.getUserMedia = async (wish) => streams[streams.push(await open(wish)) - 1];
"""
CAMERA_IS_OFF = "() => streams.every((stream) => !stream.active)"
# As on iOS: the clock runs on, and no frame comes until the camera is opened again.
FREEZE = """() => {
    const video = document.querySelector("video");
    const frozen = streams.length;
    video.requestVideoFrameCallback = (callback) => {
        const thaw = setInterval(() => {
            if (streams.length === frozen) return;
            clearInterval(thaw);
            delete video.requestVideoFrameCallback;
            callback();
        }, 50);
    };
}"""
READ_A_FRAME = """async ([jpeg, spot]) => {
    const { FrameReader } = await import("./static/js/phone/frame-reader.js");
    const reader = new FrameReader(new AbortController().signal);
    return [...new Uint8Array(await reader.read(new Blob([Uint8Array.from(jpeg)]), 1600, spot))];
}"""
HIDE_FOR_A_WHILE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    setTimeout(() => delete document.hidden, 2000);
}"""


@pytest.fixture
def filmed(launch, new_phone, tmp_path):
    """Makes a browser whose camera plays a film, and returns a function that makes phones in it."""
    with ExitStack() as browsers:

        def filmed(film):
            browser = browsers.enter_context(closing(launch(*camera_flags(film.save(tmp_path / "film.mjpeg")))))

            def new_watcher(**options):
                phone = new_phone(browser, ignore_https_errors=True, **options)
                phone.page.add_init_script(LISTEN)
                return phone

            return new_watcher

        yield filmed


@pytest.fixture
def with_cameras(new_phone):
    """Makes a phone with these stand-in cameras, which has just tapped Watch."""

    def with_cameras(*cameras, **table):
        phone = give_cameras(go_private(new_phone(ignore_https_errors=True)), *cameras)
        phone.page.add_init_script(LISTEN)
        tap_watch(phone.sit("rumble", **table))
        return phone

    return with_cameras


def query_of(request):
    return {name: value for name, [value] in parse_qs(urlsplit(request.url).query).items()}


def is_frame(request):
    return "/watch/frames" in request.url


def is_heartbeat(request):
    return request.method == "PUT"


def start_watching(phone):
    tap_watch(phone)
    expect(phone.page.locator("body[data-camera]")).to_have_count(1)
    expect_top_card(phone, "red Ninja")
    return phone


def play_the_film(watcher, other):
    """Follows `rumble_film` from just after the tap on Watch. `other` may be the watcher itself."""
    expect(watcher.page.get_by_text("Got it!")).to_be_visible()
    expect(other.page.locator("#ask")).to_contain_text("green Vampire", timeout=30_000)
    expect(watcher.page.locator("#ask h2")).to_have_text("Take it back, Dad!")
    assert len(watcher.buttons_on_screen()) <= MOST_BUTTONS
    expect(other.page.locator("#ask")).to_be_hidden()
    expect(watcher.page.locator(".burst")).to_contain_text("Body Slam!")
    expect_top_card(other, "green Sumo")
    expect(watcher.page.locator(".viewfinder .advice")).to_be_hidden()
    state = other.state
    assert [RUMBLE.by_id[card].name for card in state["played"]] == LAID
    assert (state["turn"], sorted(state["unsure"]), state["maybe_out"]) == (0, [0, 1, 2], None)

    expect(other.button("I’m out! Gran")).to_have_count(int(other is watcher))  # a phone with no Undo asks who
    watcher.tap("I’m out! Gran")
    expect(watcher.page.locator("#winner")).to_contain_text("Gran wins!")
    watcher.page.wait_for_function("() => said.at(-1).includes('Gran wins')")
    said = watcher.page.evaluate("said")
    assert len(said) == 4, said  # an ordinary card is not spoken
    for call, words in zip(said, ["green Vampire", "Body Slam", "Bury Treasure"], strict=False):
        assert words in call


def test_a_game_on_two_phones_from_plain_http(filmed, phone):
    watcher = filmed(rumble_film())()
    phone.page.add_init_script(LISTEN)
    phone.join(watcher.sit("rumble").table_id)
    tap_watch(watcher)
    expect(watcher.sheet).to_contain_text("will show a warning")
    watcher.tap("Go on")
    expect(watcher.page).to_have_url(f"{go_private(watcher).home}/t/{phone.table_id}")
    play_the_film(watcher, phone)
    assert phone.page.evaluate("said") == []


@pytest.mark.xdist_group("site")
def test_a_game_on_one_phone_alone_gives_python_no_whole_picture(launch, site, tmp_path):
    film = rumble_film().save(tmp_path / "film.mjpeg")
    with closing(launch(*camera_flags(film))) as browser:
        with closing(Host(site)) as host:
            phone = LonePhone(browser, host)
            phone.page.add_init_script(LISTEN)
            phone.install()
        tap_watch(phone.sit("rumble"))
        play_the_film(phone, phone)
        [referee] = (worker for worker in phone.page.workers if worker.url.endswith("/worker.js"))
        loaded = referee.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
        assert "referee.zip" in loaded
        assert "zxing" not in loaded
        assert phone.errors == []


@pytest.mark.xdist_group("site")
def test_a_lone_phone_reads_soft_codes_where_the_laptop_does(browser, site):
    film = opening_film(1)
    sharp = read_plain(open_picture(film.jpeg(0.5))).codes[0]
    film.studio.lens_blur = 2
    jpeg = film.jpeg(0.5)
    picture = open_picture(jpeg)
    spot = Spot((0.25, 0.125, 0.75, 0.875), sharp, RUMBLE.by_id)
    expected = {code.text: code.center for code in read_frame(picture, spot).codes}
    assert (len(read_plain(picture).codes), len(expected)) == (0, 2)

    with closing(Host(site)) as host, closing(browser.new_context()) as context:
        page = context.new_page()
        page.goto(f"{host.url}manifest.json")
        sent = page.evaluate(READ_A_FRAME, [list(jpeg), spot.box])
    frame = read_sent_codes(bytes(sent), spot)
    assert (frame.width, frame.height) == film.size
    assert {code.text: code.center for code in frame.codes} == pytest.approx(expected, abs=2)


def test_counting_backs_keep_the_counts_and_ask_who_is_out(with_cameras):
    film = Film(3, height=(220, 220), cloth="wood", rough=False)
    film.mess = 2
    film.add_draw_pile(60)
    film.pile = (film.on_pile(RUMBLE.by_name["red ninja"].id),)
    watcher = with_cameras(REAR, hands=[4, 1, 3])
    show_still(watcher, film)
    expect_top_card(watcher, "red Ninja")

    film.draw(0)
    show_still(watcher, film)
    watcher.expect_counts(5, 1, 3)
    for seat, title in enumerate(["red Robot", "red Sumo"]):
        film.play(RUMBLE.by_name[title.lower()].id, seat)
        show_still(watcher, film)
        expect_top_card(watcher, title)
    expect(watcher.page.locator("#out")).to_contain_text("Is Dad out?")
    assert len(watcher.buttons_on_screen()) <= MOST_BUTTONS
    film.play(RUMBLE.by_name["green vampire"].id, 2)
    show_still(watcher, film)
    expect(watcher.page.locator("#ask")).to_contain_text("Take it back")
    expect(watcher.button("I’m out!")).to_be_visible()
    film.take_back(2)
    show_still(watcher, film)
    watcher.tap("Not yet", "Dad has 2 cards")
    watcher.expect_counts(4, 2, 3)
    expect(watcher.page.locator("#out")).to_be_hidden()
    assert watcher.page.evaluate("said").count("Is Dad out?") == 1


def test_a_still_table_sends_only_heartbeats_and_each_mishap_is_a_gap(filmed):
    watcher = go_private(filmed(opening_film(1))()).sit("rumble")
    page = watcher.page
    frames = []
    page.on("request", lambda request: is_frame(request) and frames.append(query_of(request)))
    start_watching(watcher)
    page.wait_for_event("request", is_heartbeat)
    sent = len(frames)
    page.wait_for_event("request", is_heartbeat)
    assert len(frames) == sent
    assert frames[0]["gap"] == "true"
    assert "gap" not in frames[-1]

    for mishap in ("streams[0].getTracks()[0].stop()", FREEZE, HIDE_FOR_A_WHILE):
        with page.expect_response(lambda answer: is_frame(answer) and "gap" in query_of(answer)):
            page.evaluate(mishap)
    assert page.evaluate("streams.length") == 3
    assert len({frame["camera"] for frame in frames}) == 1
    assert watcher.state["watching"]["ask"] is None  # the same card is still on top


def test_after_an_outage_it_asks_whose_turn_it_is(with_cameras):
    film = opening_film(1)
    watcher = with_cameras(REAR)
    page = watcher.page
    show_still(watcher, film)
    expect_top_card(watcher, "red Ninja")

    watcher.context.set_offline(True)
    for seat, name in enumerate(["red robot", "blue zombie"]):
        film.play(RUMBLE.by_name[name].id, seat)
    show_still(watcher, film)
    page.wait_for_event("requestfailed", is_heartbeat)
    expect(page.locator("#connection")).to_contain_text("No connection")
    with page.expect_response(is_frame) as first:
        watcher.context.set_offline(False)
    assert query_of(first.value)["gap"] == "true"

    expect(page.locator("#ask button")).to_have_text(["Mum", "Dad", "Gran"])
    expect(page.locator("#prompt")).to_be_hidden()
    assert len(watcher.buttons_on_screen()) <= MOST_BUTTONS
    watcher.tap("Gran")
    watcher.expect_turn("Gran")
    expect_top_card(watcher, "blue Zombie")
    watcher.tap("I’m out!", "Dad")  # it cannot say who laid that card
    expect(page.locator("#winner")).to_contain_text("Dad wins!")


def test_a_phone_that_is_cut_off_does_not_guess_who_is_out(with_cameras):
    film = opening_film(1)
    watcher = with_cameras(REAR)
    show_still(watcher, film)
    expect_top_card(watcher, "red Ninja")
    film.play(RUMBLE.by_name["red robot"].id, 0)
    show_still(watcher, film)
    named = watcher.page.locator(".im-out bdi")
    expect(named).to_have_text("Mum")
    watcher.context.set_offline(True)
    watcher.page.wait_for_event("requestfailed", is_heartbeat)
    expect(named).to_be_empty()


def test_after_stop_the_question_of_whose_turn_it_is_still_shows_its_card(with_cameras):
    film = opening_film(1)
    watcher = with_cameras(REAR)
    show_still(watcher, film)
    expect_top_card(watcher, "red Ninja")
    watcher.context.set_offline(True)
    film.play(RUMBLE.by_name["red robot"].id, 0)
    show_still(watcher, film)
    watcher.page.wait_for_event("requestfailed", is_heartbeat)
    watcher.context.set_offline(False)
    expect(watcher.page.locator("#ask")).to_contain_text("after the red Robot")

    watcher.tap("Stop")
    watcher.page.wait_for_function(CAMERA_IS_OFF)
    expect(watcher.page.locator("body")).not_to_have_attribute("data-watched", "")
    expect(watcher.page.get_by_role("img", name="Top card: red Robot")).to_be_visible()
    expect(watcher.page.locator("#news")).to_be_hidden()


def test_a_card_on_an_unanswered_combo_waits_and_is_no_combo(with_cameras):
    film = opening_film(1)
    watcher = with_cameras(REAR)
    show_still(watcher, film)
    expect_top_card(watcher, "red Ninja")
    for title in ("red Vampire", "blue Vampire", "blue Sumo"):
        film.play(RUMBLE.by_name[title.lower()].id)
        show_still(watcher, film)
        expect_top_card(watcher, title)
        assert len(watcher.buttons_on_screen()) <= MOST_BUTTONS
    expect(watcher.page.locator("#line")).to_have_text("Wait! Answer this first.")
    assert "Sumo Smash" not in " ".join(watcher.page.evaluate("said"))

    watcher.tap("Gran")  # who misses a turn, so the Sumo was Mum's
    watcher.expect_turn("Dad")
    expect(watcher.button("I’m out! Dad")).to_have_count(0)  # he laid the combo, and not the top card


def test_stop_counts_while_the_first_frame_is_on_its_way(filmed):
    phone = go_private(filmed(opening_film(1))()).sit("rumble")
    held = []
    phone.page.route("**/watch/frames?*", lambda route: held.append(route), times=1)
    tap_watch(phone)
    while not held:
        phone.page.wait_for_timeout(20)
    phone.tap("Stop")
    with phone.page.expect_response(lambda answer: answer.request.method == "DELETE"):
        held[0].continue_()
    expect(phone.button("Played")).to_be_visible()
    assert (phone.state["watching"]["on"], phone.state["watching"]["silent"]) == (False, False)


def test_only_a_tap_takes_over(filmed):
    new_watcher = filmed(opening_film(1))
    first = start_watching(go_private(new_watcher()).sit("rumble"))
    table_id = first.table_id
    second = go_private(new_watcher())
    second.join(table_id)

    with first.page.expect_response(lambda answer: is_frame(answer) and answer.ok):
        first.page.reload()  # the watcher carries on
    first.page.get_by_text("Tap here for sound").tap()
    start_watching(second)
    expect(first.page.locator("#notice")).to_contain_text(TAKEN_OVER)
    first.page.wait_for_function(CAMERA_IS_OFF)
    first.page.reload()  # the loser does not
    expect_top_card(first, "red Ninja")
    assert first.page.evaluate("streams.length") == 0

    second.page.goto("about:blank")
    expect(first.page.get_by_text(QUIET)).to_be_visible(timeout=20_000)
    expect(first.page.locator("#questions button:visible, #moves button:visible")).to_have_text(
        ["Watch here", "Use taps"]
    )
    with first.page.expect_response(is_frame):
        first.tap("Watch here")
    second.page.go_back()  # nor does a tab that is restored
    expect(second.page.locator("#notice")).to_contain_text(TAKEN_OVER)
    assert second.page.evaluate("streams.length") == 0
    assert first.page.wait_for_event("response", lambda answer: is_heartbeat(answer.request)).ok

    second.tap("Stop watching")
    expect(first.button("Played")).to_be_visible()
    first.page.wait_for_function(CAMERA_IS_OFF)
    expect(first.page.locator("#notice")).not_to_contain_text(TAKEN_OVER)
    expect(second.page.locator("#notice")).not_to_contain_text(TAKEN_OVER)
    assert not first.state["watching"]["on"]


def test_with_no_camera_it_says_so_and_offers_taps(with_cameras):
    phone = with_cameras()
    expect(phone.page.get_by_text("No camera was found.")).to_be_visible()
    expect(phone.button("Switch camera")).to_be_hidden()
    phone.tap("Use taps", "Played")
    phone.expect_counts(6, 7, 7)
    assert phone.state["watching"] is None


def test_a_busy_camera_is_used_once_it_is_free(with_cameras):
    phone = with_cameras(REAR | {"broken": True})
    expect(phone.page.get_by_text("Another app may be using it.")).to_be_visible()
    phone.page.evaluate("CAMERAS[0].broken = false")
    expect(phone.page.get_by_text("Show me the pile")).to_be_visible()
    expect(phone.button("Try again")).to_be_hidden()


def test_switch_camera_gets_past_dead_lenses_and_is_remembered(with_cameras):
    dead = [{"id": name, "facing": "environment", "broken": True} for name in ("wide", "zoom")]
    phone = with_cameras(*dead, {"id": "main", "facing": "environment"})
    expect(phone.page.get_by_text("Another app may be using it.")).to_be_visible()
    assert len(phone.buttons_on_screen()) <= MOST_BUTTONS
    with phone.page.expect_response(is_frame):
        phone.tap("Switch camera")
    expect(phone.page.get_by_text("Show me the pile")).to_be_visible()
    phone.page.reload()
    expect(phone.page.get_by_text("Show me the pile")).to_be_visible()
    assert phone.page.evaluate("opened") == ["main"]
