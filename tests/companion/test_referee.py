"""The referee as a plain service: tables listed, named, and tapped from two phones."""

import subprocess
import sys
from itertools import count

import pytest

from companion.referee import open_table
from companion.referee.service import Referee
from tests.support.tables import ApiTable

WITHOUT_FLASK = """
import dataclasses, sys
from pathlib import Path
sys.modules.update(dict.fromkeys(["flask", "werkzeug", "uvicorn", "numpy", "reportlab"]))
from cards.decks import RUMBLE
from cards.rumble.players import RumblePlayers
from companion.referee.requests import NewMove, NewTable
from companion.referee.service import Referee
from companion.referee.sqlite import SqliteStore

referee, players = Referee(SqliteStore(Path(sys.argv[1]))), RumblePlayers(RUMBLE, 3, seed=1)
state = referee.start(NewTable("rumble", ["A", "B", "C"])).state
move = {"type": "landed", "card": players.laid[0].id}
while True:
    state = referee.move(state["id"], NewMove(state["version"], str(state["version"]), move)).state
    assert state["hands"] == players.counts
    if state["winner"] is not None:
        break
    move = {"type": "play", **dataclasses.asdict(players.take_turn())}
print(state["log"][-1]["orders"][-1])
"""


@pytest.fixture
def played(client):
    table = ApiTable(client, "rumble", name="Łódź / “Sunday”", sets=["ninja-pirate", "robot-zombie"])
    table.move("join", name="Nan", cards=3)
    table.move("play", combo="robot")
    table.move("undo")
    table.move("rename", seat=0, name="Mama")
    return table


def test_a_whole_game_with_flask_absent(tmp_path):
    assert subprocess.check_output([sys.executable, "-c", WITHOUT_FLASK, tmp_path], text=True).endswith(" wins!\n")


def test_a_table_is_dealt_from_the_sets_ticked(played):
    deck = played.client.get(f"{played.url}/deck").json
    assert (len(deck["cards"]), played.state["draw_pile"]) == (32, 7)
    assert [rumbler["title"] for rumbler in deck["rumblers"]] == ["Ninja", "Pirate", "Robot", "Zombie"]
    assert "not in this table’s deck" in played.send({"type": "play", "card": "RB1-001"}).json["error"]["message"]
    assert "Unicorn" not in played.client.get(f"{played.url}/guide").text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"sets": []}, "at least one"),
        ({"sets": ["gumball"]}, "no set called"),
        ({"sets": ["unicorns"]}, "too small"),
        ({"starting_hands": [7]}, "each of the 2"),
        ({"name": "x" * 41}, "too long"),
    ],
)
def test_tables_that_cannot_be_dealt(client, fields, cause):
    answer = client.post("/api/tables", json={"game": "rumble", "players": ["A", "B"], **fields})
    assert (answer.status_code, cause in answer.json["error"]["message"]) == (422, True)


def test_a_tables_rules_follow_its_house_rules(client):
    strict = ApiTable(client, rules={"proper_nouns": False, "wild_boosts": False})
    usual, own = (client.get(f"{url}/guide").text for url in ("/api/games/gumball", strict.url))
    assert [("brands" in text, "cancels the boost" in text) for text in (usual, own)] == [(True, False), (False, True)]


def test_unfinished_tables_come_first_and_then_the_latest(client, monkeypatch):
    seconds = count(10)
    monkeypatch.setattr(open_table, "now", lambda: f"2099-01-01T00:00:{next(seconds)}Z")
    first, second, won = (ApiTable(client, name=name) for name in ("first", "second", "won"))
    for table in (second, first):
        table.move("pass")
    won.move("word", cards=list("GUMBALL"))
    assert client.post(f"{second.url}/name", json={"name": " 2nd "}).json["name"] == "2nd"
    referee = Referee(client.application.extensions["store"])
    assert [table["name"] for table in referee.tables()] == ["first", "2nd", "won"]
    assert [table["name"] for table in referee.tables([won.id, "gone"])] == ["won"]


@pytest.mark.parametrize(("game", "turn"), [("gumball", "pass"), ("rumble", "play")])
@pytest.mark.parametrize("late", ["the same", "undo", "count"])
def test_a_tap_from_before_another_persons_turn_is_refused(client, game, turn, late):
    table = ApiTable(client, game)
    version = table.move(turn)["version"]
    after = table.move(turn)
    move = {"the same": {"type": turn}, "undo": {"type": "undo"}, "count": {"type": "count", "seat": 1, "cards": 0}}
    answer = table.send(move[late], version=version)
    assert (answer.status_code, answer.json["error"]["code"], table.state) == (409, "stale", after)


@pytest.mark.parametrize(
    ("game", "turn", "meanwhile"),
    [
        ("gumball", "pass", {"type": "young", "seat": 2, "on": True}),
        ("gumball", "pass", {"type": "house_words", "allow": "zax"}),
        ("rumble", "play", {"type": "call", "color": "red"}),
        ("rumble", "play", {"type": "rename", "seat": 0, "name": "Mama"}),
        ("rumble", "play", {"type": "count", "seat": 2, "cards": 3}),
    ],
)
def test_a_waiting_tap_survives_a_move_that_is_no_turn_but_an_undo_does_not(client, game, turn, meanwhile):
    table = ApiTable(client, game)
    first = table.move(turn, **({"combo": "unicorn"} if game == "rumble" else {}))
    assert table.move(**meanwhile)["last_turn"] == first["last_turn"]
    assert table.send({"type": "undo"}, version=first["version"]).status_code == 409
    state = table.send({"type": turn}, version=first["version"], request_id="waited").json
    assert (state["turn"], state["last_turn"]) == (2, {"version": 3, "request_id": "waited"})


def test_a_vote_makes_older_taps_stale_but_leaves_the_score_with_the_words_phone(client):
    table = ApiTable(client)
    laid = table.move("word", cards=list("WABBLE"))
    assert table.move("vote", allow=True)["last_turn"] == laid["last_turn"]
    assert table.send({"type": "vote", "allow": False}, version=laid["version"]).status_code == 409
