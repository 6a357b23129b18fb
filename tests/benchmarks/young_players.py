"""How long Gumball takes simulated children, with and without their house rule, and how good its hints are."""

import argparse
import random
import statistics
from itertools import compress
from pathlib import Path

from cards.decks import GUMBALL
from cards.gumball.moves import Pass
from cards.gumball.players import GumballPlayers, spelled
from cards.words.endings import with_ending
from companion.dictionary.hints import find_word, read_hand
from tests.support.gumball_players import family

MOST_TURNS = 400


class Careless(GumballPlayers):
    def unwanted(self, hand):
        return self.random.sample(hand, len(hand))


class Helped(GumballPlayers):
    """They ask for a hint before they pass, but forget to one time in four."""

    def legal_moves(self):
        for move in super().legal_moves():
            if isinstance(move, Pass) and self.table.can_hint and self.random.random() < 0.75:
                cards = self.hands[self.table.turn]
                if word := hint_for(cards):
                    yield spelled(word, cards)
            yield move


TABLES = {
    "Two adults": ((40, 40), (), GumballPlayers),
    "Two aged seven": ((7, 7), (), GumballPlayers),
    "Two aged seven, both young": ((7, 7), (0, 1), GumballPlayers),
    "The same, swapping cards at random": ((7, 7), (0, 1), Careless),
    "The same, asking for hints": ((7, 7), (0, 1), Helped),
    "Seven, ten and a parent": ((7, 10, 40), (), GumballPlayers),
    "The same, the youngest young": ((7, 10, 40), (0,), GumballPlayers),
    "The same, the youngest asking for hints": ((7, 10, 40), (0,), Helped),
}


def hand_of(cards):
    return read_hand([card.id for card in cards], GUMBALL)


def hint_for(cards):
    return find_word(hand_of(cards), (), {})


def play(players):
    turns = 0
    while players.table.turn is not None and turns < MOST_TURNS:
        players.take_turn()
        turns += 1
    return turns, players.table.winner


def time_games(name, games, longest):
    ages, young, kind = TABLES[name]
    results = (play(family(ages, seed, young, kind, longest)) for seed in range(games))
    turns, winners = zip(*results, strict=True)
    print(
        f"{name}: median {statistics.median(turns):.0f} turns, nine in ten within "
        f"{statistics.quantiles(turns, n=10)[-1]:.0f}; the first seat wins {winners.count(0) / games:.0%}",
        flush=True,
    )


def score_hints(path, hands):
    """Deals hands of each size, and scores the hints against a list of words that children know."""
    easy = [word.upper() for word in path.read_text(encoding="utf-8").split() if word.isalpha() and len(word) > 2]
    or_plurals = {*easy, *(with_ending(word.lower(), "s").upper() for word in easy)}
    dealer = random.Random(1)
    due = []  # whether each hand that holds a listed word got a hint
    listed = []  # whether each hint is listed
    for size in range(3, 12):
        short_enough = [word for word in easy if len(word) <= size]
        dealt = [dealer.sample(GUMBALL.cards, size) for _ in range(hands)]
        hints = [hint_for(cards) for cards in dealt]
        holds_one = [any(map(hand_of(cards).can_spell, short_enough)) for cards in dealt]
        due_here = [hint is not None for hint in compress(hints, holds_one)]
        listed_here = [hint in or_plurals for hint in hints if hint]
        report(f"{size} cards", due_here, listed_here)
        due += due_here
        listed += listed_here
    report("All", due, listed)


def report(title, due, listed):
    print(
        f"{title}: a hint for {statistics.mean(due):.1%} of {len(due)} hands with a listed word; "
        f"{statistics.mean(listed):.1%} of {len(listed)} hints are listed",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--longest", type=int, default=40, help="letters in the longest word that anyone knows")
    parser.add_argument("--only", default="", help="part of a table's name")
    parser.add_argument("--easy-words", type=Path, help="score the hints against this list, and play no games")
    parser.add_argument("--hands", type=int, default=1000, help="of each size, to score the hints on")
    options = parser.parse_args()
    if options.easy_words:
        score_hints(options.easy_words, options.hands)
        return
    for name in TABLES:
        if options.only in name:
            time_games(name, options.games, options.longest)


if __name__ == "__main__":
    main()
