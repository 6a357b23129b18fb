"""Reading a list of cards as people write it: "1x red S and the blue ninjas; GB1-042"."""

import re
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches

from cards.catalogue import Card
from cards.colors import Color
from cards.decks import STANDARD
from cards.phrases import count, listed, plain
from printing.errors import PrintError

_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4"}

_ID = re.compile(r"([a-z]{2}[0-9]{1,2})[- ]([0-9]{1,3})[ab]?")
_PACK_ID = re.compile(r"([gr][0-9][0-9a-z]{7})[ab]?")
_FILLERS = {"and", "take", "for", "the", "card", "rainbow", "all", "every", "both"}
_SYNONYMS = {color.glyph: str(color) for color in Color} | _NUMBERS | {"wildcard": "wild", "trade": "give"}
MAX_NAMES = 500
MAX_NAME_LENGTH = 60
_AND = re.compile(r"(?:\band\b|[&+])(?![ -]*take\b)", re.IGNORECASE)
_BULLET = re.compile(r"^([-*•]|[0-9]{1,3}[.)](?= ))")
_COUNTED = (
    re.compile(r"(?P<count>[0-9]{1,3}) ?[x×*] ?(?P<name>.+)"),
    re.compile(rf"(?P<count>[0-9]{{1,3}}|an?|{'|'.join(_NUMBERS)}) (?P<name>.+)"),
    re.compile(r"(?P<name>.+?) ?\(?[x×*] ?(?P<count>[0-9]{1,3})\)?"),
)
_COLORS = frozenset(map(str, Color))

Words = frozenset[str]


def _is_id(name: str) -> bool:
    return _id_in(name) is not None


def _id_in(name: str) -> str | None:
    if match := _ID.fullmatch(name.lower()):
        return f"{match[1].upper()}-{int(match[2]):03}"
    return match[1].upper() if (match := _PACK_ID.fullmatch(name.lower())) else None


def _words_of(name: str) -> Words:
    """Returns the words that tell cards apart, in any order, singular or plural."""
    singular = (re.sub(r"^(...+|[a-z])s$", r"\1", word) for word in re.findall(r"\w+", plain(name)))
    words = {_SYNONYMS.get(word, word) for word in singular} - _FILLERS
    return frozenset(re.sub(r"ie$", "y", re.sub(r"ve$", "f", word)) for word in words)  # fairies, werewolves


class _Index:
    """Some cards, under each name that means them."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.named: dict[str | Words, list[Card]] = {}
        self.with_commas: set[str] = set()
        for card in cards:
            bare = card.name.removeprefix(f"{card.color} ")
            if re.search("[,;]", bare):
                self.with_commas.add(bare)
            keys: set[str | Words] = {card.id, plain(card.name), _words_of(card.name), _words_of(bare)}
            for key in filter(None, keys):
                self.named.setdefault(key, []).append(card)

    def find(self, name: str) -> list[Card]:
        """Returns the cards with this name. A full name comes first, since a pack may call a card "Red Dragon"."""
        return self.named.get(_id_in(name) or plain(name)) or self.named.get(_words_of(name), [])

    def near(self, name: str, subject: Words) -> list[str]:
        """Returns the same card in other colours, or else the name that is spelt most like this one."""
        names = {plain(card.name): card.name for copies in self.named.values() for card in copies}
        if other_colors := [known for known in names.values() if subject and subject <= _words_of(known)]:
            return other_colors
        without_color = [known.partition(" ")[2] for known in names]
        names |= {bare: bare for bare in without_color if len(bare) > 1}
        return [names[close] for close in get_close_matches(plain(name), names, n=1, cutoff=0.75)]


class _Finder:
    """Looks in a deck, and then in other sets."""

    def __init__(self, deck: Iterable[Card], others: Iterable[Iterable[Card]]) -> None:
        self._deck = _Index(deck)
        self._others = [_Index(cards) for cards in others]

    def entries(self, text: str) -> list[str]:
        """Returns a list parted at commas, semicolons and new lines, except where they are inside a card's name."""
        names = sorted((name for index in (self._deck, *self._others) for name in index.with_commas), key=len)
        whole = "".join(rf"(?<!\w){re.escape(name)}(?!\w)|" for name in reversed(names))
        return re.findall(rf"(?:{whole}[^,;\n\r])++", text, re.IGNORECASE)

    def find(self, name: str) -> Sequence[Card]:
        if copies := self._deck.find(name):
            return copies
        found = [copies for index in self._others if (copies := index.find(name))]
        if len(found) > 1 and found[0][0].id not in STANDARD.cards:
            raise PrintError(f"More than one pack has a card called {name!r}. Choose the pack, or give the card's id.")
        return found[0] if found else []

    def why_not(self, name: str) -> str:
        if _PACK_ID.fullmatch(name.lower()):
            return f"No card here has the id {name}. If it is from someone else's pack, import the pack first."
        if _is_id(name):
            ranges = (f"from {deck.cards[0].id} to {deck.cards[-1].id}" for deck in STANDARD.decks.values())
            return f"No card has the id {name}. Ids run {' and '.join(ranges)}."
        return f"There is no card called {name!r}. {self._hint(name)}"

    def _hint(self, name: str) -> str:
        subject = _words_of(name) - set(Color)
        if _words_of(name) and not subject:
            return 'Say which card of that colour, such as "red S" in Gumball or "blue ninja" in RUMBLE.'
        for index in (self._deck, *self._others):
            if near := index.near(name, subject):
                return f"Did you mean {' or '.join(near)}?"
        return 'Try a name such as "red S" in Gumball or "blue ninja" in RUMBLE, or the id on a card.'


