"""Whether a card has come to rest. One that is held looks larger, has an arm to it, and mostly a finger across it."""

from collections import deque
from enum import Enum, auto

import numpy as np

from companion.scan.geometry import project
from companion.scan.layout import lay_out
from companion.scan.picture import Picture
from companion.scan.pixels import Array
from companion.scan.watch.changes import Changes, cells_of
from companion.scan.watch.seen import Seen

_RAISED, _HIGH = 1.025, 1.06  # times the size of a card that lies there
_ONE_CODE = 0.02  # more, for a card that shows only one
_SLOPE = 0.4  # more for each picture's width from the nearest card, while the table's slope is barely known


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
        self._bare: deque[Array] = deque(maxlen=2)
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
        """An arm or a size that outlasts one card and greets the next is no hand's doing: the phone has moved."""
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
        return (Changes.since([*self._bare, *earlier], picture) if card.clear else changes).arm_reaches([card])

    def changes(self, picture: Picture) -> Changes:
        return Changes.since(self._bare, picture)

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
