"""A two-sided sheet that shows how far a printer shifts its second side."""

from functools import partial

from cards.colors import INK, WHITE
from printing.drawing.palette import BLACK, GREY, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import line, polygon
from printing.options import MAX_OFFSET, PrintOptions
from printing.pages import Page
from printing.pages.cards import label
from printing.paper import PAPERS, Paper

_STEPS = [half / 2 for half in range(-2 * MAX_OFFSET, 2 * MAX_OFFSET + 1)]
_TITLE = Type("display", 22)
_HEADING = Type("display", 13)
_BODY = Type("text", 10.5)
_NUMBER = Type("bold", 8.5)
_LEADER = mix(GREY, WHITE, 0.3)
# The text keeps clear of the lines that show through.
_LEFT = -88
_RIGHT = 16
_COLUMN = 72
_TOP = -112


def pages(options: PrintOptions) -> list[Page]:
    paper = PAPERS[options.paper]
    return [partial(_front, paper=paper), partial(_back, paper=paper, offset=options.offset)]


def _heading(pen: Pen, paper: Paper, number: int, title: str) -> None:
    with pen.at(0, _TOP - 14):
        label(pen, f"Cardside calibration · {paper.title} · page {number} of 2")
    pen.text(title, _LEFT, _TOP + 6, _TITLE)
    with pen.at(_RIGHT + _COLUMN - 6, _TOP + 3):
        pen.paint(polygon([(0, -7), (6, 0), (2.2, 0), (2.2, 6), (-2.2, 6), (-2.2, 0), (-6, 0)]), INK)


def _steps(pen: Pen, x: float, *steps: tuple[str, str]) -> None:
    y: float = _TOP + 20
    for heading, text in steps:
        pen.text(heading, x, y, _HEADING)
        y = pen.paragraph(text, x, y + 2, _COLUMN, _BODY) + 9


def _front(pen: Pen, paper: Paper) -> None:
    with pen.at(paper.width / 2, paper.height / 2):
        _heading(pen, paper, 1, "Line up the backs")
        printing = "Use thin paper, at 100%, with the same tray and two-sided setting that you will use for the cards."
        _steps(
            pen,
            _LEFT,
            ("1. Print both sides of one sheet", printing),
            (
                "2. Hold it up to a light",
                "Look at the other side, with its arrow pointing up. These lines show through.",
            ),
        )
        pen.paint(line((-93, 0), (93, 0)) + line((0, -121), (0, 121)), stroke=BLACK, width=0.5, cap="butt")


def _back(pen: Pen, paper: Paper, offset: tuple[float, float]) -> None:
    """Draws the side with the scales. An offset moves them as it would the backs, to show what is left to correct."""
    with pen.at(paper.width / 2, paper.height / 2):
        _heading(pen, paper, 2, "Check your offset" if any(offset) else "Read your offset")
        _steps(
            pen,
            _LEFT,
            ("3. Compare the two arrows", "At the same end of the sheet, your flip is long. At opposite ends, short."),
            ("4. Find the bars on the lines", "On each scale, note the bar that lies exactly on the line behind it."),
        )
        if any(offset):
            moved = "These scales are already moved {:g} right and {:g} down.".format(*offset)
            advice = f"{moved} If both read 0, your numbers are right. If not, add what you read to them."
        else:
            advice = "If RIGHT is 1.5 and DOWN is -2, give the Print page those two numbers, or type:"
            for row, text in enumerate(("cardside print --backs", "--flip long --offset 1.5,-2")):
                pen.text(text, _RIGHT + 4 * row, _TOP + 42 + 5 * row, Type("bold", 11))
        _steps(pen, _RIGHT, ("5. Print the cards with backs", advice))
        with pen.at(*offset):
            _scales(pen)


def _scales(pen: Pen) -> None:
    """Draws bars as far from the page's middle as their numbers say, so the one on the line names the offset."""
    pen.text("DOWN: the second number", _LEFT, -17, _HEADING)
    pen.text("RIGHT: the first number", _RIGHT + 4, 70, _HEADING)
    for step in _STEPS:
        x = step * 14.2
        y = 68 + step * 8.2
        pen.paint(line((x - 2.9, step), (x + 2.9, step)), stroke=BLACK, width=0.4, cap="butt")
        pen.paint(line((x, -9), (x, step - 1.5)), stroke=_LEADER, width=0.3, dash=(0, 1))
        pen.label(f"{step:g}", x, -11.5, _NUMBER)
        pen.paint(line((step, y - 1.8), (step, y + 1.8)), stroke=BLACK, width=0.4, cap="butt")
        pen.paint(line((-9.5, y), (step - 1.5, y)), stroke=_LEADER, width=0.3, dash=(0, 1))
        pen.text(f"{step:g}", -10.5, y + 1, _NUMBER, "right")
