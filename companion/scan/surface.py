"""What lies on the table besides the cards that were read. Knows a card's white border, but nothing of its art."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from companion.scan.codes import printed_quad
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, Array, Pose, grid, sample
from companion.scan.layout import Layout, Placed
from companion.scan.picture import Picture

_HALO = grid(np.linspace(-HALF_WIDTH, HALF_WIDTH, 24), HALF_HEIGHT + np.array([5.0, 6.0, 7.0]))
_NEAR = 3  # cards whose surroundings show what the table looks like at a spot
_SWATCHES = 40
_HUE, _BRIGHTER, _DARKER = 0.10, 0.22, 0.45  # how far bare table may stray, in log units; a hand casts shadows
_COMMON = 0.08  # the share of the table that a colour must cover to belong to its pattern


class Surface:
    def __init__(self, picture: Picture, layout: Layout) -> None:
        self._picture = picture
        self._layout = layout

    def in_frame(self, pose: Pose, points: Array) -> Array:
        pixels, (width, height) = self._layout.pixels(pose, points), self._picture.size
        return np.asarray((pixels.real >= 0) & (pixels.real < width) & (pixels.imag >= 0) & (pixels.imag < height))

    def covered(self, pose: Pose, points: Array, row: Sequence[Placed]) -> Array:
        """Which points of a grid show something other than the table that lies both above and below the row."""
        spot = complex(pose.to_table(points).mean())
        near = sorted(row, key=lambda card: abs(card.pose.center - spot))[:_NEAR]
        tones = self._tones(pose, points)
        covered = np.zeros(points.shape, bool)
        for side in (pose.heading, -pose.heading):
            swatches = self._swatches([card.pose.facing(side) for card in near])
            if len(swatches):
                hue = abs(tones[..., 0, None] - swatches[:, 0]) / _HUE
                light = tones[..., 1, None].real - swatches[:, 1].real
                alike = hue**2 + np.maximum(light / _BRIGHTER, -light / _DARKER) ** 2 < 1
                covered |= alike.mean(axis=-1) < _COMMON
        return np.asarray(covered & self.in_frame(pose, points))

    def on_cards(self, pose: Pose, points: Array) -> Array:
        """Which points lie on or just beside a card that was read."""
        return under(self._layout.cards, pose.to_table(points), margin=3)

    def whiteness(self, card: Placed, points: Array) -> Array:
        """About 1 on bare paper, and much less on any ink, even yellow."""
        quad = printed_quad(card.sightings[0].code)
        margin = quad + 1.5 * (np.sign((quad - quad.mean()).real) + 1j * np.sign((quad - quad.mean()).imag))
        around = np.linspace(margin, np.roll(margin, 1), 6)
        paper = max(1.0, float(np.median(self._palest(card.pose, around))))
        return self._palest(card.pose, points) / paper

    def _palest(self, pose: Pose, points: Array) -> Array:
        return np.asarray(sample(self._picture.rgb, self._layout.pixels(pose, points)).min(axis=-1), np.float32)

    def _tones(self, pose: Pose, points: Array) -> Array:
        """Hue as a point and lightness as a number, in logarithms so that the lamp's strength only shifts them."""
        colors = sample(self._picture.rgb, self._layout.pixels(pose, points)).astype(np.float32)
        red, green, blue = np.moveaxis(np.log(cv2.blur(colors, (3, 3)) + 10), -1, 0)
        hue = (red - blue) / 2**0.5 + 1j * (red - 2 * green + blue) / 6**0.5
        return np.stack([hue, (red + green + blue) / 3], axis=-1).astype(np.complex64)

    def _swatches(self, poses: Sequence[Pose]) -> Array:
        """Tones of the table just below these cards."""
        table = Pose(0, 1)
        points = np.hstack([pose.to_table(_HALO) for pose in poses])
        bare = (self.in_frame(table, points) & ~self.on_cards(table, points)).all(axis=0)
        swatches = self._tones(table, points)[1, bare]
        return swatches[:: 1 + len(swatches) // _SWATCHES] if len(swatches) >= 8 else swatches[:0]


def under(cards: Iterable[Placed], points: Array, margin: float) -> Array:
    """Which points of the table lie within the outline of any of these cards, grown by `margin`."""
    inside = np.zeros(points.shape, bool)
    for card in cards:
        local = card.pose.from_table(points)
        inside |= (abs(local.real) < HALF_WIDTH + margin) & (abs(local.imag) < HALF_HEIGHT + margin)
    return inside