def find_cards(
    names: Iterable[str], deck: Iterable[Card] | None = None, others: Iterable[Iterable[Card]] = ()
) -> tuple[Card, ...]:
    """Returns the cards named, in that order and once each. What `deck` lacks is looked for in the `others`.

    An id means one card. A name means every copy, since each has its own code, unless it comes with a number.
    """
    finder = _Finder(STANDARD.cards.values() if deck is None else deck, others)
    parts = (part.strip() for text in names for part in finder.entries(text))
    entries = [entry for part in parts if (entry := _BULLET.sub("", part).strip(" ."))]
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


def _split(entry: str, finder: _Finder) -> list[str]:
    """Parts an entry at each "and", unless that belongs to a card's name."""
    parts = [" ".join(part.split()) for part in _AND.split(entry, MAX_NAMES) if part.strip()]
    parts = [name for part in parts for name in (part.split() if all(map(_is_id, part.split())) else [part])]
    _check_length(parts)
    for part in parts:
        if len(part) > MAX_NAME_LENGTH:
            raise PrintError(f"{part[:20]!r}... is too long to be a card. Put commas between cards.")
    if len(parts) > 1 and len(entry) <= MAX_NAME_LENGTH and _is_one_name(entry, finder):
        return [entry]
    for place in reversed(range(len(parts) - 1)):  # red and blue ninja
        if _words_of(parts[place]) <= _COLORS:
            parts[place] = " ".join([parts[place], *sorted(_words_of(parts[place + 1]) - _COLORS)])
    for place in range(1, len(parts)):  # red ninja and pirate
        colored = " ".join([*sorted(_words_of(parts[place - 1]) & _COLORS), parts[place]])
        if finder.find(colored):
            parts[place] = colored
    return parts


def _is_one_name(entry: str, finder: _Finder) -> bool:
    return any(_AND.search(card.name) for card in _read(entry, finder)[1])


def _read(name: str, finder: _Finder) -> tuple[int | None, Sequence[Card]]:
    """Returns how many are wanted, if it says, and the cards to choose them from."""
    for pattern in _COUNTED:
        if (match := pattern.fullmatch(plain(name))) and (copies := finder.find(match["name"])):
            number = _NUMBERS.get(match["count"], match["count"])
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
    """Returns what a reprint holds, and which old cards must go so that no code is in the deck twice."""
    printed: dict[str, list[str]] = {}
    for card in cards:
        printed.setdefault(card.name, []).append(card.id)
    kept = {card.name for card in deck if card not in cards}
    notes = [f"{count(len(cards))}: {few([f'{len(ids)} × {name}' for name, ids in printed.items()])}."]
    if whole := [name for name, ids in printed.items() if name not in kept and len(ids) > 1]:
        notes.append(f"Each copy has its own code, so use these in place of your old ones: {few(whole)}.")
    if some := [f"{card_id} ({name})" for name, ids in printed.items() if name in kept for card_id in ids]:
        notes.append(
            f"Keep your other copies, but read the small id on each. These replace only {few(some)}. "
            "If you still have one of those, reprint the id that you lack instead."
        )
    return notes


def few(things: Sequence[str], most: int = 8) -> str:
    shown = ", ".join(things[:most])
    return f"{shown} and {len(things) - most} more" if len(things) > most else shown
