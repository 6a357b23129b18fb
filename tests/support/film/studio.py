"""Draws one moment at a table, at any size, as a propped phone would see it. Places are millimetres, as x + yj."""

import math
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from cards.decks import CARDS, DECKS
from printing.export import back_image, face_image

CORNERS = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
CARD = CORNERS.real * CARD_WIDTH / 2 + 1j * CORNERS.imag * CARD_HEIGHT / 2
CLOTHS = ("wood", "plain", "white", "gingham", "dots", "stripes")
SKINS = ((250, 220, 200), (236, 190, 160), (205, 150, 110), (160, 110, 75), (110, 72, 50), (70, 46, 36))


@dataclass(frozen=True)
class Lying:
    face: str  # a card's id, a game's name for its plain back, or `counting_back(id)`
    at: complex
    turn: float  # radians
    z: float = 0.0


@dataclass(frozen=True)
class Hand:
    at: complex  # the fingertips
    z: float
    side: complex  # unit vector towards its owner
    skin: tuple
    sleeve: tuple
    card: Lying | None = None
    grip: str = "flat"  # or "thumb" on top of the card, or wholly "under" it


@dataclass(frozen=True)
class Camera:
    height: float
    aim: complex = 0j
    tilt: complex = 0j  # radians about each axis
    roll: float = 0.0

    def view(self, size, z=0.0):
        """Homography to the picture from the plane `z` above the table, through a 26 mm lens."""
        table, rise = _views(self, size)
        return table + z * rise


@lru_cache(16)
def _views(camera, size):
    """The table's homography, and what each millimetre of height adds to it."""
    focal = 0.77 * max(size)
    lens = np.array([[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]])
    turn = cv2.Rodrigues(np.array([0, 0, camera.roll]))[0]
    turn = turn @ cv2.Rodrigues(np.array([camera.tilt.real, camera.tilt.imag, 0]))[0]
    origin = turn @ (-camera.aim.real, -camera.aim.imag, 0) + (0, 0, camera.height)
    return lens @ np.column_stack([turn[:, :2], origin]), lens @ np.column_stack([np.zeros((3, 2)), -turn[:, 2]])


@dataclass(frozen=True)
class Lamp:
    level: float = 0.92  # of white paper
    warmth: float = 0.05
    slope: complex = 0j
    shadow: float = 0.0  # the share of the light that the phone keeps off the table
    shadow_at: complex = 0j
    shadow_turn: float = 0.0
    softness: float = 8.0  # mm


@dataclass(frozen=True)
class Moment:
    lying: tuple
    camera: Camera
    lamp: Lamp
    draw_pile: tuple = ()  # its top few cards
    hands: tuple = ()
    blur: float = 0.0  # px at 1280 across, beyond the lens's own
    gain: float = 1.0
    bands: float = 0.0  # the depth of a rolling shutter's flicker


def project(matrix, points):
    return cv2.perspectiveTransform(points.view(float).reshape(1, -1, 2), matrix)[0]


def counting_back(card):
    return f"rumble:{card}"


@lru_cache(512)
def printed(face, low_ink=False):
    game, _, card = face.partition(":")
    if game in DECKS:
        image = back_image(game, low_ink=low_ink, card=CARDS.get(card))
    else:
        image = face_image(CARDS[face], low_ink=low_ink)
    return np.asarray(image.convert("RGB").reduce(2))


