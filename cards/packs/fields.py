"""Reads the fields of a pack's file, noting every mistake instead of stopping at the first."""

import difflib
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from cards.phrases import listed, plain, quoted
from cards.refusals import Refusal

Path = tuple[str | int, ...]  # such as ("rumblers", 0, "effects", 1, "who")

MAX_MISTAKES = 30
# What the cards' typefaces have. It is written out so that a phone with no printer refuses what a laptop would.
PRINTABLE = frozenset(
    "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0xAD), *range(0xAE, 0x100)]))
    + "ĀāĂăĄąĆćĊċČčĎďĐđĒēĖėĘęĚěĞğĠġĢģĦħĪīĮįİıĶķĻļĽľŁłŃńŅņŇňŐőŒœŔŕŘřŚśŞşŠšŢţŤťŪūŮůŰűŲųŸŹźŻżŽžƒȘșȚț"
    + "ΔΩμπ–—‘’‚“”„†‡•…‰‹›€™−√∞≈≠≤≥◊"
)


@dataclass(frozen=True)
class Mistake:
    message: str  # what is wrong, and a likely fix
    path: Path = ()
    about: str = ""  # the card that it concerns
    line: int | None = None

    def __str__(self) -> str:
        place = ", ".join(filter(None, [f"line {self.line}" if self.line else "", self.about]))
        return f"{place[0].upper()}{place[1:]}: {self.message}" if place else self.message


class BadPack(Refusal):
    code = "bad_pack"

    def __init__(self, *mistakes: Mistake | str) -> None:
        self.mistakes = [Mistake(given) if isinstance(given, str) else given for given in mistakes[:MAX_MISTAKES]]
        super().__init__("\n".join(map(str, self.mistakes)))


class Fields:
    """One TOML table, whose keys may be in any letter case. A wrong value is noted, and read as a harmless one."""

    def __init__(self, table: Mapping[str, Any], mistakes: list[Mistake], path: Path = (), about: str = "") -> None:
        self.mistakes = mistakes
        self.path = path
        self.about = about
        self.values: dict[str, Any] = {}
        self._misspelt: dict[str, str] = {}
        for key, value in table.items():
            if plain(key) in self.values:
                self.wrong(plain(key), f"{shown(key)} is given twice. Keep one.")
            self.values[plain(key)] = value

    def wrong(self, key: str | None, message: str) -> None:
        path = (*self.path, self._misspelt.get(key, key)) if key else self.path
        self.mistakes.append(Mistake(message, path, self.about))
        if len(self.mistakes) >= MAX_MISTAKES:
            raise BadPack(*self.mistakes)

    def only(self, known: Collection[str], owner: str) -> None:
        """Note each unknown key. A misspelt one is then read as it was meant, so that one slip is one mistake."""
        for key in [key for key in self.values if key not in known]:
            self.wrong(key, f"{owner} has no {shown(key)}. {hint(key, known, 'It takes', 'and')}")
            if (meant := nearest(key, known)) and meant not in self.values:
                self.values[meant] = self.values[key]
                self._misspelt[meant] = key

    def has(self, key: str) -> bool:
        return self.values.get(key, "") not in ("", None, [])

    def need(self, key: str, example: str) -> None:
        if not self.has(key):
            self.wrong(key, f"“{key}” is missing. Add a line such as: {key} = {example}")

    def string(self, key: str) -> str:
        value = self.values[key] if self.has(key) else ""
        if not isinstance(value, str):
            self.wrong(key, f'“{key}” must be text. Put it in quotes: {key} = "…"')
            return ""
        return value

    def text(self, key: str, most: int, lines: int = 1) -> str:
        """Read words that will be printed. If they have more than so many lines, they are run together."""
        typed = unicodedata.normalize("NFC", self.string(key)).splitlines()
        rows = [" ".join(row.split()) for row in typed if row.strip()]
        text = ("\n" if len(rows) <= lines else " ").join(rows)
        if self.has(key) and not text and isinstance(self.values[key], str):
            self.wrong(key, f"“{key}” is only spaces. Write something there.")
        elif len(text) > most:
            self.wrong(key, f"{shown(text)} has {len(text)} characters, and {most} fit. Shorten it.")
        elif lacking := [_named(letter) for letter in dict.fromkeys(" ".join(rows)) if letter not in PRINTABLE]:
            self.wrong(key, f"The cards’ typefaces cannot print {listed(lacking[:3], 'or')}. Use other letters.")
        return text[:most]

    def number(self, key: str, default: int, least: int, most: int) -> int:
        value = self.values[key] if self.has(key) else default
        if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 9:
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
            self.wrong(key, f"“{key}” must be a whole number from {least} to {most}, such as {key} = {default or 1}")
            return default
        return value

    def switch(self, key: str, default: bool) -> bool:
        value = self.values[key] if self.has(key) else default
        if not isinstance(value, bool):
            self.wrong(key, f"“{key}” must be true or false, with no quotes, such as {key} = false")
        return value is True

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        word = plain(self.string(key)) if self.has(key) else None
        if word is None or word in choices:
            return word
        if isinstance(self.values[key], str):
            self.wrong(key, f"“{key}” cannot be {shown(word)}. {hint(word, choices)}")
        return None

    def tables(self, key: str, most: int, example: str) -> list["Fields"]:
        tables = self.values[key] if self.has(key) else []
        tables = [tables] if isinstance(tables, dict) else tables
        if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
            self.wrong(key, f"“{key}” is not in the right form. Write it as: {example}")
            return []
        if len(tables) > most:
            self.wrong(key, f"There are {len(tables)} {key}, and {most} is the most. Take some out.")
            return []
        return [Fields(table, self.mistakes, (*self.path, key, at), self.about) for at, table in enumerate(tables)]


def nearest(word: str, choices: Collection[str]) -> str | None:
    by_plain = {plain(choice): choice for choice in choices}
    return next((by_plain[near] for near in difflib.get_close_matches(plain(word[:60]), by_plain, 1, 0.7)), None)


def hint(word: str, choices: Collection[str], lead: str = "Choose", joiner: str = "or") -> str:
    meant = nearest(word, choices)
    return f"Did you mean {shown(meant)}?" if meant else f"{lead} {listed(list(choices), joiner)}."


def shown(text: str) -> str:
    """Return the start of a stranger's text in quotes, safe to repeat in a terminal."""
    return quoted(visible(text[:30]))


def visible(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _named(letter: str) -> str:
    name = unicodedata.name(letter, "").lower() or f"U+{ord(letter):04X}"
    return f"“{letter}” ({name})" if letter.isprintable() else name
