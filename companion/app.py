"""The web app's factory."""

import io
import mimetypes
from pathlib import Path
from typing import IO

from flask import Flask, Request

from cards.catalogue import Catalogue
from companion.bin import Bin
from companion.limits import Limits
from companion.packs import Shelf
from companion.referee.service import Referee
from companion.referee.sqlite import SqliteStore
from companion.scan import MAX_BYTES, BadPhoto
from companion.server.addresses import NoCertificate, ServerAddresses
from companion.server.key import key_in
from companion.watch.session import Session
from companion.web import (
    access,
    api,
    artwork,
    bin_page,
    errors,
    guards,
    judge_api,
    my_tables,
    pack_pages,
    pages,
    print_page,
    scan_api,
    watch_api,
)
from printing.errors import PrintError

_FORM_OVERHEAD = 64 * 1024


class _InMemoryRequest(Request):
    def _get_file_stream(self, *args: object, **kwargs: object) -> IO[bytes]:
        """Keep an upload in memory. Werkzeug would spill a big one to disk, and photos are never stored."""
        return io.BytesIO()


def create_app(data: Path, reach: ServerAddresses | None = None, limits: Limits | None = None) -> Flask:
    """Return an app that keeps its games in the folder `data`. Raises StoreError or OSError."""
    # Windows takes these from its registry, where they are often wrong.
    for suffix, mimetype in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
        mimetypes.add_type(mimetype, suffix)
    reach = reach or ServerAddresses()
    limits = limits or Limits()
    app = Flask("companion.web")
    app.request_class = _InMemoryRequest
    app.config.update(MAX_CONTENT_LENGTH=MAX_BYTES + _FORM_OVERHEAD, MAX_FORM_PARTS=20)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.url_map.merge_slashes = False
    app.extensions["store"] = store = SqliteStore(data, limits.lock_seconds)
    shelf = Shelf(data)
    app.extensions["key"] = key = key_in(data)

    def visible_cards() -> Catalogue:
        """Return the sets that this request may see. A family's own packs may hold its children's names."""
        return shelf.catalogue() if access.has_key() else Shelf().catalogue()

    referee = Referee(store, visible_cards, limits, Session)
    bin = Bin(data, referee, shelf)
    bin.erase_overdue()
    guards.install(app, reach)
    access.install(app, reach, key, access.RateLimit(limits.points_a_minute))
    errors.install(app, {BadPhoto: 422, PrintError: 422, NoCertificate: 503})
    for routes in (
        api.table_routes(referee),
        api.game_routes(referee),
        my_tables.my_table_routes(referee),
        judge_api.judge_routes(referee),
        scan_api.scan_routes(referee),
        pages.page_routes(referee, reach),
        pages.live_camera_routes(reach),
        print_page.print_routes(shelf.stock),
        pack_pages.pack_pages(shelf),
        pack_pages.pack_routes(shelf),
        watch_api.watch_routes(referee),
        artwork.art_routes(shelf, referee),
        bin_page.bin_page(),
        bin_page.bin_routes(bin, shelf, my_tables.known_tables),
    ):
        app.register_blueprint(routes)
    return app
