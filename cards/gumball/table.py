"""A Gumball table, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cards.catalogue import Deck
from cards.events import (
    CaughtUp,
    Dealt,
    Event,
    Finished,
    Fixed,
    Joined,
    Left,
    Reseated,
    Reshuffled,
    TurnClaimed,
    TurnMoved,
    Won,
    apply_shared,
    with_cards,
)
from cards.gumball.deck import GUMBALL, GumballCard
from cards.gumball.moves import (
    Discarded,
    Forgot,
    Laid,
    Listed,
    Overruled,
    Passed,
    Remembered,
    RetryGiven,
    Settled,
    Spelled,
    Traded,
    YoungSet,
)
from cards.table import Seat, Table
from cards.words import is_rude, may_show

WINNING_WORD = "GUMBALL"


@dataclass(frozen=True)
class HouseRules:
    proper_nouns: bool = True
    wild_boosts: bool = True
    free_retry: bool = False


@dataclass(frozen=True)
class Ruling:
    """The word just judged, for as long as the table may overrule it."""

    laid: Laid
    stands: bool
    before: "GumballTable"  # with the word still waiting


@dataclass(frozen=True, kw_only=True)
class GumballTable(Table):
    deal = 10
    face_up = 0

    deck: Deck[GumballCard] = GUMBALL
    rules: HouseRules
    young: frozenset[Seat] = frozenset()  # a house rule: their pass swaps cards, and they get a retry and hints
    words: tuple[Laid, ...] = ()  # that stood, and still lie on the table
    pending: Laid | None = None
    ruling: Ruling | None = None
    just_traded: Seat | None = None  # may still spell GUMBALL
    retrying: bool = False  # the player has drawn, misspelled a word, and may try once more
    won_by_gumball: bool = False
    house_words: Mapping[str, bool] = field(default_factory=dict)
    spellings: frozenset[str] = frozenset()  # this week's: the house words that count and came in a list

    @property
    def won_by_empty_hand(self) -> bool:
        """Whether the winner went out. GUMBALL wins whatever is left in the hand."""
        return super().won_by_empty_hand and not self.won_by_gumball

    @property
    def out_of_play(self) -> tuple[str, ...]:
        """The ids of the cards that lie played. None do once the turn's own shuffle is due."""
        return () if self.shuffles_first else self.played

    @property
    def shuffles_first(self) -> bool:
        """Whether the turn's own draw needs a shuffle, which the player is then told of beforehand."""
        if self.turn is None or self.unsure:
            return False
        return self.draw_pile < (2 if self.recovering(self.turn) else self.opening_draw) and self.on_table > 0

    @property
    def opening_draw(self) -> int:
        """The cards that the turn begins with, unless they have been drawn and counted."""
        return 0 if self.retrying else 1

    @property
    def spelled_gumball(self) -> bool:
        return self.ruling is not None and self.ruling.stands and self.ruling.laid.word == WINNING_WORD

    @property
    def can_hint(self) -> bool:
        """Whether a young player is to move, and may play a word."""
        return self.turn is not None and self.turn in self.young and not (self.pending or self.recovering(self.turn))

    def may_repeat(self, word: str) -> bool:
        return may_show(word) or (word in self.house_words and not is_rude(word))

    def recovering(self, player: Seat) -> bool:
        """Whether the player has one card, and so may only pass."""
        return self.hands[player] == 1 and not self.retrying and player not in self.unsure

    def held_after_opening_draw(self, player: Seat) -> int:
        return self.hands[player] + min(self.opening_draw, self.drawable)


def can_be_house_word(laid: Laid) -> bool:
    return not laid.rude and laid.word != WINNING_WORD


