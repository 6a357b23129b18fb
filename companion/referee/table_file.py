"""A table as one JSON file, to keep or to carry to another Cardside."""

import codecs
import re
import unicodedata
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import Annotated, Any, NamedTuple

import msgspec

from cards.engine import Engine
from cards.events import Event
from cards.games import ENGINES
from cards.history import History
from cards.names import check_kept_name
from cards.refusals import Refusal
from cards.seating import MAX_SEATS
from cards.table import MAX_PLAYERS, MIN_PLAYERS, Table
from cards.words import is_rude
from companion.limits import Limits
from companion.referee.errors import Impossible
from companion.referee.open_table import OpenTable, first_deal
from companion.referee.saved import DAMAGE, decode_events, encode, encode_deck, encode_events, first_decks
from companion.referee.sqlite import EntryRow, TableRow
from companion.referee.views import table_state

FORMAT = 4
# No move or pack comes near these.
_MOST_EVENTS = 3000  # in one entry
_MOST_ITEMS = 1000  # in one list
_LONGEST_TEXT = 1000
# What the judge said is stored in events, and shown as it is.
_FREE_TEXT = {"verdict", "lean", "reason", "explanation", "suggestion", "suggestions", "left_out", "unknown"}

_Time = Annotated[str, msgspec.Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z\Z")]


class _Format(msgspec.Struct):
    format: int = 1


class _Dealt(msgspec.Struct):
    name: str
    players: list[str]
    starting_hands: list[int]
    deck: msgspec.Raw
    young: list[int] = []


class _Entry(msgspec.Struct):
    at: _Time
    events: msgspec.Raw
    request_id: Annotated[str, msgspec.Meta(max_length=100)] | None = None


class _File(msgspec.Struct):
    id: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{22}\Z")]
    game: str
    version: int
    players: list[str]
    hands: tuple[int, ...]
    rules: dict[str, Any]
    started: _Time
    log: list[_Entry]
    dealt: _Dealt | None = None  # format 1 had one deck, and nobody came or went


class Imported(NamedTuple):
    row: TableRow
    entries: list[EntryRow]
    history: History[Any]


def write(table: OpenTable) -> tuple[str, bytes]:
    """Return a table's own file name, and all that is stored about it, with each entry also in words."""
    row = table.row
    state = table.snapshot.state
    log = [
        {**told, "at": entry.at, "events": msgspec.Raw(entry.events)}
        for told, entry in zip(table.log(), table.entries, strict=True)
    ]
    dealt = {field: msgspec.Raw(getattr(row, field)) for field in ("players", "starting_hands", "deck", "young")}
    file = {**state, "format": FORMAT, "dealt": {"name": row.name, **dealt}, "log": log}
    if len(body := msgspec.json.encode(file)) > Limits.table_file_bytes:
        # It must be importable, and the words can be told again from the events.
        bare = [_Entry(entry.at, msgspec.Raw(entry.events), entry.request_id) for entry in table.entries]
        body = msgspec.json.encode({**file, "log": bare})
    return _file_name(row, state["players"]), body


def _file_name(row: TableRow, players: Sequence[str]) -> str:
    title = row.name or " ".join(players[:3])
    in_ascii = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", f"cardside {row.game} {row.started[:10]} {in_ascii[:40]} {row.id[-6:]}".lower())
    return f"{'-'.join(words)}.json"


def read(file: bytes, limits: Limits) -> Imported:
    """Return the table in a file. It may be a stranger's, so the whole game is replayed and checked."""
    file = file.removeprefix(codecs.BOM_UTF8)
    try:
        if msgspec.json.decode(file, type=_Format).format > FORMAT:
            raise Impossible("newer_file", "That table was saved by a newer Cardside. Update Cardside to open it.")
        saved = msgspec.json.decode(file, type=_File)
    except DAMAGE:
        raise Impossible("not_a_table", "That file is not a Cardside table. Use one from a table’s Download.") from None
    if len(saved.log) > limits.moves:
        raise Impossible("table_full", f"A table has {limits.moves:,} moves at most.")
    try:
        return _replayed(saved)
    except (*DAMAGE, Refusal):
        raise Impossible("damaged_table", "That table’s file is damaged: its moves do not add up.") from None


def shared_entries(one: History[Any], other: History[Any]) -> int | None:
    """Count the entries that two games have in common before they part. None if they were not dealt alike."""
    if _deal(one) != _deal(other):
        return None
    alike = takewhile(lambda pair: pair[0].events == pair[1].events, zip(one.steps, other.steps, strict=False))
    return len(list(alike))


def _deal(history: History[Any]) -> object:
    """Return a table as it was first dealt, in a form that can be compared."""
    table = history.steps[0].before if history.steps else history.table
    return vars(table) | {"deck": encode_deck(table.deck)}


def _row(saved: _File) -> TableRow:
    hands = [ENGINES[saved.game].table.deal] * len(saved.players)
    dealt = saved.dealt or _Dealt("", saved.players, hands, msgspec.Raw(first_decks()[saved.game]))
    _check_sizes(msgspec.json.decode(dealt.deck))
    _require(MIN_PLAYERS <= len(dealt.players) <= MAX_PLAYERS)
    for name in (dealt.name, *dealt.players):
        check_kept_name(name)
    return TableRow(
        id=saved.id,
        game=saved.game,
        name=dealt.name,
        players=encode(dealt.players),
        starting_hands=encode(dealt.starting_hands),
        rules=encode(saved.rules),
        deck=bytes(dealt.deck).decode(),
        started=saved.started,
        young=encode(sorted(set(dealt.young))),
    )


def _events(entry: _Entry, engine: Engine[Any]) -> list[Event]:
    records = msgspec.json.decode(entry.events, type=list[dict[str, Any]])
    _require(len(records) <= _MOST_EVENTS)
    for record in records:
        _check_sizes(record)
        record |= {field: _without_rude_words(record[field]) for field in _FREE_TEXT & record.keys()}
    return decode_events(engine, encode(records))


def _replayed(saved: _File) -> Imported:
    row = _row(saved)
    history = first_deal(row)
    _check_deck(history)
    entries = []
    for entry in saved.log:
        events = _events(entry, history.engine)
        history.record(events)
        _check_step(history)
        entries.append(EntryRow(history.version, entry.request_id, encode_events(events), entry.at))
    requests = [entry.request_id for entry in entries if entry.request_id is not None]
    _require(len(requests) == len(set(requests)))
    _require((history.version, history.table.hands) == (saved.version, saved.hands))
    table_state(row, history, entries)  # which raises if it cannot be shown
    row = row._replace(rules=encode(history.table.rules), deck=encode_deck(history.table.deck))
    return Imported(row, entries, history)


def _check_sizes(value: object) -> None:
    """Raise ValueError for a text or a list, at any depth, that is longer than any that Cardside writes."""
    if isinstance(value, str):
        _require(len(value) <= _LONGEST_TEXT)
    elif isinstance(value, dict | list | tuple):
        _require(len(value) <= _MOST_ITEMS)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_sizes(inner)


def _without_rude_words(text: object) -> object:
    if isinstance(text, list):
        return list(map(_without_rude_words, text))
    if isinstance(text, str):
        return re.sub("[A-Za-z]+", lambda word: "…" if is_rude(word[0]) else word[0], text)
    return text


def _check_deck(history: History[Any]) -> None:
    deck = history.table.deck
    _require(len(deck.by_id) == len(deck.cards))
    _require(all(card_set.cards for card_set in deck.sets))
    history.engine.saving.check_deck(deck)


def _check_step(history: History[Any]) -> None:
    table: Table = history.table
    history.tell(history.steps[-1])  # which raises if the step cannot be put into words
    _require(len(table.hands) == len(table.players) and sorted(table.ring) == list(table.seats))
    _require(min(*table.hands, table.draw_pile, table.on_table) >= 0)
    _require(MIN_PLAYERS <= len(table.order) <= MAX_PLAYERS and table.starter in table.seats)
    if table.winner is None:
        _require(table.turn in table.order)
    else:
        _require(table.turn is None and table.winner in table.seats)
    # Each step keeps its own table, so whatever grows without a limit would be kept once for every entry.
    most = max(_MOST_ITEMS, len(table.deck.cards), history.version // 2)
    _require(all(len(value) <= most for value in vars(table).values() if isinstance(value, Collection)))
    _require(len(table.players) <= MAX_SEATS)
    before = history.steps[-1].before
    history.engine.saving.check_step(before, table)
    if table.players != before.players:
        for name in table.players:
            check_kept_name(name)


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("the file does not add up")
