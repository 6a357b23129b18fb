"""The real `cardside serve`, in a process of its own on loopback."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

HOST = "127.0.0.1"
_READY = "Press Ctrl-C"
_PATIENCE = 60  # seconds


def patched(code):
    """The `cardside` command, after `code` has run."""
    return [sys.executable, "-c", f"{code}\nfrom companion.cli import main; main(prog_name='cardside')"]


def free_ports(count):
    with ExitStack() as held:
        return [held.enter_context(socket.create_server((HOST, 0))).getsockname()[1] for _ in range(count)]


class Server:
    """Can be stopped or killed, and started again on the same ports and data."""

    def __init__(self, data, log, command):
        self.data = data
        self.port, self.https_port = free_ports(2)
        self.url = f"http://{HOST}:{self.port}"
        self.process = None
        self._log = log
        self._command = command

    @property
    def output(self):
        """All that the latest run has written to its terminal."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def key(self):
        return (self.data / "key").read_text(encoding="ascii").strip()

    def start(self):
        options = ["--host", HOST, "--port", self.port, "--https-port", self.https_port, "--data", self.data]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*self._command, "serve", *map(str, options)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            )
        deadline = time.monotonic() + _PATIENCE
        while _READY not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"cardside serve did not start:\n{self.output}")
            time.sleep(0.02)

    def stop(self):
        self.process.terminate()
        self.process.wait(_PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait(_PATIENCE)

    def connect(self):
        return closing(HTTPConnection(HOST, self.port, timeout=_PATIENCE))

    def call(self, path, body=None):
        """GET, or POST `body` as JSON. Returns the status and the JSON answer."""
        with self.connect() as connection:
            if body is None:
                connection.request("GET", path)
            else:
                connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
            answer = connection.getresponse()
            return answer.status, json.load(answer)


@contextmanager
def serving(data, command=None):
    """Yield a running Server that keeps its games in the folder `data`."""
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(data, Path(scratch) / "terminal.txt", command or patched(""))
        server.start()
        try:
            yield server
        finally:
            server.kill()
