"""Lists of lost cards, and what a reprint says about them."""

import pytest

from cards.decks import CARDS, STANDARD
from printing.options import PrintError, PrintOptions
from printing.selection import find_cards
from printing.stock import Stock
from tests.printing.packs import NEXT_DOOR, STOCK, VOWELS, WIZARDS, WORDY, feud, pack
from tests.printing.paper import page_texts, pdf_of


def test_every_card_is_found_by_its_id_and_by_its_name():
    assert find_cards(list(CARDS)) == tuple(CARDS.values())
    names = list(dict.fromkeys(card.name for card in reversed(CARDS.values())))
    assert find_cards(names) == tuple(copy for name in names for copy in CARDS.values() if copy.name == name)


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("  RED   s ", "red S"),
        ("S red", "red S"),
        ("heart S", "red S"),
        ("Blue-Ninja", "blue ninja"),
        ("the Rainbow Unicorn", "unicorn"),
        ("wild card", "wild"),
        ("wildcard", "wild"),
        ("Give & Take 2", "Give and Take 2"),
        ("Give-and-Take 1", "Give and Take 1"),
        ("red Ss", "red S"),
        ("blue werewolves", "blue werewolf"),
        ("blue zombies", "blue zombie"),
        ("2. red S", "red S"),
        ("give and take three", "Give and Take 3"),
        ("gb1-1", "blue A"),
        ("GB1-001B", "blue A"),
    ],
)
def test_cards_are_found_as_people_say_them(said, name):
    assert {card.name for card in find_cards([said])} == {name}


def test_a_list_keeps_its_order_and_prints_no_card_twice():
    found = find_cards(["GB1-112, RB1-007,", "Give and Take 3"])
    assert [card.id for card in found] == ["GB1-112", "RB1-007", "GB1-111"]


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("GB1-113", "from GB1-001 to GB1-112 and from RB1-001 to RB1-090"),
        ("red Q", "Did you mean yellow Q"),
        ("orange ninja", "Did you mean red ninja or green ninja"),
        ("blue nijna", "Did you mean blue ninja"),
        ("give and take", "Give and Take 1 or Give and Take 2"),
        ("red S blue ninja", "no card called"),
        ("1x ninja", "Say which colour: red ninja, green ninja, blue ninja or yellow ninja"),
        ("3 red S", "1 to 2 of red S"),
        ("2x red S, 1x red S", "1 to 2 of red S"),
        ("0x red S", "1 to 2 of red S"),
        ("red", "Say which card of that colour"),
        ("nijna", "Did you mean ninja"),
        ("R9ZZZZ001", "import the pack"),
        pytest.param("wild and " * 10**5, "more than 500", id="long sentence"),
        ("?!", "Try a name such as"),
        (" , ", "at least one card"),
        pytest.param("x" * 10**6, "too long", id="long name"),
        pytest.param("wild," * 10**5, "more than 500", id="long list"),
    ],
)
def test_an_unknown_card_gets_a_hint(said, cause):
    with pytest.raises(PrintError, match=cause):
        find_cards([said])


def ids(*names):
    return [card.id for name in names for card in CARDS.values() if card.name == name]


RED_S, BLUE_NINJA = ids("red S"), ids("blue ninja")


@pytest.mark.parametrize(
    ("said", "found"),
    [
        *((one, RED_S[:1]) for one in ["1x red S", "1 × Red S", "one red S", "a red S", "red S x1", "red S (x1)"]),
        *((two, RED_S) for two in ["2 red S", "1x red S, 1x red S", f"{RED_S[0]} and a red S"]),
        *(
            (between.join(["red S", "blue ninja"]), RED_S + BLUE_NINJA)
            for between in [" and ", " AND ", " & ", "+", "; ", "\n", "\r\n- ", ", and ", " and the "]
        ),
        ("ninjas", ids("red ninja", "green ninja", "blue ninja", "yellow ninja")),
        ("red and blue ninja", ids("red ninja", "blue ninja")),
        ("blue ninja and pirate and unicorn", ids("blue ninja", "blue pirate", "unicorn")),
        ("give and take 2 and wild", ids("Give and Take 2", "wild")),
        ("1 give and take 1", ids("Give and Take 1")[:1]),
        ("a red", ids("red A")),
        ("X", [card.id for card in CARDS.values() if card.name.endswith(" X")]),
        ("GB1-001 gb1-2 RB1-003.", ["GB1-001", "GB1-002", "RB1-003"]),
    ],
)
def test_a_list_is_read_as_people_write_it(said, found):
    assert found
    assert [card.id for card in find_cards([said])] == found


def reprint(game, only, sets=None):
    return PrintOptions(game, paper="a4", only=(only,), sets=sets, stock=STOCK)


def test_every_pack_card_is_found_by_its_id_and_by_its_name():
    for each in (WIZARDS, WORDY, NEXT_DOOR, VOWELS):
        assert reprint(each.game, ",".join(card.id.lower() for card in each.cards)).cards == each.cards
        for name in {card.name for card in each.cards}:
            copies = tuple(copy for copy in each.cards if copy.name == name)
            assert reprint(each.game, name, (each.slug,)).cards == copies


def test_a_name_means_the_deck_first_and_a_pack_only_if_no_other_has_it():
    assert [card.id for card in reprint("gumball", "red A").cards] == ids("red A")
    assert {card.name for card in reprint("rumble", "red salt and pepper").cards} == {"red salt and pepper"}
    with pytest.raises(PrintError, match="More than one pack"):
        reprint("rumble", "red wizard")
    with pytest.raises(PrintError, match="none of the sets that you chose"):
        reprint("rumble", "red ninja", ("wizards",))
    with pytest.raises(PrintError, match="Tick “Wordy” too, or in a command add --set wordy"):
        reprint("rumble", "red salt and pepper", ("wizards",))


@pytest.mark.parametrize("sets", [None, ("knights", "unicorns")])
def test_a_comma_inside_a_name_does_not_part_the_list(sets):
    stock = Stock(STANDARD.plus([pack(7, "knights", *feud("Ann, the Brave", "Stop; Go, and Wait"))]))
    only = ("1x red ann, THE brave, a unicorn; 1 blue Stop; Go, and Wait",)
    names = [card.name for card in PrintOptions("rumble", only=only, sets=sets, stock=stock).cards]
    assert names == ["red ann, the brave", "unicorn", "blue stop; go, and wait"]


def test_a_reprint_says_what_to_swap_on_the_sheet():
    options = reprint("gumball", "red S, 1x blue E, yellow Q")
    listing, whole, single = options.notes
    assert listing == "4 cards: 2 × red S, 1 × blue E, 1 × yellow Q."
    assert whole.endswith("in place of your old ones: red S.")
    assert f"replace only {ids('blue E')[0]} (blue E). If you still have" in single
    (text,) = page_texts(pdf_of(options))
    assert f"What to swap {listing} {whole} {single}" in text


def test_a_full_sheet_of_reprints_says_it_in_the_margin():
    (text,) = page_texts(pdf_of(reprint("rumble", "9 unicorns")))
    assert "swap each for the old card with its id" in text
