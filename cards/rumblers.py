"""RUMBLE's characters, their rivals and their combos."""

from enum import StrEnum


class Rumbler(StrEnum):
    LUCHADOR = "luchador"
    SUMO = "sumo"
    NINJA = "ninja"
    PIRATE = "pirate"
    ROBOT = "robot"
    ZOMBIE = "zombie"
    BIGFOOT = "bigfoot"
    LUMBERJACK = "lumberjack"
    VAMPIRE = "vampire"
    WEREWOLF = "werewolf"
    UNICORN = "unicorn"

    @property
    def rival(self) -> "Rumbler | None":
        return _RIVALS.get(self)

    @property
    def combo(self) -> str:
        return _COMBOS[self][0]

    @property
    def combo_text(self) -> str:
        """What the combo does, short enough for a card."""
        return _COMBOS[self][1]


_PAIRS = [
    (Rumbler.LUCHADOR, Rumbler.SUMO),
    (Rumbler.NINJA, Rumbler.PIRATE),
    (Rumbler.ROBOT, Rumbler.ZOMBIE),
    (Rumbler.BIGFOOT, Rumbler.LUMBERJACK),
    (Rumbler.VAMPIRE, Rumbler.WEREWOLF),
]
_RIVALS = dict(_PAIRS) | {second: first for first, second in _PAIRS}

_COMBOS = {
    Rumbler.LUCHADOR: ("Body Slam", "Shout it! The others race to slap the table. Slowest takes 2."),
    Rumbler.SUMO: ("Sumo Smash", "Smallest other hand takes 2. If tied, they take 1 each."),
    Rumbler.NINJA: ("Shuriken", "Take the top card, peek, and fling it at anyone else."),
    Rumbler.PIRATE: ("Bury Treasure", "Slip one of your cards under the draw pile. Yarr!"),
    Rumbler.ROBOT: ("Reboot", "Whoever was next takes 1. Now play runs the other way."),
    Rumbler.ZOMBIE: ("Infected", "Everyone else shows a Zombie or takes 1."),
    Rumbler.BIGFOOT: ("Fuzzy Picture", "Pick anyone. The whole table gets a look at their cards."),
    Rumbler.LUMBERJACK: ("Log Splitter", "The players on both sides of you take 1 each."),
    Rumbler.VAMPIRE: ("Mesmerize", "Stare at anyone you like. They miss a turn."),
    Rumbler.WEREWOLF: ("Full Moon", "Hand a card to whoever is next, or howl and pick who gets it."),
    Rumbler.UNICORN: ("Rainbow Power", "Goes on any card. Call the colour that must follow."),
}
