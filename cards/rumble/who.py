"""Whom an effect reaches, and what the players must be asked to find that out."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from cards.table import Seat, Table


@dataclass(frozen=True)
class Question:
    """What only the players can know about a combo."""

    text: str
    answer: Literal["target", "slowest", "revealed"]  # the field of the move that takes the answer
    seats: Sequence[Seat]
    usual: Seat | None = None  # meant when no answer is given
    idle: bool = False  # the answer changes no count or turn, so a hurried play need not give it

    @property
    def has_a_choice(self) -> bool:
        return len(self.seats) > 1 or self.answer == "revealed"


@dataclass(frozen=True)
class ComboContext:
    """A combo in progress: the table as it stands, whose combo it is, and the answers."""

    table: Table
    player: Seat
    target: Seat | None = None
    slowest: Seat | None = None
    revealed: Sequence[Seat] = ()
    unanswered: bool = False  # its questions were never answered
    others_draw: bool = False  # whether the combo has a Draw, whose cards no other effect may claim
    turned_round: bool = False  # by an earlier Reverse, when questions are asked before anything has happened

    @property
    def opponents(self) -> list[Seat]:
        """The other seats, in the order that play would reach them."""
        return self.table.opponents_of(self.player)[:: -1 if self.turned_round else 1]

    def name(self, seat: Seat | None = None) -> str:
        return self.table.players[self.player if seat is None else seat]


class Who(StrEnum):
    ME = "me"
    NEXT = "next"
    PREVIOUS = "previous"
    OPPONENTS = "opponents"
    CHOSEN = "chosen"  # any opponent
    ANYONE = "anyone"  # chosen too, but it may be the player
    NEXT_OR_CHOSEN = "next_or_chosen"
    SLOWEST = "slowest"  # to slap the table
    FEWEST = "fewest"  # of the opponents; all of them if they tie
    MOST = "most"

    @property
    def words(self) -> str:
        """Who this is, as a card says it."""
        return _WORDS[self]

    @property
    def answer(self) -> str | None:
        """The field of a move that says who this is, if only the players can know."""
        if self is Who.SLOWEST:
            return "slowest"
        return "target" if self in (Who.CHOSEN, Who.ANYONE, Who.NEXT_OR_CHOSEN) else None

    def rests_on_unsure(self, context: ComboContext) -> bool:
        """Whether it goes by counts that are not known."""
        if self not in (Who.FEWEST, Who.MOST) or len(context.opponents) == 1:
            return False
        return not context.table.unsure.isdisjoint(context.opponents)

    def seats(self, context: ComboContext) -> list[Seat]:
        opponents = context.opponents
        match self:
            case Who.ME:
                return [context.player]
            case Who.NEXT | Who.PREVIOUS:
                return [opponents[0 if self is Who.NEXT else -1]]
            case Who.OPPONENTS:
                return opponents
            case Who.FEWEST | Who.MOST:
                held = (min if self is Who.FEWEST else max)(context.table.hands[seat] for seat in opponents)
                return [seat for seat in opponents if context.table.hands[seat] == held]
        named = context.slowest if self is Who.SLOWEST and context.slowest is not None else context.target
        return [] if named is None else [named]

    def questions(self, context: ComboContext, text: str, idle: bool) -> list[Question]:
        """What to ask to find out who this is. `text` is how the effect asks for a choice."""
        opponents = context.opponents
        only = opponents[0] if len(opponents) == 1 else None
        match self:
            case Who.SLOWEST:
                return [Question("Who was last to slap the table?", "slowest", opponents, only)]
            case Who.CHOSEN:
                return [Question(text, "target", opponents, only, idle)]
            case Who.ANYONE:
                return [Question(text, "target", [*opponents, context.player], only, idle)]
            case Who.NEXT_OR_CHOSEN:
                return [Question(text, "target", opponents, opponents[0], idle)]
        return []


_WORDS = {
    Who.ME: "you",
    Who.NEXT: "the next player",
    Who.PREVIOUS: "the player before you",
    Who.OPPONENTS: "everyone else",
    Who.CHOSEN: "a player you pick",
    Who.ANYONE: "anyone you pick",
    Who.NEXT_OR_CHOSEN: "the next player, or one you pick",
    Who.SLOWEST: "the last to slap the table",
    Who.FEWEST: "whoever else has fewest cards",
    Who.MOST: "whoever else has most cards",
}
