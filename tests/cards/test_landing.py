"""RUMBLE told piece by piece: the card first, and its draws and answers whenever they come."""

import pytest

from cards import refusals
from cards.decks import RUMBLE
from cards.moves import Doubt
from cards.rumble.combos import Combo
from cards.rumble.effects import Draw, Skip
from cards.rumble.moves import NoteDraws, NoteMissed, Pass, Unclaimed
from cards.rumble.players import RumblePlayers
from cards.rumble.who import ComboContext, Who
from tests.support.tables import Game


def watched(*hands, top="red ninja", **start):
    return Game("rumble", list(hands), top=top, **start)


def log(game, move):
    game.history.record(game.history.decide(move))
    return game.table


def test_the_first_card_seen_opens_the_pile():
    game = Game("rumble", players=2)
    table = game.move("landed", card="RB1-017")
    assert (table.hands, table.turn, table.played, game.told) == (
        (7, 7),
        0,
        ("RB1-017",),
        "The top card is a red Ninja",
    )
    assert game.move("landed", card="red sumo").hands == (6, 7)


def test_a_wrong_card_is_refused_with_the_reason():
    with pytest.raises(refusals.NoMatch, match="takes red, a Ninja"):
        watched(5, 5).move("landed", card="blue sumo")


def test_a_wrong_card_may_be_let_stand():
    game = watched(5, 5)
    game.move("landed", card="blue sumo", anyway=True)
    assert game.told == "Mum played a blue Sumo It does not match, but the table let it stand."


def test_a_unicorns_colour_is_never_waited_for_but_can_be_noted():
    game = watched(5, 5)
    assert game.move("landed", card="unicorn").turn == 1
    game.move("call", color="green")
    with pytest.raises(refusals.NoMatch):
        game.move("landed", card="blue sumo")
    game.move("undo")
    assert game.move("landed", card="blue sumo").turn == 0


def test_cards_wait_in_order_for_a_combos_answer():
    game = watched(5, 5, 5, top="red vampire")
    game.move("landed", card="blue vampire")
    assert [each["text"] for each in game.state["asking"]["questions"]] == ["Who misses a turn?"]
    for card in ("blue ninja", "green ninja", "green sumo"):
        game.move("landed", card=card)
    with pytest.raises(refusals.NoMatch, match="green Sumo"):
        game.move("landed", card="red robot")
    with pytest.raises(refusals.NotNow, match="Mesmerize is waiting"):
        game.move("play")
    table = game.move("answer", target=1)
    assert (table.hands, table.turn, table.asking.name, len(table.waiting)) == ((3, 5, 4), 0, "ninja", 1)
    assert game.told == (
        "Mesmerize by Mum! Dad misses this turn. Then: Gran played a blue Ninja. "
        "Then: Shuriken by Mum! Draw a card, peek, and throw it to a player you pick. Who gets the card?"
    )
    table = game.move("answer", target=2)
    assert (table.hands, table.turn, table.waiting, game.state["top"]) == ((3, 4, 5), 2, (), "green sumo")
    assert len(game.move("undo").waiting) == 1


def test_a_draw_told_before_the_card_counts_towards_the_limit():
    game = watched(5, 5, rules={"draw_limit": 3})
    game.move("drew", seat=0, cards=2)
    assert game.move("pass").hands == (8, 5)


def test_a_draw_told_late_takes_back_a_false_win_and_fires_its_combo():
    game = watched(1, 5, top="red sumo")
    assert game.move("landed", card="blue sumo").winner == 0
    with pytest.raises(refusals.GameOver):
        game.move("drew", seat=1, cards=1)
    table = game.move("drew", seat=0, cards=2)
    assert (table.hands, table.turn, table.winner, table.wins) == ((2, 7), 1, None, [0, 0])
    assert game.told == "Sumo Smash by Mum! Mum drew 2. Dad draws 2."


@pytest.mark.parametrize("seed", range(12))
def test_a_watched_game_ends_as_the_same_game_tapped_in(seed):
    """Odd seeds tell each draw after its card."""
    players = RumblePlayers(RUMBLE, 2 + seed % 5, seed)
    game = Game("rumble", players=len(players.hands))
    game.move("landed", card=players.laid[0].id)
    while (seat := players.table.turn) is not None:
        move = players.take_turn()
        assert not isinstance(move, Pass)
        steps = [("drew", {"seat": seat, "cards": move.drew})] * bool(move.drew) + [("landed", {"card": move.card})]
        for kind, fields in reversed(steps) if seed % 2 and game.table.hands[seat] != 2 else steps:
            game.move(kind, **fields)
        if game.table.asking:
            game.move("answer", target=move.target, revealed=move.revealed)
        assert (game.table.hands, game.table.turn) == (players.counts, players.table.turn)
    assert game.table.winner == players.table.winner is not None


def test_play_passes_over_two_mesmerized_seats_in_a_row():
    game = watched(5, 5, 5, 5, skips=[1, 2])
    table = game.move("landed", card="red robot")
    assert (table.turn, table.skips) == (3, ())


