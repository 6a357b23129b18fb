"""The card codes that an ordinary QR reader finds in a picture, and what each looks like in print.

A reader decodes a code from behind too, and does not always say so. That is how a front camera shows every code, and
how a code shows through thin paper. The boldest code tells which way round the picture is.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache

import numpy as np
import qrcode
from numpy.lib.stride_tricks import sliding_window_view

from cards.codes import (
    CODE_MODULES,
    CardCode,
    Corner,
    Square,
    StrangeCard,
    code_square,
    code_text,
    is_back_code,
    read_code,
)
from cards.decks import CARDS, Card, deck_of
from companion.scan.geometry import (
    HALF_HEIGHT,
    HALF_WIDTH,
    INDEX_OUTLINE,
    INDEX_PLACE,
    SQUARE,
    axes,
    grid,
    homography,
    project,
)
from companion.scan.picture import Picture
from companion.scan.pixels import Array, sample
from companion.scan.reading import ScanWarning

Cards = Mapping[str, Card]  # all that exist, by id

_MODULES = grid(*[(np.arange(CODE_MODULES) + 0.5) * 2 / CODE_MODULES - 1] * 2)  # their middles, within `SQUARE`
_SHOW_THROUGH = 0.27  # the most by which a code darkens the other side of its paper, as a share of the light
_FINDER_LIKE = (0b10111010000, 0b00001011101)


@dataclass(frozen=True, eq=False)
class SeenCode:
    code: CardCode
    quad: Array  # px, clockwise from its own top left
    index: bool = False  # what was seen is the index on that code's side of the card
    guessed: bool = False  # and it might be any card of that face, either way up

    @cached_property
    def center(self) -> complex:
        return complex(sum(self.quad.tolist()) / 4)

    @cached_property
    def printed(self) -> Array:
        """The corners of what was seen, in millimetres from the middle of its card."""
        if self.index:
            return np.asarray((INDEX_OUTLINE + INDEX_PLACE) * (1 if self.code.corner is Corner.BOTTOM_LEFT else -1))
        return printed_quad(self.code)


@dataclass
class Decoded:
    sightings: list[SeenCode] = field(default_factory=list)
    strangers: list[ScanWarning] = field(default_factory=list)  # about cards of ours that are not known here
    others: list[complex] = field(default_factory=list)  # px; the middles of their codes, and of other people's
    backs: list[complex] = field(default_factory=list)  # px; the middles of the codes on counting backs
    mirrored: bool = False  # the picture is a mirror image, so its codes are seen from behind


def decode(picture: Picture, cards: Cards = CARDS, grey: Array | None = None) -> Decoded:
    """Make one pass of the picture's QR reader, over the picture or over `grey`, a copy made easier to read.

    Codes that only show through their paper are left out.
    """
    if grey is None:
        grey = picture.grey
    read = [(text, np.array(corners) - (0.5 + 0.5j)) for text, corners in picture.read_qr(grey)]
    contrasts = _contrasts(grey, np.reshape([quad for _, quad in read], (-1, 4)))
    found = Decoded()
    oriented = False
    for at in np.argsort(contrasts)[::-1]:  # the boldest first
        text, quad = read[at]
        faint = contrasts[at] < max(_SHOW_THROUGH, contrasts.max() / 2)
        try:
            code = read_code(text, cards)
        except StrangeCard as strange:
            found.strangers.append(ScanWarning(strange.code, str(strange)))
            code = None
        if not code and not is_back_code(text):
            found.others.append(complex(quad.mean()))
            continue
        if faint and is_from_behind(grey, text, quad) != found.mirrored:
            continue
        if not oriented and not faint:
            found.mirrored = is_from_behind(grey, text, quad)
            oriented = True
        if code:
            found.sightings.append(SeenCode(code, quad))
        else:
            found.backs.append(complex(quad.mean()))
    return found


def faces_up(grey: Array, sighting: SeenCode) -> bool:
    """Whether a code is seen from the front."""
    return not is_from_behind(grey, code_text(sighting.code.card, sighting.code.corner), sighting.quad)


def is_faint(grey: Array, quad: Array) -> bool:
    return bool(_contrasts(grey, quad[None])[0] < _SHOW_THROUGH)


def _contrasts(grey: Array, quads: Array) -> Array:
    """The share of its paper's light that each code's ink takes away, along the diagonals."""
    diagonals = np.linspace(quads[:, :2], quads[:, 2:], 2 * CODE_MODULES, axis=-1)
    levels = np.sort(sample(grey, diagonals).reshape(len(quads), 4 * CODE_MODULES))
    return np.asarray(1 - levels[:, 8] / (levels[:, -8] + 1))


def is_from_behind(grey: Array, text: str, quad: Array) -> bool:
    """Return whether a code is seen from behind, when its rows are its columns."""
    ink = _symbol(text)
    light = sample(grey, project(homography(SQUARE, clockwise(quad)), _MODULES))
    return bool(light[ink & ~ink.T].mean() > light[ink.T & ~ink].mean())


def clockwise(quad: Array) -> Array:
    right, down = axes(quad)
    return quad if (down * right.conjugate()).imag > 0 else quad[[0, 3, 2, 1]]


def printed_quad(code: CardCode) -> Array:
    """The code's corners, in millimetres from the middle of its card."""
    return _corners(code_square(deck_of(code.card), code.corner))


