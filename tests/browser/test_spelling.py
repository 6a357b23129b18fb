import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.support.photos import photo_of
from tests.support.words import ids_for


def sit_young(phone, players, **start):
    """The first player is young."""
    phone.sit("gumball", players, **start).move_elsewhere(type="young", seat=0, on=True)
    expect(phone.button("Help me")).to_be_visible()
    return phone


def ticks(phone):
    return phone.sheet.get_by_role("checkbox")


@pytest.mark.slow
def test_a_young_player_gets_a_hint_in_three_steps_and_other_phones_only_hear_of_it(phone, new_phone):
    sit_young(phone, ["Ben", "Mum"])
    other = new_phone()
    other.join(phone.table_id)
    phone.tap("Help me")
    letters = phone.sheet.get_by_role("textbox")
    letters.fill("h7")
    phone.tap("Find a word")
    expect(phone.sheet).to_contain_text("Type only the letters")
    letters.fill("")
    phone.photograph("Show my cards", photo_of(ids_for("QEH*SU")))
    expect(letters).to_have_value(re.compile(r"[QEH?SU]{6}"))
    expect(phone.sheet).to_contain_text("I see 6 cards.")
    letters.fill("q e h o s u")
    phone.tap("Find a word")
    shown = phone.sheet.locator(".letter")
    expect(phone.sheet).to_contain_text("live")
    expect(shown).to_have_text(list("?????"))
    phone.tap("First letter")
    expect(shown).to_have_text(list("H????"))
    phone.tap("The word")
    expect(shown).to_have_text(list("HOUSE"))
    phone.tap("Got it!")
    expect(other.news).to_contain_text("Ben had a hint")
    assert "HOUSE" not in other.page.content()

    phone.tap("Help me")
    letters.fill("qzx")
    phone.tap("Find a word")
    expect(phone.sheet).to_contain_text("I can’t find a word either")


@pytest.mark.slow
def test_ticks_belong_to_one_list(phone):
    phone.sit("gumball").tap("Menu", "House words")
    box = phone.sheet.get_by_label("Add words")
    box.fill("island, freind, eight")
    expect(phone.sheet).to_contain_text("2 words ticked. 1 word left out.")
    for word in ("ISLAND", "FREIND"):
        phone.sheet.get_by_text(word, exact=True).tap()
    phone.tap("They count")
    expect(phone.sheet).to_contain_text("2 house words added.1 word left out.")
    box.fill("island, freind")
    expect(ticks(phone).first).to_be_checked()
    expect(ticks(phone).last).not_to_be_checked()
    phone.sheet.get_by_text("ISLAND", exact=True).first.tap()
    box.fill("island, reign, weigh")
    expect(ticks(phone)).to_have_count(3)
    expect(ticks(phone).first).to_be_checked()


@pytest.mark.slow
def test_a_pasted_list_is_carried_to_the_next_table(phone):
    phone.sit("gumball").tap("Menu", "House words")
    phone.sheet.get_by_label("Add words").fill("Week 3:\n1. zorp\n2. don't\n3. island")
    expect(phone.sheet).to_contain_text("Left out: “DON'T”")
    phone.sheet.get_by_text("ZORP", exact=True).tap()
    phone.tap("They count")
    expect(phone.sheet).to_contain_text("2 house words added")
    phone.sheet.get_by_label("Add words").fill("cat")
    phone.tap("They don’t")
    expect(phone.sheet).to_contain_text("CAT does not count")
    kept, first = phone.state["house_words"], phone.table_id
    phone.go("/new/gumball")
    expect(phone.page.locator("#house-words summary")).to_contain_text("3 words from your last table")
    phone.tap("Start")
    expect(phone.news).to_contain_text("Shuffle, and deal")
    assert phone.table_id != first
    assert phone.state["house_words"] == kept


@pytest.mark.slow
def test_a_young_speller_retries_and_takes_the_words_home(phone):
    sit_young(phone, ["<b>Mum</b>", "Dad"], hands=[6, 5]).type_word("recieve")
    phone.tap("Play it!")
    expect(phone.news).to_contain_text("Did you mean RECEIVE?")
    expect(phone.page.locator("#prompt")).to_contain_text("Free retry")
    phone.type_word("receive")
    phone.tap("Play it!")
    phone.page.get_by_role("link", name="Our words").tap()
    words = phone.page.locator(".player")
    expect(words).to_contain_text("<b>Mum</b> 1 word")
    expect(words).to_contain_text("Spellings to learnRECEIVE")
    with phone.page.expect_download() as download:
        phone.tap("Spreadsheet")
    assert download.value.suggested_filename.endswith(".csv")
    assert "RECIEVE" in download.value.path().read_text(encoding="utf-8")
    (paper,) = pypdfium2.PdfDocument(phone.page.pdf())
    printed = "".join(paper.get_textpage().get_text_range().split())  # pdfium may break a line after each letter
    assert "Spellingstolearn" in printed
    assert "RECIEVE" not in printed
    assert "Spreadsheet" not in printed


def test_a_pasted_letter_is_looked_over_before_it_is_kept(phone):
    phone.sit("gumball").tap("Menu", "House words")
    phone.sheet.get_by_label("Add words").fill("Hi all,\nFor Tue: caught, island, forward(s), thanks\nMrs Patel")
    expect(phone.sheet.get_by_role("checkbox")).to_have_count(11)
    expect(phone.sheet.get_by_role("checkbox", name="PATEL")).not_to_be_checked()
    for word in ("ALL", "FOR", "THANKS", "TUE"):
        phone.sheet.get_by_text(word, exact=True).tap()
    phone.tap("They count")
    expect(phone.sheet).to_contain_text("5 house words added")
    assert [kept["word"] for kept in phone.state["house_words"]] == ["CAUGHT", "FORWARD", "FORWARDS", "ISLAND", "TUE"]
    phone.sheet.get_by_label("Add words").fill("because " * 3000)
    expect(phone.sheet).to_contain_text("Copy just the words")


@pytest.mark.slow
def test_a_long_recap_has_words_on_every_printed_page(phone):
    phone.sit("gumball", ["Mum", "Dad"])
    word = {"word": "ISLAND", "meaning": "land with water all around it", "boost": None, "star": False}
    players = [{"name": name, "counted": 70, "words": [word] * 70, "to_learn": []} for name in ("Mum", "Dad")]
    sheet = {
        "name": "Us",
        "games": [{"number": 1, "played": "2026-01-01T12:00:00Z", "players": players, "spellings": []}],
    }
    phone.page.route("**/api/tables/*/words", lambda route: route.fulfill(json=sheet))
    phone.go(f"/t/{phone.table_id}/words")
    expect(phone.page.locator(".player")).to_have_count(2)
    pages = [page.get_textpage().get_text_range().count("ISLAND") for page in pypdfium2.PdfDocument(phone.page.pdf())]
    assert len(pages) > 1
    assert min(pages) > 0
    assert sum(pages) == 140
