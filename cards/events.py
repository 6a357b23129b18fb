"""Events that every game has. Their class and field names are stored in users' databases."""

from dataclasses import dataclass, replace
from typing import Literal

from cards.table import Seat, T

Why = Literal["opening", "turn", "penalty"]


class Event:
    """Something that happened, with its outcome, so that no later rule can change it."""


@dataclass(frozen=True)
class Dealt(Event):
    starter: Seat
    each: int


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
class CaughtUp(Event):
    """The events that follow are turns that nobody logged at the time."""


@dataclass(frozen=True)
class Undone(Event):
    version: int


@dataclass(frozen=True)
class LookedUp(Event):
    """Someone asked the judge mid-game. `word` is None for one that must not be repeated."""

    word: str | None


SHARED_EVENTS = (Dealt, Drew, Reshuffled, RanOut, TurnMoved, Won, Fixed, CaughtUp, Undone, LookedUp)


def with_cards(table: T, seat: Seat, change: int) -> T:
    return replace(table, hands=tuple(held + change if at == seat else held for at, held in enumerate(table.hands)))


def apply_shared(table: T, event: Event) -> T:
    match event:
        case Dealt(starter, each):
            hands = (each,) * len(table.players)
            winners = table.earlier_winners if table.winner is None else (*table.earlier_winners, table.winner)
            pile = len(table.deck.cards) - sum(hands) - table.face_up
            return replace(
                table, hands=hands, draw_pile=pile, turn=starter, starter=starter, winner=None, earlier_winners=winners
            )
        case Drew(seat, count):
            return replace(with_cards(table, seat, count), draw_pile=table.draw_pile - count)
        case Reshuffled(count):
            return replace(table, draw_pile=table.draw_pile + count)
        case TurnMoved(seat):
            return replace(table, turn=seat)
        case Won(seat):
            return replace(table, turn=None, winner=seat)
        case Fixed(hands, draw_pile, turn, winner):
            return replace(table, hands=hands, draw_pile=draw_pile, turn=turn, winner=winner)
    return table  # the rest are only told, never counted
