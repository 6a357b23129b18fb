"""A tuck box that holds the deck and the reference cards.

The box is two like halves, each a wide wall, a side wall and a lid. They are drawn joined if the paper allows.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.colors import INK, WHITE
from cards.phrases import count
from cards.table import MAX_PLAYERS
from printing.drawing.palette import GREY, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Shape, arc, line, polygon, rect
from printing.errors import PrintError
from printing.faces import PAINTERS
from printing.faces.painter import unofficial
from printing.faces.parts import chip_row, headline
from printing.options import PrintOptions
from printing.pages import Page
from printing.pages.cards import MARK_WIDTH, label
from printing.paper import PAPERS, Paper
from printing.selection import few

SLACK = 1.5  # in each direction, so that the cards slide in
# What a sleeve adds to a card.
SLEEVE_WIDTH = 3.5
SLEEVE_HEIGHT = 3.1
SLEEVE_THICKNESS = 0.25
MIN_DEPTH = 8.0  # any thinner would not fold
MARGIN = 6.0
_GLUE = 10.0
_TUCK = 14.0
_DUST = 16.0
_NOTES = 24.0
_BACK = "back"
_FRONT = "front"


class Size(NamedTuple):
    """The inside of the box."""

    width: float
    height: float
    depth: float


@dataclass(frozen=True)
class Net:
    """One piece of card to cut out. Its origin is the top left corner of its first wall."""

    size: Size
    halves: tuple[str, ...]

    def _reach(self, half: str) -> float:
        return self.size.depth + _TUCK if half in self.halves else _DUST

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, width and height. The back carries the top lid and the front carries the bottom one."""
        above = self._reach(_BACK)
        below = self._reach(_FRONT)
        width, height, depth = self.size
        return -_GLUE, -above, _GLUE + len(self.halves) * (width + depth), above + height + below

    def turn_on(self, paper: Paper) -> int | None:
        """Returns how it must be turned to fit the paper, or None if it cannot."""
        _, _, width, height = self.bounds
        for turn, across, down in ((0, width, height), (90, height, width)):
            if across <= paper.width - 2 * MARGIN - 1 and down <= paper.height - 2 * MARGIN - _NOTES:
                return turn
        return None


def _size(options: PrintOptions) -> Size:
    scale = options.sheet.scale
    width = scale * CARD_WIDTH
    height = scale * CARD_HEIGHT
    thickness = options.thickness
    if options.sleeved:
        width = width + SLEEVE_WIDTH
        height = height + SLEEVE_HEIGHT
        thickness = thickness + SLEEVE_THICKNESS
    depth = (len(options.deck.cards) + MAX_PLAYERS) * thickness + SLACK
    return Size(width + SLACK, height + SLACK, max(MIN_DEPTH, depth))


def _contents(options: PrintOptions) -> str:
    return f"cards {options.thickness:g} mm thick{' in sleeves' if options.sleeved else ''}"


def nets(options: PrintOptions) -> Sequence[Net]:
    paper = PAPERS[options.paper]
    size = _size(options)
    for pieces in ([Net(size, (_BACK, _FRONT))], [Net(size, (_BACK,)), Net(size, (_FRONT,))]):
        if all(piece.turn_on(paper) is not None for piece in pieces):
            return pieces
    raise PrintError(
        f"With {_contents(options)}, the {options.deck.title} box would be {size.depth:.0f} mm deep. "
        f"That does not fit on {paper.title} paper, even in two pieces."
    )


def pages(options: PrintOptions) -> list[Page]:
    pieces = nets(options)
    return [
        partial(_page, options=options, net=net, number=number, total=len(pieces))
        for number, net in enumerate(pieces, 1)
    ]


def _page(pen: Pen, options: PrintOptions, net: Net, number: int, total: int) -> None:
    paper = PAPERS[options.paper]
    glue = "Glue the tab inside the far wall" if total == 1 else "Glue each piece's tab inside the other's narrow wall"
    inside = "{:.3g} × {:.3g} × {:.1f} mm".format(*net.size)
    notes = (
        f"Print on card. Cut round the outline, then score and fold along the dashes. {glue}, and tuck in both ends. "
        f"Inside it is {inside}, for {_contents(options)}."
    )
    with pen.at(paper.width / 2, MARGIN + 4):
        label(pen, f"{options.deck.title} box (unofficial) · {paper.title} · page {number} of {total}")
        pen.paragraph(notes, -88, 7, 176, Type("text", 9.5))
    left, top, width, height = net.bounds
    with (
        pen.at(paper.width / 2, (paper.height + _NOTES) / 2, turn=net.turn_on(paper) or 0),
        pen.at(-left - width / 2, -top - height / 2),
    ):
        _net(pen, options, net)


