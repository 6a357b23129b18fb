"""The discards, followed by their codes: what is logged, and what is asked."""

import pytest

from cards.codes import Corner
from cards.rumble.moves import Played
from cards.stories import of_kind
from companion.watch.pile import FRAMES_TO_GO, FRAMES_TO_LOSE, FRAMES_TO_TRUST
from companion.watch.session import Frame
from companion.watch.sightings import Code
from tests.companion.watching.scene import ASIDE, SIZE, card_id
from tests.support.film.studio import Lying


@pytest.fixture
def scene(new_scene):
    """Mum has played a red Sumo on the opening card, and it is Dad's turn."""
    scene = new_scene()
    scene.lay("red ninja", "red sumo")
    return scene


def plays(scene):
    logged = of_kind(Played, scene.table.history.this_game())
    return [(played.seat, played.card.name) for played in logged if played.card]


def asked(scene):
    return (scene.table.ask or {}).get("code")


def where(scene):
    """Whose turn it is, the top card, and the camera's question."""
    return scene.table.state["turn"], scene.table.state["top"], asked(scene)


def test_cards_go_to_the_players_in_turn_and_plain_backs_keep_no_counts(scene):
    state = scene.lay("red robot", "blue robot", "blue ninja")
    assert plays(scene) == [(0, "red sumo"), (1, "red robot"), (2, "blue robot"), (1, "blue ninja")]
    assert (state["unsure"], state["last_turn"]["request_id"], scene.table.touches) == ([0, 1, 2], None, 0)


def test_with_plain_backs_nobody_wins_or_is_asked_if_they_are_out(scene):
    for _ in range(3):
        for name in (
            "red robot",
            "red pirate",
            "red bigfoot",
            "red vampire",
            "red zombie",
            "red werewolf",
            "red ninja",
        ):
            state = scene.lay(name)
            assert (state["winner"], state["maybe_out"], asked(scene)) == (None, None, None)
        scene.lay("red sumo")
    assert len(plays(scene)) == 25


def test_im_out_counts_though_the_camera_logged_the_last_card_meanwhile(scene):
    looked_at = scene.table.state["version"]
    scene.lay("red robot")
    assert scene.table.tap("count", version=looked_at, seat=1, cards=0)["winner"] == 1
    assert scene.lay("red pirate")["top"] == "red robot"


def test_a_held_card_is_not_played(scene):
    version = scene.table.history.version
    scene.hold("red robot")
    scene.hold("blue pirate")
    scene.hold("red zombie", height=16)
    assert where(scene) == (1, "red sumo", None)
    assert scene.table.history.version == version
    scene.lay("red pirate")
    assert plays(scene)[1:] == [(1, "red pirate")]


def test_a_card_that_looks_held_for_long_is_lying_there(scene):
    scene.pile.append(Lying(card_id("red robot"), 0j, 0, z=30))
    for _ in range(FRAMES_TO_TRUST + 2):
        scene.table.see(scene.frame())
    assert where(scene) == (2, "red robot", None)


def test_cards_away_from_the_pile_are_ignored(scene):
    scene.others = [Lying(card_id("red robot"), ASIDE, 0), Lying(card_id("blue pirate"), 66 + 0j, 0)]
    scene.show()
    assert where(scene) == (1, "red sumo", None)
    scene.others.pop(0)
    scene.lay("red robot")
    assert where(scene) == (2, "red robot", None)


def test_a_hand_that_was_laid_out_first_is_not_the_pile(new_scene):
    scene = new_scene()
    scene.others = [Lying(card_id("blue pirate"), ASIDE, 0)]
    scene.show()
    scene.lay("red ninja", "red sumo")
    assert where(scene) == (1, "red sumo", None)


def test_a_hand_beside_the_pile_is_not_taken_for_it_while_an_arm_hides_it(scene):
    scene.others = [Lying(card_id("blue pirate"), ASIDE, 0)]
    scene.show()
    hand = Frame(*SIZE, [code for code in scene.frame().codes if code.card == card_id("blue pirate")])
    for _ in range(2 * FRAMES_TO_LOSE):
        scene.table.see(hand)
    scene.show()
    assert where(scene) == (1, "red sumo", None)


