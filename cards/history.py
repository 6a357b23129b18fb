"""A game as a log of events: replay, undo, and what each step did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Generic

from cards import stories
from cards.engine import Engine
from cards.events import Dealt, Doubted, Event, Hinted, Kept, LookedUp, Noted, Reshuffled, TurnEvent, TurnMoved, Undone
from cards.moves import Move, TakeBack, Undo
from cards.refusals import NothingToUndo
from cards.stories import Story, first
from cards.table import T, Table
from cards.words import may_show

STORIES_KEPT = 100


@dataclass(eq=False)
class Step(Generic[T]):
    """One entry of the log: all the events of one move."""

    version: int
    events: Sequence[Event]
    before: T
    after: T
    undone: bool = False

    @property
    def aside(self) -> bool:
        """Whether it is only a note, which is not announced."""
        return isinstance(self.events[0], Noted)

    @property
    def can_be_undone(self) -> bool:
        """Whether it is a move. No undo hides a note, a look-up, a hint or another undo."""
        return not isinstance(self.events[0], Noted | LookedUp | Hinted | Undone)

    @property
    def is_turn(self) -> bool:
        """Whether it is a turn, a deal, an undo or a win, and not a vote, an answer or a correction."""
        return first(TurnEvent, self.events) is not None or self.before.winner != self.after.winner

    @property
    def moves_play_on(self) -> bool:
        """Whether a tap from before it may have been meant for another turn."""
        return self.is_turn or first(TurnMoved, self.events) is not None or self.before.turn != self.after.turn


class History(Generic[T]):
    def __init__(self, engine: Engine[T], table: T) -> None:
        self.engine = engine
        self.table = table
        self.steps: list[Step[T]] = []
        self._standing: list[Step[T]] = []  # the moves that undo can still take back
        self._told: dict[Step[T], Story] = {}

    @property
    def version(self) -> int:
        return len(self.steps)

    @property
    def last_move(self) -> Step[T] | None:
        return self._standing[-1] if self._standing else None

    def decide(self, move: Move) -> list[Event]:
        """The events that a move would add. Changes nothing; raises a Refusal."""
        if not isinstance(move, Undo | TakeBack):
            return self.engine.decide(self.table, move)
        if self.last_move is None:
            raise NothingToUndo("There is nothing to undo yet.")
        undone = Undone(move.version, move.answers) if isinstance(move, TakeBack) else Undone(self.last_move.version)
        if self.steps[undone.version - 1] not in self._standing:  # it could not be replayed
            raise NothingToUndo("That can no longer be undone.")
        step = self._with_answers(undone)
        return [undone, *self._lasting_shuffle(step), *self._lasting_changes(step)]

    def after(self, events: Sequence[Event]) -> T:
        """The table that these events would lead to."""
        if isinstance(undone := events[0], Undone):
            return reduce(self.engine.apply, events[1:], self.steps[undone.version - 1].before)
        return reduce(self.engine.apply, events, self.table)

    def record(self, events: Sequence[Event]) -> None:
        """Add a move's events to the log."""
        step = Step(self.version + 1, events, self.table, self.after(events))
        if isinstance(undone := events[0], Undone):
            del self._standing[self._standing.index(self.steps[undone.version - 1]) :]
            for version in (undone.version, *undone.answers):
                self.steps[version - 1].undone = True
        if step.can_be_undone:
            self._standing.append(step)
        self.steps.append(step)
        self.table = step.after

    def tell(self, step: Step[T]) -> Story:
        """A step in words. The latest are kept, since every state tells them again."""
        if step not in self._told:
            if len(self._told) == STORIES_KEPT:
                del self._told[next(iter(self._told))]
            self._told[step] = self._story(step)
        return self._told[step]

    def _story(self, step: Step[T]) -> Story:
        match step.events:
            case [Undone(version) as undone, *lasting]:
                move = self._with_answers(undone)
                returns = self.engine.take_back(move.before, move.events)
                orders = stories.put_back(move.before, move.after, move.events, returns)
                shuffled = "The shuffle stands. Find any card that must go back in the draw pile."
                details = [shuffled] if first(Reshuffled, lasting) else []
                return Story("undo", "", f"Undid {self.tell(self.steps[version - 1]).label}", details, orders)
            case [LookedUp(word)]:
                details = ["Testing a word before you play it is against the rules."]
                shown = word if word and may_show(word) else "a word"
                return Story("lookup", "", f"Someone looked up {shown}", details)
            case [Hinted(seat)]:
                return Story("hint", "", f"{step.before.players[seat]} had a hint")
        return self.engine.tell(step.before, step.events)

    def this_game(self) -> list[Event]:
        """The events that still stand since the last deal."""
        steps = reversed(list(self.this_game_backwards()))
        return [event for step in steps for event in step.events]

    def this_game_backwards(self) -> Iterator[Step[T]]:
        """The steps since the deal that have not been undone, the latest first."""
        for step in reversed(self.steps):
            if step.undone:
                continue
            if isinstance(step.events[0], Dealt):
                return
            yield step

    def games(self) -> list[list[Step[T]]]:
        """The moves that still stand, game by game."""
        games: list[list[Step[T]]] = [[]]
        for step in self._standing:
            if isinstance(step.events[0], Dealt):
                games.append([])
            games[-1].append(step)
        return games

    def _with_answers(self, undone: Undone) -> Step[T]:
        """The undone move, as if its answers had come with it."""
        move = self.steps[undone.version - 1]
        for answer in (self.steps[version - 1] for version in undone.answers):
            counts = zip(move.after.hands, answer.before.hands, answer.after.hands, strict=False)
            after = replace(move.after, hands=tuple(held + now - was for held, was, now in counts))
            move = replace(move, events=[*move.events, *answer.events], after=after)
        return move

    def _lasting_shuffle(self, move: Step[T]) -> list[Event]:
        """Shuffle again after an undo, if this game has had a shuffle since the move. Nobody can unshuffle cards."""
        table = move.before
        for step in self.steps[move.version - 1 :]:
            if first(Dealt, step.events):
                break
            if first(Reshuffled, step.events) and (spare := table.on_table - table.face_up) > 0:
                return [Reshuffled(spare, table.face_up)]
        return []

    def _lasting_changes(self, move: Step[T]) -> list[Event]:
        """Carry over an undo the draws, recounts, changes of seat and doubts that came after the move."""
        before = move.before
        now = self.table
        reseated = _seating(now) != _seating(move.after)
        if reseated and (_seating(before) != _seating(move.after) or before.winner is not None):
            raise NothingToUndo("That cannot be undone, as the players have changed since. Tap a seat to put it right.")
        if isinstance(move.events[0], Dealt):
            return []
        events: list[Event] = []
        seated = now if reseated else before
        counted_since = move.after.unsure - now.unsure
        doubted_since = now.unsure - move.after.unsure
        unsure = (before.unsure | doubted_since) - counted_since
        if reseated or now.hands != move.after.hands:
            hands = _hands_without(move, now)
            kept = tuple(0 if seat in seated.away else max(1, hands[seat]) for seat in seated.seats)
            unsure |= {seat for seat in seated.order if kept[seat] != hands[seat]}
            events.append(Kept(*_seating(seated), kept))
        if before.turn is not None and before.turn in seated.away:
            as_now_seated = replace(before, ring=seated.ring, away=seated.away)
            events.append(TurnMoved(as_now_seated.after(before.turn)))
        if doubted := unsure.intersection(seated.order) - before.unsure:
            events.append(Doubted(tuple(sorted(doubted))))
        return events


def _hands_without(move: Step[T], now: Table) -> list[int]:
    """Today's counts, less what one earlier move did to them."""
    hands = list(now.hands)
    for seat in move.before.seats:
        hands[seat] -= move.after.hands[seat] - move.before.hands[seat]
    return hands


def _seating(table: Table) -> tuple[tuple[str, ...], tuple[int, ...], tuple[int, ...], tuple[int, ...]]:
    """Who sits where, as the first fields of `Kept`."""
    return table.players, table.ring, tuple(sorted(table.away)), table.starting_hands
