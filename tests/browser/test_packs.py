"""Making, printing, playing and sharing a pack from a phone."""

import base64

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from cards.rumble.deck import RumbleCard, Rumbler
from companion.packs import pictures
from tests.printing.paper import cut_out, locate, page_texts, read_codes, render
from tests.support.drawings import photo_of_drawing
from tests.support.packs import PICTURES, WIZARDS
from tests.support.tablephoto import photograph

LOSE_THE_NEXT_SAVES_ANSWER = """() => {
  const real = fetch;
  window.fetch = async (address, options) => {
    const answer = await real(address, options);
    if (!String(address).includes("api/packs?")) return answer;
    window.fetch = real;
    throw new TypeError("lost");
  };
}"""


def follow(phone, link):
    phone.page.get_by_role("link", name=link).last.tap()


def cut_from(pdf, places, folder):
    """Cards of the first page, by their place on it, as files. Only their own codes say which they are."""
    page = render(pdf, 0, scale=10)
    codes = sorted(read_codes(page), key=lambda code: (code.position.top_left.y // 100, code.position.top_left.x))
    ids = [code.text[:-1] for code in codes if code.text.endswith("A")]
    for card_id in (ids[place] for place in places):
        face = cut_out(np.asarray(page), locate(RumbleCard(card_id, Rumbler("any"), None), codes), 635)
        Image.fromarray(face).save(folder / f"{card_id}.png", compress_level=1)
        yield folder / f"{card_id}.png"


@pytest.mark.slow
def test_a_drawing_becomes_a_printed_card_whose_combo_fires(phone, tmp_path):
    page = phone.page
    page.set_default_timeout(30_000)
    phone.go("/")
    page.get_by_text("More cards").tap()
    follow(phone, "Make your own")
    follow(phone, "Make a RUMBLE card")
    page.get_by_label("Name", exact=True).fill("Slime <b>")
    page.get_by_label("Rival", exact=True).press_sequentially("Salt")
    phone.photograph("Add a drawing or photo", photo_of_drawing("wood", pencil=False))
    page.get_by_label("What is it called?").fill("Splat")
    page.get_by_label("Who draws?").select_option(label="Everyone else")
    page.get_by_label("How many?").select_option(label="2 cards")
    phone.tap("And then…")
    words = "Everyone else draws 2. Play runs the other way."
    expect(page.locator(".own-card")).to_have_accessible_name(f"red Slime <b>. Rival: Salt. Splat: {words}")
    page.wait_for_selector(".own-card img.art")
    page.reload()  # as Android does, to a page that opened the camera
    phone.tap("Done")

    follow(phone, "Print")
    with page.expect_download() as saved:
        phone.tap("Get the PDF")
    pdf = saved.value.path().read_bytes()
    assert all(text in page_texts(pdf)[0] for text in ("SLIME <B>", "SPLAT", words, "Rival: Salt", "Draw me!"))
    red, blue = cut_from(pdf, [0, 4], tmp_path)
    r, g, b = np.asarray(Image.open(red)).astype(int)[200:580, 150:600].T
    assert ((g > r + 50) & (g > b + 50)).mean() > 0.1  # the green monster is on the red card

    page.go_back()
    follow(phone, "Play")
    phone.add_names("Mum", "Dad", "Gran")
    phone.tap("Start", "Combo!")
    phone.photograph("Scan the pile", photograph([red, blue], "pile", 2, 1280))
    phone.tap("Splat!")
    expect(phone.news).to_contain_text("Splat by Mum!")
    phone.expect_counts(6, 9, 9)
    phone.expect_turn("Gran")


@pytest.mark.slow
def test_importing_editing_sharing_and_removing(phone):
    page = phone.page

    def bring_in(file):
        phone.go("/packs")
        phone.photograph("Import a pack", file, "pack", "application/octet-stream")

    bring_in(WIZARDS.replace('"give"', '"gave"').encode())
    expect(phone.sheet).to_contain_text("Line 15, Dragon: “do” cannot be “gave”. Did you mean “give”?")
    bring_in(b'{"format": 2}')
    expect(phone.sheet).to_contain_text("Import a table")
    bring_in(WIZARDS.encode())
    phone.tap("Share")
    with page.expect_download() as saved:
        phone.tap("Save the file")
    follow(phone, "Edit")
    phone.tap("Dragon")
    page.get_by_label("Name", exact=True).fill("Dragon 🐉")
    expect(page.locator("#editor")).to_contain_text("Printed Dragon cards will not work in new games.")
    phone.tap("Wizard", "Done")
    expect(page.locator("#mistakes")).to_contain_text("cannot print “🐉”")
    page.get_by_label("Name", exact=True).fill("Troll")
    theirs = {"fields": {"name": "Changed elsewhere"}}
    page.route("**/api/packs/*", lambda route: route.fulfill(json=theirs), times=1)
    phone.tap("Done", "Save mine anyway", "Save it anyway")
    expect(phone.sheet).to_contain_text("reprint the cards of Wizard")
    phone.tap("OK")
    expect(page.locator("#cards .own-card").first).to_contain_text("Rival: Troll")

    bring_in(saved.value.path().read_bytes())
    expect(phone.sheet).to_contain_text("It loses 8 cards")
    phone.tap("Replace it", "OK")
    expect(page.locator("#cards .own-card").first).to_contain_text("Rival: Dragon")
    phone.tap("Remove", "Remove it")
    expect(page.locator("#packs")).to_contain_text("Event rainbows")
    expect(page.locator("#packs")).not_to_contain_text("Wizards")
    expect(page.get_by_text("That pack is in the bin.")).to_be_visible()


def edit_the_wizards(phone):
    phone.go("/packs")
    phone.photograph("Import a pack", WIZARDS.encode(), "pack", "application/octet-stream")
    follow(phone, "Edit")


def own_packs(phone):
    packs = phone.server.call("/api/packs")[1]["packs"]
    return [[rumbler["title"] for rumbler in pack["rumblers"]] for pack in packs if not pack["shipped"]]


@pytest.mark.slow
def test_no_edit_loses_a_card_without_asking(phone):
    page = phone.page
    edit_the_wizards(phone)
    page.get_by_label("Rival", exact=True).fill("Dragoon")
    phone.tap("Done")
    expect(phone.sheet).to_contain_text("It loses 8 cards, which will stop working in new games: red dragon × 2,")
    phone.tap("Not now", "Birthday Cake")
    page.get_by_text("More", exact=True).tap()
    phone.tap("Take this card out")
    expect(phone.sheet).to_contain_text("Take out Birthday Cake?")
    phone.tap("Take it out")
    page.go_back()

    follow(phone, "Edit")
    expect(phone.button("Bring back what was not saved")).to_be_visible()
    page.get_by_label("What is it called?").fill("Zap")
    assert page.evaluate("fetch('/api/packs/wizards-and-dragons', {method: 'DELETE'}).then(({ok}) => ok)")
    phone.tap("Done")
    expect(page.locator("#cards")).to_contain_text("Zap")
    assert ["Wizard", "Dragon", "Birthday Cake"] in own_packs(phone)
    phone.tap("Remove", "Remove it")
    expect(page.locator("#packs")).to_contain_text("Event rainbows")


@pytest.mark.slow
def test_a_save_whose_answer_is_lost_is_not_replaced_by_the_next_card(phone):
    page = phone.page
    phone.go("/packs/new")
    page.get_by_label("Name", exact=True).fill("Ooze")
    page.evaluate(LOSE_THE_NEXT_SAVES_ANSWER)
    phone.tap("Done")
    expect(page.locator("#mistakes")).not_to_be_empty()
    page.get_by_label("Name", exact=True).fill("Yeti")
    phone.tap("Done", "Keep both packs")
    expect(page.locator("#cards")).to_contain_text("Yeti")
    assert all(cast in own_packs(phone) for cast in (["Ooze"], ["Yeti"]))


@pytest.mark.slow
def test_the_page_makes_the_same_picture_as_the_command_and_says_why_it_is_whole(phone):
    page = phone.page
    phone.go("/packs/new")
    page.get_by_label("Name", exact=True).fill("Snowman")
    expect(page.locator("input[capture=environment]")).to_have_count(1)
    for name, button in (("snow-palette.png", "Camera"), ("snow-on-sky.png", "Another")):
        phone.photograph(button, file := (PICTURES / name).read_bytes(), name, "image/png")
        kept = pictures.prepare(file, name)
        shown = f"data:image/png;base64,{base64.b64encode(kept.file).decode()}"
        expect(page.locator(".own-card img.art")).to_have_attribute("src", shown)
    expect(page.locator("#editor")).to_contain_text("It is kept whole, in a frame")
    phone.tap("Done")
    expect(page.locator("#cards")).to_contain_text("Snowman")
    assert phone.server.call("/api/packs/snowman")[1]["fields"]["rumblers"][0]["art"] == kept.path


def test_a_deck_that_differs_is_named_beside_start(phone):
    phone.go("/new/gumball?sets=easy-letters")
    expect(phone.page.locator("#changes")).to_contain_text("Put in: Easy letters. Take out:")
    expect(phone.page.locator("#changes")).to_be_in_viewport()
