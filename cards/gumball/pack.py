"""The letters, wilds and Give and Take cards of a Gumball pack."""

from collections import Counter
from string import ascii_letters
from typing import Any

from cards.colors import Color
from cards.gumball.deck import GumballCard, Kind
from cards.packs.fields import Fields, shown
from cards.packs.pack import card_id

KEYS = ("letters", "wilds", "trades")
MAX_SPECIALS = 30  # wilds, and Give and Take cards


def read(pack: Fields) -> dict[str, Any]:
    if not any(pack.values.get(key) for key in KEYS):
        pack.wrong(None, 'The pack has no cards. Add a line such as: letters = { red = "AEE", blue = "IO" }')
    return {"letters": _letters(pack), "wilds": pack.number("wilds", 0, 0, MAX_SPECIALS), "trades": _trades(pack)}


def make_cards(document: dict[str, Any]) -> list[GumballCard]:
    faces: list[tuple[Kind, str | None, Color | None, int | None]] = [
        *((Kind.LETTER, letter, Color(color), None) for color, row in document["letters"].items() for letter in row),
        *((Kind.WILD, None, None, None) for _ in range(document["wilds"])),
        *((Kind.TRADE, None, None, strength) for strength in document["trades"]),
    ]
    return [
        GumballCard(
            card_id("gumball", document["id"], color, letter or f"{kind}{strength or ''}", copy),
            *(kind, letter, color, strength),
        )
        for (kind, letter, color, strength), copies in Counter(faces).items()
        for copy in range(1, copies + 1)
    ]


def _letters(pack: Fields) -> dict[str, str]:
    table = pack.values.get("letters") or {}
    if not isinstance(table, dict):
        pack.wrong("letters", 'Give the letters by colour, as in: letters = { red = "AEE", blue = "IO" }')
        return {}
    colors = Fields(table, pack.mistakes, ("letters",))
    colors.only([*map(str, Color)], "Gumball")
    rows = {str(color): "".join(colors.string(color).replace(",", " ").split()) for color in Color}
    for color, row in rows.items():
        if strange := next((letter for letter in row if letter not in ascii_letters), None):
            colors.wrong(color, f"{shown(strange)} cannot be a Gumball card. Use the letters A to Z.")
    return {color: "".join(sorted(row.upper())) for color, row in rows.items() if row}


def _trades(pack: Fields) -> list[int]:
    trades = pack.values.get("trades") or []
    if isinstance(trades, list) and all(type(strength) is int and 1 <= strength <= 3 for strength in trades):
        if len(trades) > MAX_SPECIALS:
            pack.wrong("trades", f"A pack has {MAX_SPECIALS} Give and Take cards at most. Take some out.")
        return sorted(trades)
    pack.wrong("trades", "List each Give and Take card by its number, 1 to 3, as in: trades = [1, 1, 2]")
    return []
