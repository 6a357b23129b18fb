import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.support.photos import photo_of
from tests.support.words import ids_for


def judge(phone, word):
    phone.page.get_by_role("textbox").fill(word)
    phone.tap("Judge it")
    return phone.page.locator("#answer")


@pytest.mark.slow
def test_the_judge_scans_a_word_for_its_verdict_and_boost(phone):
    phone.go("/judge")
    answer = judge(phone, "/")
    expect(answer).to_contain_text("punctuation or symbols")
    phone.photograph("Scan", photo_of(ids_for("ST*RE", ["blue", "red", None, "green", "yellow"])))
    phone.expect_tiles("ST?RE")
    expect(answer).to_be_empty()
    phone.tap("A", "Judge it")
    expect(answer).to_contain_text("It counts!")
    expect(answer).to_contain_text("Five-colour boost! Everyone else draws 2.")
    phone.page.get_by_role("textbox").press("x")
    expect(answer).to_be_empty()


@pytest.mark.slow
def test_the_dictionary_is_fetched_only_on_a_grown_ups_tap(phone):
    asked = []
    phone.page.on("request", lambda request: "dictionary" in request.url and asked.append(request.url))
    phone.go("/judge")
    answer = judge(phone, "isthmus")
    expect(answer).to_contain_text("It counts!")
    assert asked == []
    phone.tap("For grown-ups: look it up")
    expect(answer).to_contain_text("strip of land")
    expect(judge(phone, "cat")).to_contain_text("purrs")
    expect(answer.get_by_role("button")).to_have_count(0)


@pytest.mark.slow
def test_a_pasted_list_is_carried_to_the_next_table(phone):
    phone.sit("gumball").tap("Menu", "House words")
    phone.sheet.get_by_label("Add words").fill("Week 3:\n1. zorp\n2. don't\n3. island")
    phone.tap("They count")
    expect(phone.sheet).to_contain_text("Left out: “DON'T”")
    phone.sheet.get_by_label("Add words").fill("cat")
    phone.tap("They don’t")
    expect(phone.sheet).to_contain_text("CAT does not count")
    kept, first = phone.state["house_words"], phone.table_id
    phone.go("/new/gumball")
    expect(phone.page.locator("summary", has_text="House words")).to_contain_text("3 words from your last table")
    phone.tap("Start")
    expect(phone.news).to_contain_text("Shuffle, and deal")
    assert phone.table_id != first
    assert phone.state["house_words"] == kept


@pytest.mark.slow
def test_a_young_speller_retries_and_takes_the_words_home(phone):
    phone.sit("gumball", ["<b>Mum</b>", "Dad"], rules={"free_retry": True}, hands=[6, 5]).type_word("recieve")
    phone.tap("Play it!")
    expect(phone.news).to_contain_text("Did you mean RECEIVE?")
    expect(phone.page.locator("#prompt")).to_contain_text("Free retry")
    phone.type_word("receive")
    phone.tap("Play it!")
    phone.page.get_by_role("link", name="Our words").tap()
    words = phone.page.locator(".player")
    expect(words).to_contain_text("<b>Mum</b> 1 word")
    expect(words).to_contain_text("RECIEVE → RECEIVE")
    with phone.page.expect_download() as download:
        phone.tap("Spreadsheet")
    assert download.value.suggested_filename.endswith(".csv")
    assert "RECIEVE" in download.value.path().read_text(encoding="utf-8")
    (paper,) = pypdfium2.PdfDocument(phone.page.pdf())
    printed = "".join(paper.get_textpage().get_text_range().split())  # pdfium may break a line after each letter
    assert "Fornexttime" in printed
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
    word = {"word": "ISLAND", "stands": True, "meaning": "land with water all around it", "corrections": [], "note": ""}
    players = [{"name": name, "words": [word] * 70} for name in ("Mum", "Dad")]
    sheet = {"name": "Us", "games": [{"number": 1, "played": "2026-01-01T12:00:00Z", "players": players}]}
    phone.page.route("**/api/tables/*/words", lambda route: route.fulfill(json=sheet))
    phone.go(f"/t/{phone.table_id}/words")
    expect(phone.page.locator(".player")).to_have_count(2)
    pages = [page.get_textpage().get_text_range().count("ISLAND") for page in pypdfium2.PdfDocument(phone.page.pdf())]
    assert len(pages) > 1
    assert min(pages) > 0
    assert sum(pages) == 140
