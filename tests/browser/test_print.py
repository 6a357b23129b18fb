"""Home's PDFs, the Print page, Check my deck and the Rules page."""

import io
import re
import zipfile

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from cards.decks import GUMBALL, RUMBLE
from tests.browser.test_screens import SET_TEXT_SIZE, SMALL_CONTROLS, TOO_WIDE
from tests.printing.paper import cut_from, page_texts
from tests.support.photos import encoded, face_file, in_a_row, overhead

BACKS, REPRINTS, EXTRAS = "Printing the other side", "Lost a card?", "Rules, a box and more"


def unfold(phone, *titles):
    for title in titles:
        phone.page.locator("summary", has_text=title).tap()


def followed(phone, link):
    with phone.page.expect_download() as saved:
        phone.page.get_by_role("link", name=link).tap()
    return saved.value


def test_from_the_sampler_to_a_first_ruling(new_phone):
    phone = new_phone(locale="en-GB")
    page = phone.page
    phone.go("/")
    unfold(phone, "First time?")
    expect(page.locator(".steps")).to_contain_text("Lay out CAT")
    sampler = followed(phone, "Sampler PDF 1 sheet")
    assert sampler.suggested_filename == "sampler-a4.pdf"
    word = [GUMBALL.by_name[name] for name in ("red C", "blue A", "green T")]
    cards = [Image.fromarray(piece) for piece in cut_from(sampler.path().read_bytes(), word, slip=(1, -1))]
    page.get_by_role("link", name="Ask the referee").tap()
    phone.photograph("Take a photo", encoded(overhead(in_a_row(cards))))
    expect(page.locator("#answer .verdict")).to_have_attribute("data-verdict", "valid")
    expect(page.locator("#answer .letter")).to_have_text(list("CAT"))


@pytest.mark.slow
def test_home_offers_each_pdf_in_low_ink_and_shares_its_paper_with_the_print_page(new_phone):
    phone = new_phone(locale="en-US")
    page = phone.page
    phone.go("/")
    expect(page.get_by_role("link", name="Gumball PDF")).to_have_attribute("href", "/pdf/gumball-letter.pdf")
    page.get_by_label("Paper").select_option("a4")
    page.get_by_label("Low ink").check()
    page.reload()
    unfold(phone, "First time?", "More cards")
    expect(page.locator("a.pdf[href*='-a4'][href$='-low-ink.pdf']:visible")).to_have_count(5)
    expect(page.locator("a.pdf:visible")).to_have_count(5)
    page.get_by_role("link", name="Backs, boxes").tap()
    expect(page.locator("#print").get_by_label("Paper")).to_have_value("a4")


def test_easy_letters_replaces_the_standard_letters_and_a_reload_keeps_the_ticks(phone):
    page = phone.page
    phone.go("/print")
    unfold(phone, "Sets:")
    page.get_by_label("Easy letters").check()
    page.get_by_label("Card size").select_option("mini")
    expect(page.locator("#ticked")).to_have_text("Easy letters, 90 cards")
    page.reload()
    expect(page.locator("#ticked")).to_have_text("Easy letters, 90 cards")
    expect(page.locator("#page")).to_have_text("Page 1 of 6")
    unfold(phone, "Sets:")
    page.get_by_label("The standard letters").check()
    expect(page.locator("#ticked")).to_have_text("the standard deck, 112 cards")


@pytest.mark.slow
def test_counting_backs_are_one_tick_and_can_be_printed_on_their_own(phone):
    page = phone.page
    phone.go("/print?game=rumble&sets=unicorns&paper=a4")
    page.get_by_label("Counting backs").check()
    expect(page.locator("#page")).to_have_text("Page 1 of 4")
    page.get_by_label("My printer").select_option("backs")
    expect(page.get_by_text("in the order that they came out")).to_be_visible()
    assert ["backs, long edge" in text for text in page_texts(downloaded(phone, "Get the PDF"))] == [True, True]
    page.get_by_label("Game").select_option("gumball")
    expect(page.get_by_label("Counting backs")).to_be_hidden()
    expect(page.locator("#page")).to_have_text("Page 1 of 13")


@pytest.mark.parametrize(
    ("link", "lost", "printed_as"),
    [
        ("Mini Gumball PDF", "game=gumball&only=GB1-042", "mini size, with blank backs"),
        ("RUMBLE with counting backs", "game=rumble&only=RB1-007", "poker size, with counting backs"),
    ],
)
def test_a_reprint_matches_the_deck_that_was_taken_from_home(phone, link, lost, printed_as):
    phone.go("/")
    unfold(phone, "More cards")
    followed(phone, link)
    phone.go(f"/print?{lost}")
    expect(phone.page.locator("#match")).to_contain_text(f"Is your deck {printed_as}?")


