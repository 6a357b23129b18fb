"""The bin's page, and the routes behind it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import TypedDict

from flask import Blueprint, Response, render_template, request

from companion.bin import KEPT_FOR, Bin
from companion.packs import Shelf
from companion.packs.backups import Backup
from companion.packs.views import pack_view
from companion.referee.service import BinnedTable
from companion.web.api import as_json


class BinItem(TypedDict):
    name: str
    holds: Sequence[str]  # a table's players, or a pack's characters
    binned: datetime
    until: datetime | None  # None is until the bin is emptied
    replaces: bool  # whether bringing it back puts today's version of its pack in the bin
    restore: str  # the path to post to


def bin_page() -> Blueprint:
    pages = Blueprint("bin_page", __name__)

    @pages.get("/bin")
    def page() -> str:
        return render_template("bin.html")

    return pages


def bin_routes(bin: Bin, shelf: Shelf, known_tables: Callable[[], Sequence[str] | None] = lambda: None) -> Blueprint:
    """`known_tables` gives the ids that a request may be told, or None for all."""
    api = Blueprint("bin", __name__, url_prefix="/api")

    @api.get("/bin")
    def contents() -> Response:
        bin.erase_overdue()
        tables = [_table_item(table) for table in bin.tables(known_tables())]
        packs = [_pack_item(backup, shelf) for backup in bin.packs()]
        return as_json({"tables": tables, "packs": packs})

    @api.delete("/bin")
    def empty() -> Response:
        bin.empty()
        return Response(status=204)

    @api.post("/tables/<table_id>/restore")
    def restore_table(table_id: str) -> Response:
        return as_json(bin.restore_table(table_id).state)

    @api.post("/packs/<slug>/restore")
    def restore_pack(slug: str) -> Response:
        return as_json(pack_view(bin.restore_pack(slug, request.args.get("version"))))

    return api


def _table_item(table: BinnedTable) -> BinItem:
    return {
        "name": table.name,
        "holds": table.players,
        "binned": table.binned,
        "until": table.binned + KEPT_FOR,
        "replaces": False,
        "restore": f"api/tables/{table.id}/restore",
    }


def _pack_item(backup: Backup, shelf: Shelf) -> BinItem:
    pack = shelf.pack_in(backup)
    return {
        "name": pack.name if pack else backup.slug,
        "holds": [character.title() for character in pack.set.characters.values()] if pack else [],
        "binned": backup.stamp,
        "until": backup.binned + KEPT_FOR if backup.binned else None,
        "replaces": shelf.has_version_of(backup),
        "restore": f"api/packs/{backup.slug}/restore?version={backup.version}",
    }
