"""A PDF drawn in millimetres from the top left corner, with y running down."""

import math
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from PIL import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from cards.colors import INK
from printing.drawing.palette import channels
from printing.drawing.shapes import Shape, circle, numbers
from printing.lettering import composed, dots_over, font_for

PT = 25.4 / 72  # mm
Align = Literal["left", "center", "right"]

_READABLE = 8  # points; a word that would need smaller type is broken instead
_REACH = 500  # how far a stamp may draw from its origin
_SAVING = threading.Lock()  # documents share each font's file cursor while they embed it

rl_config.useA85 = False  # a quarter larger, and slow


@dataclass(frozen=True)
class Type:
    """A typeface from FONT_FILES, at a size in points."""

    font: str
    size: float
    color: str = INK

    @property
    def cap_height(self) -> float:
        return float(pdfmetrics.getFont(f"cardside-{self.font}").face.capHeight / 1000 * self.size * PT)

    @property
    def leading(self) -> float:
        return 1.22 * self.size * PT

    @property
    def tight_leading(self) -> float:
        return 1.08 * self.size * PT

    def width(self, text: str) -> float:
        return _ems(text, self.font) * self.size * PT

    def fitted(self, text: str, width: float) -> "Type":
        """Draws this type, made smaller if `text` would be wider than `width`."""
        return replace(self, size=self.size * width / max(width, self.width(text)))

    def within(self, text: str, width: float, height: float) -> "Type":
        """Draws this type, made smaller until `text` wraps into a box."""
        for_longest_word = self.fitted(max(text.split(), key=self.width, default=""), width)
        style = replace(self, size=max(for_longest_word.size, min(self.size, _READABLE)))
        while len(style.wrap(text, width)) * style.tight_leading > height:
            style = replace(style, size=style.size - 0.1)
        return style

    def wrap(self, text: str, width: float, indent: float = 0) -> list[str]:
        """Returns lines no wider than `width`, of which the first gives up `indent`. Line breaks are kept."""
        return self._lines(self._broken(text, width), width, indent)

    def _broken(self, text: str, width: float) -> str:
        """Returns the text with line breaks put into any word that is wider than a line."""
        for word in text.split():
            if len(word) > 1 and self.width(word) > width + 0.01:
                cut = max(at for at in range(1, len(word)) if at == 1 or self.width(word[:at]) <= width)
                text = text.replace(word, f"{word[:cut]}\n{self._broken(word[cut:], width)}")
        return text

    def _lines(self, text: str, width: float, indent: float = 0) -> list[str]:
        first, *others = text.split("\n")
        lines = [""] if indent and indent + self.width(first.split(" ")[0]) > width else []
        for word in first.split(" "):
            if lines and lines[-1] and self.width(f"{lines[-1]} {word}") <= width - (indent if len(lines) == 1 else 0):
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines + [line for other in others for line in self._lines(other, width)]

    def balance(self, text: str, width: float) -> list[str]:
        """Returns as few lines as `wrap` gives, but broken at punctuation where possible, and otherwise evenly."""

        def faults(lines: list[str]) -> tuple[int, bool, int]:
            lone_word = len(lines) > 1 and " " not in lines[-1]
            return len(lines), lone_word, sum(line[-1:] not in ".,!?:" for line in lines)

        text = self._broken(text, width)
        return min((self._lines(text, width * share / 100) for share in range(55, 101, 3)), key=faults)


@lru_cache(maxsize=4096)  # finding the best line breaks measures the same words many times
def _ems(text: str, font: str) -> float:
    return float(pdfmetrics.stringWidth(composed(text), font_for(text, font), 1))


@cache
def _rgb(color: str) -> str:
    return numbers(*(channel / 255 for channel in channels(color)))


