"""The codes that a camera has read, and how long each has kept its place. Points are pixels, as x + yj."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from cards.codes import CARD_HEIGHT, CARD_WIDTH, Corner, code_square, is_back_code
from cards.rumble.deck import RUMBLE

FRAMES_TO_REST = 2  # after its first sighting in that place, at six frames a second
NUDGE = 0.15  # of a code's width. One that moves less between frames is in the same place
OVERLAP = 3  # mm. A code whose middle is this near a card's edge has too much under that card to be read
DRIFT = 0.12  # of the distance from a code, by which perspective may shift its card's outline


@dataclass(frozen=True)
class Code:
    """One QR code in one frame."""

    text: str
    center: complex
    right: complex  # its top edge, from left to right
    down: complex  # its left edge, from top to bottom

    @classmethod
    def of(cls, text: str, corners: Sequence[complex]) -> Self:
        """The code with these corners, clockwise from its own top left."""
        top_left, top_right, bottom_right, bottom_left = corners
        right = (top_right - top_left + bottom_right - bottom_left) / 2
        down = (bottom_left - top_left + bottom_right - top_right) / 2
        return cls(text, sum(corners) / 4, right, down)

    @property
    def area(self) -> float:
        """Its square pixels. They are negative for a mirrored code, such as one that shows through thin paper."""
        return _cross(self.right, self.down)

    @property
    def size(self) -> float:
        return float(self.area**0.5)

    @property
    def card(self) -> str:
        """The id of the card whose face it is on."""
        return self.text[:-1]

    @property
    def card_middle(self) -> complex:
        square = code_square(RUMBLE, Corner(self.text[-1]))
        across = CARD_WIDTH / 2 - square.left - square.size / 2
        below = CARD_HEIGHT / 2 - square.top - square.size / 2
        return self.center + (across * self.right + below * self.down) / square.size

    def from_card_middle(self, point: complex) -> complex:
        """Where a point is from the middle of this code's card: millimetres across the card, and down it."""
        offset = point - self.card_middle
        return complex(_cross(offset, self.down), _cross(self.right, offset)) * RUMBLE.code_size / self.area

    def overlaps(self, other: "Code") -> bool:
        """Whether this code's card overlaps the other's, however it is turned."""
        place = other.from_card_middle(self.card_middle)
        across = max(0, abs(place.real) - CARD_WIDTH / 2)
        below = max(0, abs(place.imag) - CARD_HEIGHT / 2)
        return abs(complex(across, below)) < CARD_WIDTH / 2 - OVERLAP

    def shows_over(self, other: "Code") -> bool:
        """Whether this code lies within the outline of the other's card, which would hide it if it were on top."""
        place = other.from_card_middle(self.center)
        margin = OVERLAP - DRIFT * abs(place - other.from_card_middle(other.center))
        return abs(place.real) < CARD_WIDTH / 2 + margin and abs(place.imag) < CARD_HEIGHT / 2 + margin


@dataclass
class Sighting:
    """Where a code is, and the frames between which it has stayed there."""

    code: Code
    first: int
    last: int

    @property
    def has_rested(self) -> bool:
        return self.last - self.first >= FRAMES_TO_REST


class Sightings:
    """The latest sighting of every code."""

    def __init__(self) -> None:
        self.frame = 0
        self._by_text: dict[str, Sighting] = {}

    def add_frame(self, codes: Iterable[Code]) -> None:
        self.frame += 1
        for code in codes:
            before = self._by_text.get(code.text)
            if before and abs(code.center - before.code.center) < NUDGE * code.size:
                self._by_text[code.text] = Sighting(code, before.first, self.frame)
            else:
                self._by_text[code.text] = Sighting(code, self.frame, self.frame)

    def forget_hidden_faces(self) -> None:
        """Drop the face codes that are not in the latest frame, so that each is new if it comes back."""
        for text, sighting in list(self._by_text.items()):
            if sighting.last < self.frame and not is_back_code(text):
                del self._by_text[text]

    def faces(self, since: int) -> dict[str, list[Sighting]]:
        """The face codes seen in that frame or later, by card, in the order that they came."""
        cards: dict[str, list[Sighting]] = {}
        for sighting in self._since(since):
            if not is_back_code(sighting.code.text):
                cards.setdefault(sighting.code.card, []).append(sighting)
        return cards

    def backs(self) -> list[Sighting]:
        """The counting backs in the latest frame."""
        return [sighting for sighting in self._since(self.frame) if is_back_code(sighting.code.text)]

    @property
    def unsettled(self) -> bool:
        """Whether a code in the latest frame has yet to rest."""
        return not all(sighting.has_rested for sighting in self._since(self.frame))

    def _since(self, frame: int) -> list[Sighting]:
        seen = [sighting for sighting in self._by_text.values() if sighting.last >= frame]
        return sorted(seen, key=lambda sighting: sighting.first)


def _cross(one: complex, other: complex) -> float:
    return (one.conjugate() * other).imag
