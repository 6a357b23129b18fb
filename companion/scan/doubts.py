"""Reasons to think that there are more cards than were read.

Each rests on evidence of a card, or of a hand that could hide one. The scanner looks closer at the spot and picks the
word again. A doubt that is left when nothing more turns up becomes a warning.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from companion.scan.geometry import HALF_HEIGHT, HALF_WIDTH, INDEX_OUTLINE, INDEX_PLACE, Pose, grid, unit
from companion.scan.layout import Placed
from companion.scan.layout.scene import Scene
from companion.scan.layout.surface import STEP, Area, Surface
from companion.scan.word import PARALLEL, Row, Word, along, pick_word, spread, steps

# All lengths are in millimetres.
_NO_ROOM, _ROOM_FOR_AN_INDEX = 19.0, 27.0  # that a fanned card shows, and another might hide in
_SPACED, _ROOM_FOR_A_CARD = 75.0, 132.0  # between neighbours' middles
_UNEVEN = 1.6  # times the row's shortest step
_SAME_CARD = 5.0
_PAST_END = np.arange(3.0, 78.0, STEP)
_DOWN_THE_EDGE = np.arange(-48.0, 49.0, STEP)
_HAND_REACH = 50.0  # past the end of a row
_TABLE_TO_SHOW = (5.5, 24.0)  # past the end of a row: the least, in a fan, and the most
_NEAR_END, _IN_LINE = 150.0, 62.0  # from the last card's middle to another's: in all, and above or below
_NEXT_LINE = HALF_HEIGHT + np.arange(6.0, 25.0, STEP)
_CARD_AREA = grid(np.arange(-36.0, 37.0, STEP), np.arange(-48.0, 49.0, STEP))
_OFF_AIM = 25.0  # the aim at a word on two rows is twice this far from either
_DEPTHS = np.arange(0.0, 4.5, 1.0)  # in from the trim, across the white border
_RIGHT_SIDE = grid(HALF_WIDTH - _DEPTHS, np.arange(-40.0, 41.0)).T
_TILE = 75.0  # of a spread
_TILE_POINTS = grid(*[np.arange(-_TILE / 2, _TILE / 2, STEP)] * 2)
_TILES = 8  # to each side of the middle; further out, a code is too small to read


@dataclass(frozen=True)
class Doubt:
    code: str | None  # of the warning that it becomes if nothing is found; with none, it is only worth a look
    spots: tuple[Pose, ...]  # about where the missing cards would lie
    before: Placed | None = None  # the card that it would precede
    fan: tuple[Pose, ...] = ()  # cards that it may lie on or under


def settle_word(scene: Scene) -> tuple[Word, bool, list[Doubt]]:
    """The word, whether it has a rival, and the doubts that are left."""
    while True:
        (word, rivalled), surface = pick_word(scene.layout, scene.played), scene.surface
        in_rows = [doubt for row in word.rows for doubt in (*_gaps(row, surface), *_ends(word, row, scene))]
        if _pursue(in_rows, scene):
            continue
        around = [*_aimed_elsewhere(word, surface), *_next_lines(word, surface)]
        if _pursue(around, scene):
            continue
        # The new word may lie anywhere, with none of its codes read yet.
        if not (all(card.card.id in scene.played for card in word.cards) and scene.look_everywhere()):
            return word, rivalled, [*in_rows, *_unnamed_between(word, surface), *_guessed_twice(word), *around]


def settle_spread(scene: Scene) -> bool:
    """Whether every card was read, once looking closer finds no more."""
    while (spots := list(_unread_tiles(scene.surface))) and scene.look_closer([[at] for at in spots], (), len(spots)):
        pass
    return not spots


def _pursue(doubts: Sequence[Doubt], scene: Scene) -> bool:
    leads, fans = [doubt.spots for doubt in doubts], [pose for doubt in doubts for pose in doubt.fan]
    return scene.look_closer(leads, fans, hard=any(doubt.code for doubt in doubts))


def _gaps(row: Row, surface: Surface) -> Iterator[Doubt]:
    poses = along(row)
    spreads = [spread(left, right) for left, right in pairwise(poses)]
    for (a, b), (left, right), step, width in zip(pairwise(row), pairwise(poses), steps(row), spreads, strict=True):
        reach = min(step / 2, CARD_WIDTH)
        spots = (left.moved(reach), right.moved(-reach))
        # What was read on the side where two cards meet shows that nothing lies over that side.
        unseen = [
            (card, pose, other)
            for card, pose, other in ((a, left, b), (b, right.turned(-1), a))
            if width > _NO_ROOM and (pose.from_table(card.pose.to_table(np.array(card.code_places))).real < 0).all()
        ]
        uneven = width > _UNEVEN * max(_NO_ROOM, min(spreads))
        if (
            _has_room(left, right)
            or (step > _SPACED and _lies_between(left, right, surface))
            or any(uneven and _hides_borders(*each, width, surface) for each in unseen)
            or any(
                _finger_on_strip(*each, width, surface) or _border_on_strip(*each, width, surface) for each in unseen
            )
        ):
            yield Doubt("gap", spots, b, (left, right, spots[0]) if step > _SPACED else (left, right))
        elif width > _ROOM_FOR_AN_INDEX and any(
            step < CARD_WIDTH or surface.is_pale(card, pose, width) for card, pose, _ in unseen
        ):
            yield Doubt(None, spots if width > 2 * _NO_ROOM else (), b, (left, right))


def _has_room(left: Pose, right: Pose) -> bool:
    """Whether a whole card would fit between two, on the inside of a bend."""
    return abs(right.center - left.center) - HALF_HEIGHT * abs(left.heading - right.heading) > _ROOM_FOR_A_CARD


def _lies_between(left: Pose, right: Pose, surface: Surface) -> bool:
    area = Area(
        surface, Pose((left.center + right.center) / 2, unit(left.heading + right.heading)).to_table(_CARD_AREA)
    )
    return bool(area.card().size or area.hand().size)


def _hides_borders(card: Placed, pose: Pose, above: Placed, width: float, surface: Surface) -> bool:
    """Whether a third card's border could be missed: in low ink or glare, or where a fan turns about a pivot."""
    return surface.is_pale(card, pose, width) or abs(above.pose.center - card.pose.center) < 0.75 * width


