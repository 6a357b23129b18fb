"""Keeps the number of open connections under Windows' 512, past which its event loop stops."""

import socket
from collections import Counter
from contextlib import suppress
from typing import Any

MOST_IN_USE = 400
MOST_OPEN = 480  # counting those that have been hung up on, and that the event loop has yet to close


class Connections:
    """Those of all the listeners. Only the event loop's thread uses it."""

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
