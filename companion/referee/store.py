"""The rows in which tables are kept."""

from typing import NamedTuple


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
    binned: str  # when it was deleted
    version: int
    summary: str  # JSON. It may be of an earlier version, or empty
