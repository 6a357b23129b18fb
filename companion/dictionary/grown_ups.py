"""A dictionary's meaning for a rarer word. No pattern makes a dictionary safe, so it is shown only to a grown-up."""

import re
from importlib.util import find_spec

from cards.words import Reason, Verdict, judge, may_show

_LONGEST = 140  # characters

# Words that are innocent by themselves but mark a sense that is not for children, or that defines nothing.
_UNFIT = re.compile(
    r"""sex|erotic|genit|copulat|\bmating|amorous|\blust|carnal|arous(al|ed)|seduc|lewd|lecher|indecen|immoral|obscen
    |vulgar|profan|offensive\ (term|word|name)|derogat|disparag|pejorative|\bslur|\bslang|insulting|contemptuous\ term
    |\bdrugs?\b|narcot|\baddict|intoxica|halluc|stimulant|sedative|opi(um|ate|oid)|\bsmoked\ (in|for|as)|\bdrunk(en|ard)
    |\bbreasts\b|nipple|buttocks|\bnaked|\bnud[ei]|undress|\blovers?\b|love\ affair|extramarital|wedlock|illegitima
    |promiscu|unchaste|\bpimp|\brap(e|ed|ing)\b|molest|castrat|\bsperm|ovar(y|ies)|uter(us|ine)|menstru|abort(ion|ed)
    |suicid|oneself\ to\ death|tortur|mutilat|retard|subnormal|imbecil|\bidiot|insane|\bcrippl|effemina|\bnegro
    |mental\ age|euphori|flirt|provocat|a\ surname|given\ name
    |informal\ terms|terms?\ for|\s--\s|\bsee\ [A-Z]""",
    re.VERBOSE | re.IGNORECASE,
)
_PART_OF_SPEECH = {"ed": "v", "ing": "v", "er": "a", "est": "a"}  # as lingose labels them
_LABEL = re.compile(r"^(?:[a-z]+\.|[nvasr])\s+(?:\([^)]*\)\s*)?")  # "n. (folklore) "


def has_dictionary() -> bool:
    """The phone-only edition leaves it out, for its size."""
    return find_spec("lingose") is not None


def dictionary_meaning(text: str) -> str | None:
    """None for a word that is marked as rude or is not in the dictionary. Raises NotAWord."""
    judgement = judge(text)
    word, base = judgement.word.lower(), (judgement.base or "").lower()
    if judgement.verdict is Verdict.INVALID or not may_show(word) or not has_dictionary():
        return None
    if judgement.reason in (Reason.CAPITALIZED, Reason.PLACE):
        return _first_sense(word.capitalize())
    if judgement.reason not in (Reason.ORDINARY, Reason.RARE):
        return None  # the dictionary would give some other meaning of the name
    if not (base and may_show(base)):
        return _first_sense(word)
    # A form's own entry is often a side meaning (AIDS, DUCKING), so its base comes first.
    part_of_speech = next((part for ending, part in _PART_OF_SPEECH.items() if word.endswith(ending)), "")
    meaning = _first_sense(base, part_of_speech)
    return f"{base}: {meaning}" if meaning else _first_sense(word)


def _first_sense(word: str, part_of_speech: str = "") -> str | None:
    """The later senses are where the surprises are."""
    import lingose  # slow to load, and seldom wanted

    senses: list[str] = (lingose.meaning(word) or "").splitlines()
    first = next((sense for sense in senses if sense.startswith(part_of_speech)), "").partition(";")[0]
    meaning = _LABEL.sub("", first.strip()).strip(" .:,")
    whole = meaning.count("(") == meaning.count(")") and 0 < len(meaning) <= _LONGEST
    fit = not _UNFIT.search(first) and all(map(may_show, re.findall("[a-z]+", meaning.lower())))
    return meaning if whole and fit else None
