"""All that printing needs to know of a game's look, and the reference card that is drawn from it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cards.catalogue import Card, Deck
from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.colors import INK
from cards.guide import Guide
from printing.drawing.palette import GOLD, GREY
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import rect
from printing.faces.parts import BORDER, CORNER, panel
from printing.faces.typeset import Block, Typesetter, stack
from printing.stock import Stock

TILE = 12.7  # divides a card's width and height, so wallpaper runs on from one back to the next

# Where a reference card's words and its key to the colours lie.
_LEFT = BORDER + 0.5
_TOP = BORDER + 9.6
_KEY = CARD_HEIGHT - 16.6
_WIDTH = CARD_WIDTH - 2 * _LEFT
_GAP = 2.0

C = TypeVar("C", bound=Card)


@dataclass(frozen=True)
class Painter(Generic[C]):
    face: Callable[[Pen, C, Stock], None]  # all but the codes
    emblem: Callable[[Pen], None]  # centred on the origin, well inside a card
    color: str  # behind the emblem
    tile: Callable[[Pen], None]  # one square of wallpaper
    guide: Callable[[Deck[C]], Guide]
    tagline: Callable[[Deck[C]], str]
    blurb: str
    audience: str
    cast: Callable[[Deck[C], Stock, Typesetter], list[Block]] = lambda *_: []  # follows the rules
    small_cast: Callable[[Deck[C], Stock, Typesetter, float], list[Block]] = lambda *_: []  # in a reference card's room
    code_frame: Callable[[Pen], None] | None = None  # in place of the emblem, if the game has counting backs

    def wallpaper(self, pen: Pen, width: float, height: float) -> None:
        """Covers a little more than the area asked for, and nothing when saving ink."""
        if not pen.low_ink:
            for row in range(-1, int(height / TILE) + 2):
                for column in range(-1, int(width / TILE) + 2):
                    with pen.at(column * TILE, row * TILE):
                        pen.stamp(self.tile)

    def back(self, pen: Pen, counting: bool = False) -> None:
        """Draws a back. It has no border to look lopsided when the two sides of a sheet disagree."""
        if not pen.low_ink:
            pen.paint(rect(-TILE, -TILE, CARD_WIDTH + 2 * TILE, CARD_HEIGHT + 2 * TILE), self.color)
        self.wallpaper(pen, CARD_WIDTH, CARD_HEIGHT)
        with pen.at(CARD_WIDTH / 2, CARD_HEIGHT / 2):
            draw = self.code_frame if counting and self.code_frame else self.emblem
            draw(pen)


def unofficial(deck: Deck[Card]) -> str:
    return f"An unofficial edition by Cardside, with its own art and wording. {deck.title} belongs to its publisher."


def reference_card(pen: Pen, painter: Painter[Any], deck: Deck[Card], stock: Stock) -> None:
    """Draws a card with a turn's choices, and the key to the colours."""
    first, *rest = painter.guide(deck).reminder
    setter = Typesetter(_WIDTH, 8.6, painter.color)
    title = f"{deck.title}: {first.title}".upper()
    panel(pen, rect(BORDER, BORDER, CARD_WIDTH - 2 * BORDER, 8, CORNER), INK)
    pen.label(title, CARD_WIDTH / 2, BORDER + 4, Type("display", 13, INK if pen.low_ink else GOLD))
    words = stack([setter.lines(first.lines), *map(setter.section, rest)], _GAP)
    room = _KEY - _TOP - words.height - 2 * _GAP
    with pen.at(_LEFT, _TOP):
        stack([words, *painter.small_cast(deck, stock, setter, room)], _GAP).draw(pen)
    with pen.at(_LEFT, _KEY):
        Typesetter(_WIDTH, 8, painter.color).glyph_key(deck.colors).draw(pen)
    pen.text("Unofficial edition by Cardside", CARD_WIDTH / 2, CARD_HEIGHT - 3.8, Type("text", 6, GREY), "center")
