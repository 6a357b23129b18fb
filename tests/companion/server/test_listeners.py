"""The real server, over real sockets."""

import json
import select
import signal
import socket
import ssl
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPResponse, HTTPSConnection

import psutil
import pytest

from companion.server import listeners
from companion.server.listeners import THREADS, allow_many_sockets
from tests.support.serving import HOST, patched, serving

NEW_TABLE = {"game": "gumball", "players": ["Ada", "Ben"]}
POST = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
HOME = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
HALF_A_POST = POST + b"Content-Length: 99\r\n\r\n{"
TELL_NUMPYS_THREADS = """
import os, sys
os.environ.pop("OPENBLAS_NUM_THREADS", None)
def tell(event, details):
    if event == "import" and details[0] == "numpy":
        print("numpy's threads:", os.environ.get("OPENBLAS_NUM_THREADS"))
sys.addaudithook(tell)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), patched(TELL_NUMPYS_THREADS)) as server:
        yield server


def dial(port, saying=b""):
    connection = socket.create_connection((HOST, port), timeout=20)
    connection.sendall(saying)
    return connection


def status_of(connection):
    with connection, HTTPResponse(connection) as answer:
        answer.begin()
        return answer.status


def wait_for_hang_up(connection):
    """Raises TimeoutError if the server keeps the line open."""
    with connection, suppress(ConnectionError):
        while connection.recv(4096):
            pass


@pytest.mark.slow
def test_https_makes_its_certificate_on_first_use_and_serves_the_same_tables(tmp_path):
    with serving(tmp_path) as server:
        pem = tmp_path / "certificate.pem"
        _, table = server.call("/api/tables", NEW_TABLE)
        assert not pem.exists()
        trusting = ssl.create_default_context(cadata=ssl.get_server_certificate((HOST, server.https_port)))
        assert pem.exists()
        server.stop()
        server.start()
        with closing(HTTPSConnection(HOST, server.https_port, context=trusting, timeout=20)) as connection:
            connection.request("GET", f"/api/tables/{table['id']}")
            assert json.load(connection.getresponse())["players"] == NEW_TABLE["players"]


def test_numpy_is_limited_to_one_thread_before_it_loads(server):
    assert "numpy's threads: 1" in server.output


def test_a_chunked_body_works(server):
    body = json.dumps(NEW_TABLE).encode()
    with server.connect() as connection:
        connection.request("POST", "/api/tables", iter([body[:9], body[9:]]), {"Content-Type": "application/json"})
        assert connection.getresponse().status == 201


def test_silent_sockets_and_slow_uploads_stall_nobody(server):
    with ExitStack() as held:
        for _ in range(THREADS + 5):
            held.enter_context(dial(server.port, HALF_A_POST))
        for port in (server.port, server.https_port) * 5:
            held.enter_context(dial(port))
        whole = POST + b"Content-Length: %d\r\n\r\n%s" % (len(body := json.dumps(NEW_TABLE).encode()), body)
        connection = dial(server.port, whole)
        connection.settimeout(10)  # less than the stragglers are given, so their end cannot be what lets this in
        assert status_of(connection) == 201
        assert "CERTIFICATE" in ssl.get_server_certificate((HOST, server.https_port), timeout=10)


@pytest.mark.parametrize("sent", [0, 8_000_000])
def test_an_oversized_upload_is_refused_without_waiting_for_it(server, sent):
    assert status_of(dial(server.port, POST + b"Content-Length: 9000000000\r\n\r\n" + bytes(sent))) == 413


def test_the_terminal_stays_quiet(server):
    before = server.output
    assert server.call("/api/tables", NEW_TABLE)[0] == 201
    assert server.call("/api/tables/none")[0] == 404
    dial(server.port, HALF_A_POST).close()
    for garbage in (b"\x16\x03\x01\x02\x00\x01\r\n\r\n", b"GET /\xff HTTP/1.1\r\n\r\n", POST + b"X: " + b"x" * 40_000):
        assert status_of(dial(server.port, garbage)) == 400
    wait_for_hang_up(dial(server.port, POST + b"Transfer-Encoding: chunked\r\n\r\nnot a chunk\r\n"))
    wait_for_hang_up(dial(server.https_port, b"GET / HTTP/1.1\r\n\r\n"))
    with dial(server.https_port) as connection, pytest.raises(ssl.SSLCertVerificationError):
        ssl.create_default_context().wrap_socket(connection, server_hostname="localhost")
    assert server.call("/api/tables", NEW_TABLE)[0] == 201
    assert server.output == before


@pytest.mark.slow
def test_a_resting_connection_is_hung_up_on_but_a_slow_request_is_not(tmp_path):
    hasty = patched("from companion.server import listeners; listeners.KEEP_ALIVE = 0.2")
    with serving(tmp_path, hasty) as server, dial(server.port, HALF_A_POST) as connection:
        time.sleep(0.5)
        connection.sendall(json.dumps(NEW_TABLE).encode()[1:].ljust(98))
        with HTTPResponse(connection) as answer:
            answer.begin()
            assert (answer.status, json.load(answer)["game"]) == (201, "gumball")
        assert connection.recv(1) == b""


def test_a_crowd_of_silent_sockets_is_thinned_out_and_shuts_nobody_out(server):
    allow_many_sockets()
    with ExitStack() as held:
        crowd = [held.enter_context(dial(port)) for port in (server.port, server.https_port) * 300]
        assert status_of(dial(server.port, HOME)) == 200
        assert "CERTIFICATE" in ssl.get_server_certificate((HOST, server.https_port), timeout=10)
        wait_for_hang_up(crowd[0])
        assert len(psutil.Process(server.process.pid).net_connections()) < 512


def test_the_client_with_most_connections_loses_its_oldest(monkeypatch):
    monkeypatch.setattr(listeners, "MOST_IN_USE", 3)
    counted = listeners.Connections()
    with ExitStack() as held:
        far_ends = []
        for client in ("phone", "greedy", "greedy", "greedy"):
            near, far = map(held.enter_context, socket.socketpair())
            counted.add(near, client)
            far_ends.append(far)
        assert select.select(far_ends, [], [], 5)[0] == [far_ends[1]]


STUCK_APP = """
import flask, threading, companion.app, companion.server.key
def stuck():
    yield "started"
    threading.Event().wait()
app = flask.Flask("stuck")
app.extensions["key"] = companion.server.key.Key("any")
app.add_url_rule("/", view_func=stuck)
companion.app.create_app = lambda data, reach: app
"""

if sys.platform != "win32":  # where a signal cannot be sent to one process

    @pytest.mark.slow
    @pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGTERM])
    def test_it_stops_quietly_despite_open_connections_and_stuck_work(tmp_path, sign):
        with serving(tmp_path, patched(STUCK_APP)) as server, ExitStack() as held:
            before = server.output
            for port, saying in ((server.port, b""), (server.port, HALF_A_POST), (server.https_port, b"")):
                held.enter_context(dial(port, saying))
            held.enter_context(dial(server.port, HOME)).recv(1)
            server.process.send_signal(sign)
            assert server.process.wait(15) == 0
            assert server.output == before
