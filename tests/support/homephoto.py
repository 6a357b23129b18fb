"""Simulated photos of cards as a family makes them: thin, curled, hand-cut copy paper on a table with a grain.

Each kind has one trouble for certain. The surface, light, ink, curl, show-through, a lamp's reflection and a draw pile
vary in all of them. Surfaces are photographs from a folder, or else generated wood. Lengths are in millimetres.
"""

import random
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from PIL import Image

from cards.decks import CARDS, GUMBALL, RUMBLE
from printing.export import back_image
from tests.support import roughtables
from tests.support.photos import face as printed_face
from tests.support.roughphoto import _shadow
from tests.support.tablephoto import (
    CARD_H,
    CARD_W,
    CORNERS,
    FOCAL,
    Condition,
    _camera,
    _expose,
    _field,
    _pose,
    _project,
)

WORDS = ("row", "fan", "low-ink-row", "low-ink-fan", "draw-pile", "strays", "mini")
PILES = ("pile", "low-ink-pile", "fingertip-pile", "steep-pile")
HIDDEN = ("unread-in-row", "unread-in-low-ink-fan", "unread-on-pile")  # a card has no codes, so only silence is wrong
_FACE = (508, 711)  # px, which is 8 to the millimetre
_MINI = 0.7


@dataclass(frozen=True)
class Home:
    kind: str
    seed: int
    cards: tuple[str, ...]
    spare: tuple[str, ...]  # for the draw pile and for someone's hand
    played = ()

    @property
    def pile(self):
        return self.kind.endswith("pile") and self.kind != "draw-pile"

    @property
    def game(self):
        return "rumble" if self.pile else "gumball"

    def is_read(self, ids):
        """A card that looks the same will do, since its code may be covered, but not one twice."""
        truth = self.cards[-1:] if self.pile else self.cards
        return [CARDS[each].name for each in ids] == [CARDS[each].name for each in truth] and len({*ids}) == len(ids)

    def photo(self, surfaces=None, long_side=1920):
        """A JPEG. `surfaces` is a folder of photographs of tables, and perhaps hand.jpg, a hand on a green ground."""
        rng, size = np.random.default_rng(self.seed), (long_side, long_side * 3 // 4)
        poses = self._poses(rng)
        subject = np.vstack([_project(pose, CORNERS) for pose in poses])
        tilt = rng.uniform(45, 60) if self.kind == "steep-pile" else rng.uniform(0, 35)
        fill = rng.uniform(0.3, 0.65) if self.pile else 0.88 if np.ptp(subject[:, 0]) > 400 else rng.uniform(0.55, 0.85)
        view = _pose(*rng.normal(0, 0.02 * long_side, 2), 0) @ _camera(subject, tilt, size, fill, rng)
        room = view @ np.diag([1 / _MINI, 1 / _MINI, 1]) if self.kind == "mini" else view  # all else looks larger
        scene = _surface(surfaces, room, size, rng)
        if rng.random() < 0.3:
            _reflect_lamp(scene, room @ _pose(*subject[rng.integers(len(subject))] + rng.normal(0, 40, 2), 0), rng)
        low_ink = "low-ink" in self.kind or (self.kind in HIDDEN and rng.random() < 0.3)
        paper = _Paper(view, size, rng)
        for face, pose in self._others(subject, low_ink, paper.thinness, rng):
            paper.lay(scene, face, pose)
        unread = (len(poses) - 1 if self.pile else rng.integers(len(poses))) if self.kind in HIDDEN else None
        for index, (card, pose) in enumerate(zip(self.cards, poses, strict=True)):
            face = _face(card, "white" if index == unread else None, low_ink)
            if self.pile and self.seed % 2:
                face = face * (1 - paper.thinness * (1 - _back("rumble", card, low_ink)[:, ::-1] / np.float32(255)))
            paper.lay(scene, face, pose)
        if self.kind == "fingertip-pile":
            _touch(scene, view @ poses[-1], surfaces, rng)
        if rng.random() < 0.4:
            _shadow(scene, view @ poses[rng.integers(len(poses))], rng)
        light = Condition(
            defocus=(0.5, 1.2),
            shake=(0, 2.5),
            exposure=rng.uniform(0.5, 0.95),
            noise=rng.uniform(1, 4),
            warmth=rng.uniform(-0.05, 0.3),
        )
        photo = _expose(scene, light, rng)[..., ::-1]
        return cv2.imencode(".jpg", photo, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(75, 90))])[1].tobytes()

    def _poses(self, rng):
        if self.pile:
            return roughtables.pile(len(self.cards), rng)
        if "fan" in self.kind or ("row" not in self.kind and rng.random() < 0.3):
            steps = rng.uniform(18, 34) + rng.normal(0, 1.5, len(self.cards))
            return [_pose(x, *rng.normal(0, 2, 2)) for x in steps.cumsum()]
        return roughtables.row(len(self.cards), rng)

    def _others(self, subject, low_ink, thinness, rng):
        """A draw pile, and someone's hand laid face up, each as faces and poses."""
        low, high, side = subject.min(0), subject.max(0), rng.choice([-1, 1])

        def beside(side):
            apart = (high - low) / 2 + (CARD_W / 2, CARD_H / 2) + rng.uniform(18, 60)
            offset = (
                (side * apart[0], rng.normal(0, 20)) if self.pile else (rng.uniform(-1, 1) * apart[0], side * apart[1])
            )
            return _pose(*(low + high) / 2 + offset, rng.normal(0, 12))

        if self.kind == "draw-pile" or rng.random() < 0.4:
            if self.kind == "draw-pile" or rng.random() < 0.4:
                back = 255 - (thinness + 0.06) * (255 - _face(self.spare[0], None, low_ink)[:, ::-1])
            else:
                back = _back(self.game, self.spare[0] if self.pile and self.seed % 2 else None, low_ink)
            place = beside(side)
            yield from ((back, place @ _pose(*rng.normal(0, 2, 3))) for _ in range(2))
        if self.kind == "strays":
            place, step, turn = beside(-side), rng.uniform(22, 70), rng.uniform(0, 10)
            for index, card in enumerate(self.spare[1:], -1):
                yield _face(card, None, low_ink), place @ _pose(index * step, rng.normal(0, 3), index * turn)


