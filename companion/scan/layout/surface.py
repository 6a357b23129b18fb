"""What lies on the table besides the cards that were read.

A shadow changes only how light the table is, and smoothly. So a thing shows by its hue, by fine print, or by a sharp
edge, and never by being darker.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, SQUARE, Pose, grid, project
from companion.scan.layout import Layout, Placed, under
from companion.scan.picture import Picture
from companion.scan.pixels import Array, blur, box_blur, brightest, closed, sample

STEP = 1.5  # mm between the points of an area
_BESIDE = grid(np.arange(-39.0, 40.0, STEP), HALF_HEIGHT + np.arange(5.0, 18.0, STEP))
_CLOSE_BY = 3  # rows of that, which are nearer than a second row of cards would lie
_FURTHER = grid(np.arange(-60.0, 61.0, STEP), HALF_HEIGHT + np.arange(5.0, 60.0, STEP))
_PATCH = grid(*[np.arange(-18.0, 19.0, STEP)] * 2)
_COARSE = 0.2  # grain that is more likely to be print
_MARGIN = 4.0  # mm by which a card may miss its pose
_HUE, _SHADE_HUE, _LIGHT = 0.10, 0.07, 1.3  # how far bare table may stray, in log units; a shadow has its own tint
_COMMON = 0.04  # the share of the table that a colour must cover to belong to it
_PLAIN = 0.75  # the share of a plain table's pairs of points that look alike
_FINE = 2  # steps to each side; anything narrower is print
_FAINT, _BOLD = (0.08, 1.8), (0.25, 3.0)  # print: at least so much in log units, and so many times the grain
_ONE_WAY = 0.65  # how far slopes agree in a streak
_TONES = (np.array([[1, 0, -1], [1, -2, 1], [1, 1, 1]]).T / [2**0.5, 6**0.5, 3]).astype(np.float32)
_SHARP, _SHARP_PIXELS = 0.6, 5  # the share of its height that an edge climbs in a millimetre, or in so many pixels

PALE = 0.22  # inkiness on which a white border hardly shows
_TINT = 0.3  # the spread of red, green and blue, in log units, that makes ink or skin of paper
_DEEPEST_SHADE = 0.2  # of the paper's lightness
_SKIN = -0.4  # log of the paper's lightness; a blurred border is lighter
_WAIST = np.arange(-16.0, 17.0, 2.0)  # mm; a card has neither code nor index at these heights
_HEIGHTS = np.arange(-36.0, 37.0, 2.0)
_LEANS = np.arange(-0.18, 0.19, 0.03)
_ACROSS = 0.5  # mm


@dataclass(frozen=True)
class Backdrop:
    """The bare table. A colour must show on both sides of a row to count, as an unread row may lie on one."""

    sides: Sequence[Array]  # tones
    grain: float  # the strength of its own fine detail
    patterned: bool


class Area:
    """A grid of points, `STEP` apart, as the picture shows them."""

    def __init__(self, picture: Picture, layout: Layout, pose: Pose, points: Array) -> None:
        self._picture = picture
        self.places = pose.to_table(points).astype(np.complex64)
        self._pixels = project(layout.view, self.places)
        self.shown = picture.shows(self._pixels)
        self.free = self.shown & ~under(layout.cards, self.places, _MARGIN)
        self._colors = sample(picture.rgb, self._pixels)

    @cached_property
    def tones(self) -> Array:
        """At every other point, hue and lightness, in logarithms so that the lamp's strength only shifts the last."""
        colors = blur(self._colors, 0.55)[::2, ::2]
        return np.asarray(np.log(colors + 8) @ _TONES)

    @cached_property
    def _light(self) -> Array:
        return np.asarray(np.log(blur(self._colors.sum(axis=2), 0.5) + 60))

    @cached_property
    def detail(self) -> Array:
        """How much lighter or darker each point is than all that is broad around it. An edge alone gives none."""
        return np.asarray(closed(self._light, _FINE, _FINE) + closed(-self._light, _FINE, _FINE))

    def tinted(self, backdrop: Backdrop) -> Array:
        """Which points have a colour that the table does not."""
        tones, foreign = self.tones, np.zeros(self.tones.shape[:2], bool)
        for swatches in backdrop.sides:
            warm, green, light = np.moveaxis(tones - np.sort(swatches, axis=0)[len(swatches) // 2], -1, 0)
            odd = (warm**2 + green**2 > (0.7 * _HUE) ** 2) | (abs(light) > 0.5) | backdrop.patterned  # saves time
            foreign[odd] |= _alike(tones[odd], swatches).mean(axis=-1) < _COMMON / (4 if backdrop.patterned else 1)
        return np.asarray(self.free & foreign.repeat(2, 0).repeat(2, 1)[: len(self.free), : self.free.shape[1]])

    def printed(self, backdrop: Backdrop) -> Array:
        """Which points have stronger detail than the table. Faint streaks that all run one way are its grain."""
        faint, bold = (max(least, times * backdrop.grain) for least, times in (_FAINT, _BOLD))
        detail = self.detail * self.free
        if np.count_nonzero(detail > faint) < 16:
            return np.asarray(detail > bold)
        down, across = np.gradient(self._light)
        slopes = box_blur(np.stack([across**2 - down**2, 2 * across * down, across**2 + down**2], -1), 5)
        return np.asarray(
            (detail > bold) | (detail > faint) & (np.hypot(slopes[..., 0], slopes[..., 1]) < _ONE_WAY * slopes[..., 2])
        )

    def edged(self, backdrop: Backdrop) -> Array:
        """Which points lie on an edge too sharp for a shadow's, such as that of a hand as brown as the table."""
        edges = np.zeros(self.free.shape, bool)
        for light, pixels, free, found in (
            (self._light, self._pixels, self.free, edges),
            (self._light.T, self._pixels.T, self.free.T, edges.T),
        ):
            steep = abs(light[3:-1] - light[1:-3]) > max(_FAINT[0], _FAINT[1] * backdrop.grain)
            steep &= free[4:] & free[:-4]
            if steep.any():
                starts, ends = pixels[:-4][steep], pixels[4:][steep]
                across = sample(self._picture.grey, np.linspace(starts, ends, 25))
                span = int(np.clip(24 * _SHARP_PIXELS / abs(ends - starts).mean(), 2, 4))
                rises = abs(across[span:] - across[:-span]).max(axis=0)
                found[2:-2][steep] |= rises > _SHARP * np.ptp(across, axis=0)
        return edges


class Surface:
    def __init__(self, picture: Picture, layout: Layout) -> None:
        self.picture = picture
        self.layout = layout
        self._papers: dict[Placed, Array] = {}
        self._backdrops: dict[tuple[Pose, Pose], Backdrop] = {}

    def area(self, pose: Pose, points: Array) -> Area:
        return Area(self.picture, self.layout, pose, points)

    def paper(self, card: Placed) -> Array:
        """The colour of the bare paper around what was read of a card."""
        if card not in self._papers:
            seen = card.sightings[0]
            corners = seen.printed if seen.index else seen.printed + 1.5 * SQUARE
            around = corners + np.arange(6)[:, None] / 6 * (corners[[1, 2, 3, 0]] - corners)
            colors = sample(self.picture.rgb, self.layout.pixels(card.pose, around.ravel()))
            self._papers[card] = colors[colors.sum(axis=1).argsort()[-12:]].mean(axis=0) + 1
        return self._papers[card]

    def backdrop(self, upper: Pose, lower: Pose) -> Backdrop:
        """The table as it shows above one card and below another, which may be the same."""
        if (upper, lower) not in self._backdrops:
            self._backdrops[upper, lower] = self._backdrop((upper.turned(-1), lower))
        return self._backdrops[upper, lower]

    def _backdrop(self, poses: Sequence[Pose]) -> Backdrop:
        areas = [self.area(pose, _BESIDE) for pose in poses]
        grains = [_upper_tenth(area.detail[area.free]) for area in areas if area.free.sum() > 60]
        sides = _swatches(areas, _CLOSE_BY, 24)
        patterned = _patterned(sides)
        if patterned or not sides:
            sides = _swatches([self.area(pose, _FURTHER) for pose in poses], len(_FURTHER), 120)
        grain = min(max(grains), 1.5 * min(grains)) if grains else 0
        if grain > _COARSE and not self._checked:
            grain = min(grain, 2 * self.grain)
        return Backdrop(sides, grain, patterned)

    @cached_property
    def _rim(self) -> list[Area]:
        """Places round the edge of the picture, for when unread cards may lie on every side of those that were read."""
        width, height = self.picture.size
        pixels = grid(width * np.array([0.08, 0.5, 0.92]), height * np.array([0.08, 0.5, 0.92])).ravel()
        return [self.area(Pose(self.layout.place(pixel), 1), _PATCH) for pixel in pixels]

    @cached_property
    def grain(self) -> float:
        """Of the rim's quieter places."""
        grains = sorted(_upper_tenth(area.detail[area.free]) for area in self._rim if area.free.sum() > 60)
        return grains[len(grains) // 4] if grains else 0

    @cached_property
    def _checked(self) -> bool:
        """A broad check has no grain of its own, but seems to wherever a narrow area cuts it."""
        return self.grain < _COARSE and _patterned(_swatches(self._rim, len(_PATCH), 24))


def _patterned(sides: Sequence[Array]) -> bool:
    return bool(sides) and all(_alike(tones, tones, 0.5).mean() < _PLAIN for tones in sides)


def _upper_tenth(values: Array) -> float:
    return float(np.sort(values)[len(values) * 9 // 10])


def _swatches(areas: Iterable[Area], rows: int, most: int) -> list[Array]:
    """Tones from the first rows of each area that shows enough of the table."""
    found = (area.tones[: (rows + 1) // 2][area.free[:rows:2, ::2]] for area in areas)
    scattered = np.arange(most) * 0.618034 % 1  # an even stride could fall in step with a cloth's pattern
    return [tones[(scattered * len(tones)).astype(int)] for tones in found if len(tones) >= 8]


def _alike(tones: Array, swatches: Array, most_light: float = _LIGHT) -> Array:
    """Tone × swatch."""
    warm, green, light = (abs(tones[..., part, None] - swatches[:, part]) for part in range(3))
    return np.asarray((warm**2 + green**2 < (_HUE + _SHADE_HUE * light) ** 2) & (light < most_light))


def _white(logs: Array) -> Array:
    red, green, blue = np.moveaxis(logs, -1, 0)
    least, most = np.minimum(np.minimum(red, green), blue), np.maximum(np.maximum(red, green), blue)
    return np.asarray((most - least < _TINT) & (least > np.log(_DEEPEST_SHADE)))


def covered(card: Placed, pose: Pose, band: Array, surface: Surface, above: Sequence[Placed] = ()) -> bool:
    """Whether something such as a hand lies over a stretch of a card's border. Each column of `band` crosses it."""
    pixels = surface.layout.pixels(pose, band)
    logs = np.log(blur(sample(surface.picture.rgb, pixels), 0.5) / surface.paper(card) + 0.02)
    exposed = (surface.picture.shows(pixels) & ~under(above, pose.to_table(band), 1)).all(axis=0)
    return bool((exposed & ~_white(logs).any(axis=0) & (logs.min(axis=2).max(axis=0) < _SKIN)).sum() > 8)


def side_shows(card: Placed, pose: Pose, band: Array, surface: Surface) -> bool:
    """Whether a card's border is plainly white all along this band. It is a quick test, which a shadow fails."""
    colors = sample(surface.picture.rgb, surface.layout.pixels(pose, band)) / surface.paper(card)
    return bool(colors.min(axis=2).max(axis=0).min() > 0.72)


def has_border(
    card: Placed, pose: Pose, xs: tuple[float, float], lean: float, surface: Surface, above: Sequence[Placed] = ()
) -> bool:
    """Whether another card's side runs down between these `xs`: a white band, or in low ink a thin dark line.

    `lean` is about the slope that it would have. What lies under the cards `above` is left out.
    """
    slopes = (lean + _LEANS)[:, None] * _HEIGHTS
    spare = np.ceil(4 + abs(slopes).max())
    points = grid(np.arange(xs[0] - spare, xs[1] + spare, _ACROSS), _HEIGHTS)
    logs = np.log(sample(surface.picture.rgb, surface.layout.pixels(pose, points)) / surface.paper(card) + 0.1)
    light = np.minimum(np.minimum(logs[..., 0], logs[..., 1]), logs[..., 2])
    starts = np.arange(spare, points.shape[1] * _ACROSS - spare, _ACROSS)
    lines = np.arange(len(_HEIGHTS)), ((starts[:, None, None] + slopes) / _ACROSS).round().astype(int)
    seen = ~under(above, pose.to_table(points), 2)[lines]

    def share(marks: Array, seen: Array = seen) -> Array:
        return np.asarray((marks[lines] & seen).sum(axis=-1) / np.maximum(seen.sum(axis=-1), 1))

    waist = seen & (abs(_HEIGHTS) <= _WAIST[-1])
    if (ink := inkiness(card, pose, surface)) < PALE:
        found = share(brightest(closed(light, 0, 2) - light, 0, 1) > 0.12, waist) == 1
    else:
        white = _white(logs) & (light > brightest(light, 1, 10) - min(0.25, 0.4 * ink))
        bands = share(light + closed(-light, 0, 7) > 0.12)
        # Along a shadow's edge a border is not the lightest thing nearby, and then must stand out for longer.
        found = (share(white) > 0.93) & (bands > 0.4) | (share(_white(logs)) > 0.93) & (bands > 0.85)
    return bool((found & (waist.sum(axis=-1) > 0.7 * len(_WAIST))).any())


def inkiness(card: Placed, pose: Pose, surface: Surface) -> float:
    """How much darker than its paper a card is along its left, in log units."""
    colors = sample(surface.picture.rgb, surface.layout.pixels(pose, 5 - HALF_WIDTH + 1j * _WAIST))
    return float(-np.log(np.median((colors / surface.paper(card)).min(axis=1)) + 0.01))
