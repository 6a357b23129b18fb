"""A table as one JSON file, to keep or to carry to another Cardside."""

import codecs
import re
import unicodedata
from typing import Annotated, Any

import msgspec

from cards import seating
from cards.games import ENGINES
from cards.history import History
from cards.refusals import Refusal
from cards.seating import tidy_name
from cards.table import MAX_PLAYERS, MIN_PLAYERS, Table
from companion.limits import Limits
from companion.referee.errors import Impossible, TooLarge
from companion.referee.open_table import OpenTable, first_deal
from companion.referee.saved import DAMAGE, decode_events, encode, encode_deck, encode_events, first_decks
from companion.referee.store import EntryRow, TableRow
from companion.referee.views import table_state

FORMAT = 2
_MOST_DECK_BYTES = 500_000
_MOST_EFFECT_CARDS = 100

_Time = Annotated[str, msgspec.Meta(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z\Z")]


class _Format(msgspec.Struct):
    format: int = 1


class _Dealt(msgspec.Struct):
    name: str
    players: list[str]
    starting_hands: list[int]
    deck: msgspec.Raw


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


def write(table: OpenTable) -> tuple[str, bytes]:
    """A file name that is this table's own, and everything stored about it, with each entry also in words."""
    row, state = table.row, table.snapshot.state
    log = [
        {**told, "at": entry.at, "events": msgspec.Raw(entry.events)}
        for told, entry in zip(table.log(), table.entries, strict=True)
    ]
    dealt = {field: msgspec.Raw(getattr(row, field)) for field in ("players", "starting_hands", "deck")}
    title = unicodedata.normalize("NFKD", row.name or " ".join(state["players"][:3])).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", f"cardside {row.game} {row.started[:10]} {title[:40]} {row.id[:6]}".lower())
    file = {**state, "format": FORMAT, "dealt": {"name": row.name, **dealt}, "log": log}
    return f"{'-'.join(words)}.json", msgspec.json.encode(file)


def read(file: bytes, limits: Limits) -> tuple[TableRow, list[EntryRow]]:
    """The file may be a stranger's, so the whole game is replayed and checked before any of it is stored."""
    if len(file) > limits.table_file_bytes:
        raise TooLarge("too_large", f"A table’s file has {limits.table_file_bytes // 10**6} MB at most.")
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


def _replayed(saved: _File) -> tuple[TableRow, list[EntryRow]]:
    engine = ENGINES[saved.game]
    hands = [engine.table.deal] * len(saved.players)
    dealt = saved.dealt or _Dealt("", saved.players, hands, msgspec.Raw(first_decks()[saved.game]))
    _require(len(dealt.deck) <= _MOST_DECK_BYTES)
    seated = encode(seating.check_players(dealt.players)), encode(dealt.starting_hands), encode(saved.rules)
    name = dealt.name and tidy_name(dealt.name)
    row = TableRow(saved.id, saved.game, name, *seated, bytes(dealt.deck).decode(), saved.started)
    history, entries = first_deal(row), []
    _check_deck(history.table)
    for entry in saved.log:
        events = decode_events(engine, bytes(entry.events).decode())
        history.record(events)
        _check_step(history)
        entries.append(EntryRow(history.version, entry.request_id, encode_events(events), entry.at))
    requests = [entry.request_id for entry in entries if entry.request_id is not None]
    _require(len(requests) == len(set(requests)))
    _require((history.version, history.table.hands) == (saved.version, saved.hands))
    table_state(row, history, entries)
    return row._replace(rules=encode(history.table.rules), deck=encode_deck(history.table.deck)), entries


def _check_deck(table: Table) -> None:
    deck = table.deck
    _require(len(deck.by_id) == len(deck.cards) and all(each.cards for each in deck.sets))
    effects = [effect for rumbler in deck.rumblers.values() for effect in rumbler.effects]
    counts = [value for effect in effects for value in vars(effect).values() if isinstance(value, int)]
    _require(all(0 < cards <= _MOST_EFFECT_CARDS for cards in counts))


def _check_step(history: History[Any]) -> None:
    table: Table = history.table
    history.tell(history.steps[-1])
    _require(len(table.hands) == len(table.players) and sorted(table.ring) == list(table.seats))
    _require(min(*table.hands, table.draw_pile, table.on_table) >= 0)
    _require(MIN_PLAYERS <= len(table.order) <= MAX_PLAYERS and table.starter in table.seats)
    _require(table.turn in table.order if table.winner is None else table.turn is None and table.winner in table.seats)
    if table.players != history.steps[-1].before.players:
        _require(all(tidy_name(name) == name for name in table.players))


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("the file does not add up")
