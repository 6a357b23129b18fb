import base64
import io
import json
import subprocess
import sys
import tomllib
from xml.etree import ElementTree

import pytest
from PIL import Image

from companion.packs import Shelf, open_pack, pictures
from tests.support.packs import WIZARDS, picture, with_art, written, zipped
from tests.support.tables import ApiTable

URL = "/api/packs/wizards-and-dragons"


def form(file, field="pack"):
    return {field: (io.BytesIO(file), "file")}


def made(text=WIZARDS, **files):
    sent = {f"{name}.png": base64.b64encode(file).decode() for name, file in files.items()}
    return form(json.dumps({"pack": tomllib.loads(text), "pictures": sent}).encode())


def test_a_running_server_sees_what_a_command_adds(client, tmp_path):
    assert client.get(URL).status_code == 404
    Shelf(tmp_path).add(open_pack(written(tmp_path / "mine")))
    assert client.get(URL).json["cards"] == 18
    assert "wizards-and-dragons" in [each["slug"] for each in client.get("/api/games/rumble").json["sets"]]


def test_a_table_keeps_its_cards_combos_and_pictures(client):
    pack = client.post("/api/packs", data=made(with_art("w.png"), w=picture())).json
    table = ApiTable(client, "rumble", sets=pack["play_with"])
    deck, art = client.get(f"{table.url}/deck").json, f"/art/figures/red/{pack['rumblers'][0]['art']}.svg"
    edited = with_art("w.png").replace("cards = 2", "cards = 5").replace("copies = 2", "copies = 1")
    assert client.put(URL, data=made(edited, w=picture(color="red"))).json["cards"] == 13
    assert client.delete(URL).status_code == 204
    assert client.get(f"{table.url}/deck").json == deck
    table.move("fix", top="red wizard")
    assert table.move("play", card="blue wizard")["hands"] == [6, 9, 7]
    assert base64.b64encode(pictures.prepare(picture()).file).decode() in client.get(art).text


def test_an_import_asks_before_it_replaces(client):
    client.post("/api/packs", data=made(with_art("w.png"), w=picture()))
    shared = client.get(f"{URL}/download")
    assert shared.headers["Content-Disposition"] == "attachment; filename=wizards-and-dragons.cardside.zip"
    assert client.post("/api/packs/import", data=form(shared.data)).status_code == 200
    asked = client.post("/api/packs/import", data=form(WIZARDS.encode()))
    assert (asked.status_code, asked.json["error"]["code"]) == (409, "pack_exists")
    assert "Wizard has another picture." in asked.json["error"]["message"]
    assert client.get(f"{URL}/download").data == shared.data
    assert client.post("/api/packs/import?replace=1", data=form(WIZARDS.encode())).json["rumblers"][0]["art"] is None


def test_a_save_can_be_asked_to_lose_no_card(client):
    client.post("/api/packs", data=made())
    asked = client.put(f"{URL}?lose_cards=false", data=made(WIZARDS.replace("Birthday", "Fish")))
    assert (asked.status_code, asked.json["error"]["code"]) == (409, "cards_lost")
    assert asked.json["error"]["message"].endswith("2 cards, which will stop working in new games: birthday cake × 2.")
    assert (
        client.put(f"{URL}?lose_cards=false", data=made(WIZARDS.replace("copies = 2", "copies = 3"))).json["cards"]
        == 23
    )


def test_a_browsers_pixels_give_the_same_picture_as_the_file(client):
    pixels = Image.open(io.BytesIO(picture())).tobytes()
    address = "/api/pack-maker/pictures?turns=1"
    from_file = client.post(address, data=form(picture(), "picture"))
    assert client.post(f"{address}&width=120", data=form(pixels, "picture")).data == from_file.data
    for width in (-120, 7, 19200):
        assert client.post(f"{address}&width={width}", data=form(pixels, "picture")).status_code == 422


