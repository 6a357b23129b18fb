"""Gumball's look: its faces, its mascot and its back."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from cards.codes import CARD_HEIGHT, CARD_WIDTH, CODE_INSET, CODE_MARGIN
from cards.colors import INK, WHITE, Color
from cards.decks import GUMBALL, GumballCard
from cards.gumball.guide import guide
from cards.gumball.table import HouseRules
from printing.art import mascot_svg
from printing.drawing.figures import glyph, line_art, sticker
from printing.drawing.palette import GOLD, GRAPE, MIST, PINK, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Point, arc, circle, line, path, polar, polygon, rect
from printing.faces.painter import TILE, Painter
from printing.faces.parts import (
    BORDER,
    CLEARANCE,
    CORNER,
    GAP,
    INDEX_WIDTH,
    ball,
    byline,
    chip,
    headline,
    panel,
    seal,
    shade,
    sunburst,
    swap_arrows,
)
from printing.stock import Stock

_X = CARD_WIDTH / 2
_Y = CARD_HEIGHT / 2
_NOTCH = CODE_INSET + GUMBALL.code_size + CODE_MARGIN + CLEARANCE
_ARM = BORDER + INDEX_WIDTH + GAP
_HALF: list[Point] = [
    (BORDER, _NOTCH),
    (_ARM, _NOTCH),
    (_ARM, BORDER),
    (CARD_WIDTH - _NOTCH, BORDER),
    (CARD_WIDTH - _NOTCH, _NOTCH),
    (CARD_WIDTH - BORDER, _NOTCH),
]
_PANEL = polygon([*_HALF, *((CARD_WIDTH - x, CARD_HEIGHT - y) for x, y in _HALF)], CORNER)
_INDEX = rect(BORDER, BORDER, INDEX_WIDTH, _NOTCH - GAP - BORDER, CORNER)
_INDEX_X = BORDER + INDEX_WIDTH / 2
_ARM_X = (_ARM + CARD_WIDTH - _NOTCH) / 2
_FOOT_X = CARD_WIDTH - _ARM_X
_ID_Y = 83.9
_LETTER = Type("display", 118, WHITE)  # its capitals are 29 mm tall
_LETTER_Y = _Y - 0.7  # leaves room for its shadow


def face(pen: Pen, card: GumballCard, stock: Stock) -> None:
    if card.letter and card.color:
        _letter(pen, card.letter, card.color)
    elif card.strength:
        pen.stamp(_give_and_take, card.strength)
    else:
        pen.stamp(_wild)
    ink = _ink_on(pen, card.color)
    pen.label(card.id, _FOOT_X, _ID_Y, Type("text" if pen.low_ink else "bold", 6, ink))
    if (pack := stock.pack_of(card)) and pack.note:
        seal(pen, pack.note, 8.8, 56.2)


def _ink_on(pen: Pen, color: Color | None) -> str:
    """Returns the colour of print on a card's ground. A card with no colour has a dark one."""
    if pen.low_ink:
        return INK
    return color.text_hex if color else WHITE


def _both_corners(pen: Pen, index: Callable[..., None], *arguments: Hashable) -> None:
    index(pen, *arguments)
    with pen.at(CARD_WIDTH, CARD_HEIGHT, turn=180):
        index(pen, *arguments)


def _letter(pen: Pen, letter: str, color: Color) -> None:
    pen.stamp(_letter_ground, color)
    _both_corners(pen, _letter_index, letter, _ink_on(pen, color))
    _big_letter(pen, letter, color.hex)


def _big_letter(pen: Pen, letter: str, tint: str) -> None:
    """Draws the letter that is read from across the table. Solid, it would take a third more of the low ink."""
    if pen.low_ink:
        pen.label(letter, _X + 0.15, _LETTER_Y + 0.2, replace(_LETTER, color=INK), swell=0.72)
        pen.label(letter, _X, _LETTER_Y, replace(_LETTER, color=mix(tint, WHITE, 0.7)))
    else:
        headline(pen, letter, _X, _LETTER_Y, _LETTER)


def _letter_index(pen: Pen, letter: str, ink: str) -> None:
    size, y = (27, 8.1) if letter == "Q" else (30, 9.1)
    pen.label(letter, _INDEX_X, y, Type("display", size, ink).fitted(letter, 9.2))


def _letter_ground(pen: Pen, color: Color) -> None:
    """Draws all of a letter card but the letter."""
    _ground(pen, color)
    _name(pen, color.upper(), 76.6)
    _both_corners(pen, _color_index, color)


