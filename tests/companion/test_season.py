"""The list of tables costs no replay, however many there are, and is never behind them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cards.history import History
from companion.referee.service import Referee
from companion.referee.sqlite import FILE_NAME, SqliteStore
from companion.site.phone.response_cache import ResponseCache
from tests.support.tables import ApiTable


def listed_afresh(folder):
    with closing(SqliteStore(folder)) as store:
        return Referee(store).tables()


def forbid_replays(monkeypatch):
    monkeypatch.setattr(History, "__init__", lambda *_: pytest.fail("a table was replayed"))


def test_the_list_follows_every_change_with_no_replay(client, tmp_path, monkeypatch):
    new, played, undone, renamed, gone = tables = [ApiTable(client, "rumble", name="Sunday") for _ in range(5)]
    for table in tables[1:]:
        table.move("play", combo="robot")
    undone.move("undo")
    client.post(f"{renamed.url}/name", json={"name": ""})
    client.delete(gone.url)
    states = {table.id: table.state for table in (new, played, undone, renamed)}
    forbid_replays(monkeypatch)
    found = listed_afresh(tmp_path)
    assert {table["id"] for table in found} == set(states)
    assert all(table.items() <= states[table["id"]].items() for table in found)


@pytest.mark.parametrize("number", [1, 2])
def test_an_old_database_is_replayed_once(tmp_path, monkeypatch, number):
    shutil.copy(Path(__file__).parent / "saved" / f"format-{number}.sqlite3", tmp_path / FILE_NAME)
    first = [(table["id"], table["name"], list(table["hands"])) for table in listed_afresh(tmp_path)]
    forbid_replays(monkeypatch)
    assert [(table["id"], table["name"], table["hands"]) for table in listed_afresh(tmp_path)] == first != []


@pytest.mark.parametrize("summary", ["'{'", "'[]'", "json_set(summary, '$.version', 0, '$.turn', 0)"])
def test_a_damaged_or_stale_summary_is_made_again(client, tmp_path, summary):
    ApiTable(client).move("pass")
    listed_afresh(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        assert db.execute(f"UPDATE summaries SET summary = {summary}").rowcount == 1
    assert [(table["version"], table["turn"]) for table in listed_afresh(tmp_path)] == [(1, 1)]


def test_a_lone_phone_rewrites_no_more_for_a_move_as_tables_pile_up(client, tmp_path):
    cache = ResponseCache(tmp_path, "release", Referee(client.application.extensions["store"]))
    sizes = []
    for _ in range(2):
        for table in [ApiTable(client) for _ in range(10)]:
            cache.update(table.url)
        sizes.append(sum(file.stat().st_size for file in (tmp_path / "glimpses").rglob("*.json")))
    assert sizes[0] == sizes[1]
    assert table.id in (tmp_path / "glimpses" / "release" / "api" / "tables.json").read_text()
