"""A pack's file, and the ids that are made from it."""

import codecs
import random
import unicodedata

import pytest
import tomli_w

from cards.codes import UnknownPack, read_code
from cards.packs.fields import PRINTABLE, BadPack
from cards.packs.reader import make_pack, read_pack
from companion.packs.bundle import unpack
from printing.lettering import check_text
from tests.support.packs import VOWELS, WIZARDS


def read(text):
    return read_pack(text)


def names(text):
    return {card.id: card.name for card in read(text).set.cards}


def test_a_pack_becomes_cards_with_rivals_and_words():
    pack = read(WIZARDS)
    wizard, dragon, cake = pack.set.characters.values()
    assert (pack.slug, len(pack.set.cards)) == ("wizards-and-dragons", 18)
    assert (wizard.rival.name, dragon.rival.name, cake.rival, cake.rainbow) == (dragon.name, wizard.name, None, True)
    assert wizard.combo_text == "The next player draws 2. Play runs the other way."
    assert cake.combo_text == "Goes on any card. Call a colour. Everyone else draws 1."
    assert [*names(VOWELS).values()] == ["blue I", "blue O", "red A", "red E", "red E", "wild", "wild"]


def test_ids_are_as_they_were_first_printed():
    """These are on paper. If this fails, mend the code."""
    printed = {
        "blue wizard": "R2M589BG6",
        "birthday cake": "R0S0F06R6",
        "red E": "G3G8BN5PX",
        "wild": "G92RW3VGF",
        "Give and Take 3": "G6ZSPSCVF",
    }
    ids = names(WIZARDS) | names(VOWELS + "trades = [3]")
    assert {name: card_id for card_id, name in ids.items()}.items() >= printed.items()


def test_ids_fit_the_code_and_are_known_for_a_packs():
    for card_id in names(WIZARDS) | names(VOWELS):
        with pytest.raises(UnknownPack, match=f"{card_id}.*Import its pack"):
            read_code(f"{card_id}A")
        assert len(card_id) == 9


def test_no_edit_gives_an_id_to_another_card():
    head, *cards = WIZARDS.split("\n\n")
    before = names(WIZARDS)
    for same in (
        "\n\n".join([head, *reversed(cards)]),
        WIZARDS.replace('"reverse"', '"skip"').replace("Fireball", "Zap"),
        WIZARDS.replace('"Wizard"', '" WIZARD"'),
        WIZARDS.replace('name = "Wizards and Dragons"', 'name = "Renamed"\nid = "Wizards and Dragons"'),
        tomli_w.dumps(read(WIZARDS).document),
    ):
        assert names(same) == before
    assert names(WIZARDS.replace("copies = 2", "copies = 1")).items() < before.items()
    assert names(WIZARDS.replace("copies = 2", "copies = 3")).items() > before.items()
    renamed = names(WIZARDS.replace('"Dragon"', '"Troll"'))
    assert {before[each] for each in before.keys() - renamed} == {name for name in before.values() if "dragon" in name}
    assert all(before[each] == renamed[each] for each in before.keys() & renamed)
    assert names(VOWELS.replace("AEE", "UEAEE")).items() > names(VOWELS).items()


def test_two_families_wizards_are_different_cards():
    packs = [WIZARDS, WIZARDS.replace("and Dragons", "of ours"), f'id = "a"\n{WIZARDS}', f'id = "b"\n{WIZARDS}']
    assert len({card_id for text in packs for card_id in names(text)}) == 4 * 18


CAFE = WIZARDS.replace("Dragon", "Dragón")


