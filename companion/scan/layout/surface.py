"""Evidence of cards that were not read.

A card is white paper with print on it and a straight side. Wood has no white, a lamp's reflection and a blank draw
pile have no print, and marble has no straight side, so none of them is taken for one. Colours are logarithms, relative
to the paper of a card that was read: 0 is white, and a shadow lowers red, green and blue alike.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from cards.codes import CARD_WIDTH
from companion.scan.codes import Back
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, SQUARE, Pose, grid, project
from companion.scan.layout import Layout, Placed, under
from companion.scan.picture import Picture
from companion.scan.pixels import Array, brightest, closed, nearest, sample

STEP = 1.5  # mm between the points of an area
_POSE_ERROR = 4.0  # mm by which a card may miss its pose

_FOG = 8  # grey levels added before a logarithm, which keeps noise in the dark from counting as colour
_PAPER_TINT = 0.2  # log; the most that paper's red, green and blue differ
_DEEPEST_SHADE = -1.2  # log; nothing darker is paper
_WHITE = -0.25  # log; on a grey table only what is this light is paper, or else lighter than the table's veins
_GREY_TABLE, _VEINS = 0.3, 0.75  # log; the most tint that such a table has, and how much lighter its veins are
_BESIDE = grid(np.arange(-30.0, 31.0, 6), HALF_HEIGHT * np.array([-1.5, -1.2, 1.2, 1.5]))  # mm; bare table by a card
_FINE = 2  # steps to each side; anything narrower is print
_PRINT_SHARE, _FAINTEST_PRINT = 0.3, 0.15  # of the contrast of a code that was read; and log
_LEAST_PRINT = 45 / STEP**2  # points, from mm²
_SIDE = np.linspace(-15, 15, 11) / STEP * np.exp(1j * np.radians(np.arange(0, 180, 6)))[:, None]  # 30 mm, at any turn

_SKIN_RED, _SKIN_YELLOW = (0.1, 0.65), (-0.05, 0.7)  # log of red over green, and of green over blue
_UNLIKE_TABLE = 0.11  # log
_DEEPEST_GRAIN = 1.5  # times the table's tint
_LEAST_HAND = 500 / STEP**2  # points, from mm²
_FINGER = 12  # mm of a border

_PALE = -0.22  # log; on lighter art a white border hardly shows
_WAIST = 16.0  # mm above and below a card's middle, where it has neither code nor index
_HEIGHTS = np.arange(-36.0, 37.0, 2.0)  # mm
_LEANS = np.arange(-0.18, 0.19, 0.03)  # radians
_BORDER = 3  # mm
_ACROSS = 0.5  # mm
_BORDER_CONTRAST = 0.12  # log


def darkest(colors: Array) -> Array:
    """The least of red, green and blue, in which ink of every colour is dark."""
    return np.asarray(np.minimum(np.minimum(colors[..., 0], colors[..., 1]), colors[..., 2]))


def is_paper(colors: Array, tint: float = _PAPER_TINT) -> Array:
    light = darkest(colors)
    return np.asarray((-darkest(-colors) - light < tint) & (light > _DEEPEST_SHADE))


def is_skin(colors: Array) -> Array:
    """Most wood passes too."""
    red, yellow = colors[..., 0] - colors[..., 1], colors[..., 1] - colors[..., 2]
    reddish = (red > _SKIN_RED[0]) & (red < _SKIN_RED[1]) & (yellow > _SKIN_YELLOW[0]) & (yellow < _SKIN_YELLOW[1])
    return np.asarray(reddish & (red + yellow > _PAPER_TINT))


class Surface:
    """A picture, seen by the cards that were read. `unnamed` are indexes that show clearly but name no card."""

    def __init__(
        self, picture: Picture, layout: Layout, backs: Sequence[Back] = (), unnamed: Sequence[Array] = ()
    ) -> None:
        self.picture, self.layout, self.backs, self.unnamed = picture, layout, backs, unnamed
        self._papers: dict[Placed, Array] = {}

    def colors(self, card: Placed, places: Array) -> Array:
        """At these places on the table, relative to this card's paper."""
        return np.asarray(np.log(sample(self.picture.rgb, project(self.layout.view, places)) + _FOG) - self.paper(card))

    def paper(self, card: Placed) -> Array:
        """The colour of the bare paper around what was read of a card."""
        if card not in self._papers:
            seen = card.sightings[0]
            corners = seen.printed if seen.index else seen.printed + 1.5 * SQUARE
            margin = corners + np.arange(6)[:, None] / 6 * (corners[[1, 2, 3, 0]] - corners)
            around = sample(self.picture.rgb, self.layout.pixels(card.pose, margin.ravel()))
            self._papers[card] = np.log(around[around.sum(axis=1).argsort()[-12:]].mean(axis=0) + _FOG)
        return self._papers[card]

    def shows(self, places: Array) -> Array:
        return self.picture.shows(project(self.layout.view, places))

    def is_pale(self, card: Placed, pose: Pose, width: float) -> bool:
        """Whether low ink or glare leaves a white stripe within `width` of a card's left, which hides a border."""
        art = grid(np.arange(5, max(10, min(width, CARD_WIDTH - 5))) - HALF_WIDTH, np.arange(-_WAIST, _WAIST, 2))
        pale = darkest(self.colors(card, pose.to_table(art))) > _PALE
        return bool((pale.mean(axis=0) > 0.85).sum() > _BORDER)

    def is_covered(self, card: Placed, band: Array, above: Sequence[Placed]) -> bool:
        """Whether a finger lies over a card's border. Each column of `band` crosses it, a millimetre from the last."""
        colors = self.colors(card, band)
        exposed = (self.shows(band) & ~under(above, band, 1)).all(axis=0)
        return bool((exposed & is_skin(colors).all(axis=0)).sum() > _FINGER)

    def has_border(self, card: Placed, pose: Pose, xs: tuple[float, float], lean: float, above: Placed) -> bool:
        """Whether another card's side runs down this one between these `xs`: a white band, or in low ink a thin line.

        `lean` is about the slope that it would have. What lies under the card `above` is left out.
        """
        slopes = (lean + _LEANS)[:, None] * _HEIGHTS
        spare = np.ceil(_POSE_ERROR + abs(slopes).max())
        places = pose.to_table(grid(np.arange(xs[0] - spare, xs[1] + spare, _ACROSS), _HEIGHTS))
        colors = self.colors(card, places)
        light, starts = darkest(colors), np.arange(spare, places.shape[1] * _ACROSS - spare, _ACROSS)
        lines = np.arange(len(_HEIGHTS)), ((starts[:, None, None] + slopes) / _ACROSS).round().astype(int)
        seen = ~under([above], places, 2)[lines]
        waist = seen & (abs(_HEIGHTS) <= _WAIST)

        def share(marks: Array, seen: Array) -> Array:
            return np.asarray((marks[lines] & seen).sum(axis=-1) / np.maximum(seen.sum(axis=-1), 1))

        if np.median(light[abs(_HEIGHTS) <= _WAIST]) > _PALE:
            found = share(brightest(closed(light, 0, 2) - light, 0, 1) > _BORDER_CONTRAST, waist) == 1
        else:
            band = light + closed(-light, 0, 7) > _BORDER_CONTRAST
            found = (share(is_paper(colors, 1.5 * _PAPER_TINT), seen) > 0.93) & (share(band, waist) > 0.85)
        return bool((found & (waist.sum(axis=-1) > 0.7 * _WAIST)).any())


