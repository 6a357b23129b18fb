"""The route by which Ask the referee has cards that are not a word ruled on."""

import msgspec
from flask import Blueprint, Response

from companion.judge.rulings import rule_on
from companion.referee.service import Referee
from companion.web.api import as_json
from companion.web.fields import read_json


class _Shown(msgspec.Struct, forbid_unknown_fields=True):
    cards: list[str]


def ruling_routes(referee: Referee) -> Blueprint:
    api = Blueprint("rulings", __name__, url_prefix="/api/rulings")

    @api.post("")
    def rule() -> Response:
        shown = read_json(_Shown)
        return as_json(msgspec.to_builtins(rule_on(referee.catalogue(), shown.cards)))

    return api
