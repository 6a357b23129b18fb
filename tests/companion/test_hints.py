import pytest

from cards.decks import GUMBALL, Kind
from cards.words import Verdict, judge, lexicon
from companion.dictionary.hints import clue, first_words
from tests.support.tables import ApiTable
from tests.support.words import ids_for


def young_table(client, **options):
    return ApiTable(client, players=["Ben", "Mum"], young=[0], **options)


def ask(table, cards):
    return table.client.post(f"{table.url}/hints", json={"cards": list(cards)})


def test_every_first_word_counts_and_has_a_clue_that_does_not_name_it():
    assert len(set(first_words())) == len(first_words()) > 1000
    for word in first_words():
        assert judge(word).verdict is Verdict.VALID, word
        assert lexicon.find(word.lower()).offered, word
        assert word.lower() not in clue(word).replace(",", " ").split(), word


def test_a_hint_is_the_longest_easy_word_with_its_meaning(client):
    hint = ask(young_table(client), "QHOUSEZ").json
    assert (hint["word"], hint["star"]) == ("HOUSE", False)
    assert "live" in hint["definition"]


@pytest.mark.parametrize("wild", ["*", "*:Z", *ids_for("*")])
def test_a_wild_is_any_letter_and_a_give_and_take_card_is_none(client, wild):
    trade = next(card.id for card in GUMBALL.cards if card.kind is Kind.TRADE)
    assert ask(young_table(client), [*ids_for("QZ"), "i:red", wild, trade]).json["word"] == "QUIZ"


def test_this_weeks_spellings_come_first_and_a_banned_word_never(client):
    table = young_table(client, house_words={"allow": "geese, zorp", "reject": "cat, act"})
    assert ask(table, "HOUSEGEE").json == {
        "word": "GEESE",
        "definition": "a large waterbird with a long neck that honks",
        "star": True,
    }
    assert ask(table, "PROZ").json == {"word": "ZORP", "definition": None, "star": True}
    assert ask(table, "CAT").json["word"] is None


@pytest.mark.parametrize("cards", ["HOUSE", "QZX"])
def test_the_log_says_only_that_they_had_a_hint(client, cards):
    table = young_table(client)
    before = table.state
    ask(table, cards)
    saved = client.get(f"{table.url}/download").json
    assert saved["log"][-1]["events"] == [{"event": "Hinted", "seat": 0}]
    assert (saved["log"][-1]["text"], saved["log"][-1]["details"]) == ("Ben had a hint", [])
    assert [saved[field] for field in ("hands", "turn", "undo")] == [
        before[field] for field in ("hands", "turn", "undo")
    ]


def test_nobody_else_gets_a_hint(client):
    table = young_table(client)
    assert table.state["can_hint"]
    table.move("pass")
    assert not table.state["can_hint"]
    for refused in (table, ApiTable(client, rules={"free_retry": True}), ApiTable(client, "rumble")):
        assert ask(refused, "HOUSE").status_code == 422
        assert client.get(refused.url).json["version"] == refused.state["version"]


def test_no_hint_while_a_word_waits_or_with_one_card(client):
    table = young_table(client)
    table.move("word", cards=list("QANAT"))
    assert ask(table, "HOUSE").status_code == 422
    table = young_table(client)
    table.move("count", seat=0, cards=1)
    assert not table.state["can_hint"]
    assert table.state["prompt"] == "Only 1 card: draw 1, then swap 2."


@pytest.mark.parametrize("cards", [[], ["7"], ["CAT"], ["RB1-007"], ["A"] * 200])
def test_a_hand_that_cannot_be_read_is_refused_and_not_logged(client, cards):
    table = young_table(client)
    assert ask(table, cards).status_code == 422
    assert client.get(table.url).json["version"] == table.state["version"]
