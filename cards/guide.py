"""The shape of a game's rules as players read them. The rule sheet and the Rules page both draw it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cards.colors import Color


@dataclass(frozen=True)
class Piece:
    """One thing in a picture: a small card, some face-down cards, or an arrow."""

    kind: Literal["letter", "wild", "trade", "rumbler", "back", "pile", "hand", "arrow", "clockwise"]
    text: str = ""  # a card's letter, number or rumbler, or how many cards a hand holds
    color: Color | None = None


BACK = Piece("back")
PILE = Piece("pile")
ARROW = Piece("arrow")
CLOCKWISE = Piece("clockwise")


@dataclass(frozen=True)
class Line:
    """A short paragraph that opens with `lead` in bold."""

    lead: str
    text: str = ""
    picture: Sequence[Piece] = ()  # from left to right


@dataclass(frozen=True)
class Section:
    title: str
    lines: Sequence[Line]


@dataclass(frozen=True)
class Guide:
    """A game's rules in reading order. A deck's rumblers, with their rivals and combos, come before the rulings."""

    game: str
    steps: Sequence[Section]  # enough to start playing, with a picture for every line
    details: Sequence[Section]
    rulings: Section  # for when a question comes up
    reminder: Sequence[Section]  # fits a card
    young: Section | None = None  # what changes for a young player, to show at a table that has one
