"""The facts about words: sorted, tab-separated lines in a gzip file, searched where they lie."""

import gzip
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cards.words.judgement import Reason

PATH = Path(__file__).with_name("lexicon.tsv.gz")

# Rarity is SCOWL's scale: the size of the smallest dictionary that would hold the word.
COMMON = 35
FAMILIAR = 50
EVERYDAY = 60
UNUSUAL = 70
OBSCURE = 80

# The sign that a line has for each of an entry's yes-or-no fields.
_MARKS = {"unsure": "?", "rude": "x", "also_a_word": "w", "fit": "f", "offered": "s"}


@dataclass(frozen=True)
class Entry:
    word: str  # lower case; "*part" stands for every unlisted word that holds those letters
    kind: Reason
    rarity: int
    base: str = ""  # the word it is a form of; for a wrong form, the right one
    usage: int = 0  # ten times its Zipf value: 30 is once in a million words, and each 10 more is ten times as often
    sounds: str = ""  # one sign a sound, for the words that may be suggested
    unsure: bool = False  # the table decides; a rare word without this mark may be refused as a slip
    rude: bool = False  # a curse, a slur, or a word about sex or drugs
    also_a_word: bool = False  # a proper noun that big dictionaries also list without a capital: KRAKEN, BERLIN
    fit: bool = False  # may be repeated: it has a meaning for children, or is a name or place that we know
    offered: bool = False  # may be suggested: it is fit and familiar, and neither unkind nor violent

    def line(self) -> str:
        marks = "".join(mark for field, mark in _MARKS.items() if getattr(self, field))
        return f"{self.word}\t{self.kind}\t{self.rarity}\t{marks}\t{self.base}\t{self.usage}\t{self.sounds}\n"

    @classmethod
    def from_line(cls, line: bytes) -> "Entry":
        word, kind, rarity, marks, base, usage, sounds = line.decode().split("\t")
        marked = {field: mark in marks for field, mark in _MARKS.items()}
        return cls(word, Reason(kind), int(rarity), base, int(usage), sounds, **marked)


@cache
def contents() -> bytes:
    return gzip.decompress(PATH.read_bytes())


def find(word: str) -> Entry | None:
    """The entry for a word in lower case. A binary search of the text spares a cold start from parsing it all."""
    lines = contents()
    key = word.encode() + b"\t"
    low = 0
    high = len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        end = lines.index(b"\n", start)
        line = lines[start:end]
        if line.startswith(key):
            return Entry.from_line(line)
        if line < key:
            low = end + 1
        else:
            high = start
    return None


def entries() -> Iterator[Entry]:
    return (Entry.from_line(line) for line in contents().splitlines() if not line.startswith(b"*"))


@cache
def curse_parts() -> tuple[str, ...]:
    """Letters that make a curse of any unlisted word that holds them."""
    head = contents()[: contents().index(b"\na")]  # "*" sorts before the letters
    return tuple(Entry.from_line(line).word.removeprefix("*") for line in head.splitlines())


def familiar_words() -> Iterator[tuple[str, bool, int, int, str]]:
    """The words that may be suggested: (word, is ordinary, rarity, usage, sounds)."""
    line = re.compile(rf"\n([a-z]+)\t(\w+)\t(\d+)\t\w*{_MARKS['offered']}\t[a-z]*\t(\d+)\t(.*)")
    for word, kind, rarity, usage, sounds in line.findall(contents().decode()):
        yield word, kind == Reason.ORDINARY, int(rarity), int(usage), sounds


def pack(path: Path, text: str) -> None:
    """Writes text as gzip. With no name and no date in the header, the same text gives the same bytes."""
    with path.open("wb") as file, gzip.GzipFile("", "wb", compresslevel=9, fileobj=file, mtime=0) as packed:
        packed.write(text.encode())
