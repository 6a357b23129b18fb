"""The names of players and tables: which can be shown, and which could be taken for each other."""

import unicodedata
from collections.abc import Iterable

from cards.phrases import quoted
from cards.refusals import BadName

MAX_NAME = 40

_BREAKS_A_LINE = {"Cc", "Cs", "Zl", "Zp"}  # Unicode categories
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode files these as letters, symbols or marks, but they have no ink.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
_UNSEEN_MARKS = ("VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")
_LOOK_ALIKES = str.maketrans(
    {
        **dict.fromkeys("’‘‛`´ʼʻʹ′", "'"),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys(_BLANKS, " "),
        # Cyrillic and Greek letters that look like Latin ones, as capitals or as small letters.
        **dict(zip("авекмнорстухіјѕ", "abekmhopctyxijs", strict=True)),
        **dict(zip("αβεζηικμνορτυχ", "abezhikmnoptyx", strict=True)),
    }
)


def tidy_name(typed: str, whose: str = "player") -> str:
    """Return a name that was just typed, as it is kept. Raises BadName."""
    name = typed.strip()
    if all(unicodedata.category(char)[0] in "MZ" for char in _as_seen(name)):  # at most, accents on nothing
        raise BadName(f"Every {whose} needs a name.")
    check_kept_name(name)
    return name


def check_kept_name(name: str) -> None:
    """Raise BadName for a name that no release would have kept. Never make this stricter: saved tables must open."""
    if len(name) > MAX_NAME:
        raise BadName(f"{quoted(name)} is too long. A name has {MAX_NAME} characters at most.")
    if any(unicodedata.category(char) in _BREAKS_A_LINE or char in _DIRECTION_OVERRIDES for char in name):
        raise BadName("A name cannot hold line breaks or hidden control characters.")


def new_name(typed: str, taken: Iterable[str]) -> str:
    """Return a player's name as it is kept. Raises BadName, also if it looks like one that is taken."""
    name = tidy_name(typed)
    if any(alike(name, other) for other in taken):
        raise BadName(f"Two players are called {quoted(name)}. Give one of them a nickname.")
    return name


def alike(one: str, other: str) -> bool:
    return _as_seen(one) == _as_seen(other)


def _as_seen(name: str) -> str:
    """Return a name without the differences that a reader would miss."""
    inked = "".join(char for char in name if not _is_unseen(char))
    # Look-alikes go first too, since normalising would turn ´ into a space and an accent.
    plain = unicodedata.normalize("NFKD", inked.translate(_LOOK_ALIKES)).casefold()
    return " ".join(plain.translate(_LOOK_ALIKES).split())


def _is_unseen(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or any(kind in unicodedata.name(char, "") for kind in _UNSEEN_MARKS)
