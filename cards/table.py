"""What the referee knows of any table: counts and turns, never a hand."""

from dataclasses import dataclass
from typing import ClassVar, TypeVar

from cards.decks import Card, Deck
from cards.refusals import BadSeat, GameOver

Seat = int
MIN_PLAYERS, MAX_PLAYERS = 2, 6


@dataclass(frozen=True, kw_only=True)
class Table:
    deck: ClassVar[Deck[Card]]
    deal: ClassVar[int]  # cards in a starting hand
    face_up: ClassVar[int]  # cards that never leave the table for a reshuffle

    players: tuple[str, ...]
    hands: tuple[int, ...] = ()
    draw_pile: int = 0
    turn: Seat | None = None
    winner: Seat | None = None
    starter: Seat = 0
    earlier_winners: tuple[Seat, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def on_table(self) -> int:
        """Cards in no hand and not in the draw pile."""
        return len(self.deck.cards) - sum(self.hands) - self.draw_pile

    @property
    def drawable(self) -> int:
        """All that can still be drawn, counting a reshuffle."""
        return self.draw_pile + self.on_table - self.face_up

    @property
    def step(self) -> int:
        """1 while play runs clockwise, -1 while it runs back."""
        return 1

    @property
    def won_by_empty_hand(self) -> bool:
        return self.winner is not None and self.hands[self.winner] == 0

    @property
    def wins(self) -> list[int]:
        """The running tally, this game included."""
        return [(*self.earlier_winners, self.winner).count(seat) for seat in self.seats]

    def opponents_of(self, player: Seat) -> list[Seat]:
        """The other seats, in the order that play would reach them."""
        return [(player + self.step * away) % len(self.players) for away in self.seats[1:]]

    def after(self, player: Seat) -> Seat:
        return self.opponents_of(player)[0]

    def player_to_move(self) -> Seat:
        if self.turn is None:
            raise GameOver("This game is over. Start a rematch, or undo the last move.")
        return self.turn

    def check_seats(self, *seats: Seat | None) -> None:
        if any(seat is not None and seat not in self.seats for seat in seats):
            raise BadSeat(f"There is no such seat. This table has seats 0 to {self.seats[-1]}.")


T = TypeVar("T", bound=Table)
