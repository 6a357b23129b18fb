"""Pieces that both games' cards are made of."""

from collections.abc import Sequence
from dataclasses import replace

from cards.colors import INK, WHITE, Color
from printing.drawing.figures import glyph
from printing.drawing.palette import GOLD, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Shape, arc, circle, line, polar, polygon, rays, rect

BORDER = 3.0  # white all round a face, so a slightly wrong cut does not show
SAFE = 3.175  # print shops want all text this far inside the trim
CORNER = 2.0
CLEARANCE = 0.7  # keeps a rounded corner out of a code's square margin
INDEX_WIDTH = 11.0  # with the border, the 14 mm that a fanned hand shows
GAP = 1.2


def panel(pen: Pen, shape: Shape, color: str) -> None:
    """Draws a block of colour, or its outline when saving ink."""
    if pen.low_ink:
        with pen.inside(shape):
            pen.paint(shape, stroke=color, width=0.6)
    else:
        pen.paint(shape, color)


def chip(pen: Pen, color: Color, x: float, y: float, radius: float, rim: str | None = INK) -> None:
    """Draws a glyph on a disc of its colour."""
    pen.paint(circle(x, y, radius), color.hex, rim, 0.12 + radius / 16)
    glyph(pen, color, x, y, 1.22 * radius, color.text_hex)


def chip_row(pen: Pen, colors: Sequence[Color], x: float, y: float, radius: float) -> None:
    for index, color in enumerate(colors):
        chip(pen, color, x + (index - (len(colors) - 1) / 2) * 2.4 * radius, y, radius)


def shade(color: str) -> str:
    """Returns the colour of a ball's side that is away from the light. Ink would turn yellow green."""
    return mix(color, "#C2410C" if color == Color.YELLOW.hex else INK, 0.2)


def ball(pen: Pen, color: str, x: float, y: float, radius: float) -> None:
    """Draws a shiny gumball."""
    with pen.at(x, y, radius / 10):
        pen.stamp(_ball, color)


def _ball(pen: Pen, color: str) -> None:
    pen.paint(circle(0, 0, 10), shade(color))
    with pen.inside(circle(0, 0, 10)):
        pen.paint(circle(-0.8, -1, 9.9), color)
    pen.paint(circle(0, 0, 10), stroke=INK, width=1.1)
    pen.paint(arc(0, 0, 7.77, 292, 335), stroke=WHITE, width=1.4)


def headline(pen: Pen, text: str, x: float, y: float, style: Type, turn: float = 0) -> None:
    """Draws comic-book lettering with an outline and a drop shadow; plain dark lettering when saving ink."""
    dark = replace(style, color=INK)
    weight = 0.5 * style.size**0.5 / 3.4
    with pen.at(x, y, turn=turn):
        if pen.low_ink:
            pen.label(text, 0, 0, replace(style, color=WHITE), swell=weight)
            pen.label(text, 0, 0, dark)
            return
        pen.label(text, 0.35 * weight, 0.8 * weight, dark, swell=weight)
        pen.label(text, 0, 0, dark, swell=weight)
        pen.label(text, 0, 0, style)


def sunburst(pen: Pen, color: str, x: float, y: float, count: int = 14) -> None:
    """Draws paler rays over a ground of `color`."""
    lift = {Color.YELLOW.hex: 0.55, Color.GREEN.hex: 0.28, Color.ORANGE.hex: 0.22}.get(color, 0.16)
    pen.paint(rays(x, y, 55, count), mix(color, WHITE, lift))


def swap_arrows(pen: Pen, ink: str) -> None:
    """Draws the sign of Give and Take, centred on the origin."""
    for turn in (0, 180):
        with pen.at(0, 0, turn=turn):
            pen.paint(line((-3.1, -2), (1, -2)), stroke=ink, width=1.2)
            pen.paint(polygon([(1, -3.8), (3.5, -2), (1, -0.2)]), ink, ink, 0.3)


def id_label(pen: Pen, card_id: str, x: float, y: float, width: float) -> None:
    """Says which copy this is, to someone who has lost another."""
    pen.label(card_id, x, y, Type("text" if pen.low_ink else "bold", 6.5).fitted(card_id, width))


def seal(pen: Pen, note: str, x: float, y: float) -> None:
    """Draws a rosette with a pack's note, such as who made it up."""
    petals = polygon([polar((5.5, 4.8)[point % 2], 10 * point, x, y) for point in range(36)])
    pen.paint(petals, WHITE if pen.low_ink else GOLD, INK, 0.25)
    pen.block(note, x, y - 3.3, 8.6, 6.4, Type("bold", 6))


def byline(pen: Pen, y: float) -> None:
    """Draws the line under an emblem."""
    pen.paint(rect(-19, y - 2.1, 38, 4.2, 2), WHITE)
    pen.label("Unofficial Cardside edition", 0, y, Type("bold", 8))
