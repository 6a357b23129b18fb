"""A card as one frame shows it, in pixels, since a propped phone keeps its place from frame to frame."""

from dataclasses import dataclass

import numpy as np

from companion.scan.codes import Sighting
from companion.scan.geometry import CARD_CORNERS, HALF_HEIGHT, HALF_WIDTH, axes
from companion.scan.layout import Layout
from companion.scan.picture import Picture
from companion.scan.pile import is_clear
from companion.scan.pixels import Array


@dataclass(frozen=True, eq=False)
class Seen:
    id: str
    corners: Array
    sightings: tuple[Sighting, ...]
    clear: bool  # nothing crosses its white border: no card lies on it, and no finger

    @property
    def whole(self) -> bool:
        return len(self.sightings) == 2

    @property
    def center(self) -> complex:
        return complex(self.corners.mean())

    @property
    def scale(self) -> float:
        """Pixels to the millimetre."""
        return float(np.mean([each.quad.std() / each.printed.std() for each in self.sightings]))

    def holds(self, pixels: Array, margin: float = 0) -> Array:
        """Which pixels lie within its outline, grown by `margin` millimetres."""
        right, down = axes(self.corners)
        offsets, area = pixels - self.center, (down * right.conjugate()).imag
        xs, ys = (offsets * down.conjugate()).imag / area, (offsets * right.conjugate()).imag / area
        return np.asarray((abs(xs) < 0.5 + margin / HALF_WIDTH / 2) & (abs(ys) < 0.5 + margin / HALF_HEIGHT / 2))

    def is_under(self, other: "Seen") -> bool:
        """A code that shows within this card's outline lies on top of it."""
        return other.id != self.id and bool(self.holds(np.array([each.center for each in other.sightings]), -2).any())

    def touches(self, other: "Seen") -> bool:
        edge = np.linspace(other.corners, np.roll(other.corners, 1), 8)
        return bool(self.holds(np.append(edge, other.center), 2).any())

    def is_still(self, earlier: "Seen") -> bool:
        """Whether it is that card, about where it was. One code places a card only roughly."""
        return self.id == earlier.id and abs(self.center - earlier.center) < 6 * self.scale

    def unmoved_from(self, other: "Seen") -> bool:
        return bool(abs(self.corners - other.corners).max() < 1.8 * self.scale)


def seen_in(picture: Picture, layout: Layout) -> list[Seen]:
    return [
        Seen(card.card.id, layout.pixels(card.pose, CARD_CORNERS), card.sightings, is_clear(picture, layout, card))
        for card in layout.cards
    ]
