import pytest

from companion.server.addresses import ServerAddresses
from tests.support.adapters import plug_in

HOME = "10.0.0.7"
MACHINES = {
    "linux": [("docker0", "172.17.0.1"), ("virbr0", "192.168.122.1"), ("enp3s0", "192.168.9.2"), ("wlp2s0", HOME)],
    "linux on a cable": [
        ("br-51ab", "192.168.49.1"),
        ("tailscale0", "100.64.0.9"),
        ("eth0", "fd00::2"),
        ("eth0", HOME),
    ],
    "mac": [("utun3", "192.168.200.4"), ("bridge100", "192.168.64.1"), ("en5", "192.168.3.3"), ("en0", HOME)],
    "windows": [
        ("vEthernet (WSL)", "172.22.0.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("Local Area Connection* 2", "192.168.137.1"),
        ("Ethernet", "169.254.3.4"),
        ("Wi-Fi", HOME),
    ],
    "windows with a virtual switch": [
        ("vEthernet (Default Switch)", "192.168.80.1"),
        ("vEthernet (External)", HOME),
    ],
}


@pytest.mark.parametrize("machine", MACHINES)
def test_the_home_network_comes_first(monkeypatch, machine):
    plug_in(monkeypatch, *MACHINES[machine])
    assert ServerAddresses(host="0.0.0.0").address == HOME


@pytest.mark.parametrize("adapters", [[], [("en0", "169.254.1.1")], [("docker0", "172.17.0.1")]])
def test_there_is_no_address_without_a_network(monkeypatch, adapters):
    plug_in(monkeypatch, *adapters)
    assert ServerAddresses(host="0.0.0.0").address is None


def test_the_address_follows_a_change_of_network(monkeypatch):
    addresses = ServerAddresses(host="0.0.0.0")
    for address in ("192.168.1.20", HOME):
        plug_in(monkeypatch, ("wlan0", address))
        assert addresses.address == address


def test_a_server_on_one_address_offers_only_that(monkeypatch):
    plug_in(monkeypatch, ("wlan0", HOME), ("eth0", "192.168.9.2"))
    addresses = ServerAddresses(host="192.168.9.2")
    assert (addresses.address, addresses.offers) == ("192.168.9.2", [])


def test_the_default_is_loopback_without_https(monkeypatch):
    plug_in(monkeypatch, ("wlan0", HOME))
    addresses = ServerAddresses()
    addresses.prepare_https()
    assert (addresses.address, addresses.https_port) == (None, None)


def test_an_ipv6_address_is_bracketed():
    assert ServerAddresses(port=8001).url("::1") == "http://[::1]:8001"