def _ground(pen: Pen, color: Color | None) -> None:
    """Draws the rays that lead the eye to the letter, and the mascot above it."""
    if not pen.low_ink:
        ground = color.hex if color else GRAPE
        pen.paint(_PANEL, ground)
        with pen.inside(_PANEL):
            sunburst(pen, ground, _X, _Y)
    mascot(pen, color, _ARM_X, 15.9, 5.5)


def _name(pen: Pen, name: str, y: float) -> None:
    style = Type("display", 10 if pen.low_ink else 16, WHITE)
    headline(pen, name, _FOOT_X, y, style.fitted(name, 17.6), turn=-3)


def _color_index(pen: Pen, color: Color) -> None:
    """Draws an index without its letter. The bar tells N from Z and M from W."""
    panel(pen, _INDEX, color.hex)
    ink = _ink_on(pen, color)
    pen.paint(line((_INDEX_X - 2.7, 14.7), (_INDEX_X + 2.7, 14.7)), stroke=ink, width=0.8)
    if pen.low_ink:
        chip(pen, color, _INDEX_X, 20.3, 4.2, None)
    else:
        glyph(pen, color, _INDEX_X, 20.2, 6.8, ink)


def _wild(pen: Pen) -> None:
    _ground(pen, None)
    _name(pen, "WILD", 68)
    pen.paragraph("any letter, any\u00a0colour", _FOOT_X, 72.6, 19, Type("bold", 8.5, _ink_on(pen, None)), "center")
    _big_letter(pen, "?", GRAPE)
    _both_corners(pen, _wild_index)


def _wild_index(pen: Pen) -> None:
    panel(pen, _INDEX, INK)
    pen.label("?", _INDEX_X, 8, Type("display", 27, _ink_on(pen, None)))
    places = [(-2.7, 15.2), (2.7, 15.2), (0, 18.8), (-2.7, 22.4), (2.7, 22.4)]
    for color, (x, y) in zip(GUMBALL.colors, places, strict=True):
        chip(pen, color, _INDEX_X + x, y, 2.05, None if pen.low_ink else WHITE)


def _give_and_take(pen: Pen, strength: int) -> None:
    ink = _ink_on(pen, None)
    if not pen.low_ink:
        pen.paint(_PANEL, GRAPE)
        with pen.inside(_PANEL):
            sunburst(pen, GRAPE, _X, _Y, 4 + 6 * strength)
    headline(pen, "GIVE", _ARM_X, 9.2, Type("display", 23, PINK), turn=-4)
    headline(pen, "TAKE", _ARM_X, 22, Type("display", 21, GOLD), turn=-4)
    pen.label("and", _ARM_X, 15.5, Type("display", 11, ink))
    rule = f"Pull\u00a0{strength} from any hand, unseen. Give\u00a0{strength} back."
    pen.paragraph(rule, _FOOT_X, 64.6, 19.5, Type("bold", 8.5, ink), "center")
    pen.paint(circle(_X, _Y, 14.6), WHITE, INK, 0.4 if pen.low_ink else 0.9)
    pen.label(str(strength), _X, _Y, Type("display", 50))
    for turn, color in ((0, PINK), (180, GOLD)):
        with pen.at(_X, _Y, turn=turn):
            _swoosh(pen, color)
    for side, color in ((-1, PINK), (1, GOLD)):
        trader(pen, color, strength, _X + 21.8 * side, _Y + 7, side)
    _both_corners(pen, _give_and_take_index, strength)


def _swoosh(pen: Pen, color: str) -> None:
    """Draws an arrow over the top of the origin."""
    tail = arc(0, 0, 10.9, -72, 48)
    head = polygon([polar(13.6, 46), polar(11.2, 73), polar(8, 46)])
    pen.paint(tail, stroke=INK, width=3.1)
    pen.paint(head, color, INK, 0.45)
    pen.paint(tail, stroke=color, width=2.2)


def _give_and_take_index(pen: Pen, strength: int) -> None:
    ink = _ink_on(pen, None)
    panel(pen, _INDEX, INK)  # purple would pass for blue with some players
    pen.label(str(strength), _INDEX_X, 9.1, Type("display", 30, ink))
    with pen.at(_INDEX_X, 19.2):
        swap_arrows(pen, ink)


# The mascot, with a hat for each colour.

_RADIUS = 41  # in the units of the drawings, as is all below
_LOLLIPOP = (57.5, -22, 10.4)
_STRIPES = (Color.RED, Color.ORANGE, Color.YELLOW, Color.GREEN, Color.BLUE)