def test_an_edit_keeps_the_packs_id_and_its_kept_pictures(client):
    art = client.post("/api/packs", data=made(with_art("w.png"), w=picture())).json["rumblers"][0]["art"]
    fields = client.get(URL).json["fields"]
    renamed = client.put(URL, data=form(json.dumps({"pack": fields | {"name": "Magic"}}).encode())).json
    assert (renamed["slug"], renamed["name"], renamed["rumblers"][0]["art"]) == ("wizards-and-dragons", "Magic", art)
    assert "keeps its game and its id" in client.put(URL, data=made(f'id = "x"\n{WIZARDS}')).json["error"]["message"]


@pytest.mark.parametrize(
    "odd", [None, 7, 1.5, True, "", "\ud83d\ude00", [], [None], [[]], {}, {"do": []}, [{"do": {}}]]
)
def test_no_odd_value_in_any_field_is_a_crash(client, tmp_path, odd):
    base = tomllib.loads(WIZARDS)
    wizard, letters = base["rumblers"][0], {"game": "gumball", "name": "x", "wilds": 1}
    effects = [{"do": "draw", "who": "most", key: odd} for key in ("do", "who", "cards", "tied", "unless")]
    cards = [wizard | {key: odd} for key in [*wizard, "art", "text"]] + [wizard | {"effects": [e]} for e in effects]
    packs = [base | {key: odd} for key in [*base, "id", "note", "format"]]
    packs += [base | {"rumblers": [card, base["rumblers"][1]]} for card in cards]
    packs += [letters | {key: odd} for key in ("letters", "wilds", "trades")] + [letters | {"letters": {"red": odd}}]
    for pack in packs:
        answer = client.post("/api/pack-maker/drafts", json={"pack": pack})
        assert answer.status_code == 400 or answer.json["pack"] or answer.json["mistakes"], pack
    assert not (tmp_path / "packs").exists()


def test_a_strangers_table_cannot_name_any_address_as_a_picture(client):
    file = client.get(f"{ApiTable(client, 'rumble').url}/download").json | {"id": "x" * 22}
    luchador, sumo = file["dealt"]["deck"][0]["rumblers"]
    luchador["art"], sumo["art"] = "../../api/tables?", "0" * 32
    assert client.post("/api/tables/import", json=file).status_code == 201
    rumblers = client.get(f"/api/tables/{'x' * 22}/deck").json["rumblers"]
    assert [each["art"] for each in rumblers[:2]] == [None, "0" * 32]


def test_a_lost_picture_has_a_stand_in_that_keeps_its_name_as_text(client):
    answer = client.get(f"/art/portraits/{'0' * 32}.svg", query_string={"name": "<b>ig </text>Yeti"})
    assert "".join(ElementTree.fromstring(answer.data).itertext()) == "BT"
    assert answer.cache_control.max_age == 0
    assert "#C02C35" in client.get("/art/figures/red/viking.svg").text.partition(">")[0]


WITHOUT_A_LAPTOP = """
import subprocess, sys
def no_processes(*_, **__): raise OSError("as in a browser")
subprocess.run = no_processes
sys.modules.update(dict.fromkeys(["PIL", "reportlab", "pypdfium2", "svgelements", "resvg_py", "zxingcpp"]))
from pathlib import Path
from companion.packs import Shelf
from companion.packs.bundle import unpack
import companion.web.artwork, companion.web.pack_pages
pack = (shelf := Shelf(Path(sys.argv[1]))).add(unpack(sys.stdin.buffer.read())).pack
assert shelf.picture(pack.set.characters["wizard"].art) and shelf.add(unpack(shelf.bundle("vikings").as_zip())).replaced
shelf.remove(pack.slug)
"""


def test_packs_need_no_picture_or_printing_library(tmp_path):
    shared = zipped({"pack.toml": with_art("w.png"), "w.png": picture()})
    subprocess.run([sys.executable, "-c", WITHOUT_A_LAPTOP, tmp_path], input=shared, check=True)
