"""Undo, fix and rematch, which both games share."""

import pytest

from cards import refusals
from cards.events import LookedUp
from cards.games import ENGINES
from tests.support.tables import Game

TURN = {"gumball": "pass", "rumble": "play"}


@pytest.fixture(params=ENGINES)
def game(request):
    return Game(request.param, players=3)


def take_turn(game):
    return game.move(TURN[game.table.deck.game])


def test_undo_goes_back_move_by_move_while_the_version_goes_on(game):
    tables = [game.table, take_turn(game), take_turn(game)]
    assert game.state["undo"].startswith("Dad’s")
    assert [game.move("undo"), game.move("undo")] == [tables[1], tables[0]]
    assert (game.state["version"], game.state["undo"]) == (4, None)
    assert [entry["undone"] for entry in game.state["log"]] == [True, True, False, False]
    with pytest.raises(refusals.NothingToUndo):
        game.move("undo")


def test_undo_cannot_hide_a_look_up(game):
    start = game.table
    take_turn(game)
    game.history.record([LookedUp("CAT")])
    assert game.move("undo") == start
    assert [(entry["text"], entry["undone"]) for entry in game.state["log"]][1] == ("Someone looked up CAT", False)


@pytest.mark.parametrize(
    "fields",
    [
        {"hands": [5, 5]},
        {"hands": [5, 5, -1]},
        {"hands": [0, 0, 5]},
        {"hands": [50, 50, 50]},
        {"draw_pile": -1},
        {"draw_pile": 100},
    ],
)
def test_a_fix_must_add_up(game, fields):
    with pytest.raises(refusals.BadCount):
        game.move("fix", **fields)


def test_a_raised_count_comes_out_of_a_full_draw_pile(game):
    before = game.table
    table = game.move("fix", hands=[held + 1 for held in before.hands])
    assert (table.draw_pile, table.on_table) == (before.draw_pile - 3, before.on_table)


def test_a_fix_to_no_cards_wins_and_a_recount_reopens_the_game(game):
    assert game.move("fix", hands=[3, 0, 3]).winner == 1
    with pytest.raises(refusals.GameOver):
        take_turn(game)
    with pytest.raises(refusals.BadCount, match="Dad still has no cards"):
        game.move("fix", turn=0)
    table = game.move("fix", hands=[3, 1, 3])
    assert (table.winner, table.turn) == (None, 2)


def test_rematches_move_the_start_and_keep_the_tally(game):
    with pytest.raises(refusals.NotNow):
        game.move("rematch")
    starters = []
    for hands in ([0, 3, 3], [3, 3, 0], [0, 3, 3]):
        game.move("fix", hands=hands)
        starters.append(game.move("rematch").turn)
    assert (starters, game.table.wins) == ([1, 2, 0], [2, 0, 1])
