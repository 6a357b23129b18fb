"""Counts stay true through fixes, skipped turns and undo."""

import pytest

from cards import refusals
from cards.games import ENGINES
from tests.support.tables import Game

RED_CAT = ["C:red", "A:red", "T:red"]


def orders(game):
    return list(game.state["log"][-1]["orders"])


@pytest.mark.parametrize("name", ENGINES)
def test_a_skipped_turn_costs_only_the_counts_that_are_passed_over(name):
    game = Game(name, [5, 6, 7, 8], turn=3)
    table = game.move("turn", seat=1)
    assert (table.turn, table.unsure, table.hands, game.told) == (1, {3, 0}, (5, 6, 7, 8), "It is Dad’s turn")
    assert game.move("turn", seat=1).unsure == {3, 0}
    game.move("undo")
    table = game.move("undo")
    assert (table.turn, table.unsure) == (3, set())


def test_a_claimed_turn_follows_the_direction_spends_skips_and_forgets_the_top_card():
    game = Game("rumble", [5, 5, 5, 5], direction="ccw", skips=[1, 3], top="red ninja")
    table = game.move("turn", seat=2)
    assert (table.unsure, table.skips, table.top) == ({0, 3}, (1,), None)


def test_a_claimed_turn_drops_a_waiting_word():
    game = Game("gumball", [9, 9])
    assert game.move("word", cards=list("WABBLE")).pending
    assert game.move("turn", seat=1).pending is None


@pytest.mark.parametrize(
    ("name", "move"), [("gumball", {"type": "word", "cards": list("HOUSE")}), ("rumble", {"type": "play"})]
)
def test_an_unsure_hand_never_goes_out_and_is_never_asked_about(name, move):
    game = Game(name, [1, 5])
    game.move("turn", seat=1)
    game.move("fix", turn=0)
    table = game.move(**move)
    assert (table.winner, table.maybe_out, table.turn, table.hands[0]) == (None, None, 1, 1)
    assert game.move("count", seat=0, cards=0).winner == 0


def test_gumball_asks_for_no_shuffle_while_a_count_is_unsure():
    game = Game("gumball", [5, 5, 5], draw_pile=0)
    game.move("turn", seat=1)
    assert "huffle" not in game.state["prompt"]


def test_no_shuffle_is_ordered_while_the_draw_pile_is_not_known():
    game = Game("rumble", [5, 5, 5], draw_pile=0)
    game.move("turn", seat=1)
    assert "huffle" not in game.state["prompt"]
    game.move("play", drew=2)
    assert "huffle" not in game.told


@pytest.mark.parametrize(
    ("fields", "skips"), [({"turn": 1}, (3,)), ({"turn": 2}, (3,)), ({"turn": 2, "skips": [1, 3]}, (1, 3))]
)
def test_moving_the_turn_to_or_past_a_mesmerized_seat_spends_its_mark(fields, skips):
    assert Game("rumble", [5, 5, 5, 5], skips=[1, 3]).move("fix", **fields).skips == skips


@pytest.mark.parametrize("name", ENGINES)
def test_the_rematch_starts_left_of_whoever_really_started(name):
    game = Game(name, players=3)
    assert game.move("fix", turn=1).starter == 1
    game.move({"gumball": "pass", "rumble": "play"}[name])
    assert game.move("fix", turn=0).starter == 1
    game.move("fix", hands=[0, 3, 3])
    assert (game.state["next_starter"], game.move("rematch").turn) == (2, 2)


@pytest.mark.parametrize("move", [{"type": "word", "cards": list("CAT")}, {"type": "pass"}, {"type": "trade"}])
def test_a_shuffle_is_ordered_once(move):
    game = Game("gumball", [9, 9], draw_pile=0)
    assert game.state["prompt"].startswith("Shuffle")
    assert game.move(**move).draw_pile > 90
    assert "huffle" not in game.told + game.state["prompt"]


@pytest.mark.parametrize(
    ("name", "move", "back"),
    [
        (
            "gumball",
            {"type": "word", "cards": RED_CAT},
            ["Mum takes back the word’s 3 cards."]
            + [f"{name} puts 1 card back on the draw pile." for name in ("Mum", "Dad", "Gran")],
        ),
        ("gumball", {"type": "pass"}, ["Mum puts 2 cards back on the draw pile."]),
        (
            "rumble",
            {"type": "play", "card": "red sumo", "drew": 2},
            ["Mum takes back the red Sumo.", "Mum puts 2 cards back on the draw pile."],
        ),
        (
            "rumble",
            {"type": "play", "combo": "werewolf"},
            ["Dad gives Mum a card back.", "Mum takes back the Werewolf."],
        ),
        (
            "rumble",
            {"type": "play", "combo": "pirate"},
            ["Mum takes back a card from under the draw pile.", "Mum takes back the Pirate."],
        ),
        ("rumble", {"type": "join", "name": "Nan"}, ["Nan puts 7 cards back on the draw pile."]),
        ("rumble", {"type": "leave", "seat": 1}, ["Dad takes back 5 cards from under the draw pile."]),
        ("rumble", {"type": "fix", "hands": [1, 2, 3]}, []),
    ],
)
def test_undo_says_which_cards_go_back(name, move, back):
    game = Game(name, [5, 5, 5])
    game.move(**move)
    game.move("undo")
    assert orders(game) == back


def test_undoing_a_vote_lays_the_word_down_again():
    game = Game("gumball", [5, 5])
    game.move("word", cards=RED_CAT)
    game.move("vote", allow=False)
    game.move("undo")
    assert orders(game) == ["Mum lays the word down again.", "Mum puts 1 card back on the draw pile.", "Dad draws 1."]


def test_a_shuffle_outlasts_every_undo_before_it():
    game = Game("rumble", [5, 5], draw_pile=1)
    game.move("play")
    game.move("play", drew=3)
    table = game.move("undo")
    assert (table.hands, table.draw_pile, table.on_table) == ((4, 5), 80, 1)
    table = game.move("undo")
    assert (table.hands, table.draw_pile, table.on_table) == ((5, 5), 79, 1)
    assert "The shuffle stands" in game.told


def test_a_shuffle_in_a_later_game_does_not_outlast_an_undo_in_this_one():
    game = Game("rumble", [2, 5], draw_pile=10)
    game.move("play")
    game.move("rematch", abandon=True)
    game.move("fix", draw_pile=0)
    game.move("play", drew=1)
    for _ in range(4):
        table = game.move("undo")
    assert (table.hands, table.draw_pile) == ((2, 5), 10)


@pytest.mark.parametrize(
    ("held", "move", "owed"),
    [(2, {"combo": "pirate"}, False), (1, {"card": "red sumo"}, False), (1, {"card": "blue ninja"}, True)],
)
def test_a_fix_after_a_win_speaks_of_a_combo_only_if_one_was_dropped(held, move, owed):
    game = Game("rumble", [held, 5], top="red ninja")
    assert game.move("play", **move).winner == 0
    game.move("fix", hands=[1, 5])
    assert ("combo" in game.told) == owed


def test_nothing_is_said_of_0_cards():
    with pytest.raises(refusals.NotEnoughCards, match="no cards left to draw"):
        Game("rumble", [45, 44], draw_pile=0).move("play", drew=1)
