"""The routes of a phone that watches the cards, and those by which any phone answers it or stops it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
import numpy as np
from flask import Blueprint, Response, request

from companion.referee.errors import Malformed
from companion.referee.open_table import OpenTable
from companion.referee.requests import read_request
from companion.referee.service import Referee
from companion.scan.picture import Decoder, decode_file, open_picture
from companion.watch.frames import Crop, read_frame, with_blurred_codes
from companion.watch.session import Frame, Session, Spot
from companion.watch.sightings import Code
from companion.web.api import as_json
from companion.web.fields import read_body, read_json, read_switch
from companion.web.work_queue import WorkQueue

MAX_FRAME_BYTES = 4_000_000
MAX_CODES = 200
MAX_CAMERA_NAME = 100

_Side = Annotated[int, msgspec.Meta(ge=1, le=100_000)]
_Pixel = Annotated[float, msgspec.Meta(ge=-100_000, le=100_000)]
_Point = tuple[_Pixel, _Pixel]


class SentCode(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    corners: tuple[_Point, _Point, _Point, _Point]


class SentCrop(msgspec.Struct, forbid_unknown_fields=True):
    left: _Pixel
    top: _Pixel
    width: _Side


class SentCodes(msgspec.Struct, forbid_unknown_fields=True):
    width: _Side
    height: _Side
    codes: Annotated[list[SentCode], msgspec.Meta(max_length=MAX_CODES)]
    crop: SentCrop | None = None


class SentChoice(msgspec.Struct, forbid_unknown_fields=True):
    asked: str
    choice: str


def read_sent_codes(body: bytes, spot: Spot) -> Frame:
    """Return the codes that a body lists, and any blurred ones in the crop whose pixels follow its zero byte."""
    json, _, pixels = body.partition(b"\0")
    sent = read_request(json, SentCodes)
    codes = [Code.of(code.text, [complex(*corner) for corner in code.corners]) for code in sent.codes]
    frame = Frame(sent.width, sent.height, codes)
    if sent.crop is None:
        return frame
    if len(pixels) % sent.crop.width:
        raise Malformed("bad_request", "The crop’s pixels must make whole rows.")
    grey = np.frombuffer(pixels, np.uint8).reshape(-1, sent.crop.width)
    return with_blurred_codes(frame, Crop(complex(sent.crop.left, sent.crop.top), grey), spot)


def watch_routes(referee: Referee, decoder: Decoder = decode_file) -> Blueprint:
    routes = Blueprint("watch", __name__, url_prefix="/api/tables/<table_id>/watch")
    queue = WorkQueue("frames", waiting=8)  # a line of its own, so that a slow photo never makes a card wait

    def show(table_id: str, read: Callable[[Spot], Frame]) -> Response:
        """Show the table one frame, and answer with what it wants next."""
        camera = _camera()
        after_gap = read_switch("gap")
        with _watching(referee, table_id) as (_, session):
            spot = session.spot
        frame = queue.run(lambda: read(spot))
        with _watching(referee, table_id) as (table, session):
            session.take_over(camera)
            if after_gap:
                session.mind_the_gap()
            again = session.see(frame)
            state = msgspec.Raw(table.snapshot.body)
            return as_json({"again": again, "spot": session.spot.box, "draw_spot": session.draw_spot, "state": state})

    @routes.post("/frames")
    def frames(table_id: str) -> Response:
        file = read_body(MAX_FRAME_BYTES)
        return show(table_id, lambda spot: read_frame(open_picture(file, decoder), spot))

    @routes.post("/codes")
    def codes(table_id: str) -> Response:
        body = read_body(MAX_FRAME_BYTES)
        return show(table_id, lambda spot: read_sent_codes(body, spot))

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
