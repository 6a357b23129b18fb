"""Reads SCOWL, the facts gathered from public packages, and our own lists."""

import gzip
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cards.words.endings import with_ending
from cards.words.lexicon import OBSCURE

SCOWL = Path("/usr/share/dict/scowl")

STANDARD = ("english", "american", "british", "british_z", "canadian", "variant_1", "british_variant_1")
SELDOM_USED = ("australian", "variant_2", "variant_3", "british_variant_2")  # local slang; spellings such as RACOON


def has_scowl(folder: Path) -> bool:
    return (folder / "english-words.10").is_file()


def read_scowl(
    folder: Path, *categories: str, largest: int = OBSCURE, dialects: tuple[str, ...] = STANDARD
) -> dict[str, int]:
    """Each spelling in those categories, with its capitals and apostrophes but without accents, and its rarity."""
    rarities: dict[str, int] = {}
    for path in sorted(folder.glob("*-*.[0-9][0-9]")):
        dialect, _, category = path.stem.partition("-")
        size = int(path.suffix[1:])
        if dialect in dialects and category in categories and size <= largest:
            text = unicodedata.normalize("NFKD", path.read_text(encoding="utf-8")).encode("ascii", "ignore").decode()
            for spelling in text.split():
                rarities[spelling] = min(size, rarities.get(spelling, size))
    return rarities


FACTS = Path(__file__).with_name("facts")  # written by tools/gather_word_facts.py

# The standing of a place or a brand.
MINOR = 1
KNOWN = 2
LARGE = 3
FAMOUS = 4


@dataclass(frozen=True)
class Facts:
    usage: Counter[str]  # on the scale of `Entry.usage`; 0 if hardly ever used
    confirmed: frozenset[str]  # in use, and in a second, more recent dictionary
    capitalised: frozenset[str]  # in that dictionary with a capital
    world_english: frozenset[str]  # in a dictionary that covers Australia, India, Ireland and the rest
    sounds: dict[str, str]
    places: dict[str, int]
    other_city_names: frozenset[str]
    brands: dict[str, int]
    characters: frozenset[str]


def read_facts() -> Facts:
    words = _rows("words")
    return Facts(
        usage=Counter({word: int(usage) for word, usage, _, _ in words}),
        confirmed=frozenset(word for word, _, listed, _ in words if listed == "word"),
        capitalised=frozenset(word for word, _, listed, _ in words if listed == "name"),
        world_english=frozenset(word for (word,) in _rows("world-english")),
        sounds={word: sounds for word, _, _, sounds in words},
        places={name: int(standing) for name, standing in _rows("places")},
        other_city_names=frozenset(name for (name,) in _rows("other-city-names")),
        brands={name: int(standing) for name, standing in _rows("brands")},
        characters=frozenset(name for (name,) in _rows("characters")),
    )


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in gzip.decompress((FACTS / f"{name}.tsv.gz").read_bytes()).decode().splitlines()]


LISTS = Path(__file__).with_name("lists")

_ENTRY = re.compile(r"(?P<word>[a-z]+)(?P<plural>\+?)(?P<mark>[!?]?)|(?P<part>\*[a-z]+)\*")


class BadList(ValueError):
    pass


@dataclass(frozen=True)
class Marks:
    insists: bool = False  # "!": it holds even though dictionaries list the word
    unsure: bool = False  # "?": the same, but the table decides

    @property
    def marked(self) -> bool:
        return self.insists or self.unsure


@dataclass(frozen=True)
class Irregular:
    ending: str  # the one that it does not take
    word: str
    forms: list[str]


def read_list(name: str, folder: Path = LISTS) -> dict[str, Marks]:
    listed = {}
    for where, entries in _lines(folder / f"{name}.txt"):
        for entry in entries:
            match = _ENTRY.fullmatch(entry)
            if not match:
                raise BadList(f"{where}: {entry!r} should be lower-case letters, then perhaps +, then perhaps ! or ?")
            word = match["word"] or match["part"]
            listed[word] = Marks(match["mark"] == "!", match["mark"] == "?")
            if match["plural"]:
                listed[with_ending(word, "s")] = listed[word]
    return listed


def read_irregulars(folder: Path = LISTS) -> Iterator[Irregular]:
    for where, fields in _lines(folder / "irregular.txt"):
        if not re.fullmatch(r"(ed|s|er)( [a-z]+){2,}", " ".join(fields)):
            raise BadList(f"{where}: expected ed, s or er, then a word, then its forms")
        yield Irregular(fields[0], fields[1], fields[2:])


def _lines(path: Path) -> Iterator[tuple[str, list[str]]]:
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if fields := line.partition("#")[0].split():
            yield f"{path.name}, line {number}", fields
