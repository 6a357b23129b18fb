"""People come and go, in both games."""

import pytest

from cards import refusals
from cards.decks import STANDARD
from cards.games import ENGINES
from cards.seating import MAX_SEATS
from tests.support.tables import Game

TURN = {"gumball": "pass", "rumble": "play"}


@pytest.fixture(params=ENGINES)
def game(request):
    return Game(request.param, [5, 6, 7, 8])


def turns(game, number):
    return [game.move(TURN[game.table.deck.game]).turn for _ in range(number)]


def test_a_leavers_cards_go_under_the_pile_and_nobody_wins_by_it(game):
    table = game.move("leave", seat=1)
    assert (table.hands, table.draw_pile, table.winner, table.order) == ((5, 0, 7, 8), 36, None, [0, 2, 3])
    assert game.state["log"][-1]["orders"] == ["Put Dad’s 6 cards under the draw pile."]
    assert turns(game, 3) == [2, 3, 0]
    assert game.move("fix", hands=[3, 0, 3, 3]).winner is None


def test_the_next_player_moves_when_it_was_the_leavers_turn(game):
    table = game.move("leave", seat=0)
    assert (table.turn, table.order) == (1, [1, 2, 3])


def test_a_latecomer_sits_last_or_where_asked_and_the_turn_stays(game):
    table = game.move("join", name="Auntie")
    assert (table.order, table.hands[4], table.turn, table.draw_pile) == (
        [0, 1, 2, 3, 4],
        table.deal,
        0,
        30 - table.deal,
    )
    table = game.move("join", name="Uncle", after=0, cards=3)
    assert (table.order, table.hands[5], game.state["log"][-1]["changes"]) == ([0, 5, 1, 2, 3, 4], 3, [0] * 5 + [3])
    assert turns(game, 2) == [5, 1]


def test_someone_who_comes_back_has_their_seat_place_and_tally(game):
    game.move("fix", hands=[5, 0, 5, 5])
    game.move("leave", seat=1)
    assert game.move("fix", draw_pile=20).winner == 1
    table = game.move("rematch")
    assert (table.turn, table.hands[1]) == (2, 0)
    table = game.move("join", name=" dad ", cards=4)
    assert (table.players[1], table.order, table.hands[1], table.wins) == ("Dad", [0, 1, 2, 3], 4, [0, 1, 0, 0])


def test_changing_places(game):
    assert game.move("reorder", order=[3, 1, 0, 2]).order == [0, 2, 3, 1]
    assert turns(game, 4) == [2, 3, 1, 0]


@pytest.mark.parametrize("name", ENGINES)
def test_a_smaller_starting_hand_holds_from_this_deal_until_play_begins_and_for_rematches(name):
    game = Game(name, players=3)
    deal, pile = game.table.deal, game.table.draw_pile
    table = game.move("starting_hand", seat=1, cards=4)
    assert (table.hands, table.draw_pile) == ((deal, 4, deal), pile + deal - 4)
    assert f"{deal} cards each, but 4 to Dad" in game.state["welcome"]
    turns(game, 1)
    assert game.move("starting_hand", seat=2, cards=5).hands[2] == deal
    game.move("fix", hands=[0, 3, 3])
    assert game.move("rematch").hands == (deal, 4, 5)


@pytest.mark.parametrize(
    "move",
    [
        {"type": "rename", "seat": 1, "name": "Papa"},
        {"type": "join", "name": "Auntie", "after": 1},
        {"type": "leave", "seat": 0},
        {"type": "reorder", "order": [0, 2, 1, 3]},
        {"type": "starting_hand", "seat": 1, "cards": 3},
    ],
    ids=lambda move: move["type"],
)
def test_each_can_be_undone(game, move):
    before = game.table
    assert game.move(**move) != before
    assert game.move("undo") == before


