"""Gumball as the referee takes it, and a finished game in a few lines."""

from collections.abc import Sequence

from cards import stories
from cards.engine import Engine
from cards.events import Event
from cards.gumball.attempts import attempts
from cards.gumball.deck import GUMBALL
from cards.gumball.guide import guide
from cards.gumball.house_words import check_kept
from cards.gumball.moves import EVENTS, MOVES
from cards.gumball.rules import decide
from cards.gumball.story import take_back, tell
from cards.gumball.table import GumballTable, HouseRules, apply
from cards.gumball.view import show
from cards.saving import Saving


def highlights(table: GumballTable, events: Sequence[Event]) -> list[str]:
    words = [attempt for attempt in attempts(events) if attempt.stands]
    if not words:
        return []
    longest = max(words, key=lambda word: (word.letters, word.laid is not None))
    spelling = longest.laid.word if longest.laid else f"{longest.letters} letters"
    return [
        f"Longest word: {spelling}, by {table.players[longest.seat]}",
        *stories.most(table, "Most words", (word.seat for word in words)),
        *stories.most(table, "Most boosts", (word.seat for word in words if word.boost)),
        f"Cards spelled in all: {sum(word.letters for word in words)}",
    ]


class _Saving(Saving):
    def check_step(self, before: GumballTable, after: GumballTable) -> None:
        if after.house_words is not before.house_words:
            check_kept(after.house_words)


GUMBALL_ENGINE = Engine(
    GUMBALL, GumballTable, HouseRules, MOVES, EVENTS, decide, apply, tell, take_back, show, highlights, guide, _Saving()
)
