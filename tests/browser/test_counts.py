"""A seat's sheet, turns that nobody logged, and End game."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

UNSURE = ""  # what a seat shows in place of its count


@pytest.mark.parametrize("leaving", ["Done", "Close"])
def test_minus_and_plus_are_one_move_however_the_sheet_is_left(phone, leaving):
    pile = phone.sit("rumble").state["draw_pile"]
    phone.tap_seat("Dad")
    phone.tap(*["Dad’s cards: one fewer"] * 3, "Dad’s cards: one more", leaving)
    phone.expect_counts(7, 5, 7)
    assert (phone.state["version"], phone.state["draw_pile"]) == (1, pile + 2)


def test_minus_stops_at_one_card_and_im_out_wins_but_asks_first_of_a_known_hand(phone):
    phone.sit("rumble", hands=[7, 2, 7]).tap_seat("Dad")
    phone.tap("I’m out", "Play on", "Dad, 2 cards")
    phone.tap(*["Dad’s cards: one fewer"] * 3, "Done")
    phone.expect_counts(7, 1, 7)
    phone.tap_seat("Dad")
    phone.tap("I’m out")
    expect(phone.page.locator("#winner")).to_contain_text("Dad wins!")


def test_a_count_outlives_a_turn_that_is_logged_meanwhile_and_goes_before_its_my_turn(phone):
    phone.sit("rumble").tap_seat("Gran")
    phone.tap("Gran’s cards: one more")
    phone.move_elsewhere(type="play")
    phone.expect_logged(1)
    phone.tap("It’s my turn")
    phone.expect_counts(6, UNSURE, 8)
    phone.expect_turn("Gran")


def test_plus_follows_that_players_own_card_if_it_is_logged_meanwhile(phone):
    phone.sit("rumble").tap("Mum, 7 cards", "Mum’s cards: one more", "Mum’s cards: one more")
    phone.move_elsewhere(type="play")
    expect(phone.sheet.get_by_role("spinbutton")).to_have_value("8")
    phone.tap("Done")
    phone.expect_counts(8, 7, 7)


@pytest.mark.parametrize(("game", "button", "after"), [("rumble", "Played", 6), ("gumball", "Pass", 12)])
def test_a_skipped_turn_costs_only_its_count_and_the_game_can_end_without_it(phone, game, button, after):
    phone.sit(game).tap(button)
    phone.tap_seat("Mum")
    phone.tap("It’s my turn")
    phone.expect_counts(after, UNSURE, UNSURE)
    phone.tap(button, button)
    phone.expect_turn("Gran")
    expect(phone.page.locator(".seat").nth(1)).to_have_text("Dad")
    phone.tap("Gran, not counted", "Gran has 4 cards")
    expect(phone.button("Gran, 4 cards")).to_be_visible()
    phone.tap("Dad, not counted", "I’m out")
    expect(phone.page.locator("#winner")).to_contain_text("Dad wins!")


def test_before_the_first_turn_a_seat_can_start(phone):
    phone.sit("rumble").tap_seat("Gran")
    phone.tap("I start")
    phone.expect_turn("Gran")
    phone.expect_counts(7, 7, 7)


def test_direction_and_skips_are_put_right_on_a_seats_sheet(phone):
    phone.sit("rumble").tap_seat("Gran")
    phone.tap("Other way")
    expect(phone.page.get_by_role("img", name="Anticlockwise")).to_be_visible()
    phone.tap("Gran, 7 cards", "Miss a turn", "Gran, 7 cards, misses a turn", "Don’t miss a turn")
    phone.tap("Gran, 7 cards", "Miss a turn")
    phone.expect_logged(4)
    phone.tap("Played")
    phone.expect_turn("Dad")


def test_end_game_asks_for_unsure_counts_and_a_recount_decides_the_winner(phone):
    phone.sit("rumble").move_elsewhere(type="play")
    phone.move_elsewhere(type="turn", seat=0)
    phone.expect_counts(6, UNSURE, UNSURE)
    phone.tap("Menu", "End game", "Fewest cards wins", "Dad has 5 cards", "Gran has 9 cards")
    expect(phone.page.locator("#winner")).to_contain_text("Dad wins!")
    phone.tap_seat("Mum")
    phone.tap("Mum’s cards: one fewer", "Mum’s cards: one fewer", "Done")
    expect(phone.page.locator("#winner")).to_contain_text("Mum wins!With the fewest cards: 4")
    assert phone.state["wins"] == [1, 0, 0]


def test_end_game_refuses_a_tie_and_deals_again_with_no_winner(phone):
    phone.sit("rumble").tap("Played", "Played", "Menu", "End game", "Fewest cards wins")
    expect(phone.sheet).to_contain_text("Mum and Dad")
    phone.tap("OK", "Menu", "End game", "No winner: deal again")
    phone.expect_counts(7, 7, 7)
    assert phone.state["wins"] == [0, 0, 0]
