"""A stranger's SVG → a PNG, so that none of it but its looks reaches a page or a PDF."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from cards.packs.fields import PRINTABLE, BadPack, shown
from printing.fonts import FONT_FILES

MAX_BYTES = 5_000_000

_PATIENCE = 20  # seconds
_SVG = "{http://www.w3.org/2000/svg}"
_EMBEDDED = re.compile(r"data:image/(png|jpe?g|gif|webp);base64,")
_BLANK = 3  # the renderer's exit status


def to_png(file: bytes) -> bytes:
    """Raises BadPack."""
    # -P keeps this folder, and so our module names, off the import path.
    command = [sys.executable, "-P", str(Path(__file__).with_name("svg_renderer.py")), *map(str, FONT_FILES.values())]
    try:
        done = subprocess.run(command, input=_checked(file), capture_output=True, timeout=_PATIENCE, check=False)
    except subprocess.TimeoutExpired:
        raise BadPack(f"It takes over {_PATIENCE} seconds to draw. Save it as a PNG instead.") from None
    if done.returncode == _BLANK:
        raise BadPack("Nothing is drawn on its page. Move the drawing on to the page.")
    if done.returncode:
        raise BadPack("It is too intricate to draw, or damaged. Save it as a PNG instead.")
    return done.stdout


def _checked(file: bytes) -> bytes:
    """Written out afresh, so that the renderer sees only what was checked."""
    if len(file) > MAX_BYTES:
        raise BadPack(f"An SVG has {MAX_BYTES // 10**6} MB at most. Save it as a PNG instead.")
    if b"<!ENTITY" in file.replace(b"\0", b""):
        raise BadPack("It defines XML entities. Save it from Inkscape as a plain SVG.")
    try:
        root = ElementTree.fromstring(file)
        if root.tag == "svg":
            root.set("xmlns", _SVG[1:-1])
        elif root.tag != f"{_SVG}svg":
            raise BadPack("It is not a picture. Use a PNG, JPEG, HEIC, WebP or SVG.")
        for element in root.iter():
            _check(element, element.tag.rpartition("}")[2])
        return bytes(ElementTree.tostring(root, encoding="utf-8"))
    except (ElementTree.ParseError, RecursionError, ValueError, LookupError):
        raise BadPack("It is not a whole SVG. Open it in a drawing program and save it again.") from None


def _check(element: ElementTree.Element, tag: str) -> None:
    for name in [name for name in element.attrib if name.endswith("href")]:
        link = element.attrib[name]
        if tag in ("image", "feImage") and not _EMBEDDED.match(link):
            raise BadPack(f"It links to {shown(link)}, and a pack may fetch nothing. Embed that picture in it.")
        if tag not in ("image", "feImage") and not link.startswith("#"):
            del element.attrib[name]
    if tag == "text" and (lacking := set("".join("".join(element.itertext()).split())) - PRINTABLE):
        raise BadPack(f"Our typefaces cannot draw its {shown(min(lacking))}. Turn its text into paths.")
