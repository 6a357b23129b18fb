"""Reasons to think that there are more cards than were read.

Each rests on a sign of one of our cards where the next would lie, or on that place being out of sight. The scanner
looks closer at the spot and picks the word again. A doubt that is left when nothing more turns up becomes a warning.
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
from companion.scan.layout.signs import Signs, signs_at, unread_cards
from companion.scan.layout.surface import Surface
from companion.scan.word import PARALLEL, Row, SeenWord, along, pick_word, spread, steps

# All lengths are in millimetres.
_NO_ROOM = 19.0  # that a fanned card shows, when no other can hide on it
_ROOM_FOR_AN_INDEX = 27.0
_SPACED = 75.0  # between neighbours' middles
_ROOM_FOR_A_CARD = 132.0
_TIGHT_FIT = 120.0  # between the same, with a card that overlaps both a little
_UNEVEN = 1.6  # times the row's shortest step
_SAME_CARD = 5.0

_NEXT_STEP = CARD_WIDTH + 6  # to the next card of a straight row
_BEND = np.radians(10)  # from one card to the next, in a row that curves
_TABLE_TO_SHOW = (5.5, 24.0)  # past the end of a row: the least, in a fan, and the most
_DOWN_THE_SIDE = 1j * np.arange(-48.0, 49.0, 4)
_NEAR_END = 150.0  # from the last card's middle to another's
_IN_LINE = 62.0  # the same, above or below
_NEXT_LINE = 32.0  # from a row to the nearest border of its next line
_CORNER = 20.0  # that it takes to recognise one
_OFF_AIM = 25.0  # the aim at a word on two rows is twice this far from either
_AROUND_THE_AIM = 52 + 72j
_DEPTHS = np.arange(-1.0, 4.5)  # in from the trim, across the white border
_RIGHT_SIDE = grid(HALF_WIDTH - _DEPTHS, np.arange(-40.0, 41.0)).T
_TILE = 150.0  # of a spread
_TILES = 4  # to each side of the middle; further out, a code is too small to read


@dataclass(frozen=True)
class ScanDoubt:
    code: str | None  # of the warning that it becomes if nothing is found; with none, it is only worth a look
    spots: tuple[Pose, ...] = ()  # about where the missing cards would lie
    before: Placed | None = None  # the card that it would precede
    fan: tuple[Pose, ...] = ()  # cards that it may lie on or under


def settle_word(scene: Scene, aimed: bool) -> tuple[SeenWord, bool, list[ScanDoubt]]:
    """Return the word, whether it has a rival, and the doubts that are left."""
    while True:
        word, rivalled = pick_word(scene.layout, scene.played, aimed)
        surface = scene.surface
        in_rows = [doubt for row in word.rows for doubt in (*_gaps(row, surface), *_ends(word, row, scene))]
        if _pursue(in_rows, scene):
            continue
        around = [*_aimed_elsewhere(word, surface), *_next_lines(word, surface)]
        if _pursue(around, scene):
            continue
        # The new word may lie anywhere, with none of its codes read yet.
        if all(card.card.id in scene.played for card in word.cards) and scene.look_everywhere():
            continue
        return word, rivalled, [*in_rows, *_unnamed_indexes(word, scene), *_guessed_twice(word), *around]


def settle_spread(scene: Scene) -> bool:
    """Return whether every card was read, once looking closer finds no more."""
    while spots := _unread_spots(scene.surface):
        if not scene.look_closer([[spot] for spot in spots], enough=len(spots)):
            return False
    return True


def _pursue(doubts: Sequence[ScanDoubt], scene: Scene) -> bool:
    """Look closer at the doubts, and return whether anything turned up."""
    leads = [doubt.spots for doubt in doubts]
    fans = [pose for doubt in doubts for pose in doubt.fan]
    return scene.look_closer(leads, fans, hard=any(doubt.code for doubt in doubts))


@dataclass(frozen=True)
class _Strip:
    """The part of a card that shows beside the neighbour that may lie on it. A third card could hide there."""

    card: Placed
    pose: Pose  # heading towards the neighbour
    neighbor: Placed
    width: float

    @property
    def is_unseen(self) -> bool:
        """Whether nothing was read on the neighbour's side, which would show that no card lies over that side."""
        read = self.pose.from_table(self.card.pose.to_table(np.array(self.card.code_places)))
        return self.width > _NO_ROOM and bool((read.real < 0).all())

    def is_pale(self, surface: Surface) -> bool:
        return surface.is_pale(self.card, self.pose, self.width)

    def hides_borders(self, surface: Surface) -> bool:
        """Return whether a third card's border could be missed: in low ink or glare, or where a fan pivots."""
        pivots = abs(self.neighbor.pose.center - self.card.pose.center) < 0.75 * self.width
        return pivots or self.is_pale(surface)

    def is_covered(self, surface: Surface) -> bool:
        """Return whether something lies over its top or bottom border, and so may hide a third card."""
        if self.width <= _ROOM_FOR_AN_INDEX:
            return False
        bottom = grid(np.arange(4, min(self.width, CARD_WIDTH - 4)) - HALF_WIDTH, HALF_HEIGHT - _DEPTHS)
        bands = (self.pose.to_table(band) for band in (bottom, bottom.conj()))
        return any(surface.is_covered(self.card, band, [self.neighbor]) for band in bands)

    def shows_border(self, surface: Surface) -> bool:
        """Return whether a third card's side runs down it."""
        lean = float(np.angle(self.pose.heading / self.neighbor.pose.facing(self.pose.heading).heading))
        clear_of_own_borders = (7 - HALF_WIDTH, min(self.width, CARD_WIDTH - 8) - HALF_WIDTH)
        return surface.has_border(self.card, self.pose, clear_of_own_borders, lean / 2, self.neighbor)


