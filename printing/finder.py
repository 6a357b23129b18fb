"""Finding cards by id, or by what players call them."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from cards.catalogue import Card
from cards.colors import Color
from cards.decks import STANDARD
from cards.phrases import plain
from printing.errors import PrintError

NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4"}

_ID = re.compile(r"([a-z]{2}[0-9]{1,2})[- ]([0-9]{1,3})[ab]?")
_PACK_ID = re.compile(r"([gr][0-9][0-9a-z]{7})[ab]?")
_FILLERS = {"and", "take", "for", "the", "card", "rainbow", "all", "every", "both"}
_SYNONYMS = {color.glyph: str(color) for color in Color} | NUMBERS | {"wildcard": "wild", "trade": "give"}

Words = frozenset[str]


def is_id(name: str) -> bool:
    return _id_in(name) is not None


def _id_in(name: str) -> str | None:
    if match := _ID.fullmatch(name.lower()):
        return f"{match[1].upper()}-{int(match[2]):03}"
    return match[1].upper() if (match := _PACK_ID.fullmatch(name.lower())) else None


def words_of(name: str) -> Words:
    """The words that tell cards apart, in any order, singular or plural."""
    singular = (re.sub(r"^(...+|[a-z])s$", r"\1", word) for word in re.findall(r"\w+", plain(name)))
    words = {_SYNONYMS.get(word, word) for word in singular} - _FILLERS
    return frozenset(re.sub(r"ie$", "y", re.sub(r"ve$", "f", word)) for word in words)  # fairies, werewolves


class _Shelf:
    """Some cards, under each name that means them."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.named: dict[str | Words, list[Card]] = {}
        for card in cards:
            bare = card.name.removeprefix(f"{card.color} ")
            keys: set[str | Words] = {card.id, plain(card.name), words_of(card.name), words_of(bare)}
            for key in filter(None, keys):
                self.named.setdefault(key, []).append(card)

    def find(self, name: str) -> list[Card]:
        """A name in full comes first, since a pack may call a card "Red Dragon" or "Rainbow"."""
        return self.named.get(_id_in(name) or plain(name)) or self.named.get(words_of(name), [])


class Finder:
    """Looks in a deck, and then in other sets."""

    def __init__(self, deck: Iterable[Card], others: Iterable[Iterable[Card]]) -> None:
        self._deck, self._others = _Shelf(deck), [_Shelf(cards) for cards in others]

    def find(self, name: str) -> Sequence[Card]:
        if copies := self._deck.find(name):
            return copies
        found = [copies for shelf in self._others if (copies := shelf.find(name))]
        if len(found) > 1 and found[0][0].id not in STANDARD.cards:
            raise PrintError(f"More than one pack has a card called {name!r}. Choose the pack, or give the card's id.")
        return found[0] if found else []

    def why_not(self, name: str) -> str:
        if _PACK_ID.fullmatch(name.lower()):
            return f"No card here has the id {name}. If it is from someone else's pack, import the pack first."
        if is_id(name):
            ranges = (f"from {deck.cards[0].id} to {deck.cards[-1].id}" for deck in STANDARD.decks.values())
            return f"No card has the id {name}. Ids run {' and '.join(ranges)}."
        return f"There is no card called {name!r}. {self._hint(name)}"

    def _hint(self, name: str) -> str:
        subject = words_of(name) - set(Color)
        if words_of(name) and not subject:
            return 'Say which card of that colour, such as "red S" or "blue ninja".'
        for shelf in (self._deck, *self._others):
            names = {plain(card.name): card.name for copies in shelf.named.values() for card in copies}
            near = [each for each in names.values() if subject and subject <= words_of(each)]
            names |= {bare: bare for each in names if len(bare := each.partition(" ")[2]) > 1}
            if near := near or [names[close] for close in get_close_matches(plain(name), names, n=1, cutoff=0.75)]:
                return f"Did you mean {' or '.join(near)}?"
        return 'Try a name such as "red S" or "blue ninja", or an id such as GB1-042.'
