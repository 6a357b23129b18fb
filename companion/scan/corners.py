"""Reads a covered Gumball card as a person does, by the index in its corner: letter, glyph and colour.

Below the index a fan shows a strip of one code, which is too little to decode but tells the card from its twins.
`indexes.npz` holds every index as printed, and `python -m tools.draw_indexes` draws them again.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from cards.codes import CODE_MODULES, CardCode, Corner
from cards.colors import WHITE, Color
from cards.decks import GUMBALL, Card, GumballCard, Kind
from companion.scan.codes import Cards, SeenCode, printed_quad
from companion.scan.geometry import (
    INDEX_OUTLINE,
    INDEX_PLACE,
    SQUARE,
    Pose,
    grid,
    homography,
    project,
)
from companion.scan.layout import CardLayout, Placed, under
from companion.scan.pixels import Array, Stencils, blur, brightest, likeness, products, sample, unshaded
from companion.scan.symbols import symbols_of

STEP = 0.5  # mm to a pixel
POINTS = grid(*(np.arange(STEP / 2 - half, half, STEP) for half in (INDEX_OUTLINE[2].real, INDEX_OUTLINE[2].imag)))
FILE = Path(__file__).with_name("indexes.npz")
LEVELS = 15  # of grey, which is plenty and packs well

_WINDOW = grid(np.arange(-63.5, 64), np.arange(-31.5, 32))  # mm; a fan has moved on by then, or shows the codes
_CELL = grid(np.arange(-11.0, 12), np.arange(-14.0, 15))  # holds an index at any of the turns
_TURNS = np.exp(1j * np.radians(np.arange(-32, 33, 8)))
_LIKENESS = 0.5  # correlation with the mean index
_PEAKS = 7  # places tried beside each card

_INSIDE = abs(POINTS.real - 0.25) < 4.8
_LETTER, _GLYPH = (_INSIDE & (abs(POINTS.imag - middle) < half) for middle, half in ((-5, 5.2), (6, 4.7)))
_WHOLE = np.ones(POINTS.shape, bool)
_ZONES = (_WHOLE, _LETTER, _GLYPH)
_SOFTNESS = (0.8, 1.5)  # px of blur on the templates
_ROUNDS = 8  # of fitting, which ends once no corner moves by `_SETTLED`
_SETTLED = 0.15  # mm
_HOPEFUL = 0.35  # the share of the whole index left unexplained, above which it must fall in each round
_HOPELESS = 0.65
_CLEAR = 0.17  # the same share, of the letter and of the glyph
_UNEXPLAINED = 0.5
_LEAD = 0.04  # by which a face must trail the best to be ruled out
_LEAD_SHARE = 0.3  # and this share of the best's cost

_COLUMNS = 11  # of modules that show beside an index
_SLACK = 4  # modules by which the strip may miss its place
_MODULE = GUMBALL.code_size / CODE_MODULES
_CODE = printed_quad(CardCode(GUMBALL.cards[0], Corner.BOTTOM_LEFT))
_AROUND = _CODE[0] + _MODULE * grid(
    *(np.arange(0.25 - _SLACK, modules + _SLACK, 0.5) for modules in (_COLUMNS, CODE_MODULES))
)
_MARGIN = np.linspace(_CODE + 1.5 * SQUARE, np.roll(_CODE + 1.5 * SQUARE, 1), 8)
_MIDDLE = _CODE.mean() + grid(*[np.arange(-7.0, 8)] * 2)
_STRIP_UNEXPLAINED = 0.5  # share
_STRIP_LEAD = 0.7  # the best strip's leftover, as a share of the runner-up's

SAME_INDEX = 7.0  # mm
_SAME_CODE = 7.0  # mm
_OVERLAPPING = 40.0  # mm from a card's outline to the index of one that it overlaps


@dataclass(frozen=True)
class Indexes:
    """Every face that a deck or a pack can have, once in full colour and then in low ink."""

    faces: list[GumballCard]
    shades: Array  # face × row × column; the mean of red, green and blue, from 0 to 1


def every_face() -> list[GumballCard]:
    letters = [GumballCard("", Kind.LETTER, letter, color, None) for color in Color for letter in ascii_uppercase]
    return letters + list({card.name: card for card in GUMBALL.cards if not card.letter}.values())


@cache
def indexes() -> Indexes:
    with np.load(FILE) as file:
        return Indexes(every_face() * 2, file["shades"].astype(np.float32) / LEVELS)


def index_like(rgb: Array, layout: CardLayout, card: Pose) -> Iterator[Pose]:
    """The poses of indexes around this card's top left one and about the same way up, likeliest first."""
    middle = card.moved(INDEX_PLACE)
    scores = _stencils().likeness(blur(sample(rgb, layout.pixels(middle, _WINDOW)).sum(axis=2), 0.6))
    best = scores.max(axis=0)
    peaks = np.argwhere((best == brightest(best, 6, 5)) & (best > _LIKENESS))
    for row, column in sorted(peaks.tolist(), key=lambda peak: -best[tuple(peak)])[:_PEAKS]:
        place = _WINDOW[row, column] - _CELL[0, 0]
        yield middle.moved(place).turned(_TURNS[scores[:, row, column].argmax() % len(_TURNS)])