def _gaps(row: Row, surface: Surface) -> Iterator[ScanDoubt]:
    """Yield a doubt wherever a card may be missing between two of the row."""
    poses = along(row)
    widths = [spread(left, right) for left, right in pairwise(poses)]
    for (before, after), (left, right), width in zip(pairwise(row), pairwise(poses), widths, strict=True):
        step = abs(right.center - left.center)
        reach = min(step / 2, CARD_WIDTH)
        spots = (left.moved(reach), right.moved(-reach))
        strips = (_Strip(before, left, after, width), _Strip(after, right.turned(-1), before, width))
        unseen = [strip for strip in strips if strip.is_unseen]
        uneven = width > _UNEVEN * max(_NO_ROOM, min(widths))
        if (
            _has_room(left, right)
            or (step > _SPACED and _lies_between(left, right, surface))
            or (uneven and any(strip.hides_borders(surface) for strip in unseen))
            or any(strip.is_covered(surface) or strip.shows_border(surface) for strip in unseen)
        ):
            fan = (left, right, spots[0]) if step > _SPACED else (left, right)
            yield ScanDoubt("gap", spots, after, fan)
        elif width > _ROOM_FOR_AN_INDEX and any(step < CARD_WIDTH or strip.is_pale(surface) for strip in unseen):
            yield ScanDoubt(None, spots if width > 2 * _NO_ROOM else (), after, (left, right))


def _has_room(left: Pose, right: Pose) -> bool:
    """Return whether a whole card would fit between two, on the inside of a bend."""
    return abs(right.center - left.center) - HALF_HEIGHT * abs(left.heading - right.heading) > _ROOM_FOR_A_CARD


def _lies_between(left: Pose, right: Pose, surface: Surface) -> bool:
    """Return whether a card shows between two. In a space that is just about a card wide, any print will do."""
    middle = Pose((left.center + right.center) / 2, unit(left.heading + right.heading))
    signs = signs_at(surface, middle)
    is_card_wide = abs(right.center - left.center) > _TIGHT_FIT
    return signs.card or (is_card_wide and signs.print_at is not None)


