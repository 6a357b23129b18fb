"""Gumball's table screen: words by live camera, photo and keyboard, and what the table decides."""

import pytest
from playwright.sync_api import expect

from cards.decks import GUMBALL
from tests.support import whole_games
from tests.support.photos import photo_of
from tests.support.pointed_camera import lay, with_live_camera
from tests.support.serving import serving
from tests.support.tables import NAMES
from tests.support.words import ids_for

pytestmark = pytest.mark.slow

RED_CAT = ids_for("CAT", ["red"] * 3)
DOG = ids_for("DOG", ["blue", "green"])
MOST_BUTTONS = 12


@pytest.fixture
def live(new_phone):
    """A phone at a new table of three, with its live camera on."""
    phone = with_live_camera(new_phone).sit("gumball")
    phone.tap("Scan word")
    phone.taps = 0
    return phone


def expect_nothing_to_play(phone):
    """Waits for two frames to be read, so that cards which were going to be offered have been."""
    for _ in range(2):
        with phone.page.expect_response("**/api/scan"):
            phone.page.evaluate("nudgeCamera()")
    expect(phone.button("Lay your word")).to_be_disabled()


def test_each_turn_takes_one_tap_with_earlier_cards_in_view(live):
    trade = [GUMBALL.by_name["Give and Take 2"].id]
    lay(live, RED_CAT)
    live.expect_tiles("CAT")
    live.tap("Play it!")
    live.expect_counts(8, 11, 11)
    expect_nothing_to_play(live)
    expect(live.news).to_contain_text("purrs")

    lay(live, trade, earlier=RED_CAT)
    expect(live.page.locator(".trade-card")).to_have_text("Give and Take 2")
    live.tap("Play it!")
    live.expect_turn("Gran")
    expect_nothing_to_play(live)

    lay(live, DOG, earlier=trade)
    live.expect_tiles("DOG")
    live.tap("Play it!")
    live.expect_counts(8, 11, 9)
    assert live.taps == 3


def test_nothing_hints_at_the_verdict_before_the_tap(live):
    asked = []
    live.page.on("request", lambda request: asked.append(request.url))
    screens = []
    for word in ("FRIEND", "FREIND"):
        lay(live, ids_for(word))
        live.expect_tiles(word)
        expect(live.page.locator("#in-view .note")).to_have_count(0)
        screens.append((live.words_on_screen(), live.buttons_on_screen()))
    assert screens[0] == screens[1]
    assert not [url for url in asked if "/words/" in url or "/lookups" in url or "/moves" in url]


def test_a_word_that_did_not_count_is_not_offered_to_the_next_player(live):
    lay(live, ids_for("BOTE"))
    live.expect_tiles("BOTE")
    live.tap("Play it!")
    expect(live.news).to_contain_text("Did you mean BOAT?")
    expect_nothing_to_play(live)


def test_undo_brings_the_word_back_and_a_forgotten_pass_leaves_it(live):
    lay(live, RED_CAT)
    live.expect_tiles("CAT")
    live.tap("Play it!")
    live.expect_turn("Dad")
    live.tap("Undo Mum’s CAT")
    live.expect_tiles("CAT")
    expect(live.page.locator("#in-view")).to_contain_text("Mum takes back")
    live.tap("Pass")
    live.expect_turn("Dad")
    live.expect_tiles("CAT")
    live.tap("Play it!")
    live.expect_counts(13, 8, 11)


def test_a_word_never_gets_shorter_in_silence(live):
    cats = ids_for("CATS")
    lay(live, cats)
    live.expect_tiles("CATS")
    lay(live, cats[:3])
    live.expect_tiles("CAT")
    expect(live.page.locator("#in-view .note")).to_contain_text("A card has gone")


