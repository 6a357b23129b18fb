"""Which card of a pile is on top: the one with no other card's code inside it, and no card across its white border."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from companion.scan.codes import is_faint
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, Pose, grid
from companion.scan.layout import Placed, under
from companion.scan.layout.signs import unread_cards
from companion.scan.layout.surface import Surface, darkest, is_paper
from companion.scan.pixels import Array, brightest, closed

_AIMED_AT = 75.0  # mm from the middle of the picture
_MOST_CARDS = 8
_MIDDLE = 65 + 65j  # mm from the middle of the picture, which hold the corners of a card that lies there

_ROUNDED = 4.0  # mm at each corner that scissors may have taken
_STEP = 0.5  # mm
_DEPTHS = np.arange(-1.5, 5.1, _STEP)  # mm in from the trim, since curl, tilt and scissors move a border about
_ACROSS = grid(np.arange(_ROUNDED - HALF_WIDTH, HALF_WIDTH - _ROUNDED, _STEP), HALF_HEIGHT - _DEPTHS)
_DOWN = grid(HALF_WIDTH - _DEPTHS, np.arange(_ROUNDED - HALF_HEIGHT, HALF_HEIGHT - _ROUNDED, _STEP)).T
_SMEAR = 0.42  # log; JPEG smears this much colour over a thin white line
_MARK = round(4 / _STEP)  # steps from the middle of the widest dark mark that is not a shadow
_CREASE = 0.1  # log; the depth of a card's edge
_SHOW_THROUGH = 0.25  # log; the depth of print that shows through paper
_WARM_INK = 0.9  # log; the least by which a red, orange or yellow ink's colours differ
_COOL_INK = 0.25  # log; the same for green, blue and purple
_WITHIN_A_CODE = grid(*[np.arange(-4.0, 5)] * 2)  # mm from its middle
_ART_SHARE = 0.25
_SPECKS = 1.0  # mm of a border that art and fine marks may take
_FINGERS = 50.0  # mm of it that anything broad and dull may take


def pick_top(surface: Surface) -> tuple[list[Placed], bool]:
    """Return the cards that may top the pile that a photo is aimed at, likeliest first, and whether that is certain."""
    layout = surface.layout
    tops = _top_cards(surface)
    aimed_at = [card for card in tops if abs(card.pose.center - layout.aim) < _AIMED_AT]
    if len(aimed_at) == 1:
        return aimed_at, True
    if len(tops) == 1 and _is_the_only_pile(tops[0], surface):
        return tops, True
    near = sorted(layout.cards, key=lambda card: abs(card.pose.center - layout.aim))[:_MOST_CARDS]
    return sorted(near, key=lambda card: (card not in tops, not _is_free(card, near), not card.whole)), False


def _top_cards(surface: Surface) -> list[Placed]:
    """Return the cards that no other card lies on: the top of each pile, and any that lie alone."""
    cards = surface.layout.cards
    # A lower card's code may show faintly through the paper of the top one.
    bold = [card for card in cards if not all(is_faint(surface.picture.grey, code.quad) for code in card.sightings)]
    return [card for card in cards if _is_free(card, bold) and _is_clear(card, surface)]


def _is_free(card: Placed, others: Sequence[Placed]) -> bool:
    """Return whether no other card's code shows within this one's outline, as it would if that card lay on top."""
    codes = (other.pose.to_table(np.array(other.code_places)) for other in others if other is not card)
    return not any(under([card], places, -2).any() for places in codes)


def _is_clear(card: Placed, surface: Surface) -> bool:
    """Return whether no card crosses this one's white border. Fingertips may.

    With both codes in view little can lie on it, so faint marks are then taken to be showing through the paper.
    """
    if not card.whole and _has_art_for_a_code(card, surface):
        return False
    faintest = _SHOW_THROUGH if card.whole else _CREASE
    broken = 0.0
    for side in (_ACROSS, -_ACROSS, _DOWN, -_DOWN):
        places = card.pose.to_table(side)
        shown = surface.shows(places)
        broken += _least_break(surface.colors(card, places), shown, faintest)
        if broken > 1 or not shown.any():
            return False
    return True


def _has_art_for_a_code(card: Placed, surface: Surface) -> bool:
    """Return whether some card's art shows where this one's unread code should be."""
    unread = card.pose.to_table(-card.code_places[0] + _WITHIN_A_CODE)
    return bool((_is_art(surface.colors(card, unread)) & surface.shows(unread)).mean() > _ART_SHARE)


def _is_the_only_pile(card: Placed, surface: Surface) -> bool:
    """Return whether no other pile was read and none lies in the middle, so that this one is meant."""
    layout = surface.layout
    if any(abs(other.pose.center - card.pose.center) >= _AIMED_AT for other in layout.cards):
        return False
    unread = layout.aim + unread_cards(surface, Pose(layout.aim, 1), -_MIDDLE, _MIDDLE, any_turn=True)
    return not (abs(unread - layout.aim) < abs(unread - card.pose.center)).any()


def _least_break(colors: Array, shown: Array, faintest: float) -> float:
    """Return how much crosses the cleanest line along one side's border, where 1 is all that a border may have."""
    light = darkest(colors)
    light = (light[:, :-1] + light[:, 1:]) / 2  # against noise
    colors = colors[:, 1:]
    marks = ~is_paper(colors, _SMEAR) | (closed(light, 0, _MARK) - light > faintest)
    broad = ~brightest(is_paper(colors) | _is_art(colors), 0, _MARK // 2)
    with_its_shadow = brightest(broad, 0, _MARK + _MARK // 2)
    costs = np.where(with_its_shadow, _STEP / _FINGERS, marks * (_STEP / _SPECKS)) * shown[:, 1:]
    return float(costs.astype(np.float32).take(_LINES[costs.shape[1]]).sum(axis=1).min())


def _is_art(colors: Array) -> Array:
    """Return which colours are as vivid as the inks of our cards' art."""
    red, green, blue = np.moveaxis(colors, -1, 0)
    warm = np.maximum(red - green, green - blue) > _WARM_INK
    cool = np.maximum(green, blue) - red > _COOL_INK
    return np.asarray(warm | cool)


def _lines(length: int) -> Array:
    """Return every gentle curve along a band, as indexes into it."""
    ends = range(0, len(_DEPTHS), 2)
    along = np.linspace(0, 1, length)
    start, end, bow = np.array(list(product(ends, ends, range(-4, 5, 2)))).T[..., None]
    depths = start + (end - start) * along + 4 * bow * along * (1 - along)
    return np.asarray(depths.round().clip(0, len(_DEPTHS) - 1).astype(int) * length + np.arange(length))


_LINES = {side.shape[1] - 1: _lines(side.shape[1] - 1) for side in (_ACROSS, _DOWN)}
