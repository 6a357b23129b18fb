"""Tables as phones get them. The scripts' types are made from these."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any, Literal, NotRequired, TypedDict, cast

from cards.catalogue import Card, CardSet, Deck
from cards.colors import Color
from cards.gumball.deck import Kind
from cards.history import History, Step
from cards.table import MAX_PLAYERS, MIN_PLAYERS, Seat, Table
from companion.referee.store import EntryRow, TableRow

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
    code: str
    text: str
    choices: Sequence[str]
    alarm: bool
    holds: bool  # cards are not logged until it is answered


class WatchView(TypedDict):
    """What a watching phone sees. It is never stored, and changes without the version."""

    at: int  # grows with each change
    on: bool
    silent: bool  # the watching phone has not been heard from
    framing: Literal["higher", "lower", "tilted", "good", "edge", "empty"]
    draw_pile: Literal["none", "seen", "lost"]  # of counting backs
    look: int  # changes when a frame is wanted although nothing has moved
    ask: AskView | None
    tiles: Sequence[str]  # the ids of a Gumball word so far
    last_player: Seat | None  # in RUMBLE, who may yet say what they drew


class TableState(TableSummary):
    """The state also has all of its game's view."""

    unsure: Sequence[Seat]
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
    highlights: Sequence[str]
    undo: str | None
    watching: WatchView | None
    log: Sequence[LogEntry]


class CardView(TypedDict):
    id: str
    name: str
    color: Color | None
    kind: NotRequired[Kind]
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
    fewest_players: int
    most_players: int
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
        "rules": _switches(table.rules),
        "sets": [each.slug for each in table.deck.sets],
        "hands": table.hands,
        "turn": table.turn,
        "winner": table.winner,
        "wins": table.wins,
    }


def table_state(
    row: TableRow, history: History[Any], entries: Sequence[EntryRow], watching: WatchView | None = None
) -> TableState:
    engine, table, last_move = history.engine, history.table, history.last_move
    state: TableState = {
        **summary(row, table, entries[-1] if entries else None),
        "unsure": sorted(table.marked),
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
        "highlights": [] if table.winner is None else engine.highlights(table, history.this_game()),
        "undo": history.tell(last_move).label if last_move else None,
        "watching": watching,
        "log": [log_entry(history, step, entries[step.version - 1]) for step in history.steps[-LOG_LENGTH:]],
    }
    return cast(TableState, {"pending": None, **state, **engine.show(table)})


def log_entry(history: History[Any], step: Step[Table], stored: EntryRow) -> LogEntry:
    story, before, after = history.tell(step), step.before.hands, step.after.hands
    entry: LogEntry = {
        "version": step.version,
        "request_id": stored.request_id,
        "kind": story.kind,
        "text": story.headline,
        "details": story.details,
        "orders": story.orders,
        "changes": [held - (before[seat] if seat < len(before) else 0) for seat, held in enumerate(after)],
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
        "rumblers": [rumbler for each in deck.sets for rumbler in set_view(each)["rumblers"]],
        "sets": [each.slug for each in deck.sets],
    }


def set_view(cards: CardSet[Card]) -> SetView:
    rumblers = [
        RumblerView(
            name=name,
            title=each.title(),
            rival=each.rival and str(each.rival),
            rainbow=each.rainbow,
            combo=each.combo,
            text=each.combo_text,
            art=each.art,
        )
        for name, each in cards.characters.items()
    ]
    return {"slug": cards.slug, "name": cards.name, "note": cards.note, "cards": len(cards.cards), "rumblers": rumblers}


def _switches(rules: Any) -> Switches:
    """A rule that came after the first release is left out while it is off, so that old tables read as they did."""
    values = ((each, getattr(rules, each.name)) for each in fields(rules))
    return {each.name: value for each, value in values if value or not each.metadata.get("shown_only_when_on")}


def _card(card: Card) -> CardView:
    return cast(CardView, {"name": card.name, **card.record})