def _unnamed_indexes(word: SeenWord, scene: Scene) -> Iterator[ScanDoubt]:
    """Yield a doubt for each index that shows clearly in a row or just past its end, but named no card."""
    for quad in scene.unnamed:
        pose = scene.layout.pose_of(quad, INDEX_OUTLINE + INDEX_PLACE)
        for row in word.rows:
            poses = along(row)
            for card, (left, right) in zip(row[1:], pairwise(poses), strict=True):
                between = min(spread(left, pose), -spread(right, pose)) > _SAME_CARD
                if between and abs(left.offset_of(pose.center).imag) < HALF_HEIGHT:
                    yield ScanDoubt("gap", before=card)
            for end in (poses[0].turned(-1), poses[-1]):
                in_line = abs(end.offset_of(pose.center).imag) < HALF_HEIGHT / 2
                if in_line and _SAME_CARD < spread(end, pose) < _ROOM_FOR_A_CARD:
                    yield ScanDoubt("unread_end")


def _guessed_twice(word: SeenWord) -> Iterator[ScanDoubt]:
    """Yield a doubt for a face that the deck has no more of: it was misread, or its card was printed twice."""
    for card in word.cards:
        if card.guessed and sum(other.card.id == card.card.id for other in word.cards) > 1:
            yield ScanDoubt("gap", before=card)


def _ends(word: SeenWord, row: Row, scene: Scene) -> Iterator[ScanDoubt]:
    """Yield the doubts about both ends of a row."""
    poses = along(row)
    yield from _end(word, row[::-1], [pose.turned(-1) for pose in reversed(poses)], scene)
    yield from _end(word, row, poses, scene)


def _end(word: SeenWord, row: Row, poses: Sequence[Pose], scene: Scene) -> Iterator[ScanDoubt]:
    """Yield the doubts about what follows the last card of a row."""
    surface = scene.surface
    end = poses[-1]
    others = [card for card in scene.layout.cards if card is not row[-1]]
    ahead = [card for card in others if card not in word.cards and _lies_ahead(end, card.pose)]
    if any(card.card.id not in scene.played for card in ahead):
        yield ScanDoubt("two_rows")

    looks = [(spot, _signs_before(ahead, spot, surface)) for spot in _next_places(poses)]
    spot, signs = max(looks, key=lambda look: look[1].card)
    likeliest = spot.moved(signs.print_at or 0)
    if signs.card:
        yield ScanDoubt("unread_end", (likeliest, spot.moved(1.4 * CARD_WIDTH)), fan=(end, spot))
    elif surface.is_covered(row[-1], end.to_table(_RIGHT_SIDE), others):
        yield ScanDoubt("unread_end", (end.moved(HALF_WIDTH),), fan=(end,))
    else:
        if signs.print_at is not None:
            yield ScanDoubt(None, (likeliest,), fan=(end, spot))
        if not ahead and _is_cut_off(row, end, surface):
            yield ScanDoubt("cut_off")


def _next_places(poses: Sequence[Pose]) -> Iterator[Pose]:
    """Yield where one more card may lie: round any bend that the last two make, or straight on."""
    end = poses[-1]
    if len(poses) > 1:
        bend = end.heading / poses[-2].heading
        if abs(np.angle(bend)) > _BEND:
            yield Pose(end.center + (end.center - poses[-2].center) * bend, end.heading * bend)
    yield end.moved(_NEXT_STEP)


def _signs_before(earlier: Sequence[Placed], spot: Pose, surface: Surface) -> Signs:
    """Return the signs at a spot, short of an earlier word, which may have unread cards of its own."""
    reach = min((spot.offset_of(card.pose.center).real - CARD_WIDTH for card in earlier), default=np.inf)
    return signs_at(surface, spot, reach)


