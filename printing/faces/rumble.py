"""RUMBLE's look: its faces, its backs, and the rumblers on its rule sheet, reference cards and box."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cards.catalogue import Deck
from cards.codes import BACK_CODE_SIZE, CARD_HEIGHT, CARD_WIDTH, CODE_INSET, CODE_MARGIN
from cards.colors import INK, WHITE, Color
from cards.decks import RUMBLE
from cards.phrases import count
from cards.rumble.deck import RumbleCard, Rumbler
from cards.rumble.guide import guide
from cards.rumble.table import HouseRules
from printing.drawing.figures import character, glyph, portrait
from printing.drawing.palette import GOLD, GRAPE, PINK, VIOLET, mix
from printing.drawing.pen import Align, Pen, Type
from printing.drawing.shapes import Shape, circle, polar, polygon, rect
from printing.faces.painter import TILE, Painter
from printing.faces.parts import (
    BORDER,
    CLEARANCE,
    CORNER,
    GAP,
    INDEX_WIDTH,
    SAFE,
    byline,
    chip,
    chip_row,
    headline,
    id_label,
    panel,
    seal,
    sunburst,
)
from printing.faces.typeset import Block, Typesetter, box, stack
from printing.lettering import capitals
from printing.stock import Stock

_NOTCH = CODE_INSET + RUMBLE.code_size + CODE_MARGIN + CLEARANCE
_RIGHT = CARD_WIDTH - BORDER
_FLOOR = CARD_HEIGHT - _NOTCH - 1.8  # of the picture; high enough for three lines of combo below it
_INDEX_X = BORDER + INDEX_WIDTH / 2
_INDEX_RIGHT = BORDER + INDEX_WIDTH + GAP
_INDEX_BOTTOM = 41.2
_FIGURE_X = 36.6
_FIGURE_Y = 37.2
_FIGURE_SIZE = 40.4
_ARM_X = (_INDEX_RIGHT + CARD_WIDTH - _NOTCH) / 2
_STARS = ((19.5, 15.5, 4.6), (26.5, 13, 2.6), (39.5, 13, 3.2))  # x, y and size
# No picture may stray from here, on to the index or a code's margin.
_STAGE = rect(14.8, 15, 29.5, 10) + rect(14.8, 19.2, 45.7, 42.2)
_NAME_WIDTH = 50
_LIFTED_NAME_WIDTH = 41
_SMALLEST = Type("text", 8.2)
_MAX_LIFT = 14.0
_COMBO_HEIGHT = CARD_HEIGHT - SAFE - _FLOOR - 6.7
_COMBO_TYPE = Type("text", 9.5)
_COMBO_WIDTH = _RIGHT - _NOTCH - 0.6


def face(pen: Pen, card: RumbleCard, stock: Stock) -> None:
    pen.stamp(_design, card.rumbler, card.color, stock)
    id_label(pen, card.id, _INDEX_X + 0.3, 39.2, INDEX_WIDTH + 0.2)
    if (pack := stock.pack_of(card)) and pack.note:
        seal(pen, pack.note, 9.2, 47.6)


def _lift(rumbler: Rumbler) -> float:
    """Returns how much of the picture's room a long combo needs to stay readable."""
    lines = len(_SMALLEST.wrap(rumbler.combo_text, _COMBO_WIDTH))
    return min(_MAX_LIFT, max(0, lines * _SMALLEST.tight_leading - _COMBO_HEIGHT))


def _panel(lift: float) -> Shape:
    notch = CARD_WIDTH - _NOTCH
    floor = _FLOOR - lift
    right = [(notch, BORDER), (notch, _NOTCH), (_RIGHT, _NOTCH), (_RIGHT, floor)]
    left = [(BORDER, floor), (BORDER, _INDEX_BOTTOM), (_INDEX_RIGHT, _INDEX_BOTTOM), (_INDEX_RIGHT, BORDER)]
    return polygon([*right, *left], CORNER)


