"""Events that every game has. Their class and field names are stored in users' databases."""

from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from cards.table import Seat, T

V = TypeVar("V")

Why = Literal["opening", "turn", "penalty", "thrown", "late", "deal", "seen"]


class Event:
    """Something that happened, with its outcome, so that no later rule can change it."""


class TurnEvent(Event):
    """An event that makes its move a turn. A tap from before it is stale, and the phone that sent it keeps score."""


@dataclass(frozen=True)
class Dealt(TurnEvent):
    """Everyone in play gets `each` cards, or the `hands` given."""

    starter: Seat
    each: int
    hands: tuple[int, ...] | None = None


@dataclass(frozen=True)
class StarterChosen(Event):
    seat: Seat


@dataclass(frozen=True)
class Drew(Event):
    seat: Seat
    count: int
    why: Why = "penalty"


@dataclass(frozen=True)
class Reshuffled(Event):
    count: int
    left_out: int


@dataclass(frozen=True)
class RanOut(Event):
    """Draws were dropped, because there was no card left to draw."""

    seat: Seat
    missed: int


@dataclass(frozen=True)
class TurnMoved(Event):
    seat: Seat


@dataclass(frozen=True)
class Won(Event):
    seat: Seat


@dataclass(frozen=True)
class Fixed(Event):
    hands: tuple[int, ...]
    draw_pile: int
    turn: Seat | None
    winner: Seat | None


@dataclass(frozen=True)
class Doubted(Event):
    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Vouched(Event):
    """The players have said what these seats hold."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class MaybeOut(Event):
    """A hand seemed to empty. It goes back to 1 card until someone says otherwise."""

    seat: Seat
    known: bool = True  # its count was known, so it is worth asking the table


@dataclass(frozen=True)
class TurnClaimed(TurnEvent):
    """A player said that it is their turn, so any turns before it went unlogged."""

    seat: Seat


@dataclass(frozen=True)
class Counted(Event):
    """The fix that follows is one player's own count."""

    seat: Seat


@dataclass(frozen=True)
class Finished(Event):
    """The game was ended early, and the fewest cards win."""


@dataclass(frozen=True)
class Noted(Event):
    """The events that follow are a note, and nobody's move. Undo passes over them."""


@dataclass(frozen=True)
class CaughtUp(TurnEvent):
    """The events that follow are turns that were filled in later. Only games of formats 1 to 3 have it."""


@dataclass(frozen=True)
class Undone(TurnEvent):
    version: int
    answers: tuple[int, ...] = ()  # later moves that answered its question, and go with it


@dataclass(frozen=True)
class Kept(Event):
    """Follows an undo, with all that has changed since the undone move and still holds."""

    players: tuple[str, ...]
    ring: tuple[Seat, ...]
    away: tuple[Seat, ...]
    starting_hands: tuple[int, ...]
    hands: tuple[int, ...]


@dataclass(frozen=True)
class LookedUp(Event):
    """Someone asked the judge mid-game. `word` is None for one that must not be repeated."""

    word: str | None


@dataclass(frozen=True)
class Hinted(Event):
    """A young player asked for a hint. Neither the hand nor the word is kept."""

    seat: Seat


@dataclass(frozen=True)
class Renamed(Event):
    seat: Seat
    name: str


@dataclass(frozen=True)
class Joined(Event):
    """A newcomer takes the next seat number, and someone who comes back their old one."""

    seat: Seat
    name: str
    ring: tuple[Seat, ...]


@dataclass(frozen=True)
class Left(Event):
    seat: Seat


@dataclass(frozen=True)
class Reseated(Event):
    ring: tuple[Seat, ...]


@dataclass(frozen=True)
class StartingHandSet(Event):
    """For every later deal, and for this one too if it is `now`."""

    seat: Seat
    cards: int
    now: bool


SHARED_EVENTS = (
    *(Dealt, StarterChosen, Drew, Reshuffled, RanOut, TurnMoved, Won, Fixed, CaughtUp, Undone, LookedUp),
    *(Renamed, Joined, Left, Reseated, StartingHandSet),
    *(Doubted, Vouched, MaybeOut, Counted, Finished, Noted, Kept, TurnClaimed, Hinted),
)


