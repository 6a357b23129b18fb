"""A RUMBLE table, and how each event changes it."""

from dataclasses import dataclass, replace
from typing import Literal

from cards.colors import Color
from cards.decks import RUMBLE
from cards.events import Dealt, Event, apply_shared, with_cards
from cards.rumble.events import Buried, Gave, Mesmerized, PileFixed, Played, Reversed, Skipped
from cards.rumble.matching import Face, Match, match_of, what_follows
from cards.rumble.moves import Direction
from cards.table import Seat, Table


@dataclass(frozen=True)
class HouseRules:
    draw_limit: Literal[3] | None = None
    two_player_mercy: bool = False


@dataclass(frozen=True, kw_only=True)
class RumbleTable(Table):
    deck = RUMBLE
    deal = 7
    face_up = 1

    rules: HouseRules
    direction: Direction = "cw"
    top: Face | None = None
    called: Color | None = None  # by whoever played the unicorn on top
    called_aloud: bool = False  # a quick unicorn's colour, which the referee never hears
    skips: tuple[Seat, ...] = ()

    @property
    def step(self) -> int:
        return 1 if self.direction == "cw" else -1

    @property
    def most_draws(self) -> int:
        """How many cards a player with no match draws before passing."""
        return min(self.rules.draw_limit or self.drawable, self.drawable)

    @property
    def follows(self) -> str | None:
        return "the colour that was called, or a Unicorn" if self.called_aloud else what_follows(self.top, self.called)

    def match(self, card: Face) -> Match | None:
        match = match_of(card, self.top, self.called)
        return Match.UNCHECKED if self.called_aloud and match is Match.FREE else match


def apply(table: RumbleTable, event: Event) -> RumbleTable:
    match event:
        case Played(seat, card, match, called):
            aloud = match is Match.RAINBOW and called is None
            return replace(with_cards(table, seat, -1), top=card, called=called, called_aloud=aloud)
        case Buried(seat):
            return replace(with_cards(table, seat, -1), draw_pile=table.draw_pile + 1)
        case Gave(seat, to):
            return with_cards(with_cards(table, seat, -1), to, 1)
        case Reversed(direction):
            return replace(table, direction=direction)
        case Mesmerized(seat):
            return replace(table, skips=tuple(sorted({*table.skips, seat})))
        case Skipped(seat):
            return replace(table, skips=tuple(marked for marked in table.skips if marked != seat))
        case PileFixed(direction, top, called, skips):
            aloud = table.called_aloud and (top, called) == (table.top, table.called)
            return replace(table, direction=direction, top=top, called=called, called_aloud=aloud, skips=skips)
        case Dealt():
            table = replace(table, direction="cw", top=None, called=None, called_aloud=False, skips=())
    return apply_shared(table, event)
