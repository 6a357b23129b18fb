"""Which card may follow which."""

from dataclasses import dataclass

from cards.card_names import card_with_id, color_named
from cards.catalogue import Deck
from cards.colors import Color
from cards.phrases import a, listed, plain, quoted
from cards.refusals import UnknownCard
from cards.rumble.deck import RumbleCard, Rumbler
from cards.rumble.moves import Face, Match


@dataclass(frozen=True)
class Pile:
    """The top of the discards, as far as the referee knows it."""

    deck: Deck[RumbleCard]
    top: Face | None
    called: Color | None = None  # by whoever played the rainbow on top
    called_aloud: bool = False  # a colour was called, but the referee never heard which

    @property
    def seen(self) -> bool:
        return self.top is not None and (self.top.color is not None or self.takes_a_call)

    @property
    def takes_a_call(self) -> bool:
        return self.top is not None and self.deck.characters[self.top.rumbler].rainbow

    def match(self, card: Face) -> Match | None:
        """The strongest way in which a card matches, or None if it cannot be played."""
        top = self.top
        if self.deck.characters[card.rumbler].rainbow:
            return Match.RAINBOW
        if top is None or self.called_aloud:
            return Match.UNCHECKED
        if self.takes_a_call:
            return Match.FREE if self.called is None else Match.COLOR if card.color is self.called else None
        if card.rumbler == top.rumbler:
            return Match.COMBO
        rival = self.deck.characters[top.rumbler].rival
        if rival and card.rumbler == rival.name:
            return Match.RIVAL
        if top.color is None:
            return Match.UNCHECKED
        return Match.COLOR if card.color is top.color else None

    @property
    def follows(self) -> str | None:
        """What goes on it: "red, a Ninja, a Pirate or a Unicorn". None if the top card has not been seen."""
        if self.top is None or not self.seen:
            return None
        rainbows = any_rainbow(self.deck)
        if self.called_aloud:
            return f"the colour that was called, or {rainbows[0]}"
        if self.takes_a_call:
            return f"{self.called} or {rainbows[0]}" if self.called else "any card"
        rumbler = self.deck.characters[self.top.rumbler]
        named = [a(match.title()) for match in (rumbler, rumbler.rival) if match]
        return listed([str(self.top.color), *named, *rainbows], "or")


def any_rainbow(deck: Deck[RumbleCard]) -> list[str]:
    """How to name the deck's rainbows in one phrase, or nothing if it has none."""
    rainbows = [a(rumbler.title()) for rumbler in deck.characters.values() if rumbler.rainbow]
    return ["a rainbow card"] if len(rainbows) > 1 else rainbows


def title_of(face: Face, deck: Deck[RumbleCard]) -> str:
    title = deck.characters[face.rumbler].title()
    return f"{face.color} {title}" if face.color else title


def face_of(card: RumbleCard) -> Face:
    return Face(card.rumbler.name, card.color, card.id)


def read_face(text: str, deck: Deck[RumbleCard]) -> Face:
    """Reads an id, "red ninja" or "unicorn"."""
    name = plain(text)
    bare = deck.by_name.get(name.removeprefix("rainbow "))
    if card := deck.by_name.get(name) or (bare if bare and bare.rumbler.rainbow else None):
        return Face(card.rumbler.name, card.color)
    if card := card_with_id(text, deck):
        return face_of(card)
    color, _, rumbler = name.partition(" ")
    if rumbler and not rumbler_named(rumbler, deck).rainbow:
        color_named(color, deck)
    raise UnknownCard(f"{quoted(text)} is not a RUMBLE card. Name one like “{deck.cards[0].name}”.")


def rumbler_named(text: str, deck: Deck[RumbleCard]) -> Rumbler:
    if plain(text) not in deck.characters:
        raise UnknownCard(f"There is no rumbler called {quoted(text)} in this table’s deck.")
    rumbler: Rumbler = deck.characters[plain(text)]
    return rumbler
