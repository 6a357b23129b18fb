"""Every later release must open these databases whole. Add one for each new format, and never change an old one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cards.games import ENGINES
from companion.app import create_app
from companion.referee.migrations import FORMAT
from companion.referee.sqlite import FILE_NAME

SAVED = Path(__file__).parent / "saved"
RELEASES = [*range(1, FORMAT + 1), "3-watched"]


def as_saved(found, expected):
    """The fields that the release had. It may not have had every house rule."""
    state = {key: found[key] for key in expected}
    return state | {"rules": {rule: found["rules"][rule] for rule in expected["rules"]}}


@pytest.mark.parametrize("number", RELEASES)
def test_a_saved_database_opens_whole_and_plays_on(tmp_path, number):
    shutil.copy(SAVED / f"format-{number}.sqlite3", tmp_path / FILE_NAME)
    tables = json.loads((SAVED / f"format-{number}.json").read_text(encoding="utf-8"))
    app = create_app(tmp_path)
    with closing(app.extensions["store"]):
        client = app.test_client()
        for table_id, expected in tables.items():
            url = f"/api/tables/{table_id}"
            found = client.get(f"{url}/download").json
            assert as_saved(found, expected["state"]) == expected["state"]
            assert (found.get("pending") or {}).get("word") == expected["pending"]
            assert [entry["changes"] for entry in found["log"]] == expected["changes"]
            undo = {"version": found["version"], "request_id": "later", "move": {"type": "undo"}}
            log = client.post(f"{url}/moves", json=undo).json["log"]
            assert [entry["undone"] for entry in log if not entry["aside"]][-2]
    assert {table["state"]["game"] for table in tables.values()} >= {"gumball", "rumble"}


def test_the_files_of_watched_games_import_to_the_same_counts_and_winners(client):
    tables = json.loads((SAVED / "format-3-watched.json").read_text(encoding="utf-8"))
    for file in json.loads((SAVED / "downloads-3-watched.json").read_text(encoding="utf-8")):
        expected = tables.pop(file["id"])["state"]
        assert as_saved(client.post("/api/tables/import", json=file).json, expected) == expected
    assert not tables


def test_the_saved_games_hold_every_event():
    saved = set()
    for path in SAVED.glob("*.sqlite3"):
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
            for game, events in db.execute("SELECT game, events FROM entries JOIN tables ON id = table_id"):
                saved |= {(game, event["event"]) for event in json.loads(events)}
    assert saved == {(game, kind.__name__) for game, engine in ENGINES.items() for kind in engine.events}
