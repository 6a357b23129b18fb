"""Every route against every kind of visitor, and the key that tells them apart."""

import re
import stat
import sys
from contextlib import closing

import pytest

from companion.app import create_app
from companion.limits import Limits
from companion.packs import Shelf, open_pack
from companion.server.addresses import ServerAddresses
from tests.support.packs import VOWELS, picture, with_art, written
from tests.support.tables import ApiTable
from tests.support.visitors import LAPTOP_ADDRESS, on_the_wifi

ANYONE, GUEST, FAMILY, LAPTOP = VISITORS = ["anyone", "a table's address", "the key", "the laptop"]
ROUTES = {
    ANYONE: """
        GET /
        GET /static/<filename>
        GET /art/fonts/<name>.ttf
        GET /art/glyphs/<color>.svg
        GET /art/mascots/<color>.svg
        GET /art/<crop>/<art>.svg
        GET /art/<crop>/<color>/<art>.svg
        GET /pdf/<name>
        GET /rules/<game>
        GET /judge
        GET /api/games/<game>
        GET /api/games/<game>/deck
        GET /api/games/<game>/guide
        GET /api/letters
        GET /api/words/<word>
        GET /api/tables
        POST /api/lookups
        POST /api/word-lists
        POST /api/rulings
        POST /api/scan
        GET /api/live
        POST /api/live
    """,
    GUEST: """
        GET /t/<table_id>
        GET /t/<table_id>/join.svg
        GET /t/<table_id>/words
        GET /api/tables/<table_id>
        GET /api/tables/<table_id>/deck
        GET /api/tables/<table_id>/download
        GET /api/tables/<table_id>/guide
        GET /api/tables/<table_id>/join
        GET /api/tables/<table_id>/log
        GET /api/tables/<table_id>/words
        GET /api/tables/<table_id>/words.csv
        POST /api/tables/<table_id>/hints
        POST /api/tables/<table_id>/lookups
        POST /api/tables/<table_id>/moves
        POST /api/tables/<table_id>/name
        POST /api/tables/<table_id>/watch/choices
        POST /api/tables/<table_id>/watch/codes
        POST /api/tables/<table_id>/watch/frames
        PUT /api/tables/<table_id>/watch
        DELETE /api/tables/<table_id>/watch
    """,
    FAMILY: """
        GET /new/<game>
        POST /api/tables
        POST /api/tables/import
        DELETE /api/tables/<table_id>
        POST /api/tables/<table_id>/restore
        POST /api/packs/<slug>/restore
        GET /bin
        GET /api/bin
        GET /packs
        GET /packs/new
        GET /packs/<slug>
        GET /packs/<slug>/edit
        GET /api/packs
        POST /api/packs
        POST /api/packs/import
        GET /api/packs/<slug>
        PUT /api/packs/<slug>
        DELETE /api/packs/<slug>
        GET /api/packs/<slug>/download
        GET /api/pack-maker
        POST /api/pack-maker/drafts
        POST /api/pack-maker/pictures
        GET /print
        GET /print/check
        POST /api/print/check
        GET /api/print/<game>
        GET /api/print/<game>/cards
        GET /api/print/<game>.pdf
        GET /api/print/<game>/<number>.png
        GET /api/print/<game>/<kind>.zip
    """,
    LAPTOP: """
        DELETE /api/bin
    """,
}
OPEN_TO = {route.strip(): visitor for visitor, routes in ROUTES.items() for route in routes.strip().splitlines()}
PLACEHOLDERS = {"game": "gumball", "color": "red", "crop": "figures", "kind": "png", "number": "1", "slug": "vikings"}


@pytest.fixture
def app(tmp_path):
    app = create_app(tmp_path, ServerAddresses(host=LAPTOP_ADDRESS, https_port=8443), Limits(points_a_minute=10**6))
    with closing(app.extensions["store"]):
        yield app


@pytest.fixture
def key(app, tmp_path):
    return (tmp_path / "key").read_text().strip()


def client_of(visitor, app, key):
    if visitor == LAPTOP:
        return app.test_client()
    client = on_the_wifi(app)
    if visitor == FAMILY:
        client.get(f"/?key={key}")
    return client


