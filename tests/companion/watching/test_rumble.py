"""Single frames of a pile, through the watcher to the referee."""

from dataclasses import replace

import pytest

from cards.decks import RUMBLE
from cards.rumble.moves import Played
from companion.referee.errors import Stale
from companion.watch import session as watching
from tests.support.film.acts import Film
from tests.support.film.studio import Lying
from tests.support.film.watched import Watched


def card(name, copy=0):
    return [each.id for each in RUMBLE.cards if each.name == name][copy]


OPENING, ROBOT, PIRATE, SUMO = (card(f"red {name}") for name in ("ninja", "robot", "pirate", "sumo"))
WRONG = card("blue zombie")


class Scene(Watched):
    def __init__(self, data, seed=1, **options):
        super().__init__(data, "rumble")
        self.film = Film(seed, **{"height": (200, 240), "size": (960, 720), "aside": 0.1} | options)
        self.film.hunting, self.film.mess = 0, 6
        self.do("play", OPENING)

    def do(self, act, *args, **options):
        getattr(self.film, act)(*args, **options)
        self.look(self.film)

    def put(self, *cards):
        """(id, place, turn), with no frame in between."""
        self.film.pile += tuple(Lying(*each) for each in cards)
        self.look(self.film)

    @property
    def plays(self):
        return [(event.seat, event.card.id) for event in self.events if isinstance(event, Played)]


@pytest.fixture
def table(tmp_path):
    return Scene(tmp_path)


def test_the_first_card_opens_and_the_next_are_plays(table):
    assert (table.state["top"], table.plays, table.state["watching"]["framing"]) == ("red ninja", [], "good")
    table.do("play", ROBOT)
    table.do("play", card("unicorn"))
    table.do("play", WRONG)
    assert table.plays == [(0, ROBOT), (1, card("unicorn")), (2, WRONG)]
    assert (table.ask, table.touches) == (None, 0)


@pytest.mark.parametrize(("seed", "cloth"), [(2, "wood"), (3, "white"), (4, "gingham")])
def test_upsets_log_nothing_and_the_next_card_counts(tmp_path, seed, cloth):
    table = Scene(tmp_path, seed, cloth=cloth)
    table.do("play", ROBOT)
    table.do("play", SUMO)
    for z in (12, 50):
        left = table.film.hold(PIRATE, seconds=1, z=z)
        table.look(table.film, left - 0.8)
        table.look(table.film)
    for act in ("slap", "square", "knock", "relight", "reshuffle"):
        table.do(act)
        assert (len(table.plays), table.ask) == (2, None), act
    table.do("play", PIRATE)
    assert table.plays[2:] == [(2, PIRATE)]


@pytest.mark.parametrize("shift", [0, 4.5])
@pytest.mark.parametrize("turn", [-0.9, -1.2])
def test_an_unread_card_that_leaves_both_codes_of_the_last_in_view_is_reported(table, turn, shift, monkeypatch):
    """Out of focus, the old card's border can seem unbroken, and its place can seem a few millimetres out."""
    monkeypatch.setattr("companion.watch.frame.top_cards", lambda _picture, layout: layout.cards)
    table.do("play", ROBOT)
    robot = replace(table.film.pile[-1], at=table.film.pile[-1].at + shift)
    table.film.pile = (*table.film.pile[:-1], robot)
    table.put(("rumble", robot.at, robot.turn + turn))
    assert table.ask["code"] == "unreadable"


def test_a_card_counts_again_after_a_reshuffle(table):
    for each in (ROBOT, SUMO, PIRATE):
        table.do("play", each)
    table.do("reshuffle")
    table.do("play", ROBOT)
    assert table.plays[3:] == [(0, ROBOT)]


def test_a_film_that_starts_over_logs_nothing_twice(table):
    times = [table.film.wait(0.1)]
    for each in (ROBOT, SUMO, PIRATE):
        table.do("play", each)
        times.append(table.film.wait(0.1))
    for time in times:
        table.look(table.film, time - 0.05)
    assert (len(table.plays), table.ask) == (3, None)


