"""RUMBLE's rulings, beyond the worked scenarios."""

import pytest

from cards import refusals
from tests.support.tables import Game


def rumble(*hands, **start):
    return Game("rumble", list(hands), **start)


def test_a_game_starts_with_seven_cards_each_and_one_face_up():
    state = Game("rumble", players=3).state
    assert (state["hands"], state["draw_pile"], state["top"], state["direction"]) == ((7, 7, 7), 68, None, "cw")


def test_what_may_follow_a_red_ninja():
    state = rumble(5, 5, top="RB1-017").state
    matches = state["matches"]
    assert (state["top"], state["follows"]) == ("red ninja", "red, a Ninja, a Pirate or a Unicorn")
    assert [matches[card] for card in ("red sumo", "blue pirate", "red pirate", "red ninja", "unicorn")] == [
        "color",
        "rival",
        "rival",
        "combo",
        "rainbow",
    ]
    assert len(matches) == 8 + 4 + 4 + 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("luchador", "sumo"),
        ("ninja", "pirate"),
        ("robot", "zombie"),
        ("bigfoot", "lumberjack"),
        ("vampire", "werewolf"),
    ],
)
def test_rivals_match_both_ways_and_do_nothing(one, other):
    game = rumble(5, 5, top=f"red {one}")
    game.move("play", card=f"blue {other}")
    assert game.move("play", card=f"green {one}").hands == (4, 4)


@pytest.mark.parametrize("scanned", [True, False], ids=["scan", "quick"])
@pytest.mark.parametrize(
    ("rumbler", "answer", "hands", "turn", "told"),
    [
        ("luchador", {"target": 2}, (4, 3, 8, 7), 1, "Gran draws 2."),
        ("sumo", {}, (4, 5, 6, 7), 1, "Dad draws 2."),
        ("ninja", {"target": 3}, (4, 3, 6, 8), 1, "throws it to Big Sis."),
        ("pirate", {}, (3, 3, 6, 7), 1, "Mum puts a card under the draw pile."),
        ("robot", {}, (4, 4, 6, 7), 3, "Dad draws 1. Play now runs the other way."),
        ("zombie", {}, (4, 4, 7, 8), 1, "Everyone but Mum draws 1."),
        ("zombie", {"revealed": [1, 2, 3]}, (4, 3, 6, 7), 1, "Nobody draws."),
        ("bigfoot", {"target": 0}, (4, 3, 6, 7), 1, "Mum shows everyone their hand."),
        ("lumberjack", {}, (4, 4, 6, 8), 1, "Dad and Big Sis draw 1 each."),
        ("vampire", {"target": 1}, (4, 3, 6, 7), 2, "Dad misses this turn."),
        ("vampire", {"target": 2}, (4, 3, 6, 7), 1, "Gran will miss a turn."),
        ("werewolf", {}, (3, 4, 6, 7), 1, "Mum gives Dad a card."),
        ("werewolf", {"target": 3}, (3, 3, 6, 8), 1, "Mum gives Big Sis a card."),
        ("unicorn", {"color": "blue"}, (4, 3, 6, 7), 1, "Blue comes next."),
    ],
)
def test_combos(scanned, rumbler, answer, hands, turn, told):
    card = rumbler if rumbler == "unicorn" else f"red {rumbler}"
    game = rumble(5, 3, 6, 7, top=card if scanned else None)
    table = game.move("play", **({"card": card} if scanned else {"combo": rumbler}), **answer)
    assert (table.hands, table.turn) == (hands, turn)
    assert game.told.endswith(told)


@pytest.mark.parametrize("combo", ["luchador", "lumberjack"])
@pytest.mark.parametrize(("mercy", "held"), [(False, 7), (True, 6)])
def test_two_player_mercy(combo, mercy, held):
    assert rumble(5, 5, rules={"two_player_mercy": mercy}).move("play", combo=combo).hands == (4, held)


def test_mercy_is_only_for_two_players():
    assert rumble(5, 5, 5, rules={"two_player_mercy": True}).move("play", combo="luchador", target=1).hands[1] == 7


@pytest.mark.parametrize(
    ("move", "refusal", "cause"),
    [
        ({"card": "blue sumo"}, refusals.NoMatch, "takes red, a Ninja, a Pirate or a Unicorn"),
        ({"card": "red sumo", "combo": "sumo"}, refusals.NoMatch, "no combo"),
        ({"card": "red sumo", "combo": "ninja"}, refusals.NotPlayable, "cannot make"),
        ({"card": "RB1-017"}, refusals.NotPlayable, "on top already"),
        ({"card": "blue ninja"}, refusals.ChoiceNeeded, "Who gets the card"),
        ({"card": "unicorn"}, refusals.ChoiceNeeded, "Which colour"),
        ({"card": "unicorn", "color": "orange"}, refusals.UnknownCard, "not a RUMBLE colour"),
        ({"card": "red viking"}, refusals.UnknownCard, "viking"),
        ({"card": "red unicorn"}, refusals.UnknownCard, "not a RUMBLE card"),
        ({"card": "GB1-001"}, refusals.WrongGame, "Gumball card"),
        ({"combo": "luchador", "target": 0}, refusals.BadSeat, "another player"),
        ({"combo": "werewolf", "target": 0}, refusals.BadSeat, "another player"),
        ({"combo": "zombie", "revealed": [3]}, refusals.BadSeat, "no such seat"),
        ({"drew": -1}, refusals.BadCount, "fewer than 0"),
        ({"drew": 75}, refusals.NotEnoughCards, "74 cards left"),
    ],
)
def test_plays_that_are_refused(move, refusal, cause):
    with pytest.raises(refusal, match=cause):
        rumble(5, 5, 5, top="RB1-017").move("play", **move)


