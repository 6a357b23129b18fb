"""What the pages and commands say of a pack: its view, what to play it with, and notes for its maker."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from cards.catalogue import Card, CardSet
from cards.decks import STANDARD
from cards.packs.pack import Pack
from cards.phrases import listed, quoted
from cards.rumble.deck import Rumbler
from cards.rumble.effects import EFFECTS
from cards.rumble.pack import MAX_COPIES, MAX_EFFECTS, MAX_NAME, MAX_TEXT, reachable, settings_of
from companion.packs import shipped
from companion.referee.views import RumblerView, set_view

_SMALL_PRINT = 150  # characters
_WHOLE_DECK = 60  # Gumball cards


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
    most_copies: Mapping[str, int]
    longest_name: int
    longest_text: int


def pack_view(pack: Pack) -> PackView:
    play_with = [card_set.slug for card_set in playmates(pack.set)]
    return {
        **set_view(pack.set),
        "game": pack.set.game,
        "shipped": pack in shipped.packs(),
        "play_with": play_with,
        "replaces": [card_set.name for card_set in clashes(pack.set)],
    }


def maker_view() -> MakerView:
    return {
        "new_id": shipped.new_id(),
        "effects": [*map(_offer, EFFECTS)],
        "most_effects": MAX_EFFECTS,
        "most_copies": MAX_COPIES,
        "longest_name": MAX_NAME,
        "longest_text": MAX_TEXT,
    }


def _offer(do: str) -> EffectOffer:
    effect = EFFECTS[do]
    settings = settings_of(do)
    who = {str(whom): whom.words for whom in reachable(do) if "who" in settings}
    return {"do": do, "label": effect.label, "asks": effect.asks, "who": who, "counts": "cards" in settings}


def clashes(pack: CardSet[Card]) -> list[CardSet[Card]]:
    """Returns the standard sets that cannot share a deck with this pack."""
    return [card_set for card_set in STANDARD.sets(pack.game) if card_set.characters.keys() & pack.characters.keys()]


def playmates(pack: CardSet[Card]) -> list[CardSet[Card]]:
    """Returns the deck that Play offers: the pack with the standard cards, unless it is a whole Gumball deck itself."""
    alone = pack.game == "gumball" and len(pack.cards) >= _WHOLE_DECK
    return [*(card_set for card_set in STANDARD.sets(pack.game) if not alone and card_set not in clashes(pack)), pack]


def notes(pack: Pack) -> list[str]:
    """Returns what a pack's maker should know although it is no mistake."""
    said = [
        f"A card has the name of one in {quoted(card_set.name)}, so the two cannot share a deck."
        for card_set in clashes(pack.set)
    ]
    rumblers = pack.set.characters.values()
    if undrawn := [rumbler.title() for rumbler in rumblers if not rumbler.art]:
        said.append(f"With no picture, {listed(undrawn)} will have a frame to draw in.")
    if wordy := [rumbler.title() for rumbler in rumblers if len(rumbler.combo_text) > _SMALL_PRINT]:
        said.append(f"The words on {listed(wordy)} will print small. Use fewer effects, or give a shorter “text”.")
    if not pack.has_own_id:
        said.append(f'Its cards’ ids come from its name. If you ever rename it, add this line: id = "{pack.id}"')
    return said


def reprint_note(pack: Pack, old: Pack | None) -> str | None:
    """Returns a sentence that names the cards printed from `old` that now say the wrong thing, or None if none do."""
    before = old.set.characters if old else {}
    changed = [
        rumbler.title()
        for name, rumbler in pack.set.characters.items()
        if name in before and _as_printed(rumbler) != _as_printed(before[name])
    ]
    if not changed:
        return None
    return f"If you have printed this pack, reprint the cards of {listed(changed)}. The old ones are out of date."


def _as_printed(rumbler: Rumbler) -> tuple[object, ...]:
    """Returns all that a rumbler's card shows. It shows its rival's face, but not its rival's combo."""
    rival = (rumbler.rival.title(), rumbler.rival.art) if rumbler.rival else None
    return rumbler.title(), rumbler.art, rumbler.power, rival
