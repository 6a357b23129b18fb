import io
import re
import zipfile
from contextlib import closing
from importlib.resources import files
from pathlib import Path

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from cards.colors import Color
from companion.app import create_app
from companion.server.addresses import ServerAddresses
from companion.web import script_types
from tests.support.tables import ApiTable


def test_the_scripts_types_are_those_of_the_views():
    assert script_types.FILE.read_text(encoding="utf-8") == script_types.script_types(), script_types.__doc__


@pytest.mark.parametrize("path", ["/t/gone", "/t/gone/live", "/new/chess", "/judge?table=gone", "/art/glyphs/pink.svg"])
def test_a_wrong_address_gets_a_page_that_leads_home(client, path):
    answer = client.get(path)
    assert answer.status_code == 404
    assert "Go to the home page" in answer.text


@pytest.mark.parametrize("opened_at", ["http://localhost:8000", "http://127.0.0.1:8000", "https://192.0.2.7:8443"])
def test_phones_always_join_over_plain_http_at_the_wifi_address(tmp_path, opened_at):
    app = create_app(tmp_path, ServerAddresses(host="192.0.2.7", https_port=8443))
    with closing(app.extensions["store"]):
        table = ApiTable(app.test_client())
        join = table.client.get(f"/api/tables/{table.id}/join", base_url=opened_at).json
        assert join["url"] == f"http://192.0.2.7:8000/t/{table.id}"


def test_a_page_holds_nothing_of_its_table(client):
    gumball, rumble = ApiTable(client, "gumball"), ApiTable(client, "rumble")
    assert client.get(f"/t/{gumball.id}").text == client.get(f"/t/{rumble.id}").text


def test_no_page_script_or_style_assumes_that_it_is_at_the_root():
    rooted = re.compile(r"""(?:url\(|["'`])/(?:api|art|static|t|new|rules|judge|print)\b|href="/""")
    sources = [path for path in Path(str(files("companion.web"))).rglob("*") if path.suffix in (".js", ".css", ".html")]
    assert len(sources) > 50
    assert [path.name for path in sources if rooted.search(path.read_text(encoding="utf-8"))] == []


def test_no_style_leaves_out_the_prefix_that_ios_needs():
    styles = "".join(path.read_text(encoding="utf-8") for path in Path(str(files("companion"))).rglob("*.css"))
    assert styles.count("-webkit-user-select:") == styles.count(" user-select:") > 0


def test_without_https_the_live_camera_says_so(client):
    assert "switched off" in client.post("/api/live").json["error"]["message"]


def test_the_stylesheet_has_the_cards_colours():
    sheet = (files("companion.web") / "static" / "css" / "theme.css").read_text(encoding="utf-8")
    found = dict(re.findall(r"--(\w+): (#\w+);", sheet))
    assert {color: found[color] for color in Color} == {color: color.hex for color in Color}


@pytest.mark.parametrize(("language", "name"), [("en-US", "rumble-letter"), ("en-GB,en;q=0.8", "rumble-a4")])
def test_the_paper_follows_the_browsers_country(client, language, name):
    plan = client.get("/api/print/rumble", headers={"Accept-Language": language}).json
    assert plan == {"file": f"{name}.pdf", "pages": 10, "two_sided": False}


def test_a_pdf_and_its_preview(client):
    asked = {"only": "GB1-042", "paper": "a4", "low_ink": "on"}
    pdf = client.get("/api/print/gumball.pdf", query_string=asked)
    assert (pdf.mimetype, len(pypdfium2.PdfDocument(pdf.data))) == ("application/pdf", 1)
    with Image.open(io.BytesIO(client.get("/api/print/gumball/1.png", query_string=asked).data)) as preview:
        assert {code.text for code in zxingcpp.read_barcodes(preview)} == {"GB1-042A", "GB1-042B"}


def test_pictures_come_as_one_zip_of_the_cards_and_ink_asked_for(client):
    answer = client.get("/api/print/gumball/mpc.zip?only=GB1-001&low_ink=on")
    archive = zipfile.ZipFile(io.BytesIO(answer.data))
    assert "gumball-mpc-low-ink-reprint.zip" in answer.headers["Content-Disposition"]
    assert archive.namelist() == ["GB1-001.png", "gumball-back.png"]
    for name in archive.namelist():
        with Image.open(archive.open(name)) as picture:
            assert (picture.size, picture.getpixel((100, 640))) == ((822, 1122), (255, 255, 255))


def test_checking_a_deck_needs_a_photo(client):
    assert client.post("/api/print/check").json["error"]["code"] == "no_photo"
    assert client.post("/api/print/check", data={"photo": (io.BytesIO(b"words"), "a.jpg")}).status_code == 422


def test_the_plan_follows_the_sets(client):
    plan = client.get("/api/print/rumble?paper=a4&sets=&sets=unicorns,ninja-pirate").json
    assert (plan["file"], plan["pages"]) == ("rumble-ninja-pirate-unicorns-a4.pdf", 3)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("chess.pdf", "no game called"),
        ("chess/png.zip", "no game called"),
        ("gumball.pdf?paper=a3", "no paper called"),
        ("gumball.pdf?backs=1&right=far", "millimetres"),
        ("gumball.pdf?backs=1&right=nan", "offset"),
        ("gumball.pdf?only=blue+ninja", "belongs to RUMBLE"),
        ("rumble.pdf?sets=", "at least one set"),
        ("rumble/png.zip?sets=elves", "no set called"),
        ("gumball/99.png", "no page 99"),
    ],
)
def test_impossible_printing_names_the_cause(client, path, cause):
    answer = client.get(f"/api/print/{path}")
    assert answer.status_code == (400 if cause == "millimetres" else 422)  # only that one cannot be read at all
    assert cause in answer.json["error"]["message"]
