"""What surrounds the cards on a page: cut marks, the label and the ruler."""

from collections.abc import Callable

from cards.colors import INK, WHITE
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Shape, line, rect
from printing.paper import Paper
from printing.sheets import Layout

Page = Callable[[Pen], None]

MARK_WIDTH = 0.25  # thinner lines drop out on some printers
RULER = 50
_CROSS = 1.8
_TICK = 8.0
_STRIP_LENGTH, _STRIP_HEIGHT = 176.0, 3.4
_SMALL = Type("text", 7)


def printable(paper: Paper, layout: Layout) -> Shape:
    side, end = layout.margins
    return rect(side, end, paper.width - 2 * side, paper.height - 2 * end)


def cut_marks(pen: Pen, paper: Paper, layout: Layout) -> None:
    """Ticks in the margin, and a cross at every corner that is still there once the margin is cut off."""
    columns, rows = layout.cuts(paper)
    left, right, top, bottom = columns[0], columns[-1], rows[0], rows[-1]
    marks = [line((x, top - _TICK), (x, top)) + line((x, bottom), (x, bottom + _TICK)) for x in columns]
    far = paper.width / 2 if layout.folded else right + _TICK  # a mark on a back would give the card away
    marks += [line((left - _TICK, y), (left, y)) + line((right, y), (far, y)) for y in rows]
    marks += [
        line((x - _CROSS, y), (x + _CROSS, y)) + line((x, y - _CROSS), (x, y + _CROSS)) for x in columns for y in rows
    ]
    pen.paint("".join(marks), stroke=INK, width=MARK_WIDTH, cap="butt")
    if layout.folded:
        fold = line((far, top - _TICK), (far, bottom + _TICK))
        pen.paint(fold, stroke=INK, width=MARK_WIDTH, cap="butt", dash=(3, 1.5))


def margin_label(pen: Pen, paper: Paper, layout: Layout, text: str) -> None:
    """The label and ruler, in whichever margin has more room."""
    columns, rows = layout.cuts(paper)
    side, end = layout.margins
    if rows[0] - end >= columns[0] - side:
        place = pen.at(paper.width / 2, max(end, rows[0] - _TICK - _STRIP_HEIGHT - 1))
    else:
        place = pen.at(side, paper.height / 2, turn=-90)
    with place:
        label(pen, text)


def label(pen: Pen, text: str) -> None:
    """A strip that hangs from the origin: what the page is, and a ruler that shows whether it was scaled."""
    left, right, baseline = -_STRIP_LENGTH / 2, _STRIP_LENGTH / 2, _STRIP_HEIGHT - 0.8
    check = f"Print at 100%. Ruler: {RULER} mm"
    start = right - RULER
    pen.paint(rect(left - 1, 0, _STRIP_LENGTH + 2, _STRIP_HEIGHT), WHITE)
    pen.text(text, left, baseline, _SMALL.fitted(text, start - left - _SMALL.width(check) - 5))
    pen.text(check, start - 1.5, baseline, _SMALL, "right")
    ticks = (line((start + mm, baseline), (start + mm, 1.5 if mm % 10 else 0.4)) for mm in range(0, RULER + 1, 5))
    pen.paint(line((start, baseline), (right, baseline)) + "".join(ticks), stroke=INK, width=MARK_WIDTH, cap="square")
