"""The tables that are kept replayed in memory, which grows with their entries."""

import threading
from collections import OrderedDict

from companion.limits import Limits
from companion.referee.open_table import OpenTable
from companion.referee.sqlite import SqliteStore, TableRow

_DEAL = 100  # the entries that a table is taken to weigh before it has any


class TablesInMemory:
    """Past the limit, those that have rested longest are dropped. They are replayed when they are next asked for."""

    def __init__(self, store: SqliteStore, limits: Limits) -> None:
        self._store = store
        self._limits = limits
        self._tables: OrderedDict[str, OpenTable] = OrderedDict()  # by id, the last used last
        self._lock = threading.RLock()

    def get(self, row: TableRow) -> OpenTable:
        """Return a table, which may be behind the store."""
        with self._lock:
            table = self._tables.pop(row.id, None)
            if table is not None and table.row == row:
                self.make_room(len(table.entries))
            else:
                self.make_room(self._store.count_entries(row.id))
                table = OpenTable(self._store, row, self._limits.moves)
            self._tables[row.id] = table
            return table

    def make_room(self, entries: int) -> None:
        """Drop tables until one more of this many entries would fit, or none is left."""
        with self._lock:
            weight = _DEAL + entries + sum(map(_weight, self._tables.values()))
            while self._tables and weight > self._limits.entries_in_memory:
                weight -= _weight(self._tables.popitem(last=False)[1])

    def drop(self, table_id: str) -> None:
        with self._lock:
            self._tables.pop(table_id, None)


def _weight(table: OpenTable) -> int:
    return _DEAL + len(table.entries)
