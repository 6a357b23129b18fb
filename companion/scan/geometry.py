"""Points are complex numbers, x + yj with y running down, so that turning one is a multiplication."""

from dataclasses import dataclass

import numpy as np

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from companion.scan.pixels import Array

HALF_WIDTH = CARD_WIDTH / 2
HALF_HEIGHT = CARD_HEIGHT / 2
SQUARE = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])  # clockwise from the top left
CARD_CORNERS = SQUARE.real * HALF_WIDTH + 1j * SQUARE.imag * HALF_HEIGHT
INDEX_FROM = 1.5 + 1.5j  # mm from a Gumball card's corner: its index, and the white around it
INDEX_TO = 15 + 26.5j
_INDEX_HALF = (INDEX_TO - INDEX_FROM) / 2
INDEX_PLACE = INDEX_FROM + _INDEX_HALF - complex(HALF_WIDTH, HALF_HEIGHT)  # the top left one, from the card's middle
INDEX_OUTLINE = SQUARE.real * _INDEX_HALF.real + 1j * SQUARE.imag * _INDEX_HALF.imag


@dataclass(frozen=True)
class Pose:
    """A place on the table, in millimetres, and the unit vector that points to its right."""

    center: complex
    heading: complex

    def to_table(self, points: Array) -> Array:
        return np.asarray(self.center + self.heading * points)

    def from_table(self, points: Array) -> Array:
        return np.asarray((points - self.center) / self.heading)

    def offset_of(self, point: complex) -> complex:
        return (point - self.center) / self.heading

    def moved(self, offset: complex) -> "Pose":
        return Pose(self.center + self.heading * offset, self.heading)

    def turned(self, turn: complex) -> "Pose":
        return Pose(self.center, self.heading * turn)

    def facing(self, heading: complex) -> "Pose":
        """Return this pose, turned half round if that brings it nearer to `heading`."""
        return self if (self.heading / heading).real >= 0 else self.turned(-1)


def project(matrix: Array, points: Array) -> Array:
    """Apply a homography."""
    x = points.real
    y = points.imag
    (a, b, c), (d, e, f), (g, h, i) = matrix.tolist()
    return np.asarray(((a + d * 1j) * x + (b + e * 1j) * y + (c + f * 1j)) / (g * x + h * y + i))


def grid(xs: Array, ys: Array) -> Array:
    """Every (x, y), as rows of points."""
    return np.asarray(xs[None, :] + 1j * ys[:, None])


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def axes(quad: Array) -> tuple[complex, complex]:
    """The mean top-and-bottom side of a quadrilateral, and its mean left-and-right side."""
    a, b, c, d = quad.tolist()
    return (b - a + c - d) / 2, (d - a + c - b) / 2


def homography(source: Array, target: Array) -> Array:
    """Return the homography that takes four points to four others."""
    terms = []
    for a, b in zip(source.tolist(), target.tolist(), strict=True):
        terms.append([a.real, a.imag, 1, 0, 0, 0, -b.real * a.real, -b.real * a.imag, b.real])
        terms.append([0, 0, 0, a.real, a.imag, 1, -b.imag * a.real, -b.imag * a.imag, b.imag])
    system = np.array(terms)
    return np.append(np.linalg.solve(system[:, :8], system[:, 8]), 1).reshape(3, 3)
