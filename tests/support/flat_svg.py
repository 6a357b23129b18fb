"""Holds our own art to the few shapes and paints that the pen draws just as a browser would."""

import re
from xml.etree import ElementTree

from printing.drawing.figures import parts

MAX_BYTES = 100_000
_REACH = 400  # how far from its origin a shape may stray
_SVG = "{http://www.w3.org/2000/svg}"
_ELEMENTS = [f"{_SVG}{name}" for name in ("path", "circle", "ellipse", "rect", "polygon")]
_SIZE, _HEX = r"[0-9]{1,3}(\.[0-9]+)?", r"#([0-9A-Fa-f]{3}){1,2}"
_GEOMETRY = {
    **dict.fromkeys(["cx", "cy", "x", "y"], f"-?{_SIZE}"),
    **dict.fromkeys(["r", "rx", "ry", "width", "height"], _SIZE),
    **dict.fromkeys(["d", "points"], r"[-+.,0-9\sEeMmLlHhVvCcSsQqTtAaZz]+"),
}
_PAINT = {
    **dict.fromkeys(["fill", "stroke"], f"none|currentColor|{_HEX}"),
    "fill-rule": "nonzero|evenodd",
    "stroke-width": _SIZE,
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
}
_ROOT = _PAINT | {"viewBox": "0 0 100 100", "color": _HEX, "data-face": f"{_SIZE} {_SIZE} (?!0){_SIZE}"}
_SHAPE = _PAINT | _GEOMETRY | {"class": "shadow"}


def is_flat(svg):
    """Whether this is a character that the pen draws just as a browser would, and that is inert in both."""
    if len(svg) > MAX_BYTES or b"\0" in svg or re.search(rb"<!(?!--)|<\?(?!xml )", svg):
        return False
    try:
        root = ElementTree.fromstring(svg)
        return (
            root.tag == f"{_SVG}svg"
            and "viewBox" in root.attrib
            and len(root) > 0
            and _only(root, _ROOT)
            and all(shape.tag in _ELEMENTS and len(shape) == 0 and _only(shape, _SHAPE) for shape in root)
            and all(_within_reach(part.shape) for part in parts(svg))
        )
    except (ElementTree.ParseError, ValueError, LookupError, ArithmeticError, TypeError, AttributeError):
        return False  # svgelements meets a broken path with any of these


def _only(element, allowed):
    return all(name in allowed and re.fullmatch(allowed[name], value) for name, value in element.items())


def _within_reach(shape):
    return all(abs(float(word)) <= _REACH for word in shape.split() if word not in "mlch")
