"""Everything found in one picture so far, and the effort left for finding more."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from cards.decks import CARDS, GUMBALL, deck_of
from companion.scan.codes import Cards, Decoded, SeenCode, faces_up
from companion.scan.corners import SAME_INDEX, indexes_near, may_be_played, name_card, settled
from companion.scan.geometry import INDEX_PLACE, Pose, axes
from companion.scan.layout import lay_out, under
from companion.scan.layout.surface import Surface
from companion.scan.picture import Picture
from companion.scan.pixels import Array
from companion.scan.search import decode_near, first_codes, match_near, other_code, squares_near

_SAME_SPOT = 15.0  # mm
_MATCHES = 24  # spots at which a word's scan may match blurred codes
_DECODES = 4  # at which it may run the QR reader again
_SWEEPS = 32  # and at which it may seek indexes


class _Effort:
    """One way of looking, which tries no spot twice and only so many in all. That bounds the time of a scan."""

    def __init__(self, looks: int) -> None:
        self._looks = looks
        self._tried: list[complex] = []  # px

    def allows(self, pixel: complex, radius: float) -> bool:
        return self._looks > 0 and all(abs(pixel - other) > radius for other in self._tried)

    def spend(self, pixel: complex, fruitful: bool = False) -> None:
        self._looks -= 1
        if not fruitful:
            self._tried.append(pixel)


class Scene:
    def __init__(
        self,
        picture: Picture,
        found: Decoded,
        cards: Cards = CARDS,
        played: Collection[str] = (),
        effort: int = 1,
    ) -> None:
        self.picture = picture  # the right way round, even if `found.mirrored`
        self.found = found  # gains the strangers that closer looks find
        self.played = played
        self._cards = cards
        self._sightings: list[SeenCode] = []
        self._unpaired: set[SeenCode] = set()  # whose card's other code has been looked for
        self._matches = _Effort(effort * _MATCHES)
        self._decodes = _Effort(effort * _DECODES)
        self._sweeps = _Effort(effort * _SWEEPS)
        self.unnamed: list[Array] = []  # px; the outlines of indexes that show clearly but name no card
        self._looked_everywhere = False
        self._add(found.sightings)

    def look_closer(
        self, leads: Iterable[Sequence[Pose]], fans: Iterable[Pose] = (), enough: int = 4, hard: bool = True
    ) -> bool:
        """Search each lead's spots until one pays, and then for indexes beside the cards at `fans`.

        True if a card or a code turned up, after which `layout` is new. The slowest search is made only if `hard`.
        """
        leads = list(leads)
        return (
            (any(leads) and self._add(self._other_codes()))
            or self._add(self._follow(leads, enough, decoding=False))
            or self._read_corners(list(fans))
            or (hard and self._add(self._follow(leads, enough, decoding=True)))
        )

    def look_everywhere(self) -> bool:
        """Search the whole picture for codes apart from the cards that are known. It is slow, and so done only once."""
        if self._looked_everywhere:
            return False
        self._looked_everywhere = True
        found = first_codes(self.picture, self._cards, self._is_apart)
        return self._add(code for code in found if faces_up(self.picture.grey, code))

    def _is_apart(self, pixel: complex) -> bool:
        return not under(self.layout.cards, np.array(self.layout.place(pixel)), 0)

    def _follow(self, leads: Iterable[Sequence[Pose]], enough: int, decoding: bool) -> list[SeenCode]:
        found: list[SeenCode] = []
        for spots in leads:
            for spot in spots:
                if codes := self._look_at(spot, decoding):
                    found += codes
                    break
            if len(found) >= enough:  # the other leads will be better placed after these
                break
        return found

    def _look_at(self, spot: Pose, decoding: bool) -> list[SeenCode]:
        effort = self._decodes if decoding else self._matches
        radius = 2 * _SAME_SPOT if decoding else _SAME_SPOT
        if not self._allows(effort, spot.center, radius):
            return []
        if decoding:
            decoded = decode_near(self.picture, self.layout, spot, self._cards)
            self.found.strangers += decoded.strangers
            self.found.others += decoded.others
            found = [code for code in decoded.sightings if self._is_new(code)]
            if not found:
                found = squares_near(self.picture, self.layout, spot, self._cards)
        else:
            found = match_near(self.picture.grey, self.layout, spot, self._cards)
        found = [code for code in found if self._is_new(code) and faces_up(self.picture.grey, code)]
        effort.spend(self.layout.pixel(spot.center), bool(found))
        return found

    def _allows(self, effort: _Effort, place: complex, radius: float) -> bool:
        pixel = self.layout.pixel(place)
        return effort.allows(pixel, abs(self.layout.pixel(place + radius) - pixel))

    def _other_codes(self) -> list[SeenCode]:
        halves = [card for card in self.layout.cards if not card.whole and card.sightings[0] not in self._unpaired]
        self._unpaired.update(card.sightings[0] for card in halves)
        coded = (card for card in halves if not card.sightings[0].index)
        return [found for card in coded if (found := other_code(self.picture.grey, self.layout, card, self._cards))]

    def _read_corners(self, poses: list[Pose]) -> bool:
        if not any(deck_of(card.card) is GUMBALL for card in self.layout.cards):
            return False
        found: list[SeenCode] = []
        for pose in (pose.turned(way) for pose in poses for way in (1, -1)):
            place = pose.moved(INDEX_PLACE).center
            if self._allows(self._sweeps, place, SAME_INDEX):
                self._sweeps.spend(self.layout.pixel(place))
                found += self._name_indexes_near(pose)
        return self._add(found)

    def _name_indexes_near(self, pose: Pose) -> list[SeenCode]:
        """Return the cards whose indexes show beside this one's, and note the clear indexes that name none."""
        named = []
        for index in indexes_near(self.picture.rgb, self.layout, pose):
            card = name_card(self.picture.grey, self.layout, index, self._cards, self.found.others)
            if card and not may_be_played(card, self.layout, self._cards, self.played):
                named.append(card)
            elif not card and index.clear:
                self.unnamed.append(index.quad)
        return named

    def _is_new(self, sighting: SeenCode) -> bool:
        radius = abs(axes(sighting.quad)[0]) / 2
        others = (other for other in self._sightings if other.index == sighting.index)
        return all(abs(sighting.center - other.center) > radius for other in others)

    def _add(self, sightings: Iterable[SeenCode]) -> bool:
        """Lay the cards out again with these sightings, and return whether any was new."""
        before = len(self._sightings)
        for sighting in sightings:
            if self._is_new(sighting):
                self._sightings.append(sighting)
        if len(self._sightings) == before:
            return False
        self.layout = lay_out(self._sightings, self.picture.size)
        if any(sighting.index for sighting in self._sightings):
            self.layout = lay_out(settled(self._sightings, self.layout, self._cards, self.played), self.picture.size)
        self.surface = Surface(self.picture, self.layout, self.found.backs)
        return True
