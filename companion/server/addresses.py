"""Where this server can be found: its ports, the address to give phones, and the names that it answers to."""

import math
import time
from typing import TYPE_CHECKING

from companion.server.network import Address, Link, means_this_machine, own_addresses, own_names, parse_ip

if TYPE_CHECKING:
    from ssl import SSLContext

    from companion.server.certificate import Certificate

_FRESH_FOR = 2.0  # seconds before the adapters are read again


class NoCertificate(Exception):
    """HTTPS cannot be offered just now. The text tells a player why, and what to do instead."""

    code = "no_certificate"


class ServerAddresses:
    """Where one server can be found. The defaults describe one on loopback with no HTTPS.

    `host` is the address that the listeners are bound to, and `name` is what the user called it.
    """

    def __init__(
        self,
        host: str = "127.0.0.1",
        port: int = 8000,
        https_port: int | None = None,
        certificate: "Certificate | None" = None,
        name: str | None = None,
    ) -> None:
        self.port = port
        self.https_port = https_port
        self._host = host
        self._bound = parse_ip(host)
        self._certificate = certificate
        self._name = (name or host).lower()
        self._seen: list[Address] = []
        self._seen_at = -math.inf

    @property
    def everywhere(self) -> bool:
        """Whether the server listens on every adapter."""
        return self._bound is not None and self._bound.is_unspecified

    @property
    def address(self) -> str | None:
        """The likeliest Wi-Fi address just now; None with no network, or when bound to loopback."""
        if self.everywhere:
            return next((str(offer.ip) for offer in self.offers if offer.link is not Link.VIRTUAL), None)
        return None if self._bound is not None and self._bound.is_loopback else self._host

    @property
    def hotspot(self) -> str | None:
        """The address on the laptop's own hotspot, while that is on."""
        return next((str(offer.ip) for offer in self.offers if offer.link is Link.HOTSPOT), None)

    @property
    def offers(self) -> list[Address]:
        """With every adapter listening, the addresses that a phone might try, the likeliest first."""
        if not self.everywhere:
            return []
        # An adapter gives itself a link-local address when it has found no network.
        return [own for own in self._own() if own.ip.version == 4 and not (own.ip.is_loopback or own.ip.is_link_local)]

    @property
    def local_address(self) -> str:
        """The address for a browser on this machine."""
        return "127.0.0.1" if self.everywhere else self._host

    def url(self, address: str) -> str:
        return f"http://[{address}]:{self.port}" if ":" in address else f"http://{address}:{self.port}"

    def answers_to(self, host: str) -> bool:
        """Whether a host means this machine. No web site can point one of these here by DNS rebinding."""
        host = host.lower().removesuffix(".")
        if host == self._name:
            return True
        if ip := parse_ip(host):
            return ip.is_loopback or ip == self._bound or any(ip == own.ip for own in self._own())
        return host.endswith(".test") or host in own_names()

    def is_own_request(self, sender: str, host: str) -> bool:
        """Whether a request comes from a program on this machine.

        One that comes over loopback under another name may have been passed on by a proxy.
        """
        ip = parse_ip(sender)
        if ip is None:
            return False
        return means_this_machine(host) if ip.is_loopback else str(ip) == self.address

    def prepare_https(self) -> None:
        """Make or renew the certificate if need be. Raises NoCertificate if it cannot be saved."""
        if self._certificate:
            self.tls()

    def tls(self) -> "SSLContext":
        """Return the TLS settings, with a certificate that is good for today's address."""
        assert self._certificate, "only the HTTPS listener asks"
        spare = own_names() | {str(offer.ip) for offer in self.offers}
        try:
            return self._certificate.context(self.address or self.local_address, spare | {self.local_address})
        except OSError as error:
            message = (
                f"The laptop could not save the live camera's certificate ({error.strerror}). Take a photo instead."
            )
            raise NoCertificate(message) from error

    def _own(self) -> list[Address]:
        if time.monotonic() - self._seen_at > _FRESH_FOR:
            self._seen = own_addresses()
            self._seen_at = time.monotonic()
        return self._seen
