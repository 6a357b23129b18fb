import subprocess
import sys
from xml.etree import ElementTree

import pytest

from cards.colors import Color
from cards.decks import RUMBLE
from printing.art import dressed, glyph_svg, mascot_in, own_character
from printing.fonts import FONT_FILES

SHAPES = {"path", "circle", "ellipse", "rect", "polygon"}
GEOMETRY = {"d", "cx", "cy", "r", "rx", "ry", "x", "y", "width", "height", "points"}
PAINT = {"fill", "fill-rule", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "class"}


def character_svg(rumbler, color=None, portrait=False):
    return dressed(own_character(rumbler.art), color, portrait=portrait)


@pytest.mark.parametrize(
    "svg",
    [*map(character_svg, RUMBLE.characters.values()), *map(glyph_svg, Color)],
    ids=[*RUMBLE.characters, *Color],
)
def test_art_uses_only_what_the_pen_draws(svg):
    root = ElementTree.fromstring(svg)
    assert svg.startswith("<svg ")
    assert root.get("viewBox") == "0 0 100 100"
    assert "currentColor" in svg
    for element in root:
        assert element.tag.removeprefix("{http://www.w3.org/2000/svg}") in SHAPES
        assert set(element.attrib) <= GEOMETRY | PAINT


def test_no_two_drawings_are_alike():
    assert len({*map(character_svg, RUMBLE.characters.values()), *map(glyph_svg, Color)}) == 16


@pytest.mark.parametrize("rumbler", RUMBLE.characters.values())
def test_a_portrait_is_the_square_round_the_face_in_the_team_colour(rumbler):
    root = ElementTree.fromstring(character_svg(rumbler, Color.GREEN, portrait=True))
    left, top, width, height = map(float, root.get("viewBox").split())
    face = [float(number) for number in root.get("data-face").split()]
    assert [left + width / 2, top + height / 2, width / 2] == pytest.approx(face)
    assert root.get("color") == "#66CE93"


def test_the_mascot_wears_a_different_hat_in_each_colour():
    drawings = {color: ElementTree.fromstring(mascot_in(color)) for color in Color}
    assert [root.get("color") for root in drawings.values()] == [color.hex for color in Color]
    assert len({tuple(part.get("d") for part in root) for root in drawings.values()}) == len(Color)


def test_the_fonts_are_installed():
    assert {name for name, file in FONT_FILES.items() if file.is_file()} == {"display", "text", "bold"}


def test_art_fonts_options_and_help_load_without_the_heavy_libraries():
    script = (
        "import sys, printing.art, printing.fonts, printing.options, companion.cli.print, companion.cli.export;"
        "print(*sorted({'reportlab', 'pypdfium2', 'svgelements', 'PIL'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.strip() == b""
