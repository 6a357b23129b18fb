"""Cards as pictures: for the screen, for print shops and for Tabletop Simulator."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from PIL import Image

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.decks import DECKS, Card, Deck
from printing.drawing.pen import Pen
from printing.drawing.raster import png, rasterize
from printing.faces import paint_back, paint_face
from printing.files import save_files
from printing.options import EXPORT_FORMATS, PrintError, PrintOptions, Progress, check_choice
from printing.stock import STANDARD_STOCK, Stock

__all__ = ["back_image", "export_pictures", "face_image"]

DPI = 300
TRIM_WIDTH = 750
_WIDTHS: Mapping[str, int] = {"png": TRIM_WIDTH, "mpc": 822, "tgc": 825}  # pixels; what exceeds the trim is bleed
COLUMNS = 10  # of a sheet for Tabletop Simulator
ROWS = 7
PER_SHEET = COLUMNS * ROWS - 1  # the last slot is what other players see of a card in a hand
CELL = (405, 567)  # keeps a sheet within 4096 pixels


def face_image(card: Card, *, low_ink: bool = False, stock: Stock = STANDARD_STOCK) -> Image.Image:
    """Returns one face at trim size: 750 × 1050 pixels, RGB."""
    return _image(partial(paint_face, card=card, stock=stock), TRIM_WIDTH, low_ink)


def back_image(game: str, *, low_ink: bool = False, card: Card | None = None) -> Image.Image:
    """Returns a game's back, at the size of a face. With `card`, it is the counting back behind that card."""
    check_choice("game", game, DECKS)
    return _image(partial(paint_back, game=game, card=card), TRIM_WIDTH, low_ink)


def export_pictures(options: PrintOptions, kind: str, folder: Path, progress: Progress | None = None) -> list[Path]:
    """Saves cards in one of EXPORT_FORMATS, all of them or none. `progress(done, total)` counts cards.

    A reprint leaves alone the files of a deck that is in the folder already.
    """
    check_choice("format", kind, EXPORT_FORMATS)
    if kind == "tts":
        if options.counting_backs:
            raise PrintError("Tabletop Simulator counts the cards itself, and takes one back for all of them.")
        return save_files(folder, _tabletop_files(options, folder, progress))
    first_back = _last_back_in(folder) + 1 if options.only else 1
    return save_files(folder, card_files(options, kind, progress, first_back))


def _last_back_in(folder: Path) -> int:
    """Returns the highest number among a folder's counting backs, or 0."""
    backs = folder.glob("back-[0-9][0-9][0-9].png")
    return max((int(back.stem.removeprefix("back-")) for back in backs), default=0)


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


def card_files(
    options: PrintOptions, kind: str, progress: Progress | None = None, first_back: int = 1
) -> Iterator[tuple[str, bytes]]:
    """Yields the name and content of each picture, for any format but Tabletop Simulator's."""

    def back(card: Card | None) -> bytes:
        return png(_image(partial(paint_back, game=options.game, card=card), _WIDTHS[kind], options.low_ink), DPI)

    faces = _faces(options, _WIDTHS[kind], progress)
    for number, (card, face) in enumerate(zip(options.cards, faces, strict=True), first_back):
        yield f"{card.id}.png", png(face, DPI)
        if options.counting_backs:
            yield f"back-{number:03}.png", back(card)
    if kind != "png" and not options.counting_backs:
        yield f"{options.game}-back.png", back(None)


def _tabletop_files(options: PrintOptions, folder: Path, progress: Progress | None) -> Iterator[tuple[str, bytes]]:
    back = back_image(options.game, low_ink=options.low_ink)
    name = f"{options.deck_name}-tts-reprint" if options.only else f"{options.deck_name}-tts"
    sheets = []
    for number, sheet in enumerate(_sheets(_faces(options, TRIM_WIDTH, progress), back), 1):
        sheets.append(folder / f"{name}-{number}.png")
        yield sheets[-1].name, png(sheet)
    yield f"{name}-back.png", png(back)
    saved_object = _saved_object(replace(options.deck, cards=options.cards), sheets, folder / f"{name}-back.png")
    yield f"{name}.json", json.dumps(saved_object, indent=2).encode()


def _sheets(faces: Iterator[Image.Image], hidden: Image.Image) -> Iterator[Image.Image]:
    while cells := [_cell(face) for face in islice(faces, PER_SHEET)]:
        sheet = Image.new("RGB", (COLUMNS * CELL[0], ROWS * CELL[1]), "white")
        for slot, cell in (*enumerate(cells), (PER_SHEET, _cell(hidden))):
            sheet.paste(cell, (slot % COLUMNS * CELL[0], slot // COLUMNS * CELL[1]))
        yield sheet


def _cell(face: Image.Image) -> Image.Image:
    return face.resize(CELL, Image.Resampling.HAMMING)


def _saved_object(deck: Deck[Card], sheet_files: Sequence[Path], back_file: Path) -> dict[str, object]:
    """Returns a face-down deck, or a lone card, since Tabletop Simulator has no deck of one."""
    # A card's number is its sheet's number times 100, plus its slot.
    numbers = [100 * (index // PER_SHEET + 1) + index % PER_SHEET for index in range(len(deck.cards))]
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform |= {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    cards: list[dict[str, object]] = [
        {"Name": "Card", "Nickname": card.name, "GMNotes": card.id, "CardID": number, "Transform": transform}
        for card, number in zip(deck.cards, numbers, strict=True)
    ]
    pile = {
        "Name": "DeckCustom",
        "Nickname": deck.title,
        "Description": "Unofficial cards from Cardside",
        "Transform": transform,
        "DeckIDs": numbers,
        "ContainedObjects": cards,
    }
    sheets = {
        str(number): {
            "FaceURL": _address(file),
            "BackURL": _address(back_file),
            "NumWidth": COLUMNS,
            "NumHeight": ROWS,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        for number, file in enumerate(sheet_files, 1)
    }
    thing = cards[0] if len(cards) == 1 else pile
    return {"SaveName": deck.title, "ObjectStates": [{**thing, "CustomDeck": sheets}]}


def _address(file: Path) -> str:
    return "file:///" + file.resolve().as_posix().lstrip("/")
