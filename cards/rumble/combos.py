"""What each rumbler's combo does, and what it must ask first. Rainbow Power is part of playing a unicorn."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.events import Drew, Event
from cards.refusals import BadSeat, ChoiceNeeded
from cards.rumble.events import Buried, Comboed, Gave, Mesmerized, Reversed
from cards.rumble.moves import Play
from cards.rumble.table import RumbleTable
from cards.rumblers import Rumbler
from cards.table import Seat


@dataclass(frozen=True)
class Question:
    """What only the players can know about a combo."""

    text: str
    answer: str  # the field of the move that takes the answer
    seats: Sequence[Seat]
    usual: Seat | None = None  # meant when no target is given
    idle: bool = False  # the answer changes no count or turn, so quick play need not give it


def question(table: RumbleTable, player: Seat, rumbler: Rumbler) -> Question | None:
    opponents = table.opponents_of(player)
    only = opponents[0] if len(opponents) == 1 else None
    match rumbler:
        case Rumbler.LUCHADOR:
            return Question("Slap the table! Who was last?", "target", opponents, only)
        case Rumbler.NINJA:
            return Question("Who gets the card?", "target", opponents, only)
        case Rumbler.ZOMBIE:
            return Question("Who showed a Zombie?", "revealed", opponents)
        case Rumbler.BIGFOOT:
            return Question("Who shows their hand?", "target", [*opponents, player], only, idle=True)
        case Rumbler.VAMPIRE:
            return Question("Who misses a turn?", "target", [*opponents, player], only)
        case Rumbler.WEREWOLF:
            return Question("Who gets your card?", "target", opponents, table.after(player))
    return None


def combo(table: RumbleTable, player: Seat, rumbler: Rumbler, move: Play) -> list[Event]:
    target = _target(table, rumbler, question(table, player, rumbler), move)
    effects: Sequence[Event] = ()  # Fuzzy Picture changes no count
    match rumbler, target:
        case Rumbler.LUCHADOR, int(slowest):
            effects = body_slam(table, slowest)
        case Rumbler.SUMO, _:
            effects = sumo_smash(table, player)
        case Rumbler.NINJA, int(hit):
            effects = [Drew(hit, 1)]
        case Rumbler.PIRATE, _:
            effects = [Buried(player)]
        case Rumbler.ROBOT, _:
            effects = reboot(table, player)
        case Rumbler.ZOMBIE, _:
            effects = infected(table, player, move.revealed)
        case Rumbler.LUMBERJACK, _:
            effects = log_splitter(table, player)
        case Rumbler.VAMPIRE, int(victim):
            effects = [Mesmerized(victim)]
        case Rumbler.WEREWOLF, int(receiver):
            effects = [Gave(player, receiver)]
    return [Comboed(player, rumbler, target), *effects]


def body_slam(table: RumbleTable, slowest: Seat) -> list[Drew]:
    """The last opponent to slap the table draws two."""
    return [Drew(slowest, 1 if _merciful(table) else 2)]


def sumo_smash(table: RumbleTable, player: Seat) -> list[Drew]:
    """The opponent with the fewest cards draws two; tied opponents draw one each."""
    opponents = table.opponents_of(player)
    fewest = min(table.hands[seat] for seat in opponents)
    smashed = [seat for seat in opponents if table.hands[seat] == fewest]
    return [Drew(seat, 2 if len(smashed) == 1 else 1) for seat in smashed]


def reboot(table: RumbleTable, player: Seat) -> list[Event]:
    """Whoever was next draws one, and then play runs the other way."""
    return [Drew(table.after(player), 1), Reversed("ccw" if table.direction == "cw" else "cw")]


def infected(table: RumbleTable, player: Seat, revealed: Sequence[Seat]) -> list[Drew]:
    """Each opponent who shows no zombie draws one."""
    return [Drew(seat, 1) for seat in table.opponents_of(player) if seat not in revealed]


def log_splitter(table: RumbleTable, player: Seat) -> list[Drew]:
    """Both neighbours draw one. With two players, the opponent is both."""
    opponents = table.opponents_of(player)
    if len(opponents) == 1:
        return [Drew(opponents[0], 1 if _merciful(table) else 2)]
    return [Drew(opponents[0], 1), Drew(opponents[-1], 1)]


def _merciful(table: RumbleTable) -> bool:
    return table.rules.two_player_mercy and len(table.players) == 2


def _target(table: RumbleTable, rumbler: Rumbler, asked: Question | None, move: Play) -> Seat | None:
    if asked is None or asked.answer != "target":
        return None
    target = asked.usual if move.target is None else move.target
    if target is None:
        if asked.idle and move.card is None:
            return None
        raise ChoiceNeeded(f"{rumbler.combo}! {asked.text}")
    if target not in asked.seats:
        raise BadSeat(f"{rumbler.combo} is for another player, not for {table.players[target]}.")
    return target
