"""One play counts once, whatever fingers and the Wi-Fi do."""

import random
import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.photos import photo_of

pytestmark = pytest.mark.slow

# A quarter of all requests are lost, on the way there or back, and the rest are late.
POOR_WIFI = """
    let seed = %d;
    const chance = () => (seed = (seed * 48271) %% 2147483647) / 2147483647;
    const send = fetch, late = () => new Promise((resolve) => setTimeout(resolve, chance() * 400));
    window.lost = 0;
    window.fetch = async (url, options) => {
        const fate = window.poor ? chance() : 1;
        if (fate < 0.25 && url.endsWith("/moves")) lost++;
        await late();
        if (fate < 0.08) throw new TypeError("lost on the way there");
        const answer = await send(url, options);
        await late();
        if (fate < 0.25) throw new TypeError("lost on the way back");
        return answer;
    };
"""
# Timed in the page, so that a slow test runner cannot stretch a human delay.
TAP_AT = """(at) => {
    window.tapped = false;
    document.querySelector("#notice").click();
    setTimeout(() => {
        [...document.querySelectorAll("#played, #rematch")].find((button) => button.offsetHeight).click();
        tapped = true;
    }, at - Date.now());
}"""
OUTCOME = """() => {
    if (!tapped || document.querySelector("#actions[aria-disabled=true]")) return null;
    if (document.querySelector("dialog[open]")?.textContent.includes("Already logged?")) return "asked";
    return document.querySelector("#notice").textContent.includes("not counted") ? "told" : "counted";
}"""


def test_phones_that_log_the_same_cards_on_poor_wifi_count_each_once(new_phone):
    dice, phones = random.Random(11), [new_phone() for _ in range(3)]
    for seed, phone in enumerate(phones):
        phone.page.add_init_script(POOR_WIFI % (seed * 7919 + 2024))
    phones[0].sit("rumble", ["Mum", "Dad"], hands=[3, 3])
    for phone in phones[1:]:
        phone.join(phones[0].table_id)
    losers = []
    for plays, delay in enumerate([0.5, 1.6, dice.uniform(0.5, 1.6), 0.1, 1.5], 1):  # the last play wins
        pair = dice.sample(phones, 2)
        for phone in pair:
            phone.take_a_breath()
            phone.page.evaluate("window.poor = true")
        start = time.time() + 0.3
        for phone, at in zip(pair, (start, start + delay), strict=True):
            phone.page.evaluate(TAP_AT, at * 1000)
        outcomes = [phone.page.wait_for_function(OUTCOME).json_value() for phone in pair]
        assert outcomes.count("counted") == 1, (plays, outcomes)
        losers += set(outcomes) - {"counted"}
        if "asked" in outcomes:
            pair[outcomes.index("asked")].tap("Yes, that was it")
        for phone in phones:
            phone.expect_logged(1 + plays)
    assert (phones[0].state["hands"], phones[0].state["winner"]) == ([0, 1], 0)
    assert set(losers) == {"asked", "told"}
    assert sum(phone.page.evaluate("lost") for phone in phones) > 0


def test_the_next_play_can_follow_another_phones_at_once(phone):
    phone.page.add_init_script("performance.now = () => 0")
    phone.sit("rumble").move_elsewhere(type="play")
    phone.expect_logged(1)
    phone.tap("Played", "No, this is the next move")
    phone.expect_counts(6, 6, 7)


def test_a_word_whose_answer_is_lost_closes_its_editor_on_reconnecting(phone):
    def arrive_and_cut_off(route):
        phone.context.set_offline(True)
        phone.server.call(path, route.request.post_data_json)
        route.abort()

    path = f"/api/tables/{phone.sit('gumball').table_id}/moves"
    phone.type_word("cat")
    phone.page.route("**/moves", arrive_and_cut_off, times=1)
    phone.tap("Play it!")
    expect(phone.sheet).to_contain_text("may not have counted")
    phone.context.set_offline(False)
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    phone.expect_counts(8, 10, 10)
    expect(phone.page.locator("body")).not_to_contain_text("Just logged")


def test_a_tap_while_the_laptop_hangs_is_not_dropped_unseen(phone):
    held = []
    phone.sit("rumble").page.route("**/moves", lambda route: held.append(route), times=1)
    phone.tap("Played")
    phone.take_a_breath()
    phone.button("Played").tap(force=True)
    expect(phone.page.locator("#notice")).to_contain_text("Still sending")
    held[0].continue_()
    phone.expect_counts(6, 7, 7)
    expect(phone.page.locator("#notice")).to_contain_text("that one was not counted")


@pytest.mark.parametrize("meanwhile", ["nothing", "it arrived", "another play"])
def test_a_tap_that_waits_across_a_reload_counts_once_or_is_reported(phone, meanwhile):
    phone.sit("rumble").page.route("**/moves", lambda route: route.abort())
    with phone.page.expect_request("**/moves") as lost:
        phone.tap("Drew 2", "Drew 2, played")
    table_id = phone.table_id
    phone.page.goto("about:blank")
    phone.page.unroute("**/moves")
    other = {"version": 0, "request_id": "other", "move": {"type": "play"}}
    if sent := {"it arrived": lost.value.post_data_json, "another play": other}.get(meanwhile):
        phone.server.call(f"/api/tables/{table_id}/moves", sent)
    with phone.page.expect_response("**/moves"):
        phone.join(table_id)
    if meanwhile == "another play":
        expect(phone.page.locator("#notice")).to_contain_text("Your tap was not counted")
    phone.expect_counts(6 if meanwhile == "another play" else 8, 7, 7)
    assert phone.state["version"] == 1


