"""Gumball as the referee takes it."""

from cards.engine import Engine, Saving
from cards.gumball.awards import awards
from cards.gumball.deck import GUMBALL
from cards.gumball.guide import guide
from cards.gumball.house_words import check_kept
from cards.gumball.moves import EVENTS, MOVES
from cards.gumball.rules import decide
from cards.gumball.story import take_back, tell
from cards.gumball.table import GumballTable, HouseRules, apply
from cards.gumball.view import show


class _Saving(Saving):
    def check_step(self, before: GumballTable, after: GumballTable) -> None:
        if after.house_words is not before.house_words:
            check_kept(after.house_words)


GUMBALL_ENGINE = Engine(
    GUMBALL, GumballTable, HouseRules, MOVES, EVENTS, decide, apply, tell, take_back, show, awards, guide, _Saving()
)
