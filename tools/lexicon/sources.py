"""Everything that the lexicon is made from, read and indexed."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from cards.words.endings import is_spelled_regularly, stems, with_ending
from cards.words.judgement import Reason
from cards.words.lexicon import EVERYDAY, FAMILIAR, OBSCURE, UNUSUAL
from tools.lexicon.lookalikes import Lookalikes
from tools.lexicon.readers import SELDOM_USED, Irregular, Marks, read_facts, read_irregulars, read_list, read_scowl
from tools.lexicon.wordnet import WordNet, read_wordnet

# Our lists by kind. Where a word is on several, the earliest gives the reason.
CURSES = dict.fromkeys(("slurs", "curses"), Reason.CURSE)
ORDINARY = dict.fromkeys(("ordinary", "recent", "loanwords", "second-spellings", "short-forms"), Reason.ORDINARY)
PROPER = {
    "capitalized": Reason.CAPITALIZED,
    "places": Reason.PLACE,
    "characters": Reason.CHARACTER,
    "brands": Reason.BRAND,
    "teams": Reason.TEAM,
    "titles": Reason.TITLE,
}
BANNED = {
    "by-ear": Reason.NOT_FOUND,
    "punctuated": Reason.PUNCTUATED,
    "acronyms": Reason.ACRONYM,
    "abbreviations": Reason.ABBREVIATION,
    "mostly-names": Reason.PERSON,
    "first-names": Reason.PERSON,
    "sounds": Reason.SOUND,
    "slang": Reason.SLANG,
    "affixes": Reason.AFFIX,
    **dict.fromkeys(("spanish", "french", "german", "italian", "japanese", "other-languages"), Reason.FOREIGN),
    "surnames": Reason.PERSON,
}
UNLISTED = 99  # the rarity of a word that a source lacks


class Sources:
    def __init__(self, scowl_folder: Path, wordnet_folder: Path) -> None:
        self.facts = read_facts()
        self.wordnet = read_wordnet(wordnet_folder)
        self.wordnet_kinds = {word: frozenset(s.kind for s in senses) for word, senses in self.wordnet.senses.items()}
        self._read_own_lists()
        self._read_scowl(scowl_folder)
        everyday = {word: self.facts.usage[word] for word in self.rarities if self.rarity(word) <= EVERYDAY}
        self.lookalikes = Lookalikes(everyday, self.facts.sounds)
        self.bases = {word: base_of(word, self.rarities, self.wordnet) for word in self.rarities}
        self.wrong_forms: dict[str, str] = {}
        for irregular in read_irregulars():
            self.bases |= {form: irregular.word for form in irregular.forms if form != irregular.word}
            self.wrong_forms = dict(wrong_forms(irregular)) | self.wrong_forms

    def _read_own_lists(self) -> None:
        self.curses = _gather(CURSES)
        self.ordinary = _gather(ORDINARY)
        self.proper = _gather(PROPER)
        self.banned = _gather(BANNED)
        self.first_names = read_list("first-names").keys() | read_list("mostly-names")
        self.surnames = read_list("surnames")
        self.of_other_languages = read_list("other-languages")  # such as Irish and Afrikaans, which lend to English
        self.tactless = read_list("never-suggested")
        self.not_forms = read_list("not-forms")
        self.curse_parts = re.compile("|".join(word[1:] for word in self.curses if word.startswith("*")))
        self.adult = read_list("adult")
        self.adult_forms = {with_ending(word, ending) for word in self.adult for ending in ("s", "ed", "ing")}
        self.curse_forms = {with_ending(word, ending) for word in self.curses for ending in _curse_endings(word)}

    def _read_scowl(self, folder: Path) -> None:
        words = read_scowl(folder, "words")
        self.seldom_used = read_scowl(folder, "words", dialects=SELDOM_USED).keys() - words
        words |= dict.fromkeys(self.seldom_used, OBSCURE)
        names = read_scowl(folder, "upper", "proper-names", largest=UNUSUAL)
        short = read_scowl(folder, "abbreviations", largest=UNUSUAL)
        self.names = _lowered({name: rarity for name, rarity in names.items() if not name[:2].isupper()})
        self.acronyms = _lowered({name: rarity for name, rarity in (names | short).items() if name[:2].isupper()})
        self.abbreviations = _lowered(short)
        contractions = read_scowl(folder, "contractions", largest=EVERYDAY)
        self.contractions = {word.lower().replace("'", "") for word in contractions if "'" in word}
        self.rarities = {word: rarity for word, rarity in words.items() if word.isalpha() and word.islower()}
        # Words newer than SCOWL. The short ones among them are mostly initials and numerals.
        newer = (word for word in self.facts.confirmed if len(word) > 4 and word.strip("ivxlc"))
        self.rarities = dict.fromkeys(newer, OBSCURE) | self.rarities
        self.rarities |= {word: min(self.rarity(word), FAMILIAR) for word in self.ordinary}

    def rarity(self, word: str) -> int:
        return self.rarities.get(word, UNLISTED)

    def name_rarity(self, word: str) -> int:
        return self.names.get(word, UNLISTED)

    def own_usage(self, word: str) -> int:
        """How often an unusual word is used as itself. When the web writes TUNG, it hardly ever means the tree."""
        usage = self.facts.usage[word]
        return usage if word in self.facts.confirmed else max(0, usage - 10)

    def kinds(self, word: str) -> frozenset[Reason]:
        return self.wordnet_kinds.get(word, frozenset())

    def headword(self, word: str) -> str:
        """The word that this one takes its standing from: its base, unless it has a meaning of its own."""
        return word if Reason.ORDINARY in self.kinds(word) else self.bases.get(word) or word

    def base(self, word: str) -> str:
        """The word that a player would say this is a form of, or ""."""
        a_noun_itself = self.wordnet.uses[word, "noun"] > 2 and not word.endswith(("s", "men"))  # ROSE, BUILDING
        return "" if a_noun_itself or word in self.not_forms else self.bases.get(word, "")

    def is_also_a_word(self, word: str) -> bool:
        return self.rarity(word) <= UNUSUAL and Reason.ORDINARY in self.kinds(self.headword(word))


def _gather(lists: dict[str, Reason]) -> dict[str, tuple[Reason, Marks]]:
    gathered: dict[str, tuple[Reason, Marks]] = {}
    for name, kind in lists.items():
        for word, listed in read_list(name).items():
            if word not in gathered or (listed.marked and not gathered[word][1].marked):
                gathered[word] = (kind, listed)
    return gathered


def _lowered(rarities: dict[str, int]) -> dict[str, int]:
    rarest_first = sorted(rarities.items(), key=lambda item: -item[1])
    return {spelling.lower(): rarity for spelling, rarity in rarest_first if spelling.isalpha()}


def _curse_endings(word: str) -> tuple[str, ...]:
    return ("s", "er", "est") if word.endswith("y") else ("s",)


_TAKEN_BY = {"s": ("noun", "verb"), "ed": ("verb",), "ing": ("verb",), "er": ("adj",), "est": ("adj",)}
_COMMON_NOUNS = (Reason.ORDINARY, Reason.SLANG, Reason.CURSE)


def parts_of_speech(word: str, wordnet: WordNet) -> set[str]:
    """The parts of speech that the word has without a capital."""
    return {sense.part_of_speech for sense in wordnet.senses.get(word, ()) if sense.kind in _COMMON_NOUNS}


def base_of(form: str, rarities: Mapping[str, int], wordnet: WordNet) -> str:
    """The likeliest word that this is a form of, or "" for none."""
    irregular = wordnet.irregular.get(form, [])
    if form in irregular:  # WordNet's way to say that BED and NUMBER are not forms of BE and NUMB
        return ""
    uses = {word: sum(wordnet.uses[word, part] for part in parts_of_speech(word, wordnet)) for word in irregular}
    if form.endswith("men") and (man := form[:-3] + "man") in rarities and parts_of_speech(man, wordnet):
        uses[man] = 0
    own_parts = parts_of_speech(form, wordnet)
    for word, ending in stems(form):
        if word not in rarities or not is_spelled_regularly(form, word, ending):
            continue
        parts = parts_of_speech(word, wordnet)
        if fitting := parts.intersection(_TAKEN_BY[ending]):
            if not (ending == "er" and "noun" in own_parts):  # a LIGHTER, a COUNTER
                uses[word] = sum(wordnet.uses[word, part] for part in fitting)
        elif not own_parts and ending in ("s", "ed", "ing") and (parts or ending == "s") and rarities[form] > 20:
            uses.setdefault(word, -1)  # newer than WordNet: TEXTED, SELFIES
    known = [word for word in uses if rarities.get(word, 99) <= max(rarities[form], EVERYDAY)]
    return min(known, key=lambda word: (-uses[word], rarities[word], -len(word), word), default="")


def wrong_forms(irregular: Irregular) -> Iterator[tuple[str, str]]:
    """(mistake, correction): the ending put on the word (GOED, FOOTS) or on its true form (WENTED, FEETS)."""
    for word in (irregular.word, *irregular.forms):
        right = irregular.forms[0] if word == irregular.word else word
        yield with_ending(word, irregular.ending), right
        yield word + irregular.ending, right
        if irregular.ending == "er":
            yield with_ending(word, "est"), irregular.forms[-1]
