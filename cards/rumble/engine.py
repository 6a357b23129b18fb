"""RUMBLE as the referee takes it."""

from cards.engine import Engine
from cards.rumble.awards import awards
from cards.rumble.deck import RUMBLE
from cards.rumble.guide import guide
from cards.rumble.moves import EVENTS, MOVES
from cards.rumble.rules import decide
from cards.rumble.saving import RumbleSaving
from cards.rumble.story import take_back, tell
from cards.rumble.table import HouseRules, RumbleTable, apply
from cards.rumble.view import show

RUMBLE_ENGINE = Engine(
    RUMBLE,
    RumbleTable,
    HouseRules,
    MOVES,
    EVENTS,
    decide,
    apply,
    tell,
    take_back,
    show,
    awards,
    guide,
    RumbleSaving(),
)