def test_every_route_is_in_the_table(app):
    """A new route goes into ROUTES above, and into companion/web/access.py if anyone but the laptop may use it."""
    routes = {
        f"{method} {re.sub('<[^>]*:', '<', rule.rule)}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert routes == OPEN_TO.keys()


@pytest.mark.parametrize("visitor", VISITORS)
def test_each_visitor_gets_in_where_it_may_and_nowhere_else(app, key, visitor):
    client = client_of(visitor, app, key)
    table = ApiTable(app.test_client())
    values = PLACEHOLDERS | {"table_id": "A" * 22 if visitor == ANYONE else table.id}
    wrong = {}
    for route, needed in OPEN_TO.items():
        method, rule = route.split()
        path = re.sub(r"<(\w+)>", lambda name: values.get(name[1], "any"), rule)
        # No paper is called "none", so nothing is drawn.
        with client.open(path, method=method, query_string={"paper": "none"} if "print" in path else {}) as answer:
            status = answer.status_code
        if VISITORS.index(visitor) >= VISITORS.index(needed):
            right = status != 403 and status < 500
        elif needed == GUEST:
            right = status in (400, 404, 422)  # there is no such table, if the empty request gets that far
        else:
            right = status == 403
        if not right:
            wrong[route] = status
    assert wrong == {}


@pytest.mark.parametrize(("visitor", "status"), [(ANYONE, 403), (FAMILY, 403), (LAPTOP, 200)])
def test_a_route_that_nobody_thought_of_is_for_the_laptop_alone(app, key, visitor, status):
    app.add_url_rule("/api/secrets", "secrets", lambda: "secret")
    assert client_of(visitor, app, key).get("/api/secrets").status_code == status


def test_the_key_lasts_across_restarts_and_is_the_folders_own(key, tmp_path):
    (tmp_path / "other").mkdir()
    for folder, same in ((tmp_path, True), (tmp_path / "other", False)):
        app = create_app(folder)
        with closing(app.extensions["store"]):
            assert (on_the_wifi(app).get(f"/api/packs?key={key}").status_code == 200) is same
    assert re.fullmatch(r"\w{4}-\w{4}-\w{4}", key)
    assert sys.platform == "win32" or stat.S_IMODE((tmp_path / "key").stat().st_mode) == 0o600


@pytest.mark.parametrize("saved", [b"", b"--\r\n"])
def test_an_empty_key_file_lets_nobody_in(tmp_path, saved):
    (tmp_path / "key").write_bytes(saved)
    app = create_app(tmp_path, ServerAddresses(host=LAPTOP_ADDRESS))
    with closing(app.extensions["store"]):
        assert on_the_wifi(app).get("/api/packs?key=").status_code == 403


def test_the_key_may_be_typed_loosely_or_sent_as_a_bearer_token(app, key):
    typed = key.upper().replace("-", " ")
    assert on_the_wifi(app).get("/packs", query_string={"key": typed}).status_code == 200
    assert on_the_wifi(app).get("/api/packs", headers={"Authorization": f"Bearer {key}"}).status_code == 200


def test_the_key_survives_the_hop_to_https(app, key):
    phone = on_the_wifi(app)
    phone.get(f"/rules/gumball?key={key}")
    assert phone.get("/api/packs", base_url="https://localhost:8443").status_code == 200


@pytest.mark.parametrize("guess", ["", "é", "2222-2222-2222"])
def test_a_wrong_key_is_told_to_scan_the_code(app, guess):
    phone = on_the_wifi(app)
    page = phone.get("/new/gumball", query_string={"key": guess})
    assert (page.status_code, page.headers.get("Set-Cookie")) == (403, None)
    assert "Scan the code" in page.text
    assert "not the key" in page.text
    assert "scan the QR code" in phone.post("/api/tables").json["error"]["message"]


@pytest.mark.parametrize(
    ("sender", "host", "is_laptop"),
    [
        ("127.0.0.1", "localhost:8000", True),
        ("::ffff:127.0.0.1", "127.0.0.1:8000", True),
        (LAPTOP_ADDRESS, f"{LAPTOP_ADDRESS}:8000", True),
        ("192.0.2.9", "localhost:8000", False),
        ("127.0.0.1", "table.test", False),
    ],
)
def test_only_the_laptop_itself_lists_every_table(app, key, sender, host, is_laptop):
    table = ApiTable(app.test_client())
    answer = app.test_client().get(
        f"/api/tables?key={key}", environ_base={"REMOTE_ADDR": sender}, headers={"Host": host}
    )
    assert [listed["id"] for listed in answer.json["tables"]] == ([table.id] if is_laptop else [])


def test_a_phone_lists_only_the_tables_that_it_has_opened(app):
    mine, _theirs = ApiTable(app.test_client()), ApiTable(app.test_client())
    phone = on_the_wifi(app)
    phone.get(f"/t/{mine.id}")
    assert [table["id"] for table in phone.get("/api/tables").json["tables"]] == [mine.id]


def test_looking_at_a_pupils_table_is_not_playing_at_it(app, key):
    teacher = app.test_client()

    def played():
        return {table["id"] for table in teacher.get("/api/tables?played=true").json["tables"]}

    pupils = ApiTable(client_of(FAMILY, app, key), house_words={"reject": "cat"})
    teacher.get(f"/t/{pupils.id}")
    assert played() == set()
    own = ApiTable(teacher)
    assert played() == {own.id}
    pupils.client = teacher
    pupils.move("pass")
    assert played() == {own.id, pupils.id}


def test_nothing_of_a_familys_packs_shows_without_the_key(app, key, tmp_path):
    shelf = Shelf(tmp_path)
    shelf.add(open_pack(written(tmp_path / "wizards", with_art("a.png"), {"a.png": picture()})))
    shelf.add(open_pack(written(tmp_path / "vowels", VOWELS)))
    secrets = {
        "/api/games/rumble": "Wizard",
        "/api/games/gumball": "more-vowels",
        "/api/games/rumble/deck?sets=wizards-and-dragons": "Fireball",
        "/api/games/rumble/guide?sets=wizards-and-dragon": "wizards-and-dragons",
    }
    for path, secret in secrets.items():
        assert secret in client_of(FAMILY, app, key).get(path).text
        assert secret not in client_of(ANYONE, app, key).get(path).text


def test_a_tables_address_is_enough_to_play_with_its_pack_and_art(app, tmp_path):
    pack = Shelf(tmp_path).add(open_pack(written(tmp_path / "wizards", with_art("a.png"), {"a.png": picture()}))).pack
    table = ApiTable(app.test_client(), "rumble", sets=[pack.slug, "ninja-pirate"])
    table.client = on_the_wifi(app)
    assert table.move("play", card="red wizard")["top"] == "red wizard"
    arts = {rumbler["name"]: rumbler["art"] for rumbler in table.client.get(f"{table.url}/deck").json["rumblers"]}
    assert "image/png" in table.client.get(f"/art/figures/{arts['wizard']}.svg").text
