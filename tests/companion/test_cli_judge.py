import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from companion.cli import main


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, ["judge", *arguments], input=stdin)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_one_object_for_every_word_in_order_and_an_invalid_word_is_no_error():
    result = run("--json", "nasa", "cat", "nasa")
    assert result.exit_code == 0
    assert [(answer["word"], answer["verdict"], answer["reason"]) for answer in answers(result)] == [
        ("NASA", "invalid", "acronym"),
        ("CAT", "valid", "ordinary"),
        ("NASA", "invalid", "acronym"),
    ]


def test_unreadable_words_get_an_error_and_the_rest_are_still_judged():
    result = run("--json", "r2d2", "", "x" * 5000, "cat")
    *faults, cat = answers(result)
    assert result.exit_code == 1
    assert [fault["error"]["code"] for fault in faults] == ["digit", "empty", "too_long"]
    assert faults[0]["word"] == "r2d2"
    assert "digits" in faults[0]["error"]["message"]
    assert cat["verdict"] == "valid"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_standard_input_as_people_save_it(encoding, line_end):
    result = run("--json", stdin=line_end.join(["café", "", " Ohio ", "piñata", "", ""]).encode(encoding))
    assert result.exit_code == 0
    assert [answer["word"] for answer in answers(result)] == ["CAFE", "OHIO", "PINATA"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["cat\n", "piñata", "über\r\n", "cat\ndog\nzoë\n"])
def test_a_very_short_list_reads_as_its_words_do(text, encoding):
    assert run("--json", stdin=text.encode(encoding)).stdout == run("--json", *text.split()).stdout


def test_empty_input_is_pointed_out():
    result = run("--json", stdin=b"")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "no words" in result.stderr


def test_the_house_rule_flag():
    assert answers(run("--json", "--no-proper-nouns", "ohio"))[0]["verdict"] == "invalid"


def test_output_for_people():
    result = run("geese", "goed", "dude", "yo-yo")
    assert result.exit_code == 1
    assert "GEESE: valid\n  GEESE is a form of GOOSE, so it counts.\n  Meaning: goose: " in result.stdout
    assert "Did you mean WENT?" in result.stdout
    assert "DUDE: ask the table (probably invalid)" in result.stdout
    assert "'yo-yo': There is no card for a hyphen" in result.stderr


def test_judging_loads_nothing_heavy():
    code = "import sys, companion.cli.judge; print({'flask', 'cv2', 'numpy', 'reportlab'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"


def test_grown_ups_get_a_link_where_there_is_no_meaning():
    said = run("isthmus", "cat", "sexy", "--grown-ups").output
    assert said.count("For grown-ups") == 1
    assert "For grown-ups: https://en.wiktionary.org/wiki/isthmus#English" in said
