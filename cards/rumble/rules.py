"""RUMBLE's rules: which events a move leads to."""

from cards import corrections, seating
from cards.card_names import color_named
from cards.colors import Color
from cards.draft import Draft
from cards.events import Counted, Doubted, Event
from cards.moves import Count, Doubt, Move, Rematch, Rename, Turn
from cards.phrases import a, capital, count
from cards.refusals import ChoiceNeeded, NoMatch, NotNow, NotPlayable
from cards.rumble import landing
from cards.rumble.matching import Pile, any_rainbow, read_face, rumbler_named, title_of
from cards.rumble.moves import (
    UNCHANGED,
    Answer,
    Call,
    Face,
    Fix,
    Landed,
    Match,
    NoteDraws,
    NoteMissed,
    NoteTop,
    Pass,
    Passed,
    PileFixed,
    Play,
    Played,
    TellDraw,
    Unclaimed,
)
from cards.rumble.table import RumbleTable, apply
from cards.rumble.turns import RumbleDraft, check_match, draw, finish, move_on
from cards.table import Seat

_WHILE_ASKING = (Landed, Answer, TellDraw, Call, Rename, Count, Turn, Rematch, Doubt, NoteTop, NoteDraws, NoteMissed)


def decide(table: RumbleTable, move: Move) -> list[Event]:
    """The events that a move leads to. Raises a Refusal."""
    draft = Draft(table, apply)
    if table.asking and not isinstance(move, _WHILE_ASKING):
        raise NotNow(f"{table.asking.combo} is waiting for its answer. Give that first, or undo the card.")
    match move:
        case Play():
            play(draft, move)
        case Pass():
            pass_turn(draft, move)
        case Landed():
            landing.land(draft, move)
        case Answer():
            landing.answer(draft, move)
        case TellDraw():
            landing.tell_draw(draft, move)
        case Call(color):
            draft.add(landing.call(table, color))
        case Unclaimed(card):
            landing.lay_unclaimed(draft, card)
        case NoteTop(card):
            landing.note_top(draft, card)
        case NoteDraws():
            landing.note_draws(draft, move)
        case NoteMissed():
            landing.note_missed(draft)
        case Doubt():
            seating.decide(draft, move, move_on)
            landing.drop_needless_question(draft)
        case Count():
            recount(draft, move)
        case Turn(seat):
            claim_turn(draft, seat)
        case Fix():
            fix(draft, move)
        case _:
            seating.decide(draft, move, move_on)
    return draft.events


def play(draft: RumbleDraft, move: Play) -> None:
    """Draw until a card plays, and play it."""
    table = draft.table
    player = table.player_to_move()
    card, match = _card_and_match(table, move)
    called = color_named(move.color, table.deck) if move.color is not None else None
    draw(draft, player, move.drew)
    if card and match is Match.RAINBOW and move.card and not called and draft.table.hands[player] > 1:
        raise ChoiceNeeded(f"{table.deck.characters[card.rumbler].combo}! Which colour comes next?")
    draft.add(Played(player, card, match, called if match is Match.RAINBOW else None))
    finish(draft, Answer(move.target, move.revealed, move.slowest), hurried=move.card is None)


def pass_turn(draft: RumbleDraft, move: Pass) -> None:
    """End the turn with no card, which only a player who may draw no further can do."""
    table = draft.table
    player = table.player_to_move()
    drew = move.drew
    if drew is None:
        drew = table.most_draws if table.rules.draw_limit else 0
    draw(draft, player, drew)
    if drew < table.most_draws:
        if table.rules.draw_limit:
            raise NotNow(f"Draw {count(table.most_draws)} before you pass.")
        raise NotNow("There is no passing in RUMBLE: keep drawing until a card plays.")
    draft.add(Passed(player))
    move_on(draft, player)


