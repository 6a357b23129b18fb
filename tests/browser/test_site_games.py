"""The phone-only edition with its host stopped: the same games, the judge, packs and the ready-made PDFs."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from cards.decks import RUMBLE
from cards.rumble.players import RumblePlayers
from printing.options import READY_MADE
from tests.support import whole_games
from tests.support.drawings import photo_of_drawing
from tests.support.static_site import Host, LonePhone
from tests.support.tables import NAMES

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("site")]


@pytest.fixture(scope="module")
def alone(browser, site):
    asked = []
    with closing(Host(site)) as host:
        phone = LonePhone(browser, host)
        phone.context.on("request", lambda request: asked.append(request.url))
        phone.install()
    with closing(phone.context):
        yield phone
    assert phone.errors == []
    assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] == []


def follow(phone, link):
    phone.page.get_by_role("link", name=link).last.tap()


def test_gumball_from_photos(alone):
    alone.go("/judge")
    follow(alone, "Home")
    whole_games.gumball_from_photos(alone, restart=lambda: None)


def test_rumble_tapped(alone):
    phone = alone.sit("rumble")
    players = RumblePlayers(RUMBLE, 3, seed=203)
    while players.table.winner is None:
        phone.expect_turn(NAMES[players.table.turn])
        whole_games.tap_in_a_turn(phone, players)
        phone.expect_counts(*players.counts)
    expect(phone.page.locator("#winner")).to_contain_text(f"{NAMES[players.table.winner]} wins!")


def test_the_judge_the_pdfs_and_what_needs_a_laptop_with_one_start_of_python(alone):
    page, [worker] = alone.page, alone.page.workers
    alone.go("/rules/rumble")
    expect(page.get_by_text("Shuriken").first).to_be_visible()
    follow(alone, "Home")
    follow(alone, "Ask the referee")
    page.get_by_role("textbox").fill("geese")
    alone.tap("Ask")
    expect(page.locator("#answer")).to_contain_text("bird")
    page.go_back()
    with page.expect_download() as saved:
        page.locator("a.pdf:visible").first.tap()
    assert saved.value.path().read_bytes().startswith(b"%PDF")
    alone.go("/print")
    expect(page.get_by_text("This needs a laptop")).to_be_visible()
    assert page.workers == [worker]


def test_every_ready_made_pdf_is_shipped(site):
    ready = {options.filename for each in READY_MADE.values() for options in each}
    assert {file.name for file in (site / "pdf").iterdir()} == ready


def test_the_licences_are_a_tap_from_home(alone):
    alone.go("/")
    follow(alone, "Licences")
    for name, terms in {
        "Cardside": "MIT License",
        "The word list": "CC BY-SA 4.0",
        "Pyodide": "Mozilla Public License",
        "CPython": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "zxing-cpp": "Apache License",
        "numpy": "NumPy Developers",
        "The Lilita One": "OPEN FONT LICENSE",
    }.items():
        expect(alone.page.locator(f"details:has(summary:text-matches('^{name}'))")).to_contain_text(terms)


def test_a_pack_is_made_from_a_drawing_and_played(alone):
    page = alone.page
    alone.go("/packs/new")
    page.get_by_label("Name", exact=True).fill("Slime")
    page.get_by_label("Rival", exact=True).press_sequentially("Salt")
    alone.photograph("Add a drawing or photo", photo_of_drawing("wood", pencil=False))
    page.get_by_label("What is it called?").fill("Splat")
    page.get_by_label("Who draws?").select_option(label="Everyone else")
    page.wait_for_selector(".own-card img.art")
    alone.tap("Done")
    follow(alone, "Play")
    alone.add_names(*NAMES[:3])
    alone.tap("Start", "Combo!")
    portrait = alone.button("Slime: Splat").locator("img")
    page.wait_for_function("(picture) => picture.naturalWidth > 0", arg=portrait.element_handle())
    alone.tap("Slime: Splat")
    expect(alone.news).to_contain_text("Splat by Mum!")
