"""Which card may follow which."""

from dataclasses import dataclass
from enum import StrEnum

from cards.colors import Color
from cards.decks import RUMBLE
from cards.naming import card_with_id, color_named
from cards.phrases import listed, quoted
from cards.refusals import UnknownCard
from cards.rumblers import Rumbler


@dataclass(frozen=True)
class Face:
    """A card as far as the referee has seen it. Quick play may show only its rumbler."""

    rumbler: Rumbler
    color: Color | None = None
    id: str | None = None

    @property
    def seen(self) -> bool:
        return self.color is not None or self.rumbler is Rumbler.UNICORN

    @property
    def name(self) -> str:
        return f"{self.color} {self.rumbler}" if self.color else str(self.rumbler)

    @property
    def title(self) -> str:
        return self.name.replace(self.rumbler, self.rumbler.title())


FACES = tuple(dict.fromkeys(Face(card.rumbler, card.color) for card in RUMBLE.cards))


class Match(StrEnum):
    COLOR = "color"
    RIVAL = "rival"
    COMBO = "combo"
    RAINBOW = "rainbow"
    FREE = "free"  # on a unicorn for which no colour was called
    UNCHECKED = "unchecked"  # the referee has not seen enough to tell


def match_of(card: Face, top: Face | None, called: Color | None) -> Match | None:
    """The strongest way in which a card matches the pile, or None if it cannot be played."""
    if card.rumbler is Rumbler.UNICORN:
        return Match.RAINBOW
    if top is None:
        return Match.UNCHECKED
    if top.rumbler is Rumbler.UNICORN:
        if called is None:
            return Match.FREE
        return Match.COLOR if card.color is called else None
    if card.rumbler is top.rumbler:
        return Match.COMBO
    if card.rumbler is top.rumbler.rival:
        return Match.RIVAL
    if top.color is None:
        return Match.UNCHECKED
    return Match.COLOR if card.color is top.color else None


def what_follows(top: Face | None, called: Color | None) -> str | None:
    """As in "red, a Ninja, a Pirate or a Unicorn". None if the top card has not been seen."""
    if top is None or not top.seen:
        return None
    if top.rumbler.rival is None:
        return f"{called} or a Unicorn" if called else "any card"
    return listed([str(top.color), f"a {top.rumbler.title()}", f"a {top.rumbler.rival.title()}", "a Unicorn"], "or")


def read_face(text: str) -> Face:
    """Reads an id, "red ninja" or "unicorn"."""
    if card := card_with_id(text, RUMBLE):
        return Face(card.rumbler, card.color, card.id)
    match text.lower().split():
        case ["unicorn"] | ["rainbow", "unicorn"]:
            return Face(Rumbler.UNICORN)
        case [color, rumbler] if rumbler != Rumbler.UNICORN:
            return Face(rumbler_named(rumbler), color_named(color, RUMBLE))
    raise UnknownCard(f"{quoted(text)} is not a RUMBLE card. Name one like “red ninja” or “unicorn”.")


def rumbler_named(text: str) -> Rumbler:
    try:
        return Rumbler(text.strip().lower())
    except ValueError:
        raise UnknownCard(f"There is no rumbler called {quoted(text)}.") from None