def homes(seed, each, kinds=WORDS + PILES + HIDDEN):
    """So many scenes of each kind: words of 3 to 8 cards, and piles of up to 8."""
    for index in range(each):
        for kind in kinds:
            rng, pile = random.Random(f"{kind} {seed} {index}"), Home(kind, 0, (), ()).pile
            deck = RUMBLE.cards if pile else [card for card in GUMBALL.cards if not card.strength]
            length = rng.randint(1 if pile else 3, 8)
            ids = tuple(card.id for card in rng.sample(deck, length + rng.randint(3, 5)))
            yield Home(kind, rng.getrandbits(32), ids[:length], ids[length:])


class _Paper:
    """One family's paper, printer and scissors, as one camera sees them."""

    def __init__(self, view, size, rng):
        self.thinness = rng.uniform(0.04, 0.16)  # the share of what is behind it that shows
        self._view, self._rng = view, rng
        self._white = np.float32([244, 243, 240]) - rng.uniform(0, 10, 3).astype(np.float32)
        self._black, self._curl = rng.uniform(35, 70), rng.uniform(0.5, 3.5)
        lens = np.array([[FOCAL * size[0], 0, size[0] / 2], [0, FOCAL * size[0], size[1] / 2], [0, 0, 1]])
        right, down, shift = np.linalg.solve(lens, view).T / np.linalg.norm(np.linalg.solve(lens, view)[:, 0])
        self._eye = np.linalg.solve(np.c_[right, down, np.cross(right, down)], -shift)

    def lay(self, scene, face, pose):
        """Draw a card that curls up along one axis, with each side cut a little off its line."""
        rng, quad = self._rng, _project(self._view @ pose, CORNERS * 1.25)
        (left, top), (right, bottom) = (
            each.clip(0, scene.shape[1::-1]).astype(int) for each in (quad.min(0), quad.max(0))
        )
        if right - left < 2 or bottom - top < 2:
            return
        pixels = np.stack(np.meshgrid(np.arange(left, right), np.arange(top, bottom)), -1).astype(np.float32)
        flat_x, flat_y = cv2.split(cv2.perspectiveTransform(pixels, np.linalg.inv(self._view @ pose)))
        eye_x, eye_y = _project(np.linalg.inv(pose), self._eye[None, :2])[0].tolist()
        curl, lengthwise = self._curl * rng.uniform(0.3, 1) / float(abs(self._eye[2])), rng.random() < 0.5
        rise = curl * np.minimum((2 * flat_y / CARD_H if lengthwise else 2 * flat_x / CARD_W) ** 2, 1.3)
        x, y = flat_x + (eye_x - flat_x) * rise, flat_y + (eye_y - flat_y) * rise
        cuts = rng.normal(0, (0.45, 0.008), (4, 2)).tolist()
        sides = ((CARD_W / 2 - x, y), (CARD_W / 2 + x, y), (CARD_H / 2 - y, x), (CARD_H / 2 + y, x))
        inside = np.minimum.reduce(
            [to + off + lean * along for (to, along), (off, lean) in zip(sides, cuts, strict=True)]
        )
        scale = float(np.linalg.norm(quad[1] - quad[0])) / 1.25 / CARD_W  # px to the millimetre
        face = cv2.resize(
            face.astype(np.float32), None, fx=(zoom := min(1, scale / 6)), fy=zoom, interpolation=cv2.INTER_AREA
        )
        at = (x / CARD_W + 0.5) * face.shape[1] - 0.5, (y / CARD_H + 0.5) * face.shape[0] - 0.5
        ink = cv2.remap(face, *at, cv2.INTER_LINEAR, borderValue=(255, 255, 255))
        cut_line = abs(np.maximum(abs(x) - CARD_W / 2, abs(y) - CARD_H / 2)) < 0.1
        ink[cut_line] = 197
        under = scene[top:bottom, left:right].astype(np.float32)
        card = cv2.transform(ink, np.c_[np.diag((self._white - self._black) / 255), np.full(3, self._black)])
        card *= 1 - self.thinness + self.thinness / 255 * cv2.GaussianBlur(under, (0, 0), 0.25 * scale)
        under *= (1 - rng.uniform(0.1, 0.35) * (1 + inside / rng.uniform(0.5, 1.5)).clip(0, 1))[..., None]
        cover = (0.5 + inside * scale).clip(0, 1)
        scene[top:bottom, left:right] = cv2.blendLinear(card, under, cover, 1 - cover)


