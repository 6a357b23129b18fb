"""What a phone asks of the referee, read from JSON. A bad request is told exactly what is wrong with it."""

import codecs
import dataclasses
from types import NoneType
from typing import Annotated, Any, TypeVar, get_args

import msgspec

from cards.engine import Engine
from cards.moves import Move
from cards.phrases import listed, quoted
from companion.referee.errors import Impossible, Malformed

MAX_NESTING = 6

B = TypeVar("B")


class NewTable(msgspec.Struct, forbid_unknown_fields=True):
    game: str
    players: list[str]
    rules: dict[str, Any] | None = None
    sets: list[str] | None = None
    name: str | None = None
    starting_hands: list[int] | None = None
    young: list[int] | None = None  # seats
    house_words: dict[str, Any] | None = None  # as the move of that name


class NewName(msgspec.Struct, forbid_unknown_fields=True):
    name: str


class NewMove(msgspec.Struct, forbid_unknown_fields=True):
    version: int
    request_id: Annotated[str, msgspec.Meta(min_length=1, max_length=100)]
    move: dict[str, Any]


class NewLookUp(msgspec.Struct, forbid_unknown_fields=True):
    word: str | None = None
    cards: list[str] | None = None


def read_request(raw: bytes, shape: type[B]) -> B:
    too_deep = Malformed("too_deep", f"That request is nested more than {MAX_NESTING} levels deep.")
    try:
        body = msgspec.json.decode(raw.removeprefix(codecs.BOM_UTF8))
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Malformed("bad_json", f"That request is not JSON that Cardside can read: {error}.") from None
    if not _within(body, MAX_NESTING):
        raise too_deep
    return _convert(body, shape, "bad_request", "request")


def read_move(engine: Engine[Any], move: dict[str, Any]) -> Move:
    fields = dict(move)
    name = fields.pop("type", None)
    if not isinstance(name, str) or name not in engine.moves:
        kinds = listed(list(engine.moves), "or")
        raise Impossible("unknown_move", f"A {engine.deck.title} move’s type is {kinds}.")
    return _dataclass(fields, engine.moves[name], "bad_move", f"{name} move")


def read_rules(engine: Engine[Any], switches: dict[str, Any] | None) -> object:
    return _dataclass(switches or {}, engine.rules, "bad_rules", "set of house rules")


def _within(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_within(item, levels - 1) for item in inner)


def _dataclass(fields: dict[str, Any], shape: type[B], code: str, what: str) -> B:
    """Return fields as a dataclass. A misspelt one is refused, since ignoring it would be silently wrong."""
    assert dataclasses.is_dataclass(shape)
    types = {field.name: field.type for field in dataclasses.fields(shape)}
    for name in fields.keys() - types:
        raise Malformed(code, f"A {what} has no {quoted(name)}. It takes {listed(list(types)) or 'nothing more'}.")
    # Where null has no meaning of its own, it is as good as leaving the field out.
    given = {name: value for name, value in fields.items() if value is not None or NoneType in get_args(types[name])}
    return _convert(given, shape, code, what)


def _convert(value: object, shape: type[B], code: str, what: str) -> B:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise Malformed(code, f"Cardside cannot read that {what}: {str(error)[:200]}.") from None