def test_a_mirrored_code_and_a_strangers_code_are_nothing(scene):
    scene.put("red robot")
    mirrored = [Code(code.text, code.center, code.down, code.right) for code in scene.frame().codes]
    strangers = [Code(text, 640 + 480j, 47, 47j) for text in ("", "A", "https://example.org/A", "RB1-017")]
    for _ in range(5):
        scene.table.see(Frame(*SIZE, mirrored + strangers))
    assert where(scene) == (1, "red sumo", None)


def test_the_pile_is_followed_when_the_phone_is_knocked(scene):
    scene.shift = 70 + 30j
    scene.show()
    scene.lay("red robot")
    assert where(scene) == (2, "red robot", None)


def test_a_slap_that_uncovers_old_cards_plays_none_again(scene):
    scene.lay("red robot", "red pirate")
    scene.pile[:3] = [Lying(card.face, 25 * 1j**at, at) for at, card in enumerate(scene.pile[:3])]
    assert len(scene.frame().codes) > 2
    scene.show()
    assert (len(plays(scene)), asked(scene)) == (3, None)


def test_a_card_that_sticks_out_at_both_corners_does_not_undo_the_one_on_it(scene):
    scene.lay("red robot", at=0j)
    scene.lay("red pirate", at=0j, turn=-0.98)
    assert len(scene.frame().codes) >= 4
    scene.lay("red bigfoot", at=0j, turn=-0.98)
    assert plays(scene)[1:] == [(1, "red robot"), (2, "red pirate"), (0, "red bigfoot")]


def test_a_reshuffled_card_is_played_again_though_only_one_of_its_codes_reads(scene):
    scene.lay("red robot", "red pirate", "red bigfoot", "red vampire", "red zombie", "red werewolf")
    scene.pile = scene.pile[-1:]
    scene.put("red sumo")
    one_code = Frame(*SIZE, scene.frame().codes[:1])
    for _ in range(8):
        scene.table.see(one_code)
    assert plays(scene)[-1] == (1, "red sumo")


def test_a_reshuffled_card_whose_one_code_lies_over_a_later_card_is_played_again(scene):
    scene.lay("red robot", "red pirate", "red bigfoot", "red vampire", "red zombie")
    scene.pile = scene.pile[-1:]
    scene.lay("red werewolf", at=40 - 40j)
    scene.put("red sumo", at=10 - 25j)
    hidden = card_id("red sumo") + Corner.TOP_RIGHT
    for _ in range(8):
        scene.table.see(Frame(*SIZE, [code for code in scene.frame().codes if code.text != hidden]))
    assert plays(scene)[-1] == (1, "red sumo")


def test_a_card_may_land_on_the_far_side_of_an_untidy_pile(scene):
    scene.lay("red robot", at=35 + 0j)
    scene.lay("red pirate", at=-35 + 10j)
    assert plays(scene)[1:] == [(1, "red robot"), (2, "red pirate")]


def test_a_pile_that_has_spread_in_two_is_watched_on_both_sides(scene):
    scene.lay("red robot", at=35j)
    scene.lay("red pirate", at=-35j)
    del scene.pile[0]  # the two now hide the card that joined them
    scene.lay("green vampire", at=-35j)
    scene.lift()
    scene.lay("red bigfoot", at=35j)
    assert (plays(scene)[-1], asked(scene)) == ((0, "red bigfoot"), None)


def test_a_top_card_that_is_slid_most_of_its_length_takes_the_pile_with_it(scene):
    scene.pile = [Lying(card_id("red sumo"), 0j, 0)]
    scene.show()
    scene.pile = [Lying(card_id("red sumo"), 68j, 0)]
    for _ in range(FRAMES_TO_GO):
        scene.table.see(scene.frame())
    scene.lay("red robot", at=85j)
    assert (plays(scene)[-1], asked(scene)) == ((1, "red robot"), None)


def test_a_card_from_just_under_the_top_is_played_again_if_it_plainly_lies_on_it(scene):
    scene.lay("red robot", "red pirate")
    scene.pile = [Lying(card_id("red pirate"), 0j, 0)]
    scene.lay("red sumo", at=-20 + 12j, turn=1.5)
    assert plays(scene)[-1] == (0, "red sumo")


def test_a_recent_card_that_takes_the_place_of_the_top_one_is_asked_about(scene):
    scene.lay("red robot", "red pirate")
    scene.pile = scene.pile[-1:]
    scene.lay("red sumo")
    scene.show()
    assert (asked(scene), scene.table.state["top"]) == ("whose_turn", "red sumo")


