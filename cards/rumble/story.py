"""RUMBLE's events in words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import TypedDict

from cards import stories
from cards.colors import Color
from cards.events import CaughtUp, Drew, Event, Fixed, Noted, TurnMoved
from cards.phrases import a, capital, listed
from cards.rumble.matching import title_of
from cards.rumble.moves import (
    Buried,
    Called,
    Comboed,
    DrawTold,
    Face,
    Gave,
    Lapsed,
    Match,
    Overdue,
    Passed,
    PileFixed,
    Played,
    Queued,
    Rejoined,
    Skipped,
    Taken,
)
from cards.rumble.table import RumbleTable, apply
from cards.rumble.turns import real_questions
from cards.rumble.who import ComboContext
from cards.stories import Return, Story, every, first

_MATCHES = {
    Match.COLOR: "Colour match.",
    Match.RIVAL: "Rival match.",
    Match.FREE: "No colour was called, so any card goes.",
    Match.UNCHECKED: "Not checked: the card under it was not scanned.",
}
_UNHEARD = "Not checked: nobody told Cardside the colour."
_LAPSED = "A combo’s question went unanswered, so some counts are unsure."


class FaceView(TypedDict):
    rumbler: str
    color: Color | None
    id: str | None


class PlayFacts(TypedDict):
    """What a log entry adds when it is about a card."""

    card: FaceView | None
    match: Match | None
    combo: str | None  # the rumbler whose combo fired
    drew: int  # in search of a match


def face_view(face: Face) -> FaceView:
    return {"rumbler": face.rumbler, "color": face.color, "id": face.id}


def tell(table: RumbleTable, events: Sequence[Event]) -> Story:
    if story := stories.tell_seating(table, events, _afterwards(table, events)):
        return story
    turns = [turn for turn in stories.turn_by_turn(table, events, apply) if _is_news(turn[1])]
    match events:
        case [Fixed() as fixed, PileFixed() as pile, *play_on]:
            return _tell_fix(table, fixed, pile, play_on)
        case [Rejoined(), Fixed(turn=int(turn)), PileFixed(top=top), *_]:
            details = [f"The top card is {a(_card(table, top))}.", f"It is {table.players[turn]}’s turn."]
            return Story("fix", "the missed cards", "Some cards were missed", details)
        case [PileFixed(top=Face() as top)] | [Noted(), *_, PileFixed(top=Face() as top)]:
            return _tell_top(table, top)
        case [Noted(), Taken(cards, own), *_]:
            who = table.players[table.player_to_move()] if own else "Someone"
            return Story("note", "", f"{who} drew {cards}" if cards > 0 else f"{who} put {-cards} back")
        case [*_, Queued(card)]:
            title, facts = title_of(card, table.deck), PlayFacts(card=face_view(card), match=None, combo=None, drew=0)
            return Story("queued", f"the {title}", f"{capital(a(title))} is waiting", (), _question(table), facts)
        case [Called(color)]:
            return Story("call", "the colour", f"{color.title()} comes next")
        case [CaughtUp(), *_]:
            return stories.tell_catch_up(table, [_missed(*turn) for turn in turns], events)
    story, *later = (_tell_turn(*turn) for turn in turns)
    for each in later:  # cards that waited for an answer
        headline = each.headline if each.headline.endswith("!") else f"{each.headline}."
        story = replace(story, orders=[*story.orders, f"Then: {headline}", *each.orders])
    return replace(story, details=[*story.details, _LAPSED]) if first(Lapsed, events) else story


def _is_news(turn: Sequence[Event]) -> bool:
    """Not so a combo whose question lapsed, nor the draws that were seen before an answer."""
    told = any(isinstance(event, Played | Passed | Comboed | DrawTold) for event in turn)
    return told and not first(Lapsed, turn)


def take_back(table: RumbleTable, events: Sequence[Event]) -> list[Return]:
    """Cards that waited for an answer stay on the pile, and wait again."""
    returns, names = [], table.players
    for event in reversed(events):
        match event:
            case Played(seat, card) if card in table.waiting:
                returns.append(Return(f"The {_card(table, card)} stays on the pile.", {seat: 1}))
            case Played(seat, card):
                returns.append(Return(f"{names[seat]} takes back the {_card(table, card)}.", {seat: 1}))
            case Queued(card):
                returns.append(Return(f"Take the {_card(table, card)} off the pile.", {}))
            case Buried(seat):
                returns.append(Return(f"{names[seat]} takes back a card from under the draw pile.", {seat: 1}))
            case Gave(seat, to):
                returns.append(Return(f"{names[to]} gives {names[seat]} a card back.", {seat: 1, to: -1}))
    return returns


def _tell_turn(table: RumbleTable, events: Sequence[Event]) -> Story:
    after = reduce(apply, events, table)
    played, comboed, told = first(Played, events), first(Comboed, events), first(DrawTold, events)
    orders, did = [*_afterwards(table, events), *_question(after)], _did(table, events)
    if overdue := first(Overdue, events):
        late = dict.fromkeys(seat for seat in overdue.seats if seat not in table.owed[: table.overdue])
        orders += [f"{table.players[seat]} still has to draw {overdue.seats.count(seat)}." for seat in late]
    if passed := first(Passed, events):
        return Story("pass", f"{table.players[passed.seat]}’s pass", did, orders=orders)
    if told and not comboed:
        reopened = [] if table.winner is None else ["Play on!"]
        return Story("drew", f"{table.players[told.seat]}’s draw", did, orders=[*reopened, *orders])
    about = played or table.unfinished
    assert about, "every other turn is about a card"
    name, rumbler = table.players[about.seat], about.card and table.deck.characters[about.card.rumbler]
    facts = PlayFacts(
        card=face_view(about.card) if about.card else None,
        match=about.match,
        combo=comboed.rumbler if comboed else None,
        drew=_drew(events),
    )
    if played and rumbler and rumbler.rainbow and after.winner is None:
        shout = "" if rumbler.effects else f"{rumbler.combo}! "
        orders.insert(0, f"{shout}{played.called.title() if played.called else 'The colour called'} comes next.")
    if rumbler and (comboed or after.asking):
        effects = rumbler.power.tell(ComboContext(table, about.seat, comboed.target), events) if comboed else []
        label = f"{name}’s {rumbler.combo}" if played else f"{name}’s draw" if told else "the answer"
        details = [f"{did}."] if _drew(events) else []
        return Story("play", label, f"{rumbler.combo} by {name}!", details, [*effects, *orders], facts)
    why = _UNHEARD if table.called_aloud and about.match is Match.UNCHECKED else _MATCHES.get(about.match)
    return Story("play", f"{name}’s card", did, [why] if about.card and why else [], orders, facts)


def _card(table: RumbleTable, card: Face | None) -> str:
    return title_of(card, table.deck) if card else "card"


def _drew(events: Sequence[Event]) -> int:
    """In search of a match."""
    return sum(drew.count for drew in every(Drew, events) if drew.why in ("turn", "late"))


def _did(table: RumbleTable, events: Sequence[Event]) -> str:
    drew = sum(told.cards for told in every(DrawTold, events)) or _drew(events)
    actions = [f"drew {drew}"] if drew else []
    actions += [f"played {a(_card(table, played.card))}" for played in every(Played, events)]
    actions += ["passed" for _ in every(Passed, events)]
    seats = (event.seat for event in events if isinstance(event, Played | Passed | DrawTold))
    return f"{table.players[next(seats, table.turn or 0)]} {listed(actions)}"


def _missed(table: RumbleTable, events: Sequence[Event]) -> str:
    combos = [table.deck.characters[comboed.rumbler].combo for comboed in every(Comboed, events)]
    return f"{_did(table, events)}{': ' + combos[0] if combos else ''}."


def _question(table: RumbleTable) -> list[str]:
    return [each.text for each in real_questions(table, table.asking, hurried=True)] if table.asking else []


def _afterwards(table: RumbleTable, events: Sequence[Event]) -> list[str]:
    return [
        *stories.pile_news(events, "the discards", "the top card"),
        *(f"{table.players[skipped.seat]} misses this turn." for skipped in every(Skipped, events)),
        *stories.who_wins(table, events),
    ]


def _tell_top(table: RumbleTable, top: Face) -> Story:
    return Story("fix", "the top card", f"The top card is {a(_card(table, top))}")


def _tell_fix(table: RumbleTable, fixed: Fixed, pile: PileFixed, play_on: Sequence[Event]) -> Story:
    more = []
    if (pile.top, pile.called) != (table.top, table.called):
        called = f", and {pile.called} was called" if pile.called else ""
        more.append(
            f"The top card is {a(_card(table, pile.top))}{called}." if pile.top else "The top card is not known."
        )
    if pile.direction != table.direction:
        more.append(f"Play runs {'clockwise' if pile.direction == 'cw' else 'anticlockwise'}.")
    if pile.skips != table.skips:
        more.append(f"{stories.names(table, pile.skips) or 'Nobody'} will miss a turn.")
    if moved := first(TurnMoved, play_on):
        fixed = replace(fixed, turn=moved.seat)
    unchecked = table.unfinished is not None and table.unfinished.match is Match.UNCHECKED
    dropped = "combo" if table.combo_due or unchecked else None
    story = stories.tell_fix(table, fixed, [*more, *_afterwards(table, play_on)], dropped)
    return _tell_top(table, pile.top) if table.top is None and pile.top and len(story.details) == 1 else story
