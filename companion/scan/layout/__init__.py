"""Places cards on a flat table, measured in millimetres whatever the camera's angle."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cards.decks import Card, deck_of
from companion.scan.codes import SeenCode, printed_quad
from companion.scan.geometry import CARD_CORNERS, HALF_HEIGHT, HALF_WIDTH, Pose, axes, project, unit
from companion.scan.pixels import Array

_SAME_CARD = 18.0  # mm by which a card's second code may miss its place
_LEVEL = 0.6  # how firmly the camera is taken to look straight down, where the codes do not say otherwise
_STEPS = 4


@dataclass(frozen=True, eq=False)
class Placed:
    card: Card
    pose: Pose
    sightings: tuple[SeenCode, ...]

    @property
    def whole(self) -> bool:
        """Whether both codes were read."""
        return len(self.sightings) == 2

    @property
    def guessed(self) -> bool:
        """Whether it was read from its index alone, and so may be any card of that face."""
        return self.sightings[0].guessed

    @cached_property
    def code_places(self) -> list[complex]:
        """The middles of the codes, or the index, that were read, from the middle of the card."""
        return [complex(sighting.printed.mean()) for sighting in self.sightings]

    @cached_property
    def corners(self) -> Array:
        return self.pose.to_table(CARD_CORNERS)


@dataclass(frozen=True)
class CardLayout:
    cards: tuple[Placed, ...]
    view: Array  # homography from the table to the picture
    aim: complex  # the spot on the table in the middle of the picture

    def nearest(self, place: complex) -> Placed:
        return min(self.cards, key=lambda card: abs(card.pose.center - place))

    def pixel(self, point: complex) -> complex:
        return complex(project(self.view, np.array(point)))

    def pixels(self, pose: Pose, points: Array) -> Array:
        return project(self.view, pose.to_table(points))

    def place(self, pixel: complex) -> complex:
        return complex(project(np.linalg.inv(self.view), np.array(pixel)))

    def pose_of(self, quad: Array, printed: Array) -> Pose:
        """Return the pose of the card on which these points of the picture are printed at these places."""
        places = project(np.linalg.inv(self.view), quad)
        heading = unit(complex(((places - places.mean()) * printed.conj()).sum()))
        return Pose(complex(places.mean() - heading * printed.mean()), heading)


def under(cards: Iterable[Placed], points: Array, margin: float) -> Array:
    """Which points of the table lie within the outline of any of these cards, grown by `margin`."""
    middle = complex(points.flat[0] + points.flat[-1]) / 2
    reach = float(abs(points - middle).max()) + abs(complex(HALF_WIDTH + margin, HALF_HEIGHT + margin))
    inside = np.zeros(points.shape, bool)
    for card in cards:
        if abs(card.pose.center - middle) < reach:
            local = card.pose.from_table(points)
            inside |= (abs(local.real) < HALF_WIDTH + margin) & (abs(local.imag) < HALF_HEIGHT + margin)
    return inside


def lay_out(sightings: Sequence[SeenCode], size: tuple[int, int]) -> CardLayout:
    """Work out the plane of the table, and each card's place on it, from what was read in a picture of this size."""
    groups = _by_card(sightings)
    seen = np.concatenate([sighting.quad for group in groups for sighting in group])
    printed = [np.concatenate([sighting.printed for sighting in group]) for group in groups]
    fit = _Fit(seen, printed)
    flatten = fit.solve(_rough_flatten(sightings), max(size))
    centers, headings, _ = fit.poses(project(flatten, seen))
    cards = tuple(
        Placed(group[0].code.card, Pose(complex(center), complex(heading)), group)
        for group, center, heading in zip(groups, centers, headings, strict=True)
    )
    return CardLayout(cards, np.linalg.inv(flatten), complex(project(flatten, np.array(complex(*size) / 2))))


def _by_card(sightings: Sequence[SeenCode]) -> list[tuple[SeenCode, ...]]:
    """Pair codes by place as well as by id, because a family may have printed a card twice."""
    groups: list[tuple[SeenCode, ...]] = []
    for sighting in sightings:
        for index, group in enumerate(groups):
            if len(group) == 1 and _same_card(group[0], sighting):
                groups[index] = (*group, sighting)
                break
        else:
            groups.append((sighting,))
    return groups


def _same_card(a: SeenCode, b: SeenCode) -> bool:
    if a.index or b.index or a.code.card.id != b.code.card.id or a.code.corner is b.code.corner:
        return False
    right, down = axes((a.quad + b.quad) / 2 / deck_of(a.code.card).code_size)
    step = complex((printed_quad(b.code) - printed_quad(a.code)).mean())
    return abs(a.center + right * step.real + down * step.imag - b.center) < _SAME_CARD * abs(right)


def _rough_flatten(sightings: Sequence[SeenCode]) -> Array:
    """The affine map from picture to table that the middlemost code suggests."""
    middle = sum(sighting.center for sighting in sightings) / len(sightings)
    nearest = min(sightings, key=lambda sighting: (sighting.index, abs(sighting.center - middle)))
    right, down = axes(nearest.quad / deck_of(nearest.code.card).code_size)
    columns = np.array([right, down, middle])
    return np.linalg.inv(np.vstack([columns.real, columns.imag, [0, 0, 1]]))


class _Fit:
    """Finds the homography under which every card's codes have their printed size and spacing."""

    def __init__(self, seen: Array, printed: Sequence[Array]) -> None:
        self._seen = seen
        self._counts = np.array([len(points) for points in printed])
        self._starts = np.cumsum(self._counts) - self._counts
        self._middles = np.array([points.mean() for points in printed])
        self._shapes = np.concatenate(printed) - self._middles.repeat(self._counts)

    def poses(self, points: Array) -> tuple[Array, Array, Array]:
        """Each card's best centre and heading, and how far each point then is from its place."""
        middles = np.add.reduceat(points, self._starts, axis=-1) / self._counts
        centered = points - middles.repeat(self._counts, axis=-1)
        headings = np.exp(1j * np.angle(np.add.reduceat(centered * self._shapes.conj(), self._starts, axis=-1)))
        misses = centered - headings.repeat(self._counts, axis=-1) * self._shapes
        return middles - headings * self._middles, headings, misses

    def solve(self, rough: Array, long_side: int) -> Array:
        """Return the map from picture to table, by Gauss–Newton on two stretches, a shear and perspective."""
        start = project(rough, self._seen)
        reach = long_side * np.sqrt(abs(np.linalg.det(rough)))  # mm across the picture
        terms = np.array([1.0, 1.0, 0.0, 0.0, 0.0])
        nudge = 1e-5
        for _ in range(_STEPS):
            wide, tall, shear, lean_x, lean_y = (terms + np.vstack([np.zeros(5), nudge * np.eye(5)])).T[..., None]
            depth = 1 + (lean_x * start.real + lean_y * start.imag) / reach
            misses = self.poses((wide * start.real + (shear + 1j * tall) * start.imag) / depth)[2]
            errors = np.hstack([misses.real, misses.imag, _LEVEL * lean_x, _LEVEL * lean_y])
            step = np.linalg.lstsq((errors[1:] - errors[0]).T / nudge, errors[0])[0]
            terms -= step
            if abs(step).max() < 0.02:
                break
        wide, tall, shear, lean_x, lean_y = terms
        return np.asarray(np.array([[wide, shear, 0], [0, tall, 0], [lean_x / reach, lean_y / reach, 1]]) @ rough)
