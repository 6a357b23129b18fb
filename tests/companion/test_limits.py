"""Each stated limit lets in all that is within it, and refuses the next step with a message."""

import io
import json
import struct
import weakref
import zlib
from contextlib import ExitStack, closing

import pytest

from cards.gumball import house_words
from cards.gumball.tiles import MAX_WORD
from cards.names import MAX_NAME
from cards.table import MAX_PLAYERS, MIN_PLAYERS
from cards.words import MAX_LETTERS
from companion.app import create_app
from companion.limits import Limits
from companion.referee.open_table import OpenTable
from companion.referee.requests import MAX_NESTING
from companion.scan import MAX_BYTES, MAX_PIXELS
from companion.web.access import HEAVY, LIGHT
from companion.web.fields import MAX_JSON_BYTES
from tests.support.tables import ApiTable
from tests.support.visitors import on_the_wifi

NEW_TABLE = {"game": "gumball", "players": ["Ada", "Ben"]}


@pytest.fixture
def limited(tmp_path):
    def client(**limits):
        app = create_app(tmp_path, limits=Limits(**limits))
        stores.enter_context(closing(app.extensions["store"]))
        return app.test_client()

    with ExitStack() as stores:
        yield client


def refusal(answer):
    assert answer.json["error"]["message"]
    return answer.status_code, answer.json["error"]["code"]


def seat(client, players):
    return client.post("/api/tables", json=NEW_TABLE | {"players": players})


def test_request_size(client):
    body = json.dumps(NEW_TABLE)
    assert client.post("/api/tables", data=body.ljust(MAX_JSON_BYTES)).status_code == 201
    assert refusal(client.post("/api/tables", data=body.ljust(MAX_JSON_BYTES + 1))) == (413, "too_large")


