"""Every screen passes axe, has few and thumb-sized buttons, and fits a small phone, also with text at 200%."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.photos import photo_of
from tests.support.tables import NAMES
from tests.support.words import ids_for

pytestmark = pytest.mark.slow

MOST_BUTTONS = 12
LONG_NAMES = [f"{name} the Magnificent" for name in NAMES]
SCREENS = [
    (360, 640, "100%"),
    (375, 553, "100%"),
    (375, 553, "200%"),
    (667, 320, "100%"),
    (768, 1024, ""),
    (1024, 768, ""),
]
SET_TEXT_SIZE = """async (size) => {
    document.documentElement.style.fontSize = size;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""
IN_SIGHT = """(part) => {
    const {top, bottom, left, right} = part.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)));
}"""
SMALL_CONTROLS = """() => [...document.querySelectorAll("button, .button, select, .switch, input")]
    .filter((control) => control.checkVisibility() && !control.matches(".switch input"))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""
TOO_WIDE = """() => [...document.querySelectorAll("html, dialog[open], button, .button")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.outerHTML.slice(0, 200))"""


def pages(phone):
    phone.sit("gumball")
    for path in ("/", "/rules/gumball", "/rules/rumble", "/t/gone", "/print", "/print/check", "/bin"):
        phone.go(path)
        yield path
    for path in ("/new/gumball", "/new/rumble"):
        phone.go(path)
        phone.page.locator("#more > summary").tap()
        yield path
    phone.go("/judge")
    yield "the referee"
    for word, verdict in {"geese": "valid", "recieve": "invalid", "wabble": "ask"}.items():
        phone.page.get_by_role("textbox").fill(word)
        phone.tap("Ask")
        expect(phone.page.locator(".mark")).to_have_attribute("data-verdict", verdict)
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
    """Three players, of whom the second is young."""
    phone.sit("gumball").move_elsewhere(type="young", seat=1, on=True)
    phone.expect_logged(1)
    yield "ready"
    phone.photograph("Scan word", photo_of(ids_for("STARE", ["blue", "red", "orange", "green", "yellow"])))
    phone.expect_tiles("STARE")
    yield "cards in view"
    phone.tap("Play it!")
    expect(phone.news).to_contain_text("boost")
    yield "a boost"
    phone.tap("Pass")
    phone.type_word("wabble")
    phone.tap("Play it!")
    phone.tick("Remember this for next time")
    yield "a vote"
    phone.tap("Allow")
    phone.type_word("gumball")
    phone.tap("Play it!")
    expect(phone.page.locator("#winner")).to_be_visible()
    yield "the winner"


def rumble(phone):
    phone.sit("rumble")
    yield "ready"
    phone.tap("Drew 1", "Combo!", "Sumo: Sumo Smash")
    phone.expect_logged(2)
    yield "a combo"
    phone.move_elsewhere(type="turn", seat=0)
    expect(phone.button("Keep score here")).to_be_visible()
    yield "another phone, and unsure counts"
    phone.tap("Mum, 7 cards", "I’m out", "None left: Mum wins")
    expect(phone.page.locator("#winner")).to_be_visible()
    yield "the winner"


def table_sheets(phone):
    phone.sit("gumball", NAMES)
    yield from sheets(phone, ["Menu"], ["Type"], ["Dad, 10 cards"])
    for item in ("Rules", "Players", "Add a phone", "End game", "History", "House words", "Name table", "Delete table"):
        yield from sheets(phone, ["Menu", item])
    phone.go(f"/t/{phone.table_id}/words")
    yield "our words"
    phone.sit("rumble", NAMES)
    yield from sheets(phone, ["Combo!"], ["Combo!", "Vampire: Mesmerize"], ["Combo!", "Zombie: Infected"])
    phone.tap("Gran, 7 cards", "It’s my turn")
    yield from sheets(phone, ["Dad, not counted"])


@pytest.mark.parametrize("screens", [gumball, rumble])
def test_a_table_of_three_has_at_most_twelve_buttons(phone, screens):
    for screen in screens(phone):
        buttons = phone.buttons_on_screen()
        assert "Menu" in buttons
        assert len(buttons) <= MOST_BUTTONS, (screen, buttons)


@pytest.mark.parametrize("screens", [pages, packs, gumball, rumble, table_sheets])
def test_every_screen_is_accessible(phone, screens):
    axe = Axe()
    page = phone.page
    for screen in screens(phone):
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            found = axe.run(page)
            assert found.violations_count == 0, f"{screen}, {scheme}: {found.generate_report()}"
        assert page.evaluate(SMALL_CONTROLS) == [], screen
        for size in ("200%", "100%"):
            page.evaluate(SET_TEXT_SIZE, size)
            assert page.evaluate(TOO_WIDE) == [], f"{screen} at {size}"


def expect_in_sight_on_every_screen(phone, action):
    """Every seat, whose turn it is and the main action, with nothing over them. At ordinary size, the orders too."""
    page = phone.page
    for width, height, text in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SET_TEXT_SIZE, text)
        parts = [*page.locator(".seat").all(), page.locator("#prompt strong"), phone.button(action)]
        if text != "200%":
            parts.append(phone.news.locator(".orders"))
        for part in parts:
            assert part.evaluate(IN_SIGHT), (width, height, text, part)
        if width > 700:
            assert page.locator("main").bounding_box()["width"] > 0.9 * width


@pytest.mark.parametrize("names", [NAMES, LONG_NAMES], ids=["short", "long"])
def test_six_players_fit_one_small_screen_and_a_move_never_scrolls_the_seats_away(phone, names):
    phone.page.set_viewport_size({"width": 375, "height": 553})
    phone.sit("rumble", names).page.evaluate(SET_TEXT_SIZE, "200%")
    phone.tap("Combo!", "Robot: Reboot")
    phone.expect_logged(1)
    assert phone.page.locator(".seat").first.evaluate(IN_SIGHT)
    expect_in_sight_on_every_screen(phone, "Played")

    phone.sit("gumball", names).move_elsewhere(type="word", cards=["C:red", "A:red", "T:red"])
    phone.tap("Keep score here")
    expect_in_sight_on_every_screen(phone, "Scan word")


def test_with_every_pack_on_a_small_screen_no_name_and_no_warning_is_cut_off(phone):
    own = [pack["slug"] for pack in phone.server.call("/api/packs")[1]["packs"] if not pack["shipped"]]
    sets = [cards["slug"] for cards in phone.server.call("/api/games/rumble")[1]["sets"] if cards["slug"] not in own]
    phone.join(phone.server.call("/api/tables", {"game": "rumble", "players": LONG_NAMES, "sets": sets})[1]["id"])
    phone.page.set_viewport_size({"width": 375, "height": 553})
    phone.context.set_offline(True)
    expect(phone.page.locator("#connection")).to_be_visible()
    for size in ("100%", "200%"):
        phone.page.evaluate(SET_TEXT_SIZE, size)
        assert phone.page.evaluate(TOO_WIDE) == [], size
        for part in ("#connection", "#prompt strong"):
            assert phone.page.locator(part).evaluate(IN_SIGHT), (part, size)


@pytest.mark.parametrize(("path", "field"), [("/new/gumball?sets=easy-letters", "Add a name"), ("/packs/new", "Rival")])
def test_nothing_that_is_pinned_covers_a_field_at_large_text(phone, path, field):
    phone.page.set_viewport_size({"width": 375, "height": 553})
    phone.go(path)
    box = phone.page.get_by_role("textbox", name=field)
    box.fill("Slime")
    phone.page.evaluate(SET_TEXT_SIZE, "200%")
    box.evaluate("field => field.scrollIntoView({block: 'center'})")
    assert box.evaluate(IN_SIGHT)


def test_with_forced_colours_a_colours_symbol_and_a_pressed_button_still_show(phone):
    page = phone.page
    page.emulate_media(forced_colors="active")
    phone.go("/")
    paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    expect(page.locator(".glyph").first).not_to_have_css("background-color", paper)
    phone.go("/new/rumble")
    phone.add_names("Mum", "Dad", "Ben")
    phone.tap("Ben")
    expect(phone.button("Mum")).to_have_css("outline-style", "solid")
    phone.tap("Start")
    expect(phone.button("Mum, 7 cards")).to_have_css("outline-width", "4px")
    expect(phone.button("Dad, 7 cards")).to_have_css("outline-style", "none")


def test_no_count_is_drawn_in_a_typeface_that_slashes_its_zero(phone):
    phone.sit("gumball").page.evaluate("document.fonts.ready")
    chromium = phone.context.new_cdp_session(phone.page)
    chromium.send("DOM.enable")
    chromium.send("CSS.enable")
    root = chromium.send("DOM.getDocument")["root"]["nodeId"]

    def typefaces(selector):
        node = chromium.send("DOM.querySelector", {"nodeId": root, "selector": selector})["nodeId"]
        fonts = chromium.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        return sorted((font["isCustomFont"], font["glyphCount"]) for font in fonts)

    assert typefaces(".seat .count") == [(False, 2)]
    expect(phone.news.locator(".orders")).to_contain_text("10 cards")
    assert typefaces(".orders")[0] == (False, 2)


def test_a_played_word_is_kept_from_a_browsers_translation(phone):
    phone.sit("gumball").move_elsewhere(type="word", cards=list("PAIN"))
    phone.expect_logged(1)
    phone.tap("Menu", "History")
    expect(phone.sheet).to_contain_text("PAIN")
    shown = phone.page.locator(".letter").or_(phone.sheet.get_by_text("PAIN"))
    assert set(shown.evaluate_all("parts => parts.map((part) => part.translate)")) == {False}