def test_the_phone_may_be_lowered_in_mid_game(table):
    table.film.camera = replace(table.film.camera, height=table.film.camera.height * 0.85)
    table.look(table.film)
    table.do("play", ROBOT)
    assert table.plays == [(0, ROBOT)]


def test_a_wrong_card_is_refused_until_it_is_taken_back(table):
    table.do("play", WRONG)
    assert table.ask["alarm"]
    assert table.ask["text"].startswith("A blue Zombie does not go on the red Ninja.")
    table.do("take_back")
    assert table.ask is None
    table.do("play", ROBOT)
    table.do("play", WRONG)  # now a rival
    assert table.plays == [(0, ROBOT), (1, WRONG)]


def test_the_table_may_let_a_wrong_card_stand(table):
    table.do("play", WRONG)
    state = table.choose("Let it stand")
    assert (state["top"], state["hands"], state["turn"], table.ask) == ("blue zombie", (6, 7, 7), 1, None)
    state = table.tap("undo")
    assert (state["top"], state["hands"], state["turn"]) == ("red ninja", (7, 7, 7), 0)


def test_lifting_a_card_offers_undo_and_keeps_its_draws(table):
    table.do("play", ROBOT)
    table.tap("drew", seat=0, cards=2)
    table.do("take_back")
    assert table.ask["choices"] == ["Undo", "Keep it"]
    state = table.choose("Undo")
    assert (state["top"], state["hands"], state["turn"], table.ask) == ("red ninja", (9, 7, 7), 0, None)
    table.do("play", ROBOT)
    assert table.plays == [(0, ROBOT)]


def test_a_card_put_back_withdraws_the_offer(table):
    table.do("play", ROBOT)
    table.do("take_back")
    table.do("play", ROBOT)
    assert (table.plays, table.ask) == ([(0, ROBOT)], None)


def test_a_card_that_was_kept_may_be_put_back(table):
    table.do("play", ROBOT)
    table.do("take_back")
    table.choose("Keep it")
    table.do("play", ROBOT)
    table.do("play", SUMO)
    assert (table.plays, table.ask) == ([(0, ROBOT), (1, SUMO)], None)


@pytest.mark.parametrize(("choice", "plays"), [("Undo", [(0, SUMO)]), ("Keep it", [(0, ROBOT), (1, SUMO)])])
def test_a_card_played_in_place_of_a_lifted_one_waits(table, choice, plays):
    table.do("play", ROBOT)
    table.do("take_back")
    table.do("play", SUMO)
    assert table.plays == [(0, ROBOT)]
    table.choose(choice)
    assert table.plays == plays


def test_two_cards_at_once_are_logged_from_the_bottom_up(table):
    table.put((ROBOT, -8 + 8j, 0), (SUMO, 14 - 12j, 0))
    assert (table.plays, table.ask) == ([(0, ROBOT), (1, SUMO)], None)


def test_it_asks_when_the_order_is_unsure(table):
    table.put((ROBOT, -24 + 20j, 0), (PIRATE, 24 - 20j, 0), (SUMO, 0, 0))
    assert sorted(table.ask["choices"]) == ["None of them", "Red pirate", "Red robot"]
    assert table.plays == []
    table.choose("Red pirate")
    assert table.plays == [(0, PIRATE), (1, ROBOT), (2, SUMO)]


def test_a_card_beside_the_pile_is_no_play(tmp_path):
    table = Scene(tmp_path, height=(300, 300), size=(1280, 960), aside=0)
    table.do("lay", Lying(ROBOT, 120 * 1j ** (-table.film.camera.roll / 1.5708), 0))
    assert table.plays == []
    assert "beside the pile" in table.ask["text"]


