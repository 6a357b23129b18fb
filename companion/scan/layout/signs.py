"""Finds signs of a card that was not read: a corner of one, or a strip of its white border.

Every face has a border of bare paper, 3 mm wide, with a code or an index in each corner. The cards that were read show
how large that is and how white. Nothing here knows what a table or a hand looks like.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, Pose, grid, project
from companion.scan.layout.surface import Surface, darkest, is_paper
from companion.scan.pixels import Array, brightest, closed

# Lengths are in millimetres, and levels are logarithms, as in `surface`.
_BORDER = complex(HALF_WIDTH - 1.5, HALF_HEIGHT - 1.5)  # from a card's middle to the middle of its border
_LONGEST = 30  # of a line that is followed
_NO_LEVEL = 9.0  # unlike that of any paper or ink
_EVEN = 0.12  # the most by which the level varies along a border
_SCRAP_LEVEL = -0.5  # the deepest shade in which a small piece of paper is told from a grey table
_TURN = 6  # degrees between the directions that are tried
_ASKEW = np.exp(1j * np.radians(np.arange(-12, 13, _TURN)))
_ANY_TURN = np.exp(1j * np.radians(np.arange(-42, 43, _TURN)))

_INK_SHARE = 0.4  # of the contrast of a code that was read
_FAINTEST_INK = 0.2
_LEAST_PRINT = 40  # mm² of paper beside ink

_SHORT_ARM = 6  # of a corner that lies just where one is expected
_LONG_ARM = 16  # of any other
_BESIDE_ARM = np.arange(2, 7)  # along an arm, where ink must lie
_WITHIN_CORNER = grid(np.arange(3, 14), np.arange(3, 14)).ravel()  # which a code or an index never fills with ink

_SHORTEST_STRIP = 5
_STRIP_LEAD = 1.5  # times as long as any streak where no border can lie
_STRIP_CONTRAST = 0.3
_STREAK_CONTRAST = 0.2

_SWAY = 11.0  # by which a card may lie above or below its place in a row
_SLACK = 16.0  # by which it may lie further along


@dataclass(frozen=True)
class _Corners:
    middles: Array  # of the cards that they would belong to
    arms: Array  # how much of the border shows on both sides of each
    levels: Array  # of their paper


class Patch:
    """A rectangle of the table, sampled every millimetre, less what lies under the cards that were read.

    It reaches from `start` to `end`. Those, and every place that it returns, are measured from `frame`.
    """

    def __init__(self, surface: Surface, frame: Pose, start: complex, end: complex) -> None:
        self._surface = surface
        self._offsets = grid(
            np.arange(start.real, end.real, dtype=np.float32), np.arange(start.imag, end.imag, dtype=np.float32)
        )
        self._nearest_card = surface.layout.nearest(frame.center)
        places = frame.to_table(self._offsets).astype(np.complex64)
        pixels = project(surface.layout.view, places)
        colors = surface.rough_colors(self._nearest_card, pixels)
        self._light = darkest(colors)
        self._free = surface.picture.shows(pixels) & surface.is_free(places)
        self._paper = is_paper(colors) & self._free
        self._is_bare = self._paper.sum() < 2 * _SHORTEST_STRIP
        self._stride = self._light.shape[1] + 2 * _LONGEST

    def cards(self, any_turn: bool = False) -> Array:
        """Return the middles of unread cards that show a whole corner. They lie about straight, unless `any_turn`."""
        corners = self._corners(_ANY_TURN if any_turn else _ASKEW, _LONG_ARM)
        return corners.middles

    def shows_card_at_frame(self) -> bool:
        """Return whether any part shows of a card that lies about at the frame, or further back, as in a fan."""
        if self._is_bare:
            return False
        corners = self._corners(_ASKEW, _SHORT_ARM)
        in_place = (abs(corners.middles.imag) < _SWAY) & (corners.middles.real < _SLACK)
        scrap = in_place & (corners.levels > _SCRAP_LEVEL)
        whole = (abs(corners.middles.imag) < 2 * _SWAY) & (corners.arms >= _LONG_ARM)
        return bool((scrap | whole).any()) or self._shows_strip()

    def print_at_frame(self) -> complex | None:
        """Return the middle of the print at the frame, if it has far more than the table above and below has.

        That is too little to warn of, but a card too blurred to show a corner may be there.
        """
        if self._is_bare:
            return None
        in_row = abs(self._offsets.imag) < HALF_HEIGHT + _SWAY
        printed = self._beside_ink & in_row
        if printed.sum() < _LEAST_PRINT or self._beside_ink[in_row].mean() < 2 * self._beside_ink[~in_row].mean():
            return None
        return complex(self._offsets[printed].mean())

    @cached_property
    def _ink_contrast(self) -> float:
        return max(_FAINTEST_INK, _INK_SHARE * self._surface.code_contrast(self._nearest_card))

    @cached_property
    def _beside_ink(self) -> Array:
        """Which points are paper with ink within 3 mm."""
        darkest_near = -brightest(np.where(self._free, -self._light, -_NO_LEVEL), 3, 3)
        return np.asarray(self._paper & (self._light - darkest_near > self._ink_contrast))

    def _corners(self, turns: Array, shortest_arm: int) -> _Corners:
        """Find two arms of even paper that meet squarely, with print close along the inside of both."""
        if self._is_bare:
            return _Corners(np.zeros(0, complex), np.zeros(0), np.zeros(0))
        paper = self._levels(self._paper)
        starts = self._indexes(self._beside_ink)
        quarter = np.repeat([0, 1, 2, 3], len(turns))
        ways = np.tile(turns, 4) * 1j**quarter
        lengths = self._even_lengths(paper, starts, ways, _LONG_ARM)
        arms = np.minimum(lengths, np.roll(lengths, -len(turns), axis=1))
        start, way = np.nonzero(arms >= shortest_arm)
        printed = self._holds_print(starts[start], ways[way])
        start = start[printed]
        way = way[printed]
        # The first arm of a top left or a bottom right corner runs across the card, and that of the others down it.
        to_middle = np.where(quarter[way] % 2 == 0, _BORDER, 1j * _BORDER.conjugate())
        middles = self._offsets[self._beside_ink][start] + ways[way] * to_middle
        return _Corners(middles, arms[start, way], paper[starts[start]])

    def _holds_print(self, corners: Array, ways: Array) -> Array:
        """Return which corners have ink beside both arms, and paper again further in, unlike a dark box."""
        levels = self._levels(self._free)

        def darkening(offsets: Array) -> Array:
            return np.asarray(levels[corners, None] - levels[corners[:, None] + self._steps(ways[:, None] * offsets)])

        def has_ink(along: complex, inwards: complex) -> Array:
            deepest = np.maximum(*(darkening(along * _BESIDE_ARM + inwards * depth) for depth in (2, 3)))
            return np.asarray((deepest > self._ink_contrast).mean(axis=1) > 0.7)

        has_paper = (abs(darkening(_WITHIN_CORNER)) < 0.8 * self._ink_contrast).sum(axis=1) >= 3
        return np.asarray(has_ink(1, 1j) & has_ink(1j, 1) & has_paper)

    def _shows_strip(self) -> bool:
        """Return whether a narrow strip of paper lies along a border of the card at the frame.

        Shiny grain and carpets have such streaks anywhere, so it must be far longer than those where no border can lie.
        """
        light = np.where(self._free, self._light, -_NO_LEVEL)
        above_surroundings = light - brightest(-closed(-light, 4, 4), 2, 2)
        strips = self._paper & (light > _SCRAP_LEVEL) & (above_surroundings > _STRIP_CONTRAST)
        streaks = self._paper & (above_surroundings > _STREAK_CONTRAST)
        across = abs(self._offsets.real)
        down = abs(self._offsets.imag)
        top_or_bottom = (abs(down - _BORDER.imag) < _SWAY) & (across < _BORDER.real + _SLACK)
        side = (abs(across - _BORDER.real) < _SLACK) & (down < _BORDER.imag + _SWAY)
        strip = max(self._longest(strips & top_or_bottom, _ASKEW, 2), self._longest(strips & side, 1j * _ASKEW, 2))
        if strip < _SHORTEST_STRIP:
            return False
        streak = self._longest(streaks & ~top_or_bottom & ~side, np.append(_ASKEW, 1j * _ASKEW), 1)
        return strip >= _SHORTEST_STRIP + _STRIP_LEAD * streak

    def _longest(self, points: Array, ways: Array, width: int) -> int:
        """Return the length of the longest even line among these points."""
        lengths = self._even_lengths(self._levels(points), self._indexes(points), ways, _LONGEST, width)
        return int(lengths.max(initial=0))

    def _even_lengths(self, levels: Array, starts: Array, ways: Array, longest: int, width: int = 1) -> Array:
        """Return start × way: how far a line keeps the level that it starts with."""
        lengths = np.zeros((len(starts), len(ways)), int)
        start, way = np.indices(lengths.shape).reshape(2, -1)
        for along in range(longest):
            for across in range(width):
                steps = self._steps(ways * complex(along, across))
                even = abs(levels[starts[start] + steps[way]] - levels[starts[start]]) < _EVEN
                start = start[even]
                way = way[even]
            if not len(start):
                break
            lengths[start, way] += 1
        return lengths

    def _levels(self, points: Array) -> Array:
        """Return the light at just these points, flattened with a margin, so that a line may run off the patch."""
        return np.pad(np.where(points, self._light, _NO_LEVEL), _LONGEST, constant_values=_NO_LEVEL).ravel()

    def _indexes(self, points: Array) -> Array:
        """Return where these points are in `_levels`."""
        rows, columns = np.nonzero(points)
        return np.asarray((rows + _LONGEST) * self._stride + columns + _LONGEST)

    def _steps(self, offsets: Array) -> Array:
        """Return how far these offsets move an index into `_levels`."""
        return np.asarray(offsets.imag.round() * self._stride + offsets.real.round(), int)
