"""Redraws cards.png, the README's picture: python docs/images/draw_cards.py"""

from functools import partial
from pathlib import Path

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.colors import INK, WHITE
from printing.drawing.palette import mix
from printing.drawing.pen import Pen
from printing.drawing.raster import rasterize
from printing.drawing.shapes import rect
from printing.faces import PAINTERS, paint_face
from printing.selection import find_cards

TABLE = "#2B2447"
HANDS = {
    "gumball": "blue S, yellow P, orange E, green L, red L, wild, Give and Take 2",
    "rumble": "red luchador, yellow pirate, blue robot, green werewolf, red vampire, blue bigfoot, unicorn",
}


def main() -> None:
    pen = Pen(540, 232)
    outline = rect(0, 0, CARD_WIDTH, CARD_HEIGHT, 3.5)
    with pen.page():
        pen.paint(rect(0, 0, pen.width, pen.height), TABLE)
        for row, (game, names) in enumerate(HANDS.items()):
            faces = [partial(paint_face, card=find_cards([name])[0]) for name in names.split(",")]
            for place, draw in enumerate([PAINTERS[game].back, *faces]):
                step = place - len(faces) / 2
                with (
                    pen.at(pen.width / 2 + 64.2 * step, 58 + 106 * row + 0.8 * step**2, 0.97, turn=1.4 * step),
                    pen.at(-CARD_WIDTH / 2, -CARD_HEIGHT / 2),
                ):
                    with pen.at(0.8, 1.8):
                        pen.paint(outline, mix(TABLE, INK, 0.9))
                    with pen.inside(outline):
                        pen.paint(outline, WHITE)
                        draw(pen)
    rasterize(pen.finish(), 0, 2000).save(Path(__file__).with_name("cards.png"), optimize=True)


if __name__ == "__main__":
    main()
