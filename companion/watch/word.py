"""Gumball's tracker: which of the cards in view are the next word, and whether a Give and Take card is a new turn.

A word is only ever offered, and a player's tap plays it. Nothing here knows whether the cards spell anything.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import NamedTuple, Self

from cards.events import Counted, Dealt, Fixed, Reshuffled, TurnMoved, Undone
from cards.gumball.moves import Laid, Traded, TradeSeen, TradeShown
from cards.gumball.table import GumballTable
from cards.gumball.tiles import Tile, same_cards
from cards.history import History
from cards.moves import Doubt, Move
from cards.refusals import Refusal
from cards.stories import every, first
from cards.table import Seat
from cards.words import may_show
from cards.words.rule import MIN_LETTERS
from companion.watch.tracker import Choice, Observation, Question, Tracker

Log = History[GumballTable]
Ids = tuple[str, ...]

_MOST_LYING = 4  # logged words that may be in view when watching starts
_MOST_OFFERED = 10  # words that are remembered until someone says whether they were played
_DOUBTS = {
    "gap": "A card seems to be missing in the middle. Spread the cards out.",
    "unread_end": "Is there another card at the end? If so, spread them out.",
    "cut_off": "The word runs to the edge of the picture. Check both ends.",
    "direction": "The cards point both ways. Turn them the same way up.",
    "already_played": "Some of these cards were played earlier. Check the word.",
    "not_in_deck": "A card from another deck was left out. Check the word.",
    "unread": "Some cards are hard to read. Check the word.",
}


@dataclass(frozen=True)
class InRow:
    """One card of a row."""

    id: str
    upright: int = 1  # 1 if it reads along the row, -1 if against it, 0 if that does not show
    after_space: bool = False
    moved: bool = False  # since the last settled frame
    held: bool = False  # a Give and Take card that has not come to rest
    doubt: str | None = None  # a scan warning's code. A gap lies before this card


@dataclass(frozen=True, kw_only=True)
class WordObservation(Observation):
    rows: Sequence[Sequence[InRow]] | None = None  # None while a hand is in the way


class Lying(NamedTuple):
    """What is remembered of a card for as long as it stays in view."""

    frame: int  # in which it was laid or last moved; 0 if it was there from the first
    version: int  # of the log when it came
    outlasted: int | None = None  # the version of a word that was played while it lay there


class Group(NamedTuple):
    """Neighbouring cards, in reading order."""

    frame: int  # in which the last of them was laid
    ids: Ids
    doubt: str | None = None


def surely_played(table: GumballTable) -> Ids:
    """Cards that cannot be in a new word. After untapped passes, a low draw pile may have been shuffled unseen."""
    return () if table.unsure and table.draw_pile < len(table.deck.cards) / 3 else table.out_of_play


@dataclass(frozen=True)
class WordTracker(Tracker):
    rows: Sequence[Sequence[InRow]] = ()
    lying: Mapping[str, Lying] = field(default_factory=dict)
    frames: int = 0
    followed: int = 0  # the version of the log that has been taken into account
    taken_up: int | None = None  # the version of the last word, once its cards were seen to go
    offered: tuple[Group, ...] = ()  # words that were shown, and that nobody has tapped
    doubted: tuple[Group, ...] = ()  # those that were cleared away, and for which the counts have been marked
    picked: Ids = ()  # by an answer, in place of the likeliest word

    def see(self, seen: WordObservation, history: Log) -> Self:
        if seen.rows is None:
            return self
        came = Lying(self.frames, history.version if self.frames else _first_version(history))
        lying = dict(self.lying) if seen.again else {}
        for card in (card for row in seen.rows for card in row):
            was = self.lying.get(card.id, came)
            lying[card.id] = Lying(self.frames, was.version) if card.moved else was
        frames = self.frames + 1 if self.frames or not seen.again else 0
        picked = self.picked if lying == self.lying else ()
        now = replace(self, rows=seen.rows, lying=lying, frames=frames, picked=picked)
        if not self.frames:
            return replace(now, followed=history.version)
        for version, laid in _words(history)[-1:]:
            if not seen.again and self._cards_of(laid, history) and not now._cards_of(laid, history):
                return replace(now, taken_up=version)
        return now

    def step(self, history: Log) -> tuple[Self, Move | None]:
        tracker = self
        for step in history.steps[self.followed :]:
            if laid := first(Laid, step.events):
                tracker = tracker._after_word(step.version, laid, history)
        tracker = replace(tracker, followed=history.version, offered=tracker._offers(history))
        cleared = tracker._cleared()
        sure = tuple(seat for seat in history.table.order if seat not in history.table.unsure)
        tracker = replace(tracker, doubted=cleared)
        if sure and not set(cleared) <= set(self.doubted):
            return tracker, Doubt(sure)
        trade = tracker._new_trade(history)
        return tracker, None if trade is None or _refusal(trade, history) else trade

    def tiles(self, history: Log) -> Ids:
        groups = self._groups(history)
        return self.picked or (groups[-1].ids if groups else ())

    def unsure(self, history: Log) -> Sequence[Seat]:
        """A pass shows in no frame, so a count holds only if it was given since the last turn."""
        seats = set(history.table.order if history.table.turn is not None else ())
        for step in reversed(history.games()[-1]):
            if first(TurnMoved, step.events):
                break
            if counted := first(Counted, step.events):
                seats.discard(counted.seat)
            elif first(Fixed, step.events):
                return ()
        return sorted(seats)

    def question(self, history: Log) -> Question | None:
        table, groups = history.table, self._groups(history)
        if (trade := self._new_trade(history)) and (refusal := _refusal(trade, history)):
            return Question("wrong_card", f"{refusal} Take the card back.", alarm=True)
        if self.picked:
            return None
        if groups and (doubt := groups[-1].doubt):
            return Question("check_word", _DOUBTS.get(doubt, _DOUBTS["unread"]))
        for word in self._cleared()[:1]:
            letters = "".join(table.deck.by_id[card].letter or "?" for card in word.ids)
            text = f"{letters if may_show(letters) else 'A word'} was cleared away with no tap. Was it played?"
            without = replace(self, offered=tuple(each for each in self.offered if each != word))
            return Question("cleared", text, {"Yes": Choice(replace(self, picked=word.ids)), "No": Choice(without)})
        if len(groups) > 1:
            other, word = groups[-2:]
            both = [card for group in sorted(groups[-2:], key=lambda group: group.frame) for card in group.ids]
            choices = {"The other cards": other.ids, "Both together": tuple(both)}
            picks = {label: Choice(replace(self, picked=ids)) for label, ids in choices.items()}
            return Question("other_cards", "More cards lie nearby. Is the word below wrong?", picks)
        return None

    def _cleared(self) -> tuple[Group, ...]:
        return tuple(word for word in self.offered if self.lying.keys().isdisjoint(word.ids))

    def _groups(self, history: Log) -> list[Group]:
        """The cards that may be a word, with the likeliest last: the latest that is long enough."""
        table = history.table
        if table.turn is None:
            return []
        old = self._logged(history) | self._left_lying(history) | self._trades_in_view(table).keys()
        groups = []
        for row in self.rows:
            runs = (list(run) for is_old, run in groupby(row, lambda card: card.id in old) if not is_old)
            groups += [self._group(part, table) for run in runs for part in _split(run, MIN_LETTERS)]
        # A played card or two by themselves are the top of the discards.
        groups = [each for each in groups if len(each.ids) >= MIN_LETTERS or set(each.ids) - set(table.out_of_play)]
        return sorted(groups, key=lambda group: (len(group.ids) >= MIN_LETTERS, group.frame, len(group.ids)))

    def _group(self, cards: Sequence[InRow], table: GumballTable) -> Group:
        ids = _in_reading_order(cards)
        doubts = [card.doubt for card in cards if card.doubt and (card.doubt != "gap" or card is not cards[0])]
        if not sum(card.upright for card in cards) and any(card.upright for card in cards):
            doubts.append("direction")
        if not set(ids).isdisjoint(table.out_of_play):
            doubts.append("already_played")
        frame = max(self.lying[card].frame for card in ids)
        return Group(frame, ids, next(iter(doubts), None))

    def _logged(self, history: Log) -> set[str]:
        """The cards of words that are in the log. Cards that were there from the first may be any recent one."""
        table, words = history.table, _words(history)
        from_the_first = {card for card, lying in self.lying.items() if not lying.frame}
        cards = {*surely_played(table), *from_the_first.intersection(table.out_of_play)}
        for version, laid in words[-_MOST_LYING:]:
            found = self._cards_of(laid, history)
            if found <= from_the_first or (version == words[-1][0] and version != self.taken_up):
                cards |= found
        return cards

    def _cards_of(self, laid: Laid, history: Log) -> set[str]:
        """The cards that spell a logged word, alone or with another word's worth beside them. Typed ones have no id."""
        table, length = history.table, len(laid.tiles)
        for part in (part for row in self.rows for part in (row, *_split(row, 1))):
            spare = len(part) - length
            if spare == 0 or (spare >= MIN_LETTERS and not table.retrying):
                for cards in (part[:length], part[spare:]):
                    if _spells(laid, _in_reading_order(cards), table):
                        return {card.id for card in cards}
        return set()

    def _left_lying(self, history: Log) -> set[str]:
        """Cards that have not moved since before the last word, such as someone's hand. A retry may reuse its own."""
        retried = _words(history)[-1][0] if history.table.retrying else None
        outlasted = {card: lying.outlasted for card, lying in self.lying.items() if lying.outlasted != retried}
        return {card for card, version in outlasted.items() if version and not history.steps[version - 1].undone}

    def _after_word(self, version: int, laid: Laid, history: Log) -> Self:
        """Cards that were down when the word was complete are now old. Later ones are the next player's."""
        table = history.table
        own = [word for word in self.offered if set(word.ids) & set(laid.ids) or _spells(laid, word.ids, table)]
        complete = max((word.frame for word in own), default=self.frames)
        old = self._left_lying(history)
        lying = {
            card: each._replace(outlasted=version) if each.frame <= complete and card not in old else each
            for card, each in self.lying.items()
        }
        return replace(self, lying=lying, picked=(), offered=tuple(w for w in self.offered if w.frame > complete))

    def _offers(self, history: Log) -> tuple[Group, ...]:
        """A word that is rearranged replaces itself. One that is picked up card by card is remembered whole."""
        if history.table.turn is None:
            return ()
        offered = list(self.offered)
        for word in self._groups(history):
            if len(word.ids) >= MIN_LETTERS and not any(set(word.ids) < set(each.ids) for each in offered):
                offered = [each for each in offered if set(each.ids).isdisjoint(word.ids)] + [word]
        return tuple(sorted(offered, key=lambda word: word.frame)[-_MOST_OFFERED:])

    def _trades_in_view(self, table: GumballTable) -> dict[str, Lying]:
        return {card: lying for card, lying in self.lying.items() if table.deck.by_id[card].strength}

    def _new_trade(self, history: Log) -> TradeSeen | None:
        """A Give and Take card that lies by itself, and that the log does not know of. An earlier word goes first."""
        table = history.table
        trades = self._trades_in_view(table)
        if not trades or table.turn is None or table.pending:
            return None
        not_a_hand, old = self._logged(history) | trades.keys(), self._left_lying(history)
        parts = (part for row in self.rows for part in _split(row, 1) if all(card.id in not_a_hand for card in part))
        alone = [card.id for part in parts for card in part if card.id in trades and not card.held]
        words = [group.frame for group in self._groups(history) if len(group.ids) >= MIN_LETTERS]
        for card in sorted(alone, key=lambda card: trades[card].frame):
            lying = trades[card]
            if card not in old and lying.version >= _first_version(history) and not _is_logged(card, lying, history):
                if tapped := _is_tapped(lying, history):
                    return TradeSeen(card, tapped)
                if all(frame >= lying.frame for frame in words):
                    return TradeSeen(card)
        return None


