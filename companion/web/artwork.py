"""The cards' own fonts, glyphs and characters, served to phones."""

import base64

from flask import Blueprint, Response, abort, request, send_file

from cards.colors import INK, Color
from companion.packs import Shelf
from companion.referee.service import Referee
from printing.art import dressed, glyph_svg, mascot_in, own_character

_A_DAY = 24 * 60 * 60
_COLOR = f"<any({', '.join(Color)}):color>"
_SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'


def art_routes(shelf: Shelf, referee: Referee) -> Blueprint:
    routes = Blueprint("art", __name__, url_prefix="/art")

    def picture_in_use(art: str) -> bytes | None:
        """Return a pack's picture, unless all that has it is in the bin."""
        picture = shelf.picture(art)
        return picture if picture and (shelf.uses_picture(art) or referee.has_dealt(art)) else None

    @routes.get(f"/glyphs/{_COLOR}.svg")
    def glyph(color: str) -> Response:
        return _svg(glyph_svg(Color(color)))

    @routes.get(f"/mascots/{_COLOR}.svg")
    def mascot(color: str) -> Response:
        return _svg(mascot_in(Color(color)))

    # The colour is in the path, since a static host ignores a query.
    @routes.get("/<any(figures, portraits):crop>/<art>.svg")
    @routes.get(f"/<any(figures, portraits):crop>/{_COLOR}/<art>.svg")
    def character(crop: str, art: str, color: str | None = None) -> Response:
        if picture := own_character(art) or picture_in_use(art):
            return _svg(_as_svg(picture, Color(color) if color else None, portrait=crop == "portraits"))
        return _svg(_stand_in(request.args.get("name", "")), keep=0)  # its pack may yet be imported

    @routes.get("/fonts/<name>.ttf")
    def font(name: str) -> Response:
        from printing.fonts import FONT_FILES  # the phone-only edition has them as files, and not their packages

        return send_file(FONT_FILES.get(name) or abort(404), mimetype="font/ttf", max_age=_A_DAY)

    return routes


def _svg(text: str, keep: int = _A_DAY) -> Response:
    response = Response(text, mimetype="image/svg+xml")
    response.cache_control.max_age = keep
    return response


def _as_svg(picture: bytes, color: Color | None, portrait: bool) -> str:
    """Return a PNG, or an SVG of our own, as a square SVG. A tall figure's face is near its top."""
    if not picture.startswith(b"\x89PNG"):
        return dressed(picture, color, portrait=portrait)
    fit = "xMidYMin slice" if portrait else "xMidYMid meet"
    data = base64.b64encode(picture).decode()
    return _SQUARE.format(
        f'<image width="100" height="100" preserveAspectRatio="{fit}" href="data:image/png;base64,{data}"/>'
    )


def _stand_in(name: str) -> str:
    """Return the start of a rumbler's name as an SVG, as on the card of one that has no picture."""
    words = ["".join(filter(str.isalnum, word)) for word in name[:60].split()]
    letters = "".join(word[:1] for word in words[:3]).upper() if len(words) > 1 else "".join(words)[:3]
    size = {3: 36, 2: 44}.get(len(letters), 58)
    return _SQUARE.format(
        f'<circle cx="50" cy="50" r="43" fill="#FFF" stroke="{INK}" stroke-width="3"/>'
        f'<text x="50" y="{50 + 0.35 * size:g}" font-family="sans-serif" font-weight="900" font-size="{size}" '
        f'text-anchor="middle" fill="{INK}">{letters or "?"}</text>'
    )
