"""The self-signed certificate without which a phone's browser will not open a live camera."""

import os
import ssl
import tempfile
import threading
from collections.abc import Callable, Set
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from companion.server.network import parse_ip

_LIFETIME = timedelta(days=397)  # iOS refuses more than 825 days, and some browsers more than 398
_SLACK = timedelta(days=2)  # for a phone whose clock is off, and so that none expires during a game


class Certificate:
    """One PEM file with the key and its certificate, so that the two are always replaced together."""

    def __init__(self, path: Path, now: Callable[[], datetime] = lambda: datetime.now(UTC)) -> None:
        self._path = path
        self._now = now
        self._lock = threading.Lock()
        self._loaded: tuple[x509.Certificate, ssl.SSLContext] | None = None

    def context(self, host: str, spare_hosts: Set[str] = frozenset()) -> ssl.SSLContext:
        """Return TLS settings that are good for `host`. Raises OSError if a new certificate cannot be saved.

        A new certificate names `spare_hosts` too, but they never cause one: each costs every phone a fresh warning.
        """
        with self._lock:
            loaded = self._loaded or self._load_if_sound()
            if not loaded or not self._suits(loaded[0], host):
                self._save(_issue({host, *spare_hosts}, self._now()))
                loaded = self._load()
            self._loaded = loaded
            return loaded[1]

    def _suits(self, certificate: x509.Certificate, host: str) -> bool:
        in_date = certificate.not_valid_before_utc <= self._now() <= certificate.not_valid_after_utc - _SLACK
        return in_date and any(
            isinstance(extension.value, x509.SubjectAlternativeName) and _general_name(host) in extension.value
            for extension in certificate.extensions
        )

    def _load_if_sound(self) -> tuple[x509.Certificate, ssl.SSLContext] | None:
        try:
            self._path.chmod(0o600)  # a copied data folder may have lost this
            return self._load()
        except (OSError, ValueError, x509.InvalidVersion, x509.DuplicateExtension):
            return None

    def _load(self) -> tuple[x509.Certificate, ssl.SSLContext]:
        certificate = x509.load_pem_x509_certificate(self._path.read_bytes())
        _ = certificate.extensions  # parsed lazily, and damage must show now
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self._path, password="")  # or OpenSSL would prompt for an encrypted key
        return certificate, context

    def _save(self, pem: bytes) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(dir=self._path.parent, prefix=self._path.name)  # for its owner alone
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(pem)
            Path(name).replace(self._path)
        finally:
            Path(name).unlink(missing_ok=True)


def _general_name(host: str) -> x509.GeneralName:
    ip = parse_ip(host)
    return x509.IPAddress(ip) if ip else x509.DNSName(host)


def _issue(hosts: Set[str], now: datetime) -> bytes:
    """Return a new key and certificate as PEM. iOS wants alternative names, the serverAuth usage and SHA-2."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Cardside")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _SLACK)
        .not_valid_after(now - _SLACK + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName([_general_name(host) for host in sorted(hosts)]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
