"""A table as nothing but codes: where each card lies, and so which of its codes show."""

import cmath
import random
from itertools import count

from cards.codes import BACK_CODE_SIZE, CARD_HEIGHT, CARD_WIDTH, Corner, back_code, code_square
from cards.decks import RUMBLE
from companion.watch.session import MOST_FRAMES, Frame
from companion.watch.sightings import Code
from tests.support.film.studio import Lying

SIZE = (1280, 960)
PIXELS_A_MM = 3.6
DRAW_PILE = 115 + 0j  # mm from the discards
ASIDE = -105 + 10j


def card_id(name, copy=0):
    """The id of a card such as "red ninja". Any other text is taken for an id."""
    return [*(card.id for card in RUMBLE.cards if card.name == name), name][copy]


class Scene:
    """Cards are laid squarely on each other, unless they are given a place. Each change is shown to `table`."""

    def __init__(self, table, counting=False, seed=0):
        self.table = table
        self.random = random.Random(seed)
        self.pile = []
        self.others = []  # away from the pile, or held over it
        self._backs = (back_code(str(number)) for number in count())
        self.back = next(self._backs) if counting else None
        self.shift = 0j  # mm by which the phone has been knocked

    def put(self, name, at=None, turn=0.0):
        """Lays a card with no frame sent."""
        at = complex(self.random.uniform(-2, 2), self.random.uniform(-2, 2)) if at is None else at
        self.pile.append(Lying(card_id(name), at, turn))

    def lay(self, *names, **place):
        for name in names:
            self.put(name, **place)
            self.show()
        return self.table.state

    def lift(self):
        self.pile.pop()
        return self.show()

    def hold(self, name, height=35):
        self.others.append(Lying(card_id(name), 5j, 0.3, z=height))
        self.show()
        self.others.pop()
        return self.show()

    def change_back(self):
        self.back = self.back and next(self._backs)

    def draw(self, grabs=1):
        for _ in range(grabs):
            self.change_back()
            self.show()
        return self.table.state

    def hide(self, frames):
        """An arm or a blur hides everything."""
        for _ in range(frames):
            self.table.see(Frame(*SIZE, []))

    def show(self, gap=False):
        """Sends the same frame until no more are wanted."""
        frame = self.frame()
        wanted = self.table.see(frame, gap)
        for _ in range(MOST_FRAMES - 1):
            wanted = wanted and self.table.see(frame)
        assert not wanted
        return self.table.state

    def frame(self):
        cards = [*self.pile, *self.others]
        codes = []
        for place, card in enumerate(cards):
            for corner in Corner:
                square = code_square(RUMBLE, corner)
                on_card = complex(square.left, square.top) + (1 + 1j) * square.size / 2
                at = card.at + (on_card - complex(CARD_WIDTH, CARD_HEIGHT) / 2) * cmath.rect(1, card.turn)
                if not any(_hides(above, at) for above in cards[place + 1 :]):
                    codes.append(self._code(card.face + corner, at, square.size, card.turn, card.z))
        if self.back:
            codes.append(self._code(self.back, DRAW_PILE, BACK_CODE_SIZE))
        return Frame(*SIZE, codes)

    def _code(self, text, at, size, turn=0.0, z=0.0):
        scale = PIXELS_A_MM * 275 / (275 - z)
        right = cmath.rect(size * scale, turn)
        return Code(text, complex(*SIZE) / 2 + (at + self.shift) * scale, right, right * 1j)


def _hides(card, at):
    """Whether a card covers any of the code whose middle is there."""
    offset = (at - card.at) / cmath.rect(1, card.turn)
    return abs(offset.real) < CARD_WIDTH / 2 + 8 and abs(offset.imag) < CARD_HEIGHT / 2 + 8
