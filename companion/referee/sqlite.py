"""The referee's store, as one SQLite file."""

import json
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from companion.referee.errors import StoreError
from companion.referee.migrations import FORMAT, NEVER, migrate, originals

FILE_NAME = "cardside.sqlite3"
_APPLICATION_ID = 0x43534445  # "CSDE"
# With a rollback journal, only EXTRA syncs the folder once a move is committed. macOS flushes only for fullfsync.
_SETTINGS = ("foreign_keys = ON", "synchronous = EXTRA", "fullfsync = ON", "secure_delete = ON")
_NOT_BINNED = f"binned = '{NEVER}'"
_TABLE = f"""SELECT tables.id, game, name, players, starting_hands, rules, coalesce(sets, ''), started, young
    FROM tables LEFT JOIN decks ON decks.id = deck WHERE tables.id = ? AND {_NOT_BINNED}"""
_ADD_ENTRY = "INSERT INTO entries (table_id, version, request_id, events, at) VALUES (?, ?, ?, ?, ?)"
_SUMMARIES = """SELECT id, name, binned, (SELECT coalesce(max(version), 0) FROM entries WHERE entries.table_id = id),
    coalesce(summary, '') FROM tables LEFT JOIN summaries ON summaries.table_id = id"""
_KEEP_SUMMARY = "INSERT OR REPLACE INTO summaries SELECT id, ? FROM tables WHERE id = ?"

_LOCKED = "is in use by another program. Close that program and try again."
_DAMAGED = "is damaged. Cardside has not changed it. Put back a copy, or move it away to start afresh."
_CAUSES = {
    sqlite3.SQLITE_BUSY: ("database_locked", _LOCKED),
    sqlite3.SQLITE_LOCKED: ("database_locked", _LOCKED),
    sqlite3.SQLITE_FULL: ("database_full", "cannot grow, because the disk is full. Make some room and try again."),
    sqlite3.SQLITE_IOERR: ("database_disk", "cannot be saved. The disk may be full or unplugged."),
    sqlite3.SQLITE_READONLY: (
        "database_read_only",
        "cannot be changed: it or its folder is read-only, or it has been moved.",
    ),
    sqlite3.SQLITE_CANTOPEN: ("database_read_only", "cannot be opened. Check that its folder can be written to."),
}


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


