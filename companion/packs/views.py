"""Packs as the pages see them."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from cards.packs.pack import Pack
from cards.rumble.effects import EFFECTS
from cards.rumble.pack import MAX_CHARACTERS, MAX_COPIES, MAX_EFFECTS, MAX_NAME, MAX_TEXT, reachable, settings_of
from companion.packs import advice, shipped
from companion.packs.examples import new_id
from companion.referee.views import RumblerView, set_view

# How the page offers each effect, and how it asks whom the effect is for.
_OFFERED = {
    "draw": ("Draw cards", "Who draws?"),
    "skip": ("Miss a turn", "Who misses it?"),
    "reverse": ("Turn play round", ""),
    "give": ("Give my cards away", "To whom?"),
    "bury": ("Bury cards under the pile", "Who buries?"),
    "reveal": ("Show a hand", "Whose?"),
    "throw": ("Throw a card from the pile", "At whom?"),
}


class PackView(TypedDict):
    slug: str
    name: str
    game: str
    note: str
    cards: int
    rumblers: Sequence[RumblerView]
    shipped: bool
    play_with: Sequence[str]  # the sets of a deck that suits it
    replaces: Sequence[str]  # the names of the standard sets that cannot share a deck with it


class EffectOffer(TypedDict):
    do: str
    label: str
    asks: str
    who: Mapping[str, str]  # each in words; none if it is aimed at nobody
    counts: bool  # whether it takes a number of cards


class MakerView(TypedDict):
    """What a pack may be made of."""

    new_id: str
    effects: Sequence[EffectOffer]
    most_effects: int
    most_characters: int
    most_copies: Mapping[str, int]
    longest_name: int
    longest_text: int


def pack_view(pack: Pack) -> PackView:
    play_with = [each.slug for each in advice.playmates(pack.set)]
    return {
        **set_view(pack.set),
        "game": pack.set.game,
        "shipped": pack in shipped.packs(),
        "play_with": play_with,
        "replaces": [each.name for each in advice.clashes(pack.set)],
    }


def maker_view() -> MakerView:
    return {
        "new_id": new_id(),
        "effects": [*map(_offer, EFFECTS)],
        "most_effects": MAX_EFFECTS,
        "most_characters": MAX_CHARACTERS,
        "most_copies": MAX_COPIES,
        "longest_name": MAX_NAME,
        "longest_text": MAX_TEXT,
    }


def _offer(do: str) -> EffectOffer:
    (label, asks), settings = _OFFERED[do], settings_of(do)
    who = {str(each): each.words for each in reachable(do) if "who" in settings}
    return {"do": do, "label": label, "asks": asks, "who": who, "counts": "cards" in settings}
