"""Follows the discard pile from sightings of codes. It knows no rules, seats or draws."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from companion.watch.sightings import Code, Sighting, Sightings

FRAMES_TO_GO = 6  # a hand or a hunting lens hides a card for less than this
FRAMES_TO_TRUST = 18  # a card that looks too large for this long is lying there, and the phone was lowered
FRAMES_TO_LOSE = 24  # with nothing seen on the pile, in which a card could be played and covered
HELD_SIZE_RATIO = 1.07  # a card in a hand is nearer the lens, so it looks larger
REACH = 62  # mm between the middles of two cards on one pile. Side by side, they are a card's width apart
SCATTERED = 6  # a slap may uncover this many cards, so they are not taken for reshuffled ones


@dataclass(frozen=True)
class Found:
    """This card is on top, and what happened before was not seen."""

    card: str
    covers_others: bool


@dataclass(frozen=True)
class Glimpse:
    """A card that came to the pile, and was not seen to rest or to leave."""

    card: str
    lay_flat: bool  # it was as small as a card that lies there


@dataclass(frozen=True)
class Laid:
    """A card has come to rest on top."""

    card: str
    onto: str
    glimpses: Sequence[Glimpse]  # since `onto`, in order


@dataclass(frozen=True)
class Lifted:
    """The top card is gone, and the one under it shows again."""

    card: str


@dataclass(frozen=True)
class Peeking:
    """A card that was never seen on top shows from under it."""

    card: str


Change = Found | Laid | Lifted | Peeking


class Pile:
    def __init__(self, sightings: Sightings) -> None:
        self.cards: list[str] = []  # the top one last. It is empty until the pile is found
        self.top_code: Code | None = None  # where the top card last lay
        self.top_seen_at = 0
        self.shifted_at = 0  # the last frame in which the same top card came to rest somewhere else
        self._changed_at = 0  # the last frame in which another card became the top one
        self._sightings = sightings
        self._buried: set[str] = set()  # under the top, in no known order
        self._lying_sizes: list[float] = []
        self._seen_at = 0  # the last frame that showed any card on the pile

    @property
    def top(self) -> str | None:
        return self.cards[-1] if self.cards else None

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

    def slip_under_top(self, cards: Sequence[str]) -> None:
        """Record that glimpsed cards were played, just before the top one."""
        self.cards[-1:-1] = cards

    def see(self, middle: complex, logged: Sequence[str]) -> list[Change]:
        """What the latest frame changes. `middle` is the picture's, and `logged` the pile as the log has it."""
        frame = self._sightings.frame
        if self._on_pile(frame):
            self._seen_at = frame
        self._follow_top()
        if frame - self._seen_at > FRAMES_TO_LOSE:
            self.forget()
        if self.top is None:
            return self._find(middle, logged)
        changes: list[Change] = []
        if frame - self.top_seen_at >= FRAMES_TO_GO:
            changes += self._lift()
        for card, sightings in self._on_pile(frame).items():
            if card != self.top and _at_rest(sightings):
                changes += self._land(card, sightings)
        return changes

    def is_beaten_by_another(self, middle: complex) -> bool:
        """Whether a whole card rests away from the pile, and nearer to where the phone is aimed."""
        if self.top_code is None:
            return False
        distance = abs(self.top_code.card_middle - middle)
        return any(
            _is_whole(sightings)
            and not _near(sightings[0].code, self.top_code)
            and abs(sightings[0].code.card_middle - middle) < distance
            for sightings in self._sightings.faces(self._sightings.frame).values()
        )

    def _on_pile(self, since: int) -> dict[str, list[Sighting]]:
        """The sightings at the pile, from that frame on, by card."""
        place = self.top_code
        if place is None:
            return {}
        cards = {}
        for card, sightings in self._sightings.faces(since).items():
            if near := [sighting for sighting in sightings if _near(sighting.code, place)]:
                cards[card] = near
        return cards

    def _follow_top(self) -> None:
        """Keep the top card's place and size. If it rests elsewhere and has left nothing behind, the pile has moved."""
        frame = self._sightings.frame
        sightings = self._sightings.faces(frame).get(self.top or "")
        if not sightings or self.top_code is None:
            return
        is_there = _near(sightings[0].code, self.top_code)
        if is_there:
            self.top_seen_at = frame
        if _at_rest(sightings) and (is_there or self._seen_at < sightings[0].first):
            if sightings[0].first > self._changed_at:
                self.shifted_at = sightings[0].first
            self._lay_top(sightings)

    def _lay_top(self, sightings: list[Sighting]) -> None:
        self.top_code = sightings[0].code
        self.top_seen_at = self._seen_at = self._sightings.frame
        if len(sightings) == 2 or not self._lying_sizes:  # a tilt makes one code larger and the other smaller
            self._lying_sizes = [*self._lying_sizes[-4:], _size(sightings)]

    def _find(self, middle: complex, logged: Sequence[str]) -> list[Change]:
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
        stack = {card: sightings for card, sightings in in_view.items() if _near(sightings[0].code, anchor)}
        for card, sightings in sorted(stack.items(), key=lambda item: -len(item[1])):
            is_expected = card in logged[-1:] and _at_rest(sightings)
            is_lone_code = card not in logged and frame - sightings[0].first >= FRAMES_TO_GO - 1
            is_covered = any(_covers(others, sightings) for other, others in stack.items() if other != card)
            if not is_covered and (_is_whole(sightings) or is_expected or is_lone_code):
                self.cards = [*(under for under in logged if under != card), card]
                self._buried = stack.keys() - {card}
                self._lying_sizes = []
                self._changed_at = frame
                self._lay_top(sightings)
                return [Found(card, covers_others=len(stack) > 1)]
        return []

    def _lies_aside(self, sightings: list[Sighting]) -> bool:
        """Whether a card already lay away from the pile when that was last seen."""
        if self.top_code is None or _near(sightings[0].code, self.top_code):
            return False
        return sightings[0].first < self._seen_at

    def _lift(self) -> list[Change]:
        """Take the top card off, if the one under it has shown since it was last seen."""
        if len(self.cards) < 2 or self.top_code is None:
            return []
        under = self._on_pile(self.top_seen_at + 1).get(self.cards[-2], [])
        if not (_at_rest(under) and _shows_through(under, self.top_code)):
            return []
        lifted = self.cards.pop()
        self._changed_at = self._sightings.frame
        self._lay_top(under)
        return [Lifted(lifted)]

    def _land(self, card: str, sightings: list[Sighting]) -> list[Change]:
        """Put a resting card on top, unless it is old, held, or under the top one."""
        frame = self._sightings.frame
        others = self._on_pile(frame)
        del others[card]
        if self._is_under(sightings, others):
            return self._note_peeking(card)
        if not self._is_new(card, sightings):
            return []
        if self._looks_held(sightings) and frame - sightings[0].first <= FRAMES_TO_TRUST:
            return []
        changes = self._lift()
        glimpses = self._glimpses(before=card)
        changes.append(Laid(card, self.cards[-1], glimpses))
        self.cards.append(card)
        self._buried.discard(card)
        self._lay_top(sightings)
        self._changed_at = frame
        return changes

    def _is_under(self, sightings: list[Sighting], others: dict[str, list[Sighting]]) -> bool:
        """Whether another card in the frame lies on this one."""
        return any(_covers(over, sightings) or (len(over) == 2 > len(sightings)) for over in others.values())

    def _note_peeking(self, card: str) -> list[Change]:
        """Report a stranger under the top card, once. One that came later may only be under a card in a hand."""
        frame = self._sightings.frame
        on_pile = self._on_pile(frame)
        top = on_pile.get(self.cards[-1], [])
        if card in self.cards or card in self._buried or not _is_whole(top):
            return []
        if len(on_pile[card]) == 2 and not _covers(top, on_pile[card]):
            return []
        self._buried.add(card)
        return [Peeking(card)]

    def _is_new(self, card: str, sightings: list[Sighting]) -> bool:
        """Whether a card is not in the pile, or has been shuffled out of it and has come back whole."""
        if card not in self.cards and card not in self._buried:
            return True
        came_whole = len(sightings) == 2 and sightings[0].first > self._changed_at
        return came_whole and card not in self.cards[-SCATTERED:]

    def _looks_held(self, sightings: list[Sighting]) -> bool:
        return _size(sightings) > statistics.median(self._lying_sizes) * HELD_SIZE_RATIO

    def _glimpses(self, before: str) -> list[Glimpse]:
        """The new cards that came before this one and after the top one, unless the top has shown through them."""
        seen = self._on_pile(self._changed_at + 1)
        came_at = seen[before][0].first
        glimpses = []
        for card, sightings in seen.items():
            if card in (before, self.top) or sightings[0].first >= came_at or not self._is_new(card, sightings):
                continue
            latest = max(sightings, key=lambda sighting: sighting.last)
            top_since = [sighting for sighting in seen.get(self.cards[-1], []) if sighting.last > latest.last]
            if not _shows_through(top_since, latest.code):
                glimpses.append(Glimpse(card, lay_flat=not self._looks_held(sightings)))
        return glimpses


def _size(sightings: list[Sighting]) -> float:
    return statistics.mean(sighting.code.size for sighting in sightings)


def _at_rest(sightings: list[Sighting]) -> bool:
    return any(sighting.has_rested for sighting in sightings)


def _is_whole(sightings: list[Sighting]) -> bool:
    """Whether a card is at rest with both its codes showing."""
    return len(sightings) == 2 and _at_rest(sightings)


def _near(code: Code, place: Code) -> bool:
    return abs(place.from_card_middle(code.card_middle)) < REACH


def _covers(over: list[Sighting], under: list[Sighting]) -> bool:
    """Whether one card shows a code inside another's outline, and so lies on it."""
    return any(sighting.code.shows_over(under[0].code) for sighting in over)


def _shows_through(under: list[Sighting], gone: Code) -> bool:
    """Whether a card shows more than it could if the card that had this code still lay on it."""
    return len(under) == 2 or any(sighting.code.shows_over(gone) for sighting in under)
