"""Guesses what a player meant, from how the letters look, how they sound, and which words a child knows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from heapq import heapify, heappop, heappush
from math import inf
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from cards.words import lexicon
from cards.words.endings import stems, with_ending

SLIPS = Path(__file__).with_name("slips.tsv")
LONGEST = 22  # no familiar word is longer

_EFFORT = 170  # readings followed in one search, which bounds its time whatever the word's length
_BY_EAR = 0.6  # how much the sound counts, against the look
_UNSEEN = 4.0  # a word that one search missed costs this much more than that search's best
_BROKEN_RULE = 2.0  # one that schools teach: BABYS, MAKEING, NEICE
_JUMBLED = 1.5  # comes off for having all the right letters: GRIL
_HEAD_START = 5.0  # that an expected word has over the best other guess
_DEAREST_EXPECTED = 15.0
# Young children say TH as F, V or D, and L or R as W, more often than the writers behind slips.tsv did. T is the sign
# for TH. And after a W, the letter A has the sound of U: WHAT, WAS. In Britain, AW sounds like OR: CAUGHT, SAW.
_AS_SAID = [
    *(("T", "f", 2.5), ("T", "v", 3.5), ("^T", "^d", 2.5), ("^l", "^w", 3.0), ("^r", "^w", 3.0)),
    *(("wu", "wa", 0.5), ("wo", "wu", 1.0), ("0", "or", 2.0), ("ot", "ort", 2.0)),
]
_MAGIC_E = re.compile(r"(?<![aeiou])([aeiouy])([^aeiouwxy])e(?=[sd]?$)")
_UNSAYABLE = re.compile(r"^[^aeiouy]{4}|[^aeiouy]{5}|q[^uai]|(.)\1\1|[jqvx][^aeiouylrw]{2}|[^aeiou][jq]$")

START = "^"
END = "$"
LONGEST_PIECE = 3  # letters written for one slip

_SPAN = 9.0  # how much dearer than the best a reading may be, and still be followed

# What was meant, what was written for it, and the cost: minus the log of the chance that it is written so.
Slip = tuple[str, str, float]


class Guess(NamedTuple):
    cost: float  # of the slips, and of the word's being seldom used
    word: str


def guesses(letters: str, *, proper_nouns: bool) -> list[Guess]:
    """Words fit to offer a child that these lower-case letters may be an attempt at, likeliest first."""
    known = _familiar_words()
    return [guess for guess in _search(letters, known) if proper_nouns or guess.word not in known.names]


def with_expected_words(letters: str, others: list[Guess], expected: frozenset[str]) -> list[Guess]:
    """The guesses, led by any near word that the player is likely to be trying, such as one on the week's list."""
    dearest = min(others[0].cost + _HEAD_START, _DEAREST_EXPECTED) if others else _DEAREST_EXPECTED
    near = {guess.word: guess for guess in _search(letters, _expected_words(expected)) if guess.cost < dearest}
    return [*near.values(), *(guess for guess in others if guess.word not in near)]


