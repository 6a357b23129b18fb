"""Settles what each word is when the sources disagree. One legal meaning saves a word, unless it is a curse or slur."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cards.words.endings import with_ending
from cards.words.judgement import ALLOWED, PROPER_NOUNS, Reason
from cards.words.lexicon import COMMON, EVERYDAY, FAMILIAR, OBSCURE, UNUSUAL, Entry
from cards.words.rudeness import rude_roots
from companion.dictionary.definitions import meaning
from tools.lexicon.readers import FAMOUS, KNOWN, LARGE, Marks
from tools.lexicon.sources import UNLISTED, Sources

_NAMED = (Reason.PLACE, Reason.CHARACTER, Reason.BRAND, Reason.CAPITALIZED)
_COUNTED = (Reason.CHARACTER, Reason.BRAND, Reason.CAPITALIZED)  # SMURFS, LEGOS, MONDAYS
_IN_USE = 20
_WELL_USED = 25
_COMMON_NAME = 41  # KENNEDY is used far too often to be the town
_WELL_KNOWN_NAME = 33  # a player who lays PETER or JONES means the name
_PLAIN_SLIP = 5.0  # on the scale of a guess's cost
_LONG = 8  # WordNet's unused words of this length are mostly stray spellings: FANATISM
_SHORT = 4  # so few letters are often a name or initials instead


def lexicon_text(scowl_folder: Path, wordnet_folder: Path) -> str:
    return "".join(sorted(entry.line() for entry in _Merger(scowl_folder, wordnet_folder).entries()))


class _Merger(Sources):
    def entries(self) -> Iterator[Entry]:
        words = {word for source in (self.curses, self.proper, self.banned, self.adult) for word in source}
        words.update(self.rarities, self.names, self.acronyms, self.abbreviations, self.wordnet.senses)
        words.update(self.wrong_forms, self.contractions, self.facts.places, self.facts.brands, self.facts.characters)
        words.update(self.facts.world_english)
        found = {word: entry for word in words if len(word) > 2 and (entry := self.classify(word))}
        plurals = {plural.word: plural for word in sorted(found) if (plural := self.plural(found[word]))}
        for word, plural in plurals.items():
            if word not in found or found[word].kind in (Reason.RARE, Reason.NAME):
                found[word] = plural
        for word, entry in found.items():
            single = found.get(word[:-1]) if word.endswith("s") and entry.kind in _COUNTED else None
            if single and single.kind is entry.kind and not single.unsure:
                found[word] = replace(entry, base=single.word)
        finished = {word: self.finished(entry, found.get(entry.base)) for word, entry in found.items()}
        reviewed = {word: self.reviewed(entry, finished) for word, entry in finished.items()}
        for entry in reviewed.values():
            base = reviewed.get(entry.base)
            if base and base.rude and not finished[base.word].rude:
                yield replace(entry, rude=True, unsure=entry.unsure or base.unsure, offered=False)
            else:
                yield replace(entry, fit=self.is_fit(entry))

    def is_fit(self, entry: Entry) -> bool:
        """Whether a word may be repeated: it has a meaning for children, or is a name or place that we know."""
        word = entry.word
        if entry.rude or entry.kind in (Reason.NOT_FOUND, Reason.WRONG_FORM):
            return False
        if meaning(word, entry.kind, entry.base):
            return True
        if entry.kind is Reason.PERSON:
            return word in self.first_names
        if entry.kind is Reason.PLACE and self.facts.places.get(word) == FAMOUS:
            return not self.curse_parts.search(word)
        return entry.kind in PROPER_NOUNS | {Reason.CAPITALIZED} and (entry.base or word) in self.proper

    def reviewed(self, entry: Entry, others: Mapping[str, Entry]) -> Entry:
        """The entry after a second look, which is harder on a word that has no meaning for children."""
        word = entry.word
        if entry.rude or entry.kind not in ALLOWED | {Reason.SLANG}:
            return entry
        if meaning(word, entry.kind, entry.base):
            tactless = word in self.tactless or self.bases.get(word) in self.tactless
            familiar = entry.rarity < EVERYDAY and entry.usage >= _IN_USE
            stands = entry.kind in ALLOWED - {Reason.RARE} and not entry.unsure
            return replace(entry, offered=stands and familiar and not tactless)
        if entry.kind not in (Reason.ORDINARY, Reason.RARE, Reason.SLANG) or entry.base or word in self.ordinary:
            return entry
        # A short rude word is often inside an everyday one by chance: TARDILY, BATHOS.
        roots = [root for root in rude_roots(word, others.get) if entry.rarity > FAMILIAR or len(root.word) > _SHORT]
        if roots:
            doubted = entry.rarity >= UNUSUAL and any(root.unsure or root.kind is Reason.CURSE for root in roots)
            return replace(entry, rude=True, unsure=entry.unsure or doubted)
        if entry.kind is not Reason.ORDINARY:
            return entry
        if word in self.first_names or word in self.surnames:
            return replace(entry, kind=Reason.PERSON, unsure=True)
        if entry.rarity > COMMON and len(word) <= _SHORT + 1 and self.lookalikes.cost(word) < _PLAIN_SLIP:
            return replace(entry, kind=Reason.RARE, unsure=True, usage=0)  # WEN is used mostly for WHEN
        return entry

    def finished(self, entry: Entry, base: Entry | None) -> Entry:
        word = entry.word
        rude = self.is_rude(entry)
        # SCOWL alone has TEXAS and PARIS without capitals, in senses that nobody means.
        in_scowl = entry.kind is not Reason.PLACE and self.rarity(word) <= UNUSUAL
        unusual = entry.rarity >= UNUSUAL and entry.kind in (Reason.ORDINARY, Reason.RARE)
        rude_too = entry.kind is Reason.ORDINARY and self.adult.get(word, Marks()).unsure
        return Entry(
            word,
            entry.kind,
            entry.rarity,
            base="" if base and not rude and self.is_rude(base) else entry.base,  # or the explanation would repeat it
            unsure=entry.unsure or rude_too,
            rude=rude,
            also_a_word=entry.kind in PROPER_NOUNS and (in_scowl or self.is_also_a_word(word)),
            usage=self.own_usage(word) if unusual else self.facts.usage[word],
            sounds=self.facts.sounds.get(word, "") if entry.kind in ALLOWED and entry.rarity < EVERYDAY else "",
        )

    def classify(self, word: str) -> Entry | None:
        """What the word is. The first of these to know it decides."""
        entry = (
            self.as_curse(word)
            or self.as_everyday(word)
            or self.as_listed(word)
            or self.as_mistake(word)
            or self.as_well_known_name(word)
            or self.as_short_form(word)
            or self.as_rare(word)
            or self.as_obscure_name(word)
        )
        return self.with_world_english(word, with_public_names(word, entry, self))

    def with_world_english(self, word: str, entry: Entry | None) -> Entry | None:
        """Sends to the table a word of another English that would be refused as a slip, a name or foreign."""
        if word not in self.facts.world_english or self.struck_out(word):
            return entry
        if entry is None:
            return Entry(word, Reason.RARE, OBSCURE, unsure=True)
        if entry.kind is Reason.PERSON and self.facts.usage[word] < _WELL_KNOWN_NAME:
            return replace(entry, unsure=True)
        if entry.kind is Reason.RARE or (entry.kind is Reason.FOREIGN and word in self.of_other_languages):
            return replace(entry, unsure=True)
        return entry

    def as_curse(self, word: str) -> Entry | None:
        if word in self.ordinary or word in self.adult:
            return None
        if listed := self.curses.get(word) or self.curses.get(self.headword(word)):
            return Entry(word, Reason.CURSE, FAMILIAR, unsure=listed[1].unsure)
        if word in self.proper or word in self.banned or self.headword(word) in self.adult:
            return None
        if word in self.curse_forms and self.rarity(word) > FAMILIAR and Reason.ORDINARY not in self.kinds(word):
            return Entry(word, Reason.CURSE, FAMILIAR)
        is_a_name = word in self.facts.places or word in self.facts.brands or word in self.names  # MATSUSHITA
        holds_a_curse = self.curse_parts.search(word) and not is_a_name
        if holds_a_curse or self.kinds(self.headword(word)) == {Reason.CURSE}:
            return Entry(word, Reason.CURSE, FAMILIAR)
        return None

    def as_everyday(self, word: str) -> Entry | None:
        if word in self.ordinary:
            unsure = self.ordinary[word][1].unsure
        elif self.rarity(word) <= EVERYDAY and not self.struck_out(word):
            unsure = False
        else:
            return None
        return Entry(word, Reason.ORDINARY, self.rarity(word), self.base(word), unsure=unsure)

    def struck_out(self, word: str) -> tuple[Reason, Marks] | None:
        """Our reason to ban a word that dictionaries list, or a form of one."""
        for banned in (self.banned.get(word), self.banned.get(self.headword(word))):
            if banned and banned[1].marked:
                return banned
        return None

    def as_listed(self, word: str) -> Entry | None:
        if word in self.proper:
            kind, listed = self.proper[word]
            return Entry(word, kind, FAMILIAR, unsure=listed.unsure)
        if banned := self.struck_out(word) or self.banned.get(word):
            kind, listed = banned
            unsure = listed.unsure or (self.is_also_a_word(word) and not listed.insists)  # a HENRY is a unit
            if kind is Reason.NOT_FOUND and word in self.wrong_forms:
                return Entry(word, Reason.WRONG_FORM, FAMILIAR, self.wrong_forms[word], unsure=unsure)
            return Entry(word, kind, FAMILIAR, unsure=unsure)
        return None

    def as_mistake(self, word: str) -> Entry | None:
        if word in self.contractions:
            return Entry(word, Reason.PUNCTUATED, FAMILIAR)
        if word in self.wrong_forms and self.name_rarity(word) > EVERYDAY:
            return Entry(word, Reason.WRONG_FORM, FAMILIAR, self.wrong_forms[word], unsure=self.rarity(word) <= UNUSUAL)
        return None

    def as_well_known_name(self, word: str) -> Entry | None:
        if self.name_rarity(word) > EVERYDAY:
            return None
        kinds = self.kinds(word)
        for kind in _NAMED:
            if kind in kinds and not (kind is Reason.CAPITALIZED and Reason.PERSON in kinds):
                return Entry(word, kind, EVERYDAY)
        if Reason.PERSON in kinds and Reason.ORDINARY not in kinds:
            return Entry(word, Reason.PERSON, EVERYDAY)
        return None

    def as_short_form(self, word: str) -> Entry | None:
        for kind, rarities in ((Reason.ACRONYM, self.acronyms), (Reason.ABBREVIATION, self.abbreviations)):
            if rarities.get(word, UNLISTED) < min(self.rarity(word), self.name_rarity(word) + 1):
                return Entry(word, kind, rarities[word], unsure=self.rarity(word) <= UNUSUAL)
        return None

    def as_rare(self, word: str) -> Entry | None:
        rarity = self.rarity(word)
        headword = self.headword(word)
        kinds = self.kinds(headword)
        if rarity == UNLISTED and not (Reason.ORDINARY in kinds and len(word) > 4):
            return None
        if kinds == {Reason.SLANG}:
            return Entry(word, Reason.SLANG, rarity, unsure=True)
        if Reason.ORDINARY not in kinds and self.name_rarity(word) <= EVERYDAY:
            return None  # far better known with a capital
        stands = self.stands_though_rare(word)
        if stands and (self.is_current(word) or not self.lookalikes.is_one(word, self.own_usage(word))):
            return Entry(word, Reason.ORDINARY, min(rarity, OBSCURE), self.base(word))
        second_source = word in self.facts.confirmed or Reason.ORDINARY in kinds
        vouched_for = stands or second_source or word in self.seldom_used
        return Entry(word, Reason.RARE, min(rarity, OBSCURE), self.base(word), unsure=vouched_for)

    def is_current(self, word: str) -> bool:
        """Whether it is in a recent dictionary and in plain use, like ELVEN and CODEC."""
        return word in self.facts.confirmed and self.facts.usage[word] >= _IN_USE and len(word) > _SHORT

    def stands_though_rare(self, word: str) -> bool:
        """Whether a rare word counts. One that only the very largest dictionary has must be in use, or in WordNet."""
        headword = self.headword(word)
        doubled = any(word == headword + headword[-1] + ending for ending in ("ed", "ing"))
        if word in self.seldom_used or (doubled and self.rarity(headword + word[len(headword) + 1 :]) <= EVERYDAY):
            return False  # a second-best spelling: HEROS, TARGETTED
        if self.rarity(word) <= UNUSUAL or self.is_current(word):
            return True
        if self.rarity(headword) <= EVERYDAY and not word.endswith(("ed", "ing")):
            return False  # a doubtful form of a common word: MUSICS, BEAUTIFULER
        if self.rarity(headword) <= UNUSUAL:
            return len(word) > _SHORT
        in_use = self.facts.usage[word] > 0 or self.facts.usage[headword] > 0
        if Reason.ORDINARY in self.kinds(headword):
            return in_use or len(headword) < _LONG
        return in_use and len(headword) > _SHORT and headword not in self.facts.capitalised

    def as_obscure_name(self, word: str) -> Entry | None:
        kinds = self.kinds(word)
        rarity = self.names.get(word, OBSCURE)
        for kind in (Reason.PLACE, Reason.CHARACTER, Reason.BRAND):
            if kind in kinds:
                return Entry(word, kind, OBSCURE, unsure=True)
        if Reason.PERSON in kinds:
            return Entry(word, Reason.PERSON, rarity)
        if word not in self.names:
            return None
        if Reason.CAPITALIZED in kinds | self.kinds(word.removesuffix("s")):
            return Entry(word, Reason.CAPITALIZED, rarity, unsure=rarity > EVERYDAY)
        return Entry(word, Reason.NAME, rarity, unsure=True)

    def plural(self, entry: Entry) -> Entry | None:
        """The entry for the plural of a brand, a character or a curse, which dictionaries leave out."""
        if entry.rarity > FAMILIAR or entry.word.endswith("s") or entry.word.startswith("*"):
            return None
        if entry.kind is Reason.CURSE and entry.word in self.curses:
            return replace(entry, word=with_ending(entry.word, "s"))
        if entry.kind in (Reason.BRAND, Reason.CHARACTER) and len(entry.word) > 3 and entry.word not in self.banned:
            return replace(entry, word=with_ending(entry.word, "s"), rarity=EVERYDAY, base=entry.word)
        return None

    def is_rude(self, entry: Entry) -> bool:
        if entry.word in self.ordinary and entry.word not in self.adult:
            return False
        if entry.kind is Reason.CURSE or entry.word in self.adult or self.headword(entry.word) in self.adult:
            return True
        if entry.word in self.adult_forms and entry.word not in self.proper:
            return True
        senses = self.wordnet.senses.get(self.headword(entry.word), [])
        is_a_name = entry.word in self.proper or entry.word in self.first_names
        return not is_a_name and bool(senses) and all(sense.adult for sense in senses)


def with_public_names(word: str, entry: Entry | None, sources: Sources) -> Entry | None:
    """The entry, or a place or brand that outranks it. HAMPTON is a surname to dictionaries, but a city too."""
    facts = sources.facts
    if entry and entry.kind in (Reason.NAME, Reason.PLACE) and entry.unsure and _is_another_name(word, sources):
        return Entry(word, Reason.PLACE, EVERYDAY)  # LVOV
    name = _name(word, sources)
    if name is None or entry is None:
        return entry or name
    if entry.kind is Reason.NAME:
        return name
    if entry.kind is Reason.RARE or (entry.unsure and entry.kind in PROPER_NOUNS | {Reason.CAPITALIZED}):
        return entry if name.unsure else name
    if entry.kind is Reason.ORDINARY and entry.rarity >= UNUSUAL and name.rarity <= EVERYDAY and not name.unsure:
        return name
    place = facts.places.get(word, 0)
    if entry.kind is Reason.PERSON and place >= KNOWN:
        mostly_a_name = facts.usage[word] >= _COMMON_NAME or (word in sources.first_names and place < FAMOUS)
        return name if place >= LARGE and not (name.unsure or mostly_a_name) else replace(entry, unsure=True)
    if entry.kind in (Reason.FOREIGN, Reason.ACRONYM, Reason.ABBREVIATION) and place >= LARGE:
        return name if place == FAMOUS else replace(entry, unsure=True)
    return entry


def _is_another_name(word: str, sources: Sources) -> bool:
    """Whether it is another name for a large city. One that is much used is likelier to be somebody's name."""
    return word in sources.facts.other_city_names and sources.facts.usage[word] < 30 and len(word) > _SHORT


def _name(word: str, sources: Sources) -> Entry | None:
    """The word as a place, brand or character, if it is one. The table decides on the least known."""
    facts = sources.facts
    usage = facts.usage[word]
    place = facts.places.get(word, 0)
    brand = facts.brands.get(word, 0)
    if place == FAMOUS:
        return Entry(word, Reason.PLACE, EVERYDAY)
    if not (place or brand or word in facts.characters):
        return None
    short = len(word) <= _SHORT
    in_use = usage >= (_WELL_USED if short else _IN_USE)
    maybe_a_slip = sources.lookalikes.is_one(word, usage)  # HUMEN is a city, but hardly from a child
    if place >= KNOWN:
        return Entry(word, Reason.PLACE, EVERYDAY, unsure=maybe_a_slip or (short and not in_use))
    if brand == KNOWN and in_use and not short:
        return Entry(word, Reason.BRAND, UNUSUAL, unsure=maybe_a_slip)
    if word in facts.characters:
        return Entry(word, Reason.CHARACTER, UNUSUAL, unsure=maybe_a_slip)
    if in_use or not short:
        return Entry(word, Reason.PLACE if place else Reason.BRAND, OBSCURE, unsure=True)
    return None
