"""How many words have a definition for children: python -m tests.benchmarks.meanings [--outside DIR]"""

import argparse
from pathlib import Path
from string import ascii_lowercase

from cards.words import Verdict, judge, lexicon
from companion.dictionary import definitions
from companion.dictionary.definitions import define

HAND = 7  # letters: few words in a game are longer


def coverage(label, words):
    valid = [word for word in set(words) if judge(word).verdict is Verdict.VALID]
    short = [word for word in valid if len(word) <= HAND]
    shares = (f"{sum(map(bool, map(define, some))) / len(some):.1%}" for some in (valid, short))
    print(f"| {label} | {len(valid):,} | {' | '.join(shares)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--outside", type=Path, help="a folder with everyday-words.txt, misspellings.tsv and words/")
    outside = parser.parse_args().outside

    words = [word for letter in ascii_lowercase for word, meaning in definitions.lines(letter).items() if meaning]
    bases = sum(1 for word in words if (entry := lexicon.find(word)) and not entry.base)
    print(
        f"{bases:,} base words, {len(words) - bases:,} forms with a line, {len(definitions.lines('names')):,} names\n"
    )
    print(f"| List | Valid words | Defined | Defined, up to {HAND} letters |\n|---|---|---|---|")
    if outside:
        meant = (line.split("\t", 1)[1] for line in (outside / "misspellings.tsv").read_text().splitlines())
        meant = (word for line in meant for word in line.replace(",", " ").split())
        coverage("Words meant in the Birkbeck corpus", (word.lower() for word in meant if word.isalpha()))
        coverage("Everyday words", (outside / "everyday-words.txt").read_text().split())
        for name in ("dale-chall", "wordle-answers"):
            coverage(name, filter(str.isalpha, (outside / "words" / f"{name}.txt").read_text().split()))
    for size in (10, 20, 35):
        coverage(f"SCOWL to size {size}", (e.word for e in lexicon.entries() if e.rarity <= size))


if __name__ == "__main__":
    main()
