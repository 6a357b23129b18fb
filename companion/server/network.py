"""This machine's names and addresses, read from its adapters. Nothing here sends a packet."""

import re
import socket
from dataclasses import dataclass
from enum import IntEnum
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import psutil

IP = IPv4Address | IPv6Address

# Linux and macOS give short device names; Windows gives the names that its settings show.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth(?!ernet)|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|bridge\d|u?tun|tap|ppp|ipsec|wg|zt|lo\d*\b)"
    r"|virtualbox|vmware|\bwsl\b|default switch|vpn|wireguard|wintun|tailscale|zerotier"
    r"|bluetooth|loopback",
    re.IGNORECASE,
)
_VIRTUALBOX = ip_address("192.168.56.1")  # Windows calls its adapter plain "Ethernet 2"
_HOTSPOT = re.compile(r"\* ?\d+$")  # Windows' own is "Local Area Connection* 2", with the star in every language
_WIFI = re.compile(r"^(wl|en0\b)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOME_RANGES = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_HOST_NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*")


class Link(IntEnum):
    """What an adapter leads to, the likeliest to have phones on it first."""

    WIFI = 0
    HOTSPOT = 1
    CABLE = 2
    VIRTUAL = 3


@dataclass(frozen=True)
class Address:
    ip: IP
    adapter: str
    link: Link


def parse_ip(text: str) -> IP | None:
    try:
        ip = ip_address(text)
    except ValueError:
        return None
    if isinstance(ip, IPv6Address) and ip.ipv4_mapped:  # as a listener on "::" reports an IPv4 client
        return ip.ipv4_mapped
    return ip


def means_this_machine(host: str) -> bool:
    """Whether a host is one by which any machine calls itself."""
    ip = parse_ip(host)
    return host == "localhost" or (ip is not None and (ip.is_loopback or ip.is_unspecified))


def own_addresses() -> list[Address]:
    """Return the address of each connected adapter, the likeliest to be on the phones' Wi-Fi first."""
    try:
        adapters = psutil.net_if_addrs()
        # Windows goes on listing the last address of an adapter that has left its network.
        disconnected = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except (OSError, RuntimeError):
        return []
    found = []
    for name, entries in adapters.items():
        for entry in entries:
            if entry.family in (socket.AF_INET, socket.AF_INET6) and name not in disconnected:
                ip = ip_address(entry.address.partition("%")[0])  # an IPv6 address may end with its adapter
                found.append(Address(ip, name, _link(name, ip)))
    return sorted(found, key=_unlikeliness)


def own_names() -> set[str]:
    """Return what this machine may be called on a home network."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {known for known in ("localhost", name, short, f"{short}.local") if _HOST_NAME.fullmatch(known)}


def _link(adapter: str, ip: IP) -> Link:
    if _HOTSPOT.search(adapter):
        return Link.HOTSPOT
    if _VIRTUAL.search(adapter) or ip == _VIRTUALBOX:
        return Link.VIRTUAL
    return Link.WIFI if _WIFI.search(adapter) else Link.CABLE


def _unlikeliness(address: Address) -> tuple[Link, int]:
    ranks = (rank for rank, block in enumerate(_HOME_RANGES) if address.ip in block)
    return address.link, next(ranks, len(_HOME_RANGES))
