"""Single frames of a growing word, through the watcher to the referee."""

import pytest

from cards.decks import GUMBALL
from tests.support.film.acts import Film
from tests.support.film.studio import Camera, Lying
from tests.support.film.watched import Watched

TRADE = GUMBALL.by_name["Give and Take 2"].id


def spell(word, skip=0):
    return [[card.id for card in GUMBALL.cards if card.letter == letter][skip] for letter in word]


class Scene(Watched):
    def __init__(self, data):
        super().__init__(data, "gumball")
        self.film = Film(5, cloth="wood")
        self.film.camera, self.film.hunting = Camera(300), 0
        self.look(self.film)

    def lay(self, cards, y=0, pitch=70, x=-90):
        for at, card in enumerate(cards):
            self.film.lay(Lying(card, complex(at * pitch + x, y), 0))
        self.look(self.film)

    @property
    def tiles(self):
        return self.state["watching"]["tiles"]


@pytest.fixture
def table(tmp_path):
    return Scene(tmp_path)


def test_tiles_grow_and_nothing_hints_at_the_verdict(table):
    views = []
    for word in ("CAT", "CTA"):
        table.film.sweep()
        for length in (1, 2, 3):
            table.film.others = ()
            table.lay(spell(word[:length]))
            assert table.tiles == spell(word[:length])
        views.append(table.state | {"watching": table.state["watching"] | {"at": 0, "tiles": []}})
    assert views[0] == views[1]
    assert table.state["version"] == 0


@pytest.mark.parametrize("pitch", [70, 20])
def test_a_played_word_is_ignored_until_it_is_undone(table, pitch):
    table.lay(spell("CAT"), y=-55, pitch=pitch)
    assert [GUMBALL.by_id[card].letter for card in table.tiles] == list("CAT")
    table.tap("word", cards=table.tiles)
    table.film.relight()
    table.look(table.film)
    assert table.tiles == []
    table.tap("undo")
    table.look(table.film)
    assert [GUMBALL.by_id[card].letter for card in table.tiles] == list("CAT")
    table.tap("word", cards=table.tiles)
    table.lay(spell("DOG"), y=55)
    assert table.tiles == spell("DOG")


def test_a_word_that_did_not_count_is_not_offered_to_the_next_player(table):
    table.lay(spell("TXQ"))
    assert table.tap("word", cards=table.tiles)["turn"] == 1
    table.look(table.film)
    assert table.tiles == []


def test_a_give_and_take_card_is_logged_once_and_only_at_rest(table):
    table.look(table.film, table.film.hold(TRADE, seconds=1) - 0.8)
    assert table.state["version"] == 0
    table.lay([TRADE])
    assert (table.state["turn"], table.state["log"][-1]["kind"], table.tiles) == (1, "trade", [])
    table.film.knock()
    table.look(table.film)
    table.referee = type(table.referee)(table.store)
    table.look(table.film)
    table.tap("undo")
    table.look(table.film)
    assert (table.state["version"], table.state["turn"]) == (2, 0)


def test_a_give_and_take_card_that_cannot_be_played_is_refused(table):
    table.tap("fix", hands=[10, 1, 1])
    table.lay([TRADE])
    assert table.ask["text"] == "Nobody has 2 cards to take. Take the card back."
    table.film.sweep()
    table.look(table.film)
    assert (table.ask, table.state["turn"]) == (None, 0)


def test_a_card_drawn_from_the_shuffle_that_opens_a_turn_is_seen(table):
    table.lay(spell("CAT"))
    table.tap("word", cards=table.tiles)
    table.tap("fix", draw_pile=0)
    table.look(table.film)
    assert table.tiles == []
    table.film.others = ()
    table.look(table.film)
    table.lay(spell("ACT"))
    assert table.tiles == spell("ACT")


def test_a_covered_card_between_two_that_arrive_with_it_is_not_lost(table):
    word = spell("PLANS")
    table.lay(word[:1])
    for card, x in zip(word[1:], (-60, -33, -13, 17), strict=True):
        table.film.lay(Lying(card, x, 0))
    table.look(table.film)
    assert [GUMBALL.by_id[card].letter for card in table.tiles] == list("PLANS") or table.ask


@pytest.mark.parametrize("y", [55, -55], ids=["below", "in line"])
def test_a_typed_word_beside_the_next_is_left_out(table, y):
    table.film.camera = Camera(380)
    table.lay(spell("CAT"), y=-55, pitch=30, x=-170)
    table.tap("word", cards=list("CAT"))
    table.lay(spell("DOG"), y=y, pitch=66, x=-35)
    assert (table.tiles, table.ask) == (spell("DOG"), None)


def test_a_hand_that_lies_near_the_word_is_left_out(table):
    table.lay(spell("JUMP"), y=-52)
    table.lay(spell("DOG"), y=52)
    assert (table.tiles, table.ask["code"]) == (spell("DOG"), "other_cards")


@pytest.mark.parametrize(("height", "advice"), [(120, "higher"), (270, "good"), (450, "lower")])
def test_mini_cards_are_read_and_framed_by_their_own_size(table, height, advice):
    table.film.camera = Camera(height / 0.7)  # the same picture as cards of 70%
    table.lay(spell("CAT"), x=-70)
    assert table.state["watching"]["framing"] == advice
    assert advice != "good" or table.tiles == spell("CAT")
