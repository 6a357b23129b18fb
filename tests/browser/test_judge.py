"""Ask the referee, by keyboard, by photo and with a live camera."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from cards.decks import GUMBALL, RUMBLE
from tests.support.phones import HOST
from tests.support.photos import photo_of
from tests.support.pointed_camera import add_live_camera, lay, picture_of, with_live_camera
from tests.support.static_site import SLOW, Host, LonePhone
from tests.support.watching_phones import camera_flags
from tests.support.words import ids_for


def answer(phone):
    return phone.page.locator("#answer")


def ask(phone, word):
    phone.page.get_by_role("textbox").fill(word)
    phone.tap("Ask")
    return answer(phone)


def rumble(*names):
    return [RUMBLE.by_name[name].id for name in names]


def test_a_typed_word_needs_no_game_and_no_key(new_phone):
    phone = new_phone(has_key=False)
    phone.go("/judge")
    expect(ask(phone, "geese")).to_contain_text("It counts!")
    expect(phone.page.locator(".definition")).to_contain_text("bird")
    expect(ask(phone, "nasa")).to_contain_text("acronym")
    expect(ask(phone, "recieve")).to_contain_text("Did you mean RECEIVE?")
    expect(ask(phone, "wabble")).to_contain_text("You decide")
    expect(ask(phone, "yo-yo")).to_contain_text("hyphen")
    for odd in ("", "..", "a/b?c#d"):
        expect(ask(phone, "cat")).to_contain_text("It counts!")
        expect(ask(phone, odd).locator(".note")).to_be_visible()


def test_a_plain_word_gets_no_reason_and_a_rude_one_is_not_repeated(phone):
    phone.go("/judge")
    expect(ask(phone, "cat").locator("[translate=no] .letter")).to_have_text(list("CAT"))
    expect(answer(phone).locator(".reason")).to_have_count(0)
    expect(ask(phone, "shit")).to_contain_text("It does not count")
    expect(answer(phone).locator(".tile")).to_have_count(0)
    expect(answer(phone)).not_to_contain_text("shit", ignore_case=True)


def test_a_word_with_no_childs_meaning_links_grown_ups_to_one(phone):
    phone.go("/judge")
    link = ask(phone, "isthmus").get_by_role("link", name="For grown-ups: Wiktionary")
    expect(link).to_have_attribute("rel", "noreferrer")
    assert link.get_attribute("href").startswith("https://en.wiktionary.org/wiki/isthmus")


@pytest.mark.slow
def test_a_photo_gets_its_verdict_and_boost_once_the_wild_is_named(phone):
    phone.go("/judge")
    expect(phone.button("Use the live camera")).to_be_visible()
    phone.photograph("Take a photo", photo_of(ids_for("ST*RE", ["blue", "red", None, "green", "yellow"])))
    expect(answer(phone)).to_contain_text("Which letter is the wild?")
    phone.tap("A")
    expect(answer(phone)).to_contain_text("It counts!")
    expect(answer(phone)).to_contain_text("Five-colour boost! Everyone else draws 2.")


@pytest.mark.slow
def test_a_doubtful_reading_gets_a_verdict_only_if_its_letters_can_be_checked(phone):
    phone.go("/judge")
    planet = ids_for("PLANET")
    phone.photograph("Take a photo", photo_of(planet, blanked=planet[-1:]))
    expect(phone.page.locator("#doubts")).to_contain_text("end")
    expect(phone.page.get_by_role("textbox")).to_have_value("PLANE")
    friend = ids_for("FRIEND")
    phone.photograph("Take a photo", photo_of(friend, blanked=friend[-1:]))
    expect(answer(phone)).to_contain_text("Which word?")


@pytest.mark.slow
def test_from_home_to_a_ruling_is_one_tap_and_stays_so_after_going_live(launch, new_phone, server, tmp_path):
    film = tmp_path / "camera.mjpeg"
    film.write_bytes(picture_of(ids_for("CAT")))
    phone = new_phone(launch(*camera_flags(film)), ignore_https_errors=True)
    phone.go("/judge")
    phone.tap("Use the live camera")
    expect(phone.sheet).to_contain_text("will show a warning")
    phone.tap("Go on")
    expect(answer(phone)).to_contain_text("It counts!")

    phone.go("/")
    assert phone.page.evaluate("isSecureContext") is False
    phone.page.get_by_role("link", name="Ask the referee").tap()
    expect(answer(phone)).to_contain_text("purrs")
    expect(phone.page).to_have_url(f"https://{HOST}:{server.https_port}/judge")

    phone.page.go_back()
    expect(phone.page).to_have_url(f"{phone.home}/")


@pytest.mark.slow
def test_the_live_camera_rules_on_either_games_cards_with_no_tap(new_phone):
    phone = with_live_camera(new_phone)
    phone.go("/judge")
    lay(phone, rumble("red ninja"))
    expect(answer(phone)).to_contain_text("On another Ninja: Shuriken")
    expect(answer(phone).get_by_role("listitem")).to_have_text(["Any red", "Ninja", "Pirate", "Unicorn"])
    lay(phone, rumble("red ninja", "blue ninja"))
    expect(answer(phone)).to_contain_text("Combo!")
    lay(phone, rumble("red ninja", "blue robot"))
    expect(answer(phone)).to_contain_text("No match")
    expect(phone.page.locator("#doubts")).to_be_empty()
    lay(phone, [GUMBALL.by_name["Give and Take 2"].id])
    expect(answer(phone)).to_contain_text("Take 2 cards")
    lay(phone, ids_for("DOG"))
    expect(answer(phone)).to_contain_text("It counts!")
    lay(phone, ids_for("SHIT"))
    expect(answer(phone).locator(".letter")).to_have_text(list("••••"))
    lay(phone, ids_for("SHT"))
    expect(answer(phone).locator(".letter")).to_have_text(list("•••"))
    expect(phone.page.locator("#doubts")).to_contain_text("A card has gone")
    assert phone.taps == 0


@pytest.mark.slow
def test_a_question_from_a_table_takes_a_tap_follows_its_rules_and_is_logged(new_phone):
    phone = with_live_camera(new_phone).sit("gumball", rules={"proper_nouns": False})
    table = f"/api/tables/{phone.table_id}"
    phone.tap("Menu")
    phone.unfold_menu()
    phone.page.get_by_role("link", name="Ask the referee").tap()
    expect(phone.page.locator("video")).to_be_visible()
    lay(phone, ids_for("OHIO"))
    expect(answer(phone).locator(".letter")).to_have_text(list("OHIO"))
    assert phone.server.call(table)[1]["version"] == 0
    phone.tap("Does it count?")
    expect(answer(phone)).to_contain_text("It does not count")
    phone.page.get_by_role("link", name="Back to the table").tap()
    expect(phone.news).to_contain_text("Someone looked up")


@pytest.mark.slow
@pytest.mark.xdist_group("site")
def test_one_phone_alone_rules_on_both_games_and_plays_a_word_by_live_camera(browser, site):
    with closing(Host(site)) as host:
        phone = add_live_camera(LonePhone(browser, host)).install()
    with closing(phone.context):
        phone.page.get_by_role("link", name="Ask the referee").tap()
        lay(phone, rumble("red ninja", "blue ninja"))
        expect(answer(phone)).to_contain_text("Shuriken", timeout=SLOW)
        phone.page.wait_for_function("() => document.querySelector('.rumble-card img').naturalWidth > 0")
        lay(phone, ids_for("DOG"))
        expect(answer(phone)).to_contain_text("It counts!")

        phone.sit("gumball").expect_tiles("DOG")
        phone.tap("Play it!")
        phone.expect_turn("Dad")
    assert phone.errors == []
