"""Reasons to think that there are more cards than were read, each of which is pursued with a closer look."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, Pose, grid, unit
from companion.scan.layout import Placed
from companion.scan.layout.scene import Scene
from companion.scan.layout.surface import PALE, STEP, Area, Backdrop, Surface, covered, has_border, inkiness, side_shows
from companion.scan.picture import faults
from companion.scan.pixels import Array
from companion.scan.word import PARALLEL, Row, Word, along, pick_word, spread, steps

_NO_ROOM, _ROOM_FOR_AN_INDEX = 19.0, 27.0  # mm that a fanned card shows, and another might hide in
_SPACED, _ROOM_FOR_A_CARD = 85.0, 132.0  # mm between neighbours' middles
_UNEVEN = 1.6  # times the row's shortest step
_PAST_END = np.arange(3.0, 78.0, STEP)  # mm
_NEAR_END = 44.0  # mm, beyond which only print counts: a mug or the table's edge may well be there
_DOWN_THE_EDGE = np.arange(-48.0, 49.0, STEP)
_NEXT_LINE = HALF_HEIGHT + np.arange(10.0, 24.0, STEP)
_CARD_AREA = grid(np.arange(-36.0, 37.0, STEP), np.arange(-33.0, 34.0, STEP))
_LINE = (CARD_HEIGHT + 14) * 1j  # from one row of a word to the next
_OFF_AIM = 25.0  # mm; the aim at a word on two rows is twice this far from either
_DEPTHS = np.arange(-1.0, 4.5, 0.75)  # mm in from the trim, around the white border
_SIDE = grid(HALF_WIDTH - _DEPTHS, np.arange(-40.0, 41.0, 2.0)).T
_TINTED, _PRINTED, _EDGED = (area / STEP**2 for area in (150, 35, 60))  # mm² that mean something lies there


SPREAD_EFFORT = 6  # times that of a word
_TILE = 75.0  # mm
_TILE_POINTS = grid(*[np.arange(-_TILE / 2, _TILE / 2, STEP)] * 2)
_REACH = 8  # tiles to each side of the middle; further out, a code is too small to read
_MOST_GRAIN = 0.25  # cards may fill the picture
_TILE_PRINTED = 150 / STEP**2


@dataclass(frozen=True)
class Doubt:
    code: str | None  # of the warning that it becomes if nothing is found; with none, it is only worth a look
    spots: tuple[Pose, ...]  # about where the missing cards would lie
    before: Placed | None = None  # the card that it would precede
    fan: tuple[Pose, ...] = ()  # cards that it may lie on or under


def doubts_along(word: Word, surface: Surface, played: Collection[str] = ()) -> list[Doubt]:
    """Cards that seem to be missing from the word's own rows."""
    return [doubt for row in word.rows for doubt in (*_gaps(word, row, surface), *_ends(word, row, surface, played))]


def doubts_around(word: Word, surface: Surface, aim: complex) -> list[Doubt]:
    """Whole rows that may have been missed."""
    return [*_aimed_elsewhere(word, surface, aim), *_next_lines(word, surface)]


