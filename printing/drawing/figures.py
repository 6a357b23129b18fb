"""Characters and glyphs, drawn with a pen. A character's art is a flat SVG, a PNG, or None if nobody has drawn it.

A flat SVG is a list of shapes with plain fills and strokes. It can hold no script, link, text or picture.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from xml.etree import ElementTree

import svgelements

from cards.colors import INK, WHITE, Color
from printing.art import glyph_svg
from printing.drawing import photos
from printing.drawing.palette import GREY, mix
from printing.drawing.pen import Pen, Type
from printing.drawing.shapes import Shape, circle, rect, traced
from printing.lettering import capitals

_STICKER = 2.2  # the white outline round a figure, in the SVG's units
_SVG = "{http://www.w3.org/2000/svg}"
_ELEMENTS = {
    f"{_SVG}path": lambda geometry: svgelements.Path(geometry["d"]),
    f"{_SVG}circle": svgelements.Circle,
    f"{_SVG}ellipse": svgelements.Ellipse,
    f"{_SVG}rect": svgelements.Rect,
    f"{_SVG}polygon": svgelements.Polygon,
}
_GEOMETRY = ("cx", "cy", "x", "y", "r", "rx", "ry", "width", "height", "d", "points")
_DEFAULTS = {"color": "#000", "fill": "#000", "stroke": "none", "stroke-width": "1", "data-face": "50 50 50"}


@dataclass(frozen=True)
class Part:
    shape: Shape
    style: dict[str, str]

    @property
    def is_shadow(self) -> bool:
        return self.style.get("class") == "shadow"

    @property
    def stroke_width(self) -> float:
        return 0 if self.style["stroke"] == "none" else float(self.style["stroke-width"])


@lru_cache(maxsize=128)
def parts(svg: bytes) -> tuple[Part, ...]:
    root = ElementTree.fromstring(svg)
    found = []
    for element in root:
        outline = _ELEMENTS[element.tag]({name: value for name, value in element.items() if name in _GEOMETRY})
        found.append(Part(traced(outline), _DEFAULTS | root.attrib | element.attrib))
    return tuple(found)


@cache
def _color(value: str, current: str, pale: bool) -> str | None:
    if value == "none":
        return None
    color = str(svgelements.Color(current if value == "currentColor" else value).hexrgb).upper()
    return mix(color, WHITE, 0.8) if pale and color != INK else color


def _draw(pen: Pen, svg: bytes, color: str | None, pale: bool) -> None:
    for part in parts(svg):
        if not part.is_shadow:
            current = color or part.style["color"]
            pen.paint(
                part.shape,
                _color(part.style["fill"], current, pale),
                _color(part.style["stroke"], current, pale),
                part.stroke_width,
                even_odd=part.style.get("fill-rule") == "evenodd",
                cap=part.style.get("stroke-linecap", "butt"),
                join=part.style.get("stroke-linejoin", "miter"),
            )


def sticker(pen: Pen, svg: bytes) -> None:
    """Draws the white outline that lifts a drawing off a coloured ground."""
    for part in parts(svg):
        if not part.is_shadow:
            pen.paint(part.shape, stroke=WHITE, width=part.stroke_width + 2 * _STICKER)


def _outline(pen: Pen, svg: bytes) -> None:
    """Draws an SVG as in a colouring book, with fine lines."""
    for part in parts(svg):
        fill, stroke = (_ink_or_white(part.style[paint]) for paint in ("fill", "stroke"))
        width = part.stroke_width
        if stroke == INK:  # a wide stroke is the edge of a limb, whose inside is the next stroke
            width = width - 2.5 if width > 4.5 else 0.55
        pen.paint(part.shape, fill, stroke, width)


def _ink_or_white(paint: str) -> str | None:
    return {"none": None, INK: INK}.get(paint, WHITE)


def line_art(pen: Pen, svg: bytes, color: str) -> None:
    """Draws a drawing in its own units, or only its lines when saving ink."""
    if pen.low_ink:
        pen.stamp(_outline, svg)
    else:
        pen.stamp(_draw, svg, color, False)


def glyph(pen: Pen, color: Color, x: float, y: float, size: float, fill: str) -> None:
    """Draws a colour's shape, centred on a point."""
    with pen.at(x, y, size / 100), pen.at(-50, -50):
        pen.stamp(_draw, glyph_svg(color).encode(), fill, False)


def character(pen: Pen, art: bytes | None, color: Color | None, x: float, y: float, size: float, shadow: str) -> None:
    """Draws a whole figure with a white outline, centred on a point."""
    with pen.at(x - size / 2, y - size / 2, size / 100):
        if art is None:
            pen.stamp(_frame)
        elif photos.is_png(art):
            pen.stamp(photos.figure, art)
        else:
            for part in parts(art):
                if part.is_shadow and not pen.low_ink:
                    pen.paint(part.shape, shadow)
            pen.stamp(sticker, art)
            pen.stamp(_draw, art, color.hex if color else None, pen.low_ink)


def _frame(pen: Pen) -> None:
    left, top, width, height = photos.AREA
    pen.paint(rect(left, top, width, height, 5), WHITE, INK, 0.6 if pen.low_ink else 1.6)
    pen.paint(
        rect(left + 3.5, top + 3.5, width - 7, height - 7, 3), stroke=mix(GREY, WHITE, 0.5), width=0.6, dash=(2, 2)
    )
    pen.label("Draw me!", left + width / 2, top + height - 8, Type("display", 15, mix(GREY, WHITE, 0.5)))


def portrait(pen: Pen, art: bytes | None, name: str, color: Color | None, x: float, y: float, radius: float) -> None:
    """Draws a figure's face in a ring, or the start of its name."""
    ring = circle(x, y, radius)
    pen.paint(ring, mix(color.hex, WHITE, 0.7) if color and not pen.low_ink else WHITE)
    with pen.inside(ring):
        if art is None:
            letters = _initials(name)
            pen.label(letters, x, y, Type("display", 3.4 * radius).fitted(letters, 1.55 * radius))
        elif photos.is_png(art):
            with pen.at(x, y, radius):
                pen.stamp(photos.face, art)
        else:
            face_x, face_y, face_radius = map(float, parts(art)[0].style["data-face"].split())
            with pen.at(x, y, radius / face_radius), pen.at(-face_x, -face_y):
                pen.stamp(_draw, art, color.hex if color else None, pen.low_ink)
    pen.paint(ring, stroke=INK, width=0.2 + radius / 25)


def _initials(name: str) -> str:
    words = name.split()
    return capitals("".join(word[0] for word in words[:3])) if len(words) > 1 else name[:3]
