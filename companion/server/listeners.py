"""Runs the app under uvicorn, on an HTTP and an HTTPS socket, until it is told to stop."""

import asyncio
import logging
import os
import signal
import socket
import ssl
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import uvicorn
from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import ASGIApp
from a2wsgi.wsgi_typing import WSGIApp
from flask import Flask

from companion.server.addresses import NoCertificate, ServerAddresses
from companion.server.uploads import UploadLimits, WholeRequests

THREADS = 40  # far more than can be waiting for the scanner or a PDF, so moves always find one
KEEP_ALIVE = 5  # seconds that a connection may rest between requests
_OPEN_FILES = 4096
_GRACE = 1.0  # seconds for answers under way when the server is stopped
_WATCH_EVERY = 3.0  # seconds between looks for a change of network
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]
MOST_IN_USE = 400
MOST_OPEN = 480  # counting those that have been hung up on, and that the event loop has yet to close


class Connections:
    """Keeps all the listeners' connections under Windows' 512, past which its event loop stops.

    Only the event loop's thread uses it.
    """

    def __init__(self) -> None:
        self._in_use: dict[socket.socket, str] = {}  # each one's client address, the oldest first
        self._hung_up: list[socket.socket] = []

    def has_room(self) -> bool:
        self._in_use = {line: client for line, client in self._in_use.items() if _is_open(line)}
        self._hung_up = list(filter(_is_open, self._hung_up))
        return len(self._in_use) + len(self._hung_up) < MOST_OPEN

    def add(self, line: socket.socket, client: str) -> None:
        self._in_use[line] = client
        if len(self._in_use) > MOST_IN_USE:
            self._hang_up_on_one()

    def _hang_up_on_one(self) -> None:
        """End the oldest connection of the client that has most, so that one device cannot shut out the rest."""
        ((greediest, _),) = Counter(self._in_use.values()).most_common(1)
        oldest = next(line for line, client in self._in_use.items() if client == greediest)
        del self._in_use[oldest]
        self._hung_up.append(oldest)
        with suppress(OSError):  # it had gone already
            oldest.shutdown(socket.SHUT_RDWR)


class CountingListener(socket.socket):
    """Takes over a listening socket. uvicorn's own limit sees only connections that have sent a request."""

    def __init__(self, listener: socket.socket, connections: Connections) -> None:
        super().__init__(listener.family, listener.type, listener.proto, listener.detach())
        self._connections = connections

    def accept(self) -> tuple[socket.socket, Any]:
        if not self._connections.has_room():
            raise BlockingIOError  # the event loop tries again once it has done its other work
        line, address = super().accept()
        self._connections.add(line, address[0])
        return line, address


def _is_open(line: socket.socket) -> bool:
    return line.fileno() != -1


def serve(
    app: Flask,
    addresses: ServerAddresses,
    http: socket.socket,
    https: socket.socket | None,
    announce: Callable[[], None],
) -> None:
    """Serve until Ctrl-C or SIGTERM. Calls `announce` when ready, and again whenever an address changes."""
    allow_many_sockets()
    logging.getLogger("asyncio").setLevel(logging.CRITICAL)  # it reports every connection that ends badly
    logging.captureWarnings(True)  # and Pillow, every photo with odd EXIF data
    # With no bound on the send queue, a phone that reads slowly holds no thread either.
    threaded = WSGIMiddleware(cast(WSGIApp, app), workers=THREADS, send_queue_size=0)
    bridge = WholeRequests(threaded, UploadLimits(photo=app.config["MAX_CONTENT_LENGTH"]))
    connections = Connections()
    listeners = {_listener(bridge, None): CountingListener(http, connections)}
    if https:
        listeners[_listener(bridge, _tls_on_demand(addresses))] = CountingListener(https, connections)
    # Away from the main thread, uvicorn leaves the signals to us, and a paused terminal holds up no game.
    answering = threading.Thread(target=_answer, args=[listeners], daemon=True)
    answering.start()
    try:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.default_int_handler)
        _announce_changes(addresses, announce, answering)
    except KeyboardInterrupt:
        _stop(list(listeners))
        answering.join()
    else:
        raise SystemExit("Cardside stopped answering. Every move that was logged is saved.")


def allow_many_sockets() -> None:
    """Raise the limit on open files. macOS starts with 256, which a classroom of phones would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, hard))


def _listener(app: ASGIApp, tls: ssl.SSLContext | None) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        interface="asgi3",
        http="h11",
        timeout_keep_alive=KEEP_ALIVE,
        ws="none",
        lifespan="off",
        workers=1,
        log_config=None,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ssl_context_factory=(lambda *_: tls) if tls else None,
    )
    return uvicorn.Server(config)


def _tls_on_demand(addresses: ServerAddresses) -> ssl.SSLContext:
    """Return settings that pick the certificate at each handshake, so that it is made on first use and renewed."""

    def choose(connection: Any, _name: str | None, _context: object) -> int | None:
        try:
            connection.context = addresses.tls()
        except NoCertificate:
            return ssl.ALERT_DESCRIPTION_INTERNAL_ERROR
        return None

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.sni_callback = choose
    return context


def _answer(listeners: dict[uvicorn.Server, CountingListener]) -> None:
    async def together() -> None:
        await asyncio.gather(*(listener.serve([sock]) for listener, sock in listeners.items()))

    # Windows' default loop closes the listening socket for good if one client resets while being accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(together())


def _announce_changes(addresses: ServerAddresses, announce: Callable[[], None], answering: threading.Thread) -> None:
    announced = None
    while answering.is_alive():
        if (current := (addresses.address, addresses.hotspot)) != announced:
            announced = current
            with suppress(OSError):  # a closed terminal is no reason to end the game
                announce()
        time.sleep(_WATCH_EVERY)


def _stop(listeners: list[uvicorn.Server]) -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    for listener in listeners:
        listener.should_exit = True
    # Nothing can interrupt a thread that is drawing a PDF. Every acknowledged move is on disk already.
    deadline = threading.Timer(_GRACE, os._exit, [0])
    deadline.daemon = True
    deadline.start()
