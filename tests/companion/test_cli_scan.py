import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli import main
from tests.companion.scan.samples import PILE, WORD
from tests.support.photos import face, in_a_row, overhead


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    overhead(in_a_row(WORD[:3])).save("word.jpg")
    overhead(in_a_row([WORD[0], face(WORD[1], "white"), WORD[2]])).save("gap.jpg")
    overhead([(PILE[0], 0, 0), (PILE[1], 20, 20)], (200, 200), zoom=5).save("pile.jpg")
    Path("notes.txt").write_text("no photo")
    return lambda *arguments: CliRunner().invoke(main, ["scan", *arguments])


def test_json_has_one_line_for_every_input_in_order(run):
    names = ["word.jpg", "missing.jpg", "notes.txt", ".", "gap.jpg"]
    result = run("--json", *names)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["file"] for line in lines] == names
    errors = [line.get("error", {}).get("code") for line in lines]
    assert errors == [None, "unreadable_file", "not_a_picture", "unreadable_file", None]
    assert (lines[0]["cards"], lines[0]["warnings"]) == (list(WORD[:3]), [])
    assert [warning["code"] for warning in lines[4]["warnings"]] == ["gap"]
    assert result.exit_code == 1


def test_names_the_cards_and_a_warning_is_no_error(run):
    result = run("gap.jpg")
    assert "wild (GB1-101)" in result.stdout
    assert "gap: A card seems to be missing" in result.stdout
    assert result.exit_code == 0


def test_an_unreadable_file_is_named_on_standard_error(run):
    result = run("notes.txt", "word.jpg")
    assert result.stderr.startswith("notes.txt: That file is not a photo")
    assert (result.stdout.startswith("word.jpg: "), result.exit_code) == (True, 1)


def test_pile_gives_the_top_card(run):
    assert json.loads(run("--pile", "--json", "pile.jpg").stdout)["cards"] == [PILE[1]]
