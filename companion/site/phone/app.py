"""The laptop's own routes, answering a browser's worker rather than a socket."""

import gc
import importlib
import io
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from flask import Blueprint, Flask, Response
from werkzeug.test import Client

from companion.bin import Bin
from companion.packs import Shelf
from companion.referee.service import Referee
from companion.referee.sqlite import SqliteStore
from companion.site.phone.response_cache import ResponseCache
from companion.watch.session import Session
from companion.web import api, bin_page, errors, judge_api


class Phone:
    """`data` is the folder that the page keeps. `open_camera` makes numpy importable, which takes a while."""

    def __init__(self, data: str, release: str, open_camera: Callable[[], Any]) -> None:
        self._store = SqliteStore(Path(data))
        self._shelf = Shelf(Path(data))
        self._referee = Referee(self._store, self._shelf.catalogue, new_watch=Session)
        self._cache = ResponseCache(Path(data), release, self._referee)
        self._open_camera = open_camera
        bin = Bin(Path(data), self._referee, self._shelf)
        bin.erase_overdue()
        tables = (
            api.table_routes(self._referee),
            api.game_routes(self._referee),
            judge_api.judge_routes(self._referee),
            bin_page.bin_routes(bin, self._shelf),
            self._own_routes(),
        )
        self._for_tables = _app(tables, {})

    def answer(
        self, method: str, path: str, headers: Mapping[str, str], body: bytes
    ) -> tuple[int, list[tuple[str, str]], bytes]:
        gc.collect(0)  # the last request left reference cycles, and Python would let thousands of those pile up
        known = self._for_tables.url_map.bind("").test(f"/{path.partition('?')[0]}", method)
        client = Client(self._for_tables if known else self._for_pictures, use_cookies=False)
        # Its body is let go at once, since a cycle may outlive that collection.
        with (
            io.BytesIO(body) as sent,
            client.open(f"/{path}", method=method, headers=dict(headers), input_stream=sent) as answer,
        ):
            self._cache.update(answer.location or f"/{path}")
            return answer.status_code, answer.headers.to_wsgi_list(), answer.get_data()

    def reopen(self) -> None:
        """Read the folder again. Its files have been replaced, by another tab's or by the last that were saved."""
        self._store.reopen()
        self._cache.start_over()

    @cached_property
    def _for_pictures(self) -> Flask:
        camera = self._open_camera()
        importlib.invalidate_caches()
        from companion.scan import BadPhoto
        from companion.site.phone.camera import browser_decoder
        from companion.web import artwork, pack_pages, scan_api, watch_api

        decoder = browser_decoder(camera)
        return _app(
            [
                scan_api.scan_routes(self._referee, decoder),
                watch_api.watch_routes(self._referee, decoder),
                artwork.art_routes(self._shelf, self._referee),
                pack_pages.pack_routes(self._shelf),
            ],
            {BadPhoto: 422},
        )

    def _own_routes(self) -> Blueprint:
        routes = Blueprint("phone", __name__)

        @routes.get("/api/tables")
        def tables() -> Response:
            return api.as_json({"tables": self._referee.tables()})

        return routes


def _app(routes: Iterable[Blueprint], statuses: Mapping[type[Exception], int]) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=None)
    app.url_map.merge_slashes = False
    errors.install(app, statuses)
    for blueprint in routes:
        app.register_blueprint(blueprint)
    return app
