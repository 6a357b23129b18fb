"""People come and go, and a game can always be found again."""

import json
import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def expect_seats(phone, *names):
    expect(phone.page.locator(".seat .name")).to_have_text(list(names))


def test_an_evening_of_coming_and_going(phone):
    phone.sit("rumble").tap("Menu", "Players", "Gran starts with 7 cards", *["Cards: one fewer"] * 2, "Save")
    phone.expect_counts(7, 7, 5)
    phone.tap("Close", "Dad, 7 cards", "Rename")
    phone.sheet.get_by_label("Name", exact=True).fill("mum")
    phone.tap("Save", "OK")
    phone.sheet.get_by_label("Name", exact=True).fill("Pop")
    phone.tap("Save", re.compile("^Mum,"), "Leave")
    expect_seats(phone, "Pop", "Gran")
    phone.expect_turn("Pop")
    phone.tap("Menu", "Players", "Deal someone in")
    phone.sheet.get_by_label("Name", exact=True).fill("Ben")
    phone.sheet.get_by_label("Plays after").select_option(label="Pop")
    phone.tap("Deal in", "Menu", "Players", "Mum is back", "Come back")
    expect_seats(phone, "Mum", "Pop", "Ben", "Gran")
    phone.tap("Menu", "Players", "Move Ben up")
    expect_seats(phone, "Mum", "Ben", "Pop", "Gran")
    phone.expect_counts(7, 7, 7, 5)


def test_someone_who_plays_after_a_player_follows_them_in_the_direction_of_play(phone):
    phone.sit("rumble", direction="ccw").tap("Menu", "Players", "Deal someone in")
    phone.sheet.get_by_label("Name", exact=True).fill("Ben")
    phone.sheet.get_by_label("Plays after").select_option(label="Mum")
    phone.tap("Deal in", "Played")
    phone.expect_turn("Ben")


def test_the_players_sheet_follows_other_phones_and_back_closes_one_sheet_at_a_time(phone):
    phone.go("/")
    phone.sit("rumble").tap("Menu", "Players")
    phone.move_elsewhere(type="join", name="Ben")
    phone.move_elsewhere(type="leave", seat=1)
    expect(phone.sheet.locator(".line bdi")).to_have_text(["Mum", "Gran", "Ben"])
    phone.tap("Deal someone in")
    phone.sheet.get_by_label("Name", exact=True).fill("mum")
    phone.tap("Deal in")
    for still_open in (2, 1):
        expect(phone.page.locator("dialog[open]")).to_have_count(still_open)
        phone.page.go_back()
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    phone.tap("Menu", "Close")
    phone.page.evaluate("history.back()")
    expect(phone.page).to_have_url(f"{phone.home}/")


def test_a_young_player_is_ticked_at_the_start_or_later_and_next_time(phone):
    page = phone.page
    phone.go("/new/gumball")
    phone.add_names("Mum", "Ben", "Zoë")
    page.get_by_text("Young players and house rules").tap()
    expect(page.get_by_label("free retry")).to_have_count(0)
    phone.tick("Zoë")
    phone.tap("Start", "Menu", "Players")
    assert phone.state["young"] == [2]
    for version, name in enumerate(["Ben", "Zoë"], phone.state["version"] + 1):
        phone.tick(name)
        phone.expect_logged(version)
    assert phone.state["young"] == [1]
    phone.tap("Close", "Menu", "Rules")
    expect(phone.sheet).to_contain_text("Ben")
    phone.go("/new/gumball")
    expect(page.locator("#unusual")).to_have_text("Ben is a young player")


def test_easy_letters_replace_the_standard_ones_in_the_rules_the_table_and_its_printing(phone):
    page = phone.page
    ticked = page.locator("[name=sets]:checked")
    standard = phone.server.call("/api/games/gumball")[1]["standard_sets"]
    phone.go(f"/new/gumball?sets={','.join(standard)}")
    phone.add_names("Mum", "Dad")
    page.get_by_text("Young players and house rules").tap()
    page.get_by_text("The standard deck").tap()
    page.get_by_label("Easy letters").check()
    expect(page.get_by_role("link", name="How to play")).to_have_attribute("href", re.compile("sets=easy-letters$"))
    page.reload()
    expect(ticked).to_have_value("easy-letters")
    phone.tap("Start", "Menu")
    assert phone.state["sets"] == ["easy-letters"]
    phone.unfold_menu()
    page.get_by_role("link", name="Print this deck").tap()
    expect(page.locator("[value=easy-letters]")).to_be_checked()


def test_long_names_that_start_alike_look_different(phone):
    phone.sit("rumble", ["Alexandrina Smith", "Alexandrina Jones", "Grandma", "Grandpa"])
    expect_seats(phone, "Al…Smith", "Al…Jones", "Grandma", "Grandpa")


