"""Gumball turns that nobody taps, young players, and one word from two phones."""

import pytest

from cards import refusals
from cards.gumball.rules import AlreadyPlayed
from cards.moves import Doubt
from tests.support.gumball_players import family
from tests.support.tables import Game
from tests.support.words import ids_for

CAT, DOG = ids_for("CAT", ["red", "blue"]), ids_for("DOG")


def gumball(*hands, young=(), **start):
    game = Game("gumball", list(hands), **start)
    for seat in young:
        game.move("young", seat=seat, on=True)
    return game


def log(game, move):
    game.history.record(game.history.decide(move))
    return game.state


class TestAWordByName:
    def test_the_seats_in_between_have_passed_in_one_entry(self):
        game = gumball(5, 1, 5, 5)
        table = game.move("word", cards=CAT, seat=2)
        assert (table.hands, table.turn, table.draw_pile, table.unsure) == ((7, 3, 3, 5), 3, 25, frozenset())
        assert (game.history.version, game.state["undo"]) == (2, "Gran’s CAT")
        assert "Mum and Dad passed." in game.told

    @pytest.mark.parametrize("young", [(), (0,)])
    def test_undo_moves_no_card_for_the_passes(self, young):
        game = gumball(5, 5, young=young)
        game.move("word", cards=CAT, seat=1)
        assert game.move("undo").hands == (5, 5)
        orders = ["Dad takes back the word’s 3 cards.", "Dad puts 1 card back on the draw pile."]
        assert game.state["log"][-1]["orders"] == orders

    def test_a_retry_that_was_not_taken_is_one_more_card(self):
        game = gumball(9, 9, rules={"free_retry": True})
        game.move("word", cards=list("FREND"))
        assert game.move("word", cards=CAT, seat=1).hands == (11, 7)

    def test_an_overruled_word_leaves_the_passes(self):
        game = gumball(5, 5)
        game.move("word", cards=CAT, seat=1)
        assert game.move("vote", allow=False).hands == (7, 7)

    @pytest.mark.parametrize("seat", [-1, 1, 3])
    def test_needs_a_seat_that_is_in_play(self, seat):
        game = gumball(5, 5, 5)
        game.move("leave", seat=1)
        with pytest.raises(refusals.BadSeat):
            game.move("word", cards=CAT, seat=seat)

    def test_after_a_swap_only_its_player_has_the_same_turn(self):
        game = gumball(9, 9, 9)
        game.move("trade")
        with pytest.raises(refusals.NotNow):
            game.move("word", cards=list("GUMBALL"), same_turn=True, seat=2)
        assert game.move("word", cards=list("GUMBALL"), same_turn=True, seat=0).hands == (2, 9, 9)


class TestWithAnUnsureCount:
    @pytest.mark.parametrize("held", [1, 2])
    def test_a_word_may_take_the_whole_hand_or_more(self, held):
        game = gumball(held, 5)
        log(game, Doubt((0,)))
        table = game.move("word", cards=CAT)
        assert (table.winner, table.maybe_out, table.turn) == (None, None, 1)
        assert "draws" not in game.told

    def test_gumball_wins_whatever_the_count(self):
        game = gumball(3, 5)
        log(game, Doubt((0,)))
        assert game.move("word", cards=list("GUMBALL")).winner == 0

    def test_no_word_is_longer_than_the_deck_allows(self):
        game = gumball(1, 110, draw_pile=1)
        log(game, Doubt((0,)))
        with pytest.raises(refusals.NotEnoughCards):
            game.move("word", cards=CAT)

    def test_give_and_take_is_never_refused_for_it(self):
        game = gumball(1, 1)
        log(game, Doubt((0, 1)))
        assert game.move("trade", strength=3, target=1).turn == 1

    def test_overruling_keeps_later_marks_and_ticks(self):
        game = gumball(5, 5)
        game.move("word", cards=CAT)
        log(game, Doubt((1,)))
        game.move("young", seat=1, on=True)
        table = game.move("vote", allow=False)
        assert (table.unsure, table.young) == ({1}, {1})


class TestFinishing:
    def test_waits_for_the_vote(self):
        game = gumball(9, 5)
        game.move("word", cards=list("WABBLE"))
        with pytest.raises(refusals.NotNow, match="waiting"):
            game.move("finish")

    def test_shuts_the_challenge(self):
        game = gumball(5, 5)
        game.move("word", cards=CAT)
        table = game.move("finish")
        assert (table.winner, table.ruling) == (0, None)


