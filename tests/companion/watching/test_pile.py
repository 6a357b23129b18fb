"""RUMBLE's tracker, on plain observations."""

import pytest

from cards.refusals import NothingToUndo, NotNow
from tests.companion.watching.observed import Observed, card


def opened(opening="red ninja", **options):
    table = Observed(**options)
    table.play(opening)
    return table


@pytest.fixture
def table():
    return opened()


@pytest.fixture
def counted():
    return opened(backs=True)


def counts(table):
    return table.table.hands, sorted(table.table.marked)


def test_whoever_plays_under_the_camera_may_have_drawn(table):
    assert counts(table) == ((7, 7, 7), [])
    table.play("red robot")
    assert counts(table) == ((6, 7, 7), [0])
    table.tap("count", seat=0, cards=9)
    assert (counts(table), table.table.draw_pile) == (((9, 7, 7), []), 65)
    table.tap("undo")
    assert counts(table) == ((6, 7, 7), [0])


@pytest.mark.parametrize("backs", [False, True])
def test_a_camera_never_calls_a_winner(backs):
    table = opened(backs=backs)
    table.tap("count", seat=0, cards=1)
    table.play("red robot")
    assert (counts(table), table.table.winner, table.table.maybe_out) == (((1, 7, 7), [0]), None, 0)
    table.play("red sumo")
    assert (table.table.maybe_out, table.table.turn) == (None, 2)
    table.tap("count", seat=0, cards=0)
    assert table.table.winner == 0


@pytest.mark.parametrize(("rumbler", "answer"), [("pirate", None), ("werewolf", {"target": 2})])
def test_nor_does_a_combo_that_it_saw(rumbler, answer):
    table = opened(f"red {rumbler}", backs=True)
    table.tap("count", seat=0, cards=2)
    table.play(f"blue {rumbler}")
    if answer:
        table.tap("answer", **answer)
    assert (table.table.hands[0], table.table.winner, table.table.maybe_out) == (1, None, 0)


def test_nor_does_a_tap_on_an_unsure_count(table):
    table.tap("count", seat=0, cards=2)
    table.play("red robot", "red sumo", "red pirate")
    table.on = False
    table.tap("play")
    assert (table.table.hands[0], table.table.winner, table.table.maybe_out) == (1, None, 0)
    table.tap("drew", seat=0, cards=3)
    assert (table.table.hands[0], table.table.maybe_out) == (3, None)


def test_a_question_about_counts_lapses_at_the_next_card():
    table = opened("red zombie", backs=True)
    table.play("blue zombie")
    assert (counts(table), table.game.state["asking"]["holds"]) == (((6, 7, 7), [1, 2]), False)
    table.play("blue sumo")
    assert (counts(table), table.table.turn, table.table.asking) == (((6, 6, 7), [1, 2]), 2, None)
    assert table.told.startswith("Dad played a blue Sumo")
    with pytest.raises(NotNow):
        table.tap("answer")


def test_an_answer_in_time_leaves_no_doubt_and_places_the_draws_seen_meanwhile(counted):
    counted.play("blue ninja")
    counted.draw(3)
    counted.tap("answer", target=2)
    assert counts(counted) == ((6, 9, 8), [])


def test_only_a_question_about_the_turn_holds_cards():
    table = opened("red vampire")
    table.play("blue vampire", "blue ninja", "green ninja", "green sumo")
    assert (len(table.table.waiting), table.game.state["asking"]["holds"]) == (3, True)
    table.tap("answer", target=1)
    assert (counts(table), table.table.turn, table.table.waiting) == (((5, 6, 6), [0, 1, 2]), 2, ())


@pytest.mark.parametrize(("backs", "guess"), [(False, True), (True, False)])
def test_sumo_smash_names_a_guess_as_a_guess(backs, guess):
    table = opened(backs=backs)
    table.play("red sumo", "blue sumo")
    assert ("only a guess" in table.told, counts(table)) == (guess, ((8, 6, 7), [0, 1, 2] if guess else []))


@pytest.mark.parametrize("taps", [[{}, {}], [{"card": "red robot"}, {"card": "red sumo"}]])
def test_turns_tapped_while_it_was_stopped_are_not_logged_again(table, taps):
    table.on = False
    table.play("red robot", "red sumo")
    for tap in taps:
        table.tap("play", **tap)
    table.take_over()
    assert (counts(table), table.table.turn, table.question) == (((6, 6, 7), []), 2, None)
    table.tap("undo")
    assert table.table.turn == 1


