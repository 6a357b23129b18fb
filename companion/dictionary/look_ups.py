"""The word judge for a typed word or a row of cards, at a table or with none."""

from collections.abc import Mapping
from typing import Any

from cards.catalogue import Card, Deck
from cards.events import LookedUp
from cards.gumball.deck import GumballCard
from cards.gumball.table import WINNING_WORD, GumballTable, HouseRules
from cards.gumball.tiles import boost_of, read_word, spelling
from cards.words import Verdict, is_rude, may_show
from cards.words.explanations import MISSPELLED, may_surprise
from companion.dictionary.definitions import look_up, wiktionary
from companion.referee.errors import Malformed
from companion.referee.requests import NewLookUp
from companion.referee.service import Referee


def look_up_at(referee: Referee, table_id: str, asked: NewLookUp) -> dict[str, object]:
    """The verdict under this table's rules. While a game is on, the table gets to see that someone asked."""
    with referee.open(table_id) as opened:
        table = opened.history.table
        if isinstance(table, GumballTable):
            said = _judged(asked, table.deck, table.rules, table.house_words)
        else:
            said = _judged(asked, every_letter(referee), HouseRules(), {})
        if table.winner is None:
            word = str(said["word"])
            opened.append([LookedUp(word if may_show(word) else None)])
        return {**said, "wiktionary": None}


def look_up_cards(referee: Referee, asked: NewLookUp) -> dict[str, object]:
    """The verdict under the standard rules. Any pack's cards may be in the word."""
    said = _judged(asked, every_letter(referee), HouseRules(), {})
    return {**said, "wiktionary": wiktionary(str(said["word"]))}


def every_letter(referee: Referee) -> Deck[Card]:
    """All the Gumball cards that there are, since with no table nothing says which were dealt."""
    catalogue = referee.catalogue()
    return catalogue.decks[GumballCard.game].made_of(catalogue.sets(GumballCard.game))


def _judged(asked: NewLookUp, deck: Deck[Any], rules: HouseRules, house: Mapping[str, bool]) -> dict[str, object]:
    if (asked.word is None) == (asked.cards is None):
        raise Malformed("bad_request", "Send either a “word” or its “cards”.")
    tiles = () if asked.cards is None else read_word(asked.cards, deck)
    said = look_up(asked.word or spelling(tiles), proper_nouns=rules.proper_nouns, house_words=house)
    word = str(said["word"])
    agreed = house.get(word)
    if agreed is None:
        may_stand = said["verdict"] != Verdict.INVALID
        said |= {"house_word": None, "may_show": may_show(word), "why": _why(said)}
    else:
        may_stand = agreed
        said |= {"house_word": agreed, "may_show": not is_rude(word), "why": "That is one of this table’s house words."}
    if not tiles:
        return said
    boost = boost_of(tiles, rules.wild_boosts) if may_stand and word != WINNING_WORD else None
    order = boost and f"{boost.label}! Everyone else draws {boost.penalty}."
    return {**said, "boost": boost, "boost_order": order}


def _why(said: Mapping[str, object]) -> object:
    """The explanation if it may surprise, or None. For a plain slip, its correction says enough."""
    if said["suggestions"] and said["explanation"] == MISSPELLED:
        return None
    surprises = may_surprise(str(said["word"]), str(said["verdict"]), str(said["reason"]))
    return said["explanation"] if surprises else None
