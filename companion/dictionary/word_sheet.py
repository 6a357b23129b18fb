"""A table's words to keep: a sheet for the children, and a spreadsheet for a grown-up."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypedDict

from cards.gumball.attempts import Attempt, attempts
from cards.gumball.table import GumballTable
from cards.phrases import listed
from cards.words import is_rude, suggest
from companion.dictionary.definitions import define
from companion.referee.errors import Impossible
from companion.referee.open_table import OpenTable
from companion.referee.service import Referee


class SheetWord(TypedDict):
    word: str
    meaning: str | None
    boost: str | None
    star: bool


class SheetPlayer(TypedDict):
    name: str
    counted: int  # their words that stood, with those that may not be repeated
    words: Sequence[SheetWord]
    to_learn: Sequence[SheetWord]  # the right spellings of their slips


class SheetSpelling(TypedDict):
    word: str
    found_by: Sequence[str]


class SheetGame(TypedDict):
    number: int
    played: str  # the time of its last move
    players: Sequence[SheetPlayer]
    spellings: Sequence[SheetSpelling]


class WordSheet(TypedDict):
    name: str
    games: Sequence[SheetGame]


class _Game(NamedTuple):
    number: int
    played: str
    spellings: frozenset[str]
    attempts: Sequence[tuple[Attempt, Sequence[str]]]  # each with its corrections


_COLUMNS = ("Player", "Game", "Word", "Counted", "Correction", "Meaning", "Note")
# A spreadsheet would take these for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[\W\d_]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)


def word_sheet(referee: Referee, table_id: str) -> WordSheet:
    """The words that may be repeated, from every game at the table. It never holds a slip."""
    with referee.open(table_id) as opened:
        games = [_sheet_game(game, opened.history.table.players) for game in _games(opened)]
        return {"name": opened.summary["name"], "games": [game for game in games if game["players"]]}


def spreadsheet(referee: Referee, table_id: str) -> tuple[str, bytes]:
    """The name and contents of a CSV file of every word that was tried, but for rude ones."""
    file = io.StringIO()
    # Names come first and are quoted, so they stay whole even where a spreadsheet splits at semicolons.
    rows = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(_COLUMNS)
    with referee.open(table_id) as opened:
        for game in _games(opened):
            for seat, name in enumerate(opened.history.table.players):
                for attempt, corrections in game.attempts:
                    if attempt.seat == seat and (cells := _cells(attempt, corrections)):
                        rows.writerow([_as_text(name), game.number, *map(_as_text, cells)])
        day = opened.summary["started"][:10]
    # Excel needs a byte-order mark to read UTF-8.
    return f"gumball-words-{day}-{table_id[:6]}.csv", file.getvalue().encode("utf-8-sig")


def _games(opened: OpenTable) -> Iterator[_Game]:
    table = opened.history.table
    if not isinstance(table, GumballTable):
        raise Impossible("no_words", f"{table.deck.title} has no words to list.")
    for number, steps in enumerate(opened.history.games(), 1):
        if tried := attempts([event for step in steps for event in step.events]):
            last = steps[-1]
            corrected = [
                (attempt, list(filter(last.after.may_repeat, _corrections(attempt, following))))
                for attempt, following in zip_longest(tried, tried[1:])
            ]
            yield _Game(number, opened.entries[last.version - 1].at, last.after.spellings, corrected)


def _corrections(attempt: Attempt, following: Attempt | None) -> Sequence[str]:
    """What a slip was meant to be: the player's next word, if that stood and is close, or else the judge's guesses."""
    laid = attempt.laid
    if attempt.stands or laid is None or laid.rude or not laid.may_be_a_slip:
        return ()
    if following and following.word and following.stands and following.seat == laid.seat:
        retry = following.word
        if retry in attempt.suggestions or suggest(laid.word, house_words={retry: True})[:1] == (retry,):
            return [retry]
    is_unknown = laid.verdict == "ask" and laid.reason == "not_found" and not laid.misspelled
    return () if is_unknown else attempt.suggestions


def _sheet_game(game: _Game, names: Sequence[str]) -> SheetGame:
    players = [_sheet_player(game, seat, name) for seat, name in enumerate(names)]
    found_by: dict[str, list[str]] = {word: [] for word in game.spellings if not is_rude(word)}
    for player in players:
        for word in {word["word"] for word in player["words"] if word["star"]}:
            found_by.setdefault(word, []).append(player["name"])
    return {
        "number": game.number,
        "played": game.played,
        "players": [player for player in players if player["counted"] or player["to_learn"]],
        "spellings": [{"word": word, "found_by": found_by[word]} for word in sorted(found_by)],
    }


def _sheet_player(game: _Game, seat: int, name: str) -> SheetPlayer:
    words: list[SheetWord] = []
    to_learn: dict[str, SheetWord] = {}
    for attempt, corrections in game.attempts:
        if attempt.seat != seat:
            continue
        if attempt.stands and attempt.word:
            boost = attempt.boost.label if attempt.boost else None
            words.append({"word": attempt.word, "meaning": define(attempt.word), "boost": boost, "star": attempt.star})
        elif corrections:
            meant = corrections[0]
            to_learn[meant] = {"word": meant, "meaning": define(meant), "boost": None, "star": False}
    counted = sum(attempt.stands for attempt, _ in game.attempts if attempt.seat == seat)
    return {"name": name, "counted": counted, "words": words, "to_learn": list(to_learn.values())}


def _cells(attempt: Attempt, corrections: Sequence[str]) -> list[str]:
    """A spreadsheet row from its Word on. It is empty for a word that is rude, or that nobody logged."""
    laid = attempt.laid
    if laid is None or laid.rude:
        return []
    if attempt.stands:
        notes = ["This week’s spelling"] if attempt.star else []
        if attempt.boost:
            notes.append(attempt.boost.label)
        return [laid.word, "yes", "", define(laid.word) or "", ". ".join(notes)]
    meaning = define(corrections[0]) if corrections else None
    note = laid.fit_explanation if laid.verdict == "invalid" else "The table voted no."
    return [laid.word, "no", listed(corrections, "or"), meaning or "", note]


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell
