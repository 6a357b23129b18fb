"""Counts that admit doubt, the end of a game, and what the phone says aloud."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from cards.decks import RUMBLE
from tests.support.phones import POLLS
from tests.support.static_site import Host, LonePhone

# A slow voice takes until `finish()` over each call. Like Safari's, it drops one spoken straight after `cancel()`.
VOICE = """
    window.spoken = [];
    let [speaking, cancelled] = [false, false];
    window.finish = () => (speaking = false);
    Object.defineProperty(speechSynthesis, "speaking", {get: () => speaking});
    speechSynthesis.cancel = () => {
        [speaking, cancelled] = [false, true];
        setTimeout(() => (cancelled = false));
    };
    speechSynthesis.speak = ({text}) => {
        if (!cancelled) spoken.push(text);
        speaking = !cancelled && window.slowVoice;
    };
"""


def listen(phone):
    phone.page.add_init_script(VOICE)
    return phone


def lay(phone, *pile):
    """Shows the camera a pile, bottom card first, and waits until this phone has the news."""
    phone.show_camera(*(RUMBLE.by_name[name].id for name in pile))
    phone.expect_logged(phone.state["version"])


def expect_spoken(phone, words, times=1):
    said = "([words, times]) => spoken.filter((call) => call.includes(words)).length === times"
    phone.page.wait_for_function(said, arg=[words, times])


def test_an_unsure_hand_is_marked_asked_about_aloud_once_and_wins_only_by_a_tap(phone):
    listen(phone).sit("rumble", ["Mum", "Dad"], hands=[1, 7]).tap("Menu", "Read aloud", "Close")
    pile, out = ["red ninja", "red sumo", "red robot", "red vampire"], phone.page.locator("#out")
    lay(phone, *pile[:1])
    lay(phone, *pile[:2])
    expect(out).to_contain_text("Is Mum out?")
    expect(phone.button("Mum, about 1 card")).to_be_visible()
    expect_spoken(phone, "Is Mum out?")
    lay(phone, *pile[1:3])
    expect(out).to_be_hidden()
    lay(phone, *pile[2:4])
    expect(out).to_be_visible()
    phone.tap("Mum has 2 cards")
    expect(phone.button("Mum, 2 cards")).to_be_visible()
    expect_spoken(phone, "Is Mum out?")
    assert phone.state["winner"] is None
    phone.tap(re.compile("^Dad,"), "I’m out")
    expect(phone.page.locator("#winner")).to_contain_text("Dad wins!")


@pytest.mark.slow
def test_a_count_outlives_a_card_that_another_player_lays_meanwhile(phone):
    lay(phone.sit("rumble"), "red ninja")
    phone.tap(re.compile("^Gran,"), "More cards")
    held = []
    phone.page.route("**/moves", lambda route: held.append(route), times=1)
    phone.tap("Gran has 14 cards")
    lay(phone, "red ninja", "red sumo")
    held[0].continue_()
    phone.expect_counts(6, 7, 14)


@pytest.mark.slow
def test_bedtime_asks_for_unsure_counts_and_refuses_a_tie_and_a_game_can_be_dealt_again(phone):
    lay(phone.sit("rumble", ["Mum", "Dad"]), "red ninja")
    lay(phone, "red ninja", "red sumo")
    lay(phone, "red sumo", "red robot")
    phone.tap("Stop watching", "Menu", "Bedtime", "Finish now", "Mum has 4 cards", "Dad has 4 cards")
    expect(phone.sheet).to_contain_text(re.compile("Not so fast.*Mum.*Dad"))
    phone.tap("OK", "Played", "Menu", "Bedtime", "Finish now")
    expect(phone.page.locator("#winner")).to_contain_text("Mum wins!")
    phone.tap(re.compile("^Rematch"), "Played", "Menu", "Deal again", "Deal again")
    phone.expect_counts(7, 7)
    assert phone.state["wins"] == [1, 0]


def test_calls_wait_their_turn_and_no_orders_are_lost_even_to_a_stuck_voice(phone):
    listen(phone).sit("rumble").page.evaluate("window.slowVoice = true")
    phone.tap("Menu", "Read aloud", "Close")
    for version, move in enumerate([{"combo": "ninja", "target": 2}, {}, {}], 1):
        phone.move_elsewhere(type="play", **move)
        phone.expect_logged(version)
    [orders] = phone.state["log"][0]["orders"]
    assert len(phone.page.evaluate("spoken")) == 1
    phone.page.evaluate("finish()")
    expect_spoken(phone, orders)
    for _ in range(7):
        phone.take_a_breath()
    expect_spoken(phone, "Gran played a card. Mum’s turn.")
    expect_spoken(phone, "Dad played", 0)


def test_play_goes_on_past_a_question_that_only_affects_counts(phone):
    lay(phone.sit("rumble"), "red zombie")
    lay(phone, "red zombie", "blue zombie")
    expect(phone.page.locator("#asking")).to_contain_text("Who showed a Zombie?")
    expect(phone.page.locator(".seat[aria-current=true] .name")).to_have_text("Dad")
    lay(phone, "blue zombie", "blue sumo")
    expect(phone.page.locator("#asking")).to_be_hidden()
    phone.expect_turn("Gran")


def test_a_question_that_holds_cards_is_asked_again(phone):
    phone.page.clock.install()
    listen(phone).sit("rumble", top="blue vampire").tap("Menu", "Read aloud", "Close")
    phone.move_elsewhere(type="landed", card="red vampire")
    question = phone.state["asking"]["questions"][0]["text"]
    expect_spoken(phone, question)
    phone.move_elsewhere(type="landed", card="red sumo")
    expect_spoken(phone, question, 2)
    phone.page.clock.fast_forward(15_000)
    expect_spoken(phone, question, 3)


@pytest.mark.slow
def test_the_cameras_notes_are_quiet_and_a_silent_camera_hands_back_the_taps(phone):
    listen(phone).sit("rumble").tap("Menu", "Read aloud", "Close")
    lay(phone, "red robot")
    lay(phone, "red robot", "blue robot")
    expect_spoken(phone, "Reboot")
    state, said = phone.state, phone.page.evaluate("spoken")
    version = state["version"] + 1
    note = {**state["log"][0], "version": version, "text": "Gran drew a card", "aside": True}
    watching = {**state["watching"], "on": False, "silent": True}
    phone.tap(re.compile("^Dad,"), "My turn")
    later = {**state, "version": version, "log": [*state["log"], note], "watching": watching}
    phone.page.route(POLLS, lambda route: route.fulfill(json=later))
    phone.expect_logged(version)
    phone.tap("Close")
    expect(phone.news).to_contain_text("Play now runs the other way")
    expect(phone.page.locator("#quiet")).to_contain_text("gone quiet")
    expect(phone.button("Played")).to_be_visible()
    assert phone.page.evaluate("spoken") == said


@pytest.mark.slow
@pytest.mark.xdist_group("site")
def test_on_one_phone_back_closes_a_sheet_and_a_young_players_game_ends_at_bedtime(browser, site):
    with closing(Host(site)) as host:
        phone = LonePhone(browser, host).install()
        phone.go("/new/gumball")
        for seat, name in enumerate(["Mum", "Ben"], 1):
            phone.page.get_by_label(f"Player {seat}").fill(name)
        phone.tick("Ben")
        phone.tap("Start", "Ben, 10 cards", "My cards")
        phone.page.go_back()
        expect(phone.page.locator("dialog[open]")).to_have_count(0)
        phone.tap("Ben, 10 cards", "My cards", "Ben has 3 cards", "Menu", "Bedtime", "Finish now")
        expect(phone.page.locator("#winner")).to_contain_text("Ben wins!")
        assert phone.state["young"] == [1]
        phone.tap("Menu")
        phone.page.get_by_role("link", name="Home").tap()
        expect(phone.page.locator(".resume")).to_contain_text("Ben")
        phone.context.close()
    assert phone.errors == []
