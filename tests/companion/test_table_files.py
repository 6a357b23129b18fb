"""Tables carried as files: out and back, continued elsewhere, and edited by hand."""

import io
import json
from contextlib import closing
from pathlib import Path

import pytest

from companion.app import create_app
from companion.limits import Limits
from companion.referee.table_file import FORMAT
from tests.support.tables import ApiTable

SAVED = Path(__file__).parent / "saved"


@pytest.fixture
def other(tmp_path_factory):
    """Another Cardside."""
    app = create_app(tmp_path_factory.mktemp("other"))
    with closing(app.extensions["store"]):
        yield app.test_client()


@pytest.fixture
def played(client):
    table = ApiTable(client, "rumble", name="Łódź / “Sunday”", sets=["ninja-pirate", "robot-zombie"])
    table.move("join", name="Nan", cards=3)
    table.move("play", combo="robot")
    table.move("undo")
    table.move("rename", seat=0, name="Mama")
    return table


def file_of(table):
    return table.client.get(f"{table.url}/download").json


def test_a_downloaded_table_has_its_own_name_and_opens_whole_elsewhere(played, other):
    tables = (played, ApiTable(played.client), ApiTable(played.client))
    names = [played.client.get(f"{table.url}/download").headers["Content-Disposition"] for table in tables]
    assert ("-odz-sunday-" in names[0], len(set(names))) == (True, 3)
    answer = other.post("/api/tables/import", data=b"\xef\xbb\xbf" + json.dumps(file_of(played), indent=2).encode())
    assert (answer.status_code, answer.json) == (201, played.state)


def bring(client, file):
    answer = client.post("/api/tables/import", json=file)
    assert answer.status_code == 201, answer.json
    return answer.json


def play_on(client, state, **move):
    """Returns the table's file after one more move."""
    url = f"/api/tables/{state['id']}"
    sent = {"version": state["version"], "request_id": f"{state['version']} {move}", "move": move}
    assert client.post(f"{url}/moves", json=sent).status_code == 200
    return client.get(f"{url}/download").json


def names(client):
    return sorted(table["name"] for table in client.get("/api/tables").json["tables"])


def test_young_players_are_dealt_in_and_travel_with_the_table(client, other):
    table = ApiTable(client, young=[2, 0, 2])
    assert (table.state["young"], table.state["version"], table.state["undo"]) == ([0, 2], 0, None)
    assert bring(other, file_of(table)) == table.state
    for game, young in (("gumball", [3]), ("gumball", [-1]), ("rumble", [0])):
        assert client.post("/api/tables", json={"game": game, "players": ["A", "B"], "young": young}).status_code == 422


def test_names_that_an_earlier_release_let_in_still_open(played, other):
    file = file_of(played)
    file["dealt"]["name"] = "\u2800"
    file["dealt"]["players"][1:] = ["O'Brien", "O’Brien"]
    file["log"][0]["events"][0]["name"] = "\u3164"
    state = bring(other, file)
    assert state["players"] == ["Mama", "O'Brien", "O’Brien", "\u3164"]
    assert play_on(other, state, type="rename", seat=3, name="Nan")["players"][3] == "Nan"


def test_an_older_file_opens_the_table_as_it_is_now(played):
    early = file_of(played)
    played.move("play")
    assert bring(played.client, early) == played.state


def test_a_continuation_updates_the_table_here(played, other):
    back = play_on(other, bring(other, file_of(played)), type="play", combo="zombie")
    for _ in range(2):
        assert bring(played.client, back) == played.state == other.get(played.url).json
    assert [(table["id"], table["version"]) for table in played.client.get("/api/tables").json["tables"]] == [
        (played.id, 5)
    ]


def test_an_import_says_what_it_did(played, other):
    def did(client, file):
        return client.post("/api/tables/import", json=file).headers["Cardside-Imported"]

    first = file_of(played)
    assert [did(other, first), did(other, first)] == ["new", "same"]
    theirs = play_on(other, first, type="play")
    assert [did(played.client, theirs), did(played.client, first)] == ["continued", "behind"]
    played.move("undo")
    assert did(played.client, play_on(other, theirs, type="play")) == "beside"


def test_an_import_brings_the_tables_name_unless_the_file_is_older(played, other):
    first = file_of(played)
    there = bring(other, first)
    other.post(f"{played.url}/name", json={"name": "Holiday"})
    assert bring(played.client, other.get(f"{played.url}/download").json)["name"] == "Holiday"
    other.post(f"{played.url}/name", json={"name": "Camp"})
    assert bring(played.client, play_on(other, there, type="play"))["name"] == "Camp"
    assert bring(played.client, first)["name"] == "Camp"


