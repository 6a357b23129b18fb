import hashlib
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from PIL import ImageColor

from cards.codes import Corner, code_square, code_text
from cards.colors import INK, WHITE, Color
from cards.decks import CARDS, DECKS, RUMBLE, deck_of
from printing.drawing.palette import GOLD, GRAPE, GREY, MIST, PINK
from printing.export import face_image
from printing.qr import modules
from tests.printing.paper import assert_inside_safe_line, codes_of, lettering, read_codes
from tests.support.vision import VISIONS, ciede2000, contrast, ink, lab, seen

PX = 750 / 63.5
DESIGNS = list({card.name: card for card in CARDS.values()}.values())

both_inks = pytest.mark.parametrize("low_ink", [False, True])
some_or_all = pytest.mark.parametrize(
    "designs",
    [pytest.param([*DESIGNS[::9], DESIGNS[-1]], id="some"), pytest.param(DESIGNS, id="all", marks=pytest.mark.slow)],
)


@cache
def grey_face(card, low_ink):
    return np.asarray(face_image(card, low_ink=low_ink).convert("L"))


def area(face, left, top, right, bottom):
    return face[max(0, round(top * PX)) : round(bottom * PX), max(0, round(left * PX)) : round(right * PX)]


def test_the_codes_modules_never_change():
    bits = np.array([modules(text) for text in codes_of(CARDS.values())])
    assert bits.shape == (404, 21, 21)
    assert hashlib.sha256(bits.tobytes()).hexdigest()[:16] == "7fdcf6faf3a65f92"


@pytest.mark.parametrize("game", DECKS)
def test_codes_are_upright_version_1_level_h_and_in_their_corners(game):
    card, size = DECKS[game].cards[41], DECKS[game].code_size
    found = {code.text[-1]: code for code in read_codes(face_image(card))}
    for corner, (left, top) in {"A": (3, 85.9 - size), "B": (60.5 - size, 3)}.items():
        code = found[corner]
        assert (code.text, code.rotation, code.ec_level) == (card.id + corner, 0, "H")
        first, last = code.position.top_left, code.position.bottom_right
        spot = np.array([first.x, first.y, last.x, last.y]) / PX
        assert spot == pytest.approx([left, top, left + size, top + size], abs=0.2)


@both_inks
@some_or_all
def test_only_the_code_is_inside_a_codes_white_margin(low_ink, designs):
    for card in designs:
        for corner in Corner:
            face, square = grey_face(card, low_ink).copy(), code_square(deck_of(card), corner)
            left, top, right, bottom = square.left, square.top, square.left + square.size, square.top + square.size
            middles = (np.arange(21) + 0.5) * square.size / 21
            read = face[np.ix_(((top + middles) * PX).astype(int), ((left + middles) * PX).astype(int))]
            assert (read == np.where(modules(code_text(card, corner)), 0, 255)).all(), card.name
            area(face, left - 0.15, top - 0.15, right + 0.15, bottom + 0.15)[:] = 255
            assert area(face, left - 3, top - 3, right + 3, bottom + 3).min() == 255, card.name


@both_inks
@some_or_all
def test_faces_keep_a_white_border_for_the_knife(low_ink, designs):
    for card in designs:
        face = grey_face(card, low_ink).copy()
        area(face, 2.5, 2.5, 61, 86.4)[:] = 255
        assert face.min() == 255, card.name


@pytest.mark.slow
@both_inks
@pytest.mark.parametrize("game", DECKS)
def test_a_fanned_hand_tells_every_card_apart_in_black_and_white(game, low_ink):
    cards = [card for card in DESIGNS if deck_of(card).game == game]
    corners = {card.name: area(grey_face(card, low_ink), 0, 0, 14, 26) < 110 for card in cards}
    for first, second in combinations(corners, 2):
        square_millimetres = (corners[first] != corners[second]).sum() / PX**2
        assert square_millimetres > 2, (first, second)


