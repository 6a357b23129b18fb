"""Cards that come to rest on RUMBLE's pile are logged in order. One that raises a question holds up those after it."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cards.moves import Undo
from cards.refusals import GameOver, NotNow, Refusal
from cards.rumble.matching import read_face, title_of
from cards.rumble.moves import DrawTold, Face, Fix, Landed, Played, TellDraw
from cards.rumble.table import RumbleTable
from cards.stories import first
from cards.table import Seat
from companion.referee.open_table import OpenTable
from companion.referee.watching.lookout import Ask, Lookout
from companion.scan.codes import Cards
from companion.scan.picture import Picture
from companion.scan.watch.pile import Change, PileWatcher

_UNSEEN = "Cards were played while no phone was watching. Only the top one is logged, so check the counts."
_BESIDE = "That card is beside the pile. To play it, put it on top."
_UNREADABLE = "The top card cannot be read. Nudge it, so that both its codes show."


@dataclass(frozen=True)
class Lifted:
    card: str


@dataclass(frozen=True)
class Unsure:
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Wrong:
    card: str
    reason: str
    on: Face | None


class RumbleLookout(Lookout):
    def __init__(self, table: OpenTable, cards: Cards) -> None:
        super().__init__(table, cards)
        self._watcher = PileWatcher(self.table.deck, self.cards)
        self._queue: deque[str | Lifted | Unsure] = deque()
        self._last = Change()  # the latest that no hand hid
        self._wrong: Wrong | None = None
        self._joined_late = False
        self._was = self.table

    @property
    def table(self) -> RumbleTable:
        table: RumbleTable = self.open_table.history.table
        return table

    @property
    def last_player(self) -> Seat | None:
        played = first(Played, self.open_table.history.this_game()[::-1])
        return played.seat if played else None

    def new_camera(self) -> None:
        self._watcher.new_view()

    def see(self, picture: Picture, tries: int) -> bool:
        watcher, top = self._watcher, self.table.real_pile.top
        first_sight = not watcher.pile and (self.table.begun or top is not None)
        change = watcher.see(picture, tries, [*self.table.played, *(card.id or "" for card in self.table.waiting)])
        self.framing, self.spot = watcher.framing, watcher.spot
        if change.doubtful and self._is_top(change.doubtful):  # the players have logged it themselves
            watcher.put_on(change.doubtful)
            change = Change()
        if not (change.held or change.again):
            self._last = change
        if change.landed and first_sight:
            self._join_late(change.landed[-1])
        elif change.landed:
            self._take_away_wrong_card()
            self._joined_late = False
            self._queue += [Lifted(change.instead_of)] if change.instead_of else []
            self._queue += [Unsure(change.unsure)] if change.unsure else []
            self._queue += change.landed
        return change.again

    def follow(self) -> None:
        self._follow_the_players()
        watcher = self._watcher
        if watcher.lifted and watcher.pile[-1] in self._queue:
            self._queue.remove(watcher.pile[-1])
        if watcher.lifted and not self._is_top(watcher.pile[-1]):
            self._take_away_wrong_card()
            if watcher.lifted:
                watcher.forget(watcher.pile[-1])
        while self._queue and self._settled(self._queue[0]):
            self._queue.popleft()
        self._was = self.table

    @property
    def ask(self) -> Ask | None:
        match self._queue[0] if self._queue else None:
            case Lifted(card):
                return self._ask_undo(card)
            case Unsure(cards):
                text = "Two or more cards landed at once. Which of these was played first?"
                choices = {self._title(card).capitalize(): partial(self._came_first, card) for card in cards}
                if len(cards) == 1:
                    text, choices = f"Was the {self._title(cards[0])} played too?", {"Yes": choices.popitem()[1]}
                return Ask(text, choices | {"No" if len(cards) == 1 else "None of them": self._not_played}, alarm=True)
        if self._watcher.lifted:
            return self._ask_undo(self._watcher.pile[-1])
        if self._wrong:
            may_stand = self._wrong.card in self.table.deck.by_id and not self.table.asking
            choices = {"Let it stand": partial(self.log, Landed(self._wrong.card, anyway=True))} if may_stand else {}
            return Ask(f"{self._wrong.reason} Take it back.", choices, alarm=True)
        if seen := self._last.doubtful:
            return Ask(f"Is the {self._title(seen)} on top now?", {"Yes": partial(self._confirm, seen)}, alarm=True)
        if self._last.unreadable and self.table.winner is None:
            return Ask(_UNREADABLE, alarm=True)
        return Ask(_BESIDE) if self._last.beside else Ask(_UNSEEN) if self._joined_late else None

    def _settled(self, item: str | Lifted | Unsure) -> bool:
        if not isinstance(item, str):
            return isinstance(item, Lifted) and not self._is_top(item.card)
        try:
            if not self._is_top(item):
                self.log(Landed(item))
        except (GameOver, NotNow):  # a late draw may take back the win, and an answer makes room
            return False
        except Refusal as refusal:
            self._wrong = Wrong(item, str(refusal), self.table.real_pile.top)
        else:
            self._take_away_wrong_card()
        return True

    def _follow_the_players(self) -> None:
        """Their own taps outrank whatever the camera was waiting to log."""
        table, was, last = self.table, self._was, self.open_table.history.last_move
        if was.top and table.top is None and not table.begun:  # a new deal
            leftover = self._watcher.pile[-1] if self._watcher.pile else was.top.id  # cards may have followed the win
            self._watcher = PileWatcher(table.deck, self.cards, leftover=leftover)
            self._queue.clear()
            self._last, self._wrong, self._joined_late = Change(), None, False
            self.looks_wanted += 1
        if was.winner is not None and table.winner is None and not (last and first(DrawTold, last.events)):
            self._queue.clear()
        if self._wrong and self._wrong.on != table.real_pile.top:
            self._wrong = None

    def _join_late(self, card: str) -> None:
        """The first card seen of a game in progress."""
        top = self.table.real_pile.top
        if top is None or not self.table.real_pile.seen:
            with suppress(Refusal):
                self.log(Fix(top=card))
        elif top.name != self.cards[card].name and card not in self.table.played:
            self._queue.append(card)
            self._joined_late = True

    def _ask_undo(self, card: str) -> Ask:
        choices = {"Undo": partial(self._undo, card), "Keep it": partial(self._keep, card)}
        return Ask(f"The {self._title(card)} was lifted off the pile. Undo it?", choices)

    def _undo(self, card: str) -> None:
        """Back to before it landed. The cards that players drew meanwhile stay drawn."""
        draws = []
        while self._is_top(card) and (last := self.open_table.history.last_move):
            draws += [TellDraw(told.seat, told.cards) for told in last.events if isinstance(told, DrawTold)]
            self.log(Undo())
        self._was = self._was if self.table.top is None else self.table
        for draw in reversed(draws):
            self.log(draw)

    def _keep(self, card: str) -> None:
        self._watcher.forget(card)
        if Lifted(card) in self._queue:
            self._queue.remove(Lifted(card))

    def _came_first(self, card: str) -> None:
        unsure = self._queue.popleft()
        assert isinstance(unsure, Unsure)
        rest = tuple(each for each in unsure.cards if each != card)
        self._queue.extendleft([*([Unsure(rest)] if len(rest) > 1 else rest), card])

    def _not_played(self) -> None:
        unsure = self._queue.popleft()
        assert isinstance(unsure, Unsure)
        for card in unsure.cards:
            self._watcher.forget(card)

    def _confirm(self, card: str) -> None:
        self._watcher.put_on(card)
        self._queue.append(card)
        self._last = Change()

    def _take_away_wrong_card(self) -> None:
        if self._wrong:
            self._watcher.forget(self._wrong.card)
        self._wrong = None

    def _is_top(self, card: str) -> bool:
        top = self.table.real_pile.top
        return top is not None and top.id == card

    def _title(self, card: str) -> str:
        deck = self.table.deck
        return title_of(read_face(card, deck), deck) if card in deck.by_id else self.cards[card].name
