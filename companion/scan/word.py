"""Joins cards into rows, which may be straight, curved or fanned, and picks the word that the photo is of."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise
from statistics import median

import numpy as np

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from companion.scan.geometry import HALF_HEIGHT, Pose, unit
from companion.scan.layout import CardLayout, Placed

Row = tuple[Placed, ...]

PARALLEL = np.cos(np.radians(35))
_BENT = np.cos(np.radians(72))  # the most that a row turns from one card to the next
_LONGEST_STEP = 240.0  # mm, which bridges two unread cards
_LONGEST_BENT_STEP = 175.0  # mm
_STAGGER = 34.0  # mm that a neighbour may lie above or below
_STAGGER_COST = 1 / 200  # mm added to a step for each mm² of stagger, when neighbours are chosen
_LEAST_USUAL_STEP = CARD_WIDTH - 10  # mm
_USUAL_STEP = CARD_WIDTH + 10  # mm, in a row too short to show its own
_SPACE = 20.0  # mm more than the usual step, which may part two words

_LINE_SPACING = 110.0  # mm between the two rows of one word, beyond which they look like two words
_MOST_ROWS = 12
_SHORTEST = 3  # cards that look like a word of their own
_LIKE_PITCH = 1.25  # times as much of each card may show in one row of a word as in the other
_KINK = np.radians(35)
_NO_SPACE = 8.0  # mm more than the row's longest step
_ROW_STEPS = 0.7 * CARD_HEIGHT, 2 * CARD_HEIGHT  # mm from a row to one that may be its next line
_AIM_ALONG = (25, 0.25)  # a usual miss: mm, plus this share of half the word's length
_AIM_ACROSS = (14, 0.015)
_SQUARELY = 0.25  # a miss, in usual misses squared

# Costs of a reading, each roughly minus twice the logarithm of its odds.
_CLEAR_LEAD = 3.0  # by which the word must beat every other reading
_POOR_AIM = 6.0  # for each factor of e in the miss, as a poor aim is not that rare
_PLAYED = 12.0  # a row that is all played cards
_HALF_PLAYED = 8.0  # more, if the other row is new
_LEAVES_A_WORD = 1.0  # reading only one side of a space
_LEAVES_STRAYS = 4.0
_FAR_APART = 6.0  # this and the next three are the most for each way that two rows are untidy
_INDENTED = 4.0
_LONGER_BELOW = 3.0
_OPPOSED = 8.0
_TIDY = 2.0


def chains(cards: Sequence[Placed]) -> list[Row]:
    """Give each card its nearest neighbour on either side, along its own axis. Rows run the way most cards read."""
    rows = {card: [card] for card in cards}
    links = [(a, b, step) for a, b in combinations(cards, 2) if (step := _step(a.pose, b.pose)) is not None]
    taken: set[tuple[Placed, bool]] = set()
    for a, b, step in sorted(links, key=lambda link: abs(link[2].real) + abs(link[2].imag) ** 2 * _STAGGER_COST):
        same_way = (a.pose.heading / b.pose.heading).real > 0
        sides = {(a, step.real > 0), (b, (step.real > 0) != same_way)}
        left = rows[a]
        right = rows[b]
        if left is not right and not sides & taken:
            taken |= sides
            joined = (left if a is left[-1] else left[::-1]) + (right if b is right[0] else right[::-1])
            rows.update(dict.fromkeys(joined, joined))
    return [forwards(tuple(row)) for card, row in rows.items() if card is row[0]]


def _step(a: Pose, b: Pose) -> complex | None:
    """Return the step from one card to the other, along the first's axis, if they can be neighbours."""
    apart = abs(b.center - a.center)
    if apart > _LONGEST_STEP:
        return None
    b = b.facing(a.heading)
    step = (b.center - a.center) / unit(a.heading + b.heading)
    turn = (b.heading / a.heading).real
    if abs(step.imag) > _STAGGER or turn < (_BENT if apart < _LONGEST_BENT_STEP else PARALLEL):
        return None
    return complex(spread(a, b), step.imag) if apart < CARD_WIDTH else step


def spread(a: Pose, b: Pose) -> float:
    """How far `b` lies to the right of `a`, at whichever end they are further apart: a fan may turn about the other."""
    b = b.facing(a.heading)
    heading = unit(a.heading + b.heading)
    ends = ((b.moved(end).center - a.moved(end).center) / heading for end in (HALF_HEIGHT * 1j, HALF_HEIGHT * -1j))
    return max((end.real for end in ends), key=abs)


def along(row: Row) -> list[Pose]:
    """Each card's pose, turned if need be to head along the row."""
    first = row[0].pose
    if len(row) > 1 and spread(first, row[1].pose) <= 0:
        first = first.turned(-1)
    poses = [first]
    for card in row[1:]:
        poses.append(card.pose.facing(poses[-1].heading))
    return poses


