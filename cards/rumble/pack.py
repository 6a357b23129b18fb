"""The rumblers and rainbows of a RUMBLE pack, and their combos' effects."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import fields
from typing import Any

from cards.packs.fields import BadPack, Fields, hint, shown
from cards.packs.pack import card_id
from cards.phrases import plain
from cards.rumble.combos import Combo
from cards.rumble.deck import RAINBOW_POWER, RUMBLE, RumbleCard, Rumbler
from cards.rumble.effects import EFFECTS, Effect
from cards.rumble.who import Who

KEYS = ("rumblers", "rainbows")
MAX_CHARACTERS = 20  # of each of those kinds
MAX_COPIES = {"rumblers": 10, "rainbows": 20}
MAX_NAME = 40
MAX_TEXT = 300
MAX_EFFECTS = 6
MAX_EFFECT_CARDS = 20

_MAX_LINES = 8
_EXAMPLE = '[{ do = "draw", who = "next", cards = 2 }]'
_USUAL = {"bury": Who.ME, "skip": Who.NEXT}
_ALSO_CALLED = {
    **dict.fromkeys(["all", "everyone", "everybody", "others"], Who.OPPONENTS),
    **dict.fromkeys(["self", "you"], Who.ME),
}
_PASSES_CARDS = ("give", "throw")

# A picture's file name, and whether to cut it out → where it is kept, as a path whose stem names it. Raises BadPack.
FindArt = Callable[[str, bool], str]
Tidy = dict[str, Any]  # fields as they are written back, with nothing left to a default


def read(pack: Fields, find_art: FindArt) -> Tidy:
    cards = {kind: pack.tables(kind, MAX_CHARACTERS, f"[[{kind}]]") for kind in KEYS}
    if not any(map(pack.has, KEYS)):
        pack.wrong(None, "The pack has no cards. Add a [[rumblers]] or a [[rainbows]] section.")
    names = {kind: [_name(card, kind, at) for at, card in enumerate(cards[kind], 1)] for kind in KEYS}
    _check_names(cards, names)
    known = [*names["rumblers"], *names["rainbows"], *(rumbler.title() for rumbler in RUMBLE.characters.values())]
    rivals = _rivals(cards["rumblers"], names["rumblers"])
    tidy: Tidy = {}
    for kind in KEYS:
        for card, name in zip(cards[kind], names[kind], strict=True):
            details = _details(card, kind, known, find_art)
            whole = {"name": name, "rival": rivals.get(name), **details}
            tidy.setdefault(kind, []).append({key: value for key, value in whole.items() if value})
    return tidy


def make_cards(document: Tidy) -> list[RumbleCard]:
    entries = [(entry, kind == "rainbows") for kind in KEYS for entry in document.get(kind, ())]
    alone = {entry["name"]: _rumbler(entry, rainbow) for entry, rainbow in entries}
    rumblers = {entry["name"]: alone[entry["name"]].against(alone.get(entry.get("rival"))) for entry, _ in entries}
    return [
        RumbleCard(card_id("rumble", document["id"], color, entry["name"], copy), rumblers[entry["name"]], color)
        for entry, rainbow in entries
        for color in ([None] if rainbow else RUMBLE.colors)
        for copy in range(1, entry["copies"] + 1)
    ]


def _rumbler(entry: Tidy, rainbow: bool) -> Rumbler:
    combo = Combo(entry["combo"], [*map(_make_effect, entry.get("effects", ()))], entry.get("text"))
    art = entry["art"].rpartition("/")[2].partition(".")[0] if "art" in entry else None
    return Rumbler(entry["name"], combo, rainbow=rainbow, art=art)


def _name(card: Fields, kind: str, number: int) -> str:
    name = card.values.get("name")
    card.about = shown(name)[1:-1] if isinstance(name, str) and name.strip() else f"{kind[:-1]} {number}"
    if kind == "rainbows" and card.values.pop("rival", None):
        card.wrong("rival", "A rainbow goes on anything, so it has no rival. Leave “rival” out.")
    card.only(["name", "rival", "art", "cut_out", "copies", "combo", "effects", "text"], f"A {kind[:-1]}")
    card.need("name", '"Wizard"')
    return card.text("name", MAX_NAME)


def _check_names(cards: dict[str, list[Fields]], names: dict[str, list[str]]) -> None:
    """Note any two cards that sound alike, since moves name a card as "red wizard" or "birthday cake"."""
    coloured = [*names["rumblers"], *RUMBLE.characters]
    taken = {plain(f"{color} {name}") for name in coloured for color in RUMBLE.colors}
    seen = set()
    for kind in KEYS:
        for card, name in zip(cards[kind], names[kind], strict=True):
            if name and (plain(name) in seen or (kind == "rainbows" and plain(name) in taken)):
                card.wrong("name", f"Another card is called {shown(name)}. Give this one a name of its own.")
            seen.add(plain(name))


def _rivals(cards: Sequence[Fields], names: Sequence[str]) -> dict[str, str]:
    """Return each rumbler's rival, by name. It is enough for one of the two to say so."""
    rivals: dict[str, str] = {}
    for card, name in zip(cards, names, strict=True):
        if not (asked := card.string("rival")):
            continue
        others = [other for other in names if other and other != name]
        rival = next((other for other in others if plain(other) == plain(asked)), None)
        if plain(asked) == plain(name):
            card.wrong("rival", "A rumbler cannot be its own rival. Name another rumbler of this pack.")
        elif rival is None:
            fix = hint(asked, others, "Add it, or choose") if others else "Add a [[rumblers]] section for it."
            card.wrong("rival", f"Its rival {shown(asked)} is not a rumbler of this pack. {fix}")
        elif busy := [one for one, other in ((name, rival), (rival, name)) if rivals.get(one, other) != other]:
            card.wrong("rival", f"{shown(busy[0])} is already the rival of {shown(rivals[busy[0]])}. Rivals are pairs.")
        else:
            rivals |= {name: rival, rival: name}
    return rivals


