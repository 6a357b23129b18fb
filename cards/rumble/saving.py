"""RUMBLE's sets as they are saved: each rumbler once, with its combo, and cards that name it."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from cards.catalogue import Card, CardSet, Deck
from cards.colors import Color
from cards.engine import Convert, Saving
from cards.rumble.combos import Combo
from cards.rumble.deck import RumbleCard, Rumbler
from cards.rumble.effects import EFFECTS
from cards.rumble.pack import MAX_EFFECT_CARDS, MAX_EFFECTS

_ART = re.compile("[a-z0-9-]{1,40}")  # phones put it in an address, and the table may be a stranger's


@dataclass(frozen=True)
class _SavedRumbler:
    name: str
    combo: str
    effects: list[dict[str, Any]]
    text: str | None = None
    mercy: bool = False
    rival: str | None = None
    rainbow: bool = False
    art: str | None = None


@dataclass(frozen=True)
class _SavedCard:
    id: str
    rumbler: str
    color: Color | None = None


@dataclass(frozen=True)
class _SavedSet:
    slug: str
    name: str
    cards: list[_SavedCard]
    rumblers: list[_SavedRumbler] = field(default_factory=list)
    note: str = ""


class RumbleSaving(Saving):
    def write_set(self, cards: CardSet[RumbleCard]) -> dict[str, object]:
        rumblers = [asdict(_write_rumbler(rumbler)) for rumbler in cards.characters.values()]
        return {**super().write_set(cards), "rumblers": rumblers}

    def read_set(self, record: Mapping[str, Any], standard: Deck[Card], convert: Convert) -> CardSet[Card]:
        saved = convert(record, _SavedSet)
        unpaired = [_read_rumbler(rumbler, convert) for rumbler in saved.rumblers]
        by_name = {rumbler.name: rumbler for rumbler in unpaired}
        paired = {
            rumbler.name: rumbler.against(by_name[written.rival] if written.rival else None)
            for rumbler, written in zip(by_name.values(), saved.rumblers, strict=True)
        }
        cards = tuple(RumbleCard(card.id, paired[card.rumbler], card.color) for card in saved.cards)
        return CardSet(saved.slug, saved.name, cards, saved.note)

    def check_deck(self, deck: Deck[RumbleCard]) -> None:
        for rumbler in deck.characters.values():
            numbers = [value for effect in rumbler.effects for value in vars(effect).values() if isinstance(value, int)]
            if len(rumbler.effects) > MAX_EFFECTS or not all(0 < cards <= MAX_EFFECT_CARDS for cards in numbers):
                raise ValueError("a combo is past a pack's limits")


def _write_rumbler(rumbler: Rumbler) -> _SavedRumbler:
    return _SavedRumbler(
        name=rumbler.title(),
        combo=rumbler.combo,
        effects=[{"do": effect.do, **asdict(effect)} for effect in rumbler.effects],
        text=rumbler.power.text,
        mercy=rumbler.power.mercy,
        rival=rumbler.rival.name if rumbler.rival else None,
        rainbow=rumbler.rainbow,
        art=rumbler.art,
    )


def _read_rumbler(saved: _SavedRumbler, convert: Convert) -> Rumbler:
    effects = [convert(effect, EFFECTS[str(effect["do"])]) for effect in saved.effects]
    combo = Combo(saved.combo, effects, saved.text, saved.mercy)
    art = saved.art if saved.art and _ART.fullmatch(saved.art) else None
    return Rumbler(saved.name, combo, rainbow=saved.rainbow, art=art)
