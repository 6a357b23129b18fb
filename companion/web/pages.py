"""The pages. They hold the markup; the scripts fill it in from the API."""

import io
from urllib.parse import urlsplit

import qrcode
from flask import Blueprint, Response, abort, jsonify, make_response, render_template, request, url_for
from flask.blueprints import BlueprintSetupState
from qrcode.image.svg import SvgPathFillImage

from cards.decks import DECKS, Card, Deck
from cards.games import ENGINES
from companion.referee.service import Referee
from companion.referee.views import deck_view
from companion.server.addresses import ServerAddresses
from companion.server.network import means_this_machine
from companion.web.errors import Problem

# All that a template knows of where it is served: how to address a page and a file, and which script starts it.
_LAPTOP = {"link": "/{}".format, "file": "/{}".format, "entry": "static/js/main.js", "laptop": True}


def page_routes(referee: Referee, reach: ServerAddresses) -> Blueprint:
    pages = Blueprint("pages", __name__)

    @pages.record_once
    def share_with_templates(state: BlueprintSetupState) -> None:
        state.app.jinja_env.globals.update(_LAPTOP, decks=DECKS, standard_guide=_standard_guide)

    @pages.get("/")
    def home() -> str:
        return render_template("home.html")

    @pages.get("/new/<game>")
    def new_table(game: str) -> str:
        return render_template("new.html", deck=_deck(game))

    @pages.get("/rules/<game>")
    def rules(game: str) -> str:
        return render_template("rules.html", deck=_deck(game))

    @pages.get("/judge")
    def judge() -> str:
        if asked := request.args.get("table"):
            referee.snapshot(asked)
        return render_template("judge.html")

    @pages.get("/api/tables/<table_id>/join")
    def join(table_id: str) -> Response:
        referee.snapshot(table_id)
        return jsonify(url=_join_url(reach, table_id))

    @pages.get("/t/<table_id>")
    def table(table_id: str) -> Response:
        referee.snapshot(table_id)
        response = make_response(render_template("table.html"))
        response.cache_control.no_store = True
        return response

    @pages.get("/t/<table_id>/words")
    def words(table_id: str) -> str:
        referee.snapshot(table_id)
        return render_template("words.html")

    @pages.get("/t/<table_id>/join.svg")
    def join_code(table_id: str) -> Response:
        referee.snapshot(table_id)
        picture = io.BytesIO()
        qrcode.make(_join_url(reach, table_id), image_factory=SvgPathFillImage).save(picture)
        return Response(picture.getvalue(), mimetype="image/svg+xml")

    return pages


def _deck(game: str) -> Deck[Card]:
    return DECKS.get(game) or abort(404)


def _standard_guide(game: str) -> dict[str, object]:
    engine = ENGINES[game]
    deck = DECKS[game]
    return {"game": game, "guide": engine.guide(engine.rules(), deck), "rumblers": deck_view(deck)["rumblers"]}


def _join_url(reach: ServerAddresses, table_id: str) -> str:
    """Return the table's address for another phone. It is plain HTTP, so that joining needs no certificate."""
    host = urlsplit(request.host_url).hostname or "localhost"
    path = url_for("pages.table", table_id=table_id)
    if means_this_machine(host) and reach.address:  # the laptop's name for itself is no use to a phone
        return reach.url(reach.address) + path
    return (reach.url(host) if request.is_secure else request.host_url.rstrip("/")) + path


def live_camera_routes(reach: ServerAddresses) -> Blueprint:
    """Return the routes by which a phone moves to HTTPS, where browsers allow a live camera."""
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
