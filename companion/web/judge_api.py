"""The API's routes for the judge: verdicts and rulings on cards, hints, pasted lists, and a table's words to keep."""

import msgspec
from flask import Blueprint, Response
from flask.blueprints import BlueprintSetupState
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.routing import PathConverter

from cards.gumball.house_words import MAX_HOUSE_WORDS, review
from companion.dictionary.definitions import look_up
from companion.dictionary.hints import give_hint
from companion.dictionary.look_ups import every_letter, look_up_at, look_up_cards
from companion.dictionary.word_sheet import spreadsheet, word_sheet
from companion.judge.rulings import rule_on
from companion.referee.errors import TooLarge
from companion.referee.requests import NewLookUp
from companion.referee.service import Referee
from companion.referee.views import deck_view
from companion.web.api import as_json
from companion.web.fields import read_json, read_switch


class _PastedList(msgspec.Struct, forbid_unknown_fields=True):
    text: str


class _ShownCards(msgspec.Struct, forbid_unknown_fields=True):
    cards: list[str]


class _Typed(PathConverter):
    """Whatever was typed, even nothing or a leading slash, so that the judge can say what is wrong with it."""

    regex = "(?s:.*)"
    part_isolating = False


def judge_routes(referee: Referee) -> Blueprint:
    api = Blueprint("judge", __name__, url_prefix="/api")

    @api.record_once
    def add_converter(state: BlueprintSetupState) -> None:
        state.app.url_map.converters["typed"] = _Typed

    @api.get("/words/<typed:word>")
    def judge(word: str) -> Response:
        return as_json(look_up(word, proper_nouns=read_switch("proper_nouns", default=True)))

    @api.get("/letters")
    def letters() -> Response:
        return as_json(deck_view(every_letter(referee)))

    @api.post("/lookups")
    def judge_with_no_table() -> Response:
        return as_json(look_up_cards(referee, read_json(NewLookUp)))

    @api.post("/tables/<table_id>/lookups")
    def judge_at_a_table(table_id: str) -> Response:
        return as_json(look_up_at(referee, table_id, read_json(NewLookUp)))

    @api.post("/rulings")
    def rule_on_cards() -> Response:
        ruling = rule_on(referee.catalogue(), read_json(_ShownCards).cards)
        return as_json(msgspec.to_builtins(ruling))

    @api.post("/word-lists")
    def review_a_list() -> Response:
        try:
            pasted = read_json(_PastedList)
        except RequestEntityTooLarge:
            advice = f"Copy just the words, up to {MAX_HOUSE_WORDS} of them, and paste those."
            raise TooLarge("too_large", f"That is too much text for a list of words. {advice}") from None
        return as_json(review(pasted.text))

    @api.post("/tables/<table_id>/hints")
    def hint(table_id: str) -> Response:
        return as_json(give_hint(referee, table_id, read_json(_ShownCards).cards))

    @api.get("/tables/<table_id>/words")
    def words(table_id: str) -> Response:
        return as_json(word_sheet(referee, table_id))

    @api.get("/tables/<table_id>/words.csv")
    def words_as_csv(table_id: str) -> Response:
        name, contents = spreadsheet(referee, table_id)
        response = Response(contents, mimetype="text/csv")
        response.headers.set("Content-Disposition", "attachment", filename=name)
        return response

    return api