class Studio:
    """One table, printer and sensor. `faces(id)` gives a card's picture."""

    def __init__(self, seed, cloth=None, faces=printed):
        self.rng = rng = np.random.default_rng(seed)
        self.cloth = cloth or CLOTHS[rng.integers(len(CLOTHS))]
        self.noise, self.lens_blur = rng.uniform(1.5, 5), rng.uniform(0.5, 1.0)
        self._texture, self._faces = _cloth(self.cloth, rng), faces
        self._black, self._paper = rng.uniform(25, 70), np.array([247, 245, 240]) - rng.uniform(0, 10, 3)
        self._tables = {}
        self._face, self._light, self._grain = lru_cache(64)(self._face), lru_cache(4)(self._light), {}
        self._bare, self._with_draw_pile = lru_cache(4)(self._bare), lru_cache(4)(self._with_draw_pile)

    def draw(self, moment, size):
        """RGB pixels."""
        picture = self._with_draw_pile(moment.lying, moment.draw_pile, moment.camera, size).copy()
        for hand in moment.hands:
            self._arm(picture, hand, moment.camera)
        picture = cv2.multiply(picture, self._light(moment.lamp, moment.camera, size), scale=moment.gain / 200)
        if moment.bands:
            wave = 1 + moment.bands * np.sin(np.linspace(0, 17, size[1]) + self.rng.uniform(0, 7))
            rows = np.repeat((200 * wave).astype(np.uint8), size[0] * 3).reshape(picture.shape)
            picture = cv2.multiply(picture, rows, scale=1 / 200)
        if moment.blur:  # a lens breathes as it hunts
            breath = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), 0, 1 + 0.003 * moment.blur)
            picture = cv2.warpAffine(picture, breath, size, borderMode=cv2.BORDER_REPLICATE)
        if (blur := np.hypot(self.lens_blur, moment.blur) * max(size) / 1280) > 0.3:
            picture = cv2.GaussianBlur(picture, (0, 0), blur)
        if size not in self._grain:
            grain = self.rng.standard_normal((size[1] + 64, size[0], 1), np.float32) * self.noise + 128
            self._grain[size] = grain.astype(np.uint8).repeat(3, axis=2)
        start = self.rng.integers(64)
        return cv2.addWeighted(picture, 1, self._grain[size][start : start + size[1]], 1, -128)

    def _with_draw_pile(self, lying, draw_pile, camera, size):
        picture = self._table(lying, camera, size).copy()
        for card in draw_pile:
            self._card(picture, card, camera)
        return picture

    def _bare(self, camera, size):
        scale = min(1, max(size) / 640)
        texture = cv2.resize(self._texture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        to_table = np.array([[0.6 / scale, 0, -230], [0, 0.6 / scale, -230], [0, 0, 1]])
        return cv2.warpPerspective(texture, camera.view(size) @ to_table, size, borderMode=cv2.BORDER_REFLECT)

    def _table(self, lying, camera, size):
        """Redraws only the cards laid since the last picture of this size."""
        drawn, was, picture = self._tables.get(size, ((), None, None))
        if was != camera or lying[: len(drawn)] != drawn:
            picture, drawn = self._bare(camera, size).copy(), ()
        new = lying[len(drawn) :]
        for at, card in enumerate(new):
            if sum(abs(card.at - above.at) < 50 for above in new[at:]) <= 16:  # the rest are buried
                self._card(picture, card, camera)
        self._tables[size] = lying, camera, picture
        return picture

    def _face(self, face, width):
        image = cv2.resize(self._faces(face), (width, round(width * 1.4)), interpolation=cv2.INTER_AREA)
        return cv2.transform(image, np.c_[np.diag((self._paper - self._black) / 255), np.full(3, self._black)])

    def _card(self, picture, card, camera):
        size = picture.shape[1::-1]
        quad = project(camera.view(size, card.z), card.at + np.exp(1j * card.turn) * CARD)
        width = np.linalg.norm(quad[1] - quad[0])
        low, high = np.maximum(quad.min(0) - 8, 0).astype(int), np.minimum(quad.max(0) + 8, size).astype(int)
        if (high <= low).any():
            return
        face = self._face(card.face, int(min(375, 32 * np.ceil(width * 1.2 / 32))))
        rows, columns = face.shape[:2]
        source = np.float32([[0, 0], [columns, 0], [columns, rows], [0, rows]]) - 0.5
        warp, box = cv2.getPerspectiveTransform(source, np.float32(quad - low)), tuple(map(int, high - low))
        cover = cv2.warpPerspective(np.ones((rows, columns), np.float32), warp, box)
        shade = (1 - cover) * (1 - 0.45 * cv2.blur(cover, (int(width / 45) | 1,) * 2))
        under = picture[low[1] : high[1], low[0] : high[0]]
        drawn = cv2.warpPerspective(face, warp, box, borderMode=cv2.BORDER_REPLICATE)
        under[:] = cv2.add(_scaled(drawn, cover), _scaled(under, shade))

    def _arm(self, picture, hand, camera):
        views = {z: camera.view(picture.shape[1::-1], z).tolist() for z in (0, hand.z)}

        def limb(canvas, start, end, width, color, z=hand.z, shift=0j):
            """A capsule between two points, measured from the fingertips towards the shoulder."""
            ends = [hand.at + shift + hand.side * along for along in (start, end, start + width)]
            seen = [[x * end.real + y * end.imag + w for x, y, w in views[z]] for end in ends]
            if all(depth > 15 for _, _, depth in seen):  # in front of the lens
                a, b, c = ((round(x / depth), round(y / depth)) for x, y, depth in seen)
                cv2.line(canvas, a, b, color, max(1, int(math.dist(a, c))), cv2.LINE_AA)

        shaded = picture.copy()
        limb(shaded, 40, 360, 66, (0, 0, 0), z=0, shift=(0.3 + 0.2j) * hand.z)
        cv2.addWeighted(picture, 0.8, shaded, 0.2, 0, dst=picture)
        if hand.card and hand.grip == "flat":
            self._card(picture, hand.card, camera)
        darker = tuple(0.85 * part for part in hand.skin)
        for finger in (-24j, -8j, 8j, 24j):
            limb(picture, 6 + abs(finger) / 2 + finger, 70 + 0.8 * finger, 15, darker if finger.imag > 0 else hand.skin)
        limb(picture, 80, 100, 66, hand.skin)
        limb(picture, 100, 200, 48, hand.skin)
        limb(picture, 190, 360, 64, hand.sleeve)
        if hand.card and hand.grip != "flat":
            self._card(picture, hand.card, camera)
        if hand.grip == "thumb":
            limb(picture, 0, 70 + 20j, 17, hand.skin)

    def _light(self, lamp, camera, size):
        """200 is full light."""
        small = (160, 160 * size[1] // size[0])
        ys, xs = np.mgrid[-1 : 1 : small[1] * 1j, -1 : 1 : small[0] * 1j]
        light = lamp.level * np.exp(lamp.slope.real * xs + lamp.slope.imag * ys - 0.1 * (xs**2 + ys**2))
        phone = lamp.shadow_at + np.exp(1j * lamp.shadow_turn) * (CORNERS.real * 45 + 90j * CORNERS.imag)
        shadow = np.zeros(light.shape, np.float32)
        cv2.fillConvexPoly(shadow, project(camera.view(small), phone).astype(np.int32), 1)
        light *= 1 - lamp.shadow * cv2.GaussianBlur(shadow, (0, 0), lamp.softness * 123 / camera.height)
        tinted = 200 * light[..., None] * (1 - lamp.warmth * np.array([0, 0.4, 1]))
        return cv2.resize(tinted.clip(0, 255).astype(np.uint8), size)


def _scaled(pixels, share):
    return cv2.multiply(pixels, cv2.merge([cv2.convertScaleAbs(share, alpha=255)] * 3), scale=1 / 255)


def _cloth(kind, rng):
    def noise(across, down):
        return cv2.resize(rng.standard_normal((down, across), np.float32), (768, 768), interpolation=cv2.INTER_CUBIC)

    ys, xs = np.ogrid[:768, :768]
    color, pitch = rng.uniform(20, 210, 3), rng.uniform(20, 70)
    white = np.zeros((768, 768))
    grain = 0.03 * (noise(400, 80) + noise(80, 400))
    match kind:
        case "wood":
            color = np.array([170, 120, 78]) * rng.uniform(0.45, 1.35)
            grain = 0.07 * np.sin(ys * 0.16 + 4 * noise(4, 12)) + 0.05 * noise(16, 300)
        case "white":
            color, grain = np.array([240, 238, 232]), grain / 4
        case "gingham":
            white = (xs // pitch % 2 + ys // pitch % 2) / 2
        case "dots":
            white = 1.0 * (np.hypot(xs % pitch - pitch / 2, ys % pitch - pitch / 2) < pitch / 4)
        case "stripes":
            white = white + (xs // pitch % 2)
    return ((color + white[..., None] * (238 - color)) * (1 + grain[..., None])).clip(0, 255).astype(np.uint8)
