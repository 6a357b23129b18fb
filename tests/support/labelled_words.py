"""Labelled words for testing the judge."""

from pathlib import Path
from typing import NamedTuple

SAMPLE = Path(__file__).parent.parent / "cards" / "words" / "sample.tsv"  # model-labelled
UNSEEN = SAMPLE.with_name("unseen.tsv")  # model-labelled after the lists were done; never tune on it


class Labelled(NamedTuple):
    word: str
    verdict: str
    kind: str


def read_labelled(path=SAMPLE):
    """Lines of word, valid or invalid, and kind, with tabs between. Blank lines, comments and a header are skipped."""
    rows = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        fields = [field.strip() for field in line.split("\t")]
        if len(fields) >= 3 and fields[1] in ("valid", "invalid"):
            rows.append(Labelled(*fields[:3]))
        elif line.strip() and not line.startswith("#") and number > 1:
            raise ValueError(f"{path}, line {number}: expected a word, valid or invalid, and a kind")
    return rows
