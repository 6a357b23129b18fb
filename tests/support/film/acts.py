"""What people do under the phone. Each act adds shots to a film, which can then be drawn at any time and size."""

import bisect
import cmath
import math
import random
from dataclasses import replace

import cv2

from cards.decks import RUMBLE
from tests.support.film.studio import SKINS, Camera, Hand, Lamp, Lying, Moment, Studio, counting_back, printed

THICKNESS = 0.25  # mm that each card adds to a pile
FPS = 30  # Chromium's, for a file of joined JPEGs
_SHARES_OF_A_DRAW = ((0.2, 0.32), (0.12, 0.3), (0.2, 0.32))  # reaching, gripping and pulling back; the rest is a look


class Film:
    """`rough` brings the phone's shadow, flicker and focus hunting. The table's middle is 0."""

    def __init__(self, seed, height=(170, 320), size=(1280, 960), rough=True, cloth=None, faces=printed, aside=0.25):
        self.random = rng = random.Random(seed)
        self.studio, self.size, self.rough = Studio(seed, cloth, faces), size, rough
        above = rng.uniform(*height)
        slack = max(0, min(aside * above, 0.77**-1 * above * min(size) / max(size) / 2 - 80))
        self.camera = Camera(above, self._within(slack), self._within(0.25), rng.uniform(-math.pi, math.pi))
        self.lamp = self._some_lamp()
        self.mess = rng.choice([2, 6, 10, 14])  # mm by which cards miss the middle of the pile
        self.flicker, self.bands = (rng.choice([0, most / 2, most]) * rough for most in (0.08, 0.06))
        self.hunting = rng.choice([0.1, 0.3, 0.6]) * rough
        self.people = [self._someone(seat) for seat in range(6)]
        self.others, self.pile = (), ()  # what lies about, and the pile
        self.draw_pile, self._spare_backs = (), []  # from the bottom up; the backs of cards that are elsewhere
        self.seconds, self._starts, self._shots, self._hunts = 0.0, [], [], []

    def moment(self, time):
        index = max(0, bisect.bisect(self._starts, time) - 1)
        seconds, shot = self._shots[index]
        moment = shot(min(1, (time - self._starts[index]) / seconds))
        hunts = [((time - start) / length, most) for start, length, most in self._hunts if 0 < time - start < length]
        blur = sum(most * math.sin(math.pi * share) for share, most in hunts)
        gain = (1 + self.flicker * math.sin(time * 47)) * (1.08 if moment.hands else 1)
        return replace(moment, blur=blur, gain=gain, bands=self.bands)

    def pixels(self, time, size=None):
        return self.studio.draw(self.moment(time), size or self.size)

    def jpeg(self, time):
        pixels = cv2.cvtColor(self.pixels(time), cv2.COLOR_RGB2BGR)
        return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()

    def save(self, path, fps=10):
        """For Chromium's fake camera. Only `fps` frames a second are drawn, and fewer while nothing moves."""
        with path.open("wb") as file:
            last, age = None, 0
            for tick in range(math.ceil(self.seconds * fps)):
                now = replace(self.moment(tick / fps), gain=1)
                if now != last or (age := age + 1) % 5 == 0:
                    frame, last = self.jpeg(tick / fps), now
                file.write(frame * (FPS // fps))
        return path

    def hunt(self, start, seconds, blur):
        """The lens loses its focus, and finds it again."""
        self._hunts.append((start, seconds, blur))

    def add_draw_pile(self, cards, counting=True, plain=0):
        """Beside the discards, with the phone aimed between the two. `plain` backs are mixed among counting ones."""
        rng, (width, height) = self.random, self.size
        along = cmath.exp(-1j * self.camera.roll) * (1 if width > height else 1j) * rng.choice([1, -1])
        at = along * cmath.rect(rng.uniform(98, 112) + 2 * self.mess, rng.uniform(-0.3, 0.3))
        self._draw_place = self._draw_home = Lying("", at, cmath.phase(along) + rng.gauss(0, 0.3))
        self.camera = replace(self.camera, aim=0.5 * at + self._within(12))
        backs = [counting_back(card.id) if counting else "rumble" for card in RUMBLE.cards[plain:]] + ["rumble"] * plain
        rng.shuffle(backs)
        self._stack(backs[:cards])
        self._spare_backs = backs[cards:]

    # Acts. Each ends as the hand leaves the picture, and returns that time.

    def wait(self, seconds):
        return self._shoot(seconds, lambda still, _: still)

    def play(self, card, seat=0):
        landing = self.on_pile(card)
        self._bring(landing, seat)
        self.pile += (landing,)
        return self._leave(landing, seat)

    def lay(self, card, seat=0):
        """Puts a `Lying` card anywhere."""
        self._bring(card, seat)
        self.others += (card,)
        return self._leave(card, seat)

    def hold(self, card, seat=0, seconds=None, z=None):
        """Holds a card over the pile, dead still or trembling, and thinks better of it."""
        rng, over = self.random, self.on_pile(card)
        over = replace(over, z=over.z + (z or rng.uniform(12, min(80, self.camera.height / 3))))
        hand, tremor = self._holding(over, seat, rng.choice(["thumb", "thumb", "under"])), rng.choice([0, 0.5, 1.5])
        self._move(hand, 0.3, coming=True)
        self._shoot(
            seconds or rng.uniform(0.4, 2.5),
            lambda still, u: replace(still, hands=(_shifted(hand, tremor * cmath.exp(19j * u), 0),)),
        )
        return self._move(hand, 0.3, coming=False)

    def take_back(self, seat=0):
        top = self.pile[-1]
        self._move(self._holding(top, seat, "flat", empty=True), 0.3, coming=True)
        self.pile = self.pile[:-1]
        return self._move(self._holding(top, seat, "thumb"), 0.3, coming=False)

    def draw(self, seat=0, grabs=(1,), pace=1.0):
        """Takes so many cards off the draw pile in each grab, one grab every `pace` seconds.

        Between grabs the hand goes back only as far as the player's own cards, which may be in the picture.
        """
        rng, away = self.random, 1
        for at, cards in enumerate(grabs):
            top, grip = self.draw_pile[-1], rng.choice(["flat", "thumb"])
            coming, gripping, going = (min(pace, 1.6) * rng.uniform(*share) for share in _SHARES_OF_A_DRAW)
            hand = replace(self.people[seat], at=top.at + self.people[seat].side * rng.uniform(-15, 25), z=top.z + 4)
            self._travel(hand, coming, away, 0)
            self._travel(hand, gripping, 0, 0)
            self._spare_backs += [each.face for each in self.draw_pile[-cards:]]
            self.draw_pile = self.draw_pile[:-cards]
            away = 1 if at == len(grabs) - 1 else rng.uniform(0.55, 1)
            hand = replace(hand, card=top, grip=grip)
            self._travel(hand, going, 0, away)
            self._maybe_hunt()
            self._travel(hand, max(0.01, pace - coming - gripping - going), away, away)
        return self.seconds

    def rest_on_draw_pile(self, seat=0):
        """A player thinks with a hand on the pile, and takes nothing."""
        hand = replace(self.people[seat], at=self._draw_place.at - 25 * self.people[seat].side, z=self._draw_top + 4)
        self._move(hand, 0.35, coming=True)
        self._travel(hand, self.random.uniform(0.5, 3), 0, 0)
        return self._move(hand, 0.35, coming=False)

    def square_draw_pile(self):
        self._shift_draw_pile(8, 0.15)
        return self._handle_draw_pile([card.face for card in self.draw_pile], untidy=0.3)

    def knock_draw_pile(self):
        """The pile shifts, and its top cards slide apart."""
        self._shift_draw_pile(20, 0.4)
        return self._handle_draw_pile([card.face for card in self.draw_pile], untidy=4)

    def bury(self, seat=0):
        """Bury Treasure: the pile is lifted at one side, and a card is slipped under it."""
        back = self._spare_backs.pop()
        self._bring(replace(self._draw_place, face=back, at=self._draw_place.at + 30 * self.people[seat].side), seat)
        return self._handle_draw_pile([back, *(card.face for card in self.draw_pile)], untidy=1.5)

    def show_backs(self, seat=0):
        """A player leans in, and holds the back of a card over the table."""
        over = Lying(self._spare_backs[-1], self._draw_place.at * self.random.random() + self._within(50), 1, 45)
        hand = self._holding(over, seat, "under")
        self._move(hand, 0.3, coming=True)
        self._travel(hand, self.random.uniform(0.3, 2), 0, 0)
        return self._move(hand, 0.3, coming=False)

    def put_hand_down(self, seat=0):
        """A player lays their cards face down near the piles. `sweep` picks them up."""
        at = self._draw_place.at * self.random.uniform(0.6, 1.1) + 105j * _unit(self._draw_place.at) * (-1) ** seat
        turn = self._draw_place.turn + math.pi / 2
        *under, top = (Lying(back, at + self._within(10), turn, 0) for back in self._spare_backs[-3:])
        self._bring(top, seat)
        self.others += (*under, top)
        return self._leave(top, seat)

    def slap(self):
        """Hands pile in and scatter the top cards, which uncovers old codes."""

        def scattered(card):
            return replace(card, at=card.at + self._within(16), turn=card.turn + self.random.gauss(0, 0.2))

        return self._handle(self.pile[:-5] + tuple(map(scattered, self.pile[-5:])), hands=3)

    def square(self):
        at, turn = self._within(10), self.random.uniform(0, math.pi)
        return self._handle(tuple(replace(card, at=at + self._within(1.2), turn=turn) for card in self.pile))

    def reshuffle(self):
        """All but the top card go. It is lifted off first, or set beside the pile, or just left.

        They are shuffled with what is left of the draw pile, which comes back with another card on top.
        """
        top, way, gathered = self.pile[-1], self.random.randrange(3), len(self.pile) - 1
        if way:
            aside = 75j * _unit(self.camera.aim) if self._spare_backs else self.camera.aim + 75 * _unit(self.camera.aim)
            beside = (replace(top, at=aside, z=0),) if way == 2 else ()
            self._handle(self.pile[:-1] + beside)
            self.wait(0.8)
            self._handle(beside)
            self.wait(0.8)
        self._handle((replace(top, at=self._within(8), turn=self.random.uniform(0, 6), z=0),))
        if self._spare_backs:
            backs = [card.face for card in self.draw_pile] + self._spare_backs[:gathered]
            del self._spare_backs[:gathered]
            self._handle_draw_pile([])
            self.wait(self.random.uniform(1.5, 3))
            self._handle_draw_pile(self.random.sample(backs, len(backs)))
        return self.seconds

    def sweep(self):
        """Clears away whatever was laid."""
        self._move(self._holding(Lying("", 0j, 0), 0, "flat", empty=True), 0.3, coming=True)
        self.others = ()
        return self._leave(Lying("", 0j, 0), 0)

    def knock(self):
        was, rng = self.camera, self.random
        aim = (self._draw_home.at / 2 if self.draw_pile else was.aim * rng.uniform(0.5, 1)) + self._within(14)
        now = Camera(was.height * rng.uniform(0.96, 1.05), aim, was.tilt + self._within(0.04), was.roll + 0.1)
        self.camera = now
        for wobble in (14, -7, 3):
            self._shoot(0.1, lambda still, _, by=wobble: replace(still, camera=replace(now, aim=now.aim + by)))
        return self.seconds

    def relight(self):
        self.lamp = self._some_lamp()
        return self.wait(0.1)

    def _handle(self, pile, hands=2):
        down = self._hands_come(0, hands)
        self.pile = pile
        return self._hands_go(down)

    def _handle_draw_pile(self, backs, untidy=1):
        down = self._hands_come(self._draw_place.at, 2)
        self._stack(backs, untidy)
        return self._hands_go(down)

    def _shift_draw_pile(self, by, turn):
        """Never onto the discards."""
        home = self._draw_home
        at = home.at + self._within(by / 2) + by / 2 * _unit(home.at)
        self._draw_place = replace(home, at=at, turn=home.turn + self.random.gauss(0, turn))

    def _stack(self, backs, untidy=1):
        place, rng = self._draw_place, self.random
        self.draw_pile = tuple(
            Lying(back, place.at + self._within(3 * untidy), place.turn + rng.gauss(0, 0.04 * untidy), THICKNESS * at)
            for at, back in enumerate(backs)
        )

    @property
    def _draw_top(self):
        return THICKNESS * len(self.draw_pile)

    def _hands_come(self, to, hands):
        people = [self.people[seat] for seat in self.random.sample(range(6), hands)]
        down = [replace(person, at=to + self._within(25) - 25 * person.side, z=15) for person in people]
        self._shoot(0.25, lambda still, u: replace(still, hands=tuple(_away(hand, 1 - u) for hand in down)))
        return down

    def _hands_go(self, down):
        self._shoot(self.random.uniform(0.1, 0.8), lambda still, _: replace(still, hands=tuple(down)))
        return self._shoot(0.25, lambda still, u: replace(still, hands=tuple(_away(hand, u) for hand in down)))

    def _bring(self, card, seat):
        self._move(self._holding(card, seat, "thumb"), self.random.uniform(0.2, 0.5), coming=True)

    def _leave(self, card, seat):
        hand = self._holding(card, seat, "flat", empty=True)
        if self.random.random() < 0.3:  # the fingers linger
            self._shoot(self.random.uniform(0.1, 0.6), lambda still, _: replace(still, hands=(hand,)))
        self._move(hand, self.random.uniform(0.2, 0.4), coming=False)
        self._maybe_hunt()
        return self.seconds

    def _maybe_hunt(self):
        if self.random.random() < self.hunting:
            self.hunt(self.seconds - 0.15, self.random.uniform(0.3, 0.8), self.random.uniform(1.5, 5))

    def _move(self, hand, seconds, coming):
        return self._travel(hand, seconds, *((1, 0) if coming else (0, 1)))

    def _travel(self, hand, seconds, start, end):
        """From one share of the way out of the picture to another."""
        return self._shoot(seconds, lambda still, u: replace(still, hands=(_away(hand, start + u * (end - start)),)))

    def _shoot(self, seconds, shot):
        still = Moment(self.others + self.pile, self.camera, self.lamp, self.draw_pile[-3:])
        self._starts.append(self.seconds)
        self._shots.append((seconds, lambda u: shot(still, u)))
        self.seconds += seconds
        return self.seconds

    def on_pile(self, card):
        rng, below = self.random, self.pile[-1].turn if self.pile else 0
        turn = below + rng.gauss(0, 0.04) if self.mess < 3 else rng.uniform(0, 2 * math.pi)
        return Lying(card, self._within(2 * self.mess), turn, THICKNESS * len(self.pile))

    def _holding(self, card, seat, grip, empty=False):
        person = self.people[seat]
        at = card.at + person.side * self.random.uniform(12, 28)
        return replace(person, at=at, z=card.z + 4, card=None if empty else card, grip=grip)

    def _someone(self, seat):
        rng = self.random
        side = cmath.exp(1j * (seat * 2.1 + rng.uniform(-0.5, 0.5)))
        return Hand(0j, 0, side, rng.choice(SKINS), tuple(rng.randrange(15, 250) for _ in range(3)))

    def _some_lamp(self):
        rng = self.random
        lamp = Lamp(rng.uniform(0.55, 1.0), rng.uniform(0, 0.3), self._within(0.2))
        shadow = {"shadow": rng.uniform(0.2, 0.55), "shadow_at": self._within(70), "shadow_turn": rng.uniform(0, 3)}
        return replace(lamp, **shadow, softness=rng.uniform(2, 14)) if self.rough else lamp

    def _within(self, radius):
        return cmath.rect(radius * math.sqrt(self.random.random()), self.random.uniform(0, 2 * math.pi))


def _unit(vector):
    return vector / abs(vector) if vector else 1


def _away(hand, share):
    """Part of the way out of the picture, rising as it goes."""
    return _shifted(hand, hand.side * 300 * share**1.6, 35 * share)


def _shifted(hand, by, rise):
    card = hand.card and replace(hand.card, at=hand.card.at + by, z=hand.card.z + rise)
    return replace(hand, at=hand.at + by, z=hand.z + rise, card=card)
