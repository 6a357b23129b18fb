"""A phone that lies over a table: its frames become moves, and questions for the players. No frame is kept."""

import time
from dataclasses import dataclass

from cards.moves import Move
from cards.rumble.moves import Answer, Call, TellDraw
from companion.referee.errors import Stale
from companion.referee.open_table import OpenTable, Snapshot
from companion.referee.service import Referee
from companion.referee.views import WatchView
from companion.referee.watching.gumball import GumballLookout
from companion.referee.watching.lookout import BY_CAMERA, Lookout
from companion.referee.watching.rumble import RumbleLookout
from companion.scan.codes import Cards
from companion.scan.picture import Picture
from companion.scan.watch.framing import Box

_LOOKOUTS: dict[str, type[Lookout]] = {"gumball": GumballLookout, "rumble": RumbleLookout}
_REMEMBERED = 20  # cameras that have been told to stop


@dataclass(frozen=True)
class Heard:
    """The answer to a frame."""

    again: bool  # send another of the same stillness
    spot: Box | None  # where movement matters
    snapshot: Snapshot


class Watch:
    """Lives as long as its table stays in memory. `camera` names the one page that is sending frames."""

    def __init__(self, table: OpenTable, cards: Cards) -> None:
        self.lookout = _LOOKOUTS[table.row.game](table, cards)
        self.camera: str | None = None
        self.view: WatchView | None = None
        self._table = table
        self._stopped: list[str] = []

    def use(self, camera: str | None) -> None:
        if camera in self._stopped:
            raise Stale("not_watching", "Watching was stopped, or another phone has taken it over.")
        if camera != self.camera:
            self._stopped = [*self._stopped, *filter(None, [self.camera])][-_REMEMBERED:]
            self.camera = camera
            self.lookout.new_camera()

    def follow(self) -> None:
        """Log whatever has been waiting for the table to change, and tell the phones."""
        if self.camera:
            self.lookout.follow()
        lookout, ask, at = self.lookout, self.lookout.ask if self.camera else None, self.view["at"] if self.view else 0
        view: WatchView = {
            "at": at,
            "on": self.camera is not None,
            "framing": lookout.framing,
            "look": lookout.looks_wanted,
            "ask": {"text": ask.text, "choices": list(ask.choices), "alarm": ask.alarm} if ask else None,
            "tiles": lookout.tiles,
            "last_player": lookout.last_player,
        }
        if view != self.view:
            self.view = {**view, "at": max(at + 1, time.time_ns() // 10**6)}
            self._table.redraw()

    def excuses(self, move: Move, version: int) -> bool:
        """A draw or an answer still stands when only the camera has got in before it."""
        since = self._table.entries[max(0, version) :]
        by_camera = all((entry.request_id or "").startswith(BY_CAMERA) for entry in since)
        return isinstance(move, TellDraw | Answer | Call) and bool(since) and by_camera


def see(referee: Referee, table_id: str, camera: str, picture: Picture, tries: int = 0) -> Heard:
    """`tries` counts the frames already sent of this stillness."""
    with referee.open(table_id) as table:
        watch = _watch_of(referee, table)
        watch.use(camera)
        again = watch.lookout.see(picture, tries)
        watch.follow()
        return Heard(again, watch.lookout.spot, table.snapshot)


def choose(referee: Referee, table_id: str, asked: str, choice: str) -> Snapshot:
    with referee.open(table_id) as table:
        watch = _watch_of(referee, table)
        ask = watch.lookout.ask
        if not (watch.camera and ask and ask.text == asked and choice in ask.choices):
            raise Stale("stale", "That question has been settled already.")
        ask.choices[choice]()
        watch.follow()
        return table.snapshot


def stop(referee: Referee, table_id: str, camera: str | None = None) -> Snapshot:
    """A camera that names itself stops only if no other has taken over."""
    with referee.open(table_id) as table:
        watch = _watch_of(referee, table)
        if camera in (None, watch.camera):
            watch.use(None)
        watch.follow()
        return table.snapshot


def _watch_of(referee: Referee, table: OpenTable) -> Watch:
    if not isinstance(table.watch, Watch):
        table.watch = Watch(table, {**referee.catalogue().cards, **table.history.table.deck.by_id})
    return table.watch
