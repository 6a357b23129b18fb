"""Gumball's word rule."""

from cards.words import table
from cards.words.judgement import Judgement, Reason, Verdict
from cards.words.typed import tidy

MIN_LETTERS = 3


def judge(text: str, *, proper_nouns: bool = True) -> Judgement:
    """Judge one typed or spelled word. Raises NotAWord."""
    word = tidy(text)
    valid, invalid = Verdict.VALID, Verdict.INVALID
    if word == "GUMBALL":
        return Judgement(word, valid, valid, Reason.GUMBALL, "GUMBALL always counts.")
    if len(word) < MIN_LETTERS:
        return Judgement(word, invalid, invalid, Reason.TOO_SHORT, "A word needs at least three letters.")
    entry = table.find(word.lower())
    if entry is None:
        return Judgement(word, invalid, invalid, Reason.NOT_FOUND, f"{word} is not in the word list.")
    if entry.kind is Reason.ORDINARY:
        return Judgement(word, valid, valid, entry.kind, f"{word} is an ordinary word.")
    if entry.kind is Reason.ACRONYM:
        return Judgement(word, invalid, invalid, entry.kind, f"{word} is an acronym.")
    if entry.kind is Reason.NAME and not proper_nouns:
        return Judgement(word, invalid, invalid, entry.kind, f"{word} is a name.")
    return Judgement(word, Verdict.ASK, valid, entry.kind, f"{word} is unusual, so the table decides.")
