"""Untidy tables. The photos in `rough/` come from another simulator, and show the first release's cards."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from companion.scan import scan
from tests.companion.scan.samples import EARLIER, LONG, PILE, WORD, codes, one_fast, read, without_reader
from tests.support.photos import encoded, face_file, in_a_row, overhead, photo_of
from tests.support.roughphoto import HIDDEN, Rough, roughs

FOLDER = Path(__file__).with_name("rough")
KINKED = ("GB1-048", "GB1-060", "GB1-072", "GB1-069", "GB1-012", "GB1-097", "GB1-076")
PHOTOS = {photo["file"]: photo for photo in map(json.loads, (FOLDER / "expected.jsonl").read_text().splitlines())}


def scanned(name):
    photo = PHOTOS[name]
    return scan((FOLDER / name).read_bytes(), pile=photo["pile"], game=photo["game"], played=photo["played"])


@pytest.mark.parametrize("name", one_fast([name for name in PHOTOS if name != "hand-over-end.jpg"]))
def test_reads_the_very_cards(name):
    reading = scanned(name)
    assert (list(reading.cards), codes(reading)) == (PHOTOS[name]["cards"], [])


def test_a_card_that_shows_only_a_strip_beside_a_hand_is_missed_aloud():
    reading = scanned("hand-over-end.jpg")
    assert (list(reading.cards), codes(reading)) == (PHOTOS["hand-over-end.jpg"]["cards"][:2], ["unread_end"])


@pytest.mark.parametrize("scene", list(roughs(0, 2, ["pivoted-fan", "off-centre"]))[2:], ids=lambda scene: scene.kind)
@pytest.mark.slow
def test_reads_the_kinds_that_those_lack(scene):
    reading = scan(scene.photo(face_file), pile=scene.pile, played=scene.played)
    assert scene.is_read(reading.cards)


@pytest.mark.parametrize("scene", list(roughs(0, 1, HIDDEN)), ids=HIDDEN)
@pytest.mark.slow
def test_what_is_hidden_is_read_or_missed_aloud(scene):
    reading = scan(scene.photo(face_file), pile=scene.pile)
    assert scene.is_read(reading.cards) or reading.warnings


@pytest.mark.parametrize(("gap", "before"), one_fast([(60, 1), (45, 2), (30, 3), (45, 4)]))
def test_a_bare_gap_is_no_trouble(gap, before):
    placed = [
        (card, x + (gap - 6) * (index >= before) - gap / 2, y) for index, (card, x, y) in enumerate(in_a_row(WORD))
    ]
    reading = read(placed, size=(520, 200))
    assert (reading.cards, codes(reading)) == (WORD, [])


def test_two_words_in_line_are_not_joined_in_silence():
    placed = in_a_row(WORD[:3], x=-125) + in_a_row(EARLIER[:3], x=125)
    assert codes(read(placed, size=(560, 200))) == ["two_rows"]


@pytest.mark.parametrize(("apart", "side"), one_fast([(50, 1), (65, -1), (110, 1)]))
def test_a_played_word_in_line_is_left_out_however_close(apart, side):
    placed = in_a_row(WORD[:3], x=side * (140 + apart)) + in_a_row(EARLIER[:3], x=-side * 20)
    reading = read([(card, x - side * 110, y) for card, x, y in placed], size=(620, 200), played=EARLIER)
    assert (reading.cards, codes(reading)) == (WORD[:3], [])


@pytest.mark.parametrize("indexes", one_fast([[0, 4], [0], [2], [4]]))
def test_lone_played_cards_in_a_word_are_not_dropped_in_silence(indexes):
    reading = read(in_a_row(WORD), size=(480, 200), played=[WORD[index] for index in indexes])
    assert reading.cards == WORD or codes(reading) == ["two_rows"]


def test_the_new_word_is_read_when_a_played_one_is_nearer_the_middle():
    reading = read(in_a_row(EARLIER, y=-20) + in_a_row(WORD, y=120), played=EARLIER)
    assert (reading.cards, codes(reading)) == (WORD, [])


def test_a_mirrored_picture_keeps_its_outlines():
    picture = overhead(in_a_row(WORD[:3], x=40), size=(360, 200))
    plain, mirrored = (scan(encoded(image)) for image in (picture, ImageOps.mirror(picture)))
    assert (mirrored.cards, codes(mirrored)) == (WORD[:3], [])
    for one, other in zip(plain.outlines, mirrored.outlines, strict=True):
        assert [1 - x for x, _ in other] == pytest.approx([x for x, _ in one], abs=0.005)


def test_reads_a_mirrored_pile():
    picture = Image.open(io.BytesIO(photo_of(PILE[:3], "pile", 2, long_side=1280)))
    assert scan(encoded(ImageOps.mirror(picture)), pile=True).cards == PILE[2:3]


def test_reads_a_mirrored_word_too_shaken_to_decode():
    photo = encoded(ImageOps.mirror(overhead(in_a_row(LONG[:3]), size=(300, 160), zoom=2)))
    assert scan(photo, decoder=without_reader).cards == LONG[:3]


@pytest.mark.slow
def test_a_card_under_glare_in_a_tight_fan_of_four_is_not_dropped_silently():
    scene = Rough("glare", 3473457818, ("GB1-010", "GB1-096", "GB1-098", "GB1-051"))
    reading = scan(scene.photo(face_file))
    assert scene.is_read(reading.cards) or reading.warnings


@pytest.mark.slow
@pytest.mark.parametrize(
    "scene",
    [
        Rough("pivoted-fan", 1388096152, ("GB1-077", "GB1-053", "GB1-012", "GB1-092", "GB1-059", "GB1-006")),
        Rough("hand", 127706554, ("GB1-080", "GB1-012", "GB1-042", "GB1-070")),
        Rough("in-line", 2048678001, KINKED, played=("GB1-050", "GB1-096", "GB1-038")),
    ],
    ids=["a wide fan", "a card askew under a hand", "a row with a kink"],
)
def test_a_card_that_lies_off_the_row_is_found(scene):
    assert scene.is_read(scan(scene.photo(face_file), played=scene.played).cards)
