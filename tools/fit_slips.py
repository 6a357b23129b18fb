"""Counts how people miswrite letters and sounds, and writes the costs to cards/words/slips.tsv.

python -m tools.fit_slips MISSPELLINGS.tsv    # a misspelling, a tab, then the words meant

The method is Brill and Moore's (2000), with Toutanova and Moore's (2002) second model for sounds. A third of the words
meant are held out for the benchmark. A slip is kept only if it was made in several different words.
"""

import argparse
import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from cards.words import lexicon
from cards.words.spelling import END, LONGEST_PIECE, SLIPS, START, sounded_out

Pairing = list[tuple[str, str]]  # what was meant and what was written for it, a sign at a time
Example = tuple[str, str, float]  # meant, written, weight

_FEWEST_WORDS = 5
_DEAREST = 6.5
_VOWELS = "aeiouy03IRAEO78U@"
# Letters that often spell each sound, to line the two up. Any other sound is spelled by its own sign.
_SPELLINGS = """o:oa u:uo 0:oaw 3:ouw I:iy e:ea R:r A:ae i:ieay E:eiy O:o 7:oy 8:ou U:uow @:aeiou
    C:cht T:th j:jg N:ng S:shtc k:kcqx s:scx z:zs f:fp w:wu y:yiu"""
_SPELT = dict(pair.split(":") for pair in _SPELLINGS.split())


def read_misspellings(path: Path) -> dict[str, list[str]]:
    rows = (line.split() for line in path.read_text(encoding="utf-8-sig").lower().splitlines())
    return {row[0]: row[1:] for row in rows if len(row) > 1}


def is_held_out(meant: Iterable[str]) -> bool:
    """By the word meant, so that no other attempt at a held-out word is learnt from either."""
    return any(zlib.crc32(word.encode()) % 3 == 0 for word in meant)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("misspellings", type=Path)
    rows = read_misspellings(parser.parse_args().misspellings)
    pairs = [(word, written) for written, meant in rows.items() if not is_held_out(meant) for word in meant]
    attempts = Counter(word for word, _ in pairs)
    slips = [(word, written, attempts[word] ** -0.7) for word, written in pairs]  # some were set in spelling tests
    sounds = {entry.word: entry.sounds for entry in lexicon.entries() if entry.sounds}
    # Short, common words, rightly spelled, show how each sound is usually written.
    short = (word for word, ordinary, _, usage, _ in lexicon.familiar_words() if ordinary and usage >= 37)
    models = [(word, word, 1.0) for word in short if len(word) <= 7]
    heard = [(sounds[word], sounded_out(written), weight) for word, written, weight in slips + models if word in sounds]
    lines = ["# Made by tools/fit_slips.py. Letters or sounds meant, then each way to write them with its cost.\n"]
    lines += fit("letters", slips, lambda sign: sign, longest=3)
    lines += fit("sounds", heard, lambda sign: _SPELT.get(sign, sign), longest=2)
    SLIPS.write_text("".join(lines), encoding="utf-8")


def fit(kind: str, examples: list[Example], spelt: Callable[[str], str], longest: int) -> Iterator[str]:
    chances: dict[str, float] = defaultdict(float)
    made: dict[tuple[str, str], float] = defaultdict(float)
    words = defaultdict(set)
    for meant, written, weight in examples:
        distance, pairing = line_up(meant, written, spelt, silent=0.4 if kind == "sounds" else 1)
        if distance > 0.6 * len(meant):
            continue  # another word altogether
        whole = START + meant + END
        for size in range(longest + 1):
            for at in range(len(whole) - size + 1):
                chances[whole[at : at + size]] += weight
        for size in (1, 2, 3):
            for at in range(len(pairing) - size + 1):
                piece, attempt = map("".join, zip(*pairing[at : at + size], strict=True))
                if len(piece) <= longest and len(attempt) <= LONGEST_PIECE and (piece != attempt or kind == "sounds"):
                    made[piece, attempt] += weight
                    words[piece, attempt].add(meant[:4])  # so that a word's forms count once
    ways = defaultdict(list)
    for (piece, attempt), count in sorted(made.items(), key=lambda item: (-item[1], item[0])):
        cost = max(0.0, math.log((chances[piece] + 2) / count))
        if len(words[piece, attempt]) >= _FEWEST_WORDS and cost <= _DEAREST:
            ways[piece].append(f"{attempt}:{cost:.1f}")
    return (f"{kind}\t{piece}\t{' '.join(ways[piece])}\n" for piece in sorted(ways))


def line_up(meant: str, written: str, spelt: Callable[[str], str], silent: float) -> tuple[float, Pairing]:
    """The cheapest pairing of signs with letters. `silent` is the cost of an extra letter of a kind that often is."""
    best: dict[tuple[int, int], tuple[float, Pairing]] = {}
    for i in range(len(meant) + 1):
        for j in range(len(written) + 1):
            sign = meant[i - 1]
            letter = written[j - 1]
            steps = []
            if i and j:
                unlike = 0.9 if (sign in _VOWELS) == (letter.lower() in _VOWELS) else 1.7
                steps.append((best[i - 1, j - 1], 0 if letter.lower() in spelt(sign) else unlike, (sign, letter)))
            if i:
                steps.append((best[i - 1, j], 1, (sign, "")))
            if j:
                quiet = letter in "aeiouyhw" or written[:j].endswith(letter * 2)
                steps.append((best[i, j - 1], silent if quiet else 1, ("", letter)))
            ways = [(before[0] + cost, [*before[1], pair]) for before, cost, pair in reversed(steps)]
            best[i, j] = min(ways, key=lambda way: way[0], default=(0, [(START, START)]))
    distance, pairing = best[len(meant), len(written)]
    return distance, [*pairing, (END, END)]


if __name__ == "__main__":
    main()
