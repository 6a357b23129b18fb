"""RUMBLE's faces: a rumbler, its rival and its combo."""

from dataclasses import replace

from cards.codes import CARD_HEIGHT, CARD_WIDTH, CODE_INSET, CODE_MARGIN
from cards.colors import INK, WHITE, Color
from cards.decks import RUMBLE, RumbleCard
from cards.rumble.deck import Rumbler
from printing.drawing.figures import character, glyph, portrait
from printing.drawing.palette import GOLD, GRAPE, PINK, VIOLET, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Shape, circle, polar, polygon, rect
from printing.faces.parts import (
    BORDER,
    CLEARANCE,
    CORNER,
    GAP,
    INDEX_WIDTH,
    SAFE,
    headline,
    id_label,
    panel,
    seal,
    sunburst,
)
from printing.lettering import capitals
from printing.stock import Stock

_NOTCH = CODE_INSET + RUMBLE.code_size + CODE_MARGIN + CLEARANCE
_RIGHT, _FLOOR = CARD_WIDTH - BORDER, CARD_HEIGHT - _NOTCH
_INDEX_X, _INDEX_RIGHT, _INDEX_BOTTOM = BORDER + INDEX_WIDTH / 2, BORDER + INDEX_WIDTH + GAP, 41.2
_FIGURE_X, _FIGURE_Y, _FIGURE_SIZE = 36.6, 38.0, 42.0
_ARM_X = (_INDEX_RIGHT + CARD_WIDTH - _NOTCH) / 2
_STARS = ((19.5, 15.5, 4.6), (26.5, 13, 2.6), (39.5, 13, 3.2))  # x, y and size
# No picture may stray from here, on to the index or a code's margin.
_STAGE = rect(14.8, 15, 29.5, 10) + rect(14.8, 19.2, 45.7, 44)
_NAME_WIDTH = 50
_SMALLEST, _MAX_LIFT = Type("text", 8.2), 14.0
_COMBO_HEIGHT = CARD_HEIGHT - SAFE - _FLOOR - 5.5
_COMBO_TYPE, _COMBO_WIDTH = Type("text", 9.5), _RIGHT - _NOTCH - 0.6


def face(pen: Pen, card: RumbleCard, stock: Stock) -> None:
    pen.stamp(_design, card.rumbler, card.color, stock)
    id_label(pen, card.id, _INDEX_X + 0.3, 39.2, INDEX_WIDTH + 0.2)
    if (pack := stock.pack_of(card)) and pack.note:
        seal(pen, pack.note, 9.2, 47.6)


def _lift(rumbler: Rumbler) -> float:
    """How much of the picture's room a long combo needs to stay readable."""
    lines = len(_SMALLEST.wrap(rumbler.combo_text, _COMBO_WIDTH))
    return min(_MAX_LIFT, max(0, lines * _SMALLEST.tight_leading - _COMBO_HEIGHT))


def _panel(lift: float) -> Shape:
    notch, floor = CARD_WIDTH - _NOTCH, _FLOOR - lift
    right = [(notch, BORDER), (notch, _NOTCH), (_RIGHT, _NOTCH), (_RIGHT, floor)]
    left = [(BORDER, floor), (BORDER, _INDEX_BOTTOM), (_INDEX_RIGHT, _INDEX_BOTTOM), (_INDEX_RIGHT, BORDER)]
    return polygon([*right, *left], CORNER)


def _design(pen: Pen, rumbler: Rumbler, color: Color | None, stock: Stock) -> None:
    art, shadow = stock.art(rumbler), mix(color.hex if color else GRAPE, INK, 0.4)
    lift = _lift(rumbler)
    pen.stamp(_ground, color, lift)
    with pen.inside(_STAGE), pen.inside(rect(0, 0, CARD_WIDTH, _FLOOR - lift)):
        scale, drop = (0.72, 2) if pen.low_ink and art else (1, 0)
        character(pen, art, color, _FIGURE_X, _FIGURE_Y + drop - 0.45 * lift, scale * (_FIGURE_SIZE - lift), shadow)
    with pen.at(0, -lift):
        pen.stamp(_words, rumbler, lift)
    portrait(pen, art, rumbler.title(), color, _INDEX_X, 20.4, 5.2)
    if rumbler.rival:
        _rival_tag(pen, f"Rival: {rumbler.rival.title()}")
        pen.label("VS", _INDEX_X, 27.5, Type("display", 8))
        portrait(pen, stock.art(rumbler.rival), rumbler.rival.title(), None, _INDEX_X, 33.2, 3.9)
    elif rumbler.rainbow:
        pen.label("WILD", _INDEX_X, 29.4, Type("display", 12))
        pen.label("card", _INDEX_X, 33.6, Type("display", 11))


