"""Which tables are this browser's. Its cookies say, since localStorage would not survive the hop to HTTPS."""

from flask import Blueprint, Response, request

from companion.referee.service import Referee
from companion.web.access import A_YEAR, is_laptop
from companion.web.api import as_json
from companion.web.fields import read_switch

_OPENED = "opened_tables"
_PLAYED_AT = "tables"
_REMEMBERED = 24  # in each cookie
_COOKIE_OF_ROUTE = {
    "/t/<table_id>": _OPENED,
    "/api/tables/import": _OPENED,
    "/api/tables": _PLAYED_AT,
    "/api/tables/<table_id>/moves": _PLAYED_AT,
}


def my_table_routes(referee: Referee) -> Blueprint:
    routes = Blueprint("my_tables", __name__)

    @routes.get("/api/tables")
    def my_tables() -> Response:
        """List this browser's tables, or with `played` only those that it started or made a move at."""
        ids = _remembered(_PLAYED_AT) if read_switch("played") else known_tables()
        return as_json({"tables": referee.tables(ids)})

    @routes.after_app_request
    def remember_table(response: Response) -> Response:
        cookie = _COOKIE_OF_ROUTE.get(str(request.url_rule))
        if cookie and (table_id := _table_used(response)):
            recent = list(dict.fromkeys([table_id, *_remembered(cookie)]))[:_REMEMBERED]
            response.set_cookie(cookie, ".".join(recent), max_age=A_YEAR, httponly=True, samesite="Lax")
        return response

    return routes


def known_tables() -> list[str] | None:
    """Return the ids that this visitor may be told, which it knew already. None is all of them, for the laptop."""
    return None if is_laptop() else _remembered(_OPENED) + _remembered(_PLAYED_AT)


def _table_used(response: Response) -> str | None:
    """Return the id of the table that a request made or reached, unless it was refused."""
    if response.status_code == 201:
        return response.location.rpartition("/")[2]
    return (request.view_args or {}).get("table_id") if response.status_code == 200 else None


def _remembered(cookie: str) -> list[str]:
    return [table_id for table_id in request.cookies.get(cookie, "").split(".")[:_REMEMBERED] if table_id]
