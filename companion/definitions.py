"""Short definitions, from lingose."""

import lingose


def define(word: str) -> str | None:
    """A definition of a valid word, or None."""
    meaning: str | None = lingose.meaning(word.lower())
    return meaning.splitlines()[0].partition(". ")[2] if meaning else None
