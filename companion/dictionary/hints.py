"""Help for a young player who is stuck: a word in their hand, and a clue to it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypedDict

from cards.card_names import card_with_id
from cards.catalogue import Deck
from cards.events import Hinted
from cards.gumball.deck import GumballCard, Kind
from cards.gumball.table import GumballTable
from cards.gumball.tiles import read_tile
from cards.refusals import NotNow, NotPlayable
from cards.words import is_rude
from companion.dictionary.definitions import define
from companion.referee.service import Referee

FIRST_WORDS = Path(__file__).with_name("first-words.txt")


class Hint(TypedDict):
    word: str | None
    definition: str | None
    star: bool  # it is one of this week's spellings


@dataclass(frozen=True)
class Hand:
    letters: Counter[str]  # in capitals
    wilds: int

    def wilds_needed(self, word: str) -> int:
        return (Counter(word) - self.letters).total()

    def can_spell(self, word: str) -> bool:
        return self.wilds_needed(word) <= self.wilds


def give_hint(referee: Referee, table_id: str, cards: Sequence[str]) -> Hint:
    """A hint for the player to move. The log gets only that they had one, even if there is no word."""
    with referee.open(table_id) as opened:
        table = opened.history.table
        if not (isinstance(table, GumballTable) and table.can_hint):
            raise NotNow("Help is for a young Gumball player, on a turn when they can play a word.")
        word = find_word(read_hand(cards, table.deck), table.spellings, table.house_words)
        opened.append([Hinted(table.player_to_move())])
    return {"word": word, "definition": word and clue(word), "star": word in table.spellings}


def read_hand(cards: Sequence[str], deck: Deck[GumballCard]) -> Hand:
    """Reads cards as a word names them. A wild needs no letter, and a Give and Take card is passed over."""
    if not 1 <= len(cards) <= len(deck.cards):
        raise NotPlayable(f"A hand has at least one card, and {len(deck.cards)} at most.")
    letters = Counter[str]()
    wilds = 0
    for text in cards:
        name = text.partition(":")[0].strip()
        card = card_with_id(name, deck)
        if name == "*" or (card and card.kind is Kind.WILD):
            wilds += 1
        elif card is None or card.kind is Kind.LETTER:
            letters[read_tile(text, deck).letter] += 1
    return Hand(letters, min(wilds, sum(card.kind is Kind.WILD for card in deck.cards)))


def find_word(hand: Hand, spellings: Iterable[str], house_words: Mapping[str, bool]) -> str | None:
    """The longest of this week's spellings that the hand can make, or else of the first words that the table allows."""
    for words in (sorted(spellings), first_words()):
        playable = [
            word for word in words if hand.can_spell(word) and house_words.get(word, True) and not is_rude(word)
        ]
        if playable:
            return max(playable, key=lambda word: (len(word), -hand.wilds_needed(word)))
    return None


def clue(word: str) -> str | None:
    """The word's first meaning, without the word itself or the one that it is a form of. None if it has none."""
    definition = define(word)
    if definition is None:
        return None
    first_meaning = re.sub(r"^[a-z]+: ", "", definition).partition(";")[0]
    return re.sub(rf"\b{word}(e?s)?\b", "…", first_meaning, flags=re.IGNORECASE)


@cache
def first_words() -> list[str]:
    lines = FIRST_WORDS.read_text(encoding="utf-8").splitlines()
    return [word.upper() for line in lines if not line.startswith("#") for word in line.split()]
