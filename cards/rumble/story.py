"""RUMBLE's events in words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import TypedDict

from cards import stories
from cards.colors import Color
from cards.events import Drew, Event, Fixed, Noted, TurnMoved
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
    Missed,
    Passed,
    PileFixed,
    Played,
    Queued,
    Rejoined,
    Skipped,
)
from cards.rumble.table import RumbleTable, apply
from cards.rumble.turns import real_questions
from cards.rumble.who import ComboContext
from cards.stories import Return, Story, first, of_kind
from cards.table import Seat

_MATCHES = {
    Match.COLOR: "Colour match.",
    Match.RIVAL: "Rival match.",
    Match.FREE: "No colour was called, so any card goes.",
    Match.UNCHECKED: "Not checked: the card under it was not scanned.",
}
_UNHEARD = "Not checked: nobody told Cardside the colour."


class FaceView(TypedDict):
    rumbler: str
    color: Color | None
    id: str | None


class PlayFacts(TypedDict):
    """What a log entry adds when it is about a card."""

    seat: Seat | None  # who laid it, if that is known
    card: FaceView | None
    match: Match | None
    combo: str | None  # the rumbler whose combo fired
    drew: int  # in search of a match


def face_view(face: Face) -> FaceView:
    return {"rumbler": face.rumbler, "color": face.color, "id": face.id}


def tell(table: RumbleTable, events: Sequence[Event]) -> Story:
    """One move in words, given the table before it."""
    if story := stories.tell_shared(table, events, _afterwards(table, events)):
        return story
    match events:
        case [Noted(), *_]:
            return Story("note", "", _note(table, events))
        case [Fixed() as fixed, PileFixed() as pile, *play_on]:
            return _tell_fix(table, fixed, pile, play_on)
        case [Rejoined(), Fixed(turn=int(turn)), *_]:
            return Story("fix", "the missed cards", "Some cards were missed", [f"It is {table.players[turn]}’s turn."])
        case [PileFixed(top=Face() as top), Comboed(), *_]:
            rumbler = table.deck.characters[top.rumbler]
            facts = PlayFacts(seat=None, card=face_view(top), match=Match.COMBO, combo=rumbler.name, drew=0)
            return Story("play", rumbler.combo, f"{rumbler.combo}!", (), [rumbler.power.words], facts)
        case [PileFixed(top=Face() as top)]:
            return _tell_top(table, top)
        case [*_, Queued(card)]:
            return _tell_waiting(table, card)
        case [Called(color)]:
            return Story("call", "the colour", f"{color.title()} comes next")
    turns = stories.turn_by_turn(table, events, apply)
    story, *waited = [_tell_turn(before, turn) for before, turn in turns if _is_a_turn(turn)]
    for later in waited:
        headline = later.headline if later.headline.endswith("!") else f"{later.headline}."
        story = replace(story, orders=[*story.orders, f"Then: {headline}", *later.orders])
    return story


def _is_a_turn(events: Sequence[Event]) -> bool:
    """Whether a run of events has anything to tell. Format 3 also logged lapsed questions and seen draws so."""
    told = any(isinstance(event, Played | Passed | Comboed | DrawTold) for event in events)
    return told and not first(Lapsed, events)


def _note(table: RumbleTable, events: Sequence[Event]) -> str:
    if first(Missed, events):
        return "Some cards may have been missed"
    if isinstance(pile := events[-1], PileFixed):
        return f"The top card is {a(_card(table, pile.top))}"
    drew = first(Drew, events)
    if drew is None:
        return "The draw pile moved"
    name = table.players[drew.seat]
    return f"{name} drew {drew.count}" if drew.count > 0 else f"{name} put {-drew.count} back"


def _tell_waiting(table: RumbleTable, card: Face) -> Story:
    """Tell a card that waits for an answer. Its own combo's rule is called at once."""
    title = title_of(card, table.deck)
    rumbler = table.deck.characters[card.rumbler]
    is_combo = bool(rumbler.effects) and table.real_pile.match(card) in (Match.COMBO, Match.RAINBOW)
    facts = PlayFacts(seat=None, card=face_view(card), match=None, combo=rumbler.name if is_combo else None, drew=0)
    rule = [f"{rumbler.combo}! {rumbler.power.words}"] if is_combo else []
    return Story("queued", f"the {title}", f"{capital(a(title))} is waiting", (), [*rule, *_question(table)], facts)