def _design(pen: Pen, rumbler: Rumbler, color: Color | None, stock: Stock) -> None:
    art = stock.art(rumbler)
    shadow = mix(color.hex if color else GRAPE, INK, 0.4)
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
    colors = RUMBLE.colors
    half = INDEX_WIDTH / 2
    if pen.low_ink:
        panel(pen, _panel(lift), INK)
    else:
        with pen.inside(_panel(lift)):
            _rainbow(pen, lift)
    with pen.inside(rect(BORDER, BORDER, INDEX_WIDTH, INDEX_WIDTH, CORNER)):
        for place, color in enumerate(colors):
            x = BORDER + half * (place % 2)
            y = BORDER + half * (place // 2)
            pen.paint(rect(x, y, half, half), color.hex)
            glyph(pen, color, x + half / 2, y + half / 2, 3.6, color.text_hex)


def _rainbow(pen: Pen, lift: float) -> None:
    pen.paint(_panel(lift), VIOLET)
    sunburst(pen, VIOLET, _FIGURE_X, _FIGURE_Y)
    x = CARD_WIDTH / 2 + 2
    y = 56
    pen.paint(circle(x, y, 30), stroke=WHITE, width=17.6)
    for band, color in enumerate((Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE)):
        pen.paint(circle(x, y, 36 - 4 * band), stroke=color.hex, width=4.1)
    for puff in range(8):
        pen.paint(circle(2 + 8.6 * puff, _FLOOR - 2.7 - lift - puff % 2 * 1.6, 7), mix(PINK, WHITE, 0.62))
    for *star, size in _STARS:
        pen.paint(polygon([polar(size / (2, 4.2)[point % 2], 36 * point, *star) for point in range(10)]), WHITE)


def _words(pen: Pen, rumbler: Rumbler, lift: float) -> None:
    top = _FLOOR + 0.7
    middle = (_NOTCH + _RIGHT) / 2
    # A name that a long combo has lifted is level with a pack's seal, so it keeps to the right of it.
    width = _LIFTED_NAME_WIDTH if lift else _NAME_WIDTH
    _name(pen, capitals(rumbler.title()), _FLOOR - (5.5 if rumbler.rainbow else 7.6), width)
    if not rumbler.rainbow:
        _when_tab(pen, rumbler, middle, top)
    if not pen.low_ink:
        pen.paint(rect(_NOTCH, top, _RIGHT - _NOTCH, 4.6, 1.4), INK)
    combo = capitals(rumbler.combo)
    style = Type("display", 9, INK) if pen.low_ink else Type("display", 10.5, GOLD)
    pen.label(combo, middle, top + 2.3, style.fitted(combo, _COMBO_WIDTH - 2))
    pen.block(rumbler.combo_text, middle, top + 5.8, _COMBO_WIDTH, _COMBO_HEIGHT + lift, _COMBO_TYPE)


def _when_tab(pen: Pen, rumbler: Rumbler, x: float, bottom: float) -> None:
    """Says, above the combo's name, that only the same rumbler sets it off."""
    style = Type("text", 7.5) if pen.low_ink else Type("bold", 7.5, WHITE)
    text = f"On another {rumbler.title()}:"
    if style.width(text) > _COMBO_WIDTH - 6:
        text = "On the same rumbler:"
    width = style.width(text) + 3.6
    pen.paint(rect(x - width / 2, bottom - 3.4, width, 5, 1.4), WHITE if pen.low_ink else INK)
    pen.label(text, x, bottom - 1.5, style)


def _name(pen: Pen, name: str, y: float, width: float) -> None:
    """Draws a rumbler's name, on two lines if one would be too small."""
    full = Type("display", 15 if pen.low_ink else 25, WHITE)
    lines = [name]
    style = full.fitted(name, width)
    if style.size < 13 and " " in name:
        cuts = ([name[:place], name[place + 1 :]] for place, letter in enumerate(name) if letter == " ")
        lines = min(cuts, key=lambda pair: max(map(full.width, pair)))
        style = replace(full, size=13).fitted(max(lines, key=full.width), width)
    x = min(_FIGURE_X, _RIGHT - 3.5 - max(map(style.width, lines)) / 2)
    for place, line in enumerate(lines):
        headline(pen, line, x, y + 4.5 * (place - 0.6 * (len(lines) - 1)), style, turn=-2)


def _rival_tag(pen: Pen, text: str) -> None:
    style = Type("text" if pen.low_ink else "bold", 8, GRAPE).within(text, 24.4, 5.2)
    lines = style.balance(text, 24.4)
    width = max(map(style.width, lines)) + 2.6
    height = len(lines) * style.tight_leading + 0.9
    if not pen.low_ink:
        pen.paint(rect(_ARM_X - width / 2, 11.2, width, height, 1.4), WHITE)
    pen.block(text, _ARM_X, 11.6, 24.4, height - 0.8, style)


# The backs: a comic-book crash among lightning bolts.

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
    """Draws a counting back, all but its code. In low ink, nothing dark lies behind a face's codes."""
    if pen.low_ink:
        _camouflage(pen)
    else:
        _burst(pen, _crash(26.8, 34.5, _SPIKES * 2, 0.79), _crash(24, 30.5, _SPIKES * 2, 0.79))
    pen.paint(rect(-_PLATE / 2, -_PLATE / 2, _PLATE, _PLATE, 3), WHITE)
    pen.paint(rect(-_PLATE / 2 - 0.3, -_PLATE / 2 - 0.3, _PLATE + 0.6, _PLATE + 0.6, 3.3), stroke=INK, width=0.6)
    headline(pen, "RUMBLE", 0, -25.2, Type("display", 26 if pen.low_ink else 33, WHITE), turn=-3)
    chip_row(pen, RUMBLE.colors, 0, 23.4, 3.4)
    byline(pen, 36.6)


def _camouflage(pen: Pen) -> None:
    """Draws pale bolts, close together, among which a face that shows through thin paper is lost."""
    pitch = TILE / 3  # the pattern repeats with each tile, so it runs on from one back to the next
    for row in range(-12, 13):
        for column in range(-9, 10):
            with pen.at((column + row % 3 / 3) * pitch, row * pitch, 1, turn=60 * ((column + row) % 3) + 25):
                pen.paint(_BOLT, mix(VIOLET, WHITE, 0.62))


# A deck's rumblers, for its rule sheet, reference cards and box.

_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]