@pytest.mark.parametrize("at", [0j, 12 + 0j, -12 + 0j])
def test_a_recent_card_is_asked_about_whichever_of_its_codes_lies_where_the_top_one_was(scene, at):
    scene.lay("red robot", "red pirate", at=0j)
    scene.pile = []
    scene.lay("red sumo", at=at)
    scene.show()
    assert (asked(scene), scene.table.state["top"]) == ("whose_turn", "red sumo")


def test_a_recent_card_that_comes_back_and_is_quickly_covered_is_asked_about(scene):
    scene.lay("red robot", "red pirate")
    scene.pile = scene.pile[-1:]
    scene.put("red sumo")
    for _ in range(3):
        scene.table.see(scene.frame())
    scene.lay("red bigfoot")
    assert asked(scene) == "whose_turn"


def test_a_tapped_card_that_peeks_out_as_the_next_one_lands_is_asked_about(scene):
    scene.table.stop()
    scene.put("red robot", at=-24 + 0j)
    peeking = [code for code in scene.frame().codes if code.text == card_id("red robot") + "A"]
    scene.pile.pop()
    scene.put("red pirate")
    for _ in range(2):
        scene.table.tap("play")
    scene.table.take_over()
    scene.show()
    scene.table.see(Frame(*SIZE, [*scene.frame().codes, *peeking]))
    scene.lay("red zombie")
    assert (plays(scene)[1:], asked(scene)) == ([], "whose_turn")


def test_two_cards_are_lifted_in_turn_after_a_count_was_given(scene):
    scene.lay("red robot")
    scene.table.tap("count", seat=2, cards=6)
    scene.lift()
    scene.lift()
    scene.table.restart()
    assert (plays(scene), where(scene)) == ([], (0, "red ninja", None))


def test_a_card_that_was_only_glimpsed_is_played_before_the_one_that_covers_it(scene):
    scene.put("red robot")
    scene.table.see(scene.frame())
    scene.hide(3)
    scene.lay("red pirate")
    assert plays(scene)[1:] == [(1, "red robot"), (2, "red pirate")]


@pytest.mark.parametrize(("card", "between"), [("blue robot", [(1, "red robot")]), ("red pirate", [])])
def test_a_card_that_was_glimpsed_in_the_air_was_played_only_if_the_next_needs_it(scene, card, between):
    scene.others = [Lying(card_id("red robot"), 0j, 0, z=35)]
    scene.table.see(scene.frame())
    scene.others = []
    scene.lay(card)
    assert plays(scene)[1:-1] == between
    assert (plays(scene)[-1][1], asked(scene)) == (card, None)


def test_a_card_that_was_glimpsed_beside_the_top_one_and_not_again_is_asked_about(scene):
    scene.put("red robot", at=-55 + 0j)
    glimpse = [code for code in scene.frame().codes if code.text == card_id("red robot") + "A"]
    scene.table.see(Frame(*SIZE, glimpse))
    scene.lift()
    scene.lay("red pirate")
    assert (plays(scene)[1:], asked(scene)) == ([], "whose_turn")


def test_a_card_that_was_glimpsed_and_seen_to_leave_was_not_played(scene):
    scene.put("red robot")
    scene.table.see(scene.frame())
    scene.lift()
    scene.lay("red pirate")
    assert plays(scene)[1:] == [(1, "red pirate")]


class TestAWrongCard:
    @pytest.fixture(autouse=True)
    def wrong_card(self, scene):
        scene.lay("blue robot")

    def test_is_named_and_may_stand(self, scene):
        assert scene.table.ask["text"].startswith("A blue Robot does not go on the red Sumo.")
        assert where(scene) == (1, "red sumo", "wrong_card")
        scene.table.choose("Let it stand")
        assert where(scene) == (2, "blue robot", None)

    def test_stands_if_play_goes_on_from_it(self, scene):
        scene.lay("blue pirate")
        assert (plays(scene)[1:], asked(scene)) == ([(1, "blue robot"), (2, "blue pirate")], None)

    def test_is_forgotten_when_it_is_lifted(self, scene):
        scene.lift()
        assert where(scene) == (1, "red sumo", None)

    def test_may_be_swapped_for_a_right_one_unseen(self, scene):
        scene.pile.pop()
        scene.lay("red pirate")
        assert (plays(scene)[1:], asked(scene)) == ([(1, "red pirate")], None)

    def test_is_still_asked_about_after_a_gap(self, scene):
        scene.show(gap=True)
        assert where(scene) == (1, "red sumo", "wrong_card")

    def test_is_the_play_that_is_then_tapped_in(self, scene):
        scene.table.tap("play")
        scene.lay("blue pirate")
        assert where(scene) == (0, "blue pirate", None)


