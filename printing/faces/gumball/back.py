"""Gumball's back: a gumball machine on pink polka dots."""

from cards.colors import INK, WHITE, Color
from cards.decks import GUMBALL
from printing.drawing.palette import GOLD, MIST, PINK, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import arc, circle, line, path, rect
from printing.faces.painter import TILE
from printing.faces.parts import ball, byline, headline

_GLOBE_Y, _GLOBE = -13.0, 18.0
_HEAP = [(1.4, -9.75, 4), (-4.3, -13, 5), (-10, -16.25, 6), (-15.7, -13, 5), (-21.4, -3.25, 3)]  # y, first x, count


def tile(pen: Pen) -> None:
    pen.paint(circle(0, 0, 2.3) + circle(TILE / 2, TILE / 2, 1.3), mix(PINK, WHITE, 0.42))


def emblem(pen: Pen) -> None:
    globe = circle(0, _GLOBE_Y, _GLOBE)
    stand = path("M-12 3 H12 C12.5 14 14 22 16 28 H-16 C-14 22 -12.5 14 -12 3 Z")
    foot, knob = rect(-18, 27, 36, 4.4, 2), circle(0, -35.2, 1.9)
    lid = path("M-10 -28 Q-9 -33.8 0 -33.8 Q9 -33.8 10 -28 Z")
    red, outline = (WHITE, 0.35) if pen.low_ink else (Color.RED.hex, 0.8)
    trim = WHITE if pen.low_ink else GOLD
    pen.paint(globe + stand + foot + lid + knob, stroke=WHITE, width=3.4)
    pen.paint(stand, red, INK, outline)
    pen.paint(globe, WHITE if pen.low_ink else "#E4F4FF")
    with pen.inside(globe):
        _gumballs(pen)
    pen.paint(arc(0, _GLOBE_Y, _GLOBE - 2.6, 296, 322), stroke=WHITE, width=1.6)
    pen.paint(globe, stroke=INK, width=outline)
    for shape, fill in ((knob, trim), (lid, red), (rect(-11.5, -29, 23, 2.6, 1.2), trim), (foot, trim)):
        pen.paint(shape, fill, INK, outline)
    _chute(pen, outline)
    headline(pen, "GUMBALL", 0, 6.4, Type("display", 33, WHITE), turn=-5)
    byline(pen, 36.6)


def _gumballs(pen: Pen) -> None:
    colors = GUMBALL.colors
    places = [(first + 6.5 * place, y) for y, first, count in _HEAP for place in range(count)]
    for index, (x, y) in enumerate(places):
        color = colors[index * 2 % len(colors)].hex
        if pen.low_ink:
            pen.paint(circle(x, y, 2.9), stroke=color, width=0.5)
        else:
            ball(pen, color, x, y, 3.1)


def _chute(pen: Pen, outline: float) -> None:
    metal = WHITE if pen.low_ink else MIST
    pen.paint(rect(-6, 13.6, 12, 13.4, 2), metal, INK, outline)
    pen.paint(circle(0, 17.2, 2.3), WHITE if pen.low_ink else GOLD, INK, 0.7 * outline)
    pen.paint(line((-3.2, 18.2), (3.2, 16.2)), stroke=INK, width=1.1)
    pen.paint(path("M-3.6 27 V24.4 A3.6 3.6 0 0 1 3.6 24.4 V27 Z"), INK)
    ball(pen, Color.GREEN.hex, 0, 24.6, 2.3)
