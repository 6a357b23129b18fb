"""The seeded photos that the scanning benchmark reads."""

import random
from dataclasses import dataclass

from cards.decks import CARDS, GUMBALL, RUMBLE
from tests.support.photos import face_file
from tests.support.tablephoto import CONDITIONS, photograph

WORD_CONDITIONS = [name for name in CONDITIONS if name != "pile"]
BLANKS = ("white", "white", "grey", "black")


@dataclass(frozen=True)
class Scene:
    condition: str
    seed: int
    cards: tuple[str, ...]
    strays: tuple[str, ...] = ()
    blanked: str | None = None

    @property
    def pile(self):
        return self.condition == "pile"

    @property
    def truth(self):
        return self.cards[-1:] if self.pile else self.cards

    def is_read(self, cards):
        """A card whose codes are blanked may be read by its corner, as any card of that face."""
        return len(cards) == len(self.truth) and all(
            read == laid or (laid == self.blanked and CARDS[read].name == CARDS[laid].name)
            for read, laid in zip(cards, self.truth, strict=True)
        )

    def photo(self, cache=None, long_side=1920):
        """`cache` is a folder that keeps photos between runs; empty it when the faces change."""
        name = f"{self.condition}-{len(self.cards)}-{self.seed}-{self.blanked}-{long_side}.jpg"
        if cache and (cache / name).exists():
            return (cache / name).read_bytes()
        blank = BLANKS[self.seed % len(BLANKS)]
        faces = [face_file(card, blank if card == self.blanked else None) for card in self.cards]
        photo = photograph(faces, self.condition, self.seed, long_side, [face_file(card) for card in self.strays])
        if cache:
            cache.mkdir(parents=True, exist_ok=True)
            (cache / name).write_bytes(photo)
        return photo


def words(seed, count, blanked=False):
    """Every 90 scenes hold each of the nine conditions with 3 to 12 cards."""
    for index in range(count):
        rng = random.Random(f"word {seed} {index} {blanked}")
        condition = WORD_CONDITIONS[index % 9]
        length = 3 + index % 10
        ids = [card.id for card in rng.sample(GUMBALL.cards, length + rng.randint(2, 7))]
        cards = tuple(ids[:length])
        strays = tuple(ids[length:]) if condition == "clutter" else ()
        blank = rng.choice([cards[0], rng.choice(cards[1:-1]), cards[-1]]) if blanked else None
        yield Scene(condition, rng.getrandbits(32), cards, strays, blank)


def piles(seed, count, blanked=False):
    """One to twelve cards; one pile in five is Gumball's."""
    for index in range(count):
        rng = random.Random(f"pile {seed} {index} {blanked}")
        deck = RUMBLE if index % 5 else GUMBALL
        cards = tuple(card.id for card in rng.sample(deck.cards, 1 + index % 12))
        yield Scene("pile", rng.getrandbits(32), cards, blanked=cards[-1] if blanked else None)
