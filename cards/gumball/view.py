"""What Gumball adds to a table's public state, so that phones need know no rules."""

from collections.abc import Sequence
from typing import TypedDict

from cards import stories
from cards.engine import GameView
from cards.gumball.story import WordView, describe, tile_views
from cards.gumball.table import WINNING_WORD, GumballTable
from cards.gumball.tiles import MAX_WORD
from cards.table import Seat
from cards.words.rule import MIN_LETTERS


class RulingView(WordView):
    stands: bool


class HouseWord(TypedDict):
    word: str
    allow: bool


class GumballView(GameView):
    pending: WordView | None
    ruling: RulingView | None  # may still be overruled
    just_traded: Seat | None  # may still spell the winning word
    house_words: Sequence[HouseWord]
    young: Sequence[Seat]
    recovering: bool
    can_hint: bool
    winning_word: str
    shortest_word: int
    longest_word: int


def show(table: GumballTable) -> GumballView:
    player = table.turn
    ruling = table.ruling
    return {
        "welcome": f"Shuffle, and deal {stories.who_is_dealt(table, table.starting_hands)}. Keep them secret!",
        "prompt": "" if player is None else _prompt(table, player),
        "pending": _waiting_word(table),
        "ruling": {**describe(table, ruling.laid), "stands": ruling.stands} if ruling else None,
        "just_traded": table.just_traded,
        "house_words": [
            {"word": word, "allow": counts}
            for word, counts in sorted(table.house_words.items())
            if table.may_repeat(word)
        ],
        "young": sorted(table.young),
        "recovering": player is not None and table.recovering(player),
        "can_hint": table.can_hint,
        "winning_word": WINNING_WORD,
        "shortest_word": MIN_LETTERS,
        "longest_word": MAX_WORD,
    }


def _waiting_word(table: GumballTable) -> WordView | None:
    """The word to vote on. Its cards show even if it may not be repeated, unless it is known to be rude."""
    laid = table.pending
    if laid is None:
        return None
    if laid.rude:
        return describe(table, laid)
    return {**describe(table, laid), "word": laid.word, "tiles": tile_views(laid)}


def _prompt(table: GumballTable, player: Seat) -> str:
    if table.pending:
        return f"The referee would say {'yes' if table.pending.lean == 'valid' else 'no'}."
    if table.retrying:
        return "Free retry: no new card."
    if not table.drawable:
        return "There is nothing left to draw."
    shuffle = "Shuffle the played cards. " if table.shuffles_first else ""
    if table.recovering(player):
        return shuffle + ("Only 1 card: draw 1, then swap 2." if player in table.young else "Only 1 card: just draw 2.")
    return shuffle + ("Draw 1 card first. A pass swaps 2 cards." if player in table.young else "Draw 1 card first.")