@pytest.mark.parametrize(
    ("move", "refusal", "cause"),
    [
        ({"type": "rename", "seat": 0, "name": "DAD"}, refusals.BadName, "Two players"),
        ({"type": "rename", "seat": 0, "name": "Big Sis"}, refusals.BadName, "Two players"),
        ({"type": "rename", "seat": 0, "name": " "}, refusals.BadName, "needs a name"),
        ({"type": "rename", "seat": 9, "name": "Nan"}, refusals.BadSeat, "no such seat"),
        ({"type": "join", "name": "mum"}, refusals.BadName, "Two players"),
        ({"type": "join", "name": "A\nB"}, refusals.BadName, "line breaks"),
        ({"type": "join", "name": "Nan", "after": 3}, refusals.BadSeat, "Big Sis has left"),
        ({"type": "join", "name": "Nan", "cards": 0}, refusals.BadCount, "at least 1"),
        ({"type": "join", "name": "Nan", "cards": 200}, refusals.NotEnoughCards, "left to deal"),
        ({"type": "leave", "seat": 3}, refusals.BadSeat, "has left"),
        ({"type": "reorder", "order": [0, 1, 2, 3]}, refusals.BadSeat, "in play"),
        ({"type": "starting_hand", "seat": 0, "cards": 0}, refusals.BadCount, "1 to 20"),
        ({"type": "fix", "turn": 3}, refusals.BadSeat, "has left"),
        ({"type": "fix", "hands": [3, 3, 3, 3]}, refusals.BadCount, "has left"),
    ],
)
def test_what_is_refused(game, move, refusal, cause):
    game.move("leave", seat=3)
    with pytest.raises(refusal, match=cause):
        game.move(**move)


def test_two_to_six_are_in_play(game):
    game.move("leave", seat=3)
    game.move("leave", seat=2)
    with pytest.raises(refusals.NotNow, match="needs 2"):
        game.move("leave", seat=1)
    for name in "ABCD":
        game.move("join", name=name, cards=1)
    with pytest.raises(refusals.BadName, match="full"):
        game.move("join", name="E")


def test_a_table_has_only_so_many_seats(game):
    for seat in range(4, MAX_SEATS):
        game.move("join", name=f"Cousin {seat}")
        game.move("leave", seat=seat)
    with pytest.raises(refusals.BadName, match="limit"):
        game.move("join", name="One more")
    assert 4 in game.move("join", name="Cousin 4").order


def test_boosts_and_swaps_pass_over_an_empty_seat():
    game = Game("gumball", [5, 5, 5])
    game.move("leave", seat=1)
    with pytest.raises(refusals.BadSeat, match="has left"):
        game.move("trade", target=1)
    assert game.move("word", cards=["C:red", "A:red", "T:red"]).hands == (3, 0, 6)


@pytest.mark.parametrize(
    ("combo", "hands"), [("sumo", (4, 0, 8, 7)), ("lumberjack", (4, 0, 7, 8)), ("werewolf", (3, 0, 7, 7))]
)
def test_combos_pass_over_an_empty_seat(combo, hands):
    game = Game("rumble", [5, 3, 6, 7], skips=[1])
    game.move("leave", seat=1)
    table = game.move("play", combo=combo)
    assert (table.hands, table.skips) == (hands, ())


def test_a_leavers_waiting_word_goes_with_them_and_a_new_name_outlasts_a_vote():
    game = Game("gumball", [5, 5, 5])
    game.move("word", cards=list("CAT"))
    game.move("rename", seat=0, name="Mama")
    assert game.move("vote", allow=False).players[0] == "Mama"
    game.move("leave", seat=0)
    assert (game.state["ruling"], game.state["pending"]) == (None, None)


def test_a_deck_too_small_for_its_players_is_refused_at_every_deal():
    deck = STANDARD.deck("rumble", ["ninja-pirate"])
    with pytest.raises(refusals.BadDeck, match="16 cards, and 3 players need 23"):
        Game("rumble", players=3, deck=deck)
    game = Game("rumble", players=2, deck=deck)
    game.move("join", name="Gran", cards=1)
    game.move("fix", hands=[0, 7, 1])
    with pytest.raises(refusals.BadDeck):
        game.move("rematch")
