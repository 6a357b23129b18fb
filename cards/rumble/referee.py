"""RUMBLE's rules: which events a move leads to."""

from cards import moves
from cards.colors import Color
from cards.decks import RUMBLE
from cards.events import Drew, Event, TurnMoved, Won
from cards.naming import color_named
from cards.phrases import count
from cards.refusals import BadCount, ChoiceNeeded, NoMatch, NotEnoughCards, NotNow, NotPlayable
from cards.rumble.combos import combo
from cards.rumble.events import Passed, PileFixed, Played, Skipped
from cards.rumble.matching import Face, Match, read_face, rumbler_named
from cards.rumble.moves import UNCHANGED, CatchUp, Fix, Pass, Play
from cards.rumble.table import RumbleTable, apply
from cards.rumblers import Rumbler
from cards.table import Seat
from cards.turn import Turn

RumbleTurn = Turn[RumbleTable]


def decide(table: RumbleTable, move: moves.Move) -> list[Event]:
    turn = Turn(table, apply)
    match move:
        case Play():
            play(turn, move)
        case Pass():
            pass_turn(turn, move)
        case CatchUp(missed):
            turn.add(moves.catch_up(table, missed))
            for each in missed:
                turn.add(*decide(turn.table, Play(drew=each.drew or 0) if each.did == "play" else Pass(each.drew)))
        case Fix():
            fix(turn, move)
        case moves.Rematch():
            turn.add(moves.rematch(table))
        case _:
            raise NotPlayable("RUMBLE has no such move.")
    return turn.events


def play(turn: RumbleTurn, move: Play) -> None:
    """Draw until a card plays, and play it. A last card wins at once, and its combo is dropped."""
    table, player = turn.table, turn.table.player_to_move()
    table.check_seats(move.target, *move.revealed)
    card, match = _card_and_match(table, move)
    called = color_named(move.color, RUMBLE) if move.color is not None else None
    _draw(turn, player, move.drew)
    last_card = turn.table.hands[player] == 1
    if match is Match.RAINBOW and move.card and not called and not last_card:
        raise ChoiceNeeded("Rainbow Power! Which colour comes next?")
    turn.add(Played(player, card, match, called if match is Match.RAINBOW else None))
    if card and match is Match.COMBO and not last_card:
        turn.add(*combo(turn.table, player, card.rumbler, move))
    if turn.table.hands[player] == 0:
        turn.add(Won(player))
    else:
        move_on(turn, player)


def pass_turn(turn: RumbleTurn, move: Pass) -> None:
    """Only a player who may draw no further can pass."""
    table, player = turn.table, turn.table.player_to_move()
    drew = move.drew
    if drew is None:
        drew = table.most_draws if table.rules.draw_limit else 0
    _draw(turn, player, drew)
    if drew < table.most_draws:
        if table.rules.draw_limit:
            raise NotNow(f"Draw {count(table.most_draws)} before you pass.")
        raise NotNow("There is no passing in RUMBLE: keep drawing until a card plays.")
    turn.add(Passed(player))
    move_on(turn, player)


def move_on(turn: RumbleTurn, player: Seat) -> None:
    """A mesmerized player loses the turn when play reaches their seat."""
    seat = turn.table.after(player)
    while seat in turn.table.skips:
        turn.add(Skipped(seat))
        seat = turn.table.after(seat)
    turn.add(TurnMoved(seat))


def fix(turn: RumbleTurn, move: Fix) -> None:
    """If the winner had cards after all, play moves on from that seat, by the direction and skips just fixed."""
    table = turn.table
    turn.add(moves.fix(table, move), fix_pile(table, move))
    if table.winner is not None and turn.table.winner is None and move.turn is None:
        move_on(turn, table.winner)


def fix_pile(table: RumbleTable, move: Fix) -> PileFixed:
    skips = table.skips if move.skips is None else move.skips
    table.check_seats(*skips)
    top, called = table.top, table.called
    if move.top != UNCHANGED:
        top, called = None if move.top is None else read_face(move.top), None
    if move.color != UNCHANGED:
        called = None if move.color is None else _called_on(top, color_named(move.color, RUMBLE))
    return PileFixed(move.direction or table.direction, top, called, tuple(sorted(set(skips))))


def _called_on(top: Face | None, color: Color) -> Color | None:
    if top and top.rumbler is Rumbler.UNICORN:
        return color
    if top and top.color is color:
        return None
    raise NotPlayable("A colour is called only on a Unicorn. Name the top card too.")


def _draw(turn: RumbleTurn, player: Seat, drew: int) -> None:
    table = turn.table
    if drew < 0:
        raise BadCount("Nobody can draw fewer than 0 cards.")
    if table.rules.draw_limit and drew > table.rules.draw_limit:
        raise BadCount(f"At this table you draw {table.rules.draw_limit} cards at most, then pass.")
    if drew > table.drawable:
        raise NotEnoughCards(f"There should be only {count(table.drawable)} left to draw. Count again.")
    turn.add(Drew(player, drew, "turn"))


def _card_and_match(table: RumbleTable, move: Play) -> tuple[Face | None, Match]:
    """A named card is checked against the pile. For the rest, the referee takes the players' word."""
    claimed = None if move.combo is None else rumbler_named(move.combo)
    if move.card is None:
        if claimed is None:
            return None, Match.UNCHECKED
        return Face(claimed), Match.RAINBOW if claimed is Rumbler.UNICORN else Match.COMBO
    card, top = read_face(move.card), table.top
    if claimed and claimed is not card.rumbler:
        raise NotPlayable(f"A {card.title} cannot make the {claimed.title()}’s combo.")
    if top and card.id and card.id == top.id:
        raise NotPlayable(f"That very {card.title} was on top already. Play a card on it first.")
    match = table.match(card)
    if top is None:
        return card, Match.COMBO if claimed and match is Match.UNCHECKED else match or Match.UNCHECKED
    if match is None:
        raise NoMatch(f"A {card.title} does not go on the {top.title}. It takes {table.follows}.")
    if claimed and match not in (Match.COMBO, Match.RAINBOW):
        raise NoMatch(f"A {card.title} on the {top.title} is no combo. That takes the same rumbler.")
    return card, match