@both_inks
@pytest.mark.parametrize(("card_id", "game"), [("GB1-101", "gumball"), ("RB1-090", "rumble")])
def test_wilds_show_each_colour_with_its_glyph_in_a_fanned_hand(card_id, game, low_ink):
    corner = area(
        np.asarray(face_image(CARDS[card_id], low_ink=low_ink)), 0, 0, 14, {"gumball": 26, "rumble": 14}[game]
    )
    for color in DECKS[game].colors:
        rows, columns = np.nonzero((corner == ImageColor.getrgb(color.hex)).all(axis=2))
        patch = corner[rows.min() + 8 : rows.max() - 8, columns.min() + 8 : columns.max() - 8]
        assert (patch == ImageColor.getrgb(color.text_hex)).all(axis=2).sum() > 0.5 * PX**2, color


@both_inks
@some_or_all
def test_a_gumball_letter_is_28_mm_tall_and_in_the_middle(low_ink, designs):
    for card in designs:
        if card.game == "gumball" and card.letter:
            _, letters = lettering(card, low_ink)
            _, (left, top, right, bottom) = max(letters)
            assert bottom - top >= 28, card.name
            assert (left + right) / 2 == pytest.approx(63.5 / 2, abs=2), card.name


@pytest.mark.slow
@pytest.mark.parametrize(("low_ink", "most"), [(False, (0.360, 0.614)), (True, (0.137, 0.168))])
def test_gumballs_faces_keep_to_their_share_of_ink(low_ink, most):
    """In black and white, and in colour, as a share of a card that is solid ink."""
    shares = [ink(face_image(card, low_ink=low_ink)) for card in DECKS["gumball"].cards]
    assert (np.mean(shares, axis=0) <= most).all()


@pytest.mark.parametrize("rumbler", RUMBLE.characters.values())
def test_a_rumbler_shows_its_rival_and_its_combo_at_9_points_or_more(rumbler):
    card = next(card for card in RUMBLE.cards if card.rumbler is rumbler)
    text, letters = lettering(card)
    assert f"{rumbler.combo.upper()} {rumbler.combo_text}" in text
    assert not rumbler.rival or f"Rival: {rumbler.rival.title()}" in text
    assert (f"On another {rumbler.title()}:" in text) != rumbler.rainbow
    assert min(size for size, (_, top, _, _) in letters if top > 68) >= 9


@pytest.mark.parametrize("rumbler", RUMBLE.characters.values())
def test_a_combos_words_keep_clear_of_their_banner(rumbler):
    card = next(card for card in RUMBLE.cards if card.rumbler is rumbler)
    rows = area(grey_face(card, False), 22, 66, 58, 86) < 128
    banner_end = np.flatnonzero(rows.all(axis=1)).max()
    first_word = banner_end + 2 + np.flatnonzero(rows[banner_end + 2 :].any(axis=1)).min()
    assert (first_word - banner_end) / PX > 1.2


@both_inks
@some_or_all
def test_each_face_gives_its_id_and_colour_and_keeps_its_text_inside_the_safe_line(low_ink, designs):
    for card in designs:
        text, letters = lettering(card, low_ink)
        assert card.id in text
        assert not card.color or card.color.upper() in text
        assert min(size for size, _ in letters) >= 6, card.name
        assert_inside_safe_line(letters)


def test_the_colour_distance_matches_its_published_examples():
    # Sharma, Wu and Dalal (2005), pairs 1 and 17.
    assert ciede2000((50, 2.6772, -79.7751), (50, 0, -82.7485)) == pytest.approx(2.0425, abs=1e-4)
    assert ciede2000((50, 2.5, 0), (73, 25, -18)) == pytest.approx(27.1492, abs=1e-4)


@pytest.mark.parametrize("vision", VISIONS)
def test_the_five_colours_stay_far_apart(vision):
    for first, second in combinations(Color, 2):
        assert ciede2000(lab(seen(first.hex, vision)), lab(seen(second.hex, vision))) > 17, (first, second)


@pytest.mark.parametrize("vision", VISIONS)
def test_text_stands_out_from_its_ground(vision):
    pairs = [(color.text_hex, color.hex) for color in Color]
    pairs += [(GOLD, INK), (PINK, INK), (WHITE, GRAPE), (GRAPE, MIST), (GREY, WHITE)]
    for text, ground in pairs:
        assert contrast(text, ground, vision) >= 4.5, (text, ground)
