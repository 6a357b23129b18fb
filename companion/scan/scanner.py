"""One photo → one reading."""

from collections.abc import Collection

import cv2

from companion.scan.codes import decode
from companion.scan.geometry import CARD_CORNERS
from companion.scan.layout import Layout, Placed, lay_out
from companion.scan.picture import open_picture
from companion.scan.reading import Outline, Reading, warning
from companion.scan.rows import pick_word

cv2.setNumThreads(1)


def scan(photo: bytes, *, pile: bool = False, game: str | None = None, played: Collection[str] = ()) -> Reading:
    picture = open_picture(photo)
    found = decode(picture.grey)
    if not found.sightings:
        return Reading(warnings=(warning("no_cards"),))
    layout = lay_out(found.sightings, picture.size)
    if pile:
        cards = tuple(card for card in layout.cards if card.whole)
        unsure = len(cards) != 1
        if unsure:
            return Reading(warnings=(warning("unsure_top"),), choices=tuple(card.card.id for card in layout.cards))
    else:
        word, unsure = pick_word(layout, played)
        cards = word.cards
    outlines = tuple(_outline(card, layout, picture.size) for card in cards)
    return Reading(tuple(card.card.id for card in cards), (warning("two_rows"),) if unsure else (), outlines)


def _outline(card: Placed, layout: Layout, size: tuple[int, int]) -> Outline:
    corners = layout.pixels(card.pose, CARD_CORNERS).tolist()
    return tuple((round(corner.real / size[0], 4), round(corner.imag / size[1], 4)) for corner in corners)