@cache
def _face(card, blank, low_ink):
    return np.asarray(printed_face(card, blank, low_ink).resize(_FACE, Image.Resampling.BOX))


@cache
def _back(game, card, low_ink):
    back = back_image(game, card=card and CARDS[card], low_ink=low_ink)
    return np.asarray(back.convert("RGB").resize(_FACE, Image.Resampling.BOX))


def _surface(folder, view, size, rng):
    """A photograph is taken to show about half a metre. One table in four is generated even if there are some."""
    photos = sorted(path for path in folder.glob("*.jpg") if path.name != "hand.jpg") if folder else []
    choice, wood = rng.integers(2**16), rng.spawn(1)[0]
    texture = cv2.imread(str(photos[choice // 4 % len(photos)]))[..., ::-1] if photos and choice % 4 else oak(wood)
    texture = cv2.convertScaleAbs(np.ascontiguousarray(texture), alpha=rng.uniform(0.8, 1.1))
    scale, turn = rng.uniform(380, 600) / len(texture), rng.choice([0, 90, rng.uniform(0, 180)])
    to_image = view @ _pose(*rng.uniform(-250, 250, 2), turn) @ np.diag([scale, scale, 1])
    return cv2.warpPerspective(texture, to_image, size, borderMode=cv2.BORDER_REFLECT)


def oak(rng):
    """Staves of different hues, with grain, pale flecks, cracks and knots."""
    tile = (768, 768)
    ys, xs = np.mgrid[:768, :768]
    rows = ys // rng.integers(55, 130)
    staves = 4 * rows + (xs + rng.integers(400, size=16)[rows]) // 400
    hues = np.exp(rng.normal(0, 0.05, (64, 1)) * (0.7, 1, 1.6) + rng.normal(0, 0.012, (64, 3))).astype(np.float32)
    rings = np.sin(ys * 0.5 + 7 * _field((4, 12), tile, rng) + staves) ** 8
    grain = 1 - 0.13 * rings + 0.04 * _field((30, 380), tile, rng) + 0.15 * (_field((60, 200), tile, rng) > 2.3)
    marks = np.zeros(tile, np.float32)
    for x, y, length in rng.integers(0, 768, (14, 3)).tolist():
        crack = np.c_[np.linspace(x, x + length / 2, 20), y + rng.normal(0, 1, 20).cumsum()]
        cv2.polylines(marks, [crack.astype(np.int32)], False, 0.7, 1 + length % 2)
        cv2.ellipse(marks, (y, x), (4 + length % 14, 3 + length % 8), 0, 0, 360, 0.5, -1)
    colour = [(200, 160, 100), (176, 112, 60), (216, 192, 156), (150, 140, 128)][rng.integers(4)]
    shade = grain * (1 - cv2.GaussianBlur(marks, (0, 0), 0.9))
    return (hues[staves] * shade[..., None] * colour).clip(0, 255).astype(np.uint8)


def _reflect_lamp(scene, view, rng):
    ys, xs = np.mgrid[-3:3:60j, -3:3:60j]
    spot = (rng.uniform(0.4, 1.3) * np.exp(-((xs**2 + ys**2) ** rng.uniform(1, 2)))).clip(0, 0.97).astype(np.float32)
    step = rng.uniform(15, 50) / 10
    glow = cv2.warpPerspective(spot, view @ np.diag([step, step, 1]) @ _pose(-30, -30, 0), scene.shape[1::-1])
    scene[:] = cv2.blendLinear(np.full_like(scene, 250), scene, glow, 1 - glow)


def _touch(scene, view, folder, rng):
    """A hand whose longest finger reaches a few millimetres over the card's edge."""
    turn = rng.choice([0, 90, 180, 270])
    edge = (CARD_H if turn % 180 else CARD_W) / 2 - rng.uniform(3, 9)
    tip = view @ _pose(0, 0, turn) @ _pose(edge, rng.uniform(-22, 22), rng.normal(0, 20))
    if not (folder and (folder / "hand.jpg").exists()):
        finger = np.zeros_like(scene)
        outline = _project(tip, np.array([(0, -3), (4, -8), (200, -12), (200, 12), (4, 8), (0, 3)]))
        cv2.fillConvexPoly(finger, outline.astype(np.int32), (1, 1, 1))
        np.copyto(scene, np.uint8([(224, 172, 135), (141, 92, 58)][rng.integers(2)]), where=finger > 0)
        return
    hand = cv2.imread(str(folder / "hand.jpg"))[..., ::-1].astype(np.float32)
    mask = cv2.erode(((hand[..., 0] - hand[..., 1] + 5) / 10).clip(0, 1), np.ones((3, 3)))
    x, y = np.argwhere(mask.T > 0.5)[0]
    to_image = tip @ np.diag([0.85, 0.85, 1]) @ _pose(-x, -y, 0)
    hand, mask = (cv2.warpPerspective(each, to_image, scene.shape[1::-1]) for each in (hand, mask))
    scene[:] = cv2.blendLinear(cv2.convertScaleAbs(hand, alpha=rng.uniform(0.8, 1.3)), scene, mask, 1 - mask)
