"""House words: what a table has agreed counts or does not, whatever the judge says."""

import re
import unicodedata
from collections.abc import Collection, Iterator

from cards.gumball.moves import Forgot, HouseWords, Laid, Listed, Remembered
from cards.gumball.table import WINNING_WORD, GumballTable, can_be_house_word
from cards.gumball.tiles import MAX_WORD
from cards.phrases import a_few, quoted
from cards.refusals import BadCount, NotNow, NotPlayable
from cards.words import NotAWord, Reason, kind_of, tidy
from cards.words.lexicon import curse_parts

MAX_HOUSE_WORDS = 500

_BETWEEN_WORDS = re.compile(r"[\s,;|/、]+")
_BARE_WORD = re.compile(r"[\W_]*+(?:\d++[.):][\W_]*+)?(.*[^\W_])?")  # less its numbering, bullets and quotes
_WORTH_CHECKING = (Reason.NOT_FOUND, Reason.WRONG_FORM, Reason.AFFIX)
_WHY_NOT = {"apostrophe": "no card for an apostrophe", "hyphen": "no card for a hyphen"}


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
    typed = [list(dict.fromkeys(_pieces(text))) for text in (move.allow, move.reject)]
    _check_room(len({piece for pieces in typed for piece in pieces}))
    left_out: list[str] = []
    allowed, rejected = (_usable(pieces, left_out) for pieces in typed)
    if both := [word for word in allowed if word in rejected]:
        raise NotPlayable(f"{both[0]} is in both lists. Does it count, or not?")
    if not (allowed or rejected) and (left_out or not (move.replace and table.house_words)):
        raise NotPlayable(f"No word could be added: {a_few(left_out)}." if left_out else "Type a word first.")
    _check_room(len({*(() if move.replace else table.house_words), *allowed, *rejected}))
    unknown = tuple(word for word, reason in allowed.items() if reason in _WORTH_CHECKING)
    return Listed(tuple(allowed), tuple(rejected), move.replace, tuple(left_out), unknown)


def _pieces(text: str) -> Iterator[str]:
    """The words of a list, however it was set out. A line that starts with # or ends in a colon is a heading."""
    visible = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    for line in map(str.strip, visible.splitlines()):
        if not (line.startswith(("#", "```", "sep=")) or line.endswith(":")):
            bare = (match[1] or "" for piece in _BETWEEN_WORDS.split(line) if (match := _BARE_WORD.match(piece)))
            yield from (piece.upper() for piece in bare if any(map(str.isalpha, piece)))


def _usable(pieces: list[str], left_out: list[str]) -> dict[str, Reason]:
    """Each word with the judge's view of it. Adds the rest to `left_out`, with the reason."""
    words: dict[str, Reason] = {}
    for piece in pieces:
        try:
            word = tidy(piece)
        except NotAWord as fault:
            why = "too long" if fault.code == "too_long" else _WHY_NOT.get(fault.code, "cards have only A to Z")
            left_out.append(f"{quoted(piece)} ({why})")
            continue
        if (reason := kind_of(word)) is Reason.CURSE:
            left_out.append("a rude word")
        elif word == WINNING_WORD:
            left_out.append(f"{WINNING_WORD} (it always wins)")
        elif not 1 < len(word) <= MAX_WORD:
            left_out.append(f"{quoted(word)} ({'only one letter' if len(word) == 1 else 'too long'})")
        else:
            words[word] = reason
    return words


def _check_room(words: int) -> None:
    if words > MAX_HOUSE_WORDS:
        raise BadCount(f"A table keeps {MAX_HOUSE_WORDS} house words at most, and that would be {words}. Remove some.")
