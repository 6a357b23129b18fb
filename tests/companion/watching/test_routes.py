from contextlib import closing

import pytest
from PIL import Image

from companion.app import create_app
from companion.scan.picture import open_picture
from companion.watch import session
from companion.watch.frames import read_plain
from companion.web.watch_api import MAX_FRAME_BYTES
from tests.support.film.acts import Film
from tests.support.photos import encoded
from tests.support.tables import ApiTable

SHORT_CROP = b'{"width": 9, "height": 9, "codes": [], "crop": {"left": 0, "top": 0, "width": 2}}\0abc'


@pytest.fixture(scope="module")
def frame():
    film = Film(1, height=(200, 200), size=(960, 720), rough=False)
    film.pile = (film.on_pile("RB1-001"),)
    return film.jpeg(film.wait(1))


def test_a_frame_is_answered_with_the_state_and_not_stored(client, frame, tmp_path):
    table = ApiTable(client, "rumble")
    answers = [client.post(f"{table.url}/watch/frames?camera=a&tries={tries}", data=frame).json for tries in range(3)]
    assert [heard["again"] for heard in answers] == [True, True, False]
    assert (len(answers[-1]["spot"]), answers[-1]["state"]) == (4, table.state)
    assert (table.state["top"], table.state["watching"]["on"]) == ("red luchador", True)
    assert not any(frame[1000:1100] in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert client.delete(f"{table.url}/watch").json["watching"]["on"] is False
    assert client.post(f"{table.url}/watch/frames?camera=a", data=frame).json["error"]["code"] == "not_watching"


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_codes_too_soft_for_the_qr_reader_are_followed_from_the_opening_card_on(client, seed):
    table = ApiTable(client, "rumble")
    film = Film(seed, height=(290, 290), rough=False)
    film.studio.lens_blur = 1.6
    for card in ("RB1-001", "RB1-017", "RB1-033"):
        film.play(card)
        picture = film.jpeg(film.wait(0.1))
        assert not read_plain(open_picture(picture)).codes
        while client.post(f"{table.url}/watch/frames?camera=a", data=picture).json["again"]:
            pass
    assert table.state["played"] == ["RB1-001", "RB1-017", "RB1-033"]
    assert table.state["watching"]["ask"] is None


def test_a_page_that_closes_is_reported_at_once_until_someone_taps_stop(client, frame):
    table = ApiTable(client, "rumble")
    client.post(f"{table.url}/watch/frames?camera=a", data=frame)
    for path, silent in (("watch?camera=a", True), ("watch", False)):
        watching = client.delete(f"{table.url}/{path}").json["watching"]
        assert (watching["on"], watching["silent"]) == (False, silent)


@pytest.mark.parametrize("size", [(1, 1), (2, 900), (70, 70)])
def test_a_useless_picture_sees_nothing(client, size):
    table = ApiTable(client, "rumble")
    heard = client.post(f"{table.url}/watch/frames?camera=a&tries=9", data=encoded(Image.new("RGB", size))).json
    assert (heard["again"], heard["state"]["version"], heard["state"]["watching"]["framing"]) == (False, 0, "empty")


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("frames", b"", 400, "bad_request"),
        ("codes?camera=a", b'{"width": 0, "height": 1, "codes": []}', 400, "bad_request"),
        ("codes?camera=a", SHORT_CROP, 400, "bad_request"),
        ("frames?camera=a", b"words", 422, "not_a_picture"),
        pytest.param("frames?camera=a", bytes(MAX_FRAME_BYTES + 1), 413, "too_large", id="huge"),
        ("choices", b"{}", 400, "bad_request"),
        ("choices", b'{"asked": "Undo it?", "choice": "Undo"}', 409, "stale"),
    ],
)
def test_bad_requests_are_refused(client, path, body, status, code):
    table = ApiTable(client, "rumble")
    answer = client.post(f"{table.url}/watch/{path}", data=body)
    assert (answer.status_code, answer.json["error"]["code"], table.state["version"]) == (status, code, 0)


def codes(client, table, camera):
    return client.post(f"{table.url}/watch/codes?camera={camera}", json={"width": 9, "height": 9, "codes": []})


def test_a_page_may_send_codes_in_place_of_a_picture(client):
    table = ApiTable(client, "rumble")
    square = [(0, 0), (50, 0), (50, 50), (0, 50)]
    places = {"RB1-017A": (400, 600), "RB1-017B": (571, 331)}
    sent = [{"text": text, "corners": [(x + dx, y + dy) for dx, dy in square]} for text, (x, y) in places.items()]
    for _ in range(3):
        heard = client.post(f"{table.url}/watch/codes?camera=a", json={"width": 1280, "height": 960, "codes": sent})
    assert (heard.json["state"]["top"], heard.json["state"]["watching"]["framing"]) == ("red ninja", "good")


def test_only_a_frame_takes_over_and_the_loser_is_told_even_after_a_restart(client, tmp_path):
    table = ApiTable(client, "rumble")
    codes(client, table, "a")
    assert client.put(f"{table.url}/watch?camera=b").status_code == 204
    assert codes(client, table, "a").status_code == 200
    codes(client, table, "b")
    app = create_app(tmp_path)
    with closing(app.extensions["store"]):
        restarted = app.test_client()
        assert restarted.get(table.url).json["watching"]["silent"]
        assert restarted.put(f"{table.url}/watch?camera=a").json["error"]["code"] == "not_watching"
        assert codes(restarted, table, "a").status_code == 409
        assert restarted.put(f"{table.url}/watch?camera=b").status_code == 204
        assert restarted.get(table.url).json["watching"]["on"]


def test_a_camera_that_has_gone_quiet_is_reported(client, monkeypatch):
    table = ApiTable(client, "rumble")
    assert table.state["watching"] is None
    codes(client, table, "a")
    monkeypatch.setattr(session, "SILENT_AFTER", -1)
    assert (table.state["watching"]["on"], table.state["watching"]["silent"]) == (False, True)


def test_naming_a_table_does_not_interrupt_its_camera(client):
    table = ApiTable(client, "rumble")
    codes(client, table, "a")
    assert client.post(f"{table.url}/name", json={"name": "Sunday"}).json["watching"]["on"]


def test_gumball_is_not_watched(client):
    answer = codes(client, ApiTable(client, "gumball"), "a")
    assert (answer.status_code, answer.json["error"]["code"]) == (422, "cannot_watch")
