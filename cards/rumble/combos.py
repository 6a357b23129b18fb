"""A combo is a short list of effects, which happen in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cards.draft import Draft
from cards.events import Doubted, Drew, Event
from cards.phrases import capital
from cards.refusals import BadSeat, ChoiceNeeded
from cards.rumble.effects import Aimed, Draw, Effect, Give, Reverse, Skip
from cards.rumble.moves import Answer
from cards.rumble.who import ComboContext, Question, Who
from cards.stories import of_kind
from cards.table import Seat, T


@dataclass(frozen=True)
class Combo:
    name: str
    effects: Sequence[Effect]
    text: str | None = None  # for the card, in place of the effects' own words
    mercy: bool = False  # whether two-player mercy cuts its cost to 1 card

    def __post_init__(self) -> None:
        object.__setattr__(self, "effects", tuple(self.effects))

    @property
    def words(self) -> str:
        """The effects' own sentences. A combo picks one player and has one race, however many effects use them."""
        sentences = []
        asked = set()
        for effect in self.effects:
            text = effect.text
            who = effect.who if isinstance(effect, Aimed) else None
            if who and who.answer:
                if who.answer in asked:
                    again = "the slowest" if who is Who.SLOWEST else "the player you picked"
                    text = text.replace(who.words, again).replace(capital(who.words), capital(again))
                asked.add(who.answer)
            sentences.append(text)
        return " ".join(sentences)

    @property
    def decides_turn(self) -> bool:
        """Whether its question settles who misses a turn, so that later cards must wait for the answer."""
        return any(isinstance(effect, Skip) and effect.who.answer for effect in self.effects)

    def reaches(self, context: ComboContext) -> tuple[Seat, ...]:
        """The seats whose counts it may change, whatever the answers."""
        seats: set[Seat] = set()
        for effect, then in self._in_order(context):
            if isinstance(effect, Aimed) and not (effect.idle or isinstance(effect, Skip)):
                who = Who.OPPONENTS if effect.who in (Who.FEWEST, Who.MOST) else effect.who  # an answer may change who
                seats.update(who.seats(then), *(question.seats for question in effect.questions(then)))
            if isinstance(effect, Give):
                seats.add(context.player)
        return tuple(sorted(seats))

    def needs_no_answer(self, context: ComboContext) -> bool:
        """Whether its answers could change only counts that are not known."""
        reached = self.reaches(context)
        return bool(reached) and context.table.unsure.issuperset(reached) and not self.decides_turn

    def questions(self, context: ComboContext) -> list[Question]:
        """Its questions, one for each kind of answer: effects that pick a player all mean the same one."""
        asked: dict[str, Question] = {}
        for question in (question for effect, then in self._in_order(context) for question in effect.questions(then)):
            earlier = asked.get(question.answer, question)
            seats = [seat for seat in earlier.seats if seat in question.seats]
            asked[question.answer] = replace(question if earlier.idle else earlier, seats=seats)
        if "slowest" in asked and "target" not in asked:
            asked["slowest"] = replace(asked["slowest"], answer="target")  # a lone choice is always the target
        return list(asked.values())

    def answered(self, context: ComboContext, answer: Answer, hurried: bool) -> ComboContext:
        """The context with its answers checked. A `hurried` play may leave out those that change nothing."""
        questions = self.questions(context)
        has_a_choice = any(question.has_a_choice for question in questions)
        if has_a_choice and answer == Answer() and self.needs_no_answer(context):
            return replace(context, unanswered=True)
        context = replace(context, revealed=answer.revealed)
        for question in questions:
            if question.answer == "target":
                lone_race = answer.target is None and not any(map(_picks, self.effects))
                given = answer.slowest if lone_race else answer.target
                context = replace(context, target=self._seat(context, question, given, hurried))
            elif question.answer == "slowest":
                slowest = answer.target if answer.slowest is None else answer.slowest
                context = replace(context, slowest=self._seat(context, question, slowest, hurried))
        return context

    def can_be_counted(self, context: ComboContext) -> bool:
        """Whether it is known whose cards it moves."""
        aims = [effect.who for effect in self.effects if isinstance(effect, Aimed)]
        return not context.unanswered and not any(who.rests_on_unsure(context) for who in aims)

    def happen(self, draft: Draft[T], context: ComboContext, merciful: bool) -> None:
        """Add its effects' events, stopping if one empties a hand. If it cannot be counted, no cards move."""
        start = len(draft.events)
        effects = self.effects
        if not self.can_be_counted(context):
            draft.add(Doubted(self.reaches(context)))
            effects = [effect for effect in effects if isinstance(effect, Reverse | Skip)]
        for effect in effects:
            for event in effect.happen(replace(context, table=draft.table)):
                if not all(draft.table.hands[seat] for seat in draft.table.order):
                    return
                if merciful and self.mercy and isinstance(event, Drew):
                    event = replace(event, count=0 if of_kind(Drew, draft.events[start:]) else 1)
                draft.add(event)

    def tell(self, context: ComboContext, events: Sequence[Event]) -> list[str]:
        """Its orders for the table, each said once."""
        context = replace(context, others_draw=any(isinstance(effect, Draw) for effect in self.effects))
        return list(dict.fromkeys(order for effect in self.effects for order in effect.tell(context, events)))

    def _in_order(self, context: ComboContext) -> Iterator[tuple[Effect, ComboContext]]:
        """Each effect, with the direction of play that it will find."""
        for effect in self.effects:
            yield effect, context
            if isinstance(effect, Reverse):
                context = replace(context, turned_round=not context.turned_round)

    def _seat(self, context: ComboContext, question: Question, given: Seat | None, hurried: bool) -> Seat | None:
        """The seat that answers a question: the one given, or else the usual one."""
        seat = question.usual if given is None else given
        if seat is None and not (question.idle and hurried):
            raise ChoiceNeeded(f"{self.name}! {question.text}")
        if seat is not None and seat not in question.seats:
            raise BadSeat(f"{self.name} is for another player, not for {context.name(seat)}.")
        return seat


def _picks(effect: Effect) -> bool:
    return isinstance(effect, Aimed) and effect.who.answer == "target"