def mascot(pen: Pen, color: Color | None, x: float, y: float, radius: float) -> None:
    """Draws the mascot, centred on its ball. With no colour it is the wild one, in stripes."""
    body = mascot_svg("body")
    costume = mascot_svg(color or "wild")
    coat = color.hex if color else PINK
    with pen.at(x, y, radius / _RADIUS):
        if not pen.low_ink:
            for drawing in (body, costume):
                sticker(pen, drawing)
        line_art(pen, body, coat)
        _ball(pen, color)
        line_art(pen, mascot_svg("smile"), coat)
        line_art(pen, costume, coat)
        if not pen.low_ink:
            _lollipop(pen, color)


def _ball(pen: Pen, color: Color | None) -> None:
    ball = circle(0, 0, _RADIUS)
    if pen.low_ink:
        pen.paint(ball, WHITE, INK, 1.2)
        return
    with pen.inside(ball):
        if color:
            pen.paint(ball, shade(color.hex))
            pen.paint(circle(-3.5, -4, _RADIUS), color.hex)
        else:
            with pen.at(0, 0, turn=-14):
                for place, stripe in enumerate(_STRIPES):
                    pen.paint(rect(-_RADIUS, _RADIUS * (0.4 * place - 1), 2 * _RADIUS, _RADIUS), stripe.hex)
    pen.paint(ball, stroke=INK, width=2.4)
    pen.paint(arc(0, 0, _RADIUS - 6, 275, 300), stroke=WHITE, width=2.6)


def _lollipop(pen: Pen, color: Color | None) -> None:
    x, y, radius = _LOLLIPOP
    if color:
        chip(pen, color, x, y, radius)
        pen.paint(circle(x, y, radius), stroke=INK, width=2)
    else:
        pen.paint(circle(x, y, radius), GOLD, INK, 2)
        pen.label("?", x, y, Type("display", 54))


def trader(pen: Pen, color: str, cards: int, x: float, y: float, side: int) -> None:
    """Draws a small gumball who holds up some cards and looks across the card, from its left (-1) or right (1)."""
    fill, edge = (WHITE, 0.25) if pen.low_ink else (color, 0.55)
    with pen.at(x, y):
        arm = path(f"M{4 * side} -2 Q{7 * side} -8.5 0 -9")
        limbs = arm + "".join(line((leg, 4), (leg, 8.2), (1.7 * leg, 8.2)) for leg in (-1.7, 1.7))
        pen.paint(limbs, stroke=INK, width=1.1 + 2 * edge)
        pen.paint(limbs, stroke=WHITE, width=1.1)
        for card in range(cards):
            with pen.at(0, -8, turn=16 * (card - (cards - 1) / 2) - 3 * side):
                pen.paint(rect(-3.2, -11, 6.4, 9.4, 0.9), WHITE, INK, 0.8 * edge)
                pen.paint(rect(-2.4, -10.2, 4.8, 7.8, 0.5), fill)
                pen.paint(circle(0, -6.3, 1.4), WHITE, INK, 0.6 * edge)
        pen.paint(circle(0, -9, 1.7), WHITE, INK, edge)
        pen.paint(circle(0, 0, 5.5), fill, INK, edge)
        for eye in (-1.8, 1.8):
            pen.paint(circle(eye - 0.5 * side, -1.3, 1.7), WHITE, INK, 0.6 * edge)
            pen.paint(circle(eye - 1.1 * side, -1.1, 0.85), INK)
        pen.paint(arc(-0.5 * side, 0.6, 2.6, 120, 240), stroke=INK, width=edge)


# The back: a gumball machine on pink polka dots.

_GLOBE_Y = -13.0
_GLOBE = 18.0
_HEAP = [(1.4, -9.75, 4), (-4.3, -13, 5), (-10, -16.25, 6), (-15.7, -13, 5), (-21.4, -3.25, 3)]  # y, first x, count


def tile(pen: Pen) -> None:
    pen.paint(circle(0, 0, 2.3) + circle(TILE / 2, TILE / 2, 1.3), mix(PINK, WHITE, 0.42))


def emblem(pen: Pen) -> None:
    globe = circle(0, _GLOBE_Y, _GLOBE)
    stand = path("M-12 3 H12 C12.5 14 14 22 16 28 H-16 C-14 22 -12.5 14 -12 3 Z")
    foot = rect(-18, 27, 36, 4.4, 2)
    knob = circle(0, -35.2, 1.9)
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


PAINTER = Painter(
    face=face,
    emblem=emblem,
    color=PINK,
    tile=tile,
    guide=partial(guide, HouseRules()),
    tagline=lambda _: "Spell your way to an empty hand",
    blurb="Turn your letters into words, match their colours to make everyone else draw, "
    "and keep an eye out for the seven letters that win on the spot.",
    audience="2 to 6 players · ages 8 and up",
)
