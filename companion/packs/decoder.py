"""A script that turns the picture file on its input into pixels, with Pillow and resvg.

It has a process of its own, because a small file can crash a decoder or ask for endless work, and so it imports nothing
else of ours. It prints a line for each thing that it cannot draw, as resvg does too. Then come a zero byte, the width
in four bytes, and rows of RGBA. If it refuses the file, its last line says why.
"""

import base64
import io
import json
import re
import sys
from contextlib import suppress
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

_REFUSED = 3  # an exit status
_MAX_PIXELS, _MAX_SVG_BYTES, _MEMORY = 55_000_000, 5_000_000, 1500 * 2**20
_PHOTO_SIDE, _DRAWN_SIDE, _MAX_PAGE_SIDE = 2000, 900, 4000  # pixels
_FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"]
_NOT_A_PICTURE = "It is not a picture. Use a PNG, JPEG, HEIC, WebP, GIF, BMP, TIFF or SVG."

_SVG = "{http://www.w3.org/2000/svg}"
_XML = re.compile(rb"\xff\xfe|\xfe\xff|(\xef\xbb\xbf)?\s*<")
_RISKY_ENTITY = re.compile(rb'<!ENTITY(?!\s+\w+\s+"http[^"&%]{1,80}")')  # Illustrator's stand for namespaces
_LIGHT_DARK = re.compile(r"light-dark\(((?:[^(),]|\([^()]*\))+),(?:[^()]|\([^()]*\))+\)")


class Refused(Exception):
    """Its message is for whoever chose the picture."""


def _raster(file: bytes) -> Image.Image:
    """Upright, in sRGB, and with its transparency."""
    is_heic = file[4:8] == b"ftyp" and b"avi" not in file[8:40]
    if is_heic:
        import pillow_heif

        pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
    try:
        image: Image.Image = Image.open(io.BytesIO(file), formats=["HEIF"] if is_heic else _FORMATS)
        if image.width * image.height > _MAX_PIXELS:
            raise Image.DecompressionBombError
        profile = image.info.get("icc_profile")
        image.draft(None, (_PHOTO_SIDE, _PHOTO_SIDE))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I;16"):  # grey, which `convert` would clip to white
            image = image.point(lambda level: level / 257)
        image = image if image.mode == "CMYK" else image.convert("RGBA")
        image.thumbnail((_PHOTO_SIDE, _PHOTO_SIDE))
    except Image.DecompressionBombError:
        raise Refused(f"A picture has {_MAX_PIXELS // 10**6} megapixels at most. Use a smaller one.") from None
    except UnidentifiedImageError:
        raise Refused(_NOT_A_PICTURE) from None
    rgba = image.convert("RGBA")
    if profile:
        try:
            source = ImageCms.getOpenProfile(io.BytesIO(profile))
            colors = image.convert({"GRAY": "L", "CMYK": "CMYK"}.get(source.profile.xcolor_space, "RGB"))
            srgb = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), colors.mode, "RGB").apply(colors)
            return Image.merge("RGBA", (*srgb.split(), rgba.getchannel("A")))
        except ImageCms.PyCMSError:
            _say("its colours, as its colour profile is damaged")
    elif image.mode == "CMYK":
        _say("its colours, which are CMYK with no colour profile")
    return rgba


def _checked_svg(file: bytes) -> str:
    """Written out afresh, so that resvg sees only what was checked."""
    if len(file) > _MAX_SVG_BYTES:
        raise Refused(f"An SVG has {_MAX_SVG_BYTES // 10**6} MB at most. Save it as a PNG instead.")
    if _RISKY_ENTITY.search(file.replace(b"\0", b"")):
        raise Refused("It defines XML entities. Save it from Inkscape as a plain SVG.")
    try:
        root = ElementTree.fromstring(file)
    except (ElementTree.ParseError, ValueError, LookupError):
        raise Refused("It is not a whole SVG. Open it in a drawing program and save it again.") from None
    if root.tag == "svg":
        root.set("xmlns", _SVG[1:-1])
    elif root.tag != f"{_SVG}svg":
        raise Refused(_NOT_A_PICTURE)
    for parent in root.iter():
        for element in parent:
            _check(element, has_fallback=parent.tag.endswith("switch"))
    return ElementTree.tostring(root, encoding="unicode")


