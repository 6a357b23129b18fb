"""Whether a card has come to rest. One that is held looks larger, and an arm joins it to the edge of the picture."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from companion.scan.geometry import grid, project
from companion.scan.layout import lay_out
from companion.scan.picture import Picture
from companion.scan.pixels import Array, brightest, shrink
from companion.watch.frame import Seen

_CELLS = 80  # across the picture
_LIGHTER, _HUE = 0.2, 0.1  # what counts as a change in a cell, in logarithms

_RAISED, _HIGH = 1.025, 1.06  # times the size of a card that lies there
_BARE = 0.5  # of a card's contrast, below which its place is empty
_ONE_CODE = 0.02  # more, for a card that shows only one
_SLOPE = 0.4  # more for each picture's width from the nearest card, while the table's slope is barely known


def cells_of(picture: Picture) -> Array:
    step = max(1, max(picture.size) // (3 * _CELLS))
    sparse = picture.rgb[::step, ::step]
    return np.asarray(np.log(shrink(sparse, min(3, *sparse.shape[:2])) + 15))


@dataclass(frozen=True)
class FrameDiff:
    """Where a frame differs from earlier ones, in cells so coarse that they show shapes but no cards."""

    cells: Array  # true where changed
    pixels: Array  # the middle of each

    @classmethod
    def since(cls, earlier: Iterable[Array], picture: Picture) -> "FrameDiff":
        """The cells that are unlike those of every earlier frame."""
        now = cells_of(picture)
        rows, columns = now.shape[:2]
        changed = [_changed(was, now) for was in earlier if was.shape == now.shape]
        pixels = grid(np.arange(columns) + 0.5, np.arange(rows) + 0.5) * picture.size[0] / columns
        return cls(np.logical_and.reduce([np.ones((rows, columns), bool), *changed]), pixels)

    @property
    def everywhere(self) -> bool:
        """The phone or the light has moved, so nothing else can be told."""
        parts = [part for band in np.array_split(self.cells, 3) for part in np.array_split(band, 4, axis=1)]
        return bool(self.cells.mean() > 0.5 or sum(part.sum() > 0.08 * part.size for part in parts) >= 10)

    def on(self, cards: Iterable[Seen], margin: float) -> Array:
        outlines = [card.holds(self.pixels, margin) for card in cards]
        return np.asarray(np.any([np.zeros_like(self.cells), *outlines], axis=0))

    def patches(self, besides: Iterable[Seen] = (), margin: float = 0) -> Array:
        """Without the thin lines that a nudge of the phone draws."""
        return brightest(~brightest(~(self.cells & ~self.on(besides, margin)), 1, 1), 1, 1)

    def arm_reaches(self, cards: list[Seen]) -> bool:
        """Whether something new joins one of these cards to the edge of the picture."""
        new = brightest(self.patches(), 1, 1) & ~self.on(cards, 8)
        reached = new & self.on(cards, 20)
        while (grown := brightest(reached, 1, 1) & new).sum() > reached.sum():
            reached = grown
        return bool(reached[[0, -1]].any() or reached[:, [0, -1]].any())


def _changed(was: Array, now: Array) -> Array:
    change = now - was
    change -= np.median(change, axis=(0, 1))
    return np.asarray((abs(change.mean(axis=2)) > _LIGHTER) | (np.ptp(change, axis=2) > _HUE))


class Rest(Enum):
    LYING = auto()
    HELD = auto()
    TOUCHED = auto()  # down on the table, it seems, but not let go
    NEAR_A_HAND = auto()  # down, it seems, with a hand that may or may not have hold of it
    HOVERING = auto()  # too large, with nothing seen to hold it


class Tabletop:
    """Remembers how large cards look when they lie there, and the table's colours with no arm over it."""

    def __init__(self) -> None:
        self._lying: dict[str, Seen] = {}
        self._bare: deque[Array] = deque(maxlen=4)  # several, as some are out of focus
        self._doubted: dict[str, tuple[Array, float]] = {}  # the last cards that seemed held: the cells, and its size

    def learn(self, picture: Picture, lying: Seen | None) -> None:
        self._bare.append(cells_of(picture))
        self._doubted = {}
        if lying and lying.whole:
            resized = abs(self._size(picture, lying) - 1) > _RAISED - 1 + self._leeway(picture, lying)
            if resized or not lying.unmoved_from(self._lying.pop(lying.id, lying)):
                self._lying.clear()  # the phone may have moved
            self._lying = dict([*self._lying.items(), (lying.id, lying)][-6:])

    def rest_of(self, picture: Picture, card: Seen) -> Rest:
        """If two cards in a row look too large by the same amount, the phone was lowered, and neither is held."""
        size, arm = self._size(picture, card), self.arm_reaches(picture, card)
        usual = not arm and any(abs(size - was) < 0.02 for each, (_, was) in self._doubted.items() if each != card.id)
        self._doubted.pop(card.id, None)
        self._doubted = dict([*self._doubted.items(), (card.id, (cells_of(picture), size))][-2:])
        if arm and size > _HIGH:
            return Rest.HELD
        large, size = size > _RAISED, 1 if usual and card.clear else size - self._leeway(picture, card)
        if size > _RAISED and (arm or not card.clear):
            return Rest.HELD
        if arm and (large or not card.clear):
            return Rest.TOUCHED
        if arm or (arm is None and not card.clear):
            return Rest.NEAR_A_HAND
        return Rest.HOVERING if size > (_HIGH if arm is None else _RAISED) else Rest.LYING

    def arm_reaches(self, picture: Picture, card: Seen) -> bool | None:
        """Whether something new joins the card to the edge of the picture. None if there is no telling."""
        earlier = [cells for each, (cells, _) in self._doubted.items() if each != card.id]
        changes = self.changes(picture)
        if changes.everywhere:
            return None
        return (FrameDiff.since([*self._bare, *earlier], picture) if card.clear else changes).arm_reaches([card])

    def changes(self, picture: Picture) -> FrameDiff:
        return FrameDiff.since(list(self._bare)[-2:], picture)

    def is_bare(self, picture: Picture, card: Seen) -> bool:
        """Whether the place where a card lay has lost its contrast. A blurred card keeps that."""
        now = cells_of(picture)
        if not self._bare or self._bare[-1].shape != now.shape:
            return False
        place = self.changes(picture).on([card], 0)
        return bool(place.any() and now[place].std(axis=0).mean() < _BARE * self._bare[-1][place].std(axis=0).mean())

    def came_lately(self, picture: Picture, card: Seen) -> bool:
        """Whether its code was not there before, as opposed to there and unread."""
        changes = self.changes(picture)
        near = changes.cells[abs(changes.pixels - card.sightings[0].center) < 10 * card.scale]
        return bool(near.sum() > 0.25 * near.size)

    def _leeway(self, picture: Picture, card: Seen) -> float:
        away = min((abs(card.center - each.center) for each in self._lying.values()), default=0) / max(picture.size)
        return _SLOPE * away / (1 if len(self._lying) < 3 else 3) + _ONE_CODE * (not card.whole)

    def _size(self, picture: Picture, card: Seen) -> float:
        if not self._lying:
            return 1
        known = lay_out([each for lying in self._lying.values() for each in lying.sightings], picture.size)
        seen = project(np.linalg.inv(known.view), np.concatenate([each.quad for each in card.sightings]))
        return float(seen.std() / np.concatenate([each.printed for each in card.sightings]).std())
