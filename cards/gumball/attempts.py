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
    laid: Laid | None  # None for a turn that an earlier release filled in afterwards
    stands: bool
    suggestions: Sequence[str] = ()
    boost: Boost | None = None

    @property
    def word(self) -> str | None:
        """The word, if it may be repeated."""
        return self.laid.word if self.laid and self.laid.fit else None

    @property
    def star(self) -> bool:
        """Whether it was one of this week's spellings, and stood."""
        return self.stands and self.laid is not None and self.laid.star


def attempts(events: Sequence[Event]) -> list[Attempt]:
    """The words in the order played, each as it was last ruled on."""
    tried: list[Attempt] = []
    laid = None
    just_allowed = False
    for event in events:
        match event:
            case Laid():
                laid = event
            case Settled(stands) if laid:
                tried.append(Attempt(laid.seat, len(laid.tiles), laid, stands, laid.suggestions_after(event)))
                just_allowed = stands
            case Spelled() if just_allowed:
                just_allowed = False
            case Spelled(seat, letters):
                tried.append(Attempt(seat, letters, None, stands=True))
            case Boosted(boost=boost):
                tried[-1].boost = boost
            case Overruled():
                tried.pop()
    return tried
