"""Collects each request's body before the app sees it, so that a slow phone never holds one of the app's threads."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass

from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, ReceiveEvent, Scope, Send

_MB = 1_000_000
_TAKES_A_FILE = ("/import", "/frames", "/pictures")


@dataclass(frozen=True)
class UploadLimits:
    """The outer bounds. The app has tighter ones for each kind of request."""

    photo: int  # bytes in a multipart form, or in a file that is sent as it is
    other: int = _MB
    together: int = 200 * _MB  # bodies wait in memory, since photos are never written to disk
    small: int = 64 * 1024  # a body this small, such as a move, gets in however many photos are waiting
    silence: float = 20  # seconds
    whole: float = 180
    linger: float = 5


class _Gone(Exception):
    """The client hung up before its request was whole."""


class _Refused(Exception):
    """Its arguments are the HTTP status, the error's code, and a message in a player's words."""


class WholeRequests:
    """ASGI middleware. The app gets a body in one piece and with its length, even if it came chunked."""

    def __init__(self, app: ASGIApp, limits: UploadLimits) -> None:
        self._app = app
        self._limits = limits
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        parts: list[bytes] = []
        try:
            size = await self._collect(scope, receive, parts)
        except _Gone:
            return
        except _Refused as refusal:
            parts.clear()
            await self._refuse(refusal, receive, send)
            return

        async def replay() -> ReceiveEvent:
            body = b"".join(parts)
            parts.clear()
            return {"type": "http.request", "body": body, "more_body": False}

        try:
            await self._app(_with_length(scope, size), replay, send)
        finally:
            self._held -= size

    async def _collect(self, scope: HTTPScope, receive: Receive, parts: list[bytes]) -> int:
        """Fill `parts` and return their size, which stays counted as held."""
        limits = self._limits
        size = 0
        more = True
        headers = dict(scope["headers"])
        is_form = headers.get(b"content-type", b"").lower().startswith(b"multipart/")
        most = limits.photo if is_form or scope["path"].endswith(_TAKES_A_FILE) else limits.other
        _check_size(int(headers.get(b"content-length", 0)), most)
        try:
            async with asyncio.timeout(limits.whole):
                while more:
                    async with asyncio.timeout(limits.silence):
                        event = await receive()
                    if event["type"] != "http.request":
                        raise _Gone
                    parts.append(event["body"])
                    size += len(parts[-1])
                    self._held += len(parts[-1])
                    _check_size(size, most)
                    if size > limits.small and self._held > limits.together:
                        raise _Refused(429, "busy", "The laptop is busy with other photos. Try again in a moment.")
                    more = event.get("more_body", False)
        except BaseException as error:
            self._held -= size
            if isinstance(error, TimeoutError):
                raise _Refused(408, "too_slow", "That took too long to arrive. Move nearer the Wi-Fi.") from None
            raise
        return size

    async def _refuse(self, refusal: _Refused, receive: Receive, send: Send) -> None:
        status, code, message = refusal.args
        body = json.dumps({"error": {"code": code, "message": message}}).encode()
        headers = [
            (b"content-type", b"application/json"),
            (b"content-length", b"%d" % len(body)),
            (b"connection", b"close"),
        ]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body, "more_body": True})
        # Closing on a client that is still sending would reset the connection before it read the answer.
        with suppress(TimeoutError):
            async with asyncio.timeout(self._limits.linger):
                while (await receive()).get("more_body"):
                    pass
        await send({"type": "http.response.body", "body": b""})


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise _Refused(413, "too_large", f"That is too big to send. It is over {most // _MB} MB.")


def _with_length(scope: HTTPScope, size: int) -> HTTPScope:
    framing = (b"content-length", b"transfer-encoding")
    headers = [(name, value) for name, value in scope["headers"] if name not in framing]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % size)]}
