"""Sets a game's guide as blocks whose heights are known before they are drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cards.colors import INK, WHITE, Color
from cards.engine import Line, Section
from printing.drawing.figures import glyph
from printing.drawing.palette import GOLD
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import circle, line, rect
from printing.faces.parts import chip, panel


@dataclass(frozen=True)
class Block:
    """Hangs from the origin."""

    height: float
    draw: Callable[[Pen], None]


def stack(blocks: Sequence[Block], gap: float = 0) -> Block:
    def draw(pen: Pen) -> None:
        y = 0.0
        for block in blocks:
            with pen.at(0, y):
                block.draw(pen)
            y += block.height + gap

    return Block(sum(block.height for block in blocks) + gap * max(0, len(blocks) - 1), draw)


def two_columns(blocks: Sequence[Block], second: float, gap: float) -> Block:
    """As level as they can be. The second column starts at x = `second`."""
    splits = ((stack(blocks[:place], gap), stack(blocks[place:], gap)) for place in range(1, len(blocks)))
    left, right = min(splits, key=lambda pair: max(column.height for column in pair))

    def draw(pen: Pen) -> None:
        left.draw(pen)
        with pen.at(second, 0):
            right.draw(pen)

    return Block(max(left.height, right.height), draw)


@dataclass(frozen=True)
class Typesetter:
    """For a column `width` millimetres wide, with type of `size` points and rules of `color`."""

    width: float
    size: float
    color: str

    def section(self, section: Section) -> Block:
        return stack([self.heading(section.title), self.lines(section.lines)])

    def lines(self, lines: Sequence[Line]) -> Block:
        blocks = [
            stack([self._line(each), self._word(each.tiles)]) if each.tiles else self._line(each) for each in lines
        ]
        return stack(blocks, 0.14 * self.size)

    def heading(self, text: str) -> Block:
        style = Type("display", 1.45 * self.size)

        def draw(pen: Pen) -> None:
            pen.text(text, 0, style.cap_height, style)
            middle = style.cap_height / 2
            rule = line((style.width(text) + 2.5, middle), (self.width - 0.5, middle))
            pen.paint(rule, stroke=self.color, width=0.3 if pen.low_ink else self.size / 11)

        return Block(style.cap_height + 0.2 * self.size, draw)

    def glyph_key(self, colors: Sequence[Color]) -> Block:
        pitch, radius = self.width / len(colors), 0.38 * self.size

        def draw(pen: Pen) -> None:
            for place, color in enumerate(colors):
                chip(pen, color, (place + 0.5) * pitch, radius, radius)
                pen.label(color.title(), (place + 0.5) * pitch, 2.7 * radius, Type("bold", self.size))

        return Block(3.2 * radius, draw)

    def _line(self, said: Line) -> Block:
        bold, plain, leading = Type("bold", self.size), Type("text", self.size), Type("text", self.size).leading
        radius = 0.22 * self.size
        indent, taken = 2.7 * radius if said.mark else 0, bold.width(f"{said.lead} ") if said.lead else 0
        rows = plain.wrap(said.text, self.width - indent, taken)

        def draw(pen: Pen) -> None:
            if said.mark:
                pen.paint(circle(radius, leading / 2, radius), WHITE if pen.low_ink else GOLD, INK, 0.25)
                pen.label(said.mark, radius, leading / 2, Type("display", 0.95 * self.size))
            pen.text(said.lead, indent, 0.78 * leading, bold)
            for row, words in enumerate(rows):
                pen.text(words, indent + (0 if row else taken), (row + 0.78) * leading, plain)

        return Block(len(rows) * leading, draw)

    def _word(self, tiles: Sequence[tuple[str, Color]]) -> Block:
        scale = self.size / 12.5

        def draw(pen: Pen) -> None:
            for place, (letter, color) in enumerate(tiles):
                ink = INK if pen.low_ink else color.text_hex
                with pen.at(scale * (6.5 + place * 12.3), scale * 9.5, scale, turn=(-3, 2, -1, 3)[place % 4]):
                    pen.paint(rect(-5.6, -8, 11.2, 16, 1.4), WHITE, INK, 0.3)
                    panel(pen, rect(-4.7, -7.1, 9.4, 14.2, 0.9), color.hex)
                    pen.label(letter, 0, -2.5, Type("display", 22, ink))
                    glyph(pen, color, 0, 3.8, 4, ink)

        return Block(18.5 * scale, draw)
