"""Events in words, as far as both games tell them alike."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from cards.events import Dealt, Drew, Event, Fixed, RanOut, Reshuffled
from cards.phrases import count, listed
from cards.table import Seat, Table

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Story:
    kind: str
    label: str  # completes "Undo …"
    headline: str
    details: Sequence[str] = ()
    orders: Sequence[str] = ()  # what the players must now do with the real cards
    facts: Mapping[str, object] = field(default_factory=dict)  # for the game's screen


def every(kind: type[E], events: Iterable[Event]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def first(kind: type[E], events: Iterable[Event]) -> E | None:
    return next(iter(every(kind, events)), None)


def names(table: Table, seats: Iterable[Seat]) -> str:
    return listed([table.players[seat] for seat in seats])


def who_draws(table: Table, player: Seat, events: Sequence[Event]) -> list[str]:
    """The penalties of a move, with players who draw alike in one sentence."""
    by_count: dict[int, list[Seat]] = {}
    for drew in every(Drew, events):
        if drew.why == "penalty":
            by_count.setdefault(drew.count, []).append(drew.seat)
    sentences = []
    for cards, seats in by_count.items():
        if len(seats) == 1:
            sentences.append(f"{names(table, seats)} draws {cards}.")
        elif len(seats) > 2 and set(seats) == set(table.opponents_of(player)):
            sentences.append(f"Everyone but {table.players[player]} draws {cards}.")
        else:
            sentences.append(f"{names(table, seats)} draw {cards} each.")
    return sentences


def pile_news(events: Sequence[Event], played: str, fresh: str) -> list[str]:
    """When to reshuffle. `played` names the cards that go in, `fresh` those that stay out."""
    news = []
    if shuffle := first(Reshuffled, events):
        news.append(f"Draw pile empty: shuffle {played}{f', but not {fresh}' if shuffle.left_out else ''}.")
    if missed := sum(event.missed for event in every(RanOut, events)):
        news.append(f"Nothing is left to draw, so forget the last {count(missed)}.")
    return news


def tell_deal(table: Table, dealt: Dealt) -> Story:
    order = f"Shuffle, and deal {dealt.each} cards each. {table.players[dealt.starter]} starts."
    return Story("rematch", "the rematch", "Rematch!", orders=[order])


def tell_fix(table: Table, fixed: Fixed, more: Sequence[str], bonus: str) -> Story:
    """`bonus` names what the game drops from a winning move."""
    counts = zip(table.players, table.hands, fixed.hands, strict=True)
    details = [f"{name} has {now}, not {was}." for name, was, now in counts if was != now]
    if fixed.draw_pile != table.draw_pile:
        details.append(f"The draw pile has {fixed.draw_pile}.")
    details += more
    if fixed.turn is not None and fixed.turn != table.turn:
        details.append(f"It is {table.players[fixed.turn]}’s turn.")
    if fixed.winner is not None and fixed.winner != table.winner:
        details.append(f"{table.players[fixed.winner]} wins!")
    orders = []
    if table.winner is not None and fixed.winner is None:
        orders.append(f"Play on! The last move dealt no {bonus}. If one is due, draw for it and fix the counts.")
    return Story("fix", "the fix", "Table fixed", details, orders)


def tell_catch_up(turns: Sequence[str], orders: Sequence[str]) -> Story:
    return Story("catch_up", "the filled-in turns", "Missed turns filled in", turns, orders)


def most(table: Table, title: str, seats: Iterable[Seat]) -> list[str]:
    """A highlight for the seat that comes up most often. A tie of three or more is no highlight."""
    tally = Counter(seats)
    if not tally:
        return []
    best = max(tally.values())
    leaders = sorted(seat for seat in tally if tally[seat] == best)
    return [f"{title}: {names(table, leaders)} ({best})"] if len(leaders) <= 2 else []
