"""Keeps other web sites out of the referee."""

import re

from flask import Flask, Response, request

from companion.server.addresses import ServerAddresses
from companion.web.errors import Problem

_HOST = re.compile(r"(?:(?P<name>[A-Za-z0-9._-]+)|\[(?P<ipv6>[0-9A-Fa-f:.]+)\])(?::[0-9]{1,5})?")
_READS = {"GET", "HEAD", "OPTIONS"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_PDF_POLICY = "frame-ancestors 'none'"  # a browser's own PDF viewer can be caught by the full policy
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), microphone=(), geolocation=()",
    "Referrer-Policy": "same-origin",  # under no-referrer, our own forms would post with "Origin: null"
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def install(app: Flask, reach: ServerAddresses) -> None:
    """Refuse foreign hosts and cross-site posts, and put the security headers on every answer."""

    @app.before_request
    def refuse_strangers() -> None:
        host = request.headers.get("Host")
        if host is not None and not _is_ours(host, reach):
            message = "Cardside does not answer to that name. Use the address that the laptop shows."
            raise Problem(403, "foreign_host", message)
        if request.method not in _READS and _is_cross_site():
            raise Problem(403, "cross_site", "That came from another web site, so nothing was changed.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers["Content-Security-Policy"] = _PDF_POLICY if response.mimetype == "application/pdf" else _POLICY
        return response


def _is_ours(host: str, reach: ServerAddresses) -> bool:
    match = _HOST.fullmatch(host)
    return match is not None and reach.answers_to(match["name"] or match["ipv6"])


def _is_cross_site() -> bool:
    """Whether another site sent this. Browsers give Origin with every post, and Sec-Fetch-Site over HTTPS."""
    if request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        return True
    origin = request.headers.get("Origin")
    return origin is not None and origin.lower() != f"{request.scheme}://{request.host}".lower()
