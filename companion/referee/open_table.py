"""One table in play: its log replayed in memory, a move decided, its events appended."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import reduce
from typing import Any, NamedTuple, Protocol

import msgspec

from cards.events import Event
from cards.games import ENGINES
from cards.history import History, Step
from cards.moves import Count, Move, Undo
from cards.refusals import Refusal
from companion.referee.errors import Impossible, Stale, StoreError
from companion.referee.requests import NewMove, read_move
from companion.referee.saved import DAMAGE, decode_deck, decode_events, encode, encode_events
from companion.referee.sqlite import EntryRow, SqliteStore, TableRow
from companion.referee.views import LogEntry, TableState, TableSummary, WatchView, log_entry, summary, table_state

_MOST_LOG_BYTES = 10_000_000  # so that a table always fits the file that it is downloaded as


class Snapshot(NamedTuple):
    """A table's public state, encoded once for all the phones that poll it."""

    state: TableState
    body: bytes
    etag: str


class Watch(Protocol):
    """The watching of one table's cards, whether or not a phone is doing it."""

    def follow(self) -> None:
        """Log whatever follows from a tap."""

    def view(self) -> WatchView | None:
        """What the phones are told about it."""


class OpenTable:
    """A table and its history. Use it only through `Referee.open`, which locks it."""

    def __init__(self, store: SqliteStore, row: TableRow, most_moves: int) -> None:
        self.row = row
        self.lock = threading.Lock()
        self._store = store
        self._most_moves = most_moves
        self._snapshot: Snapshot | None = None
        self._start_over()

    def catch_up(self) -> None:
        """Replay the entries that are new in the store. Memory only follows it, so a failed write leaves no trace."""
        known = self.entries[-1:]
        stored = self._store.entries(self.row.id, since=len(self.entries))
        if known and stored[:1] != known:  # someone has put back an older copy of the database
            self._start_over()
            known = []
            stored = self._store.entries(self.row.id)
        for entry in stored[len(known) :]:
            with _readable():
                if entry.version != self.history.version + 1:
                    raise ValueError("an entry is missing")
                self.history.record(decode_events(self.history.engine, entry.events))
            self.entries.append(entry)
            self._requests.add(entry.request_id)
            self._log_bytes += len(entry.events)
            self._snapshot = None

    @property
    def snapshot(self) -> Snapshot:
        watching = self.watch.view() if self.watch else None
        if self._snapshot is None or self._snapshot.state["watching"] != watching:
            with _readable():
                state = table_state(self.row, self.history, self.entries, watching)
            body = msgspec.json.encode(state)
            self._snapshot = Snapshot(state, body, hashlib.sha256(body).hexdigest()[:20])
        return self._snapshot

    @property
    def summary(self) -> TableSummary:
        with _readable():
            return summary(self.row, self.history.table, self.entries[-1] if self.entries else None)

    def log(self) -> list[LogEntry]:
        with _readable():
            return [log_entry(self.history, step, self.entries[step.version - 1]) for step in self.history.steps]

    def move(self, sent: NewMove) -> None:
        """Log a tap, unless play has moved on since its phone looked. A retry applies once."""
        if sent.request_id in self._requests:
            return
        move = read_move(self.history.engine, sent.move)
        version = self.snapshot.state["version"]  # a table that cannot be shown takes no moves
        if not 0 <= sent.version <= version:
            raise self._stale()
        if any(self._outdates(step, move) for step in self.history.steps[sent.version :]):
            raise self._stale()
        self.append(self.history.decide(move), sent.request_id)
        if self.watch:
            self.watch.follow()

    def _outdates(self, step: Step[Any], move: Move) -> bool:
        """Whether a step that the sender had not seen changes what their move means."""
        if step.aside:
            return False
        match move:
            case Undo():
                return step.can_be_undone or step.moves_play_on
            case Count(cards=0) if self.entries[step.version - 1].request_id is None:
                return False  # "I'm out" races with the camera's sight of that last card
        return step.moves_play_on

    def append(self, events: Sequence[Event], request_id: str | None = None) -> None:
        """Store one move's events, and replay them. Only a tap has a `request_id`."""
        if self.history.version >= self._most_moves or self._log_bytes > _MOST_LOG_BYTES:
            raise Impossible("table_full", f"This table has reached {self._most_moves:,} moves. Start a new one.")
        for event in events:  # one that could not be read back would spoil the table for good
            assert type(event) in self.history.engine.events, f"{type(event).__name__} is not in its game's EVENTS"
        entry = EntryRow(self.history.version + 1, request_id, encode_events(events), now())
        listed = encode(summary(self.row, self.history.after(events), entry))
        saved = self._store.append(self.row.id, entry, summary=listed)
        self.catch_up()
        if not saved:
            raise self._stale()

    def rename(self, name: str) -> None:
        self._store.rename_table(self.row.id, name)
        self.row = self.row._replace(name=name)
        self._snapshot = None

    def cameras(self) -> list[str | None]:
        """The names of the cameras that have watched, the latest last, with None for each Stop."""
        with _readable():
            return msgspec.json.decode(self._store.cameras(self.row.id), type=list[str | None])

    def keep_cameras(self, cameras: Sequence[str | None]) -> None:
        self._store.keep_cameras(self.row.id, encode(cameras))

    def _start_over(self) -> None:
        self.watch: Watch | None = None
        with _readable():
            self.history = first_deal(self.row)
        self.entries: list[EntryRow] = []
        self._log_bytes = 0
        self._requests: set[str | None] = set()
        self._snapshot = None

    def _stale(self) -> Stale:
        steps = self.history.steps
        logged = f" Just logged: {self.history.tell(steps[-1]).headline}" if steps else ""
        return Stale("stale", f"Another phone got there first, so your tap was not counted.{logged}")


def first_deal(row: TableRow) -> History[Any]:
    engine = ENGINES[row.game]
    players = msgspec.json.decode(row.players, type=list[str])
    hands = msgspec.json.decode(row.starting_hands, type=list[int])
    rules = msgspec.json.decode(row.rules, type=engine.rules)
    table = engine.start(players, rules, decode_deck(row.game, row.deck), hands)
    for seat in msgspec.json.decode(row.young, type=list[int]):
        events = engine.decide(table, read_move(engine, {"type": "young", "seat": seat, "on": True}))
        table = reduce(engine.apply, events, table)
    return History(engine, table)


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (*DAMAGE, Refusal) as error:
        trouble = "holds a damaged record of this table. Cardside has not changed it, and other tables still work."
        raise StoreError("database_damaged", trouble) from error
