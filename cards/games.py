"""The games that Cardside referees."""

from collections.abc import Mapping
from typing import Any

from cards import gumball, rumble
from cards.engine import Engine

_ENGINES: tuple[Engine[Any], ...] = (gumball.ENGINE, rumble.ENGINE)
ENGINES: Mapping[str, Engine[Any]] = {engine.table.deck.game: engine for engine in _ENGINES}
