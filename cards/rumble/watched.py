"""Turns as a camera sees them: the card comes first, and its draws and answers whenever the players give them."""

from cards.card_names import color_named
from cards.refusals import BadCount, NotNow, NotPlayable
from cards.rumble.matching import read_face
from cards.rumble.moves import Answer, Called, DrawTold, Landed, Match, PileFixed, Played, Queued, TellDraw
from cards.rumble.table import RumbleTable
from cards.rumble.turns import RumbleDraft, check_match, draw, finish, real_questions

MAX_WAITING = 30


def land(draft: RumbleDraft, move: Landed) -> None:
    table, player = draft.table, draft.table.player_to_move()
    card = read_face(move.card, table.deck)
    if table.top is None and not table.begun:
        draft.add(PileFixed(table.direction, card, None, table.skips))
        return
    match = Match.UNCHECKED if move.anyway else check_match(table.real_pile, card)
    if not table.asking:
        draft.add(Played(player, card, match, None))
        _play_on(draft)
    elif len(table.waiting) < MAX_WAITING:
        draft.add(Queued(card))
    else:
        raise NotNow(f"{MAX_WAITING} cards are waiting. Answer {table.asking.combo} first.")


def answer(draft: RumbleDraft, move: Answer) -> None:
    if not draft.table.asking:
        raise NotNow("No combo is waiting for an answer.")
    finish(draft, move, hurried=True)
    _play_on(draft)


def tell_draw(draft: RumbleDraft, move: TellDraw) -> None:
    """A player who seemed to go out, but had drawn, plays on and gets the combo after all."""
    table = draft.table
    table.check_seats(move.seat)
    if move.cards < 1:
        raise BadCount("Say how many cards were drawn: 1 or more.")
    false_win = move.seat == table.winner and table.won_by_empty_hand
    if not false_win:
        table.player_to_move()
    draft.add(DrawTold(move.seat, move.cards))
    draw(draft, move.seat, move.cards, "turn" if move.seat == table.turn and not table.asking else "late")
    if false_win and _finish_unless_asking(draft):
        _play_on(draft)


def call(table: RumbleTable, color: str) -> Called:
    table.player_to_move()
    if not table.pile.takes_a_call or table.waiting:
        raise NotPlayable("A colour is called only while a rainbow card is on top.")
    return Called(color_named(color, table.deck))


def _play_on(draft: RumbleDraft) -> None:
    """Finish the card just played, then those that are waiting, until one wins or has a question."""
    while (player := draft.table.turn) is not None:
        table = draft.table
        if table.unfinished:
            if not _finish_unless_asking(draft):
                return
        elif table.waiting:
            draft.add(Played(player, table.waiting[0], table.pile.match(table.waiting[0]) or Match.UNCHECKED, None))
        else:
            return


def _finish_unless_asking(draft: RumbleDraft) -> bool:
    table = draft.table
    if table.asking and table.hands[table.player_to_move()] and real_questions(table, table.asking, hurried=True):
        return False
    finish(draft, Answer(), hurried=True)
    return True