def with_cards(table: T, seat: Seat, change: int) -> T:
    """The table with `change` more cards in one hand."""
    return replace(table, hands=_put(table.hands, seat, table.hands[seat] + change))


def apply_shared(table: T, event: Event) -> T:
    """The table after an event that every game has."""
    match event:
        case Dealt():
            return _dealt(table, event)
        case StarterChosen(seat):
            return replace(table, starter=seat)
        case Drew(seat, count):
            return _from_the_pile(table, seat, count)
        case Reshuffled(count):
            return replace(table, draw_pile=table.draw_pile + count)
        case TurnMoved(seat):
            return replace(table, turn=seat)
        case Won(seat):
            return replace(table, turn=None, winner=seat, maybe_out=None)
        case Fixed(hands, draw_pile, turn, winner):
            table = replace(table, hands=hands, draw_pile=draw_pile, turn=turn, winner=winner)
            return replace(table, ended_at=None) if winner is None else replace(table, maybe_out=None)
        case Finished():
            return replace(table, ended_at=table.turn)
        case TurnClaimed():
            return replace(table, begun=True, maybe_out=None)
        case Doubted(seats):
            return replace(table, unsure=table.unsure.union(seats) - table.away)
        case Vouched(seats):
            return _vouched(table, seats)
        case MaybeOut(seat, known):
            table = replace(with_cards(table, seat, 1), draw_pile=max(0, table.draw_pile - 1))
            return replace(table, unsure=table.unsure | {seat}, maybe_out=seat if known else table.maybe_out)
        case Kept(players, ring, away, starting_hands, hands):
            table = replace(table, players=players, ring=ring, away=frozenset(away), starting_hands=starting_hands)
            table = replace(table, hands=hands, draw_pile=max(0, table.draw_pile + sum(table.hands) - sum(hands)))
            return _vouched(table, away)
        case Renamed(seat, name):
            return replace(table, players=_put(table.players, seat, name))
        case Joined(seat, name, ring):
            if seat not in table.seats:
                table = replace(table, hands=(*table.hands, 0), starting_hands=(*table.starting_hands, table.deal))
            table = replace(table, ended_at=None)  # a recount must not give an ended game to someone who never played
            return replace(table, players=_put(table.players, seat, name), ring=ring, away=table.away - {seat})
        case Left(seat):
            table = _vouched(_from_the_pile(table, seat, -table.hands[seat]), (seat,))
            if seat == table.winner:  # they take the win with them
                table = replace(table, ended_at=None)
            return replace(table, away=table.away | {seat})
        case Reseated(ring):
            return replace(table, ring=ring)
        case StartingHandSet(seat, cards, now):
            table = replace(table, starting_hands=_put(table.starting_hands, seat, cards))
            return _from_the_pile(table, seat, cards - table.hands[seat]) if now else table
    return table  # the rest are only told, never counted


def _dealt(table: T, dealt: Dealt) -> T:
    hands = dealt.hands or (dealt.each,) * len(table.players)
    winners = table.earlier_winners if table.winner is None else (*table.earlier_winners, table.winner)
    table = _vouched(table, tuple(table.seats))
    table = replace(table, hands=hands, draw_pile=len(table.deck.cards) - sum(hands) - table.face_up, played=())
    table = replace(table, winner=None, ended_at=None, earlier_winners=winners)
    return replace(table, turn=dealt.starter, starter=dealt.starter, begun=False)


def _vouched(table: T, seats: tuple[Seat, ...]) -> T:
    maybe_out = None if table.maybe_out in seats else table.maybe_out
    return replace(table, unsure=table.unsure.difference(seats), maybe_out=maybe_out)


def _from_the_pile(table: T, seat: Seat, count: int) -> T:
    return replace(with_cards(table, seat, count), draw_pile=table.draw_pile - count)


def _put(values: tuple[V, ...], seat: Seat, value: V) -> tuple[V, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
