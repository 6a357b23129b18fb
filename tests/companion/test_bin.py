"""Nothing is deleted for good until the bin is emptied, or 30 days have passed."""

import io
import json
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from companion.app import create_app
from companion.bin import Bin
from companion.limits import Limits
from companion.packs import Shelf
from companion.referee.service import Referee
from companion.referee.sqlite import FILE_NAME
from companion.site.phone.app import Phone
from tests.support.packs import VOWELS, WIZARDS, picture, with_art, zipped
from tests.support.tables import ApiTable
from tests.support.visitors import on_the_wifi

SAVED = Path(__file__).parent / "saved"
SLUG = "wizards-and-dragons"
PACK = f"/api/packs/{SLUG}"


@contextmanager
def opened(folder):
    app = create_app(folder, limits=Limits(points_a_minute=10**6))
    with closing(app.extensions["store"]):
        yield app.test_client()


def add(client, text=WIZARDS, color=None):
    file = zipped({"pack.toml": with_art("w.png", text), "w.png": picture(color=color)}) if color else text.encode()
    answer = client.post("/api/packs/import?replace=true", data={"pack": (io.BytesIO(file), "pack")})
    assert answer.status_code in (200, 201), answer.json
    return answer.json


def binned(client, kind):
    return [item["name"] for item in client.get("/api/bin").json[kind]]


def is_served(client, pack):
    return "image/png" in client.get(f"/art/figures/{pack['rumblers'][0]['art']}.svg").text


def files_holding(folder, text):
    return [file.name for file in folder.rglob("*") if file.is_file() and text.encode() in file.read_bytes()]


def bin_after(client, folder, days):
    referee = Referee(client.application.extensions["store"])
    return Bin(folder, referee, Shelf(folder), now=lambda: datetime.now(UTC) + timedelta(days=days))


def test_a_deleted_table_is_out_of_reach_until_it_is_brought_back_whole(client, tmp_path):
    table = ApiTable(client, name="Sunday")
    before = table.move("word", cards=list("CAT"))
    assert client.delete(table.url).status_code == 204
    tries = [client.get(table.url), client.delete(table.url), client.post(f"{table.url}/name", json={"name": "X"})]
    assert [answer.status_code for answer in tries] == [404] * 3
    assert client.get("/api/tables").json["tables"] == []
    with opened(tmp_path) as restarted:
        (item,) = restarted.get("/api/bin").json["tables"]
        assert (item["name"], item["holds"]) == ("Sunday", ["Mum", "Dad", "Gran"])
        for _ in range(2):
            assert restarted.post(f"/{item['restore']}").json == before
    assert (binned(client, "tables"), table.move("pass")["version"]) == ([], 2)


@pytest.mark.parametrize("path", ["/api/tables/none/restore", "/api/packs/none/restore", "/api/packs/vikings/restore"])
def test_what_is_not_in_the_bin_cannot_be_brought_back(client, path):
    assert client.post(path).status_code == 404


def test_a_phone_sees_only_its_own_tables_in_the_bin(client):
    phone = on_the_wifi(client.application)
    phone.get(f"/?key={client.application.extensions['key'].text}")
    for table in (ApiTable(phone, name="Mine"), ApiTable(client, name="Theirs")):
        client.delete(table.url)
    assert binned(phone, "tables") == ["Mine"]
    assert sorted(binned(client, "tables")) == ["Mine", "Theirs"]


def test_importing_an_older_file_leaves_the_later_game_in_the_bin(client):
    table = ApiTable(client)
    file = client.get(f"{table.url}/download").data
    later = table.move("pass")
    client.delete(table.url)
    assert client.post("/api/tables/import", data=file).json == table.state
    assert table.state["version"] == 0
    (item,) = client.get("/api/bin").json["tables"]
    back = client.post(f"/{item['restore']}").json
    assert back | {"id": table.id} == later
    assert {listed["id"] for listed in client.get("/api/tables").json["tables"]} == {table.id, back["id"]}


class FullDisk:
    """A connection to a database that can neither grow nor have a journal file."""

    def __init__(self, db):
        self.db = db
        db.execute("PRAGMA max_page_count = 1")  # as low as it will go, which is the present size

    def execute(self, statement, *values):
        if not statement.startswith(("SELECT", "PRAGMA")) and self.journal() != "memory":
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error
        return self.db.execute(statement, *values)

    def journal(self):
        return self.db.execute("PRAGMA journal_mode").fetchone()[0]


