"""The table outranks the app: the rules for putting its counts and its turn right, and for ending early."""

from dataclasses import replace

from cards.events import Counted, Doubted, Event, Finished, Fixed, StarterChosen, TurnClaimed, TurnMoved, Vouched, Won
from cards.moves import Count, Fix
from cards.refusals import BadCount, NotNow
from cards.stories import names
from cards.table import Seat, Table


def fix(table: Table, move: Fix) -> Fixed:
    """The counts, turn and winner after a fix. Unless the draw pile is given, it takes up the difference."""
    table.check_seats(move.turn)
    hands = table.hands if move.hands is None else move.hands
    if len(hands) != len(table.players):
        raise BadCount(f"Give one count for each of the {len(table.players)} players.")
    if min(*hands, move.draw_pile or 0) < 0:
        raise BadCount("A count cannot be less than 0.")
    for seat in table.away:
        if hands[seat]:
            raise BadCount(f"{table.players[seat]} has left the table, and holds no cards. Deal them back in first.")
    draw_pile = move.draw_pile
    if draw_pile is None:
        draw_pile = max(0, table.draw_pile + sum(table.hands) - sum(hands))
    most = len(table.deck.cards) - table.face_up
    if sum(hands) + draw_pile > most:
        raise BadCount(f"That is too many cards. The hands and the draw pile hold {most} at most.")
    return Fixed(hands, draw_pile, *_turn_and_winner(table, hands, move.turn))


def vouched(table: Table, move: Fix) -> list[Event]:
    """Make known the counts that a fix gives."""
    if move.hands is None:
        return []
    seats = sorted(table.unsure.difference(move.still_unsure))
    return [Vouched(tuple(seats))] if seats else []


def recount(table: Table, move: Count) -> list[Event]:
    """Log that a player has counted their cards."""
    table.check_seats(move.seat)
    return [Counted(move.seat), *set_count(table, move)]


def set_count(table: Table, move: Count) -> list[Event]:
    """Set one player's count, and make it known."""
    hands = list(table.hands)
    hands[move.seat] = move.cards
    return [fix(table, Fix(tuple(hands))), Vouched((move.seat,))]


def claim_turn(table: Table, seat: Seat) -> list[Event]:
    """Move the turn to a seat, and drop the counts of those who are passed over."""
    table.check_seats(seat)
    return [TurnClaimed(seat), Doubted(tuple(table.passed_over(seat))), TurnMoved(seat)]


def finish_early(table: Table) -> list[Event]:
    """End the game now, with the fewest cards winning."""
    table.player_to_move()
    if table.unsure:
        raise NotNow(f"Count first: how many cards for {names(table, sorted(table.unsure))}?")
    leaders = table.fewest
    if len(leaders) > 1:
        raise NotNow(f"{names(table, leaders)} are tied on {table.hands[leaders[0]]}. Play another turn.")
    return [Finished(), Won(leaders[0])]


def new_starter(table: Table, fixed: Fixed) -> list[Event]:
    """Record who starts, if a fix moves just the turn before anyone has played. Rematches go on from there."""
    if table.begun or table.turn is None or fixed.hands != table.hands:
        return []
    if fixed.turn is None or fixed.turn == table.turn:
        return []
    return [StarterChosen(fixed.turn)]


def _turn_and_winner(table: Table, hands: tuple[int, ...], turn: Seat | None) -> tuple[Seat | None, Seat | None]:
    """Whose turn it is with these hands, or else who has won."""
    empty = [seat for seat in table.order if hands[seat] == 0]
    if len(empty) > 1:
        raise BadCount("Only one player can have no cards: the winner.")
    if empty:
        if turn is not None and empty[0] == table.winner:
            raise BadCount(f"{table.players[empty[0]]} still has no cards. Fix that count too, to play on.")
        return None, empty[0]
    if turn is not None:
        return turn, None
    if table.ended_at is not None:
        return _ended_early(replace(table, hands=hands), table.ended_at)
    if table.winner is not None and table.won_by_empty_hand:
        return table.after(table.winner), None  # the winner had cards after all
    return table.turn, table.winner


def _ended_early(table: Table, ended_at: Seat) -> tuple[Seat | None, Seat | None]:
    """The turn and winner of a game that was ended early and then recounted. On a tie, play goes on."""
    if len(table.fewest) == 1:
        return None, table.fewest[0]
    if ended_at in table.away:
        return table.after(ended_at), None
    return ended_at, None
