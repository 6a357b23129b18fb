import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.words import MAX_LETTERS, NotAWord, Verdict, judge, tidy

SAYABLE = st.from_regex(r"[bcdlst][aeio][dgnpt]([aeio][lnrs])?", fullmatch=True)


@pytest.mark.parametrize(
    "text", ["cafe", "CAFE", " Café\t", "cafe\u0301", "\ufeffcafe\r\n", "ｃａｆｅ", "\u00a0cafe\u3000", "ca\u200bfe"]
)
def test_typed_words_judge_alike(text):
    assert judge(text) == judge("CAFE")
    assert judge(text).verdict is Verdict.VALID


@pytest.mark.parametrize(
    ("text", "word"), [("ﬁsh", "FISH"), ("Straße", "STRASSE"), ("æon", "AEON"), ("Tromsø", "TROMSO")]
)
def test_joined_and_struck_letters_become_plain(text, word):
    assert tidy(text) == word


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("", "empty", "Type a word"),
        (" \ufeff\n", "empty", "Type a word"),
        ("r2d2", "digit", "digits"),
        ("cat²", "digit", "digits"),
        ("yo-yo", "hyphen", "hyphen"),
        ("yo–yo", "hyphen", "hyphen"),
        ("don't", "apostrophe", "apostrophe"),
        ("don’t", "apostrophe", "apostrophe"),
        ("don´t", "apostrophe", "apostrophe"),
        ("ice cream", "two_words", "two words"),
        ("cat\ndog", "two_words", "two words"),
        ("кот", "alphabet", "A to Z"),
        ("猫", "alphabet", "A to Z"),
        ("cat!", "symbol", "punctuation"),
        ("cat\0", "symbol", "symbols"),
        ("a" * (MAX_LETTERS + 1), "too_long", str(MAX_LETTERS)),
        pytest.param("é" * 1_000_000, "too_long", str(MAX_LETTERS), id="a million letters"),
    ],
)
def test_what_cards_cannot_spell_is_refused_with_its_cause(text, code, named):
    with pytest.raises(NotAWord, match=named) as refusal:
        judge(text)
    assert refusal.value.code == code


def test_the_longest_word_allowed_is_judged():
    assert judge("ab" * (MAX_LETTERS // 2)).verdict is Verdict.INVALID


def test_any_text_gets_a_consistent_judgement_or_a_refusal():
    seen = set()

    @settings(derandomize=True, max_examples=60, deadline=None)
    @given(st.text(max_size=12) | st.text("abcdeilnorstyz", max_size=12) | SAYABLE, st.booleans())
    def check(text, proper_nouns):
        try:
            judgement = judge(text, proper_nouns=proper_nouns)
        except NotAWord:
            seen.add("refused")
            return
        seen.add(judgement.verdict)
        assert judgement == judge(judgement.word, proper_nouns=proper_nouns)
        assert judgement.lean is not Verdict.ASK
        assert judgement.verdict in (judgement.lean, Verdict.ASK)
        assert len(set(judgement.suggestions) - {judgement.word}) == len(judgement.suggestions) <= 3
        assert all(judge(word, proper_nouns=proper_nouns).verdict is Verdict.VALID for word in judgement.suggestions)
        assert judgement.suggestions or judgement.verdict is not Verdict.ASK
        if judgement.verdict is Verdict.VALID:
            assert (judgement.suggestions, judgement.misspelled) == ((), False)
        if judgement.suggestion:
            seen.add("corrected")
            assert judgement.verdict is Verdict.INVALID
            assert judgement.suggestion == judgement.suggestions[0]

    check()
    assert seen == {"refused", "corrected", *Verdict}
