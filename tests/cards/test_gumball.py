"""Gumball's rulings, beyond the worked scenarios."""

import pytest

from cards import refusals
from cards.decks import GUMBALL
from cards.gumball import rules
from cards.words import Judgement, Reason, Verdict
from tests.support.tables import Game
from tests.support.words import ids_for

RED_CAT = ["C:red", "A:red", "T:red"]


def gumball(*hands, **start):
    return Game("gumball", list(hands), **start)


@pytest.fixture
def unsure(monkeypatch):
    """A judge that leaves every word to the table."""

    def judge(word, **_):
        return Judgement(word, Verdict.ASK, Verdict.VALID, Reason.RARE, "Rare.")

    monkeypatch.setattr(rules, "judge", judge)


def test_a_game_starts_with_ten_cards_each():
    table = Game("gumball", players=4).table
    assert (table.hands, table.draw_pile, table.turn) == ((10, 10, 10, 10), 72, 0)


def test_a_pass_is_two_cards():
    table = gumball(5, 5).move("pass")
    assert (table.hands, table.draw_pile, table.turn) == ((7, 5), 28, 1)


@pytest.mark.parametrize(
    ("cards", "rules", "penalty"),
    [
        (RED_CAT, {}, 1),
        (ids_for("CAT", ["red"] * 3), {}, 1),
        (["C:red", "A:red", "T:blue"], {}, 0),
        (["C:red", "A:red", "T"], {}, 0),
        (["C", "A", "T"], {}, 0),
        (["*:C", "*:A", "*:T"], {}, 1),
        (["*:C", "*:A", "*:T", "*:S"], {}, 1),
        (["S:red", "T:red", "A:red", "R:red", "E:red"], {}, 1),
        (["S:red", "*:T", "*:A", "*:R", "*:E"], {}, 2),
        (["S:red", "T:red", "*:A", "*:R", "*:E"], {}, 1),
        (["S:red", "T:blue", "A:green", "R:yellow", "E:orange", "S:red"], {}, 2),
        (["S:red", "T:blue", "A:green", "R:yellow", "E:orange", "S"], {}, 0),
        (["C:red", "GB1-101:A", "T:red"], {}, 1),
        (["C:red", "GB1-101:A", "T:red"], {"wild_boosts": False}, 0),
        (RED_CAT, {"wild_boosts": False}, 1),
    ],
)
def test_boosts(cards, rules, penalty):
    table = gumball(10, 10, 10, rules=rules).move("word", cards=cards)
    assert table.hands == (11 - len(cards), 10 + penalty, 10 + penalty)


def test_a_boost_is_told_as_an_order():
    game = gumball(9, 9, 9, 9)
    game.move("word", cards=RED_CAT)
    assert game.state["log"][-1]["orders"] == ["One-colour boost!", "Everyone but Mum draws 1."]


@pytest.mark.parametrize("word", ["AT", "XQZV", "NASA"])
def test_a_bad_word_costs_two_and_the_turn(word):
    table = gumball(5, 5).move("word", cards=list(word))
    assert (table.hands, table.turn) == ((7, 5), 1)


@pytest.mark.parametrize(("proper_nouns", "held"), [(True, 2), (False, 7)])
def test_the_proper_nouns_house_rule(proper_nouns, held):
    assert gumball(5, 5, rules={"proper_nouns": proper_nouns}).move("word", cards=list("OHIO")).hands[0] == held


def test_gumball_wins_with_cards_in_hand_and_six_wilds():
    table = gumball(12, 5).move("word", cards=["G:red", *(f"*:{letter}" for letter in "UMBALL")])
    assert (table.winner, table.turn, table.hands) == (0, None, (6, 5))


@pytest.mark.parametrize(
    ("cards", "refusal", "cause"),
    [
        ([], refusals.NotPlayable, "at least one"),
        (["A"] * 41, refusals.NotPlayable, "40 at most"),
        (["GB1-001", "GB1-001", "T"], refusals.NotPlayable, "twice"),
        (["GB1-107", "A", "T"], refusals.NotPlayable, "Give and Take"),
        (["GB1-001:B", "A", "T"], refusals.NotPlayable, "blue A"),
        (["*:A"] * 7, refusals.NotPlayable, "6 wilds"),
        (["GB1-101", "A", "T"], refusals.ChoiceNeeded, "wild"),
        (["*", "A", "T"], refusals.ChoiceNeeded, "wild"),
        (["RB1-001", "A", "T"], refusals.WrongGame, "RUMBLE card"),
        (["GB2-001", "A", "T"], refusals.UnknownCard, "edition 2"),
        (["GB1-999", "A", "T"], refusals.UnknownCard, "no card"),
        (["C:purple", "A", "T"], refusals.UnknownCard, "colour"),
        (["CA", "T"], refusals.UnknownCard, "one letter"),
        (["ß", "A", "T"], refusals.UnknownCard, "one letter"),
        (list("ELEPHANTSES" + "S"), refusals.NotEnoughCards, "Count again"),
    ],
)
def test_words_that_cannot_be_laid(cards, refusal, cause):
    with pytest.raises(refusal, match=cause):
        gumball(10, 10).move("word", cards=cards)