@cache
def _stencils() -> Stencils:
    """The mean index of each sort, at each turn: white on a colour, dark on a colour, low ink, and its wild."""
    every = indexes()
    inked, low_ink = np.split(every.shades, 2)
    on_dark = np.array([not face.color or face.color.text_hex == WHITE for face in every.faces[: len(inked)]])
    wild = np.array([face.kind is Kind.WILD for face in every.faces[: len(inked)]])
    sorts = [blur(some.mean(axis=0), 1.4) for some in (inked[on_dark], inked[~on_dark], low_ink, low_ink[wild])]
    upright = _CELL / _TURNS[:, None, None]
    inside = (abs(upright.real) < INDEX_OUTLINE[2].real + 0.3) & (abs(upright.imag) < INDEX_OUTLINE[2].imag + 0.3)
    templates = np.array([sample(sort, (upright - POINTS[0, 0]) / STEP) for sort in sorts])
    return Stencils(templates, inside, _WINDOW.shape)


@dataclass(frozen=True)
class Index:
    quad: Array  # px
    names: set[str]  # of the faces that it may be
    clear: bool  # it is one face, beyond doubt


def read_index(rgb: Array, layout: CardLayout, guess: Pose) -> Index | None:
    quad = layout.pixels(guess, INDEX_OUTLINE)
    before = 1.0
    for _ in range(_ROUNDS):
        view = homography(INDEX_OUTLINE, quad)
        colors = sample(rgb, project(view, POINTS))
        shade = blur(colors.sum(axis=2), 0.6)
        whole = _unexplained(shade, 0)
        left = float(whole.min())
        if left > max(_HOPEFUL, min(_HOPELESS, before - 0.02)):
            return None
        moves = _moves(shade, _templates()[whole.argmin()]) * (1 + 2 * left)  # a poor fit understates them
        quad = project(view, INDEX_OUTLINE + moves)
        before = left
        if abs(moves).max() < _SETTLED:
            break
    letter, glyph = (_unexplained(shade, zone).reshape(len(_SOFTNESS), -1).min(axis=0) for zone in (1, 2))
    faces = indexes().faces
    costs = letter + glyph + _hue_costs(colors)
    best = costs.argmin()
    if max(letter[best], glyph[best]) > _UNEXPLAINED:
        return None
    likely = np.flatnonzero(costs < costs[best] * (1 + _LEAD_SHARE) + _LEAD)
    names = {faces[face].name for face in likely}
    return Index(quad, names, len(names) == 1 and max(letter[best], glyph[best]) < _CLEAR)


@cache
def _templates() -> Array:
    stack = indexes().shades.transpose(1, 2, 0)
    return np.concatenate([blur(stack, sigma).transpose(2, 0, 1) for sigma in _SOFTNESS])


@cache
def _shapes(zone: int) -> tuple[Array, Array]:
    """A basis for the level and slope of the light in a zone, and each template without them, of length 1."""
    points = POINTS[_ZONES[zone]]
    light = np.linalg.qr(np.stack([np.ones(len(points)), points.real, points.imag], 1))[0].astype(np.float32)
    shapes = _templates()[:, _ZONES[zone]]
    shapes = shapes - products(products(shapes, light), light.T)
    return light, np.ascontiguousarray(shapes / np.linalg.norm(shapes, axis=1, keepdims=True))


def _unexplained(shade: Array, zone: int) -> Array:
    light, shapes = _shapes(zone)
    seen = shade[_ZONES[zone]]
    seen = seen - light @ (seen @ light)
    fits = products(shapes, seen[:, None])[:, 0] / (np.linalg.norm(seen) + 1e-6)
    return np.asarray(1 - np.maximum(fits, 0) ** 2)


