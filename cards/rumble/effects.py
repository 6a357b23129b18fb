"""What combos are made of. Each effect knows what to ask, what happens, and how to say it before and after."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from cards.events import Drew, Event, Won
from cards.phrases import a, capital, count
from cards.rumble.moves import Buried, Gave, Mesmerized, Reversed, Shown, Skipped
from cards.rumble.who import ComboContext, Question, Who
from cards.stories import first, of_kind, who_draws


@dataclass(frozen=True)
class Effect(ABC):
    """One step of a combo. Packs and saved tables store its `do` and its fields."""

    do: ClassVar[str]
    label: ClassVar[str]  # as the pack maker offers it
    asks: ClassVar[str] = ""  # to find out who it is for

    @property
    @abstractmethod
    def text(self) -> str:
        """A sentence for the card."""

    def questions(self, context: ComboContext) -> list[Question]:
        return []

    @abstractmethod
    def happen(self, context: ComboContext) -> Sequence[Event]: ...

    @abstractmethod
    def tell(self, context: ComboContext, events: Sequence[Event]) -> list[str]:
        """Orders for the table, from the whole combo's events. A sentence that two effects give is said once."""


@dataclass(frozen=True)
class Aimed(Effect):
    """An effect that happens to someone."""

    idle: ClassVar[bool] = False

    who: Who

    def questions(self, context: ComboContext) -> list[Question]:
        return self.who.questions(context, self.asks, self.idle)

    def _says(self, you: str, they: str) -> str:
        return f"You {you}." if self.who is Who.ME else f"{capital(self.who.words)} {they}."


@dataclass(frozen=True)
class Draw(Aimed):
    do = "draw"
    label = "Draw cards"
    asks = "Who draws?"

    cards: int = 1
    tied: int | None = None  # what each draws instead, when several have fewest or most
    unless: str | None = None  # whoever shows this rumbler is spared

    @property
    def text(self) -> str:
        unless = f", or shows {a(self.unless)}" if self.unless else ""
        tied = f" If tied, {self.tied} each." if self.tied else ""
        return self._says(f"draw {self.cards}", f"draws {self.cards}{unless}") + tied

    def questions(self, context: ComboContext) -> list[Question]:
        shows = [Question(f"Who showed {a(self.unless)}?", "revealed", context.opponents)] if self.unless else []
        return [*super().questions(context), *shows]

    def happen(self, context: ComboContext) -> Sequence[Event]:
        seats = self.who.seats(context)
        cards = self.tied if self.tied and len(seats) > 1 else self.cards
        return [Drew(seat, cards) for seat in seats if not (self.unless and seat in context.revealed)]

    def tell(self, context: ComboContext, events: Sequence[Event]) -> list[str]:
        orders = who_draws(context.table, context.player, events)
        return ["Nobody draws."] if self.unless and not orders else orders


@dataclass(frozen=True)
class Throw(Aimed):
    do = "throw"
    label = "Throw a card from the pile"
    asks = "Who gets the card?"

    @property
    def text(self) -> str:
        return f"Draw a card, peek, and throw it to {self.who.words}."

    def happen(self, context: ComboContext) -> Sequence[Event]:
        return [Drew(seat, 1, "thrown") for seat in self.who.seats(context)]

    def tell(self, context: ComboContext, events: Sequence[Event]) -> list[str]:
        whys = ("thrown",) if context.others_draw else ("thrown", "penalty")  # format 1 logged it as a penalty
        thrown = Counter(drew.seat for drew in of_kind(Drew, events) if drew.why in whys)
        return [
            f"{context.name()} draws {_some(cards)}, peeks, and throws {'it' if cards == 1 else 'them'} "
            f"to {context.name(seat)}."
            for seat, cards in thrown.items()
        ]


@dataclass(frozen=True)
class Skip(Aimed):
    do = "skip"
    label = "Miss a turn"
    asks = "Who misses a turn?"

    @property
    def text(self) -> str:
        return self._says("miss a turn", "misses a turn")

    def happen(self, context: ComboContext) -> Sequence[Event]:
        return [Mesmerized(seat) for seat in self.who.seats(context)]

    def tell(self, context: ComboContext, events: Sequence[Event]) -> list[str]:
        later = [marked.seat for marked in of_kind(Mesmerized, events) if Skipped(marked.seat) not in events]
        return [f"{context.name(seat)} will miss a turn." for seat in later]


@dataclass(frozen=True)
class Reverse(Effect):
    do = "reverse"
    label = "Turn play round"

    @property
    def text(self) -> str:
        return "Play runs the other way."

    def happen(self, context: ComboContext) -> Sequence[Event]:
        return [Reversed("ccw" if context.table.step == 1 else "cw")]

    def tell(self, context: ComboContext, events: Sequence[Event]) -> list[str]:
        return ["Play now runs the other way."] if len(of_kind(Reversed, events)) % 2 else []


@dataclass(frozen=True)
class Give(Aimed):
    do = "give"
    label = "Give my cards away"
    asks = "Who gets your card?"

    cards: int = 1

    @property
    def text(self) -> str:
        return f"Give {_some(self.cards)} to {self.who.words}."

    def happen(self, context: ComboContext) -> Sequence[Event]:
        others = [seat for seat in self.who.seats(context) if seat != context.player]
        return [Gave(context.player, seat) for seat in others for _ in range(self.cards)]

    def tell(self, context: ComboContext, events: Sequence[Event]) -> list[str]:
        given = Counter(gave.to for gave in of_kind(Gave, events))
        return [f"{context.name()} gives {context.name(seat)} {_some(cards)}." for seat, cards in given.items()]


@dataclass(frozen=True)
class Bury(Aimed):
    do = "bury"
    label = "Bury cards under the pile"
    asks = "Who buries a card?"

    who: Who = Who.ME
    cards: int = 1

    @property
    def text(self) -> str:
        return self._says(*(f"{verb} {_some(self.cards)} under the draw pile" for verb in ("put", "puts")))

    def happen(self, context: ComboContext) -> Sequence[Event]:
        return [Buried(seat) for seat in self.who.seats(context) for _ in range(self.cards)]

    def tell(self, context: ComboContext, events: Sequence[Event]) -> list[str]:
        buried = Counter(card.seat for card in of_kind(Buried, events))
        return [f"{context.name(seat)} puts {_some(cards)} under the draw pile." for seat, cards in buried.items()]


@dataclass(frozen=True)
class Reveal(Aimed):
    do = "reveal"
    label = "Show a hand"
    asks = "Who shows their hand?"
    idle = True

    @property
    def text(self) -> str:
        return self._says("show everyone your hand", "shows their hand")

    def happen(self, context: ComboContext) -> Sequence[Event]:
        return [Shown(seat) for seat in self.who.seats(context)]

    def tell(self, context: ComboContext, events: Sequence[Event]) -> list[str]:
        shown = [context.name(hand.seat) for hand in of_kind(Shown, events)]
        if self.who.answer == "target" and not first(Won, events):  # format 1 logged only the target
            shown.append(
                f"{context.name()} picks a player, who" if context.target is None else context.name(context.target)
            )
        return [f"{name} shows everyone their hand." for name in shown]


EFFECTS: Mapping[str, type[Effect]] = {kind.do: kind for kind in (Draw, Skip, Reverse, Give, Bury, Reveal, Throw)}


def _some(cards: int) -> str:
    return "a card" if cards == 1 else count(cards)