@pytest.mark.parametrize("move", [{"type": "word", "cards": list("AT")}, {"type": "trade"}])
def test_a_one_card_hand_can_only_recover(move):
    game = gumball(1, 5)
    with pytest.raises(refusals.NotEnoughCards):
        game.move(**move)
    assert game.move("pass").hands == (3, 5)
    assert game.told.startswith("Mum recovered")


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"target": 0}, refusals.BadSeat),
        ({"target": 3}, refusals.BadSeat),
        ({"target": -1}, refusals.BadSeat),
        ({"strength": 0}, refusals.UnknownCard),
        ({"strength": 4}, refusals.UnknownCard),
        ({"strength": 3}, refusals.NotEnoughCards),
        ({"strength": 2, "target": 1}, refusals.NotEnoughCards),
    ],
)
def test_swaps_that_cannot_be_made(fields, refusal):
    with pytest.raises(refusal):
        gumball(8, 1, 2).move("trade", **fields)


def test_a_give_and_take_card_that_is_named_lies_with_the_played_cards():
    card = next(card.id for card in GUMBALL.cards if card.strength == 2)
    game = gumball(8, 8)
    game.move("trade", card=card)
    assert (game.table.played, game.table.hands) == ((card,), (8, 8))
    game.move("undo")
    assert game.table.played == ()
    with pytest.raises(refusals.NotEnoughCards):
        gumball(8, 1).move("trade", card=card)
    for fields in ({"card": ids_for("A")[0]}, {"card": "nonsense"}, {"card": card, "strength": 3}):
        with pytest.raises(refusals.UnknownCard):
            game.move("trade", **fields)


@pytest.mark.parametrize(
    ("earlier", "word"), [([], "GUMBALL"), (["pass"], "GUMBALL"), (["trade", "pass"], "GUMBALL"), (["trade"], "CAT")]
)
def test_only_gumball_straight_after_a_trade_is_the_same_turn(earlier, word):
    game = gumball(9, 9)
    for move in earlier:
        game.move(move)
    with pytest.raises(refusals.NotNow):
        game.move("word", cards=list(word), same_turn=True)


def test_played_cards_return_with_a_reshuffle_but_the_fresh_word_stays():
    game = gumball(10, 10, draw_pile=2)
    first, second = ids_for("DOG"), ids_for("CAT", ["red"] * 3)
    assert game.move("word", cards=first).played == tuple(first)
    table = game.move("word", cards=second)
    assert (table.played, table.on_table) == (tuple(second), 3)
    assert "shuffle the played cards, but not this word" in game.told


def test_draws_that_cannot_be_made_are_dropped():
    game = gumball(60, 51, draw_pile=1)
    assert game.move("pass").hands == (61, 51)
    assert "forget the last card" in game.told


@pytest.mark.usefixtures("unsure")
class TestAnUnsureWord:
    @pytest.fixture
    def game(self):
        game = gumball(5, 5, 5)
        game.move("word", cards=RED_CAT)
        return game

    def test_costs_nothing_while_it_waits(self, game):
        state = game.state
        assert (state["hands"], state["draw_pile"], state["turn"]) == ((5, 5, 5), 30, 0)
        assert state["pending"]["word"] == "CAT"

    def test_holds_up_other_moves(self, game):
        with pytest.raises(refusals.NotNow, match="waiting"):
            game.move("pass")

    @pytest.mark.parametrize(("allow", "hands"), [(True, (3, 6, 6)), (False, (7, 5, 5))])
    def test_is_settled_by_the_vote(self, game, allow, hands):
        table = game.move("vote", allow=allow)
        assert (table.hands, table.turn, table.pending) == (hands, 1, None)

    def test_outlasts_a_recount_but_must_still_fit_the_hand(self, game):
        assert game.move("fix", hands=[1, 5, 5]).pending
        with pytest.raises(refusals.NotEnoughCards):
            game.move("vote", allow=True)

    def test_is_dropped_when_the_turn_is_fixed(self, game):
        assert game.move("fix", turn=1).pending is None
        assert "waiting word was taken back" in game.told


