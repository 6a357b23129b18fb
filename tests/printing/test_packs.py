"""Printing any deck: ticked sets, and packs with their own names and pictures."""

from dataclasses import replace

import numpy as np
import pytest

from cards.codes import Corner, code_square
from cards.decks import RUMBLE, STANDARD, deck_of
from printing.art import own_character
from printing.export import export_pictures, face_image
from printing.lettering import check_text
from printing.options import PrintError, PrintOptions
from printing.pdf import make_pdf
from printing.stock import Stock
from tests.printing.packs import FULL_SQUARE, LONG_TEXT, NEXT_DOOR, STOCK, VOWELS, WIZARDS, WORDY, drawing, feud, pack
from tests.printing.paper import (
    assert_inside_safe_line,
    codes_of,
    grey,
    inked_box,
    lettering,
    page_texts,
    pdf_of,
    read_codes,
)
from tests.printing.test_faces import area
from tests.support.flat_svg import is_flat

WIZARD, DRAGON, CAKE = (WIZARDS.cards[place] for place in (0, 4, 8))
FACES = [WIZARD, DRAGON, CAKE, WORDY.cards[0], WORDY.cards[4], NEXT_DOOR.cards[0], NEXT_DOOR.cards[4], VOWELS.cards[0]]
TEAL = (0x12, 0xA5, 0xB8)


def options(part, *sets, stock=STOCK):
    return PrintOptions("rumble", part, "letter", sets=sets, stock=stock)


def words(part, *sets):
    return " ".join(page_texts(pdf_of(options(part, *sets))))


