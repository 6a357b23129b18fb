"""Gumball's cards, and edition 1 of its deck."""

from dataclasses import dataclass
from enum import StrEnum

from cards.catalogue import Card, CardSet, Deck, standard_rows
from cards.colors import Color


class Kind(StrEnum):
    LETTER = "letter"
    WILD = "wild"
    TRADE = "trade"


@dataclass(frozen=True)
class GumballCard(Card):
    game = "gumball"

    id: str
    kind: Kind
    letter: str | None
    color: Color | None
    strength: int | None

    @property
    def name(self) -> str:
        if self.kind is Kind.LETTER:
            return f"{self.color} {self.letter}"
        return "wild" if self.kind is Kind.WILD else f"Give and Take {self.strength}"


def _card(row: dict[str, str]) -> GumballCard:
    color = Color(row["color"]) if row["color"] else None
    strength = int(row["strength"]) if row["strength"] else None
    return GumballCard(row["id"], Kind(row["kind"]), row["letter"] or None, color, strength)


# Its codes are larger than RUMBLE's, because a whole word shares one photo.
GUMBALL = Deck[GumballCard]("gumball", "Gumball", "GB", tuple(Color), code_size=20.0).made_of(
    [CardSet("gumball", "The standard letters", tuple(map(_card, standard_rows("gumball"))))]
)
