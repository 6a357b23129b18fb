"""Turns that are told piece by piece: the card as it lands, and its draws and answers whenever they come, if ever."""

from cards.card_names import color_named
from cards.events import Doubted, Drew, Noted
from cards.refusals import BadCount, NotNow, NotPlayable
from cards.rumble.effects import Reverse
from cards.rumble.matching import read_face
from cards.rumble.moves import (
    Answer,
    Called,
    Comboed,
    DrawTold,
    Face,
    Landed,
    Match,
    Missed,
    NoteDraws,
    PileFixed,
    Played,
    Queued,
    TellDraw,
)
from cards.rumble.table import RumbleTable
from cards.rumble.turns import RumbleDraft, check_match, draw, finish, real_questions
from cards.rumble.who import ComboContext

MAX_WAITING = 30


def land(draft: RumbleDraft, move: Landed) -> None:
    """Give a card to the player to move. The first one opens the pile, and any waits while a question is open."""
    table = draft.table
    player = table.player_to_move()
    card = read_face(move.card, table.deck)
    if table.top is None and not table.begun:
        draft.add(_on_top(table, card))
        return
    match = Match.UNCHECKED if move.anyway else check_match(table.real_pile, card)
    draft.may_win = move.may_win
    if not table.asking:
        draft.add(Played(player, card, match, None))
        _play_on(draft)
    elif len(table.waiting) < MAX_WAITING:
        draft.add(Queued(card))
    else:
        raise NotNow(f"{MAX_WAITING} cards are waiting. Answer {table.asking.combo} first.")


def answer(draft: RumbleDraft, move: Answer) -> None:
    """Play out the combo that asked, and then the cards that waited for it."""
    if not draft.table.asking:
        raise NotNow("No combo is waiting for an answer.")
    finish(draft, move, hurried=True)
    _play_on(draft)


def drop_needless_question(draft: RumbleDraft) -> None:
    """Play on without the open question's answer, if it would change only counts that are not known."""
    if draft.table.asking:
        _play_on(draft)


def tell_draw(draft: RumbleDraft, move: TellDraw) -> None:
    """Count a draw. A player who seemed to go out, but had drawn, plays on and gets the combo after all."""
    table = draft.table
    table.check_seats(move.seat)
    if move.cards < 1:
        raise BadCount("Say how many cards were drawn: 1 or more.")
    false_win = move.seat == table.winner and table.won_by_empty_hand
    if not false_win:
        table.player_to_move()
    in_turn = move.seat == table.turn and not table.asking
    draft.add(DrawTold(move.seat, move.cards))
    draw(draft, move.seat, move.cards, "turn" if in_turn else "late")
    if false_win:
        _play_on(draft)


def call(table: RumbleTable, color: str) -> Called:
    """Record the colour that was called on the rainbow on top."""
    table.player_to_move()
    if not table.pile.takes_a_call or table.waiting:
        raise NotPlayable("A colour is called only while a rainbow card is on top.")
    return Called(color_named(color, table.deck))


def lay_unclaimed(draft: RumbleDraft, card_id: str) -> None:
    """Put a card on top, and call its combo. Of its effects only a change of direction needs no player."""
    table = draft.table
    card = read_face(card_id, table.deck)
    rumbler = table.deck.characters[card.rumbler]
    player = table.player_to_move()
    draft.add(_on_top(table, card))
    if rumbler.effects and table.pile.match(card) in (Match.COMBO, Match.RAINBOW):
        draft.add(Comboed(player, rumbler.name, None, counted=False))
        for effect in rumbler.effects:
            if isinstance(effect, Reverse):
                draft.add(*effect.happen(ComboContext(draft.table, player)))


def note_top(draft: RumbleDraft, card_id: str) -> None:
    """Name the top card. If it is the rainbow that was tapped in, its colour stands."""
    table = draft.table
    card = read_face(card_id, table.deck)
    same_rumbler = table.top is not None and table.top.rumbler == card.rumbler
    draft.add(Noted(), PileFixed(table.direction, card, table.called if same_rumbler else None, table.skips))


def note_draws(draft: RumbleDraft, move: NoteDraws) -> None:
    """Count cards that a player took or put back. A hand keeps at least one."""
    most_put_back = draft.table.hands[move.seat] - 1
    draft.add(Noted(), Drew(move.seat, max(move.cards, -most_put_back), "seen"))


def note_missed(draft: RumbleDraft) -> None:
    """Drop every count, and any open question."""
    draft.add(Noted(), Missed(), Doubted(tuple(draft.table.order)))


def _on_top(table: RumbleTable, card: Face) -> PileFixed:
    return PileFixed(table.direction, card, None, table.skips)


def _play_on(draft: RumbleDraft) -> None:
    """Finish the card just played, then those that are waiting, until one wins or has a question."""
    while (player := draft.table.turn) is not None:
        table = draft.table
        if table.unfinished:
            if _has_question(table):
                return
            finish(draft, Answer(), hurried=True)
        elif table.waiting:
            card = table.waiting[0]
            draft.add(Played(player, card, table.pile.match(card) or Match.UNCHECKED, None))
        else:
            return


def _has_question(table: RumbleTable) -> bool:
    """Whether the card just played set off a combo that needs an answer. A last card wins with none."""
    has_cards = table.hands[table.player_to_move()] > 0
    return bool(table.asking and has_cards and real_questions(table, table.asking, hurried=True))
