"""The referee: every table in a store, and all that a phone can ask about them."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import lru_cache

from cards import seating
from cards.catalogue import Card, Catalogue, Deck
from cards.decks import STANDARD
from cards.engine import Guide
from cards.games import ENGINES
from cards.seating import tidy_name
from cards.table import MAX_PLAYERS, MIN_PLAYERS
from companion.limits import Limits
from companion.referee import table_file
from companion.referee.errors import Impossible, NoSuchTable, StoreError
from companion.referee.open_table import OpenTable, Snapshot, now
from companion.referee.requests import NewMove, NewTable, read_move, read_rules
from companion.referee.saved import encode, encode_deck, encode_events
from companion.referee.store import EntryRow, Store, TableRow
from companion.referee.views import GameOffer, TableSummary, set_view

_KEPT_IN_MEMORY = 64


class Referee:
    """`catalogue` gives the sets that a new table may use just now. Old tables never ask it."""

    def __init__(
        self, store: Store, catalogue: Callable[[], Catalogue] = lambda: STANDARD, limits: Limits | None = None
    ) -> None:
        self.catalogue = catalogue
        self.limits = limits or Limits()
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
        entries = []
        if asked.house_words:
            if "house_words" not in engine.moves:
                raise Impossible("no_house_words", f"{deck.title} has no words, so it has no house words.")
            events = engine.decide(table, read_move(engine, {**asked.house_words, "type": "house_words"}))
            entries.append(EntryRow(1, None, encode_events(events), now()))
        return self._add(TableRow(_new_id(), asked.game, name, *dealt, now()), entries)

    def bring_in(self, file: bytes) -> Snapshot:
        """Import a downloaded table. It never replaces one: if this one has gone another way, it is a new table."""
        row, entries = table_file.read(file, self.limits)
        if self._store.table(row.id) is None:
            return self._add(row, entries)
        here = [entry.events for entry in self._store.entries(row.id)]
        if here[: len(entries)] == [entry.events for entry in entries]:
            return self.snapshot(row.id)
        return self._add(row._replace(id=_new_id()), entries)

    @contextmanager
    def open(self, table_id: str) -> Iterator[OpenTable]:
        """The table, up to date, for one request at a time."""
        row = self._store.table(table_id)
        if row is None:
            raise NoSuchTable
        table = self._load(row)
        with table.lock:
            table.catch_up()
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
        """These tables, or all. A lost or damaged one is left out."""
        found = []
        for table_id in self._store.table_ids() if ids is None else dict.fromkeys(ids):
            with suppress(NoSuchTable, StoreError), self.open(table_id) as table:
                found.append(table.summary)
        return listing_order(found)

    def rename(self, table_id: str, name: str) -> Snapshot:
        self._store.rename_table(table_id, _table_name(name))
        return self.snapshot(table_id)

    def delete(self, table_id: str) -> None:
        if not self._store.delete_table(table_id):
            raise NoSuchTable

    def _add(self, row: TableRow, entries: Sequence[EntryRow] = ()) -> Snapshot:
        if len(self._store.table_ids()) >= self.limits.tables:
            raise Impossible("too_many_tables", f"Cardside keeps {self.limits.tables:,} tables at most. Delete some.")
        self._store.add_table(row, entries)
        return self.snapshot(row.id)


def listing_order(tables: Iterable[TableSummary]) -> list[TableSummary]:
    """Unfinished ones first, and then the latest."""
    return sorted(tables, key=lambda table: (table["winner"] is None, table["last_played"]), reverse=True)


def _new_id() -> str:
    return secrets.token_urlsafe(16)  # the address is the only key to a table


def _table_name(typed: str) -> str:
    return tidy_name(typed, "table") if typed.strip() else ""
