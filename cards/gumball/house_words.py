"""House words: what a table has agreed counts or does not, whatever the judge says."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TypedDict

from cards.gumball.moves import Forgot, HouseWords, Laid, Listed, Remembered
from cards.gumball.table import WINNING_WORD, GumballTable, can_be_house_word
from cards.gumball.tiles import MAX_WORD
from cards.phrases import a_few, quoted
from cards.refusals import BadCount, NotNow, NotPlayable
from cards.words import NotAWord, Reason, kind_of, may_show, tidy
from cards.words.lexicon import curse_parts

MAX_HOUSE_WORDS = 500

_BETWEEN_WORDS = re.compile(r"[\s,;|/、]+")
_BARE_WORD = re.compile(r"[\W_]*+(?:\d++[.):][\W_]*+)?(.*[^\W_])?")  # less its numbering, bullets and quotes
_WITH_ENDINGS = re.compile(r"\b([a-z]++)(?:\(| \((?=[-–]))([-–a-z, ]{1,30})\)", re.IGNORECASE)
# A title after #, or a line that ends in a colon. "#1 eight" and "2. because:" are words.
_HEADING = re.compile(r"#++\s++\D.*|[\W\d_]*+\S++\s.*:")
_WORTH_CHECKING = (Reason.NOT_FOUND, Reason.WRONG_FORM, Reason.AFFIX)
_WHY_NOT = {"apostrophe": "no card for an apostrophe", "hyphen": "no card for a hyphen", "too_long": "too long"}
_UNFIT = "a rude word"
_SELDOM_MEANT = {
    Reason.TOO_SHORT: "two letters",
    Reason.PERSON: "name",
    Reason.NAME: "name",
    Reason.ACRONYM: "short form",
    Reason.ABBREVIATION: "short form",
    Reason.AFFIX: "part of a word",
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
    """One word that cards cannot spell does not spoil a week's list: it is left out, and the table is told."""
    left_out: list[str] = []
    allowed, rejected = (_usable(_pieces(text), left_out) for text in (move.allow, move.reject))
    if both := [word for word in allowed if word in rejected]:
        raise NotPlayable(f"{both[0]} is in both lists. Does it count, or not?")
    if not (allowed or rejected) and (left_out or not (move.replace and table.house_words)):
        raise NotPlayable(f"No word could be added: {a_few(left_out)}." if left_out else "Type a word first.")
    _check_room(len({*(() if move.replace else table.house_words), *allowed, *rejected}))
    unknown = tuple(word for word in allowed if kind_of(word) in _WORTH_CHECKING)
    return Listed(tuple(allowed), tuple(rejected), move.replace, tuple(left_out), unknown)


def review(text: str) -> Review:
    """Every word of a pasted list, to be looked over. Those that a letter or worksheet brings along start unticked."""
    left_out: list[str] = []
    listed = _usable(_pieces(text), left_out)
    words = [_reviewed(word, typed) for word, typed in listed.items()]
    titles = [word for word in _usable(_pieces(text, headings=True), []) if word not in listed]
    words += [ReviewedWord(word=word, keep=False, note="heading") for word in titles]
    return {"words": words, "left_out": list(dict.fromkeys(left_out))}


def _reviewed(word: str, typed: str) -> ReviewedWord:
    kind = kind_of(word)
    doubt = _SELDOM_MEANT.get(kind)
    if kind not in (Reason.ORDINARY, Reason.TOO_SHORT) and not word.strip("IVX"):
        doubt = "number"
    elif kind in (Reason.NOT_FOUND, Reason.RARE) and not typed.islower():
        doubt = "name?"
    return {"word": word, "keep": doubt is None, "note": doubt or ("spelling?" if kind in _WORTH_CHECKING else "")}


def _pieces(text: str, *, headings: bool = False) -> Iterator[str]:
    """The words of a list as they were typed, however it was set out. With `headings`, the words of those instead."""
    visible = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    for line in map(str.strip, visible.splitlines()):
        if bool(_HEADING.fullmatch(line)) == headings and not line.startswith(("```", "sep=")):
            pieces = _BETWEEN_WORDS.split(_WITH_ENDINGS.sub(_with_each_ending, line))
            bare = (match[1] or "" for piece in pieces if (match := _BARE_WORD.match(piece)))
            yield from (piece for piece in bare if any(map(str.isalpha, piece)))


def _with_each_ending(found: re.Match[str]) -> str:
    """As England's national list writes them: "accident(ally)" and "equip (-ped, -ment)"."""
    word, endings = found[1], re.findall(r"\w+", found[2])
    return " ".join([word, *(word + ending for ending in endings)]) + " "


def _usable(pieces: Iterable[str], left_out: list[str]) -> dict[str, str]:
    """Each word with how it was typed. Adds the rest to `left_out`, with the reason."""
    distinct = {piece.upper(): piece for piece in pieces}
    _check_room(len(distinct))
    words: dict[str, str] = {}
    for piece, typed in distinct.items():
        if why := _why_left_out(piece):
            left_out.append(why)
        else:
            words[tidy(piece)] = typed
    return words


def _why_left_out(piece: str) -> str | None:
    try:
        word = tidy(piece)
    except NotAWord as fault:
        if not all(may_show(part) for part in re.findall(f"[A-Z]{{1,{MAX_WORD}}}", piece)):
            return _UNFIT
        return f"{quoted(piece)} ({_WHY_NOT.get(fault.code, 'cards have only A to Z')})"
    if not may_show(word):
        return _UNFIT
    if word == WINNING_WORD:
        return f"{WINNING_WORD} (it always wins)"
    if not 1 < len(word) <= MAX_WORD:
        return f"{quoted(word)} ({'only one letter' if len(word) == 1 else 'too long'})"
    return None


def _check_room(words: int) -> None:
    if words > MAX_HOUSE_WORDS:
        raise BadCount(f"A table keeps {MAX_HOUSE_WORDS} house words at most, and that would be {words}. Remove some.")
