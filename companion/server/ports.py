"""Opens the listening sockets, and explains when it cannot."""

import errno
import socket
import sys

_TRIES = 50
_BUSY = {errno.EADDRINUSE}
if sys.platform == "win32":
    _BUSY |= {errno.EACCES, errno.WSAEACCES}  # a port that Windows has reserved, or that a program holds exclusively


class CannotListen(Exception):
    """Its text says why, and what to try."""


class PortBusy(CannotListen):
    pass


def listen(host: str, port: int) -> socket.socket:
    """Listen on exactly this port, or on any free one if it is 0."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    except (OSError, UnicodeError) as error:
        raise CannotListen(f"{host!r} is not an address of this computer.") from error
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    try:
        if address[0] == "0.0.0.0":
            # macOS and Windows would let us share the port with a program on loopback, which would get our visitors.
            _open(family, ("127.0.0.1", port)).close()
        return _open(family, address)
    except OSError as error:
        if error.errno in _BUSY:
            raise PortBusy(
                f"Port {port} is in use, perhaps by another Cardside. Stop that, or pick another."
            ) from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise CannotListen(f"{host!r} is not an address of this computer.") from error
        raise CannotListen(f"Cannot listen on port {port} of {host}: {error.strerror}.") from error


def listen_from(host: str, first: int) -> socket.socket:
    """Listen on the first free port from `first` upwards."""
    last = min(first + _TRIES - 1, 65535)
    for port in range(first, last + 1):
        try:
            return listen(host, port)
        except PortBusy:
            continue
    raise PortBusy(f"Ports {first} to {last} are all in use. Pick another.")


def _open(family: socket.AddressFamily, address: tuple[object, ...]) -> socket.socket:
    # asyncio turns off Nagle's delay, 40 ms an answer, only on sockets that name their protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # there it would allow two servers on one port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Accepted sockets inherit this, so the system closes those of a phone that left without a word.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener
