"""All that the kit needs to know of a game's look."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.decks import Card, Deck
from cards.engine import Guide
from printing.drawing.pen import Pen
from printing.drawing.shapes import rect
from printing.faces.typeset import Block, Typesetter
from printing.stock import Stock

TILE = 12.7  # divides a card's width and height, so wallpaper runs on from one back to the next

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
        """It has no border to look lopsided when the two sides of a sheet disagree."""
        if not pen.low_ink:
            pen.paint(rect(-TILE, -TILE, CARD_WIDTH + 2 * TILE, CARD_HEIGHT + 2 * TILE), self.color)
        self.wallpaper(pen, CARD_WIDTH, CARD_HEIGHT)
        with pen.at(CARD_WIDTH / 2, CARD_HEIGHT / 2):
            draw = self.code_frame if counting and self.code_frame else self.emblem
            draw(pen)


def unofficial(deck: Deck[Card]) -> str:
    return f"An unofficial edition by Cardside, with its own art and wording. {deck.title} belongs to its publisher."
