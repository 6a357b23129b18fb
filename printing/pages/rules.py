"""The one-page rule sheet."""

from functools import partial

from cards.colors import INK, WHITE
from printing.drawing.palette import GREY
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import rect
from printing.faces import PAINTERS
from printing.faces.guide import SHEET_HEIGHT, SHEET_WIDTH
from printing.faces.painter import unofficial
from printing.faces.parts import headline, panel
from printing.options import PrintOptions
from printing.pages.furniture import Page

_HEADER, _GAP, _FOOTER = 30, 5, 9


def pages(options: PrintOptions) -> list[Page]:
    return [partial(_sheet, options=options)]


def _sheet(pen: Pen, options: PrintOptions) -> None:
    painter, height = PAINTERS[options.game], _HEADER + _GAP + SHEET_HEIGHT + _FOOTER
    with pen.at((pen.width - SHEET_WIDTH) / 2, (pen.height - height) / 2):
        banner = rect(0, 0, SHEET_WIDTH, _HEADER, 4)
        panel(pen, banner, painter.color)
        with pen.inside(banner):
            painter.wallpaper(pen, SHEET_WIDTH, _HEADER)
        headline(pen, options.deck.title.upper(), 46, _HEADER / 2, Type("display", 52, WHITE), turn=-3)
        pen.paint(rect(94, 4.5, SHEET_WIDTH - 98.5, _HEADER - 9, 2.5), WHITE, INK, 0.5)
        middle = (94 + SHEET_WIDTH - 4.5) / 2
        pen.label(painter.tagline, middle, 11.6, Type("display", 15).fitted(painter.tagline, 74))
        pen.label(f"{painter.audience} · {len(options.deck.cards)} cards", middle, 19, Type("bold", 10))
        with pen.at(0, _HEADER + _GAP):
            painter.rules(pen)
        pen.text(unofficial(options.deck), SHEET_WIDTH / 2, height - 2, Type("text", 8, GREY), "center")
