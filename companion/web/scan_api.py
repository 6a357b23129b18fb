"""The route that reads a photo."""

from flask import Blueprint, Response, request

from companion.judge.photos import read_photo
from companion.referee.service import Referee
from companion.scan.picture import Decoder, decode_file
from companion.web.api import as_json
from companion.web.errors import Problem
from companion.web.fields import read_switch
from companion.web.work_queue import WorkQueue


def scan_routes(referee: Referee, decoder: Decoder = decode_file) -> Blueprint:
    api = Blueprint("scan", __name__, url_prefix="/api/scan")
    queue = WorkQueue("photos")

    @api.post("")
    def scan() -> Response:
        photo = request.files.get("photo")
        if photo is None:
            raise Problem(400, "no_photo", "Send the picture as a file in a form field called “photo”.")
        pile = read_switch("pile")
        spread = read_switch("spread")
        live = read_switch("live")
        table_id = request.values.get("table") or None
        reading = queue.run(lambda: read_photo(referee, photo.read(), pile, table_id, decoder, spread, live))
        return as_json({"file": photo.filename, **reading.as_json()})

    return api
