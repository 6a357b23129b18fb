"""Which card of a pile is on top: the one with no other card's code inside it, and nothing across its white border."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from companion.scan.codes import is_faint
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, grid
from companion.scan.layout import Layout, Placed, under
from companion.scan.layout.surface import STEP, Area, Surface, darkest, is_paper, is_skin
from companion.scan.picture import Picture
from companion.scan.pixels import Array, brightest, closed

_AIMED_AT = 75.0  # mm from the middle of the picture
_MOST_CARDS = 8
_MIDDLE = grid(*[np.arange(-36.0, 37.0, STEP)] * 2)  # mm

_ROUNDED = 4.0  # mm at each corner that scissors may have taken
_STEP = 0.5  # mm
_DEPTHS = np.arange(-1.5, 5.1, _STEP)  # mm in from the trim, since curl, tilt and scissors move a border about
_ACROSS = grid(np.arange(_ROUNDED - HALF_WIDTH, HALF_WIDTH - _ROUNDED, _STEP), HALF_HEIGHT - _DEPTHS)
_DOWN = grid(HALF_WIDTH - _DEPTHS, np.arange(_ROUNDED - HALF_HEIGHT, HALF_HEIGHT - _ROUNDED, _STEP)).T
_TINT = 0.42  # log; JPEG smears this much colour over a thin white line
_MARK = round(4 / _STEP)  # steps from the middle of the widest dark mark that is not a shadow
_CREASE, _SHOW_THROUGH = 0.1, 0.25  # log; the depth of a card's edge, and of print that shows through paper
_SPECKS, _FINGERS = 1.0, 50.0  # mm of a border that ink, or else skin, may take


def top_cards(picture: Picture, layout: Layout) -> list[Placed]:
    """The cards that no other card lies on: the top of each pile, and any that lie alone."""
    # A lower card's code may show faintly through the paper of the top one.
    bold = [card for card in layout.cards if not all(is_faint(picture.grey, each.quad) for each in card.sightings)]
    return [card for card in layout.cards if _is_free(card, bold) and is_clear(picture, layout, card)]


def lies_on(upper: Placed, lower: Placed) -> bool:
    """Whether a code of `upper` shows within the outline of `lower`, which proves their order."""
    return upper is not lower and bool(under([lower], upper.pose.to_table(np.array(upper.code_places)), -2).any())


def is_clear(picture: Picture, layout: Layout, card: Placed) -> bool:
    """Whether no card crosses this one's white border. Fingertips may.

    With both codes in view little can lie on it, so faint marks are then taken to be showing through the paper.
    """
    surface, faintest, broken = Surface(picture, layout), _SHOW_THROUGH if card.whole else _CREASE, 0.0
    for side in (_ACROSS, -_ACROSS, _DOWN, -_DOWN):
        places = card.pose.to_table(side)
        shown = surface.shows(places)
        broken += _least_break(surface.colors(card, places), shown, faintest)
        if broken > 1 or not shown.any():
            return False
    return True


def pick_top(surface: Surface) -> tuple[list[Placed], bool]:
    """The cards that may top the pile that a photo is aimed at, likeliest first, and whether the first is certain."""
    layout = surface.layout
    near = sorted(layout.cards, key=lambda card: abs(card.pose.center - layout.aim))[:_MOST_CARDS]
    tops = top_cards(surface.picture, layout)
    aimed_at = [card for card in tops if abs(card.pose.center - layout.aim) < _AIMED_AT]
    if len(aimed_at) == 1 or (len(tops) == 1 and _is_the_only_pile(tops[0], surface)):
        return aimed_at or tops, True
    return sorted(near, key=lambda card: (card not in tops, not _is_free(card, near), not card.whole)), False


def _is_free(card: Placed, others: Sequence[Placed]) -> bool:
    return not any(lies_on(other, card) for other in others)


def _is_the_only_pile(card: Placed, surface: Surface) -> bool:
    """Whether no other pile was read and none lies in the middle, so that this is the subject though to one side."""
    layout = surface.layout
    alone = all(abs(other.pose.center - card.pose.center) < _AIMED_AT for other in layout.cards)
    return alone and not Area(surface, layout.aim + _MIDDLE).card().size


def _least_break(colors: Array, shown: Array, faintest: float) -> float:
    """How much crosses the cleanest line along one side's border, where 1 is as much as a whole border may have."""
    light = darkest(colors)
    light = (light[:, :-1] + light[:, 1:]) / 2  # against noise
    colors, shown = colors[:, 1:], shown[:, 1:]
    ink = ~is_paper(colors, _TINT) | (closed(light, 0, _MARK) - light > faintest)
    # A finger is broad, and has a shadow of its own on each side.
    finger = brightest(~brightest(~is_skin(colors), 0, _MARK // 2), 0, _MARK + _MARK // 2)
    costs = np.where(finger, _STEP / _FINGERS, ink * (_STEP / _SPECKS)) * shown
    return float(costs.astype(np.float32).take(_LINES[costs.shape[1]]).sum(axis=1).min())


def _lines(length: int) -> Array:
    """Every gentle curve along a band, as indexes into it."""
    ends, along = range(0, len(_DEPTHS), 2), np.linspace(0, 1, length)
    depths = [a + (b - a) * along + 4 * bow * along * (1 - along) for a, b, bow in product(ends, ends, range(-4, 5, 2))]
    return np.asarray(np.round(depths).clip(0, len(_DEPTHS) - 1).astype(int) * length + np.arange(length))


_LINES = {side.shape[1] - 1: _lines(side.shape[1] - 1) for side in (_ACROSS, _DOWN)}
