"""Draws every index from the faces, and saves them so that scanning needs no fonts."""

from dataclasses import replace

import numpy as np

from cards.codes import CARD_WIDTH
from cards.decks import GUMBALL, GumballCard
from companion.scan.corners import FILE, LEVELS, POINTS, every_face
from companion.scan.geometry import INDEX_FROM, INDEX_TO
from companion.scan.pixels import Array, shrink
from printing.export import face_image

_FINE = 4


def drawn(card: GumballCard, low_ink: bool) -> Array:
    """One index as it is printed."""
    face = face_image(replace(card, id=GUMBALL.cards[0].id), low_ink=low_ink)
    left, top, right, bottom = (
        mm * face.width / CARD_WIDTH for at in (INDEX_FROM, INDEX_TO) for mm in (at.real, at.imag)
    )
    index = face.resize((POINTS.shape[1] * _FINE, POINTS.shape[0] * _FINE), box=(left, top, right, bottom))
    return np.asarray(shrink(np.asarray(index), _FINE).mean(axis=2) / 255)


if __name__ == "__main__":
    shades = np.array([drawn(face, low_ink) for low_ink in (False, True) for face in every_face()])
    np.savez_compressed(FILE, shades=np.round(shades * LEVELS).astype(np.uint8))
