"""The rule sheet: one page, unless a deck has more rumblers than that can hold."""

from collections.abc import Sequence
from functools import partial

from cards.colors import INK, WHITE
from printing.drawing.palette import GREY
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import rect
from printing.faces import PAINTERS
from printing.faces.painter import unofficial
from printing.faces.parts import chip, headline, panel
from printing.faces.pictures import Illustrator
from printing.faces.typeset import Block, Typesetter, stack
from printing.options import PrintOptions
from printing.pages import Page

_WIDTH = 182.0
_HEADER = 19.0
_BODY_TOP = _HEADER + 3.5
_BODY_HEIGHT = 218.0
_HEIGHT = _BODY_TOP + _BODY_HEIGHT + 10.5
_SIZES = [10.5 - step / 4 for step in range(7)]  # points
_BETWEEN = 1.0  # blocks


def pages(options: PrintOptions) -> list[Page]:
    return [partial(_page, options=options, body=stack(blocks, _BETWEEN)) for blocks in _paginated(options)]


def _paginated(options: PrintOptions) -> list[list[Block]]:
    """Returns each page's blocks: one page in the largest type that fits, or failing that, as many as they need."""
    for size in _SIZES:
        blocks = _blocks(options, size)
        if _fits(blocks):
            return [blocks]
    filled: list[list[Block]] = [[]]
    for block in _blocks(options, _SIZES[0]):
        if not _fits([*filled[-1], block]):
            filled.append([])
        filled[-1].append(block)
    return filled


def _fits(blocks: Sequence[Block]) -> bool:
    return stack(blocks, _BETWEEN).height <= _BODY_HEIGHT


def _blocks(options: PrintOptions, size: float) -> list[Block]:
    painter = PAINTERS[options.game]
    guide = painter.guide(options.deck)
    setter = Typesetter(_WIDTH, size, painter.color)
    illustrator = Illustrator(options.deck, options.stock, painter.color)
    return [
        *(setter.pictured(section, illustrator) for section in guide.steps),
        *(setter.in_two_columns(section) for section in guide.details),
        *painter.cast(options.deck, options.stock, setter),
        setter.in_two_columns(guide.rulings),
    ]


def _page(pen: Pen, options: PrintOptions, body: Block) -> None:
    with pen.at((pen.width - _WIDTH) / 2, (pen.height - _HEIGHT) / 2):
        _header(pen, options)
        with pen.at(0, _BODY_TOP):
            body.draw(pen)
        _color_key(pen, options, _HEIGHT - 7)
        pen.text(unofficial(options.deck), _WIDTH / 2, _HEIGHT - 0.7, Type("text", 7.5, GREY), "center")


def _header(pen: Pen, options: PrintOptions) -> None:
    painter = PAINTERS[options.game]
    deck = options.deck
    banner = rect(0, 0, _WIDTH, _HEADER, 4)
    panel(pen, banner, painter.color)
    with pen.inside(banner):
        painter.wallpaper(pen, _WIDTH, _HEADER)
    headline(pen, deck.title.upper(), 47, _HEADER / 2, Type("display", 44, WHITE), turn=-2)
    pen.paint(rect(96, 2.5, _WIDTH - 99, _HEADER - 5, 2.5), WHITE, INK, 0.5)
    middle = (96 + _WIDTH - 3) / 2
    tagline = painter.tagline(deck)
    pen.label(tagline, middle, 6.9, Type("display", 14).fitted(tagline, 76))
    pen.label(f"{painter.audience} · {len(deck.cards)} cards", middle, 12.5, Type("bold", 10))


def _color_key(pen: Pen, options: PrintOptions, y: float) -> None:
    colors = options.deck.colors
    pitch = 22
    title_width = 44
    left = (_WIDTH - title_width - pitch * len(colors)) / 2
    pen.text("Every colour has a shape:", left, y + 1.1, Type("bold", 9.5))
    for place, color in enumerate(colors):
        x = left + title_width + pitch * place + 2.5
        chip(pen, color, x, y, 2.5)
        pen.text(color.title(), x + 3.6, y + 1.1, Type("text", 9.5))
