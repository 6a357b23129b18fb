"""Which words may be repeated to a child, and which are known to be rude. Most rare words and slips are neither."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from cards.words import lexicon
from cards.words.judgement import Reason
from cards.words.lexicon import COMMON, Entry

_ENDING = re.compile(r"(e?[dsz]|ing?|i?ers?|i?est|e?y|ies?|ish|is[mt]s?|i?ly|i?ness|less|like|ful|dom|ups?|os?)")
_SHORTEST_WORD = 3


@lru_cache(maxsize=1024)
def may_show(word: str) -> bool:
    """Whether a word is known to be fit to repeat on a screen, on paper or aloud."""
    entry = lexicon.find(word.lower())
    return entry is not None and entry.fit


@lru_cache(maxsize=1024)
def is_rude(word: str) -> bool:
    """Whether a word is known to be rude, or is made from one that is. No list is complete, so False proves nothing."""
    letters = word.lower()
    if entry := lexicon.find(letters):
        return entry.rude
    return any(part in letters for part in lexicon.curse_parts()) or any(rude_roots(letters, lexicon.find))


def is_made_from_a_curse(letters: str) -> bool:
    """Whether an unlisted word holds a curse. Letters that only meet inside a name, as in KINOSHITA, make none."""
    for part in lexicon.curse_parts():
        before, found, after = letters.partition(part)
        if found and (not before or not after or _is_common(lexicon.find(before))):
            return True
    roots = rude_roots(letters, lexicon.find)
    return any(root.kind is Reason.CURSE and len(root.word) > _SHORTEST_WORD for root in roots)


def rude_roots(letters: str, find: Callable[[str], Entry | None]) -> Iterator[Entry]:
    """Each rude word that gives these letters when an ending or another word is joined to it."""
    for at in range(_SHORTEST_WORD, len(letters)):
        head = letters[:at]
        tail = letters[at:]
        roots = []
        if _ENDING.fullmatch(tail):
            roots = [head, head + "e", re.sub(r"(.)\1$", r"\1", head)]
        elif len(tail) >= _SHORTEST_WORD:
            roots = [root for root, other in ((head, tail), (tail, head)) if _is_common(find(other))]
        yield from (entry for root in roots if (entry := find(root)) and entry.rude)


def _is_common(entry: Entry | None) -> bool:
    return entry is not None and entry.rarity <= COMMON and entry.kind is Reason.ORDINARY
