import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import whole_games
from tests.support.film.acts import Film
from tests.support.film.studio import Camera, Lying
from tests.support.photos import photo_of
from tests.support.serving import serving
from tests.support.tables import NAMES
from tests.support.words import ids_for

RED_CAT = ids_for("CAT", ["red"] * 3)


@pytest.mark.slow
def test_a_whole_game_from_photos_with_a_reload_and_a_restart(new_phone, tmp_path):
    with serving(tmp_path) as server:
        phone = new_phone(server=server)
        phone.go("/")
        assert phone.page.evaluate("isSecureContext") is False

        def restart():
            server.kill()
            server.start()

        whole_games.gumball_from_photos(phone, restart)


def blank_picture():
    picture = io.BytesIO()
    Image.new("RGB", (800, 600), "tan").save(picture, "JPEG")
    return picture.getvalue()


def test_a_useless_photo_gets_a_plain_message_and_changes_nothing(phone):
    phone.sit("gumball")
    not_a_picture = re.compile("not a (picture|photo)")
    useless = {b"Dear diary": not_a_picture, blank_picture(): "No cards found", photo_of(["RB1-017"]): "RUMBLE"}
    for photo, message in useless.items():
        phone.photograph("Scan word", photo)
        expect(phone.sheet).to_contain_text(message)
        phone.tap("Type the word")
        expect(phone.page.get_by_label("The word", exact=True)).to_be_focused()
        phone.tap("Close")
    assert phone.state["version"] == 0


def show_camera(phone, cards):
    """Sends a still frame, as often as the referee asks for it."""
    film = Film(5, cloth="plain", rough=False)
    film.camera = Camera(280)
    film.others = tuple(Lying(card, at * 70 - 70, 0) for at, card in enumerate(cards))
    frames, jpeg = f"{phone.server.url}/api/tables/{phone.table_id}/watch/frames?camera=a", film.jpeg(film.wait(1))
    assert any(not phone.page.request.post(f"{frames}&tries={n}", data=jpeg).json()["again"] for n in range(6))


def test_at_a_watched_table_your_name_plays_the_word_and_a_pass_needs_no_tap(phone):
    show_camera(phone.sit("gumball", hands=[5, 5, 2]), ids_for("H*T"))
    expect(phone.page.locator("#laid .letter")).to_have_text(list("H?T"))
    expect(phone.button("Pass")).to_be_hidden()
    phone.tap("Gran plays it", "A")
    expect(phone.news).to_contain_text("Mum and Dad passed")
    expect(phone.page.get_by_role("heading", name="Is Gran out?")).to_be_visible()
    phone.type_word("dog")
    phone.tap("Play it!", "Dad")
    expect(phone.news).to_contain_text("Dad’s DOG counts")
    assert (phone.state["winner"], phone.state["unsure"]) == (None, [0, 1, 2])


def test_back_keeps_a_typed_word_until_it_is_played(phone):
    box = phone.sit("gumball").page.get_by_label("The word", exact=True)
    phone.type_word("cat")
    phone.page.go_back()
    expect(box).to_be_hidden()
    phone.tap("Type")
    expect(box).to_have_value("CAT")
    phone.tap("Play it!")
    phone.expect_counts(8, 10, 10)
    phone.tap("Type")
    expect(box).to_have_value("")


@pytest.mark.slow
def test_a_photo_closes_when_another_phone_plays_its_cards(phone):
    phone.sit("gumball").photograph("Scan word", photo_of(RED_CAT))
    phone.expect_tiles("CAT")
    phone.move_elsewhere(type="word", cards=RED_CAT)
    expect(phone.page.locator("#notice")).to_contain_text("Another phone has logged this word")
    expect(phone.button("Play it!")).to_be_hidden()


