"""A table's words to keep: each player's with their meanings, and each slip with its correction."""

import csv
import io
import re
from collections.abc import Sequence
from typing import TypedDict

from cards.events import Event
from cards.gumball.attempts import Attempt, attempts
from cards.gumball.moves import Laid
from cards.gumball.table import GumballTable
from cards.phrases import listed
from cards.words import suggest
from companion.dictionary.definitions import define
from companion.referee.errors import Impossible
from companion.referee.service import Referee


class SheetWord(TypedDict):
    word: str
    stands: bool
    meaning: str | None  # of the word, or of its first correction
    corrections: Sequence[str]
    note: str  # its boost, or why it did not count


class SheetPlayer(TypedDict):
    name: str
    words: Sequence[SheetWord]


class SheetGame(TypedDict):
    number: int
    played: str  # the time of its last move
    players: Sequence[SheetPlayer]


class WordSheet(TypedDict):
    name: str
    started: str
    games: Sequence[SheetGame]


_HARMLESS = ("person", "acronym", "abbreviation", "too_short", "punctuated", "sound", "house_word")
# A spreadsheet would take these for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


def word_sheet(referee: Referee, table_id: str) -> WordSheet:
    """Every game at the table in which a word was logged, so that a rematch loses nothing."""
    with referee.open(table_id) as opened:
        table, summary = opened.history.table, opened.summary
        if not isinstance(table, GumballTable):
            raise Impossible("no_words", f"{table.deck.title} has no words to list.")
        games = [
            SheetGame(number=number, played=opened.entries[steps[-1].version - 1].at, players=players)
            for number, steps in enumerate(opened.history.games(), 1)
            if (players := _players(table, [event for step in steps for event in step.events]))
        ]
    return {"name": summary["name"], "started": summary["started"], "games": games}


def as_csv(sheet: WordSheet) -> bytes:
    """With a byte-order mark, which Excel needs to read UTF-8."""
    file = io.StringIO()
    # Names come first and are quoted, so they stay whole even where a spreadsheet splits at semicolons.
    rows = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(["Player", "Game", "Word", "Counted", "Correction", "Meaning", "Note"])
    for game in sheet["games"]:
        for player in game["players"]:
            for word in player["words"]:
                corrections, counted = listed(word["corrections"], "or"), "yes" if word["stands"] else "no"
                cells = word["word"], counted, corrections, word["meaning"] or "", word["note"]
                rows.writerow([_as_text(player["name"]), game["number"], *map(_as_text, cells)])
    return file.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def _players(table: GumballTable, events: Sequence[Event]) -> list[SheetPlayer]:
    tried = attempts(events)
    words: list[list[SheetWord]] = [[] for _ in table.players]
    for attempt, following in zip(tried, [*tried[1:], None], strict=False):
        if word := _word(attempt, following):
            words[attempt.seat].append(word)
    return [{"name": name, "words": own} for name, own in zip(table.players, words, strict=True) if own]


def _word(attempt: Attempt, following: Attempt | None) -> SheetWord | None:
    if (laid := attempt.laid) is None:
        return None
    if attempt.stands:
        note = attempt.boost.label if attempt.boost else ""
        return {"word": laid.word, "stands": True, "meaning": define(laid.word), "corrections": (), "note": note}
    corrections = _corrections(laid, attempt.suggestions, following)
    if not (corrections or laid.reason in _HARMLESS or define(laid.word)):
        return None  # the table may have turned it down for a meaning that the judge does not know
    meaning = define(corrections[0]) if corrections else None
    note = laid.explanation if laid.verdict == "invalid" else "The table voted no."
    return {"word": laid.word, "stands": False, "meaning": meaning, "corrections": corrections, "note": note}


def _corrections(laid: Laid, guesses: Sequence[str], following: Attempt | None) -> Sequence[str]:
    """The player's next word, if it stood and is close to the slip. Otherwise the guesses, if it was a slip."""
    if not laid.may_be_a_slip:
        return ()
    if following and following.laid and following.stands and following.seat == laid.seat:
        retry = following.laid.word
        if retry in guesses or suggest(laid.word, house_words={retry: True})[:1] == (retry,):
            return [retry]
    is_unknown = laid.verdict == "ask" and laid.reason == "not_found" and not laid.misspelled
    return () if is_unknown else guesses
