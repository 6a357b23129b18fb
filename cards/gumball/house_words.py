"""House words: what a table has agreed counts or does not, whatever the judge says."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from cards.gumball.moves import Forgot, HouseWords, Laid, Listed, Remembered
from cards.gumball.table import WINNING_WORD, GumballTable, can_be_house_word
from cards.gumball.tiles import MAX_WORD
from cards.phrases import a_few, quoted
from cards.refusals import BadCount, NotNow, NotPlayable
from cards.words import NotAWord, Reason, is_rude, kind_of, tidy
from cards.words.endings import known_form
from cards.words.lexicon import curse_parts

MAX_HOUSE_WORDS = 500

_BETWEEN_WORDS = re.compile(r"[\s,;|/、]+")
_BARE_WORD = re.compile(r"[\W_]*+(?:\d++[.):][\W_]*+)?(.*[^\W_])?")  # less its numbering, bullets and quotes
_WITH_ENDINGS = re.compile(r"\b([a-z]++)(?:\(| \((?=[-–]))([-–a-z, ]{1,30})\)", re.IGNORECASE)
# A title after #, or a line that ends in a colon. "#1 eight" and "2. because:" are words.
_HEADING = re.compile(r"#++\s++\D.*|[\W\d_]*+\S++\s.*:")
_ITEM = re.compile(r"(\d+[.):]|[-–*•◦·])\s*\S")
_FEWEST_ITEMS = 3
_UNKNOWN = (Reason.NOT_FOUND, Reason.WRONG_FORM, Reason.AFFIX)
_WHY_NOT = {"apostrophe": "no card for an apostrophe", "hyphen": "no card for a hyphen", "too_long": "too long"}
_RUDE = "a rude word"
_SELDOM_MEANT = {
    Reason.TOO_SHORT: "two letters",
    Reason.PERSON: "name",
    Reason.NAME: "name",
    Reason.ACRONYM: "short form",
    Reason.ABBREVIATION: "short form",
    Reason.AFFIX: "part of a word",
    Reason.NOT_FOUND: "spelling?",
    Reason.WRONG_FORM: "spelling?",
}


class ReviewedWord(TypedDict):
    word: str
    keep: bool
    note: str


class Review(TypedDict):
    words: Sequence[ReviewedWord]
    left_out: Sequence[str]


def remember(table: GumballTable, laid: Laid, allow: bool) -> Remembered:
    if not can_be_house_word(laid):
        raise NotPlayable("That one cannot be a house word. Vote without remembering it.")
    _check_room(len({*table.house_words, laid.word}))
    return Remembered(laid.word, allow)


def forget(table: GumballTable, word: str) -> Forgot:
    if word.strip().upper() not in table.house_words:
        raise NotNow(f"{quoted(word)} is not one of this table’s house words.")
    return Forgot(word.strip().upper())


def check_kept(words: Collection[str]) -> None:
    """Refuses house words that no move could have kept, as in a table file that was edited.

    Only the strongest curses are refused. An older file may hold a word that was marked as rude since, and that is
    hidden wherever it would be shown.
    """
    _check_room(len(words))
    for word in words:
        if not re.fullmatch(f"[A-Z]{{1,{MAX_WORD}}}", word) or word == WINNING_WORD:
            raise NotPlayable(f"A house word is up to {MAX_WORD} letters from A to Z, and is not {WINNING_WORD}.")
        if any(part in word.lower() for part in curse_parts()) and kind_of(word) is Reason.CURSE:
            raise NotPlayable("A rude word cannot be a house word.")


def add_list(table: GumballTable, move: HouseWords) -> Listed:
    """Adds pasted lists. A word that cannot be used does not spoil the rest: it is left out, and the table is told."""
    allowed = _read_list(move.allow)
    rejected = _read_list(move.reject)
    left_out = [*allowed.left_out, *rejected.left_out]
    added = {*allowed.words, *rejected.words}
    if both := [word for word in allowed.words if word in rejected.words]:
        raise NotPlayable(f"{both[0]} is in both lists. Does it count, or not?")
    if not added and left_out:
        raise NotPlayable(f"No word could be added: {a_few(left_out)}.")
    if not added and not (move.replace and table.house_words):
        raise NotPlayable("Type a word first.")
    _check_room(len(added if move.replace else added.union(table.house_words)))
    unknown = tuple(word for word in allowed.words if kind_of(word) in _UNKNOWN)
    return Listed(tuple(allowed.words), tuple(rejected.words), move.replace, tuple(left_out), unknown)


def review(text: str) -> Review:
    """Every word of a pasted list, to be looked over. Only those that the judge knows as words start ticked."""
    listed = _read_list(text)
    words = [_reviewed(word, typed) for word, typed in listed.words.items()]
    # Where a letter numbers its spellings, the lines round them are only greetings and advice.
    items = [line for line in _lines(text, headings=False) if _ITEM.match(line)]
    if len(items) >= _FEWEST_ITEMS:
        spellings = _read_list("\n".join(items)).words
        for reviewed in words:
            if reviewed["word"] not in spellings:
                reviewed["keep"] = False
    for word in _read_list(text, headings=True).words:
        if word not in listed.words:
            words.append({"word": word, "keep": False, "note": "heading"})
    return {"words": words, "left_out": listed.left_out}


def _reviewed(word: str, typed: str) -> ReviewedWord:
    kind = kind_of(word)
    doubt = _SELDOM_MEANT.get(kind, "")
    if kind not in (Reason.ORDINARY, Reason.TOO_SHORT) and not word.strip("IVX"):
        doubt = "number"
    elif kind in (Reason.NOT_FOUND, Reason.RARE) and typed.istitle():
        doubt = "name?"
    elif kind is Reason.RARE:
        doubt = "spelling?"
    return {"word": word, "keep": not doubt, "note": doubt}


@dataclass
class _List:
    words: dict[str, str] = field(default_factory=dict)  # each with how it was typed
    left_out: list[str] = field(default_factory=list)  # each with its reason


def _read_list(text: str, *, headings: bool = False) -> _List:
    """The words of a list, however it was set out. With `headings`, the words of those instead."""
    listed = _List()
    pieces: dict[str, str] = {}
    for line in _lines(text, headings):
        spelled_out = _WITH_ENDINGS.sub(lambda found: _with_endings(found[1], found[2], listed.left_out), line)
        pieces |= {piece.upper(): piece for piece in _pieces(spelled_out)}
    _check_room(len(pieces))
    for piece, typed in pieces.items():
        if why := _why_left_out(piece):
            listed.left_out.append(why)
        else:
            listed.words[tidy(piece)] = typed
    return listed


def _lines(text: str, headings: bool) -> Iterator[str]:
    visible = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    for line in map(str.strip, visible.splitlines()):
        if bool(_HEADING.fullmatch(line)) == headings and not line.startswith(("```", "sep=")):
            yield line


def _pieces(line: str) -> Iterator[str]:
    for piece in _BETWEEN_WORDS.split(line):
        bare = _BARE_WORD.match(piece)
        if bare and bare[1] and any(map(str.isalpha, bare[1])):
            yield bare[1]


def _with_endings(word: str, endings: str, left_out: list[str]) -> str:
    """Spells out "baby(ies)" or "equip (-ped, -ment)". An ending that makes no known word joins `left_out`."""
    forms = [word]
    for ending in re.findall(r"\w+", endings):
        if form := known_form(word.lower(), ending.lower()):
            forms.append(form)
        elif is_rude(word) or is_rude(ending) or is_rude(word + ending):
            left_out.append(_RUDE)
        else:
            left_out.append(f"{quoted(word.upper())} with -{ending.upper()} (no such word)")
    return " ".join(forms) + " "


def _why_left_out(piece: str) -> str | None:
    try:
        word = tidy(piece)
    except NotAWord as fault:
        parts = re.findall(f"[A-Z]{{1,{MAX_WORD}}}", piece)
        if any(map(is_rude, [*parts, "".join(parts)[:MAX_WORD]])):
            return _RUDE
        return f"{quoted(piece)} ({_WHY_NOT.get(fault.code, 'cards have only A to Z')})"
    if is_rude(word):
        return _RUDE
    if word == WINNING_WORD:
        return f"{WINNING_WORD} (it always wins)"
    if len(word) == 1:
        return f"{quoted(word)} (only one letter)"
    if len(word) > MAX_WORD:
        return f"{quoted(word)} (too long)"
    return None


def _check_room(words: int) -> None:
    if words > MAX_HOUSE_WORDS:
        raise BadCount(f"A table keeps {MAX_HOUSE_WORDS} house words at most, and that would be {words}. Remove some.")