def _moves(shade: Array, template: Array) -> Array:
    """One Gauss–Newton step: how far each corner of the outline should move, in millimetres."""
    down, across = np.gradient(shade, STEP)
    x = POINTS.real
    y = POINTS.imag
    one = np.ones(POINTS.shape)
    light = [term * along for term in (template, one) for along in (one, x, y)]
    terms = np.array([*(-slope * along for slope in (across, down) for along in (one, x, y)), *light]).reshape(12, -1)
    solution = np.linalg.solve(terms @ terms.T + 1e-6 * np.eye(12), terms @ shade.ravel())
    shift, along_x, along_y = np.clip(solution[:6].reshape(2, 3), [-2, -0.1, -0.1], [2, 0.1, 0.1]).T @ (1, 1j)
    return np.asarray(shift + along_x * INDEX_OUTLINE.real + along_y * INDEX_OUTLINE.imag)


def _hue(rgb: Array) -> Array:
    """Return a number whose angle is the hue, and whose length is how strong it is."""
    return np.asarray(rgb @ np.exp(2j * np.pi * np.arange(3) / 3))


@cache
def _printed_hues() -> Array:
    def ink(face: GumballCard) -> list[int]:
        return list(bytes.fromhex(face.color.hex[1:])) if face.color else [0, 0, 0]

    return _hue(np.array([ink(face) for face in indexes().faces]))


def _hue_costs(colors: Array) -> Array:
    """Return how far each face's colour is from the one seen. Printers and lamps shift hues, so it counts little."""
    paper = np.percentile(colors[:, :2].reshape(-1, 3), 75, axis=0) + 1
    seen = complex(_hue(colors[_GLYPH].mean(axis=0) / paper))
    printed = _printed_hues()
    apart = np.where(printed == 0, 0.5, np.angle(seen * printed.conj()))
    return np.asarray(min(1, abs(seen) / 0.15) ** 2 * np.minimum(0.3, 0.25 * np.maximum(abs(apart) - 0.2, 0)))


def name_card(
    grey: Array, layout: CardLayout, index: Index, cards: Cards, others: Sequence[complex]
) -> SeenCode | None:
    """The card that has this index. If no strip tells which, it is any of that face.

    `others` are the middles of codes that belong to no card here, and rule out a card that has one.
    """
    alike = with_faces(cards, index.names)
    pose = layout.pose_of(index.quad, INDEX_OUTLINE + INDEX_PLACE)
    places = [pose.offset_of(layout.place(other)) for other in others]
    if not alike or any(abs(way * place - _CODE.mean()) < _SAME_CODE for place in places for way in (1, -1)):
        return None
    code = _recognised(grey, layout, pose, [card.id for card in alike], cards)
    if code and code.card in alike:  # near the pivot of a fan it may be another card's
        return SeenCode(code, index.quad, index=True)
    # If the strip is that of an unread card of this colour, the letter may be the one that was misread.
    unread = code and all(card.card.id != code.card.id for card in layout.cards)
    if not index.clear or _blank(grey, layout, pose) or (code and unread and code.card.color is alike[0].color):
        return None
    return SeenCode(CardCode(alike[0], Corner.BOTTOM_LEFT), index.quad, index=True, guessed=True)


def with_faces(cards: Cards, names: Collection[str]) -> list[Card]:
    return [card for card in cards.values() if card.game == GUMBALL.game and card.name in names]


def _recognised(grey: Array, layout: CardLayout, pose: Pose, ids: Sequence[str], cards: Cards) -> CardCode | None:
    """Return the code whose strip shows here. It is placed with the codes of `ids`, and then tried against all."""
    symbols = symbols_of(cards)
    light = 1 - symbols.ink.reshape(-1, CODE_MODULES, CODE_MODULES)
    upside_down = np.array([corner is Corner.TOP_RIGHT for _, corner in symbols.codes])
    strips = np.where(upside_down[:, None, None], light[:, ::-1, ::-1], light)[..., :_COLUMNS]
    likely = [index for index, (card_id, _) in enumerate(symbols.codes) if card_id in ids][:16]
    seen = blur(sample(grey, layout.pixels(pose, _AROUND)), 0.6)
    if (even := unshaded(seen, 6)) is not None:
        seen = even
    places = likeness(seen, strips[likely].repeat(2, axis=1).repeat(2, axis=2)).max(axis=0)
    row, column = np.unravel_index(places.argmax(), places.shape)
    modules = seen[row:, column:][: 2 * CODE_MODULES, : 2 * _COLUMNS].reshape(CODE_MODULES, 2, _COLUMNS, 2)
    found = _shape(modules.mean(axis=(1, 3))[None])
    known = _shape(strips)
    left = 1 - np.maximum(products(known, found.T)[:, 0], 0) ** 2
    best, second = np.argpartition(left, 1)[:2]
    if left[best] < min(_STRIP_UNEXPLAINED, _STRIP_LEAD * left[second]):
        return CardCode(cards[symbols.codes[best][0]], symbols.codes[best][1])
    return None


