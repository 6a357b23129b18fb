"""Tabletop Simulator's deck sheets and saved-object file."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from PIL import Image

from cards.decks import Card, Deck

COLUMNS, ROWS = 10, 7
PER_SHEET = COLUMNS * ROWS - 1  # the last slot is what other players see of a card in a hand
CELL = (405, 567)  # keeps a sheet within 4096 pixels


def sheets(faces: Iterator[Image.Image], hidden: Image.Image) -> Iterator[Image.Image]:
    while cells := [_cell(face) for face in islice(faces, PER_SHEET)]:
        sheet = Image.new("RGB", (COLUMNS * CELL[0], ROWS * CELL[1]), "white")
        for slot, cell in (*enumerate(cells), (PER_SHEET, _cell(hidden))):
            sheet.paste(cell, (slot % COLUMNS * CELL[0], slot // COLUMNS * CELL[1]))
        yield sheet


def _cell(face: Image.Image) -> Image.Image:
    return face.resize(CELL, Image.Resampling.HAMMING)


def saved_object(deck: Deck[Card], sheet_files: Sequence[Path], back_file: Path) -> dict[str, object]:
    """One face-down deck. A card's number is its sheet's number times 100, plus its slot."""
    numbers = [100 * (index // PER_SHEET + 1) + index % PER_SHEET for index in range(len(deck.cards))]
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform |= {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    pile = {
        "Name": "DeckCustom",
        "Nickname": deck.title,
        "Description": "Unofficial cards from Cardside",
        "Transform": transform,
        "DeckIDs": numbers,
        "CustomDeck": {
            str(number): {
                "FaceURL": _address(file),
                "BackURL": _address(back_file),
                "NumWidth": COLUMNS,
                "NumHeight": ROWS,
                "BackIsHidden": True,
                "UniqueBack": False,
            }
            for number, file in enumerate(sheet_files, 1)
        },
        "ContainedObjects": [
            {"Name": "Card", "Nickname": card.name, "GMNotes": card.id, "CardID": number, "Transform": transform}
            for card, number in zip(deck.cards, numbers, strict=True)
        ],
    }
    return {"SaveName": deck.title, "ObjectStates": [pile]}


def _address(file: Path) -> str:
    return "file:///" + file.resolve().as_posix().lstrip("/")