def upright_lead(row: Row, guesses: bool = False) -> int:
    """How many more cards read along the row than against it. An index alone only hints at which way is up."""
    cards = zip(row, along(row), strict=True)
    return sum(1 if card.pose == pose else -1 for card, pose in cards if guesses or not card.guessed)


def forwards(row: Row) -> Row:
    """Return the row in the order that most of its cards read."""
    return row[::-1] if (upright_lead(row) or upright_lead(row, guesses=True)) < 0 else row


def steps(row: Row) -> list[float]:
    """Return the distance from each card's middle to the next one's."""
    return [abs(b.pose.center - a.pose.center) for a, b in pairwise(row)]


def spaces(row: Row) -> list[int]:
    """The indexes of the cards that follow a step much wider than the others."""
    lengths = steps(row)
    usual = max(_LEAST_USUAL_STEP, median(sorted(lengths)[:-1])) if len(lengths) > 1 else _USUAL_STEP
    return [index for index, step in enumerate(lengths, 1) if step > usual + _SPACE]


def split_off_played(row: Row, played: Collection[str]) -> Iterator[Row]:
    """Part a row where an earlier word lies in line with the new one.

    A played card amid new ones is the log's mistake, and stays.
    """
    runs = [tuple(run) for _, run in groupby(row, lambda card: card.card.id in played)]
    start = 0
    end = 0
    wide = spaces(row)
    for before, after in pairwise(runs):
        end += len(before)
        old = before if before[0].card.id in played else after
        at_a_space = end in wide
        is_a_word = len(old) >= _SHORTEST
        at_an_end = old in (runs[0], runs[-1]) and len(runs) <= 3
        if at_a_space or is_a_word or at_an_end:
            yield forwards(row[start:end])
            start = end
    yield forwards(row[start:])


@dataclass(frozen=True)
class SeenWord:
    """One row or two, in reading order."""

    rows: tuple[Row, ...]
    frame: Pose  # in the middle, heading along the reading direction
    half: complex  # half its width and height

    @property
    def cards(self) -> Row:
        return tuple(card for row in self.rows for card in row)

    @property
    def points_both_ways(self) -> bool:
        return any(sum(upright_lead(row, guesses) for row in self.rows) <= 0 for guesses in (False, True))


def pick_word(layout: CardLayout, played: Collection[str], aimed: bool) -> tuple[SeenWord, bool]:
    """Return the likeliest word, and whether another comes close."""
    lines = chains(layout.cards)
    rows = [part for line in lines for part in split_off_played(line, played)]
    rows.sort(key=lambda row: min(abs(card.pose.center - layout.aim) for card in row))
    rows = rows[:_MOST_ROWS]
    pairs = [pair for pair in map(_word, combinations(rows, 2)) if _stacked(pair)]
    ranked = _ranked(rows, pairs, layout.aim, played)

    if fresh := [(cost, word) for cost, word in ranked if not _is_old(word, played)]:
        _, likeliest = ranked[0]
        squarely = _aim_cost(likeliest.frame.offset_of(layout.aim), likeliest.half) < _SQUARELY
        if aimed and squarely and _is_old(likeliest, played):  # the log may have missed a reshuffle
            return likeliest, any(len(word.cards) > 1 for _, word in fresh)
        ranked = fresh

    cost, word = ranked[0]
    rivalled = (
        any(other_cost - cost < _CLEAR_LEAD for other_cost, _ in ranked[1:])
        or any(_may_be_two(row) for row in word.rows)
        or any(_may_go_on(line, word, played) for line in lines)
        or (len(word.rows) == 2 and _untidiness(word) > _TIDY)
        or any(_may_be_half_of(pair, word, played) for pair in pairs)
    )
    return word, rivalled


def _ranked(
    rows: Sequence[Row], pairs: Sequence[SeenWord], aim: complex, played: Collection[str]
) -> list[tuple[float, SeenWord]]:
    """Return (cost, word) for every reading, likeliest first: each row, pair of rows, and side of a space."""
    words = [*(_word([row]) for row in rows), *pairs]
    priced = [(_cost(word, aim, played), word) for word in words]
    for row in rows:
        parts = [part for at in spaces(row) for part in (row[:at], row[at:]) if len(part) >= _SHORTEST]
        for part in parts:
            word = _word([part])
            rest = _LEAVES_STRAYS if len(row) - len(part) < _SHORTEST else _LEAVES_A_WORD
            priced.append((_cost(word, aim, played) + rest, word))
    return sorted(priced, key=lambda entry: entry[0])


def _is_old(word: SeenWord, played: Collection[str]) -> bool:
    return _share_played(word.cards, played) > 0.5