def _net(pen: Pen, options: PrintOptions, net: Net) -> None:
    width, height, depth = net.size
    tab = polygon([(0, 0), (0, height), (-_GLUE, height - 5), (-_GLUE, 5)])
    places = [(index * (width + depth), half) for index, half in enumerate(net.halves)]
    # Every outline goes down before any fill, which leaves only the line round the outside.
    pen.paint(tab, stroke=INK, width=2 * MARK_WIDTH + 0.1)
    for x, half in places:
        with pen.at(x, 0):
            pen.paint(_walls(net.size, half) + _flaps(net.size, half), stroke=INK, width=2 * MARK_WIDTH + 0.1)
    pen.paint(tab, WHITE)
    with pen.at(-_GLUE / 2, height / 2, turn=-90):
        pen.label("GLUE", 0, 0, Type("bold", 9, GREY))
    for x, half in places:
        with pen.at(x, 0):
            _half(pen, options, net.size, half)


def _lid_edges(size: Size, half: str) -> tuple[float, float, float]:
    """Returns the y of the lid's hinge, of the fold before its tongue, and of the tongue's tip."""
    _, height, depth = size
    return (0, -depth, -depth - _TUCK) if half == _BACK else (height, height + depth, height + depth + _TUCK)


def _walls(size: Size, half: str) -> Shape:
    width, height, depth = size
    hinge, fold, _ = _lid_edges(size, half)
    return rect(0, 0, width + depth, height) + rect(0, min(hinge, fold), width, depth)


def _flaps(size: Size, half: str) -> Shape:
    width, height, depth = size
    _, fold, tip = _lid_edges(size, half)
    shoulder = (fold + tip) / 2
    tongue = [(0.7, fold), (0.7, shoulder), (7, tip), (width - 7, tip), (width - 0.7, shoulder), (width - 0.7, fold)]
    left = width + 0.8
    right = width + depth - 0.8
    taper = min(4, depth / 5)
    return polygon(tongue) + "".join(
        polygon([(left, root), (left + taper, end), (right - taper, end), (right, root)])
        for root, end in ((0, -_DUST), (height, height + _DUST))
    )


def _half(pen: Pen, options: PrintOptions, size: Size, half: str) -> None:
    width, height, depth = size
    painter = PAINTERS[options.game]
    title = options.deck.title.upper()
    hinge, fold, _ = _lid_edges(size, half)
    pen.paint(_flaps(size, half), WHITE if pen.low_ink else mix(painter.color, WHITE, 0.6))
    pen.paint(_walls(size, half), WHITE if pen.low_ink else painter.color)
    with pen.inside(_walls(size, half)), pen.at(0, -depth):
        painter.wallpaper(pen, width + depth, height + 2 * depth)
    name = Type("display", min(40, 1.7 * depth), WHITE)
    with pen.at(width + depth / 2, height / 2, turn=90):
        headline(pen, title, 0, 0, name.fitted(title, height - 16))
    with pen.at(width / 2, (hinge + fold) / 2, turn=180 if half == _BACK else 0):
        headline(pen, title, 0, 0, name.fitted(title, width - 12))
    wall = _back_wall if half == _BACK else _front_wall
    scale = options.sheet.scale
    with pen.at(0, 0, scale):
        wall(pen, options, Size(width / scale, height / scale, depth))
    folds = [line((x, 0), (x, height)) for x in (0, width)] + [line((0, y), (width, y)) for y in (hinge, fold)]
    folds += [line((width, y), (width + depth, y)) for y in (0, height)]
    pen.paint("".join(folds), stroke=mix(painter.color, INK, 0.6), width=MARK_WIDTH, cap="butt", dash=(1.5, 1.5))


def _front_wall(pen: Pen, options: PrintOptions, size: Size) -> None:
    middle = size.width / 2
    with pen.at(middle, size.height / 2 + 1.5):
        PAINTERS[options.game].emblem(pen)
    pen.paint(rect(middle - 7.7, -1, 15.4, 1.2), WHITE)
    pen.paint(arc(middle, -4.5, 9, 119, 241), WHITE, INK, MARK_WIDTH + 0.05)  # a notch for a thumb


def _back_wall(pen: Pen, options: PrintOptions, size: Size) -> None:
    painter = PAINTERS[options.game]
    deck = options.deck
    middle = size.width / 2
    width = size.width - 16
    pen.paint(rect(5, 5, size.width - 10, size.height - 10, 3), WHITE, INK, 0.5)
    pen.block(painter.tagline(deck), middle, 8, width, 12, Type("display", 15))
    pen.block(painter.blurb, middle, 21, width, 20, Type("text", 9))
    chip_row(pen, deck.colors, middle, 46.5, 3.6)
    pen.label(painter.audience, middle, 54.5, Type("bold", 9))
    inside = few([card_set.name for card_set in deck.sets], 10)
    pen.block(f"{count(len(deck.cards))}: {inside}.", middle, 57.5, width, 14, Type("text", 7.5))
    pen.block(unofficial(deck), middle, size.height - 17.5, width, 10, Type("text", 6.5, GREY))
