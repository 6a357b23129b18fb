"""The laptop's own pages and pictures, asked for once and kept as files."""

import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import product
from pathlib import Path

from flask import Flask, render_template
from flask.testing import FlaskClient
from werkzeug.routing import Rule

from cards.colors import Color
from cards.decks import STANDARD
from companion.app import create_app
from companion.limits import Limits
from companion.site.licences import Notice
from companion.site.runtime import Files
from printing.fonts import FONT_FILES

Routes = list[tuple[str, str]]  # a pattern of paths, and the file of the page that they show

_VARIABLE = re.compile(r"<(?:[^<>]*:)?(\w+)>")
_NEEDS_A_LAPTOP = "pages/needs-a-laptop.html"
_LICENCES = "pages/licences.html"


def prerender(notices: list[Notice]) -> tuple[Files, Routes]:
    files: Files = {}
    linked: set[str] = set()

    def file(path: str) -> str:
        linked.add(path)
        return path

    with tempfile.TemporaryDirectory() as data:
        app = create_app(Path(data), limits=Limits(points_a_minute=10**9))
        app.jinja_env.globals.update(link="#/{}".format, file=file, entry="static/js/phone/main.js", laptop=False)
        with closing(app.extensions["store"]):
            client = app.test_client()
            routes = [*_pages(app, client, files), ("licences", _LICENCES)]
            with app.app_context():
                files[_NEEDS_A_LAPTOP] = render_template("phone/needs-a-laptop.html").encode()
                files[_LICENCES] = render_template("phone/licences.html", notices=notices).encode()
            paths = {path: path for path in (*linked, *_pictures(client))}
            for game, part in product(STANDARD.decks, ("deck", "guide")):
                paths[f"api/games/{game}/{part}.json"] = f"api/games/{game}/{part}"
            for name, path in paths.items():
                with client.get(f"/{path}") as answer:
                    if answer.status_code == 200:  # the rest are the site's own
                        files[name] = answer.data
    return files, routes


def _pages(app: Flask, client: FlaskClient, files: Files) -> Iterator[tuple[str, str]]:
    """Add each page to `files`, and yield its route. A page is a shell that holds no table, so any table's will do."""
    table = client.post("/api/tables", json={"game": "gumball", "players": ["A", "B"]}).get_json()["id"]
    for rule in app.url_map.iter_rules():
        if "GET" not in (rule.methods or ()) or rule.rule.startswith(("/api/", "/art/", "/static/")):
            continue
        if rule.endpoint.startswith("print."):
            yield _filled(rule, {}, "[^/]+")[1:], _NEEDS_A_LAPTOP
            continue
        for game in STANDARD.decks if "game" in rule.arguments else [""]:
            answer = client.get(_filled(rule, {"game": game, "table_id": table, "slug": "vikings"}, "any"))
            if answer.status_code == 200 and answer.mimetype == "text/html":
                name = f"pages/{'-'.join(_filled(rule, {'game': game}, 'any')[1:].split('/'))}.html"
                name = "index.html" if rule.rule == "/" else name
                files[name] = answer.data
                yield _filled(rule, {"game": game}, "[^/]+")[1:], name


def _filled(rule: Rule, values: Mapping[str, str], otherwise: str) -> str:
    return _VARIABLE.sub(lambda variable: values.get(variable[1], otherwise), rule.rule)


def _pictures(client: FlaskClient) -> Iterator[str]:
    """Yield the paths that scripts and styles ask for. A family's own are drawn by the phone's Python."""
    yield from (f"art/fonts/{name}.ttf" for name in FONT_FILES)
    yield from (f"art/glyphs/{color}.svg" for color in Color)
    yield from (f"art/mascots/{color}.svg" for color in Color)
    offers = (client.get(f"/api/games/{game}").get_json() for game in STANDARD.decks)
    arts = {rumbler["art"] for offer in offers for cards in offer["sets"] for rumbler in cards["rumblers"]}
    for crop, color, art in product(("figures", "portraits"), ("", *(f"{color}/" for color in Color)), sorted(arts)):
        yield f"art/{crop}/{color}{art}.svg"
