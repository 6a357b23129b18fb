"""A RUMBLE table, and how each event changes it."""

from dataclasses import dataclass, replace
from typing import Literal

from cards.catalogue import Deck
from cards.colors import Color
from cards.events import Dealt, Drew, Event, Fixed, Left, Reshuffled, TurnClaimed, TurnMoved, apply_shared, with_cards
from cards.rumble.deck import RUMBLE, RumbleCard, Rumbler
from cards.rumble.matching import Pile
from cards.rumble.moves import (
    Buried,
    Called,
    Comboed,
    Direction,
    DrawTold,
    Face,
    Gave,
    Match,
    Mesmerized,
    Missed,
    Passed,
    PileFixed,
    Played,
    Queued,
    Rejoined,
    Reversed,
    Skipped,
)
from cards.rumble.who import ComboContext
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

    @property
    def uncounted(self) -> frozenset[Seat]:
        if self.waiting:
            return frozenset(self.order)
        return self.unsure | self.reached

    @property
    def reached(self) -> frozenset[Seat]:
        """The seats whose counts hang on the open question."""
        if self.asking is None:
            return frozenset()
        return frozenset(self.asking.power.reaches(ComboContext(self, self.player_to_move())))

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
        """The pile as it lies, with the waiting cards on it."""
        if not self.waiting:
            return self.pile
        pile = Pile(self.deck, self.waiting[-1])
        return replace(pile, called_aloud=pile.takes_a_call)

    @property
    def combo_due(self) -> Rumbler | None:
        """The rumbler whose combo the last card set off, until it has been played out."""
        played = self.unfinished
        if played is None or played.card is None or played.match not in (Match.COMBO, Match.RAINBOW):
            return None
        rumbler = self.deck.characters[played.card.rumbler]
        return rumbler if rumbler.effects else None

    @property
    def asking(self) -> Rumbler | None:
        """The rumbler whose combo waits for an answer."""
        return None if self.turn is None else self.combo_due


def apply(table: RumbleTable, event: Event) -> RumbleTable:
    """The table after one event."""
    match event:
        case Played(seat, card, match, called):
            table = _topped(_played_on(with_cards(table, seat, -1), seat), card)
            table = replace(table, called=called, called_aloud=match is Match.RAINBOW and called is None)
            return replace(table, unfinished=event, waiting=table.waiting[1:])
        case Comboed():
            return replace(table, unfinished=None)
        case Passed(seat):
            return _played_on(table, seat)
        case Queued(card):
            return replace(table, waiting=(*table.waiting, card))
        case Drew(seat, count, "seen") if seat == table.turn:
            table = replace(table, drawn=table.drawn + count)
        case Missed() | Rejoined():
            return replace(_afresh(table), begun=True, maybe_out=None)
        case TurnClaimed():
            table = _afresh(table)
        case DrawTold(seat) if seat == table.winner:
            return replace(table, turn=seat, winner=None)
        case DrawTold(seat, cards):
            if seat == table.turn:
                table = replace(table, drawn=table.drawn + cards)
            return _played_on(table, seat)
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
            if not table.begun:  # the card before was never the opening card
                table = replace(table, played=())
            aloud = table.called_aloud and (top, called) == (table.top, table.called)
            return replace(_topped(table, top), direction=direction, called=called, called_aloud=aloud, skips=skips)
        case Reshuffled():
            table = _topped(replace(table, played=()), table.top)
        case TurnMoved():
            table = replace(table, unfinished=None, drawn=0)
        case Fixed(turn=turn, winner=winner) if (turn, winner) != (table.turn, table.winner):
            table = _afresh(table)
        case Dealt():
            table = replace(_afresh(table), direction="cw", top=None, called=None, called_aloud=False, skips=())
    return apply_shared(table, event)


def _played_on(table: RumbleTable, seat: Seat) -> RumbleTable:
    """The table once a player has played or drawn, which shows that they were not out."""
    maybe_out = None if seat == table.maybe_out else table.maybe_out
    return replace(table, begun=True, maybe_out=maybe_out)


def _afresh(table: RumbleTable) -> RumbleTable:
    """The table with nothing left of the turn that was under way. A dropped question leaves its counts unsure."""
    return replace(table, unsure=table.uncounted, unfinished=None, drawn=0, waiting=())


def _topped(table: RumbleTable, top: Face | None) -> RumbleTable:
    """The table with this card on top of the pile."""
    ids = [top.id] if top and top.id else []
    return replace(table, top=top, played=(*(under for under in table.played if under not in ids), *ids))