@pytest.mark.parametrize("card", ["unicorn", "blue ninja"])
def test_a_last_card_is_asked_nothing(card):
    assert rumble(1, 5, 5, top="red ninja").move("play", card=card).winner == 0


def test_a_called_colour_lasts_through_a_skip_and_a_reshuffle():
    game = rumble(5, 5, 5, top="red ninja", skips=[1], draw_pile=0)
    game.move("play", card="unicorn", color="green")
    with pytest.raises(refusals.NoMatch):
        game.move("play", card="red ninja", drew=2)
    table = game.move("play", card="green sumo", drew=2)
    assert (table.hands, table.called, table.on_table) == ((4, 5, 6), None, 2)


def test_after_a_quick_play_a_scan_says_that_it_was_not_checked():
    game = rumble(5, 5, top="red ninja")
    assert game.move("play").top is None
    assert game.move("play", card="blue sumo").hands == (4, 4)
    assert "Not checked" in game.told


def test_after_a_quick_play_the_players_can_claim_the_combo():
    assert rumble(5, 5).move("play", card="blue sumo", combo="sumo").hands == (4, 7)


def test_a_quick_combo_shows_the_rumbler_to_the_next_scan():
    game = rumble(5, 5)
    game.move("play", combo="sumo")
    assert game.state["top"] is None
    assert game.move("play", card="blue sumo").hands == (6, 6)


def test_a_quick_unicorn_needs_no_colour_and_is_not_taken_for_a_free_play():
    game = rumble(5, 5)
    game.move("play", combo="unicorn")
    assert (game.state["top"], game.state["follows"]) == ("unicorn", "the colour that was called, or a Unicorn")
    with pytest.raises(refusals.NoMatch):
        game.move("play", card="blue sumo", combo="sumo")
    game.move("fix", color="red")
    assert game.state["follows"] == "red or a Unicorn"
    game.move("undo")
    game.move("play", card="blue sumo")
    assert "Not checked" in game.told


def test_the_draw_limit():
    game = rumble(5, 5, rules={"draw_limit": 3})
    with pytest.raises(refusals.BadCount):
        game.move("play", drew=4)
    with pytest.raises(refusals.NotNow, match="Draw 3"):
        game.move("pass", drew=2)
    table = game.move("pass", drew=3)
    assert (table.hands, table.turn) == ((8, 5), 1)


def test_without_a_limit_only_an_empty_table_allows_a_pass():
    with pytest.raises(refusals.NotNow):
        rumble(5, 5).move("pass", drew=3)
    game = rumble(44, 43, draw_pile=1)
    assert game.move("pass", drew=2).hands == (46, 43)
    assert game.move("pass", drew=0).turn == 0


def test_a_buried_card_becomes_an_empty_pile():
    assert rumble(5, 5, draw_pile=0).move("play", combo="pirate").draw_pile == 1


def test_a_fix_changes_only_what_it_names():
    game = rumble(5, 5, top="unicorn", color="red", skips=[1], direction="ccw")
    before = game.state
    game.move("fix", hands=[4, 5])
    assert all(game.state[key] == before[key] for key in ("top", "color", "skips", "direction", "turn", "on_table"))
    assert game.move("fix", top="blue sumo").called is None
    with pytest.raises(refusals.NotPlayable):
        game.move("fix", color="red")


def test_the_rematch_clears_the_table():
    game = rumble(1, 5, 5, top="red ninja", skips=[2], direction="ccw")
    game.move("play", drew=0)
    table = game.move("rematch")
    assert (table.hands, table.turn, table.direction, table.skips) == ((7, 7, 7), 1, "cw", ())


@pytest.mark.parametrize(
    ("fixed", "turn", "told"),
    [({"skips": [1]}, 2, "Dad misses this turn"), ({"direction": "ccw"}, 2, "Gran’s turn"), ({}, 1, "Dad’s turn")],
)
def test_play_moves_on_from_a_winner_who_had_cards_after_all(fixed, turn, told):
    game = rumble(1, 5, 5)
    game.move("play")
    table = game.move("fix", hands=[2, 5, 5], **fixed)
    assert (table.turn, table.skips) == (turn, ())
    assert told in game.told
    assert "dealt no combo" in game.told


def test_null_is_as_good_as_leaving_a_field_out():
    assert rumble(5, 5).move("play", card=None, drew=None, revealed=None).hands == (4, 5)


def test_only_a_named_fuzzy_picture_needs_its_target():
    game = rumble(5, 5, 5, top="red bigfoot")
    with pytest.raises(refusals.ChoiceNeeded):
        game.move("play", card="blue bigfoot")
    assert game.move("play", combo="bigfoot").hands == (4, 5, 5)
    assert "Mum picks a player" in game.told