def apply(table: GumballTable, event: Event) -> GumballTable:
    match event:
        case Laid():
            return replace(_turn_begun(table), pending=event)
        case Settled(stands) if table.pending:
            return replace(table, pending=None, ruling=Ruling(table.pending, stands, table))
        case Overruled() if table.ruling:
            return _before_the_ruling(table, table.ruling)
        case Spelled(seat, letters):
            if ruling := table.ruling:
                played = tuple(dict.fromkeys((*table.played, *ruling.laid.ids)))
                table = replace(table, played=played, words=(*table.words, ruling.laid))
            return replace(with_cards(table, seat, -letters), just_traded=None)
        case Passed() | CaughtUp():
            return _turn_begun(table)
        case TurnClaimed():
            table = replace(_moved_on(table), pending=None)
        case Discarded(seat, count):
            return with_cards(table, seat, -count)
        case Traded(seat, card=card):
            if card and card not in table.played:
                table = replace(table, played=(*table.played, card))
            return replace(with_cards(_turn_begun(table), seat, -1), just_traded=seat)
        case YoungSet(seat, on):
            return replace(table, young=table.young | {seat} if on else table.young - {seat})
        case Remembered(word, allow):
            spellings = table.spellings if allow else table.spellings - {word}
            return replace(table, house_words={**table.house_words, word: allow}, spellings=spellings)
        case Listed():
            return _with_list(table, event)
        case Forgot(word):
            others = {kept: counts for kept, counts in table.house_words.items() if kept != word}
            return replace(table, house_words=others, spellings=table.spellings - {word})
        case RetryGiven():
            return replace(table, retrying=True)
        case TurnMoved():
            table = replace(table, retrying=False)
        case Won():
            table = replace(table, won_by_gumball=table.spelled_gumball)
        case Reshuffled():
            table = _shuffled(table, event)
        case Left(seat) if table.pending and table.pending.seat == seat:
            table = replace(table, pending=None)
        case Joined() | Left() | Reseated() | Finished():
            table = _moved_on(table)
        case Fixed(turn=turn, winner=winner) if (turn, winner) == (table.turn, table.winner):
            shuffled = sum(event.hands) + event.draw_pile > sum(table.hands) + table.draw_pile
            table = replace(table, ruling=_recounted(table, event), words=() if shuffled else table.words)
        case Fixed() | Dealt():
            table = replace(_moved_on(table), words=(), pending=None, retrying=False, won_by_gumball=False)
    return apply_shared(table, event)


def _before_the_ruling(table: GumballTable, ruling: Ruling) -> GumballTable:
    """The table with the word waiting again. Changes to players and house words since then stay."""
    return replace(
        ruling.before,
        players=table.players,
        starting_hands=table.starting_hands,
        young=table.young,
        house_words=table.house_words,
        spellings=table.spellings,
        unsure=ruling.before.unsure | table.unsure,
    )


def _with_list(table: GumballTable, listed: Listed) -> GumballTable:
    if listed.replace:
        table = replace(table, house_words={}, spellings=frozenset())
    added = dict.fromkeys(listed.allowed, True) | dict.fromkeys(listed.rejected, False)
    spellings = table.spellings.union(listed.allowed).difference(listed.rejected)
    return replace(table, house_words={**table.house_words, **added}, spellings=spellings)


def _shuffled(table: GumballTable, shuffle: Reshuffled) -> GumballTable:
    """The table with only the latest word left lying, if that was left out. No vote can take a shuffle back."""
    if table.ruling is None:
        return replace(table, played=(), words=())
    played = table.ruling.laid.ids if shuffle.left_out else ()
    before = apply(table.ruling.before, shuffle)
    ruling = replace(table.ruling, before=before) if before.on_table >= 0 else None
    return replace(table, played=played, words=table.words[-1:] if played else (), ruling=ruling)


def _recounted(table: GumballTable, fixed: Fixed) -> Ruling | None:
    """The ruling after a recount. It stays open to challenge if the corrections also add up without the word."""
    if table.ruling is None:
        return None
    before = table.ruling.before
    hands = tuple(held + now - was for held, was, now in zip(before.hands, table.hands, fixed.hands, strict=True))
    before = replace(before, hands=hands, draw_pile=before.draw_pile + fixed.draw_pile - table.draw_pile)
    adds_up = min(hands[seat] for seat in table.order) > 0 and min(before.draw_pile, before.on_table) >= 0
    return replace(table.ruling, before=before) if adds_up else None


def _turn_begun(table: GumballTable) -> GumballTable:
    """The table as a turn starts. If play goes on, nobody was out."""
    return replace(_moved_on(table), begun=True, maybe_out=None)


def _moved_on(table: GumballTable) -> GumballTable:
    """The table once it is too late for a challenge, or for GUMBALL after a trade."""
    return replace(table, ruling=None, just_traded=None)
