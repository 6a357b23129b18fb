"""The characters and glyphs as SVG, for paper and phone alike."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from cards.colors import Color
from cards.decks import RUMBLE

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


def _source(name: str) -> str:
    return (Path(__file__).parent / f"{name}.svg").read_text(encoding="utf-8")


def dressed(svg: bytes, color: Color | None = None, *, portrait: bool = False) -> str:
    """Returns a rumbler dressed in `color`, or in its own. A portrait is cropped to the square round the face."""
    root = ElementTree.fromstring(svg)
    if color:
        root.set("color", Color(color).hex)
    if portrait:
        x, y, radius = map(float, root.attrib["data-face"].split())
        root.set("viewBox", f"{x - radius:g} {y - radius:g} {2 * radius:g} {2 * radius:g}")
    return ElementTree.tostring(root, encoding="unicode")


@cache
def glyph_svg(color: Color) -> str:
    """Returns a colour's shape, filled with `currentColor`: black as an image, the text's colour when inline."""
    return _source(f"glyph-{Color(color)}")


@cache
def mascot_svg(part: str) -> bytes:
    """Returns Gumball's mascot: its "body", its "smile", or the hat and eyes of a colour or of "wild"."""
    return _source(f"gumball-{part}").encode()


def mascot_in(color: Color) -> str:
    """Returns the whole mascot in one colour, as an SVG that is cropped close round it."""
    root = ElementTree.fromstring(mascot_svg("body"))
    for part in ("smile", color):
        root.extend(ElementTree.fromstring(mascot_svg(part)))
    root.set("color", color.hex)
    root.set("viewBox", "-80 -88 160 160")
    return ElementTree.tostring(root, encoding="unicode")


def own_character(name: str) -> bytes | None:
    """Returns the drawing of one of the standard rumblers, if that is whose it is."""
    return _characters().get(name)


@cache
def _characters() -> Mapping[str, bytes]:
    return {rumbler.art: _source(rumbler.art).encode() for rumbler in RUMBLE.characters.values() if rumbler.art}