def _is_cut_off(row: Row, end: Pose, surface: Surface) -> bool:
    """Return whether the picture ends before the next card would begin, about as far away as the others do."""
    needed = np.clip(median(steps(row) or [_SPACED]) - CARD_WIDTH + 5, *_TABLE_TO_SHOW)
    return bool(surface.shows(end.to_table(HALF_WIDTH + needed + _DOWN_THE_SIDE)).mean() <= 0.25)


def _lies_ahead(end: Pose, other: Pose) -> bool:
    """Return whether a card lies just past the end of a row, or round a bend from it."""
    offset = end.offset_of(other.center)
    turned = abs((other.heading / end.heading).real) < PARALLEL
    in_line = abs(offset.imag) < _IN_LINE or (turned and offset.real > HALF_WIDTH)
    return offset.real > 0 and abs(offset) < _NEAR_END and in_line


def _aimed_elsewhere(word: SeenWord, surface: Surface) -> Iterator[ScanDoubt]:
    """Yield a doubt if the photo is aimed past this word at a card that was not read."""
    aim = Pose(surface.layout.aim, word.frame.heading)
    miss = word.frame.offset_of(aim.center)
    off_aim = abs(miss.imag) > _OFF_AIM or abs(miss.real) > word.half.real
    if off_aim and unread_cards(surface, aim, -_AROUND_THE_AIM, _AROUND_THE_AIM, any_turn=True).size:
        yield ScanDoubt("unread_row", (aim,), fan=_others_near(word, aim, surface))


def _next_lines(word: SeenWord, surface: Surface) -> Iterator[ScanDoubt]:
    """Yield a doubt for unread cards right above or below the word, which may be part of it."""
    for row, side in ((word.rows[0], -1), (word.rows[-1], 1)):
        poses = [pose.turned(side) for pose in along(row)]
        length = 6 if (poses[0].heading / poses[-1].heading).real > PARALLEL else 3  # cards along one straight band
        for first in range(0, len(row), length):
            stretch = poses[first : first + length]
            middle = Pose(stretch[len(stretch) // 2].center, unit(sum(pose.heading for pose in stretch)))
            xs = [middle.offset_of(pose.center).real for pose in stretch]
            start = complex(min(xs) - HALF_WIDTH - _CORNER, HALF_HEIGHT)
            end = complex(max(xs) + HALF_WIDTH + _CORNER, HALF_HEIGHT + _NEXT_LINE + _CORNER)
            cards = unread_cards(surface, middle, start, end)
            if (below := cards[cards.imag > CARD_HEIGHT - _CORNER]).size:
                spot = middle.moved(complex(below[len(below) // 2]))
                yield ScanDoubt("unread_row", (spot,), fan=_others_near(word, spot, surface))


def _others_near(word: SeenWord, spot: Pose, surface: Surface) -> tuple[Pose, ...]:
    """Return the other cards near a spot, since what is unread there may be the rest of an earlier word's fan."""
    others = (card.pose for card in surface.layout.cards if card not in word.cards)
    return tuple(pose for pose in others if abs(pose.center - spot.center) < 2 * CARD_HEIGHT)


def _unread_spots(surface: Surface) -> list[Pose]:
    """Return about where each unread card of a spread lies, turned like its nearest neighbour."""
    layout = surface.layout
    reach = (_TILE / 2 + _CORNER) * (1 + 1j)
    probes = grid(*[np.linspace(-_TILE / 2, _TILE / 2, 5)] * 2)
    spots: list[Pose] = []
    for tile in (layout.aim + _TILE * grid(*[np.arange(-_TILES, _TILES + 1)] * 2).ravel()).tolist():
        if not surface.shows(tile + probes).any():
            continue
        for middle in (tile + unread_cards(surface, Pose(tile, 1), -reach, reach, any_turn=True)).tolist():
            if all(abs(middle - spot.center) > HALF_HEIGHT for spot in spots):
                spots.append(Pose(middle, layout.nearest(middle).pose.heading))
    return spots
