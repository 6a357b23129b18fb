"""A pack's PNG as a character: cut out like a sticker if it has a clear ground, and framed if not."""

import io

from PIL import Image, ImageFilter, ImageOps

from cards.colors import INK, WHITE
from printing.drawing.pen import Pen
from printing.drawing.shapes import rect
from printing.errors import PrintError

AREA = (3.0, 10.0, 98.0, 86.0)  # left, top, width and height in a character's square, clear of the code's margin
_FIGURE = 640  # pixels: about 400 to the inch
_FACE = 200  # pixels
_OUTLINE = 14  # pixels


def is_png(art: bytes) -> bool:
    return art.startswith(b"\x89PNG")


def figure(pen: Pen, png: bytes) -> None:
    """Draws the whole picture in a character's square of 100."""
    picture = _opened(png, _FIGURE, pen.low_ink)
    cut_out = picture.mode == "RGBA"
    left, top, width, height = AREA
    mount = 0 if cut_out else 2.5
    picture = _with_outline(picture) if cut_out else picture
    scale = min((width - 2 * mount) / picture.width, (height - 2 * mount) / picture.height)
    across = scale * picture.width
    down = scale * picture.height
    x = left + (width - across) / 2
    y = top + (height - down) / 2
    if mount:
        frame = rect(x - mount, y - mount, across + 2 * mount, down + 2 * mount, mount)
        pen.paint(frame, WHITE, INK, 0.6 if pen.low_ink else 1.6)
    pen.picture(picture, x, y, across, down)


def face(pen: Pen, png: bytes) -> None:
    """Fills a circle of radius 1. A tall figure's face is near its top."""
    picture = ImageOps.fit(_opened(png, _FIGURE, pen.low_ink), (_FACE, _FACE), centering=(0.5, 0.1))
    pen.picture(picture, -0.92, -0.92, 1.84, 1.84)


def _opened(png: bytes, size: int, pale: bool) -> Image.Image:
    """Returns the picture as RGBA if any of it is clear, and otherwise as RGB."""
    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as file:
            picture = file.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise PrintError("A pack's picture is damaged. Add the pack again.") from error
    picture = picture.crop(picture.getbbox())
    scale = size / max(picture.size)
    picture = picture.resize((max(1, round(picture.width * scale)), max(1, round(picture.height * scale))))
    alpha = picture.getchannel("A")
    colors = picture.convert("RGB")
    if pale:
        colors = Image.blend(colors, Image.new("RGB", colors.size, WHITE), 0.55)
    if any(alpha.histogram()[:250]):
        colors.putalpha(alpha)
    return colors


def _with_outline(picture: Image.Image) -> Image.Image:
    picture = ImageOps.expand(picture, _OUTLINE + 4, (255, 255, 255, 0))
    spread = picture.getchannel("A").filter(ImageFilter.GaussianBlur(_OUTLINE / 2))
    backing = Image.new("RGBA", picture.size, WHITE)
    backing.putalpha(spread.point(lambda level: min(255, max(0, 60 * (level - 5)))))
    return Image.alpha_composite(backing, picture)
