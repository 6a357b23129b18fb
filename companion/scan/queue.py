"""Scans take turns, so that they use one core and one photo's worth of memory."""

import threading
from collections import deque
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Busy(RuntimeError):
    def __init__(self) -> None:
        super().__init__("Too many photos are waiting. Try again in a moment.")


class ScanQueue:
    """First come, first served, with room for `waiting` scans behind the one that runs."""

    def __init__(self, waiting: int = 4) -> None:
        self._room = waiting + 1
        self._line: deque[object] = deque()
        self._moved = threading.Condition()

    def run(self, work: Callable[[], T]) -> T:
        """Run `work` in the calling thread once it is its turn. Raises Busy at once if the line is full."""
        ticket = object()
        with self._moved:
            if len(self._line) >= self._room:
                raise Busy
            self._line.append(ticket)
        try:
            with self._moved:
                self._moved.wait_for(lambda: self._line[0] is ticket)
            return work()
        finally:
            with self._moved:
                self._line.remove(ticket)
                self._moved.notify_all()
