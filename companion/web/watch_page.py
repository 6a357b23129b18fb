"""The routes of a phone that watches the cards."""

from flask import Blueprint

from companion.referee.service import Referee
from companion.scan.picture import Decoder, decode_file


def watch_routes(referee: Referee, decoder: Decoder = decode_file) -> Blueprint:
    return Blueprint("watch", __name__)
