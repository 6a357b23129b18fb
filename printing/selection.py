"""Finding cards by id, or by what players call them."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from cards.colors import Color
from cards.decks import CARDS, Card
from printing.errors import PrintError

MAX_NAMES = 500
MAX_NAME_LENGTH = 60

_ID = re.compile(r"([a-z]{2}[0-9]{1,2})[- ]([0-9]{1,3})[ab]?")
_FILLERS = {"and", "take", "for", "the", "card", "cards", "rainbow"}
_SYNONYMS = {
    **{color.glyph: str(color) for color in Color},
    **{"wildcard": "wild", "wilds": "wild", "unicorns": "unicorn", "trade": "give"},
    **{"one": "1", "two": "2", "three": "3"},
}


def find_cards(names: Iterable[str]) -> tuple[Card, ...]:
    """The cards named, in that order and once each. Any entry may be a list with commas.

    An id means one card. A name such as "blue ninja" means every copy, since each copy has its own code.
    """
    wanted = [name.strip() for entry in names for name in entry.split(",", MAX_NAMES) if name.strip()]
    if not wanted:
        raise PrintError('Name at least one card, such as "red S", "blue ninja" or GB1-042.')
    if len(wanted) > MAX_NAMES:
        raise PrintError(f"That is more than {MAX_NAMES} cards. Print the whole deck instead.")
    return tuple(dict.fromkeys(card for name in wanted for card in _named(name)))


def _named(name: str) -> list[Card]:
    if len(name) > MAX_NAME_LENGTH:
        raise PrintError(f"{name[:20]!r}... is too long to be a card. Put commas between cards.")
    if match := _ID.fullmatch(name.lower()):
        if card := CARDS.get(f"{match[1].upper()}-{int(match[2]):03}"):
            return [card]
        raise PrintError(f"No card has the id {name}. Ids run {_id_ranges()}.")
    if copies := _copies().get(_words(name)):
        return copies
    raise PrintError(f"There is no card called {name!r}. {_hint(name)}")


def _words(name: str) -> frozenset[str]:
    return frozenset(_SYNONYMS.get(word, word) for word in re.findall(r"\w+", name.lower())) - _FILLERS


@cache
def _copies() -> dict[frozenset[str], list[Card]]:
    copies: dict[frozenset[str], list[Card]] = {}
    for card in CARDS.values():
        copies.setdefault(_words(card.name), []).append(card)
    return copies


def _id_ranges() -> str:
    last = {card_id.partition("-")[0]: card_id for card_id in CARDS}
    return " and ".join(f"from {prefix}-001 to {card_id}" for prefix, card_id in last.items())


def _hint(name: str) -> str:
    names = {copies[0].name.lower(): copies[0].name for copies in _copies().values()}
    subject = _words(name) - set(Color)
    near = [copies[0].name for words, copies in _copies().items() if subject and subject <= words]
    near = near or [names[close] for close in get_close_matches(name.lower(), names, n=1, cutoff=0.75)]
    if near:
        return f"Did you mean {' or '.join(near)}?"
    return 'Try a name such as "red S" or "blue ninja", or an id such as GB1-042.'
