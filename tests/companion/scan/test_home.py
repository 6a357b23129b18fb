"""Cards as a family makes them: thin, curled copy paper on a table with a grain."""

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from cards.decks import CARDS
from companion.scan import scan, scan_spread
from companion.scan.codes import decode
from companion.scan.picture import Picture
from printing.export import back_image
from tests.companion.scan.samples import EARLIER, PILE, WORD, codes, one_fast, read
from tests.support.homephoto import HIDDEN, PILES, WORDS, homes, oak
from tests.support.photos import encoded, face, in_a_row, overhead

CLOSE_UP = {"size": (300, 200), "zoom": 4}


def wood(seed):
    return Image.fromarray(oak(np.random.default_rng(seed))[:576]).resize((1440, 1080), Image.Resampling.BILINEAR)


def from_behind(image, share=0.2):
    """What shows of a print through blank paper."""
    return Image.blend(Image.new("RGB", image.size, "white"), ImageOps.mirror(image.convert("RGB")), share)


@pytest.mark.parametrize("seed", one_fast(range(4)))
def test_staves_cracks_and_knots_are_no_cards_and_hide_none(seed):
    reading = read(in_a_row(WORD[:3]), table=wood(seed))
    assert (reading.cards, codes(reading)) == (WORD[:3], [])
    assert codes(read(in_a_row([*WORD[:2], face(WORD[2], "white")]), table=wood(seed))) == ["unread_end"]


def test_a_lamps_reflection_is_no_card():
    table = Image.new("RGB", (480, 360), "#303030")
    ImageDraw.Draw(table).ellipse((355, 150, 415, 210), "white")
    reading = read(in_a_row(WORD[:3]), table=table.filter(ImageFilter.GaussianBlur(5)))
    assert (reading.cards, codes(reading)) == (WORD[:3], [])


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_draw_pile_that_shows_through_is_ignored(mirrored):
    picture = overhead([(from_behind(face(EARLIER[0])), 30, -105), *in_a_row(WORD[:3])], (360, 320))
    picture = ImageOps.mirror(picture) if mirrored else picture
    pixels = Picture.of(np.asarray(picture))
    assert any(text.startswith(EARLIER[0]) for text, _ in pixels.read_qr(pixels.grey))
    reading = scan(encoded(picture))
    assert (reading.cards, codes(reading)) == (WORD[:3], [])


def test_a_draw_pile_alone_is_no_word():
    assert read([(from_behind(face(WORD[0])), 0, 0)], **CLOSE_UP).cards == ()


def test_a_counting_back_is_neither_read_nor_doubted():
    back = back_image("rumble", card=CARDS[PILE[1]])
    top = ImageChops.multiply(face(PILE[0], low_ink=True), from_behind(back_image("rumble", card=CARDS[PILE[0]]), 0.15))
    picture = overhead([(back, 0, 0), (top, 90, 0)], **CLOSE_UP)
    for reading in (scan(encoded(picture), pile=True), scan_spread(encoded(picture))):
        assert (reading.cards, codes(reading)) == (PILE[:1], [])


def test_a_lower_cards_code_that_shows_through_the_top_one_is_not_on_top():
    top = face(PILE[0], low_ink=True)
    lower = face(PILE[1])
    top.paste("white", (200, 380, 560, 740))
    top.paste(ImageOps.mirror(from_behind(lower)).crop((0, 820, 230, 1050)), (270, 450))
    picture = overhead([(top, 0, 0)], **CLOSE_UP)
    assert PILE[1] in {seen.code.card.id for seen in decode(Picture.of(np.asarray(picture))).sightings}
    assert scan(encoded(picture), pile=True).cards == PILE[:1]


def test_someones_fanned_hand_does_not_join_the_word():
    reading = read(in_a_row(WORD, y=-30) + in_a_row(EARLIER[:3], x=20, y=85, step=40))
    assert (reading.cards, codes(reading)) == (WORD, [])


def test_a_low_ink_fan_is_not_read_as_its_two_ends():
    faces = [face(card, low_ink=True) for card in WORD[:4]]
    faces[1:3] = [face(card, "white", low_ink=True) for card in WORD[1:3]]
    assert "gap" in codes(read(in_a_row(faces, step=23.5), **CLOSE_UP))


@pytest.mark.slow
@pytest.mark.parametrize("scene", list(homes(0, 1, WORDS + PILES)), ids=WORDS + PILES)
def test_reads_every_kind(scene):
    assert scene.is_read(scan(scene.photo(), pile=scene.pile).cards)


@pytest.mark.slow
@pytest.mark.parametrize("scene", list(homes(0, 1, HIDDEN)), ids=HIDDEN)
def test_a_card_without_codes_is_read_or_missed_aloud(scene):
    reading = scan(scene.photo(), pile=scene.pile)
    assert scene.is_read(reading.cards) or reading.warnings
