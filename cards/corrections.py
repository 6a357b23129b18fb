"""The table outranks the app: the rules for fixing its counts, and for turns that nobody logged."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cards.draft import Draft
from cards.events import CaughtUp, Counted, Event, Finished, Fixed, StarterChosen, Vouched, Won
from cards.moves import Count, Fix
from cards.refusals import BadCount, GameOver, NotNow
from cards.stories import names
from cards.table import Seat, T, Table

MAX_MISSED_TURNS = 30

M = TypeVar("M")


def catch_up(draft: Draft[T], turns: Sequence[M], fill_in: Callable[[Draft[T], M], None]) -> None:
    if not 1 <= len(turns) <= MAX_MISSED_TURNS:
        raise BadCount(f"Fill in 1 to {MAX_MISSED_TURNS} turns at a time.")
    draft.table.player_to_move()
    draft.add(CaughtUp())
    for missed in turns:
        if (winner := draft.table.winner) is not None:
            name = draft.table.players[winner]
            raise GameOver(f"{name} would have no cards left, and would win there. Did {name} have to draw?")
        fill_in(draft, missed)


def fix(table: Table, move: Fix) -> Fixed:
    """Any counts stand, so long as the deck has that many cards."""
    table.check_seats(move.turn)
    hands = table.hands if move.hands is None else move.hands
    if len(hands) != len(table.players):
        raise BadCount(f"Give one count for each of the {len(table.players)} players.")
    if min(*hands, move.draw_pile or 0) < 0:
        raise BadCount("A count cannot be less than 0.")
    for seat in table.away:
        if hands[seat]:
            raise BadCount(f"{table.players[seat]} has left the table, and holds no cards. Deal them back in first.")
    most = len(table.deck.cards) - table.face_up
    if sum(hands) + (move.draw_pile or 0) > most:
        raise BadCount(f"That is too many cards. The hands and the draw pile hold {most} at most.")
    draw_pile = min(table.draw_pile, most - sum(hands)) if move.draw_pile is None else move.draw_pile
    return Fixed(hands, draw_pile, *_turn_and_winner(table, hands, move.turn))


def vouched(table: Table, move: Fix) -> list[Event]:
    """A fix that gives the hands clears their marks."""
    seats = () if move.hands is None else tuple(sorted(table.marked.difference(move.still_unsure)))
    return [Vouched(seats)] if seats else []


def recount(table: Table, move: Count) -> list[Event]:
    """What one player holds now. The draw pile takes up the difference."""
    table.check_seats(move.seat)
    hands = tuple(move.cards if seat == move.seat else held for seat, held in enumerate(table.hands))
    draw_pile = max(0, table.draw_pile + table.hands[move.seat] - move.cards)
    return [Counted(move.seat), fix(table, Fix(hands, None, draw_pile)), Vouched((move.seat,))]


def finish_early(table: Table) -> list[Event]:
    """The fewest cards win."""
    table.player_to_move()
    if table.marked:
        raise NotNow(f"Count first: how many cards for {names(table, sorted(table.marked))}?")
    fewest = min(table.hands[seat] for seat in table.order)
    winner, *tied = (seat for seat in table.order if table.hands[seat] == fewest)
    if tied:
        raise NotNow(f"{names(table, [winner, *tied])} are tied on {fewest}. Play another turn.")
    return [Finished(), Won(winner)]


def new_starter(table: Table, fixed: Fixed) -> list[Event]:
    """Moving just the turn before anyone has played picks who starts, and rematches go on from there."""
    if table.begun or table.turn is None or fixed.turn in (None, table.turn) or fixed.hands != table.hands:
        return []
    assert fixed.turn is not None
    return [StarterChosen(fixed.turn)]


def _turn_and_winner(table: Table, hands: tuple[int, ...], turn: Seat | None) -> tuple[Seat | None, Seat | None]:
    empty = [seat for seat in table.order if hands[seat] == 0]
    if len(empty) > 1:
        raise BadCount("Only one player can have no cards: the winner.")
    if empty:
        if turn is not None and empty[0] == table.winner:
            raise BadCount(f"{table.players[empty[0]]} still has no cards. Fix that count too, to play on.")
        return None, empty[0]
    if turn is not None:
        return turn, None
    if table.winner is not None and table.won_by_empty_hand:
        return table.after(table.winner), None  # the winner had cards after all
    return table.turn, table.winner
