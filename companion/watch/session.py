"""Which camera is watching a table, and when it was last heard. Its frames are passed on, and their moves logged."""

import hashlib
import secrets
import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from cards.catalogue import Card, Deck
from cards.events import Dealt, Undone
from cards.history import History
from cards.moves import Move
from companion.referee.errors import Impossible, Stale
from companion.referee.open_table import BY_CAMERA, OpenTable, Snapshot
from companion.referee.service import Referee
from companion.referee.views import AskView, WatchView
from companion.scan.codes import Cards
from companion.scan.picture import Picture
from companion.watch.observe import PileObserver
from companion.watch.observe_word import WordObserver
from companion.watch.pile import PileTracker
from companion.watch.tracker import Box, Framing, Observation, Question, Tracker
from companion.watch.word import WordTracker

SILENT_AFTER = 12  # seconds; a watching page says that it is there every 4
_STOPPED_CAMERAS = 20  # that are remembered
_SESSIONS = 100  # that are kept. One that is dropped starts again from its table's log


class Observer(Protocol):
    def observe(self, picture: Picture, tries: int, history: History[Any], only_draws: bool) -> Observation: ...


class Watcher(NamedTuple):
    observer: Callable[[Deck[Any], Cards], Observer]
    tracker: Callable[[bool], Tracker]  # given whether this camera has seen all that happened since the log's end


WATCHERS: Mapping[str, Watcher] = {
    "gumball": Watcher(WordObserver, lambda _unbroken: WordTracker()),
    "rumble": Watcher(PileObserver, PileTracker),
}


class FrameResult(NamedTuple):
    again: bool  # send another of the same stillness
    spot: Box | None
    draw_spot: Box | None
    snapshot: Snapshot


class WatchSession:
    """`camera` names the one page that is sending frames. A page takes a new name after any gap in them."""

    def __init__(self, watcher: Watcher, deck: Deck[Card], cards: Cards) -> None:
        self.camera: str | None = None
        self.stopped: list[str] = []
        self.heard = time.monotonic()
        self.left = False  # its page was closed, and nobody tapped Stop
        self.tracker = watcher.tracker(False)
        self._watcher, self._deck, self._cards = watcher, deck, cards
        self._observer = watcher.observer(deck, cards)
        self._seen = Observation()
        self._framing: Framing = "empty"
        self._view: WatchView | None = None

    def check(self, camera: str | None) -> None:
        if camera in self.stopped:
            raise Stale("not_watching", "Watching was stopped, or another phone has taken it over.")

    def use(self, table: OpenTable, camera: str | None) -> None:
        self.check(camera)
        self.heard, self.left = time.monotonic(), False
        if camera != self.camera:
            self.stopped = [*self.stopped, *filter(None, [self.camera])][-_STOPPED_CAMERAS:]
            self.camera = camera
            self.tracker = self._watcher.tracker(_logged_last(table, camera))
            self._observer = self._watcher.observer(self._deck, self._cards)

    def see(self, table: OpenTable, picture: Picture, tries: int, only_draws: bool) -> Observation:
        self._seen = self._observer.observe(picture, tries, table.history, only_draws)
        self._framing = self._seen.framing or self._framing
        self.tracker = self.tracker.see(self._seen, table.history)
        self.follow(table)
        return self._seen

    def follow(self, table: OpenTable) -> None:
        """Logs whatever the tracker has ready. If a write fails, it is still ready the next time."""
        while self.camera:
            tracker, move = self.tracker.step(table.history)
            self.take(table, tracker, move)
            if move is None:
                return

    def take(self, table: OpenTable, tracker: Tracker, move: Move | None) -> None:
        if move:
            table.append(table.history.decide(move), _signature(self.camera) + secrets.token_hex(8))
        self.tracker = tracker

    def question(self, table: OpenTable) -> Question | None:
        return self.tracker.question(table.history) if self.camera else None

    def view(self, table: OpenTable) -> WatchView:
        silent = self.left or (self.camera is not None and time.monotonic() - self.heard > SILENT_AFTER)
        at, question, history = self._view["at"] if self._view else 0, self.question(table), table.history
        # After a deal or an undo, cards that have not moved may mean something new.
        look = next((step.version for step in reversed(history.steps) if isinstance(step.events[0], Dealt | Undone)), 0)
        view: WatchView = {
            "at": at,
            "on": self.camera is not None and not silent,
            "silent": silent,
            "framing": self._framing,
            "draw_pile": self._seen.draw_pile,
            "look": look,
            "ask": _ask_view(question) if question else None,
            "tiles": list(self.tracker.tiles(history)),
            "last_player": self.tracker.last_player(history),
        }
        if self._view is None or view != self._view:
            self._view = {**view, "at": max(at + 1, time.time_ns() // 10**6)}
        return self._view


def see(
    referee: Referee, table_id: str, camera: str, picture: Picture, tries: int = 0, only_draws: bool = False
) -> FrameResult:
    """`tries` counts the frames already sent of this stillness."""
    with referee.open(table_id) as table:
        session = _session(referee, table)
        session.use(table, camera)
        seen = session.see(table, picture, tries, only_draws)
        return FrameResult(seen.again, seen.spot, seen.draw_spot, table.snapshot)


def still_here(referee: Referee, table_id: str, camera: str) -> None:
    """It never takes over from another camera, but does take up a table again after a restart."""
    with referee.open(table_id) as table:
        session = _session(referee, table)
        session.check(camera)
        if session.camera in (None, camera):
            session.use(table, camera)


def choose(referee: Referee, table_id: str, asked: str, choice: str) -> Snapshot:
    with referee.open(table_id) as table:
        session = _session(referee, table)
        question = session.question(table)
        if not (question and question.text == asked and choice in question.choices):
            raise Stale("stale", "That question has been settled already.")
        session.take(table, *question.choices[choice])
        session.follow(table)
        return table.snapshot


def stop(referee: Referee, table_id: str, camera: str | None = None) -> Snapshot:
    """A camera that names itself stops only if no other has taken over, and the table is then told that it left."""
    with referee.open(table_id) as table:
        session = _session(referee, table)
        if camera in (None, session.camera):
            session.use(table, None)
            session.left = camera is not None
        return table.snapshot


def _session(referee: Referee, table: OpenTable) -> WatchSession:
    if not isinstance(table.watch, WatchSession):
        deck = table.history.table.deck
        if deck.game not in WATCHERS:
            raise Impossible("cannot_watch", f"A camera cannot follow {deck.title}. Tap each turn instead.")
        table.watch = WatchSession(WATCHERS[deck.game], deck, {**referee.catalogue().cards, **deck.by_id})
        referee.watches[table.row.id] = table.watch
        for table_id in list(referee.watches)[:-_SESSIONS]:
            referee.watches.pop(table_id, None)
    return table.watch


def _signature(camera: str | None) -> str:
    """How a camera's request ids start, so that the log says which camera it was."""
    return f"{BY_CAMERA}{hashlib.sha256((camera or '').encode()).hexdigest()[:8]}-"


def _logged_last(table: OpenTable, camera: str | None) -> bool:
    """Whether this is the last camera that logged anything. It then kept its frames while the referee was away."""
    ids = (entry.request_id or "" for entry in reversed(table.entries))
    return next((each for each in ids if each.startswith(BY_CAMERA)), "").startswith(_signature(camera))


def _ask_view(question: Question) -> AskView:
    choices = list(question.choices)
    return AskView(code=question.code, text=question.text, choices=choices, alarm=question.alarm, holds=question.holds)