class TestALiftedCard:
    def test_is_undone_unasked_with_its_combo(self, scene):
        scene.lay("red robot", "blue robot")
        state = scene.lift()
        assert (where(scene), state["direction"]) == ((2, "red robot", None), "cw")
        scene.lift()
        assert plays(scene) == [(0, "red sumo")]

    def test_takes_its_answer_with_it_and_nothing_else(self, scene):
        scene.lay("red vampire", "blue vampire")
        scene.table.tap("answer", target=1)
        scene.table.tap("rename", seat=0, name="Mama")
        state = scene.lift()
        assert (state["turn"], state["skips"], state["asking"], state["players"][0]) == (2, (), None, "Mama")

    def test_is_undone_once_if_undo_was_tapped_first(self, scene):
        scene.lay("red robot")
        scene.table.tap("undo")
        scene.show()
        scene.lift()
        assert where(scene) == (1, "red sumo", None)

    def test_is_undone_though_the_next_card_comes_at_once(self, scene):
        scene.lay("red robot")
        scene.pile.pop()
        for _ in range(3):
            scene.table.see(scene.frame())
        scene.lay("red pirate")
        assert plays(scene)[1:] == [(1, "red pirate")]

    def test_may_be_put_down_beside_the_pile(self, scene):
        scene.lay("red robot")
        scene.others = [Lying(card_id("red robot"), ASIDE, 0)]
        scene.lift()
        assert where(scene) == (1, "red sumo", None)

    def test_is_undone_after_a_restart(self, scene):
        scene.lay("red robot")
        scene.table.restart()
        scene.show()
        scene.lift()
        assert where(scene) == (1, "red sumo", None)

    def test_cannot_be_undone_past_a_claimed_turn(self, scene):
        scene.lay("red robot")
        scene.table.tap("turn", seat=0)
        scene.lift()
        assert where(scene) == (0, "red sumo", "whose_turn")


