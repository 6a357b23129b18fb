"""Saying what a hand holds, finishing early, and dealing again with no winner."""

import pytest

from cards import refusals
from cards.moves import Doubt, TakeBack
from tests.support.tables import Game

pytestmark = pytest.mark.parametrize("name", ["gumball", "rumble"])


def doubted(name, hands, *seats):
    game = Game(name, hands)
    game.history.record(game.history.decide(Doubt(seats)))
    return game


def test_a_count_clears_its_mark_and_the_draw_pile_takes_up_the_difference(name):
    game = doubted(name, [5, 6, 7], 0, 1)
    table = game.move("count", seat=1, cards=9)
    assert (table.hands, table.draw_pile, game.state["unsure"], game.told) == ((5, 9, 7), 27, [0], "Dad has 9 cards")
    assert game.move("count", seat=1, cards=2).draw_pile == 34
    game.move("undo")
    assert (game.move("undo").hands, game.state["unsure"]) == ((5, 6, 7), [0, 1])


def test_a_count_of_nothing_wins_and_another_takes_that_back(name):
    game = doubted(name, [5, 6, 7], 1)
    assert (game.move("count", seat=1, cards=0).wins, game.told) == ([0, 1, 0], "Dad is out Dad wins!")
    table = game.move("count", seat=1, cards=2)
    assert (table.winner, table.turn, game.told) == (None, 2, "Dad has 2 cards Play on!")


@pytest.mark.parametrize(("seat", "cards"), [(0, -1), (0, 500), (3, 4)])
def test_a_count_that_cannot_be_is_refused(name, seat, cards):
    with pytest.raises((refusals.BadCount, refusals.BadSeat)):
        Game(name, [5, 6, 7]).move("count", seat=seat, cards=cards)


def test_a_fix_clears_only_the_marks_that_it_vouches_for(name):
    game = doubted(name, [5, 6, 7], 0, 1, 2)
    assert game.move("fix", turn=1).unsure == {0, 1, 2}
    assert game.move("fix", hands=[4, 6, 7], still_unsure=[2]).unsure == {2}


def test_leaving_and_dealing_clear_marks(name):
    game = doubted(name, [5, 6, 7], 1, 2)
    assert game.move("leave", seat=2).unsure == {1}
    assert game.move("rematch", abandon=True).unsure == set()
    assert game.move("undo").unsure == {1}


def test_the_fewest_cards_win_when_the_game_is_ended(name):
    game = Game(name, [5, 3, 7, 2])
    game.move("leave", seat=3)
    table = game.move("finish")
    assert (table.winner, table.turn, table.hands) == (1, None, (5, 3, 7, 0))
    with pytest.raises(refusals.GameOver):
        game.move("finish")
    assert game.move("undo").turn == 0


def test_a_recount_after_an_early_end_decides_the_winner(name):
    game = Game(name, [5, 6, 7], turn=2)
    game.move("finish")
    table = game.move("count", seat=1, cards=4)
    assert (table.winner, table.wins, game.told) == (1, [0, 1, 0], "Dad has 4 cards Dad wins!")
    assert game.move("fix", hands=[3, 4, 7]).wins == [1, 0, 0]
    table = game.move("count", seat=1, cards=3)
    assert (table.winner, table.turn, game.told) == (None, 2, "Dad has 3 cards Play on!")
    assert game.move("count", seat=1, cards=2).winner is None


def test_a_count_and_a_fix_agree_about_the_draw_pile(name):
    for cards in (2, 9):
        counted = Game(name, [5, 6]).move("count", seat=1, cards=cards)
        assert counted == Game(name, [5, 6]).move("fix", hands=[5, cards])


def test_a_tie_or_an_unsure_count_stops_an_early_finish(name):
    with pytest.raises(refusals.NotNow, match="Mum and Gran are tied on 3"):
        Game(name, [3, 4, 3]).move("finish")
    with pytest.raises(refusals.NotNow, match="how many cards for Gran"):
        doubted(name, [3, 4, 5], 2).move("finish")


def test_an_abandoned_game_has_no_winner(name):
    game = Game(name, [5, 6])
    with pytest.raises(refusals.NotNow):
        game.move("rematch")
    table = game.move("rematch", abandon=True)
    assert (table.wins, table.hands, table.turn) == ([0, 0], (table.deal,) * 2, 1)


def test_a_tie_on_a_recount_passes_over_a_player_who_has_left_since(name):
    game = Game(name, [5, 6, 7], turn=2)
    game.move("finish")
    game.move("leave", seat=2)
    assert game.move("count", seat=1, cards=5).turn == 0


def test_a_recount_gives_an_ended_game_to_nobody_who_joined_after_it(name):
    game = Game(name, [12, 14, 15])
    game.move("finish")
    game.move("join", name="Di", cards=3)
    assert game.move("count", seat=1, cards=13).winner == 0


def test_the_winner_of_an_ended_game_keeps_it_after_leaving(name):
    game = Game(name, [5, 7, 8])
    game.move("finish")
    game.move("leave", seat=0)
    assert game.move("count", seat=2, cards=9).wins == [1, 0, 0]


def test_a_change_that_outlasted_a_take_back_cannot_be_taken_back(name):
    game = Game(name, [5, 6, 7])
    game.move("count", seat=0, cards=4)
    game.move("count", seat=1, cards=4)
    later = game.history.version
    game.history.record(game.history.decide(TakeBack(later - 1)))
    game.move("count", seat=2, cards=4)
    with pytest.raises(refusals.NothingToUndo):
        game.history.decide(TakeBack(later))


def test_undo_keeps_a_later_doubt(name):
    game = Game(name, [5, 6, 7])
    game.move("count", seat=0, cards=4)
    game.history.record(game.history.decide(Doubt((2,))))
    assert game.move("undo").unsure == {2}
