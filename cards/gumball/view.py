"""What Gumball adds to a table's public state, so that phones need know no rules."""

from collections.abc import Sequence
from typing import TypedDict

from cards import stories
from cards.engine import GameView
from cards.gumball.rules import STRENGTHS, can_give, trade_targets
from cards.gumball.story import WordView, describe
from cards.gumball.table import WINNING_WORD, GumballTable
from cards.gumball.tiles import MAX_WORD
from cards.table import Seat
from cards.words import may_show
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
    trades: Sequence[Sequence[Seat]]  # for each size of swap, who can be swapped with
    too_few_to_give: Sequence[bool]  # for each size, whether the player's own hand is what stops it
    winning_word: str
    shortest_word: int
    longest_word: int


def show(table: GumballTable) -> GumballView:
    player, ruling = table.turn, table.ruling
    return {
        "welcome": f"Shuffle, and deal {stories.who_is_dealt(table, table.starting_hands)}. Keep them secret!",
        "prompt": "" if player is None else _prompt(table, player),
        "pending": describe(table.pending) if table.pending else None,
        "ruling": {**describe(ruling.laid), "stands": ruling.stands} if ruling else None,
        "just_traded": table.just_traded,
        "house_words": [
            {"word": word, "allow": ok} for word, ok in sorted(table.house_words.items()) if may_show(word)
        ],
        "young": sorted(table.young),
        "recovering": player is not None and table.recovering(player),
        "trades": [] if player is None else [trade_targets(table, player, strength) for strength in STRENGTHS],
        "too_few_to_give": [] if player is None else [not can_give(table, player, n) for n in STRENGTHS],
        "winning_word": WINNING_WORD,
        "shortest_word": MIN_LETTERS,
        "longest_word": MAX_WORD,
    }


def _prompt(table: GumballTable, player: Seat) -> str:
    if table.pending:
        return f"The judge would say {'yes' if table.pending.lean == 'valid' else 'no'}."
    if table.retrying:
        return "Free retry: no new card."
    if not table.drawable:
        return "There is nothing left to draw."
    shuffle = "Shuffle the played cards. " if table.shuffles_first else ""
    if player in table.young:
        return f"{shuffle}Draw 1 card first. A pass swaps 2 cards."
    return shuffle + ("Only 1 card: just draw 2." if table.recovering(player) else "Draw 1 card first.")
