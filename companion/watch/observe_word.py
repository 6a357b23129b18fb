"""The word that is growing under the phone, or the Give and Take card that has come to rest there.

A card that was read stays where it is until its patch of the picture changes, however its codes are covered. So while
each change is a card that can be read, the word is known to be whole. Otherwise the scanner takes its closer look.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from cards.catalogue import Deck
from cards.gumball.deck import GumballCard, Kind
from companion.scan.codes import Cards, Decoded
from companion.scan.layout import Placed
from companion.scan.layout.scene import Scene
from companion.scan.picture import Picture
from companion.scan.pixels import Array
from companion.scan.scanner import read_word
from companion.scan.word import pick_word
from companion.watch.frame import LAST_TRY, Frame, Seen, framing
from companion.watch.rest import FrameDiff, Rest, Tabletop, cells_of
from companion.watch.tracker import Framing

_ROOM = 270 + 140j  # mm that seven fanned cards need
_NEXT_DOOR = 80  # mm from a word within which an unread card may belong to it
_TRIES = 3  # for a word in doubt, as the players can see that and mend it
_DOUBTS = {
    "gap": "A card seems to be missing in the middle. Spread the cards out.",
    "unread_end": "Is there another card at the end? If so, spread them out.",
    "cut_off": "The word runs to the edge of the picture. Check both ends.",
    "two_rows": "There is more than one row here. Check the word.",
    "direction": "The cards point both ways. Turn them the same way up.",
}


@dataclass(frozen=True)
class Row:
    cards: tuple[str, ...] = ()  # letters and wilds, in reading order
    doubt: str | None = None
    trade: str | None = None
    in_view: frozenset[str] = frozenset()  # old cards too
    hidden: bool = False  # a hand is in the way, so nothing is known yet
    again: bool = False  # another frame of the same stillness may settle it


class WordWatcher:
    def __init__(self, deck: Deck[GumballCard], cards: Cards) -> None:
        self.framing: Framing = "empty"
        self._deck, self._cards = deck, cards
        self._table = Tabletop()
        self._cells: Array | None = None  # of the last frame that was settled
        self._lying: list[Seen] = []  # in that frame
        self._whole = False  # nothing in it was unread
        self._old: set[str] = set()  # played by then, so perhaps read only in part, which an undo would show

    def see(self, picture: Picture, tries: int, played: Collection[str]) -> Row:
        frame, changes = Frame(picture, self._deck, self._cards), FrameDiff.since(self._earlier, picture)
        if changes.everywhere and self._earlier and tries < 2:  # most likely the lens is hunting
            return Row(hidden=True, again=True)
        frame.decode()
        fresh = [card for card in (*frame.cards, *self._lying) if card.id not in played]
        if tries < _TRIES and fresh and self._hand_at(picture, fresh):
            return Row(hidden=True, again=True)
        for _ in frame.search_passes(self._likely_place(frame, changes)):
            if explained := self._explained(frame, changes, played):
                break
        frame.add(each for card in self._still_there(frame, changes) for each in card.sightings)
        whole = self._whole or (all(card.id in played for card in self._lying) and bool(self._lying))
        if not (explained and whole and all(card in played for card in self._old)):
            doubts = self._look_closer(frame, played)
        elif sum(card.id not in played for card in self._arrived(frame)) > 1:  # one may lie unread between, not beyond
            doubts = [doubt for doubt in self._look_closer(frame, played) if doubt != _DOUBTS["unread_end"]]
        else:
            doubts = []
        cards, doubts = self._word(frame, played, doubts)
        trades = [card for card in frame.cards if self._is_trade(card.id) and card.id not in played]
        trade = next((card.id for card in trades if self._table.rest_of(picture, card) is Rest.LYING), None)
        unsure = bool(doubts) or not (cards or explained or trade)
        again = tries < LAST_TRY if trades and not trade else unsure and tries < _TRIES
        if not again or not (self._earlier or frame.cards):
            self._settle(frame, whole=not unsure or (not cards and (changes.everywhere or not self._earlier)))
            new = [card for card in frame.cards if card.id not in played]
            self._old = {card.id for card in frame.cards if card.id in played}
            self.framing = framing(new or frame.cards, picture.size, self._deck, _ROOM)
        return Row(cards, next(iter(doubts), None), trade, frozenset(card.id for card in frame.cards), again=again)

    @property
    def _earlier(self) -> list[Array]:
        return [] if self._cells is None else [self._cells]

    def _hand_at(self, picture: Picture, cards: list[Seen]) -> bool:
        changes = self._table.changes(picture)
        return not changes.everywhere and changes.arm_reaches(cards)

    def _arrived(self, frame: Frame) -> list[Seen]:
        return [card for card in frame.cards if not any(map(card.is_still, self._lying))]

    def _still_there(self, frame: Frame, changes: FrameDiff) -> list[Seen]:
        """Cards that were read before, whose part of the picture has changed only where others now lie."""
        showing, read = ~changes.on(self._arrived(frame), 3), {card.id for card in frame.cards}
        parts = {card: changes.cells[changes.on([card], -1) & showing] for card in self._lying if card.id not in read}
        return [card for card, part in parts.items() if part.size > 5 and part.mean() < 0.3]

    def _explained(self, frame: Frame, changes: FrameDiff, played: Collection[str]) -> bool:
        """Whether all that has changed near the word is cards that were read, or old ones being cleared away."""
        cards = [*frame.cards, *self._still_there(frame, changes)]
        gone = [card for card in self._lying if card.id not in {each.id for each in cards}]
        fresh = [card for card in cards if card.id not in played]
        if changes.everywhere or (fresh and any(card.id not in played for card in gone)):
            return False
        unread = self._table.changes(frame.picture).patches(self._arrived(frame), 3)
        unread &= ~changes.on([card for card in gone if card.id in played or not fresh], 8) | changes.on(fresh, 25)
        return not (unread & changes.on(fresh, _NEXT_DOOR) if fresh else unread).any()

    def _likely_place(self, frame: Frame, changes: FrameDiff) -> Seen | None:
        """A card's outline, moved to the middle of what is new."""
        known, new = [*frame.cards, *self._lying], changes.patches(frame.cards, 3)
        if not known or not new.any():
            return None
        return replace(known[0], corners=known[0].corners - known[0].center + changes.pixels[new].mean())

    def _look_closer(self, frame: Frame, played: Collection[str]) -> list[str]:
        if all(card.id in played or self._is_trade(card.id) for card in frame.cards):
            return []
        scene = Scene(frame.picture, Decoded(list(frame.sightings)), self._cards, played)
        reading = read_word(scene, self._deck.game)
        frame.take(scene.layout)
        return [_DOUBTS.get(each.code, each.message) for each in reading.warnings if each.code != "no_cards"]

    def _word(self, frame: Frame, played: Collection[str], doubts: list[str]) -> tuple[tuple[str, ...], list[str]]:
        """A propped phone is not aimed, so the word is whatever has not been played."""
        placed = frame.layout.cards if frame.layout else ()
        fresh = tuple(card for card in placed if card.card.id not in played and not self._is_trade(card.card.id))
        if not frame.layout or not fresh:
            return (), []
        fresh = tuple(card for at, card in enumerate(fresh) if not any(_one_card(card, each) for each in fresh[:at]))
        middle = sum(card.pose.center for card in fresh) / len(fresh)
        word, _ = pick_word(replace(frame.layout, cards=fresh, aim=middle), ())
        troubles = ["two_rows"] * (len(word.cards) < len(fresh)) + ["direction"] * word.points_both_ways
        return tuple(card.card.id for card in word.cards), [*doubts, *(_DOUBTS[code] for code in troubles)]

    def _settle(self, frame: Frame, whole: bool) -> None:
        self._table.learn(frame.picture, next((card for card in self._arrived(frame) if card.clear), None))
        self._cells, self._lying, self._whole = cells_of(frame.picture), frame.cards, whole

    def _is_trade(self, card_id: str) -> bool:
        card = self._cards[card_id]
        return isinstance(card, GumballCard) and card.kind is Kind.TRADE


def _one_card(a: Placed, b: Placed) -> bool:
    """Two blurred codes of a card may place it too differently to have been paired."""
    return a.card.id == b.card.id and not (a.whole or b.whole) and a.sightings[0].code != b.sightings[0].code