def test_overruling_a_word_takes_back_its_boost():
    game = gumball(5, 5, 5)
    game.move("word", cards=RED_CAT)
    table = game.move("vote", allow=False)
    assert (table.hands, table.draw_pile, table.turn) == ((7, 5, 5), 28, 1)
    assert "The boost is off" in game.told


def test_overruling_can_give_and_take_away_a_win():
    game = gumball(2, 5)
    game.move("word", cards=list("XQZ"))
    assert game.move("vote", allow=True).winner == 0
    table = game.move("vote", allow=False)
    assert (table.winner, table.turn, table.hands) == (None, 1, (4, 5))


def test_a_verdict_can_be_challenged_only_until_the_next_move():
    game = gumball(5, 5)
    game.move("word", cards=RED_CAT)
    with pytest.raises(refusals.NotNow, match="already"):
        game.move("vote", allow=True)
    game.move("pass")
    with pytest.raises(refusals.NotNow, match="no word"):
        game.move("vote", allow=False)


def test_a_house_word_outlasts_the_rematch_until_it_is_removed():
    game = gumball(2, 5)
    game.move("word", cards=list("XQZ"))
    game.move("vote", allow=True, remember=True)
    table = game.move("rematch")
    assert (table.turn, table.hands, table.wins) == (1, (10, 10), [1, 0])
    assert game.move("word", cards=list("XQZ")).hands == (10, 8)
    game.move("forget", word="xqz")
    assert game.move("word", cards=list("XQZ")).hands == (12, 8)


def test_overruling_a_house_word_is_a_one_off_unless_it_is_remembered():
    game = gumball(9, 9)
    game.move("word", cards=list("XQZ"))
    game.move("vote", allow=True, remember=True)
    game.move("word", cards=list("XQZ"))
    assert game.move("vote", allow=False).house_words == {"XQZ": True}
    assert game.told.startswith("The table rejected")
    game.move("undo")
    assert game.move("vote", allow=False, remember=True).house_words == {"XQZ": False}


def test_a_rude_word_is_neither_repeated_nor_remembered():
    game = gumball(9, 9)
    game.move("word", cards=list("SHIT"))
    assert "SHIT" not in str(game.state)
    assert game.state["log"][-1]["tiles"] == []
    with pytest.raises(refusals.NotPlayable):
        game.move("vote", allow=True, remember=True)


class TestARecount:
    def test_keeps_a_win_by_gumball(self):
        game = gumball(6, 5, 5)
        assert game.move("word", cards=list("GUMBALL")).hands == (0, 5, 5)
        assert game.move("fix", hands=[0, 4, 5]).winner == 0
        assert game.move("fix", hands=[2, 4, 5]).winner == 0

    def test_that_undoes_a_win_says_that_no_boost_was_dealt(self):
        game = gumball(2, 5, 5)
        game.move("word", cards=RED_CAT)
        assert game.move("fix", hands=[2, 5, 5]).turn == 1
        assert "dealt no boost" in game.told

    def test_leaves_the_word_open_to_challenge_and_outlasts_the_vote(self):
        game = gumball(2, 5)
        game.move("word", cards=RED_CAT)
        game.move("fix", hands=[0, 6], draw_pile=28)
        table = game.move("vote", allow=False)
        assert (table.hands, table.draw_pile, table.winner, table.turn) == ((4, 6), 27, None, 1)

    def test_that_only_adds_up_with_the_boost_shuts_the_challenge(self):
        game = gumball(5, 1)
        game.move("word", cards=RED_CAT)
        game.move("fix", hands=[3, 1])
        with pytest.raises(refusals.NotNow):
            game.move("vote", allow=False)

    def test_leaves_gumball_open_after_a_trade(self):
        game = gumball(6, 5)
        game.move("trade")
        game.move("fix", hands=[8, 5])
        assert game.move("word", cards=list("GUMBALL"), same_turn=True).winner == 0


def test_an_overruled_word_leaves_its_reshuffle_done():
    game = gumball(9, 6, 7, draw_pile=2)
    game.move("word", cards=["S:blue", "T:red", "A:orange", "R:green", "E:yellow"])
    assert "shuffle" in game.told
    table = game.move("vote", allow=False)
    assert (table.hands, table.draw_pile, table.on_table) == ((11, 6, 7), 88, 0)
    assert "shuffle" not in game.told
