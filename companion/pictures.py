"""Turns a picture file into upright pixels, for photos and for packs.

A small file can crash the decoder of an HEIC, AVIF, TIFF or SVG, or ask it for endless work. Those, and all of a pack's
art, are decoded in a process of their own. This file is also that process's script, so it imports nothing else of ours.
A browser's Python has no Pillow and never imports it: there the page hands over pixels.
"""

import base64
import io
import json
import math
import re
import subprocess
import sys
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin, UnidentifiedImageError

_MAX_SVG_BYTES = 5_000_000
_PATIENCE = 20  # seconds that the process gets
_MEMORY = 1500 * 2**20  # bytes that it gets
_REFUSED = 3  # its exit status, when its last line says why

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_RISKY_FORMAT = re.compile(rb"....ftyp|II|MM", re.DOTALL)  # HEIC or AVIF, and TIFF in either byte order
_NARROWEST = 16  # px once shrunk, which is less than any code
_STRIP = 2_000_000  # pixels converted at a time, so that a large photo is never copied whole
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

_DRAWN_SIDE = 900  # px on the long side of an SVG's figure
_MAX_PAGE_SIDE = 4000  # px
_SVG = "{http://www.w3.org/2000/svg}"
_XML = re.compile(rb"\xff\xfe|\xfe\xff|(\xef\xbb\xbf)?\s*<")
_RISKY_ENTITY = re.compile(rb'<!ENTITY(?!\s+\w+\s+"http[^"&%]{1,80}")')  # Illustrator's stand for namespaces
_LIGHT_DARK = re.compile(r"light-dark\(((?:[^(),]|\([^()]*\))+),(?:[^()]|\([^()]*\))+\)")
_RESVG_WARNING = re.compile(r"\w+ \(in [\w:]+\): ")
_HARMLESS = re.compile(r"No match for .* font-family|has an invalid '\w+' value")  # another typeface; an empty shape

_NOT_A_PICTURE = "It is not a picture. Use a PNG, JPEG, HEIC, WebP, GIF, BMP, TIFF or SVG."
_DAMAGED = "It is damaged, or too intricate to draw. Save it again as a PNG."

PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY  # an editor's history can run to megabytes
warnings.simplefilter("ignore", Image.DecompressionBombWarning)  # our callers' limit is lower


class Undecodable(Exception):
    """The file gives no pixels. `code` is "not_a_picture", "damaged" or "too_large"."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Bounds:
    max_pixels: int  # a larger picture is refused
    long_side: int  # px; a longer picture is shrunk by a whole factor until it fits


@dataclass(frozen=True)
class Typefaces:
    """What the text of an SVG is drawn with."""

    files: Sequence[str]
    letters: str  # all that they can draw


def decode_photo(file: bytes, bounds: Bounds) -> Image.Image:
    """The photo in RGB, with white wherever it is clear. Raises Undecodable."""
    image = _in_own_process(file, bounds)[0] if _RISKY_FORMAT.match(file) else _photo(file, bounds)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return image if image.mode == "RGB" else image.convert("RGB")


def decode_art(file: bytes, bounds: Bounds, typefaces: Typefaces) -> tuple[Image.Image, list[str]]:
    """The picture or SVG in sRGB with its transparency, and each thing that could not be drawn. Raises Undecodable."""
    return _in_own_process(file, bounds, typefaces)


def _photo(file: bytes, bounds: Bounds) -> Image.Image:
    with _opened(file, bounds) as image:
        factor = _shrink_factor(image, bounds)
        if factor > 1 and min(image.size) < _NARROWEST * factor:
            return Image.new("RGB", (1, 1), "white")  # it holds no card, and one very long row can take a gigabyte
        return _upright_and_shrunk(image, bounds)


def _art(file: bytes, bounds: Bounds) -> Image.Image:
    with _opened(file, bounds) as image:
        return _in_srgb(_upright_and_shrunk(image, bounds), image.info.get("icc_profile"))


@contextmanager
def _opened(file: bytes, bounds: Bounds) -> Iterator[Image.Image]:
    """Open the file's header. Whatever goes wrong, then or while its pixels are read, is raised as Undecodable."""
    is_heic = file[4:8] == b"ftyp" and b"avi" not in file[8:40]
    if is_heic:
        import pillow_heif

        pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
    if file.startswith(b"\xff\xd8"):
        # A JPEG is read a little ahead, so one with no end marker needs bytes to spare. Pillow's setting for truncated
        # files would also pass half a photo, and so half a word.
        file += bytes(16)
    try:
        image = Image.open(io.BytesIO(file), formats=("HEIF",) if is_heic else _FORMATS)
        if image.width * image.height > bounds.max_pixels:
            raise Image.DecompressionBombError
        yield image
    except Image.DecompressionBombError:
        message = f"A picture has {bounds.max_pixels // 10**6} megapixels at most. Use a smaller one."
        raise Undecodable("too_large", message) from None
    except UnidentifiedImageError:
        raise Undecodable("not_a_picture", _NOT_A_PICTURE) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:  # each decoder has its own
        raise Undecodable("damaged", _DAMAGED) from error


