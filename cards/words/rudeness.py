"""Which words a child is not shown. No list is complete, so this also knows how new rude words are made from old."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from cards.words import lexicon
from cards.words.judgement import Reason
from cards.words.lexicon import COMMON, Entry

_ENDING = re.compile(r"(e?[dsz]|ing?|i?ers?|i?est|e?y|ies?|ish|is[mt]s?|i?ly|i?ness|less|like|ful|dom|ups?|os?)")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_SHORTEST_WORD = 3
_SHORTEST_MISSPELLED = 5  # a shorter word is one vowel from too many others


@lru_cache(maxsize=1024)
def may_show(word: str) -> bool:
    """Whether a word may be repeated on a screen, on paper or aloud, whatever its verdict or vote."""
    letters = word.lower()
    if entry := lexicon.find(letters):
        return not entry.adult
    if any(part in letters for part in lexicon.curse_parts()) or any(rude_roots(letters, lexicon.find)):
        return False
    return not any((entry := lexicon.find(other)) and entry.adult for other in _respellings(letters))


def is_made_from_a_curse(letters: str) -> bool:
    """For an unlisted word. Letters that only meet inside a name, as in KINOSHITA, make no curse."""
    for part in lexicon.curse_parts():
        before, found, after = letters.partition(part)
        if found and (not before or not after or _is_common(lexicon.find(before))):
            return True
    roots = rude_roots(letters, lexicon.find)
    return any(root.kind is Reason.CURSE and len(root.word) > _SHORTEST_WORD for root in roots)


def rude_roots(letters: str, find: Callable[[str], Entry | None]) -> Iterator[Entry]:
    """Each rude word that gives these letters when an ending or another word is joined to it."""
    for at in range(_SHORTEST_WORD, len(letters)):
        head, tail = letters[:at], letters[at:]
        roots = []
        if _ENDING.fullmatch(tail):
            roots = [head, head + "e", re.sub(r"(.)\1$", r"\1", head)]
        elif len(tail) >= _SHORTEST_WORD:
            roots = [root for root, other in ((head, tail), (tail, head)) if _is_common(find(other))]
        yield from (entry for root in roots if (entry := find(root)) and entry.adult)


def shortened(letters: str) -> list[str]:
    """What a word with a drawn-out letter, such as BRRRRR, may be written as."""
    return [_DRAWN_OUT.sub(kept, letters) for kept in (r"\1\1\1", r"\1\1", r"\1")]


def _is_common(entry: Entry | None) -> bool:
    return entry is not None and entry.rarity <= COMMON and entry.kind is Reason.ORDINARY


def _respellings(letters: str) -> Iterator[str]:
    """The word with a drawn-out letter cut short, or with one vowel changed."""
    yield from shortened(letters)
    if len(letters) >= _SHORTEST_MISSPELLED:
        for vowel in re.finditer("[aeiouy]", letters):
            yield from (letters[: vowel.start()] + other + letters[vowel.end() :] for other in "aeiouy")
