"""A deck's rumblers, for its rule sheet, reference cards and box."""

import math
from collections.abc import Sequence
from functools import partial

from cards.catalogue import Deck
from cards.colors import INK, WHITE
from cards.rumble.deck import RumbleCard, Rumbler
from printing.drawing.figures import portrait
from printing.drawing.palette import GRAPE, MIST
from printing.drawing.pen import Align, Pen, Type
from printing.drawing.shapes import rect
from printing.faces.typeset import Block, Typesetter, stack
from printing.stock import Stock

_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]


def feuds(deck: Deck[RumbleCard]) -> list[tuple[Rumbler, Rumbler]]:
    """Each pair of rivals, once."""
    pairs = [(each, each.rival) for each in deck.rumblers.values() if each.rival and each.rival in deck.rumblers]
    return [pair for place, pair in enumerate(pairs) if pair[::-1] not in pairs[:place]]


def tagline(deck: Deck[RumbleCard]) -> str:
    if not feuds(deck):
        return "Be the first with no cards"
    rumblers = sum(not each.rainbow for each in deck.rumblers.values())
    return f"{_spelt(rumblers, 'rumbler')}, {_spelt(len(feuds(deck)), 'feud')}, one winner".capitalize()


def _spelt(number: int, thing: str) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {thing}{'s' * (number != 1)}"


def cast(deck: Deck[RumbleCard], stock: Stock, setter: Typesetter) -> list[Block]:
    """A row for each feud, and then for each two others that have a combo."""
    pairs = feuds(deck)
    others = [each for each in deck.rumblers.values() if each.effects and not any(each in pair for pair in pairs)]
    rows = [_row(pair, "VS", stock, setter) for pair in pairs]
    rows += [_row(others[start : start + 2], "", stock, setter) for start in range(0, len(others), 2)]
    title = "Rivals and their combos" if pairs else "Combos"
    return [stack([setter.heading(title), rows[0]]), *rows[1:]] if rows else []


def _row(rumblers: Sequence[Rumbler], between: str, stock: Stock, setter: Typesetter) -> Block:
    middle, radius = setter.width / 2, 0.6 * setter.size
    width, reach = middle - 2 * radius - 10, 2 * radius + 7
    name, text = Type("display", 1.2 * setter.size, GRAPE), Type("text", setter.size)
    lines = max(len(text.wrap(each.combo_text, width)) for each in rumblers)
    height = max(2 * radius + 2, 0.62 * setter.size + lines * text.leading)

    def draw(pen: Pen) -> None:
        pen.paint(rect(0, 0, setter.width, height, 3), *((WHITE, INK, 0.15) if pen.low_ink else (MIST, None, 0)))
        pen.label(between, middle, height / 2, Type("display", 1.3 * setter.size))
        for rumbler, side in zip(rumblers, (-1, 1), strict=False):
            portrait(pen, stock.art(rumbler), rumbler.title(), None, middle + side * (radius + 4.5), height / 2, radius)
            x, title = middle + side * reach, f"{rumbler.title()}: {rumbler.combo}"
            align: Align = "right" if side < 0 else "left"
            top = (height - 0.62 * setter.size - len(text.wrap(rumbler.combo_text, width)) * text.leading) / 2
            pen.text(title, x, top + 0.43 * setter.size, name.fitted(title, width), align)
            pen.paragraph(rumbler.combo_text, x, top + 0.52 * setter.size, width, text, align)

    return Block(height, draw)


def small_cast(deck: Deck[RumbleCard], stock: Stock, setter: Typesetter, room: float) -> list[Block]:
    """The feuds as portraits, in as many rows as lets them be largest."""
    pairs, heading = feuds(deck), setter.heading("Rivals")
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
