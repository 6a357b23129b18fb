"""Gumball's moves, and the events that they lead to. Events' class and field names are stored in databases."""

import re
from dataclasses import dataclass

from cards.events import SHARED_EVENTS, Event, TurnEvent
from cards.gumball.tiles import Boost, Tile, spelling
from cards.moves import SHARED_MOVES, Move
from cards.table import Seat
from cards.words import is_rude, may_show


@dataclass(frozen=True)
class Word(Move):
    cards: tuple[str, ...]
    same_turn: bool = False
    seat: Seat | None = None  # whose word it is. The seats before it have passed


@dataclass(frozen=True)
class Pass(Move):
    pass


@dataclass(frozen=True)
class Trade(Move):
    strength: int | None = None
    target: Seat | None = None
    card: str | None = None  # its id, in place of the strength


@dataclass(frozen=True)
class Young(Move):
    seat: Seat
    on: bool


@dataclass(frozen=True)
class Vote(Move):
    allow: bool
    remember: bool = False


@dataclass(frozen=True)
class HouseWords(Move):
    """Each list is text, as it was typed or pasted."""

    allow: str = ""
    reject: str = ""
    replace: bool = False


@dataclass(frozen=True)
class Forget(Move):
    word: str


MOVES = {
    "word": Word,
    "pass": Pass,
    "trade": Trade,
    "vote": Vote,
    "young": Young,
    "house_words": HouseWords,
    "forget": Forget,
    **SHARED_MOVES,
}


@dataclass(frozen=True)
class Laid(TurnEvent):
    """A word was committed, and this is what the judge made of it."""

    seat: Seat
    tiles: tuple[Tile, ...]
    same_turn: bool
    verdict: str
    lean: str
    reason: str
    explanation: str
    suggestion: str | None = None  # only in stored games: the first release had one at most
    suggestions: tuple[str, ...] = ()
    misspelled: bool = False  # the judge took it for a slip
    star: bool = False  # it is one of this week's spellings

    @property
    def word(self) -> str:
        return spelling(self.tiles)

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(tile.id for tile in self.tiles if tile.id)

    @property
    def rude(self) -> bool:
        """Whether it is known to be rude. Not even a vote shows such a word's cards."""
        return self.reason == "curse" or is_rude(self.word)

    @property
    def fit(self) -> bool:
        """Whether it may be repeated."""
        return not self.rude and (self.reason == "house_word" or may_show(self.word))

    @property
    def called(self) -> str:
        """What to say after "Mum's": the word, or just "word"."""
        return self.word if self.fit else "word"

    @property
    def fit_explanation(self) -> str:
        """The explanation, less any word in it that may not be repeated. Earlier releases stored more of them."""

        def repeated(found: re.Match[str]) -> str:
            is_fit = self.fit if found[0] == self.word else may_show(found[0])
            if is_fit:
                return found[0]
            return "That" if found.start() == 0 else "that word"

        return re.sub(r"\b[A-Z]{2,}\b", repeated, self.explanation)

    @property
    def may_be_a_slip(self) -> bool:
        """Whether it was misspelled, if it does not stand. A name or a noise was not."""
        return self.misspelled or self.reason in ("not_found", "wrong_form", "punctuated", "rare", "ordinary")

    def suggestions_after(self, settled: "Settled | None") -> tuple[str, ...]:
        """What the player may have meant, unless the word stood. Show only those that the table `may_repeat`."""
        if (settled and settled.stands) or (self.rude and not self.misspelled):
            return ()
        stored = (settled and settled.suggestions) or self.suggestions or [self.suggestion]
        return tuple(word for word in stored if word)


@dataclass(frozen=True)
class Settled(Event):
    stands: bool
    suggestions: tuple[str, ...] = ()  # for a word that the judge took but the table did not


@dataclass(frozen=True)
class RetryGiven(TurnEvent):
    """A misspelling cost nothing, and the turn goes on."""

    seat: Seat


@dataclass(frozen=True)
class Overruled(Event):
    """All that followed from the last verdict is taken back, and its word waits again."""


@dataclass(frozen=True)
class Spelled(Event):
    """A word's cards left the hand for the table."""

    seat: Seat
    letters: int


@dataclass(frozen=True)
class Boosted(Event):
    seat: Seat
    boost: Boost


@dataclass(frozen=True)
class Passed(TurnEvent):
    seat: Seat


@dataclass(frozen=True)
class Discarded(Event):
    """A young player's pass put cards with the played ones."""

    seat: Seat
    count: int


@dataclass(frozen=True)
class Failed(Event):
    """A word that was filled in later did not count. Only games of formats 2 and 3 have it."""

    seat: Seat


@dataclass(frozen=True)
class Traded(TurnEvent):
    seat: Seat
    strength: int | None
    target: Seat | None
    card: str | None = None


@dataclass(frozen=True)
class TradeShown(Event):
    """A camera saw the latest Give and Take card. Only games of format 3 have it."""

    card: str


@dataclass(frozen=True)
class YoungSet(Event):
    seat: Seat
    on: bool


@dataclass(frozen=True)
class Remembered(Event):
    word: str
    allow: bool


@dataclass(frozen=True)
class Listed(Event):
    """House words came as a list."""

    allowed: tuple[str, ...]
    rejected: tuple[str, ...]
    replace: bool
    left_out: tuple[str, ...]  # each with its reason
    unknown: tuple[str, ...]  # allowed, but perhaps mistyped


@dataclass(frozen=True)
class Forgot(Event):
    word: str


EVENTS = (
    *SHARED_EVENTS,
    *(Laid, Settled, RetryGiven, Overruled, Spelled, Boosted, Passed, Failed, Traded),
    *(Discarded, TradeShown, YoungSet, Remembered, Listed, Forgot),
)