def _ground(pen: Pen, color: Color | None, lift: float) -> None:
    if color:
        panel(pen, _panel(lift), color.hex)
        pen.paint(rect(BORDER, BORDER, INDEX_WIDTH, INDEX_WIDTH, CORNER), color.hex)
        glyph(pen, color, _INDEX_X, _INDEX_X, 7.4, color.text_hex)
        if not pen.low_ink:
            with pen.inside(_panel(lift)):
                sunburst(pen, color.hex, _FIGURE_X, _FIGURE_Y)
    else:
        _rainbow_ground(pen, lift)
    name = color.upper() if color else "RAINBOW"
    headline(pen, name, _ARM_X, 7.3, Type("display", 10 if pen.low_ink else 17, WHITE).fitted(name, 24), turn=-2)


def _rainbow_ground(pen: Pen, lift: float) -> None:
    colors, half = RUMBLE.colors, INDEX_WIDTH / 2
    if pen.low_ink:
        panel(pen, _panel(lift), INK)
    else:
        with pen.inside(_panel(lift)):
            _rainbow(pen, lift)
    with pen.inside(rect(BORDER, BORDER, INDEX_WIDTH, INDEX_WIDTH, CORNER)):
        for place, color in enumerate(colors):
            x, y = BORDER + half * (place % 2), BORDER + half * (place // 2)
            pen.paint(rect(x, y, half, half), color.hex)
            glyph(pen, color, x + half / 2, y + half / 2, 3.6, color.text_hex)


def _rainbow(pen: Pen, lift: float) -> None:
    pen.paint(_panel(lift), VIOLET)
    sunburst(pen, VIOLET, _FIGURE_X, _FIGURE_Y)
    x, y = CARD_WIDTH / 2 + 2, 56
    pen.paint(circle(x, y, 30), stroke=WHITE, width=17.6)
    for band, color in enumerate((Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE)):
        pen.paint(circle(x, y, 36 - 4 * band), stroke=color.hex, width=4.1)
    for puff in range(8):
        pen.paint(circle(2 + 8.6 * puff, 66.5 - lift - puff % 2 * 1.6, 7), mix(PINK, WHITE, 0.62))
    for *star, size in _STARS:
        pen.paint(polygon([polar(size / (2, 4.2)[point % 2], 36 * point, *star) for point in range(10)]), WHITE)


def _words(pen: Pen, rumbler: Rumbler, lift: float) -> None:
    _name(pen, capitals(rumbler.title()))
    top, middle = _FLOOR + 0.7, (_NOTCH + _RIGHT) / 2
    if not pen.low_ink:
        pen.paint(rect(_NOTCH, top, _RIGHT - _NOTCH, 4.6, 1.4), INK)
    combo, style = capitals(rumbler.combo), Type("display", 9, INK) if pen.low_ink else Type("display", 10.5, GOLD)
    pen.label(combo, middle, top + 2.3, style.fitted(combo, _COMBO_WIDTH - 2))
    pen.block(rumbler.combo_text, middle, top + 4.8, _COMBO_WIDTH, _COMBO_HEIGHT + lift, _COMBO_TYPE)


def _name(pen: Pen, name: str) -> None:
    """On two lines if one would be too small."""
    full = Type("display", 15 if pen.low_ink else 25, WHITE)
    lines, style = [name], full.fitted(name, _NAME_WIDTH)
    if style.size < 13 and " " in name:
        cuts = ([name[:place], name[place + 1 :]] for place, letter in enumerate(name) if letter == " ")
        lines = min(cuts, key=lambda pair: max(map(full.width, pair)))
        style = replace(full, size=13).fitted(max(lines, key=full.width), _NAME_WIDTH)
    x = min(_FIGURE_X, _RIGHT - 3.5 - max(map(style.width, lines)) / 2)
    for place, line in enumerate(lines):
        headline(pen, line, x, 63.7 + 4.5 * (place - 0.6 * (len(lines) - 1)), style, turn=-2)


def _rival_tag(pen: Pen, text: str) -> None:
    style = Type("text" if pen.low_ink else "bold", 8, GRAPE).within(text, 24.4, 5.2)
    lines = style.balance(text, 24.4)
    width, height = max(map(style.width, lines)) + 2.6, len(lines) * style.tight_leading + 0.9
    if not pen.low_ink:
        pen.paint(rect(_ARM_X - width / 2, 11.2, width, height, 1.4), WHITE)
    pen.block(text, _ARM_X, 11.6, 24.4, height - 0.8, style)
