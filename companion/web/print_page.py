"""The Print page, and the PDFs, previews and picture sets behind it."""

import io
import math
import re
import zipfile
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from flask import Blueprint, Response, abort, jsonify, render_template, request, send_file

from cards.catalogue import Card, CardSet
from cards.decks import DECKS
from cards.phrases import quoted
from companion.packs.views import playmates
from companion.scan import scan_spread
from companion.web.errors import Problem
from companion.web.fields import read_switch
from companion.web.work_queue import WorkQueue
from printing.export import card_files
from printing.options import FEEDING, MAX_OFFSET, OFFERS, READY_MADE, PrintOptions
from printing.paper import LETTER_COUNTRIES, PAPERS, default_paper
from printing.pdf import make_pdf, page_count, preview_png
from printing.stock import Stock

_READY_BY_NAME = {options.filename: options for kind in READY_MADE.values() for options in kind}
# What the Print page must remember of a ready-made deck, for a reprint to match it.
_PRINTED_AS = {
    "gumball": "size=poker",
    "mini": "size=mini",
    "rumble": "counting_backs=",
    "counting": "counting_backs=on",
}


def print_routes(stock: Callable[[], Stock]) -> Blueprint:
    routes = Blueprint("print", __name__)
    queue = WorkQueue("print jobs")
    routes.add_app_template_global(_ready_made, "ready_made")
    routes.add_app_template_global(_replaced_by, "replaced_by")

    def drawn(draw: Callable[[], bytes]) -> io.BytesIO:
        return io.BytesIO(queue.run(draw))

    def sets() -> dict[str, list[CardSet[Card]]]:
        catalogue = stock().catalogue
        return {game: catalogue.sets(game) for game in catalogue.decks}

    @routes.get("/print")
    def page() -> str:
        defaults = {name: offer.default for name, offer in OFFERS.items()} | {"paper": _paper()}
        return render_template(
            "print/print.html", offers=OFFERS, defaults=defaults, sets=sets(), feeding=FEEDING, max_offset=MAX_OFFSET
        )

    @routes.get("/print/check")
    def check_page() -> str:
        return render_template("print/check.html", sets=sets())

    @routes.get("/api/print/<game>")
    def plan(game: str) -> Response:
        options = _options(game, stock())
        notes = {"notes": options.notes, "question": options.match_question} if options.only else {}
        return jsonify(file=options.filename, pages=page_count(options), two_sided=options.two_sided, **notes)

    @routes.get("/api/print/<game>/cards")
    def cards(game: str) -> Response:
        return jsonify(cards=_named(_options(game, stock()).cards))

    @routes.post("/api/print/check")
    def check() -> Response:
        photo = request.files.get("photo")
        known = stock().catalogue.cards
        if photo is None:
            raise Problem(400, "no_photo", "Send the picture as a file in a form field called “photo”.")
        reading = queue.run(lambda: scan_spread(photo.read(), cards=known))
        return jsonify(reading.as_json() | {"cards": _named(known[card_id] for card_id in reading.cards)})

    @routes.get("/api/print/<game>.pdf")
    def pdf(game: str) -> Response:
        options = _options(game, stock())
        return send_file(drawn(lambda: make_pdf(options)), as_attachment=True, download_name=options.filename)

    @routes.get("/pdf/<name>")
    def ready_pdf(name: str) -> Response:
        options = _READY_BY_NAME.get(name) or abort(404)
        return send_file(drawn(lambda: make_pdf(options)), as_attachment=True, download_name=name)

    @routes.get("/api/print/<game>/<int:number>.png")
    def preview(game: str, number: int) -> Response:
        options = _options(game, stock())
        return send_file(drawn(lambda: preview_png(options, number)), "image/png")

    # Tabletop Simulator's file names the folder that it lies in, so it cannot be downloaded.
    @routes.get("/api/print/<game>/<any(png, mpc, tgc):kind>.zip")
    def pictures(game: str, kind: str) -> Response:
        options = _options(game, stock())
        extras = {"counting-backs": options.counting_backs, "low-ink": options.low_ink, "reprint": options.only}
        name = "-".join([options.deck_name, kind, *(word for word, applies in extras.items() if applies)])
        archive = drawn(lambda: _zipped(options, kind))
        return send_file(archive, "application/zip", as_attachment=True, download_name=f"{name}.zip")

    return routes


def _options(game: str, stock: Stock) -> PrintOptions:
    """Returns what the request's query asks to print."""
    asked = request.args
    settings: dict[str, Any] = {}
    for name, offer in OFFERS.items():
        if offer.is_switch:
            settings[name] = read_switch(name)
        elif asked.get(name):
            settings[name] = asked[name] if offer.choices else _millimetres(name)
    settings.setdefault("paper", _paper())
    if only := asked.get("only", "").strip():
        settings["only"] = (only,)
    if "sets" in asked:
        settings["sets"] = tuple(re.findall(r"[^,]+", ",".join(asked.getlist("sets"))))
    return PrintOptions(game, offset=(_millimetres("right"), _millimetres("down")), stock=stock, **settings)


def _ready_made() -> dict[str, object]:
    """Returns what the home page needs to offer the ready-made PDFs."""
    return {
        "pdfs": READY_MADE,
        "papers": PAPERS,
        "letter_countries": sorted(LETTER_COUNTRIES),
        "sheets": _sheets,
        "printed_as": _PRINTED_AS,
    }


@cache
def _sheets(kind: str) -> int:
    """Returns how much paper a ready-made PDF takes, which is the same on every paper and in every ink."""
    options = READY_MADE[kind][0]
    return math.ceil(page_count(options) / (2 if options.two_sided else 1))


def _replaced_by(chosen: CardSet[Card]) -> list[str]:
    """Returns the slugs of the standard sets that this one is played instead of."""
    standard = DECKS[chosen.game].sets
    if chosen in standard:
        return []
    return [card_set.slug for card_set in standard if card_set not in playmates(chosen)]


def _named(cards: Iterable[Card]) -> list[dict[str, str]]:
    return [{"id": card.id, "name": card.name} for card in cards]


def _paper() -> str:
    """Returns the paper of the browser's country if it names one, and else of the laptop's."""
    language = request.accept_languages.best or ""
    return default_paper(language if "-" in language else None)


def _millimetres(name: str) -> float:
    text = request.args.get(name, "")
    try:
        return float(text or 0)
    except ValueError:
        raise Problem(400, "bad_request", f"“{name}” is a number of millimetres, not {quoted(text)}.") from None


def _zipped(options: PrintOptions, kind: str) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in card_files(options, kind):
            archive.writestr(name, content)
    return packed.getvalue()
