"""The pages that list, make and share packs, and the routes behind them."""

import json
from pathlib import PurePosixPath
from typing import Any

import msgspec
from flask import Blueprint, Response, abort, render_template, request

from cards.packs.fields import BadPack
from cards.packs.reader import make_pack
from companion.packs import Shelf, pictures
from companion.packs.bundle import Bundle, assemble, unpack
from companion.packs.views import maker_view, pack_view, reprint_note
from companion.referee.requests import read_request
from companion.web.api import as_json
from companion.web.errors import Problem
from companion.web.fields import read_json, read_switch
from companion.web.work_queue import WorkQueue

_DRAFT_BYTES = 64 * 1024


class _Made(msgspec.Struct, forbid_unknown_fields=True):
    pack: dict[str, Any]  # the fields of a pack's file
    pictures: dict[str, bytes] = {}  # in base64, by the name that `art` gives; one that is kept here needs no sending


def pack_pages(shelf: Shelf) -> Blueprint:
    pages = Blueprint("pack_pages", __name__, url_prefix="/packs")

    @pages.get("")
    def every_pack() -> str:
        return render_template("packs.html")

    @pages.get("/new")
    @pages.get("/<slug>/edit")
    def make(slug: str | None = None) -> str:
        if slug:
            shelf.pack(slug)
        return render_template("make-pack.html")

    @pages.get("/<slug>")
    def one_pack(slug: str) -> str:
        shelf.pack(slug)
        return render_template("pack.html")

    return pages


def pack_routes(shelf: Shelf) -> Blueprint:
    api = Blueprint("packs", __name__, url_prefix="/api")
    queue = WorkQueue("packs")

    def sent_pack() -> Bundle:
        made = read_request(_sent_file("pack"), _Made)

        def load(name: str) -> bytes:
            if picture := made.pictures.get(name) or shelf.picture(PurePosixPath(name).stem):
                return picture
            raise BadPack("It was not sent. Choose it again.")

        return queue.run(lambda: assemble(made.pack, load))

    def keep(bundle: Bundle, may_replace: bool, editing: str | None = None) -> Response:
        may_lose_cards = read_switch("lose_cards", True)
        added = shelf.add(bundle, may_replace=may_replace, may_lose_cards=may_lose_cards, editing=editing)
        reprint = reprint_note(added.pack, added.replaced)
        response = as_json({**pack_view(added.pack), "notes": bundle.notes, "reprint": reprint})
        response.status_code = 200 if added.replaced else 201
        return response

    @api.get("/packs")
    def every_pack() -> Response:
        return as_json({"packs": [*map(pack_view, shelf.packs())], "damaged": shelf.damaged()})

    @api.post("/packs")
    def make() -> Response:
        return keep(sent_pack(), may_replace=read_switch("replace"))

    @api.post("/packs/import")
    def bring_in() -> Response:
        file = _sent_file("pack")
        return keep(queue.run(lambda: unpack(file)), may_replace=read_switch("replace"))

    @api.get("/packs/<slug>")
    def one_pack(slug: str) -> Response:
        pack = shelf.pack(slug)
        return as_json({**pack_view(pack), "fields": pack.document})

    @api.put("/packs/<slug>")
    def edit(slug: str) -> Response:
        shelf.pack(slug)
        return keep(sent_pack(), may_replace=True, editing=slug)

    @api.delete("/packs/<slug>")
    def remove(slug: str) -> Response:
        shelf.remove(slug)
        return Response(status=204)

    @api.get("/packs/<slug>/download")
    def download(slug: str) -> Response:
        bundle = shelf.bundle(slug)
        response = Response(bundle.as_zip(), mimetype="application/zip")
        response.headers.set("Content-Disposition", "attachment", filename=bundle.file_name)
        return response

    @api.get("/pack-maker")
    def maker() -> Response:
        return as_json(maker_view())

    @api.post("/pack-maker/drafts")
    def draft() -> Response:
        """Answer with what a pack's cards would say, or its mistakes. Nothing is kept."""
        made = read_json(_Made, _DRAFT_BYTES)
        try:
            return as_json({"pack": pack_view(make_pack(made.pack)), "mistakes": []})
        except BadPack as bad:
            return as_json({"pack": None, "mistakes": bad.mistakes})

    @api.post("/pack-maker/pictures")
    def picture() -> Response:
        """Answer with a picture as a pack would keep it. It comes as a file, or with `width` as rows of RGBA."""
        file = _sent_file("picture")
        cut = read_switch("whiten", True)
        turns = request.values.get("turns", "0")
        if turns not in ("0", "1", "2", "3"):
            abort(400)
        if width := request.values.get("width", type=int):
            kept = queue.run(lambda: pictures.from_pixels(file, width, cut=cut, turns=int(turns)))
        else:
            kept = queue.run(lambda: pictures.prepare(file, cut=cut, turns=int(turns)))
        about = json.dumps({"path": kept.path, "notes": kept.notes})
        return Response(kept.file, mimetype="image/png", headers={"Cardside-Picture": about})

    return api


def _sent_file(field: str) -> bytes:
    if field not in request.files:
        raise Problem(400, "no_file", f"Send the file in a form field called “{field}”.")
    return bytes(request.files[field].read())
