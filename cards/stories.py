"""Events in words, as far as both games tell them alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from cards.events import (
    CaughtUp,
    Counted,
    Dealt,
    Doubted,
    Drew,
    Event,
    Finished,
    Fixed,
    Joined,
    Left,
    MaybeOut,
    Noted,
    RanOut,
    Renamed,
    Reseated,
    Reshuffled,
    StartingHandSet,
    TurnClaimed,
    TurnMoved,
    Won,
)
from cards.phrases import count, listed
from cards.table import Seat, T, Table

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Story:
    kind: str
    label: str  # completes "Undo …"
    headline: str
    details: Sequence[str] = ()
    orders: Sequence[str] = ()  # what the players must now do with the real cards
    facts: Mapping[str, object] = field(default_factory=dict)  # for the game's screen


class Return(NamedTuple):
    """An order that undoes part of a move, and how it changes each hand."""

    order: str
    changes: Mapping[Seat, int]


def of_kind(kind: type[E], events: Iterable[Event]) -> list[E]:
    """The events of one class."""
    return [event for event in events if isinstance(event, kind)]


def first(kind: type[E], events: Iterable[Event]) -> E | None:
    """The first event of one class, if there is any."""
    return next((event for event in events if isinstance(event, kind)), None)


def names(table: Table, seats: Iterable[Seat]) -> str:
    return listed([table.players[seat] for seat in seats])


def turn_by_turn(table: T, events: Sequence[Event], apply: Callable[[T, Event], T]) -> Iterator[tuple[T, list[Event]]]:
    """A move's events, cut where the turn passes, each run with the table before it."""
    before = table
    run = []
    for event in events:
        run.append(event)
        table = apply(table, event)
        if isinstance(event, TurnMoved | Won):
            yield before, run
            before = table
            run = []
    if run:
        yield before, run


def who_wins(table: Table, events: Sequence[Event]) -> list[str]:
    return [f"{table.players[won.seat]} wins!" for won in of_kind(Won, events)]


def who_draws(table: Table, player: Seat, events: Sequence[Event]) -> list[str]:
    """The penalties of a move, with players who draw alike in one sentence."""
    drawn: Counter[Seat] = Counter()
    for drew in of_kind(Drew, events):
        if drew.why == "penalty":
            drawn[drew.seat] += drew.count
    by_count: dict[int, list[Seat]] = {}
    for seat, cards in drawn.items():
        by_count.setdefault(cards, []).append(seat)
    sentences = []
    for cards, seats in by_count.items():
        if len(seats) == 1:
            sentences.append(f"{names(table, seats)} draws {cards}.")
        elif len(seats) > 2 and set(seats) == set(table.opponents_of(player)):
            sentences.append(f"Everyone but {table.players[player]} draws {cards}.")
        else:
            sentences.append(f"{names(table, seats)} draw {cards} each.")
    return sentences


def pile_news(table: Table, events: Sequence[Event], played: str, fresh: str) -> list[str]:
    """Orders to reshuffle, or to stop drawing. `played` names the cards that go in, `fresh` those that stay out."""
    if table.unsure:  # then the draw pile's size is not known either
        return []
    news = []
    if shuffle := first(Reshuffled, events):
        news.append(f"Draw pile empty: shuffle {played}{f', but not {fresh}' if shuffle.left_out else ''}.")
    if missed := sum(event.missed for event in of_kind(RanOut, events)):
        news.append(f"Nothing is left to draw, so forget the last {'card' if missed == 1 else count(missed)}.")
    return news


def who_is_dealt(table: Table, hands: Sequence[int]) -> str:
    """A deal in words: "7 cards each, but 5 to Ben"."""
    usual = max((hands[seat] for seat in table.order), key=lambda cards: (hands.count(cards), cards))
    others = [f"{hands[seat]} to {table.players[seat]}" for seat in table.order if hands[seat] != usual]
    return f"{count(usual)} each{f', but {listed(others)}' if others else ''}"


