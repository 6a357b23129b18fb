"""A RUMBLE table, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from cards.catalogue import Deck
from cards.colors import Color
from cards.events import Dealt, Drew, Event, Fixed, Left, Reshuffled, TurnMoved, Vouched, apply_shared, with_cards
from cards.rumble.deck import RUMBLE, RumbleCard, Rumbler
from cards.rumble.matching import Pile
from cards.rumble.moves import (
    Asked,
    Buried,
    ByCamera,
    Called,
    Comboed,
    Direction,
    DrawTold,
    Face,
    Gave,
    Match,
    Mesmerized,
    Overdue,
    Passed,
    PileFixed,
    Played,
    Queued,
    Rejoined,
    Reversed,
    Skipped,
    Taken,
)
from cards.table import Seat, Table


@dataclass(frozen=True)
class HouseRules:
    draw_limit: Literal[3] | None = None
    two_player_mercy: bool = False


@dataclass(frozen=True, kw_only=True)
class RumbleTable(Table):
    deal = 7
    face_up = 1

    deck: Deck[RumbleCard] = RUMBLE
    rules: HouseRules
    direction: Direction = "cw"
    top: Face | None = None
    called: Color | None = None
    called_aloud: bool = False
    skips: tuple[Seat, ...] = ()
    drawn: int = 0  # by the player to move, as told so far this turn
    unfinished: Played | None = None  # no combo or next turn has followed it: it won, or its question is open
    waiting: tuple[Face, ...] = ()  # landed since the question opened
    by_camera: bool = False  # a camera logged the card that is being played, or one that waits
    asked: frozenset[Seat] = frozenset()  # whose counts hang on the open question
    owed: tuple[Seat, ...] = ()  # who must take the next cards off the draw pile, as penalties: a seat for each
    overdue: int = 0  # how many of those are from before the last card
    taken: int = 0  # cards seen to leave the draw pile since the last card
    untold: Mapping[Seat, int] = field(default_factory=dict)  # draws seen, less draws tapped, in each seat's last turn

    @property
    def marked(self) -> frozenset[Seat]:
        return self.unsure | (self.asked - self.away)

    def may_go_out(self, seat: Seat) -> bool:
        return super().may_go_out(seat) and not self.by_camera

    def not_yet_seen(self, seat: Seat, cards: int) -> int:
        """How many of these tapped draws are not counted already, as the camera saw them."""
        return cards - min(max(cards, 0), max(self.untold.get(seat, 0), 0))

    @property
    def step(self) -> int:
        return 1 if self.direction == "cw" else -1

    @property
    def most_draws(self) -> int:
        """How many more cards a player with no match draws before passing."""
        limit = self.rules.draw_limit
        return min(max(limit - self.drawn, 0), self.drawable) if limit else self.drawable

    @property
    def pile(self) -> Pile:
        return Pile(self.deck, self.top, self.called, self.called_aloud)

    @property
    def real_pile(self) -> Pile:
        """As it lies, with the waiting cards on it."""
        if not self.waiting:
            return self.pile
        pile = Pile(self.deck, self.waiting[-1])
        return replace(pile, called_aloud=pile.takes_a_call)

    @property
    def combo_due(self) -> Rumbler | None:
        played = self.unfinished
        if played is None or played.card is None or played.match not in (Match.COMBO, Match.RAINBOW):
            return None
        rumbler = self.deck.characters[played.card.rumbler]
        return rumbler if rumbler.effects else None

    @property
    def asking(self) -> Rumbler | None:
        return None if self.turn is None else self.combo_due


def apply(table: RumbleTable, event: Event) -> RumbleTable:
    match event:
        case Played(seat, card, match, called):
            if table.by_camera and card and card.id in table.played:  # so the discards were reshuffled, untold
                table = replace(table, played=table.played[-1:])
            aloud = match is Match.RAINBOW and called is None
            table = replace(with_cards(table, seat, -1), called=called, called_aloud=aloud, waiting=table.waiting[1:])
            return replace(_topped(_played_on(table), card), unfinished=event)
        case Comboed():
            return replace(table, unfinished=None, asked=frozenset())
        case Passed():
            return _played_on(table)
        case Queued(card):
            return replace(table, waiting=(*table.waiting, card), maybe_out=None)
        case ByCamera():
            return replace(table, by_camera=True)
        case Asked(seats):
            return replace(table, asked=frozenset(seats))
        case Vouched(seats):
            table = replace(table, asked=table.asked.difference(seats))
        case Taken(cards, own) if table.turn is not None:
            return replace(_with_untold(table, table.turn, own), taken=table.taken + cards)
        case Overdue(seats):
            return replace(table, owed=seats, overdue=len(seats))
        case Drew(seat, count, "penalty" | "thrown"):
            table = replace(table, owed=table.owed + (seat,) * count)
        case Drew(seat, count, "deal"):
            table = replace(table, owed=table.owed + (seat,) * count, taken=min(table.taken, len(table.owed)))
        case Drew(_, count, "seen"):
            table = replace(table, drawn=table.drawn + count)
        case Rejoined():
            return replace(_afresh(table), begun=True, maybe_out=None)
        case DrawTold(seat) if seat == table.winner:
            return replace(table, turn=seat, winner=None)
        case DrawTold(seat, cards):
            still_asked = None if seat == table.maybe_out else table.maybe_out
            drawn = table.drawn + (table.not_yet_seen(seat, cards) if seat == table.turn else 0)
            return replace(_with_untold(table, seat, -cards), drawn=drawn, begun=True, maybe_out=still_asked)
        case Called(color):
            return replace(table, called=color, called_aloud=False)
        case Buried(seat):
            return replace(with_cards(table, seat, -1), draw_pile=table.draw_pile + 1)
        case Gave(seat, to):
            return with_cards(with_cards(table, seat, -1), to, 1)
        case Reversed(direction):
            return replace(table, direction=direction)
        case Mesmerized(seat):
            return replace(table, skips=tuple(sorted({*table.skips, seat})))
        case Skipped(seat) | Left(seat):
            table = replace(table, skips=tuple(marked for marked in table.skips if marked != seat))
        case PileFixed(direction, top, called, skips):
            if top is None and not table.begun:  # the card before was never the opening card
                table = replace(table, played=())
            aloud = table.called_aloud and (top, called) == (table.top, table.called)
            return replace(_topped(table, top), direction=direction, called=called, called_aloud=aloud, skips=skips)
        case Reshuffled():
            table = _topped(replace(table, played=()), table.top)
        case TurnMoved(seat):
            table = replace(table, unfinished=None, drawn=0, untold={**table.untold, seat: 0})
            table = replace(table, by_camera=table.by_camera and bool(table.waiting))
        case Fixed(turn=turn, winner=winner) if (turn, winner) != (table.turn, table.winner):
            table = _afresh(table)
        case Dealt():
            table = replace(_afresh(table), direction="cw", top=None, called=None, called_aloud=False, skips=())
    return apply_shared(table, event)


def _played_on(table: RumbleTable) -> RumbleTable:
    return replace(table, begun=True, maybe_out=None, owed=(), overdue=0, taken=0)


def _afresh(table: RumbleTable) -> RumbleTable:
    """With nothing left over of the turn that was under way. A question that is dropped leaves its doubts."""
    table = replace(table, unsure=table.marked, asked=frozenset(), by_camera=False)
    return replace(table, unfinished=None, drawn=0, waiting=(), owed=(), overdue=0, taken=0, untold={})


def _with_untold(table: RumbleTable, seat: Seat, change: int) -> RumbleTable:
    return replace(table, untold={**table.untold, seat: table.untold.get(seat, 0) + change})


def _topped(table: RumbleTable, top: Face | None) -> RumbleTable:
    ids = [top.id] if top and top.id else []
    return replace(table, top=top, played=(*(under for under in table.played if under not in ids), *ids))
