"""Gumball's word rule: ordinary words and well-known proper nouns count, and nothing else does."""

import re
from collections.abc import Mapping
from dataclasses import replace
from math import inf

from cards.words import explanations, lexicon, spelling
from cards.words.endings import is_spelled_regularly, stems
from cards.words.judgement import ALLOWED, PROPER_NOUNS, Judgement, Reason, Verdict, tidy
from cards.words.lexicon import Entry
from cards.words.rudeness import is_made_from_a_curse, is_rude, may_show
from cards.words.spelling import Guess

MIN_LETTERS = 3
MAX_SUGGESTIONS = 3

_SHORTEST_UNKNOWN_NAME = 5  # shorter names are nearly all listed, while short jumbles are common
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_BY_CHANCE = 3  # so few letters often spell slang or a foreign word by chance: YOO, DER

# These are on the scale of a guess's cost. BOTE for BOAT costs about 3, and ZINDLE for SINGLE about 16.
_PLAIN_SLIP = 5.5  # so likely that an obscure word or name with the same letters is not worth a vote
_LIKELY_SLIP = 6.5  # likelier than a rare word
_NEAR = 7.0  # a refused word that is listed gets suggestions from this far off
_FAR = 20.0  # and one that is not listed from this far
_UNLISTED = 2.0
_UNLISTED_A_LETTER = 1.55  # the longer a string, the less often it is near a word by chance
_DOUBT = 1.5  # the benefit of the doubt, for a rare or rude word

HouseWords = Mapping[str, bool]  # in capitals, each with whether it counts


def judge(text: str, *, proper_nouns: bool = True, house_words: HouseWords | None = None) -> Judgement:
    """Judge one typed or spelled word. House words change only what it is taken to be a slip for. Raises NotAWord."""
    word = tidy(text)
    if word == "GUMBALL":
        return Judgement(word, Verdict.VALID, Verdict.VALID, Reason.GUMBALL, explanations.GUMBALL)
    if len(word) < MIN_LETTERS:
        return Judgement(word, Verdict.INVALID, Verdict.INVALID, Reason.TOO_SHORT, explanations.TOO_SHORT)
    entry = _entry(word.lower())
    judgement = _listed(entry, proper_nouns) if entry else _unlisted(word, proper_nouns)
    if judgement.verdict is Verdict.VALID:
        return judgement
    return _corrected(judgement, entry, _guesses(word, proper_nouns, house_words or {}))


def suggest(text: str, *, proper_nouns: bool = True, house_words: HouseWords | None = None) -> tuple[str, ...]:
    """Up to three other words that the player may have meant, even if the word is valid. Raises NotAWord.

    A real word gets only those that it is often written for: THEIR gets THERE, and CAT gets nothing.
    """
    judgement = judge(text, proper_nouns=proper_nouns, house_words=house_words)
    word = judgement.word
    entry = _entry(word.lower())
    if judgement.misspelled or judgement.verdict is Verdict.INVALID or entry is None:
        return judgement.suggestions
    if entry.rude:
        return ()

    def is_likely(guess: Guess) -> bool:
        if guess.word.upper() in (house_words or {}):
            return guess.cost < _NEAR
        meant = lexicon.find(guess.word)
        sounds_alike = bool(meant and entry.sounds and meant.sounds == entry.sounds)
        return sounds_alike or guess.cost < min(spelling.cost_of_use(entry.usage), _PLAIN_SLIP)

    return _best([guess for guess in _guesses(word, proper_nouns, house_words or {}) if is_likely(guess)])


def kind_of(text: str) -> Reason:
    """What the letters spell as they stand. It looks for no slip, so it is quick enough for a list. Raises NotAWord."""
    word = tidy(text)
    if len(word) < MIN_LETTERS:
        return Reason.TOO_SHORT
    entry = _entry(word.lower())
    return entry.kind if entry else Reason.NOT_FOUND


def _entry(word: str) -> Entry | None:
    """The word's entry, or one made up for a word that holds a curse or has a letter drawn out: BRRRRR."""
    if entry := lexicon.find(word):
        return entry
    if is_made_from_a_curse(word):
        return Entry(word, Reason.CURSE, lexicon.OBSCURE, rude=True)
    for kept in (r"\1\1\1", r"\1\1", r"\1"):
        entry = lexicon.find(_DRAWN_OUT.sub(kept, word))
        if entry and entry.kind in (Reason.CURSE, Reason.SOUND, Reason.SLANG):
            return replace(entry, word=word, unsure=False)
    return None


def _listed(entry: Entry, proper_nouns: bool) -> Judgement:
    counts = entry.kind in ALLOWED
    unsure = entry.unsure or entry.kind is Reason.RARE
    switched_off = not proper_nouns and entry.kind in PROPER_NOUNS | {Reason.NAME}
    if switched_off:
        counts = False
        unsure = entry.also_a_word
    elif entry.kind is Reason.CAPITALIZED and not proper_nouns:
        counts = False
        unsure = True  # MONDAY is a proper noun and also in every dictionary
    elif entry.kind is Reason.RARE and entry.base and (stem := lexicon.find(entry.base)):
        counts = stem.rarity > lexicon.FAMILIAR  # or it is likelier a wrong ending on a common word
    lean = Verdict.VALID if counts else Verdict.INVALID
    verdict = Verdict.ASK if unsure else lean
    explanation = explanations.explain(entry, verdict, switched_off=switched_off)
    base = entry.base.upper() if entry.base and entry.kind in ALLOWED and not entry.rude else None
    return Judgement(entry.word.upper(), verdict, lean, entry.kind, explanation, base=base)


