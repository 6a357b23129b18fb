"""The database's formats. A new file is made as format 1 and brought up to date like any other."""

import os
import sqlite3
from itertools import chain, count
from pathlib import Path

from companion.referee.saved import first_decks

# When a table that is not in the bin was deleted. It is as long as any other time, so deleting needs no room.
NEVER = "9999-12-31T23:59:59Z"

_FORMAT_1 = (
    """CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        players TEXT NOT NULL,
        rules TEXT NOT NULL,
        started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
    ) WITHOUT ROWID""",
    """CREATE TABLE entries (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        version INTEGER NOT NULL,
        request_id TEXT,
        events TEXT NOT NULL,
        at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
        PRIMARY KEY (table_id, version),
        UNIQUE (table_id, request_id)
    ) WITHOUT ROWID""",
)


def _create(db: sqlite3.Connection) -> None:
    for statement in _FORMAT_1:
        db.execute(statement)


def _keep_decks_hands_and_names(db: sqlite3.Connection) -> None:
    # Tables share a row of `decks`, since nearly all are dealt from the same few.
    db.execute("CREATE TABLE decks (id INTEGER PRIMARY KEY, sets TEXT NOT NULL)")
    for column in ("name TEXT NOT NULL DEFAULT ''", "starting_hands TEXT NOT NULL DEFAULT ''", "deck INTEGER"):
        db.execute(f"ALTER TABLE tables ADD COLUMN {column}")
    hands = "(SELECT json_group_array(:deal) FROM json_each(players))"
    for game, deal in {"gumball": 10, "rumble": 7}.items():
        if db.execute("SELECT 1 FROM tables WHERE game = ?", (game,)).fetchall():
            deck = db.execute("INSERT INTO decks (sets) VALUES (?)", (first_decks()[game],)).lastrowid
            db.execute(
                f"UPDATE tables SET deck = :deck, starting_hands = {hands} WHERE game = :game AND json_valid(players)",
                {"deck": deck, "deal": deal, "game": game},
            )


def _keep_young_players_and_summaries(db: sqlite3.Connection) -> None:
    # The referee fills in any summary that is missing, so a step that changes their shape need only delete them.
    db.execute("ALTER TABLE tables ADD COLUMN young TEXT NOT NULL DEFAULT '[]'")
    db.execute(
        "CREATE TABLE summaries (table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, summary TEXT NOT NULL)"
    )


def _keep_deleted_tables_and_cameras(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE tables ADD COLUMN cameras TEXT NOT NULL DEFAULT '[]'")
    db.execute(f"ALTER TABLE tables ADD COLUMN binned TEXT NOT NULL DEFAULT '{NEVER}'")
    db.execute("UPDATE tables SET binned = ?", (NEVER,))  # or an old row would grow when it is deleted
    db.execute("DELETE FROM summaries")


_STEPS = (_create, _keep_decks_hands_and_names, _keep_young_players_and_summaries, _keep_deleted_tables_and_cameras)
FORMAT = len(_STEPS)


def migrate(db: sqlite3.Connection, version: int, path: Path) -> None:
    """Bring a database up to date, in the caller's transaction so that a kill leaves it whole. Raises OSError."""
    if version:
        _keep_original(db.serialize(), version, path)
    for step in _STEPS[version:]:
        step(db)
    db.execute(f"PRAGMA user_version = {FORMAT}")


def originals(path: Path) -> list[Path]:
    """Return the copies that migrations have kept of a database."""
    return list(path.parent.glob(f"{path.stem}.format-*{path.suffix}"))


def _keep_original(original: bytes, version: int, path: Path) -> None:
    """Save a copy beside the database, but never over a different one, which may be all that is left of its games."""
    endings = chain([""], (f"-{number}" for number in count(2)))
    names = (path.with_suffix(f".format-{version}{ending}{path.suffix}") for ending in endings)
    copy = next(name for name in names if not name.exists() or name.read_bytes() == original)
    partial = copy.with_suffix(".partial")
    try:
        with partial.open("wb") as file:
            file.write(original)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(copy)
    finally:
        partial.unlink(missing_ok=True)
