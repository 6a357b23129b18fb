"""What the referee knows of any table: counts and turns, never a hand."""

from dataclasses import dataclass
from typing import ClassVar, TypeVar

from cards.catalogue import Card, Deck
from cards.refusals import BadSeat, GameOver

Seat = int
MIN_PLAYERS = 2
MAX_PLAYERS = 6


@dataclass(frozen=True, kw_only=True)
class Table:
    deal: ClassVar[int]  # cards in an ordinary starting hand
    face_up: ClassVar[int]  # cards that never leave the table for a reshuffle

    deck: Deck[Card]
    players: tuple[str, ...]  # by seat. Seats are only ever added, so an index keeps its meaning
    ring: tuple[Seat, ...]  # every seat, clockwise, so that someone who comes back has their old place
    away: frozenset[Seat] = frozenset()
    starting_hands: tuple[int, ...]
    hands: tuple[int, ...] = ()
    unsure: frozenset[Seat] = frozenset()  # whose count is not known, so that no rule may rest on it
    maybe_out: Seat | None = None  # whose known hand seemed to empty, and is held at 1 while the table is asked
    draw_pile: int = 0
    played: tuple[str, ...] = ()  # ids known to lie on the table
    turn: Seat | None = None
    winner: Seat | None = None
    ended_at: Seat | None = None  # whose turn it was when the game was ended early
    starter: Seat = 0
    begun: bool = False  # whether anyone has taken a turn since the deal
    earlier_winners: tuple[Seat, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def order(self) -> list[Seat]:
        """The seats in play, clockwise, starting from the lowest."""
        lowest = min(seat for seat in self.seats if seat not in self.away)
        return [lowest, *self.clockwise_from(lowest)]

    @property
    def uncounted(self) -> frozenset[Seat]:
        """The seats that show no count: the unsure ones, and any whose count waits for an answer."""
        return self.unsure

    @property
    def on_table(self) -> int:
        """Cards in no hand and not in the draw pile."""
        return len(self.deck.cards) - sum(self.hands) - self.draw_pile

    @property
    def out_of_play(self) -> tuple[str, ...]:
        """Ids that the player to move cannot be holding."""
        return self.played

    @property
    def drawable(self) -> int:
        """All that can still be drawn, counting a reshuffle."""
        return self.draw_pile + self.on_table - self.face_up

    @property
    def step(self) -> int:
        """1 while play runs clockwise, -1 while it runs back."""
        return 1

    @property
    def fewest(self) -> list[Seat]:
        """The seats in play that hold the fewest cards."""
        cards = min(self.hands[seat] for seat in self.order)
        return [seat for seat in self.order if self.hands[seat] == cards]

    @property
    def won_by_empty_hand(self) -> bool:
        return self.winner is not None and self.winner not in self.away and self.hands[self.winner] == 0

    @property
    def wins(self) -> list[int]:
        """The running tally, this game included."""
        return [(*self.earlier_winners, self.winner).count(seat) for seat in self.seats]

    @property
    def next_starter(self) -> Seat:
        """Who starts the next game: one seat to the left."""
        return self.clockwise_from(self.starter)[0]

    def clockwise_from(self, seat: Seat) -> list[Seat]:
        """The other seats in play."""
        at = self.ring.index(seat)
        return [other for other in (*self.ring[at + 1 :], *self.ring[:at]) if other not in self.away]

    def opponents_of(self, player: Seat) -> list[Seat]:
        """The other seats in play, in the order that play would reach them."""
        return self.clockwise_from(player)[:: self.step]

    def after(self, player: Seat) -> Seat:
        """The next seat in play."""
        return self.opponents_of(player)[0]

    def passed_over(self, seat: Seat) -> list[Seat]:
        """The seats whose turns go by before play reaches `seat`, starting with the player to move."""
        player = self.player_to_move()
        ahead = [player, *self.opponents_of(player)]
        return ahead[: ahead.index(seat)]

    def player_to_move(self) -> Seat:
        """The seat whose turn it is. Raises GameOver."""
        if self.turn is None:
            raise GameOver("This game is over. Start a rematch, or undo the last move.")
        return self.turn

    def check_seats(self, *seats: Seat | None, even_away: bool = False) -> None:
        for seat in seats:
            if seat is not None and seat not in self.seats:
                raise BadSeat(f"There is no such seat. This table has seats 0 to {self.seats[-1]}.")
            if seat is not None and seat in self.away and not even_away:
                raise BadSeat(f"{self.players[seat]} has left the table.")


T = TypeVar("T", bound=Table)
