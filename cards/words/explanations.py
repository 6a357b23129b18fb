"""One sentence for each verdict, in words that an eight-year-old follows."""

from cards.words.judgement import Reason, Verdict
from cards.words.lexicon import UNUSUAL, Entry, find
from cards.words.rudeness import may_show

# What a word is, and what the rule says about such words.
_KINDS = {
    Reason.ORDINARY: ("is an ordinary word", "so it counts"),
    Reason.PLACE: ("is a place", "and places count"),
    Reason.BRAND: ("is a brand", "and brands count"),
    Reason.TEAM: ("is a team", "and teams count"),
    Reason.TITLE: ("is the title of a film, show, game or book", "and titles count"),
    Reason.CHARACTER: ("is a character", "and characters count"),
    Reason.CAPITALIZED: ("is a well-known word with a capital letter", "so it counts"),
    Reason.PERSON: ("is a person's name", "and people's names don't count"),
    Reason.ACRONYM: ("is an acronym", "made from the first letters of other words, so it doesn't count"),
    Reason.ABBREVIATION: ("is short for something longer", "and abbreviations don't count"),
    Reason.AFFIX: ("is only the start or the end of a word", "so it doesn't count"),
    Reason.SLANG: ("is slang", "and slang doesn't count"),
    Reason.SOUND: ("is a sound effect", "and sound effects don't count"),
    Reason.FOREIGN: ("comes from another language", "and only English words count"),
    Reason.PUNCTUATED: ("needs a space, a hyphen or an apostrophe", "and there are no cards for those"),
    Reason.WRONG_FORM: ("has the wrong ending for that word", "so it doesn't count"),
}

# Why the table has to decide.
_DOUBTS = {
    Reason.ORDINARY: "is a word, but not everyone would allow it",
    Reason.PLACE: "is a place, but not everyone has heard of it",
    Reason.BRAND: "is a brand, but not everyone would allow it",
    Reason.TEAM: "is a team, but not everyone has heard of it",
    Reason.TITLE: "is a title, but it may not be the first thing you think of",
    Reason.CHARACTER: "is a character, but it may not be the first thing you think of",
    Reason.CAPITALIZED: "is written with a capital letter, like a name",
    Reason.NAME: "is the name of someone or something",
    Reason.PERSON: "is mostly a person's name, but it has another meaning too",
    Reason.ACRONYM: "is mostly an acronym, but it has another meaning too",
    Reason.ABBREVIATION: "is short for something longer, but some dictionaries list it",
    Reason.AFFIX: "is mostly the start or the end of a word, but some dictionaries list it",
    Reason.SLANG: "is slang to some people and a real word to others",
    Reason.SOUND: "is mostly a sound effect, but some dictionaries list it",
    Reason.FOREIGN: "comes from another language, but some English dictionaries list it",
    Reason.PUNCTUATED: "is usually written with a space or a hyphen",
    Reason.WRONG_FORM: "usually has another ending, but some dictionaries list it",
    Reason.RARE: "is only in big dictionaries",
}

GUMBALL = "GUMBALL always counts."
TOO_SHORT = "That is too short: a word needs at least three letters."
NOT_FOUND = "That is not in the word list, so it doesn't count."
MISSPELLED = "That looks like a spelling mistake, so it doesn't count."
MAYBE_MISSPELLED = "Some dictionaries have that, but you may have meant another word, so the table decides."
BUILT = "That is not in the word list, but it is made from everyday words, so the table decides."
UNKNOWN = "That is not in the word list, but it could be a name or a new word, so the table decides."


def explain(entry: Entry, verdict: Verdict, *, switched_off: bool = False) -> str:
    """Why a listed word got its verdict. `switched_off` is for a proper noun at a table that plays without them."""
    if entry.kind is Reason.CURSE or (entry.rude and entry.unsure and entry.kind is Reason.ORDINARY):
        if verdict is Verdict.ASK:
            return "That word has a polite meaning and a rude one, so the table decides."
        return "That word can be rude or hurtful, so it doesn't count."
    if entry.kind is Reason.NOT_FOUND:
        return MAYBE_MISSPELLED if verdict is Verdict.ASK else MISSPELLED
    subject = entry.word.upper() if entry.fit else "That"
    if verdict is Verdict.ASK and switched_off:
        return f"{subject} {_KINDS[entry.kind][0]} and also a rare word, so the table decides."
    if verdict is Verdict.ASK:
        return f"{subject} {_DOUBTS[entry.kind]}, so the table decides."
    if switched_off:
        what = _DOUBTS[entry.kind] if entry.kind is Reason.NAME else _KINDS[entry.kind][0]
        return f"{subject} {what}, and this table plays with dictionary words only."
    if verdict is Verdict.VALID and entry.fit and may_show(entry.base):
        return f"{subject} is a form of {entry.base.upper()}, so it counts."
    if entry.kind is Reason.ORDINARY and entry.rarity >= UNUSUAL:
        return f"{subject} is an unusual word, but big dictionaries have it, so it counts."
    what, rule = _KINDS[entry.kind]
    return f"{subject} {what}, {rule}."


def may_surprise(word: str, verdict: str, reason: str) -> bool:
    """Whether a verdict needs its reason. Nobody wonders why an ordinary word counts, unless it is an unusual one."""
    if verdict != Verdict.VALID or reason != Reason.ORDINARY:
        return True
    entry = find(word.lower())
    return entry is None or (entry.rarity >= UNUSUAL and not entry.fit)