def test_naming_a_wild_shows_only_the_letters_and_plays_the_word(live):
    lay(live, ids_for("H*T"))
    live.expect_tiles("H?T")
    live.tap("Play it!")
    expect(live.sheet.get_by_role("button")).to_have_text(["", *"ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
    last_key = live.button("Z").bounding_box()
    assert last_key["y"] + last_key["height"] < live.page.locator("#moves button").first.bounding_box()["y"]
    live.tap("A")
    expect(live.news.locator("[translate=no] .letter")).to_have_text(list("HAT"))
    expect(live.news.locator("h2 [translate=no]")).to_have_text("HAT")


def test_a_hand_shown_for_a_hint_is_no_word_and_a_retry_keeps_its_correction(live):
    live.move_elsewhere(type="young", seat=0, on=True)
    live.tap("Help me")
    lay(live, ids_for("FQRIZEND"))
    assert live.server.call(f"/api/tables/{live.table_id}/hints", {"cards": list("FRIEND")})[0] == 200
    live.expect_logged(2)
    live.tap("Close")
    expect_nothing_to_play(live)

    lay(live, ids_for("FREIND"))
    live.expect_tiles("FREIND")
    live.tap("Play it!")
    expect(live.news).to_contain_text("Did you mean FRIEND?")
    lay(live, ids_for("FRIEND"))
    live.expect_tiles("FRIEND")
    expect(live.page.locator("#in-view")).to_contain_text("Did you mean FRIEND?")


def test_a_young_player_gets_help_and_a_star_within_twelve_buttons(phone):
    phone.sit("gumball", hands=[9, 9, 1])
    for seat in (1, 2):
        phone.move_elsewhere(type="young", seat=seat, on=True)
    phone.move_elsewhere(type="house_words", allow="island")
    phone.expect_logged(4)
    expect(phone.button("Help me")).to_be_hidden()
    phone.type_word("cat")
    phone.tap("Play it!")
    expect(phone.button("Help me")).to_be_visible()
    expect(phone.button("Overrule")).to_be_visible()
    assert len(phone.buttons_on_screen()) <= MOST_BUTTONS

    phone.photograph("Scan word", photo_of(ids_for("ISLAND", ["red"])))
    phone.expect_tiles("ISLAND")
    expect(phone.button("Use the live camera")).to_be_visible()
    assert len(phone.buttons_on_screen()) <= MOST_BUTTONS
    phone.tap("Play it!")
    expect(phone.news.get_by_role("img", name="A star")).to_be_visible()

    expect(phone.button("Swapped 2 cards")).to_be_visible()
    assert not {"Scan word", "Type", "Give and Take", "Help me"} & set(phone.buttons_on_screen())


def test_a_whole_game_from_photos_with_a_reload_and_a_restart(new_phone, tmp_path):
    with serving(tmp_path) as server:
        phone = new_phone(server=server)
        phone.go("/")
        assert phone.page.evaluate("isSecureContext") is False

        def restart():
            server.kill()
            server.start()

        whole_games.gumball_from_photos(phone, restart)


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


def test_a_word_goes_when_another_phone_takes_the_turn(phone):
    phone.sit("gumball").photograph("Scan word", photo_of(RED_CAT))
    phone.expect_tiles("CAT")
    phone.tap("Change")
    phone.move_elsewhere(type="word", cards=RED_CAT)
    expect(phone.sheet).to_have_count(0)
    phone.tap("Keep score here")
    expect(phone.button("Scan word")).to_be_visible()
    expect(phone.button("Play it!")).to_be_hidden()


def test_a_refused_word_is_kept(phone):
    phone.sit("gumball", hands=[3, 5, 5]).type_word("house")
    phone.tap("Play it!")
    expect(phone.sheet).to_contain_text("Mum should have only 4")
    phone.tap("OK")
    phone.move_elsewhere(type="count", seat=0, cards=5)
    phone.expect_counts(5, 5, 5)
    phone.expect_tiles("HOUSE")
    phone.tap("Play it!")
    phone.expect_counts(1, 5, 5)


def test_a_card_that_cannot_be_read_is_warned_of_and_asked_for(phone):
    house = ids_for("HOUSE", ["blue"] * 5)
    phone.sit("gumball").photograph("Scan word", photo_of(house, blanked=[house[2]]))
    phone.expect_tiles("HO?SE")
    expect(phone.page.locator("#in-view .note")).to_be_visible()
    with phone.page.expect_file_chooser():
        phone.tap("Retake")  # and the camera is closed with no photo
    phone.tap("Change", "U")
    phone.expect_tiles("HOUSE")
    phone.tap("Blue", "Play it!")
    phone.expect_counts(6, 11, 11)


def test_changing_a_word_keeps_the_colours_of_the_letters_that_stay(phone):
    phone.sit("gumball").photograph("Scan word", photo_of(ids_for("CAXE", ["red"] * 4)))
    phone.tap("Change")
    phone.page.get_by_label("The word", exact=True).fill("care")
    phone.tap("Blue", "Card 3: blue R", "Red", "Play it!")
    phone.expect_counts(7, 11, 11)


def test_the_keyboards_done_key_does_not_commit(phone):
    phone.sit("gumball").type_word("cat")
    phone.page.keyboard.press("Enter")
    expect(phone.page.get_by_label("The word", exact=True)).not_to_be_focused()
    phone.tap("Red", "Red", "Red", "Play it!")
    phone.expect_counts(8, 11, 11)


def test_a_shop_bought_deck_is_typed_with_or_without_colours(phone):
    phone.sit("gumball").type_word(" Café ")
    phone.expect_tiles("CAFE")
    phone.tap("Play it!")
    phone.expect_counts(7, 10, 10)
    phone.type_word("dog")
    phone.tap("Blue", "Wild", "Blue", "Play it!")
    phone.expect_counts(8, 8, 11)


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


def test_gumballs_offers_the_win(phone):
    phone.sit("gumball").type_word("gumballs")
    phone.tap("Play it!", "Drop the S and win")
    expect(phone.page.locator("#winner")).to_contain_text("Mum wins!")


def test_reminders_to_recover_and_to_reshuffle(phone):
    phone.sit("gumball", hands=[1, 5, 5], draw_pile=0)
    expect(phone.page.locator("#prompt")).to_contain_text("Shuffle the played cards. Only 1 card: just draw 2.")
    phone.tap("Drew 2 cards")
    phone.expect_counts(3, 5, 5)


def test_gumball_straight_after_a_swap_goes_to_whoever_laid_it(phone):
    phone.sit("gumball").tap("Give and Take")
    phone.expect_turn("Dad")
    phone.type_word("gumball")
    phone.tap("Play it!", "Mum")
    expect(phone.page.locator("#winner")).to_contain_text("Mum wins!")
    phone.tap("Overrule")
    expect(phone.button("Reject GUMBALL")).to_be_visible()
    expect(phone.sheet).not_to_contain_text("Remember")


def test_a_remembered_short_word_costs_nothing(phone):
    phone.sit("gumball").move_elsewhere(type="house_words", allow="ox")
    phone.expect_logged(1)
    phone.type_word("ox")
    phone.tap("Play it!")
    phone.expect_counts(9, 10, 10)


def test_any_phone_votes_and_the_table_overrules(phone, new_phone):
    phone.sit("gumball").type_word("wabble")
    phone.tap("Play it!")
    other = new_phone()
    other.join(phone.table_id)
    phone.move_elsewhere(type="count", seat=1, cards=9)
    other.expect_counts(10, 9, 10)
    expect(other.news.locator(".letter")).to_have_text(list("WABBLE"))
    reject = phone.button("Reject").bounding_box()
    other.tap("Reject")
    phone.expect_counts(12, 9, 10)
    phone.page.touchscreen.tap(reject["x"] + 30, reject["y"] + 20)  # a second voter, a moment late
    phone.tap("Overrule")
    phone.tick("Remember this for next time")
    phone.tap("Allow the word")
    phone.expect_counts(5, 9, 10)
    phone.type_word("wabble")
    phone.tap("Play it!")
    phone.expect_counts(5, 4, 10)


def test_names_stay_text(phone):
    names = ["<img src=x onerror=alert(1)>", "\"'&amp;{{7*7}}", "👩‍👧 小明 سلام", *NAMES[:1]]
    phone.sit("gumball", names).type_word("cat")
    expect(phone.sheet).to_contain_text(f"{names[0]}’s word")
    phone.tap("Play it!")
    expect(phone.news).to_contain_text(f"{names[0]}’s CAT")
