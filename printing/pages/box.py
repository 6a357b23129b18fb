"""A tuck box that holds the deck and the reference cards.

The box is two like halves, each a wide wall, a side wall and a lid. They are drawn joined if the paper allows.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.colors import INK, WHITE
from cards.table import MAX_PLAYERS
from printing.drawing.palette import GREY, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Shape, arc, line, polygon, rect
from printing.errors import PrintError
from printing.faces import PAINTERS
from printing.faces.painter import unofficial
from printing.faces.parts import chip_row, headline
from printing.options import PrintOptions
from printing.pages.furniture import MARK_WIDTH, Page, label
from printing.paper import PAPERS, Paper

SLACK = 1.5  # in each direction, so that the cards slide in
WIDTH, HEIGHT = CARD_WIDTH + SLACK, CARD_HEIGHT + SLACK
MARGIN = 6.0
_GLUE, _TUCK, _DUST, _NOTES = 10.0, 14.0, 16.0, 24.0
_BACK, _FRONT = "back", "front"


@dataclass(frozen=True)
class Net:
    """One piece of card to cut out. Its origin is the top left corner of its first wall."""

    depth: float
    halves: tuple[str, ...]

    def _reach(self, half: str) -> float:
        return self.depth + _TUCK if half in self.halves else _DUST

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, width and height. The back carries the top lid and the front carries the bottom one."""
        above, below = self._reach(_BACK), self._reach(_FRONT)
        return -_GLUE, -above, _GLUE + len(self.halves) * (WIDTH + self.depth), above + HEIGHT + below

    def turn_on(self, paper: Paper) -> int | None:
        """How it must be turned to fit the paper, or None if it cannot."""
        _, _, width, height = self.bounds
        for turn, across, down in ((0, width, height), (90, height, width)):
            if across <= paper.width - 2 * MARGIN - 1 and down <= paper.height - 2 * MARGIN - _NOTES:
                return turn
        return None


def nets(options: PrintOptions) -> Sequence[Net]:
    paper = PAPERS[options.paper]
    depth = (len(options.deck.cards) + MAX_PLAYERS) * options.thickness + SLACK
    for pieces in ([Net(depth, (_BACK, _FRONT))], [Net(depth, (_BACK,)), Net(depth, (_FRONT,))]):
        if all(piece.turn_on(paper) is not None for piece in pieces):
            return pieces
    raise PrintError(
        f"With cards {options.thickness:g} mm thick, the {options.deck.title} box would be {depth:.0f} mm deep. "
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
    notes = (
        f"Print on card. Cut round the outline, then score and fold along the dashes. {glue}, and tuck in both ends. "
        f"Inside it is {WIDTH:g} × {HEIGHT:g} × {net.depth:.1f} mm, for cards {options.thickness:g} mm thick."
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
    tab = polygon([(0, 0), (0, HEIGHT), (-_GLUE, HEIGHT - 5), (-_GLUE, 5)])
    places = [(index * (WIDTH + net.depth), half) for index, half in enumerate(net.halves)]
    # Every outline goes down before any fill, which leaves only the line round the outside.
    pen.paint(tab, stroke=INK, width=2 * MARK_WIDTH + 0.1)
    for x, half in places:
        with pen.at(x, 0):
            pen.paint(_walls(net.depth, half) + _flaps(net.depth, half), stroke=INK, width=2 * MARK_WIDTH + 0.1)
    pen.paint(tab, WHITE)
    with pen.at(-_GLUE / 2, HEIGHT / 2, turn=-90):
        pen.label("GLUE", 0, 0, Type("bold", 9, GREY))
    for x, half in places:
        with pen.at(x, 0):
            _half(pen, options, net.depth, half)


def _lid_edges(depth: float, half: str) -> tuple[float, float, float]:
    """The y of the lid's hinge, of the fold before its tongue, and of the tongue's tip."""
    return (0, -depth, -depth - _TUCK) if half == _BACK else (HEIGHT, HEIGHT + depth, HEIGHT + depth + _TUCK)


def _walls(depth: float, half: str) -> Shape:
    hinge, fold, _ = _lid_edges(depth, half)
    return rect(0, 0, WIDTH + depth, HEIGHT) + rect(0, min(hinge, fold), WIDTH, depth)


def _flaps(depth: float, half: str) -> Shape:
    _, fold, tip = _lid_edges(depth, half)
    shoulder = (fold + tip) / 2
    tongue = [(0.7, fold), (0.7, shoulder), (7, tip), (WIDTH - 7, tip), (WIDTH - 0.7, shoulder), (WIDTH - 0.7, fold)]
    left, right, taper = WIDTH + 0.8, WIDTH + depth - 0.8, min(4, depth / 5)
    return polygon(tongue) + "".join(
        polygon([(left, root), (left + taper, end), (right - taper, end), (right, root)])
        for root, end in ((0, -_DUST), (HEIGHT, HEIGHT + _DUST))
    )


def _half(pen: Pen, options: PrintOptions, depth: float, half: str) -> None:
    painter, title = PAINTERS[options.game], options.deck.title.upper()
    hinge, fold, _ = _lid_edges(depth, half)
    pen.paint(_flaps(depth, half), WHITE if pen.low_ink else mix(painter.color, WHITE, 0.6))
    pen.paint(_walls(depth, half), WHITE if pen.low_ink else painter.color)
    with pen.inside(_walls(depth, half)), pen.at(0, -depth):
        painter.wallpaper(pen, WIDTH + depth, HEIGHT + 2 * depth)
    name = Type("display", min(40, 1.7 * depth), WHITE)
    with pen.at(WIDTH + depth / 2, HEIGHT / 2, turn=90):
        headline(pen, title, 0, 0, name.fitted(title, HEIGHT - 16))
    with pen.at(WIDTH / 2, (hinge + fold) / 2, turn=180 if half == _BACK else 0):
        headline(pen, title, 0, 0, name.fitted(title, WIDTH - 12))
    (_back_wall if half == _BACK else _front_wall)(pen, options)
    folds = [line((x, 0), (x, HEIGHT)) for x in (0, WIDTH)] + [line((0, y), (WIDTH, y)) for y in (hinge, fold)]
    folds += [line((WIDTH, y), (WIDTH + depth, y)) for y in (0, HEIGHT)]
    pen.paint("".join(folds), stroke=mix(painter.color, INK, 0.6), width=MARK_WIDTH, cap="butt", dash=(1.5, 1.5))


def _front_wall(pen: Pen, options: PrintOptions) -> None:
    with pen.at(WIDTH / 2, HEIGHT / 2 + 1.5):
        PAINTERS[options.game].emblem(pen)
    thumb = arc(WIDTH / 2, -4.5, 9, 119, 241)
    pen.paint(rect(WIDTH / 2 - 7.7, -1, 15.4, 1.2), WHITE)
    pen.paint(thumb, WHITE, INK, MARK_WIDTH + 0.05)


def _back_wall(pen: Pen, options: PrintOptions) -> None:
    painter, middle, width = PAINTERS[options.game], WIDTH / 2, WIDTH - 17
    pen.paint(rect(5, 6, WIDTH - 10, HEIGHT - 12, 3), WHITE, INK, 0.5)
    y = pen.paragraph(painter.tagline, middle, 10, width, Type("display", 15), "center")
    pen.paragraph(painter.blurb, middle, y + 2.5, width, Type("text", 9), "center")
    chip_row(pen, options.deck.colors, middle, 54, 3.8)
    pen.label(painter.audience, middle, 63, Type("bold", 9))
    pen.paragraph(unofficial(options.deck), middle, 67.5, width, Type("text", 7, GREY), "center")
