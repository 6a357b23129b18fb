"""The routes of the public interface."""

import io

import pytest

from tests.support.photos import photo_of
from tests.support.tables import NAMES, ApiTable
from tests.support.words import ids_for


def scan(client, picture, **fields):
    return client.post("/api/scan", data={"photo": (io.BytesIO(picture), "word.jpg"), **fields})


def test_a_new_table(client):
    answer = client.post("/api/tables", json={"game": "rumble", "players": [" Mum ", "Dad"]})
    expected = {"game": "rumble", "version": 0, "players": ["Mum", "Dad"], "hands": [7, 7], "turn": 0, "winner": None}
    expected |= {
        "draw_pile": 75,
        "log": [],
        "direction": "cw",
        "top": None,
        "color": None,
        "skips": [],
    }
    assert answer.status_code == 201
    assert answer.json["rules"] == {"draw_limit": None, "two_player_mercy": False}
    assert expected.items() <= answer.json.items()
    assert client.get(answer.location).json == answer.json
    assert len(answer.json["id"]) >= 22


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"game": "chess"}, 422, "no game called"),
        ({"players": ["Mum"]}, 422, "2 to 6"),
        ({"players": ["Mum", "mum"]}, 422, "Two players are called"),
        ({"players": ["Mum", " \u200b"]}, 422, "needs a name"),
        ({"players": ["Mum", "D\nad"]}, 422, "line breaks"),
        ({"rules": {"draw_limit": 3}}, 400, "no “draw_limit”"),
        ({"rules": {"wild_boosts": "no"}}, 400, "wild_boosts"),
    ],
)
def test_a_table_that_cannot_start(client, body, status, cause):
    answer = client.post("/api/tables", json={"game": "gumball", "players": NAMES[:2]} | body)
    assert answer.status_code == status
    assert cause in answer.json["error"]["message"]


def test_polling_by_etag(client):
    table = ApiTable(client)
    seen = {"If-None-Match": client.get(table.url).headers["ETag"]}
    assert client.get(table.url, headers=seen).status_code == 304
    table.move("pass")
    assert client.get(table.url, headers=seen).json["version"] == 1


def test_a_stale_move_is_told_what_was_logged(client):
    table = ApiTable(client)
    table.move("pass")
    answer = table.send({"type": "pass"}, version=0)
    assert (answer.status_code, table.state["version"]) == (409, 1)
    assert answer.json["error"]["message"].endswith("Just logged: Mum passed")


def test_a_misspelt_field_is_refused(client):
    answer = ApiTable(client).send({"type": "fix", "hand": [1, 2, 3]})
    assert answer.status_code == 400
    assert "no “hand”" in answer.json["error"]["message"]


def test_the_state_has_the_recent_log_and_the_history_has_it_all(client):
    table = ApiTable(client)
    for turn in range(52):
        table.move("fix", turn=turn % 3)
    assert [entry["version"] for entry in table.state["log"]] == list(range(3, 53))
    assert len(client.get(f"{table.url}/log").json["log"]) == 52


def test_download_then_delete(client):
    table, other = ApiTable(client), ApiTable(client)
    table.move("pass")
    answer = client.get(f"{table.url}/download")
    assert answer.headers["Content-Disposition"].startswith("attachment; filename=cardside-gumball-")
    assert [event["event"] for event in answer.json["log"][0]["events"]] == ["Passed", "Drew", "TurnMoved"]
    assert client.delete(table.url).status_code == 204
    assert [client.get(table.url).status_code, client.delete(table.url).status_code] == [404, 404]
    assert other.state["version"] == 0


def test_words(client):
    said = client.get("/api/words/nasa").json
    assert {"word": "NASA", "verdict": "invalid", "reason": "acronym", "definition": None}.items() <= said.items()
    assert client.get("/api/words/ohio").json["verdict"] == "valid"
    assert client.get("/api/words/ohio?proper_nouns=false").json["verdict"] == "invalid"
    assert "hyphen" in client.get("/api/words/yo-yo").json["error"]["message"]


def test_look_ups_are_logged_only_while_the_game_is_on_and_never_repeat_a_curse(client):
    table = ApiTable(client)
    for word in ("cat", "shit", "c4t"):
        client.post(f"{table.url}/lookups", json={"word": word})
    assert [entry["text"] for entry in table.state["log"]] == ["Someone looked up CAT", "Someone looked up a word"]
    version = table.move("word", cards=list("GUMBALL"))["version"]
    assert client.post(f"{table.url}/lookups", json={"word": "cat"}).json["verdict"] == "valid"
    assert table.state["version"] == version


def test_a_scan_proposes_and_warns_of_cards_played_before(client):
    table, cards = ApiTable(client), ids_for("CAT")
    expected = {"file": "word.jpg", "cards": cards, "warnings": []}
    assert expected.items() <= scan(client, photo_of(cards), table=table.id).json.items()
    assert table.state["version"] == 0
    table.move("word", cards=cards)
    again = scan(client, photo_of(cards), table=table.id).json
    assert (again["cards"], [warning["code"] for warning in again["warnings"]]) == (cards, ["already_played"])


def test_a_scan_names_a_card_that_the_table_does_not_play_with(client):
    table = ApiTable(client, sets=["easy-letters"])
    reading = scan(client, photo_of(ids_for("CAT")), table=table.id).json
    assert (reading["cards"], [warning["code"] for warning in reading["warnings"]]) == ([], ["not_in_deck"])


def test_a_card_drawn_from_the_shuffle_that_opens_a_turn_is_read_with_its_word(client):
    table, pure = ApiTable(client), ["GB1-094", "GB1-078", "GB1-034", "GB1-024"]
    table.move("word", cards=["B", "E", pure[-1]])
    table.move("fix", draw_pile=0)
    read = scan(client, photo_of(pure), table=table.id).json
    assert (read["cards"], read["warnings"]) == (pure, [])


def test_scanning_a_pile(client):
    assert scan(client, photo_of(["RB1-001", "RB1-017"], "pile", 2), pile="1").json["cards"] == ["RB1-017"]


def test_scans_that_cannot_be_made(client):
    assert client.post("/api/scan").json["error"]["code"] == "no_photo"
    assert scan(client, b"words").json["error"]["code"] == "not_a_picture"
    assert scan(client, b"", table="gone").status_code == 404
    assert scan(client, b"", pile="maybe").status_code == 400


def test_a_big_photo_never_touches_the_disk(client, monkeypatch):
    monkeypatch.setattr("werkzeug.formparser.SpooledTemporaryFile", None)
    body = (
        b'--x\r\nContent-Disposition: form-data; name="photo"; filename="a"\r\n\r\n' + bytes(2**21) + b"\r\n--x--\r\n"
    )
    answer = client.post("/api/scan", data=body, content_type="multipart/form-data; boundary=x")
    assert answer.json["error"]["code"] == "not_a_picture"
