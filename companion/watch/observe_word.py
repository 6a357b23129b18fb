"""One frame of a Gumball table, as rows of cards.

A card that was read stays where it is until its patch of the picture changes, however its codes are covered. So while
each change is a card that can be read, a row is known to be whole. Otherwise the scanner takes its closer look.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from cards.catalogue import Deck
from cards.events import Undone
from cards.gumball.deck import GumballCard
from cards.gumball.moves import Laid
from cards.stories import first
from companion.scan.codes import Cards, Decoded
from companion.scan.layout import Placed
from companion.scan.layout.scene import Scene
from companion.scan.picture import Picture
from companion.scan.pixels import Array
from companion.scan.scanner import read_word
from companion.scan.word import Row, along, chains, spaces
from companion.watch.frame import LAST_TRY, Frame, Seen, framing
from companion.watch.rest import FrameDiff, Rest, Tabletop, cells_of
from companion.watch.word import InRow, Log, WordObservation, surely_played

_ROOM = 270 + 140j  # mm that seven fanned cards need. All sizes are a poker card's, so they shrink with a mini deck
_NEXT_DOOR = 80  # mm from a word within which an unread card may belong to it
_MOVED = 20  # mm, beyond which a card was moved rather than nudged
_TRIES = 3  # for a word in doubt, as the players can see that and mend it
_MOST_ROWS = 3  # that get a closer look in one frame
_FOR_THE_TRACKER = ("no_cards", "two_rows", "direction")  # warnings about which cards are the word


class WordObserver:
    def __init__(self, deck: Deck[GumballCard], cards: Cards) -> None:
        self._deck, self._cards = deck, cards
        self._table = Tabletop()
        self._earlier: list[Array] = []  # the cells of the last frame that was settled
        self._lying: list[Seen] = []  # in that frame
        self._whole = False  # nothing new in it was unread
        self._doubts: dict[str, str] = {}  # by card
        self._rested: set[str] = set()  # Give and Take cards
        self._old: set[str] = set()  # cards that have not moved since the last word, so need no closer look
        self._followed = 0  # the log's version

    def observe(self, picture: Picture, tries: int, history: Log, only_draws: bool) -> WordObservation:
        self._follow(history)
        frame, changes = Frame(picture, self._deck, self._cards), FrameDiff.since(self._earlier, picture)
        if changes.everywhere and self._earlier and tries < 2:  # most likely the lens is hunting
            return WordObservation(again=True)
        frame.decode()
        played = set(surely_played(history.table))
        old = played | (self._old - self._moved(frame, changes))
        fresh = [card for card in (*frame.cards, *self._lying) if card.id not in old]
        if tries < _TRIES and fresh and self._hand_at(picture, fresh):
            return WordObservation(again=True)
        for _ in frame.search_passes(self._likely_place(frame, changes)):
            if explained := self._explained(frame, changes, old):
                break
        frame.add(each for card in self._still_there(frame, changes) for each in card.sightings)
        doubts = self._find_doubts(frame, old, explained and self._whole)
        trades = [card for card in frame.cards if self._is_trade(card.id)]
        held = {
            card.id
            for card in trades
            if card.id not in self._rested and self._table.rest_of(picture, card) is not Rest.LYING
        }
        new = [card for card in frame.cards if card.id not in old]
        unsure = any(card.id in doubts for card in new) or not (new or explained)
        again = tries < LAST_TRY if held - old else unsure and tries < _TRIES
        moved = self._moved(frame, changes)
        strange = any(card.id not in self._deck.by_id for card in new)
        shown = dict.fromkeys((card.id for card in new), "not_in_deck") if strange else doubts
        rows = [_plain(row, moved, held, shown) for row in self._rows(frame, played)]
        if again and (self._earlier or frame.cards):
            return WordObservation(again=True, rows=rows)
        self._table.learn(picture, next((card for card in self._arrived(frame) if card.clear), None))
        self._whole = not unsure or (not new and changes.everywhere)
        self._earlier, self._lying, self._doubts = [cells_of(picture)], frame.cards, doubts
        self._rested = {card.id for card in trades} - held
        self._old &= {card.id for card in frame.cards} - moved
        advice = "tilted" if frame.tilted else framing(new or frame.cards, picture.size, self._deck, _ROOM)
        return WordObservation(again=again, rows=rows, framing=advice)

    def _follow(self, history: Log) -> None:
        """After a word, what lies there is old. After an undo or a retry it is not, and may be read only in part."""
        for step in history.steps[self._followed :]:
            if first(Laid, step.events) and not step.after.retrying:
                self._old, self._whole = {card.id for card in self._lying}, bool(self._lying)
            elif first(Undone, step.events):
                self._old, self._whole = set(), False
        self._followed = history.version

    def _hand_at(self, picture: Picture, cards: list[Seen]) -> bool:
        changes = self._table.changes(picture)
        return not changes.everywhere and changes.arm_reaches(cards)

    def _arrived(self, frame: Frame) -> list[Seen]:
        return [card for card in frame.cards if not any(map(card.is_still, self._lying))]

    def _moved(self, frame: Frame, changes: FrameDiff) -> set[str]:
        """None, if every card has shifted because the phone was knocked."""
        was = {card.id: card.center for card in self._lying}
        shifts = {card: abs(card.center - was[card.id]) / card.scale for card in frame.cards if card.id in was}
        return set() if changes.everywhere else {card.id for card, shift in shifts.items() if shift > _MOVED}

    def _still_there(self, frame: Frame, changes: FrameDiff) -> list[Seen]:
        """Cards that were read before, whose part of the picture has changed only where others now lie."""
        showing, read = ~changes.on(self._arrived(frame), 3), {card.id for card in frame.cards}
        parts = {card: changes.cells[changes.on([card], -1) & showing] for card in self._lying if card.id not in read}
        return [card for card, part in parts.items() if part.size > 5 and part.mean() < 0.3]

    def _explained(self, frame: Frame, changes: FrameDiff, old: Collection[str]) -> bool:
        """Whether all that has changed near the word is cards that were read, or old ones being cleared away."""
        cards = [*frame.cards, *self._still_there(frame, changes)]
        gone = [card for card in self._lying if card.id not in {each.id for each in cards}]
        fresh = [card for card in cards if card.id not in old]
        if changes.everywhere or (fresh and any(card.id not in old for card in gone)):
            return False
        unread = self._table.changes(frame.picture).patches(self._arrived(frame), 3)
        unread &= ~changes.on([card for card in gone if card.id in old or not fresh], 8) | changes.on(fresh, 25)
        return not (unread & changes.on(fresh, _NEXT_DOOR) if fresh else unread).any()

    def _likely_place(self, frame: Frame, changes: FrameDiff) -> Seen | None:
        """A card's outline, moved to the middle of what is new."""
        known, new = [*frame.cards, *self._lying], changes.patches(frame.cards, 3)
        if not known or not new.any():
            return None
        return replace(known[0], corners=known[0].corners - known[0].center + changes.pixels[new].mean())

    def _find_doubts(self, frame: Frame, old: set[str], explained: bool) -> dict[str, str]:
        """Looks closer at each row that may have unread cards, and adds any that it finds to the frame."""
        arrived = {card.id for card in self._arrived(frame)} - old
        doubts = {card.id: self._doubts[card.id] for card in frame.cards if card.id in self._doubts}
        if explained and len(arrived) < 2:
            return doubts
        letters = [card for card in _placed(frame) if card.card.id not in old and not self._is_trade(card.card.id)]
        rows = [{card.card.id for card in row} for row in sorted(chains(letters), key=len, reverse=True)]
        for row in ([row for row in rows if row & arrived] or rows)[:_MOST_ROWS]:
            others = old | {card.id for card in frame.cards} - row
            scene = Scene(frame.picture, Decoded(list(frame.sightings)), self._cards, others)
            reading = read_word(scene, self._deck.game)
            frame.take(scene.layout)
            doubts = {card: code for card, code in doubts.items() if card not in row}
            for each in reversed(reading.warnings):
                # Cards that came together may hide one between them, but the frames show that none lies beyond.
                if each.code not in _FOR_THE_TRACKER and not (explained and each.code == "unread_end"):
                    doubts |= dict.fromkeys(reading.cards[each.at :][:1] if each.at else row, each.code)
        return doubts

    def _rows(self, frame: Frame, played: Collection[str]) -> Iterator[Row]:
        """Played cards make rows of their own, since a word may be laid across them."""
        ours = [card for card in _placed(frame) if card.card.id in self._deck.by_id]
        for is_played in (True, False):
            yield from chains([card for card in ours if (card.card.id in played) == is_played])

    def _is_trade(self, card: str) -> bool:
        return card in self._deck.by_id and self._deck.by_id[card].strength is not None


def _placed(frame: Frame) -> list[Placed]:
    """Each card once: two blurred codes of a card may place it too differently to have been paired."""
    cards = frame.layout.cards if frame.layout else ()
    return [card for at, card in enumerate(cards) if not any(_one_card(card, each) for each in cards[:at])]


def _one_card(a: Placed, b: Placed) -> bool:
    return a.card.id == b.card.id and not (a.whole or b.whole) and a.sightings[0].code != b.sightings[0].code


def _plain(row: Row, moved: Collection[str], held: Collection[str], doubts: dict[str, str]) -> list[InRow]:
    wide, cards = spaces(row), []
    for at, (placed, pose) in enumerate(zip(row, along(row), strict=True)):
        card, upright = placed.card.id, 0 if placed.guessed else 1 if placed.pose == pose else -1
        cards.append(InRow(card, upright, at in wide, card in moved, card in held, doubts.get(card)))
    return cards
