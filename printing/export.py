"""Cards as pictures."""

from PIL import Image

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.decks import Card
from printing.drawing.pen import Pen
from printing.drawing.raster import rasterize
from printing.faces import paint_face


def face_image(card: Card, *, low_ink: bool = False) -> Image.Image:
    """One face at trim size: 750 × 1050 pixels, RGB."""
    pen = Pen(CARD_WIDTH, CARD_HEIGHT, low_ink=low_ink)
    with pen.page():
        paint_face(pen, card)
    return rasterize(pen.finish(), 0, 750)
