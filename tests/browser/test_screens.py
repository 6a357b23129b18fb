"""Every screen passes axe, has thumb-sized buttons, and fits a small phone, also with text at 200%."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.phones import SCREEN
from tests.support.photos import photo_of
from tests.support.tables import NAMES
from tests.support.words import ids_for

pytestmark = pytest.mark.slow

LONG_NAMES = [f"{name} the Magnificent" for name in NAMES]
SCREENS = [(375, 553, "100%"), (375, 553, "200%"), (667, 320, "100%"), (768, 1024, ""), (1024, 768, "")]
SET_TEXT_SIZE = """async (size) => {
    document.documentElement.style.fontSize = size;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
IN_SIGHT = """(part) => {
    const {top, bottom, left, right} = part.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)));
}"""
# Keeps each moment's words and how much of it moved, since it is soon gone.
WATCH_MOMENTS = """() => {
    const moment = document.querySelector("#moment");
    window.moments = [];
    new MutationObserver(() => moment.querySelector(".art > *")
        && moments.push([moment.querySelector("strong").textContent, document.getAnimations().length]),
    ).observe(moment, {childList: true});
}"""
SMALL_CONTROLS = """() => [...document.querySelectorAll("button, .button, select, .switch, input")]
    .filter((control) => control.checkVisibility() && !control.matches(".switch input"))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""
TOO_WIDE = """() => [...document.querySelectorAll("html, dialog[open], button, .button, .portraits")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.outerHTML.slice(0, 200))"""


def pages(phone):
    phone.sit("gumball")
    for path in (
        "/",
        "/new/gumball",
        "/new/rumble",
        "/rules/gumball",
        "/rules/rumble",
        "/t/gone",
        "/print",
        "/print/check",
    ):
        phone.go(path)
        yield path
    phone.go("/judge")
    for word in ("geese", "recieve", "wabble"):
        phone.page.get_by_role("textbox").fill(word)
        phone.tap("Judge it")
        expect(phone.page.locator(".verdict")).to_contain_text(
            {"geese": "counts!", "wabble": "decide"}.get(word, "not")
        )
        yield word


def packs(phone):
    for path in ("/packs", "/packs/vikings", "/packs/new"):
        phone.go(path)
        yield path


def sheets(phone, *paths):
    for taps in paths:
        phone.tap(*taps)
        expect(phone.sheet).not_to_contain_text("Loading")
        yield taps
        phone.tap("Close")


def gumball(phone):
    phone.sit("gumball", NAMES, hands=[9, 9, 2, 9, 9, 9])
    yield "table"
    yield from sheets(phone, ["Menu"], ["Rules"], ["Fix table"], ["Give and Take"], [re.compile("^Gran,")])
    yield from sheets(phone, ["Menu", "Add a phone"], ["Menu", "History"], ["Menu", "Delete table"])
    yield from sheets(phone, ["Menu", "Players"], ["Menu", "Name table"], ["Menu", "Bedtime"])
    phone.photograph("Scan word", photo_of(ids_for("ST*RE", ["blue", "red", None, "green", "yellow"])))
    phone.expect_tiles("ST?RE")
    yield "naming a wild"
    phone.tap("A", "Play it!")
    expect(phone.news).to_contain_text("boost")
    yield "a boost"
    yield from sheets(phone, ["Overrule"])
    phone.type_word("wabble")
    yield "typing"
    phone.tap("Play it!")
    phone.tick("Remember this for next time")
    yield "a vote"
    phone.tap("Allow")
    yield from sheets(phone, ["Menu", "House words"])
    phone.sit("gumball", NAMES).type_word("gumball")
    phone.tap("Play it!")
    expect(phone.page.locator("#winner")).to_be_visible()
    yield "the winner"
    phone.go(f"/t/{phone.table_id}/words")
    yield "our words"


def rumble(phone):
    phone.sit("rumble", NAMES, top="yellow lumberjack", skips=[2])
    yield "quick mode"
    yield from sheets(phone, ["Fix table"], ["Drew more"], ["Vampire: Mesmerize"], ["Zombie: Infected"])
    phone.tap("Scan mode")
    yield "scan mode"
    yield from sheets(phone, ["Pick"], ["Pick", "Unicorn"], ["Pick", "Sumo", "Red"])
    phone.sit("rumble", hands=[1, 7, 7]).show_camera("RB1-017")
    phone.show_camera("RB1-017", "RB1-009")
    expect(phone.page.locator("#out")).to_be_visible()
    yield "is Mum out?"
    yield from sheets(phone, [re.compile("^Dad,")])


@pytest.mark.parametrize("screens", [pages, packs, gumball, rumble])
def test_every_screen_is_accessible(phone, screens):
    axe, page = Axe(), phone.page
    for screen in screens(phone):
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            found = axe.run(page)
            assert found.violations_count == 0, f"{screen}, {scheme}: {found.generate_report()}"
        assert page.evaluate(SMALL_CONTROLS) == [], screen
        for size in ("200%", "100%"):
            page.evaluate(SET_TEXT_SIZE, size)
            assert page.evaluate(TOO_WIDE) == [], f"{screen} at {size}"


def expect_one_screen(phone, version):
    phone.expect_logged(version)
    phone.page.evaluate("document.fonts.ready")
    hidden = "box => box.scrollHeight - box.clientHeight"
    assert [phone.page.locator(box).evaluate(hidden) for box in ("html", ".board", "#news")] == [0, 0, 0]


def expect_in_sight_on_every_screen(phone, action):
    """Whose turn it is, the orders and the main action, whole and with nothing over them."""
    for width, height, text in [*SCREENS, (*SCREEN.values(), "100%")]:
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate(SET_TEXT_SIZE, text)
        for part in (phone.page.locator("#prompt strong"), phone.news.locator(".orders").first, phone.button(action)):
            phone.page.wait_for_function(IN_SIGHT, arg=part.element_handle(), timeout=5000)
        if width > 700:
            assert phone.page.locator("main").bounding_box()["width"] > 0.9 * width


@pytest.mark.parametrize("names", [NAMES, LONG_NAMES], ids=["short", "long"])
def test_six_players_fit_one_small_screen(phone, names):
    phone.sit("rumble", names, top="yellow lumberjack", draw_pile=0, rules={"draw_limit": 3})
    expect_one_screen(phone, 1)
    phone.tap("Drew 2", "Robot: Reboot")
    expect_one_screen(phone, 2)
    expect_in_sight_on_every_screen(phone, "Played")

    phone.sit("gumball", names, draw_pile=3).type_word("houses")
    phone.tap("Blue", "Red", "Orange", "Green", "Yellow", "Wild", "Play it!")
    expect_one_screen(phone, 2)
    expect_in_sight_on_every_screen(phone, "Scan word")
    phone.type_word("gumball")
    phone.tap("Play it!")
    expect_one_screen(phone, 3)


def test_with_every_pack_on_a_small_screen_no_name_and_no_warning_is_cut_off(phone):
    own = [pack["slug"] for pack in phone.server.call("/api/packs")[1]["packs"] if not pack["shipped"]]
    sets = [each["slug"] for each in phone.server.call("/api/games/rumble")[1]["sets"] if each["slug"] not in own]
    phone.join(phone.server.call("/api/tables", {"game": "rumble", "players": LONG_NAMES, "sets": sets})[1]["id"])
    phone.page.set_viewport_size({"width": 375, "height": 553})
    phone.context.set_offline(True)
    expect(phone.page.locator("#connection")).to_be_visible()
    for size in ("100%", "200%"):
        phone.page.evaluate(SET_TEXT_SIZE, size)
        assert phone.page.evaluate(TOO_WIDE) == [], size
        for part in ("#connection", "#prompt strong"):
            assert phone.page.locator(part).evaluate(IN_SIGHT), (part, size)


@pytest.mark.parametrize(("path", "field"), [("/new/gumball?sets=easy-letters", "Player 1"), ("/packs/new", "Rival")])
def test_nothing_that_is_pinned_covers_a_field_at_large_text(phone, path, field):
    phone.page.set_viewport_size({"width": 375, "height": 553})
    phone.go(path)
    box = phone.page.get_by_role("textbox", name=field)
    box.fill("Slime")
    phone.page.evaluate(SET_TEXT_SIZE, "200%")
    box.evaluate("field => field.scrollIntoView({block: 'center'})")
    assert box.evaluate(IN_SIGHT)


def test_a_first_game_is_coached_and_its_moments_are_seen_and_heard_until_muted(phone):
    page = phone.page
    page.add_init_script("window.tones = 0; OscillatorNode.prototype.connect = (to) => (tones++, to)")
    phone.sit("rumble", NAMES[:2], hands=[2, 9])
    expect(page.locator("#coach")).to_contain_text("then tap Played")
    expect(page.get_by_role("link", name="Watch")).to_have_attribute("href", f"/t/{phone.table_id}/watch")
    page.evaluate(WATCH_MOMENTS)
    phone.tap("Played")
    expect(phone.news).to_contain_text("Mum has one card left!")
    phone.tap("No more tips", "Bigfoot: Fuzzy Picture")
    phone.expect_logged(3)
    assert (heard := page.evaluate("tones")) > 0
    phone.tap("Mute", "Played")
    phone.expect_logged(4)
    # These phones ask for reduced motion.
    assert page.evaluate("moments") == [["Mum has one card left!", 0], ["Fuzzy Picture!", 0], ["Mum wins!", 0]]
    assert page.evaluate("tones") == heard
    phone.sit("rumble")
    expect(page.locator("#coach")).to_be_hidden()
