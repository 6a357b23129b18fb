"""The JSON API, which the pages use too. Each route only carries a request to the referee and its answer back."""

import msgspec
from flask import Blueprint, Response, request, url_for

from cards.catalogue import Card, Deck
from cards.games import ENGINES
from companion.referee import table_file
from companion.referee.open_table import Snapshot
from companion.referee.requests import NewMove, NewName, NewTable
from companion.referee.service import Referee
from companion.referee.views import deck_view
from companion.web.fields import read_body, read_json


def table_routes(referee: Referee) -> Blueprint:
    api = Blueprint("tables", __name__, url_prefix="/api/tables")

    def created(snapshot: Snapshot) -> Response:
        response = _state(snapshot, 201)
        response.location = url_for(".state", table_id=snapshot.state["id"])
        return response

    @api.post("")
    def start() -> Response:
        return created(referee.start(read_json(NewTable)))

    @api.post("/import")
    def bring_in() -> Response:
        snapshot, arrival = referee.bring_in(read_body(referee.limits.table_file_bytes))
        response = created(snapshot)
        response.headers["Cardside-Imported"] = arrival
        return response

    @api.get("/<table_id>")
    def state(table_id: str) -> Response:
        snapshot = referee.snapshot(table_id)
        return _state(snapshot, 304 if request.if_none_match.contains_weak(snapshot.etag) else 200)

    @api.delete("/<table_id>")
    def delete(table_id: str) -> Response:
        referee.delete(table_id)
        return Response(status=204)

    @api.post("/<table_id>/name")
    def rename(table_id: str) -> Response:
        return _state(referee.rename(table_id, read_json(NewName).name))

    @api.post("/<table_id>/moves")
    def move(table_id: str) -> Response:
        return _state(referee.move(table_id, read_json(NewMove)))

    @api.get("/<table_id>/log")
    def log(table_id: str) -> Response:
        with referee.open(table_id) as table:
            return as_json({"log": table.log()})

    @api.get("/<table_id>/deck")
    def deck(table_id: str) -> Response:
        return as_json(deck_view(referee.deck(table_id)))

    @api.get("/<table_id>/guide")
    def guide(table_id: str) -> Response:
        return as_json(referee.guide(table_id))

    @api.get("/<table_id>/download")
    def download(table_id: str) -> Response:
        with referee.open(table_id) as table:
            name, file = table_file.write(table)
        response = Response(file, mimetype="application/json")
        response.headers.set("Content-Disposition", "attachment", filename=name)
        return response

    return api


def game_routes(referee: Referee) -> Blueprint:
    api = Blueprint("games", __name__, url_prefix=f"/api/games/<any({', '.join(ENGINES)}):game>")

    def ticked(game: str) -> Deck[Card]:
        sets = request.args.get("sets")
        return referee.catalogue().deck(game, sets.split(",") if sets else None)

    @api.get("")
    def offer(game: str) -> Response:
        return as_json(referee.offer(game))

    @api.get("/deck")
    def deck(game: str) -> Response:
        return as_json(deck_view(ticked(game)))

    @api.get("/guide")
    def guide(game: str) -> Response:
        return as_json(ENGINES[game].guide(ENGINES[game].rules(), ticked(game)))

    return api


def as_json(value: object) -> Response:
    return Response(msgspec.json.encode(value), mimetype="application/json")


def _state(snapshot: Snapshot, status: int = 200) -> Response:
    response = Response(snapshot.body, status, mimetype="application/json")
    response.set_etag(snapshot.etag)
    response.cache_control.no_cache = True
    return response
