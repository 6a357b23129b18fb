"""Moves that every game has, and the rules for them."""

from collections.abc import Sized
from dataclasses import dataclass

from cards.events import CaughtUp, Dealt, Fixed
from cards.refusals import BadCount, NotNow
from cards.table import Seat, Table


class Move:
    """What a player asks the referee to log."""


@dataclass(frozen=True)
class Undo(Move):
    pass


@dataclass(frozen=True)
class Rematch(Move):
    pass


@dataclass(frozen=True)
class Fix(Move):
    hands: tuple[int, ...] | None = None
    turn: Seat | None = None
    draw_pile: int | None = None


def rematch(table: Table) -> Dealt:
    """The start moves one seat to the left."""
    if table.winner is None:
        raise NotNow("Finish this game before the rematch.")
    return Dealt((table.starter + 1) % len(table.players), table.deal)


def catch_up(table: Table, turns: Sized) -> CaughtUp:
    if not 1 <= len(turns) <= len(table.players):
        raise BadCount(f"Fill in 1 to {len(table.players)} turns at a time.")
    return CaughtUp()


def fix(table: Table, move: Fix) -> Fixed:
    """The table outranks the app: any counts stand, so long as the deck has that many cards."""
    table.check_seats(move.turn)
    hands = table.hands if move.hands is None else move.hands
    if len(hands) != len(table.players):
        raise BadCount(f"Give one count for each of the {len(table.players)} players.")
    if min(*hands, move.draw_pile or 0) < 0:
        raise BadCount("A count cannot be less than 0.")
    most = len(table.deck.cards) - table.face_up
    if sum(hands) + (move.draw_pile or 0) > most:
        raise BadCount(f"That is too many cards. The hands and the draw pile hold {most} at most.")
    draw_pile = min(table.draw_pile, most - sum(hands)) if move.draw_pile is None else move.draw_pile
    return Fixed(hands, draw_pile, *_turn_and_winner(table, hands, move.turn))


def _turn_and_winner(table: Table, hands: tuple[int, ...], turn: Seat | None) -> tuple[Seat | None, Seat | None]:
    if hands.count(0) > 1:
        raise BadCount("Only one player can have no cards: the winner.")
    if 0 in hands:
        if turn is not None and hands.index(0) == table.winner:
            raise BadCount(f"{table.players[hands.index(0)]} still has no cards. Fix that count too, to play on.")
        return None, hands.index(0)
    if turn is not None:
        return turn, None
    if table.winner is not None and table.won_by_empty_hand:
        return table.after(table.winner), None  # the winner had cards after all
    return table.turn, table.winner
