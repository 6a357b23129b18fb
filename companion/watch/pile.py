"""RUMBLE's tracker. `see` follows the real pile, and `step` brings the log level with it. There are no pixels here."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal, Self

from cards.events import Dealt, Fixed, Undone
from cards.history import History, Step
from cards.moves import Doubt, Move, Rematch, TakeBack
from cards.phrases import capital
from cards.refusals import GameOver, NotNow, Refusal
from cards.rumble.effects import Reverse, Skip
from cards.rumble.matching import Pile, face_of, title_of
from cards.rumble.moves import Comboed, Fix, Pass, Played, Queued, Rejoin, SawCard, SawDraws, SawTop
from cards.rumble.table import RumbleTable
from cards.stories import every, first
from cards.table import Seat
from companion.watch.draws import Draws
from companion.watch.tracker import Choice, Observation, Question, Tracker

Log = History[RumbleTable]
Check = Literal["direction", "skips", "turn"]

_RECALLED = 4  # cards back, of which a child still knows who played them


@dataclass(frozen=True, kw_only=True)
class PileObservation(Observation):
    top: str | None = None  # the card at rest on the pile
    under: tuple[str, ...] = ()  # the others that show in the pile
    arrived: tuple[str, ...] = ()  # those of them that have come since the last frame, from the bottom up
    in_order: bool = True  # whether that order shows
    unmoved: bool = False  # the top card lies where it lay earlier, so it has been uncovered
    moved: bool = False  # it was on top already, and has been shifted or turned
    apart: bool = False  # it lies away from where the pile was
    glimpsed: str | None = None  # put down on the pile, but not let go or not plain to see
    held: str | None = None  # in a hand over the pile
    beside: tuple[str, ...] = ()  # face up elsewhere. Before a pile is known, any of them may be it
    hand: bool = False  # in the way
    bare: bool = False  # the pile is gone
    unreadable: bool = False
    back: str | None = None  # the code on top of the draw pile


@dataclass(frozen=True)
class PileTracker(Tracker):
    unbroken: bool = False  # this camera saw the log's top card land, or lie there, and has watched since
    pile: tuple[str, ...] = ()  # as it really lies, from the last card that was logged up
    shown: PileObservation = field(default_factory=PileObservation)  # the last frame with a top card
    last: PileObservation = field(default_factory=PileObservation)  # the last frame that settled anything
    changed_at: int = 0  # the log's version when the top card last changed
    cleared: bool = False  # the logged pile was taken away, so `pile` is another
    lost_at: int | None = None  # the log's version when cards turned out to have been missed
    to_check: frozenset[Check] = frozenset()  # what missed cards may have changed. Play goes on while it is asked
    lifted: bool = False  # the log's top card was taken off
    glimpsed: str | None = None
    unordered: frozenset[str] = frozenset()  # cards of `pile` that may have been played in any order, or not at all
    gathered: frozenset[str] = frozenset()  # played cards that may have gone for a reshuffle
    bystanders: frozenset[str] = frozenset()  # cards that already lay beside the pile when its top card landed
    draws: Draws = field(default_factory=Draws)
    notes: tuple[Move, ...] = ()  # draws and doubts, to be logged before any card

    def see(self, seen: PileObservation, history: Log) -> Self:
        table = history.table
        alone = seen.top is not None and seen.top in (self.shown.top, _top_id(table)) and not seen.under
        handled = seen.moved or bool(self.shown.under) or seen.top != self.shown.top
        draws, notes = self.draws.see(seen.back, alone and handled, history)
        lands = seen.top not in (None, self.shown.top) or self.glimpsed
        if notes and lands and table.turn is not None:  # the draw may have come before that card or after it
            notes.append(Doubt((table.turn, table.after(table.turn))))
        after = replace(self, draws=draws, notes=(*self.notes, *notes))
        if seen.glimpsed or (seen.held and seen.held == self.glimpsed):
            after = replace(after, glimpsed=seen.glimpsed)
        if seen.top or seen.bare or seen.unreadable or seen.beside or (seen.glimpsed and not (seen.hand or seen.again)):
            after = replace(after, last=seen)
        # On a busy cloth an empty place looks unreadable. Between games, it is far more likely to be empty.
        if seen.bare or (seen.unreadable and not _in_play(table)):
            return replace(after, pile=(), shown=PileObservation(), cleared=True, lifted=False, glimpsed=None)
        return after._top_is(seen, history) if seen.top else after

    def step(self, history: Log) -> tuple[Self, Move | None]:
        table = history.table
        if self.notes:
            return self._next_note(history)
        if table.turn is None or not self.pile:
            return self, None
        if card := self._unnamed_top(history):
            known = replace(self, unbroken=True, cleared=False, lost_at=None, lifted=False)
            opening = not table.begun
            return replace(known, draws=self.draws.next_turn()) if opening else known, SawTop(card)
        if self._missed_cards(table) and self.lost_at is None:
            return replace(self, lost_at=history.version, notes=(Doubt(tuple(table.order)),)).step(history)
        if self.lifted and self.pile == (_top_id(table),):  # the log has followed, so those cards may come again
            return replace(self, lifted=False, changed_at=history.version), None
        if not self._missed_cards(table) and (self.lost_at is not None or (self.cleared and self._holds_top(table))):
            return replace(self, unbroken=True, cleared=False, lost_at=None).step(history)
        card = self._next_card(table)
        if card is None:
            return self._less_what_was_fixed(history), None
        if card in self.unordered or self._objection(card, history) is not None:
            return self, None
        if self.draws.backs and not self.draws.counting and not (table.marked | table.away).issuperset(table.owed):
            return self, Doubt(table.owed)
        return self._played(card), SawCard(card, counting=self.draws.counting)

    def question(self, history: Log) -> Question | None:
        table = history.table
        if table.turn is None:
            return None
        if self.lost_at is not None and self.pile:
            return self._whose_turn(table)
        if step := self._lifted_step(history):
            return self._undo_it(step, history)
        card = self._next_card(table)
        if card in self.unordered:
            return self._which_first(table)
        if card and (objection := self._objection(card, history)):
            stand = Choice(self._played(card), SawCard(card, anyway=True))
            choices = {"Let it stand": stand} if card in table.deck.by_id else {}
            return Question("wrong_card", objection, choices, alarm=True)
        checks = None if table.asking else self._check_order(table) or self._check_turn(table)
        return self._about_the_view(history) or checks

    def last_player(self, history: Log) -> Seat | None:
        played = first(Played, history.this_game()[::-1])
        return played.seat if played else None

    # Following the real pile

    def _top_is(self, seen: PileObservation, history: Log) -> Self:
        card, table = str(seen.top), history.table
        gathered = self.gathered if seen.under else self.gathered.union(table.played)
        same = replace(self, shown=seen, glimpsed=None, gathered=gathered - {card})
        if card == self.shown.top:
            return same
        after = replace(same, changed_at=history.version, bystanders=frozenset(seen.beside))
        if card == _top_id(table):
            cleared = self.cleared and table.turn is None  # the next game may open with the card that won this one
            return replace(after, pile=(card,), unbroken=True, cleared=cleared, lifted=False, unordered=frozenset())
        if card in _undone(history, self.changed_at):
            return replace(same, pile=(card,), unbroken=True)
        uncovered = seen.unmoved and not _undone(history, 0)
        if not table.begun and (seen.apart or uncovered) and _top_id(table) not in seen.under:
            return replace(after, pile=(card,), cleared=seen.apart or table.top is not None)
        if card in self._unlogged(table):
            return replace(after, pile=self.pile[: self.pile.index(card) + 1])
        if card not in table.played or self.cleared or self._played_again(seen, table):
            return after._landed(seen, self, history)
        if _top_id(table) not in seen.under and (seen.unmoved or self.lifted or table.played[-2:-1] == (card,)):
            return replace(after, pile=(card,), unbroken=True, lifted=True)
        if not self.pile and not self.unbroken:
            return replace(after, pile=(card,))
        return replace(self, glimpsed=card, last=PileObservation(glimpsed=card))  # a slap may have brought it up

    def _played_again(self, seen: PileObservation, table: RumbleTable) -> bool:
        """Whether an old card on top has been reshuffled, drawn and played, by every sign."""
        earlier = table.played[: table.played.index(str(seen.top))]
        over_the_top = _top_id(table) in seen.under or not (self.lifted or table.played[-2:-1] == (seen.top,))
        gathered = seen.top in self.gathered and set(earlier).isdisjoint(seen.under)
        return gathered and over_the_top and not seen.unmoved

    def _landed(self, seen: PileObservation, before: Self, history: Log) -> Self:
        card, table, top = str(seen.top), history.table, _top_id(history.table)
        if not self.pile:
            return self._first_sight(seen, history)
        hidden = [before.glimpsed] if before.glimpsed not in (None, card, *seen.arrived, *self.pile) else []
        new = [*map(str, hidden), *seen.arrived, card]
        after = replace(self, pile=(*(each for each in self.pile if each not in new), *new))
        if hidden or not seen.in_order:
            after = replace(after, unordered=self.unordered.union(new[:-1]))
        if self.lifted and top and top in seen.under:  # it was put back first
            return replace(after, pile=(top, *new), lifted=False)
        if self.lifted:  # this card waits for the answer about that one
            return replace(after, notes=(*self.notes, Doubt(tuple(table.order))))
        disputed = before._next_card(table)
        if disputed is None or not before._objection(disputed, history):
            return after
        if _goes_on(new[0], disputed, table):  # play has gone on from it, so a card was missed or the turn is out
            return replace(after, unbroken=False)
        return replace(after, pile=tuple(each for each in after.pile if each != disputed))

    def _first_sight(self, seen: PileObservation, history: Log) -> Self:
        """A card that the log does not have, from a camera that has seen no other."""
        card, table, top = str(seen.top), history.table, _top_id(history.table)
        after, next_card = replace(self, pile=(card,)), set(table.played).issuperset(seen.under)
        if top and (top in seen.under or (self.unbroken and not self.cleared)):
            after = replace(after, pile=(top, card), cleared=False)
        if self.unbroken or not (next_card and top and top in seen.under and _goes_on(card, top, table)):
            return after
        after = replace(after, to_check=after._may_have_changed(table) | {"turn"})  # another card may lie between
        return replace(after, unbroken=True, notes=(*self.notes, Doubt(tuple(table.order))))

    # Holding it against the log

    def _holds_top(self, table: RumbleTable) -> bool:
        return _top_id(table) in self.pile

    def _missed_cards(self, table: RumbleTable) -> bool:
        if table.top is None and not table.begun:
            return False
        return self.pile[-1] != _top_id(table) and (not self.unbroken or (self.cleared and not self._holds_top(table)))

    def _unlogged(self, table: RumbleTable) -> tuple[str, ...]:
        if (top := _top_id(table)) and top in self.pile:
            return self.pile[self.pile.index(top) + 1 :]
        return tuple(card for card in self.pile if card not in table.played)

    def _next_card(self, table: RumbleTable) -> str | None:
        lifted = self.lifted and not self._holds_top(table)
        if not self.pile or table.top is None or lifted or self._missed_cards(table):
            return None
        return next(iter(self._unlogged(table)), None)

    def _unnamed_top(self, history: Log) -> str | None:
        """The card that the log's top really is: the opening card, or one that the players logged without its id."""
        table, top, last = history.table, history.table.real_pile.top, history.last_move
        undone = _undone(history, self.changed_at)
        ours = [card for card in self.pile if card in table.deck.by_id and card not in undone]
        if not ours or table.waiting:
            return None
        if not table.begun and (self.cleared or top is None):
            return ours[0] if self.cleared else None if self._left_over(history) else ours[-1]
        since_lost = last and self.lost_at is not None and last.version > self.lost_at
        if since_lost and _fixed_the_turn(last) and ours[-1] != _top_id(table):
            return ours[-1]
        if top and top.id:
            return None
        named = {card: face_of(table.deck.by_id[card]) for card in reversed(ours)}
        fits = [card for card, face in named.items() if top and top.name in (face.name, face.rumbler)]
        return next(iter(fits if top else [card for card in named if card not in table.played]), None)

    def _left_over(self, history: Log) -> bool:
        """Whether what lies there is still the last game's pile, or part of it."""
        deal = next((step for step in history.games()[-1][:1] if first(Dealt, step.events)), None)
        if deal is None:
            return False
        old, top, shown = deal.before.played, _top_id(deal.before), self.shown
        lay_there = shown.top == top or (shown.unmoved and shown.top in old)
        played_on = self.changed_at < deal.version and self.pile[0] == top and _runs_on(self.pile, history.table)
        return lay_there or played_on or not set(old).isdisjoint(shown.under)

    def _objection(self, card: str, history: Log) -> str | None:
        """Why a card cannot be logged, in a player's words. It is empty if the card need only wait."""
        if card in _undone(history, self.changed_at):
            return f"The {_title(card, history.table)} was undone, but it is still on the pile. Take it back."
        try:
            history.decide(SawCard(card))
        except (GameOver, NotNow):
            return ""
        except Refusal as refusal:
            return f"{refusal} Take it back."
        return None

    def _lifted_step(self, history: Log) -> Step[RumbleTable] | None:
        top = _top_id(history.table)
        if not self.lifted or top in self.pile:
            return None
        return next((step for step in reversed(history.games()[-1]) if top in _cards_of(step)), None)

    def _played(self, card: str) -> Self:
        after = replace(self, pile=self.pile[self.pile.index(card) :], draws=self.draws.next_turn(), lifted=False)
        return replace(after, to_check=self.to_check | {"turn"}) if self.to_check else after

    def _less_what_was_fixed(self, history: Log) -> Self:
        if not history.table.begun:
            return replace(self, to_check=frozenset())
        return replace(self, to_check=self.to_check - {"turn"}) if _fixed_the_turn(history.last_move) else self

    def _next_note(self, history: Log) -> tuple[Self, Move | None]:
        table, note, rest = history.table, self.notes[0], replace(self, notes=self.notes[1:])
        if table.turn is None or (isinstance(note, Doubt) and table.unsure.issuperset(note.seats)):
            return rest.step(history)
        limit, own = table.rules.draw_limit, table.taken >= len(table.owed) and not table.asking
        if note == SawDraws(1) and limit and own and table.drawn >= limit:  # that player has passed
            return replace(self, draws=self.draws.next_turn()), Pass(0)
        return rest, note

    # Questions

    def _whose_turn(self, table: RumbleTable) -> Question:
        """If a few cards have landed since, it asks who played the first of them, so that they can all be logged."""
        if self.pile[-1] not in table.deck.by_id:
            return Question("wrong_card", "That card is not in this table’s deck. Take it back.", alarm=True)
        pile = self._unlogged(table)
        titles = [_title(card, table) for card in pile[1:]]
        recalled = 0 < len(set(titles)) == len(titles) <= _RECALLED and _runs_on(pile, table) and not self.unordered
        pile = pile if recalled else self.pile[-1:]
        found = PileTracker(unbroken=True, pile=pile, shown=self.shown, draws=self.draws, gathered=self.gathered)
        missed = replace(self, pile=pile[:1]) if recalled else self
        rejoined = replace(found, to_check=missed._may_have_changed(table))
        choices = {table.players[seat]: Choice(rejoined, Rejoin(pile[0], seat)) for seat in table.order}
        if not table.begun:
            choices["Nobody has played yet"] = Choice(found, SawTop(pile[0]))
        elif self.cleared:
            choices["It’s a new game"] = Choice(replace(self, lost_at=None), Rematch(abandon=True))
        cause = "The pile was cleared" if self.cleared else "Some cards were missed"
        who = f"Who played the {titles[0]}?" if recalled else "Whose turn is it now?"
        return Question("whose_turn", f"{cause}. {who}", choices, alarm=True, holds=True)

    def _may_have_changed(self, table: RumbleTable) -> frozenset[Check]:
        """By the combo of any rumbler that shows twice, or that may lie on its twin out of sight."""
        missed = {*self.pile, *self.shown.under}.difference(table.played).intersection(table.deck.by_id)
        rumblers = [table.deck.by_id[card].rumbler for card in missed]
        rumblers += [table.deck.characters[table.top.rumbler]] if table.top else []
        combos = [each for each in rumblers if rumblers.count(each) > 1 or len(missed) == 1]
        effects = {type(effect) for rumbler in combos for effect in rumbler.effects}
        changed: dict[Check, bool] = {
            "direction": Reverse in effects and len(table.order) > 2,
            "skips": Skip in effects,
        }
        return frozenset(check for check, may in changed.items() if may)

    def _check_order(self, table: RumbleTable) -> Question | None:
        """A missed combo may have changed who plays next."""
        player, names = table.player_to_move(), table.players
        if "direction" in self.to_check:
            asked, others = replace(self, to_check=self.to_check - {"direction"}), table.clockwise_from(player)
            choices = {
                names[others[0]]: Choice(asked, Fix(direction="cw")),
                names[others[-1]]: Choice(asked, Fix(direction="ccw")),
            }
            return Question("direction", f"Who plays after {names[player]}?", choices)
        if "skips" in self.to_check:
            asked = replace(self, to_check=self.to_check - {"skips"})
            choices = {names[seat]: Choice(asked, Fix(skips=(*table.skips, seat))) for seat in table.order}
            return Question("skips", "Is anyone about to miss a turn?", {"Nobody": Choice(asked)} | choices)
        return None

    def _check_turn(self, table: RumbleTable) -> Question | None:
        if "turn" not in self.to_check or not self._holds_top(table):
            return None
        sure, card = replace(self, to_check=frozenset()), str(_top_id(table))
        moves = {seat: None if seat == table.turn else Rejoin(card, seat) for seat in table.order}
        choices = {table.players[seat]: Choice(sure, move) for seat, move in moves.items()}
        return Question("check_turn", "A card may have been missed. Whose turn is it now?", choices)

    def _undo_it(self, step: Step[RumbleTable], history: Log) -> Question:
        table, later = history.table, (each for each in history.games()[-1] if each.version > step.version)
        card, answers = str(_top_id(table)), tuple(each.version for each in later if first(Comboed, each.events))
        kept = replace(self, pile=(card, *self._unlogged(table)), lifted=False)
        undone = replace(self, notes=(Doubt(tuple(table.order)),)) if answers else self
        choices = {"Undo": Choice(undone, TakeBack(step.version, answers)), "Keep it": Choice(kept)}
        return Question("lifted", f"The {_title(card, table)} was lifted off the pile. Undo it?", choices, holds=True)

    def _which_first(self, table: RumbleTable) -> Question:
        cards = [card for card in self.pile if card in self.unordered]
        without = tuple(card for card in self.pile if card not in cards)
        none = Choice(replace(self, pile=without, unordered=frozenset()))
        if len(cards) == 1:
            choices = {"Yes": Choice(replace(self, unordered=frozenset())), "No": none}
            return Question("played_too", f"Was the {_title(cards[0], table)} played too?", choices, True, True)
        at, choices = self.pile.index(cards[0]), {}
        for card in cards:
            rest = [other for other in cards if other != card]
            after = replace(self, pile=(*without[:at], card, *rest, *without[at:]))
            after = replace(after, unordered=frozenset(rest if len(rest) > 1 else ()))
            choices[_title(card, table).capitalize()] = Choice(after)
        text = "Two or more cards landed at once. Which of these was played first?"
        return Question("which_first", text, choices | {"None of them": none}, True, True)

    def _about_the_view(self, history: Log) -> Question | None:
        table, seen = history.table, self.last
        if seen.glimpsed and seen.glimpsed == self.glimpsed and seen.glimpsed != _top_id(table):
            landed = PileObservation(top=seen.glimpsed)
            after = replace(self, shown=landed, last=landed, glimpsed=None, changed_at=history.version)
            yes = Choice(after._landed(landed, self, history))
            return Question("on_top", f"Is the {_title(seen.glimpsed, table)} on top now?", {"Yes": yes}, alarm=True)
        if (seen.unreadable or seen.bare) and _in_play(table):
            text = "The top card cannot be read. Nudge it, so that both its codes show."
            return Question("unreadable", text, alarm=seen.unreadable)
        beside = [card for card in seen.beside if card not in self.bystanders and card in table.deck.by_id]
        if not beside:
            return None
        text = "That card is beside the pile. To play it, put it on top."
        if self.pile and table.begun:
            return Question("beside", text)
        choices = {}
        for card in (*self.pile[-1:], *beside):
            shown = PileObservation(top=card, beside=tuple(each for each in (*self.pile, *beside) if each != card))
            chosen = replace(self, pile=(), shown=PileObservation(), last=shown, cleared=not table.begun)
            choices[capital(_title(card, table))] = Choice(chosen._top_is(shown, history))
        text = f"{text} Or which is the pile?" if self.pile else "Which is the pile? Tap its top card."
        return Question("which_pile", text, choices, holds=not self.pile)