def test_a_card_that_may_not_win_holds_a_known_hand_at_one_and_asks():
    game = watched(1, 5)
    table = game.move("landed", card="red sumo", may_win=False)
    assert (table.winner, table.maybe_out, table.unsure, table.hands) == (None, 0, {0}, (1, 5))
    assert game.move("landed", card="red robot", may_win=False).maybe_out == 0
    assert game.move("landed", card="red pirate", may_win=False).maybe_out is None


@pytest.mark.parametrize("name", ["luchador", "sumo", "ninja", "zombie", "werewolf"])
def test_with_no_counts_a_combo_is_called_and_nobody_is_asked_or_named(name):
    game = watched(5, 4, 3, top=f"red {name}")
    log(game, Doubt((0, 1, 2)))
    table = game.move("landed", card=f"blue {name}")
    rumbler = RUMBLE.characters[name]
    assert (table.asking, table.turn, table.hands) == (None, 1, (4, 4, 3))
    assert game.told == f"{rumbler.combo} by Mum! {rumbler.power.words}"


def test_with_no_counts_the_turn_is_still_asked_about_and_reversed():
    game = watched(5, 4, 3, top="red robot")
    log(game, Doubt((0, 1, 2)))
    assert game.move("landed", card="blue robot").turn == 2
    game.move("landed", card="blue vampire")
    assert game.move("landed", card="red vampire").asking.combo == "Mesmerize"


def test_one_unsure_opponent_stops_sumo_smash_from_naming_anyone():
    game = watched(5, 4, 3, top="red sumo")
    log(game, Doubt((1,)))
    table = game.move("play", card="blue sumo")
    assert (table.hands, table.unsure) == ((4, 4, 3), {1, 2})


def test_a_question_about_counts_hides_them_and_is_dropped_once_they_are_unsure():
    game = watched(5, 4, 3, top="red luchador")
    game.move("landed", card="blue luchador")
    assert (game.state["unsure"], game.state["asking"]["rumbler"]) == ([1, 2], "luchador")
    assert log(game, Doubt((1,))).asking
    table = log(game, Doubt((2,)))
    assert (table.asking, table.turn, table.hands, table.unsure) == (None, 1, (4, 4, 3), {1, 2})


def test_a_recount_is_not_charged_again_by_an_open_question():
    game = watched(5, 4, 3, top="red luchador")
    game.move("landed", card="blue luchador")
    table = game.move("count", seat=1, cards=6)
    assert (table.asking, table.turn, table.hands, table.unsure) == (None, 1, (4, 6, 3), {2})


def test_after_missed_cards_a_combo_is_called_for_nobody_but_still_turns_play_round():
    game = watched(5, 4, 3, top="red robot")
    assert log(game, NoteMissed()).unsure == {0, 1, 2}
    table = log(game, Unclaimed("blue robot"))
    assert (table.hands, table.direction, game.state["top"]) == ((5, 4, 3), "ccw", "blue robot")
    assert game.told == "Reboot! The next player draws 1. Play runs the other way."


def test_mercy_counts_only_the_players_who_are_still_there():
    game = watched(5, 5, 5, top="red luchador", rules={"two_player_mercy": True})
    game.move("leave", seat=2)
    assert game.move("landed", card="blue luchador").hands == (4, 6, 0)


def test_a_tapped_combo_is_not_asked_about_either_when_it_reaches_only_unsure_counts():
    game = watched(5, 4, 3)
    assert "luchador" in game.state["questions"]
    log(game, Doubt((1, 2)))
    assert set(game.state["questions"]) == {"vampire", "werewolf", "bigfoot", "unicorn"}
    assert game.move("play", combo="luchador").hands == (4, 4, 3)


def test_a_claimed_turn_drops_a_question_and_the_counts_that_hung_on_it():
    game = watched(5, 4, 3, top="red luchador")
    game.move("landed", card="blue luchador")
    assert game.move("turn", seat=1).unsure == {0, 1, 2}


def test_no_count_is_shown_while_cards_wait():
    game = watched(5, 4, 3, top="red vampire")
    game.move("landed", card="blue vampire")
    assert game.state["unsure"] == []
    game.move("landed", card="blue sumo")
    assert game.state["unsure"] == [0, 1, 2]


def test_an_undo_that_would_empty_a_hand_leaves_it_unsure():
    game = watched(5, 1, top="red robot")
    game.move("landed", card="blue robot")
    log(game, NoteDraws(1, -1))
    table = game.move("undo")
    assert (table.hands, table.unsure) == ((5, 1), {1})


def test_a_combo_that_also_decides_the_turn_is_asked_about_with_no_counts():
    context = ComboContext(log(watched(5, 4, 3), Doubt((0, 1, 2))), player=0)
    assert Combo("Prod", [Draw(Who.CHOSEN)]).needs_no_answer(context)
    assert not Combo("Stun", [Draw(Who.CHOSEN), Skip(Who.CHOSEN)]).needs_no_answer(context)
