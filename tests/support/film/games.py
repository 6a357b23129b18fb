"""Whole games on film, by simulated players with real decks."""

import cmath
from dataclasses import dataclass

from cards.decks import GUMBALL, RUMBLE
from cards.gumball.moves import Trade, Word
from cards.gumball.players import GumballPlayers
from cards.rumble.matching import face_of
from cards.rumble.moves import Play
from cards.rumble.players import RumblePlayers
from tests.support.film.studio import Lying

UPSETS = ("hold", "hold", "hold", "slap", "slap", "square", "knock", "relight", "reshuffle", "wrong")


@dataclass(frozen=True)
class Turn:
    seat: int
    move: object
    done: float  # when the hand has left the picture


def film_rumble(film, players, seed, upsets=0.3, gaps=(0.7, 0.7, 1, 1.6), most=200):
    """Returns the dealer and the turns. `upsets` is the share of turns before which something else goes on."""
    dealer, rng, turns = RumblePlayers(RUMBLE, players, seed), film.random, []
    if rng.random() < 0.5:
        film.pile = (film.on_pile(dealer.laid[0].id),)
    else:
        film.wait(0.8)
        film.play(dealer.laid[0].id)
    film.wait(1.5)
    while (seat := dealer.table.turn) is not None and len(turns) < most:
        if rng.random() < upsets:
            _upset(film, rng.choice(UPSETS), dealer, seat)
        laid, move = len(dealer.laid), dealer.take_turn()
        if len(dealer.laid) < laid and len(film.pile) > 1:
            film.reshuffle()
            film.wait(1)
        turns.append(Turn(seat, move, film.play(move.card, seat) if isinstance(move, Play) else film.seconds))
        film.wait(rng.choice(gaps))
    film.wait(1)
    return dealer, turns


def _upset(film, kind, dealer, seat):
    wrong = [card.id for card in dealer.hands[seat] if not dealer.table.pile.match(face_of(card))]
    if kind == "hold":
        film.hold(film.random.choice(dealer.hands[seat]).id, seat)
    elif kind == "wrong" and wrong and not dealer.table.called:  # the referee never hears a unicorn's colour
        film.play(wrong[0], seat)
        film.wait(1.2)
        film.take_back(seat)
    elif kind != "wrong" and (kind != "reshuffle" or len(film.pile) > 3):
        getattr(film, kind)()
    film.wait(film.random.uniform(0.7, 1.2))


def film_gumball(film, players, seed, known, tightest=18, between=(0.2, 0.9), pause=1.5, most=200):
    """Each word stays for `pause` seconds. It is then swept away, or the next is laid above or below it."""
    dealer, rng, turns = GumballPlayers(GUMBALL, players, seed, known), film.random, []
    right, reach = cmath.exp(-1j * film.camera.roll), film.camera.height * 1.05
    two_rows, line = film.camera.height > 270, -1
    film.wait(0.8)
    while (seat := dealer.table.turn) is not None and len(turns) < most:
        move, done = dealer.take_turn(), film.seconds
        cards = [card.partition(":")[0] for card in move.cards] if isinstance(move, Word) else []
        if isinstance(move, Trade):
            cards = [dealer.laid[-1].id]
        if cards and film.others and (line > 0 or not two_rows or rng.random() < 0.5):
            film.sweep()
            film.wait(0.3)
        line = (1 if film.others else -1) if cards else line
        widest = (reach - 70) / max(1, len(cards) - 1)
        pitch = min(widest, rng.choice([rng.uniform(66, 74), rng.uniform(tightest, 40)]))
        facing = right * rng.choice([1, -1]) * cmath.exp(1j * rng.gauss(0, 0.03))
        middle = film.camera.aim + right * (52j * line * two_rows + rng.uniform(-10, 10))
        for at, card in enumerate(cards):
            place = middle + facing * ((at - (len(cards) - 1) / 2) * pitch + 1j * rng.gauss(0, 1.5))
            done = film.lay(Lying(card, place, cmath.phase(facing) + rng.gauss(0, 0.025)), seat)
            film.wait(rng.uniform(*between))
        turns.append(Turn(seat, move, done))
        film.wait(pause)
    return dealer, turns