def _split(cards: Sequence[InRow], shortest: int) -> Iterator[Sequence[InRow]]:
    """A row, cut at each space that has at least so many cards on both sides."""
    cuts = [at for at, card in enumerate(cards) if card.after_space and shortest <= at <= len(cards) - shortest]
    return (cards[start:end] for start, end in pairwise([0, *cuts, len(cards)]))


def _in_reading_order(cards: Sequence[InRow]) -> Ids:
    ids = tuple(card.id for card in cards)
    return ids[::-1] if sum(card.upright for card in cards) < 0 else ids


def _spells(laid: Laid, ids: Sequence[str], table: GumballTable) -> bool:
    return same_cards(laid.tiles, [Tile(table.deck.by_id[card].letter or "", id=card) for card in ids])


def _words(history: Log) -> list[tuple[int, Laid]]:
    """Each word whose cards may still lie about, with its version. Until a game begins, they are the last game's."""
    games = history.games()[-1 if history.table.begun else -2 :]
    return [(step.version, laid) for game in games for step in game for laid in every(Laid, step.events)]


def _first_version(history: Log) -> int:
    """The version from which a card may have lain there: this game's deal."""
    return next((step.version for step in history.games()[-1][:1] if first(Dealt, step.events)), 0)


def _is_logged(card: str, lying: Lying, history: Log) -> bool:
    """Whether this Give and Take card has had its turn. One that was undone or shuffled counts again once relaid."""
    since = history.steps[_first_version(history) if history.table.begun or lying.frame else 0 :]
    logged, turn, turns = False, None, set()
    for step in since:
        turn = step.version if first(Traded, step.events) else turn
        if TradeShown(card) in step.events:
            logged, turns = True, {turn}
        elif step.version <= lying.version:
            undone = any(each.version in turns for each in every(Undone, step.events))
            logged = logged and not (undone or first(Reshuffled, step.events))
    return logged


def _is_tapped(lying: Lying, history: Log) -> bool:
    """Whether a Give and Take was tapped whose card is yet to be seen, with no word between that and this card."""
    waiting = 0
    for step in history.steps[_first_version(history) :]:
        if not step.undone:
            waiting = max(0, waiting + len(every(Traded, step.events)) - len(every(TradeShown, step.events)))
            if first(Laid, step.events) and step.version <= lying.version:
                waiting = 0
    return waiting > 0


def _refusal(trade: TradeSeen, history: Log) -> Refusal | None:
    try:
        history.decide(trade)
    except Refusal as refusal:
        return refusal
    return None