def test_a_table_that_went_two_ways_is_kept_both_ways_and_each_only_once(played, other):
    theirs = play_on(other, bring(other, file_of(played)), type="play", combo="zombie")
    ours = played.move("play")
    copy = bring(played.client, theirs)
    assert (played.state, copy["hands"], copy["id"] != played.id) == (ours, theirs["hands"], True)
    assert bring(played.client, theirs) == copy
    later = bring(played.client, play_on(other, theirs, type="play"))
    assert (later["id"], later["version"]) == (copy["id"], 6)
    assert names(played.client) == ["Łódź / “Sunday”", "Łódź / “Sunday” (2)"]
    # The copy goes back to where its moves were made, under its new id.
    home = bring(other, play_on(played.client, later, type="play"))
    assert (home["id"], home["version"], len(names(other))) == (played.id, 7, 1)


def test_a_file_with_another_deal_is_no_continuation(played, other):
    before = played.state
    file = play_on(other, bring(other, file_of(played)), type="play")
    file["dealt"]["deck"][0]["rumblers"][0]["combo"] = "Forged"
    assert (bring(played.client, file)["id"] != played.id, played.state) == (True, before)


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_table_stored_by_any_release_goes_away_and_comes_back_continued(tmp_path, other, number):
    """Its events are stored without the fields that were added later."""
    (tmp_path / "cardside.sqlite3").write_bytes((SAVED / f"format-{number}.sqlite3").read_bytes())
    app = create_app(tmp_path)
    with closing(app.extensions["store"]):
        client = app.test_client()
        for table in client.get("/api/tables").json["tables"]:
            there = bring(other, client.get(f"/api/tables/{table['id']}/download").json)
            back = bring(client, play_on(other, there, type="undo"))
            assert (back["id"], back["version"]) == (table["id"], table["version"] + 1)


@pytest.mark.slow
def test_a_table_of_many_full_packs_can_be_imported(client, other, tmp_path):
    effects = ", ".join(['{ do = "draw", who = "opponents", cards = 20 }'] * 6)
    for pack in range(24):
        rumblers = "".join(
            f'[[rumblers]]\nname = "{f"P{pack} R{n} ":x<40}"\nrival = "{f"P{pack} R{n ^ 1} ":x<40}"\n'
            f'combo = "{"c" * 40}"\ntext = "{"éé " * 99}"\ncopies = 2\neffects = [{effects}]\n'
            for n in range(20)
        )
        text = f'name = "Pack {pack}"\ngame = "rumble"\n{rumblers}'
        answer = client.post("/api/packs/import", data={"pack": (io.BytesIO(text.encode()), "pack.toml")})
        assert answer.status_code == 201, answer.json
    table = ApiTable(client, "rumble", sets=[f"pack-{pack}" for pack in range(24)])
    file = file_of(table)
    assert len(json.dumps(file["dealt"]["deck"], ensure_ascii=False).encode()) > 500_000
    assert bring(other, file) == table.state


def test_a_log_too_long_to_go_in_words_goes_without_them(played, other, monkeypatch):
    most = len(played.client.get(f"{played.url}/download").data) - 1
    monkeypatch.setattr(Limits, "table_file_bytes", most)
    file = played.client.get(f"{played.url}/download").data
    assert (len(file) <= most, bring(other, json.loads(file))) == (True, played.state)


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_every_releases_downloads_open(other, number):
    for file in json.loads((SAVED / f"downloads-{number}.json").read_text(encoding="utf-8")):
        state = other.post("/api/tables/import", json=file).json
        assert all(state[key] == file[key] for key in ("hands", "draw_pile", "turn", "wins", "version", "started"))


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda file: file.clear(), "not_a_table"),
        (lambda file: file.update(id="../x"), "not_a_table"),
        (lambda file: file.update(format=FORMAT + 1), "newer_file"),
        (lambda file: file["log"].pop(0), "damaged_table"),
        (lambda file: file["log"][0]["events"][1].update(count=900), "damaged_table"),
        (lambda file: file["log"][3]["events"][0].update(name="a\nb"), "damaged_table"),
        (lambda file: file["log"][1].update(request_id=file["log"][0]["request_id"]), "damaged_table"),
        (lambda file: file["dealt"]["deck"][0]["rumblers"][1]["effects"][0].update(cards=10**9), "damaged_table"),
        (lambda file: file["dealt"]["deck"][0]["rumblers"].pop(), "damaged_table"),
    ],
)
def test_a_bad_file_is_refused_and_leaves_nothing(played, other, spoil, code):
    file = file_of(played)
    spoil(file)
    assert other.post("/api/tables/import", json=file).json["error"]["code"] == code
    assert other.application.extensions["store"].table_ids() == []


