"""RUMBLE's events in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace

from cards import stories
from cards.events import CaughtUp, Dealt, Drew, Event, Fixed, TurnMoved, Won
from cards.phrases import count
from cards.rumble.events import Comboed, Passed, PileFixed, Played, Skipped
from cards.rumble.matching import Match
from cards.rumble.table import RumbleTable
from cards.rumblers import Rumbler
from cards.stories import Story, every, first

_MATCHES = {
    Match.COLOR: "Colour match.",
    Match.RIVAL: "Rival match.",
    Match.FREE: "No colour was called, so any card goes.",
    Match.UNCHECKED: "Not checked: the card under it was not scanned.",
}


def tell(table: RumbleTable, events: Sequence[Event]) -> Story:
    match events:
        case [Dealt() as dealt]:
            return stories.tell_deal(table, dealt)
        case [Fixed() as fixed, PileFixed() as pile, *play_on]:
            return _tell_fix(table, fixed, pile, play_on)
        case [CaughtUp(), *_]:
            turns = [f"{_did(table, event, drew)}." for event, drew in _turns(events)]
            return stories.tell_catch_up(turns, _afterwards(table, events))
    [(did, drew)] = _turns(events)
    name = table.players[did.seat]
    if isinstance(did, Passed):
        return Story("pass", f"{name}’s pass", _did(table, did, drew), orders=_afterwards(table, events))
    comboed = first(Comboed, events)
    facts = {"card": did.card and asdict(did.card), "match": did.match, "combo": comboed and comboed.rumbler}
    if comboed:
        label = f"{name}’s {comboed.rumbler.combo}"
        details = [f"{_did(table, did, drew)}."] if drew else []
        orders = [*_effects(table, comboed, events), *_afterwards(table, events)]
        return Story("play", label, f"{comboed.rumbler.combo} by {name}!", details, orders, facts)
    details = [_MATCHES[did.match]] if did.card and did.match in _MATCHES else []
    orders = _afterwards(table, events)
    if did.match is Match.RAINBOW and not first(Won, events):
        orders.insert(0, f"Rainbow Power! {did.called.title() if did.called else 'The colour called'} comes next.")
    return Story("play", f"{name}’s card", _did(table, did, drew), details, orders, facts)


def highlights(table: RumbleTable, events: Sequence[Event]) -> list[str]:
    combos, turns = every(Comboed, events), _turns(events)
    lines = [f"Turns played: {len(turns)}", *stories.most(table, "Most combos", (combo.seat for combo in combos))]
    tally = Counter(combo.rumbler for combo in combos).most_common(2)
    if tally and tally[0][1] > max((times for _, times in tally[1:]), default=1):
        lines.append(f"Favourite combo: {tally[0][0].combo} ({tally[0][1]})")
    did, drew = max(turns, key=lambda turn: turn[1], default=(None, 0))
    if did and drew > 1:
        lines.append(f"Longest hunt for a match: {table.players[did.seat]} ({count(drew)})")
    return lines


def _turns(events: Sequence[Event]) -> list[tuple[Played | Passed, int]]:
    """Each turn, with the cards drawn in search of a match."""
    turns: list[tuple[Played | Passed, int]] = []
    drew = 0
    for event in events:
        if isinstance(event, Drew) and event.why == "turn":
            drew = event.count
        elif isinstance(event, Played | Passed):
            turns.append((event, drew))
            drew = 0
    return turns


def _did(table: RumbleTable, did: Played | Passed, drew: int) -> str:
    action = "passed" if isinstance(did, Passed) else f"played a {did.card.title if did.card else 'card'}"
    return f"{table.players[did.seat]} {f'drew {drew} and ' if drew else ''}{action}"


def _effects(table: RumbleTable, combo: Comboed, events: Sequence[Event]) -> list[str]:
    name = table.players[combo.seat]
    target = "" if combo.target is None else table.players[combo.target]
    draws = stories.who_draws(table, combo.seat, events)
    match combo.rumbler:
        case Rumbler.NINJA if draws:
            return [f"{name} peeks at the top card and throws it to {target}."]
        case Rumbler.PIRATE:
            return [f"{name} puts a card under the draw pile."]
        case Rumbler.ROBOT:
            return [*draws, "Play now runs the other way."]
        case Rumbler.ZOMBIE:
            return draws or ["Nobody draws."]
        case Rumbler.BIGFOOT if combo.target is None:
            return [f"{name} picks a player, who shows everyone their hand."]
        case Rumbler.BIGFOOT:
            return [f"{target} shows everyone their hand."]
        case Rumbler.VAMPIRE if Skipped(combo.target or 0) not in events:
            return [f"{target} will miss a turn."]
        case Rumbler.WEREWOLF:
            return [f"{name} gives {target} a card."]
    return draws


def _afterwards(table: RumbleTable, events: Sequence[Event]) -> list[str]:
    return [
        *stories.pile_news(events, "the discards", "the top card"),
        *(f"{table.players[skipped.seat]} misses this turn." for skipped in every(Skipped, events)),
        *(f"{table.players[won.seat]} wins!" for won in every(Won, events)),
    ]


def _tell_fix(table: RumbleTable, fixed: Fixed, pile: PileFixed, play_on: Sequence[Event]) -> Story:
    more = []
    if (pile.top, pile.called) != (table.top, table.called):
        called = f", and {pile.called} was called" if pile.called else ""
        more.append(f"The top card is a {pile.top.title}{called}." if pile.top else "The top card is not known.")
    if pile.direction != table.direction:
        more.append(f"Play runs {'clockwise' if pile.direction == 'cw' else 'anticlockwise'}.")
    if pile.skips != table.skips:
        more.append(f"{stories.names(table, pile.skips) or 'Nobody'} will miss a turn.")
    if moved := first(TurnMoved, play_on):
        fixed = replace(fixed, turn=moved.seat)
    story = stories.tell_fix(table, fixed, [*more, *_afterwards(table, play_on)], "combo")
    if table.top is None and pile.top and len(story.details) == 1:
        return Story("fix", "the top card", f"The top card is a {pile.top.title}")
    return story
