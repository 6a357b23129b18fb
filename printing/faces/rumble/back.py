"""RUMBLE's back: a comic-book crash among lightning bolts."""

from cards.codes import BACK_CODE_SIZE
from cards.colors import INK, WHITE, Color
from cards.decks import RUMBLE
from printing.drawing.palette import GOLD, VIOLET, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Shape, circle, polar, polygon, rect
from printing.faces.painter import TILE
from printing.faces.parts import byline, chip, chip_row, headline

_BOLT = polygon([(1.3, -3.2), (-1.9, 0.6), (-0.2, 0.6), (-1.3, 3.2), (1.9, -0.8), (0.2, -0.8)])
_SPIKES = (1, 0.84, 0.97, 0.88, 1, 0.86, 0.95, 1, 0.84, 0.97, 0.88, 1, 0.86, 0.95)
_PLATE = BACK_CODE_SIZE + 10  # leaves four modules of white on every side of the code


def tile(pen: Pen) -> None:
    pen.paint(_BOLT + circle(TILE / 2, TILE / 2, 0.9), mix(VIOLET, WHITE, 0.2))


def _crash(width: float, height: float, spikes: tuple[float, ...] = _SPIKES, dip: float = 0.63) -> Shape:
    step = 360 / len(spikes)
    points = []
    for index, length in enumerate(spikes):
        points += [polar(length, 6 + index * step), polar(dip, 6 + (index + 0.5) * step)]
    return polygon([(x * width, y * height) for x, y in points])


def _burst(pen: Pen, outer: Shape, inner: Shape) -> None:
    if pen.low_ink:
        pen.paint(outer, stroke=INK, width=0.4)
        pen.paint(inner, stroke=GOLD, width=0.6)
    else:
        pen.paint(outer, stroke=WHITE, width=3)
        pen.paint(outer, Color.ORANGE.hex, INK, 0.8)
        pen.paint(inner, GOLD)


def emblem(pen: Pen) -> None:
    with pen.at(0, -2):
        _burst(pen, _crash(26.5, 33), _crash(21, 25.5))
        for color, (x, y) in zip(RUMBLE.colors, ((-6.6, -11.4), (3.6, -12.8), (-3.6, 13.2), (6.6, 11.8)), strict=True):
            chip(pen, color, x, y, 4.1)
        headline(pen, "RUMBLE", 0, 0, Type("display", 38, WHITE), turn=-8)
    byline(pen, 36.6)


def code_frame(pen: Pen) -> None:
    """A counting back, all but its code. In low ink, nothing dark lies behind a face's codes."""
    if pen.low_ink:
        _camouflage(pen)
    else:
        _burst(pen, _crash(26.8, 34.5, _SPIKES * 2, 0.79), _crash(24, 30.5, _SPIKES * 2, 0.79))
    pen.paint(rect(-_PLATE / 2, -_PLATE / 2, _PLATE, _PLATE, 3), WHITE)
    pen.paint(rect(-_PLATE / 2 - 0.3, -_PLATE / 2 - 0.3, _PLATE + 0.6, _PLATE + 0.6, 3.3), stroke=INK, width=0.6)
    headline(pen, "RUMBLE", 0, -24, Type("display", 26 if pen.low_ink else 33, WHITE), turn=-3)
    chip_row(pen, RUMBLE.colors, 0, 23.4, 3.4)
    byline(pen, 36.6)


def _camouflage(pen: Pen) -> None:
    """Pale bolts, close together, among which a face that shows through thin paper is lost."""
    pitch = TILE / 3  # the pattern repeats with each tile, so it runs on from one back to the next
    for row in range(-12, 13):
        for column in range(-9, 10):
            with pen.at((column + row % 3 / 3) * pitch, row * pitch, 0.85, turn=60 * ((column + row) % 3) + 25):
                pen.paint(_BOLT, mix(VIOLET, WHITE, 0.66))