def test_a_turn_tapped_before_its_card_is_laid_counts_once(table):
    table.tap("play")
    table.play("red robot", "red sumo")
    assert (table.table.hands, table.table.turn) == ((6, 6, 7), 2)


def test_after_unseen_cards_it_asks_whose_turn_it_is(table):
    table.on = False
    table.play("red robot", "red sumo")
    table.take_over()
    assert (table.question.code, counts(table)) == ("whose_turn", ((7, 7, 7), [0, 1, 2]))
    table.choose("Gran")
    table.play("red pirate")
    assert (table.table.hands, table.table.turn, table.table.top.name) == ((6, 6, 6), 0, "red pirate")
    assert table.question is None


def test_a_card_that_lands_before_the_answer_is_asked_about_and_makes_its_combo(table):
    table.pile += [card("red pirate"), card("red lumberjack")]
    table.take_over()
    table.play("blue lumberjack")
    assert table.question.text == "Some cards were missed. Who played the blue Lumberjack?"
    table.choose("Gran")
    assert (table.table.hands, table.table.turn, table.question) == ((7, 7, 6), 0, None)


@pytest.mark.parametrize(
    "since",
    [
        [card("blue sumo"), card("blue sumo", 1)],
        ["blue sumo", "blue pirate", "blue ninja", "blue zombie", "blue bigfoot"],
    ],
)
def test_cards_that_are_alike_or_too_many_to_recall_are_passed_over(table, since):
    table.pile += [card("red pirate"), card("blue pirate", 1)]
    table.take_over()
    table.play(*since)
    assert table.question.text == "Some cards were missed. Whose turn is it now?"


def test_a_missed_reboot_is_asked_about_however_late_and_then_so_is_the_turn():
    table = opened(players=4)
    table.pile += [card("red robot"), card("blue robot")]
    table.take_over()
    table.choose("Mum")
    table.play("blue sumo", "blue pirate")
    assert table.question.text == "Who plays after Gran?"
    table.choose("Dad")
    table.choose("Gran")
    assert (table.table.direction, table.table.turn, table.question) == ("ccw", 2, None)


def test_a_fix_of_the_turn_answers_that_too(table):
    table.pile += [card("red robot"), card("red sumo")]
    table.take_over()
    table.tap("fix", turn=2)
    assert (table.question, table.table.top.name, table.table.turn) == (None, "red sumo", 2)


@pytest.mark.parametrize("by_fix", [False, True])
def test_one_unseen_card_on_the_logged_one_is_played_and_queried_until_someone_says(table, by_fix):
    table.pile.append(card("red pirate"))
    table.take_over()
    assert (table.question.code, counts(table)) == ("check_turn", ((6, 7, 7), [0, 1, 2]))
    table.play("red sumo")
    assert (table.question.code, table.table.turn) == ("check_turn", 2)
    table.tap("fix", turn=0) if by_fix else table.choose("Mum")
    assert (table.question, table.table.turn) == (None, 0)


@pytest.mark.parametrize("shown_under", [0, 1])
def test_a_twin_played_across_a_restart_makes_its_combo(table, shown_under):
    table.play("red robot")
    table.restart()
    table.shown_under = shown_under
    table.play(card("red robot", 1))
    assert (table.table.hands, table.table.direction, table.question) == ((6, 6, 8), "ccw", None)


def test_a_card_lifted_across_a_restart_is_offered_for_undo(table):
    table.play("red robot")
    table.restart()
    table.pile.pop()
    table.see()
    table.choose("Undo")
    assert (table.table.hands, table.table.turn, table.question) == ((7, 7, 7), 0, None)


def test_a_trial_card_is_not_the_opening_card(counted):
    counted.draw(5)
    counted.clear()
    counted.play("blue zombie")
    assert (counted.table.top.name, counts(counted), counted.table.turn) == ("blue zombie", ((7, 7, 7), []), 0)


@pytest.mark.parametrize("rematch_after", range(5))
def test_a_new_deal_is_followed_whenever_rematch_is_tapped(table, rematch_after):
    table.play("red robot", "red sumo", "red pirate")
    table.tap("count", seat=2, cards=0)
    steps = [table.lift, table.clear, lambda: table.play("red robot"), lambda: table.play("red ninja")]
    steps.insert(rematch_after, lambda: table.tap("rematch"))
    for at, step in enumerate(steps):
        step()
        assert table.table.top is None or table.table.winner is not None or at >= 3
    assert (table.table.hands, table.table.top.name, table.question) == ((7, 6, 7), "red ninja", None)


