"""The words that were tried in a game, and what came of each."""

from collections.abc import Sequence
from dataclasses import dataclass

from cards.events import Event
from cards.gumball.moves import Boosted, Laid, Overruled, Settled, Spelled
from cards.gumball.tiles import Boost
from cards.table import Seat


@dataclass
class Attempt:
    seat: Seat
    letters: int
    laid: Laid | None  # None if it was filled in later, or may not be shown
    stands: bool
    suggestions: Sequence[str] = ()
    boost: Boost | None = None


def attempts(events: Sequence[Event]) -> list[Attempt]:
    """In the order played, each as it was last ruled on."""
    tried: list[Attempt] = []
    laid, just_allowed = None, False
    for event in events:
        match event:
            case Laid():
                laid = event
            case Settled(just_allowed) if laid:
                shown = None if laid.rude else laid
                tried.append(Attempt(laid.seat, len(laid.tiles), shown, just_allowed, laid.suggestions_after(event)))
            case Spelled() if just_allowed:
                just_allowed = False
            case Spelled(seat, letters):
                tried.append(Attempt(seat, letters, None, stands=True))
            case Boosted(boost=boost):
                tried[-1].boost = boost
            case Overruled():
                tried.pop()
    return tried
