"""`cardside serve`, up to the point where it would start answering."""

import ctypes
import io
import socket
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import click
import pytest
from click.testing import CliRunner

from companion import cli
from companion.cli import main, serve
from companion.server import listeners
from tests.companion.server.test_banner import code_on_a_dark_terminal


@pytest.fixture
def started(monkeypatch):
    """The ServerAddresses of each server that would have run."""
    servers = []

    def announce_only(app, addresses, http, https, announce):
        servers.append(addresses)
        announce()

    monkeypatch.setattr(listeners, "serve", announce_only)
    return servers


@pytest.fixture
def busy():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def run(*options):
    return CliRunner().invoke(main, ["serve", "--host", "127.0.0.1", *map(str, options)])


def test_port_0_takes_any_port_and_https_port_0_turns_https_off(started, tmp_path):
    result = run("--port", 0, "--https-port", 0, "--data", tmp_path / "new" / "folder")
    (addresses,) = started
    assert addresses.port > 0
    assert addresses.https_port is None
    assert f"http://127.0.0.1:{addresses.port}" in result.stdout


def test_busy_default_ports_give_way_to_the_next(started, busy, tmp_path, monkeypatch):
    monkeypatch.setattr(serve, "HTTP_PORT", busy)
    monkeypatch.setattr(serve, "HTTPS_PORT", busy)
    result = run("--data", tmp_path)
    (addresses,) = started
    assert busy < addresses.port < addresses.https_port
    assert f"Port {busy} is in use, so Cardside took {addresses.port}." in result.stdout


@pytest.mark.parametrize(("option", "other"), [("--port", "--https-port"), ("--https-port", "--port")])
def test_a_busy_port_that_was_asked_for_is_an_error(started, busy, tmp_path, option, other):
    result = run(option, busy, other, 0, "--data", tmp_path)
    assert (result.exit_code, started) == (1, [])
    assert f"Port {busy} is in use" in result.stderr


def test_games_are_kept_in_the_users_data_folder(started, tmp_path, monkeypatch):
    monkeypatch.setattr("companion.cli.user_data_path", lambda name, appauthor: tmp_path / name)
    assert run("--port", 0, "--https-port", 0).exit_code == 0
    assert any((tmp_path / "cardside").iterdir())


def test_a_data_folder_that_cannot_be_made_is_explained(started, tmp_path):
    (tmp_path / "file").touch()
    result = run("--port", 0, "--https-port", 0, "--data", tmp_path / "file" / "games")
    assert (result.exit_code, started) == (1, [])
    assert "Cannot keep games in" in result.stderr


def test_a_host_that_is_no_address_is_explained(started, tmp_path):
    result = run("--host", "no..name", "--data", tmp_path)
    assert (result.exit_code, started) == (1, [])
    assert "'no..name' is not an address of this computer" in result.stderr


class Screen(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True


class WindowsConsole:
    """Stands in for kernel32. Escape codes start off, and an old console cannot turn them on."""

    def __init__(self, old):
        self.mode, self._old = 0x3, old

    def GetStdHandle(self, which):
        return {-11: "output"}[which]

    def GetConsoleMode(self, handle, mode):
        mode.contents.value = self.mode
        return handle == "output"

    def SetConsoleMode(self, handle, mode):
        if not self._old:
            self.mode = mode
        return not self._old


@pytest.mark.parametrize(("old", "mode"), [(False, 0x7), (True, 0x3)])
def test_a_windows_console_gets_escape_codes_only_once_they_are_turned_on(started, tmp_path, monkeypatch, old, mode):
    console = WindowsConsole(old)
    monkeypatch.setattr(cli, "ctypes", SimpleNamespace(**vars(ctypes) | {"windll": Mock(kernel32=console)}))
    options = ["serve", "--host", "127.0.0.1", "--port", "0", "--https-port", "0", "--data", str(tmp_path)]
    monkeypatch.setattr(sys, "stdout", screen := Screen())
    main(options, standalone_mode=False)
    assert (console.mode, "\x1b[" in screen.getvalue()) == (mode, not old)
    coded = code_on_a_dark_terminal(click.unstyle(screen.getvalue()))
    assert coded.startswith(f"http://127.0.0.1:{started[0].port}/?key=")


def test_a_store_that_refuses_to_open_is_explained(started, tmp_path):
    (tmp_path / "cardside.sqlite3").write_text("These are not games. " * 100)
    result = run("--port", 0, "--https-port", 0, "--data", tmp_path)
    assert (result.exit_code, started, result.stdout) == (1, [], "")
    assert result.stderr.startswith("Error: ")
    assert "damaged" in result.stderr