def _backdrop(word: Word, spot: Pose, surface: Surface) -> Backdrop:
    """From beside the middle of a short word, or the nearer end of a long one, which saves time."""
    upper, lower = (
        poses[len(poses) // 2]
        if len(poses) < 8
        else min(poses[1], poses[-2], key=lambda at: abs(at.center - spot.center))
        for poses in (along(word.rows[0]), along(word.rows[-1]))
    )
    return surface.backdrop(upper, lower)


def _gaps(word: Word, row: Row, surface: Surface) -> Iterator[Doubt]:
    poses = along(row)
    spreads = [spread(left, right) for left, right in pairwise(poses)]
    for (a, b), (left, right), step, width in zip(pairwise(row), pairwise(poses), steps(row), spreads, strict=True):
        reach = min(step / 2, CARD_WIDTH)
        spots, fan = (left.moved(reach), right.moved(-reach)), (left, right)
        # What was read on the side where two cards meet shows that nothing lies over that side.
        unseen = [
            (card, pose, other)
            for card, pose, other in ((a, left, b), (b, right.turned(-1), a))
            if not any(pose.offset_of(place).real > 0 for place in card.pose.to_table(np.array(card.code_places)))
        ]
        uneven = width > _UNEVEN * max(_NO_ROOM, min(spreads))
        if (
            step - HALF_HEIGHT * abs(left.heading - right.heading) > _ROOM_FOR_A_CARD
            or (step > (CARD_WIDTH + 11 if unseen else _SPACED) and _lies_between(word, left, right, surface))
            or (unseen and step < _SPACED and _twice_the_rest(width, spreads))
            or any(_hides_a_card(*each, width, uneven, surface) for each in unseen)
        ):
            yield Doubt("gap", spots, b, fan + spots[: step > _SPACED])
        elif unseen and width > _ROOM_FOR_AN_INDEX and step < CARD_WIDTH - 4:
            yield Doubt(None, spots[: width > 2 * _NO_ROOM + 6], b, fan)


def _twice_the_rest(width: float, spreads: Sequence[float]) -> bool:
    """Whether one step of a fan is as wide as two of the others, which are all much alike, or one and tight."""
    rest = sorted(spreads)[:-1]
    telling = len(rest) > 1 or any(step < _ROOM_FOR_AN_INDEX for step in rest)
    return telling and rest[-1] < 1.4 * rest[0] and width > 1.7 * sum(rest) / len(rest)


def _lies_between(word: Word, left: Pose, right: Pose, surface: Surface) -> bool:
    middle = Pose((left.center + right.center) / 2, unit(left.heading + right.heading))
    area, backdrop = surface.area(middle, _CARD_AREA), _backdrop(word, middle, surface)
    return bool(_things(area, backdrop, area.free).any())


def _hides_a_card(card: Placed, pose: Pose, above: Placed, width: float, uneven: bool, surface: Surface) -> bool:
    """Whether a third card may lie on the strip of this one that shows to the left of its neighbour."""
    if width < _NO_ROOM:
        return False
    lean = float(np.angle(pose.heading / above.pose.facing(pose.heading).heading))
    pivoted = abs(lean) > 0.15 and abs(above.pose.center - pose.center) < 0.75 * width
    if uneven and (pivoted or inkiness(card, pose, surface) < PALE):
        return True
    if width > _ROOM_FOR_AN_INDEX and (uneven or width < CARD_WIDTH):
        top = grid(np.arange(4, min(width, CARD_WIDTH - 4)) - HALF_WIDTH, HALF_HEIGHT - _DEPTHS)
        if any(covered(card, pose, band, surface, [above]) for band in (top, top.conj())):
            return True
    xs = 7 - HALF_WIDTH, min(width, CARD_WIDTH - 8) - HALF_WIDTH
    return has_border(card, pose, xs, lean / 2, surface, [above])


def _ends(word: Word, row: Row, surface: Surface, played: Collection[str]) -> Iterator[Doubt]:
    # The next card would begin about as far away as the others do, so that much table has to show.
    spacing = float(np.median(steps(row))) - CARD_WIDTH if len(row) > 1 else 8.0
    needed, poses = np.clip(spacing + 5, 5.5, 24), along(row)
    for last, end, inner in ((row[0], poses[0].turned(-1), poses[1:2]), (row[-1], poses[-1], poses[-2:-1])):
        ahead = _ahead(end, [card for card in surface.layout.cards if card not in word.cards])
        if any(card.card.id not in played for _, card in ahead):
            yield Doubt("two_rows", ())
        past = np.broadcast_to(_PAST_END, (len(_DOWN_THE_EDGE), len(_PAST_END)))
        area, backdrop = surface.area(end, grid(HALF_WIDTH + _PAST_END, _DOWN_THE_EDGE)), _backdrop(word, end, surface)
        # An earlier word ends the search, and may have unread cards of its own.
        within = past < min((x for x, _ in ahead), default=np.inf) - CARD_WIDTH
        things = _things(area, backdrop, within & (past < _NEAR_END))
        if not things.any() and (far := area.printed(backdrop) & within).sum() > 2 * _PRINTED:
            things = far
        bend = end.heading / inner[0].facing(end.heading).heading if inner else 1
        if things.any():
            spot = Pose(complex(area.places[things].mean()), end.heading * bend).moved(HALF_WIDTH / 2)
            yield Doubt("unread_end", (spot, spot.moved(1.4 * CARD_WIDTH)), fan=(end, end.moved(CARD_WIDTH + 5)))
        # A checked cloth may have a card's colours, but not its border.
        elif (
            not side_shows(last, end, _SIDE, surface)
            and covered(last, end, _SIDE, surface, [card for card in surface.layout.cards if card is not last])
        ) or (backdrop.patterned and has_border(last, end, (HALF_WIDTH + 4, HALF_WIDTH + 75), 0, surface)):
            yield Doubt("unread_end", (end.moved(0.85 * CARD_WIDTH),), fan=(end,))
        elif not ahead and not (area.shown.mean(axis=0) > 0.25)[needed <= _PAST_END].any():
            yield Doubt("cut_off", ())


def _ahead(end: Pose, others: Sequence[Placed]) -> list[tuple[float, Placed]]:
    """The cards that lie just past the end of a row or round a bend from it, each after its distance."""
    found = []
    for card in others:
        at, turned = end.offset_of(card.pose.center), abs((card.pose.heading / end.heading).real) < PARALLEL
        if at.real > 0 and abs(at) < 150 and (abs(at.imag) < 62 or (turned and at.real > HALF_WIDTH)):
            found.append((at.real, card))
    return found


def _things(area: Area, backdrop: Backdrop, within: Array) -> Array:
    """The points that show something other than the table, if there are enough of them to matter."""
    for find, least in ((area.tinted, _TINTED), (area.printed, _PRINTED), (area.edged, _EDGED)):
        if (found := find(backdrop) & within).sum() > least:
            return np.asarray(found)
    return np.zeros(within.shape, bool)


def _aimed_elsewhere(word: Word, surface: Surface, aim: complex) -> Iterator[Doubt]:
    """A photo that is not aimed at the middle of this word may be of a longer one, or of another."""
    miss = word.frame.offset_of(aim)
    spots = []
    if abs(miss.imag) > word.half.imag or abs(miss.real) > word.half.real:
        spots.append(Pose(aim, word.frame.heading))
    if abs(miss.imag) > _OFF_AIM:
        nearest = sorted(along(word.rows[-1 if miss.imag > 0 else 0]), key=lambda pose: abs(pose.center - aim))
        spots += [pose.moved(np.sign(miss.imag) * _LINE) for pose in nearest]
    for spot in spots:
        if _unread(surface.area(spot, _CARD_AREA), _backdrop(word, spot, surface)):
            yield Doubt("unread_row", (spot,), fan=_others_near(word, spot, surface))


def _next_lines(word: Word, surface: Surface) -> Iterator[Doubt]:
    """Whatever the aim, cards that lie right above or below the word may be part of it."""
    for row, side in ((word.rows[0], -1), (word.rows[-1], 1)):
        poses = [pose.turned(side) for pose in along(row)]
        straight = abs(poses[0].heading - poses[-1].heading) < 0.2
        for start in range(0, len(row), length := 6 if straight else 3):
            some = poses[start : start + length]
            middle = some[len(some) // 2]
            xs = [middle.offset_of(pose.center).real for pose in some]
            band = grid(np.arange(min(xs) - HALF_WIDTH, max(xs) + HALF_WIDTH, STEP), _NEXT_LINE)
            if _unread(surface.area(middle, band), _backdrop(word, middle, surface)):
                yield Doubt(
                    "unread_row",
                    tuple(pose.moved(_LINE) for pose in some[::2]),
                    fan=_others_near(word, middle.moved(_LINE), surface),
                )


def _others_near(word: Word, spot: Pose, surface: Surface) -> tuple[Pose, ...]:
    """What is unread may be the rest of an earlier word's fan."""
    others = (card.pose for card in surface.layout.cards if card not in word.cards)
    return tuple(pose for pose in others if abs(pose.center - spot.center) < 2 * CARD_HEIGHT)


def _unread(area: Area, backdrop: Backdrop) -> bool:
    """Whether print, or something 20 mm wide or more, lies in this area, and is no card that was read."""
    wide = np.convolve(area.tinted(backdrop).mean(axis=0) > 0.45, np.ones(13), "valid") >= 13
    return bool(wide.any() or area.printed(backdrop).sum() > 2 * _PRINTED)


def settle_word(scene: Scene) -> tuple[Word, bool, list[Doubt]]:
    """The word, whether it has a rival, and the doubts that are left."""
    while True:
        word, rivalled = pick_word(scene.layout, scene.played)
        along = doubts_along(word, scene.surface, scene.played)
        if _pursue(along, scene):
            continue
        around = doubts_around(word, scene.surface, scene.layout.aim)
        if _pursue(around, scene):
            continue
        # The new word may lie anywhere, with none of its codes read yet.
        if not (all(card.card.id in scene.played for card in word.cards) and scene.look_everywhere()):
            return word, rivalled, along + around


def _pursue(doubts: Sequence[Doubt], scene: Scene) -> bool:
    return scene.look_closer([doubt.spots for doubt in doubts], [pose for doubt in doubts for pose in doubt.fan])


def settle_spread(scene: Scene) -> list[str]:
    """The warning codes that are left when looking closer finds no more."""
    while (spots := _unread_tiles(scene)) and scene.look_closer([[spot] for spot in spots], enough=len(spots)):
        pass
    return ["unread_cards", *faults(scene.picture.grey)] if spots else []


def _unread_tiles(scene: Scene) -> list[Pose]:
    """The middle of the print in each tile that has some, turned like the nearest card."""
    layout, surface = scene.layout, scene.surface
    backdrop = Backdrop((), min(1.3 * surface.grain, _MOST_GRAIN), patterned=False)
    tiles = Pose(layout.aim, 1).to_table(_TILE * grid(*[np.arange(-_REACH, _REACH + 1)] * 2).ravel())
    spots = []
    for tile in tiles.tolist():
        if scene.picture.shows(layout.pixels(Pose(tile, 1), _TILE_POINTS[::7, ::7])).any():
            area = surface.area(Pose(tile, 1), _TILE_POINTS)
            if (printed := area.printed(backdrop)).sum() > _TILE_PRINTED:
                middle = complex(area.places[printed].mean())
                nearest = min(layout.cards, key=lambda card: abs(card.pose.center - middle))
                spots.append(Pose(middle, nearest.pose.heading))
    return spots
