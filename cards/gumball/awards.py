"""Gumball's awards."""

from collections.abc import Iterable, Sequence

from cards.awards import Award, Feat, Prize, share_out, tally
from cards.colors import Color
from cards.events import Event
from cards.gumball.attempts import Attempt, attempts
from cards.gumball.moves import Traded
from cards.gumball.table import GumballTable
from cards.phrases import count
from cards.stories import of_kind
from cards.table import Seat

# The mascot wears another hat in each colour.
_KING = f"mascots/{Color.RED}"
_WIZARD = f"mascots/{Color.YELLOW}"
_CAPTAIN = f"mascots/{Color.BLUE}"
_OUTLAW = f"mascots/{Color.GREEN}"
_PROPELLER = f"mascots/{Color.ORANGE}"


def awards(table: GumballTable, events: Sequence[Event]) -> list[Award]:
    """Return each player's award for a game that has been won."""
    tried = attempts(events)
    words = [attempt for attempt in tried if attempt.stands]
    boosts = [word.seat for word in words if word.boost]
    trades = [trade.seat for trade in of_kind(Traded, events)]
    slips = [attempt.seat for attempt in tried if not attempt.stands]
    prizes = [
        Prize("Star speller", _PROPELLER, _longest(word for word in words if word.star)),
        Prize("Word wizard", _WIZARD, _longest(words)),
        Prize("Boost captain", _CAPTAIN, tally(boosts, lambda times: count(times, "boost"))),
        Prize("Word hunter", _OUTLAW, _longest(words)),
        Prize("Clever swapper", _PROPELLER, tally(trades, lambda times: count(times, "swap"))),
        Prize("Super speller", _CAPTAIN, _longest(words)),
        Prize("Brave speller", _OUTLAW, tally(slips, lambda _: "Had a go")),
    ]
    return share_out(table, prizes, _KING, [_PROPELLER, _CAPTAIN, _OUTLAW, _WIZARD, _PROPELLER])


def _longest(words: Iterable[Attempt]) -> dict[Seat, Feat]:
    """Return each player's longest word, which is named only if it may be repeated."""
    feats = {}
    for word in sorted(words, key=lambda word: word.letters):
        feats[word.seat] = Feat(word.letters, f"Spelled {word.word or count(word.letters, 'letter')}")
    return feats
