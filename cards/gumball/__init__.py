"""Gumball: spell words to empty your hand."""

from cards.engine import Engine
from cards.gumball.events import EVENTS
from cards.gumball.moves import MOVES
from cards.gumball.referee import decide
from cards.gumball.story import highlights, tell
from cards.gumball.table import GumballTable, HouseRules, apply
from cards.gumball.view import show

ENGINE = Engine(GumballTable, HouseRules, MOVES, EVENTS, decide, apply, tell, show, highlights)
