"""Gumball's faces: letters, wilds and Give and Take."""

from collections.abc import Callable, Hashable

from cards.codes import CARD_HEIGHT, CARD_WIDTH, CODE_INSET, CODE_MARGIN
from cards.colors import INK, WHITE, Color
from cards.decks import GUMBALL, GumballCard
from printing.drawing.figures import glyph
from printing.drawing.palette import GOLD, GRAPE, PINK, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Point, arc, circle, line, polar, polygon, rays, rect
from printing.faces.parts import BORDER, CLEARANCE, CORNER, GAP, INDEX_WIDTH, ball, chip, headline, panel

_X, _Y = CARD_WIDTH / 2, CARD_HEIGHT / 2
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
_BALL = 18.2


def face(pen: Pen, card: GumballCard) -> None:
    if card.letter and card.color:
        _letter(pen, card.letter, card.color)
    elif card.strength:
        pen.stamp(_give_and_take, card.strength)
    else:
        pen.stamp(_wild)


def _both_corners(pen: Pen, index: Callable[..., None], *arguments: Hashable) -> None:
    index(pen, *arguments)
    with pen.at(CARD_WIDTH, CARD_HEIGHT, turn=180):
        index(pen, *arguments)


def _letter(pen: Pen, letter: str, color: Color) -> None:
    pen.stamp(_letter_ground, color)
    ink = INK if pen.low_ink else color.text_hex
    _both_corners(pen, _letter_index, letter, ink)
    scale, y = (0.9, _Y - 4) if letter == "Q" else (1, _Y - 2.2)  # room for the tail
    big = Type("display", scale * (60 if pen.low_ink else 76), ink).fitted(letter, 22)
    if ink == WHITE:
        pen.label(letter, _X + 0.5, y + 0.7, Type("display", big.size, mix(color.hex, INK, 0.5)))
    pen.label(letter, _X, y, big)


def _letter_index(pen: Pen, letter: str, ink: str) -> None:
    size, y = (27, 8.1) if letter == "Q" else (30, 9.1)
    pen.label(letter, _INDEX_X, y, Type("display", size, ink).fitted(letter, 9.2))


def _letter_ground(pen: Pen, color: Color) -> None:
    """All of a letter card but the letter. The underlines tell N from Z and M from W."""
    panel(pen, _PANEL, color.hex)
    if pen.low_ink:
        pen.paint(circle(_X, _Y, _BALL - 1), WHITE, color.hex, 1)
    else:
        _wallpaper(pen, color)
        pen.paint(circle(_X, _Y, _BALL + 1.7), WHITE)
        ball(pen, color.hex, _X, _Y, _BALL)
    underline = line((_X - 5, _Y + 11.4), (_X + 5, _Y + 11.4))
    pen.paint(underline, stroke=INK if pen.low_ink else color.text_hex, width=1.6)
    _both_corners(pen, _color_index, color)


def _wallpaper(pen: Pen, color: Color) -> None:
    tint = mix(color.hex, WHITE, {Color.YELLOW: 0.68, Color.GREEN: 0.36, Color.ORANGE: 0.27}.get(color, 0.18))
    with pen.inside(_PANEL):
        for row in range(-6, 7):
            for column in range(-4, 4):
                x, y = _X + 9 * (column + row % 2 / 2), _Y + 7.4 * row
                glyph(pen, color, x, y, 4.2, tint, turn=12 if row % 2 else -12)


def _color_index(pen: Pen, color: Color) -> None:
    panel(pen, _INDEX, color.hex)
    ink = INK if pen.low_ink else color.text_hex
    pen.paint(line((_INDEX_X - 2.7, 14.7), (_INDEX_X + 2.7, 14.7)), stroke=ink, width=0.8)
    if pen.low_ink:
        chip(pen, color, _INDEX_X, 20.3, 4.2, None)
    else:
        glyph(pen, color, _INDEX_X, 20.2, 6.8, ink)


