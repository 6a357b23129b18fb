"""A format-1 database is brought up to date whole or not at all, and the original is kept."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import cards
from companion.referee.errors import StoreError
from companion.referee.service import Referee
from companion.referee.sqlite import FILE_NAME, SqliteStore

ORIGINAL = Path(__file__).parent / "saved" / "format-1.sqlite3"
DIE_AT_A_STATEMENT = """
import os, sqlite3, sys
from pathlib import Path
from companion.referee.sqlite import SqliteStore

connect = sqlite3.connect
def doomed(*args, **kwargs):
    db = connect(*args, **kwargs)
    db.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the file
    db.set_trace_callback(lambda statement: sys.argv[2] in statement and os._exit(9))
    return db
sqlite3.connect = doomed
SqliteStore(Path(sys.argv[1]))
"""
DRAW_PILES = """
import sys
from pathlib import Path
from cards.decks import GUMBALL
from companion.referee.service import Referee
from companion.referee.sqlite import SqliteStore
referee = Referee(SqliteStore(Path(sys.argv[1])))
print(len(GUMBALL.cards), sorted(referee.snapshot(table["id"]).state["draw_pile"] for table in referee.tables()))
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(ORIGINAL, tmp_path / "data" / FILE_NAME)
    return tmp_path / "data"


def entries(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        return db.execute("SELECT * FROM entries ORDER BY 1, 2").fetchall()


def assert_migrates(folder):
    with closing(SqliteStore(folder)) as store:
        assert sorted(table["version"] for table in Referee(store).tables()) == [17, 20]
    assert entries(folder / FILE_NAME) == entries(ORIGINAL)
    assert sorted(file.name for file in folder.iterdir()) == ["cardside.format-1.sqlite3", FILE_NAME]
    assert (folder / "cardside.format-1.sqlite3").read_bytes() == ORIGINAL.read_bytes()


def test_it_migrates_once_and_keeps_the_original(folder):
    assert_migrates(folder)
    assert_migrates(folder)


@pytest.mark.parametrize("statement", ["CREATE TABLE decks", "'rumble' AND json_valid", "COMMIT"])
def test_a_kill_in_mid_migration_loses_nothing(folder, statement):
    assert subprocess.run([sys.executable, "-c", DIE_AT_A_STATEMENT, folder, statement], timeout=60).returncode == 9
    assert_migrates(folder)


def test_an_earlier_copy_is_never_written_over(folder):
    (folder / "cardside.format-1.sqlite3").write_text("other games")
    SqliteStore(folder).close()
    assert (folder / "cardside.format-1.sqlite3").read_text() == "other games"
    assert (folder / "cardside.format-1-2.sqlite3").read_bytes() == ORIGINAL.read_bytes()


def test_with_no_room_for_the_copy_nothing_changes(folder, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreError, match="No space left"):
        SqliteStore(folder)
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == {FILE_NAME: ORIGINAL.read_bytes()}


def test_old_games_keep_their_deck_when_todays_grows(folder, tmp_path):
    shutil.copytree(Path(cards.__file__).parent, tmp_path / "cards", ignore=shutil.ignore_patterns("__pycache__"))
    with (tmp_path / "cards" / "data" / "gumball.csv").open("a") as deck:
        deck.writelines(f"GB1-{number},letter,E,red,\n" for number in range(113, 117))
    said = subprocess.check_output([sys.executable, "-c", DRAW_PILES, folder], cwd=tmp_path, text=True, timeout=60)
    assert said == "116 [60, 82]\n"
