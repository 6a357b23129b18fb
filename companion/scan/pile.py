"""Which card of a pile is on top. Lower cards' codes often show too."""

import numpy as np

from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, grid
from companion.scan.layout import Layout, Placed, under
from companion.scan.layout.surface import STEP, Surface
from companion.scan.picture import Picture
from companion.scan.pixels import Array, closed, sample

_AIMED_AT = 75.0  # mm from the middle of the picture
_MOST_CARDS = 8
_MIDDLE = grid(*[np.arange(-20.0, 21.0, STEP)] * 2)
_BROKEN = 5  # mm of border that specks and rounded corners may take
_WIDEST = 14  # mm, half of the longest dark stretch that is taken for a thing rather than for a shadow
_SLIPS = [size * np.exp(1j * np.radians(turn)) for size in (1, 0.98, 1.02) for turn in (0, -1.5, 1.5)]


def _border(depth: float) -> Array:
    """A point to the millimetre all round a card, so far in from its edge."""
    across, down = np.arange(3 - HALF_WIDTH, HALF_WIDTH - 3), np.arange(3 - HALF_HEIGHT, HALF_HEIGHT - 3)
    half = np.concatenate([across - 1j * (HALF_HEIGHT - depth), HALF_WIDTH - depth + 1j * down])
    return np.concatenate([half, -half])


_BORDER = np.stack([_border(depth) for depth in (0.8, 1.5, 2.2)])


def top_cards(picture: Picture, layout: Layout) -> list[Placed]:
    """The cards that no other card lies on: the top of each pile, and any that lie alone."""
    free = (card for card in layout.cards if not any(lies_on(other, card) for other in layout.cards))
    return [card for card in free if is_clear(picture, layout, card)]


def lies_on(upper: Placed, lower: Placed) -> bool:
    """Whether a code of `upper` shows within the outline of `lower`, which proves their order."""
    return upper is not lower and bool(under([lower], upper.pose.to_table(np.array(upper.code_places)), -2).any())


def pick_top(surface: Surface) -> tuple[list[Placed], bool]:
    """The cards that may top the pile that a photo is aimed at, likeliest first, and whether the first is certain."""
    layout = surface.layout
    near = sorted(layout.cards, key=lambda card: abs(card.pose.center - layout.aim))[:_MOST_CARDS]
    free = [card for card in near if not any(lies_on(other, card) for other in layout.cards)]
    clear = [card for card in top_cards(surface.picture, layout) if card in near]
    aimed_at = [card for card in clear if abs(card.pose.center - layout.aim) < _AIMED_AT]
    if len(aimed_at) == 1 or (len(clear) == 1 and not aimed_at and _alone(clear[0], layout, surface)):
        return aimed_at or clear, True
    return sorted(near, key=lambda card: (card not in clear, card not in free, not card.whole)), False


def _alone(card: Placed, layout: Layout, surface: Surface) -> bool:
    """Whether there is only this card's pile, and the middle is bare, so that it is the subject though to one side."""
    if any(abs(other.pose.center - card.pose.center) > _AIMED_AT for other in layout.cards):
        return False
    area = surface.area(card.pose.moved(card.pose.offset_of(layout.aim)), _MIDDLE)
    backdrop = surface.backdrop(card.pose, card.pose)
    return bool(area.tinted(backdrop).mean() < 0.2 and area.printed(backdrop).mean() < 0.03)


def is_clear(picture: Picture, layout: Layout, card: Placed) -> bool:
    """Whether nothing crosses a card's white border."""
    # One code places a card only roughly, so its border is sought at several turns and sizes.
    code = card.code_places[0]
    borders = [code + slip * (_BORDER - code) for slip in (_SLIPS[:1] if card.whole else _SLIPS)]
    return any(_unbroken(picture, layout.pixels(card.pose, border)) for border in borders)


def _unbroken(picture: Picture, pixels: Array) -> bool:
    """Shadows dim the border over long stretches and leave its hue. Ink and skin do neither."""
    width, height = picture.size
    inside = ((pixels.real > 0) & (pixels.real < width) & (pixels.imag > 0) & (pixels.imag < height)).all(axis=0)
    if inside.mean() < 0.6:
        return False
    colors = np.log(sample(picture.rgb, pixels[:, inside]) + 12)
    colors = colors[colors.min(axis=2).argmax(axis=0), np.arange(inside.sum())]
    light = colors.mean(axis=1)
    hues = colors - light[:, None]
    paper = np.median(hues[light >= np.median(light)], axis=0)
    around = closed(light[None], 0, _WIDEST)[0]
    tint, dip = np.ptp(hues - paper, axis=1), around - light
    skin = (tint > 0.15) & (dip > 0.06)  # JPEG smears some hue over a thin white line, but no dark
    foreign = skin | (tint > 0.35) | (dip > 0.25) | (light < light.max() - 1.2)
    return bool(foreign.sum() <= _BROKEN)
