"""Simulated players hold real cards, and the referee's counts match them all game long."""

import re
from importlib.resources import files

import pytest

from cards.decks import GUMBALL, STANDARD
from cards.gumball.players import GumballPlayers, vocabulary
from cards.rumble.players import RumblePlayers
from cards.rumble.table import HouseRules

MEANINGS = (files("companion.dictionary") / "meanings").iterdir()
WORDS = [
    word
    for file in MEANINGS
    if len(file.name) == 5
    for word in re.findall(r"(?m)^([a-z]{3,5}):", file.read_text("utf-8"))
]


def play_out(players):
    moves = []
    while players.table.winner is None and len(moves) < 400:
        moves.append(players.take_turn())
        assert (players.counts, len(players.pile)) == (players.table.hands, players.table.draw_pile)
    held = [card.id for cards in (*players.hands, players.pile, players.laid) for card in cards]
    assert sorted(held) == sorted(players.table.deck.by_id)
    return moves


@pytest.mark.parametrize("seed", range(10))
def test_rumble(seed):
    deck = STANDARD.deck("rumble", ["ninja-pirate", "robot-zombie", "luchador-sumo"] if seed % 2 else None)
    rules = HouseRules(draw_limit=3 if seed % 3 else None)
    players, again = (RumblePlayers(deck, 2 + seed % 5, seed, rules) for _ in range(2))
    assert play_out(players) == play_out(again)
    assert players.table.winner is not None or seed % 2  # that deck's combos can deal faster than cards are played


def test_gumball():
    known = vocabulary(sorted(WORDS)[::2])
    games = [GumballPlayers(GUMBALL, 2 + seed, seed, known) for seed in range(3)]
    moves = [move for players in games for move in play_out(players)]
    assert any(players.table.winner is not None for players in games)
    assert {type(move).__name__ for move in moves} == {"Word", "Trade", "Pass"}
