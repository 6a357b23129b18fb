"""Reads what a request carries: a JSON body, a file, or a field of its query or form."""

from typing import TypeVar

from flask import request

from cards.phrases import quoted
from companion.referee.requests import read_request
from companion.web.errors import Problem

MAX_JSON_BYTES = 16_384

_YES = ("1", "true", "yes", "on")
_NO = ("", "0", "false", "no", "off")

Shape = TypeVar("Shape")


def read_body(most_bytes: int) -> bytes:
    """Return the request's body. Flask refuses a longer one with 413."""
    request.max_content_length = most_bytes
    return request.get_data(cache=False)


def read_json(shape: type[Shape], most_bytes: int = MAX_JSON_BYTES) -> Shape:
    return read_request(read_body(most_bytes), shape)


def read_switch(name: str, default: bool = False) -> bool:
    value = request.values.get(name, str(default)).lower()
    if value not in _YES + _NO:
        raise Problem(400, "bad_request", f"“{name}” is either true or false, not {quoted(value)}.")
    return value in _YES
