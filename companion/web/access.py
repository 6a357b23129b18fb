"""Who may use each route, and what it costs them under the rate limit."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping
from enum import IntEnum
from fnmatch import fnmatchcase
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

from flask import Flask, Response, g, make_response, render_template, request

from companion.server.addresses import ServerAddresses
from companion.server.key import Key
from companion.web.errors import Problem

A_YEAR = 365 * 24 * 60 * 60
KEY_COOKIE = "cardside_key"

T = TypeVar("T")


class Visitor(IntEnum):
    """Each may do all that those before it may."""

    ANYONE = 0
    KEY_HOLDER = 1
    LAPTOP = 2


# A route is its method and its Flask rule, and the first pattern that fits it counts.
# One that fits none is for the laptop alone.
_OPEN_TO = {
    "DELETE /api/tables/<table_id>": Visitor.KEY_HOLDER,
    "POST /api/tables/<table_id>/restore": Visitor.KEY_HOLDER,
    # A table's address cannot be guessed, so knowing it is the invitation.
    "* /api/tables/<table_id>*": Visitor.ANYONE,
    "GET /t/<table_id>*": Visitor.ANYONE,
    "GET /api/tables": Visitor.ANYONE,  # only those that this browser has opened
    "GET /": Visitor.ANYONE,
    "GET /static/*": Visitor.ANYONE,
    "GET /art/*": Visitor.ANYONE,  # a family's picture is named by its digest, which only its pack and tables give
    "GET /pdf/*": Visitor.ANYONE,
    "GET /rules/*": Visitor.ANYONE,
    "GET /api/games/*": Visitor.ANYONE,
    "GET /judge*": Visitor.ANYONE,
    "* /api/live": Visitor.ANYONE,
    "GET /api/letters": Visitor.ANYONE,
    "GET /api/words/*": Visitor.ANYONE,
    "POST /api/lookups": Visitor.ANYONE,
    "POST /api/word-lists": Visitor.ANYONE,
    "POST /api/rulings": Visitor.ANYONE,
    "POST /api/scan": Visitor.ANYONE,
    "GET /new/*": Visitor.KEY_HOLDER,
    "POST /api/tables": Visitor.KEY_HOLDER,
    "POST /api/tables/import": Visitor.KEY_HOLDER,
    "GET /packs*": Visitor.KEY_HOLDER,
    "* /api/packs*": Visitor.KEY_HOLDER,
    "* /api/pack-maker*": Visitor.KEY_HOLDER,
    "GET /print*": Visitor.KEY_HOLDER,
    "* /api/print/*": Visitor.KEY_HOLDER,
    "GET /bin": Visitor.KEY_HOLDER,
    "GET /api/bin": Visitor.KEY_HOLDER,
}

# Any other route is free, so that a move or a poll is never refused.
LIGHT = 1
HEAVY = 15
_COSTS = {
    "POST /api/scan": LIGHT,
    "POST /api/tables/<table_id>/watch/frames": LIGHT,
    "POST /api/tables/<table_id>/watch/codes": LIGHT,
    "POST /api/print/check": LIGHT,
    "GET /api/print/*.png": LIGHT,
    "GET /api/print/*.pdf": HEAVY,
    "GET /api/print/*.zip": HEAVY,
    "GET /pdf/*": HEAVY,
    "POST /api/tables": HEAVY,
    "POST /api/tables/import": HEAVY,
    "GET /api/packs*": 0,
    "* /api/packs*": HEAVY,
    "POST /api/pack-maker/pictures": HEAVY,
}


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


def install(app: Flask, reach: ServerAddresses, key: Key, limit: RateLimit) -> None:
    """Refuse each request that its sender may not make, or makes too often."""
    app.add_template_global(has_key)
    app.add_template_global(is_laptop)

    @app.before_request
    def admit() -> Response | None:
        g.visitor = _visitor(reach, key)
        if request.url_rule is None:
            return None
        method = "GET" if request.method == "HEAD" else request.method
        route = f"{method} {request.url_rule.rule}"
        needed = _first_fit(_OPEN_TO, route, Visitor.LAPTOP)
        if g.visitor < needed:
            limit.spend(request.remote_addr, LIGHT)
            return _refusal(needed)
        limit.spend(request.remote_addr, _first_fit(_COSTS, route, 0))
        return None

    @app.after_request
    def remember_key(response: Response) -> Response:
        # Not marked Secure, so that one cookie serves HTTP and HTTPS.
        if key.matches(request.args.get("key")):
            response.set_cookie(KEY_COOKIE, key.text, max_age=A_YEAR, httponly=True, samesite="Lax")
        return response


def has_key() -> bool:
    """Whether this request's sender has the key, or is the laptop and needs none."""
    return bool(g.visitor >= Visitor.KEY_HOLDER)


def is_laptop() -> bool:
    return g.visitor is Visitor.LAPTOP


def _visitor(reach: ServerAddresses, key: Key) -> Visitor:
    if reach.is_own_request(request.remote_addr or "", urlsplit(request.host_url).hostname or ""):
        return Visitor.LAPTOP
    bearer = request.authorization.token if request.authorization else None
    offered = (request.args.get("key"), request.cookies.get(KEY_COOKIE), bearer)
    return Visitor.KEY_HOLDER if any(map(key.matches, offered)) else Visitor.ANYONE


def _first_fit(patterns: Mapping[str, T], route: str, otherwise: T) -> T:
    return next((value for pattern, value in patterns.items() if fnmatchcase(route, pattern)), otherwise)


def _refusal(needed: Visitor) -> Response:
    """Return the page that asks for the key. Raises Problem for the API, or where no key would help."""
    if needed is Visitor.LAPTOP:
        raise Problem(403, "laptop_only", "That can only be done on the laptop that runs Cardside.")
    if request.path.startswith("/api/"):
        raise Problem(403, "no_key", "First scan the QR code in the laptop’s terminal, where Cardside was started.")
    return make_response(render_template("key.html", wrong="key" in request.args), 403)
