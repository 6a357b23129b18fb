"""Gumball's suggestions, free retry and lists of house words."""

import pytest

from cards.refusals import BadCount, NotEnoughCards, NotPlayable
from cards.words import judge, suggest
from tests.support.tables import Game


def spell(game, word):
    return game.move("word", cards=list(word))


@pytest.fixture
def young():
    return Game("gumball", [8, 8, 8], rules={"free_retry": True})


def test_a_slip_is_told_every_suggestion():
    game = Game("gumball", [8, 8])
    spell(game, "RECIEVE")
    assert "Did you mean RECEIVE?" in game.told
    assert game.state["log"][-1]["suggestions"] == judge("RECIEVE").suggestions
    assert all(word in game.told for word in judge("RECIEVE").suggestions)


def test_a_waiting_word_has_suggestions_which_stay_only_if_it_is_rejected():
    game = Game("gumball", [8, 8])
    spell(game, "WEN")
    meant = f"Did you mean {game.state['pending']['suggestions'][0]}?"
    assert meant in game.told
    game.move("vote", allow=False)
    assert meant in game.told
    game.move("vote", allow=True)
    assert "Did you mean" not in game.told


def test_a_word_that_the_judge_took_gets_suggestions_once_the_table_rejects_it():
    game = Game("gumball", [8, 8])
    spell(game, "THEIR")
    assert game.state["log"][-1]["suggestions"] == ()
    game.move("vote", allow=False)
    assert f"Did you mean {suggest('THEIR')[0]}?" in game.told


def test_a_free_retry_costs_nothing_and_draws_no_second_card(young):
    table = spell(young, "RECIEVE")
    assert (table.hands, table.turn) == ((9, 8, 8), 0)
    assert young.state["log"][-1]["orders"] == ["Take the word back.", "Have another go!"]
    assert young.state["prompt"] == "Free retry: no new card."
    with pytest.raises(NotEnoughCards):
        spell(young, "STRAWBERRY")
    table = spell(young, "RECEIVE")
    assert (table.hands, table.turn) == ((2, 8, 8), 1)


@pytest.mark.parametrize(
    ("move", "held"),
    [
        ({"type": "word", "cards": list("RECEEVE")}, 10),
        ({"type": "pass"}, 10),
        ({"type": "trade"}, 8),
        ({"type": "turn", "seat": 1}, 9),
        ({"type": "fix", "turn": 1}, 9),
    ],
)
def test_whatever_follows_a_retry_ends_the_turn_and_the_next_player_has_their_own(young, move, held):
    spell(young, "RECIEVE")
    table = young.move(**move)
    assert (table.hands, table.turn) == ((held, 8, 8), 1)
    table = spell(young, "RECIEVE")
    assert (table.hands, table.turn) == ((held, 9, 8), 1)


@pytest.mark.parametrize("word", ["NASA", "AT", "SHIT"])
def test_only_a_misspelling_earns_a_retry(young, word):
    table = spell(young, word)
    assert (table.hands, table.turn) == ((10, 8, 8), 1)


def test_a_rejected_spelling_earns_a_retry_and_can_still_be_allowed(young):
    spell(young, "WABBLE")
    assert young.move("vote", allow=False).turn == 0
    table = young.move("vote", allow=True)
    assert (table.hands, table.turn) == ((3, 8, 8), 1)
    assert young.state["log"][-1]["orders"] == ["Lay the word down again."]


def test_undoing_a_retry_puts_back_the_card_that_began_the_turn(young):
    spell(young, "RECIEVE")
    assert young.move("undo").hands == (8, 8, 8)
    assert "Mum puts 1 card back" in young.told
    assert young.state["prompt"] == "Draw 1 card first."


def test_the_rules_mention_the_retry_only_when_it_is_on(young):
    def rules(game):
        return str(game.engine.guide(game.table.rules, game.table.deck))

    assert "try again" in rules(young)
    assert "try again" not in rules(Game("gumball", [8, 8]))


@pytest.mark.parametrize(
    "text",
    [
        "because friend cafe",
        "because,friend, cafe,",
        "\ufeffBecause\r\n\r\nFRIEND\r\ncafé\r\nfriend",
        '"because";"friend";"cafe\u0301"',
        "Week 3 spellings:\n1. because\n2)friend\n(3) cafe.",
        "```csv\nsep=;\nbecause;friend;cafe\n```",
        "# Year 4\n• because\n- friend\n*cafe*",
        "1\tbecause\t\t2\t“fri\u00adend”\u00a0ｃａｆｅ",
    ],
)
def test_a_list_is_read_however_it_is_set_out(text):
    game = Game("gumball", players=2)
    assert game.move("house_words", allow=text).house_words == {"BECAUSE": True, "FRIEND": True, "CAFE": True}
    assert game.told == "3 house words added BECAUSE, FRIEND and CAFE."


def test_a_list_says_what_it_left_out_and_what_may_be_mistyped():
    game = Game("gumball", players=2)
    table = game.move("house_words", allow="don't co-op shit gumball a b4 freind", reject="cat")
    assert table.house_words == {"FREIND": True, "CAT": False}
    for told in ("“DON'T” (no card for an apostrophe)", "hyphen", "a rude word", "always wins", "one letter", "“B4”"):
        assert told in game.told
    assert "does not know FREIND" in game.told
    assert "SHIT" not in game.told
    assert spell(game, "FREIND").hands[0] == 5


def test_a_list_adds_or_replaces_and_one_undo_takes_it_back():
    game = Game("gumball", players=2)
    game.move("house_words", allow="zorp", reject="cat")
    assert game.move("house_words", allow="cat").house_words == {"ZORP": True, "CAT": True}
    assert game.move("house_words", allow="dog", replace=True).house_words == {"DOG": True}
    assert game.move("house_words", replace=True).house_words == {}
    assert game.move("undo").house_words == {"DOG": True}


@pytest.mark.parametrize(
    ("lists", "refusal", "cause"),
    [
        ({"allow": " 1. \n"}, NotPlayable, "Type a word"),
        ({"allow": "can't", "replace": True}, NotPlayable, "apostrophe"),
        ({"allow": "cat", "reject": "Cat"}, NotPlayable, "CAT is in both"),
        ({"allow": " ".join(f"a{n}" for n in range(501))}, BadCount, "500 house words"),
    ],
)
def test_a_list_that_cannot_be_used_changes_nothing(lists, refusal, cause):
    game = Game("gumball", players=2)
    game.move("house_words", allow="zorp")
    with pytest.raises(refusal, match=cause):
        game.move("house_words", **lists)
    assert game.table.house_words == {"ZORP": True}
