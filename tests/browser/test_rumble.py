"""RUMBLE, tapped."""

import pytest
from playwright.sync_api import expect

from cards.decks import RUMBLE
from cards.rumble.players import RumblePlayers
from tests.support.photos import photo_of
from tests.support.tables import NAMES
from tests.support.whole_games import tap_in_a_turn

RED_NINJA = "RB1-017"
BLUE_PIRATE = "RB1-029"
GREEN_PIRATE = "RB1-027"
RED_SUMO = "RB1-009"
UNICORN = "RB1-081"


@pytest.mark.slow
def test_a_whole_game_on_two_phones_that_hand_the_score_over_and_lose_the_wifi(new_phone):
    first = new_phone().sit("rumble")
    second = new_phone(has_key=False)
    first.tap("Menu", "Add a phone")
    second.page.goto(first.sheet.locator(".address").inner_text())
    first.tap("Close")
    players = RumblePlayers(RUMBLE, 3, seed=203)

    def take_turn(phone, *onlookers):
        phone.expect_turn(NAMES[players.table.turn])
        tap_in_a_turn(phone, players)
        for screen in (phone, *onlookers):
            screen.expect_counts(*players.counts)

    take_turn(first, second)
    second.context.set_offline(True)
    expect(second.page.locator("#connection")).to_contain_text("No connection")
    take_turn(first)
    take_turn(first)
    second.context.set_offline(False)
    second.expect_counts(*players.counts)
    second.tap("Keep score here")
    while players.table.winner is None:
        take_turn(second, first)
    for phone in (first, second):
        expect(phone.page.locator("#winner h2")).to_have_text(f"{NAMES[players.table.winner]} wins!")
        expect(phone.page.locator(".award")).to_have_count(3)


@pytest.mark.slow
def test_the_camera_reads_the_pile_and_checks_each_card_against_the_last_that_it_saw(phone):
    def scan(*pile):
        phone.photograph("Scan the pile", photo_of(list(pile), "pile", seed=len(pile)))

    phone.sit("rumble").tap("Combo!")
    scan(RED_NINJA, BLUE_PIRATE)
    phone.tap("No combo")
    phone.expect_counts(6, 7, 7)
    phone.tap("Combo!")
    scan(BLUE_PIRATE)
    expect(phone.sheet).to_contain_text("Blue Pirate is logged already.")
    scan(BLUE_PIRATE, RED_SUMO)
    expect(phone.sheet).to_contain_text("Red Sumo does not match. Play blue, a Pirate, a Ninja or a Unicorn.")
    scan(BLUE_PIRATE, GREEN_PIRATE)
    phone.tap("Bury Treasure!")
    phone.expect_counts(6, 5, 7)
    phone.tap("Combo!")
    scan(GREEN_PIRATE, UNICORN)
    phone.tap("Rainbow Power!", "Yellow")
    expect(phone.page.locator("#prompt")).to_contain_text("Play yellow or a Unicorn.")


@pytest.mark.slow
def test_over_an_unseen_card_the_players_say_whether_the_one_photographed_is_a_combo(phone):
    phone.sit("rumble").tap("Played", "Combo!")
    phone.photograph("Scan the pile", photo_of([RED_SUMO], "pile"))
    phone.tap("Sumo Smash!")
    phone.expect_counts(8, 6, 7)


@pytest.mark.slow
def test_house_rules_are_chosen_at_the_start_and_drew_1_becomes_pass_at_the_limit(phone):
    phone.go("/new/rumble")
    phone.add_names("Mum")
    phone.tap("Start")
    expect(phone.page.get_by_role("alert")).to_have_text("A table needs 2 to 6 players.")
    phone.add_names("Dad")
    phone.page.get_by_text("House rules and packs").tap()
    phone.page.get_by_label("Draw 3 at most").check()
    phone.page.get_by_label("Mercy").check()
    phone.tap("Start", "Drew 1", "Drew 1", "Drew 1")
    expect(phone.button("Drew 1")).to_be_hidden()
    phone.tap("Pass", "Combo!", "Luchador: Body Slam")
    phone.expect_counts(11, 6)


def test_a_combo_whose_question_is_dismissed_says_that_it_was_not_counted(phone):
    phone.sit("rumble").tap("Combo!", "Luchador: Body Slam")
    phone.page.go_back()
    expect(phone.page.locator("#notice")).to_contain_text("Body Slam was not counted")
    phone.expect_counts(7, 7, 7)
