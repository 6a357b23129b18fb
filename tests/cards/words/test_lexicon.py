"""The shipped lexicon as a whole: its size, its order, and that it shows a child nothing rude."""

import re

import pytest

from cards.words import Reason, Verdict, judge, lexicon, spelling
from cards.words.endings import with_ending
from tools.lexicon.readers import read_list


@pytest.fixture(scope="module")
def entries():
    return list(lexicon.entries())


@pytest.fixture(scope="module")
def unfit(entries):
    return {entry.word for entry in entries if entry.rude}


@pytest.fixture(scope="module")
def familiar():
    return {word for word, *_ in lexicon.familiar_words()}


@pytest.fixture
def no_guesses(monkeypatch):
    """For a sweep of thousands of words. Suggestions are checked through the words that they are drawn from."""
    monkeypatch.setattr(spelling, "guesses", lambda word, proper_nouns: [])


def test_it_is_small_and_carries_its_notices():
    assert lexicon.PATH.stat().st_size < 3_000_000
    notices = lexicon.PATH.with_name("notices")
    assert "Kevin Atkinson" in (notices / "SCOWL.txt").read_text(encoding="utf-8")
    assert "Princeton University" in (notices / "WordNet.txt").read_text(encoding="utf-8")
    assert "Apache License" in (notices / "Misaki.txt").read_text(encoding="utf-8")
    for source in ("wordfreq", "SUBTLEX", "GeoNames", "Carnegie Mellon", "name-suggestion-index", "cspell", "Birkbeck"):
        assert source in (notices / "NOTICE.txt").read_text(encoding="utf-8")


def test_the_search_finds_entries_from_first_to_last(entries):
    words = [entry.word for entry in entries]
    assert words == sorted(set(words))
    for entry in (*entries[::97], entries[-1]):
        assert lexicon.find(entry.word) == entry
    assert lexicon.find("zzzzzzzzzz") is None
    assert lexicon.find("") is None


def test_no_slur_is_valid_or_even_put_to_the_table(no_guesses):
    slurs = [word for word in read_list("slurs") if word.isalpha()]
    assert len(slurs) > 200
    for proper_nouns in (True, False):
        allowed = [slur for slur in slurs if judge(slur, proper_nouns=proper_nouns).verdict is not Verdict.INVALID]
        assert not allowed


def test_nothing_rude_is_repeated_back(entries, unfit, no_guesses):
    assert {entry.word for entry in entries if entry.kind is Reason.CURSE} <= unfit
    for word in unfit:
        judgement = judge(word)
        assert unfit.isdisjoint(re.findall("[a-z]+", judgement.explanation.lower())), word
        assert judgement.base is None
        assert judgement.suggestion is None
    assert [entry.word for entry in entries if entry.base in unfit and not entry.rude] == []


def test_nothing_rude_can_be_suggested(entries, unfit, familiar):
    clean_and_sure = {entry.word for entry in entries if not (entry.rude or entry.unsure)}
    assert {"cat", "ohio"} <= familiar <= clean_and_sure
    for typo in ("shti", "fukc", "bitsh", "peniss", "cocane", "vagena"):
        assert unfit.isdisjoint(map(str.lower, judge(typo).suggestions))
        assert typo not in judge(typo).explanation.lower()
    for word in sorted(unfit)[::60]:
        judgement = judge(word)
        assert unfit.isdisjoint(re.findall("[a-z]+", f"{judgement.explanation} {judgement.suggestions}".lower())), word


def test_forms_of_rude_words_are_marked_too(entries, unfit, familiar):
    listed = {with_ending(word, ending) for word in read_list("adult") for ending in ("s", "ed", "ing")}
    assert listed & familiar <= read_list("ordinary").keys()
    assert {"raped", "groping", "sluttier"} <= unfit
    assert unfit.isdisjoint({"cows", "hugging", "heroines"})


def test_innocent_words_that_hold_a_curse_stand():
    for word in ("mishit", "snigger", "shiitake", "class", "cocktail", "spices", "dickered", "raccoon", "sussex"):
        assert judge(word).verdict is Verdict.VALID, word


def test_every_sort_of_entry_has_a_one_sentence_explanation(entries):
    sorts = {(entry.kind, entry.unsure, entry.rude, entry.also_a_word, bool(entry.base)): entry for entry in entries}
    for entry in sorts.values():
        for proper_nouns in (True, False):
            assert re.fullmatch(r"[A-Z][^.]{10,120}\.", judge(entry.word, proper_nouns=proper_nouns).explanation)


def test_every_correction_of_a_wrong_form_is_valid(entries):
    corrections = {entry.base for entry in entries if entry.kind is Reason.WRONG_FORM}
    assert [word for word in corrections if judge(word).verdict is not Verdict.VALID] == []
