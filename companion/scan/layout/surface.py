"""The picture's colours at places on the table, and what they say of the borders of the cards that were read.

Colours are logarithms, relative to the paper of a card that was read: 0 is white, and a shadow lowers red, green and
blue alike. Lengths are in millimetres.
"""

from collections.abc import Sequence

import numpy as np

from cards.codes import CARD_WIDTH
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, SQUARE, Pose, grid, project
from companion.scan.layout import CardLayout, Placed, under
from companion.scan.picture import Picture
from companion.scan.pixels import Array, brightest, closed, nearest, sample

_POSE_ERROR = 4.0  # by which a card may miss its pose
_WHOLE_POSE_ERROR = 2.0  # the same, when both of its codes were read
_DRAW_PILE = 1.4 * HALF_HEIGHT  # from the code of a counting back, at any turn and with the rest of its pile

_FOG = 8  # grey levels added before a logarithm, which keeps noise in the dark from counting as colour
_PAPER_TINT = 0.2  # the most that paper's red, green and blue differ
_OWN_TINT = 0.18  # the same, on the very card that they are measured against
_DEEPEST_SHADE = -1.2  # nothing darker is paper
_COVERED = 6  # of a border

_PALE = -0.22  # on lighter art a white border hardly shows
_WAIST = 16.0  # above and below a card's middle, where it has neither code nor index
_PAST_THE_LETTER = np.arange(-18.0, 18.1, 1.5)  # down a card, further than the stem of a white letter reaches
_HEIGHTS = np.arange(-36.0, 37.0)
_LEANS = np.arange(-0.18, 0.19, 0.03)  # radians
_BORDER = 3
_ACROSS = 0.5
_BORDER_CONTRAST = 0.12
_OUTLINE_CONTRAST = 0.3


def darkest(colors: Array) -> Array:
    """Return the least of red, green and blue, in which ink of every colour is dark."""
    return np.asarray(np.minimum(np.minimum(colors[..., 0], colors[..., 1]), colors[..., 2]))


def is_colorless(colors: Array, tint: float) -> Array:
    lightest = -darkest(-colors)
    return np.asarray(lightest - darkest(colors) < tint)


def is_paper(colors: Array, tint: float = _PAPER_TINT) -> Array:
    return np.asarray(is_colorless(colors, tint) & (darkest(colors) > _DEEPEST_SHADE))


