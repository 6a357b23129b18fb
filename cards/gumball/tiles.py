"""The cards of a word, and the boost that their colours earn."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from string import ascii_letters

from cards.card_names import card_with_id, color_named
from cards.catalogue import Deck
from cards.colors import Color
from cards.gumball.deck import GumballCard, Kind
from cards.phrases import count, quoted
from cards.refusals import ChoiceNeeded, NotPlayable, UnknownCard
from cards.words.rule import MIN_LETTERS

MAX_WORD = 40


@dataclass(frozen=True)
class Tile:
    """One card of a word, as it was played."""

    letter: str
    color: Color | None = None
    wild: bool = False
    id: str | None = None


class Boost(StrEnum):
    ONE_COLOR = "one_color"
    FIVE_COLOR = "five_color"

    @property
    def penalty(self) -> int:
        return 2 if self is Boost.FIVE_COLOR else 1

    @property
    def label(self) -> str:
        return "Five-colour boost" if self is Boost.FIVE_COLOR else "One-colour boost"


def spelling(tiles: Sequence[Tile]) -> str:
    return "".join(tile.letter for tile in tiles)


def same_cards(one: Sequence[Tile], other: Sequence[Tile]) -> bool:
    """Whether they match card for card: by id where both have one, and otherwise by letter. A blank wild fits any."""
    return len(one) == len(other) and all(
        a.id == b.id if a.id and b.id else a.letter == b.letter or "" in (a.letter, b.letter)
        for a, b in zip(one, other, strict=True)
    )


def boost_of(tiles: Sequence[Tile], wild_boosts: bool) -> Boost | None:
    """The larger boost that a word can earn, with each wild as the colour that helps most."""
    wilds = sum(tile.wild for tile in tiles)
    colors = {tile.color for tile in tiles if not tile.wild}
    if None in colors or (wilds and not wild_boosts) or len(tiles) < MIN_LETTERS:
        return None
    if len(colors) + wilds >= len(Color):
        return Boost.FIVE_COLOR
    return Boost.ONE_COLOR if len(colors) <= 1 else None


def read_word(cards: Sequence[str], deck: Deck[GumballCard]) -> tuple[Tile, ...]:
    if not 1 <= len(cards) <= MAX_WORD:
        raise NotPlayable(f"A word needs at least one card, and {MAX_WORD} at most.")
    tiles = tuple(read_tile(card, deck) for card in cards)
    ids = [tile.id for tile in tiles if tile.id]
    if len(ids) != len(set(ids)):
        raise NotPlayable("The very same card is in this word twice.")
    wilds = sum(card.kind is Kind.WILD for card in deck.cards)
    if sum(tile.wild for tile in tiles) > wilds:
        raise NotPlayable(f"The deck has {f'only {count(wilds, Kind.WILD)}' if wilds else 'no wilds'}.")
    return tiles


def read_tile(text: str, deck: Deck[GumballCard]) -> Tile:
    """Reads an id, "GB1-101:A" (that wild as A), "R:red", "*:A" or "R"."""
    head, _, tail = (part.strip() for part in text.partition(":"))
    card = card_with_id(head, deck)
    if head == "*" or (card and card.kind is Kind.WILD):
        if not tail:
            raise ChoiceNeeded("Say which letter each wild stands for.")
        return Tile(_letter(tail), wild=True, id=card.id if card else None)
    if card is None:
        return Tile(_letter(head), color_named(tail, deck) if tail else None)
    if card.letter is None:
        raise NotPlayable("A Give and Take card cannot be part of a word.")
    if tail and tail.upper() != card.letter:
        raise NotPlayable(f"That card is the {card.name}. Only a wild can be another letter.")
    return Tile(card.letter, card.color, id=card.id)


def _letter(text: str) -> str:
    if len(text) != 1 or text not in ascii_letters:
        raise UnknownCard(f"{quoted(text)} is not a Gumball card. Each card is one letter from A to Z.")
    return text.upper()
