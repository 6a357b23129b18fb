"""Events and decks as they are saved: JSON that needs nothing from today's catalogue."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec

from cards.catalogue import Card, CardSet, Deck
from cards.colors import Color
from cards.decks import STANDARD
from cards.engine import Engine
from cards.events import Event
from cards.rumble.combos import Combo
from cards.rumble.deck import RumbleCard, Rumbler
from cards.rumble.effects import EFFECTS

# What a damaged record can raise, from reading it to telling its story.
DAMAGE = (ValueError, LookupError, ArithmeticError, AssertionError, RecursionError, StopIteration)
_ART = re.compile("[a-z0-9-]{1,40}")  # phones put it in an address, and the table may be a stranger's


class _Rumbler(msgspec.Struct, omit_defaults=True):
    name: str
    combo: str
    effects: list[dict[str, Any]]
    text: str | None = None
    mercy: bool = False
    rival: str | None = None
    rainbow: bool = False
    art: str | None = None


class _Set(msgspec.Struct, omit_defaults=True):
    slug: str
    name: str
    cards: list[dict[str, Any]]
    rumblers: list[_Rumbler] = []
    note: str = ""


class _RumbleCard(msgspec.Struct):
    id: str
    rumbler: str
    color: Color | None = None


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def encode_events(events: Sequence[Event]) -> str:
    return encode([{"event": type(event).__name__, **msgspec.to_builtins(event)} for event in events])


def decode_events(engine: Engine[Any], text: str) -> list[Event]:
    kinds = {kind.__name__: kind for kind in engine.events}
    records = msgspec.json.decode(text, type=list[dict[str, Any]])
    return [msgspec.convert(record, kinds[str(record["event"])]) for record in records]


def encode_deck(deck: Deck[Card]) -> str:
    return encode([_encode_set(each) for each in deck.sets])


@lru_cache(32)
def decode_deck(game: str, text: str) -> Deck[Card]:
    """Only the game's title, colours and code size, which never change, come from its standard deck."""
    return STANDARD.decks[game].made_of(
        [_decode_set(game, each) for each in msgspec.json.decode(text, type=list[_Set])]
    )


@cache
def first_decks() -> Mapping[str, str]:
    """The decks that every table of format 1 was dealt from, since it did not say."""
    decks = msgspec.json.decode(Path(__file__).with_name("format-1-decks.json").read_bytes())
    return {game: encode(sets) for game, sets in decks.items()}


def _encode_set(cards: CardSet[Card]) -> _Set:
    rumblers = [
        _Rumbler(
            each.title(),
            each.combo,
            [{"do": effect.do, **asdict(effect)} for effect in each.effects],
            each.power.text,
            each.power.mercy,
            each.rival and str(each.rival),
            each.rainbow,
            each.art,
        )
        for each in cards.characters.values()
    ]
    records = [card.record for card in cards.cards]
    return _Set(cards.slug, cards.name, records, rumblers, cards.note)


def _decode_set(game: str, saved: _Set) -> CardSet[Card]:
    if (kind := type(STANDARD.decks[game].cards[0])) is not RumbleCard:
        return CardSet(saved.slug, saved.name, tuple(msgspec.convert(card, kind) for card in saved.cards), saved.note)
    alone = {str(rumbler): rumbler for rumbler in map(_decode_rumbler, saved.rumblers)}
    rumblers = {
        name: rumbler.against(alone[record.rival] if record.rival else None)
        for (name, rumbler), record in zip(alone.items(), saved.rumblers, strict=True)
    }
    cards = msgspec.convert(saved.cards, list[_RumbleCard])
    made = tuple(RumbleCard(card.id, rumblers[card.rumbler], card.color) for card in cards)
    return CardSet(saved.slug, saved.name, made, saved.note)


def _decode_rumbler(saved: _Rumbler) -> Rumbler:
    effects = [msgspec.convert(effect, EFFECTS[str(effect["do"])]) for effect in saved.effects]
    combo = Combo(saved.combo, effects, saved.text, saved.mercy)
    art = saved.art if saved.art and _ART.fullmatch(saved.art) else None
    return Rumbler(saved.name, combo, rainbow=saved.rainbow, art=art)
