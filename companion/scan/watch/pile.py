"""What happened to a discard pile. An id that is new to it is a play; old ones that a slap uncovers are not."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from cards.catalogue import Card, Deck
from companion.scan.codes import Cards
from companion.scan.picture import Picture
from companion.scan.watch.frame import LAST_TRY, Frame
from companion.scan.watch.framing import Box, Framing, framing, spot_around
from companion.scan.watch.rest import Rest, Tabletop
from companion.scan.watch.seen import Seen

_ROOM = 150 + 135j  # mm that a pile needs


@dataclass(frozen=True)
class Change:
    landed: tuple[str, ...] = ()  # from the bottom up
    unsure: tuple[str, ...] = ()  # may have landed before those, in any order
    instead_of: str | None = None  # the top card, which had been lifted and not put back
    doubtful: str | None = None  # seems to have landed, but could not be seen well enough
    beside: bool = False  # a new card lies next to the pile
    unreadable: bool = False
    held: bool = False  # a hand is in the way, so nothing is known yet
    again: bool = False  # another frame of the same stillness may settle it


class PileWatcher:
    """`cards` is every card that exists. `leftover`, the last game's top card, waits to be cleared away."""

    def __init__(self, deck: Deck[Card], cards: Cards, leftover: str | None = None) -> None:
        self._deck, self._cards, self._leftover = deck, cards, leftover
        self.pile: list[str] = []  # as seen to land, right or wrong
        self.lifted = False  # the last of them is gone, and an earlier one shows
        self.framing: Framing = "empty"
        self.spot: Box | None = None
        self._table = Tabletop()
        self._uppermost: Seen | None = None  # when last seen
        self._places: dict[str, list[Seen]] = {}  # every card seen in the pile: where it lay first, and last
        self._gathered: set[str] = set()  # cards that may have gone for a reshuffle
        self._touched: str | None = None  # put down, but never seen plainly

    def new_view(self) -> None:
        """The camera is another, or has been away."""
        self._table, self._uppermost, self.spot = Tabletop(), None, None

    def forget(self, card: str) -> None:
        """It has been taken back, so it may land again."""
        self.lifted &= self.pile[-1:] != [card]
        self.pile = [each for each in self.pile if each != card]

    def put_on(self, card: str) -> None:
        """The players say that this card is on top."""
        self.pile = [*(each for each in self.pile if each != card), card]
        self.lifted, self._touched = False, None

    def see(self, picture: Picture, tries: int = 0, played: Collection[str] = ()) -> Change:
        """`tries` counts earlier frames of this stillness. `played` is what the referee knows to be in the pile."""
        frame = Frame(picture, self._deck, self._cards)
        frame.glance()
        for _ in frame.looks(self._uppermost):
            if any(card.clear and card.whole and self._on_pile(card) for card in frame.cards):
                break
        change = self._change(frame, tries, {*self.pile, *played})
        top = [card for card in frame.cards if card is self._uppermost]
        self.spot = spot_around(top[0], picture.size) if top else None
        if not (change.held or change.again):
            self.framing = framing(top or frame.cards, picture.size, self._deck, _ROOM)
        return change

    def _change(self, frame: Frame, tries: int, old: set[str]) -> Change:
        last_try = tries >= LAST_TRY
        top = next((card for card in frame.cards if self.pile[-1:] == [card.id]), None)
        card = self._likeliest_uppermost(frame.cards, top, old)
        if card is None:
            return self._nothing_clear(frame.picture, last_try)
        if card.id == self._leftover and not self.pile:
            return Change()
        if card is top:
            return self._as_before(frame, top, old)
        rest = self._table.rest_of(frame.picture, card)
        if rest is Rest.HELD:
            self._touched = None if self._touched == card.id else self._touched
            return Change(held=True)
        if card.id in old and self.pile:
            if not self._played_again(frame, card, top):
                if rest is Rest.LYING and card.clear:
                    return self._uncovered(card, top)
                return Change(held=rest is not Rest.LYING, again=not last_try)
            old = {each.id for each in frame.cards}
        return self._new_card(frame, card, top, rest, tries, old)

    def _new_card(self, frame: Frame, card: Seen, top: Seen | None, rest: Rest, tries: int, old: set[str]) -> Change:
        """The less plainly it shows, the longer it must lie there."""
        last_try = tries >= LAST_TRY
        if top and top.whole and not (card.clear or card.whole):
            return self._as_before(frame, top, old) if last_try else Change(again=True)
        if rest is Rest.LYING:
            covers = card.whole and not (top and top.whole)
            landed = card.clear or covers or (tries > 1 and self._table.came_lately(frame.picture, card))
        else:
            landed = rest is Rest.NEAR_A_HAND and card.whole and (last_try or (tries > 0 and not old))
        if landed:
            return self._land(frame, card, old)
        self._touched = None if rest is Rest.HOVERING and not last_try else card.id
        if rest is Rest.TOUCHED or not last_try:
            return Change(held=rest is not Rest.LYING, again=rest is not Rest.TOUCHED)
        return Change(doubtful=card.id)

    def _likeliest_uppermost(self, cards: list[Seen], top: Seen | None, old: set[str]) -> Seen | None:
        """Glare or a thumb may break the border of a new card, but a known one must at least show both codes."""
        free = [card for card in cards if not any(map(card.is_under, cards))]
        if top and top.clear:
            return next((card for card in free if card.clear and card.id not in old and card.touches(top)), top)
        known = {*old, *self._places}
        likely = [
            card
            for card in free
            if card.clear or (card is not top and self._on_pile(card) and (card.whole or card.id not in known))
        ]
        ranked = sorted(likely, key=lambda card: (card.clear, card.whole, self._on_pile(card), card.id not in old))
        return ranked[-1] if ranked else top if top and top.whole else None

    def _on_pile(self, card: Seen) -> bool:
        return not self._uppermost or card.touches(self._uppermost)

    def _nothing_clear(self, picture: Picture, last_try: bool) -> Change:
        if not self._uppermost:
            self._table.learn(picture, None)
            self._leftover = None if last_try else self._leftover
        elif self._table.arm_reaches(picture, self._uppermost):
            return Change(held=True)
        return Change(again=not last_try, unreadable=last_try and bool(self.pile))

    def _as_before(self, frame: Frame, top: Seen, old: set[str]) -> Change:
        if not top.clear and self._table.arm_reaches(frame.picture, top):
            return Change(held=True)
        self.lifted = False
        self._settle(frame, top)
        return Change(beside=any(card.clear and card.id not in old for card in frame.cards))

    def _played_again(self, frame: Frame, card: Seen, top: Seen | None) -> bool:
        """Whether an old card that is uppermost has been reshuffled, drawn and played, by every sign."""
        earlier = self.pile[: self.pile.index(card.id)] if card.id in self.pile else []
        gathered = card.id in self._gathered and not any(each.id in earlier for each in frame.cards)
        over_the_top = card.touches(top) if top else not self.lifted and self.pile[-2:-1] != [card.id]
        return gathered and over_the_top and not self._where_it_lay(card)

    def _uncovered(self, card: Seen, top: Seen | None) -> Change:
        if top and (self._where_it_lay(card) or not card.touches(top)):
            return Change()
        if self.lifted or self._where_it_lay(card) or self.pile[-2:-1] == [card.id]:
            self.lifted, self._touched, self._uppermost = not top, None, card
            return Change()
        self._touched = card.id
        return Change(doubtful=card.id)

    def _where_it_lay(self, card: Seen) -> bool:
        return any(map(card.unmoved_from, self._places.get(card.id, ())))

    def _land(self, frame: Frame, card: Seen, old: set[str]) -> Change:
        others = [each for each in frame.cards if each is not card]
        pile = [each for each in others if each.id in old]
        if self.pile and pile and not any(map(card.touches, pile)) and not self._on_pile(card):
            return Change(beside=True)
        beneath = [
            each
            for each in others
            if self.pile and each.id not in (*old, *self._places) and each.touches(card)
            if self._table.came_lately(frame.picture, each)
        ]
        beneath = sorted(beneath, key=lambda each: -sum(map(each.is_under, beneath)))
        ids = tuple(each.id for each in beneath)
        hidden = (self._touched,) if self.pile and self._touched and self._touched not in (card.id, *ids) else ()
        in_order = not hidden and all(lower.is_under(upper) for lower, upper in pairwise(beneath))
        instead_of = self.pile.pop() if self.lifted and self.pile[-1] not in (each.id for each in others) else None
        for each in (*hidden, *ids, card.id):
            self.put_on(each)
        self._settle(frame, card)
        landed, unsure = ((*ids, card.id), ()) if in_order else ((card.id,), (*hidden, *ids))
        return Change(landed, unsure, instead_of)

    def _settle(self, frame: Frame, top: Seen) -> None:
        self._uppermost, self._touched = top, None
        self._table.learn(frame.picture, top)
        under = [card for card in frame.cards if card is not top and not card.clear and card.touches(top)]
        self._gathered = {*self._gathered, *(self.pile if len(frame.cards) == 1 else ())} - {top.id}
        for card in (top, *under):
            places = self._places.setdefault(card.id, [])
            if card.whole:
                places[1:] = [card]
