"""Every card in view, and cards that only some families have."""

from dataclasses import replace

import pytest

from cards.decks import CARDS, GUMBALL, RUMBLE
from companion.scan import scan, scan_spread
from tests.companion.scan.samples import PILE, WORD, codes, read, recoded, without_reader
from tests.support.photos import encoded, face, overhead

PACKS_CARD = replace(CARDS[PILE[0]], id="R1ABCD001")


def spread(cards, zoom=3, **options):
    placed = [
        (card, 75 * (index % 5 - 2), 100 * (index // 5 - 1), 7 * (index % 4 - 2) + 180 * (index % 3 == 0))
        for index, card in enumerate(cards)
    ]
    return scan_spread(encoded(overhead(placed, size=(440, 340), zoom=zoom)), **options)


@pytest.mark.parametrize("deck", [GUMBALL, RUMBLE], ids=lambda deck: deck.game)
@pytest.mark.slow
def test_lists_every_card_and_a_double_twice(deck):
    ids = [card.id for card in deck.cards[:14]] + [deck.cards[3].id]
    reading = spread(ids)
    assert (reading.cards, codes(reading), len(reading.outlines)) == (tuple(sorted(ids)), [], 15)


def test_says_when_a_card_was_not_read():
    reading = spread([*WORD, face(PILE[0], "white")])
    assert (reading.cards, codes(reading)) == (tuple(sorted(WORD)), ["unread_cards"])


@pytest.mark.slow
def test_one_card_read_amid_many_is_not_taken_for_all():
    reading = spread([WORD[0] if index == 7 else face(WORD[1], "white") for index in range(15)], zoom=2)
    assert (reading.cards, codes(reading)) == (WORD[:1], ["unread_cards"])


def test_leaves_out_the_other_game():
    reading = spread([*WORD[:2], PILE[0]], game="gumball", zoom=4)
    assert (reading.cards, codes(reading)) == (WORD[:2], ["other_game"])


def test_a_packs_card_is_read_only_where_its_pack_is_known():
    placed = [(recoded(PILE[0], PACKS_CARD.id), 0, 0)]
    close = {"size": (160, 140), "zoom": 5, "pile": True}
    assert read(placed, cards={**CARDS, PACKS_CARD.id: PACKS_CARD}, **close).cards == (PACKS_CARD.id,)
    assert codes(read(placed, **close)) == ["no_cards", "unknown_pack"]


def test_a_packs_card_is_matched_when_it_cannot_be_decoded():
    photo = encoded(overhead([(recoded(PILE[0], PACKS_CARD.id), 0, 0)], size=(160, 140)))
    assert scan(photo, pile=True, decoder=without_reader, cards={PACKS_CARD.id: PACKS_CARD, **CARDS}).cards == (
        PACKS_CARD.id,
    )
    assert codes(scan(photo, pile=True, decoder=without_reader)) == ["no_cards"]
