"""Edition 1 of both decks. An id names the same physical card for good."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Generic, TypeVar

from cards.colors import Color
from cards.rumblers import Rumbler


class Kind(StrEnum):
    LETTER = "letter"
    WILD = "wild"
    TRADE = "trade"


@dataclass(frozen=True)
class GumballCard:
    id: str
    kind: Kind
    letter: str | None
    color: Color | None
    strength: int | None

    @property
    def name(self) -> str:
        """As players say it: "red S", "wild", "Give and Take 2"."""
        if self.kind is Kind.LETTER:
            return f"{self.color} {self.letter}"
        return "wild" if self.kind is Kind.WILD else f"Give and Take {self.strength}"


@dataclass(frozen=True)
class RumbleCard:
    id: str
    rumbler: Rumbler
    color: Color | None

    @property
    def name(self) -> str:
        """As players say it: "blue ninja", "unicorn"."""
        return f"{self.color} {self.rumbler}" if self.color else str(self.rumbler)


Card = GumballCard | RumbleCard
C_co = TypeVar("C_co", bound=Card, covariant=True)


@dataclass(frozen=True, eq=False)
class Deck(Generic[C_co]):
    game: str
    title: str
    prefix: str  # of every id, before the edition's number
    colors: tuple[Color, ...]
    code_size: float  # mm
    cards: tuple[C_co, ...]


def _rows(game: str) -> list[dict[str, str]]:
    text = (Path(__file__).parent / "data" / f"{game}.csv").read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


def _color(text: str) -> Color | None:
    return Color(text) if text else None


GUMBALL = Deck(
    game="gumball",
    title="Gumball",
    prefix="GB",
    colors=tuple(Color),
    code_size=20.0,  # larger, because a whole word shares one photo
    cards=tuple(
        GumballCard(
            row["id"],
            Kind(row["kind"]),
            row["letter"] or None,
            _color(row["color"]),
            int(row["strength"]) if row["strength"] else None,
        )
        for row in _rows("gumball")
    ),
)

RUMBLE = Deck(
    game="rumble",
    title="RUMBLE",
    prefix="RB",
    colors=(Color.RED, Color.GREEN, Color.BLUE, Color.YELLOW),
    code_size=13.0,
    cards=tuple(RumbleCard(row["id"], Rumbler(row["rumbler"]), _color(row["color"])) for row in _rows("rumble")),
)

DECKS: Mapping[str, Deck[Card]] = {GUMBALL.game: GUMBALL, RUMBLE.game: RUMBLE}
CARDS: Mapping[str, Card] = {card.id: card for deck in DECKS.values() for card in deck.cards}


def deck_of(card: Card) -> Deck[Card]:
    return next(deck for deck in DECKS.values() if card.id.startswith(deck.prefix))
