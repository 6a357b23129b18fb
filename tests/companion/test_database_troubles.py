"""A newer, damaged, locked or full database gets a clear message and is never overwritten."""

import os
import random
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.app import create_app
from companion.cli import main
from companion.limits import Limits
from companion.referee.errors import StoreError
from companion.referee.migrations import FORMAT
from companion.referee.sqlite import FILE_NAME, SqliteStore
from companion.server import listeners
from tests.support.tables import ApiTable


@contextmanager
def opened(folder):
    app = create_app(folder, limits=Limits(lock_seconds=0.01))
    with closing(app.extensions["store"]):
        yield app.test_client()


def another_program(path):
    return closing(sqlite3.connect(path, isolation_level=None))


@pytest.fixture
def path(tmp_path):
    return tmp_path / FILE_NAME


@pytest.fixture
def saved(tmp_path):
    """The addresses of two tables in a closed database."""
    with opened(tmp_path) as client:
        gumball, rumble = ApiTable(client), ApiTable(client, "rumble")
        gumball.move("word", cards=list("CAT"))
        gumball.move("pass")
        gumball.move("undo")
        rumble.move("play", combo="ninja", target=1)
    return gumball.url, rumble.url


def refusal_to_start(path, monkeypatch):
    monkeypatch.setattr(listeners, "serve", lambda *_, **__: pytest.fail("it started"))
    options = ["--host", "127.0.0.1", "--port", "0", "--https-port", "0", "--data", str(path.parent)]
    result = CliRunner().invoke(main, ["serve", *options])
    assert result.exit_code == 1
    assert str(path) in result.stderr
    return result.stderr


def run_sql(path, statement):
    with another_program(path) as database:
        database.execute(statement)


def replace_with_foreign(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("mishap", "told"),
    [
        (lambda path: run_sql(path, f"PRAGMA user_version = {FORMAT + 1}"), "newer Cardside"),
        (replace_with_foreign, "another program"),
        (lambda path: path.write_text("a shopping list"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-100]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"CREATE TABLE", b"CREATE \xff\xfeBLE")), "damaged"),
        (lambda path: run_sql(path, "DROP TABLE entries"), "damaged"),
    ],
    ids=["newer", "foreign", "text", "cut short", "last bytes lost", "a bad page", "a bad schema", "a lost table"],
)
def test_an_unusable_database_is_refused_and_left_as_it_is(saved, path, monkeypatch, mishap, told):
    mishap(path)
    before = path.read_bytes()
    assert told in refusal_to_start(path, monkeypatch)
    assert {file: file.read_bytes() for file in path.parent.glob("cardside*")} == {path: before}


def test_a_locked_database_is_refused_until_it_is_free(saved, path, monkeypatch):
    with another_program(path) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert "in use by another program" in refusal_to_start(path, monkeypatch)
    with opened(path.parent) as client:
        assert client.get(saved[0]).json["version"] == 3


def test_a_lock_during_play_refuses_the_move_and_a_retry_works(client, path):
    table = ApiTable(client)
    before = table.state
    with another_program(path) as database:
        database.execute("BEGIN IMMEDIATE")
        answer = table.send({"type": "pass"}, request_id="tap")
        assert (answer.status_code, answer.json["error"]["code"]) == (503, "database_locked")
        assert table.state == before
    assert table.send({"type": "pass"}, request_id="tap").json["version"] == 1


