"""The cards in one frame, in pixels, since a propped phone keeps its place from frame to frame."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from cards.catalogue import Card, Deck
from cards.codes import CODE_MODULES
from companion.scan.codes import Back, Cards, Sighting, decode
from companion.scan.geometry import CARD_CORNERS, HALF_HEIGHT, HALF_WIDTH, SQUARE, axes, grid
from companion.scan.layout import Layout, camera_tilt, lay_out
from companion.scan.picture import Picture
from companion.scan.pile import top_cards
from companion.scan.pixels import Array, blur, brightest, likeness, sample, shrink
from companion.scan.search import first_codes, other_code
from companion.scan.symbols import identify, typical_symbol
from companion.watch.tracker import Box, Framing

LAST_TRY = 5  # frames of one stillness after the first, which take about three seconds

_REACH = 95.0  # mm around the pile's top card in which the next one's codes may lie
_BACK_REACH = 40.0  # mm around a back's code, where its artwork could pass for a face's
_SMALL = 1400  # px
_BLOCK = 8  # px over which the light is taken to be even
_BAND = 96  # rows
_TURNS = 6  # templates in a quarter turn
_COARSE = 1.5  # modules to a sample while looking for something like a code
_PEAKS = 10
_LIKENESS = 0.42
_FINEST = 1.7  # px to a module, below which a little blur loses a code
_FACE = grid(np.linspace(-0.4, 0.4, 40), np.linspace(-0.25, 0.25, 36))  # in a card's widths and heights
_STEEPEST = 48  # degrees from straight down, past which the top of a pile is often in doubt


@dataclass(frozen=True, eq=False)
class Seen:
    id: str
    corners: Array
    sightings: tuple[Sighting, ...]
    clear: bool  # no card lies on it, though fingertips may

    @property
    def whole(self) -> bool:
        return len(self.sightings) == 2

    @property
    def center(self) -> complex:
        return complex(self.corners.mean())

    @property
    def scale(self) -> float:
        """Pixels to the millimetre."""
        return float(np.mean([each.quad.std() / each.printed.std() for each in self.sightings]))

    def holds(self, pixels: Array, margin: float = 0) -> Array:
        """Which pixels lie within its outline, grown by `margin` millimetres."""
        right, down = axes(self.corners)
        offsets, area = pixels - self.center, (down * right.conjugate()).imag
        xs, ys = (offsets * down.conjugate()).imag / area, (offsets * right.conjugate()).imag / area
        return np.asarray((abs(xs) < 0.5 + margin / HALF_WIDTH / 2) & (abs(ys) < 0.5 + margin / HALF_HEIGHT / 2))

    def face(self, picture: Picture) -> Array:
        """Its picture between the codes, less any shadow, as a vector of length 1."""
        right, down = axes(self.corners)
        light = np.log(sample(picture.grey, self.center + _FACE.real * right + _FACE.imag * down) + 15)
        detail = (blur(light, 1.2) - blur(light, 4)).ravel()
        return np.asarray(detail / (np.linalg.norm(detail) + 1e-9))

    def is_under(self, other: "Seen") -> bool:
        """A code that shows within this card's outline lies on top of it."""
        return other.id != self.id and bool(self.holds(np.array([each.center for each in other.sightings]), -2).any())

    def touches(self, other: "Seen") -> bool:
        edge = np.linspace(other.corners, np.roll(other.corners, 1), 8)
        return bool(self.holds(np.append(edge, other.center), 2).any())

    def is_still(self, earlier: "Seen") -> bool:
        """Whether it is that card, about where it was. One code places a card only roughly."""
        return self.id == earlier.id and abs(self.center - earlier.center) < 6 * self.scale

    def unmoved_from(self, other: "Seen") -> bool:
        return bool(abs(self.corners - other.corners).max() < 1.8 * self.scale)


