"""The rule sheet: one page, unless a deck has more rumblers than that can hold."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from cards.colors import INK, WHITE
from printing.drawing.palette import GREY
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import rect
from printing.faces import PAINTERS
from printing.faces.painter import unofficial
from printing.faces.parts import headline, panel
from printing.faces.typeset import Block, Typesetter, stack, two_columns
from printing.options import PrintOptions
from printing.pages.cards import Page

_WIDTH, _COLUMN = 180.0, 86.5
_HEADER, _GAP, _BODY, _FOOTER = 21.0, 4.0, 219.0, 6.0
_SIZES = [11 - step / 4 for step in range(9)]  # points
_BETWEEN = 1.2


def pages(options: PrintOptions) -> list[Page]:
    return [partial(_sheet, options=options, body=stack(blocks, _BETWEEN)) for blocks in _sheets(options)]


def _sheets(options: PrintOptions) -> list[list[Block]]:
    """One, in the largest type that fits. Failing that, the rumblers follow on pages of their own."""
    for size in _SIZES:
        if _fits(blocks := [_words(options, size), *_cast(options, size)]):
            return [blocks]
    sheets = [[_words(options, _SIZES[0])], []]
    for row in _cast(options, _SIZES[0]):
        if not _fits([*sheets[-1], row]):
            sheets.append([])
        sheets[-1].append(row)
    return sheets


def _fits(blocks: Sequence[Block]) -> bool:
    return stack(blocks, _BETWEEN).height <= _BODY


def _words(options: PrintOptions, size: float) -> Block:
    """The key to the colours goes wherever it levels the columns best."""
    painter = PAINTERS[options.game]
    guide, setter = painter.guide(options.deck), Typesetter(_COLUMN, size, painter.color)
    sections = [setter.section(section) for section in (*guide.sections, guide.rulings)]
    key = stack([setter.heading("Every colour has a shape"), setter.glyph_key(options.deck.colors)])
    orders = ([*sections[:place], key, *sections[place:]] for place in range(len(sections), 1, -1))
    words = min((two_columns(order, _WIDTH - _COLUMN, 0.4 * size) for order in orders), key=attrgetter("height"))
    return Block(words.height + 2.5, words.draw)


def _cast(options: PrintOptions, size: float) -> list[Block]:
    painter = PAINTERS[options.game]
    return painter.cast(options.deck, options.stock, Typesetter(_WIDTH, size, painter.color))


def _sheet(pen: Pen, options: PrintOptions, body: Block) -> None:
    painter, deck, height = PAINTERS[options.game], options.deck, _HEADER + _GAP + _BODY + _FOOTER
    with pen.at((pen.width - _WIDTH) / 2, (pen.height - height) / 2):
        banner = rect(0, 0, _WIDTH, _HEADER, 4)
        panel(pen, banner, painter.color)
        with pen.inside(banner):
            painter.wallpaper(pen, _WIDTH, _HEADER)
        headline(pen, deck.title.upper(), 46, _HEADER / 2, Type("display", 46, WHITE), turn=-2)
        pen.paint(rect(94, 3, _WIDTH - 97, _HEADER - 6, 2.5), WHITE, INK, 0.5)
        middle, tagline = (94 + _WIDTH - 3) / 2, painter.tagline(deck)
        pen.label(tagline, middle, 7.8, Type("display", 14).fitted(tagline, 76))
        pen.label(f"{painter.audience} · {len(deck.cards)} cards", middle, 13.6, Type("bold", 10))
        with pen.at(0, _HEADER + _GAP):
            body.draw(pen)
        pen.text(unofficial(deck), _WIDTH / 2, height - 1, Type("text", 8, GREY), "center")
