"""Which card of a pile is on top. Lower cards' codes often show too."""

import cv2
import numpy as np

from companion.scan.codes import printed_quad
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, Array, grid
from companion.scan.layout import Layout, Placed
from companion.scan.surface import Surface, under

_AIMED_AT = 75.0  # mm from the middle of the picture
_ROUNDED = 4.0  # mm at each corner that scissors may have taken
_DEPTHS = np.array([1.2, 1.6, 2.0])  # mm in from the trim, along the white border
_STEP = 0.25  # mm
_INK = 0.6  # whiteness below which the border is hidden by another card's art
_SHADOW = 0.09  # a dip in whiteness that marks another card's edge


def pick_top(layout: Layout, surface: Surface) -> tuple[list[Placed], bool]:
    """The cards that may be on top, likeliest first, and whether the first is certain."""
    free = [card for card in layout.cards if not _under_a_code(card, layout)]
    clear = [card for card in free if _border_unbroken(card, surface)]
    aimed_at = [card for card in clear if abs(card.pose.center - layout.aim) < _AIMED_AT]
    if len(aimed_at) == 1 or len(clear) == len(layout.cards) == 1 and _alone(clear[0], layout, surface):
        return aimed_at or clear, True
    return sorted(
        layout.cards,
        key=lambda card: (card not in clear, card not in free, not card.whole, abs(card.pose.center - layout.aim)),
    ), False


def _under_a_code(card: Placed, layout: Layout) -> bool:
    """Another card's code that shows within this card's outline must lie on top of it."""
    return any(
        under([card], other.pose.to_table(printed_quad(sighting.code)), margin=-2).any()
        for other in layout.cards
        if other is not card
        for sighting in other.sightings
    )


def _border_unbroken(card: Placed, surface: Surface) -> bool:
    """A card lying across this one crosses its white border with ink or with a thin shadow."""
    across = grid(np.arange(_ROUNDED - HALF_WIDTH, HALF_WIDTH - _ROUNDED, _STEP), HALF_HEIGHT - _DEPTHS)
    down = grid(HALF_WIDTH - _DEPTHS, np.arange(_ROUNDED - HALF_HEIGHT, HALF_HEIGHT - _ROUNDED, _STEP)).T
    return all(
        surface.in_frame(card.pose, side).mean() > 0.5 and _plain(surface.whiteness(card, side))
        for side in (across, -across, down, -down)
    )


def _plain(border: Array) -> bool:
    line = cv2.blur(border, (3, 1))
    dips = cv2.morphologyEx(line, cv2.MORPH_BLACKHAT, np.ones((1, round(8 / _STEP) | 1), np.uint8))
    # An edge may cross at a slant, so its dips need not line up.
    dips = cv2.dilate(dips, np.ones((1, round(6 / _STEP) | 1), np.uint8))
    return bool(line.max(axis=0).min() > _INK and dips.min(axis=0).max() < _SHADOW)


def _alone(card: Placed, layout: Layout, surface: Surface) -> bool:
    """Whether the middle of the picture is bare, so that this card is the subject although it lies to one side."""
    middle = card.pose.moved(card.pose.offset_of(layout.aim))
    area = grid(np.arange(-20.0, 21.0, 2.0), np.arange(-20.0, 21.0, 2.0))
    return bool((surface.covered(middle, area, [card]) & ~surface.on_cards(middle, area)).mean() < 0.2)
