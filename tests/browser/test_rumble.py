import pytest
from playwright.sync_api import expect

from cards.decks import RUMBLE
from cards.rumble.players import RumblePlayers
from tests.support.phones import POLLS
from tests.support.photos import photo_of
from tests.support.quick_mode import tap_in_a_turn
from tests.support.tables import NAMES

RED_NINJA, BLUE_PIRATE, GREEN_PIRATE, RED_SUMO, UNICORN = "RB1-017", "RB1-029", "RB1-027", "RB1-009", "RB1-081"


@pytest.mark.slow
def test_a_whole_game_on_two_phones_with_a_collision_and_a_dropped_connection(new_phone):
    first, second = new_phone().sit("rumble"), new_phone()
    first.tap("Add a phone")
    second.page.goto(first.sheet.locator(".address").inner_text())
    first.tap("Close")
    table, logged = RumblePlayers(RUMBLE, 3, seed=203), 0

    def take_turn(phone, watching=()):
        nonlocal logged
        phone.expect_turn(NAMES[table.table.turn])
        phone.take_a_breath()
        tap_in_a_turn(phone, table)
        logged += 1
        for each in (phone, *watching):
            each.expect_logged(logged)
            each.expect_counts(*table.counts)

    take_turn(first, [second])
    take_turn(second, [first])

    # Both log the same turn before the second phone's next poll.
    second.page.route(POLLS, lambda route: route.fulfill(status=304))
    take_turn(first)
    second.tap("Played")
    expect(second.page.locator("#notice")).to_contain_text(
        f"not counted. Just logged: {first.state['log'][-1]['text']}"
    )
    second.page.unroute(POLLS)
    second.expect_logged(logged)

    second.context.set_offline(True)
    expect(second.page.locator("#connection")).to_contain_text("No connection")
    take_turn(first)
    take_turn(first)
    second.context.set_offline(False)
    expect(second.page.locator("#connection")).to_be_hidden()
    second.expect_counts(*table.counts)

    while 0 not in table.counts:
        take_turn(second)
    for phone in (first, second):
        expect(phone.page.locator("#winner")).to_contain_text(f"{NAMES[table.counts.index(0)]} wins!")
    assert first.state["version"] == logged


@pytest.mark.slow
def test_scan_mode_from_the_opening_card_on(phone):
    pile = []

    def scan(card):
        pile.append(card)
        phone.photograph("Scan pile", photo_of(pile[-2:], "pile", seed=len(pile)))

    phone.sit("rumble").tap("Scan mode")
    scan(RED_NINJA)
    phone.tap("Yes, it starts the pile")
    expect(phone.page.locator("#prompt")).to_contain_text("Play red, a Ninja, a Pirate or a Unicorn.")
    scan(BLUE_PIRATE)
    expect(phone.sheet).to_contain_text("Rival match")
    phone.tap("Play it!")
    phone.expect_counts(6, 7, 7)
    scan(pile.pop())
    expect(phone.sheet).to_contain_text("Not played yet")
    expect(phone.sheet).not_to_contain_text("Combo")
    phone.tap("OK")
    scan(RED_SUMO)
    expect(phone.sheet).to_contain_text("No match. On the blue Pirate, play blue, a Pirate, a Ninja or a Unicorn.")
    pile.pop()
    phone.tap("OK", "Drew 2")
    scan(GREEN_PIRATE)
    expect(phone.sheet).to_contain_text("Combo match: Bury Treasure!")
    phone.tap("Play it: Dad drew 2")
    phone.expect_counts(6, 7, 7)
    phone.expect_turn("Gran")
    scan(UNICORN)
    phone.tap("Yellow")
    expect(phone.page.locator("#prompt")).to_contain_text("Play yellow or a Unicorn.")


@pytest.mark.slow
def test_modes_switch_mid_game_and_a_card_can_be_picked(phone):
    phone.sit("rumble").tap("Played", "Scan mode", "Pick", "Zombie", "Red")
    expect(phone.sheet).to_contain_text("Not checked")
    phone.tap("It went on another Zombie")
    phone.tick("Mum")
    phone.tap("Done")
    phone.expect_counts(6, 6, 8)
    phone.tap("Quick mode", "Played")
    phone.expect_counts(6, 6, 7)


def test_house_rules_are_chosen_at_the_start(phone):
    phone.go("/new/rumble")
    phone.page.get_by_label("Player 1").fill("Mum")
    phone.tap("Start")
    expect(phone.page.get_by_role("alert")).to_have_text("A table needs 2 to 6 players.")
    phone.page.get_by_label("Player 2").fill("Dad")
    phone.page.get_by_label("Draw 3 at most").check()
    phone.page.get_by_label("Mercy").check()
    phone.tap("Start", "Pass", "Luchador: Body Slam")
    phone.expect_counts(11, 6)


