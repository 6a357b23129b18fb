"""RUMBLE's characters and cards, and edition 1 of its deck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cards.catalogue import Card, CardSet, Deck, standard_rows
from cards.colors import Color
from cards.phrases import plain
from cards.rumble.combos import Combo
from cards.rumble.effects import Bury, Draw, Effect, Give, Reveal, Reverse, Skip, Throw
from cards.rumble.who import Who

NO_COMBO = Combo("", ())


@dataclass(frozen=True)
class Rumbler:
    """A character. Two are equal only if all about them is: two families' wizards share a name, and nothing else."""

    written_name: str
    power: Combo = NO_COMBO
    rainbow: bool = False  # it has no colour, and goes on anything
    art: str | None = None  # names a picture
    rival: "Rumbler | None" = None  # with no rival of its own, so that neither value holds itself

    def __str__(self) -> str:
        return self.name

    @cached_property
    def name(self) -> str:
        """The name as moves and events give it: "ninja"."""
        return plain(self.written_name)

    def title(self) -> str:
        """The name as players read it: "Ninja"."""
        return self.written_name

    def against(self, rival: "Rumbler | None") -> "Rumbler":
        """The same character, with this rival."""
        return replace(self, rival=replace(rival, rival=None) if rival else None)

    @property
    def combo(self) -> str:
        return self.power.name

    @property
    def effects(self) -> Sequence[Effect]:
        return self.power.effects

    @property
    def combo_text(self) -> str:
        """What the combo does, short enough for a card."""
        if self.power.text:
            return self.power.text
        if self.rainbow:
            return f"Goes on any card. Call a colour. {self.power.words}".strip()
        return self.power.words


def rivals(one: Rumbler, other: Rumbler) -> tuple[Rumbler, Rumbler]:
    """The two, as each other's rival."""
    return one.against(other), other.against(one)


@dataclass(frozen=True)
class RumbleCard(Card):
    game = "rumble"

    id: str
    rumbler: Rumbler
    color: Color | None

    @property
    def name(self) -> str:
        return f"{self.color} {self.rumbler}" if self.color else self.rumbler.name

    @property
    def character(self) -> Rumbler:
        return self.rumbler

    @property
    def record(self) -> dict[str, object]:
        return {**super().record, "rumbler": self.rumbler.name}


BODY_SLAM = Combo(
    "Body Slam", [Draw(Who.SLOWEST, 2)], "Shout it! The others race to slap the table. Slowest takes 2.", mercy=True
)
SUMO_SMASH = Combo(
    "Sumo Smash", [Draw(Who.FEWEST, 2, tied=1)], "Smallest other hand takes 2. If tied, they take 1 each."
)
SHURIKEN = Combo("Shuriken", [Throw(Who.CHOSEN)], "Draw a card, peek, and fling it at anyone else.")
BURY_TREASURE = Combo("Bury Treasure", [Bury()], "Slip one of your cards under the draw pile. Yarr!")
REBOOT = Combo("Reboot", [Draw(Who.NEXT, 1), Reverse()], "Whoever was next takes 1. Now play runs the other way.")
INFECTED = Combo("Infected", [Draw(Who.OPPONENTS, 1, unless="Zombie")], "Everyone else shows a Zombie or takes 1.")
FUZZY_PICTURE = Combo("Fuzzy Picture", [Reveal(Who.ANYONE)], "Pick anyone. The whole table gets a look at their cards.")
LOG_SPLITTER = Combo(
    "Log Splitter",
    [Draw(Who.NEXT, 1), Draw(Who.PREVIOUS, 1)],
    "The players on both sides of you take 1 each.",
    mercy=True,
)
MESMERIZE = Combo("Mesmerize", [Skip(Who.ANYONE)], "Stare at anyone you like. They miss a turn.")
FULL_MOON = Combo(
    "Full Moon", [Give(Who.NEXT_OR_CHOSEN)], "Hand a card to whoever is next, or howl and pick who gets it."
)
RAINBOW_POWER = Combo("Rainbow Power", [], "Goes on any card. Call the colour that must follow.")


def _rumbler(title: str, combo: Combo, rainbow: bool = False) -> Rumbler:
    return Rumbler(title, combo, rainbow=rainbow, art=title.lower())


_RIVALS = [
    rivals(_rumbler("Luchador", BODY_SLAM), _rumbler("Sumo", SUMO_SMASH)),
    rivals(_rumbler("Ninja", SHURIKEN), _rumbler("Pirate", BURY_TREASURE)),
    rivals(_rumbler("Robot", REBOOT), _rumbler("Zombie", INFECTED)),
    rivals(_rumbler("Bigfoot", FUZZY_PICTURE), _rumbler("Lumberjack", LOG_SPLITTER)),
    rivals(_rumbler("Vampire", MESMERIZE), _rumbler("Werewolf", FULL_MOON)),
]
_UNICORN = _rumbler("Unicorn", RAINBOW_POWER, rainbow=True)


def _set(slug: str, name: str, *rumblers: Rumbler) -> CardSet[RumbleCard]:
    cards = (
        RumbleCard(row["id"], rumbler, Color(row["color"]) if row["color"] else None)
        for row in standard_rows("rumble")
        for rumbler in rumblers
        if rumbler.name == row["rumbler"]
    )
    return CardSet(slug, name, tuple(cards))


_COLORS = (Color.RED, Color.GREEN, Color.BLUE, Color.YELLOW)
RUMBLE = Deck[RumbleCard]("rumble", "RUMBLE", "RB", _COLORS, code_size=13.0).made_of(
    [
        *(_set(f"{one}-{other}", f"{one.title()} and {other.title()}", one, other) for one, other in _RIVALS),
        _set("unicorns", "Unicorns", _UNICORN),
    ]
)
