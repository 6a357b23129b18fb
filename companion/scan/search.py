"""Finds codes that the QR reader missed, either anywhere or where the cards already read suggest."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

import numpy as np

from cards.codes import CODE_MODULES, CardCode, Corner
from cards.decks import CARDS, deck_of
from companion.scan.codes import Cards, Decoded, SeenCode, decode, printed_quad
from companion.scan.geometry import SQUARE, Pose, grid, project
from companion.scan.layout import CardLayout, Placed
from companion.scan.picture import Picture
from companion.scan.pixels import Array, blur, brightest, likeness, patches, sample, shrink
from companion.scan.symbols import identify, symbols_of

_LARGE = 1500  # px; such a picture is halved at once
_SIDES = (14, 48)  # px at each level of the pyramid
_LEVELS = (0.8, 0.88, 0.72)  # of the nearby white
_QUARTER_TURN = np.exp(1j * np.radians(np.arange(0, 90, 1.5)))
_FILL = 0.75  # the least share of its rectangle that a code fills
_SQUARENESS = 0.6  # the least share of its length that is its width
_TRIES = 8  # at each level

_WINDOW = 78 + 62j  # mm to each side of the spot
_MARGIN = 2  # modules of white around the template
_PEAKS = 5  # places tried around a spot
_MISSES = 3  # of them that may hold no code
_LIKENESS = 0.55  # correlation with the mean symbol
_EITHER_WAY = 0.01  # in likeness, within which a code may be either way up
_TURNS = np.exp(1j * np.radians([0, -6, 6, -12, 12]))
_SQUARES_ZOOM = 2  # px to the millimetre
_ZOOM = 5  # px to the millimetre for the QR reader


def first_codes(
    picture: Picture, cards: Cards = CARDS, wanted: Callable[[complex], bool] = lambda _: True
) -> list[SeenCode]:
    """Up to two codes, from which the rest of the table can be worked out. Either may be mirrored."""
    found: dict[CardCode, SeenCode] = {}  # a code may be found at two sizes
    for squares in _squares(picture):
        quads = (quad for _, quad in sorted(squares, key=lambda entry: entry[0]) if wanted(complex(quad.mean())))
        for quad in islice(quads, _TRIES):
            every_way_round = [np.roll(quad[::way], turn) for turn in range(4) for way in (1, -1)]
            if sighting := identify(picture.grey, every_way_round, cards):
                found.setdefault(sighting.code, sighting)
            if len(found) == 2:
                break
        if found:
            break
    return list(found.values())


def _squares(picture: Picture) -> Iterator[list[tuple[float, Array]]]:
    """Yield, for each threshold, (score, corners) of the dark rectangles. Those most like a code score lowest."""
    shades = list(_shades(picture.grey))
    for level in _LEVELS:
        squares = []
        for scale, shade in shades:
            for patch in patches(shade < level, _SIDES[0], round(1.4 * _SIDES[1])):
                if fitted := _rectangle(patch):
                    misfit, quad = fitted
                    quad = quad * scale + (scale - 1) * (0.5 + 0.5j)
                    squares.append((misfit + _colorfulness(picture, quad), quad))
        yield squares


def _shades(grey: Array) -> Iterator[tuple[int, Array]]:
    """The picture as a share of the nearby white, halved again and again. The grain of a dark table is left out."""
    scale = 1
    dimmest_paper = 0.8 * float(np.percentile(grey[::4, ::4], 99.8))
    if max(grey.shape) > _LARGE and min(grey.shape) > 1:
        grey = shrink(grey, 2)
        scale = 2
    while min(grey.shape) > 1.5 * _SIDES[1]:
        smooth = blur(grey, 0.9)
        white = np.maximum(brightest(smooth, 12, 12), max(1, dimmest_paper))
        yield scale, smooth / white
        grey = shrink(grey, 2)
        scale = scale * 2


def _rectangle(patch: Array) -> tuple[float, Array] | None:
    """Return (misfit, corners) of the smallest rectangle around a patch, if it has about a code's shape."""
    area = float((patch[1] - patch[0]).real.sum())
    if not _SIDES[0] ** 2 < area < _SIDES[1] ** 2:
        return None
    turned = patch.ravel() / _QUARTER_TURN[:, None]
    widths = np.ptp(turned.real, axis=1)
    heights = np.ptp(turned.imag, axis=1)
    best = (widths * heights).argmin()
    short, long = sorted((widths[best], heights[best]))
    fill = area / (short * long)
    if fill < _FILL or short < _SQUARENESS * long:
        return None
    corner = complex(turned[best].real.min(), turned[best].imag.min())
    quad = corner + (SQUARE.real + 1) / 2 * widths[best] + 1j * (SQUARE.imag + 1) / 2 * heights[best]
    return 1 - fill + 0.5 * (1 - short / long), quad * _QUARTER_TURN[best]


