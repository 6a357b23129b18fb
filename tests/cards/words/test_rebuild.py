import gzip
import subprocess
import sys

import pytest

from cards.words import lexicon
from cards.words.endings import with_ending
from tools.lexicon.readers import LISTS, BadList, Marks, read_list
from tools.lexicon.sources import BANNED, CURSES, ORDINARY, PROPER


def rebuild(*options):
    command = [sys.executable, "-m", "tools.lexicon", *map(str, options)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


@pytest.mark.slow
def test_the_shipped_lexicon_is_current(tmp_path, needs):
    sources = "--scowl", needs("scowl"), "--wordnet", needs("wordnet")
    assert rebuild(*sources, "--out", tmp_path / "table.gz").returncode == 0
    rebuilt = (tmp_path / "table.gz").read_bytes()
    stale = set(gzip.decompress(rebuilt).splitlines()) ^ set(lexicon.contents().splitlines())
    assert sorted(stale)[:10] == [], "run python -m tools.lexicon"
    # Builds of zlib pack alike only in the header, which could hold a date, and the checksum of what was packed.
    shipped = lexicon.PATH.read_bytes()
    assert (rebuilt[:10], rebuilt[-8:]) == (shipped[:10], shipped[-8:])


def test_missing_sources_are_named_and_the_lexicon_is_kept(tmp_path):
    result = rebuild("--scowl", tmp_path, "--out", tmp_path / "table.gz")
    assert result.returncode == 2
    assert "apt-get install scowl" in result.stderr
    assert not (tmp_path / "table.gz").exists()


def test_every_list_is_used():
    used = {*CURSES, *ORDINARY, *PROPER, *BANNED, "adult", "irregular", "not-forms", "never-suggested"}
    assert {path.stem for path in LISTS.glob("*.txt")} == used


def test_marks_in_a_list(tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"\xef\xbb\xbf# A heading\r\nbox+ brr!  # a note\r\nbaby+?\r\n")
    assert read_list("mine", tmp_path) == {
        "box": Marks(),
        "boxes": Marks(),
        "brr": Marks(insists=True),
        "baby": Marks(unsure=True),
        "babies": Marks(unsure=True),
    }


def test_a_bad_entry_is_reported_with_its_line(tmp_path):
    (tmp_path / "mine.txt").write_text("cat\nSpider-Man\n")
    with pytest.raises(BadList, match=r"mine\.txt, line 2: 'Spider-Man'"):
        read_list("mine", tmp_path)


@pytest.mark.parametrize(
    "case",
    ["box+s=boxes", "baby+s=babies", "day+s=days", "hope+ed=hoped", "hop+ed=hopped", "lie+ing=lying", "see+ing=seeing"],
)
def test_regular_endings(case):
    parts, form = case.split("=")
    assert with_ending(*parts.split("+")) == form
