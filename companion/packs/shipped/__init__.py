"""The packs and examples that come with Cardside. Tables name their pictures by file name, so never take one away."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from cards.packs.pack import Pack
from cards.packs.reader import read_pack

_HERE = Path(__file__).parent
_SLUGS = ("vikings", "event-rainbows", "easy-letters")


@cache
def packs() -> tuple[Pack, ...]:
    read = {slug: read_pack(_text(slug), lambda name, _: f"pictures/{name}") for slug in _SLUGS}
    return tuple(replace(pack, set=replace(pack.set, slug=slug)) for slug, pack in read.items())


@cache
def pictures() -> Mapping[str, bytes]:
    return {path.stem: path.read_bytes() for path in _HERE.glob("*.svg")}


def new_id() -> str:
    return "-".join(secrets.token_hex(2) for _ in range(4))


def example(game: str) -> str:
    """Return a commented pack file, with an id of its own."""
    return _text(f"example-{game}").replace("NEW_ID", new_id())


def _text(name: str) -> str:
    return (_HERE / f"{name}.toml").read_text(encoding="utf-8")
