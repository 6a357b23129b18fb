"""RUMBLE as the referee takes it, and a finished game in a few lines."""

from collections import Counter
from collections.abc import Sequence

from cards import stories
from cards.engine import Engine
from cards.events import Drew, Event
from cards.phrases import count
from cards.rumble.deck import RUMBLE
from cards.rumble.guide import guide
from cards.rumble.moves import EVENTS, MOVES, Comboed, Passed, Played
from cards.rumble.rules import decide
from cards.rumble.saving import RumbleSaving
from cards.rumble.story import take_back, tell
from cards.rumble.table import HouseRules, RumbleTable, apply
from cards.rumble.view import show
from cards.stories import every


def highlights(table: RumbleTable, events: Sequence[Event]) -> list[str]:
    combos, turns = every(Comboed, events), sum(isinstance(event, Played | Passed) for event in events)
    lines = [f"Turns played: {turns}", *stories.most(table, "Most combos", (combo.seat for combo in combos))]
    tally = Counter(combo.rumbler for combo in combos).most_common(2)
    if tally and tally[0][1] > max((times for _, times in tally[1:]), default=1):
        lines.append(f"Favourite combo: {table.deck.characters[tally[0][0]].combo} ({tally[0][1]})")
    hunts = [drew for drew in every(Drew, events) if drew.why in ("turn", "late") and drew.count > 1]
    if longest := max(hunts, key=lambda drew: drew.count, default=None):
        lines.append(f"Longest hunt for a match: {table.players[longest.seat]} ({count(longest.count)})")
    return lines


RUMBLE_ENGINE = Engine(
    RUMBLE,
    RumbleTable,
    HouseRules,
    MOVES,
    EVENTS,
    decide,
    apply,
    tell,
    take_back,
    show,
    highlights,
    guide,
    RumbleSaving(),
)