@pytest.mark.parametrize(
    ("levels", "code"), [(MAX_NESTING, "bad_request"), (MAX_NESTING + 1, "too_deep"), (MAX_JSON_BYTES // 2, "too_deep")]
)
def test_nesting(client, levels, code):
    assert refusal(client.post("/api/tables", data="[" * levels + "]" * levels)) == (400, code)


@pytest.mark.parametrize("letter", ["a", "名", "🦄"])
def test_name_length(client, letter):
    assert seat(client, [letter * MAX_NAME, "Ben"]).json["players"][0] == letter * MAX_NAME
    assert refusal(seat(client, [letter * (MAX_NAME + 1), "Ben"])) == (422, "bad_players")


@pytest.mark.parametrize(("most", "beyond"), [(MIN_PLAYERS, MIN_PLAYERS - 1), (MAX_PLAYERS, MAX_PLAYERS + 1)])
def test_players(client, most, beyond):
    assert seat(client, list("ABCDEFGH")[:most]).status_code == 201
    assert refusal(seat(client, list("ABCDEFGH")[:beyond])) == (422, "bad_players")


def test_request_id_length(client):
    table = ApiTable(client)
    assert table.send({"type": "pass"}, request_id="r" * 100).status_code == 200
    assert refusal(table.send({"type": "pass"}, request_id="r" * 101)) == (400, "bad_request")


def test_cards_in_a_word(client):
    table = ApiTable(client)
    table.move("fix", hands=[MAX_WORD + 5, 5, 5])
    assert refusal(table.send({"type": "word", "cards": ["A"] * (MAX_WORD + 1)})) == (422, "not_playable")
    assert table.move("word", cards=["A"] * MAX_WORD)["version"] == 2


def test_letters_in_a_word_to_judge(client):
    assert client.get(f"/api/words/{'a' * MAX_LETTERS}").json["verdict"] == "invalid"
    assert refusal(client.get(f"/api/words/{'a' * (MAX_LETTERS + 1)}")) == (422, "too_long")


def test_house_words(client, monkeypatch):
    monkeypatch.setattr(house_words, "MAX_HOUSE_WORDS", 1)
    table, keep = ApiTable(client), {"type": "vote", "allow": True, "remember": True}
    table.move("word", cards=list("ZZQ"))
    assert table.send(keep).status_code == 200
    table.move("word", cards=list("QQZ"))
    assert refusal(table.send(keep)) == (422, "bad_count")


def test_moves_at_a_table(limited):
    client = limited(moves=2)
    table = ApiTable(client)
    table.move("pass")
    last = table.send({"type": "pass"}, request_id="last").json
    assert refusal(table.send({"type": "pass"})) == (422, "table_full")
    assert table.send({"type": "pass"}, request_id="last").json == last
    assert len(client.get(f"{table.url}/download").json["log"]) == 2


def test_tables(limited):
    client = limited(tables=2)
    first, _ = ApiTable(client), ApiTable(client)
    assert refusal(seat(client, ["Ada", "Ben"])) == (422, "too_many_tables")
    client.delete(first.url)
    assert seat(client, ["Ada", "Ben"]).status_code == 201


def test_entries_in_memory(limited, monkeypatch):
    in_memory = weakref.WeakSet()
    catch_up = OpenTable.catch_up
    monkeypatch.setattr(OpenTable, "catch_up", lambda table: in_memory.add(table) or catch_up(table))
    client = limited(entries_in_memory=305)  # a deal weighs as much as 100 entries
    tables = [ApiTable(client) for _ in range(3)]
    for _ in range(5):
        tables[0].move("pass")
    assert len(in_memory) == 3
    tables[0].move("pass")
    assert tables[0].state["version"] == 6
    assert {table.row.id for table in in_memory} == {tables[0].id, tables[2].id}
    assert tables[1].move("pass")["version"] == 1
    client.post("/api/tables/import", data=client.get(f"{tables[0].url}/download").data)
    assert len(in_memory) == 1  # an import first makes room for the longest game


def test_photo_bytes(client):
    declared = {"CONTENT_LENGTH": str(2 * MAX_BYTES), "CONTENT_TYPE": "multipart/form-data; boundary=x"}
    answer = client.post("/api/scan", environ_overrides=declared)
    assert refusal(answer) == (413, "too_large")
    assert f"{MAX_BYTES // 10**6} MB" in answer.json["error"]["message"]


@pytest.mark.parametrize(("rows", "told"), [(MAX_PIXELS // 5000, "damaged"), (MAX_PIXELS // 5000 + 1, "too_large")])
def test_photo_pixels(client, rows, told):
    """The file has no pixels in it, so only a refusal from its header can call it too large."""

    def chunk(content):
        return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))

    png = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">2I5B", 5000, rows, 1, 0, 0, 0, 0)) + chunk(b"IDAT")
    assert refusal(client.post("/api/scan", data={"photo": (io.BytesIO(png), "a.png")}))[1] == told


@pytest.mark.parametrize(
    ("cost", "method", "path"),
    [
        (LIGHT, "POST", "/api/scan"),
        (LIGHT, "POST", "/api/tables/none/watch/frames"),
        (LIGHT, "GET", "/api/print/gumball/1.png?paper=none"),
        (HEAVY, "GET", "/api/print/gumball.pdf?paper=none"),
        (HEAVY, "GET", "/pdf/none"),
        (HEAVY, "POST", "/api/tables"),
        (HEAVY, "POST", "/api/tables/import"),
        (HEAVY, "POST", "/api/packs/import"),
    ],
)
def test_rates(limited, cost, method, path):
    client = limited(points_a_minute=cost)
    allowed = client.open(path, method=method).status_code
    assert allowed != 429
    assert client.open(path, method=method).status_code == 429
    assert client.open(path, method=method, environ_base={"REMOTE_ADDR": "127.0.0.2"}).status_code == allowed


def test_a_phone_with_no_points_left_still_plays(limited):
    table = ApiTable(limited(points_a_minute=HEAVY))
    assert refusal(seat(table.client, ["Ada", "Ben"])) == (429, "too_fast")
    assert table.move("pass")["version"] == 1


def test_guessing_at_the_key_costs_points(limited):
    phone = on_the_wifi(limited(points_a_minute=2).application)
    assert [phone.get("/api/packs?key=guess").status_code for _ in range(3)] == [403, 403, 429]
