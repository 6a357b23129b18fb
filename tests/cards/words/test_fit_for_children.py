"""What a child is shown and offered, and what the judge makes of words that it has no line for."""

import pytest

from cards.words import Reason, Verdict, is_rude, judge, lexicon, may_show, suggest
from companion.dictionary.definitions import define, meaning
from tools.lexicon.readers import read_list


def test_every_word_that_can_be_suggested_has_a_meaning_for_children():
    offered = [entry for entry in lexicon.entries() if entry.offered]
    assert [entry.word for entry in offered] == [word for word, *_ in lexicon.familiar_words()]
    assert len(offered) > 30_000
    assert [entry.word for entry in offered if not meaning(entry.word, entry.kind, entry.base)] == []
    assert read_list("never-suggested").keys().isdisjoint(entry.word for entry in offered)


@pytest.mark.parametrize(
    ("typed", "unfit"),
    [("nancy", "NONCE"), ("zxt", "SEXIST"), ("buzy", "BOOZY"), ("nigr", "NIGER"), ("ilend", "KILLED"), ("gunn", "GUN")],
)
def test_an_unfit_word_is_not_offered(typed, unfit):
    assert unfit not in judge(typed).suggestions


@pytest.mark.parametrize("word", ["boobs", "sexy", "pervy", "cockup", "lustfully", "boobz", "xfuckx", "wtf", "stfu"])
def test_rude_words_and_words_made_from_them_are_known_to_be_rude(word):
    assert is_rude(word)
    assert not may_show(word)
    assert word.upper() not in judge(word).explanation


@pytest.mark.parametrize("word", ["recieve", "zorp", "penus", "nigr", "isthmus", "coffles", "nasa", "goed", "hitler"])
def test_a_word_that_is_not_known_to_be_fit_is_not_repeated(word):
    assert not may_show(word)
    assert word.upper() not in judge(word).explanation


@pytest.mark.parametrize("word", ["cat", "geese", "peacock", "cockpit", "jerry", "ohio", "lakers", "monday", "gumball"])
def test_a_word_with_a_meaning_and_a_known_name_are_repeated(word):
    assert may_show(word)
    assert not is_rude(word)


def test_every_ordinary_word_that_may_be_repeated_has_a_meaning_for_children():
    fit = [entry for entry in lexicon.entries() if entry.fit]
    assert [entry.word for entry in fit if entry.rude] == []
    ordinary = [entry for entry in fit if entry.kind in (Reason.ORDINARY, Reason.RARE, Reason.SLANG)]
    assert [entry.word for entry in ordinary if not meaning(entry.word, entry.kind, entry.base)] == []


@pytest.mark.parametrize("word", ["scumbag", "bimbos", "prick", "shag", "spliff", "nooner", "willies", "dirtbag"])
def test_rude_slang_does_not_simply_count(word):
    assert judge(word).verdict is not Verdict.VALID


@pytest.mark.parametrize(
    "word", ["tradie", "texta", "hangi", "idli", "tig", "diya", "craic", "cwtch", "lekker", "arvo"]
)
def test_an_everyday_word_of_another_english_is_not_refused(word):
    assert judge(word).verdict is not Verdict.INVALID


@pytest.mark.parametrize("word", ["pervy", "cockup", "crappiness", "twatface", "faggotish", "wankerish"])
def test_a_word_made_from_a_curse_does_not_simply_count(word):
    assert judge(word).verdict is not Verdict.VALID


@pytest.mark.parametrize("name", ["matsushita", "kinoshita", "yamashita"])
def test_a_name_is_not_a_curse_for_the_letters_inside_it(name):
    assert judge(name).reason is not Reason.CURSE


@pytest.mark.parametrize("word", ["maria", "colleen", "veronica", "wen"])
def test_a_name_or_a_slip_with_no_meaning_to_show_goes_to_the_table(word):
    assert (judge(word).verdict, judge(word).lean) == (Verdict.ASK, Verdict.INVALID)


@pytest.mark.parametrize(("word", "holds"), [("molly", "fish"), ("arsenal", "football"), ("lakers", "basketball")])
def test_a_word_that_stands_shows_the_meaning_that_saves_it(word, holds):
    assert holds in define(word)


@pytest.mark.parametrize("proper_nouns", [True, False])
@pytest.mark.parametrize("word", ["nightshift", "catflaps", "mudpie", "ziplined", "speedrunned", "photobombs", "memed"])
def test_a_plain_compound_or_form_costs_no_card(word, proper_nouns):
    assert judge(word, proper_nouns=proper_nouns).verdict is not Verdict.INVALID


@pytest.mark.parametrize("word", ["allways", "usefull", "wellcome", "goed"])
def test_a_plain_slip_is_not_taken_for_a_compound_or_form(word):
    assert judge(word).verdict is Verdict.INVALID


@pytest.mark.parametrize(
    ("typed", "meant"), [("wuz", "WAS"), ("wuv", "LOVE"), ("dese", "THESE"), ("wen", "WHEN"), ("buzy", "BUSY")]
)
def test_a_young_childs_spelling_is_corrected(typed, meant):
    assert meant in judge(typed).suggestions


def test_every_word_that_is_listed_as_a_spelling_mistake_gets_a_correction():
    assert [word for word in read_list("by-ear") if not judge(word).suggestions] == []


@pytest.mark.parametrize("word", ["cat", "dog", "house", "dude", "boobs"])
def test_a_real_word_gets_no_odd_guesses(word):
    assert suggest(word) == ()


def test_a_near_house_word_comes_first_and_a_far_one_changes_nothing():
    week = {"CAUGHT": True, "ISLAND": True, "ZORBLAX": True}
    assert judge("cort").suggestion == "COURT"
    assert judge("cort", house_words=week).suggestion == "CAUGHT"
    assert judge("zorblex", house_words=week).suggestion == "ZORBLAX"
    assert judge("becos", house_words=week) == judge("becos")


def test_a_banned_or_rude_house_word_is_not_offered():
    assert "COURT" not in judge("cort", house_words={"COURT": False}).suggestions
    assert "SEXY" not in judge("seksy", house_words={"SEXY": True}).suggestions


def test_a_house_word_need_not_be_in_the_lexicon():
    assert judge("zorb", house_words={"ZORP": True}).suggestions[0] == "ZORP"
