"""The cards in one frame, found with no more effort than the watcher asks for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from cards.catalogue import Card, Deck
from cards.codes import CODE_MODULES
from companion.scan.codes import Cards, Sighting, decode
from companion.scan.geometry import SQUARE, axes, grid
from companion.scan.layout import Layout, lay_out
from companion.scan.picture import Picture
from companion.scan.pixels import Array, blur, brightest, likeness, sample, shrink
from companion.scan.search import first_codes, other_code
from companion.scan.symbols import identify, typical_symbol
from companion.scan.watch.seen import Seen, seen_in

LAST_TRY = 5  # frames of one stillness after the first, which take about three seconds

_REACH = 95.0  # mm around the pile's top card in which the next one's codes may lie
_SMALL = 1400  # px
_BLOCK = 8  # px over which the light is taken to be even
_BAND = 96  # rows
_TURNS = 6  # templates in a quarter turn
_COARSE = 1.5  # modules to a sample while looking for something like a code
_PEAKS = 10
_LIKENESS = 0.42


class Frame:
    def __init__(self, picture: Picture, deck: Deck[Card], known: Cards) -> None:
        self.picture = picture
        self.cards: list[Seen] = []
        self.layout: Layout | None = None
        self._deck, self._known = deck, known
        self.sightings: list[Sighting] = []

    def glance(self) -> None:
        """The QR reader's first pass."""
        self._read(decode(self.picture, self._known).sightings)

    def looks(self, near: Seen | None) -> Iterator[None]:
        """Pauses before and after each ever closer look, so that the caller can stop when `cards` is enough."""
        yield
        if not self.sightings and not near:
            self._read(self._anywhere())
            yield
        if around := near or next(iter(self.cards), None):
            scale = float(np.median([card.scale for card in self.cards or [around]]))
            for sighting in self._blurred_codes(around.center, scale):
                self._read([sighting])
                yield
        if not self.sightings and near:  # the phone or the pile may have moved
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
        if found := decode(self.picture, self._known, _sharpened(even, zoom)).sightings:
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
        for _ in range(_PEAKS):
            peak = np.unravel_index(best.argmax(), best.shape)
            if best[peak] < _LIKENESS:
                return
            best[abs(places - places[peak]) < 0.6 * side] = 0
            quad = places[peak] + _best_turn(alike[:, peak[0], peak[1]]) * SQUARE * side / 2
            quads = [np.roll(quad, way) for way in range(4)]
            if not self._taken(complex(places[peak])) and (found := identify(self.picture.grey, quads, self._known)):
                yield found


def _sharpened(grey: Array, zoom: int) -> Array:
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
