"""How many turns a game of Gumball takes simulated children, with and without the young players' house rule."""

import argparse
import statistics

from cards.gumball.players import GumballPlayers
from tests.support.gumball_players import family

MOST_TURNS = 400


class Careless(GumballPlayers):
    def unwanted(self, hand):
        return self.random.sample(hand, len(hand))


TABLES = {
    "Two adults": ((40, 40), (), GumballPlayers),
    "Two aged seven": ((7, 7), (), GumballPlayers),
    "Two aged seven, both young": ((7, 7), (0, 1), GumballPlayers),
    "The same, swapping cards at random": ((7, 7), (0, 1), Careless),
    "Seven, ten and a parent": ((7, 10, 40), (), GumballPlayers),
    "The same, the youngest young": ((7, 10, 40), (0,), GumballPlayers),
}


def play(players):
    turns = 0
    while players.table.turn is not None and turns < MOST_TURNS:
        players.take_turn()
        turns += 1
    return turns, players.table.winner


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--longest", type=int, default=40, help="letters in the longest word that anyone knows")
    parser.add_argument("--only", default="", help="part of a table's name")
    args = parser.parse_args()
    games = args.games
    for name in (name for name in TABLES if args.only in name):
        ages, young, kind = TABLES[name]
        results = (play(family(ages, seed, young, kind, args.longest)) for seed in range(games))
        turns, winners = zip(*results, strict=True)
        print(
            f"{name}: median {statistics.median(turns):.0f} turns, nine in ten within "
            f"{statistics.quantiles(turns, n=10)[-1]:.0f}; the first seat wins {winners.count(0) / games:.0%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