def feuds(deck: Deck[RumbleCard]) -> list[tuple[Rumbler, Rumbler]]:
    """Returns each pair of rivals, once."""
    cast = deck.characters
    pairs = [(one, cast[one.rival.name]) for one in cast.values() if one.rival and one.rival.name in cast]
    return [pair for place, pair in enumerate(pairs) if pair[::-1] not in pairs[:place]]


def tagline(deck: Deck[RumbleCard]) -> str:
    if not feuds(deck):
        return "Be the first with no cards"
    rumblers = sum(not rumbler.rainbow for rumbler in deck.characters.values())
    return f"{_spelt(rumblers, 'rumbler')}, {_spelt(len(feuds(deck)), 'feud')}, one winner".capitalize()


def _spelt(number: int, thing: str) -> str:
    counted = count(number, thing)
    return counted.replace(str(number), _NUMBERS[number]) if number < len(_NUMBERS) else counted


def cast(deck: Deck[RumbleCard], stock: Stock, setter: Typesetter) -> list[Block]:
    """Returns a row for each feud, and then for each two others that do something."""
    pairs = feuds(deck)
    paired = {rumbler for pair in pairs for rumbler in pair}
    others = [
        rumbler
        for rumbler in deck.characters.values()
        if (rumbler.effects or rumbler.rainbow) and rumbler not in paired
    ]
    rows = [_row(pair, "VS", stock, setter) for pair in pairs]
    rows += [_row(others[start : start + 2], "", stock, setter) for start in range(0, len(others), 2)]
    title = "Rivals and their combos" if pairs else "Combos"
    return [stack([setter.heading(title), rows[0]]), *rows[1:]] if rows else []


def _row(rumblers: Sequence[Rumbler], between: str, stock: Stock, setter: Typesetter) -> Block:
    middle = setter.width / 2
    radius = 0.6 * setter.size
    width = middle - 2 * radius - 10
    reach = 2 * radius + 7
    name = Type("display", 1.2 * setter.size, GRAPE)
    text = Type("text", setter.size)
    lines = max(len(text.wrap(rumbler.combo_text, width)) for rumbler in rumblers)
    height = max(2 * radius + 2, 0.62 * setter.size + lines * text.leading)

    def draw(pen: Pen) -> None:
        box(pen, setter.width, height)
        pen.label(between, middle, height / 2, Type("display", 1.3 * setter.size))
        for rumbler, side in zip(rumblers, (-1, 1), strict=False):
            face_x = middle + side * (radius + 4.5)
            portrait(pen, stock.art(rumbler), rumbler.title(), None, face_x, height / 2, radius)
            x = middle + side * reach
            title = f"{rumbler.title()}: {rumbler.combo}"
            align: Align = "right" if side < 0 else "left"
            top = (height - 0.62 * setter.size - len(text.wrap(rumbler.combo_text, width)) * text.leading) / 2
            pen.text(title, x, top + 0.43 * setter.size, name.fitted(title, width), align)
            pen.paragraph(rumbler.combo_text, x, top + 0.52 * setter.size, width, text, align)

    return Block(height, draw)


def small_cast(deck: Deck[RumbleCard], stock: Stock, setter: Typesetter, room: float) -> list[Block]:
    """Returns the feuds as portraits, in as many rows as lets them be largest."""
    pairs = feuds(deck)
    heading = setter.heading("Rivals")
    if not pairs:
        return []
    room -= heading.height

    def radius(columns: int) -> float:
        return min(5.2, 0.43 * setter.width / columns, room / math.ceil(len(pairs) / columns) / 4.9)

    columns = max(range(len(pairs), 0, -1), key=radius)
    rows = [pairs[start : start + columns] for start in range(0, len(pairs), columns)]
    size = radius(columns)
    return [stack([heading, *(Block(4.9 * size, partial(_faces, row, stock, setter.width, size)) for row in rows)])]


def _faces(pairs: Sequence[tuple[Rumbler, Rumbler]], stock: Stock, width: float, radius: float, pen: Pen) -> None:
    for place, pair in enumerate(pairs):
        x = (place + 0.5) * width / len(pairs)
        for rumbler, y in zip(pair, (radius, 3.7 * radius), strict=True):
            portrait(pen, stock.art(rumbler), rumbler.title(), None, x, y, radius)
        pen.label("VS", x, 2.35 * radius, Type("display", 1.7 * radius))


PAINTER = Painter(
    face=face,
    emblem=emblem,
    color=VIOLET,
    tile=tile,
    guide=partial(guide, HouseRules()),
    tagline=tagline,
    blurb="Match a colour, call out a rival, or land the same rumbler twice to set off its combo. "
    "The first player with no cards left wins.",
    audience="2 to 6 players · ages 7 and up",
    cast=cast,
    small_cast=small_cast,
    code_frame=code_frame,
)
