"""The routes by which a phone moves to HTTPS, where browsers allow a live camera."""

from flask import Blueprint, Response, jsonify

from companion.server.addresses import ServerAddresses
from companion.web.errors import Problem


def live_camera_routes(reach: ServerAddresses) -> Blueprint:
    api = Blueprint("live_camera", __name__, url_prefix="/api/live")

    @api.get("")
    def offer() -> Response:
        return jsonify(offered=reach.https_port is not None)

    @api.post("")
    def prepare() -> Response:
        """Make the certificate if need be, and answer with the port to go to."""
        if reach.https_port is None:
            raise Problem(409, "no_https", "The live camera is switched off on this laptop. Take a photo instead.")
        reach.prepare_https()
        return jsonify(port=reach.https_port)

    return api
