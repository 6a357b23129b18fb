"""The packs that come with Cardside. Tables name their pictures by file name, so never take one away."""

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
    read = {slug: read_pack((_HERE / f"{slug}.toml").read_bytes(), "pictures/{}".format) for slug in _SLUGS}
    return tuple(replace(pack, set=replace(pack.set, slug=slug)) for slug, pack in read.items())


@cache
def pictures() -> Mapping[str, bytes]:
    return {path.stem: path.read_bytes() for path in _HERE.glob("*.svg")}