class TestMissedCards:
    @pytest.mark.parametrize("how", ["gap", "restart", "takeover", "blur"])
    def test_are_asked_about_and_play_goes_on_from_the_answer(self, scene, how):
        scene.put("red robot")
        scene.put("red pirate")
        {"restart": scene.table.restart, "takeover": scene.table.take_over}.get(how, list)()
        scene.hide(FRAMES_TO_LOSE + 1 if how == "blur" else 0)
        scene.show(gap=how == "gap")
        assert (scene.table.ask["code"], scene.table.ask["choices"]) == ("whose_turn", ["Mum", "Dad", "Gran"])
        scene.table.choose("Mum")
        assert where(scene) == (0, "red pirate", None)
        scene.lay("red bigfoot")
        assert plays(scene)[-1] == (0, "red bigfoot")

    @pytest.mark.parametrize("how", ["gap", "restart", "takeover"])
    def test_are_not_asked_about_if_the_same_card_is_on_top(self, scene, how):
        {"restart": scene.table.restart, "takeover": scene.table.take_over}.get(how, list)()
        scene.show(gap=True)
        assert where(scene) == (1, "red sumo", None)

    def test_are_still_asked_about_after_a_restart(self, scene):
        scene.put("red robot")
        scene.show(gap=True)
        scene.table.restart()
        assert asked(scene) == "whose_turn"
        scene.show()
        scene.lay("blue robot")
        assert (where(scene), len(plays(scene))) == ((1, "blue robot", "whose_turn"), 1)
        assert scene.table.state["log"][-1]["text"] == "Reboot!"

    @pytest.mark.parametrize(("second_answer", "direction", "then"), [("Gran", "ccw", 1), ("Dad", "cw", 2)])
    def test_that_may_have_turned_play_round_are_asked_about_twice(self, scene, second_answer, direction, then):
        scene.put("red robot")
        scene.put("blue robot")
        scene.show(gap=True)
        scene.table.choose("Mum")
        assert asked(scene) is None
        scene.lay("blue ninja")
        assert scene.table.choose(second_answer)["direction"] == direction
        scene.lay("blue sumo")
        assert where(scene) == (then, "blue sumo", None)

    def test_that_may_have_cost_someone_a_turn_are_asked_about_again_after_a_round(self, scene):
        scene.put("red vampire")
        scene.put("blue vampire")
        scene.show(gap=True)
        scene.table.choose("Mum")
        scene.lay("blue ninja")
        assert asked(scene) is None
        scene.lay("blue sumo")
        scene.table.choose("Mum")
        assert where(scene) == (0, "blue sumo", None)

    def test_that_may_have_served_a_lost_turn_are_asked_about_again_after_a_round(self, scene):
        scene.table.tap("fix", skips=[2])
        scene.put("red ninja")
        scene.put("blue ninja")
        scene.show(gap=True)
        scene.table.choose("Dad")
        scene.lay("blue sumo", "blue pirate")
        assert asked(scene) == "whose_turn"

    def test_are_not_played_again_when_a_slap_uncovers_one(self, scene):
        scene.put("red robot")
        scene.put("red pirate")
        scene.show(gap=True)
        scene.table.choose("Mum")
        scene.pile[-2] = Lying(card_id("red robot"), -25 + 0j, 0)
        uncovered = Frame(*SIZE, [code for code in scene.frame().codes if code.card == card_id("red robot")])
        for _ in range(4):
            scene.table.see(uncovered)
        scene.show()
        for _ in range(8):
            scene.table.see(uncovered)
        assert (scene.table.state["top"], len(plays(scene))) == ("red pirate", 1)

    def test_may_show_from_under_the_next(self, scene):
        scene.put("red robot", at=-20 + 0j)
        scene.lay("red pirate", at=10 + 0j)
        assert (asked(scene), scene.table.state["top"]) == ("whose_turn", "red pirate")

    def test_may_be_under_the_opening_card(self, new_scene):
        scene = new_scene()
        scene.put("red robot", at=-20 + 0j)
        scene.lay("red pirate", at=10 + 0j)
        assert where(scene) == (0, "red pirate", "whose_turn")

    def test_include_an_opening_card_that_was_only_glimpsed(self, new_scene):
        scene = new_scene()
        scene.put("red ninja")
        scene.table.see(scene.frame())
        scene.lay("red sumo")
        assert where(scene) == (0, "red sumo", "whose_turn")

    def test_may_have_covered_the_opening_card_in_a_gap(self, new_scene):
        scene = new_scene()
        scene.lay("red ninja")
        scene.put("red sumo")
        scene.show(gap=True)
        assert asked(scene) == "whose_turn"

    @pytest.mark.parametrize(("card", "question"), [("blue robot", None), ("red sumo", "whose_turn")])
    def test_are_suspected_when_the_opening_card_is_changed_for_one_that_goes_on_it(self, new_scene, card, question):
        scene = new_scene()
        scene.lay("red ninja")
        scene.lift()
        scene.lay(card)
        assert (where(scene), plays(scene)) == ((0, card, question), [])

    def test_include_one_that_was_undone_and_left_lying(self, scene):
        scene.lay("red robot")
        scene.table.tap("undo")
        scene.lay("red pirate")
        assert asked(scene) == "whose_turn"

    def test_are_still_asked_about_after_stop(self, scene):
        scene.put("red robot")
        scene.show(gap=True)
        scene.table.stop()
        scene.table.choose("Gran")
        assert (scene.table.state["turn"], asked(scene)) == (2, None)

    def test_are_settled_by_its_my_turn_too(self, scene):
        scene.put("red robot")
        scene.show(gap=True)
        scene.table.tap("turn", seat=2)
        assert where(scene) == (2, "red robot", None)


