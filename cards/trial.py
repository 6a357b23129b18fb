"""How a deck plays: many simulated games, and how long they last."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from statistics import median_low
from typing import Any

from cards.catalogue import Deck
from cards.games import ENGINES
from cards.gumball.players import GumballPlayers, Vocabulary, vocabulary
from cards.rumble.players import RumblePlayers
from cards.words import lexicon

MOST_TURNS = 1000  # a game that lasts longer counts as one that never ends
_ENOUGH_ENDLESS = 10  # each takes as long as thirty others
_TABLES = (2, 3, 4)
_COMMONEST = 10  # on the lexicon's scale of rarity


@dataclass(frozen=True)
class Trial:
    turns: tuple[int, ...]  # of the games that ended, shortest first
    endless: int

    @property
    def games(self) -> int:
        return len(self.turns) + self.endless

    @property
    def typical(self) -> int:
        return median_low(self.turns)

    @property
    def usual_range(self) -> tuple[int, int]:
        """The fewest and most turns, for eight games in ten."""
        return self.turns[len(self.turns) // 10], self.turns[-1 - len(self.turns) // 10]


def table_sizes(deck: Deck[Any]) -> list[int]:
    """The numbers of players, up to four, that the deck can be dealt to."""
    table = ENGINES[deck.game].table
    return [players for players in _TABLES if players * table.deal + table.face_up < len(deck.cards)]


def try_deck(deck: Deck[Any], games: int, after_each: Callable[[], object] = lambda: None) -> Trial:
    """Play simulated games with a deck. The seeds are fixed, so the same deck gives the same figures."""
    sizes = table_sizes(deck)
    turns = []
    endless = 0
    for seed in range(games):
        if (length := _length(deck, sizes[seed % len(sizes)], seed)) is not None:
            turns.append(length)
        else:
            endless += 1
        if endless == _ENOUGH_ENDLESS:
            break
        after_each()
    return Trial(tuple(sorted(turns)), endless)


def _length(deck: Deck[Any], players: int, seed: int) -> int | None:
    is_rumble = deck.game == "rumble"
    game = RumblePlayers(deck, players, seed) if is_rumble else GumballPlayers(deck, players, seed, _childs_words())
    for turn in range(1, MOST_TURNS + 1):
        game.take_turn()
        if game.table.winner is not None:
            return turn
    return None


@cache
def _childs_words() -> Vocabulary:
    common = (entry for entry in lexicon.entries() if entry.rarity <= _COMMONEST and not (entry.unsure or entry.rude))
    return vocabulary(entry.word for entry in common if entry.kind == "ordinary" and 3 <= len(entry.word) <= 4)
