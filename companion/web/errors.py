"""One shape for everything that goes wrong with a request, and the status that each kind gets."""

from collections.abc import Mapping
from functools import partial

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestEntityTooLarge

from cards.refusals import CardsideError, Refusal
from cards.words import NotAWord
from companion.referee.errors import Impossible, Malformed, Missing, Stale, StoreError, TooLarge

_STATUSES: Mapping[type[Exception], int] = {
    Refusal: 422,
    NotAWord: 422,
    Malformed: 400,
    Missing: 404,
    Stale: 409,
    TooLarge: 413,
    Impossible: 422,
    StoreError: 503,
}
_HTTP_MESSAGES = {
    404: "There is nothing at this address.",
    405: "This address does not take that kind of request.",
    500: "Something went wrong in Cardside. Nothing that was logged is lost.",
}


class Problem(CardsideError):
    """A request that cannot be met, for a reason that only HTTP has."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(code, message)
        self.status = status


def install(app: Flask, more: Mapping[type[Exception], int]) -> None:
    """Answer every error in one shape. `more` gives the statuses of errors besides the referee's."""
    for kind, status in {**_STATUSES, **more}.items():
        app.register_error_handler(kind, partial(_refused, status))
    app.register_error_handler(Problem, _answer)
    app.register_error_handler(RequestEntityTooLarge, _too_large)
    app.register_error_handler(HTTPException, _failed)


def _refused(status: int, error: CardsideError) -> Response:
    return _answer(Problem(413 if error.code == "too_large" else status, error.code, str(error)))


def _too_large(_error: RequestEntityTooLarge) -> Response:
    most = request.max_content_length or 0
    size = f"{most // 10**6} MB" if most >= 10**6 else f"{most // 1024} KB"
    return _answer(Problem(413, "too_large", f"That is too big to send. The limit is {size}."))


def _failed(error: HTTPException) -> Response:
    status = error.code or 500
    code = error.name.lower().replace(" ", "_")
    response = _answer(Problem(status, code, _HTTP_MESSAGES.get(status, "Cardside cannot read that request.")))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _answer(problem: Problem) -> Response:
    if request.path.startswith("/api/") or not current_app.template_folder:
        response = jsonify(error={"code": problem.code, "message": str(problem)})
    else:
        response = make_response(render_template("problem.html", message=str(problem)))
    response.status_code = problem.status
    return response
