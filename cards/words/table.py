"""The table of facts about words: sorted, tab-separated lines in a gzip file, searched where they lie."""

import gzip
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cards.words.judgement import Reason

PATH = Path(__file__).with_name("table.tsv.gz")


@dataclass(frozen=True)
class Entry:
    word: str
    kind: Reason
    rarity: int
    base: str | None


@cache
def _lines() -> bytes:
    return gzip.decompress(PATH.read_bytes())


def find(word: str) -> Entry | None:
    lines, key = _lines(), word.encode() + b"\t"
    low, high = 0, len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        end = lines.index(b"\n", start)
        line = lines[start:end]
        if line.startswith(key):
            _, kind, rarity = line.decode().split("\t")
            return Entry(word, Reason(kind), int(rarity), None)
        low, high = (end + 1, high) if line < key else (low, start)
    return None
