"""The real cards of a table, which the referee never sees."""

from collections.abc import Sequence
from random import Random
from typing import Generic, TypeVar

from cards.catalogue import Card, Deck
from cards.engine import Engine
from cards.events import Drew, Event, Reshuffled
from cards.history import History
from cards.moves import Move
from cards.table import Seat, T

C = TypeVar("C", bound=Card)


class Dealer(Generic[T, C]):
    """Deals from a seeded shuffle, and then moves the cards as the referee's events order."""

    def __init__(self, engine: Engine[T], deck: Deck[C], players: int, seed: int, rules: object = None) -> None:
        names = [f"Player {seat + 1}" for seat in range(players)]
        self.history = History(engine, engine.start(names, rules or engine.rules(), deck))
        self.random = Random(seed)
        self.pile = self.random.sample(deck.cards, len(deck.cards))  # its top card is last
        self.hands = [[self.pile.pop() for _ in range(held)] for held in self.table.hands]
        self.laid = [self.pile.pop() for _ in range(self.table.face_up)]

    @property
    def table(self) -> T:
        return self.history.table

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    def draw(self, seat: Seat) -> bool:
        """A player's own draw, shuffling if need be. False if there is nothing left."""
        if not self.pile:
            self._shuffle(self.table.face_up)
        if not self.pile:
            return False
        self.hands[seat].append(self.pile.pop())
        return True

    def lay(self, seat: Seat, cards: Sequence[C]) -> None:
        for card in cards:
            self.hands[seat].remove(card)
            self.laid.append(card)

    def log(self, move: Move) -> list[Event]:
        """Tell the referee of a move whose own cards have been drawn and laid, and follow its orders."""
        events = self.history.decide(move)
        self.history.record(events)
        for at, event in enumerate(events):
            following = events[at + 1] if at + 1 < len(events) else None
            if isinstance(event, Reshuffled) and _is_ordered(following):
                self._shuffle(event.left_out)
            elif isinstance(event, Drew) and _is_ordered(event):
                self.hands[event.seat] += [self.pile.pop() for _ in range(event.count)]
            else:
                self.follow(event)
        return events

    def follow(self, event: Event) -> None:
        """A hook for the orders that only one game gives."""

    def _shuffle(self, left_out: int) -> None:
        spare = self.laid[: len(self.laid) - left_out]
        self.pile[:0] = self.random.sample(spare, len(spare))
        del self.laid[: len(spare)]


def _is_ordered(event: Event | None) -> bool:
    return isinstance(event, Drew) and event.why in ("penalty", "thrown")