def test_a_new_deal_with_no_winner_is_asked_about(table):
    table.play("red robot")
    table.clear()
    table.play("red sumo")
    table.choose("It’s a new game")
    assert (counts(table), table.table.top.name, table.table.wins) == (((7, 7, 7), []), "red sumo", [0, 0, 0])


def test_a_lifted_card_goes_back_alone():
    table = opened("red robot", players=4)
    table.play("blue robot")
    table.tap("fix", hands=[6, 8, 3, 7])
    table.tap("leave", seat=3)
    table.lift()
    version = table.history.version
    table.choose("Undo")
    assert (table.table.hands, table.table.order, table.table.turn) == ((7, 7, 3, 0), [0, 1, 2], 0)
    assert (table.table.direction, table.history.version) == ("cw", version + 1)
    assert table.told.endswith("Mum takes back the blue Robot. Dad puts 1 card back on the draw pile.")


def test_a_lifted_card_takes_the_answer_to_its_combo_with_it():
    table = opened("red zombie")
    table.play("blue zombie")
    table.tap("count", seat=2, cards=3)
    table.tap("answer", revealed=[2])
    table.lift()
    table.choose("Undo")
    assert (table.table.hands, table.table.turn, table.table.asking) == ((7, 7, 3), 0, None)
    assert "Dad puts 1 card back" in table.history.tell(table.history.steps[-2]).orders[-1]


def test_a_lifted_card_that_had_waited_for_an_answer_counts_no_card_twice():
    table = opened("red vampire")
    table.play("blue vampire", "blue ninja", "blue robot")
    table.tap("answer", target=1)
    table.lift()
    table.choose("Undo")
    table.tap("answer", target=1)
    assert (table.table.hands, table.table.top.name, table.table.turn) == ((6, 7, 6), "blue ninja", 0)


def test_cards_that_wait_for_the_answer_about_a_lifted_one_mark_every_count(counted):
    counted.play("red sumo")
    counted.lift()
    counted.play("red robot")
    assert (counted.question.code, counts(counted)) == ("lifted", ((6, 7, 7), [0, 1, 2]))


def test_a_lifted_card_of_someone_who_has_left_passes_the_turn_on():
    table = Observed(players=4)
    table.tap("rename", seat=1, name="Pa")
    table.play("red ninja", "red robot")
    table.tap("leave", seat=0)
    table.lift()
    table.choose("Undo")
    assert (table.table.hands, table.table.turn, table.table.on_table) == ((0, 7, 7, 7), 1, 1)
    with pytest.raises(NothingToUndo):
        table.tap("undo")


def test_an_undone_card_that_still_lies_there_gets_a_reminder(table):
    table.play("red robot")
    table.tap("undo")
    table.see()
    assert (table.table.turn, "was undone" in table.question.text) == (0, True)
    table.choose("Let it stand")
    table.play("red sumo")
    assert (table.table.hands, table.question) == ((6, 6, 7), None)


def test_an_undone_card_that_is_taken_off_may_be_played_again(table):
    table.play("red robot")
    table.tap("undo")
    table.lift()
    assert table.question is None
    table.play("red robot")
    assert table.table.hands == (6, 7, 7)


def test_play_that_goes_on_from_a_wrong_card_takes_one_tap(table):
    table.play("blue zombie")
    assert table.question.code == "wrong_card"
    table.play("blue sumo", "green sumo")
    assert table.question.text.endswith("Who played the blue Sumo?")
    table.choose("Dad")
    assert (table.table.top.name, table.table.turn, table.question) == ("green sumo", 0, None)


def test_a_wrong_card_that_is_swapped_unseen_is_forgotten(table):
    table.play("blue zombie")
    table.pile.pop()
    table.play("red sumo")
    assert (table.table.hands, table.question) == ((6, 7, 7), None)


def test_a_card_that_is_not_plain_to_see_is_asked_about(table):
    table.glimpse(glimpsed=card("red robot"), again=True)
    assert table.question is None
    table.glimpse(glimpsed=card("red robot"))
    assert table.question.text == "Is the red Robot on top now?"
    table.choose("Yes")
    assert (table.table.hands, table.question) == ((6, 7, 7), None)


