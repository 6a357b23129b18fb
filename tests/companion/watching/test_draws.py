"""With counting backs a count is right, or it is not shown."""

from dataclasses import replace

import pytest

from cards.codes import back_code
from companion.watch.draws import FRAMES_TO_DRAW
from companion.watch.pile import FRAMES_TO_LOSE
from companion.watch.session import Frame
from tests.companion.watching.scene import SIZE
from tests.support.film.studio import Lying


@pytest.fixture
def scene(new_scene):
    scene = new_scene(counting=True)
    scene.lay("red robot")
    return scene


def shown(scene):
    state = scene.table.state
    return [None if seat in state["unsure"] else held for seat, held in enumerate(state["hands"])]


def test_draws_go_to_the_player_to_move(scene):
    scene.draw(3)
    assert shown(scene) == [10, 7, 7]
    scene.lay("red sumo")
    scene.draw()
    scene.lay("red ninja")
    assert (shown(scene), scene.table.state["watching"]["counting"]) == ([9, 7, 7], True)


def test_dealing_is_not_drawing(new_scene):
    scene = new_scene(counting=True)
    scene.draw(5)
    scene.lay("red robot", "red sumo")
    assert shown(scene) == [6, 7, 7]


def test_a_card_that_is_put_back_is_taken_off_the_count(scene):
    first = scene.back
    scene.draw(2)
    scene.back = first
    scene.show()
    assert shown(scene) == [7, 7, 7]


def test_a_card_that_comes_back_from_an_earlier_turn_drops_every_count(scene):
    first = scene.back
    scene.draw()
    scene.lay("red sumo")
    scene.back = first
    scene.show()
    assert shown(scene) == [None, None, None]


def test_a_penalty_is_paid_before_the_next_players_own_draws(scene):
    scene.lay("blue robot")
    scene.draw(3)
    scene.lay("blue sumo", "blue ninja")
    assert shown(scene) == [6, 7, 8]


def test_a_penalty_that_is_not_taken_drops_its_count_and_a_late_one_the_next_players(scene):
    scene.lay("red pirate", "red zombie", "blue zombie")
    scene.table.tap("answer", revealed=[0])
    scene.lay("blue sumo")
    assert shown(scene) == [5, None, 6]
    scene.table.tap("count", seat=1, cards=6)
    scene.lay("blue ninja")
    scene.draw()
    assert shown(scene) == [5, 5, 7]


def test_a_penalty_that_is_taken_several_cards_late_is_not_the_next_players_draw(scene):
    scene.lay("red luchador", "blue luchador")
    scene.table.tap("answer", target=0)
    scene.lay("blue ninja", "blue sumo")
    scene.draw(2)
    assert shown(scene) == [None, None, 6]


def test_a_draw_that_may_be_a_late_penalty_drops_both_players_counts(scene):
    scene.lay("blue robot")
    scene.draw()
    scene.lay("blue sumo")
    scene.draw()
    assert shown(scene) == [6, None, None]


@pytest.mark.parametrize(("grabs", "counts"), [(1, [6, 6, 8]), (2, [6, 6, None])])
def test_two_penalty_cards_may_be_one_grab_or_two(scene, grabs, counts):
    scene.lay("red luchador", "blue luchador")
    scene.draw(grabs)
    scene.table.tap("answer", target=2)
    scene.lay("blue ninja")
    assert shown(scene) == counts


def test_an_unanswered_combo_drops_the_counts_that_it_reaches_and_holds_up_no_card(scene):
    assert scene.lay("red luchador", "blue luchador")["asking"]
    state = scene.lay("blue ninja")
    assert (shown(scene), state["asking"], state["turn"]) == ([None, 6, None], None, 0)


def test_a_known_count_that_reaches_zero_is_asked_about_and_does_not_win(scene):
    scene.table.tap("count", seat=0, cards=1)
    state = scene.lay("red sumo")
    assert (state["maybe_out"], state["winner"], shown(scene)) == (0, None, [None, 7, 7])


def test_a_lost_count_comes_back_with_one_tap(scene):
    scene.hide(FRAMES_TO_DRAW + 1)
    scene.draw()
    assert shown(scene) == [None, 7, 7]
    scene.table.tap("count", seat=0, cards=9)
    scene.draw()
    scene.lay("red sumo")
    assert shown(scene) == [9, 7, 7]


def test_a_count_that_a_two_card_penalty_cost_comes_back_and_is_kept(scene):
    scene.lay("red luchador", "blue luchador")
    scene.table.tap("answer", target=0)
    scene.draw(2)
    assert shown(scene) == [8, 6, None]
    scene.table.tap("count", seat=2, cards=7)
    scene.draw()
    assert shown(scene) == [8, 6, 8]


def test_a_count_that_a_late_penalty_may_have_cost_comes_back(scene):
    scene.lay("blue robot")
    scene.draw()
    scene.lay("blue sumo")
    scene.draw()
    scene.table.tap("count", seat=1, cards=8)
    scene.draw()
    scene.lay("blue ninja")
    assert shown(scene) == [6, 8, None]


@pytest.mark.parametrize("drawn_first", [0, 2])
def test_a_penalty_that_nobody_was_named_for_goes_to_no_count_that_was_given(scene, drawn_first):
    scene.lay("red luchador", "blue luchador")
    scene.draw(drawn_first)
    scene.table.tap("count", seat=2, cards=7)
    scene.draw(2 - drawn_first)
    assert shown(scene) == [None, 6, None]
    scene.lay("blue ninja")
    scene.table.tap("count", seat=0, cards=8)
    scene.draw()
    assert shown(scene)[0] == 9