class Surface:
    """A picture, seen by the cards that were read. `backs` are the pixels of the codes on counting backs."""

    def __init__(self, picture: Picture, layout: CardLayout, backs: Sequence[complex]) -> None:
        self.picture = picture
        self.layout = layout
        self._backs = [layout.place(back) for back in backs]
        self._papers: dict[Placed, Array] = {}

    def colors(self, card: Placed, places: Array) -> Array:
        """Return the colours at these places on the table, relative to this card's paper."""
        levels = sample(self.picture.rgb, project(self.layout.view, places))
        return np.asarray(np.log(levels + _FOG) - self._paper(card))

    def rough_colors(self, card: Placed, pixels: Array) -> Array:
        """Return the colours of the nearest pixels, which is several times faster."""
        return np.asarray(np.log(nearest(self.picture.rgb, pixels) + np.float32(_FOG)) - self._paper(card))

    def _paper(self, card: Placed) -> Array:
        """Return the colour of the bare paper around what was read of a card."""
        if card not in self._papers:
            around = sample(self.picture.rgb, self._margin(card, 6).ravel())
            lightest = around[around.sum(axis=1).argsort()[-12:]]
            self._papers[card] = np.log(lightest.mean(axis=0) + _FOG)
        return self._papers[card]

    def _margin(self, card: Placed, steps: int) -> Array:
        """Return step × side: pixels along the bare paper around what was read of a card."""
        seen = card.sightings[0]
        corners = seen.printed if seen.index else seen.printed + 1.5 * SQUARE
        return self.layout.pixels(card.pose, np.linspace(corners, np.roll(corners, -1), steps, endpoint=False))

    def noise(self, card: Placed) -> float:
        """Return by how much one pixel of a card's bare paper usually differs from the next. Dim light raises it."""
        light = darkest(self.rough_colors(card, self._margin(card, 16)))
        return float(np.median(abs(np.diff(light, axis=0))))

    def code_contrast(self, card: Placed) -> float:
        """Return how dark the ink of a card's code is. A faded print or a blurred photo has less contrast."""
        corners = card.sightings[0].printed
        diagonals = card.pose.to_table(np.linspace(corners[:2], corners[2:], 20))
        return -float(np.sort(darkest(self.colors(card, diagonals)).ravel())[4])

    def shows(self, places: Array) -> Array:
        """Return which places are within the picture."""
        return self.picture.shows(project(self.layout.view, places))

    def is_free(self, places: Array) -> Array:
        """Return which places lie under neither a card that was read nor a pile of counting backs."""
        free = ~under((card for card in self.layout.cards if card.whole), places, _WHOLE_POSE_ERROR)
        free &= ~under((card for card in self.layout.cards if not card.whole), places, _POSE_ERROR)
        for back in self._backs:
            free &= abs(places - back) > _DRAW_PILE
        return free

    def is_pale(self, card: Placed, pose: Pose, width: float) -> bool:
        """Return whether low ink or glare leaves a white stripe, which hides a border, within `width` of the left."""
        right = max(10, min(width, CARD_WIDTH - 5))
        art = grid(np.arange(5, right) - HALF_WIDTH, _PAST_THE_LETTER)
        pale = darkest(self.colors(card, pose.to_table(art))) > _PALE
        return bool((pale.mean(axis=0) > 0.85).sum() > _BORDER)

    def is_covered(self, card: Placed, band: Array, above: Sequence[Placed]) -> bool:
        """Return whether a stretch of a card's white border is missing, though none of the cards `above` hides it.

        Each column of `band` crosses the border, a millimetre from the last.
        """
        exposed = (self.shows(band) & ~under(above, band, 1)).all(axis=0)
        white = is_paper(self.colors(card, band), _OWN_TINT).any(axis=0)
        return bool((exposed & ~white).sum() >= _COVERED)

    def has_border(self, card: Placed, pose: Pose, xs: tuple[float, float], lean: float, above: Placed) -> bool:
        """Return whether another card's side runs down this one between these `xs`.

        That is a white band, or in low ink a thin line. `lean` is about the slope that it would have. What lies under
        the card `above` is left out.
        """
        slopes = (lean + _LEANS)[:, None] * _HEIGHTS
        spare = np.ceil(_POSE_ERROR + abs(slopes).max())
        places = pose.to_table(grid(np.arange(xs[0] - spare, xs[1] + spare, _ACROSS), _HEIGHTS))
        colors = self.colors(card, places)
        light = darkest(colors)
        starts = np.arange(spare, places.shape[1] * _ACROSS - spare, _ACROSS)
        columns = ((starts[:, None, None] + slopes) / _ACROSS).round().astype(int)
        lines = np.arange(len(_HEIGHTS)), columns
        seen = ~under([above], places, 2)[lines]
        waist = seen & (abs(_HEIGHTS) <= _WAIST)

        def share(marks: Array, seen: Array) -> Array:
            return np.asarray((marks[lines] & seen).sum(axis=-1) / np.maximum(seen.sum(axis=-1), 1))

        if np.median(light[abs(_HEIGHTS) <= _WAIST]) > _PALE:
            thin_line = brightest(closed(light, 0, 2) - light, 0, 1) > _BORDER_CONTRAST
            found = share(thin_line, waist) > 0.96
        else:
            band = light + closed(-light, 0, 7) > _BORDER_CONTRAST
            outline = closed(light, 2, 0) - light > _OUTLINE_CONTRAST  # as ends the stem of a white letter
            unbroken = is_paper(colors, 1.5 * _PAPER_TINT) & ~outline
            found = (share(unbroken, seen) > 0.96) & (share(band, waist) > 0.85)
        return bool((found & (waist.sum(axis=-1) > 1.4 * _WAIST)).any())