def _page(svg: str, side: int) -> Image.Image:
    import resvg_py

    family = "Atkinson Hyperlegible"
    drawn = resvg_py.svg_to_bytes(
        svg_string=svg,
        width=side,
        height=side,
        dpi=96,
        log_information=True,
        skip_system_fonts=True,
        font_files=sys.argv[2:],
        font_family=family,
        serif_family=family,
        sans_serif_family=family,
    )
    return Image.open(io.BytesIO(drawn)).convert("RGBA")


def _check(element: ElementTree.Element, has_fallback: bool) -> None:
    tag, words = element.tag.rpartition("}")[2], " ".join("".join(element.itertext()).split())
    for name, value in list(element.items()):
        if not name.endswith("href"):
            element.set(name, _LIGHT_DARK.sub(r"\1", value))  # paper is light
        elif tag in ("image", "feImage"):
            element.set(name, _embedded(value))
        elif not value.startswith("#"):
            element.set(name, "")
    if tag == "text" and (lacking := set(words) - set(json.loads(sys.argv[1]))):
        raise Refused(f"Our typefaces cannot draw its “{min(lacking)}”. Turn its text into paths.")
    if tag in ("flowRoot", "foreignObject") and words and not has_fallback:
        _say(f"the words “{words[:30]}”, which are in a text box")
    if tag in ("meshgradient", "hatch"):
        _say("a mesh or hatch fill")


def _embedded(link: str) -> str:
    """A picture inside an SVG, as a PNG. Drawing programs often give the wrong type, which resvg believes."""
    kind, _, data = link.partition(",")
    if not kind.startswith("data:"):
        raise Refused(f"It links to “{link[:30]}”, and a pack may fetch nothing. Embed that picture in it.")
    file = base64.b64decode(unquote_to_bytes(data)) if kind.endswith("base64") else unquote_to_bytes(data)
    picture = _page(_checked_svg(file), _DRAWN_SIDE) if _XML.match(file) else _raster(file)
    picture.save(png := io.BytesIO(), "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"


def _figure(svg: str) -> Image.Image:
    """It is drawn twice, because a figure that is small on its page needs a larger page to stay sharp."""
    share = max(_drawn_part(_page(svg, _DRAWN_SIDE)).size) / _DRAWN_SIDE
    return _drawn_part(_page(svg, min(_MAX_PAGE_SIDE, round(_DRAWN_SIDE / share))))


def _drawn_part(page: Image.Image) -> Image.Image:
    """What is drawn on a clear or a white page, with a little of the page round it."""
    page = ImageOps.crop(page, 1)  # whose edge may fall between two pixels
    is_opaque = page.getchannel("A").getextrema() == (255, 255)
    marks = ImageOps.invert(page.convert("RGB")) if is_opaque else page
    left, top, right, bottom = marks.getbbox() or (0, 0, *page.size)
    rim = max(right - left, bottom - top) // 10
    return page.crop(
        (max(0, left - rim), max(0, top - rim), min(page.width, right + rim), min(page.height, bottom + rim))
    )


def _say(line: str) -> None:
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.buffer.flush()


def _main(file: bytes) -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    try:
        picture = _figure(_checked_svg(file)) if _XML.match(file) else _raster(file)
    except Refused as refusal:
        _say(str(refusal))
        sys.exit(_REFUSED)
    sys.stdout.buffer.write(b"\0" + picture.width.to_bytes(4) + picture.tobytes())


if __name__ == "__main__":
    _main(sys.stdin.buffer.read())
