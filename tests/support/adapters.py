"""Pretend network adapters."""

import socket
from types import SimpleNamespace

import psutil

from companion.server import addresses


def plug_in(monkeypatch, *adapters, disconnected=()):
    """Give this machine loopback and these (name, address) adapters."""
    found = {}
    for name, ip in [("lo", "127.0.0.1"), *adapters]:
        entries = found.setdefault(name, [SimpleNamespace(family=psutil.AF_LINK, address="00:00:5e:00:53:01")])
        entries.append(SimpleNamespace(family=socket.AF_INET6 if ":" in ip else socket.AF_INET, address=ip))
    states = {name: SimpleNamespace(isup=name not in disconnected) for name in found}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(addresses, "_FRESH_FOR", -1)