class TestAYoungPlayer:
    @pytest.mark.parametrize("held", [1, 5])
    def test_swaps_two_cards_after_the_opening_draw(self, held):
        game = gumball(held, 5, young=[0])
        lying = game.table.on_table
        table = game.move("pass")
        assert (table.hands, table.draw_pile, table.on_table) == ((held + 1, 5), 27, lying + 2)
        assert "Mum puts 2 cards face down with the played ones, and draws 2." in game.told
        assert game.move("pass").hands == (held + 1, 7)

    def test_swaps_only_what_can_be_drawn(self):
        table = gumball(60, 50, draw_pile=2, young=[0]).move("pass")
        assert (table.hands, table.draw_pile, table.on_table) == ((61, 50), 0, 1)

    def test_alone_gets_one_free_retry(self):
        game = gumball(9, 9, young=[0])
        assert (game.move("word", cards=list("FREND")).turn, game.table.hands) == (0, (10, 9))
        assert game.move("pass").hands == (10, 9)
        assert (game.move("word", cards=list("FREND")).turn, game.table.hands) == (0, (10, 11))

    def test_stays_young_after_a_rematch_until_unticked(self):
        game = gumball(2, 5, young=[1])
        game.move("word", cards=CAT)
        assert game.move("rematch").young == {1}
        assert game.move("young", seat=1, on=False).young == set()

    def test_the_counts_follow_real_hands(self):
        for seed in range(3):
            players = family((7, 7), seed, young=[0])
            while players.table.turn is not None and players.history.version < 60:
                players.take_turn()
                assert (players.table.hands, players.table.draw_pile) == (players.counts, len(players.pile))


class TestTheSameCardsTwice:
    @pytest.mark.parametrize(
        ("first", "second"),
        [
            (CAT, CAT),
            (CAT, [*CAT[:2], "T"]),
            ([CAT[0], "GB1-101:A", CAT[2]], [CAT[0], "GB1-101:U", CAT[2]]),
            (ids_for("TXQ"), ids_for("TXQ")),
        ],
    )
    def test_are_one_word(self, first, second):
        game = gumball(9, 9)
        game.move("word", cards=first)
        with pytest.raises(AlreadyPlayed, match="Mum’s"):
            game.move("word", cards=second)

    def test_also_when_its_boost_needed_a_shuffle(self):
        game, red = gumball(9, 9, draw_pile=1), ids_for("CAT", ["red"] * 3)
        game.move("word", cards=red)
        with pytest.raises(AlreadyPlayed):
            game.move("word", cards=red)

    def test_however_late(self):
        game = gumball(9, 9)
        game.move("word", cards=CAT)
        game.move("word", cards=DOG)
        game.move("count", seat=0, cards=8)
        with pytest.raises(AlreadyPlayed):
            game.move("word", cards=CAT)

    @pytest.mark.parametrize("cards", [list("CAT"), ["C:red", "A:blue", "T"], ids_for("CAT", used=CAT)])
    def test_but_typed_or_other_cards_are_another(self, cards):
        game = gumball(9, 9)
        game.move("word", cards=CAT)
        assert game.move("word", cards=cards).turn == 0

    @pytest.mark.parametrize(
        "between",
        [
            [{"type": "undo"}],
            [{"type": "fix", "draw_pile": 90}],
            [{"type": "pass"}],
            [{"type": "pass"}, {"type": "pass"}],
            [{"type": "rematch", "abandon": True}],
        ],
        ids=["undo", "a shuffle told by a fix", "a shuffle that is due", "a shuffle", "a new deal"],
    )
    def test_and_cards_that_came_back_can_be_played_again(self, between):
        game = gumball(9, 9, draw_pile=3)
        game.move("word", cards=CAT)
        for move in between:
            game.move(**move)
        game.move("word", cards=CAT)
        assert "CAT counts" in game.told

    def test_as_can_a_retry_with_another_wild_letter(self):
        game = gumball(9, 9, young=[0])
        cards = ids_for("HOUS*")
        game.move("word", cards=[*cards[:4], f"{cards[4]}:W"])
        assert game.move("word", cards=[*cards[:4], f"{cards[4]}:E"]).hands[0] == 5
