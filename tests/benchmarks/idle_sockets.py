"""What sockets that never ask for anything cost the real server, on loopback.

python -m tests.benchmarks.idle_sockets
"""

import socket
import ssl
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil

from companion.server.listeners import allow_many_sockets
from tests.support.serving import HOST, serving

SOCKETS = 1000
WAVES = 6


def added_memory(server, sockets, handshake, waves=1):
    """Return the megabytes over the start while each wave of HTTPS sockets is open, one wave at a time."""
    address = (HOST, server.https_port)
    process = psutil.Process(server.process.pid)
    trusting = ssl.create_default_context(cadata=ssl.get_server_certificate(address))
    before = process.memory_info().rss
    added = []
    for _ in range(waves):
        with ExitStack() as held:
            for _ in range(sockets):
                line = held.enter_context(socket.create_connection(address, timeout=20))
                if handshake:
                    held.enter_context(trusting.wrap_socket(line, server_hostname=HOST))
            ssl.get_server_certificate(address)  # answered after all the others were accepted
            added.append((process.memory_info().rss - before) / 1e6)
    return added


def main():
    allow_many_sockets()
    print(f"| {SOCKETS:,} HTTPS sockets | First wave MB | Most in {WAVES} waves MB |\n|---|---|---|")
    for kind, handshake in (("Silent", False), ("Idle after the handshake", True)):
        with tempfile.TemporaryDirectory() as scratch, serving(Path(scratch)) as server:
            added = added_memory(server, SOCKETS, handshake, WAVES)
        print(f"| {kind} | {added[0]:.0f} | {max(added):.0f} |")


if __name__ == "__main__":
    main()