def seen_in(picture: Picture, layout: Layout) -> list[Seen]:
    tops = top_cards(picture, layout)
    return [
        Seen(card.card.id, layout.pixels(card.pose, CARD_CORNERS), card.sightings, card in tops)
        for card in layout.cards
    ]


class Frame:
    def __init__(self, picture: Picture, deck: Deck[Card], known: Cards) -> None:
        self.picture = picture
        self.cards: list[Seen] = []
        self.layout: Layout | None = None
        self._deck, self._known = deck, known
        self.sightings: list[Sighting] = []
        self.backs: list[Back] = []

    def decode(self) -> None:
        """The QR reader's first pass."""
        found = decode(self.picture, self._known)
        self.backs = found.backs
        self._read(found.sightings)

    @property
    def tilted(self) -> bool:
        return self.layout is not None and camera_tilt(self.layout) > _STEEPEST

    def search_passes(self, near: Seen | None, anywhere: bool = True) -> Iterator[None]:
        """Pauses before and after each ever closer look, so that the caller can stop when `cards` is enough.

        Looking `anywhere` in the picture takes ten times as long as the rest.
        """
        yield
        if near:  # most often it is still there
            missing = [each.quad for each in near.sightings if not self._taken(each.center)]
            self._read(filter(None, (identify(self.picture.grey, [quad], self._known) for quad in missing)))
            yield
        if anywhere and not self.sightings and not near:
            self._read(self._anywhere())
            yield
        if around := near or next(iter(self.cards), None):
            scale = float(np.median([card.scale for card in self.cards or [around]]))
            for sighting in self._blurred_codes(around.center, scale):
                self._read([sighting])
                yield
        if anywhere and not self.sightings and near:  # the phone or the pile may have moved
            self._read(self._anywhere())
            yield

    def _anywhere(self) -> list[Sighting]:
        """With no size to go by: the QR reader again, on a copy in even light that is enlarged if it is small."""
        grey, zoom = self.picture.grey, 2 if max(self.picture.size) <= _SMALL else 1
        if min(grey.shape) < 8 * _BLOCK:
            return []
        gain = 235 / (blur(brightest(shrink(grey, _BLOCK), 3, 3), 2) + 8)
        rows, columns = (side * _BLOCK for side in gain.shape)
        even = grey[:rows, :columns] * gain.repeat(_BLOCK, 0).repeat(_BLOCK, 1)
        if found := decode(self.picture, self._known, sharpened(even, zoom)).sightings:
            return [replace(each, quad=(each.quad + 0.5 + 0.5j) / zoom - 0.5 - 0.5j) for each in found]
        even = even.clip(0, 255).astype(np.uint8)
        return first_codes(Picture(np.ascontiguousarray(self.picture.rgb[:rows, :columns]), even), self._known)

    def add(self, sightings: Iterable[Sighting]) -> None:
        if new := list(sightings):
            self.take(lay_out([*self.sightings, *new], self.picture.size))

    def take(self, layout: Layout) -> None:
        self.layout, self.cards = layout, seen_in(self.picture, layout)
        self.sightings = [each for card in layout.cards for each in card.sightings]

    def _read(self, sightings: Iterable[Sighting]) -> None:
        """Each card's other code is then looked for where it should be."""
        new = [each for each in sightings if each.code.card.game == self._deck.game and not self._taken(each.center)]
        if new:
            layout, grey = lay_out([*self.sightings, *new], self.picture.size), self.picture.grey
            halves = [card for card in layout.cards if not card.whole and card.sightings[0] in new]
            others = [other_code(grey, layout, card, self._known) for card in halves]
            self.add([*new, *(each for each in others if each and not self._taken(each.center))])

    def _taken(self, pixel: complex) -> bool:
        return any(abs(pixel - each.center) < abs(axes(each.quad)[0]) / 2 for each in self.sightings)

    def _blurred_codes(self, around: complex, scale: float) -> Iterator[Sighting]:
        """Codes at any turn that the QR reader gave up on, at the size that they must have here."""
        side = self._deck.code_size * scale
        step, templates = _COARSE * side / CODE_MODULES, _templates()
        offsets = np.arange(-_REACH * scale, _REACH * scale, step)
        points = around + grid(offsets, offsets)
        patch = np.mean([sample(self.picture.grey, points + corner * step / 4) for corner in SQUARE], axis=0)
        alike = likeness(255 * patch / (blur(brightest(patch, 8, 8), 3) + 1), templates)
        half = templates.shape[1] // 2
        places, best = points[half:-half, half:-half], alike.max(axis=0)
        for each in self.sightings:
            best[abs(places - each.center) < side] = 0
        for back in self.backs:
            best[abs(places - back.quad.mean()) < _BACK_REACH * scale] = 0
        for _ in range(_PEAKS):
            peak = np.unravel_index(best.argmax(), best.shape)
            if best[peak] < _LIKENESS:
                return
            best[abs(places - places[peak]) < 0.6 * side] = 0
            quad = places[peak] + _best_turn(alike[:, peak[0], peak[1]]) * SQUARE * side / 2
            quads = [np.roll(quad, way) for way in range(4)]
            if not self._taken(complex(places[peak])) and (found := identify(self.picture.grey, quads, self._known)):
                yield found


