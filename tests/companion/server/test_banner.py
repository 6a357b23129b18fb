import re

import click
import numpy as np
import pytest
import zxingcpp

from companion.server.addresses import ServerAddresses
from companion.server.banner import banner
from companion.server.key import Key
from tests.support.adapters import plug_in

LIT = {" ": (0, 0), "\xa0": (0, 0), "▄": (0, 255), "▀": (255, 0), "█": (255, 255)}


def shown(host="0.0.0.0", encoding="utf-8"):
    return click.unstyle(banner(ServerAddresses(host=host), Key("bcdf-2345-ghjk"), encoding))


def code_on_a_dark_terminal(text):
    lines = [line for line in text.splitlines() if set(line) <= set(LIT)]
    if not lines:
        return None
    screen = np.array([[LIT[char][half] for char in line] for line in lines for half in (0, 1)], np.uint8)
    (code,) = zxingcpp.read_barcodes(np.pad(screen.repeat(4, 0).repeat(4, 1), 20), try_invert=False)
    return code.text


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_the_code_holds_the_key(monkeypatch, encoding):
    plug_in(monkeypatch, ("wlan0", "192.168.1.20"), ("イーサネット", "10.0.0.7"))
    text = shown(encoding=encoding).encode(encoding).decode(encoding)
    assert code_on_a_dark_terminal(text) == "http://192.168.1.20:8000/?key=bcdf-2345-ghjk"
    assert "the key is bcdf-2345-ghjk" in text


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_console_with_no_blocks_gets_the_address_instead(monkeypatch, encoding):
    plug_in(monkeypatch, ("wlan0", "192.168.1.20"))
    assert "http://192.168.1.20:8000/?key=bcdf-2345-ghjk" in shown(encoding=encoding)


def test_the_likeliest_address_is_first_and_the_rest_follow(monkeypatch):
    plug_in(monkeypatch, ("docker0", "172.17.0.1"), ("eth0", "10.0.0.7"), ("wlan0", "192.168.1.20"))
    assert re.findall(r"http://(.+):8000", shown()) == ["192.168.1.20", "10.0.0.7", "172.17.0.1", "127.0.0.1"]


def test_with_no_network_it_says_so(monkeypatch):
    plug_in(monkeypatch)
    assert "http://127.0.0.1:8000\nNo network found" in shown()
    assert code_on_a_dark_terminal(shown()) is None


def test_on_loopback_it_says_that_phones_cannot_join():
    assert "this computer only" in shown(host="127.0.0.1")


WIFI = ("Wi-Fi", "192.168.1.20")
CABLE = ("Ethernet", "10.0.0.7")
HOTSPOT = ("Local Area Connection* 2", "192.168.137.1")


@pytest.mark.parametrize(
    ("disconnected", "coded", "listed"),
    [
        ([], [WIFI, HOTSPOT], [CABLE]),
        ([WIFI], [HOTSPOT], [CABLE]),
        ([WIFI, CABLE], [HOTSPOT], []),
        ([HOTSPOT], [WIFI], [CABLE]),
        ([WIFI, HOTSPOT], [CABLE], []),
        ([WIFI, CABLE, HOTSPOT], [], []),
    ],
)
def test_windows_hotspot_gets_a_code_and_a_disconnected_adapter_none(monkeypatch, disconnected, coded, listed):
    plug_in(monkeypatch, CABLE, HOTSPOT, WIFI, disconnected=[name for name, *_ in disconnected])
    codes = filter(None, map(code_on_a_dark_terminal, shown().split("hotspot")))
    assert list(codes) == [f"http://{ip}:8000/?key=bcdf-2345-ghjk" for _, ip in coded]
    assert re.findall(r"http://(.+):8000", shown()) == [*(ip for _, ip in coded + listed), "127.0.0.1"]
