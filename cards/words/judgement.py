"""What the judge answers, and what it takes for a word at all."""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum

from cards.refusals import CardsideError


class Verdict(StrEnum):
    VALID = "valid"
    INVALID = "invalid"
    ASK = "ask"  # the table decides


class Reason(StrEnum):
    """The kind of word that the judge takes it for."""

    GUMBALL = "gumball"
    ORDINARY = "ordinary"
    RARE = "rare"

    PLACE = "place"
    BRAND = "brand"
    TEAM = "team"
    TITLE = "title"
    CHARACTER = "character"
    CAPITALIZED = "capitalized"  # MONDAY, SPANISH, EASTER
    NAME = "name"  # of something, but the sources do not say what

    PERSON = "person"
    ACRONYM = "acronym"
    ABBREVIATION = "abbreviation"
    AFFIX = "affix"
    SLANG = "slang"
    CURSE = "curse"  # slurs too
    SOUND = "sound"
    FOREIGN = "foreign"

    TOO_SHORT = "too_short"
    PUNCTUATED = "punctuated"  # DONT, ICECREAM
    WRONG_FORM = "wrong_form"  # GOED, SHEEPS
    NOT_FOUND = "not_found"


# What the `proper_nouns` house rule switches off, and what counts while it is on.
PROPER_NOUNS = frozenset({Reason.PLACE, Reason.BRAND, Reason.TEAM, Reason.TITLE, Reason.CHARACTER})
ALLOWED = PROPER_NOUNS | {Reason.ORDINARY, Reason.RARE, Reason.CAPITALIZED}


@dataclass(frozen=True)
class Judgement:
    word: str
    verdict: Verdict
    lean: Verdict  # never ASK
    reason: Reason
    explanation: str
    suggestion: str | None = None  # what an invalid word was probably meant to be
    base: str | None = None  # GOOSE for GEESE
    suggestions: tuple[str, ...] = ()  # up to three, best first, unless the word is valid
    misspelled: bool = False  # it is likelier a slip for the first of those than anything else


MAX_LETTERS = 60
_MAX_TYPED = 2000  # spaces and accents included; longer text is refused unread

# Latin letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "ẞ": "SS", "Ħ": "H"})
_APOSTROPHES = frozenset("'‘’‛ʼʻ`´′＇")


class NotAWord(CardsideError, ValueError):
    """The text cannot be spelled with letter cards. Its `str` is for the player."""


def tidy(text: str) -> str:
    """The word in capitals A to Z, whatever its case, accents, width or outer spaces. Raises NotAWord."""
    if len(text) > _MAX_TYPED:
        raise _too_long()
    if not _APOSTROPHES.isdisjoint(text):  # before NFKD, which turns ´ into a space
        raise NotAWord("apostrophe", "There is no card for an apostrophe, so words that need one can't be played.")
    # Mn is accents; Cf is the invisible marks that come with pasted text, such as a byte-order mark.
    kept = (char for char in unicodedata.normalize("NFKD", text) if unicodedata.category(char) not in ("Mn", "Cf"))
    word = "".join(kept).strip().upper().translate(_PLAIN)
    if not word:
        raise NotAWord("empty", "Type a word first.")
    if not (word.isascii() and word.isalpha()):
        raise _fault(word)
    if len(word) > MAX_LETTERS:
        raise _too_long()
    return word


def _too_long() -> NotAWord:
    return NotAWord("too_long", f"That is too long. A word can have up to {MAX_LETTERS} letters.")


def _fault(word: str) -> NotAWord:
    if any(char.isnumeric() for char in word):
        return NotAWord("digit", "There are no cards for digits or numbers. Use letters only.")
    if any(unicodedata.category(char) == "Pd" or char == "−" for char in word):
        return NotAWord("hyphen", "There is no card for a hyphen, so words that need one can't be played.")
    if len(word.split()) > 1:
        return NotAWord("two_words", "Play one word at a time: there is no card for the space between two words.")
    if any(char.isalpha() and not char.isascii() for char in word):
        return NotAWord("alphabet", "The cards only have the English letters A to Z.")
    return NotAWord("symbol", "There are no cards for punctuation or symbols. Use the letters A to Z only.")