def test_plain_backs_and_a_one_sided_printer_are_remembered(phone):
    page = phone.page
    phone.go("/print")
    unfold(phone, BACKS)
    page.get_by_label("Plain backs").check()
    page.get_by_label("My printer").select_option("backs")
    phone.go("/rules/gumball")
    phone.go("/print")
    expect(page.get_by_label("Plain backs")).to_be_visible()
    expect(page.get_by_label("Plain backs")).to_be_checked()
    expect(page.get_by_label("My printer")).to_have_value("fronts")


def test_a_young_players_table_has_rules_that_say_so(phone):
    rules = phone.sit("gumball", ["Ann", "Ben"]).page.locator(".rules")
    phone.tap("Menu", "Rules")
    expect(rules).to_contain_text("Colour boosts")
    expect(rules).not_to_contain_text("Young players")
    phone.move_elsewhere(type="young", seat=1, on=True)
    phone.join(phone.table_id)
    phone.tap("Menu", "Rules")
    expect(rules).to_contain_text("For Ben:")
    expect(rules).to_contain_text("draw 2 new ones")


def test_how_to_play_follows_the_sets_in_its_address(phone):
    phone.go("/rules/rumble?sets=ninja-pirate,vikings")
    rules = phone.page.locator(".rules")
    expect(rules).to_contain_text("For 2 to 6 players")
    expect(rules).to_contain_text("Viking")
    expect(rules).not_to_contain_text("Unicorn")
    expect(rules.locator("section").nth(1).locator(".piece-rumbler")).to_have_count(6)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/", "/print?game=rumble&counting_backs=on&side=fronts"])
def test_the_folds_are_accessible_when_open_and_fit_with_text_at_200_percent(phone, path):
    page = phone.page
    phone.go(path)
    page.locator("details").evaluate_all("folds => folds.forEach((fold) => fold.open = true)")
    found = Axe().run(page)
    assert found.violations_count == 0, found.generate_report()
    assert page.evaluate(SMALL_CONTROLS) == []
    page.evaluate(SET_TEXT_SIZE, "200%")
    assert page.evaluate(TOO_WIDE) == []


def test_the_print_page_previews_and_downloads_a_reprint(new_phone):
    phone = new_phone(locale="en-GB")
    page = phone.page
    phone.go("/print")
    expect(page.locator("#page")).to_have_text("Page 1 of 13")
    expect(page.locator("#preview")).to_be_visible()
    unfold(phone, BACKS, REPRINTS)
    page.get_by_label("Print only these").fill("purple S")
    expect(page.get_by_role("alert")).to_contain_text("purple S")
    expect(phone.button("Get the PDF")).to_be_disabled()
    page.get_by_label("Print only these").fill("yellow Q, GB1-042")
    page.get_by_label("Plain backs").check()
    expect(page.locator("#page")).to_have_text("Page 1 of 2")
    with page.expect_download() as saved:
        phone.tap("Get the PDF")
    assert saved.value.suggested_filename == "gumball-a4-backs-reprint.pdf"
    assert len(pypdfium2.PdfDocument(saved.value.path().read_bytes())) == 2


def downloaded(phone, button):
    with phone.page.expect_download() as saved:
        phone.tap(button)
    return saved.value.path().read_bytes()


@pytest.mark.slow
def test_a_reprint_says_what_to_swap_and_the_pictures_follow_the_list(phone):
    page = phone.page
    phone.go("/print")
    unfold(phone, REPRINTS, EXTRAS)
    page.get_by_label("Print only these").fill("red S\n1x blue E")
    expect(page.locator("#notes")).to_contain_text("3 cards: 2 × red S, 1 × blue E.")
    assert len(zipfile.ZipFile(io.BytesIO(downloaded(phone, "Plain pictures"))).namelist()) == 3
    expect(page.locator("#plain-http")).to_contain_text("Keep")
    page.get_by_label("What to print").select_option("box")
    expect(phone.button("Plain pictures")).to_be_hidden()


