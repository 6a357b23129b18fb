"""A phone in WebKit or Firefox, and a short game of each kind to play on it, in either edition."""

import io
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import ExifTags, Image
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By

from tests.support.other_browsers import browser_for
from tests.support.photos import encoded, photo_of
from tests.support.words import ids_for

RED_NINJA = "RB1-017"
BLUE_PIRATE = "RB1-029"
PATIENCE = 120  # seconds, for Python to start in a browser on a busy machine
# What a driver says when the page is redrawn or unloaded under it.
_REDRAWN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    StaleElementReferenceException,
)
# WebKit keeps no console for a driver, so the page keeps its own errors. Nor can a driver answer a file chooser.
_LISTEN = """
if (!window.listening) {
  window.listening = true;
  const keep = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
  addEventListener("error", ({ message }) => keep(message));
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => keep(violatedDirective));
  addEventListener("click", (tap) => tap.target.type === "file" && tap.preventDefault(), true);
}
const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.getClientRects().length);
"""
_TEXTS = _LISTEN + "return shown(arguments[0]).map((part) => part.textContent.trim());"
# As a player does, wait for a control that has stopped moving and that nothing covers or holds back.
_READY = (
    _LISTEN
    + """
const [selector, name] = arguments;
const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent.trim();
const control = shown(selector).findLast((found) => name === null || nameOf(found) === name);
if (!control || control.closest(":disabled, [aria-disabled=true], [inert]")) return null;
return control.closest("dialog")?.getAnimations().length ? null : control;
"""
)


@contextmanager
def phone_in(engine, url, **options):
    """Yields a phone that has opened `url`. A script or policy error fails the test."""
    with browser_for(url, engine, **options) as driver:
        driver.get(url)
        yield OtherPhone(driver)
        assert driver.execute_script("return sessionStorage.errors") is None


class OtherPhone:
    def __init__(self, driver):
        self.driver = driver

    def texts(self, selector):
        return self.driver.execute_script(_TEXTS, selector)

    def wait_for(self, what, attempt):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                if found := attempt():
                    return found
            except _REDRAWN:
                pass
            time.sleep(0.1)
        page = self.driver.execute_script("return [document.body.innerText, sessionStorage.errors].join('\\n')")
        raise AssertionError(f"Waited in vain for {what}. The page says:\n{page}")

    def expect(self, selector, *texts):
        self.wait_for(f"{texts} in {selector}", lambda: self.texts(selector) == [str(text) for text in texts])

    def expect_within(self, selector, text):
        self.wait_for(f"{text!r} in {selector}", lambda: text in "".join(self.texts(selector)))

    def expect_counts(self, *hands):
        self.expect(".seat .count", *hands)

    def tap(self, *controls):
        """Each is a selector that starts with # or ., or else a button's name."""
        for control in controls:
            self._click(*((control, None) if control[0] in "#." else ("button", control)))

    def type(self, selector, text):
        field = self.wait_for(selector, lambda: self.driver.execute_script(_READY, selector, None))
        field.clear()
        field.send_keys(text)

    def photograph(self, photo, button="#scan"):
        self.tap(button)
        if self.driver.execute_script("return isSecureContext"):  # that tap found that there is no live camera
            self.tap("Take a photo")
        file = Path(tempfile.mkdtemp(dir=self.driver.service.env["HOME"])) / "photo.jpg"  # goes with the browser
        file.write_bytes(photo)
        self.driver.find_element(By.CSS_SELECTOR, "input#photo").send_keys(str(file))

    def reload(self):
        """As a player does. Firefox's driver would force it, and so pass the service worker by."""
        self.driver.execute_script("document.body.className = 'old'; setTimeout(() => location.reload())")
        self.expect("body.old")

    def go_home(self):
        self.tap("Menu", ".menu a:last-child")
        self.expect_within("#tables", "Mum")

    def start(self, game):
        self.tap(f".cover[data-game={game}]")
        self.tap("#name")  # which waits for the page to start
        if not self.texts(".chip"):
            for name in ("Mum", "Dad"):
                self.type("#name", name)
                self.tap("#add")
        self.tap("#start")
        self.expect(".seat .name", "Mum", "Dad")

    def _click(self, selector, name):
        def attempt():
            if control := self.driver.execute_script(_READY, selector, name):
                control.click()
            return control

        self.wait_for(name or selector, attempt)


def as_a_phone_takes_it(photo):
    """Twelve megapixels, stored on its side with a note of which way is up, so that the browser must redraw it."""
    with Image.open(io.BytesIO(photo)) as picture:
        large = picture.resize((4032, 4032 * picture.height // picture.width))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return encoded(large.transpose(Image.Transpose.ROTATE_90), exif=exif)


def play_gumball(phone):
    """From the home page: a photographed word with a wild, a misspelling, a reload, and a word that wins."""
    phone.start("gumball")
    phone.expect_counts(10, 10)
    stare = ids_for("ST*RE", ["blue", "yellow", None, "green", "orange"])
    phone.photograph(as_a_phone_takes_it(photo_of(stare, seed=1)))
    phone.expect("#in-view .letter", *"ST?RE")
    phone.tap("Play it!", "A")
    phone.expect_counts(6, 12)

    phone.tap("#type")
    phone.type("dialog input", "freind")
    phone.tap("Play it!")
    phone.expect_within("#news", "FRIEND")
    phone.reload()
    phone.expect_counts(6, 14)

    phone.tap("#type")
    phone.type("dialog input", "holiday")
    phone.tap("Play it!")
    phone.expect_within("#winner", "Mum wins!")


def play_rumble(phone):
    """From the home page: a photographed pile, a combo, an undo, and plain plays to the end."""
    phone.start("rumble")
    phone.expect_counts(7, 7)
    phone.tap("#combo")
    phone.photograph(photo_of([RED_NINJA, BLUE_PIRATE], "pile", seed=2), "Scan the pile")
    phone.expect_within("dialog[open]", "Blue Pirate")
    phone.tap("Luchador: Body Slam")
    phone.expect_counts(6, 9)
    phone.tap("#undo")
    phone.expect_counts(7, 7)
    for left in range(6, 0, -1):
        phone.tap("#played")
        phone.expect_counts(left, left + 1)
        phone.tap("#played")
        phone.expect_counts(left, left)
    phone.tap("#played")
    phone.expect_within("#winner", "Mum wins!")