def test_a_refusal_leads_to_fix_table_and_keeps_the_word(phone):
    phone.sit("gumball", hands=[3, 5, 5]).type_word("house")
    phone.tap("Play it!")
    expect(phone.sheet).to_contain_text("Mum should have only 4")
    assert phone.state["version"] == 1
    phone.tap("Fix table", "Mum’s cards: one more", "Mum’s cards: one more", "Save")
    phone.expect_counts(5, 5, 5)
    phone.expect_tiles("HOUSE")
    phone.tap("Play it!")
    phone.expect_counts(1, 5, 5)


@pytest.mark.slow
def test_a_gap_shows_as_a_tile_that_waits_for_its_letter(phone):
    house = ids_for("HOUSE", ["blue"] * 5)
    phone.sit("gumball").photograph("Scan word", photo_of(house, blanked=[house[2]]))
    phone.expect_tiles("HO?SE")
    expect(phone.sheet.locator(".note")).to_be_visible()
    phone.tap("U")
    expect(phone.sheet.locator(".note")).to_be_hidden()
    with phone.page.expect_file_chooser():
        phone.tap("Retake")  # and the camera is closed with no photo
    phone.expect_tiles("HOUSE")
    phone.tap("Blue", "Play it!")
    expect(phone.news).to_contain_text("One-colour boost!")


@pytest.mark.slow
def test_the_keyboards_done_key_does_not_commit(phone):
    phone.sit("gumball").type_word("cat")
    phone.page.keyboard.press("Enter")
    expect(phone.page.get_by_label("The word", exact=True)).not_to_be_focused()
    phone.tap("Red", "Red", "Red", "Play it!")
    phone.expect_counts(8, 11, 11)


@pytest.mark.slow
def test_tiles_can_be_fixed_added_removed_and_moved(phone):
    phone.sit("gumball").photograph("Scan word", photo_of(ids_for("ACXE", ["red"] * 4)))
    phone.expect_tiles("ACXE")
    phone.tap("Card 1: red A", "Right")
    phone.expect_tiles("CAXE")
    phone.tap("Card 3: red X", "R", "Card 4: red E", "Remove", "Card 3: red R", "Add after", "T", "Red")
    phone.expect_tiles("CART")
    phone.tap("Play it!")
    phone.expect_counts(7, 11, 11)


@pytest.mark.slow
def test_a_shop_bought_deck_is_typed_with_or_without_colours(phone):
    phone.sit("gumball").type_word(" Café ")
    phone.expect_tiles("CAFE")
    phone.tap("Play it!")
    phone.expect_counts(7, 10, 10)
    phone.type_word("dog")
    phone.tap("Blue", "Wild", "Blue", "Play it!")
    phone.expect_counts(8, 8, 11)


@pytest.mark.slow
def test_typing_what_no_card_has_names_the_cause(phone):
    phone.sit("gumball").type_word("")
    for typed, cause in {"r2d2": "numbers", "yo-yo": "hyphen", "it’s": "apostrophe", "a cat": "one word"}.items():
        phone.page.get_by_label("The word", exact=True).fill(typed)
        expect(phone.sheet).to_contain_text(cause)
        expect(phone.button("Play it!")).to_be_disabled()


def test_nothing_is_judged_before_commit(phone):
    asked = []
    phone.sit("gumball").page.on("request", lambda request: asked.append(request.url))
    phone.type_word("at")
    phone.tap("Play it!", "Go back and add more")
    assert not [url for url in asked if "/words/" in url or "/moves" in url]
    phone.tap("Play it!", "Yes, take the penalty")
    phone.expect_counts(12, 10, 10)


@pytest.mark.slow
def test_gumballs_offers_the_win(phone):
    phone.sit("gumball").type_word("gumballs")
    phone.tap("Play it!", "Drop the S and win")
    expect(phone.page.locator("#winner")).to_contain_text("Mum wins!")