def test_tables_can_be_deleted_on_a_full_disk(client, monkeypatch):
    tables = [ApiTable(client) for _ in range(40)]
    store = client.application.extensions["store"]
    with monkeypatch.context() as patch:
        patch.setattr(store, "_db", disk := FullDisk(store._db))
        assert {client.delete(table.url).status_code for table in tables} == {204}
        assert disk.journal() == "delete"
    assert len(binned(client, "tables")) == 40


def test_a_removed_pack_and_its_picture_are_out_of_reach_until_it_is_brought_back(client):
    pack = add(client, color="purple")
    before = client.get(PACK).json
    client.delete(PACK)
    assert (client.get(PACK).status_code, is_served(client, pack)) == (404, False)
    assert client.post(f"{PACK}/restore").status_code == 200
    assert (client.get(PACK).json, is_served(client, pack), binned(client, "packs")) == (before, True, [])


def test_a_table_keeps_a_removed_packs_picture_for_as_long_as_it_is_kept_itself(client, tmp_path):
    pack = add(client, color="purple")
    table = ApiTable(client, "rumble", sets=[SLUG, "ninja-pirate"])
    client.delete(PACK)
    client.delete("/api/bin")
    assert is_served(client, pack)
    client.delete(table.url)
    assert not is_served(client, pack)
    client.post(f"{table.url}/restore")
    assert is_served(client, pack)
    client.delete(table.url)
    client.delete("/api/bin")
    assert list(tmp_path.glob("packs/pictures/*")) == []


def test_any_version_of_an_edited_pack_can_be_brought_back_and_none_is_lost_by_it(client):
    for combo in ("First", "Second", "Third"):
        edited = add(client, WIZARDS.replace("Fireball", combo))
    assert "reprint the cards of Wizard" in edited["reprint"]
    oldest = client.get("/api/bin").json["packs"][-1]
    assert oldest["replaces"]
    assert client.post(f"/{oldest['restore']}").json["rumblers"][0]["combo"] == "First"
    assert client.post(f"{PACK}/restore").json["rumblers"][0]["combo"] == "Third"
    assert len(binned(client, "packs")) == 2


def test_no_edits_push_out_another_pack_even_under_its_slug(tmp_path):
    with opened(tmp_path) as client:
        add(client)
        client.delete(PACK)
        for edit in range(102):
            theirs = add(client, f'game = "gumball"\nname = "Wizards and Dragons"\nnote = "{edit}"\nwilds = 1')
        assert theirs["slug"] == SLUG
        back = client.post(f"{PACK}/restore").json
        assert (back["game"], back["slug"], client.get(PACK).json["note"]) == ("rumble", f"{SLUG}-2", "101")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a program's time zone")
def test_moving_the_time_zone_west_loses_nothing(client, monkeypatch):
    with monkeypatch.context() as patch:
        for zone, combo in (("EAST-14", "First"), ("EAST-14", "Second"), ("WEST+12", "Third")):
            patch.setenv("TZ", zone)
            time.tzset()
            add(client, WIZARDS.replace("Fireball", combo))
    time.tzset()
    assert client.post(f"{PACK}/restore").json["rumblers"][0]["combo"] == "Second"


def test_emptying_erases_the_names_and_pictures_that_nothing_else_uses(client, tmp_path):
    kept = add(client, WIZARDS.replace("Wizards and", "Kept"), color="green")
    gone = add(client, WIZARDS.replace('"Wizard"', '"Xanthe"'), color="purple")
    table = ApiTable(client, "rumble", ["Zebedee", "Dad"], sets=[SLUG, "ninja-pirate"])
    table.move("rename", seat=1, name="Quentin")
    other = ApiTable(client)
    client.delete(table.url)
    client.delete(PACK)
    assert all(files_holding(tmp_path, name) for name in ("Xanthe", "Zebedee", "Quentin"))
    assert client.delete("/api/bin").status_code == 204
    assert [files_holding(tmp_path, name) for name in ("Xanthe", "Zebedee", "Quentin")] == [[], [], []]
    assert [file.stem for file in tmp_path.glob("packs/pictures/*")] == [kept["rumblers"][0]["art"]]
    assert [client.post(f"{url}/restore").status_code for url in (table.url, f"/api/packs/{gone['slug']}")] == [404] * 2
    assert other.move("pass")["version"] == 1


