"""Finds signs of a card that was not read: a corner of one, part of a code, or a strip of its white border.

Every face has a border of bare paper, 3 mm wide, with a code or an index in each corner. The cards that were read show
how large that is and how white. Nothing here knows what a table or a hand looks like.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, Pose, grid, project
from companion.scan.layout.surface import Surface, darkest, is_colorless, is_paper
from companion.scan.pixels import Array, box_blur, brightest, closed

# Lengths are in millimetres, and levels are logarithms, as in `surface`.
_BORDER = complex(HALF_WIDTH - 1.5, HALF_HEIGHT - 1.5)  # from a card's middle to the middle of its border
_LONGEST = 30  # of a line that is followed
_NO_LEVEL = 9.0  # unlike that of any paper or ink
_EVEN = 0.12  # the most by which the level varies along a border
_NOISE_ALLOWED = 3  # or by this many times the noise on a card that was read
_SCRAP_LEVEL = -0.5  # the deepest shade in which a small piece of paper is told from a grey table
_TURN = 6  # degrees between the directions that are tried
_ASKEW = np.exp(1j * np.radians(np.arange(-12, 13, _TURN)))
_ANY_TURN = np.exp(1j * np.radians(np.arange(-42, 43, _TURN)))

_INK_SHARE = 0.4  # of the contrast of a code that was read
_FAINTEST_INK = 0.2
_LEAST_PRINT = 40  # mm² of paper beside ink

_SHORT_ARM = 6  # of a corner that lies just where one is expected
_LONG_ARM = 16  # of any other
_FEW_CORNERS = 4
_BESIDE_ARM = np.arange(2, 7)  # along an arm, where ink must lie
_WITHIN_CORNER = grid(np.arange(4, 14), np.arange(4, 14)).ravel()  # which a code or an index never fills with ink
_UNDER_PRINT = grid(np.arange(2, 11), np.arange(2, 11)).ravel()  # which either of them covers
_BOLD = 0.33  # the share of that which they ink, and lines of writing do not

_CODE = complex(HALF_WIDTH - 10, 10 - HALF_HEIGHT)  # from a card's middle to that of its top right code
_CODE_REACH = 22 + 16j  # within which any of that code may lie
_MODULE_SHARE = 0.25  # of the contrast of a code that was read, since blur pales a single module
_INK_TINT = 0.3
_CODE_PART = 7  # the side of the square in which modules are counted
_LEAST_MODULES = 4  # mm²

_TIP_REACH = 13 + 9j  # within which the corner of the border may lie
_TIP_ARM = np.arange(4)
_TIP_SIDE = np.arange(-2, 4)  # along the table, 2 mm outside each arm
_PAST_TIP = 9  # in from both sides, where a card has print, and an envelope has more paper
_TIP_LEAD = 0.15  # by which it stands out more than any speck where no corner can lie

_STRIP_LEAD = 6  # by which a strip is longer than any streak where no border can lie
_STRIP_CONTRAST = 0.3
_STREAK_CONTRAST = 0.2

_GLANCE = 2  # between samples, which cannot all miss a border
_AROUND_A_CARD = 52 + 72j  # from its middle: all of it, and some table above and below
_SWAY = 11.0  # by which a card may lie above or below its place in a row
_SLACK = 16.0  # by which it may lie further along


@dataclass(frozen=True)
class _Corners:
    middles: Array  # of the cards that they would belong to
    arms: Array  # how much of the border shows on both sides of each
    bold: Array  # whether each holds as much ink as a whole code or index does
    levels: Array  # of their paper

    def fit_the_frame(self) -> bool:
        """Return whether they show a card at the frame: by a scrap just in its place, or a whole corner near it.

        Carpets and grain have such corners anywhere, so among many, one that fits is taken for chance.
        """
        in_place = (abs(self.middles.imag) < _SWAY) & (self.middles.real < _SLACK)
        scrap = in_place & (self.levels > _SCRAP_LEVEL)
        whole = (abs(self.middles.imag) < 2 * _SWAY) & (self.arms >= _LONG_ARM)
        by_chance = 1 if len(self.middles) > _FEW_CORNERS else 0
        return bool((scrap | whole).sum() > by_chance)


def unread_cards(surface: Surface, frame: Pose, start: complex, end: complex, any_turn: bool = False) -> Array:
    """Return the middles of the unread cards that show a whole corner in the rectangle from `start` to `end`.

    All those places are measured from `frame`. The cards lie about as it does, unless `any_turn`.
    """
    patch = _patch_with_paper(surface, frame, start, end)
    if not patch:
        return np.zeros(0, complex)
    corners = patch.corners(_ANY_TURN if any_turn else _ASKEW, _LONG_ARM)
    return np.asarray(corners.middles[corners.bold])


@dataclass(frozen=True)
class Signs:
    """What shows at a place where a card may lie."""

    card: bool = False  # some part of one
    print_at: complex | None = None  # from that place. It is worth a look, as a blurred card may show no more


def signs_at(surface: Surface, place: Pose, reach: float = _AROUND_A_CARD.real) -> Signs:
    """Look for a card that lies about at this place, or further back as in a fan, and no further on than `reach`."""
    right = np.clip(reach, -HALF_WIDTH, _AROUND_A_CARD.real)
    patch = _patch_with_paper(surface, place, -_AROUND_A_CARD, complex(right, _AROUND_A_CARD.imag))
    if not patch:
        return Signs()
    corners = patch.corners(_ASKEW, _SHORT_ARM)
    card = corners.fit_the_frame() or patch.shows_tip() or patch.shows_part_of_code() or patch.shows_strip()
    return Signs(card, patch.middle_of_print())


def _patch_with_paper(surface: Surface, frame: Pose, start: complex, end: complex) -> "_Patch | None":
    """Return the patch, or None if a glance finds no paper there, as on most tables."""
    if _Patch(surface, frame, start, end, _GLANCE).paper.sum() < 2:
        return None
    return _Patch(surface, frame, start, end)


def _within(offsets: Array, reach: complex) -> Array:
    return np.asarray((abs(offsets.real) < reach.real) & (abs(offsets.imag) < reach.imag))


class _Patch:
    """A rectangle of the table around a frame, less what lies under the cards that were read."""

    def __init__(self, surface: Surface, frame: Pose, start: complex, end: complex, step: int = 1) -> None:
        xs = np.arange(start.real, end.real, step, dtype=np.float32)
        ys = np.arange(start.imag, end.imag, step, dtype=np.float32)
        self._surface = surface
        self._offsets = grid(xs, ys)
        self._stride = len(xs) + 2 * _LONGEST
        self._nearest_card = surface.layout.nearest(frame.center)
        places = frame.to_table(self._offsets).astype(np.complex64)
        pixels = project(surface.layout.view, places)
        colors = surface.rough_colors(self._nearest_card, pixels)
        self._light = darkest(colors)
        self._colorless = is_colorless(colors, _INK_TINT)
        self._shown = surface.picture.shows(pixels)
        self._free = self._shown & surface.is_free(places)
        self.paper = is_paper(colors) & self._free

    def shows_tip(self) -> bool:
        """Return whether the very tip of a corner shows, too small to hold print, and lighter than the table by it.

        Carpets and grain have such specks anywhere, so it must stand out more than those where no corner can lie.
        """
        points = self.paper & (self._light > _SCRAP_LEVEL)
        offsets = self._offsets[points]
        starts = self._indexes(points)[:, None]
        paper = self._levels(points, missing=-_NO_LEVEL)
        light = self._levels(self._shown)
        elsewhere = ~np.logical_or(*self._borders)[points]
        tip = 0.0
        speck = 0.0
        for corner in (_BORDER, _BORDER.conjugate(), -_BORDER, -_BORDER.conjugate()):
            across = -np.sign(corner.real)
            down = -np.sign(corner.imag) * 1j
            arms = np.append(across * _TIP_ARM, down * _TIP_ARM)
            outside = np.append(across * _TIP_SIDE - 2 * down, down * _TIP_SIDE - 2 * across)
            level = paper[starts + self._steps(arms)].min(axis=1)
            contrast = level - light[starts + self._steps(outside)].max(axis=1)
            further_in = paper[starts[:, 0] + self._steps(np.array(_PAST_TIP * (across + down)))]
            in_place = _within(offsets - corner, _TIP_REACH)
            tip = contrast[in_place & (abs(further_in - level) > _EVEN)].max(initial=tip)
            speck = contrast[elsewhere].max(initial=speck)
        return bool(tip > speck + _TIP_LEAD)

    def shows_part_of_code(self) -> bool:
        """Return whether fine print lies where a code would, and far more of it than anywhere else."""
        around = closed(self._light, 1, 1)
        contrast = _MODULE_SHARE * self._surface.code_contrast(self._nearest_card)
        fine = self._colorless & self._free & (around > _SCRAP_LEVEL) & (around - self._light > contrast)
        modules = np.round(box_blur(fine.astype(np.float32), _CODE_PART) * _CODE_PART**2)
        at_code = _within(self._offsets - _CODE, _CODE_REACH) | _within(self._offsets + _CODE, _CODE_REACH)
        elsewhere = ~brightest(at_code, _CODE_PART // 2 + 1, _CODE_PART // 2 + 1)
        return bool(modules[at_code].max(initial=0) >= 2 * modules[elsewhere].max() + _LEAST_MODULES)

    def middle_of_print(self) -> complex | None:
        """Return the middle of whatever may be print at the frame. On a busy table, that is only worth a look."""
        in_row = abs(self._offsets.imag) < HALF_HEIGHT + _SWAY
        printed = self._beside_ink & in_row
        if printed.sum() < _LEAST_PRINT:
            return None
        return complex(self._offsets[printed].mean())

    @cached_property
    def _borders(self) -> tuple[Array, Array]:
        """Where the top or the bottom border of a card at the frame may lie, and where one of its sides may."""
        across = abs(self._offsets.real)
        down = abs(self._offsets.imag)
        top_or_bottom = (abs(down - _BORDER.imag) < _SWAY) & (across < _BORDER.real + _SLACK)
        side = (abs(across - _BORDER.real) < _SLACK) & (down < _BORDER.imag + _SWAY)
        return top_or_bottom, side

    @cached_property
    def _ink_contrast(self) -> float:
        return max(_FAINTEST_INK, _INK_SHARE * self._surface.code_contrast(self._nearest_card))

    @cached_property
    def _evenness(self) -> float:
        return max(_EVEN, _NOISE_ALLOWED * self._surface.noise(self._nearest_card))

    @cached_property
    def _free_levels(self) -> Array:
        return self._levels(self._free)

    @cached_property
    def _beside_ink(self) -> Array:
        """Which points are paper with ink within 3 mm."""
        darkest_near = -brightest(np.where(self._free, -self._light, -_NO_LEVEL), 3, 3)
        return np.asarray(self.paper & (self._light - darkest_near > self._ink_contrast))

    def corners(self, turns: Array, shortest_arm: int) -> _Corners:
        """Find two arms of even paper that meet squarely, with print close along the inside of both."""
        paper = self._levels(self.paper)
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
        inked = self._darkening(starts[start], ways[way], _UNDER_PRINT) > self._ink_contrast
        return _Corners(middles, arms[start, way], inked.mean(axis=1) > _BOLD, paper[starts[start]])

    def _holds_print(self, corners: Array, ways: Array) -> Array:
        """Return which corners have ink beside both arms, and paper again further in, unlike a dark box."""
        inner = self._darkening(corners, ways, _WITHIN_CORNER)
        holds = (abs(inner) < 0.8 * self._ink_contrast).sum(axis=1) >= 3
        for along, inwards in ((1, 1j), (1j, 1)):
            near, far = (self._darkening(corners, ways, along * _BESIDE_ARM + inwards * depth) for depth in (2, 3))
            holds &= (np.maximum(near, far) > self._ink_contrast).mean(axis=1) > 0.7
        return np.asarray(holds)

    def _darkening(self, corners: Array, ways: Array, offsets: Array) -> Array:
        """Return corner × offset: how much darker it is there than the corner's paper."""
        points = corners[:, None] + self._steps(ways[:, None] * offsets)
        return np.asarray(self._free_levels[corners, None] - self._free_levels[points])

    def shows_strip(self) -> bool:
        """Return whether a narrow strip of paper lies along a border of the card at the frame.

        Shiny grain and carpets have such streaks anywhere, so it must be longer than those where no border can lie.
        """
        above_surroundings = self._light - brightest(-closed(-self._light, 4, 4), 2, 2)
        strips = self.paper & (self._light > _SCRAP_LEVEL) & (above_surroundings > _STRIP_CONTRAST)
        streaks = self.paper & (above_surroundings > _STREAK_CONTRAST)
        top_or_bottom, side = self._borders
        strip = max(self._longest(strips & top_or_bottom, _ASKEW, 2), self._longest(strips & side, 1j * _ASKEW, 2))
        if strip < _STRIP_LEAD:
            return False
        streak = self._longest(streaks & ~top_or_bottom & ~side, np.append(_ASKEW, 1j * _ASKEW), 1)
        return strip >= streak + _STRIP_LEAD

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
                even = abs(levels[starts[start] + steps[way]] - levels[starts[start]]) < self._evenness
                start = start[even]
                way = way[even]
            if not len(start):
                break
            lengths[start, way] += 1
        return lengths

    def _levels(self, points: Array, missing: float = _NO_LEVEL) -> Array:
        """Return the light at just these points, flattened with a margin, so that a line may run off the patch."""
        return np.pad(np.where(points, self._light, missing), _LONGEST, constant_values=missing).ravel()

    def _indexes(self, points: Array) -> Array:
        """Return where these points are in `_levels`."""
        rows, columns = np.nonzero(points)
        return np.asarray((rows + _LONGEST) * self._stride + columns + _LONGEST)

    def _steps(self, offsets: Array) -> Array:
        """Return how far these offsets move an index into `_levels`."""
        return np.asarray(offsets.imag.round() * self._stride + offsets.real.round(), int)