def _finger_on_strip(card: Placed, pose: Pose, above: Placed, width: float, surface: Surface) -> bool:
    """Whether a finger lies on the strip of this card that shows beside its neighbour, where it could hide a third."""
    bottom = grid(np.arange(4, min(width, CARD_WIDTH - 4)) - HALF_WIDTH, HALF_HEIGHT - _DEPTHS)
    return width > _ROOM_FOR_AN_INDEX and any(
        surface.is_covered(card, pose.to_table(band), [above]) for band in (bottom, bottom.conj())
    )


def _border_on_strip(card: Placed, pose: Pose, above: Placed, width: float, surface: Surface) -> bool:
    lean = float(np.angle(pose.heading / above.pose.facing(pose.heading).heading))
    xs = 7 - HALF_WIDTH, min(width, CARD_WIDTH - 8) - HALF_WIDTH  # clear of the card's own borders
    return surface.has_border(card, pose, xs, lean / 2, above)


def _unnamed_between(word: Word, surface: Surface) -> Iterator[Doubt]:
    """An index that shows between two cards of the word, and that no known card has."""
    for quad in surface.unnamed:
        pose = surface.layout.pose_of(quad, INDEX_OUTLINE + INDEX_PLACE)
        for row in word.rows:
            for card, (left, right) in zip(row[1:], pairwise(along(row)), strict=True):
                between = min(spread(left, pose), -spread(right, pose)) > _SAME_CARD
                if between and abs(left.offset_of(pose.center).imag) < HALF_HEIGHT:
                    yield Doubt("gap", (), card)


def _guessed_twice(word: Word) -> Iterator[Doubt]:
    """A face that the deck has no more of was misread, or its card was printed twice."""
    for card in word.cards:
        if card.guessed and sum(other.card.id == card.card.id for other in word.cards) > 1:
            yield Doubt("gap", (), card)


