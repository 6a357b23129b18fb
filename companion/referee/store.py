"""What the referee needs from wherever tables are kept."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol


class TableRow(NamedTuple):
    """A table as it was first dealt. All that has changed since, but for its name, is in its entries."""

    id: str
    game: str
    name: str  # empty until someone names it
    players: str  # JSON
    starting_hands: str  # JSON
    rules: str  # JSON
    deck: str  # JSON
    started: str  # UTC, as 2026-01-31T18:00:00Z
    young: str = "[]"  # JSON: the seats that began as young players


class EntryRow(NamedTuple):
    version: int
    request_id: str | None
    events: str  # JSON
    at: str


class SummaryRow(NamedTuple):
    """What a list of tables needs, so that showing one replays no game."""

    id: str
    name: str
    version: int
    summary: str  # JSON. It may be of an earlier version, or empty


class Store(Protocol):
    """Each write is whole, and is safe before it returns. Any call may raise StoreError."""

    def add_table(self, table: TableRow, entries: Sequence[EntryRow] = ()) -> None: ...

    def table(self, table_id: str) -> TableRow | None: ...

    def table_ids(self) -> list[str]: ...

    def rename_table(self, table_id: str, name: str) -> None: ...

    def delete_table(self, table_id: str) -> bool: ...

    def entries(self, table_id: str, since: int = 1) -> list[EntryRow]:
        """From that version on, in order."""

    def append(self, table_id: str, *entries: EntryRow, summary: str | None = None) -> bool:
        """False, with nothing added, if a version or request is there already or the table has gone."""

    def summaries(self, ids: Sequence[str] | None = None) -> list[SummaryRow]:
        """Of these tables, or of all."""

    def keep_summaries(self, summaries: Mapping[str, str]) -> None:
        """By table id."""
