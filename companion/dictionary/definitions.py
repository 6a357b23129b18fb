"""What a word means, only ever in words that were written for a child."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from pathlib import Path

from cards.words import Reason, Verdict, is_rude, judge
from cards.words.endings import stems, with_ending

FOLDER = Path(__file__).with_name("meanings")

_WIKTIONARY = "https://en.wiktionary.org/wiki/{}#English"


def look_up(
    text: str, *, proper_nouns: bool = True, house_words: Mapping[str, bool] | None = None
) -> dict[str, object]:
    """The JSON object for one typed word. Raises NotAWord."""
    judgement = judge(text, proper_nouns=proper_nouns, house_words=house_words)
    return {
        "word": judgement.word,
        "verdict": judgement.verdict.value,
        "lean": judgement.lean.value,
        "reason": judgement.reason.value,
        "explanation": judgement.explanation,
        "definition": define(judgement.word) if judgement.verdict is Verdict.VALID else None,
        "suggestion": judgement.suggestion,
        "suggestions": list(judgement.suggestions),
    }


def define(text: str) -> str | None:
    """What a valid word means, or None. GEESE gives "goose: a large waterbird…". Raises NotAWord."""
    judgement = judge(text)
    if judgement.verdict is not Verdict.VALID:
        return None
    return meaning(judgement.word.lower(), judgement.reason, (judgement.base or "").lower())


def wiktionary(text: str) -> str | None:
    """Where a grown-up can look up a word that has no meaning for children. None if it is rude. Raises NotAWord."""
    judgement = judge(text)
    word = judgement.word.lower()
    if judgement.verdict is Verdict.INVALID or is_rude(word) or define(word):
        return None
    if judgement.reason in (Reason.ORDINARY, Reason.RARE):
        return _WIKTIONARY.format(word)
    if judgement.reason in (Reason.PLACE, Reason.CAPITALIZED):
        return _WIKTIONARY.format(word.capitalize())
    return None


def meaning(word: str, kind: Reason, base: str) -> str | None:
    """The meaning of a word that is known to stand: its own, or its base's."""
    own = written_meaning(word)
    name = written_name(word)
    if name and (own is None or kind is not Reason.ORDINARY):
        return name
    if own is not None:
        return own or None
    if kind is Reason.ORDINARY:
        base = base or _verb_in(word)
        line = base and written_meaning(base)
    else:
        base = base or _name_in(word)
        line = base and written_name(base)
    sense = line and sense_for(form_of(word), line)
    return f"{base}: {sense}" if sense else None


def _verb_in(word: str) -> str:
    """COOK for COOKING, which the judge takes for a word of its own. Empty if there is none."""
    verbs = (stem for stem, ending in stems(word) if ending == "ing" and with_ending(stem, ending) == word)
    return next(filter(written_meaning, verbs), "")


def _name_in(word: str) -> str:
    """MONDAY for MONDAYS, as the plural of a name has no base. Empty if there is none."""
    return word[:-1] if word.endswith("s") and written_name(word[:-1]) else ""


def written_meaning(word: str) -> str | None:
    """The word's own line. None if it has none, and "" if its line says to show nothing."""
    return lines(word[0]).get(word)


def written_name(word: str) -> str | None:
    return lines("names").get(word)


@cache
def lines(file: str) -> Mapping[str, str]:
    text = (FOLDER / f"{file}.txt").read_text(encoding="utf-8")
    pairs = (line.partition(":") for line in text.splitlines() if line[:1].isalpha())
    return {word: meaning.strip() for word, _, meaning in pairs}


class Form(Enum):
    PLURAL = auto()  # or the verb after "she": DUCKS may be either
    VERB = auto()
    COMPARISON = auto()


_PLURAL = re.compile(r"(s|men|dren|oxen|[ai]|ae|eet|eeth|eese|[lm]ice|eaux|bim)$")
_VERB = re.compile(r"to (?!do with|an? |the |one side|another|where)")
_NOUN = re.compile(r"(an?|the|someone|something|one of|what|how) (?!little|bit )")


def form_of(word: str) -> Form:
    if word.endswith(("er", "est")):
        return Form.COMPARISON
    return Form.PLURAL if _PLURAL.search(word) else Form.VERB


def sense_for(form: Form, line: str) -> str:
    """The senses that fit, or "" if none does. Semicolons part kinds of word, and ", or" parts senses."""
    if form is Form.PLURAL:
        return line
    groups = (_fitting(form, group.split(", or ")) for group in line.split("; "))
    return "; ".join(", or ".join(group) for group in groups if group)


def _fitting(form: Form, senses: list[str]) -> list[str]:
    fitting = []
    kind = Form.COMPARISON
    for sense in senses:
        # A sense with no telling first word is of the same kind as the one before: "to hit, or push".
        if _VERB.match(sense):
            kind = Form.VERB
        elif _NOUN.match(sense):
            kind = Form.PLURAL
        if kind is form:
            fitting.append(sense)
    return fitting
