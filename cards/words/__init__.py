"""The word judge: is this a Gumball word, and why?"""

from cards.words.judgement import MAX_LETTERS, Judgement, NotAWord, Reason, Verdict, tidy
from cards.words.rudeness import is_rude, may_show
from cards.words.rule import judge, kind_of, suggest

__all__ = [
    "MAX_LETTERS",
    "Judgement",
    "NotAWord",
    "Reason",
    "Verdict",
    "is_rude",
    "judge",
    "kind_of",
    "may_show",
    "suggest",
    "tidy",
]
