"""Reads a pack, from its file or from the same fields as a page sends them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cards.catalogue import Card, CardSet
from cards.gumball import pack as gumball
from cards.packs import toml_text
from cards.packs.fields import BadPack, Fields, Mistake
from cards.packs.pack import Pack, slug_of
from cards.phrases import plain
from cards.rumble import pack as rumble
from cards.rumble.pack import MAX_NAME, FindArt

FORMAT = 1  # stored packs must open for ever, so what this reader takes may only grow
MAX_CARDS = 240

_KEYS = {"rumble": rumble.KEYS, "gumball": gumball.KEYS}
_MAX_NOTE = 24
_MAX_ID = 80


def _as_named(name: str, cut_out: bool) -> str:
    return name


def read_pack(text: str, find_art: FindArt = _as_named) -> Pack:
    """Return the pack in a TOML text. Raises BadPack, with the line of each mistake."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    table = toml_text.parse(text)
    try:
        return make_pack(table, find_art)
    except BadPack as bad:
        placed = [replace(mistake, line=toml_text.line_of(mistake.path, text)) for mistake in bad.mistakes]
        raise BadPack(*sorted(placed, key=lambda mistake: mistake.line or 0)) from None


def make_pack(table: Mapping[str, Any], find_art: FindArt = _as_named) -> Pack:
    """Return the pack that a file's fields describe. Raises BadPack."""
    mistakes: list[Mistake] = []
    pack = Fields(table, mistakes)
    if type(version := pack.values.get("format")) is int and version > FORMAT:
        raise BadPack("That pack was made by a newer Cardside. Update Cardside to use it.")
    pack.need("game", '"rumble"')
    game = pack.choice("game", _KEYS) or ("gumball" if any(map(pack.has, gumball.KEYS)) else "rumble")
    pack.only(["game", "name", "id", "note", "format", *_KEYS[game]], f"A pack for {game}")
    pack.need("name", '"Wizards and Dragons"')
    name = pack.text("name", MAX_NAME)
    note = pack.text("note", _MAX_NOTE)
    document: dict[str, Any] = {"format": pack.number("format", FORMAT, 1, FORMAT), "game": game, "name": name}
    document["id"] = _id(pack) or plain(name)
    if note:
        document["note"] = note
    document |= rumble.read(pack, find_art) if game == "rumble" else gumball.read(pack)
    if mistakes:
        raise BadPack(*mistakes)
    cards: tuple[Card, ...] = tuple((rumble if game == "rumble" else gumball).make_cards(document))
    if not 0 < len(cards) <= MAX_CARDS:
        raise BadPack(f"The pack has {len(cards)} cards. It needs at least 1, and {MAX_CARDS} is the most.")
    made = Pack(str(document["id"]), CardSet(slug_of(name), name, cards, note), document)
    if len(made.card_ids) < len(cards):
        raise BadPack("By a rare chance two of its cards would get the same id. Change the pack’s “id” a little.")
    return made


def _id(pack: Fields) -> str:
    """Read a pack's id. It is never printed, so it may have any letters."""
    given = plain(pack.string("id"))
    if len(given) > _MAX_ID or not given.isprintable():
        pack.wrong("id", f"An “id” has {_MAX_ID} characters at most, and no hidden ones.")
    return given