def sharpened(grey: Array, zoom: int) -> Array:
    """Enlarged too, a band at a time: whole, it would take 140 MB, which a browser never gives back."""
    bands = []
    for top in range(0, len(grey), _BAND):
        above = min(top, _BLOCK)
        band = grey[top - above : top + _BAND + _BLOCK]
        band = blur((2.5 * band - 1.5 * blur(band, 1.5)).repeat(zoom, 0).repeat(zoom, 1), 0.4 * zoom)
        bands.append(band[above * zoom : (above + _BAND) * zoom].clip(0, 255).astype(np.uint8))
    return np.concatenate(bands)


def _best_turn(alike: Array) -> complex:
    """It may lie between two templates."""
    best = int(alike.argmax())
    before, peak, after = alike.take([best - 1, best, best + 1], mode="wrap")
    return complex(1j ** ((best + (after - before) / (4 * peak - 2 * before - 2 * after + 1e-6)) / _TURNS))


@cache
def _templates() -> Array:
    """A typical code, any way up, in as much of its white margin as a turn leaves."""
    symbol = blur(np.pad(sum(np.rot90(typical_symbol(), way) for way in range(4)) / 4, 8, constant_values=1), 1)
    points = grid(*[np.arange(-9, 10) * _COARSE] * 2)
    middle, inside = (len(symbol) - 1) / 2 * (1 + 1j), abs(points) < 15.5
    turned = [sample(symbol, middle + points / 1j ** (turn / _TURNS)) for turn in range(_TURNS)]
    return np.stack([np.where(inside, each, each[inside].mean()) for each in turned])


def framing(cards: Sequence[Seen], size: tuple[int, int], deck: Deck[Card], room: complex) -> Framing:
    """`room` is the millimetres that must fit along the picture's long side and its short one."""
    if not cards:
        return "empty"
    scale = float(np.median([card.scale for card in cards]))
    spare = min(max(size) / room.real, min(size) / room.imag) / scale
    if spare < 1:
        return "higher"
    if scale * deck.code_size / CODE_MODULES < _FINEST and spare > 1.2:
        return "lower"
    corners = np.concatenate([card.corners for card in cards])
    inset = np.minimum(
        np.minimum(corners.real, size[0] - corners.real), np.minimum(corners.imag, size[1] - corners.imag)
    )
    return "edge" if inset.min() < 0 else "good"


def box_around(pixels: Array, margin: float, size: tuple[int, int]) -> Box:
    xs, ys = pixels.real, pixels.imag
    box = np.array([xs.min() - margin, ys.min() - margin, xs.max() + margin, ys.max() + margin]) / np.tile(size, 2)
    left, top, right, bottom = box.clip(0, 1).round(3).tolist()
    return left, top, right, bottom
