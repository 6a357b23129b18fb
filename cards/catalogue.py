"""Cards come in sets, a deck is some sets shuffled together, and a catalogue is every set that a family has."""

import csv
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

from cards.colors import Color
from cards.phrases import listed, quoted
from cards.refusals import BadDeck, UnknownGame


class Card(ABC):
    """One physical card. Its id names it for good."""

    game: ClassVar[str]
    id: str
    color: Color | None

    @property
    @abstractmethod
    def name(self) -> str:
        """As players say it: "red S", "blue ninja"."""

    @property
    def character(self) -> object | None:
        """Who is on the card, in a game whose moves and matches go by that. Its `str` is its name."""
        return None

    @property
    def record(self) -> dict[str, object]:
        """Its fields as plain values in a fixed order, to save or to send."""
        return dict(sorted(vars(self).items()))


C_co = TypeVar("C_co", bound=Card, covariant=True)


@dataclass(frozen=True)
class CardSet(Generic[C_co]):
    """What can be ticked for a table or for printing: a pair of rivals, the unicorns, or a pack."""

    slug: str
    name: str
    cards: tuple[C_co, ...]
    note: str = ""  # such as who made it up

    @property
    def game(self) -> str:
        return self.cards[0].game

    @cached_property
    def characters(self) -> Mapping[str, Any]:
        return {str(card.character): card.character for card in self.cards if card.character}


@dataclass(frozen=True, eq=False)
class Deck(Generic[C_co]):
    game: str
    title: str
    prefix: str  # of every standard id, before the edition's number
    colors: tuple[Color, ...]
    code_size: float  # mm
    cards: tuple[C_co, ...] = ()
    sets: tuple[CardSet[C_co], ...] = ()

    def made_of(self, sets: Sequence[CardSet[C_co]]) -> Self:
        """A deck of the same game with just these sets."""
        return replace(self, sets=tuple(sets), cards=tuple(card for chosen in sets for card in chosen.cards))

    @cached_property
    def by_id(self) -> Mapping[str, C_co]:
        return {card.id: card for card in self.cards}

    @cached_property
    def by_name(self) -> Mapping[str, C_co]:
        """One card of each face."""
        return {card.name: card for card in self.cards}

    @cached_property
    def characters(self) -> Mapping[str, Any]:
        return {name: character for cards in self.sets for name, character in cards.characters.items()}


@dataclass(frozen=True, eq=False)
class Catalogue:
    decks: Mapping[str, Deck[Card]]  # each game's standard deck
    packs: tuple[CardSet[Card], ...] = ()

    def plus(self, packs: Iterable[CardSet[Card]]) -> "Catalogue":
        return Catalogue(self.decks, (*self.packs, *packs))

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        return {card.id: card for game in self.decks for cards in self.sets(game) for card in cards.cards}

    def sets(self, game: str) -> list[CardSet[Card]]:
        return [*self.deck(game).sets, *(pack for pack in self.packs if pack.game == game)]

    def deck(self, game: str, slugs: Sequence[str] | None = None) -> Deck[Card]:
        """The standard deck, or one of just these sets. Raises a Refusal."""
        if game not in self.decks:
            raise UnknownGame(f"There is no game called {quoted(game)}. Choose {listed(list(self.decks), 'or')}.")
        standard = self.decks[game]
        if slugs is None:
            return standard
        known = {cards.slug: cards for cards in self.sets(game)}
        for slug in set(slugs) - known.keys():
            raise BadDeck(f"{standard.title} has no set called {quoted(slug)}. It has {listed(list(known)[:12])}.")
        if not slugs:
            raise BadDeck("A deck needs cards. Tick at least one set.")
        chosen = [cards for slug, cards in known.items() if slug in slugs]
        _check_names(chosen)
        return standard.made_of(chosen)


def standard_rows(game: str) -> list[dict[str, str]]:
    """Edition 1 of a game's deck, a row to a card."""
    text = (Path(__file__).with_name("data") / f"{game}.csv").read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


def _check_names(sets: Sequence[CardSet[Card]]) -> None:
    """Refuse sets that share a character's name, since moves and matches go by name."""
    seen: dict[str, CardSet[Card]] = {}
    for cards in sets:
        for name, character in cards.characters.items():
            if seen.setdefault(name, cards) is not cards:
                both = f"{quoted(seen[name].name)} and {quoted(cards.name)}"
                raise BadDeck(f"{both} both have a card called {character.title()}. Leave one of them out.")
