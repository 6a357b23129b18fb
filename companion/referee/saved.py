"""Events and decks as they are saved: JSON that needs nothing from today's catalogue."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec

from cards.catalogue import Card, Deck
from cards.engine import Engine
from cards.events import Event
from cards.games import ENGINES

# What a damaged record can raise, from reading it to telling its story.
DAMAGE = (ValueError, LookupError, ArithmeticError, AssertionError, RecursionError, StopIteration)


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def encode_events(events: Sequence[Event]) -> str:
    return encode([{"event": type(event).__name__, **msgspec.to_builtins(event)} for event in events])


def decode_events(engine: Engine[Any], text: str) -> list[Event]:
    kinds = {kind.__name__: kind for kind in engine.events}
    records = msgspec.json.decode(text, type=list[dict[str, Any]])
    return [msgspec.convert(record, kinds[str(record["event"])]) for record in records]


def encode_deck(deck: Deck[Card]) -> str:
    return encode([ENGINES[deck.game].saving.write_set(cards) for cards in deck.sets])


@lru_cache(32)
def decode_deck(game: str, text: str) -> Deck[Card]:
    """Return a saved deck. Only its title, colours and code size, which never change, come from the standard one."""
    engine = ENGINES[game]
    records = msgspec.json.decode(text, type=list[dict[str, Any]])
    return engine.deck.made_of([engine.saving.read_set(record, engine.deck, msgspec.convert) for record in records])


@cache
def first_decks() -> Mapping[str, str]:
    """Return, by game, the deck that every table of format 1 was dealt from, since it did not say."""
    decks = msgspec.json.decode(Path(__file__).with_name("format-1-decks.json").read_bytes())
    return {game: encode(sets) for game, sets in decks.items()}
