"""Which camera is watching a table, when it was last heard, and what it is told about its aim."""

import math
import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cards.codes import CODE_MODULES, Corner, is_back_code
from cards.rumble.deck import RUMBLE, RumbleCard
from cards.rumble.table import RumbleTable
from companion.referee.errors import Impossible, Stale
from companion.referee.open_table import OpenTable
from companion.referee.views import AskView, Framing, WatchView
from companion.watch.sightings import Code
from companion.watch.tracker import Tracker, is_a_card

SILENT_AFTER = 12  # seconds. A watching page says that it is there every 3
MOST_FRAMES = 8  # of one still table
SPOT_RADIUS = 85  # mm round the top card's middle, in which the next card's codes lie
_CAMERAS_KEPT = 20
_ROOM = 170  # mm that the picture's short side needs, for a pile to be untidy in
_FINEST = 1.8  # pixels to a code's module, below which it reads badly
_MARGIN = 55  # mm from the top card's middle to the picture's edge

Box = tuple[float, float, float, float]  # left, top, right and bottom, as fractions of the frame


class Frame(NamedTuple):
    width: int
    height: int
    codes: Sequence[Code]


class Spot(NamedTuple):
    """Where the next card's codes will be, and what they will look like."""

    box: Box | None  # None until the pile is found
    code: Code | None  # the last one on top of the pile, for its size and slant
    cards: Mapping[str, RumbleCard]  # by id


class Session:
    """A table's watching. Only its cameras' names are stored: the rest starts again from the log."""

    def __init__(self, table: OpenTable) -> None:
        self._table = table
        self._cameras = table.cameras()  # the last is watching, and None after Stop
        self._tracker = Tracker(table) if self._cameras else None  # after Stop, it still asks whose turn it is
        self._heard_at = -math.inf
        self._frame = Frame(1, 1, ())
        self._frames_asked = 0
        self._view: WatchView | None = None

    @property
    def _camera(self) -> str | None:
        return self._cameras[-1] if self._cameras else None

    @property
    def _is_silent(self) -> bool:
        return self._camera is not None and time.monotonic() - self._heard_at > SILENT_AFTER

    def take_over(self, camera: str) -> None:
        """Make this the watching camera, if it is new. Raises Stale for one that was stopped or replaced."""
        self._check(camera)
        if camera != self._camera:
            self._change_to(camera)
        self.still_here(camera)

    def still_here(self, camera: str) -> None:
        """Hear from a camera. This never takes over from another."""
        self._check(camera)
        if self._camera is None:
            self._change_to(camera)
        if camera != self._camera:
            return
        if self._is_silent:
            self.mind_the_gap()
        self._heard_at = time.monotonic()

    def leave(self, camera: str) -> None:
        """Report a camera as silent at once, since its page has closed."""
        if camera == self._camera:
            self._heard_at = -math.inf

    def stop(self) -> None:
        if self._camera:
            self._change_to(None)

    def mind_the_gap(self) -> None:
        if self._tracker:
            self._tracker.mind_the_gap()

    def see(self, frame: Frame) -> bool:
        """Log what a frame shows, and return whether another is wanted even if nothing moves."""
        assert self._tracker
        self._frame = frame
        codes = [code for code in frame.codes if code.area > 0 and self._is_ours(code.text)]
        self._tracker.see(codes, middle=complex(frame.width, frame.height) / 2)
        self._frames_asked += 1
        if self._tracker.unsettled and self._frames_asked < MOST_FRAMES:
            return True
        self._frames_asked = 0
        return False

    def choose(self, asked: str, choice: str) -> None:
        ask = self._tracker.ask if self._tracker else None
        if not (self._tracker and ask and ask.text == asked and choice in ask.choices):
            raise Stale("stale", "That question has been settled already.")
        self._tracker.choose(ask, choice)

    def follow(self) -> None:
        if self._tracker and self._camera:
            self._tracker.follow_log()

    @property
    def spot(self) -> Spot:
        cards = self._table.history.table.deck.by_id
        pile = self._tracker.pile if self._tracker else None
        if pile is None or pile.top_code is None:
            return Spot(None, None, cards)
        code = pile.top_code
        box = self._box(code.card_middle, SPOT_RADIUS * code.size / RUMBLE.code_size)
        return Spot(box if pile.top else None, code, cards)

    @property
    def draw_spot(self) -> Box | None:
        """Where the draw pile's counting back is."""
        back = self._tracker.draws.pile.top if self._tracker else None
        return self._box(back.center, 2 * back.size) if back else None

    def view(self) -> WatchView | None:
        if not self._cameras:
            return None
        ask = self._tracker.ask if self._tracker else None
        at = self._view["at"] if self._view else 0
        view: WatchView = {
            "at": at,
            "on": self._camera is not None and not self._is_silent,
            "silent": self._is_silent,
            "framing": self._framing(),
            "counting": self.draw_spot is not None,
            "ask": AskView(code=ask.code, text=ask.text, choices=ask.choices) if ask else None,
        }
        if self._view is None or view != self._view:
            self._view = {**view, "at": max(at + 1, time.time_ns() // 10**6)}
        return self._view

    def _check(self, camera: str) -> None:
        table = self._table.history.table
        if not isinstance(table, RumbleTable):
            raise Impossible("cannot_watch", f"A camera cannot follow {table.deck.title}. Scan or tap each turn.")
        if camera != self._camera and camera in self._cameras:
            raise Stale("not_watching", "Watching was stopped, or another phone has taken it over.")

    def _change_to(self, camera: str | None) -> None:
        cameras = [*self._cameras, camera][-_CAMERAS_KEPT:]
        self._table.keep_cameras(cameras)
        self._cameras = cameras
        self._tracker = Tracker(self._table)

    def _is_ours(self, text: str) -> bool:
        if is_back_code(text):
            return True
        return text[-1:] in tuple(Corner) and is_a_card(text[:-1], self._table.history.table)

    def _box(self, middle: complex, radius: float) -> Box:
        width, height, _ = self._frame
        left = _fraction(middle.real - radius, width)
        top = _fraction(middle.imag - radius, height)
        return left, top, _fraction(middle.real + radius, width), _fraction(middle.imag + radius, height)

    def _framing(self) -> Framing:
        if self._tracker and self._tracker.sees_old_pile:
            return "old_pile"
        top = self._tracker.pile.top_code if self._tracker and self._tracker.pile.top else None
        if top is None:
            return "empty"
        width, height, _ = self._frame
        pixels_a_mm = top.size / RUMBLE.code_size
        room = min(width, height) / pixels_a_mm
        if room < _ROOM:
            return "higher"
        if top.size / CODE_MODULES < _FINEST and room > 1.2 * _ROOM:
            return "lower"
        middle = top.card_middle
        margin = min(middle.real, middle.imag, width - middle.real, height - middle.imag)
        return "edge" if margin < _MARGIN * pixels_a_mm else "good"


def _fraction(pixels: float, whole: int) -> float:
    return round(min(max(pixels / whole, 0), 1), 3)