def test_a_waiting_tap_outlives_a_new_name_and_a_look_up_but_an_undo_does_not(phone):
    phone.sit("gumball")
    held = []
    phone.page.route("**/moves", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/moves"):
        phone.tap("Pass")
    phone.move_elsewhere(type="rename", seat=1, name="Pop")
    phone.server.call(f"/api/tables/{phone.table_id}/lookups", {"word": "cat"})
    phone.expect_logged(2)
    held.pop().continue_()
    phone.expect_counts(12, 10, 10)
    expect(phone.page.locator("#notice")).to_be_empty()

    phone.page.route("**/moves", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/moves"):
        phone.tap("Undo Mum’s pass")
    phone.move_elsewhere(type="rename", seat=1, name="Pa")
    phone.expect_logged(4)
    held.pop().continue_()
    expect(phone.page.locator("#notice")).to_contain_text("not counted")
    assert phone.state["version"] == 4


def test_a_draw_that_both_phones_tapped_leaves_no_warning(phone):
    phone.sit("rumble").tap("Drew 2")
    phone.move_elsewhere(type="play", drew=2, combo="pirate")
    expect(phone.button("Played")).to_be_visible()
    expect(phone.page.locator("#notice")).to_be_empty()


def tap_twice(phone, name, version, gap=600):
    """The page's clock stands still but for the milliseconds between the taps, by when the first has been answered."""
    phone.button(name).tap(trial=True)
    box, clock = phone.button(name).bounding_box(), phone.page.clock
    clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + box["height"] / 2)
        phone.expect_logged(version)
        clock.run_for(gap)
    clock.resume()
    assert phone.state["version"] == version


def test_a_slow_double_tap_never_reaches_what_the_first_tap_uncovered(phone):
    phone.page.clock.install()
    phone.sit("gumball").move_elsewhere(type="house_words", allow="zib, zob, zub")
    phone.expect_logged(1)
    phone.tap("Menu", "House words")
    tap_twice(phone, "Remove ZOB", 2)
    phone.tap("Close")
    phone.photograph("Scan word", photo_of(["GB1-001", "GB1-020", "GB1-040"]))
    tap_twice(phone, "Play it!", 3, gap=1100)
    expect(phone.page.locator("dialog[open]")).to_have_count(0)


def test_a_slow_double_tap_on_a_combos_answer_neither_undoes_it_nor_plays_on(phone):
    phone.page.clock.install()
    phone.sit("rumble").tap("Vampire: Mesmerize")
    tap_twice(phone, "Mum", 1, gap=1100)
    phone.expect_counts(6, 7, 7)


def test_a_draw_is_never_dropped_unseen(phone):
    phone.page.clock.install()
    phone.sit("rumble")
    tap_twice(phone, "Drew 2", 0)
    phone.page.reload()
    expect(phone.button("Drew 2, played")).to_be_visible()
    phone.move_elsewhere(type="play")
    expect(phone.page.locator("#notice")).to_contain_text("your “drew 2” was not used")


def test_the_tap_that_opened_a_page_is_shielded_there(phone):
    phone.page.clock.set_fixed_time(1e9)
    box = phone.sit("rumble").button("Played").bounding_box()
    spot = [box["x"] + 20, box["y"] + 20]
    phone.page.evaluate("(spot) => sessionStorage.setItem('draft-tap', [...spot, Date.now()])", spot)
    phone.page.add_init_script("""
        const note = (changes) => (window.shielded ||= changes.some(({ target }) => target.id === "played"));
        new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["aria-disabled"] });
    """)
    phone.page.reload()
    phone.page.wait_for_function("() => window.shielded")


def test_what_was_drawn_outlives_a_move_that_arrives_behind_the_camera(phone):
    phone.sit("rumble").tap("Scan mode", "Drew 3")
    with phone.page.expect_file_chooser() as camera:
        phone.tap("Scan pile")
    phone.move_elsewhere(type="play")
    phone.expect_logged(1)
    expect(phone.button("Drew 3")).to_have_attribute("aria-pressed", "true")
    camera.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo_of(["RB1-017"], "pile")})
    phone.tap("No, Dad played these", "Play it: Dad drew 3")
    phone.expect_counts(6, 9, 7)


def test_a_draw_that_another_phone_has_just_told_is_asked_about(phone):
    phone.sit("rumble").show_camera("RB1-001")
    phone.tap(re.compile("^Mum,"))
    version = phone.state["version"]
    phone.move_elsewhere(type="drew", seat=0, cards=2)
    phone.expect_logged(version + 1)
    phone.tap("Mum drew 2")
    expect(phone.sheet).to_contain_text("Just logged on another phone: Mum drew 2")
    assert phone.state["hands"][0] == 9