def test_a_hand_that_rests_on_the_draw_pile_costs_nothing(scene):
    scene.hide(FRAMES_TO_DRAW + 1)
    scene.show()
    scene.lay("red sumo")
    assert shown(scene) == [6, 7, 7]


def test_no_count_is_shown_once_the_pile_has_been_out_of_sight_for_long(scene):
    scene.hide(FRAMES_TO_LOSE + 1)
    assert shown(scene) == [None, None, None]


def test_a_reshuffle_is_no_draw(scene):
    scene.lay("red sumo")
    scene.pile = [Lying(scene.pile[-1].face, 8 + 8j, 1)]
    scene.draw()
    assert shown(scene) == [6, None, 7]


def test_a_plain_back_on_top_drops_the_counts_of_those_who_may_have_drawn(scene):
    scene.back = None
    scene.lay("red sumo", "red ninja", "red bigfoot", "red vampire")
    assert shown(scene) == [None, None, None]


def test_a_restart_drops_only_the_count_of_the_player_to_move(scene):
    scene.lay("red sumo")
    scene.table.restart()
    scene.draw()
    assert shown(scene) == [6, None, 7]


def test_a_penalty_that_was_paid_before_a_restart_swallows_no_later_draw(scene):
    scene.lay("blue robot")
    scene.draw()
    scene.table.restart()
    scene.show()
    scene.table.tap("count", seat=2, cards=7)
    scene.draw()
    assert shown(scene) == [6, None, None]


@pytest.mark.parametrize("move", [{"type": "turn", "seat": 2}, {"type": "fix", "turn": 2}])
def test_moving_the_turn_by_hand_drops_every_count(scene, move):
    scene.lay("red sumo")
    scene.table.tap(**move)
    assert shown(scene) == [None, None, None]


def test_choosing_who_starts_drops_none(scene):
    scene.table.tap("fix", turn=2)
    scene.lay("red sumo")
    assert shown(scene) == [7, 7, 6]


def test_a_draw_that_is_also_tapped_is_not_counted_twice(scene):
    scene.draw()
    scene.table.tap("drew", seat=0, cards=1)
    assert shown(scene) == [None, 7, 7]


def test_draws_before_a_lifted_card_stay(scene):
    scene.draw(2)
    scene.lay("red sumo")
    scene.lift()
    assert shown(scene) == [9, 7, 7]


def test_a_draw_past_the_limit_shows_that_a_pass_was_missed(new_scene):
    scene = new_scene(counting=True, rules={"draw_limit": 3})
    scene.lay("red robot")
    scene.draw(3)
    scene.table.tap("pass")
    assert shown(scene) == [10, 7, 7]
    scene.draw(4)
    assert scene.table.ask["code"] == "whose_turn"


def test_draws_that_follow_their_pass_are_not_the_next_players(new_scene):
    scene = new_scene(counting=True, rules={"draw_limit": 3})
    scene.lay("red robot")
    scene.table.tap("pass")
    scene.draw(3)
    assert shown(scene) == [None, None, 7]


def test_a_draw_after_a_wrong_card_that_then_stands_is_nobodys(scene):
    scene.lay("blue sumo")
    scene.draw()
    scene.lay("blue ninja")
    assert shown(scene)[:2] == [None, None]


def test_a_back_that_is_held_over_the_draw_pile_is_no_draw(scene):
    *faces, back = scene.frame().codes
    held = replace(back, text=back_code("held"), right=1.15 * back.right, down=1.15 * back.down)
    for _ in range(4):
        scene.table.see(Frame(*SIZE, [*faces, held]))
    assert shown(scene) == [7, 7, 7]


def test_no_counts_are_kept_if_a_face_down_hand_could_be_the_draw_pile(new_scene):
    scene = new_scene(counting=True)
    for name in ("red robot", "red sumo"):
        scene.put(name)
        codes = scene.frame().codes
        hand = replace(codes[-1], text=back_code("hand"), center=200 + 200j)
        for _ in range(4):
            scene.table.see(Frame(*SIZE, [hand, *codes]))
    assert (shown(scene), scene.table.state["turn"]) == ([None, None, None], 1)


def test_a_count_that_is_given_while_cards_wait_is_not_charged_for_them_again(scene):
    scene.lay("red vampire", "blue vampire", "blue sumo")
    scene.table.tap("count", seat=2, cards=6)
    scene.table.tap("answer", target=0)
    assert shown(scene) == [None, None, None]


def test_a_last_card_that_is_counted_while_cards_wait_wins_nothing(scene):
    scene.lay("red vampire", "blue vampire", "blue sumo")
    scene.table.tap("count", seat=2, cards=1)
    assert scene.table.tap("answer", target=0)["winner"] is None


def test_draws_that_the_camera_saw_earn_an_award(scene):
    first = scene.back
    scene.draw()
    scene.back = first
    scene.show()
    scene.draw(4)
    scene.lay("red sumo")
    awards = scene.table.tap("count", seat=1, cards=0)["awards"]
    assert (awards[1]["title"], awards[1]["reason"]) == ("Treasure hunter", "Dug up 4 cards")


def test_a_card_that_is_seen_sliding_off_the_draw_pile_hides_no_draw(scene):
    *faces, back = scene.frame().codes
    scene.table.see(Frame(*SIZE, [*faces, replace(back, center=back.center + 0.9 * back.size)]))
    scene.table.see(Frame(*SIZE, [*faces, replace(back, text=back_code("next"), center=back.center - 0.2 * back.size)]))
    assert shown(scene) == [8, 7, 7]
