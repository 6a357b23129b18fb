"""Follows the discard pile from sightings of codes. It knows no rules, seats or draws."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from companion.watch.sightings import Code, Sighting, Sightings

FRAMES_TO_GO = 6  # a hand or a hunting lens hides a card for less than this
FRAMES_TO_TRUST = 18  # a card that looks too large for this long is lying there, and the phone was lowered
FRAMES_TO_LOSE = 24  # with nothing seen on the pile, in which a card could be played and covered
HELD_SIZE_RATIO = 1.05  # a card in a hand is nearer the lens, so it looks larger
LYING_KEPT = 10  # codes that show how large a lying one looks
REACH = 62  # mm between the middles of two cards on one pile. Side by side, they are a card's width apart
SCATTERED = 6  # a slap may uncover this many cards, so one of them is new only if it plainly lies on the top one


@dataclass(frozen=True)
class Found:
    """This card is on top, and what happened before was not seen."""

    card: str
    saw_others: bool  # there, while the pile was being looked for


@dataclass(frozen=True)
class Arrived:
    """A card has come to rest on top."""

    card: str
    onto: str
    in_the_air: Sequence[str] = ()  # cards that were glimpsed over the pile since `onto`, and not seen to leave


@dataclass(frozen=True)
class Lifted:
    """The top card is gone, and the one under it shows again."""

    card: str
    uncovered: str


@dataclass(frozen=True)
class Peeking:
    """A card that may have been played unseen has shown, from under the top one or in passing."""

    card: str


Change = Found | Arrived | Lifted | Peeking


class DiscardPile:
    """The cards that have been seen on the pile, and where it is."""

    def __init__(self, sightings: Sightings) -> None:
        self.cards: list[str] = []  # the top one last. It is empty until the pile is found
        self.top_code: Code | None = None  # where the top card last lay
        self.top_seen_at = 0
        self.shifted_at = 0  # the last frame in which the same top card showed somewhere else
        self._changed_at = 0  # the last frame in which another card became the top one
        self._sightings = sightings
        self._buried: set[str] = set()  # under the top, in no known order
        self._lying: dict[str, Sighting] = {}  # the codes that were last on top, by their text
        self._seen_at = 0  # the last frame that showed any card on the pile
        self._searching_since: int | None = None

    @property
    def top(self) -> str | None:
        return self.cards[-1] if self.cards else None

    @property
    def frames_unseen(self) -> int:
        """How long it is since any card showed on the pile."""
        return self._sightings.frame - self._seen_at

    @property
    def unsettled(self) -> bool:
        """Whether more frames of a still table could change anything."""
        frame = self._sightings.frame
        if self.top is None:
            return bool(self._sightings.faces(frame))
        return 0 < frame - self.top_seen_at < FRAMES_TO_GO

    def forget(self) -> None:
        """Find the pile afresh, as frames were missed."""
        self.cards = []

    def slip_under_top(self, card: str) -> None:
        """Record that a card was played just before the top one."""
        self.cards.insert(-1, card)

    def see(self, middle: complex, logged: Sequence[str], all_logged: bool) -> list[Change]:
        """What the latest frame changes.

        `middle` is the picture's, `logged` the pile as the log has it, and `all_logged` whether that lacks no card.
        """
        frame = self._sightings.frame
        if self._on_pile(frame):
            self._seen_at = frame
        self._follow_top()
        if self.frames_unseen > FRAMES_TO_LOSE or self._old_card_replaces_top():
            self.forget()
        if self.top is None:
            self._searching_since = self._searching_since or frame
            return self._find(middle, logged, self._searching_since)
        changes: list[Change] = []
        if frame - self.top_seen_at >= FRAMES_TO_GO and (self._under_shows_through() or self._under_lies_bare()):
            changes.append(self._lift())
        for card, sightings in self._on_pile(frame).items():
            if card != self.top and self._has_landed(card, sightings, all_logged):
                if self._under_shows_through():
                    changes.append(self._lift())
                changes += self._land(card, sightings, all_logged)
        strangers = self._bury_strangers(all_logged)
        return [*strangers, *changes] if all_logged else changes

    def is_beaten_by_another(self, middle: complex) -> bool:
        """Whether a whole card rests away from the pile, and nearer to where the phone is aimed."""
        if self.top_code is None:
            return False
        distance = abs(self.top_code.card_middle - middle)
        return any(
            _is_whole(sightings)
            and not on_one_pile(sightings[0].code, self.top_code)
            and abs(sightings[0].code.card_middle - middle) < distance
            for sightings in self._sightings.faces(self._sightings.frame).values()
        )

    def _on_pile(self, since: int) -> dict[str, list[Sighting]]:
        """The sightings at the pile, from that frame on, by card."""
        places = self._places()
        cards = {}
        for card, sightings in self._sightings.faces(since).items():
            if near := [seen for seen in sightings if any(_is_at(seen, place) for place in places)]:
                cards[card] = near
        return cards

    def _places(self) -> list[Code]:
        """Where the top card lies, and any that have shown from under it there. The next card may land on either."""
        if self.top_code is None:
            return []
        shown = self._sightings.faces(max(self._changed_at, self.shifted_at))
        under = [shown[card][0] for card in self.cards[-SCATTERED:-1] if card in shown]
        return [self.top_code, *(seen.code for seen in under if _is_at(seen, self.top_code))]

    def _follow_top(self) -> None:
        """Keep the top card's place and size. If it rests elsewhere and has left nothing behind, the pile has moved."""
        frame = self._sightings.frame
        sightings = self._sightings.faces(frame).get(self.top or "")
        if not sightings or self.top_code is None:
            return
        is_there = on_one_pile(sightings[0].code, self.top_code)
        if is_there:
            self.top_seen_at = frame
        if sightings[0].first > self._changed_at:
            self.shifted_at = sightings[0].first
        if _at_rest(sightings) and (is_there or not self._others_showed(sightings[0].first)):
            self._lay_top(sightings)

    def _others_showed(self, since: int) -> bool:
        """Whether any card but the top one has shown on the pile, from that frame on."""
        return any(card != self.top for card in self._on_pile(since))

    def _lay_top(self, sightings: list[Sighting]) -> None:
        self.top_code = sightings[0].code
        self.top_seen_at = self._sightings.frame
        self._seen_at = self._sightings.frame
        if any(self._lying.get(seen.code.text, seen).first != seen.first for seen in sightings):
            self._lying = {}  # the card has moved, or else the phone has
        self._lying |= {seen.code.text: seen for seen in sightings}

    def _find(self, middle: complex, logged: Sequence[str], since: int) -> list[Change]:
        """Take for the pile a card that was played, or else the one nearest to where the phone is aimed."""
        frame = self._sightings.frame
        in_view = self._sightings.faces(frame)
        candidates = {card: seen for card, seen in in_view.items() if card in logged or not self._lies_aside(seen)}
        if not candidates:
            return []
        anchor = min(
            (sightings[0].code for sightings in candidates.values()),
            key=lambda code: (code.card not in logged, abs(code.card_middle - middle)),
        )
        stack = {card: sightings for card, sightings in in_view.items() if on_one_pile(sightings[0].code, anchor)}
        for card, sightings in sorted(stack.items(), key=lambda item: -len(item[1])):
            is_expected = card in logged[-1:] and _at_rest(sightings)
            is_lone_code = card not in logged and frame - sightings[0].first >= FRAMES_TO_GO - 1
            is_covered = any(_lies_on(others, sightings) for other, others in stack.items() if other != card)
            if not is_covered and (_is_whole(sightings) or is_expected or is_lone_code):
                self.cards = [*(under for under in logged if under != card), card]
                self._buried = {under for under, seen in stack.items() if under != card and _lies_on(sightings, seen)}
                self._lying = {}
                self._changed_at = frame
                self._lay_top(sightings)
                self._searching_since = None
                lately = self._on_pile(max(since, frame - FRAMES_TO_LOSE))
                return [Found(card, saw_others=len(lately) > 1)]
        return []

    def _lies_aside(self, sightings: list[Sighting]) -> bool:
        """Whether a card already lay away from the pile when that was last seen."""
        if self.top_code is None or on_one_pile(sightings[0].code, self.top_code):
            return False
        return sightings[0].first < self._seen_at

    def _old_card_replaces_top(self) -> bool:
        """Whether a card from a little way down lies in the top one's place. It was played again, or others lifted."""
        in_view = self._on_pile(self._sightings.frame)
        if self.top in in_view:
            return False
        return any(self._shows_over_top(in_view[card]) for card in self._whole_old_cards(in_view))

    def _whole_old_cards(self, seen: dict[str, list[Sighting]]) -> list[str]:
        """The cards from a little way down that lie whole among these, and so may have been played again."""
        return [card for card in self.cards[-SCATTERED:-2] if _is_whole(seen.get(card, []))]

    def _under_since_top(self) -> list[Sighting]:
        """What has shown of the card under the top one, since the top one was last seen."""
        if len(self.cards) < 2:
            return []
        return self._on_pile(self.top_seen_at + 1).get(self.cards[-2], [])

    def _under_shows_through(self) -> bool:
        """Whether the card under the top one has shown a code that the top one would hide."""
        assert self.top_code
        return any(sighting.code.shows_over(self.top_code) for sighting in self._under_since_top())

    def _under_lies_bare(self) -> bool:
        """Whether the card under the top one shows both codes, and nothing new has come. It may stick out so far."""
        seen = self._on_pile(self.top_seen_at + 1)
        return _is_whole(self._under_since_top()) and all(card in self.cards for card in seen)

    def _lift(self) -> Lifted:
        under = self._under_since_top()
        lifted = self.cards.pop()
        self._changed_at = self._sightings.frame
        self._lay_top(under)
        return Lifted(lifted, self.cards[-1])

    def _has_landed(self, card: str, sightings: list[Sighting], all_logged: bool) -> bool:
        """Whether a card rests on the pile, and is not old, held, or under another."""
        frame = self._sightings.frame
        if not (_at_rest(sightings) and self._is_new(card, sightings)):
            return False
        others = [over for other, over in self._on_pile(frame).items() if other != card]
        if any(_lies_on(over, sightings) for over in others):
            return False
        waited = frame - sightings[0].first
        if len(sightings) == 1 and not all_logged and waited < FRAMES_TO_GO:
            return False  # a slap may have uncovered an unlogged card, while hands still hide the top one
        return not self._looks_held(sightings) or waited > FRAMES_TO_TRUST

    def _land(self, card: str, sightings: list[Sighting], all_logged: bool) -> list[Change]:
        """Put a card on top, after any that were glimpsed lying there before it."""
        frame = self._sightings.frame
        since_top = self._on_pile(self.top_seen_at + 1)
        changes: list[Change] = [Peeking(old) for old in self._whole_old_cards(since_top) if old != card]
        in_the_air = []
        for glimpsed, seen in self._glimpses(before=sightings[0].first).items():
            if glimpsed == card:
                continue
            still_shows = any(sighting.last == frame for sighting in seen)
            if not all_logged and self._may_only_peek(seen):
                self._buried.add(glimpsed)
                changes.append(Peeking(glimpsed))
            elif self._looks_held(seen) and not still_shows:
                in_the_air.append(glimpsed)
            elif self._top_lay_bare_after(seen):
                changes.append(Peeking(glimpsed))
            else:
                changes.append(Arrived(glimpsed, self.cards[-1]))
                self.cards.append(glimpsed)
        changes.append(Arrived(card, self.cards[-1], in_the_air))
        self.cards.append(card)
        self._lay_top(sightings)
        self._changed_at = frame
        self._sightings.forget_hidden_faces()
        return changes

    def _may_only_peek(self, sightings: list[Sighting]) -> bool:
        """Whether a card has shown just one code, and that from beside the top card, so that it may be under it."""
        assert self.top_code
        return len(sightings) == 1 and not sightings[0].code.shows_over(self.top_code)

    def _top_lay_bare_after(self, sightings: list[Sighting]) -> bool:
        """Whether the top card has shown both its codes since another card was last seen, which may have left."""
        gone_at = max(sighting.last for sighting in sightings) + 1
        return len(self._on_pile(gone_at).get(self.cards[-1], [])) == 2

    def _bury_strangers(self, all_logged: bool) -> list[Change]:
        """Record and return each card that shows from under the top one, and was never seen on top."""
        on_pile = self._on_pile(self._sightings.frame)
        top = on_pile.get(self.cards[-1], [])
        strangers: list[Change] = []
        for card, sightings in on_pile.items():
            if card in self.cards or card in self._buried or not (_is_whole(top) and _at_rest(sightings)):
                continue
            may_be_under = not all_logged or sightings[0].first <= self._changed_at
            if _covers(top, sightings) or (may_be_under and _lies_on(top, sightings)):
                self._buried.add(card)
                strangers.append(Peeking(card))
        return strangers

    def _is_new(self, card: str, sightings: list[Sighting]) -> bool:
        """Whether a card is not in the pile, or has been shuffled out of it and has come back on top."""
        if card not in self.cards and card not in self._buried:
            return True
        if sightings[0].first <= self._changed_at:
            return False
        if card in self.cards[-SCATTERED:]:
            in_view = self._on_pile(self._sightings.frame)
            return _is_whole(in_view.get(card, [])) and _covers(sightings, in_view.get(self.cards[-1], []))
        if len(sightings) == 2:
            return True
        return _at_rest(sightings) and (self._covers_a_later_card(card, sightings) or self._shows_over_top(sightings))

    def _covers_a_later_card(self, card: str, sightings: list[Sighting]) -> bool:
        """Whether an old card lies on one that is known to have been played after it."""
        if card in self._buried:
            return False
        in_view = self._on_pile(self._sightings.frame)
        return any(_covers(sightings, in_view.get(later, [])) for later in self.cards[-SCATTERED:])

    def _shows_over_top(self, sightings: list[Sighting]) -> bool:
        """Whether a card shows where the top one would hide it. A top that is only just hidden may have been moved."""
        frame = self._sightings.frame
        if top := self._on_pile(frame).get(self.cards[-1]):
            return _covers(sightings, top)
        assert self.top_code
        is_gone = frame - self.top_seen_at >= FRAMES_TO_GO
        return is_gone and any(sighting.code.shows_over(self.top_code) for sighting in sightings)

    def _looks_held(self, sightings: list[Sighting]) -> bool:
        ratios = [seen.code.size / self._lying_size_at(seen.code) for seen in sightings]
        return statistics.fmean(ratios) > HELD_SIZE_RATIO

    def _lying_size_at(self, code: Code) -> float:
        """How large a lying code looks in this one's place. Under a tilted phone, the nearest ones say it best."""
        lying = [seen.code for seen in self._lying.values()][-LYING_KEPT:]
        nearness = [(abs(other.center - code.center) + code.size) ** -4 for other in lying]
        return statistics.fmean([other.size for other in lying], nearness)

    def _glimpses(self, before: int) -> dict[str, list[Sighting]]:
        """The new cards that came after the top one and before that frame, unless the top has shown through them."""
        seen = self._on_pile(self._changed_at + 1)
        top = seen.pop(self.cards[-1], [])
        glimpses = {}
        for card, sightings in seen.items():
            latest = max(sightings, key=lambda sighting: sighting.last)
            has_left = _covers([sighting for sighting in top if sighting.last > latest.last], [latest])
            if sightings[0].first < before and self._is_new(card, sightings) and not has_left:
                glimpses[card] = sightings
        return glimpses


def _at_rest(sightings: list[Sighting]) -> bool:
    return any(sighting.has_rested for sighting in sightings)


def _is_whole(sightings: list[Sighting]) -> bool:
    """Whether a card is at rest with both its codes showing."""
    return len(sightings) == 2 and _at_rest(sightings)


def on_one_pile(code: Code, place: Code) -> bool:
    return abs(place.from_card_middle(code.card_middle)) < REACH


def _is_at(sighting: Sighting, place: Code) -> bool:
    """Whether a card is well over another, or has come to rest on any part of it."""
    return on_one_pile(sighting.code, place) or (sighting.has_rested and sighting.code.overlaps(place))


def _covers(over: list[Sighting], under: list[Sighting]) -> bool:
    """Whether one card shows a code inside another's outline, and so lies on it."""
    return any(above.code.shows_over(below.code) for above in over for below in under)


def _lies_on(over: list[Sighting], under: list[Sighting]) -> bool:
    """Whether one card in a frame is on another: it covers it, or shows both codes while the other shows one."""
    if _covers(under, over):
        return False
    return _covers(over, under) or len(over) > len(under)
