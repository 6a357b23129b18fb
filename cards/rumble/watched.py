"""Turns as a camera sees them: the card comes first, and its draws and answers whenever they come, if ever."""

from collections.abc import Iterable

from cards.card_names import color_named
from cards.events import Doubted, Drew, Fixed, Noted
from cards.refusals import BadCount, NotNow, NotPlayable
from cards.rumble.matching import read_face
from cards.rumble.moves import (
    Answer,
    Asked,
    ByCamera,
    Called,
    DrawTold,
    Landed,
    Lapsed,
    Match,
    Overdue,
    PileFixed,
    Played,
    Queued,
    Rejoin,
    Rejoined,
    SawCard,
    Taken,
    TellDraw,
)
from cards.rumble.table import RumbleTable
from cards.rumble.turns import RumbleDraft, check_match, draw, finish, play_out, real_questions
from cards.rumble.who import ComboContext
from cards.table import Seat

MAX_WAITING = 30


def land(draft: RumbleDraft, move: Landed) -> None:
    table = draft.table
    table.player_to_move()
    card = read_face(move.card, table.deck)
    if table.top is None and not table.begun:
        draft.add(PileFixed(table.direction, card, None, table.skips))
        return
    match = Match.UNCHECKED if move.anyway else check_match(table.real_pile, card)
    late: tuple[Seat, ...] = ()
    if isinstance(move, SawCard):
        _lapse(draft)
        late = _check_draws(draft, move.counting and not table.asking)
        draft.add(ByCamera())
    if not (asking := draft.table.asking):
        draft.add(Played(draft.table.player_to_move(), card, match, None), *([Overdue(late)] if late else []))
        _play_on(draft)
    elif len(table.waiting) < MAX_WAITING:
        draft.add(Queued(card))
    else:
        raise NotNow(f"{MAX_WAITING} cards are waiting. Answer {asking.combo} first.")


def answer(draft: RumbleDraft, move: Answer) -> None:
    if not draft.table.asking:
        raise NotNow("No combo is waiting for an answer.")
    finish(draft, move, hurried=True)
    if draft.table.taken and draft.table.turn is not None and not draft.table.waiting:
        _count_draws(draft, 0, counted=0)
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
    cards = table.not_yet_seen(move.seat, move.cards)
    draft.add(DrawTold(move.seat, move.cards))
    if move.seat == table.maybe_out:
        cards = max(0, cards - 1)  # the card that the hand was left with
    draw(draft, move.seat, cards, "turn" if move.seat == table.turn and not table.asking else "late")
    if false_win and _finish_unless_asking(draft):
        _play_on(draft)


def call(table: RumbleTable, color: str) -> Called:
    table.player_to_move()
    if not table.pile.takes_a_call or table.waiting:
        raise NotPlayable("A colour is called only while a rainbow card is on top.")
    return Called(color_named(color, table.deck))


def note_top(draft: RumbleDraft, card_id: str) -> None:
    """Before the first turn, cards that left the draw pile while another card lay there were only being dealt."""
    table, card = draft.table, read_face(card_id, draft.table.deck)
    draft.add(Noted())
    if table.top and not table.begun:
        _count_draws(draft, -table.taken, _own_draws(table))
        draft.add(PileFixed(table.direction, None, None, table.skips))
    same = table.top is not None and table.top.rumbler == card.rumbler
    draft.add(PileFixed(table.direction, card, table.called if same else None, table.skips))


def note_draws(draft: RumbleDraft, cards: int) -> None:
    draft.table.player_to_move()
    draft.add(Noted())
    _count_draws(draft, max(cards, -draft.table.taken), _own_draws(draft.table))


