"""The referee: every table in a store, and all that a phone can ask about them."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import lru_cache

import msgspec

from cards import seating
from cards.catalogue import Card, Catalogue, Deck
from cards.decks import STANDARD
from cards.games import ENGINES
from cards.guide import Guide
from cards.seating import MAX_NAME, tidy_name
from cards.table import MAX_PLAYERS, MIN_PLAYERS
from companion.limits import Limits
from companion.referee import table_file
from companion.referee.errors import Impossible, NoSuchTable, StoreError
from companion.referee.open_table import OpenTable, Snapshot, Watch, now
from companion.referee.requests import NewMove, NewTable, read_move, read_rules
from companion.referee.saved import encode, encode_deck, encode_events
from companion.referee.store import EntryRow, Store, SummaryRow, TableRow
from companion.referee.views import GameOffer, TableSummary, set_view

_KEPT_IN_MEMORY = 64
_SHARED_BY_COPIES = 14  # characters at the start of an id, by which a table that has split in two is recognised


class Referee:
    """`catalogue` gives the sets that a new table may use just now. Old tables never ask it."""

    def __init__(
        self, store: Store, catalogue: Callable[[], Catalogue] = lambda: STANDARD, limits: Limits | None = None
    ) -> None:
        self.catalogue = catalogue
        self.limits = limits or Limits()
        self.watches: dict[str, Watch] = {}  # by table id, so that one outlasts its table's stay in memory
        self._store = store
        self._load = lru_cache(_KEPT_IN_MEMORY)(lambda row: OpenTable(store, row, self.limits.moves))

    def offer(self, game: str) -> GameOffer:
        catalogue = self.catalogue()
        deck, engine = catalogue.deck(game), ENGINES[game]
        return {
            "game": game,
            "title": deck.title,
            "deal": engine.table.deal,
            "fewest_players": MIN_PLAYERS,
            "most_players": MAX_PLAYERS,
            "rules": asdict(engine.rules()),
            "sets": [set_view(each) for each in catalogue.sets(game)],
            "standard_sets": [each.slug for each in deck.sets],
        }

    def start(self, asked: NewTable) -> Snapshot:
        deck, name = self.catalogue().deck(asked.game, asked.sets), _table_name(asked.name or "")
        engine, players = ENGINES[asked.game], seating.check_players(asked.players)
        table = engine.start(players, read_rules(engine, asked.rules), deck, asked.starting_hands)
        # Every switch and card is stored, so that a later default or pack leaves this table alone.
        dealt = encode(players), encode(table.starting_hands), encode(table.rules), encode_deck(deck)
        row, entries = TableRow(_new_id(), asked.game, name, *dealt, now(), encode(sorted({*(asked.young or [])}))), []
        if asked.young:
            if "young" not in engine.moves:
                raise Impossible("no_young_players", f"{deck.title} has no house rule for young players.")
            table.check_seats(*asked.young)
        if asked.house_words:
            if "house_words" not in engine.moves:
                raise Impossible("no_house_words", f"{deck.title} has no words, so it has no house words.")
            events = engine.decide(table, read_move(engine, {**asked.house_words, "type": "house_words"}))
            entries.append(EntryRow(1, None, encode_events(events), now()))
        return self._add(row, entries)

    def bring_in(self, file: bytes) -> Snapshot:
        """Import a downloaded table. A continuation updates the one here; one that went another way sits beside it."""
        row, entries, history = table_file.read(file, self.limits)
        copies = [each for each in self._store.table_ids() if each[:_SHARED_BY_COPIES] == row.id[:_SHARED_BY_COPIES]]
        continued: dict[str, int] = {}
        for table_id in sorted(copies, key=lambda each: each != row.id):
            with suppress(NoSuchTable, StoreError), self.open(table_id) as here:
                shared = table_file.shared_entries(here.history, history)
                if shared == len(entries):
                    return here.snapshot
                if shared == here.history.version:
                    continued[table_id] = here.history.version
        for table_id, version in continued.items():
            if self._store.append(table_id, *entries[version:]):
                return self._summarised(table_id)
        if copies:
            number = f" ({len(copies) + 1})"
            name = (row.name or history.table.deck.title)[: MAX_NAME - len(number)].rstrip() + number
            row = row._replace(name=name)
        if row.id in copies:
            row = row._replace(id=row.id[:_SHARED_BY_COPIES] + _new_id()[_SHARED_BY_COPIES:])
        return self._add(row, entries)

    @contextmanager
    def open(self, table_id: str) -> Iterator[OpenTable]:
        """The table, up to date, for one request at a time."""
        row = self._store.table(table_id)
        if row is None:
            raise NoSuchTable
        table = self._load(row)
        with table.lock:
            table.catch_up()
            table.watch = self.watches.get(table_id)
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
        """These tables, or all. Only one with no stored summary is replayed, and left out if it proves damaged."""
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
        self._store.rename_table(table_id, _table_name(name))
        return self.snapshot(table_id)

    def delete(self, table_id: str) -> None:
        if not self._store.delete_table(table_id):
            raise NoSuchTable
        self.watches.pop(table_id, None)
        self._load.cache_clear()  # an import may bring its id back, with another log

    def _add(self, row: TableRow, entries: Sequence[EntryRow] = ()) -> Snapshot:
        if len(self._store.table_ids()) >= self.limits.tables:
            raise Impossible("too_many_tables", f"Cardside keeps {self.limits.tables:,} tables at most. Delete some.")
        self._store.add_table(row, entries)
        return self._summarised(row.id)

    def _summarised(self, table_id: str) -> Snapshot:
        """The table's state, once its summary is stored. A move stores its own."""
        self.tables([table_id])
        return self.snapshot(table_id)


def listing_order(tables: Iterable[TableSummary]) -> list[TableSummary]:
    """Unfinished ones first, and then the latest."""
    return sorted(tables, key=lambda table: (table["winner"] is None, table["last_played"]), reverse=True)


def _stored_summary(row: SummaryRow) -> TableSummary | None:
    """None if it is missing, damaged or behind the table's log."""
    try:
        summary: TableSummary = msgspec.json.decode(row.summary)
        summary["name"] = row.name or ENGINES[summary["game"]].deck.title
        return summary if summary["version"] == row.version else None
    except (ValueError, LookupError, TypeError):
        return None


def _new_id() -> str:
    return secrets.token_urlsafe(16)  # the address is the only key to a table


def _table_name(typed: str) -> str:
    return tidy_name(typed, "table") if typed.strip() else ""