def _shrink_factor(image: Image.Image, bounds: Bounds) -> int:
    return math.ceil(max(image.size) / bounds.long_side)


def _upright_and_shrunk(image: Image.Image, bounds: Bounds) -> Image.Image:
    """Read the pixels, as RGB, RGBA or CMYK."""
    factor = _shrink_factor(image, bounds)
    image.draft(None, (max(1, image.width // factor), max(1, image.height // factor)))  # a JPEG shrinks as it is read
    image.load()
    small = _shrunk(image, _shrink_factor(image, bounds))
    # Not `exif_transpose`, which writes the other tags out again and fails on an odd one.
    turn = _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return small if turn is None else small.transpose(turn)


def _working_mode(image: Image.Image) -> str:
    """Return the mode to shrink a picture in, which keeps its inks or its transparency."""
    if image.mode == "CMYK":
        return "CMYK"
    return "RGBA" if image.has_transparency_data else "RGB"


def _shrunk(image: Image.Image, factor: int) -> Image.Image:
    mode = _working_mode(image)
    if factor == 1:
        return _converted(image, mode)
    small = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    rows = max(1, _STRIP // (image.width * factor))
    for top in range(0, small.height, rows):
        strip = image.crop((0, top * factor, image.width, min(image.height, (top + rows) * factor)))
        small.paste(_converted(strip, mode).reduce(factor), (0, top))
    return small


def _converted(image: Image.Image, mode: str) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` alone would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """As RGBA, following the colour profile if there is one."""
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


class _SvgPainter:
    """Draws an SVG with resvg, having checked that it fetches nothing."""

    def __init__(self, bounds: Bounds, typefaces: Typefaces) -> None:
        self._bounds = bounds
        self._typefaces = typefaces

    def figure(self, file: bytes) -> Image.Image:
        """What is drawn on the page. A figure that is small on its page is drawn again, larger, to stay sharp."""
        svg = self._checked(file)
        share = max(_drawn_part(self._page(svg, _DRAWN_SIDE)).size) / _DRAWN_SIDE
        return _drawn_part(self._page(svg, min(_MAX_PAGE_SIDE, round(_DRAWN_SIDE / share))))

    def _page(self, svg: str, side: int) -> Image.Image:
        import resvg_py

        family = "Atkinson Hyperlegible"
        drawn = resvg_py.svg_to_bytes(
            svg_string=svg,
            width=side,
            height=side,
            dpi=96,
            log_information=True,
            skip_system_fonts=True,
            font_files=list(self._typefaces.files),
            font_family=family,
            serif_family=family,
            sans_serif_family=family,
        )
        return Image.open(io.BytesIO(drawn)).convert("RGBA")

    def _checked(self, file: bytes) -> str:
        """The SVG written out afresh, so that resvg sees only what was checked."""
        if len(file) > _MAX_SVG_BYTES:
            message = f"An SVG has {_MAX_SVG_BYTES // 10**6} MB at most. Save it as a PNG instead."
            raise Undecodable("too_large", message)
        if _RISKY_ENTITY.search(file.replace(b"\0", b"")):
            raise Undecodable("damaged", "It defines XML entities. Save it from Inkscape as a plain SVG.")
        try:
            root = ElementTree.fromstring(file)
        except (ElementTree.ParseError, ValueError, LookupError):
            message = "It is not a whole SVG. Open it in a drawing program and save it again."
            raise Undecodable("damaged", message) from None
        if root.tag == "svg":
            root.set("xmlns", _SVG[1:-1])
        elif root.tag != f"{_SVG}svg":
            raise Undecodable("not_a_picture", _NOT_A_PICTURE)
        for parent in root.iter():
            for element in parent:
                self._check(element, has_fallback=parent.tag.endswith("switch"))
        return ElementTree.tostring(root, encoding="unicode")

    def _check(self, element: ElementTree.Element, has_fallback: bool) -> None:
        """Cut the element's links, and say what of it cannot be drawn."""
        tag = element.tag.rpartition("}")[2]
        for name, value in list(element.items()):
            if not name.endswith("href"):
                element.set(name, _LIGHT_DARK.sub(r"\1", value))  # paper is light
            elif tag in ("image", "feImage"):
                element.set(name, self._embedded(value))
            elif not value.startswith("#"):
                element.set(name, "")
        words = " ".join("".join(element.itertext()).split())
        if tag == "text" and (lacking := set(words) - set(self._typefaces.letters)):
            raise Undecodable("damaged", f"Our typefaces cannot draw its “{min(lacking)}”. Turn its text into paths.")
        if tag in ("flowRoot", "foreignObject") and words and not has_fallback:
            _say(f"the words “{words[:30]}”, which are in a text box")
        if tag in ("meshgradient", "hatch"):
            _say("a mesh or hatch fill")

    def _embedded(self, link: str) -> str:
        """A picture inside an SVG, as a PNG. Drawing programs often give the wrong type, which resvg believes."""
        kind, _, data = link.partition(",")
        if not kind.startswith("data:"):
            message = f"It links to “{link[:30]}”, and a pack may fetch nothing. Embed that picture in it."
            raise Undecodable("damaged", message)
        file = base64.b64decode(unquote_to_bytes(data)) if kind.endswith("base64") else unquote_to_bytes(data)
        image = self._page(self._checked(file), _DRAWN_SIDE) if _XML.match(file) else _art(file, self._bounds)
        png = io.BytesIO()
        image.save(png, "PNG", compress_level=1, exif=b"", icc_profile=None)
        return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"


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


def _in_own_process(file: bytes, bounds: Bounds, typefaces: Typefaces | None = None) -> tuple[Image.Image, list[str]]:
    """Run `_main` on the file, and return its RGBA and its lines. With `typefaces` the file is art, else a photo."""
    job = json.dumps({"bounds": asdict(bounds), "typefaces": typefaces and asdict(typefaces)})
    command = [sys.executable, "-P", __file__, job]  # -P keeps this folder, and so our module names, off the path
    try:
        done = subprocess.run(command, input=file, capture_output=True, timeout=_PATIENCE, check=False)
    except subprocess.TimeoutExpired:
        message = f"It takes over {_PATIENCE} seconds to draw. Save it as a smaller PNG instead."
        raise Undecodable("damaged", message) from None
    said, _, pixels = done.stdout.partition(b"\0")
    lines = [_RESVG_WARNING.sub("", line) for line in said.decode(errors="replace").splitlines()]
    if done.returncode == _REFUSED and lines:
        raise Undecodable(*json.loads(lines[-1]))
    if done.returncode:
        raise Undecodable("damaged", _DAMAGED)
    size = int.from_bytes(pixels[:4]), int.from_bytes(pixels[4:8])
    undrawn = [line.rstrip(".") for line in dict.fromkeys(lines) if not _HARMLESS.search(line)]
    return Image.frombytes("RGBA", size, pixels[8:]), undrawn


def _say(line: str) -> None:
    sys.stdout.buffer.write(f"{line}\n".encode())
    sys.stdout.buffer.flush()


def _main() -> None:
    """Decode the file on the input.

    Print a line for each thing that cannot be drawn, as resvg does too, then a zero byte, the size and rows of RGBA.
    """
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    job = json.loads(sys.argv[1])
    bounds = Bounds(**job["bounds"])
    file = sys.stdin.buffer.read()
    try:
        if not job["typefaces"]:
            image = _photo(file, bounds).convert("RGBA")
        elif _XML.match(file):
            image = _SvgPainter(bounds, Typefaces(**job["typefaces"])).figure(file)
        else:
            image = _art(file, bounds)
    except Undecodable as refusal:
        _say(json.dumps([refusal.code, str(refusal)]))
        sys.exit(_REFUSED)
    sys.stdout.buffer.write(b"\0" + image.width.to_bytes(4) + image.height.to_bytes(4) + image.tobytes())


if __name__ == "__main__":
    _main()
