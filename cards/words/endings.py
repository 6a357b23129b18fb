"""How English adds -s, -ed, -ing, -er and -est."""

import re
from collections.abc import Iterator

from cards.words import lexicon
from cards.words.judgement import Reason

ENDINGS = ("s", "ed", "ing", "er", "est")

_AS_LISTS_WRITE_THEM = {"es": "s", "ies": "s", "d": "ed", "ied": "ed", "ier": "er", "iest": "est"}
_SHORT_SYLLABLE = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")


def with_ending(word: str, ending: str) -> str:
    """The regular spelling: BOXES, BABIES, HOPED, HOPPED, LYING."""
    if re.search(r"[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if word.endswith("ie") and ending == "ing":
        return word[:-2] + "ying"
    if word.endswith("e") and not (ending == "ing" and word.endswith(("ee", "oe", "ye"))):
        return word[:-1] + ending
    if _SHORT_SYLLABLE.fullmatch(word):
        return word + word[-1] + ending
    return word + ending


def known_form(word: str, ending: str) -> str | None:
    """The everyday word that a list means by a word and an ending: BABIES for "baby(ies)". None if there is none."""
    regular = _AS_LISTS_WRITE_THEM.get(ending, ending)
    spellings = [with_ending(word, regular)] if regular in ENDINGS else []
    spellings += [
        word + ending,
        word + word[-1] + ending,  # BEGINNING
        re.sub("y$", "i", word) + ending,  # HAPPILY
        re.sub("[efy]$", "", word) + ending,  # FAMOUS, LEAVES
        re.sub("[fl]e$", "", word) + ending,  # KNIVES, GENTLY
    ]
    for spelling in spellings:
        entry = lexicon.find(spelling)
        if entry and entry.kind is Reason.ORDINARY and entry.rarity <= lexicon.EVERYDAY:
            return spelling
    return None


def is_spelled_regularly(form: str, word: str, ending: str) -> bool:
    if ending == "s":
        after_o_or_ch = (word + "es", word + "s") if word.endswith(("o", "ch")) else ()  # HEROES, STOMACHS
        return form in (with_ending(word, "s"), *after_o_or_ch)
    doubled = word + word[-1] + ending if len(word) > 4 else None  # it depends on the stress: OFFERED, REFERRED
    return form in (with_ending(word, ending), doubled)


def stems(form: str) -> Iterator[tuple[str, str]]:
    """Each (word, ending) that might have been put together to make this, by the rules or against them."""
    for ending in ENDINGS:
        stem = form.removesuffix(ending)
        if stem == form or len(stem) < 2:
            continue
        yield stem, ending
        if ending == "s":
            if not stem.endswith("e"):
                continue
            stem = stem[:-1]
            yield stem, ending
        else:
            yield stem + "e", ending
        if stem.endswith("i"):
            yield stem[:-1] + "y", ending
        elif stem.endswith("y") and ending == "ing":
            yield stem[:-1] + "ie", ending
        elif stem[-2:] == stem[-1] * 2:
            yield stem[:-1], ending
