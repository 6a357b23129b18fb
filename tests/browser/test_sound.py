"""What a table plays, says and shows for each move."""

import pytest
from playwright.sync_api import expect

from cards.decks import RUMBLE

pytestmark = pytest.mark.slow

# As on iOS, speech is dropped until the page has spoken inside a tap. A show is noted with how much of it moves.
LISTEN = """
    Object.assign(window, {spoken: [], tones: 0, shows: []});
    let allowed = false;
    speechSynthesis.speak = ({text}) => {
        allowed ||= window.event?.isTrusted && /click|touchend/.test(event.type);
        if (allowed && text.trim()) spoken.push(text);
    };
    OscillatorNode.prototype.connect = (to) => (tones++, to);
    new MutationObserver((changes) => {
        const shout = changes.some(({target}) => target.id === "moment") && document.querySelector(".burst strong");
        if (shout) shows.push([shout.textContent, document.getAnimations().length]);
    }).observe(document, {childList: true, subtree: true});
    window.hide = (hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""


@pytest.fixture
def listening(new_phone):
    def make():
        phone = new_phone()
        phone.page.add_init_script(LISTEN)
        return phone

    return make


def test_a_card_is_a_soft_sound_and_a_combo_is_the_show_with_its_rule_aloud_until_one_control_is_off(listening):
    phone = listening().sit("rumble", hands=[7, 7, 2])
    page = phone.page
    phone.tap("Menu", "Close", "Played")
    expect(page.locator("#announcer")).to_have_text("Mum played a card. Dad’s turn.")
    assert page.evaluate("[tones, spoken, shows]") == [1, [], []]

    phone.tap("Combo!", "Ninja: Shuriken", "Mum")
    phone.expect_logged(3)
    rule, orders = page.evaluate("spoken")
    assert rule == f"Shuriken! {RUMBLE.by_name['red ninja'].rumbler.combo_text}"
    assert orders == "Shuriken! Dad draws a card, peeks, and throws it to Mum."

    heard = page.evaluate("[tones, spoken]")
    phone.tap("Sound", "Played")
    phone.expect_logged(4)
    assert page.evaluate("[tones, spoken]") == heard
    assert page.evaluate("shows") == [["Shuriken!", 0], ["Gran has one card left!", 0]]  # under reduced motion
    page.reload()
    expect(phone.button("Sound")).to_have_attribute("aria-pressed", "false")


def test_only_the_phone_that_keeps_score_speaks_and_one_that_slept_replays_nothing(listening):
    first = listening().sit("rumble")
    second = listening()
    second.join(first.table_id)
    second.tap("Menu", "Close")
    first.tap("Combo!", "Sumo: Sumo Smash")
    second.expect_logged(1)
    second.page.evaluate("hide(true)")
    first.tap("Combo!", "Robot: Reboot")
    first.expect_logged(2)
    second.page.evaluate("hide(false)")
    second.expect_logged(2)
    assert second.page.evaluate("[spoken, shows]") == [[], [["Sumo Smash!", 0]]]
    assert len(first.page.evaluate("spoken")) == 2


def test_calls_wait_their_turn_and_no_orders_are_lost_even_to_a_stuck_voice(listening):
    phone = listening()
    phone.page.clock.install()
    phone.sit("rumble", ["Mum", "Dad"]).page.evaluate("""() => {
        let stuck = true;
        Object.defineProperty(speechSynthesis, "speaking", {get: () => stuck && spoken.length > 0});
        speechSynthesis.cancel = () => (stuck = false);
    }""")
    for version in (1, 2, 3):
        phone.tap("Combo!", "Luchador: Body Slam")
        phone.expect_logged(version)
    assert len(phone.page.evaluate("spoken")) == 1
    phone.page.clock.fast_forward(31_000)
    phone.page.wait_for_function("() => spoken.length === 3")
    assert phone.page.evaluate("spoken") == ["Body Slam! Dad draws 2.", "Mum draws 2.", "Body Slam! Dad draws 2."]
