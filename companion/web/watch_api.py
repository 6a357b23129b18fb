"""The routes of a phone that watches the cards, and those by which any phone answers it or stops it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
from flask import Blueprint, Response, request

from companion.referee.errors import Malformed
from companion.referee.open_table import OpenTable
from companion.referee.service import Referee
from companion.watch.session import Box, Frame, Session
from companion.watch.sightings import Code
from companion.web.api import as_json
from companion.web.fields import read_body, read_json, read_switch
from companion.web.work_queue import WorkQueue

MAX_FRAME_BYTES = 4_000_000
MAX_CAMERA_NAME = 100

_Side = Annotated[int, msgspec.Meta(ge=1, le=100_000)]
_Pixel = Annotated[float, msgspec.Meta(ge=-100_000, le=100_000)]
_Point = tuple[_Pixel, _Pixel]


class SentCode(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    corners: tuple[_Point, _Point, _Point, _Point]


class SentCodes(msgspec.Struct, forbid_unknown_fields=True):
    width: _Side
    height: _Side
    codes: list[SentCode]


class SentChoice(msgspec.Struct, forbid_unknown_fields=True):
    asked: str
    choice: str


def watch_routes(referee: Referee) -> Blueprint:
    """All but the route that takes pictures, so these need no numpy."""
    routes = Blueprint("watch", __name__, url_prefix="/api/tables/<table_id>/watch")

    @routes.post("/codes")
    def codes(table_id: str) -> Response:
        camera = _camera()
        sent = read_json(SentCodes)
        found = [Code.of(code.text, [complex(*corner) for corner in code.corners]) for code in sent.codes]
        return _show(referee, table_id, camera, Frame(sent.width, sent.height, found))

    @routes.post("/choices")
    def choose(table_id: str) -> Response:
        sent = read_json(SentChoice)
        with _watching(referee, table_id) as (table, session):
            session.choose(sent.asked, sent.choice)
            return as_json(table.snapshot.state)

    @routes.put("")
    def still_here(table_id: str) -> Response:
        with _watching(referee, table_id) as (_, session):
            session.still_here(_camera())
        return Response(status=204)

    @routes.delete("")
    def stop(table_id: str) -> Response:
        with _watching(referee, table_id) as (table, session):
            if "camera" in request.args:
                session.leave(_camera())
            else:
                session.stop()
            return as_json(table.snapshot.state)

    return routes


def frame_routes(referee: Referee, read_frame: Callable[[bytes, Box | None], Frame]) -> Blueprint:
    routes = Blueprint("watch_frames", __name__)
    queue = WorkQueue("frames", waiting=8)  # a line of its own, so that a slow photo never makes a card wait

    @routes.post("/api/tables/<table_id>/watch/frames")
    def frame(table_id: str) -> Response:
        camera = _camera()
        picture = read_body(MAX_FRAME_BYTES)
        with _watching(referee, table_id) as (_, session):
            spot = session.spot
        return _show(referee, table_id, camera, queue.run(lambda: read_frame(picture, spot)))

    return routes


def _show(referee: Referee, table_id: str, camera: str, frame: Frame) -> Response:
    """Show the table one frame from this camera, and answer with what it wants next."""
    after_gap = read_switch("gap")
    with _watching(referee, table_id) as (table, session):
        session.take_over(camera)
        if after_gap:
            session.mind_the_gap()
        again = session.see(frame)
        state = msgspec.Raw(table.snapshot.body)
        return as_json({"again": again, "spot": session.spot, "draw_spot": session.draw_spot, "state": state})


@contextmanager
def _watching(referee: Referee, table_id: str) -> Iterator[tuple[OpenTable, Session]]:
    with referee.open(table_id) as table:
        assert isinstance(table.watch, Session), "the referee was made with Session as its watch"
        yield table, table.watch


def _camera() -> str:
    name = request.args.get("camera", "")
    if not 1 <= len(name) <= MAX_CAMERA_NAME:
        raise Malformed("bad_request", f"Give “camera” a name of 1 to {MAX_CAMERA_NAME} characters.")
    return name
