import re
from string import ascii_lowercase

import pytest

from cards.words import Verdict, judge, lexicon
from companion.dictionary import definitions
from companion.dictionary.definitions import Form, define, form_of, look_up, sense_for
from tests.support.words import NOT_FOR_CHILDREN

FILES = [*ascii_lowercase, "names"]
LINES = [line for file in FILES for line in definitions.lines(file).items()]


@pytest.mark.parametrize(
    ("word", "holds"),
    [
        ("cat", "mammal"),
        ("GEESE", "goose: a large waterbird"),
        ("went", "go: "),
        ("ducking", "duck: to lower"),
        ("aids", "aid: help"),
        ("weed", "plant"),
        ("screw", "fastener"),
        ("bray", "donkey"),
        ("alien", "planet"),
        ("paris", "France"),
        ("monday", "day"),
        ("gumball", "chewing gum"),
        ("born", "baby"),
        ("rang", "bell"),
        ("sown", "seed"),
        ("gamer", "video games"),
        ("physics", "light"),
        ("cooking", "cook: to make food"),
        ("crosser", "cross: annoyed"),
        ("nike", "sport"),
        ("mondays", "monday: "),
    ],
)
def test_the_sense_that_a_child_expects(word, holds):
    assert holds in define(word)


@pytest.mark.parametrize(
    ("word", "other"),
    [
        ("ducking", "bird"),
        ("rang", "finger"),
        ("sown", "pig"),
        ("singed", "voice"),
        ("roses", "went"),
        ("kinds", "caring"),
    ],
)
def test_a_form_has_none_of_its_bases_other_senses(word, other):
    assert other not in define(word)


@pytest.mark.parametrize(
    "word", ["sex", "heroin", "prick", "ass", "shit", "nasa", "recieve", "at", "girlie", "bimbos", "sural"]
)
def test_words_with_no_definition(word):
    assert define(word) is None


@pytest.mark.parametrize(
    ("form", "line", "sense"),
    [
        (Form.VERB, "a small animal, or a stick; to hit a ball", "to hit a ball"),
        (Form.VERB, "to move through the air, or a small insect", "to move through the air"),
        (Form.VERB, "a sharp sound; to snap, or press a button", "to snap, or press a button"),
        (Form.VERB, "to do with cats", ""),
        (Form.COMPARISON, "a mark like an X; annoyed; to go over", "annoyed"),
        (Form.COMPARISON, "a little cold, or very good; to chill", "a little cold, or very good"),
        (Form.COMPARISON, "a thing that you play; to play", ""),
        (Form.PLURAL, "a water bird; to lower your head", "a water bird; to lower your head"),
    ],
)
def test_a_form_takes_the_senses_of_its_kind(form, line, sense):
    assert sense_for(form, line) == sense


def test_no_irregular_verb_in_wordnet_is_taken_for_a_plural(needs):
    forms = [line.split()[0] for line in (needs("wordnet") / "verb.exc").read_text().splitlines()]
    shown = [
        form for form in forms if form.isalpha() and not form.endswith("s") and not definitions.written_meaning(form)
    ]
    assert [form for form in shown if form_of(form) is not Form.VERB and define(form)] == []


def test_there_is_a_line_for_every_word_that_a_child_knows():
    bases = [word for word, meaning in LINES if meaning and (entry := lexicon.find(word)) and not entry.base]
    assert len(set(bases)) >= 8000


@pytest.mark.parametrize("file", FILES)
def test_a_file_is_sorted_with_one_short_line_a_word(file):
    lines = [line for line in (definitions.FOLDER / f"{file}.txt").read_text(encoding="utf-8").splitlines() if line]
    words = [line.partition(":")[0] for line in lines if not line.startswith("#")]
    assert words == sorted(definitions.lines(file))
    assert [word for word in words if not re.fullmatch("[a-z]+" if file == "names" else f"{file}[a-z]+", word)] == []
    assert [word for word, meaning in definitions.lines(file).items() if len(meaning) > 120] == []


def test_our_own_definitions_are_for_words_that_can_stand():
    assert [word for word, meaning in LINES if meaning and judge(word).verdict is Verdict.INVALID] == ["go"]  # for WENT


def test_no_definition_is_for_a_rude_word_or_holds_one():
    used = {word for key, meaning in LINES if meaning for word in (key, *re.findall("[a-z]+", meaning.lower()))}
    assert {word for word in used if (entry := lexicon.find(word)) and entry.rude} == set()
    assert [word for word, meaning in LINES if NOT_FOR_CHILDREN.search(meaning)] == []


def test_a_verb_sense_can_be_read_without_the_senses_before_it():
    leans = re.compile(r"\b(that (sound|way|cry|noise)|such an?)\b|^to (use|make|send|ride) one$")
    assert [word for word, meaning in LINES if leans.search(sense_for(Form.VERB, meaning))] == []


def test_a_look_up_defines_only_what_stands():
    assert look_up("paris")["definition"] == define("paris")
    assert look_up("paris", proper_nouns=False)["definition"] is None
    assert look_up(" recieve ") == {
        "word": "RECIEVE",
        "verdict": "invalid",
        "lean": "invalid",
        "reason": "not_found",
        "explanation": "That looks like a spelling mistake, so it doesn't count.",
        "definition": None,
        "suggestion": "RECEIVE",
        "suggestions": list(judge("recieve").suggestions),
    }