def _ends(word: Word, row: Row, scene: Scene) -> Iterator[Doubt]:
    surface, poses = scene.surface, along(row)
    # The next card would begin about as far away as the others do, so that much table has to show.
    needed = np.clip(median(steps(row) or [_SPACED]) - CARD_WIDTH + 5, *_TABLE_TO_SHOW)
    for last, end, inner in ((row[0], poses[0].turned(-1), poses[1:2]), (row[-1], poses[-1], poses[-2:-1])):
        others = [card for card in scene.layout.cards if card is not last]
        ahead = [card for card in others if card not in word.cards and _lies_ahead(end, card.pose)]
        if any(card.card.id not in scene.played for card in ahead):
            yield Doubt("two_rows", ())
        area = Area(surface, end.to_table(grid(HALF_WIDTH + _PAST_END, _DOWN_THE_EDGE)))
        # An earlier word ends the search, and may have unread cards of its own.
        limit = min((end.offset_of(card.pose.center).real for card in ahead), default=np.inf) - CARD_WIDTH
        hand, faint = area.hand(min(limit, _HAND_REACH) > _PAST_END), area.card(limit > _PAST_END, faintly=True)
        sure = hand.size or (faint.size and area.card(limit > _PAST_END).size)
        if (places := np.append(hand, faint)).size:
            bend = end.heading / inner[0].facing(end.heading).heading if inner else 1
            spot = Pose(complex(places.mean()), end.heading * bend)
            spots, fan = (spot, spot.moved(1.4 * CARD_WIDTH)), (end, end.moved(CARD_WIDTH + 5))
            yield Doubt("unread_end", spots, fan=fan) if sure else Doubt(None, (spot,), fan=(end,))
        if sure:
            continue
        if _finger_on_end(last, end, others, surface):
            yield Doubt("unread_end", (end.moved(HALF_WIDTH),), fan=(end,))
        elif not ahead and not (area.shown.mean(axis=0) > 0.25)[needed <= _PAST_END].any():
            yield Doubt("cut_off", ())


def _finger_on_end(last: Placed, end: Pose, others: Sequence[Placed], surface: Surface) -> bool:
    return surface.is_covered(last, end.to_table(_RIGHT_SIDE), others)


def _lies_ahead(end: Pose, other: Pose) -> bool:
    """Whether a card lies just past the end of a row, or round a bend from it."""
    at, turned = end.offset_of(other.center), abs((other.heading / end.heading).real) < PARALLEL
    return at.real > 0 and abs(at) < _NEAR_END and (abs(at.imag) < _IN_LINE or (turned and at.real > HALF_WIDTH))


def _aimed_elsewhere(word: Word, surface: Surface) -> Iterator[Doubt]:
    """A photo that is not aimed at the middle of this word may be of another, whose cards were not read."""
    aim = Pose(surface.layout.aim, word.frame.heading)
    miss = word.frame.offset_of(aim.center)
    off_aim = abs(miss.imag) > _OFF_AIM or abs(miss.real) > word.half.real
    if off_aim and Area(surface, aim.to_table(_CARD_AREA)).card().size:
        yield Doubt("unread_row", (aim,), fan=_others_near(word, aim, surface))


def _next_lines(word: Word, surface: Surface) -> Iterator[Doubt]:
    """Cards that lie right above or below the word may be part of it."""
    for row, side in ((word.rows[0], -1), (word.rows[-1], 1)):
        poses = [pose.turned(side) for pose in along(row)]
        length = 6 if (poses[0].heading / poses[-1].heading).real > PARALLEL else 3  # cards along one straight band
        for start in range(0, len(row), length):
            some = poses[start : start + length]
            middle = Pose(some[len(some) // 2].center, unit(sum(pose.heading for pose in some)))
            xs = [middle.offset_of(pose.center).real for pose in some]
            band = grid(np.arange(min(xs) - HALF_WIDTH, max(xs) + HALF_WIDTH, STEP), _NEXT_LINE)
            if (places := Area(surface, middle.to_table(band)).card()).size:
                spot = Pose(complex(places[len(places) // 2]), middle.heading).moved(HALF_HEIGHT * 0.8j)
                yield Doubt("unread_row", (spot,), fan=_others_near(word, spot, surface))


def _others_near(word: Word, spot: Pose, surface: Surface) -> tuple[Pose, ...]:
    """What is unread may be the rest of an earlier word's fan."""
    others = (card.pose for card in surface.layout.cards if card not in word.cards)
    return tuple(pose for pose in others if abs(pose.center - spot.center) < 2 * CARD_HEIGHT)


def _unread_tiles(surface: Surface) -> Iterator[Pose]:
    """The middle of the print in each tile of a spread that has some, turned like the nearest card."""
    layout = surface.layout
    for tile in (layout.aim + _TILE * grid(*[np.arange(-_TILES, _TILES + 1)] * 2).ravel()).tolist():
        if (
            surface.shows(tile + _TILE_POINTS[::7, ::7]).any()
            and (places := Area(surface, tile + _TILE_POINTS).card()).size
        ):
            middle = complex(places.mean())
            yield Pose(middle, min(layout.cards, key=lambda card: abs(card.pose.center - middle)).pose.heading)
