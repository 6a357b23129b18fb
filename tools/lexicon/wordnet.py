"""Reads WordNet 3.0, which knows places from people, parts of speech and irregular forms."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cards.words.judgement import Reason

WORDNET = Path("/usr/share/wordnet")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")

# Noun synsets, by their offset in data.noun.
_USAGE = {
    "06845599": Reason.BRAND,  # trade name
    "06851742": Reason.BRAND,  # trademark
    "06718862": Reason.CURSE,  # ethnic slur
    "07124340": Reason.CURSE,  # obscenity
    "06717170": Reason.CURSE,  # disparagement
    "07157273": Reason.SLANG,
}
_ANCESTORS = {
    "10547145": Reason.PERSON,  # saint
    "09483738": Reason.CHARACTER,  # imaginary being
    "09504135": Reason.CAPITALIZED,  # spiritual being: somebody's god is not "a character"
    "02451575": Reason.CHARACTER,  # fictional animal
    "05625879": Reason.PLACE,  # imaginary place
    "00027167": Reason.PLACE,  # location
    "09225146": Reason.PLACE,  # body of water
    "09287968": Reason.PLACE,  # geological formation
    "09334396": Reason.PLACE,  # land
    "09239740": Reason.PLACE,  # celestial body
    "04341686": Reason.PLACE,  # structure
    "00007846": Reason.PERSON,
}
_ADULT_ANCESTORS = frozenset({"00844254", "03248958"})  # sexual activity, drug of abuse
_ADULT_GLOSS = re.compile(
    r"\b(sexual(?!ly reproduc| reproduction)|sex |erotic|genital|penis|vagin|testic|copulat|prostitut|pornograph"
    r"|obscen|offensive (term|name)|derogatory|disparaging|slur\b|narcotic|marijuana|cocaine|heroin\b|hallucinogen)"
)


@dataclass(frozen=True)
class Sense:
    part_of_speech: str
    kind: Reason
    adult: bool


@dataclass(frozen=True)
class WordNet:
    senses: dict[str, list[Sense]]  # by lower-case word
    irregular: dict[str, list[str]]  # form -> base words
    uses: Counter[tuple[str, str]]  # (word, part of speech) -> times seen in WordNet's tagged texts


@dataclass(frozen=True)
class _Synset:
    spellings: list[str]
    parents: list[str]
    is_instance: bool
    usage: list[tuple[int, Reason]]  # which spelling it applies to, from 1; 0 means all
    gloss: str


def has_wordnet(folder: Path) -> bool:
    return (folder / "data.noun").is_file()


def read_wordnet(folder: Path) -> WordNet:
    synsets = {part: _synsets(folder / f"data.{part}") for part in PARTS_OF_SPEECH}

    @cache
    def lineage(offset: str) -> frozenset[str]:
        return frozenset({offset}).union(*map(lineage, synsets["noun"][offset].parents))

    senses: dict[str, list[Sense]] = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        for offset, synset in synsets[part].items():
            ancestors = lineage(offset) if part == "noun" else frozenset()
            adult = bool(ancestors & _ADULT_ANCESTORS or _ADULT_GLOSS.search(synset.gloss))
            for number, spelling in enumerate(synset.spellings, 1):
                if spelling.isalpha():
                    senses[spelling.lower()].append(Sense(part, _kind(synset, number, ancestors), adult))
    return WordNet(dict(senses), _irregular(folder), _uses(folder))


def _kind(synset: _Synset, number: int, ancestors: frozenset[str]) -> Reason:
    spelling = synset.spellings[number - 1]
    if spelling.isupper():
        return Reason.ACRONYM
    for applies_to, kind in synset.usage:
        if applies_to in (0, number) and not (kind is Reason.BRAND and spelling.islower()):
            return kind
    if spelling.islower():
        return Reason.ORDINARY
    if not synset.is_instance:
        return Reason.CAPITALIZED
    return next((kind for offset, kind in _ANCESTORS.items() if offset in ancestors), Reason.NAME)


def _synsets(path: Path) -> dict[str, _Synset]:
    """The format is that of the wndb(5) manual page."""
    synsets = {}
    for line in _lines(path):
        if line.startswith(" "):  # the licence
            continue
        head, _, gloss = line.partition(" | ")
        offset, _, _, count, *fields = head.split()
        words_end = 2 * int(count, 16)
        first = words_end + 1
        pointers = [fields[at : at + 4] for at in range(first, first + 4 * int(fields[words_end]), 4)]
        synsets[offset] = _Synset(
            spellings=[word.partition("(")[0] for word in fields[:words_end:2]],
            parents=[target for symbol, target, _, _ in pointers if symbol in ("@", "@i")],
            is_instance=any(symbol == "@i" for symbol, *_ in pointers),
            usage=[
                (int(ends[:2], 16), _USAGE[to]) for symbol, to, _, ends in pointers if symbol == ";u" and to in _USAGE
            ],
            gloss=gloss.partition('"')[0],  # without the examples
        )
    return synsets


def _irregular(folder: Path) -> dict[str, list[str]]:
    bases: dict[str, list[str]] = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        for form, *words in map(str.split, _lines(folder / f"{part}.exc")):
            bases[form] += words
    return dict(bases)


def _uses(folder: Path) -> Counter[tuple[str, str]]:
    parts = dict(zip("12345", (*PARTS_OF_SPEECH, "adj"), strict=True))
    uses: Counter[tuple[str, str]] = Counter()
    for key, _, count in map(str.split, _lines(folder / "cntlist.rev")):
        word, _, rest = key.partition("%")
        uses[word, parts[rest[0]]] += int(count)
    return uses


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()
