"""Reading a list of cards as people write it: "1x red S and the blue ninjas; GB1-042"."""

import re
from collections.abc import Collection, Iterable, Sequence

from cards.catalogue import Card
from cards.colors import Color
from cards.decks import STANDARD
from cards.phrases import count, listed, plain
from printing.errors import PrintError
from printing.finder import NUMBERS, Finder, is_id, words_of

MAX_NAMES = 500
MAX_NAME_LENGTH = 60

_BETWEEN = re.compile(r"[,;\n\r]")
_AND = re.compile(r"(?:\band\b|[&+])(?![ -]*take\b)", re.IGNORECASE)
_BULLET = re.compile(r"^([-*•]|[0-9]{1,3}[.)](?= ))")
_COUNTED = (
    re.compile(r"(?P<count>[0-9]{1,3}) ?[x×*] ?(?P<name>.+)"),
    re.compile(rf"(?P<count>[0-9]{{1,3}}|an?|{'|'.join(NUMBERS)}) (?P<name>.+)"),
    re.compile(r"(?P<name>.+?) ?\(?[x×*] ?(?P<count>[0-9]{1,3})\)?"),
)
_COLORS = frozenset(map(str, Color))


def find_cards(
    names: Iterable[str], deck: Iterable[Card] | None = None, others: Iterable[Iterable[Card]] = ()
) -> tuple[Card, ...]:
    """The cards named, in that order and once each. What `deck` lacks is looked for in the `others`.

    An id means one card. A name means every copy, since each has its own code, unless it comes with a number.
    """
    finder = Finder(STANDARD.cards.values() if deck is None else deck, others)
    entries = [
        entry for text in names for part in _BETWEEN.split(text) if (entry := _BULLET.sub("", part.strip()).strip(" ."))
    ]
    _check_length(entries)
    wanted = [name for entry in entries for name in _split(entry, finder)]
    _check_length(wanted)
    if not wanted:
        raise PrintError('Name at least one card, such as "red S", "blue ninja" or GB1-042.')
    found: dict[Card, None] = {}
    for name in wanted:
        number, copies = _read(name, finder)
        if not copies:
            raise PrintError(finder.why_not(name))
        found |= dict.fromkeys(copies if number is None else _some(number, copies, found))
    return tuple(found)


def _check_length(names: Sequence[str]) -> None:
    if len(names) > MAX_NAMES:
        raise PrintError(f"That is more than {MAX_NAMES} cards. Print the whole deck instead.")


def _split(entry: str, finder: Finder) -> list[str]:
    """Parts an entry at each "and", unless that belongs to a card's name."""
    parts = [" ".join(part.split()) for part in _AND.split(entry, MAX_NAMES) if part.strip()]
    parts = [name for part in parts for name in (part.split() if all(map(is_id, part.split())) else [part])]
    _check_length(parts)
    for part in parts:
        if len(part) > MAX_NAME_LENGTH:
            raise PrintError(f"{part[:20]!r}... is too long to be a card. Put commas between cards.")
    if len(parts) > 1 and len(entry) <= MAX_NAME_LENGTH and _is_one_name(entry, finder):
        return [entry]
    for place in reversed(range(len(parts) - 1)):  # red and blue ninja
        if words_of(parts[place]) <= _COLORS:
            parts[place] = " ".join([parts[place], *sorted(words_of(parts[place + 1]) - _COLORS)])
    for place in range(1, len(parts)):  # red ninja and pirate
        colored = " ".join([*sorted(words_of(parts[place - 1]) & _COLORS), parts[place]])
        if finder.find(colored):
            parts[place] = colored
    return parts


def _is_one_name(entry: str, finder: Finder) -> bool:
    return any(_AND.search(card.name) for card in _read(entry, finder)[1])


def _read(name: str, finder: Finder) -> tuple[int | None, Sequence[Card]]:
    """How many are wanted, if it says, and the cards to choose them from."""
    for pattern in _COUNTED:
        if (match := pattern.fullmatch(plain(name))) and (copies := finder.find(match["name"])):
            number = NUMBERS.get(match["count"], match["count"])
            return int(number) if number.isdigit() else 1, copies
    return None, finder.find(name)


def _some(number: int, copies: Sequence[Card], taken: Collection[Card]) -> list[Card]:
    names = list(dict.fromkeys(card.name for card in copies))
    if len(names) > 1 and number != len(copies):
        raise PrintError(f"Say which colour: {listed(names, 'or')}.")
    free = [card for card in copies if card not in taken]
    if not 1 <= number <= len(free):
        raise PrintError(f"Ask for 1 to {len(copies)} of {names[0]}: the deck has no more, and each has its own code.")
    return free[:number]


def what_to_swap(cards: Sequence[Card], deck: Iterable[Card]) -> list[str]:
    """What a reprint holds, and which old cards must go so that no code is in the deck twice."""
    printed: dict[str, list[str]] = {}
    for card in cards:
        printed.setdefault(card.name, []).append(card.id)
    kept = {card.name for card in deck if card not in cards}
    notes = [f"{count(len(cards))}: {few([f'{len(ids)} × {name}' for name, ids in printed.items()])}."]
    if whole := [name for name, ids in printed.items() if len(ids) > 1 and name not in kept]:
        notes.append(f"Each copy has its own code, so use these in place of your old ones: {few(whole)}.")
    if some := [f"{each} ({name})" for name, ids in printed.items() if name in kept for each in ids]:
        notes.append(
            f"Keep your other copies, but read the small id on each. These replace only {few(some)}. "
            "If you still have one of those, reprint the id that you lack instead."
        )
    return notes


def few(things: Sequence[str], most: int = 8) -> str:
    return ", ".join(things[:most]) + f" and {len(things) - most} more" * (len(things) > most)