def _details(card: Fields, kind: str, known: Sequence[str], find_art: FindArt) -> Tidy:
    if kind == "rumblers":
        card.need("combo", '"Fireball"')
        card.need("effects", _EXAMPLE)
    tidy: Tidy = {"art": None, "copies": card.number("copies", 2, 1, MAX_COPIES[kind])}
    tidy["combo"] = card.text("combo", MAX_NAME) or RAINBOW_POWER.name
    tidy["effects"] = _read_effects(card, known)
    tidy["text"] = card.text("text", MAX_TEXT, _MAX_LINES)
    cut_out = card.switch("cut_out", True)  # not written back, since the picture is kept as it will print
    if file := card.string("art"):
        try:
            tidy["art"] = find_art(file, cut_out)
        except BadPack as trouble:
            card.wrong("art", str(trouble))
    return tidy


def settings_of(do: str) -> list[str]:
    return [field.name for field in fields(EFFECTS[do])]


def reachable(do: str) -> list[Who]:
    """Return whom an effect can be aimed at."""
    return [who for who in Who if not (do in _PASSES_CARDS and who in (Who.ME, Who.ANYONE))]


def _read_effects(card: Fields, rumblers: Collection[str]) -> list[dict[str, Any]]:
    """Return a card's effects, tidied. `rumblers` are the names that `unless` may give."""
    effects = [
        _read_effect(effect, rumblers) for effect in card.tables("effects", MAX_EFFECTS, f"effects = {_EXAMPLE}")
    ]
    if len({effect["unless"] for effect in effects if effect and "unless" in effect}) > 1:
        card.wrong("effects", "Players show cards once in a combo, so give every “unless” the same rumbler.")
    return [effect for effect in effects if effect]


def _make_effect(tidy: dict[str, Any]) -> Effect:
    return EFFECTS[tidy["do"]](**{key: Who(tidy[key]) if key == "who" else tidy[key] for key in tidy if key != "do"})


def _read_effect(effect: Fields, rumblers: Collection[str]) -> dict[str, Any] | None:
    if not effect.has("do"):
        effect.wrong("do", f"An effect must say what to do. Write it as: {_EXAMPLE[1:-1]}")
    if (do := effect.choice("do", EFFECTS)) is None:
        return None
    settings = settings_of(do)
    for key in [key for key in effect.values if key in settings_of("draw") and key not in settings]:
        effect.wrong(key, f"“{do}” takes no “{key}”. Leave it out.")
        del effect.values[key]
    effect.only(["do", *settings], f"“{do}”")
    tidy: dict[str, Any] = {"do": do}
    if "who" in settings:
        tidy["who"] = _who(effect, do)
    if "cards" in settings:
        tidy["cards"] = effect.number("cards", 1, 1, MAX_EFFECT_CARDS)
    if effect.has("tied"):
        tidy["tied"] = effect.number("tied", 1, 1, MAX_EFFECT_CARDS)
        if tidy["who"] not in (Who.FEWEST, Who.MOST):
            effect.wrong("tied", "Only “fewest” and “most” can be tied. Leave “tied” out.")
    if unless := effect.string("unless"):
        tidy["unless"] = next((name for name in rumblers if plain(name) == plain(unless)), unless)
        if tidy["unless"] not in rumblers:
            effect.wrong("unless", f"There is no rumbler called {shown(unless)}. {hint(unless, rumblers)}")
        if tidy["who"] in (Who.ME, Who.ANYONE):
            effect.wrong("unless", "Only other players can be spared by showing a card. Leave “unless” out.")
    return tidy


def _who(effect: Fields, do: str) -> str:
    if not effect.has("who") and do not in _USUAL:
        effect.wrong("who", f'“{do}” must say who. Add who = "next", or another of: {", ".join(reachable(do))}.')
    if meant := _ALSO_CALLED.get(plain(str(effect.values.get("who")))):
        effect.wrong("who", f"“who” cannot be {shown(effect.values['who'])}. Did you mean “{meant}”?")
        return str(meant)
    who = effect.choice("who", [*map(str, Who)]) or _USUAL.get(do, Who.NEXT)
    if who not in reachable(do):
        effect.wrong("who", f'You cannot {do} a card to yourself. Aim it at another player, such as who = "chosen".')
    return str(who)