class TestTaps:
    @pytest.mark.parametrize("fields", [{}, {"card": "red robot"}, {"card": card_id("red robot")}])
    def test_a_play_that_is_tapped_before_it_lands_counts_once(self, scene, fields):
        scene.table.tap("play", **fields)
        scene.lay("red robot", "red pirate")
        assert where(scene) == (0, "red pirate", None)

    def test_a_card_that_was_tapped_in_is_no_stranger_when_it_is_uncovered(self, scene):
        scene.table.stop()
        for name in ("red robot", "red pirate"):
            scene.put(name)
            scene.table.tap("play")
        scene.table.take_over()
        scene.show()
        scene.pile[-2] = Lying(card_id("red robot"), -25 + 0j, 0)
        scene.show()
        assert where(scene) == (0, "red pirate", None)

    def test_watching_takes_up_a_game_that_was_tapped(self, scene):
        scene.table.stop()
        scene.put("red robot")
        scene.table.tap("play")
        scene.table.take_over()
        scene.show()
        assert where(scene) == (2, "red robot", None)

    def test_the_last_games_pile_does_not_open_the_next(self, scene):
        scene.lay("red robot")
        scene.table.tap("rematch", abandon=True)
        assert scene.show()["watching"]["framing"] == "old_pile"
        assert where(scene) == (1, None, None)
        scene.lift()
        assert where(scene) == (1, None, None)
        scene.pile = []
        scene.hide(FRAMES_TO_GO)
        scene.lay("blue ninja", "blue sumo")
        assert (plays(scene), asked(scene)) == ([(1, "blue sumo")], None)
        assert scene.show()["watching"]["framing"] != "old_pile"

    def test_the_old_pile_is_still_old_when_a_rematch_is_undone_and_tapped_again(self, scene):
        scene.lay("red robot")
        scene.table.tap("count", seat=0, cards=0)
        for move in ("rematch", "undo", "rematch"):
            scene.table.tap(move)
            scene.show()
        assert where(scene) == (1, None, None)

    def test_leftover_cards_that_are_thrown_on_an_abandoned_games_pile_open_nothing(self, scene):
        scene.lay("red robot")
        scene.table.tap("rematch", abandon=True)
        for name in ("green vampire", "green zombie"):
            scene.lay(name)
            scene.show()
        assert where(scene) == (1, None, None)
        scene.pile = []
        scene.hide(FRAMES_TO_GO)
        scene.lay("blue ninja", "blue sumo")
        assert (plays(scene), asked(scene)) == ([(1, "blue sumo")], None)

    @pytest.mark.parametrize("thrown_first", range(3))
    def test_leftover_cards_that_are_thrown_on_the_old_pile_open_nothing(self, scene, thrown_first):
        leftovers = ("green vampire", "green zombie")
        scene.lay("red robot")
        scene.table.tap("count", seat=0, cards=0)
        scene.lay(*leftovers[:thrown_first])
        scene.table.tap("rematch")
        scene.lay(*leftovers[thrown_first:])
        scene.show()
        assert where(scene) == (1, None, None)
        scene.pile = []
        scene.hide(FRAMES_TO_GO)
        scene.lay("blue ninja", "blue sumo")
        assert (plays(scene), asked(scene)) == ([(1, "blue sumo")], None)

    @pytest.mark.parametrize("opening", ["blue ninja", "red robot"])
    def test_an_opening_card_that_is_laid_before_the_rematch_is_tapped_opens_it(self, scene, opening):
        scene.lay("red robot", "red pirate")
        scene.table.tap("count", seat=1, cards=0)
        scene.pile = []
        scene.show()
        scene.lay(opening)
        scene.table.tap("rematch")
        scene.show()
        assert where(scene) == (1, opening, None)

    def test_one_of_the_last_games_cards_may_open_the_next_across_a_restart(self, scene):
        scene.lay("red robot")
        scene.table.tap("rematch", abandon=True)
        scene.pile = []
        scene.hide(FRAMES_TO_GO)
        scene.lay("red robot")
        scene.table.restart()
        scene.show()
        scene.lay("red pirate")
        assert plays(scene) == [(1, "red pirate")]

    def test_a_table_that_is_still_once_the_old_pile_has_gone_is_ready_for_the_first_card(self, scene):
        scene.lay("red robot")
        scene.table.tap("rematch", abandon=True)
        scene.show()
        scene.pile = []
        assert scene.show()["watching"]["framing"] == "empty"
        scene.lay("blue ninja")
        assert where(scene) == (1, "blue ninja", None)


def test_cards_wait_for_mesmerize_and_then_go_to_the_right_players(scene):
    state = scene.lay("red vampire", "blue vampire", "blue ninja", "blue sumo")
    assert (state["asking"]["rumbler"], len(state["waiting"])) == ("vampire", 2)
    scene.table.tap("answer", target=0)
    scene.lay("blue robot")
    assert plays(scene)[-3:] == [(1, "blue ninja"), (2, "blue sumo"), (0, "blue robot")]