@cache
def _corners(square: Square) -> Array:
    return np.asarray(complex(square.left - HALF_WIDTH, square.top - HALF_HEIGHT) + (SQUARE + 1 + 1j) * square.size / 2)


@lru_cache(maxsize=1024)
def _symbol(text: str) -> Array:
    return np.asarray(printed_symbols([text])[0])


def printed_symbols(texts: Sequence[str]) -> Array:
    """Return the symbols as text × row × column, true for ink, just as `printing.qr` draws them.

    The library spends nearly all its time scoring eight masks, so that is done here for all the codes together.
    """
    choices = np.array([_encoded(text, 0) for text in texts])[:, None] ^ _masks()
    return np.asarray(choices[np.arange(len(texts)), _penalty(choices).argmin(axis=1)])


@cache
def _masks() -> Array:
    """What each mask changes in a symbol that has the first."""
    return np.array([_encoded("0", mask) ^ _encoded("0", 0) for mask in range(8)])


def _encoded(text: str, mask: int) -> Array:
    symbol = qrcode.QRCode(version=1, error_correction=qrcode.ERROR_CORRECT_H, border=0, mask_pattern=mask)
    symbol.add_data(text)
    symbol.make(fit=False)
    return np.array(symbol.modules, bool)


def _penalty(ink: Array) -> Array:
    """Score symbols as the standard does: for long runs, blocks, false finder patterns and an uneven share of ink."""
    lines = np.concatenate([ink, ink.swapaxes(-1, -2)], axis=-2)
    same = lines[..., 1:] == lines[..., :-1]
    fives = same[..., :-3] & same[..., 1:-2] & same[..., 2:-1] & same[..., 3:]
    runs = 3 * fives.sum(axis=(-1, -2)) - 2 * (fives[..., 1:] & fives[..., :-1]).sum(axis=(-1, -2))
    level = same[..., :CODE_MODULES, :]
    blocks = level[..., 1:, :] & level[..., :-1, :] & (ink[..., 1:, 1:] == ink[..., :-1, 1:])
    windows = sliding_window_view(lines, 11, axis=-1)
    numbers = sum(windows[..., bit].astype(np.uint16) << bit for bit in range(11))
    finders = np.isin(numbers, _FINDER_LIKE).sum(axis=(-1, -2))
    uneven = (abs(ink.mean(axis=(-1, -2)) * 100 - 50) / 5).astype(int)
    return np.asarray(runs + 3 * blocks.sum(axis=(-1, -2)) + 40 * finders + 10 * uneven)
