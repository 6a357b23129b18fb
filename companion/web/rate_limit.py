"""Keeps any one phone from hogging the laptop."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from companion.web.errors import Problem


class _Balance(NamedTuple):
    points: float
    at: float


class RateLimit:
    """Gives each client address `per_minute` points to spend, which come back evenly over a minute."""

    MAX_CLIENTS = 1024

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._lock = threading.Lock()
        self._balances: OrderedDict[str | None, _Balance] = OrderedDict()  # the latest client last

    def spend(self, client: str | None, cost: int) -> None:
        """Take points from a client. Raises Problem, and takes none, if it has too few."""
        with self._lock:
            now = self._clock()
            last = self._balances.pop(client, _Balance(self._per_minute, now))
            earned = (now - last.at) * self._per_minute / 60
            points = min(self._per_minute, last.points + earned)
            affordable = points >= cost
            self._balances[client] = _Balance(points - cost if affordable else points, now)
            if len(self._balances) > self.MAX_CLIENTS:
                self._balances.popitem(last=False)
        if not affordable:
            raise Problem(429, "too_fast", "That is more than Cardside takes in a minute. Wait a moment and try again.")
