"""Cards as pictures: for the screen, for print shops and for Tabletop Simulator."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from PIL import Image

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.decks import DECKS, Card
from printing import tabletop
from printing.drawing.pen import Pen
from printing.drawing.raster import png, rasterize
from printing.faces import PAINTERS, paint_back, paint_face
from printing.files import save_files
from printing.options import EXPORT_FORMATS, PrintOptions, Progress, check_choice
from printing.stock import STANDARD_STOCK, Stock

__all__ = ["back_image", "export_deck", "export_pictures", "face_image"]

DPI = 300
TRIM_WIDTH = 750
_WIDTHS: Mapping[str, int] = {"png": TRIM_WIDTH, "mpc": 822, "tgc": 825}  # pixels; what exceeds the trim is bleed


def face_image(card: Card, *, low_ink: bool = False, stock: Stock = STANDARD_STOCK) -> Image.Image:
    """One face at trim size: 750 × 1050 pixels, RGB."""
    return _image(partial(paint_face, card=card, stock=stock), TRIM_WIDTH, low_ink)


def back_image(game: str, *, low_ink: bool = False, card: Card | None = None) -> Image.Image:
    """A game's back, at the size of a face. With `card`, the counting back that is printed behind that card."""
    check_choice("game", game, DECKS)
    return _image(partial(paint_back, game=game, card=card), TRIM_WIDTH, low_ink)


def export_deck(game: str, kind: str, folder: Path, progress: Progress | None = None) -> list[Path]:
    """Save a standard deck in one of EXPORT_FORMATS, all of it or nothing. `progress(done, total)` counts cards."""
    return export_pictures(PrintOptions(game), kind, folder, progress)


def export_pictures(options: PrintOptions, kind: str, folder: Path, progress: Progress | None = None) -> list[Path]:
    """The same for the cards and the ink that `options` asks for."""
    check_choice("format", kind, EXPORT_FORMATS)
    faces = _faces(options, _WIDTHS.get(kind, TRIM_WIDTH), progress)
    files = _tabletop_files(options, faces, folder) if kind == "tts" else _card_files(options, faces, kind)
    return save_files(folder, files)


def _image(draw: Callable[[Pen], None], width: int, low_ink: bool = False) -> Image.Image:
    bleed = (width - TRIM_WIDTH) / 2 * 25.4 / DPI
    pen = Pen(CARD_WIDTH + 2 * bleed, CARD_HEIGHT + 2 * bleed, low_ink=low_ink)
    with pen.page(), pen.at(bleed, bleed):
        draw(pen)
    return rasterize(pen.finish(), 0, width)


def _faces(options: PrintOptions, width: int, progress: Progress | None) -> Iterator[Image.Image]:
    for done, card in enumerate(options.cards, 1):
        face = _image(partial(paint_face, card=card, stock=options.stock), width, options.low_ink)
        if progress:
            progress(done, len(options.cards))
        yield face


def _card_files(options: PrintOptions, faces: Iterator[Image.Image], kind: str) -> Iterator[tuple[str, bytes]]:
    for card, face in zip(options.cards, faces, strict=True):
        yield f"{card.id}.png", png(face, DPI)
    if kind != "png":
        yield f"{options.game}-back.png", png(_image(PAINTERS[options.game].back, _WIDTHS[kind], options.low_ink), DPI)


def _tabletop_files(options: PrintOptions, faces: Iterator[Image.Image], folder: Path) -> Iterator[tuple[str, bytes]]:
    back, name = back_image(options.game, low_ink=options.low_ink), f"{options.deck_name}-tts"
    sheets = []
    for number, sheet in enumerate(tabletop.sheets(faces, back), 1):
        sheets.append(folder / f"{name}-{number}.png")
        yield sheets[-1].name, png(sheet)
    yield f"{name}-back.png", png(back)
    saved_object = tabletop.saved_object(
        replace(options.deck, cards=options.cards), sheets, folder / f"{name}-back.png"
    )
    yield f"{name}.json", json.dumps(saved_object, indent=2).encode()
