"""The pictures on a rule sheet: rows of small cards, too small for codes or words."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.catalogue import Card, Deck
from cards.colors import INK, WHITE, Color
from cards.guide import Piece
from printing.drawing.figures import glyph, portrait
from printing.drawing.palette import GRAPE, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import arc, circle, line, polar, polygon, rect
from printing.faces.parts import panel, swap_arrows
from printing.stock import Stock

HEIGHT = 16.0  # of a small card
_CARD_WIDTH = 11.2
_WIDTHS = {"pile": 14.0, "hand": 28.0, "arrow": 7.0, "clockwise": 18.0}  # of what is not one card, with its margins
_OUTLINE = rect(-_CARD_WIDTH / 2, -HEIGHT / 2, _CARD_WIDTH, HEIGHT, 1.4)
_GROUND = rect(-4.7, -7.1, 9.4, 14.2, 0.9)


def picture_width(picture: Sequence[Piece]) -> float:
    return sum(map(_width, picture))


def _width(piece: Piece) -> float:
    return _WIDTHS.get(piece.kind, _CARD_WIDTH + 1)


@dataclass(frozen=True)
class Illustrator:
    """Draws pictures of one deck, whose backs are `back_color`."""

    deck: Deck[Card]
    stock: Stock
    back_color: str

    def draw(self, pen: Pen, picture: Sequence[Piece]) -> None:
        """Draws a picture, centred on the origin."""
        left = -picture_width(picture) / 2
        for piece in picture:
            with pen.at(left + _width(piece) / 2, 0):
                self._piece(pen, piece)
            left += _width(piece)

    def _piece(self, pen: Pen, piece: Piece) -> None:
        match piece.kind:
            case "letter" | "wild" | "trade":
                _gumball_card(pen, piece)
            case "rumbler":
                self._rumble_card(pen, piece)
            case "back":
                self._back(pen)
            case "pile":
                self._pile(pen)
            case "hand":
                self._hand(pen, piece.text)
            case "arrow":
                _arrow(pen)
            case "clockwise":
                _clockwise(pen)

    def _rumble_card(self, pen: Pen, piece: Piece) -> None:
        rumbler = self.deck.characters[piece.text]
        ink = _blank_card(pen, piece.color)
        portrait(pen, self.stock.art(rumbler), rumbler.title(), piece.color, 0, -2.2, 4.3)
        if piece.color:
            glyph(pen, piece.color, 0, 4.6, 3.6, ink)
        else:
            for place, color in enumerate(self.deck.colors):
                pen.paint(circle(2.1 * place - 3.15, 4.6, 0.95), color.hex, WHITE, 0.2)

    def _back(self, pen: Pen) -> None:
        pen.paint(_OUTLINE, WHITE if pen.low_ink else self.back_color, INK, 0.3)
        pen.paint(rect(-3.9, -6.3, 7.8, 12.6, 0.9), stroke=mix(self.back_color, WHITE, 0.6), width=0.4)
        pen.paint(circle(0, 0, 2.2), mix(self.back_color, WHITE, 0.6))

    def _pile(self, pen: Pen) -> None:
        for shift in (0.9, 0.3, -0.3, -0.9):
            with pen.at(shift, 0.6 * shift):
                self._back(pen)

    def _hand(self, pen: Pen, number: str) -> None:
        for turn in (-24, -12, 0, 12, 24):
            with pen.at(0, 14, 0.92, turn), pen.at(0, -16.4):
                self._back(pen)
        pen.paint(circle(0, 2.6, 4.3), WHITE, INK, 0.4)
        pen.label(number, 0, 2.6, Type("display", 16))


def _blank_card(pen: Pen, color: Color | None) -> str:
    """Draws a small card with nothing on it, and returns the colour to print on it in."""
    pen.paint(_OUTLINE, WHITE, INK, 0.3)
    panel(pen, _GROUND, color.hex if color else GRAPE)
    if pen.low_ink:
        return INK
    return color.text_hex if color else WHITE


def _gumball_card(pen: Pen, piece: Piece) -> None:
    ink = _blank_card(pen, piece.color)
    pen.label(piece.text, 0, -2.5, Type("display", 22, ink))
    if piece.color:
        glyph(pen, piece.color, 0, 3.8, 4, ink)
    elif piece.kind == "trade":
        with pen.at(0, 3.7, 0.62):
            swap_arrows(pen, ink)
    else:
        pen.label("WILD", 0, 3.8, Type("display", 8, ink))


def _arrow(pen: Pen) -> None:
    pen.paint(line((-2.2, 0), (0.5, 0)), stroke=INK, width=1)
    pen.paint(polygon([(0.2, -1.7), (2.5, 0), (0.2, 1.7)]), INK, INK)


def _clockwise(pen: Pen) -> None:
    for turn in (0, 180):
        with pen.at(0, 0, turn=turn):
            pen.paint(arc(0, 0, 6, -70, 50), stroke=INK, width=1.4)
            pen.paint(polygon([polar(8.2, 46), polar(6.3, 78), polar(3.8, 46)]), INK, INK)