class Pen:
    """Draws pages of one size. With `low_ink`, painters leave large areas white."""

    def __init__(self, width: float, height: float, title: str = "", *, low_ink: bool = False) -> None:
        self.width = width
        self.height = height
        self.low_ink = low_ink
        self._stamps: dict[Hashable, str] = {}
        # Naming a first font keeps reportlab from adding an unembedded Helvetica.
        self._canvas = Canvas(
            None, (width / PT, height / PT), invariant=True, initialFontName="cardside-text", lang="en-GB"
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("Cardside")
        self._canvas.setCreator("Cardside")
        self._canvas.setSubject("Unofficial. Print at actual size.")
        self.prefer("PrintScaling", "None")

    def prefer(self, setting: str, value: str) -> None:
        """Set a default for the viewer's print dialogue."""
        self._canvas.setViewerPreference(setting, value)

    @contextmanager
    def page(self) -> Iterator[None]:
        self._canvas.transform(1 / PT, 0, 0, -1 / PT, 0, self.height / PT)
        yield
        self._canvas.showPage()

    def finish(self) -> bytes:
        with _SAVING:
            return bytes(self._canvas.getpdfdata())

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Move the origin, then scale and turn clockwise about it."""
        cos = scale * math.cos(math.radians(turn))
        sin = scale * math.sin(math.radians(turn))
        self._canvas.addLiteral(f"q {numbers(cos, sin, -sin, cos, x, y, places=4)} cm")
        yield
        self._canvas.addLiteral("Q")

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        self._canvas.addLiteral(f"q {shape}W n")
        yield
        self._canvas.addLiteral("Q")

    def stamp(self, draw: Callable[..., None], *arguments: Hashable) -> None:
        """Calls `draw(pen, *arguments)`, and stores the result once in the PDF however often it is stamped."""
        key = (draw, arguments)
        if key not in self._stamps:
            self._stamps[key] = f"S{len(self._stamps)}"
            self._canvas.beginForm(self._stamps[key], -_REACH, -_REACH, _REACH, _REACH)
            draw(self, *arguments)
            self._canvas.endForm()
        self._canvas.doForm(self._stamps[key])

    def paint(
        self,
        shape: Shape,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 0.3,
        *,
        even_odd: bool = False,
        cap: str = "round",
        join: str = "round",
        dash: tuple[float, ...] = (),
    ) -> None:
        setup = ""
        operator = "S"
        if fill:
            setup = f"{_rgb(fill)} rg "
            operator = "B" if stroke else "f"
            if even_odd:
                operator += "*"
        if stroke:
            ends = f"{('butt', 'round', 'square').index(cap)} J {('miter', 'round', 'bevel').index(join)} j"
            setup += f"{_rgb(stroke)} RG {numbers(width)} w {ends} [{numbers(*dash)}] 0 d "
        if fill or stroke:
            self._canvas.addLiteral(setup + shape + operator)

    def picture(self, picture: Image.Image, x: float, y: float, width: float, height: float) -> None:
        self._canvas.addLiteral(f"q 1 0 0 -1 {numbers(x, y + height)} cm")
        self._canvas.drawImage(ImageReader(picture), 0, 0, width, height, mask="auto")
        self._canvas.addLiteral("Q")

    def text(self, text: str, x: float, y: float, style: Type, align: Align = "left", *, swell: float = 0) -> None:
        """Draws one line with its baseline at `y`. `swell` fattens the letters, to lie behind them as an outline."""
        x -= style.width(text) * {"left": 0, "center": 0.5, "right": 1}[align]
        run = self._canvas.beginText()
        run.setTextTransform(PT, 0, 0, -PT, round(x, 3), round(y, 3))
        run.setFont(font_for(text, style.font), round(style.size, 2))
        run.textOut(composed(text))
        outline = f"{_rgb(style.color)} RG {numbers(2 * swell)} w 1 j [] 0 d 2 Tr " if swell else ""
        self._canvas.addLiteral(f"q {_rgb(style.color)} rg {outline}{run.getCode()} Q")
        em = style.size * PT
        for along in dots_over(text, style.font):
            self.paint(circle(x + along * em, y - 0.84 * em, 0.085 * em + swell), style.color)

    def label(self, text: str, x: float, y: float, style: Type, *, swell: float = 0) -> None:
        """Draws one line with its capitals centred on a point."""
        self.text(text, x, y + style.cap_height / 2, style, "center", swell=swell)

    def paragraph(self, text: str, x: float, y: float, width: float, style: Type, align: Align = "left") -> float:
        """Draws wrapped lines from `y` down, and returns where they end."""
        for line in style.balance(text, width):
            self.text(line, x, y + 0.76 * style.leading, style, align)
            y += style.leading
        return y

    def block(self, text: str, x: float, y: float, width: float, height: float, style: Type) -> None:
        """Draws centred lines in a box that hangs from (x, y), in smaller type if they need it."""
        style = style.within(text, width, height)
        lines = style.balance(text, width)
        y += (height - len(lines) * style.tight_leading) / 2
        for place, line in enumerate(lines):
            self.text(line, x, y + (place + 0.76) * style.tight_leading, style, "center")
