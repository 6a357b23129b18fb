"""Whatever the Wi-Fi does, a tap counts once, or the player is told that it did not."""

import pytest
from playwright.sync_api import expect

from tests.support.phones import POLLS


def hold_the_next_move(phone, button):
    """Taps, and returns the request, which waits for its `continue_`."""
    held = []
    phone.page.route("**/moves", lambda route: held.append(route), times=1)
    phone.tap(button)
    while not held:
        phone.page.wait_for_timeout(20)
    return held[0]


def test_a_move_whose_answer_is_lost_is_retried_and_counts_once(phone):
    path = f"/api/tables/{phone.sit('rumble').table_id}/moves"

    def arrive_with_no_answer(route):
        phone.server.call(path, route.request.post_data_json)
        route.abort()

    phone.page.route(POLLS, lambda route: route.fulfill(status=304))
    phone.page.route("**/moves", arrive_with_no_answer, times=1)
    phone.tap("Played")
    phone.expect_counts(6, 7, 7)
    assert phone.state["version"] == 1


def test_a_tap_with_no_connection_is_doubted_and_counts_on_reconnecting(phone):
    phone.sit("rumble").context.set_offline(True)
    phone.tap("Played")
    expect(phone.sheet).to_contain_text("Your tap may not have counted")
    expect(phone.page.locator("#connection")).to_contain_text("No connection")
    assert phone.state["version"] == 0
    phone.context.set_offline(False)
    phone.expect_counts(6, 7, 7)
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    expect(phone.page.locator("#connection")).to_be_hidden()


def test_a_tap_while_the_laptop_hangs_is_not_dropped_unseen(phone):
    held = hold_the_next_move(phone.sit("rumble"), "Played")
    phone.button("Drew 1").tap(force=True)
    held.continue_()
    phone.expect_counts(6, 7, 7)
    expect(phone.page.locator("#notice")).to_contain_text("This one was not counted")


@pytest.mark.slow
@pytest.mark.parametrize("meanwhile", ["nothing", "it arrived", "another turn"])
def test_a_tap_that_waits_across_a_reload_counts_once_or_is_reported(phone, meanwhile):
    phone.sit("rumble").page.route("**/moves", lambda route: route.abort())
    with phone.page.expect_request("**/moves") as lost:
        phone.tap("Drew 1")
    table_id = phone.table_id
    phone.page.goto("about:blank")
    phone.page.unroute("**/moves")
    other = {"version": 0, "request_id": "other", "move": {"type": "play"}}
    if sent := {"it arrived": lost.value.post_data_json, "another turn": other}.get(meanwhile):
        phone.server.call(f"/api/tables/{table_id}/moves", sent)
    phone.join(table_id)
    if meanwhile == "another turn":
        expect(phone.page.locator("#notice")).to_contain_text("your tap was not counted")
    phone.expect_counts(6 if meanwhile == "another turn" else 8, 7, 7)
    assert phone.state["version"] == 1


@pytest.mark.slow
def test_a_waiting_tap_outlives_every_move_that_is_not_a_turn(phone):
    held = hold_the_next_move(phone.sit("gumball"), "Pass")
    phone.move_elsewhere(type="rename", seat=1, name="Pop")
    phone.move_elsewhere(type="young", seat=2, on=True)
    phone.move_elsewhere(type="count", seat=1, cards=9)
    phone.server.call(f"/api/tables/{phone.table_id}/lookups", {"word": "cat"})
    held.continue_()
    phone.expect_counts(12, 9, 10)

    phone.sit("rumble").tap("Combo!", "Unicorn: Rainbow Power")
    held = hold_the_next_move(phone, "Played")
    phone.move_elsewhere(type="call", color="red")
    held.continue_()
    phone.expect_counts(6, 6, 7)
    expect(phone.page.locator("#notice")).to_be_empty()


def test_a_look_up_does_not_hide_the_orders(phone):
    phone.sit("gumball").move_elsewhere(type="word", cards=["C:red", "A:red", "T:red"])
    phone.server.call(f"/api/tables/{phone.table_id}/lookups", {"word": "dog"})
    expect(phone.news).to_contain_text("Someone looked up DOG")
    expect(phone.news.locator(".orders")).to_contain_text("Dad and Gran draw 1 each.")


@pytest.mark.slow
def test_the_screen_is_kept_awake_again_after_the_lock_is_lost(phone):
    phone.page.add_init_script(
        "window.locks = []; navigator.wakeLock = {request: async () => locks[locks.push({release() {}}) - 1]}"
    )
    phone.sit("rumble").page.evaluate("locks[0].onrelease()")
    phone.tap("Played")
    assert phone.page.evaluate("locks.length") == 2
