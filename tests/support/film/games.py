"""Whole games of RUMBLE on film, by simulated players with a real deck."""

from dataclasses import dataclass

from cards.decks import RUMBLE
from cards.events import Drew
from cards.rumble.matching import face_of
from cards.rumble.moves import Buried, Play
from cards.rumble.players import RumblePlayers

UPSETS = ("hold", "hold", "hold", "slap", "slap", "square", "knock", "relight", "reshuffle", "wrong")
DRAW_PILE_UPSETS = ("rest_on_draw_pile", "square_draw_pile", "knock_draw_pile", "show_backs", "put_hand_down")
INTERRUPTIONS = ("restart", "takeover", "stop", "undo")
PACES = (1, 1, 1.5, 2.5)  # seconds a card, one for each player
ONE_GRAB = 0.5  # of the penalties of two cards
LATE = 0.15  # of all penalties, which are taken after the next card has landed


@dataclass(frozen=True)
class Turn:
    seat: int
    move: object
    events: list  # as a referee who saw everything logs it
    began: float
    done: float  # when the hand that laid the card has left the picture
    ended: float  # when the next thing is about to happen
    table: object  # after it, with any penalty that is still to be taken
    watched: bool


@dataclass(frozen=True)
class Interruption:
    """No camera watches from `start` to `end`, except in an "undo": a card is then laid and lifted again."""

    kind: str
    start: float
    end: float


class FilmedRumble:
    """Films a game. `upsets` is the share of turns before which something else goes on.

    Draws are filmed if the film has a draw pile.
    """

    def __init__(self, film, dealer, interruption=None, upsets=0.3, most=200):
        self.film, self.dealer, self.random = film, dealer, film.random
        self.turns = []
        self.holds = []  # as (start, end, card)
        self.interruption = None
        self._paces, self._late = [self.random.choice(PACES) for _ in dealer.hands], []
        self._has_draw_pile = bool(film.draw_pile)
        self._open()
        due = self.random.randrange(1, 4 * len(dealer.hands))
        while dealer.table.turn is not None and len(self.turns) < most:
            if interruption and not self.interruption and len(self.turns) >= due:
                self._interrupt(interruption)
            elif self.random.random() < upsets:
                self._upset()
            if dealer.table.turn is not None:
                self._take_turn()
        film.wait(1)

    def _open(self):
        film, card = self.film, self.dealer.laid[0].id
        if self.random.random() < 0.5:
            film.pile = (film.on_pile(card),)
        else:
            film.wait(0.8)
            film.play(card)
        film.wait(1.5)

    def _take_turn(self, watched=True):
        film, dealer, rng = self.film, self.dealer, self.random
        seat, began, laid = dealer.table.turn, film.seconds, len(dealer.laid)
        move = dealer.take_turn()
        events = dealer.history.steps[-1].events
        lies_on_pile = isinstance(move, Play) and any(card.face == move.card for card in film.pile)
        if (len(dealer.laid) < laid or lies_on_pile) and len(film.pile) > 1:
            film.reshuffle()
            film.wait(1)
        self._draw(seat, [1] * move.drew)
        done = film.play(move.card, seat) if isinstance(move, Play) else film.seconds
        film.wait(rng.choice([0.7, 0.7, 1, 1.6]))
        if self._has_draw_pile:
            self._follow_orders(events)
        self.turns.append(Turn(seat, move, events, began, done, film.seconds, dealer.table, watched))

    def _follow_orders(self, events):
        rng, due, self._late = self.random, self._late, []
        for event in events:
            if isinstance(event, Buried):
                self.film.bury(event.seat)
                self.film.wait(0.7)
            elif isinstance(event, Drew) and event.why != "turn":
                grabs = [2] if event.count == 2 and rng.random() < ONE_GRAB else [1] * event.count
                (self._late if rng.random() < LATE else due).append((event.seat, grabs))
        for seat, grabs in due:
            self._draw(seat, grabs)
        if due:
            self.film.wait(rng.uniform(0.5, 1))

    def _draw(self, seat, grabs):
        film = self.film
        if self._has_draw_pile and len(film.draw_pile) < sum(grabs):
            film.reshuffle()
        if grabs and len(film.draw_pile) >= sum(grabs):
            film.draw(seat, grabs, self._paces[seat])

    def _upset(self):
        film, dealer, seat = self.film, self.dealer, self.dealer.table.turn
        kind = self.random.choice(UPSETS + DRAW_PILE_UPSETS if film.draw_pile else UPSETS)
        wrong = [card.id for card in dealer.hands[seat] if not dealer.table.pile.match(face_of(card))]
        if kind == "hold":
            card = self.random.choice(dealer.hands[seat]).id
            self.holds.append((film.seconds, film.hold(card, seat), card))
        elif kind == "wrong":
            if wrong and not dealer.table.called:  # the referee never hears a unicorn's colour
                self._lay_and_lift(wrong[0], seat)
        elif kind == "put_hand_down" and film.others:
            film.sweep()
        elif kind in ("rest_on_draw_pile", "show_backs", "put_hand_down"):
            getattr(film, kind)(seat)
        elif kind != "reshuffle" or len(film.pile) > 3:
            getattr(film, kind)()
        film.wait(self.random.uniform(0.7, 1.2))

    def _interrupt(self, kind):
        film, dealer, start = self.film, self.dealer, self.film.seconds
        if kind == "undo":
            if not dealer.legal_moves():
                return
            self._lay_and_lift(dealer.legal_moves()[0].card, dealer.table.turn)
            film.wait(3)
        elif kind in ("takeover", "stop"):
            if min(dealer.counts) < 4:  # the game must outlast it
                return
            self._take_turn(watched=False)
            self._take_turn(watched=False)
        self.interruption = Interruption(kind, start, film.seconds)
        film.wait(1.5)

    def _lay_and_lift(self, card, seat):
        self.film.play(card, seat)
        self.film.wait(1.2)
        self.film.take_back(seat)


def film_rumble(film, players, seed, backs=None, **options):
    """`backs` is "plain", "counting" or "mixed" for a draw pile in view. `options` are FilmedRumble's."""
    dealer = RumblePlayers(RUMBLE, players, seed)
    if backs:
        film.add_draw_pile(len(dealer.pile), counting=backs != "plain", plain=6 if backs == "mixed" else 0)
    return FilmedRumble(film, dealer, **options)
