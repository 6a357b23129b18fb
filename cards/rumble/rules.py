"""RUMBLE's rules: which events a move leads to."""

from cards import corrections, seating
from cards.card_names import color_named
from cards.colors import Color
from cards.draft import Draft
from cards.events import Event, Fixed
from cards.moves import Count, Doubt, Move, Rematch, Rename
from cards.phrases import a, capital, count
from cards.refusals import ChoiceNeeded, NoMatch, NotNow, NotPlayable
from cards.rumble import watched
from cards.rumble.matching import Pile, any_rainbow, read_face, rumbler_named, title_of
from cards.rumble.moves import (
    UNCHANGED,
    Answer,
    Call,
    CatchUp,
    Face,
    Fix,
    Landed,
    Match,
    MissedTurn,
    Pass,
    Passed,
    PileFixed,
    Play,
    Played,
    Rejoin,
    SawDraws,
    SawTop,
    TellDraw,
)
from cards.rumble.table import RumbleTable, apply
from cards.rumble.turns import RumbleDraft, check_match, draw, finish, move_on
from cards.table import Seat

_WHILE_ASKING = (Landed, Answer, TellDraw, Call, Rename, Count, Rematch, Doubt, SawTop, SawDraws, Rejoin)


def decide(table: RumbleTable, move: Move) -> list[Event]:
    draft = Draft(table, apply)
    if table.asking and not isinstance(move, _WHILE_ASKING):
        raise NotNow(f"{table.asking.combo} is waiting for its answer. Give that first, or undo the card.")
    match move:
        case Play():
            play(draft, move)
        case Pass():
            pass_turn(draft, move)
        case Landed():
            watched.land(draft, move)
        case Answer():
            watched.answer(draft, move)
        case TellDraw():
            watched.tell_draw(draft, move)
        case SawTop(card):
            watched.note_top(draft, card)
        case SawDraws(cards):
            watched.note_draws(draft, cards)
        case Rejoin():
            watched.rejoin(draft, move)
        case Call(color):
            draft.add(watched.call(table, color))
        case CatchUp(missed):
            corrections.catch_up(draft, missed, fill_in)
        case Fix():
            fix(draft, move)
        case _:
            seating.decide(draft, move, move_on)
    return draft.events


def play(draft: RumbleDraft, move: Play) -> None:
    """Draw until a card plays, and play it."""
    table, player = draft.table, draft.table.player_to_move()
    card, match = _card_and_match(table, move)
    called = color_named(move.color, table.deck) if move.color is not None else None
    draw(draft, player, table.not_yet_seen(player, move.drew))
    if card and match is Match.RAINBOW and move.card and not called and draft.table.hands[player] > 1:
        raise ChoiceNeeded(f"{table.deck.characters[card.rumbler].combo}! Which colour comes next?")
    draft.add(Played(player, card, match, called if match is Match.RAINBOW else None))
    finish(draft, Answer(move.target, move.revealed, move.slowest), hurried=move.card is None)


def pass_turn(draft: RumbleDraft, move: Pass) -> None:
    """Only a player who may draw no further can pass."""
    table, player = draft.table, draft.table.player_to_move()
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


def fill_in(draft: RumbleDraft, turn: MissedTurn) -> None:
    if turn.did == "pass":
        pass_turn(draft, Pass(turn.drew))
    else:
        play(draft, Play(None, turn.combo, turn.drew or 0, turn.target, None, turn.revealed, turn.slowest))


def fix(draft: RumbleDraft, move: Fix) -> None:
    """If the winner had cards after all, play moves on from that seat, by the direction and skips just fixed."""
    table, fixed = draft.table, corrections.fix(draft.table, move)
    starter = corrections.new_starter(table, fixed)
    draft.add(fixed, fix_pile(table, move, _marks_left(table, fixed)), *starter)
    if table.winner is not None and draft.table.winner is None and move.turn is None:
        move_on(draft, table.winner)
    draft.add(*corrections.vouched(table, move))


def fix_pile(table: RumbleTable, move: Fix, marks: tuple[Seat, ...]) -> PileFixed:
    skips = marks if move.skips is None else move.skips
    table.check_seats(*skips)
    top, called = table.top, table.called
    if move.top != UNCHANGED:
        top, called = None if move.top is None else read_face(move.top, table.deck), None
    if move.color != UNCHANGED:
        called = None if move.color is None else _called_on(Pile(table.deck, top), color_named(move.color, table.deck))
    return PileFixed(move.direction or table.direction, top, called, tuple(sorted(set(skips))))


def _marks_left(table: RumbleTable, fixed: Fixed) -> tuple[Seat, ...]:
    """A mesmerized seat that the turn is moved past has missed its turn."""
    if table.turn is None or fixed.turn is None or fixed.turn == table.turn:
        return table.skips
    ahead = table.opponents_of(table.turn)
    return tuple(seat for seat in table.skips if seat not in ahead[: ahead.index(fixed.turn)])


def _called_on(pile: Pile, color: Color) -> Color | None:
    if pile.takes_a_call:
        return color
    if pile.top and pile.top.color is color:
        return None
    rainbow = [*any_rainbow(pile.deck), "a rainbow card"][0]
    raise NotPlayable(f"A colour is called only on {rainbow}. Name the top card too.")


def _card_and_match(table: RumbleTable, move: Play) -> tuple[Face | None, Match]:
    """A named card is checked against the pile. For the rest, the referee takes the players' word."""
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
