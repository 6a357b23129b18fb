"""A tap counts once, or the player is told that it did not."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.phones import POLLS
from tests.support.photos import photo_of
from tests.support.words import ids_for

LISTEN = """
    window.spoken = [];
    speechSynthesis.speak = (words) => spoken.push(words.text);
    window.hide = (hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""


def test_a_double_tap_logs_one_turn(phone):
    phone.sit("rumble").button("Played").evaluate("button => { button.click(); button.click(); }")
    phone.expect_logged(1)
    expect(phone.page.locator(".seat .change").first).to_have_text("−1")
    assert phone.state["version"] == 1


@pytest.mark.slow
def test_the_second_half_of_a_double_tap_cannot_answer_a_question(phone):
    phone.sit("rumble").page.clock.install()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    phone.tap("Werewolf: Full Moon")
    box = phone.button("Gran").bounding_box()
    phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.page.clock.resume()
    phone.tap("Dad")
    phone.expect_counts(5, 8, 7)


@pytest.mark.slow
def test_a_photo_of_cards_that_another_phone_just_logged_is_questioned(phone):
    with phone.sit("gumball").page.expect_file_chooser() as camera:
        phone.tap("Scan word")
    phone.move_elsewhere(type="word", cards=list("CAT"))
    camera.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo_of(ids_for("CAT"))})
    expect(phone.sheet).to_contain_text("Just logged on another phone: Mum’s CAT counts")
    phone.tap("No, Dad played these")
    phone.expect_tiles("CAT")


def test_a_look_up_does_not_hide_the_word_that_waits(phone):
    phone.sit("gumball")
    phone.move_elsewhere(type="word", cards=list("WABBLE"))
    phone.server.call(f"/api/tables/{phone.table_id}/lookups", {"word": "cat"})
    expect(phone.news).to_contain_text("Someone looked up CAT")
    expect(phone.news.get_by_role("heading")).to_have_text("Does Mum’s WABBLE count?")


def test_a_move_whose_answer_is_lost_is_retried_and_counts_once(phone):
    sent = []

    def lose_the_first_answer(route):
        sent.append(json.loads(route.request.post_data))
        if len(sent) > 1:
            route.continue_()
            return
        phone.server.call(f"/api/tables/{sent_to}/moves", sent[0])
        route.abort()

    sent_to = phone.sit("rumble").table_id
    phone.page.route(POLLS, lambda route: route.fulfill(status=304))
    phone.page.route("**/moves", lose_the_first_answer)
    with phone.page.expect_response("**/moves"):
        phone.tap("Played")
    phone.expect_counts(6, 7, 7)
    assert (sent[0], phone.state["version"]) == (sent[1], 1)


def test_a_tap_that_never_arrives_is_reported(phone):
    phone.sit("rumble").context.set_offline(True)
    phone.tap("Played")
    expect(phone.sheet).to_contain_text("Your tap may not have counted")
    assert phone.state["version"] == 0


def test_a_question_closes_when_another_phone_logs_the_turn(phone):
    phone.sit("rumble").tap("Ninja: Shuriken")
    phone.move_elsewhere(type="play")
    expect(phone.page.locator("#notice")).to_contain_text("Just logged: Mum played a card")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.slow
def test_a_word_being_typed_outlives_another_phones_move(phone):
    phone.sit("gumball").type_word("cat")
    phone.move_elsewhere(type="pass")
    expect(phone.sheet).to_contain_text("Just logged on another phone: Mum passed")
    expect(phone.sheet.get_by_role("heading")).to_have_text("Dad’s word")
    phone.tap("Play it!")
    phone.expect_counts(12, 8, 10)


def test_moves_are_announced_but_a_phone_that_slept_replays_nothing(phone):
    phone.page.add_init_script(LISTEN)
    phone.sit("rumble").tap("Menu", "Read aloud", "Close", "Played")
    expect(phone.page.locator("#announcer")).to_have_text("Mum played a card. Dad’s turn.")
    phone.page.evaluate("hide(true)")
    phone.move_elsewhere(type="play")
    phone.move_elsewhere(type="play")
    phone.page.evaluate("hide(false)")
    phone.expect_counts(6, 6, 6)
    assert phone.page.evaluate("spoken")[1:] == ["Mum played a card. Dad’s turn."]


@pytest.mark.slow
def test_the_screen_is_kept_awake_again_after_the_lock_is_lost(phone):
    phone.page.add_init_script(
        "window.locks = []; navigator.wakeLock = {request: async () => locks[locks.push({release() {}}) - 1]}"
    )
    phone.sit("rumble").page.evaluate("locks[0].onrelease()")
    phone.tap("Played")
    assert phone.page.evaluate("locks.length") == 2


@pytest.mark.slow
def test_history_download_and_delete(new_phone):
    phone, other = new_phone().sit("gumball"), new_phone()
    other.join(phone.table_id)
    phone.tap("Pass", "Undo Mum’s pass", "Menu", "History")
    expect(phone.sheet.locator("li")).to_have_text(
        ["Undid Mum’s passMum puts 2 cards back on the draw pile.", "Mum passedUndone"]
    )
    phone.tap("Close")
    with phone.page.expect_download() as saved:
        phone.tap("Menu", "Download")
    assert len(json.loads(saved.value.path().read_text(encoding="utf-8"))["log"]) == 2
    phone.tap("Menu", "Delete table", "Delete it")
    expect(phone.page.get_by_role("heading", name="Start a game")).to_be_visible()
    expect(phone.page.locator(".resume")).to_have_count(0)
    expect(other.page.locator("#connection")).to_contain_text("may have been deleted")