@pytest.mark.slow
def test_another_seat_can_start_and_a_fix_keeps_the_cards_drawn(phone):
    phone.sit("rumble").tap("Gran, 7 cards", "Gran starts")
    phone.expect_turn("Gran")
    phone.tap("Drew 3", "Fix table", "Dad’s cards: one fewer", "Save", "Drew 3, played")
    phone.expect_counts(7, 6, 9)


def test_fix_table_is_one_undoable_move(phone):
    before = phone.sit("rumble").state
    phone.tap("Fix table", "Dad’s cards: one fewer")
    phone.sheet.get_by_role("radio", name="Gran").check()
    phone.sheet.get_by_role("checkbox", name="Mum").check()
    phone.sheet.get_by_label("Direction").select_option("ccw")
    phone.sheet.get_by_label("Top card").select_option("robot")
    phone.sheet.get_by_label("Its colour").select_option("green")
    phone.tap("Save")
    expect(phone.button("Mum, 7 cards, misses a turn")).to_be_visible()
    expect(phone.page.get_by_role("img", name="Anticlockwise")).to_be_visible()
    fixed = {"hands": [7, 6, 7], "draw_pile": 68, "turn": 2, "direction": "ccw", "top": "green robot", "skips": [0]}
    assert fixed.items() <= phone.state.items()
    phone.tap("Undo the fix")
    phone.expect_turn("Mum")
    assert all(phone.state[key] == before[key] for key in fixed)


@pytest.mark.slow
def test_fix_follows_typing_and_outlives_another_phones_move(phone):
    phone.sit("rumble", hands=[7, 5, 6], draw_pile=60).tap("Fix table")
    held, pile = (phone.sheet.get_by_label(label, exact=True) for label in ("Mum’s cards", "Draw pile"))
    for typed in ("78", "8"):
        held.fill(typed)
    expect(pile).to_have_value("59")
    phone.sheet.get_by_label("Its colour").select_option("green")
    phone.tap("Save")
    expect(phone.sheet).to_contain_text("Name the top card too")
    phone.tap("OK")
    phone.sheet.get_by_label("Top card").select_option("unicorn")
    phone.move_elsewhere(type="fix", hands=[7, 4, 6])
    expect(phone.sheet).to_contain_text("Your changes are kept")
    phone.tap("Save")
    phone.expect_counts(8, 4, 6)
    assert {"draw_pile": 59, "top": "unicorn", "color": "green"}.items() <= phone.state.items()


@pytest.mark.slow
def test_after_quick_turns_a_colour_is_noted_and_an_unchanged_pile_is_not_played_again(phone):
    phone.sit("rumble").tap("Unicorn: Rainbow Power", "Green")
    expect(phone.page.locator("#prompt")).to_contain_text("Play green or a Unicorn.")
    phone.tap("Pirate: Bury Treasure", "Scan mode", "Pick", "Pirate", "Blue", "Not played yet")
    expect(phone.news).to_contain_text("blue Pirate")
    phone.expect_counts(6, 5, 7)


@pytest.mark.slow
def test_missed_turns_take_combos_and_say_who_would_go_out(phone):
    phone.sit("rumble", hands=[5, 1, 5]).tap("Gran, 5 cards")
    expect(phone.sheet).to_contain_text("Dad would have no cards")
    phone.sheet.get_by_label("Combo").first.select_option("robot")
    phone.tap("Fill in 1 turn")
    phone.expect_counts(4, 2, 5)
    phone.expect_turn("Gran")


def test_later_missed_turns_stay_while_an_earlier_combo_is_answered(phone):
    phone.sit("rumble", NAMES[:4]).tap(f"{NAMES[3]}, 7 cards")
    rows = phone.sheet.locator(".missed")
    rows.nth(1).get_by_role("combobox").first.select_option(label="Drew 3, played")
    rows.nth(2).get_by_role("combobox").first.select_option(label="Drew 2, played")
    expect(phone.button("Fill in 3 turns")).to_be_enabled()
    rows.first.get_by_label("Combo").select_option("ninja")
    expect(rows.first.get_by_role("combobox")).to_have_count(3)
    expect(rows).to_have_count(3)
    rows.first.get_by_role("combobox").last.select_option(label=NAMES[3])
    phone.tap("Fill in 3 turns")
    phone.expect_counts(6, 9, 8, 8)


def test_a_question_that_the_watching_phone_left_open_is_answered_here(phone):
    phone.sit("rumble", top="blue ninja").move_elsewhere(type="landed", card=RED_NINJA)
    expect(phone.button("Played")).to_be_hidden()
    phone.tap("Gran")
    phone.expect_counts(6, 7, 8)