@pytest.mark.slow
def test_the_calibration_is_remembered_and_the_rest_survives_back(phone):
    page = phone.page
    phone.go("/print?game=rumble&sets=unicorns")
    expect(page.locator("#ticked")).to_have_text("Unicorns, 10 cards")
    unfold(phone, BACKS, REPRINTS)
    page.get_by_label("Plain backs").check()
    page.get_by_label("The sheet flips").select_option("short")
    page.get_by_label("Move backs right").fill("1.5")
    page.get_by_label("Print only these").fill("2 unicorns")
    page.get_by_role("link", name="Home").tap()
    page.wait_for_url(phone.home + "/")
    page.go_back()
    expect(page.get_by_label("Move backs right")).to_be_visible()
    expect(page.get_by_label("Print only these")).to_have_value("2 unicorns")
    expect(page.locator("#page")).to_have_text("Page 1 of 2")
    page.get_by_label("Game").select_option("gumball")
    expect(page.locator("#ticked")).to_have_text("the standard deck, 112 cards")
    phone.go("/print")
    expect(page.get_by_label("Print only these")).to_have_value("")
    unfold(phone, EXTRAS)
    page.get_by_label("What to print").select_option("calibration")
    expect(page.get_by_label("The sheet flips")).to_have_value("short")
    assert "already moved 1.5 right and 0 down" in page_texts(downloaded(phone, "Get the PDF"))[1]


@pytest.mark.slow
def test_an_error_shows_by_its_cause_and_a_failure_is_tried_again(phone):
    page = phone.page
    page.route("**/api/print/**", lambda route: route.abort(), times=1)
    phone.go("/print")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(phone.button("Get the PDF")).to_be_enabled()
    expect(page.locator("#preview")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    unfold(phone, EXTRAS, REPRINTS)
    page.get_by_label("Print only these").fill("purple S")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.get_by_label("Print only these")).to_be_in_viewport()
    page.get_by_label("Print only these").fill("GB1-001")
    page.route("**/*.zip?*", lambda route: route.abort(), times=1)
    phone.tap("Plain pictures")
    expect(page.get_by_role("alert")).not_to_contain_text("purple")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(phone.button("Plain pictures")).to_be_in_viewport()
    assert downloaded(phone, "Plain pictures").startswith(b"PK")


def spread(*ids):
    table = Image.new("RGB", (1600, 1200), (150, 105, 70))
    for place, card_id in enumerate(ids):
        with Image.open(face_file(card_id)) as face:
            card = face.convert("RGBA").resize((300, 420)).rotate(7 * (place % 3 - 1), Image.BICUBIC, expand=True)
        table.paste(card, (40 + place % 4 * 385, 100 + place // 4 * 520), card)
    photo = io.BytesIO()
    table.save(photo, "JPEG")
    return photo.getvalue()


@pytest.mark.slow
def test_check_my_deck_finds_the_missing_and_doubled_cards_and_reprints_the_missing(phone):
    page, unicorns = phone.page, [card.id for card in RUMBLE.cards[80:]]
    phone.go("/print?game=rumble&sets=unicorns")
    unfold(phone, REPRINTS)
    page.get_by_role("link", name="Check my deck").tap()
    expect(page.locator("input[type=file][capture]")).to_have_count(1)
    expect(page.locator("#ticked")).to_have_text("Unicorns, 10 cards")
    phone.photograph("Add a photo", spread(*unicorns[:5], unicorns[0], "GB1-101"))
    expect(page.locator("#found")).to_have_text("Found 5 of 10 cards")
    expect(page.locator(".spread .mark")).to_have_count(7)
    page.reload()
    phone.photograph("Add a photo", b"not a photo")
    expect(page.get_by_role("alert")).to_contain_text("photo")
    page.get_by_label("Game").select_option("gumball")
    expect(page.locator("#found")).to_be_hidden()
    page.get_by_label("Game").select_option("rumble")
    expect(page.locator("#found")).to_have_text("Found 5 of 10 cards")
    phone.photograph("Choose photos that you have taken", spread(*unicorns[4:8]))
    expect(page.locator("#found")).to_have_text("Found 8 of 10 cards")
    lists = {
        "Missing so far": unicorns[8:],
        "Doubled": unicorns[:1],
        "In more than one photo": unicorns[4:5],
        "Not in this deck": ["GB1-101"],
    }
    for title, ids in lists.items():
        expect(page.get_by_role("list", name=title).locator("small")).to_have_text(ids)
    page.get_by_role("link", name="Reprint 2 missing cards").tap()
    expect(page.locator("#notes")).to_contain_text("2 × unicorn")
    expect(page.locator("#notes")).to_be_visible()
    (text,) = page_texts(downloaded(phone, "Get the PDF"))
    assert set(re.findall(r"RB1-\d+", text)) == set(unicorns[8:])
