"""The rules for who is at the table: dealing, joining, leaving and changing places."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cards import corrections
from cards.draft import Draft
from cards.events import Dealt, Doubted, Drew, Joined, Left, Noted, Renamed, Reseated, StarterChosen, StartingHandSet
from cards.moves import Count, Doubt, Finish, Join, Leave, Move, Rematch, Rename, Reorder, StartingHand, Turn
from cards.names import alike, new_name, tidy_name
from cards.phrases import count
from cards.refusals import BadCount, BadDeck, BadName, BadSeat, NotEnoughCards, NotNow, NotPlayable
from cards.table import MAX_PLAYERS, MIN_PLAYERS, Seat, T, Table

MAX_SEATS = 30  # over a table's life, counting those who have left
MAX_STARTING_HAND = 20


def decide(draft: Draft[T], move: Move, move_on: Callable[[Draft[T], Seat], None]) -> None:
    """Decide a move that every game takes alike. `move_on` is how the game hands the turn on from a seat."""
    table = draft.table
    match move:
        case Count():
            draft.add(*corrections.recount(table, move))
        case Turn(seat):
            draft.add(*corrections.claim_turn(table, seat))
        case Finish():
            draft.add(*corrections.finish_early(table))
        case Doubt(seats):
            draft.add(Noted(), Doubted(seats))
        case Rematch(abandon):
            if table.winner is None and not abandon:
                raise NotNow("Finish this game before the rematch.")
            check_deal(table)
            draft.add(deal(table, table.next_starter))
        case Rename(seat, name):
            table.check_seats(seat, even_away=True)
            draft.add(Renamed(seat, new_name(name, table.players[:seat] + table.players[seat + 1 :])))
        case Join():
            join(draft, move)
        case Leave(seat):
            leave(draft, seat, move_on)
        case Reorder(order):
            draft.add(reorder(table, order))
        case StartingHand(seat, cards):
            draft.add(starting_hand(table, seat, cards))
        case _:
            raise NotPlayable(f"{table.deck.title} has no such move.")


def check_players(typed: Sequence[str]) -> list[str]:
    """Return a new table's names as they are kept. Raises BadName."""
    if not MIN_PLAYERS <= len(typed) <= MAX_PLAYERS:
        raise BadName(f"A table needs {MIN_PLAYERS} to {MAX_PLAYERS} players.")
    names: list[str] = []
    for name in typed:
        names.append(new_name(name, names))
    return names


def deal(table: Table, starter: Seat) -> Dealt:
    hands = tuple(0 if seat in table.away else cards for seat, cards in enumerate(table.starting_hands))
    return Dealt(starter, table.deal, None if set(hands) == {table.deal} else hands)


def check_deal(table: Table) -> None:
    """Raise a Refusal unless every starting hand can be dealt, with something left to draw."""
    if len(table.starting_hands) != len(table.players):
        raise BadCount(f"Give one starting hand for each of the {len(table.players)} players.")
    if not all(1 <= cards <= MAX_STARTING_HAND for cards in table.starting_hands):
        raise BadCount(f"A starting hand has 1 to {MAX_STARTING_HAND} cards.")
    needed = sum(table.starting_hands[seat] for seat in table.order) + table.face_up + 1
    if needed > len(table.deck.cards):
        raise BadDeck(
            f"This deck is too small: it has {count(len(table.deck.cards))}, and {len(table.order)} players need "
            f"{needed}. Use more cards, or smaller starting hands."
        )


def join(draft: Draft[T], move: Join) -> None:
    """Deal a player in. Someone who comes back has their old seat, tally and starting hand."""
    table = draft.table
    name = tidy_name(move.name)
    table.check_seats(move.after)
    new_name(name, (table.players[seat] for seat in table.order))
    seat = next((seat for seat in table.away if alike(table.players[seat], name)), len(table.players))
    if len(table.order) == MAX_PLAYERS:
        raise BadName(f"The table is full. {MAX_PLAYERS} can play at once.")
    if seat == MAX_SEATS:
        raise BadName(f"{MAX_SEATS} people have sat at this table, which is the limit. Start a new one.")
    ring = table.ring
    if seat not in table.seats or move.after is not None:
        others = [other for other in ring if other != seat]
        at = others.index(table.order[-1] if move.after is None else move.after) + 1
        ring = (*others[:at], seat, *others[at:])
    draft.add(Joined(seat, table.players[seat] if seat in table.seats else name, ring))
    cards = draft.table.starting_hands[seat] if move.cards is None else move.cards
    if cards < 1:
        raise BadCount("A player needs at least 1 card.")
    if cards > table.drawable:
        raise NotEnoughCards(f"{name} cannot have {count(cards)}: there should be {table.drawable} left to deal.")
    draft.add(Drew(seat, cards, "deal"))


def leave(draft: Draft[T], seat: Seat, move_on: Callable[[Draft[T], Seat], None]) -> None:
    table = draft.table
    table.check_seats(seat)
    if len(table.order) == MIN_PLAYERS:
        raise NotNow(f"A game needs {MIN_PLAYERS} players. Deal someone in first, or leave the table for another day.")
    draft.add(Left(seat))
    if table.turn == seat:
        move_on(draft, seat)
        if not table.begun:
            draft.add(StarterChosen(draft.table.player_to_move()))


def reorder(table: Table, order: Sequence[Seat]) -> Reseated:
    if sorted(order) != sorted(table.order):
        raise BadSeat("List each seat that is in play just once, going clockwise.")
    moved = iter(order)
    return Reseated(tuple(seat if seat in table.away else next(moved) for seat in table.ring))


def starting_hand(table: Table, seat: Seat, cards: int) -> StartingHandSet:
    """Set a seat's hand for later deals. Until the first turn, it changes the hand that was just dealt too."""
    table.check_seats(seat)
    hands = list(table.starting_hands)
    hands[seat] = cards
    check_deal(replace(table, starting_hands=tuple(hands)))
    now = not table.begun and table.winner is None and cards - table.hands[seat] <= table.draw_pile
    return StartingHandSet(seat, cards, now)