def recount(draft: RumbleDraft, move: Count) -> None:
    """Set one count. It includes any penalty that an open question would give, so that question is dropped.

    While cards wait for an answer, the question stays and the count is unsure, as they will be taken off it again.
    """
    draft.table.check_seats(move.seat)
    draft.add(Counted(move.seat))
    if move.seat in draft.table.reached and not draft.table.waiting:
        draft.add(Doubted(tuple(sorted(draft.table.reached))))
        landing.drop_needless_question(draft)
    draft.add(*corrections.set_count(draft.table, move))
    if draft.table.waiting:
        draft.add(Doubted((move.seat,)))


def claim_turn(draft: RumbleDraft, seat: Seat) -> None:
    """Move the turn. Those who are passed over have used up their skips, and have covered the top card."""
    table = draft.table
    draft.add(*corrections.claim_turn(table, seat))
    if table.passed_over(seat) or table.waiting:
        draft.add(PileFixed(table.direction, None, None, _skips_left(table, seat)))


def fix(draft: RumbleDraft, move: Fix) -> None:
    """Correct anything. If the winner had cards after all, play moves on by the direction and skips just fixed."""
    table = draft.table
    fixed = corrections.fix(table, move)
    starter = corrections.new_starter(table, fixed)
    draft.add(fixed, fix_pile(table, move, _skips_left(table, fixed.turn)), *starter)
    reopened = table.won_by_empty_hand and table.ended_at is None and fixed.winner is None
    if reopened and table.winner is not None and move.turn is None:
        move_on(draft, table.winner)
    draft.add(*corrections.vouched(draft.table, move))


def fix_pile(table: RumbleTable, move: Fix, skips_left: tuple[Seat, ...]) -> PileFixed:
    """The direction, top card, colour and skips after a fix."""
    skips = skips_left if move.skips is None else move.skips
    table.check_seats(*skips)
    top = table.top
    called = table.called
    if move.top != UNCHANGED:
        top = None if move.top is None else read_face(move.top, table.deck)
        called = None
    if move.color != UNCHANGED:
        called = None if move.color is None else _called_on(Pile(table.deck, top), color_named(move.color, table.deck))
    return PileFixed(move.direction or table.direction, top, called, tuple(sorted(set(skips))))


def _skips_left(table: RumbleTable, turn: Seat | None) -> tuple[Seat, ...]:
    """The skips that remain when the turn is moved by hand. A seat that it passes or reaches has served its own."""
    if table.turn is None or turn is None:
        return table.skips
    passed = [*table.passed_over(turn), turn][1:]
    return tuple(seat for seat in table.skips if seat not in passed)


def _called_on(pile: Pile, color: Color) -> Color | None:
    """The colour to record for this top card: none, if it is only the card's own."""
    if pile.takes_a_call:
        return color
    if pile.top and pile.top.color is color:
        return None
    rainbow = [*any_rainbow(pile.deck), "a rainbow card"][0]
    raise NotPlayable(f"A colour is called only on {rainbow}. Name the top card too.")


def _card_and_match(table: RumbleTable, move: Play) -> tuple[Face | None, Match]:
    """The card played, and how it matches. Only a named card is checked: for the rest the players' word is taken."""
    claimed = None if move.combo is None else rumbler_named(move.combo, table.deck)
    if move.card is None:
        if claimed is None:
            return None, Match.UNCHECKED
        return Face(claimed.name), Match.RAINBOW if claimed.rainbow else Match.COMBO
    card = read_face(move.card, table.deck)
    this = capital(a(title_of(card, table.deck)))
    if claimed and claimed.name != card.rumbler:
        raise NotPlayable(f"{this} cannot make the {claimed.title()}’s combo.")
    match = check_match(table.pile, card)
    if not claimed or match in (Match.COMBO, Match.RAINBOW):
        return card, match
    if table.top is None:
        return card, Match.COMBO
    raise NoMatch(f"{this} on the {title_of(table.top, table.deck)} is no combo. That takes the same rumbler.")
