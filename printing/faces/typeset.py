"""Sets a game's guide as blocks whose heights are known before they are drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cards.colors import INK, WHITE, Color
from cards.guide import Line, Section
from printing.drawing.palette import MIST
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import line, rect
from printing.faces import pictures
from printing.faces.parts import chip

_PADDING = 2.0  # inside a box
_BETWEEN_BOXES = 1.5
_BETWEEN_COLUMNS = 6.0


@dataclass(frozen=True)
class Block:
    """Something that is drawn downwards from the origin."""

    height: float
    draw: Callable[[Pen], None]


def stack(blocks: Sequence[Block], gap: float = 0) -> Block:
    """Returns the blocks one under another."""

    def draw(pen: Pen) -> None:
        y = 0.0
        for block in blocks:
            with pen.at(0, y):
                block.draw(pen)
            y += block.height + gap

    return Block(sum(block.height for block in blocks) + gap * max(0, len(blocks) - 1), draw)


def box(pen: Pen, width: float, height: float) -> None:
    """Draws the pale ground that holds a picture and its words."""
    if pen.low_ink:
        pen.paint(rect(0, 0, width, height, 2.5), WHITE, INK, 0.15)
    else:
        pen.paint(rect(0, 0, width, height, 2.5), MIST)


@dataclass(frozen=True)
class Typesetter:
    """Makes blocks `width` millimetres wide, with type of `size` points and rules of `color`."""

    width: float
    size: float
    color: str

    def section(self, section: Section) -> Block:
        return stack([self.heading(section.title), self.lines(section.lines)])

    def lines(self, lines: Sequence[Line]) -> Block:
        return stack([self._line(said) for said in lines], 0.11 * self.size)

    def in_two_columns(self, section: Section) -> Block:
        """Returns a section whose lines run down two columns that are as level as they can be."""
        column = replace(self, width=(self.width - _BETWEEN_COLUMNS) / 2)
        lines = section.lines
        splits = [(column.lines(lines[:cut]), column.lines(lines[cut:])) for cut in range(len(lines), 0, -1)]
        left, right = min(splits, key=lambda pair: max(pair[0].height, pair[1].height))

        def draw(pen: Pen) -> None:
            left.draw(pen)
            with pen.at(column.width + _BETWEEN_COLUMNS, 0):
                right.draw(pen)

        return stack([self.heading(section.title), Block(max(left.height, right.height), draw)])

    def pictured(self, section: Section, illustrator: pictures.Illustrator) -> Block:
        """Returns a section as a row of boxes, each with a line's picture above its words."""
        widths = self._box_widths(section.lines)
        captions = [self._caption(said, width) for said, width in zip(section.lines, widths, strict=True)]
        caption_top = _PADDING + pictures.HEIGHT + 1.2
        height = caption_top + max(caption.height for caption in captions) + 1.2

        def draw(pen: Pen) -> None:
            left = 0.0
            for said, width, caption in zip(section.lines, widths, captions, strict=True):
                with pen.at(left, 0):
                    box(pen, width, height)
                    with pen.at(width / 2, _PADDING + pictures.HEIGHT / 2):
                        illustrator.draw(pen, said.picture)
                    with pen.at(width / 2, caption_top):
                        caption.draw(pen)
                left += width + _BETWEEN_BOXES

        return stack([self.heading(section.title), Block(height, draw)])

    def _box_widths(self, lines: Sequence[Line]) -> list[float]:
        """Gives each box the width of its picture, and shares out the rest by the length of their words."""
        least = [pictures.picture_width(said.picture) + _PADDING for said in lines]
        spare = self.width - sum(least) - _BETWEEN_BOXES * (len(lines) - 1)
        # A width that would hold the words in two lines, less what the box has already.
        wants = [max(1, len(said.text) + 15 - width) for said, width in zip(lines, least, strict=True)]
        return [width + spare * want / sum(wants) for width, want in zip(least, wants, strict=True)]

    def heading(self, text: str) -> Block:
        style = Type("display", 1.4 * self.size)
        baseline = 0.14 * self.size + style.cap_height

        def draw(pen: Pen) -> None:
            pen.text(text, 0, baseline, style)
            middle = baseline - style.cap_height / 2
            rule = line((style.width(text) + 2.5, middle), (self.width - 0.5, middle))
            pen.paint(rule, stroke=self.color, width=0.3 if pen.low_ink else self.size / 11)

        return Block(baseline + 0.16 * self.size, draw)

    def glyph_key(self, colors: Sequence[Color]) -> Block:
        pitch = self.width / len(colors)
        radius = 0.38 * self.size

        def draw(pen: Pen) -> None:
            for place, color in enumerate(colors):
                chip(pen, color, (place + 0.5) * pitch, radius, radius)
                pen.label(color.title(), (place + 0.5) * pitch, 2.7 * radius, Type("bold", self.size))

        return Block(3.2 * radius, draw)

    def _caption(self, said: Line, box_width: float) -> Block:
        """Returns a line centred on the origin, with its lead above the rest."""
        width = box_width - _PADDING
        plain = Type("text", self.size)
        bold = Type("bold", self.size).fitted(said.lead, width)
        rows = plain.balance(said.text, width)

        def draw(pen: Pen) -> None:
            pen.text(said.lead, 0, 0.78 * plain.leading, bold, "center")
            for row, words in enumerate(rows, 1):
                pen.text(words, 0, 0.78 * plain.leading + row * plain.tight_leading, plain, "center")

        return Block(plain.leading + len(rows) * plain.tight_leading, draw)

    def _line(self, said: Line) -> Block:
        plain = Type("text", self.size)
        bold = Type("bold", self.size).fitted(said.lead, self.width)
        lead_width = bold.width(f"{said.lead} ")
        rows = plain.wrap(said.text, self.width, lead_width)

        def draw(pen: Pen) -> None:
            pen.text(said.lead, 0, 0.78 * plain.leading, bold)
            for row, words in enumerate(rows):
                pen.text(words, lead_width if row == 0 else 0, (row + 0.78) * plain.leading, plain)

        return Block(len(rows) * plain.leading, draw)