def rejoin(draft: RumbleDraft, move: Rejoin) -> None:
    """The best guess is that each player whose turn has gone by played one card."""
    table, player = draft.table, draft.table.player_to_move()
    ahead = [*table.opponents_of(player), player]
    played = {player, *ahead[: ahead.index(move.turn)]}
    hands = tuple(max(1, held - 1) if seat in played else held for seat, held in enumerate(table.hands))
    skips = tuple(seat for seat in table.skips if seat not in played)
    top = PileFixed(table.direction, read_face(move.card, table.deck), None, skips)
    draft.add(Rejoined(), Fixed(hands, table.draw_pile, move.turn, None), top)
    _doubt(draft, table.order)


def _own_draws(table: RumbleTable, more: int = 0) -> int:
    """The draws seen since the last card that are the player to move's. Penalties are paid off first."""
    return 0 if table.asking else max(0, table.taken + more - len(table.owed))


def _count_draws(draft: RumbleDraft, cards: int, counted: int) -> None:
    """`cards` more have left the draw pile, and the player to move has been given `counted` so far."""
    table, player = draft.table, draft.table.player_to_move()
    own, untold = _own_draws(table, cards) - counted, table.untold.get(player, 0)
    change = max(0, untold + own) - max(0, untold)  # a draw that was tapped is counted already
    draft.add(Taken(cards, own), Drew(player, max(change, 1 - table.hands[player]), "seen"))
    grabbed = next((at for at in range(1, len(table.owed)) if table.owed[at] == table.owed[at - 1]), None)
    if table.overdue or (grabbed is not None and draft.table.taken > grabbed):
        _doubt(draft, [player])  # a late penalty looks like the player's own draw, and two cards in one grab like one


def _check_draws(draft: RumbleDraft, counting: bool) -> tuple[Seat, ...]:
    """Marks whoever may have drawn unseen before a card landed, and returns the penalties that are still owed."""
    table, player = draft.table, draft.table.player_to_move()
    unpaid, limit = table.owed[table.taken :], table.rules.draw_limit
    if table.asking or (limit and (not counting or table.drawn >= limit)):  # anyone may have had the turn
        _doubt(draft, table.order)
    if not counting:
        _doubt(draft, [player])
        return ()
    _doubt(draft, table.owed if unpaid else ())
    return tuple(seat for seat in unpaid if seat not in table.owed[: table.taken] and seat not in table.away)


def _lapse(draft: RumbleDraft) -> None:
    """A question that affects only counts is dropped, and nobody draws on a guess."""
    table, player = draft.table, draft.table.player_to_move()
    if table.asking and not table.asking.power.decides_turn:
        power, context = table.asking.power, ComboContext(table, player)
        usual = next((each.usual for each in power.questions(context) if each.usual is not None), None)
        draft.add(Lapsed())
        _doubt(draft, power.reaches(context))
        play_out(draft, ComboContext(table, player, target=usual, revealed=table.order))


def _doubt(draft: RumbleDraft, seats: Iterable[Seat]) -> None:
    if new := set(seats) - draft.table.unsure - draft.table.away:
        draft.add(Doubted(tuple(sorted(new))))


def _play_on(draft: RumbleDraft) -> None:
    """Finish the card just played, then those that are waiting, until one wins or has a question."""
    while (player := draft.table.turn) is not None:
        table = draft.table
        if table.unfinished:
            if not _finish_unless_asking(draft):
                return
        elif table.waiting:
            _doubt(draft, table.order if table.by_camera else ())
            draft.add(Played(player, table.waiting[0], table.pile.match(table.waiting[0]) or Match.UNCHECKED, None))
        else:
            return


def _finish_unless_asking(draft: RumbleDraft) -> bool:
    table, player = draft.table, draft.table.player_to_move()
    if not (table.asking and table.hands[player] and real_questions(table, table.asking, hurried=True)):
        finish(draft, Answer(), hurried=True)
    elif table.by_camera and table.waiting:
        _lapse(draft)
    elif table.by_camera:
        draft.add(Asked(table.asking.power.reaches(ComboContext(table, player))))
    return not draft.table.asking
