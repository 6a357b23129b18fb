"""What a player who misspells a word is told."""

import pytest

from cards.words import Reason, Verdict, judge, spelling, suggest
from cards.words.spelling import Speller
from tools import fit_slips


def pairs(text):
    return [tuple(pair.upper().split(":")) for pair in text.split()]


@pytest.mark.parametrize(
    ("typed", "meant"),
    pairs(
        "caik:cake bote:boat skool:school nite:night enuf:enough wos:was becos:because frute:fruit jiraf:giraffe"
        " wunce:once kwik:quick brij:bridge iland:island shoogar:sugar thru:through toof:tooth wat:what"
    ),
)
def test_a_word_spelled_by_its_sound_is_corrected(typed, meant):
    judgement = judge(typed)
    assert (judgement.verdict, judgement.reason, judgement.misspelled) == (Verdict.INVALID, Reason.NOT_FOUND, True)
    assert judgement.suggestion == judgement.suggestions[0] == meant


@pytest.mark.parametrize(
    ("typed", "meant"), pairs("dor:door kep:kept frow:throw curch:church diaster:disaster payed:paid")
)
def test_a_rare_word_that_is_likelier_a_slip_goes_to_the_table(typed, meant):
    judgement = judge(typed)
    assert (judgement.verdict, judgement.lean, judgement.misspelled) == (Verdict.ASK, Verdict.INVALID, True)
    assert meant in judgement.suggestions
    assert judgement.suggestion is None


@pytest.mark.parametrize(("typed", "meant"), pairs("cum:come cums:comes thot:thought hos:house"))
def test_a_slip_that_spells_something_rude_is_corrected_and_not_scolded(typed, meant):
    judgement = judge(typed)
    assert (judgement.verdict, judgement.suggestion, judgement.misspelled) == (Verdict.INVALID, meant, True)
    assert judgement.explanation == judge("recieve").explanation
    assert judgement.reason is Reason.CURSE  # which keeps it off the other phones


@pytest.mark.parametrize("word", ["shit", "fuckwaffle", "jessica", "nasa", "gonna", "merci", "zxq", "zindle", "qanat"])
def test_other_faults_are_not_taken_for_slips(word):
    assert not judge(word).misspelled
    assert judge(word).suggestion is None


@pytest.mark.parametrize(("typed", "meant"), pairs("yoo:you wer:were com:come"))
def test_a_short_slip_is_not_called_slang_or_foreign(typed, meant):
    judgement = judge(typed)
    assert (judgement.suggestion, judgement.explanation) == (meant, judge("recieve").explanation)


def test_a_word_that_lacks_only_its_apostrophe_is_not_corrected_to_another():
    assert judge("dont").suggestions == ()


def test_a_plain_curse_gets_no_suggestions():
    assert judge("shit").suggestions == suggest("shit") == ()


@pytest.mark.parametrize(
    ("typed", "unkind"), pairs("stoopid:stupid idiots:idiot looser:loser uglyest:ugliest mouf:muff")
)
def test_no_insult_is_suggested(typed, unkind):
    assert judge(unkind).verdict is Verdict.VALID
    assert unkind not in suggest(typed)


def test_a_valid_word_has_suggestions_for_when_the_table_rejects_it():
    assert judge("their").suggestions == ()
    assert "THERE" in suggest("their")
    assert "THEIR" not in suggest("their")
    assert suggest("goed")[0] == "WENT"


def test_the_search_adds_up_slips_and_follows_the_likelier_word():
    slips = [*((sign, sign, 0) for sign in "^abct$"), ("c", "k", 1), ("b", "k", 1), ("t", "", 2), ("", "s", 4)]
    speller = Speller(slips, {"cat": 0, "bat": 3, "tab": 0})
    assert speller.read("kas", width=9) == {"cat": 7, "bat": 7}
    assert speller.read("kat", width=1) == {"cat": 1}
    assert speller.read("xat", width=9) == {}


def test_fitting_keeps_a_slip_only_if_several_words_show_it():
    seen = [(word, word.replace("ph", "f"), 1.0) for word in ("phone", "photo", "graph", "dolphin", "alphabet")]
    lines = list(fit_slips.fit("letters", [*seen, ("knee", "nee", 1.0)], str, longest=3))
    assert "letters\tph\tf:0.3\n" in lines
    assert not any("k" in line for line in lines)


def test_no_fitted_slip_is_long_enough_to_hold_a_misspelling():
    slips = [*spelling.fitted("letters"), *spelling.fitted("sounds")]
    assert len(slips) > 1000
    assert max(len(piece) for meant, written, _ in slips for piece in (meant, written)) == 3
