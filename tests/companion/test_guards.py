import socket
from contextlib import suppress

import pytest
from flask import Flask, Response

from companion.server.addresses import ServerAddresses
from companion.web import guards
from companion.web.access import RateLimit
from companion.web.errors import Problem
from tests.support.adapters import plug_in


@pytest.fixture
def app(monkeypatch):
    plug_in(monkeypatch, ("wlan0", "192.168.1.20"), ("wlan0", "fd00::20"))
    monkeypatch.setattr(socket, "gethostname", lambda: "Kitchen-Laptop.lan")
    app = Flask(__name__)
    guards.install(app, ServerAddresses(host="0.0.0.0", name="games.home.arpa"))
    app.register_error_handler(Problem, lambda problem: (problem.code, problem.status))
    app.add_url_rule("/", "page", lambda: "ok", methods=["GET", "POST", "DELETE"])
    app.add_url_rule("/deck.pdf", "deck", lambda: Response(b"%PDF", mimetype="application/pdf"))
    return app


def answer_for_host(app, host):
    return app.test_client().get("/", environ_overrides={"HTTP_HOST": host}).text


@pytest.mark.parametrize(
    "host",
    [
        "localhost",
        "LOCALHOST.:8000",
        "127.0.0.1:8000",
        "[::1]:8000",
        "192.168.1.20:8443",
        "[fd00::20]",
        "kitchen-laptop",
        "Kitchen-Laptop.local:8000",
        "kitchen-laptop.lan",
        "games.home.arpa:8000",
        "table.test:8000",
    ],
)
def test_this_machine_answers_to_its_own_names(app, host):
    assert answer_for_host(app, host) == "ok"


@pytest.mark.parametrize(
    "host",
    [
        "other.example",
        "localhost.other.example",
        "127.0.0.1.other.example",
        "table.test.other.example",
        "othertest",
        "printer.local",
        "192.168.1.21",
        "localhost@other.example",
        "other.example/.test",
        "other.example,table.test",
        "localhost:80:80",
        "[::1",
        "",
    ],
)
def test_a_foreign_host_is_refused(app, host):
    assert answer_for_host(app, host) == "foreign_host"


@pytest.mark.parametrize(
    "headers",
    [{}, {"Origin": "http://localhost"}, {"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"}],
)
def test_our_pages_and_scripts_may_post(app, headers):
    assert app.test_client().post("/", headers=headers).text == "ok"


def test_our_pages_may_post_over_https(app):
    origin = "https://192.168.1.20:8443"
    assert app.test_client().post("/", base_url=origin, headers={"Origin": origin}).text == "ok"


@pytest.mark.parametrize("method", ["POST", "DELETE"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "http://localhost.other.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_may_not_post(app, method, headers):
    answer = app.test_client().open("/", method=method, headers=headers)
    assert (answer.status_code, answer.text) == (403, "cross_site")


def test_a_link_from_another_site_may_be_followed(app):
    assert app.test_client().get("/", headers={"Sec-Fetch-Site": "cross-site"}).text == "ok"


@pytest.mark.parametrize(("path", "host"), [("/", "localhost"), ("/missing", "localhost"), ("/", "other.example")])
def test_every_answer_forbids_inline_and_outside_content(app, path, host):
    headers = app.test_client().get(path, headers={"Host": host}).headers
    policy = {name: set(sources) for name, *sources in map(str.split, headers["Content-Security-Policy"].split(";"))}
    assert policy["default-src"] == policy["frame-ancestors"] == {"'none'"}
    assert policy["script-src"] == policy["style-src"] == {"'self'"}
    assert set().union(*policy.values()) == {"'none'", "'self'", "blob:", "data:"}
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"


def test_a_pdf_is_left_to_the_browsers_viewer(app):
    assert app.test_client().get("/deck.pdf").headers["Content-Security-Policy"] == "frame-ancestors 'none'"


def granted(limit, tries, client="127.0.0.1", cost=1):
    count = 0
    for _ in range(tries):
        with suppress(Problem):
            limit.spend(client, cost)
            count += 1
    return count


def test_points_run_out_and_come_back():
    now = 0
    limit = RateLimit(6, clock=lambda: now)
    assert granted(limit, 20) == 6
    assert granted(limit, 20, client="127.0.0.2") == 6
    now = 20
    assert granted(limit, 20) == 2
    now = 3600
    assert granted(limit, 20) == 6


def test_a_refusal_takes_no_points():
    limit = RateLimit(6, clock=lambda: 0)
    assert granted(limit, 20, cost=4) == 1
    assert granted(limit, 20) == 2


def test_only_the_latest_clients_are_remembered(monkeypatch):
    monkeypatch.setattr(RateLimit, "MAX_CLIENTS", 2)
    limit = RateLimit(1, clock=lambda: 0)
    assert [granted(limit, 1, f"127.0.0.{last}") for last in (1, 2, 1, 3, 1, 2)] == [1, 1, 0, 1, 0, 1]