def test_a_tap_that_the_camera_overtook_still_counts(table):
    table.tap("fix", top=card("red vampire"))
    table.do("play", card("blue vampire"))
    version = table.state["version"]
    table.do("play", WRONG)
    assert [each["id"] for each in table.state["waiting"]] == [WRONG]
    with pytest.raises(Stale):
        table.tap("undo", version=version)
    assert table.tap("answer", target=1, version=version)["hands"] == (6, 7, 6)
    with pytest.raises(Stale):
        table.tap("drew", seat=0, cards=1, version=version)


def test_a_rematch_waits_for_a_new_opening_card(table):
    table.do("play", ROBOT)
    table.tap("count", seat=0, cards=0)
    table.do("play", SUMO)
    wanted = table.state["watching"]["look"]
    assert table.tap("rematch")["watching"]["look"] != wanted
    table.do("square")
    assert table.state["top"] is None
    table.film.pile = ()
    table.look(table.film)
    table.do("play", OPENING)
    assert (table.state["top"], table.plays) == ("red ninja", [])


def test_a_restarted_referee_goes_on_from_its_log(table):
    table.do("play", ROBOT)
    table.restart()
    table.do("slap")
    assert (len(table.plays), table.ask) == (1, None)
    table.restart()
    table.do("play", card("red robot", 1))
    assert (table.plays[1:], table.ask, table.state["direction"]) == ([(1, card("red robot", 1))], None, "ccw")


def test_a_session_outlives_a_new_name_and_says_when_its_camera_goes_quiet(table):
    table.do("play", ROBOT)
    table.referee.rename(table.id, "Kitchen")
    table.do("take_back")
    assert table.ask["choices"] == ["Undo", "Keep it"]
    table.referee.watches[table.id].heard -= watching.SILENT_AFTER + 1
    assert (table.state["watching"]["on"], table.state["watching"]["silent"]) == (False, True)
    watching.still_here(table.referee, table.id, "another")
    assert table.state["watching"]["silent"]
    watching.still_here(table.referee, table.id, table.camera)
    assert (table.state["watching"]["on"], table.state["watching"]["silent"]) == (True, False)


def test_the_opening_card_may_be_changed(table):
    table.film.pile = ()
    table.look(table.film)
    table.do("play", WRONG)
    assert (table.state["top"], table.plays, table.ask) == ("blue zombie", [], None)


def test_it_asks_which_of_two_groups_is_the_pile(tmp_path):
    table, film = Watched(tmp_path, "rumble"), Film(1, height=(320, 320), size=(1280, 960), rough=False)
    film.pile = (Lying(OPENING, -60, 0), Lying(PIRATE, 50, 0), Lying(WRONG, 75, 0))
    table.look(film)
    assert (table.state["top"], sorted(table.ask["choices"])) == (None, ["Blue Zombie", "Red Ninja"])
    table.choose("Red Ninja")
    film.pile = (*film.pile, Lying(ROBOT, -60, 0))
    table.look(film)
    assert (table.state["top"], table.state["hands"], table.ask) == ("red robot", (6, 7, 7), None)


def test_one_camera_watches_at_a_time(table):
    table.camera = "second"
    table.do("play", ROBOT)
    table.camera = "first"
    with pytest.raises(Stale, match="another phone"):
        table.look(table.film)
    assert watching.stop(table.referee, table.id).state["watching"]["on"] is False
    assert table.plays == [(0, ROBOT)]


@pytest.mark.parametrize(("height", "aim", "advice"), [(120, 0, "higher"), (400, 0, "lower"), (220, 85j, "edge")])
def test_it_says_how_to_move_the_phone(tmp_path, height, aim, advice):
    table, film = Watched(tmp_path, "rumble"), Film(1, size=(960, 720), rough=False)
    film.camera, film.pile = type(film.camera)(height, aim), (Lying(OPENING, 0, 1.57),)
    table.look(film)
    assert table.state["watching"]["framing"] == advice
