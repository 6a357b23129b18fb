"""What RUMBLE adds to a table's public state, so that phones need know no rules."""

from dataclasses import asdict

from cards.rumble.combos import question
from cards.rumble.matching import FACES
from cards.rumble.referee import move_on
from cards.rumble.table import RumbleTable, apply
from cards.rumblers import Rumbler
from cards.table import Seat
from cards.turn import Turn


def show(table: RumbleTable) -> dict[str, object]:
    top, player = table.top, table.turn
    asked = {} if player is None else {rumbler.value: question(table, player, rumbler) for rumbler in Rumbler}
    return {
        "direction": table.direction,
        "top": top.name if top and top.seen else None,
        "color": table.called,
        "skips": table.skips,
        "follows": table.follows,
        "matches": {face.name: match for face in FACES if (match := table.match(face))},
        "top_rumbler": top and top.rumbler,
        "questions": {rumbler: asdict(ask) for rumbler, ask in asked.items() if ask},
        "most_draws": table.most_draws,
        "upcoming": _upcoming(table),
    }


def _upcoming(table: RumbleTable) -> list[Seat]:
    """Who plays each of the next turns, if nobody makes a combo."""
    turn = Turn(table, apply)
    seats: list[Seat] = []
    while turn.table.turn is not None and len(seats) < len(table.players):
        move_on(turn, turn.table.turn)
        seats.append(turn.table.player_to_move())
    return seats