def _may_be_two(row: Row) -> bool:
    """Whether a space parts it into two words, or it has a kink where a stray card may have joined it."""
    turns = [float(np.angle(b.heading / a.heading)) for a, b in pairwise(along(row))]
    kinked = any(abs(turn) > _KINK and abs(turn - np.median(turns)) > _KINK / 2 for turn in turns)
    return kinked or any(_SHORTEST <= at <= len(row) - _SHORTEST for at in spaces(row))


def _may_go_on(line: Row, word: SeenWord, played: Collection[str]) -> bool:
    """Whether a lone played card was parted from the word with no space between, so that the log may be wrong."""
    for row in (line, line[::-1]):
        if len(row) > 1 and row[0].card.id in played and row[0] not in word.cards and row[1] in word.cards:
            first, *others = steps(row)
            if first < max(others, default=CARD_WIDTH) + _NO_SPACE:
                return True
    return False


def _may_be_half_of(pair: SeenWord, word: SeenWord, played: Collection[str]) -> bool:
    """Return whether the word has just one row of a new and tidy pair.

    The rest of a long word, with a poor aim, looks just like an earlier word that lies close by.
    """
    has_one_row = sum(row[0] in word.cards for row in pair.rows) == 1
    return has_one_row and not _share_played(pair.cards, played) and _untidiness(pair) < _TIDY / 2


def _share_played(row: Row, played: Collection[str]) -> float:
    return sum(card.card.id in played for card in row) / len(row)


def _heading(row: Row) -> complex:
    poses = along(row)
    return unit(sum(pose.heading for pose in poses))


def _word(rows: Sequence[Row]) -> SeenWord:
    """Make a word of one row or two. Two are both read the way that most of their cards point."""
    if len(rows) == 2 and (_heading(rows[0]) / _heading(rows[1])).real < 0:
        leader, other = sorted(rows, key=upright_lead, reverse=True)
        rows = leader, other[::-1]
    heading = _heading(max(rows, key=len))
    corners = np.concatenate([card.corners for row in rows for card in row]) / heading
    low = complex(corners.real.min(), corners.imag.min())
    high = complex(corners.real.max(), corners.imag.max())
    frame = Pose((low + high) / 2 * heading, heading)
    return SeenWord(tuple(sorted(rows, key=lambda row: _middle(row, frame).imag)), frame, (high - low) / 2)


def _middle(row: Row, frame: Pose) -> complex:
    return frame.offset_of(sum(card.pose.center for card in row) / len(row))


def _stacked(word: SeenWord) -> bool:
    """Whether two rows lie one under the other, like lines of writing."""
    step = _middle(word.rows[1], word.frame) - _middle(word.rows[0], word.frame)
    parallel = all(abs((card.pose.heading / word.frame.heading).real) > PARALLEL for card in word.cards)
    pitches = [min(CARD_WIDTH, median(steps(row))) for row in word.rows if len(row) > 1] or [CARD_WIDTH]
    alike = max(pitches) < _LIKE_PITCH * min(pitches)  # a fan beside a spaced row is someone's hand
    return parallel and alike and _ROW_STEPS[0] < step.imag < _ROW_STEPS[1] and abs(step.real) < word.half.real


def _aim_cost(miss: complex, half: complex) -> float:
    """How unlike a player it is to aim this far from the middle of a word of this size."""
    along_by, across_by = (least + share * half.real for least, share in (_AIM_ALONG, _AIM_ACROSS))
    return (miss.real / along_by) ** 2 + (miss.imag / across_by) ** 2


def _cost(word: SeenWord, aim: complex, played: Collection[str]) -> float:
    """Return how unlikely it is that the photo is of this word."""
    cost = _POOR_AIM * float(np.log1p(_aim_cost(word.frame.offset_of(aim), word.half) / 3))
    old = [_share_played(row, played) for row in word.rows]
    cost += _PLAYED * max(old) + _HALF_PLAYED * (max(old) - min(old))
    return cost + (_untidiness(word) / 2 if len(word.rows) == 2 else 0)


def _untidiness(word: SeenWord) -> float:
    """Return how unlike one word two rows are. Its rows are close, aligned, the same way up, and longer above."""
    upper, lower = word.rows
    step = _middle(lower, word.frame) - _middle(upper, word.frame)
    indent = _middle(lower[:1], word.frame).real - _middle(upper[:1], word.frame).real
    return (
        min(_FAR_APART, (max(0, step.imag - _LINE_SPACING) / 6) ** 2)
        + min(_INDENTED, (min(abs(step.real), abs(indent)) / (CARD_WIDTH / 4)) ** 2)
        + (_LONGER_BELOW if len(lower) > len(upper) else 0)
        + (_OPPOSED if any(upright_lead(row) < -1 for row in word.rows) else 0)
    )