@pytest.mark.parametrize(("choice", "hands"), [("Yes", (6, 6, 7)), ("No", (6, 7, 7))])
def test_a_card_covered_before_it_was_let_go_is_asked_about(table, choice, hands):
    table.glimpse(glimpsed=card("red robot"), hand=True)
    table.play("red sumo")
    assert (table.question.text, table.table.hands) == ("Was the red Robot played too?", (7, 7, 7))
    table.choose(choice)
    assert table.table.hands == hands


def test_an_unreadable_top_card_is_reported_until_it_is_read(table):
    table.play("red robot")
    table.glimpse(unreadable=True)
    assert table.question.text.startswith("The top card cannot be read")
    table.see()
    assert table.question is None


def test_cards_beside_the_pile_are_mentioned_only_until_play_goes_on(table):
    table.play("red robot")
    table.see(beside=(card("blue sumo"),))
    assert table.question.code == "beside"
    table.pile.append(card("red sumo"))
    table.see(beside=(card("blue sumo"),))
    assert table.question is None


def test_draws_go_to_the_player_to_move_as_they_are_seen(counted):
    counted.draw(2)
    assert counts(counted) == ((9, 7, 7), [])
    counted.play("red robot")
    counted.draw()
    counted.tap("undo")
    assert counts(counted) == ((9, 8, 7), [])


def test_a_penalty_is_paid_off_first(counted):
    counted.play("red lumberjack", "blue lumberjack")
    counted.draw(3)
    counted.play("blue sumo")
    assert counts(counted) == ((7, 6, 8), [])


@pytest.mark.parametrize(("changes", "marked"), [(1, [0]), (2, [2])])
def test_two_cards_may_be_taken_in_one_grab(counted, changes, marked):
    counted.play("red sumo", "blue sumo")
    counted.draw(changes)
    counted.play("blue ninja")
    assert (counts(counted), "still has" in counted.told) == (((8, 6, 6), marked), False)


def test_a_late_penalty_gets_one_reminder_and_marks_whoever_it_may_be_taken_for(counted):
    counted.play("red robot", "blue robot", "blue sumo")
    assert counted.told.endswith("Gran still has to draw 1.")
    counted.play("blue ninja")
    assert "still has" not in counted.told
    counted.draw()
    assert counts(counted) == ((5, 6, 7), [1, 2])


def test_a_reshuffle_for_which_the_top_card_was_lifted_counts_no_draw(counted):
    counted.shown_under = 0
    counted.play("red robot")
    counted.lift()
    counted.pile, counted.back = [card("red robot")], None
    counted.see()
    counted.back = "after the shuffle"
    counted.see()
    assert (counts(counted), counted.question) == (((6, 7, 7), [1]), None)


def test_a_card_that_returns_takes_its_draw_back(counted):
    top = counted.back
    counted.draw()
    counted.back = top
    counted.glimpse()
    assert counts(counted) == ((7, 7, 7), [])


@pytest.mark.parametrize("order", ["seen first", "tapped first", "tapped after the card"])
def test_a_draw_that_is_seen_and_tapped_counts_once(counted, order):
    steps = [lambda: counted.draw(2), lambda: counted.play("red robot")]
    at = ["tapped first", "seen first", "tapped after the card"].index(order)
    steps.insert(at, lambda: counted.tap("drew", seat=0, cards=2))
    for step in steps:
        step()
    assert counts(counted) == ((8, 7, 7), [])


@pytest.mark.parametrize(("drawn", "expected"), [(0, ((7, 7, 7), [])), (1, ((8, 7, 7), [0]))])
def test_a_hidden_draw_pile_marks_a_seat_only_if_it_changed(counted, drawn, expected):
    counted.glimpse(back=None)
    counted.draw(drawn)
    counted.see()
    assert counts(counted) == expected


def test_a_card_played_while_the_draw_pile_is_out_of_view_is_marked(counted):
    counted.back = None
    counted.play("red robot")
    assert counts(counted) == ((6, 7, 7), [0])


def test_a_reshuffle_is_no_draw(counted):
    counted.play("red robot", "red sumo")
    counted.pile, counted.back = counted.pile[-1:], "shuffled"
    counted.see()
    assert counted.table.hands == (6, 6, 7)


def test_a_draw_past_the_limit_is_the_next_players():
    table = opened(backs=True, rules={"draw_limit": 3})
    table.draw(4)
    assert (counts(table), table.table.turn) == (((10, 8, 7), []), 1)