def test_a_damaged_pack_keeps_its_pictures_and_can_be_binned(client, tmp_path):
    add(client, color="purple")
    file = tmp_path / "packs" / f"{SLUG}.toml"
    file.write_text(file.read_text(encoding="utf-8") + "oops", encoding="utf-16")
    client.delete("/api/bin")
    assert len(list(tmp_path.glob("packs/pictures/*"))) == 1
    client.delete(PACK)
    assert binned(client, "packs") == [SLUG]
    assert "damaged" in client.post(f"{PACK}/restore").json["error"]["message"]


@pytest.mark.parametrize("number", [1, 3])
def test_emptying_erases_a_table_from_the_copy_that_an_update_kept(tmp_path, number):
    shutil.copy(SAVED / f"format-{number}.sqlite3", tmp_path / FILE_NAME)
    with opened(tmp_path) as client:
        gone, *kept = (table["id"] for table in client.get("/api/tables").json["tables"])
        client.delete(f"/api/tables/{gone}")
        client.delete("/api/bin")
    assert files_holding(tmp_path, gone) == []
    assert all(len(files_holding(tmp_path, table_id)) == 2 for table_id in kept)


@pytest.fixture
def full_bin(client):
    add(client, color="purple")
    client.delete(PACK)
    client.delete(ApiTable(client, players=["Zebedee", "Dad"]).url)
    return client


def test_things_are_kept_for_30_days_and_then_erased(full_bin, tmp_path):
    for days, listed in ((29.9, 1), (30.1, 0), (31.2, 0)):
        later = bin_after(full_bin, tmp_path, days)
        later.erase_overdue()
        assert (len(later.tables()), len(later.packs())) == (listed, listed)
    assert files_holding(tmp_path, "Zebedee") + files_holding(tmp_path, "Wizard") == []
    assert list(tmp_path.glob("packs/pictures/*")) == []


@pytest.mark.parametrize("days", [-400, 400])
def test_a_clock_that_is_wrong_for_an_evening_erases_nothing(full_bin, tmp_path, days):
    for shift in (days, days + 0.2, 0, 2):
        bin_after(full_bin, tmp_path, shift).erase_overdue()
    assert (binned(full_bin, "tables"), binned(full_bin, "packs")) == (["Gumball"], ["Wizards and Dragons"])


def test_a_bin_saved_in_format_1_opens_whole(tmp_path):
    """Never edit these files. The backup from before there was a bin is years old, and must still be there."""
    shutil.copytree(SAVED / "bin-1", tmp_path, dirs_exist_ok=True)
    expected = json.loads((SAVED / "bin-1.json").read_text(encoding="utf-8"))
    with opened(tmp_path) as client:
        then = datetime.fromisoformat(expected["saved"])
        referee = Referee(client.application.extensions["store"])
        saved = Bin(tmp_path, referee, Shelf(tmp_path), now=lambda: then)
        hands = {table.id: list(saved.restore_table(table.id).state["hands"]) for table in saved.tables()}
        assert hands == expected["tables"]
        assert [saved.restore_pack(backup.slug).name for backup in saved.packs()] == expected["packs"]
        assert is_served(client, client.get(PACK).json)


def test_the_lone_phone_has_the_same_bin(tmp_path):
    phone = Phone(str(tmp_path), "release", lambda: None)

    def ask(method, path, body=None):
        status, _, answer = phone.answer(method, path, {}, json.dumps(body).encode() if body else b"")
        assert status < 300, answer
        return json.loads(answer or "null")

    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "earlier.20200101-120000-01.more-vowels.toml").write_text(VOWELS)
    table = ask("POST", "api/tables", {"game": "gumball", "players": ["Zebedee", "Dad"]})
    ask("DELETE", f"api/tables/{table['id']}")
    contents = ask("GET", "api/bin")
    assert ask("POST", contents["tables"][0]["restore"]) == table
    assert "tables.json" in files_holding(tmp_path, "Zebedee")  # the list that Home shows before Python has started
    assert ask("POST", contents["packs"][0]["restore"])["name"] == "More vowels"
    ask("DELETE", f"api/tables/{table['id']}")
    ask("DELETE", "api/bin")
    assert files_holding(tmp_path, "Zebedee") == []