def with_entries(table, entries):
    file = file_of(table)
    file["log"] += [{"at": file["started"], "events": events} for events in entries]
    gone = [0 for events in entries if events[0]["event"] == "Joined"]
    return file | {"version": len(file["log"]), "hands": file["hands"] + gone}


def words(count, start=0):
    return ["".join(chr(ord("A") + int(digit)) for digit in f"{n:06}") for n in range(start, start + count)]


def listed(allowed):
    return {"event": "Listed", "allowed": allowed, "rejected": [], "replace": False, "left_out": [], "unknown": []}


def joined(seat):
    newcomer = {"event": "Joined", "seat": seat, "name": f"P{seat}", "ring": list(range(seat + 1))}
    return [newcomer, {"event": "Drew", "seat": seat, "count": 1, "why": "deal"}, {"event": "Left", "seat": seat}]


WIN_AND_DEAL = [{"event": "Won", "seat": 0}, {"event": "Dealt", "starter": 0, "each": 10}]
PAST_A_MOVES_LIMITS = {
    "50,000 house words": lambda: [[listed(words(50_000))]] + [[listed(["CAT"])]] * 500,
    "501 house words": lambda: [[listed(words(500))], [listed(["CAT"])]],
    "no word": lambda: [[listed(["<b>cat"])]],
    "a long text": lambda: [[{"event": "LookedUp", "word": "A" * 5000}]],
    "31 seats": lambda: [joined(seat) for seat in range(3, 31)],
    "many events at once": lambda: [[listed(["CAT"])] * 10_000],
    "many games at once": lambda: [WIN_AND_DEAL * 1000] * 5,
}


@pytest.mark.parametrize("edit", PAST_A_MOVES_LIMITS)
def test_a_file_cannot_do_what_no_move_could(client, other, edit):
    file = json.dumps(with_entries(ApiTable(client), PAST_A_MOVES_LIMITS[edit]()))
    assert other.post("/api/tables/import", data=file).json["error"]["code"] == "damaged_table"


def test_a_file_may_go_right_up_to_a_moves_limits(client, other):
    entries = [[listed(words(499))], [listed(["CAT"])], *(joined(seat) for seat in range(3, 30))]
    state = bring(other, with_entries(ApiTable(client), entries))
    assert (len(state["house_words"]), len(state["players"])) == (500, 30)


def spelt(word):
    return [{"letter": letter, "color": None, "wild": False, "id": None} for letter in word]


@pytest.mark.parametrize("swear", [pytest.param("SHIT", marks=pytest.mark.slow), "BASTARD"])
@pytest.mark.parametrize(
    ("entry", "field", "make"),
    [
        *((0, field, lambda word: [word]) for field in ("allowed", "rejected", "left_out", "unknown")),
        *((1, field, str) for field in ("explanation", "reason", "suggestion")),
        (1, "suggestions", lambda word: [word]),
        (1, "tiles", spelt),
        (2, "word", str),
        (3, "word", str),
    ],
)
def test_a_swear_word_edited_into_a_file_is_refused_or_never_shown(client, swear, entry, field, make):
    table = ApiTable(client)
    table.move("house_words", allow="zorp", reject="dog")
    table.move("word", cards=list("FRUTE"))
    client.post(f"{table.url}/lookups", json={"word": "cat"})
    table.move("forget", word="dog")
    file = file_of(table)
    client.delete(table.url)
    event = file["log"][entry]["events"][0]
    assert field in event
    event[field] = make(swear)
    # Only the strongest are refused as house words, since an older release may have let a milder one in.
    refused = swear == "SHIT" and field in ("allowed", "rejected")
    assert client.post("/api/tables/import", json=file).status_code == (422 if refused else 201)
    assert [end for end in ("", "/log", "/words.csv") if swear in client.get(table.url + end).text.upper()] == []


def test_a_deleted_table_that_comes_back_changed_is_read_afresh(played):
    file = file_of(played)
    file["log"][0]["events"][0]["name"] = "Nana"
    played.client.delete(played.url)
    assert bring(played.client, file)["players"][3] == "Nana"