@pytest.mark.parametrize("low_ink", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize("card", FACES, ids=lambda card: card.id)
def test_a_pack_card_scans_and_keeps_to_its_margins_whatever_its_picture_and_words(card, low_ink):
    picture = face_image(card, low_ink=low_ink, stock=STOCK)
    assert sorted(code.text for code in read_codes(picture)) == codes_of([card])
    face = np.array(picture.convert("L"))
    for corner in Corner:
        square = code_square(deck_of(card), corner)
        left, top, right, bottom = square.left, square.top, square.left + square.size, square.top + square.size
        area(face, left - 0.15, top - 0.15, right + 0.15, bottom + 0.15)[:] = 255
        assert area(face, left - 3, top - 3, right + 3, bottom + 3).min() == 255
    area(face, 2.5, 2.5, 61, 86.4)[:] = 255
    assert face.min() == 255
    text, letters = lettering(card, low_ink, STOCK)
    assert card.id in text
    assert_inside_safe_line(letters)


def test_long_names_and_texts_are_printed_whole_with_their_accents():
    text, letters = lettering(WORDY.cards[0], stock=STOCK)
    assert "ŻÓŁTA WIEDŹMA FROM PŘEROV" in text
    assert LONG_TEXT in text
    assert min(size for size, (_, top, _, _) in letters if top > 69) > 8


def share_of(color, card, box):
    return (area(np.asarray(face_image(card, stock=STOCK)), *box) == color).all(axis=2).mean()


def test_a_picture_is_framed_or_cut_out_and_shows_in_the_corner_too():
    middle, beside_the_legs, portrait = (32, 36, 42, 38), (25, 48, 28, 51), (7, 20.4, 10, 21.6)
    for card in (WIZARD, DRAGON):
        assert share_of(TEAL, card, middle) > 0.9
        assert share_of(TEAL, card, portrait) > 0.5
    assert share_of((255, 255, 255), WIZARD, beside_the_legs) == 1
    assert share_of((255, 255, 255), DRAGON, beside_the_legs) == 0


def test_a_card_with_no_picture_has_an_empty_frame_to_draw_in():
    assert share_of((255, 255, 255), WORDY.cards[4], (20, 23, 54, 50)) == 1
    assert "Draw me!" in lettering(WORDY.cards[0], stock=STOCK)[0]


def test_only_a_pack_with_a_note_gets_a_seal():
    sealed = ["Our own invention" in lettering(card, stock=STOCK)[0] for card in (CAKE, VOWELS.cards[0], FACES[3])]
    assert sealed == [True, True, False]


@pytest.mark.parametrize("repeats", [0, 1, 2, 3])
def test_a_seal_never_covers_a_long_name(repeats):
    text = " ".join(["Everybody hops round the table on one leg, and whoever wobbles draws two cards."] * repeats)
    sealed = pack(8, "sealed", *feud("Grandmother Wolfmoon", "Imp", text=text), note="ours")
    _, letters = lettering(sealed.cards[0], stock=Stock(STANDARD.plus([sealed])))
    name = [box for size, box in letters if size > 9 and 42 < box[1] < 66]
    assert len(name) >= 19
    assert all(left > 15 or top > 53.5 for left, top, _, _ in name)


def test_two_families_wizards_in_one_process_keep_their_own_rivals():
    assert "Rival: Dragon" in lettering(WIZARD, stock=STOCK)[0]
    assert "Rival: WWW" in lettering(NEXT_DOOR.cards[0], stock=STOCK)[0]


def test_a_pack_prints_just_its_cards_and_stores_each_picture_once():
    pdf = pdf_of(options("deck", "wizards"))
    assert sorted(code.text for page in (0, 1) for code in read_codes(grey(pdf, page))) == codes_of(WIZARDS.cards)
    assert pdf.count(b"/Subtype /Image") == 6  # a figure and a face each, and the clear one's two masks
    assert make_pdf(options("deck", "wizards")) == pdf


def test_the_extras_follow_the_sets():
    sets = ("ninja-pirate", "wizards")
    rules, box = words("rules", *sets), words("box", *sets)
    assert "Four rumblers, two feuds, one winner" in rules
    assert "34 cards" in rules
    assert "Wizard: Fireball The next player draws 2." in rules
    assert "Birthday Cake: Party" in rules
    assert not [name for name in ("Zombie", "Unicorn", "Body Slam") if name in rules]
    assert "34 cards: Ninja and Pirate, Wizards." in box
    assert "× 13.5 mm" in box
    assert [words("reference", *some).count("VS") // 6 for some in (sets, ("unicorns",))] == [2, 0]


def test_many_rumblers_run_on_to_more_pages_and_stay_on_the_reference_card():
    crowd = pack(5, "crowd", *(each for number in range(24) for each in feud(f"Elf {number}", f"Orc {number}")))
    rules = options("rules", "crowd", stock=Stock(STANDARD.plus([crowd])))
    texts = page_texts(pdf := make_pdf(rules))
    assert [" ".join(texts).count(f"Orc {number}: Snooze") for number in range(24)] == [1] * 24
    assert min(inked_box(grey(pdf, page, 2), 2).min() for page in range(len(texts))) >= 13.5
    (text,) = page_texts(make_pdf(replace(rules, part="reference")))
    assert text.count("VS") == 6 * 24


def test_each_choice_of_sets_has_its_own_file_name(tmp_path):
    standard = [each.slug for each in RUMBLE.sets]
    assert options("deck", *reversed(standard)).filename == "rumble-letter.pdf"
    assert options("box", "wizards").filename == "rumble-wizards-box-letter.pdf"
    assert options("deck", *standard[1:]).filename != options("deck", *standard[:-1]).filename
    files = export_pictures(PrintOptions("gumball", sets=("vowels",), stock=STOCK), "tts", tmp_path)
    assert files[-1].name == "gumball-vowels-tts.json"


@pytest.mark.parametrize(
    ("pictures", "cause"), [({}, "“paper.png” is missing"), ({"picture": lambda _: drawing("white")[:300]}, "damaged")]
)
def test_a_lost_or_damaged_picture_is_refused(pictures, cause):
    with pytest.raises(PrintError, match=cause):
        face_image(WIZARD, stock=Stock(STOCK.catalogue, **pictures))


@pytest.mark.parametrize("text", ["Żółć", "Zoe\u0308", "Ğüneş’s (big) \\ “π”"])
def test_latin_letters_can_be_printed_however_they_were_typed(text):
    check_text(text)
    card = pack(6, "one", *feud(text, "Other")).cards[0]
    assert "\0" not in lettering(card)[0]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Жук", "“Ж” \\(cyrillic capital letter zhe"),
        ("Cake 🎂", "birthday cake"),
        ("a\tb", "u\\+0009"),
        ("x\u0301", "acute"),
    ],
)
def test_other_letters_are_refused_by_name_and_never_drawn_as_boxes(text, named):
    with pytest.raises(PrintError, match=named):
        check_text(text)
    with pytest.raises(PrintError, match="cannot print"):
        face_image(pack(6, "one", *feud("One", "Other", text=text)).cards[0])


def test_our_own_drawings_are_flat():
    assert all(is_flat(svg) for svg in (FULL_SQUARE, *map(own_character, RUMBLE.characters)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"<circle", b"<script>1</script><circle"),
        (b"<circle", b'<image href="face.png"/><circle'),
        (b"<circle", b'<circle onclick="1"'),
        (b"<circle", b'<circle transform="scale(2)"'),
        (b"#7A1FA2", b"url(#fade)"),
        (b"<svg", b'<!DOCTYPE svg [<!ENTITY a "b">]><svg'),
        (b"<svg", b'<?xml-stylesheet href="a.css"?><svg'),
        (b"0 0 100 100", b"0 0 210 297"),
        (b"<circle", b'<path d="M1e99 0 L1 1"/><circle'),
        (b"<circle", b'<path d="L C 1"/><circle'),
        (b"<circle", b"<path/><circle"),
        (b"</svg>", b""),
    ],
)
def test_an_svg_that_the_pen_would_draw_differently_is_not_flat(old, new):
    assert not is_flat(FULL_SQUARE.replace(old, new))