@pytest.mark.parametrize(
    ("rumbler", "text", "choice", "then"),
    [("robot", "Who plays after Gran?", "Dad", 1), ("vampire", "Is anyone about to miss a turn?", "Mum", 1)],
)
def test_a_missed_combo_that_may_change_the_order_is_asked_about(table, rumbler, text, choice, then):
    table.pile += [card(f"red {rumbler}"), card(f"blue {rumbler}")]
    table.take_over()
    table.choose("Gran")
    assert table.question.text == text
    table.choose(choice)
    table.play("blue sumo")
    assert (table.table.turn, table.question) == (then, None)


def test_a_tapped_last_card_wins_on_a_count_that_was_vouched_for(table):
    table.play("red robot")
    table.tap("count", seat=1, cards=1)
    table.tap("play")
    assert table.table.winner == 1


def test_a_draw_seen_in_an_earlier_turn_does_not_swallow_a_tap():
    table = opened(players=2, backs=True)
    table.draw()
    table.play("red robot", "red sumo")
    table.tap("drew", seat=0, cards=1)
    assert table.table.hands == (8, 6)


def test_cards_dealt_to_a_newcomer_are_nobodys_draws(counted):
    counted.draw()
    counted.tap("join", name="Uncle", cards=1)
    counted.draw()
    assert counts(counted) == ((8, 7, 7, 1), [])


def test_with_a_draw_limit_any_player_may_have_passed_unseen():
    table = opened(rules={"draw_limit": 3})
    table.play("red robot")
    assert counts(table) == ((6, 7, 7), [0, 1, 2])


def test_cards_that_waited_mark_a_count_given_meanwhile():
    table = opened("red vampire")
    table.play("blue vampire", "blue sumo")
    table.tap("count", seat=2, cards=7)
    table.tap("answer", target=1)
    assert counts(table) == ((6, 7, 6), [0, 1, 2])


def test_sumo_smash_on_one_opponent_is_no_guess():
    table = opened(players=2)
    table.play("red sumo", "blue sumo")
    assert table.told == "Sumo Smash by Dad! Mum draws 2."


def test_an_undone_card_leaves_its_doubt(table):
    table.play("red robot")
    table.tap("undo")
    assert counts(table) == ((7, 7, 7), [0])


def test_a_draw_in_the_same_frame_as_a_card_may_be_either_players(counted):
    counted.back = "another"
    counted.play("red robot")
    assert counts(counted) == ((7, 7, 7), [0, 1])


def test_a_lifted_card_that_shows_under_the_next_was_put_back(table):
    table.play("red robot")
    table.lift()
    table.pile.append(card("red robot"))
    table.play("red sumo")
    assert (table.table.hands, table.question) == ((6, 6, 7), None)


def test_a_busy_cloth_counts_as_empty_before_the_first_turn(table):
    table.glimpse(unreadable=True)
    table.pile = []
    table.play("red robot")
    assert (table.table.top.name, table.table.hands) == ("red robot", (7, 7, 7))


def test_a_penalty_is_in_doubt_if_the_draw_pile_was_hidden(counted):
    counted.play("red robot", "blue robot")
    counted.back = None
    counted.play("blue sumo")
    assert counts(counted) == ((5, 6, 8), [0, 2])


def test_a_card_that_returns_from_an_earlier_turn_marks_everyone(counted):
    top = counted.back
    counted.draw()
    counted.play("red robot")
    counted.back = top
    counted.glimpse()
    assert counts(counted) == ((7, 7, 7), [0, 1, 2])


def test_a_reshuffle_over_several_frames_is_no_draw(counted):
    counted.play("red robot")
    counted.pile = counted.pile[-1:]
    counted.see(back=None)
    counted.draw()
    assert counted.table.hands == (6, 7, 7)


def test_a_turn_that_was_watched_only_in_part_is_marked(counted):
    counted.play("red robot")
    counted.take_over()
    counted.play("red sumo", "red pirate")
    assert counts(counted) == ((6, 6, 6), [1])


def test_once_a_reshuffled_card_is_played_the_old_discards_are_new_again(table):
    table.play("red robot", "red sumo", "red pirate")
    table.pile = table.pile[-1:]
    table.see()
    table.play("red robot")
    table.restart()
    table.play("red sumo")
    assert (table.table.hands, table.question) == ((5, 5, 6), None)


def test_the_order_is_not_asked_about_while_a_combo_waits_for_its_answer(table):
    table.pile += [card("red robot"), card("blue robot")]
    table.take_over()
    table.choose("Gran")
    table.play("blue zombie", "red zombie")
    assert (table.table.asking.combo, table.question) == ("Infected", None)
    table.tap("answer", revealed=[])
    assert table.question.code == "direction"
