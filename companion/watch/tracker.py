"""Turns what happens on the pile into moves, and asks the table what codes cannot tell."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from cards.card_names import card_with_id
from cards.events import Dealt, Drew, Undone
from cards.history import Step
from cards.moves import Move, Turn
from cards.refusals import NoMatch, Refusal
from cards.rumble.matching import Pile, face_of, title_of
from cards.rumble.moves import Comboed, Face, Fix, Landed, NoteMissed, NoteTop, Passed, Played, Unclaimed
from cards.rumble.table import RumbleTable
from cards.stories import first, of_kind
from companion.watch.draws import Draws
from companion.watch.log import (
    Log,
    doubt,
    ends_a_game,
    every_card_was_seen,
    last_games_cards,
    log_move,
    logged_pile,
    logged_top,
    may_have_skipped,
    moves_the_turn_by_hand,
    turn_if_reversed,
    turn_is_unknown,
    undo_of_top,
)
from companion.watch.pile import FRAMES_TO_GO, FRAMES_TO_LOSE, Arrived, DiscardPile, Found, Lifted, Peeking, on_one_pile
from companion.watch.sightings import Code, Sightings

LET_IT_STAND = "Let it stand"


@dataclass(frozen=True)
class Ask:
    code: Literal["wrong_card", "whose_turn"]
    text: str
    choices: Sequence[str]


@dataclass(frozen=True)
class WrongCard:
    """A card on top of the pile that the rules refuse, and that is not in the log."""

    card: str
    why: str
    may_stand: bool  # it is in the table's deck


class Tracker:
    """One camera's unbroken view of one game. All else that it needs is in the log."""

    def __init__(self, log: Log) -> None:
        self.sightings = Sightings()
        self.pile = DiscardPile(self.sightings)
        self.draws = Draws(self.sightings)
        self._log = log
        self._version = log.history.version  # up to which it has followed the log
        self._wrong: WrongCard | None = None
        self._ask: Ask | None = None
        self._asked_at: tuple[int, WrongCard | None] | None = None
        self._after_gap = True
        self._old_pile = last_games_cards(log.history)  # until those cards have been cleared away

    @property
    def table(self) -> RumbleTable:
        table: RumbleTable = self._log.history.table
        return table

    @property
    def unsettled(self) -> bool:
        """Whether more frames of a still table could change anything."""
        return self.sightings.unsettled or self.pile.unsettled or bool(self._old_pile)

    @property
    def sees_old_pile(self) -> bool:
        """Whether the last game's pile is still on the table, after a new deal."""
        return bool(self._old_pile) and not self.table.begun

    @property
    def ask(self) -> Ask | None:
        """The question for the table, if there is one. Phones poll for it, so it is worked out once a change."""
        now = (self._log.history.version, self._wrong)
        if now != self._asked_at:
            self._ask = self._question()
            self._asked_at = now
        return self._ask

    def _question(self) -> Ask | None:
        if turn_is_unknown(self._log.history):
            return self._whose_turn("I may have missed a card.")
        if self._wrong and self.table.turn is not None:
            return Ask("wrong_card", self._wrong.why, [LET_IT_STAND] if self._wrong.may_stand else [])
        if turn_if_reversed(self._log.history) not in (None, self.table.turn) and not self.table.asking:
            return self._whose_turn("Play may have turned round.")
        if may_have_skipped(self._log.history) and not self.table.asking:
            return self._whose_turn("Someone may have missed a turn.")
        return None

    def _whose_turn(self, why: str) -> Ask:
        """The question of whose turn it is. It names the top card, so that the next card outdates an answer."""
        table = self.table
        top = table.real_pile.top
        after = f" after the {title_of(top, table.deck)}" if top else ""
        return Ask("whose_turn", f"{why} Whose turn is it{after}?", [table.players[seat] for seat in table.order])

    def mind_the_gap(self) -> None:
        """Take it that anything may have happened since the last frame."""
        self._after_gap = True
        self.pile.forget()
        self.draws = Draws(self.sightings)

    def see(self, codes: Iterable[Code], middle: complex) -> None:
        """Log whatever one more frame shows. `middle` is the picture's."""
        self.follow_log()
        self.sightings.add_frame(codes)
        self._follow_old_pile()
        if self.sees_old_pile:
            return
        if not self.table.begun:
            self._check_opening_card(middle)
        changes = self.pile.see(middle, logged_pile(self.table), every_card_was_seen(self._log.history))
        self.draws.see(self._log, self.pile.shifted_at)
        if self.pile.frames_unseen > FRAMES_TO_LOSE and logged_top(self.table) and self.table.turn is not None:
            doubt(self._log, self.table.order)  # anyone may be playing
        if self.draws.given > (self.table.rules.draw_limit or math.inf):
            self._missed()  # a pass went untapped
        for change in changes:
            if self.table.turn is None:
                break
            match change:
                case Found():
                    self._found(change)
                case Arrived():
                    self._arrived(change)
                case Lifted(card, uncovered):
                    self._lifted(card, uncovered)
                case Peeking():
                    self._missed()
        self._version = self._log.history.version

    def choose(self, ask: Ask, choice: str) -> None:
        """Take one of the open question's choices. The second answer after missed cards shows which way play runs."""
        if ask.code == "wrong_card":
            self._let_wrong_card_stand()
            self._version = self._log.history.version
            return
        seat = self.table.players.index(choice)
        if seat != self.table.turn and seat == turn_if_reversed(self._log.history):
            log_move(self._log, Fix(turn=seat, direction="ccw" if self.table.direction == "cw" else "cw"))
        else:
            log_move(self._log, Turn(seat))
        self.follow_log()

    def follow_log(self) -> None:
        """Take in the moves that were tapped since it last looked."""
        for step in self._log.history.steps[self._version :]:
            self._follow(step)
        self.draws.settle(self._log)
        self._version = self._log.history.version

    def _follow(self, step: Step[RumbleTable]) -> None:
        if ends_a_game(step):
            self._old_pile = last_games_cards(self._log.history)
        if isinstance(step.events[0], Dealt):
            self.pile = DiscardPile(self.sightings)
            self.draws = Draws(self.sightings)
            self._wrong = None
            self._after_gap = False
        elif self.table.turn is None:
            return
        elif moves_the_turn_by_hand(step):
            doubt(self._log, self.table.order if step.after.begun else ())
            self.draws.start_over(self._log)
            self._name_top()
        elif isinstance(step.events[0], Undone):
            self.draws.start_over(self._log)
        elif step.before.waiting and first(Comboed, step.events):
            doubt(self._log, self.table.order)
        elif first(Passed, step.events) and self.draws.given == self.table.rules.draw_limit:
            self.draws.next_turn()
        elif first(Played, step.events) or first(Passed, step.events):
            self._tapped_turn(step)
        else:
            doubt(self._log, [drew.seat for drew in of_kind(Drew, step.events) if drew.why in ("turn", "late")])

    def _tapped_turn(self, step: Step[RumbleTable]) -> None:
        """Follow a turn that was tapped in. Its draws may yet be seen, and its card may be the wrong one."""
        self.draws.start_over(self._log)
        doubt(self._log, [step.before.player_to_move(), self.table.player_to_move()])
        if self._wrong and first(Played, step.events):
            self._name_top()

    def _follow_old_pile(self) -> None:
        """Add leftover cards that are thrown on a finished game's pile, and forget it once it has been cleared."""
        faces = self.sightings.faces(self.sightings.frame - FRAMES_TO_GO + 1)
        lately = [sightings[0].code for sightings in faces.values()]
        old = [code for code in lately if code.card in self._old_pile]
        is_in_play = (self.table.begun or self.table.top) and self.table.turn is not None
        if is_in_play or not old:
            self._old_pile = set()
        else:
            self._old_pile |= {code.card for code in lately if on_one_pile(code, old[0])}

    def _check_opening_card(self, middle: complex) -> None:
        """Look for the pile again if its first card has gone, or may have been a card beside it."""
        if self.pile.is_beaten_by_another(middle):
            self.pile = DiscardPile(self.sightings)
        elif self.pile.frames_unseen > FRAMES_TO_GO:
            self.pile.forget()

    def _found(self, found: Found) -> None:
        """Take up the pile. Unless its top is the one that the log expects, cards may have been missed."""
        still_wrong = self._wrong is not None and self._wrong.card == found.card
        if not still_wrong:
            if not self._is_expected(found):
                self._missed()
            self._name_top()
        self._after_gap = False

    def _is_expected(self, found: Found) -> bool:
        """Whether no card can have been played unseen before this one."""
        if self.table.begun:
            return self._may_be_logged_top(found.card)
        opening = logged_top(self.table)
        if opening == found.card:
            return True
        if found.saw_others:
            return False
        if opening is None or opening in self.sightings.faces(self.sightings.frame):
            return True
        # Another card has replaced the opening one, unless it could have been played on it.
        return not (self._after_gap or self._goes_on(found.card, opening))

    def _arrived(self, laid: Arrived) -> None:
        onto = laid.onto
        if between := self._card_between(laid):
            self.pile.slip_under_top(between)
            self._play(between, onto)
            onto = between
        self._play(laid.card, onto)

    def _card_between(self, laid: Arrived) -> str | None:
        """A card that was glimpsed in the air, if its having been played makes sense of a mismatch."""
        if self._goes_on(laid.card, laid.onto):
            return None
        for card in reversed(laid.in_the_air):
            if self._goes_on(card, laid.onto) and self._goes_on(laid.card, card):
                return card
        return None

    def _play(self, card: str, onto: str) -> None:
        """Log a card that was laid on another. If that is not the log's top card, something was missed."""
        if self._wrong and self._wrong.may_stand and self._goes_on(card, self._wrong.card):
            self._let_wrong_card_stand()
        elif self._wrong:  # the same player has tried again, and may have left the wrong card there
            self._wrong = None
            doubt(self._log, [self.table.player_to_move()])
            onto = logged_top(self.table) or onto
        if self._was_tapped_in(card, onto):
            self._name_top(card)
            return
        if logged_top(self.table) != onto:
            self._missed()
        if turn_is_unknown(self._log.history):
            self._try(Unclaimed(card), card)
        else:
            self._try(Landed(card, may_win=False), card)

    def _try(self, move: Move, card: str) -> None:
        """Log a card, or hold it as a wrong one if the rules refuse it."""
        try:
            self._log.history.decide(move)
        except Refusal as refusal:
            self._wrong = WrongCard(card, str(refusal), may_stand=isinstance(refusal, NoMatch))
            return
        self.draws.before_card(self._log)
        log_move(self._log, move)

    def _let_wrong_card_stand(self) -> None:
        assert self._wrong
        card = self._wrong.card
        self._wrong = None
        self.draws.start_over(self._log)  # any draws since it landed may be the next player's
        self._try(Landed(card, anyway=True, may_win=False), card)

    def _lifted(self, card: str, uncovered: str) -> None:
        """Undo a card that the log has on top, with any answers to its combo, and nothing else."""
        if self._wrong and self._wrong.card == card:
            self._wrong = None
        if logged_top(self.table) != card:
            return
        if take_back := undo_of_top(self._log.history, card):
            try:
                log_move(self._log, take_back)
            except Refusal:
                self._missed()
            self.draws.start_over(self._log)
        else:
            self._missed()
        self._name_top(uncovered)

    def _missed(self) -> None:
        """Log that the turn and the counts are not known."""
        self._wrong = None
        if self.table.turn is not None and not turn_is_unknown(self._log.history):
            log_move(self._log, NoteMissed())

    def _name_top(self, card: str | None = None) -> None:
        """Tell the log which card is on top, by default the pile's, if it does not know."""
        card = card or self.pile.top
        self._wrong = None
        if card and self._face(card) and card != logged_top(self.table) and not self.table.waiting:
            log_move(self._log, NoteTop(card))

    def _was_tapped_in(self, card: str, onto: str) -> bool:
        """Whether a card that has just landed is the play that was tapped in before it."""
        return self.table.begun and logged_top(self.table) != onto and self._may_be_logged_top(card)

    def _may_be_logged_top(self, card: str) -> bool:
        """Whether a card fits all that the log knows of its top card."""
        top = self.table.real_pile.top
        face = self._face(card)
        if top is None or face is None:
            return top is None
        return top.id in (None, card) and top.color in (None, face.color) and top.rumbler == face.rumbler

    def _goes_on(self, card: str, onto: str) -> bool:
        face = self._face(card)
        return face is not None and Pile(self.table.deck, self._face(onto)).match(face) is not None

    def _face(self, card: str) -> Face | None:
        known = self.table.deck.by_id.get(card)
        return face_of(known) if known else None


def is_a_card(card: str, table: RumbleTable) -> bool:
    """Whether an id is that of any Cardside card, in this table's deck or not."""
    try:
        return card_with_id(card, table.deck) is not None
    except Refusal:
        return True
