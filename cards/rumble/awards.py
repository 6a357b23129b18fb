"""RUMBLE's awards."""

from collections import Counter
from collections.abc import Sequence

from cards.awards import Award, Prize, share_out, tally
from cards.events import Drew, Event
from cards.phrases import count
from cards.rumble.moves import Comboed, Played
from cards.rumble.table import RumbleTable
from cards.stories import of_kind
from cards.table import Seat

_SPARE_ART = (
    "figures/unicorn",
    "figures/blue/bigfoot",
    "figures/green/zombie",
    "figures/red/vampire",
    "figures/orange/lumberjack",
)


def awards(table: RumbleTable, events: Sequence[Event]) -> list[Award]:
    """Return each player's award for a game that has been won."""
    combos = [combo.seat for combo in of_kind(Comboed, events)]
    plays = [played.seat for played in of_kind(Played, events)]
    hunted = _cards_drawn(events, "turn", "late", "seen")
    suffered = _cards_drawn(events, "penalty", "thrown")
    prizes = [
        Prize("Combo machine", "figures/yellow/robot", tally(combos, lambda times: f"Landed {count(times, 'combo')}")),
        Prize(
            "Tough cookie", "figures/blue/sumo", tally(suffered, lambda cards: f"Survived {count(cards, 'extra card')}")
        ),
        Prize("Treasure hunter", "figures/green/pirate", tally(hunted, lambda cards: f"Dug up {count(cards)}")),
        Prize("Card ninja", "figures/orange/ninja", tally(plays, lambda cards: f"Played {count(cards)}")),
        Prize("Wild thing", "figures/red/werewolf", tally(plays, lambda cards: f"Played {count(cards)}")),
    ]
    return share_out(table, prizes, "figures/red/luchador", _SPARE_ART)


def _cards_drawn(events: Sequence[Event], *reasons: str) -> list[Seat]:
    """Return a seat for each card that it drew for one of these reasons, and did not put back."""
    drawn: Counter[Seat] = Counter()
    for drew in of_kind(Drew, events):
        if drew.why in reasons:
            drawn[drew.seat] += drew.count
    return list(drawn.elements())
