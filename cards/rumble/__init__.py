"""RUMBLE: match colours, rivals and rumblers to empty your hand."""

from cards.engine import Engine
from cards.rumble.events import EVENTS
from cards.rumble.moves import MOVES
from cards.rumble.referee import decide
from cards.rumble.story import highlights, tell
from cards.rumble.table import HouseRules, RumbleTable, apply
from cards.rumble.view import show

ENGINE = Engine(RumbleTable, HouseRules, MOVES, EVENTS, decide, apply, tell, show, highlights)
