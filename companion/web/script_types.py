"""Writes the scripts' types from the referee's views: `python -m companion.web.script_types`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from cards.engine import GameView
from cards.guide import Guide
from cards.gumball.story import WordFacts
from cards.gumball.view import GumballView
from cards.rumble.story import PlayFacts
from cards.rumble.view import RumbleView
from companion.dictionary.hints import Hint
from companion.dictionary.word_sheet import WordSheet
from companion.packs.views import MakerView, PackView
from companion.referee.views import DeckView, GameOffer, TableState, TableSummary

FILE = Path(__file__).parent / "static" / "js" / "views.d.ts"

_VIEWS = (TableSummary, TableState, GameView, DeckView, GameOffer, Guide, PackView, MakerView, WordSheet, Hint)
_GAMES = {"GumballState": (GumballView, WordFacts), "RumbleState": (RumbleView, PlayFacts)}
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown"}


def script_types() -> str:
    """Return the text of views.d.ts."""
    shapes: dict[type, str] = {}
    for view in _VIEWS:
        _spell(view, shapes)
    views = " & ".join(_spell(view, shapes) for view, _ in _GAMES.values())
    facts = " & ".join(_spell(facts, shapes) for _, facts in _GAMES.values())
    assert len({shape.__name__ for shape in shapes}) == len(shapes), "two views have one name"
    lines = [
        "// Written by `python -m companion.web.script_types` from the referee's views. Do not edit.\n",
        f"export type Entry = LogEntry & Partial<{facts}>;",
        f'export type State = Omit<TableState, "log"> & {{ log: Entry[] }} & GameView & Partial<{views}>;',
        *(f"export type {name} = State & {view.__name__};" for name, (view, _) in _GAMES.items()),
        *shapes.values(),
    ]
    return "\n".join(lines) + "\n"


def _spell(hint: Any, shapes: dict[type, str]) -> str:
    """Return the TypeScript for a Python type. Each record that it meets is added to `shapes`."""
    origin = get_origin(hint)
    inner = get_args(hint)
    if hint in _PLAIN:
        return _PLAIN[hint]
    if origin in (Union, UnionType):
        return " | ".join(_spell(choice, shapes) for choice in inner)
    if origin is Literal:
        return " | ".join(map(json.dumps, inner))
    if origin in (Mapping, dict):
        return f"Record<string, {_spell(inner[1], shapes)}>"
    if origin is tuple and ... not in inner:
        return f"[{', '.join(_spell(part, shapes) for part in inner)}]"
    if origin in (Sequence, list, tuple):
        item = _spell(inner[0], shapes)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if not isinstance(hint, type) or not (issubclass(hint, Enum) or is_typeddict(hint) or is_dataclass(hint)):
        raise TypeError(f"A view cannot hold {hint}.")
    if hint not in shapes:
        shapes[hint] = ""  # keeps its place, ahead of the records inside it
        shapes[hint] = f"\nexport type {hint.__name__} = {_body(hint, shapes)};"
    return hint.__name__


def _body(shape: type, shapes: dict[type, str]) -> str:
    if issubclass(shape, Enum):
        return " | ".join(json.dumps(member.value) for member in shape)
    optional = {
        name for name, hint in get_type_hints(shape, include_extras=True).items() if get_origin(hint) is NotRequired
    }
    fields = (
        f"  {name}{'?' * (name in optional)}: {_spell(hint, shapes)};\n" for name, hint in get_type_hints(shape).items()
    )
    return f"{{\n{''.join(fields)}}}"


if __name__ == "__main__":
    FILE.write_text(script_types(), encoding="utf-8", newline="\n")
