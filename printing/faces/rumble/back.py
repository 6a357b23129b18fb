"""RUMBLE's back: a comic-book crash among lightning bolts."""

from cards.colors import INK, WHITE, Color
from cards.decks import RUMBLE
from printing.drawing.palette import GOLD, VIOLET, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Shape, circle, polar, polygon
from printing.faces.painter import TILE
from printing.faces.parts import byline, chip, headline

_BOLT = polygon([(1.3, -3.2), (-1.9, 0.6), (-0.2, 0.6), (-1.3, 3.2), (1.9, -0.8), (0.2, -0.8)])
_SPIKES = (1, 0.84, 0.97, 0.88, 1, 0.86, 0.95, 1, 0.84, 0.97, 0.88, 1, 0.86, 0.95)


def tile(pen: Pen) -> None:
    pen.paint(_BOLT + circle(TILE / 2, TILE / 2, 0.9), mix(VIOLET, WHITE, 0.2))


def _crash(width: float, height: float, turn: float) -> Shape:
    step = 360 / len(_SPIKES)
    points = []
    for index, length in enumerate(_SPIKES):
        points += [polar(length, turn + index * step), polar(0.63, turn + (index + 0.5) * step)]
    return polygon([(x * width, y * height) for x, y in points])


def emblem(pen: Pen) -> None:
    outer, inner = _crash(26.5, 33, 6), _crash(21, 25.5, 6)
    with pen.at(0, -2):
        if pen.low_ink:
            pen.paint(outer, stroke=INK, width=0.4)
            pen.paint(inner, stroke=GOLD, width=0.6)
        else:
            pen.paint(outer, stroke=WHITE, width=3)
            pen.paint(outer, Color.ORANGE.hex, INK, 0.8)
            pen.paint(inner, GOLD)
        for color, (x, y) in zip(RUMBLE.colors, ((-6.6, -11.4), (3.6, -12.8), (-3.6, 13.2), (6.6, 11.8)), strict=True):
            chip(pen, color, x, y, 4.1)
        headline(pen, "RUMBLE", 0, 0, Type("display", 38, WHITE), turn=-8)
    byline(pen, 36.6)
