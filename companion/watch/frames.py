"""Reads the codes in a frame: one pass of a QR reader, and if need be a closer look for blurred ones at the pile."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cards.codes import CODE_MODULES, code_text
from companion.scan.geometry import SQUARE, grid
from companion.scan.picture import Picture
from companion.scan.pixels import Array, blur, box_blur, brightest, likeness, sample
from companion.scan.symbols import Symbols, identify, symbols_of
from companion.watch.session import Frame, Spot
from companion.watch.sightings import Code

_MIDDLE = (0.1, 0.1, 0.9, 0.9)  # where to look until the pile is found
_USUAL_CODE = 1 / 28  # of a frame's long side, from 30 cm up. Much larger codes need no closer look
_WIDEST = 25  # code widths that are searched, which bounds the work
_STEP = 1.5  # modules between the samples in which something like a code is sought
_REACH = 9  # samples from a template's middle to its edge
_TURNS = 6  # templates in a quarter turn
_LIKENESS = 0.52  # the correlation with a template that is worth a try
_DETAIL = 0.015  # the share of its light by which a code varies finely, and a check of a tablecloth does not
_TRIES = 5
_MISSES = 2  # of those tries that may hold no code


class Crop(NamedTuple):
    """The part of a frame round the pile."""

    corner: complex  # its top left, in the frame
    grey: Array


def read_frame(picture: Picture, spot: Spot) -> Frame:
    """Return all the codes that can be read in a picture."""
    frame = read_plain(picture)
    if _shows_the_top_card(frame, spot):
        return frame
    left, top, right, bottom = _in_pixels(spot, frame)
    return with_blurred_codes(frame, Crop(complex(left, top), picture.grey[top:bottom, left:right]), spot)


def read_plain(picture: Picture) -> Frame:
    """Return the codes that one pass of the QR reader finds."""
    return Frame(*picture.size, [Code.of(text, corners) for text, corners in picture.read_qr(picture.grey)])


def _shows_the_top_card(frame: Frame, spot: Spot) -> bool:
    """Whether both codes of the card that was on top were read, so that a closer look would add nothing."""
    return spot.code is not None and [code.card for code in frame.codes].count(spot.code.card) == 2


def with_blurred_codes(frame: Frame, crop: Crop, spot: Spot) -> Frame:
    """Return the frame, with the faces' codes in the crop that the QR reader gave up on."""
    side = _USUAL_CODE * max(frame.width, frame.height)
    like = spot.code or Code("", 0, side, side * 1j)
    if not CODE_MODULES < like.size < min(crop.grey.shape) / 2:  # too fine to read, or too large to be in the crop
        return frame
    grey = np.ascontiguousarray(crop.grey)
    codes = {code.text: code for code in frame.codes}
    misses = 0
    taken = [code.center - crop.corner for code in frame.codes]
    for quad in _code_like_squares(grey, _templates(symbols_of(spot.cards)), like, taken):
        if seen := identify(grey, [np.roll(quad, turn) for turn in range(4)], spot.cards):
            text = code_text(seen.code.card, seen.code.corner)
            codes.setdefault(text, Code.of(text, (seen.quad + crop.corner + 0.5 + 0.5j).tolist()))
        else:
            misses += 1
        if misses == _MISSES:
            break
    return frame._replace(codes=list(codes.values()))


def _code_like_squares(grey: Array, templates: Array, like: Code, taken: Iterable[complex]) -> Iterator[Array]:
    """The corners of what looks most like a code of this size and slant, at any turn, away from the `taken` points."""

    def slanted(points: Array) -> Array:
        """From code widths to pixels."""
        return np.asarray(points.real * like.right + points.imag * like.down)

    height, width = grey.shape
    step = _STEP / CODE_MODULES
    reach = min(max(height, width) / like.size, _WIDEST) / 2
    offsets = np.arange(-reach, reach, step, dtype=np.float32)
    points = complex(width, height) / 2 + slanted(grid(offsets, offsets))
    light = np.mean([sample(grey, points + nudge) for nudge in slanted(SQUARE * step / 4).tolist()], axis=0)
    paper = blur(brightest(light, 8, 8), 3) + 1
    shade = light / paper
    by_turn = likeness(255 * shade, templates)
    scored = np.s_[_REACH:-_REACH, _REACH:-_REACH]
    detail = box_blur(abs(shade - box_blur(shade, 3)), 7)[scored]
    scores = np.where(detail > _DETAIL, by_turn.max(axis=0), 0)
    places = points[scored]
    for point in taken:
        scores[abs(places - point) < like.size] = 0
    for _ in range(_TRIES):
        row, column = np.unravel_index(scores.argmax(), scores.shape)
        if scores[row, column] < _LIKENESS:
            return
        place = places[row, column]
        scores[abs(places - place) < 0.6 * like.size] = 0
        yield place + slanted(_best_turn(by_turn[:, row, column]) * SQUARE / 2)


def _best_turn(scores: Array) -> complex:
    """The turn at which the templates' scores peak, which may be between two of them."""
    best = int(scores.argmax())
    before, peak, after = scores.take([best - 1, best, best + 1], mode="wrap")
    beyond = (after - before) / (4 * peak - 2 * before - 2 * after + 1e-6)
    return complex(1j ** ((best + beyond) / _TURNS))


@lru_cache(maxsize=4)
def _templates(symbols: Symbols) -> Array:
    """A typical code, any way up, at each turn. Each is round, and takes in some of the code's white margin."""
    any_way_up = np.mean([np.rot90(symbols.typical, turn) for turn in range(4)], axis=0)
    symbol = blur(np.pad(any_way_up, 8, constant_values=1), 1)
    middle = (len(symbol) - 1) / 2 * (1 + 1j)
    offsets = np.arange(-_REACH, _REACH + 1) * _STEP
    points = grid(offsets, offsets)
    inside = abs(points) < 15.5
    turned = [sample(symbol, middle + points / 1j ** (turn / _TURNS)) for turn in range(_TURNS)]
    return np.stack([np.where(inside, template, template[inside].mean()) for template in turned])


def _in_pixels(spot: Spot, frame: Frame) -> list[int]:
    sides = (frame.width, frame.height) * 2
    return [round(fraction * side) for fraction, side in zip(spot.box or _MIDDLE, sides, strict=True)]