@pytest.mark.slow
def test_gumball_straight_after_a_swap_that_had_to_be_checked(phone):
    phone.sit("gumball", hands=[9, 2, 6]).tap("Give and Take")
    swap_three = phone.sheet.get_by_role("group", name="Swap 3")
    swap_three.get_by_role("button", name="Dad too few cards").tap()
    expect(phone.sheet).to_contain_text("Dad has only 2 cards")
    phone.tap("OK")
    swap_three.get_by_role("button", name="Gran").tap()
    phone.tap("Swap, then GUMBALL?", "Yes, it wins!")
    phone.expect_counts(2, 2, 6)
    phone.tap("Overrule")
    expect(phone.button("Reject GUMBALL")).to_be_visible()
    expect(phone.sheet).not_to_contain_text("Remember")


@pytest.mark.slow
def test_reminders_to_recover_and_to_reshuffle(phone):
    phone.sit("gumball", hands=[1, 5, 5], draw_pile=0)
    expect(phone.page.locator("#prompt")).to_contain_text("Shuffle the played cards. Only 1 card: just draw 2.")
    phone.tap("Drew 2 cards")
    phone.expect_counts(3, 5, 5)


@pytest.mark.slow
def test_a_swap_blames_the_hand_that_is_too_small(phone):
    phone.sit("gumball", hands=[2, 9, 9]).tap("Give and Take")
    expect(phone.sheet.get_by_role("group", name="Swap 3")).to_have_text("Swap 3 with…Mum has too few cards to give.")


@pytest.mark.slow
def test_a_remembered_short_word_costs_nothing(phone):
    phone.sit("gumball").move_elsewhere(type="word", cards=list("OX"))
    expect(phone.news).to_contain_text("With the turn’s first card, that is 2 drawn")
    phone.move_elsewhere(type="vote", allow=True, remember=True)
    phone.expect_logged(2)
    phone.take_a_breath()
    phone.type_word("ox")
    phone.tap("Play it!")
    phone.expect_counts(9, 9, 10)


@pytest.mark.slow
def test_the_table_votes_overrules_and_keeps_house_words(phone):
    phone.sit("gumball").type_word("wabble")
    phone.tap("Play it!")
    expect(phone.news).to_contain_text("Does Mum’s WABBLE count?")
    phone.tap("Fix table", "Draw pile: one fewer", "Save")
    expect(phone.news).to_contain_text(re.compile("Table fixed.*Does WABBLE count[?] That is only in big"))
    phone.tap("Reject")
    phone.expect_counts(12, 10, 10)
    phone.tap("Overrule")
    phone.tick("Remember this for next time")
    phone.tap("Allow WABBLE")
    phone.expect_counts(5, 10, 10)
    phone.tap("Menu", "House words")
    expect(phone.sheet).to_contain_text("WABBLE counts")
    phone.tap("Remove WABBLE")
    expect(phone.sheet).to_contain_text("None yet")


@pytest.mark.slow
def test_tapping_a_seat_fills_in_the_missed_turns(phone):
    phone.sit("gumball").tap(re.compile("^Gran,"))
    phone.sheet.get_by_label("Dad").select_option(label="Played a word of 4 letters")
    phone.tap("Fill in 2 turns")
    phone.expect_counts(12, 7, 10)
    phone.expect_turn("Gran")
    phone.tap(re.compile("^Gran,"), "We missed a whole round")
    phone.sheet.get_by_role("combobox", name="Gran").select_option(label="Played a word of 3 letters")
    phone.sheet.get_by_label("Boost").select_option(label="One-colour boost")
    phone.tap("Fill in 3 turns")
    phone.expect_counts(15, 10, 8)


def test_names_stay_text(phone):
    names = ["<img src=x onerror=alert(1)>", "\"'&amp;{{7*7}}", "👩‍👧 小明 سلام", *NAMES[:1]]
    phone.sit("gumball", names).tap("Pass")
    expect(phone.page.locator(".seat .name")).to_have_text(names)
    expect(phone.news).to_contain_text(f"{names[0]} passed")
    phone.go("/")
    expect(phone.page.locator(".resume")).to_contain_text(
        ", ".join(f"{name} {held}" for name, held in zip(names, [12, 10, 10, 10], strict=True))
    )
