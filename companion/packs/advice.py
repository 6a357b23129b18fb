"""What to play a pack with, and what its maker should know although it is no mistake."""

from cards.catalogue import Card, CardSet
from cards.decks import STANDARD
from cards.packs.pack import Pack
from cards.phrases import listed, quoted

_SMALL_PRINT = 150  # characters
_WHOLE_DECK = 60  # Gumball cards


def clashes(pack: CardSet[Card]) -> list[CardSet[Card]]:
    """The standard sets that cannot share a deck with it."""
    return [each for each in STANDARD.sets(pack.game) if each.rumblers.keys() & pack.rumblers.keys()]


def playmates(pack: CardSet[Card]) -> list[CardSet[Card]]:
    """The deck that Play offers: the pack with the standard cards, unless it is a whole Gumball deck itself."""
    alone = pack.game == "gumball" and len(pack.cards) >= _WHOLE_DECK
    return [*(each for each in STANDARD.sets(pack.game) if not alone and each not in clashes(pack)), pack]


def notes(pack: Pack) -> list[str]:
    said = [
        f"A card has the name of one in {quoted(each.name)}, so the two cannot share a deck."
        for each in clashes(pack.set)
    ]
    rumblers = pack.set.rumblers.values()
    if undrawn := [each.title() for each in rumblers if not each.art]:
        said.append(f"With no picture, {listed(undrawn)} will have a frame to draw in.")
    if wordy := [each.title() for each in rumblers if len(each.combo_text) > _SMALL_PRINT]:
        said.append(f"The words on {listed(wordy)} will print small. Use fewer effects, or give a shorter “text”.")
    if not pack.has_own_id:
        said.append(f'Its cards’ ids come from its name. If you ever rename it, add this line: id = "{pack.id}"')
    return said
