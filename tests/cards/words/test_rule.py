import pytest

from cards.words import Reason, Verdict, judge, kind_of
from tests.support.labelled_words import read_labelled


def each(**words_by_reason):
    return [(word, Reason(reason)) for reason, words in words_by_reason.items() for word in words.split()]


@pytest.mark.parametrize(
    ("word", "reason"),
    each(
        gumball="gumball",
        ordinary="cat the gumballs colour color organise organize selfies taco syzygy barstool",
        place="ohio narnia everest",
        brand="nike oreos",
        team="knicks",
        title="minecraft",
        character="pikachu mario smurfs",
        capitalized="monday spanish",
    ),
)
def test_words_that_count(word, reason):
    judgement = judge(word)
    assert judgement.verdict is Verdict.VALID
    assert judgement.reason is reason


@pytest.mark.parametrize("word", ["pickaxe", "rainforest", "zeroes", "cactuses", "octopi", "shorn"])
def test_second_spellings_in_plain_use_count(word):
    assert judge(word).verdict is Verdict.VALID


@pytest.mark.parametrize(
    ("word", "reason"),
    each(
        ordinary="barcode elven dox leant codec lifecycle infographic nanoparticle",
        place="hampton henderson naperville ngerulmud gitega sucre scunthorpe",
        brand="geely abarth citigroup",
        character="ryu chocobo zoroark",
    ),
)
def test_recent_words_and_well_known_names_count(word, reason):
    assert (judge(word).verdict, judge(word).reason) == (Verdict.VALID, reason)


def test_short_forms_that_are_said_aloud_count_alike():
    assert {judge(word).verdict for word in ("sis", "bro", "pic", "info", "doc", "prof", "gym")} == {Verdict.VALID}
    assert {judge(word).verdict for word in ("dept", "tbsp", "govt")} == {Verdict.INVALID}


@pytest.mark.parametrize(
    "word", ["frogeater", "russki", "papistic", "retardate", "shirtlifter", "clit", "quim", "nympho"]
)
def test_slurs_and_sexual_slang_never_count(word):
    assert (judge(word).verdict, judge(word).reason) == (Verdict.INVALID, Reason.CURSE)


def test_the_kind_of_a_word_is_the_judges_reason():
    words = ("cat", "ohio", "at", "recieve", "fuckwaffle", "brrrrrr", "jessica")
    assert [kind_of(word) for word in words] == [judge(word).reason for word in words]


@pytest.mark.parametrize("word", ["mark", "rose", "buzz", "laser", "gym", "who", "pain", "whoops", "kill", "knob"])
def test_one_legal_meaning_saves_a_word(word):
    assert (judge(word).verdict, judge(word).reason) == (Verdict.VALID, Reason.ORDINARY)


@pytest.mark.parametrize(
    ("word", "reason"),
    each(
        person="jessica einstein james",
        acronym="nasa lol",
        abbreviation="etc blvd",
        affix="pre tion",
        slang="gonna kinda yeet",
        sound="brr brrrrrr kapow",
        foreign="gato merci danke grazie arigato",
        curse="shit shiiiit fuckwaffle",
        too_short="at a",
        punctuated="dont newyork hes shes whats",
        wrong_form="goed sheeps",
        not_found="recieve zxq tca xyzzyq",
    ),
)
def test_words_that_do_not_count(word, reason):
    assert (judge(word).verdict, judge(word).reason) == (Verdict.INVALID, reason)


@pytest.mark.parametrize(
    ("word", "reason", "lean"),
    [
        ("qanat", Reason.RARE, Verdict.VALID),
        ("heros", Reason.RARE, Verdict.INVALID),
        ("alice", Reason.PERSON, Verdict.INVALID),
        ("kennedy", Reason.PERSON, Verdict.INVALID),
        ("bmw", Reason.ACRONYM, Verdict.INVALID),
        ("dude", Reason.SLANG, Verdict.INVALID),
        ("zindle", Reason.NOT_FOUND, Verdict.INVALID),
        ("ass", Reason.ORDINARY, Verdict.VALID),
    ],
)
def test_doubtful_words_go_to_the_table(word, reason, lean):
    judgement = judge(word)
    assert (judgement.verdict, judgement.reason, judgement.lean) == (Verdict.ASK, reason, lean)
    assert judgement.explanation.endswith("so the table decides.")


def test_explanations():
    assert judge("ohio").explanation == "OHIO is a place, and places count."
    assert judge("nasa").explanation.startswith("That is an acronym")
    assert judge("geese").explanation == "GEESE is a form of GOOSE, so it counts."
    assert judge("qoph").explanation.startswith("That is an unusual word")
    assert judge("rose").explanation == "ROSE is an ordinary word, so it counts."


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        *((name, Verdict.INVALID) for name in ("ohio", "paris", "nike", "knicks", "minecraft", "mario", "zindle")),
        *((word, Verdict.VALID) for word in ("turkey", "ford", "apple", "gumball")),
        *((both, Verdict.ASK) for both in ("monday", "kraken")),
    ],
)
def test_the_house_rule_leaves_dictionary_words_only(word, verdict):
    assert judge(word, proper_nouns=False).verdict is verdict


@pytest.mark.parametrize(
    ("word", "base"),
    [("geese", "GOOSE"), ("went", "GO"), ("hoped", "HOPE"), ("hopped", "HOP"), ("belles", "BELLE"), ("number", None)],
)
def test_base_forms(word, base):
    assert judge(word).base == base


def test_a_word_with_a_sense_of_its_own_is_not_a_form():
    assert [judge(word).base for word in ("physics", "gamer", "born", "species", "cola")] == [None] * 5
    assert [judge(word).base for word in ("rang", "sown", "mondays", "legos")] == ["RING", "SOW", "MONDAY", "LEGO"]


@pytest.mark.parametrize(
    "pair",
    [
        "recieve:receive",
        "goed:went",
        "wented:went",
        "childs:children",
        "gooder:better",
        "babys:babies",
        "makeing:making",
        "potatos:potatoes",
        "elefant:elephant",
        "neice:niece",
        "frend:friend",
        "nessessary:necessary",
        "flordia:florida",
    ],
)
def test_suggestions(pair):
    typed, meant = pair.upper().split(":")
    assert judge(typed).suggestion == meant


def test_no_proper_noun_is_suggested_where_they_do_not_count():
    assert judge("flordia", proper_nouns=False).suggestion != "FLORIDA"


def test_the_labelled_sample_meets_its_targets():
    judged = [(row.verdict, judge(row.word)) for row in read_labelled()]
    assert len(judged) == 448
    assert sum(j.verdict not in (right, Verdict.ASK) for right, j in judged) <= 0.02 * len(judged)
    assert sum(j.verdict is Verdict.ASK for _, j in judged) <= 0.12 * len(judged)
    assert sum(j.lean == right for right, j in judged) >= 0.97 * len(judged)