def _in_play(table: RumbleTable) -> bool:
    return table.begun and table.turn is not None and table.maybe_out is None


def _fixed_the_turn(step: Step[RumbleTable] | None) -> bool:
    return bool(step and first(Fixed, step.events) and step.before.turn != step.after.turn)


def _top_id(table: RumbleTable) -> str | None:
    return table.real_pile.top.id if table.real_pile.top else None


def _cards_of(step: Step[RumbleTable]) -> list[str | None]:
    """The cards that landed in a step. Those that only stopped waiting had landed before."""
    cards = [*(event.card for event in every(Played, step.events)), *(each.card for each in every(Queued, step.events))]
    return [card.id if card else None for card in cards if card not in step.before.waiting]


def _undone(history: Log, since: int) -> set[str | None]:
    """The cards that have been undone since that version of the log, and since any card was played."""
    cards: set[str | None] = set()
    for step in reversed(history.steps[since:]):
        if isinstance(undone := step.events[0], Undone) and _cards_of(history.steps[undone.version - 1]):
            cards.add(_top_id(step.before))
        elif not step.undone and (_cards_of(step) or first(Dealt, step.events)):
            break
    return cards


def _goes_on(card: str, top: str, table: RumbleTable) -> bool:
    cards = table.deck.by_id
    return card in cards and top in cards and bool(Pile(table.deck, face_of(cards[top])).match(face_of(cards[card])))


def _runs_on(pile: tuple[str, ...], table: RumbleTable) -> bool:
    return all(_goes_on(upper, lower, table) for lower, upper in pairwise(pile))


def _title(card: str, table: RumbleTable) -> str:
    return title_of(face_of(table.deck.by_id[card]), table.deck) if card in table.deck.by_id else "card"
