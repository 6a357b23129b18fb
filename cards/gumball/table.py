"""A Gumball table, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cards.decks import GUMBALL
from cards.events import CaughtUp, Dealt, Event, Fixed, Reshuffled, apply_shared, with_cards
from cards.gumball.events import Forgot, Laid, Overruled, Passed, Remembered, Settled, Spelled, Traded
from cards.table import Seat, Table


@dataclass(frozen=True)
class HouseRules:
    proper_nouns: bool = True
    wild_boosts: bool = True


@dataclass(frozen=True)
class Ruling:
    """The word just judged, for as long as the table may overrule it."""

    laid: Laid
    stands: bool
    before: "GumballTable"  # with the word still waiting


@dataclass(frozen=True, kw_only=True)
class GumballTable(Table):
    deck = GUMBALL
    deal = 10
    face_up = 0

    rules: HouseRules
    pending: Laid | None = None
    ruling: Ruling | None = None
    just_traded: Seat | None = None  # may still spell GUMBALL
    played: tuple[str, ...] = ()  # ids that lie on the table
    house_words: Mapping[str, bool] = field(default_factory=dict)

    def recovering(self, player: Seat) -> bool:
        return self.hands[player] == 1

    def held_after_opening_draw(self, player: Seat) -> int:
        return self.hands[player] + min(1, self.drawable)


def apply(table: GumballTable, event: Event) -> GumballTable:
    match event:
        case Laid():
            return replace(_moved_on(table), pending=event)
        case Settled(stands) if table.pending:
            return replace(table, pending=None, ruling=Ruling(table.pending, stands, table))
        case Overruled() if table.ruling:
            return replace(table.ruling.before, house_words=table.house_words)
        case Spelled(seat, letters):
            ids = table.ruling.laid.ids if table.ruling else ()
            played = tuple(dict.fromkeys((*table.played, *ids)))
            return replace(with_cards(table, seat, -letters), played=played, just_traded=None)
        case Passed() | CaughtUp():
            return _moved_on(table)
        case Traded(seat):
            return replace(with_cards(_moved_on(table), seat, -1), just_traded=seat)
        case Remembered(word, allow):
            return replace(table, house_words={**table.house_words, word: allow})
        case Forgot(word):
            return replace(table, house_words={kept: ok for kept, ok in table.house_words.items() if kept != word})
        case Reshuffled(left_out=left_out):
            table = replace(table, played=table.ruling.laid.ids if left_out and table.ruling else ())
        case Fixed(turn=turn):
            table = replace(_moved_on(table), pending=table.pending if turn == table.turn else None)
        case Dealt():
            table = replace(_moved_on(table), pending=None, played=())
    return apply_shared(table, event)


def _moved_on(table: GumballTable) -> GumballTable:
    """The next move shuts the window for a challenge, and for GUMBALL after a trade."""
    return replace(table, ruling=None, just_traded=None)
