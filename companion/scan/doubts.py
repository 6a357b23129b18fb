"""Reasons to think that a word has more cards than were read."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, Array, Pose, grid
from companion.scan.layout import Placed
from companion.scan.rows import WIDE_STEP, Row, Word
from companion.scan.surface import Surface

_FANNED = 60.0  # mm; cards with a shorter step overlap
_UNEVEN = 1.6  # times the row's shortest step
_PAST_END = np.arange(4.0, 44.0, 1.5)  # mm
_DOWN_THE_EDGE = np.arange(-36.0, 37.0, 3.0)
_OFF_AIM = 25.0  # mm; the aim at a word on two rows is twice this far from either
_COVERED = 0.35  # the share of a line across the table that means something lies there
_WHITE = 0.8


@dataclass(frozen=True)
class Doubt:
    code: str  # of the warning that it becomes if nothing is found
    spot: Pose  # about where the missing card would lie
    before: Placed | None = None  # the card that it would precede


def doubts_about(word: Word, surface: Surface, aim: complex) -> list[Doubt]:
    doubts: list[Doubt] = []
    for row in word.rows:
        poses = [card.pose.facing(word.frame.heading) for card in row]
        doubts += _gaps(row, poses, surface)
        doubts += _ends(row, poses, surface)
    return [*doubts, *_unread_rows(word, surface, aim)]


def _steps(poses: list[Pose]) -> list[float]:
    return [abs(b.center - a.center) for a, b in pairwise(poses)]


def _gaps(row: Row, poses: list[Pose], surface: Surface) -> Iterator[Doubt]:
    steps = _steps(poses)
    for (a, b), pose, step in zip(pairwise(row), poses, steps, strict=False):
        uneven = step > _UNEVEN * min(steps) and not (a.whole and b.whole)
        if step > WIDE_STEP or uneven or (step < _FANNED and _edge_between(a, b, step, surface)):
            yield Doubt("gap", pose.moved(min(step / 2, CARD_WIDTH)), b)


def _edge_between(a: Placed, b: Placed, step: float, surface: Surface) -> bool:
    """Whether, in a fan, a third card's white border runs down the strip that the lower of these two shows."""
    lower, upper = (b, a) if _shows_code_towards(a, b) else (a, b)
    outwards = -np.sign(lower.pose.offset_of(upper.pose.center).real)
    xs = outwards * (HALF_WIDTH - np.arange(8, step - 6, 0.75))
    if not len(xs):
        return False
    ys = np.arange(-38.0, 39.0, 2.0)
    lines = np.hstack([grid(xs, ys) + lean * ys[:, None] for lean in np.arange(-0.09, 0.1, 0.03)])
    return bool(((surface.whiteness(lower, lines) > _WHITE).mean(axis=0) > 0.93).any())


def _shows_code_towards(card: Placed, other: Placed) -> bool:
    """A code on the side where two cards overlap shows only on the upper one."""
    side = card.pose.offset_of(other.pose.center).real
    return any(place.real * side > 0 for place in card.code_places)


def _ends(row: Row, poses: list[Pose], surface: Surface) -> Iterator[Doubt]:
    # The next card would begin about as far away as the others do, so that much table has to show.
    spacing = float(np.median(_steps(poses))) - CARD_WIDTH if len(row) > 1 else 8.0
    needed = np.clip(spacing + 5, _PAST_END[1], 14)
    for pose, side in ((poses[0], -1), (poses[-1], 1)):
        strip = grid(side * (HALF_WIDTH + _PAST_END), _DOWN_THE_EDGE)
        shown = surface.in_frame(pose, strip).sum(axis=0)
        enough = shown >= len(_DOWN_THE_EDGE) / 4
        spot = pose.moved(side * 0.85 * CARD_WIDTH)
        if _runs(enough & (surface.covered(pose, strip, row).sum(axis=0) > _COVERED * shown), 2):
            yield Doubt("unread_end", spot)
        elif not enough[_PAST_END >= needed].any():
            yield Doubt("cut_off", spot)


def _unread_rows(word: Word, surface: Surface, aim: complex) -> Iterator[Doubt]:
    """A photo that is not aimed at the middle of this word may be of a longer one, or of another."""
    miss = word.frame.offset_of(aim)
    spots = []
    if abs(miss.imag) > word.half.imag or abs(miss.real) > word.half.real:
        spots.append(Pose(aim, word.frame.heading))
    if abs(miss.imag) > _OFF_AIM:
        down = 1j * np.sign(miss.imag) * (CARD_HEIGHT + 14)
        nearest = sorted(word.rows[-1 if miss.imag > 0 else 0], key=lambda card: abs(card.pose.center - aim))
        spots += [card.pose.facing(word.frame.heading).moved(down) for card in nearest]
    area = grid(np.arange(-36.0, 37.0, 3.0), np.arange(12 - HALF_HEIGHT, HALF_HEIGHT - 11, 3.0))
    for spot in spots:
        unread = surface.covered(spot, area, word.cards) & ~surface.on_cards(spot, area)
        if _runs(unread.mean(axis=0) > _COVERED, 4):
            yield Doubt("unread_row", spot)


def _runs(flags: Array, length: int) -> bool:
    """Whether so many in a row are true."""
    return bool((np.convolve(flags, np.ones(length), "valid") >= length).any())
