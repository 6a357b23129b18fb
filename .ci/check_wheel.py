"""Installs Cardside in a clean environment outside the checkout, and there prints, serves, scans and judges.

python .ci/check_wheel.py                    # builds a wheel and checks that
python .ci/check_wheel.py git+file://$PWD    # or checks anything else that pip can install
"""

import json
import re
import subprocess
import sys
import tempfile
import venv
import zipfile
from contextlib import chdir
from pathlib import Path

from tests.support.serving import serving
from tests.support.tablephoto import photograph

CHECKOUT = Path(__file__).resolve().parent.parent
WORD = "BAD"
CARDS = ["GB1-003", "GB1-001", "GB1-004"]


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", timeout=300).stdout


def build_wheel():
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--wheel-dir", "dist", CHECKOUT)
    (wheel,) = Path("dist").glob("*.whl")
    tracked = run("git", "-C", CHECKOUT, "ls-files", "cards", "printing", "companion").splitlines()
    with zipfile.ZipFile(wheel) as archive:
        left_out = set(tracked) - set(archive.namelist())
    assert not left_out, f"The wheel lacks {sorted(left_out)}"
    return wheel


def install(source):
    venv.create("env", with_pip=True)
    programs = Path("env", "Scripts" if sys.platform == "win32" else "bin").resolve()
    run(programs / "python", "-m", "pip", "install", "-q", "--disable-pip-version-check", source)
    return programs / "cardside"


def prints(cardside):
    run(cardside, "print", "--out", "pdfs")
    assert [pdf.read_bytes()[:5] for pdf in Path("pdfs").glob("*.pdf")] == [b"%PDF-"] * 2


def serves(cardside):
    with serving(Path("data"), [cardside]) as server:
        status, table = server.call("/api/tables", {"game": "gumball", "players": ["Ada", "Ben"]})
        assert status == 201, table
        move = {"version": table["version"], "request_id": "first", "move": {"type": "word", "cards": CARDS}}
        status, table = server.call(f"/api/tables/{table['id']}/moves", move)
        assert (status, table.get("turn")) == (200, 1), table
        linked = set(re.findall(r'(?:href|src)="(/[^"#]*)', fetch(server, "/").decode()))
        assert linked, "The first page links to nothing"
        for path in linked:
            fetch(server, path)


def fetch(server, path):
    with server.connect() as connection:
        connection.request("GET", path)
        answer = connection.getresponse()
        assert answer.status < 400, f"{path} answered {answer.status}"
        return answer.read()


def scans(cardside):
    run(cardside, "export", "gumball", "--format", "png", "--out", "faces")
    Path("word.jpg").write_bytes(photograph([f"faces/{card}.png" for card in CARDS]))
    reading = json.loads(run(cardside, "scan", "word.jpg", "--json"))
    assert reading["cards"] == CARDS, reading


def judges(cardside):
    word, acronym = map(json.loads, run(cardside, "judge", WORD, "NASA", "--json").splitlines())
    assert (word["verdict"], acronym["verdict"]) == ("valid", "invalid"), (word, acronym)
    assert word["definition"], word


def main(source=None):
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        cardside = install(source or build_wheel())
        for check in (prints, serves, scans, judges):
            check(cardside)
            print(f"The installed cardside {check.__name__}.", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