@pytest.mark.parametrize(
    "file",
    [
        codecs.BOM_UTF8 + CAFE.replace("\n", "\r\n").encode(),
        CAFE.replace("\n", "\r").encode(),
        CAFE.encode("utf-16"),
        CAFE.encode("cp1252"),
        unicodedata.normalize("NFD", CAFE).encode(),
        CAFE.replace("rumble", "RUMBLE").replace("name", "Name").replace('do = "draw"', 'DO = "Draw"').encode(),
        CAFE.replace("copies = 2", 'copies = "2"').replace('rival = "Wizard"', "").encode(),
    ],
    ids=["BOM and CRLF", "CR", "UTF-16", "Windows-1252", "loose accents", "letter case", "one rival named"],
)
def test_files_as_people_save_them(file):
    assert unpack(file).pack.document == read(CAFE).document


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ('"rumble"', '"rumbel"', "Line 1: “game” cannot be “rumbel”. Did you mean “rumble”?"),
        ('"Fireball"', "Fireball", "Line 8: This is not TOML (invalid value). Put text in quotes"),
        ('"Fireball"', "“Fireball”", "straight quotes"),
        ('"Fireball"', '"Fireball', "A closing quote"),
        ('combo = "Hoard"', 'cobmo = "Hoard"', "Line 14, Dragon: A rumbler has no “cobmo”. Did you mean “combo”?"),
        ('combo = "Hoard"', "", "Line 11, Dragon: “combo” is missing."),
        (
            'rival = "Dragon"',
            'rival = "Dargon"',
            "Line 6, Wizard: Its rival “Dargon” is not a rumbler of this pack. Did",
        ),
        ('rival = "Dragon"', 'rival = "wizard"', "cannot be its own rival"),
        ('"Birthday Cake"', '"Blue Wizard"', "Line 18, Blue Wizard: Another card is called"),
        ("Birthday Cake", "Cake 🎂", "cannot print “🎂” (birthday cake)"),
        ("Birthday Cake", "Cake\\u001b[2J", "Line 18, Cake?[2J: The cards’ typefaces cannot print U+001B"),
        ("Birthday Cake", "C" * 41, "has 41 characters, and 40 fit"),
        ("copies = 2", "copies = 1000000000", "Line 7, Wizard: “copies” must be a whole number from 1 to 10"),
        ("cards = 2", "cards = true", "“cards” must be a whole number from 1 to 20"),
        ('"fewest"', '"me"', "Line 15, Dragon: You cannot give a card to yourself."),
        ('"opponents"', '"everyone"', "Did you mean “opponents”?"),
        ('{ do = "reverse" }', '\n{ do = "reverse", who = "me" }', "Line 10, Wizard: “reverse” takes no “who”."),
        ('{ do = "reverse" }', '{ do = "draw" }', "“draw” must say who."),
        ('{ do = "reverse" }', '{ do = "reverse" },' * 6, "There are 7 effects, and 6 is the most."),
        ('{ do = "reverse" }', '"reverse"', "“effects” is not in the right form."),
        ("cards = 2", 'unless = "Zombi"', "Did you mean “Zombie”?"),
        ("cards = 2", "tied = 1", "Only “fewest” and “most” can be tied."),
        ("copies = 2", 'cut_out = "no"', "“cut_out” must be true or false"),
        ("game =", "format = 2\ngame =", "newer Cardside"),
        pytest.param("game =", f"#{'.' * 64_000}\ngame =", "64 kB at most", id="too long"),
        pytest.param("copies = 2", f"copies = {'[' * 9000}", "nested too deeply", id="too deep"),
        pytest.param(WIZARDS, VOWELS.replace("red", "rde"), "Line 3: Gumball has no “rde”.", id="colour"),
        pytest.param(WIZARDS, VOWELS.replace("AEE", "Aß"), "“ß” cannot be a Gumball card.", id="letter"),
        pytest.param(WIZARDS, VOWELS.replace("AEE", "E" * 300), "304 cards", id="too many"),
        pytest.param(WIZARDS, 'game = "rumble"\nname = "x"', "The pack has no cards.", id="empty"),
    ],
)
def test_one_slip_is_one_mistake_with_its_place_and_a_fix(right, wrong, said):
    with pytest.raises(BadPack) as refused:
        unpack(WIZARDS.replace(right, wrong, 1).encode())
    (mistake,) = refused.value.mistakes
    assert said in str(mistake)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_no_name_is_misread_since_its_ids_would_change(encoding):
    dice = random.Random(1)
    letters = [each for each in sorted(PRINTABLE) if each.isalpha() and each.encode(encoding, "ignore")]
    for alphabet in (letters, "abcdefghinorst éãñü’") * 60:
        text = WIZARDS.replace("and Dragons", "".join(dice.choices(alphabet, k=dice.randint(1, 30))))
        assert unpack(text.encode(encoding)).pack == read(text)


def test_every_mistake_is_named_at_once():
    with pytest.raises(BadPack) as refused:
        read(WIZARDS.replace("copies = 2", "copies = 0").replace('"give"', '"gave"'))
    assert [mistake.line for mistake in refused.value.mistakes] == [7, 15, 19]


def test_a_pack_is_read_back_as_it_was_written():
    """Some capitals have no small letter that can be printed, and an id is in small letters."""
    letters = "".join(sorted(PRINTABLE))
    for start in range(0, len(letters), 40):
        pack = make_pack({"game": "gumball", "name": letters[start : start + 40], "wilds": 1})
        assert read(tomli_w.dumps(pack.document)) == pack


def test_every_letter_that_a_pack_may_use_can_be_printed():
    check_text("".join(PRINTABLE))