def _colorfulness(picture: Picture, quad: Array) -> float:
    """How far the inside differs in hue from the white around it."""
    inside, around = (
        np.log(sample(picture.rgb, (quad.mean() + reach * (quad - quad.mean()))[None]).mean(axis=(0, 1)) + 10)
        for reach in (0.5, 1.15)
    )
    return float(np.ptp(inside - around))


def other_code(grey: Array, layout: CardLayout, card: Placed, cards: Cards = CARDS) -> SeenCode | None:
    """The second code of a card that showed one. It doubles how well the card's place is known."""
    wanted = CardCode(card.card, next(corner for corner in Corner if corner is not card.sightings[0].code.corner))
    found = identify(grey, [layout.pixels(card.pose, printed_quad(wanted))], cards)
    return found if found and found.code == wanted else None


def match_near(grey: Array, layout: CardLayout, spot: Pose, cards: Cards) -> list[SeenCode]:
    """Codes around a spot that lie about straight, either way up."""
    size = deck_of(layout.nearest(spot.center).card).code_size
    found: list[SeenCode] = []
    misses = 0
    for place, ways_up in _code_like(grey, layout, spot, size / CODE_MODULES):
        straight, *turned = (
            [layout.pixels(spot, place + way * turn * SQUARE * size / 2) for way in ways_up] for turn in _TURNS
        )
        sighting = identify(grey, straight, cards)
        if not sighting and not found:
            sighting = identify(grey, [guess for guesses in turned for guess in guesses], cards)
        if sighting:
            found.append(sighting)
            continue
        misses += 1
        if found or misses == _MISSES:
            break
    return found


def decode_near(picture: Picture, layout: CardLayout, spot: Pose, cards: Cards) -> Decoded:
    """Run the QR reader again, on a flattened close-up. It copes with any turn, game or edition, and with damage."""
    points = _window(1 / _ZOOM)
    flat = sample(picture.grey, layout.pixels(spot, points))
    found = decode(picture, cards, (2 * flat - blur(flat, 0.6 * _ZOOM)).clip(0, 255).astype(np.uint8))
    sightings = [SeenCode(seen.code, layout.pixels(spot, points[0, 0] + seen.quad / _ZOOM)) for seen in found.sightings]
    others = [layout.pixel(spot.moved(points[0, 0] + middle / _ZOOM).center) for middle in found.others]
    return Decoded(sightings, found.strangers, others)


def squares_near(picture: Picture, layout: CardLayout, spot: Pose, cards: Cards) -> list[SeenCode]:
    """Codes around a spot that are too blurred to decode and lie at any turn."""
    points = _window(1 / _SQUARES_ZOOM)
    flat = Picture.of(sample(picture.rgb, layout.pixels(spot, points)).astype(np.uint8))
    read = np.array([layout.place(sighting.center) for card in layout.cards for sighting in card.sightings])
    taken = (spot.from_table(read) - points[0, 0]) * _SQUARES_ZOOM
    found = first_codes(flat, cards, lambda middle: bool(abs(taken - middle).min() > 10 * _SQUARES_ZOOM))
    return [SeenCode(seen.code, layout.pixels(spot, points[0, 0] + seen.quad / _SQUARES_ZOOM)) for seen in found]


def _window(step: float) -> Array:
    across, down = (np.arange(-half, half, step, dtype=np.float32) for half in (_WINDOW.real, _WINDOW.imag))
    return grid(across, down)


@cache
def _template() -> Array:
    return blur(np.pad(symbols_of(CARDS).typical, _MARGIN, constant_values=1), 1)


def _code_like(grey: Array, layout: CardLayout, spot: Pose, module: float) -> Iterator[tuple[complex, list[int]]]:
    """Places that look most like a code and are not one already read, in mm from the spot, and which way up."""
    points = _window(module)
    template = _template()
    flat = blur(sample(grey, layout.pixels(spot, points)), 0.8)
    ways = dict(zip((1, -1), likeness(flat, np.stack([template, template[::-1, ::-1]])), strict=True))
    best = np.maximum(ways[1], ways[-1])
    half = len(template) // 2
    places = points[half:-half, half:-half]
    read = np.array([sighting.center for card in layout.cards for sighting in card.sightings])
    taken = spot.from_table(project(np.linalg.inv(layout.view), read)).tolist()
    for _ in range(_PEAKS):
        while taken:
            best[abs(places - taken.pop()) < 0.8 * CODE_MODULES * module] = 0
        peak = np.unravel_index(best.argmax(), best.shape)
        if best[peak] < _LIKENESS:
            return
        taken.append(places[peak])
        yield complex(places[peak]), [way for way in ways if ways[way][peak] > best[peak] - _EITHER_WAY]
