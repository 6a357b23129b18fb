"""Phones in a real browser, which reach the server by a name so that plain HTTP is as insecure as at home."""

import re
from contextlib import contextmanager
from itertools import zip_longest

from playwright.sync_api import expect, sync_playwright

from companion.web.access import KEY_COOKIE
from tests.support.needs import find
from tests.support.tables import NAMES

HOST = "table.test"
SCREEN = {"width": 360, "height": 640}
FAKE_CAMERA = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
CAMERA_TAPS = 2  # the camera app's shutter, and its OK
POLLS = re.compile(r"/api/tables/[^/]+$")
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Chromium would load its address bar's own pages and a spare process for every phone, which doubles what a test costs.
# This flag replaces Playwright's, so it ends with those of Playwright's that matter here.
_LEAN = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "PaintHolding,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch"
)
# What a player sees: not what only a screen reader gets, nor the show that passes over the news.
_SHOWN = 'const shown = (part) => part.checkVisibility() && !part.closest(".unseen, #moment");'
_BUTTONS = f"""() => {{
    {_SHOWN}
    const controls = [...document.querySelectorAll("button, a[href], select, input")].filter(shown);
    return controls.map((control) => control.ariaLabel ?? control.textContent.trim());
}}"""
_WORDS = f"""() => {{
    {_SHOWN}
    const texts = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode);
    const said = texts.filter((text) => shown(text.parentElement)).map((text) => text.data).join(" ");
    return said.match(/\\p{{L}}[\\p{{L}}’']+/gu) ?? [];
}}"""
expect.set_options(timeout=15_000)


def chromium():
    """The command, with flags that keep it off the network."""
    return [str(find("chromium")), *_OFFLINE, _LEAN]


@contextmanager
def browsers():
    """Yields a function that launches Chromium with extra flags."""
    program, *offline = chromium()
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=program, args=[*offline, *flags])


class Phone:
    """One player's phone. It counts its taps, and keeps any script or policy errors."""

    root = "/"

    def __init__(self, browser, server, has_key=True, **options):
        self.server = server
        self.home = f"http://{HOST}:{server.port}"
        phone = {"viewport": SCREEN, "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        self.context = browser.new_context(**phone | options)
        if has_key:  # as if it had scanned the terminal's code
            self.context.add_cookies([{"name": KEY_COOKIE, "value": server.key, "url": self.home}])
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.taps = 0
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))

    def go(self, path):
        self.page.goto(self.home + path)
        expect(self.page.locator("body[aria-disabled]")).to_have_count(0)

    def sit(self, game, players=NAMES[:3], rules=None, **start):
        """Join a table that was set up through the API."""
        _, state = self.server.call("/api/tables", {"game": game, "players": players, "rules": rules})
        if start:
            move = {"version": 0, "request_id": "start", "move": {"type": "fix", **start}}
            assert self.server.call(f"/api/tables/{state['id']}/moves", move)[0] == 200
        self.join(state["id"])
        return self

    def join(self, table_id):
        self.go(f"/t/{table_id}")
        expect(self.page.locator(".seat").first).to_be_visible()

    @property
    def table_id(self):
        return self.page.url.split("/t/")[1].split("#")[0].split("/")[0]

    @property
    def state(self):
        return self.server.call(f"/api/tables/{self.table_id}")[1]

    @property
    def sheet(self):
        """The sheet on top."""
        return self.page.locator("dialog[open]").last

    @property
    def news(self):
        return self.page.locator("#news")

    def buttons_on_screen(self):
        return self.page.evaluate(_BUTTONS)

    def words_on_screen(self):
        """Numbers and the letters of tiles are not words."""
        return self.page.evaluate(_WORDS)

    def button(self, name):
        """A string is the whole name; a pattern may match part of it."""
        return self.page.get_by_role("button", name=name, exact=True).last

    def tap(self, *names):
        for name, following in zip_longest(names, names[1:]):
            self.button(name).tap()
            self.taps += 1
            if name == "Menu" and following and not self.button(following).is_visible():
                self.unfold_menu()

    def unfold_menu(self):
        self.page.locator("#menu summary").tap()
        self.taps += 1

    def add_names(self, *names):
        """On the page of a new game."""
        for name in names:
            self.page.get_by_label("Add a name").fill(name)
            self.tap("Add")

    def tap_seat(self, name):
        self.tap(re.compile(f"^{name}, "))

    def tick(self, label):
        self.page.get_by_label(label, exact=True).locator("visible=true").last.tap()
        self.taps += 1

    def photograph(self, button, photo, name="photo.jpg", kind="image/jpeg"):
        with self.page.expect_file_chooser() as chooser:
            self.tap(button)
        chooser.value.set_files({"name": name, "mimeType": kind, "buffer": photo})
        self.taps += CAMERA_TAPS

    def move_elsewhere(self, **move):
        """As if from another phone."""
        version = self.state["version"]
        sent = {"version": version, "request_id": f"other-{version}", "move": move}
        assert self.server.call(f"/api/tables/{self.table_id}/moves", sent)[0] == 200

    def type_word(self, word):
        self.tap("Type")
        self.page.get_by_label("The word", exact=True).fill(word)

    def expect_counts(self, *hands):
        expect(self.page.locator(".seat .count")).to_have_text([str(held) for held in hands])

    def expect_sent(self):
        expect(self.page.locator("#actions")).to_have_attribute("aria-disabled", "false")

    def expect_logged(self, version):
        expect(self.page.locator("#table")).to_have_attribute("data-version", str(version))

    def expect_turn(self, name):
        expect(self.page.locator("#prompt strong")).to_have_text(f"{name}’s turn")

    def expect_tiles(self, word):
        """The word that is about to be played: in the open sheet, or else in view of the camera."""
        place = self.sheet if self.sheet.count() else self.page.locator("#in-view")
        expect(place.locator(".tile .letter")).to_have_text(list(word))

    def photograph_word(self, photo):
        """At a Gumball table. Where a live camera is allowed, the first tap finds that there is none."""
        if not self.page.evaluate("isSecureContext"):
            return self.photograph("Scan word", photo)
        if self.button("Scan word").is_visible():
            self.tap("Scan word")
        return self.photograph("Take a photo", photo)
