"""RUMBLE as a camera logs it: the card first, and its draws and answers whenever they come."""

import pytest

from cards import refusals
from cards.decks import RUMBLE
from cards.rumble.moves import Pass
from cards.rumble.players import RumblePlayers
from tests.support.tables import Game


def watched(*hands, top="red ninja", **start):
    return Game("rumble", list(hands), top=top, **start)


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


def test_a_unicorns_colour_is_never_waited_for_but_can_be_noted():
    game = watched(5, 5)
    assert game.move("landed", card="unicorn").turn == 1
    assert game.state["can_call"]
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
    assert (table.hands, table.turn, table.asking, len(table.waiting)) == ((3, 5, 4), 0, "ninja", 1)
    assert game.told == (
        "Mesmerize by Mum! Dad misses this turn. Then: Gran played a blue Ninja. "
        "Then: Shuriken by Mum! Who gets the card?"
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