def tell_shared(table: Table, events: Sequence[Event], afterwards: Sequence[str]) -> Story | None:
    """Tell a move that every game has, or return None for any other. `afterwards` are the game's own orders."""
    match events[0]:
        case Counted(seat):
            return _tell_count(table, seat, of_kind(Fixed, events)[0])
        case Finished():
            details = ["The fewest cards win."]
            return Story("finish", "the early finish", "Finished early", details, who_wins(table, events))
        case TurnClaimed(seat):
            return Story("turn", "moving the turn", f"It is {table.players[seat]}’s turn")
        case CaughtUp():
            return Story("catch_up", "the filled-in turns", "Missed turns filled in", who_wins(table, events))
        case Noted() if isinstance(doubted := events[1], Doubted):
            return Story("note", "", f"Cardside is not sure of the count for {names(table, doubted.seats)}")
        case Dealt(starter, each, hands):
            dealt = who_is_dealt(table, hands or [each] * len(table.players))
            order = f"Shuffle, and deal {dealt}. {table.players[starter]} starts."
            return Story("rematch", "the rematch", "New deal!" if table.winner is None else "Rematch!", orders=[order])
        case Renamed(seat, name):
            return Story("rename", "the new name", f"{table.players[seat]} is now called {name}")
        case Joined(seat, name):
            cards = count(sum(drew.count for drew in of_kind(Drew, events)))
            orders = [*afterwards, f"Deal {name} {cards}."] if table.winner is None else []
            return Story(
                "join", f"{name} joining", f"{name} {'is back' if seat in table.away else 'joined'}", (), orders
            )
        case Left(seat):
            name = table.players[seat]
            put_away = f"Put {name}’s {_held(table, seat)} under the draw pile."
            orders = [put_away, *afterwards] if table.winner is None else []
            return Story("leave", f"{name} leaving", f"{name} left the table", (), orders)
        case Reseated(ring):
            clockwise = names(table, (seat for seat in ring if seat not in table.away))
            return Story("reorder", "the new seats", "The seats changed", [f"Clockwise: {clockwise}."])
        case StartingHandSet(seat, cards, now):
            name = table.players[seat]
            label = f"{name}’s starting hand"
            headline = f"{name} starts with {count(cards)}"
            if now:
                return Story("starting_hand", label, headline, [], _to_the_pile(name, table.hands[seat] - cards))
            return Story("starting_hand", label, headline, ["That is from the next deal."], [])
    return None


def _tell_count(table: Table, seat: Seat, fixed: Fixed) -> Story:
    name = table.players[seat]
    cards = fixed.hands[seat]
    if not cards:
        return Story("count", f"{name} going out", f"{name} is out", [], [f"{name} wins!"])
    orders = []
    if fixed.winner != table.winner:
        orders.append("Play on!" if fixed.winner is None else f"{table.players[fixed.winner]} wins!")
    return Story("count", f"{name}’s count", f"{name} has {count(cards)}", [], orders)


def put_back(before: Table, after: Table, events: Sequence[Event], returns: Sequence[Return]) -> list[str]:
    """Which real cards go back when a move is undone. What `returns` leaves unexplained came from the draw pile."""
    between_games = before.winner is not None and isinstance(events[0], Joined | Left)
    if between_games or isinstance(events[0], Fixed | Counted | Dealt):
        return []
    if isinstance(left := events[0], Left):
        cards = _held(before, left.seat, "their cards")
        return [f"{before.players[left.seat]} takes back {cards} from under the draw pile."]
    orders = [back.order for back in returns if back.order]
    for seat, name in enumerate(after.players):
        held = after.hands[seat] + sum(back.changes.get(seat, 0) for back in returns)
        held -= sum(out.seat == seat for out in of_kind(MaybeOut, events))
        held -= sum(drew.count for drew in of_kind(Drew, events) if drew.seat == seat and drew.why == "seen")
        orders += _to_the_pile(name, held - (before.hands[seat] if seat in before.seats else 0))
    return orders


def _held(table: Table, seat: Seat, unknown: str = "cards") -> str:
    """A hand in words, with a number only if it is known."""
    return unknown if seat in table.unsure else count(table.hands[seat])


def _to_the_pile(name: str, cards: int) -> list[str]:
    if cards < 0:
        return [f"{name} draws {-cards}."]
    return [f"{name} puts {count(cards)} back on the draw pile."] if cards else []


def tell_fix(table: Table, fixed: Fixed, more: Sequence[str], dropped: str | None) -> Story:
    """Tell a fix. `dropped` names what the winning move may have earned, had it not won."""
    details = []
    for seat, name in enumerate(table.players):
        if fixed.hands[seat] != table.hands[seat]:
            was = "" if seat in table.unsure else f", not {table.hands[seat]}"
            details.append(f"{name} has {fixed.hands[seat]}{was}.")
    if fixed.draw_pile + sum(fixed.hands) != table.draw_pile + sum(table.hands):
        details.append(f"The draw pile has {fixed.draw_pile}.")
    details += more
    if fixed.turn is not None and fixed.turn != table.turn:
        details.append(f"It is {table.players[fixed.turn]}’s turn.")
    if fixed.winner is not None and fixed.winner != table.winner:
        details.append(f"{table.players[fixed.winner]} wins!")
    orders = []
    if table.winner is not None and fixed.winner is None:
        orders.append("Play on!")
        if dropped:
            orders.append(f"The last move dealt no {dropped}. If one is due, draw for it and fix the counts.")
    return Story("fix", "the fix", "Table fixed", details, orders)