def take_back(table: RumbleTable, events: Sequence[Event]) -> list[Return]:
    """What undoing a move does to the real cards. Those that waited for an answer stay, and wait again."""
    returns = []
    names = table.players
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
    """Tell one player's pass, draw or card."""
    orders = _afterwards(table, events)
    if passed := first(Passed, events):
        return Story("pass", f"{table.players[passed.seat]}’s pass", _did(table, events), orders=orders)
    told = first(DrawTold, events)
    if told and not first(Comboed, events):
        reopened = [] if table.winner is None else ["Play on!"]
        orders = [*reopened, *orders, *_question(reduce(apply, events, table))]
        return Story("drew", f"{table.players[told.seat]}’s draw", _did(table, events), orders=orders)
    return _tell_card(table, events)


def _tell_card(table: RumbleTable, events: Sequence[Event]) -> Story:
    """Tell a card, or the answer or late draw that set off its combo."""
    after = reduce(apply, events, table)
    just_played = first(Played, events)
    played = just_played or table.unfinished
    assert played, "every other turn is a pass or a draw"
    name = table.players[played.seat]
    rumbler = table.deck.characters[played.card.rumbler] if played.card else None
    comboed = first(Comboed, events)
    is_combo = bool(comboed or after.asking)
    facts = PlayFacts(
        seat=played.seat,
        card=face_view(played.card) if played.card else None,
        match=played.match,
        combo=rumbler.name if rumbler and is_combo else None,
        drew=_drew(events),
    )
    orders = [*_afterwards(table, events), *_question(after)]
    if just_played and rumbler and rumbler.rainbow and after.winner is None:
        shout = "" if rumbler.effects else f"{rumbler.combo}! "
        color = played.called.title() if played.called else "The colour called"
        orders.insert(0, f"{shout}{color} comes next.")
    if not (rumbler and is_combo):
        return Story("play", f"{name}’s card", _did(table, events), _why_it_matches(table, played), orders, facts)
    if comboed and comboed.counted:
        effects = rumbler.power.tell(ComboContext(table, played.seat, comboed.target), events)
    else:
        effects = [rumbler.power.words]
    if just_played:
        label = f"{name}’s {rumbler.combo}"
    else:
        label = f"{name}’s draw" if first(DrawTold, events) else "the answer"
    details = [f"{_did(table, events)}."] if _drew(events) else []
    return Story("play", label, f"{rumbler.combo} by {name}!", details, [*effects, *orders], facts)


def _why_it_matches(table: RumbleTable, played: Played) -> list[str]:
    if played.card is None or played.match not in _MATCHES:
        return []
    if played.match is Match.UNCHECKED and table.called_aloud:
        return [_UNHEARD]
    if table.pile.match(played.card) is None:
        return ["It does not match, but the table let it stand."]
    return [_MATCHES[played.match]]


def _card(table: RumbleTable, card: Face | None) -> str:
    return title_of(card, table.deck) if card else "card"


def _drew(events: Sequence[Event]) -> int:
    """How many cards were drawn in search of a match."""
    return sum(drew.count for drew in of_kind(Drew, events) if drew.why in ("turn", "late"))


def _did(table: RumbleTable, events: Sequence[Event]) -> str:
    """What a player did: "Mum drew 2 and played a red Ninja"."""
    seats = [event.seat for event in events if isinstance(event, Played | Passed | DrawTold)]
    drew = _drew(events)
    if told := first(DrawTold, events):
        drew = told.cards + (table.drawn if told.seat == table.turn else 0)
    actions = [f"drew {drew}"] if drew else []
    actions += [f"played {a(_card(table, played.card))}" for played in of_kind(Played, events)]
    actions += ["passed" for _ in of_kind(Passed, events)]
    return f"{table.players[seats[0]]} {listed(actions)}"


def _question(table: RumbleTable) -> list[str]:
    if table.asking is None:
        return []
    return [question.text for question in real_questions(table, table.asking, hurried=True)]


def _afterwards(table: RumbleTable, events: Sequence[Event]) -> list[str]:
    return [
        *stories.pile_news(table, events, "the discards", "the top card"),
        *(f"{table.players[skipped.seat]} misses this turn." for skipped in of_kind(Skipped, events)),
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
    if table.top is None and pile.top and len(story.details) == 1:
        return _tell_top(table, pile.top)
    return story