class SqliteStore:
    """Each write is whole, and on the disk before it returns. Any call may raise StoreError."""

    def __init__(self, folder: Path, patience: float = 1.0) -> None:
        """`patience` is the seconds to wait for another program's lock."""
        self._path = folder / FILE_NAME
        self._patience = patience
        self._lock = threading.Lock()
        self._connect()

    def reopen(self) -> None:
        """Open the file again, after it has been replaced."""
        with self._lock:
            self._db.close()
            self._connect()

    def _connect(self) -> None:
        path = self._path
        try:
            with _explained():
                self._db = sqlite3.connect(path, timeout=self._patience, isolation_level=None, check_same_thread=False)
                try:
                    self._open(path)
                except BaseException:
                    self._db.close()
                    raise
        except StoreError as error:
            raise StoreError(error.code, error.trouble, path) from error
        except OSError as error:
            trouble = f"needs updating, but a copy could not be kept beside it ({error.strerror}). It is unchanged."
            raise StoreError("database_disk", trouble, path) from error

    def _open(self, path: Path) -> None:
        for setting in _SETTINGS:
            self._db.execute(f"PRAGMA {setting}")
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            ours = self._one("PRAGMA application_id") == _APPLICATION_ID
            version = self._one("PRAGMA user_version")
            if version > FORMAT:
                trouble = f"is from a newer Cardside (format {version}; this one reads {FORMAT}). Update Cardside."
                raise StoreError("database_newer", trouble)
            if not ours and self._one("SELECT count(*) FROM sqlite_master"):
                raise StoreError("database_foreign", "belongs to another program. Choose another folder with --data.")
            cut_short = path.stat().st_size % self._one("PRAGMA page_size")  # SQLite would fill the page with zeros
            if cut_short or (ours and version < 1) or self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise StoreError("database_damaged", _DAMAGED)
            if ours:
                self._one("SELECT count(*) FROM tables, entries WHERE 0")  # a lost table gets past quick_check
            outdated = not ours or version < FORMAT
            if outdated:
                migrate(self._db, version if ours else 0, path)
            self._db.execute(_TABLE, ("",)).fetchall()
            self._db.execute(f"{_SUMMARIES} WHERE 0")
            # Only a write needs the journal, and so finds a read-only folder before a game starts.
            self._db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            if not outdated:
                self._db.rollback()

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def add_table(self, table: TableRow, entries: Sequence[EntryRow] = ()) -> None:
        with self._writing() as db:
            known = db.execute("SELECT id FROM decks WHERE sets = ?", (table.deck,)).fetchall()
            deck = known[0][0] if known else db.execute("INSERT INTO decks (sets) VALUES (?)", (table.deck,)).lastrowid
            columns = ", ".join(table._fields)
            places = ", ".join(f":{column}" for column in table._fields)
            db.execute(f"INSERT INTO tables ({columns}) VALUES ({places})", table._asdict() | {"deck": deck})
            db.executemany(_ADD_ENTRY, [(table.id, *entry) for entry in entries])

    def table(self, table_id: str) -> TableRow | None:
        with self._using() as db:
            return next(map(TableRow._make, db.execute(_TABLE, (table_id,)).fetchall()), None)

    def table_ids(self) -> list[str]:
        with self._using() as db:
            return [table_id for (table_id,) in db.execute(f"SELECT id FROM tables WHERE {_NOT_BINNED}")]

    def rename_table(self, table_id: str, name: str) -> None:
        with self._using() as db:
            db.execute(f"UPDATE tables SET name = ? WHERE id = ? AND {_NOT_BINNED}", (name, table_id))

    def cameras(self, table_id: str) -> str:
        """Return the names of the cameras that have watched a table, as JSON."""
        with self._using() as db:
            rows = db.execute("SELECT cameras FROM tables WHERE id = ?", (table_id,)).fetchall()
        return str(rows[0][0]) if rows else "[]"

    def keep_cameras(self, table_id: str, cameras: str) -> None:
        with self._using() as db:
            db.execute("UPDATE tables SET cameras = ? WHERE id = ?", (cameras, table_id))

    def set_binned(self, table_id: str, when: str | None) -> None:
        """Put a table in the bin, or with None take it out. It works on a full disk."""
        change = ("UPDATE tables SET binned = ? WHERE id = ?", (when or NEVER, table_id))
        try:
            with self._using() as db:
                db.execute(*change)
        except StoreError as error:
            if error.code not in ("database_full", "database_disk"):
                raise
            # There is no room for a journal. This can do without, as it only overwrites one time with another.
            with self._using() as db:
                db.execute("PRAGMA journal_mode = MEMORY")
                try:
                    db.execute(*change)
                finally:
                    db.execute("PRAGMA journal_mode = DELETE")

    def change_id(self, old: str, new: str) -> None:
        with self._writing() as db:
            db.execute("PRAGMA defer_foreign_keys = ON")
            db.execute("UPDATE tables SET id = ? WHERE id = ?", (new, old))
            db.execute("UPDATE entries SET table_id = ? WHERE table_id = ?", (new, old))
            moved_summary = "UPDATE summaries SET table_id = :new, summary = replace(summary, :old, :new)"
            db.execute(f"{moved_summary} WHERE table_id = :old", {"new": new, "old": old})

    def erase_tables(self, ids: Sequence[str]) -> None:
        """Erase tables for good, and also from the copies that migrations have kept."""
        with self._writing() as db:
            _erase(db, ids)
        for original in originals(self._path):
            # Format 1 has no decks, and a copy that is damaged is left as it is.
            with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(original, isolation_level=None)) as db:
                for setting in _SETTINGS:
                    db.execute(f"PRAGMA {setting}")
                _erase(db, ids)

    def decks(self) -> list[str]:
        """Return every deck that a table was dealt from, counting those in the bin."""
        with self._using() as db:
            return [sets for (sets,) in db.execute("SELECT CAST(sets AS TEXT) FROM decks")]

    def a_deck_holds(self, text: str) -> bool:
        """Whether this text is in the deck of a table that is not in the bin."""
        in_play = f"SELECT deck FROM tables WHERE {_NOT_BINNED}"
        with self._using() as db:
            return bool(
                db.execute(f"SELECT 1 FROM decks WHERE instr(sets, ?) AND id IN ({in_play})", (text,)).fetchall()
            )

    def entries(self, table_id: str, since: int = 1) -> list[EntryRow]:
        """Return a table's entries from that version on, in order."""
        query = (
            "SELECT version, request_id, events, at FROM entries WHERE table_id = ? AND version >= ? ORDER BY version"
        )
        with self._using() as db:
            return list(map(EntryRow._make, db.execute(query, (table_id, since))))

    def count_entries(self, table_id: str) -> int:
        with self._using() as db:
            return int(db.execute("SELECT count(*) FROM entries WHERE table_id = ?", (table_id,)).fetchall()[0][0])

    def append(self, table_id: str, *entries: EntryRow, summary: str | None = None) -> bool:
        """Add entries. Returns False, with none added, if a version or request is there or the table has gone."""
        with self._writing() as db:
            try:
                db.executemany(_ADD_ENTRY, [(table_id, *entry) for entry in entries])
            except sqlite3.IntegrityError:
                db.rollback()
                return False
            if summary:
                db.execute(_KEEP_SUMMARY, (summary, table_id))
            return True

    def summaries(self, ids: Sequence[str] | None = None, in_bin: bool = False) -> list[SummaryRow]:
        """Return the summaries of these tables, or of all, from either inside or outside the bin."""
        query = f"{_SUMMARIES} WHERE ({_NOT_BINNED}) != ?"
        with self._using() as db:
            if ids is None:
                rows = db.execute(query, (in_bin,))
            else:
                rows = db.execute(f"{query} AND id IN (SELECT value FROM json_each(?))", (in_bin, json.dumps(ids)))
            return list(map(SummaryRow._make, rows))

    def keep_summaries(self, summaries: Mapping[str, str]) -> None:
        with self._writing() as db:
            db.executemany(_KEEP_SUMMARY, [(summary, table_id) for table_id, summary in summaries.items()])

    def _one(self, query: str) -> int:
        return int(self._db.execute(query).fetchall()[0][0])

    @contextmanager
    def _using(self) -> Iterator[sqlite3.Connection]:
        with self._lock, _explained():
            yield self._db

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """Hold one transaction."""
        with self._using() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db


def _erase(db: sqlite3.Connection, ids: Sequence[str]) -> None:
    db.execute("DELETE FROM tables WHERE id IN (SELECT value FROM json_each(?))", (json.dumps(ids),))
    db.execute("DELETE FROM decks WHERE id NOT IN (SELECT deck FROM tables WHERE deck IS NOT NULL)")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # SQLite's message may quote the damaged bytes
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise StoreError(*_CAUSES.get(primary_code, ("database_damaged", _DAMAGED))) from error