class Area:
    """A grid of places on the table, `STEP` apart, less what lies under cards that were read and counting backs."""

    def __init__(self, surface: Surface, places: Array) -> None:
        layout, middle = surface.layout, complex(places.mean())
        self.places, self._surface = places.astype(np.complex64), surface
        self._card = min(layout.cards, key=lambda card: abs(card.pose.center - middle))
        pixels = project(layout.view, self.places)
        self.shown = surface.picture.shows(pixels)
        self._colors = np.log(nearest(surface.picture.rgb, pixels) + np.float32(_FOG)) - surface.paper(self._card)
        self._free = self.shown & ~under(layout.cards, self.places, _POSE_ERROR)
        for back in surface.backs:  # at any turn, with the rest of its pile
            self._free &= abs(self.places - layout.place(complex(back.quad.mean()))) > 1.4 * HALF_HEIGHT

    def card(self, within: Array | bool = True, faintly: bool = False) -> Array:
        """The places that show print on paper, or none unless there are enough, and a straight side of paper too.

        On a grey table, paper in a shadow is like a pale vein, and counts only if `faintly`.
        """
        paper, light = is_paper(self._colors) & self._free & within, darkest(self._colors)
        if paper.sum() < _SIDE.shape[1]:
            return self.places[:0, 0]
        if not faintly and np.ptp(self._table) < _GREY_TABLE and self._table.min() < _WHITE:
            paper &= light > min(_WHITE, self._table.min() + _VEINS)
        # Print is a dark mark with paper all round it, or a thin strip of paper between darker things.
        filled, contrast = closed(light, _FINE, _FINE), max(_FAINTEST_PRINT, _PRINT_SHARE * self._code_contrast())
        on_paper = filled <= brightest(np.where(paper, light, -np.inf), _FINE, _FINE)
        marks = on_paper & (filled - light > contrast) & (filled > _DEEPEST_SHADE) & self._free & within
        printed = marks | paper & (light + closed(-light, _FINE, _FINE) > contrast)
        return np.asarray(self.places[printed & (printed.sum() > _LEAST_PRINT and _has_straight_side(paper))])

    def hand(self, within: Array | bool = True) -> Array:
        """The places that have the colour of skin and not of the table, or none unless they could hide a card."""
        skin = is_skin(self._colors) & self._free & within
        if skin.sum() < _LEAST_HAND:
            return self.places[:0, 0]
        # Glare pales a table's colour and grain deepens it, but neither changes its hue.
        table, tints = complex(_tint(self._table)), _tint(self._colors)
        skin &= abs(tints - table * np.clip((tints / (table or 1)).real, 0, _DEEPEST_GRAIN)) > _UNLIKE_TABLE
        skin = ~brightest(~skin, 1, 1)  # without streaks and specks
        return np.asarray(self.places[skin & (skin.sum() > _LEAST_HAND)])

    @cached_property
    def _table(self) -> Array:
        """The colour of the lighter parts of the table beside the nearest card, or of this area if none shows."""
        places = self._card.pose.to_table(_BESIDE).ravel()
        bare = self._surface.shows(places) & ~under(self._surface.layout.cards, places, _POSE_ERROR)
        colors = self._surface.colors(self._card, places[bare] if bare.any() else self.places.ravel())
        return np.asarray(colors[colors.sum(axis=1).argsort()[len(colors) * 2 // 3]])

    def _code_contrast(self) -> float:
        """A faded print or a blurred photo has less."""
        corners = self._card.sightings[0].printed
        across = self._card.pose.to_table(np.linspace(corners[:2], corners[2:], 20))
        return -float(np.sort(darkest(self._surface.colors(self._card, across)).ravel())[4])


def _tint(colors: Array) -> Array:
    return np.asarray(colors[..., 0] - colors[..., 1] + 1j * (colors[..., 1] - colors[..., 2]))


def _has_straight_side(paper: Array) -> bool:
    reach = int(abs(_SIDE).max()) + 1
    padded = np.pad(paper, reach)
    steps = (_SIDE.imag.round() * padded.shape[1] + _SIDE.real.round()).astype(int)
    return any(padded.ravel()[np.flatnonzero(padded)[:, None] + line].all(axis=1).any() for line in steps)