@lru_cache(maxsize=16)
def _search(letters: str, known: "_Vocabulary") -> list[Guess]:
    if len(letters) > LONGEST:
        return []
    width = min(25, _EFFORT // len(letters))
    looks = {word: cost + known.costs[word] for word, cost in known.by_eye.read(letters, width).items()}
    heard = known.by_ear.read(sounded_out(letters), width).items()
    sounds = {word: cost + known.costs[word] for sound, cost in heard for word in known.spellings[sound]}
    looks.pop(letters, None)
    sounds.pop(letters, None)
    best = min([*looks.values(), *sounds.values()], default=0)
    unseen = min(looks.values(), default=best) + _UNSEEN
    unheard = min(sounds.values(), default=best) + _UNSEEN
    costs = {
        word: (1 - _BY_EAR) * min(looks.get(word, unseen), unseen) + _BY_EAR * min(sounds.get(word, unheard), unheard)
        for word in looks | sounds
    }
    for word in costs:
        costs[word] -= _JUMBLED * (len(word) == len(letters) and sorted(word) == sorted(letters))
    by_the_rules = {with_ending(stem, ending) for stem, ending in stems(letters) if stem in known.costs}
    for word in (by_the_rules | {letters.replace("ei", "ie")}) - {letters}:
        if word in known.costs:
            costs[word] = min(costs.get(word, inf), known.costs[word] + _BROKEN_RULE)
    return sorted(Guess(cost, word) for word, cost in costs.items())


def sounded_out(letters: str) -> str:
    """Puts a final E with the vowel that it lengthens, as a capital: "bote" gives "bOt"."""
    return _MAGIC_E.sub(lambda found: found[1].upper() + found[2], letters)


def cost_of_use(usage: int) -> float:
    """How unlikely a player is to reach for a word. The very commonest are all alike to a child."""
    return 0.15 * max(52 - usage, 0)


def looks_like_a_word(word: str) -> bool:
    """Could this be a name or word that the lexicon lacks?"""
    return len(word) <= LONGEST and not _UNSAYABLE.search(word)


class _Vocabulary:
    def __init__(self, words: Iterable[tuple[str, bool, float, str]]) -> None:
        """Takes (word, is ordinary, cost, sounds)."""
        self.costs: dict[str, float] = {}
        self.names: set[str] = set()
        self.spellings: dict[str, list[str]] = defaultdict(list)
        by_sound: dict[str, float] = {}
        for word, is_ordinary, cost, sounds in words:
            self.costs[word] = cost
            if not is_ordinary:
                self.names.add(word)
            if sounds:
                self.spellings[sounds].append(word)
                by_sound[sounds] = min(cost, by_sound.get(sounds, cost))
        self.by_eye = Speller([*fitted("letters"), *_any_typo()], self.costs)
        self.by_ear = Speller([*fitted("sounds"), *_AS_SAID], by_sound)


@cache
def _familiar_words() -> _Vocabulary:
    return _Vocabulary(
        (word, is_ordinary, cost_of_use(usage) + 0.02 * rarity + (0 if is_ordinary else 1), sounds)
        for word, is_ordinary, rarity, usage, sounds in lexicon.familiar_words()
    )


@lru_cache(maxsize=8)
def _expected_words(words: frozenset[str]) -> _Vocabulary:
    return _Vocabulary((word, True, 0, entry.sounds if (entry := lexicon.find(word)) else "") for word in sorted(words))


def fitted(kind: str) -> Iterator[Slip]:
    """The slips that people were seen to make, in "letters" or in "sounds"."""
    for line in SLIPS.read_text(encoding="utf-8").splitlines():
        if line.startswith(kind):
            _, meant, attempts = line.split("\t")
            for attempt in attempts.split():
                written, _, cost = attempt.partition(":")
                yield meant, written, float(cost)


def _any_typo() -> Iterator[Slip]:
    """The slips of plain typing: any letter can be dropped, added, changed or swapped. The right letter is free."""
    for letter in START + ascii_lowercase + END:
        yield letter, letter, 0
    for letter in ascii_lowercase:
        yield from ((letter, "", 8), ("", letter, 8))
        for other in ascii_lowercase.replace(letter, ""):
            yield from ((letter, other, 8.5), (letter + other, other + letter, 5))


class Speller:
    """A beam search from left to right. The vocabulary may be spelled in letters or in signs for sounds."""

    def __init__(self, slips: Iterable[Slip], vocabulary: Mapping[str, float]) -> None:
        # By what was written, then by the first sign meant, cheapest first.
        self._slips: dict[str, dict[str, list[tuple[float, str]]]] = defaultdict(lambda: defaultdict(list))
        for meant, written, cost in sorted(slips, key=lambda slip: slip[2]):
            self._slips[written][meant[:1]].append((cost, meant))
        # Each beginning of a word, with the cost of the likeliest word that begins so.
        beginnings = self._beginnings = {"": 0.0}
        for word in sorted(vocabulary, key=vocabulary.__getitem__):
            beginning = START + word + END
            cost = vocabulary[word]
            while beginning not in beginnings:
                beginnings[beginning] = cost
                beginning = beginning[:-1]
        signs = sorted({sign for by_sign in self._slips.values() for sign in by_sign})
        self._signs_after = cache(lambda beginning: [sign for sign in signs if beginning + sign in beginnings])

    def read(self, letters: str, width: int) -> dict[str, float]:
        """Words that may have been meant, each with the cost of its slips. `width` readings are followed at a time."""
        text = START + letters + END
        beginnings = self._beginnings
        readings: list[list[tuple[float, str]]] = [[] for _ in range(len(text) + 1)]  # by how much of it they explain
        readings[0].append((beginnings[""], ""))
        for at, waiting in enumerate(readings[:-1]):
            # The first step writes nothing, as for a letter left out, so it adds to those still waiting.
            ends = range(at, min(at + LONGEST_PIECE, len(text)) + 1)
            steps = [(readings[end], self._slips[text[at:end]]) for end in ends if text[at:end] in self._slips]
            heapify(waiting)
            dearest = waiting[0][0] + _SPAN if waiting else 0
            followed: set[str] = set()
            while waiting and len(followed) < width:
                cost, beginning = heappop(waiting)
                if beginning in followed:
                    continue
                followed.add(beginning)
                spare = dearest - cost
                spent = cost - beginnings[beginning]
                for onward, by_sign in steps:
                    for sign in self._signs_after(beginning):
                        for extra, meant in by_sign.get(sign, ()):
                            if extra > spare:
                                break
                            if (longer := beginning + meant) in beginnings:
                                heappush(onward, (spent + extra + beginnings[longer], longer))
        return {word[1:-1]: cost - beginnings[word] for cost, word in sorted(readings[-1], reverse=True)}
