"""One frame of RUMBLE's two piles → plain values. It remembers the view, and nothing of the game."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from cards.catalogue import Card, Deck
from cards.codes import BACK_CODE_SIZE
from cards.history import History
from cards.rumble.table import RumbleTable
from companion.scan.codes import Back, Cards, decode
from companion.scan.geometry import axes
from companion.scan.picture import Picture
from companion.scan.pixels import Array
from companion.watch.frame import LAST_TRY, Frame, Seen, box_around, framing, sharpened
from companion.watch.pile import PileObservation
from companion.watch.rest import Rest, Tabletop
from companion.watch.tracker import Box, DrawPile

_ROOM = 150 + 135j  # mm that a pile needs
_AROUND = 45  # mm beyond the top card in which the next may land
_SHIFTED = 6  # mm
_CHANGED = 0.2  # of the table just around a card
_SAME_FACE = 0.5  # correlation. One card in two frames has over 0.7, and two cards under 0.4
_SAME_PILE = 40  # mm between two backs' codes, within which one card lies on the other
_HELD_SIZE_RATIO = 1.06  # of a back in someone's hand, to the top of the draw pile
_TALLEST_PILE_RATIO = 1.4  # of a back on a whole deck on the near side of a tilted phone, to a card on the table
_AS_NEAR = 1.2  # times as far from the discards as the nearest back, within which another may be the draw pile
_BACK_TRIES = 2


class PileObserver:
    def __init__(self, deck: Deck[Card], cards: Cards) -> None:
        self._deck, self._cards = deck, cards
        self._table = Tabletop()
        self._draw_pile = DrawPileObserver()
        self._top: Seen | None = None  # as last seen at rest
        self._face: Array = np.zeros(0)  # as it looked then
        self._places: dict[str, list[Seen]] = {}  # every card seen in the pile: where it lay first, and last
        self._under: tuple[str, ...] = ()
        self._beside: dict[str, Seen] = {}

    def observe(self, picture: Picture, tries: int, history: History[RumbleTable], only_draws: bool) -> PileObservation:
        if only_draws:
            seen, backs = PileObservation(), None
        else:
            frame = Frame(picture, self._deck, self._cards)
            seen, backs = self._discards(frame, tries, history.table), frame.backs
        back, again = self._draw_pile.read(picture, backs, self._top, tries)
        seen = replace(seen, back=back, again=seen.again or again, draw_spot=self._draw_pile.spot(picture))
        if self._top and (only_draws or seen.top or seen.hand):  # else the pile may have moved, so it all matters
            seen = replace(seen, spot=box_around(self._top.corners, _AROUND * self._top.scale, picture.size))
        return replace(seen, draw_pile=self._draw_pile.state)

    def _discards(self, frame: Frame, tries: int, table: RumbleTable) -> PileObservation:
        logged = table.real_pile.top.id if table.real_pile.top else None
        if logged in self._beside and not (self._top and table.begun):  # the table has said which is the pile
            self._top = self._beside.pop(logged)
            self._face = self._top.face(frame.picture)
        frame.decode()
        anywhere = tries % 2 == (1 if self._top else 0)  # it is slow, and a known pile seldom moves far
        for _ in frame.search_passes(self._top, anywhere):
            tops = [card for card in frame.cards if card.clear and card.whole and self._on_pile(card)]
            if not all(self._is_covered(frame, card) for card in tops):
                break
        old = {*table.played, *(card.id or "" for card in table.waiting)}
        seen = self._read(frame, tries, logged, old)
        if seen.hand or seen.again:
            return seen
        cards = [card for card in frame.cards if card is self._top] or frame.cards
        advice = framing(cards, frame.picture.size, self._deck, _ROOM)
        return replace(seen, framing="tilted" if frame.tilted else advice)

    def _read(self, frame: Frame, tries: int, logged: str | None, old: Collection[str]) -> PileObservation:
        top = next((card for card in frame.cards if card.id == (self._top.id if self._top else logged)), None)
        if not (self._top or top) and len(piles := _piles(frame.cards, old)) > 1:
            self._beside = {card.id: card for card in piles}
            return PileObservation(beside=tuple(self._beside))
        card = self._likeliest_top(frame.cards, top, old)
        if card is None:
            return self._nothing_clear(frame, tries >= LAST_TRY)
        uncovered = card.id in old and self._where_it_lay(card)
        if top and (card is top or (uncovered and top.id == logged) or (card.id in old and not card.touches(top))):
            return self._as_before(frame, top, tries, old)
        rest = self._table.rest_of(frame.picture, card)
        if rest is Rest.HELD:
            return PileObservation(hand=True, held=card.id)
        if card.id not in old or not self._top or (card.whole and not uncovered and not (top and top.whole)):
            return self._new_card(frame, card, top, rest, tries, old)
        if rest is Rest.LYING and card.clear:
            return self._settle(frame, card, old)
        return PileObservation(hand=rest is not Rest.LYING, again=tries < LAST_TRY)

    def _new_card(
        self, frame: Frame, card: Seen, top: Seen | None, rest: Rest, tries: int, old: Collection[str]
    ) -> PileObservation:
        """The less plainly it shows, the longer it must lie there."""
        last_try = tries >= LAST_TRY
        if top and top.whole and not (card.clear or card.whole):
            return self._as_before(frame, top, tries, old) if last_try else PileObservation(again=True)
        if rest is Rest.LYING:
            covers = card.whole and not (top and top.whole)
            landed = card.clear or covers or (tries > 1 and self._table.came_lately(frame.picture, card))
        else:
            landed = rest is Rest.NEAR_A_HAND and card.whole and (last_try or (tries > 0 and not self._top))
        if landed:
            pile = [each for each in frame.cards if each is not card and (each is top or each.id in old)]
            if self._top and pile and not any(map(card.touches, pile)) and not self._on_pile(card):
                return PileObservation(beside=(card.id,))
            return self._settle(frame, card, old)
        if rest is Rest.HOVERING and not last_try:
            return PileObservation(hand=True, again=True, glimpsed=card.id)
        again = rest is not Rest.TOUCHED and not last_try
        return PileObservation(glimpsed=card.id, hand=rest is Rest.TOUCHED, again=again)

    def _likeliest_top(self, cards: list[Seen], top: Seen | None, old: Collection[str]) -> Seen | None:
        """Glare or a thumb may break the border of a new card, but a known one must at least show both codes."""
        free = [card for card in cards if card.clear or not any(map(card.is_under, cards))]
        if top and top.clear:
            return next((card for card in free if card.clear and card.id not in old and card.touches(top)), top)
        known = {*old, *self._places}
        likely = [
            card
            for card in free
            if self._on_pile(card) or not (top or card.id in self._beside)
            if card.clear or (card is not top and self._on_pile(card) and (card.whole or card.id not in known))
        ]
        if not likely:
            return top if top and top.whole else None
        return max(reversed(likely), key=lambda card: (self._on_pile(card), card.clear, card.whole, card.id not in old))

    def _on_pile(self, card: Seen) -> bool:
        return not self._top or card.touches(self._top)

    def _where_it_lay(self, card: Seen) -> bool:
        return any(map(card.unmoved_from, self._places.get(card.id, ())))

    def _was_handled(self, frame: Frame, top: Seen) -> bool:
        """Whether the same top card has shifted, or what lies around it has changed with no arm there."""
        changes = self._table.changes(frame.picture)
        if changes.everywhere or self._draw_pile.has_shifted(frame.backs):  # it was the phone that moved
            return False
        if self._top and _shift(top, self._top) > _SHIFTED:
            return True
        around = changes.cells[changes.on([top], 15) & ~changes.on([top], 3)]
        return bool(around.sum() > _CHANGED * around.size and not changes.arm_reaches([top]))

    def _nothing_clear(self, frame: Frame, last_try: bool) -> PileObservation:
        if not self._top:
            self._table.learn(frame.picture, None)
            return PileObservation(again=not last_try, bare=last_try and not frame.cards)
        arm = self._table.arm_reaches(frame.picture, self._top)
        if arm:
            return PileObservation(hand=True)
        if not any(map(self._on_pile, frame.cards)) and self._table.is_bare(frame.picture, self._top):
            self._table.learn(frame.picture, None)
            self._top, self._places = None, {}
            return PileObservation(bare=True)
        return PileObservation(again=not last_try, unreadable=last_try)

    def _is_covered(self, frame: Frame, card: Seen) -> bool:
        """Whether the top card lies where it did, but shows another face. Both its codes can outlast a card on it."""
        if not (self._top and card.is_still(self._top)):
            return False
        return bool(card.face(frame.picture) @ self._face < _SAME_FACE)

    def _as_before(self, frame: Frame, top: Seen, tries: int, old: Collection[str]) -> PileObservation:
        if self._is_covered(frame, top):
            return self._nothing_clear(frame, tries >= LAST_TRY)
        if not top.clear and self._top and self._table.arm_reaches(frame.picture, top):
            return PileObservation(hand=True)
        return replace(self._settle(frame, top, old), arrived=())

    def _settle(self, frame: Frame, top: Seen, old: Collection[str]) -> PileObservation:
        others = [card for card in frame.cards if card.id != top.id]
        under = [card for card in others if card.touches(top) or card.id in self._places]
        new = [card for card in under if card.id not in old and card.id not in self._places]
        arrived = [card for card in new if self._top and self._table.came_lately(frame.picture, card)]
        arrived = sorted(arrived, key=lambda card: -sum(map(card.is_under, arrived)))
        self._beside = {card.id: card for card in others if card.clear and card not in under and card.id not in old}
        same = self._top is not None and self._top.id == top.id
        moved = same and self._was_handled(frame, top)
        unread = self._under if same and not moved else ()  # a frame is read only until its top card is found
        self._under = tuple(dict.fromkeys([*(card.id for card in under), *unread]))
        seen = PileObservation(
            top=top.id,
            under=self._under,
            moved=moved,
            arrived=tuple(card.id for card in arrived),
            in_order=all(lower.is_under(upper) for lower, upper in pairwise(arrived)),
            unmoved=self._where_it_lay(top),
            apart=not self._on_pile(top),
            beside=tuple(self._beside),
        )
        self._top, self._face = top, top.face(frame.picture)
        self._table.learn(frame.picture, top)
        for card in (top, *(card for card in under if not card.clear)):
            places = self._places.setdefault(card.id, [])
            if card.whole:
                places[1:] = [card]
        return seen


def _shift(card: Seen, earlier: Seen) -> float:
    """In millimetres, of the corner that has moved most."""
    return float(abs(card.corners - earlier.corners).max() / card.scale)


def _piles(cards: Sequence[Seen], old: Collection[str]) -> list[Seen]:
    """The top of each group of cards that may be the discards. A group with a played card in it surely is."""
    tops: list[Seen] = []
    for card in sorted(cards, key=lambda card: not card.clear):
        if (card.clear or card.whole) and not any(map(card.is_under, cards)) and not any(map(card.touches, tops)):
            tops.append(card)
    return [top for top in tops if any(card.id in old and card.touches(top) for card in cards)] or tops


class DrawPileObserver:
    """Finds the draw pile among the counting backs in view, and reads its top."""

    def __init__(self) -> None:
        self._piles: list[Back] = []  # the draw pile's top, then any other that may be, until one is drawn from
        self._others: set[str] = set()  # backs that were seen elsewhere
        self._missing = 0  # stillnesses in a row in which it was not read

    @property
    def state(self) -> DrawPile:
        return "none" if not self._piles else "lost" if self._missing > 2 else "seen"

    def spot(self, picture: Picture) -> Box | None:
        return box_around(self._piles[0].quad, _side(self._piles[0]) / 2, picture.size) if self._piles else None

    def has_shifted(self, backs: Sequence[Back]) -> bool:
        shifts = [back.quad - pile.quad for pile in self._piles[:1] for back in backs if back.text == pile.text]
        return any(abs(shift).max() > _side(self._piles[0]) * _SHIFTED / 2 / BACK_CODE_SIZE for shift in shifts)

    def read(
        self, picture: Picture, backs: list[Back] | None, discards: Seen | None, tries: int
    ) -> tuple[str | None, bool]:
        """The code on top, and whether another frame may help. `backs` is None if the frame has not been decoded."""
        if self._piles and not self._at(self._piles[0], backs or []):
            backs = [*(backs or []), *self._look_closely(picture, self._piles[0])]
        tops = [self._at(pile, backs or []) for pile in self._piles]
        drawn_from = [top for top, pile in zip(tops, self._piles, strict=True) if top and top.text != pile.text]
        if tops and (top := next(iter(drawn_from), tops[0])):
            self._piles = [top] if drawn_from else [top, *self._piles[1:]]
        elif found := self._find(backs or [], discards):
            self._piles = found
        else:
            self._missing += tries == 0
            return None, bool(self._piles) and self._missing == 1 and tries < _BACK_TRIES
        self._missing = 0
        self._others |= {back.text for back in backs or [] if not _same_pile(back, self._piles[0])}
        return self._piles[0].text, False

    def _at(self, pile: Back, backs: Sequence[Back]) -> Back | None:
        """A card that is only part of the way off the pile is still its top."""
        there = [back for back in backs if _same_pile(back, pile) and _side(back) < _side(pile) * _HELD_SIZE_RATIO]
        return min(there, key=lambda back: back.text != pile.text, default=None)

    def _find(self, backs: Sequence[Back], discards: Seen | None) -> list[Back]:
        """At first, the backs that lie nearest the discards. Later, the same pile once it has been moved or rebuilt."""
        if not discards:
            return []
        largest = discards.scale * BACK_CODE_SIZE * _TALLEST_PILE_RATIO
        lying = [back for back in backs if _side(back) < largest and back.text not in self._others]
        lying.sort(key=lambda back: abs(back.quad.mean() - discards.center))
        if self._piles:
            same = [back for back in lying if back.text == self._piles[0].text]
            return (same or (lying if self._missing > 1 else []))[:1]
        distances = [abs(back.quad.mean() - discards.center) for back in lying]
        return [back for back, distance in zip(lying, distances, strict=True) if distance <= distances[0] * _AS_NEAR]

    def _look_closely(self, picture: Picture, pile: Back) -> list[Back]:
        middle, reach = complex(pile.quad.mean()), 1.5 * _side(pile)
        left, top = max(0, int(middle.real - reach)), max(0, int(middle.imag - reach))
        grey = np.ascontiguousarray(picture.grey[top : int(middle.imag + reach), left : int(middle.real + reach)])
        if min(grey.shape) < _side(pile):
            return []
        for zoom in (1, 2):
            if backs := decode(picture, {}, sharpened(grey.astype(np.float32), zoom) if zoom > 1 else grey).backs:
                return [Back(back.text, back.quad / zoom + complex(left, top)) for back in backs]
        return []


def _side(back: Back) -> float:
    """In pixels. The longer one, which a tilt does not shorten."""
    return float(max(map(abs, axes(back.quad))))


def _same_pile(back: Back, other: Back) -> bool:
    return bool(abs(back.quad.mean() - other.quad.mean()) < _side(other) * _SAME_PILE / BACK_CODE_SIZE)