def _shape(strips: Array) -> Array:
    flat = strips.reshape(len(strips), -1) - strips.mean(axis=(1, 2))[:, None]
    return np.asarray(flat / (np.linalg.norm(flat, axis=1, keepdims=True) + 1e-6))


def _blank(grey: Array, layout: CardLayout, pose: Pose) -> bool:
    """Whether the code's place below an index is in plain view and bare, as on no card of ours."""
    paper = np.percentile(sample(grey, layout.pixels(pose, INDEX_PLACE + INDEX_OUTLINE[0] + 1j * np.arange(25))), 75)
    margin, middle = (sample(grey, layout.pixels(pose, points)) for points in (_MARGIN, _MIDDLE))
    return bool((margin > 0.75 * paper).mean() > 0.7 and blur(middle, 0.6).std() < 0.05 * paper)


def indexes_near(rgb: Array, layout: CardLayout, pose: Pose) -> Iterator[Index]:
    """The indexes around this card's top left one that belong to no card read so far."""
    for guess in index_like(rgb, layout, pose):
        index = None if _has_index(layout.cards, guess.center) else read_index(rgb, layout, guess)
        if index and not _has_index(layout.cards, layout.place(complex(index.quad.mean()))):
            yield index


def may_be_played(found: SeenCode, layout: CardLayout, cards: Cards, played: Collection[str]) -> bool:
    """Whether a card that is known only by its face lies apart, and so may be a played card with that face."""
    old = any(card.id in played for card in with_faces(cards, {found.code.card.name}))
    return found.guessed and old and not under(layout.cards, np.array(layout.place(found.center)), _OVERLAPPING)


def settled(sightings: Sequence[SeenCode], layout: CardLayout, cards: Cards, played: Collection[str]) -> list[SeenCode]:
    """Each card once, by its code if that was read. A guessed card becomes one that is not elsewhere."""
    kept = [seen for seen in sightings if not seen.index]
    coded = [card for card in layout.cards if not card.sightings[0].index]
    other_ends: list[complex] = []
    for seen in sorted((seen for seen in sightings if seen.index), key=lambda seen: seen.guessed):
        pose = layout.pose_of(seen.quad, INDEX_OUTLINE + INDEX_PLACE)
        place = pose.moved(INDEX_PLACE).center
        if not _has_index(coded, place) and all(abs(place - other) > SAME_INDEX for other in other_ends):
            twice = any(other.code.card.id == seen.code.card.id for other in kept)
            kept.append(_dealt(seen, kept, layout, cards, played) if seen.guessed or twice else seen)
            other_ends.append(pose.moved(-INDEX_PLACE).center)
    return kept


def _has_index(cards: Sequence[Placed], place: complex) -> bool:
    return any(abs(card.pose.moved(way * INDEX_PLACE).center - place) < SAME_INDEX for card in cards for way in (1, -1))


def _dealt(
    guess: SeenCode, others: Sequence[SeenCode], layout: CardLayout, cards: Cards, played: Collection[str]
) -> SeenCode:
    """Choose which card of its face a guess is: one that is not elsewhere, and was played if its neighbour was.

    Middles are compared, as a corner may be nearer another row.
    """
    elsewhere = {other.code.card.id for other in others}
    middles = {seen: layout.pose_of(seen.quad, seen.printed).center for seen in (guess, *others)}
    old = min(others, key=lambda other: abs(middles[other] - middles[guess])).code.card.id in played
    alike = with_faces(cards, {guess.code.card.name})
    card = min(alike, key=lambda card: (card.id in elsewhere, (card.id in played) != old))
    return replace(guess, code=replace(guess.code, card=card))
