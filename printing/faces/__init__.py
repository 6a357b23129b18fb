"""Card faces, drawn from the card's top left corner."""

from itertools import groupby
from typing import Any

from cards.codes import CODE_MODULES, Corner, code_square, code_text
from cards.decks import Card, deck_of
from printing.drawing.palette import BLACK
from printing.drawing.pen import Pen
from printing.faces import gumball, rumble
from printing.qr import modules

_FACES: dict[str, Any] = {"gumball": gumball.face, "rumble": rumble.face}


def paint_face(pen: Pen, card: Card) -> None:
    deck = deck_of(card)
    _FACES[deck.game](pen, card)
    for corner in Corner:
        square = code_square(deck, corner)
        with pen.at(square.left, square.top, square.size / CODE_MODULES):
            pen.paint(_runs(code_text(card, corner)), BLACK)


def _runs(text: str) -> str:
    """A code's black modules as one shape, so that no viewer shows seams between them."""
    runs = []
    for y, row in enumerate(modules(text)):
        x = 0
        for black, run in groupby(row):
            length = len(list(run))
            if black:
                runs.append(f"{x} {y} {length} 1 re ")
            x += length
    return "".join(runs)