def test_a_full_disk_refuses_the_move_and_keeps_the_rest(client, path):
    table = ApiTable(client)
    connection = client.application.extensions["store"]._db
    connection.execute("PRAGMA max_page_count = 1")  # as low as it will go, which is the present size
    for _ in range(200):
        before = table.state
        if (answer := table.send({"type": "fix", "hands": [5, 6, 7]})).status_code != 200:
            break
    assert (answer.status_code, answer.json["error"]["code"]) == (503, "database_full")
    assert table.state == before
    with opened(path.parent) as restarted:
        assert restarted.get(table.url).json == before
    connection.execute("PRAGMA max_page_count = 1000")
    assert table.move("pass")["version"] == before["version"] + 1


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE entries SET events = '[{' WHERE version = 2",
        "UPDATE entries SET events = '[]' WHERE version = 2",
        """UPDATE entries SET events = '[{"event": "Juggled"}]' WHERE version = 2""",
        """UPDATE entries SET events = '[{"event": "Passed", "seat": 9}]' WHERE version = 2""",
        """UPDATE entries SET events = '[{"event": "Undone", "version": 3}]' WHERE version = 3""",
        "UPDATE entries SET version = 'two' WHERE version = 2",
        "DELETE FROM entries WHERE version = 2",
        "UPDATE tables SET players = '[]' WHERE game = 'gumball'",
        "UPDATE tables SET rules = x'ff' WHERE game = 'gumball'",
        "UPDATE tables SET game = 'snap' WHERE game = 'gumball'",
    ],
)
def test_a_damaged_record_spoils_only_its_own_table(saved, path, change):
    gumball, rumble = saved
    run_sql(path, change)
    before = path.read_bytes()
    move = {"version": 3, "request_id": "new", "move": {"type": "pass"}}
    with opened(path.parent) as client:
        answers = [client.get(gumball + end) for end in ("", "/log", "/download")]
        for answer in (*answers, client.post(f"{gumball}/moves", json=move)):
            assert (answer.status_code, answer.json["error"]["code"]) == (503, "database_damaged")
        assert client.get(rumble).status_code == 200
    assert path.read_bytes() == before


@pytest.mark.slow
def test_a_changed_byte_never_crashes_it_or_makes_it_write(saved, path):
    sound, chance = path.read_bytes(), random.Random(7)
    in_use = [at for at, byte in enumerate(sound) if byte]
    for at in chance.sample(in_use, 60):
        path.write_bytes(damaged := sound[:at] + bytes([sound[at] ^ 1 << chance.randrange(8)]) + sound[at + 1 :])
        try:
            with opened(path.parent) as client:
                statuses = {client.get(f"{table}/download").status_code for table in saved}
        except StoreError:
            statuses = set()
        assert statuses <= {200, 404, 503}, at
        assert path.read_bytes() == damaged, at


@pytest.mark.parametrize("later_moves", [0, 3, 4])
def test_an_older_copy_put_back_under_the_server_is_reloaded(client, path, later_moves):
    """Another Cardside may even have played on from the copy, to the same version or beyond."""
    table = ApiTable(client)
    for _ in range(3):
        table.move("pass")
    copy = path.read_bytes()
    for _ in range(3):
        table.move("pass")
    path.write_bytes(copy)
    with opened(path.parent) as other:
        for version in range(3, 3 + later_moves):
            other.post(
                f"{table.url}/moves", json={"version": version, "request_id": str(version), "move": {"type": "trade"}}
            )
        ApiTable(other)  # SQLite knows a changed file only by its count of changes
    state = table.move("pass")
    assert (state["version"], sum(state["hands"])) == (4 + later_moves, 38)
    with opened(path.parent) as restarted:
        assert restarted.get(table.url).json == state


def test_a_read_only_folder_is_refused_at_the_start():
    with tempfile.TemporaryDirectory() as name, _as_an_ordinary_user() as step_down:
        folder = Path(name)
        SqliteStore(folder).close()
        (folder / FILE_NAME).chmod(0o666)
        folder.chmod(0o555)
        step_down()
        with pytest.raises(StoreError, match="folder"):
            SqliteStore(folder)


@contextmanager
def _as_an_ordinary_user():
    """No folder is read-only to root."""
    root = os.geteuid() == 0
    try:
        yield lambda: root and os.seteuid(65534)
    finally:
        if root:
            os.seteuid(0)


def test_a_move_is_flushed_through_to_the_disk(client):
    db = client.application.extensions["store"]._db
    settings = [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous", "fullfsync")]
    assert settings == ["delete", 3, 1]
