"""What the log tells a watcher, and how a watcher adds to it. All of this outlasts a restart."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Protocol

from cards.events import Dealt, Doubted, Drew, Event, Fixed, TurnClaimed, Undone
from cards.history import History, Step
from cards.moves import Doubt, Move, TakeBack
from cards.rumble.effects import Effect, Reverse, Skip
from cards.rumble.moves import Comboed, Missed, Passed, Played
from cards.rumble.table import RumbleTable
from cards.stories import first, of_kind
from cards.table import Seat


class Log(Protocol):
    """A table in play."""

    history: History[Any]

    def append(self, events: list[Event]) -> None: ...


def log_move(log: Log, move: Move) -> None:
    """Add a move that nobody tapped. Raises a Refusal."""
    log.append(log.history.decide(move))


def doubt(log: Log, seats: Iterable[Seat]) -> None:
    """Drop whichever of these counts are still known."""
    table: RumbleTable = log.history.table
    if known := set(seats) - table.unsure - table.away:
        log_move(log, Doubt(tuple(sorted(known))))


def turn_is_unknown(history: History[RumbleTable]) -> bool:
    """Whether cards may have been missed since anyone last said whose turn it is."""
    if history.table.turn is None:
        return False
    for step in history.this_game_backwards():
        if first(Missed, step.events):
            return True
        if moves_the_turn_by_hand(step):
            return False
    return False


class Outage(NamedTuple):
    """Missed cards that the table has been asked about just once."""

    claimed: Seat  # whose turn they said it was
    effects: set[type[Effect]]  # of the cards that were on top before, during and after it
    plays_since: int


def turn_if_reversed(history: History[RumbleTable]) -> Seat | None:
    """Whose turn it is if a missed card turned play round. None if that is unlikely, or the table has since said."""
    outage = _last_outage(history)
    if outage is None or Reverse not in outage.effects:
        return None
    order = history.table.order
    claimed = order.index(outage.claimed)
    seats_moved_on = order.index(history.table.player_to_move()) - claimed
    return order[(claimed - seats_moved_on) % len(order)]  # as far from the claimed seat, the other way


def may_have_skipped(history: History[RumbleTable]) -> bool:
    """Whether a missed card may have cost someone a turn. That shows only once play has gone round the table."""
    outage = _last_outage(history)
    return outage is not None and Skip in outage.effects and outage.plays_since >= len(history.table.order) - 1


def _last_outage(history: History[RumbleTable]) -> Outage | None:
    """The latest missed cards, if the turn has been given just once since, and the direction not corrected."""
    claimed = None
    effects: set[type[Effect]] = set()
    plays_since = 0
    for step in history.this_game_backwards():
        if isinstance(step.events[0], Fixed) and step.before.direction != step.after.direction:
            return None
        if moves_the_turn_by_hand(step):
            if claimed is not None:
                return None
            claimed = step.after.turn
            if step.after.skips:  # they may have been served unseen
                effects.add(Skip)
        if claimed is None:
            plays_since += len(of_kind(Played, step.events))
        elif top := step.before.top:
            effects.update(map(type, step.before.deck.characters[top.rumbler].effects))
        if first(Missed, step.events):
            in_play = history.table.turn is not None and claimed in history.table.order
            return Outage(claimed, effects, plays_since) if in_play and claimed is not None else None
    return None


def moves_the_turn_by_hand(step: Step[RumbleTable]) -> bool:
    """Whether someone claimed the turn, or fixed it."""
    if isinstance(step.events[0], Fixed):
        return step.before.turn != step.after.turn
    return isinstance(step.events[0], TurnClaimed)


def every_card_was_seen(history: History[RumbleTable]) -> bool:
    """Whether the log names every card that was played in this game."""
    for step in history.this_game_backwards():
        unnamed = [played for played in of_kind(Played, step.events) if not (played.card and played.card.id)]
        if unnamed or first(Missed, step.events) or first(TurnClaimed, step.events):
            return False
    return True


def undo_of_top(history: History[RumbleTable], card: str) -> TakeBack | None:
    """The move that undoes the log's top card. None if it was not logged as a play, or a turn has followed it."""
    answers: list[int] = []
    for step in history.this_game_backwards():
        if isinstance(step.events[0], Undone):
            continue
        if logged_top(step.after) == card and logged_top(step.before) != card:
            is_one_play = step.can_be_undone and len(of_kind(Played, step.events)) <= 1
            return TakeBack(step.version, tuple(reversed(answers))) if is_one_play else None
        if step.is_turn:
            return None
        if step.can_be_undone and first(Comboed, step.events):
            answers.append(step.version)
    return None


def logged_top(table: RumbleTable) -> str | None:
    """The top card's id, if the log has it."""
    top = table.real_pile.top
    return top.id if top else None


def logged_pile(table: RumbleTable) -> list[str]:
    """The ids that the log has on the pile, the top one last. Before any play, the opening card may yet change."""
    if not table.begun:
        return []
    return [*table.played, *(card.id for card in table.waiting if card.id)]


def ends_a_game(step: Step[RumbleTable]) -> bool:
    """Whether a game that was in play was won, or given up for a new deal."""
    was_in_play = step.before.begun and step.before.turn is not None
    return was_in_play and (step.after.turn is None or isinstance(step.events[0], Dealt))


def last_games_cards(history: History[RumbleTable]) -> set[str]:
    """The last few cards that were played in the latest game to end."""
    for step in reversed(history.steps):
        if ends_a_game(step) and not step.undone:
            played = logged_pile(step.before)[1:]
            return set(played[-3:])
    return set()


def owed_cards(history: History[RumbleTable]) -> Counter[Seat]:
    """The cards that each seat has been told to take since the last play."""
    owed: Counter[Seat] = Counter()
    for step in _since_last_play(history):
        for drew in of_kind(Drew, step.events):
            if drew.why in ("penalty", "thrown", "deal"):
                owed[drew.seat] += drew.count
    return owed


def may_owe_cards(history: History[RumbleTable]) -> set[Seat]:
    """The seats that the last play's combo may have reached, if nobody said whose its penalty was."""
    seats: set[Seat] = set()
    for step in _since_last_play(history):
        if not all(combo.counted for combo in of_kind(Comboed, step.events)):
            seats.update(*(doubted.seats for doubted in of_kind(Doubted, step.events)))
    return seats


def _since_last_play(history: History[RumbleTable]) -> Iterator[Step[RumbleTable]]:
    """The steps that stand, from the latest back to the last play, pass or deal."""
    for step in reversed(history.steps):
        if step.undone:
            continue
        yield step
        if any(isinstance(event, Played | Passed | Dealt) for event in step.events):
            return
