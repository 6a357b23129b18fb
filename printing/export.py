"""Cards as pictures: for the screen, for print shops and for Tabletop Simulator."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from PIL import Image

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.decks import DECKS, Card, Deck
from printing import tabletop
from printing.drawing.pen import Pen
from printing.drawing.raster import png, rasterize
from printing.faces import PAINTERS, paint_face
from printing.files import save_files
from printing.options import EXPORT_FORMATS, Progress, check_choice

__all__ = ["back_image", "export_deck", "face_image"]

DPI = 300
TRIM_WIDTH = 750
_WIDTHS: Mapping[str, int] = {"png": TRIM_WIDTH, "mpc": 822, "tgc": 825}  # pixels; what exceeds the trim is bleed


def face_image(card: Card, *, low_ink: bool = False) -> Image.Image:
    """One face at trim size: 750 × 1050 pixels, RGB."""
    return _image(partial(paint_face, card=card), TRIM_WIDTH, low_ink)


def back_image(game: str, *, low_ink: bool = False) -> Image.Image:
    """A game's back, at the size of a face."""
    check_choice("game", game, DECKS)
    return _image(PAINTERS[game].back, TRIM_WIDTH, low_ink)


def export_deck(game: str, kind: str, folder: Path, progress: Progress | None = None) -> list[Path]:
    """Save a deck in one of EXPORT_FORMATS, all of it or nothing. `progress(done, total)` counts cards."""
    check_choice("game", game, DECKS)
    check_choice("format", kind, EXPORT_FORMATS)
    deck = DECKS[game]
    faces = _faces(deck.cards, _WIDTHS.get(kind, TRIM_WIDTH), progress)
    return save_files(folder, _tabletop_files(deck, faces, folder) if kind == "tts" else _card_files(deck, faces, kind))


def _image(draw: Callable[[Pen], None], width: int, low_ink: bool = False) -> Image.Image:
    bleed = (width - TRIM_WIDTH) / 2 * 25.4 / DPI
    pen = Pen(CARD_WIDTH + 2 * bleed, CARD_HEIGHT + 2 * bleed, low_ink=low_ink)
    with pen.page(), pen.at(bleed, bleed):
        draw(pen)
    return rasterize(pen.finish(), 0, width)


def _faces(cards: Sequence[Card], width: int, progress: Progress | None) -> Iterator[Image.Image]:
    for done, card in enumerate(cards, 1):
        face = _image(partial(paint_face, card=card), width)
        if progress:
            progress(done, len(cards))
        yield face


def _card_files(deck: Deck[Card], faces: Iterator[Image.Image], kind: str) -> Iterator[tuple[str, bytes]]:
    for card, face in zip(deck.cards, faces, strict=True):
        yield f"{card.id}.png", png(face, DPI)
    if kind != "png":
        yield f"{deck.game}-back.png", png(_image(PAINTERS[deck.game].back, _WIDTHS[kind]), DPI)


def _tabletop_files(deck: Deck[Card], faces: Iterator[Image.Image], folder: Path) -> Iterator[tuple[str, bytes]]:
    back, back_name = back_image(deck.game), f"{deck.game}-tts-back.png"
    sheets = []
    for number, sheet in enumerate(tabletop.sheets(faces, back), 1):
        sheets.append(folder / f"{deck.game}-tts-{number}.png")
        yield sheets[-1].name, png(sheet)
    yield back_name, png(back)
    saved_object = tabletop.saved_object(deck, sheets, folder / back_name)
    yield f"{deck.game}-tts.json", json.dumps(saved_object, indent=2).encode()
