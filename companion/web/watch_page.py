"""The routes of a phone that watches the cards, and of the other phones at its table."""

from typing import Annotated, Literal

import msgspec
from flask import Blueprint, Response, request

from companion.referee.errors import Malformed
from companion.referee.service import Referee
from companion.scan.picture import Decoder, decode_file, open_picture
from companion.watch import session
from companion.web.api import as_json
from companion.web.fields import read_body, read_json
from companion.web.work_queue import WorkQueue

MAX_FRAME_BYTES = 4_000_000


class NewFrame(msgspec.Struct, forbid_unknown_fields=True):
    camera: Annotated[str, msgspec.Meta(min_length=1, max_length=100)]
    tries: Annotated[int, msgspec.Meta(ge=0)] = 0
    only: Literal["draws"] | None = None


class NewChoice(msgspec.Struct, forbid_unknown_fields=True):
    asked: str
    choice: str


def watch_routes(referee: Referee, decoder: Decoder = decode_file) -> Blueprint:
    routes = Blueprint("watch", __name__, url_prefix="/api/tables/<table_id>/watch")
    # A line of its own, so that a slow photo never makes a card wait.
    queue = WorkQueue("frames", waiting=8)

    @routes.post("/frames")
    def frame(table_id: str) -> Response:
        sent = _query()
        picture = read_body(MAX_FRAME_BYTES)
        only_draws = sent.only == "draws"
        seen = queue.run(
            lambda: session.see(referee, table_id, sent.camera, open_picture(picture, decoder), sent.tries, only_draws)
        )
        state = msgspec.Raw(seen.snapshot.body)
        return as_json({"again": seen.again, "spot": seen.spot, "draw_spot": seen.draw_spot, "state": state})

    @routes.post("/choices")
    def choose(table_id: str) -> Response:
        sent = read_json(NewChoice)
        return as_json(session.choose(referee, table_id, sent.asked, sent.choice).state)

    @routes.put("")
    def still_here(table_id: str) -> Response:
        session.still_here(referee, table_id, _query().camera)
        return Response(status=204)

    @routes.delete("")
    def stop(table_id: str) -> Response:
        return as_json(session.stop(referee, table_id, request.args.get("camera")).state)

    return routes


def _query() -> NewFrame:
    try:
        return msgspec.convert(request.args.to_dict(), NewFrame, strict=False)
    except msgspec.ValidationError as error:
        raise Malformed("bad_request", f"Cardside cannot read that request: {str(error)[:200]}.") from None
