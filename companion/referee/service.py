"""The referee: every table in a store, and all that a phone can ask about them."""

import secrets
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

import msgspec

from cards import seating
from cards.catalogue import Card, Catalogue, Deck
from cards.decks import STANDARD
from cards.games import ENGINES
from cards.guide import Guide
from cards.names import MAX_NAME, tidy_name
from companion.limits import Limits
from companion.referee import table_file
from companion.referee.errors import Impossible, NoSuchTable, StoreError
from companion.referee.in_memory import TablesInMemory
from companion.referee.open_table import OpenTable, Snapshot, Watch, now
from companion.referee.requests import NewMove, NewTable, read_move, read_rules
from companion.referee.saved import encode, encode_deck, encode_events
from companion.referee.sqlite import EntryRow, SqliteStore, SummaryRow, TableRow
from companion.referee.views import GameOffer, TableSummary, set_view

_SHARED_BY_COPIES = 14  # characters at the start of an id, by which a table that has split in two is recognised


class Arrival(StrEnum):
    """What importing a table did."""

    NEW = auto()
    CONTINUED = auto()  # its later moves were added to the table here
    SAME = auto()
    BEHIND = auto()  # the table here has all of its moves, and more
    BESIDE = auto()  # it and the table here have gone different ways, so both are kept


class BinnedTable(NamedTuple):
    id: str
    name: str
    players: Sequence[str]
    binned: datetime


