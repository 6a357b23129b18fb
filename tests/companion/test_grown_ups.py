import re
import sqlite3
import sys
from contextlib import closing
from importlib import resources

import lingose
import pytest
from click.testing import CliRunner

from cards.words import lexicon
from companion.cli.judge import command
from companion.dictionary.definitions import define
from companion.dictionary.grown_ups import dictionary_meaning, has_dictionary
from tests.support.words import NOT_FOR_CHILDREN


@pytest.mark.parametrize(
    ("word", "holds"), [("isthmus", "strip of land"), ("TUREENS", "tureen: large deep serving dish")]
)
def test_a_rarer_word_has_a_meaning_for_grown_ups_only(word, holds):
    assert define(word) is None
    assert holds in dictionary_meaning(word)


@pytest.mark.parametrize("word", ["sex", "heroin", "prick", "ass", "shit", "nasa", "nike", "recieve", "at"])
def test_words_with_no_meaning_even_for_grown_ups(word):
    assert dictionary_meaning(word) is None


def test_the_command_shows_it_only_when_asked():
    assert "strip of land" not in CliRunner().invoke(command, ["isthmus"]).output
    assert "For grown-ups: a relatively narrow strip" in CliRunner().invoke(command, ["isthmus", "--grown-ups"]).output


def test_an_edition_without_the_dictionary_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "lingose", None)
    assert not has_dictionary()
    assert dictionary_meaning("isthmus") is None


@pytest.mark.slow
def test_the_screen_holds_over_the_whole_lexicon(monkeypatch):
    """A child can tap too."""
    # lingose reopens its database for every word, so read it once.
    with closing(sqlite3.connect(str(resources.files(lingose) / "runtime.sqlite"))) as database:
        meanings = dict(database.execute("SELECT word, meaning_en FROM runtime_entry"))
    monkeypatch.setattr(lingose, "meaning", lambda word: meanings.get(word, meanings.get(word.lower())))
    monkeypatch.setattr("cards.words.spelling.guesses", lambda word, proper_nouns: [])  # slow, and not shown here
    entries = list(lexicon.entries())
    unfit = {entry.word for entry in entries if entry.adult}
    known = {word.lower() for word in meanings}
    asked = [e.word for e in entries if {e.word, e.base} & known and e.kind != "rare" and not e.unsure]

    shown = {word: text for word in asked if (text := dictionary_meaning(word))}

    assert len(shown) > 60_000
    assert unfit.isdisjoint(shown)
    senses = {word: text.removeprefix(f"{lexicon.find(word).base}: ") for word, text in shown.items()}
    assert {word: text for word, text in senses.items() if NOT_FOR_CHILDREN.search(text.replace("sextant", ""))} == {}
    assert [word for word, text in shown.items() if unfit.intersection(re.findall("[a-z]+", text.lower()))] == []
