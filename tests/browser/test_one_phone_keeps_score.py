"""One play counts once, however many phones and fingers reach for it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.phones import POLLS

pytestmark = pytest.mark.slow

HEADER_AND_SEATS = 5
PLAY_AGAIN = re.compile("^Play again")


@pytest.fixture
def two_phones(new_phone):
    def sit(game, **start):
        first = new_phone().sit(game, **start)
        second = new_phone()
        second.join(first.table_id)
        return first, second

    return sit


def expect_no_buttons(phone):
    expect(phone.button("Keep score here")).to_be_visible()
    assert phone.buttons_on_screen()[HEADER_AND_SEATS:] == ["Keep score here"]


@pytest.mark.parametrize(
    ("game", "hands", "before", "button"),
    [
        ("rumble", [7, 7, 7], [], "Played"),
        ("rumble", [7, 7, 7], [], "Drew 1"),
        ("gumball", [10, 10, 10], [], "Pass"),
        ("gumball", [10, 10, 10], ["Pass", "Pass"], re.compile("^Undo")),
        ("rumble", [1, 7, 7], ["Played"], PLAY_AGAIN),
    ],
    ids=["play", "draw", "pass", "undo", "play again"],
)
def test_a_move_that_two_phones_tap_counts_once_however_long_the_gap(two_phones, game, hands, before, button):
    first, second = two_phones(game, hands=hands)
    first.tap(*before)
    logged = 1 + len(before)
    second.expect_logged(logged)
    if before:
        second.tap("Keep score here")

    # At once: the second phone has not yet heard of the first one's tap.
    second.page.route(POLLS, lambda route: route.fulfill(status=304))
    first.tap(button)
    first.expect_logged(logged + 1)
    second.tap(button)
    expect(second.page.locator("#notice")).to_contain_text("your tap was not counted")

    # Any time later: it has nothing to tap.
    second.page.unroute(POLLS)
    expect_no_buttons(second)
    assert first.state["version"] == logged + 1


def test_a_word_that_two_phones_type_counts_once(two_phones):
    first, second = two_phones("gumball")
    for phone in (first, second):
        phone.type_word("cat")
    first.tap("Play it!")
    expect(second.page.locator("dialog[open]")).to_have_count(0)
    expect_no_buttons(second)
    second.expect_counts(8, 10, 10)


def test_keep_score_here_logs_nothing_and_the_buttons_follow_the_next_turn_even_over_a_reload(two_phones):
    first, second = two_phones("rumble")
    first.tap("Played")
    second.tap("Keep score here")
    assert first.state["version"] == 1
    second.tap("Played")
    first.expect_counts(6, 6, 7)
    for phone in (first, second):
        phone.page.reload()
    expect_no_buttons(first)
    expect(second.button("Played")).to_be_visible()


def test_a_correction_on_another_phone_leaves_the_buttons_where_they_are(two_phones):
    first, second = two_phones("rumble")
    first.tap("Played")
    second.expect_logged(1)
    second.tap_seat("Gran")
    second.tap("Gran’s cards: one more", "Done")
    first.expect_counts(6, 7, 8)
    expect(first.button("Played")).to_be_visible()
    expect_no_buttons(second)


def test_a_phone_without_the_buttons_can_vote_and_answer(two_phones):
    first, second = two_phones("gumball")
    first.type_word("wabble")
    first.tap("Play it!")
    second.tap("Allow")
    first.expect_counts(5, 10, 10)

    first.sit("rumble", top="blue ninja").move_elsewhere(type="landed", card="red ninja")
    expect(first.button("Keep score here")).to_be_visible()
    first.tap("Gran")
    first.expect_counts(6, 7, 8)


def test_a_combos_question_closes_when_another_phone_logs_the_turn(phone):
    phone.sit("rumble").tap("Combo!", "Ninja: Shuriken")
    phone.move_elsewhere(type="play")
    expect(phone.page.locator("#notice")).to_contain_text("not counted")
    expect(phone.page.locator("dialog[open]")).to_have_count(0)


def tap_twice(phone, name, version, gap):
    """The page's clock stands still but for the milliseconds between the taps, by when the first has been answered."""
    phone.button(name).tap(trial=True)
    box = phone.button(name).bounding_box()
    clock = phone.page.clock
    clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 2)
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        phone.expect_logged(version)
        clock.run_for(gap)
    clock.resume()
    assert phone.state["version"] == version


@pytest.mark.parametrize("gap", [0, 900])
def test_a_double_tap_counts_once_and_says_so(phone, gap):
    phone.page.clock.install()
    phone.sit("rumble", hands=[2, 1, 7])
    tap_twice(phone, "Drew 1", 2, gap)
    expect(phone.page.locator("#notice")).to_contain_text("counted once")
    tap_twice(phone, "Played", 3, gap)
    tap_twice(phone, re.compile("^Undo"), 4, gap)
    phone.tap("Combo!", "Vampire: Mesmerize")
    tap_twice(phone, "Gran", 5, gap)
    tap_twice(phone, "Played", 6, gap=3500)  # it wins, and Play again turns up under the finger
    expect(phone.page.locator("#winner")).to_contain_text("Dad wins!")


def test_a_second_try_never_lands_on_a_move_that_the_first_uncovered(phone):
    phone.page.clock.install()
    phone.sit("rumble", hands=[7, 7, 7]).move_elsewhere(type="play")
    tap_twice(phone, "Keep score here", 2, gap=2000)
    phone.tap("Combo!", "Luchador: Body Slam")
    tap_twice(phone, "Gran", 3, gap=2000)
    phone.tap_seat("Mum")
    tap_twice(phone, "It’s my turn", 4, gap=2000)
    phone.move_elsewhere(type="turn", seat=2)
    phone.expect_logged(5)
    phone.tap("Menu", "End game", "Fewest cards wins")
    tap_twice(phone, "Mum has 5 cards", 6, gap=2000)  # the next player's keys take their place


def test_the_second_half_of_a_double_tap_cannot_pick_a_rumbler(phone):
    phone.page.clock.install()
    tap_twice(phone.sit("rumble"), "Combo!", 0, gap=500)
    expect(phone.sheet.get_by_role("heading")).to_have_text("Which rumbler?")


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


def test_a_whole_game_of_gumball_passes_between_two_phones_and_survives_a_forgotten_turn(two_phones):
    first, second = two_phones("gumball")

    def play(phone, word):
        phone.type_word(word)
        phone.tap("Play it!")

    play(first, "planet")
    second.expect_counts(5, 10, 10)
    second.tap("Keep score here")
    play(second, "freind")
    expect(first.news).to_contain_text("FRIEND")
    expect_no_buttons(first)
    first.tap("Mum, 5 cards", "It’s my turn")  # nobody logged Gran's turn
    expect_no_buttons(second)
    second.expect_counts(5, 12, "")
    play(first, "garden")
    for phone in (first, second):
        expect(phone.page.locator("#winner h2")).to_have_text("Mum wins!")
        expect(phone.page.locator(".award > strong")).to_have_text(["Champion", "Brave speller", "Good sport"])
    first.tap(PLAY_AGAIN)
    second.expect_counts(10, 10, 10)