class Referee:
    """Keeps the tables of one store. `catalogue` gives the sets that a new table may use; old ones never ask it."""

    def __init__(
        self,
        store: SqliteStore,
        catalogue: Callable[[], Catalogue] = lambda: STANDARD,
        limits: Limits | None = None,
        new_watch: Callable[[OpenTable], Watch | None] = lambda _table: None,
    ) -> None:
        self.catalogue = catalogue
        self.limits = limits or Limits()
        self._new_watch = new_watch
        self._store = store
        self._in_memory = TablesInMemory(store, self.limits)
        self._import_lock = threading.Lock()  # each import replays a whole game in memory

    def offer(self, game: str) -> GameOffer:
        catalogue = self.catalogue()
        deck = catalogue.deck(game)
        engine = ENGINES[game]
        return {
            "game": game,
            "title": deck.title,
            "deal": engine.table.deal,
            "rules": asdict(engine.rules()),
            "sets": [set_view(card_set) for card_set in catalogue.sets(game)],
            "standard_sets": [card_set.slug for card_set in deck.sets],
        }

    def start(self, asked: NewTable) -> Snapshot:
        deck = self.catalogue().deck(asked.game, asked.sets)
        name = _table_name(asked.name or "")
        engine = ENGINES[asked.game]
        players = seating.check_players(asked.players)
        table = engine.start(players, read_rules(engine, asked.rules), deck, asked.starting_hands)
        if asked.young:
            if "young" not in engine.moves:
                raise Impossible("no_young_players", f"{deck.title} has no house rule for young players.")
            table.check_seats(*asked.young)
        entries = []
        if asked.house_words:
            if "house_words" not in engine.moves:
                raise Impossible("no_house_words", f"{deck.title} has no words, so it has no house words.")
            events = engine.decide(table, read_move(engine, {**asked.house_words, "type": "house_words"}))
            entries.append(EntryRow(1, None, encode_events(events), now()))
        # Every switch and card is stored, so that a later default or pack leaves this table alone.
        row = TableRow(
            id=_new_id(),
            game=asked.game,
            name=name,
            players=encode(players),
            starting_hands=encode(table.starting_hands),
            rules=encode(table.rules),
            deck=encode_deck(deck),
            started=now(),
            young=encode(sorted(set(asked.young or []))),
        )
        self._add(row, entries)
        return self._summarised(row.id)

    def bring_in(self, file: bytes) -> tuple[Snapshot, Arrival]:
        """Import a downloaded table. Returns the state of the table that now holds its moves, and what was done."""
        with self._import_lock:
            self._in_memory.make_room(self.limits.moves)
            table_id, arrival = self._keep(table_file.read(file, self.limits))
            return self._summarised(table_id), arrival

    @contextmanager
    def open(self, table_id: str) -> Iterator[OpenTable]:
        """Yield a table, up to date, to one request at a time."""
        row = self._store.table(table_id)
        if row is None:
            raise NoSuchTable
        table = self._in_memory.get(row)
        with table.lock:
            table.catch_up()
            # Weakly, or the two would hold each other in memory after the table is dropped.
            table.watch = table.watch or self._new_watch(weakref.proxy(table))
            yield table

    def snapshot(self, table_id: str) -> Snapshot:
        with self.open(table_id) as table:
            return table.snapshot

    def move(self, table_id: str, sent: NewMove) -> Snapshot:
        with self.open(table_id) as table:
            table.move(sent)
            return table.snapshot

    def deck(self, table_id: str) -> Deck[Card]:
        with self.open(table_id) as table:
            deck: Deck[Card] = table.history.table.deck
            return deck

    def guide(self, table_id: str) -> Guide:
        with self.open(table_id) as table:
            return table.history.engine.guide(table.history.table.rules, table.history.table.deck)

    def tables(self, ids: Iterable[str] | None = None) -> list[TableSummary]:
        """List these tables, or all. Only one with no stored summary is replayed, and left out if it proves damaged."""
        found: list[TableSummary] = []
        made: dict[str, str] = {}
        for row in self._store.summaries(None if ids is None else list(ids)):
            if summary := _stored_summary(row):
                found.append(summary)
                continue
            with suppress(NoSuchTable, StoreError), self.open(row.id) as table:
                found.append(table.summary)
                made[row.id] = encode(found[-1])
        if made:
            with suppress(StoreError):  # a full disk need not hide the list
                self._store.keep_summaries(made)
        return listing_order(found)

    def rename(self, table_id: str, name: str) -> Snapshot:
        with self.open(table_id) as table:
            table.rename(_table_name(name))
            return table.snapshot

    def delete(self, table_id: str) -> None:
        """Put a table in the bin."""
        if self._store.table(table_id) is None:
            raise NoSuchTable
        self.tables([table_id])  # the bin shows its summary
        self._store.set_binned(table_id, now())
        self._in_memory.drop(table_id)  # an import may bring its id back, with another log

    def binned(self, ids: Sequence[str] | None = None) -> list[BinnedTable]:
        """List those of these tables, or of all, that are in the bin. The last deleted is first."""
        tables = [_binned_table(row) for row in self._store.summaries(ids, in_bin=True)]
        return sorted(tables, key=lambda table: table.binned, reverse=True)

    def restore(self, table_id: str) -> None:
        self._check_room()
        self._store.set_binned(table_id, None)

    def erase(self, ids: Sequence[str]) -> None:
        self._store.erase_tables(ids)

    def saved_decks(self) -> list[str]:
        """Return the text of every table's deck, counting those in the bin."""
        return self._store.decks()

    def has_dealt(self, art: str) -> bool:
        """Whether a table that is not in the bin has a card with this picture."""
        return self._store.a_deck_holds(encode(art))

    def _keep(self, imported: table_file.Imported) -> tuple[str, Arrival]:
        """Store a table from a file. Returns the id of the table that holds its moves, and what was done."""
        row = imported.row
        copies = [table_id for table_id in self._store.table_ids() if table_id.startswith(row.id[:_SHARED_BY_COPIES])]
        copies.sort(key=lambda table_id: table_id != row.id)
        if merged := self._merge(imported, copies):
            table_id, arrival = merged
            # A copy keeps its numbered name, and an older file may have an older name.
            if row.name and table_id == row.id and arrival is not Arrival.BEHIND:
                self._store.rename_table(table_id, row.name)
            return merged
        if copies:
            number = f" ({len(copies) + 1})"
            name = row.name or imported.history.table.deck.title
            row = row._replace(name=name[: MAX_NAME - len(number)].rstrip() + number)
        if row.id in copies:
            row = row._replace(id=_id_for_copy(row.id))
        elif self.binned([row.id]):
            self._store.change_id(row.id, _id_for_copy(row.id))  # the one in the bin may hold moves that this lacks
        self._add(row, imported.entries)
        return row.id, Arrival.BESIDE if copies else Arrival.NEW

    def _merge(self, imported: table_file.Imported, copies: Sequence[str]) -> tuple[str, Arrival] | None:
        """Find the copy that has all of a file's moves, or else give them to one that the file continues."""
        continued: dict[str, int] = {}  # each one's version, by id
        for table_id in copies:
            with suppress(NoSuchTable, StoreError), self.open(table_id) as here:
                shared = table_file.shared_entries(here.history, imported.history)
                if shared == len(imported.entries):
                    return table_id, Arrival.SAME if shared == here.history.version else Arrival.BEHIND
                if shared == here.history.version:
                    continued[table_id] = here.history.version
        for table_id, version in continued.items():
            if self._store.append(table_id, *imported.entries[version:]):
                return table_id, Arrival.CONTINUED
        return None

    def _add(self, row: TableRow, entries: Sequence[EntryRow]) -> None:
        self._check_room()
        self._store.add_table(row, entries)

    def _check_room(self) -> None:
        if len(self._store.table_ids()) >= self.limits.tables:
            raise Impossible("too_many_tables", f"Cardside keeps {self.limits.tables:,} tables at most. Delete some.")

    def _summarised(self, table_id: str) -> Snapshot:
        """Store a table's summary, as a move would have, and return its state."""
        self.tables([table_id])
        return self.snapshot(table_id)


def listing_order(tables: Iterable[TableSummary]) -> list[TableSummary]:
    """Return tables with the unfinished ones first, and then the latest."""
    return sorted(tables, key=lambda table: (table["winner"] is None, table["last_played"]), reverse=True)


def _stored_summary(row: SummaryRow) -> TableSummary | None:
    """Return a row's summary, or None if it is missing, damaged or behind the table's log."""
    try:
        summary: TableSummary = msgspec.json.decode(row.summary)
        summary["name"] = row.name or ENGINES[summary["game"]].deck.title
        return summary if summary["version"] == row.version else None
    except (ValueError, LookupError, TypeError):
        return None


def _binned_table(row: SummaryRow) -> BinnedTable:
    binned = datetime.fromisoformat(row.binned)
    if summary := _stored_summary(row):
        return BinnedTable(row.id, summary["name"], [summary["players"][seat] for seat in summary["order"]], binned)
    return BinnedTable(row.id, row.name or "A table", [], binned)


def _id_for_copy(table_id: str) -> str:
    return table_id[:_SHARED_BY_COPIES] + _new_id()[_SHARED_BY_COPIES:]


def _new_id() -> str:
    return secrets.token_urlsafe(16)  # the address is the only key to a table


def _table_name(typed: str) -> str:
    return tidy_name(typed, "table") if typed.strip() else ""
