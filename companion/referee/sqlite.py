"""The referee's store, as one SQLite file."""

import json
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from companion.referee.errors import StoreError
from companion.referee.migrations import FORMAT, migrate
from companion.referee.store import EntryRow, SummaryRow, TableRow

FILE_NAME = "cardside.sqlite3"
_APPLICATION_ID = 0x43534445  # "CSDE"
# With a rollback journal, only EXTRA syncs the folder once a move is committed. macOS flushes only for fullfsync.
_SETTINGS = ("foreign_keys = ON", "synchronous = EXTRA", "fullfsync = ON", "secure_delete = ON")
_TABLE = """SELECT tables.id, game, name, players, starting_hands, rules, coalesce(sets, ''), started, young
    FROM tables LEFT JOIN decks ON decks.id = deck WHERE tables.id = ?"""
_ADD_ENTRY = "INSERT INTO entries (table_id, version, request_id, events, at) VALUES (?, ?, ?, ?, ?)"
_SUMMARIES = """SELECT id, name, (SELECT coalesce(max(version), 0) FROM entries WHERE entries.table_id = id),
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


class SqliteStore:
    """Each write is on the disk before it returns."""

    def __init__(self, folder: Path, patience: float = 1.0) -> None:
        """`patience` is the seconds to wait for another program's lock."""
        self._path, self._patience = folder / FILE_NAME, patience
        self._lock = threading.Lock()
        self._connect()

    def reopen(self) -> None:
        """For when the file has been replaced."""
        with self._lock:
            self._db.close()
            self._connect()

    def _connect(self) -> None:
        path, patience = self._path, self._patience
        try:
            with _explained():
                self._db = sqlite3.connect(path, timeout=patience, isolation_level=None, check_same_thread=False)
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
            ours, version = self._one("PRAGMA application_id") == _APPLICATION_ID, self._one("PRAGMA user_version")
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
            columns, places = ", ".join(table._fields), ", ".join("?" * len(table))
            db.execute(f"INSERT INTO tables ({columns}) VALUES ({places})", (*table[:6], deck, *table[7:]))
            db.executemany(_ADD_ENTRY, [(table.id, *entry) for entry in entries])

    def table(self, table_id: str) -> TableRow | None:
        with self._using() as db:
            return next(map(TableRow._make, db.execute(_TABLE, (table_id,)).fetchall()), None)

    def table_ids(self) -> list[str]:
        with self._using() as db:
            return [table_id for (table_id,) in db.execute("SELECT id FROM tables")]

    def rename_table(self, table_id: str, name: str) -> None:
        with self._using() as db:
            db.execute("UPDATE tables SET name = ? WHERE id = ?", (name, table_id))

    def delete_table(self, table_id: str) -> bool:
        with self._writing() as db:
            deleted = db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount > 0
            db.execute("DELETE FROM decks WHERE id NOT IN (SELECT deck FROM tables WHERE deck IS NOT NULL)")
            return deleted

    def entries(self, table_id: str, since: int = 1) -> list[EntryRow]:
        query = (
            "SELECT version, request_id, events, at FROM entries WHERE table_id = ? AND version >= ? ORDER BY version"
        )
        with self._using() as db:
            return list(map(EntryRow._make, db.execute(query, (table_id, since))))

    def append(self, table_id: str, *entries: EntryRow, summary: str | None = None) -> bool:
        with self._writing() as db:
            try:
                db.executemany(_ADD_ENTRY, [(table_id, *entry) for entry in entries])
            except sqlite3.IntegrityError:
                db.rollback()
                return False
            if summary:
                db.execute(_KEEP_SUMMARY, (summary, table_id))
            return True

    def summaries(self, ids: Sequence[str] | None = None) -> list[SummaryRow]:
        with self._using() as db:
            if ids is None:
                rows = db.execute(_SUMMARIES)
            else:
                rows = db.execute(f"{_SUMMARIES} WHERE id IN (SELECT value FROM json_each(?))", (json.dumps(ids),))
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
        """One transaction."""
        with self._using() as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # SQLite's message may quote the damaged bytes
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise StoreError(*_CAUSES.get(primary_code, ("database_damaged", _DAMAGED))) from error