def _wild(pen: Pen) -> None:
    panel(pen, _PANEL, INK if pen.low_ink else GRAPE)
    if not pen.low_ink:
        _jar_of_gumballs(pen)
        pen.paint(circle(_X, _Y, _BALL + 1.7), WHITE)
    pen.paint(circle(_X, _Y, _BALL), WHITE, INK, 0.4 if pen.low_ink else 0.9)
    for place, color in enumerate(GUMBALL.colors):
        chip(pen, color, *polar(13.4, 30 * (place - 2), _X, _Y), 3)
    headline(pen, "WILD", _X, _Y + 1.6, Type("display", 33, GOLD))
    pen.paragraph("any letter, any\u00a0colour", _X, _Y + 8.4, 18, Type("bold", 8.5), "center")
    _both_corners(pen, _wild_index)


def _jar_of_gumballs(pen: Pen) -> None:
    colors = GUMBALL.colors
    with pen.inside(_PANEL):
        for row in range(-6, 7):
            for column in range(-4, 5):
                color = colors[(column + row // 2 + 2 * row) % len(colors)]
                ball(pen, color.hex, _X + 8.4 * (column - row % 2 / 2), _Y + 7.3 * row, 3.9)


def _wild_index(pen: Pen) -> None:
    panel(pen, _INDEX, INK)
    pen.label("?", _INDEX_X, 8, Type("display", 27, INK if pen.low_ink else WHITE))
    places = [(-2.7, 15.2), (2.7, 15.2), (0, 18.8), (-2.7, 22.4), (2.7, 22.4)]
    for color, (x, y) in zip(GUMBALL.colors, places, strict=True):
        chip(pen, color, _INDEX_X + x, y, 2.05, None if pen.low_ink else WHITE)


def _give_and_take(pen: Pen, strength: int) -> None:
    ink = INK if pen.low_ink else WHITE
    panel(pen, _PANEL, GRAPE)
    if not pen.low_ink:
        with pen.inside(_PANEL):
            pen.paint(rays(_X, _Y, 55, 4 + 6 * strength), mix(GRAPE, WHITE, 0.12))
    headline(pen, "GIVE", _ARM_X, 9.2, Type("display", 23, PINK), turn=-4)
    headline(pen, "TAKE", _ARM_X, 22, Type("display", 21, GOLD), turn=-4)
    pen.label("and", _ARM_X, 15.5, Type("display", 11, ink))
    rule = f"Pull\u00a0{strength} from any hand, unseen. Give\u00a0{strength} back."
    pen.paragraph(rule, CARD_WIDTH - _ARM_X, 66.5, 19.5, Type("bold", 8.5, ink), "center")
    pen.paint(circle(_X, _Y, 15), WHITE, INK, 0.4 if pen.low_ink else 0.9)
    pen.label(str(strength), _X, _Y, Type("display", 50))
    for turn, color in ((0, PINK), (180, GOLD)):
        with pen.at(_X, _Y, turn=turn):
            _swoosh(pen, color)
            _little_cards(pen, strength, color)
    _both_corners(pen, _give_and_take_index, strength)


def _swoosh(pen: Pen, color: str) -> None:
    """An arrow over the top of the origin."""
    tail = arc(0, 0, 10.9, -72, 48)
    head = polygon([polar(13.6, 46), polar(11.2, 73), polar(8, 46)])
    pen.paint(tail, stroke=INK, width=3.1)
    pen.paint(head, color, INK, 0.45)
    pen.paint(tail, stroke=color, width=2.2)


def _little_cards(pen: Pen, count: int, color: str) -> None:
    for card in range(count):
        place = card - (count - 1) / 2
        with pen.at(-22 + 0.6 * abs(place), 9.6 * place, turn=-8 - 14 * place):
            pen.paint(rect(-3.9, -5.4, 7.8, 10.8, 1), WHITE, INK, 0.45)
            pen.paint(rect(-2.9, -4.4, 5.8, 8.8, 0.5), color)
            pen.paint(circle(0, 0, 1.7), WHITE, INK, 0.35)


def _give_and_take_index(pen: Pen, strength: int) -> None:
    ink = INK if pen.low_ink else WHITE
    panel(pen, _INDEX, INK)  # purple would pass for blue with some players
    pen.label(str(strength), _INDEX_X, 9.1, Type("display", 30, ink))
    for turn in (0, 180):
        with pen.at(_INDEX_X, 19.2, turn=turn):
            pen.paint(line((-3.1, -2), (1, -2)), stroke=ink, width=1.2)
            pen.paint(polygon([(1, -3.8), (3.5, -2), (1, -0.2)]), ink, ink, 0.3)
