"""One painter a game. Cards are drawn from their top left corner."""

from collections.abc import Mapping
from typing import Any

from cards.codes import (
    BACK_CODE_SIZE,
    CARD_HEIGHT,
    CARD_WIDTH,
    CODE_MODULES,
    Corner,
    Square,
    back_code,
    code_square,
    code_text,
)
from cards.decks import GUMBALL, RUMBLE, Card, deck_of
from printing.drawing.palette import BLACK
from printing.drawing.pen import Pen
from printing.faces import gumball, rumble
from printing.faces.painter import Painter
from printing.qr import outline
from printing.stock import STANDARD_STOCK, Stock

PAINTERS: Mapping[str, Painter[Any]] = {GUMBALL.game: gumball.PAINTER, RUMBLE.game: rumble.PAINTER}


def paint_face(pen: Pen, card: Card, stock: Stock = STANDARD_STOCK) -> None:
    deck = deck_of(card)
    PAINTERS[deck.game].face(pen, card, stock)
    for corner in Corner:
        _paint_code(pen, code_text(card, corner), code_square(deck, corner))


def paint_back(pen: Pen, game: str, card: Card | None = None) -> None:
    """Draws a game's plain back, or the counting back that is printed behind `card`."""
    pen.stamp(_back, game, card is not None)
    if card:
        square = Square((CARD_WIDTH - BACK_CODE_SIZE) / 2, (CARD_HEIGHT - BACK_CODE_SIZE) / 2, BACK_CODE_SIZE)
        _paint_code(pen, back_code(card.id), square)


def _back(pen: Pen, game: str, counting: bool) -> None:
    PAINTERS[game].back(pen, counting)


def _paint_code(pen: Pen, text: str, square: Square) -> None:
    with pen.at(square.left, square.top, square.size / CODE_MODULES):
        pen.paint(outline(text), BLACK)
