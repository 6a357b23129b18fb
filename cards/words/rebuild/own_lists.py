"""Reads our own lists: plain text, one kind of word a file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cards.words.endings import with_ending

FOLDER = Path(__file__).parent.parent / "lists"

_ENTRY = re.compile(r"(?P<word>[a-z]+)(?P<plural>\+?)(?P<mark>[!?]?)|(?P<part>\*[a-z]+)\*")


class BadList(ValueError):
    pass


@dataclass(frozen=True)
class Listed:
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


def read(name: str, folder: Path = FOLDER) -> dict[str, Listed]:
    listed = {}
    for where, entries in _lines(folder / f"{name}.txt"):
        for entry in entries:
            match = _ENTRY.fullmatch(entry)
            if not match:
                raise BadList(f"{where}: {entry!r} should be lower-case letters, then perhaps +, then perhaps ! or ?")
            word = match["word"] or match["part"]
            listed[word] = Listed(match["mark"] == "!", match["mark"] == "?")
            if match["plural"]:
                listed[with_ending(word, "s")] = listed[word]
    return listed


def irregulars(folder: Path = FOLDER) -> Iterator[Irregular]:
    for where, fields in _lines(folder / "irregular.txt"):
        if not re.fullmatch(r"(ed|s|er)( [a-z]+){2,}", " ".join(fields)):
            raise BadList(f"{where}: expected ed, s or er, then a word, then its forms")
        yield Irregular(fields[0], fields[1], fields[2:])


def _lines(path: Path) -> Iterator[tuple[str, list[str]]]:
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if fields := line.partition("#")[0].split():
            yield f"{path.name}, line {number}", fields