def test_a_new_table_loses_nothing_typed_and_offers_it_next_time(phone):
    page = phone.page
    phone.go("/new/gumball")
    phone.add_names("Zoë; 1=2", "Dad")
    page.get_by_text("Young players and house rules").tap()
    page.get_by_label("Wilds help").uncheck()
    page.locator("#house-words summary").tap()
    page.get_by_label("Words that count").fill("zorp")
    expect(page.get_by_text("1 word left out.")).to_be_visible()
    expect(page.locator("#unusual")).not_to_contain_text("With house words")
    page.get_by_label("Words that count").fill("friend")
    expect(page.locator("#unusual")).to_contain_text("With house words")
    page.get_by_role("link", name="How to play").tap()
    expect(page.locator(".rules")).to_contain_text("helps most")
    page.get_by_role("link", name="Back").tap()
    phone.tap("Start", "Menu", "Rules")
    expect(phone.sheet).to_contain_text("it cancels the boost")
    assert phone.state["house_words"] == [{"word": "FRIEND", "allow": True}]

    phone.go("/new/rumble?sets=vikings,ninja-pirate")
    expect(phone.button("Zoë; 1=2")).to_have_attribute("aria-pressed", "true")
    page.get_by_text("House rules and packs").tap()
    page.get_by_label("Unicorns").check()
    phone.tap("Start", "Combo!")
    rumblers = page.locator(".rumblers small").all_inner_texts()
    assert sorted(rumblers) == ["Ninja", "Pirate", "Tooth Fairy", "Unicorn", "Viking"]


def test_a_table_is_named_found_after_back_on_the_laptop_and_from_its_file(new_phone):
    phone = new_phone()
    laptop = new_phone()
    phone.sit("rumble").go("/")
    phone.page.get_by_role("link", name="RUMBLE: Mum’s turn").tap()
    phone.tap("Played", "Menu", "Name table")
    phone.sheet.get_by_label("Name", exact=True).fill("Boxing Day")
    phone.tap("Save")
    expect(phone.page.locator("h1")).to_have_text("Boxing Day")
    table_id = phone.table_id
    with phone.page.expect_download() as saved:
        phone.tap("Menu", "Download")
    assert "boxing-day" in saved.value.suggested_filename.lower()
    phone.page.go_back()
    listed = re.compile(r"Boxing Day: Dad’s turnMum, Dad, Gran · ")
    expect(phone.page.locator(".resume")).to_have_text([listed])

    laptop.page.goto(f"http://127.0.0.1:{phone.server.port}/")
    expect(laptop.page.locator(".resume").first).to_be_visible()
    expect(laptop.page.locator("img[src*='join.svg']")).to_have_count(0)
    laptop.tap("Join code for Boxing Day")
    expect(laptop.sheet.locator(".address")).to_contain_text(f"/t/{table_id}")

    phone.page.get_by_text("Saved tables").tap()
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Import a table")
    chooser.value.set_files(saved.value.path())
    expect(phone.sheet).to_contain_text("“Boxing Day” was here already, so nothing changed.")
    phone.tap("Play")
    phone.expect_counts(6, 7, 7)


def test_earlier_players_come_back_as_chips_and_sit_in_the_order_tapped(phone):
    phone.sit("rumble", ["Ben", "Gran"])
    phone.sit("gumball", ["Mum", "Dad"]).go("/new/rumble")
    expect(phone.page.locator(".chip")).to_have_text(["1Mum", "2Dad", "+Ben", "+Gran"])
    phone.tap("Mum", "Gran", "Mum")
    phone.page.get_by_label("Add a name").fill("Zoë")  # and never tapped Add
    phone.tap("Start")
    expect_seats(phone, "Dad", "Gran", "Mum", "Zoë")


def test_history_download_and_delete(new_phone):
    phone = new_phone().sit("gumball")
    guest = new_phone(has_key=False)
    guest.join(phone.table_id)
    expect(guest.page.locator("#delete")).to_have_count(0)
    phone.tap("Pass", "Undo Mum’s pass", "Menu", "History")
    expect(phone.sheet.locator("li")).to_have_text(
        ["Undid Mum’s passMum puts 2 cards back on the draw pile.", "Mum passedUndone"]
    )
    phone.tap("Close")
    with phone.page.expect_download() as saved:
        phone.tap("Menu", "Download")
    assert len(json.loads(saved.value.path().read_text(encoding="utf-8"))["log"]) == 2
    phone.tap("Menu", "Delete table", "Delete it")
    expect(phone.page.get_by_role("heading", name="Start a game")).to_be_visible()
    expect(phone.page.locator("#deleted")).to_be_visible()
    expect(phone.page.locator(".resume")).to_have_count(0)
    expect(guest.page.locator("#connection")).to_contain_text("deleted")