def _unlisted(word: str, proper_nouns: bool) -> Judgement:
    if _is_built_from_everyday_words(word.lower()):
        return Judgement(word, Verdict.ASK, Verdict.INVALID, Reason.NOT_FOUND, explanations.BUILT)
    if proper_nouns and len(word) >= _SHORTEST_UNKNOWN_NAME and spelling.looks_like_a_word(word.lower()):
        return Judgement(word, Verdict.ASK, Verdict.INVALID, Reason.NOT_FOUND, explanations.UNKNOWN)
    return Judgement(word, Verdict.INVALID, Verdict.INVALID, Reason.NOT_FOUND, explanations.NOT_FOUND)


def _is_built_from_everyday_words(letters: str) -> bool:
    """Whether it is two words joined (NIGHTSHIFT), or one with a regular ending (ZIPLINED)."""

    def is_headword(word: str, rarity: int, *, or_plural: bool = False) -> bool:
        entry = lexicon.find(word)
        if entry is None or entry.kind is not Reason.ORDINARY or entry.unsure or entry.rarity > rarity:
            return False
        return not entry.base or (or_plural and word.endswith("s"))

    regular = (stem for stem, ending in stems(letters) if is_spelled_regularly(letters, stem, ending))
    halves = ((letters[:at], letters[at:]) for at in range(MIN_LETTERS, len(letters) - MIN_LETTERS + 1))
    return any(is_headword(stem, lexicon.EVERYDAY) for stem in regular) or any(
        is_headword(head, lexicon.COMMON) and is_headword(tail, lexicon.COMMON, or_plural=True) for head, tail in halves
    )


def _guesses(word: str, proper_nouns: bool, house_words: HouseWords) -> list[Guess]:
    """What the player may have meant. A near house word comes first, and one that the table has banned never comes."""
    guesses = spelling.guesses(word.lower(), proper_nouns=proper_nouns)
    agreed = frozenset(kept.lower() for kept, counts in house_words.items() if counts and not is_rude(kept))
    if agreed:
        guesses = spelling.with_expected_words(word.lower(), guesses, agreed)
    return [guess for guess in guesses if house_words.get(guess.word.upper(), True)]


def _best(guesses: list[Guess]) -> tuple[str, ...]:
    return tuple(guess.word.upper() for guess in guesses[:MAX_SUGGESTIONS])


def _corrected(judgement: Judgement, entry: Entry | None, guesses: list[Guess]) -> Judgement:
    """Adds what may have been meant, and treats a likely slip as a slip, whatever else its letters spell."""
    if entry and entry.kind is Reason.WRONG_FORM and may_show(entry.base):
        guesses = [Guess(0, entry.base), *(guess for guess in guesses if guess.word != entry.base)]
    cost = min((guess.cost for guess in guesses), default=inf)
    if cost < _dearest_slip(judgement, entry):
        judgement = _as_a_slip(judgement, entry, guesses[0].word, cost)
    elif _was_surely_meant(judgement, entry):
        return judgement
    elif judgement.verdict is Verdict.INVALID:
        guesses = [guess for guess in guesses if guess.cost < (_NEAR if entry else _FAR)]
    return replace(judgement, suggestions=_best(guesses))


def _was_surely_meant(judgement: Judgement, entry: Entry | None) -> bool:
    """Whether a word that is not a likely slip needs no guesses at all."""
    if judgement.verdict is Verdict.INVALID:
        return judgement.reason in (Reason.CURSE, Reason.PUNCTUATED)
    return entry is not None and (entry.rude or entry.kind is Reason.SLANG)


def _dearest_slip(judgement: Judgement, entry: Entry | None) -> float:
    """The cost below which a guess is likelier than the letters as they stand."""
    if entry is None:
        return _UNLISTED + _UNLISTED_A_LETTER * len(judgement.word)
    if entry.kind in (Reason.NOT_FOUND, Reason.WRONG_FORM):
        return inf  # it is listed as a mistake
    as_it_stands = spelling.cost_of_use(entry.usage)
    if entry.kind is Reason.RARE or _is_obscure(entry):
        return min(as_it_stands + _DOUBT, _LIKELY_SLIP)
    if entry.kind is Reason.CURSE:
        return as_it_stands + _DOUBT
    if entry.kind in (Reason.SLANG, Reason.FOREIGN) and len(judgement.word) == _BY_CHANCE:
        as_it_stands += _DOUBT
    return 0 if entry.kind in ALLOWED else min(as_it_stands, _PLAIN_SLIP)


def _as_a_slip(judgement: Judgement, entry: Entry | None, meant: str, cost: float) -> Judgement:
    verdict = judgement.verdict
    reason = judgement.reason
    explanation = judgement.explanation
    if entry is None and cost >= _LIKELY_SLIP and _is_built_from_everyday_words(judgement.word.lower()):
        return replace(judgement, misspelled=True)
    if entry is None or (_is_obscure(entry) and cost < _PLAIN_SLIP):
        verdict = Verdict.INVALID
        reason = Reason.NOT_FOUND
    # A curse keeps its reason, so that it is never shown, but the player is not told off for it.
    if reason in (Reason.NOT_FOUND, Reason.CURSE, Reason.SLANG, Reason.RARE, Reason.FOREIGN, Reason.AFFIX):
        explanation = explanations.MAYBE_MISSPELLED if verdict is Verdict.ASK else explanations.MISSPELLED
    suggestion = meant.upper() if verdict is Verdict.INVALID else None
    return Judgement(judgement.word, verdict, Verdict.INVALID, reason, explanation, suggestion, misspelled=True)


def _is_obscure(entry: Entry) -> bool:
    """Whether only the very largest list has the word, or it is a name that few have heard of."""
    if entry.kind is Reason.RARE:
        return not entry.unsure
    return entry.unsure and entry.rarity >= lexicon.UNUSUAL and entry.kind in PROPER_NOUNS | {Reason.NAME}
