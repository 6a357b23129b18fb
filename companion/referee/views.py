"""Tables as phones get them. The scripts' types are made from these."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import zip_longest
from typing import Any, Literal, NotRequired, TypedDict, cast

from cards.awards import Award, in_words
from cards.catalogue import Card, CardSet, Deck
from cards.colors import Color
from cards.history import History, Step
from cards.table import MAX_PLAYERS, MIN_PLAYERS, Seat, Table
from companion.referee.sqlite import EntryRow, TableRow

LOG_LENGTH = 50  # the state carries only recent entries, so that it costs the same all evening

Switches = Mapping[str, bool | int | None]


class LogEntry(TypedDict):
    """An entry about a word or a card also has its game's facts."""

    version: int
    request_id: str | None  # so that a phone knows its own move, even if the answer was lost
    kind: str
    text: str
    details: Sequence[str]
    orders: Sequence[str]
    changes: Sequence[int]
    undone: bool
    aside: bool  # only a camera's note, which is not announced


class TableSummary(TypedDict):
    id: str
    game: str
    name: str
    started: str
    last_played: str
    version: int
    players: Sequence[str]
    order: Sequence[Seat]
    starting_hands: Sequence[int]
    rules: Switches
    sets: Sequence[str]
    hands: Sequence[int]
    turn: Seat | None
    winner: Seat | None
    wins: Sequence[int]


class AskView(TypedDict):
    code: Literal["wrong_card", "whose_turn"]
    text: str
    choices: Sequence[str]


Framing = Literal["empty", "old_pile", "higher", "lower", "edge", "good"]


class WatchView(TypedDict):
    """What a watching phone sees. It changes without the version."""

    at: int  # grows with each change
    on: bool
    silent: bool  # the watching phone has not been heard from
    framing: Framing
    counting: bool  # counting backs show on the draw pile
    ask: AskView | None


class LastTurn(TypedDict):
    """The entry whose sender keeps score."""

    version: int
    request_id: str | None  # null if a camera logged it


class TableState(TableSummary):
    """The state also has all of its game's view."""

    unsure: Sequence[Seat]  # the table's `uncounted`, which adds the seats that an open question may charge
    maybe_out: Seat | None
    draw_pile: int
    on_table: int
    played: Sequence[str]
    deal: int
    begun: bool
    can_join: bool
    can_leave: bool
    starter: Seat
    next_starter: Seat
    awards: Sequence[Award]
    highlights: Sequence[str]  # the awards, in words
    undo: str | None
    last_turn: LastTurn | None
    watching: WatchView | None
    log: Sequence[LogEntry]


class CardView(TypedDict):
    id: str
    name: str
    color: Color | None
    kind: NotRequired[str]
    letter: NotRequired[str | None]
    strength: NotRequired[int | None]
    rumbler: NotRequired[str]


class RumblerView(TypedDict):
    name: str  # as moves give it
    title: str
    rival: str | None
    rainbow: bool
    combo: str
    text: str
    art: str | None


class SetView(TypedDict):
    slug: str
    name: str
    note: str
    cards: int
    rumblers: Sequence[RumblerView]


class DeckView(TypedDict):
    game: str
    title: str
    colors: Sequence[Color]
    cards: Sequence[CardView]
    rumblers: Sequence[RumblerView]
    sets: Sequence[str]


class GameOffer(TypedDict):
    """What a new table can be given."""

    game: str
    title: str
    deal: int
    rules: Switches
    sets: Sequence[SetView]
    standard_sets: Sequence[str]


def summary(row: TableRow, table: Any, last: EntryRow | None) -> TableSummary:
    return {
        "id": row.id,
        "game": row.game,
        "name": row.name or table.deck.title,
        "started": row.started,
        "last_played": last.at if last else row.started,
        "version": last.version if last else 0,
        "players": table.players,
        "order": table.order,
        "starting_hands": table.starting_hands,
        "rules": asdict(table.rules),
        "sets": [cards.slug for cards in table.deck.sets],
        "hands": table.hands,
        "turn": table.turn,
        "winner": table.winner,
        "wins": table.wins,
    }


def table_state(
    row: TableRow, history: History[Any], entries: Sequence[EntryRow], watching: WatchView | None = None
) -> TableState:
    """All that a phone shows of a table."""
    engine = history.engine
    table = history.table
    awards = [] if table.winner is None else engine.awards(table, history.this_game())
    state: TableState = {
        **summary(row, table, entries[-1] if entries else None),
        "unsure": sorted(table.uncounted),
        "maybe_out": table.maybe_out,
        "draw_pile": table.draw_pile,
        "on_table": table.on_table,
        "played": table.out_of_play,
        "deal": table.deal,
        "begun": table.begun,
        "can_join": len(table.order) < MAX_PLAYERS,
        "can_leave": len(table.order) > MIN_PLAYERS,
        "starter": table.starter,
        "next_starter": table.next_starter,
        "awards": awards,
        "highlights": [in_words(table, award) for award in awards],
        "undo": _undo_offered(history),
        "last_turn": _last_turn(history, entries),
        "watching": watching,
        "log": [log_entry(history, step, entries[step.version - 1]) for step in history.steps[-LOG_LENGTH:]],
    }
    return cast(TableState, {**state, **engine.show(table)})


def _undo_offered(history: History[Any]) -> str | None:
    """What Undo would take back. One tap too many must not lose the house words that the table began with."""
    if history.last_move is None:
        return None
    story = history.tell(history.last_move)
    is_set_up = history.last_move.version == 1 and story.kind == "house_words"
    return None if is_set_up else story.label


def log_entry(history: History[Any], step: Step[Table], stored: EntryRow) -> LogEntry:
    """One step of the log, in words and in counts."""
    story = history.tell(step)
    hands = zip_longest(step.before.hands, step.after.hands, fillvalue=0)
    entry: LogEntry = {
        "version": step.version,
        "request_id": stored.request_id,
        "kind": story.kind,
        "text": story.headline,
        "details": story.details,
        "orders": story.orders,
        "changes": [after - before for before, after in hands][: len(step.after.hands)],
        "undone": step.undone,
        "aside": step.aside,
    }
    return cast(LogEntry, {**entry, **story.facts})


def deck_view(deck: Deck[Card]) -> DeckView:
    return {
        "game": deck.game,
        "title": deck.title,
        "colors": deck.colors,
        "cards": [_card(card) for card in deck.cards],
        "rumblers": [rumbler for cards in deck.sets for rumbler in set_view(cards)["rumblers"]],
        "sets": [cards.slug for cards in deck.sets],
    }


def set_view(cards: CardSet[Card]) -> SetView:
    rumblers = [
        RumblerView(
            name=name,
            title=rumbler.title(),
            rival=rumbler.rival and rumbler.rival.name,
            rainbow=rumbler.rainbow,
            combo=rumbler.combo,
            text=rumbler.combo_text,
            art=rumbler.art,
        )
        for name, rumbler in cards.characters.items()
    ]
    return {"slug": cards.slug, "name": cards.name, "note": cards.note, "cards": len(cards.cards), "rumblers": rumblers}


def _last_turn(history: History[Any], entries: Sequence[EntryRow]) -> LastTurn | None:
    for step in reversed(history.steps):
        if step.is_turn:
            return {"version": step.version, "request_id": entries[step.version - 1].request_id}
    return None


def _card(card: Card) -> CardView:
    return cast(CardView, {"name": card.name, **card.record})
