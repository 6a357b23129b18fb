"""Whatever combos a pack has, the referee keeps every card accounted for."""

import re
from collections import Counter
from itertools import product

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from cards.decks import STANDARD
from cards.packs.fields import BadPack
from cards.packs.reader import make_pack
from cards.rumble.effects import EFFECTS
from cards.rumble.pack import reachable, settings_of
from cards.rumble.players import RumblePlayers
from cards.rumble.table import HouseRules
from cards.rumble.who import ComboContext, Who
from cards.trial import try_deck
from companion.referee.saved import decode_deck, encode_deck
from tests.support.tables import NAMES, Game


def deck_with(wizard, dragon=None, cake=(), copies=4, sets=()):
    def card(name, effects):
        return {"name": name, "copies": copies, "combo": f"{name} Power", "effects": list(effects)}

    rumblers = [card("Wizard", wizard) | {"rival": "Dragon"}, card("Dragon", dragon or wizard)]
    pack = make_pack({"game": "rumble", "name": "Test", "rumblers": rumblers, "rainbows": [card("Cake", cake)]})
    return STANDARD.plus([pack.set]).deck("rumble", [*sets, "test"])


def after(*effects, hands=(5, 2, 7, 4), **answers):
    game = Game("rumble", list(hands), deck=deck_with(effects, sets=["ninja-pirate"]), top="red wizard", draw_pile=20)
    game.move("play", **({"card": "blue wizard"} | answers))
    return game


@st.composite
def effects(draw):
    effect = {"do": (do := draw(st.sampled_from(list(EFFECTS))))}
    if "who" in settings_of(do):
        effect["who"] = str(draw(st.sampled_from(reachable(do))))
    if "cards" in settings_of(do):
        effect["cards"] = draw(st.sampled_from([1, 1, 2, 3, 20]))
    if do == "draw" and effect["who"] not in ("me", "anyone") and draw(st.booleans()):
        effect["unless"] = "Dragon"
    return effect


COMBOS = st.lists(effects(), min_size=1, max_size=3)


@settings(max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(COMBOS, COMBOS, COMBOS, st.integers(2, 5), st.integers(0, 999), st.sampled_from([(), ("robot-zombie",)]))
def test_random_packs_keep_every_card_accounted_for(wizard, dragon, cake, players, seed, sets):
    deck = decode_deck("rumble", encode_deck(deck_with(wizard, dragon, cake, 5, sets)))
    game = RumblePlayers(deck, players, seed, HouseRules(draw_limit=3 if seed % 2 else None))
    for _ in range(60):
        game.take_turn()
        table, history = game.table, game.history
        assert (table.hands, table.draw_pile, table.on_table) == (game.counts, len(game.pile), len(game.laid))
        held = [card for hand in game.hands for card in hand]
        assert Counter(card.id for card in [*held, *game.pile, *game.laid]) == Counter(deck.by_id.keys())
        assert history.tell(history.steps[-1]).headline
        assert (table.winner is not None) == (0 in table.hands)
        if table.winner is not None:
            break


def changes_ordered(orders):
    """What players who did just as they were told would do to their hands, by name."""
    changes = Counter()
    for order in (each.replace("a card", "1 card") for each in orders):
        if told := re.fullmatch(r"\w+ draws (\d+) cards?, peeks, and throws \w+ to (.+)\.", order):
            changes[told[2]] += int(told[1])
        elif told := re.fullmatch(r"(\w+) gives (.+) (\d+) cards?\.", order):
            changes.update({told[1]: -int(told[3]), told[2]: int(told[3])})
        elif told := re.fullmatch(r"(.+) puts (\d+) cards? under the draw pile\.", order):
            changes[told[1]] -= int(told[2])
        elif told := re.fullmatch(r"(.+) draws? (\d+)( each)?\.", order):
            named = {name for name in NAMES if name in told[1]}
            changes.update(dict.fromkeys(set(NAMES) - named if "Everyone but" in order else named, int(told[2])))
    return changes


@settings(max_examples=100, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(effects(), min_size=1, max_size=5), st.tuples(*[st.integers(2, 6)] * 4), st.integers(1, 3))
@example([{"do": "throw", "who": "next"}] * 2, (5, 2, 7, 4), 1)
def test_a_combos_orders_add_up_to_its_changes_in_the_counts(combo, hands, target):
    combo = [each | {"cards": min(each["cards"], 3)} if "cards" in each else each for each in combo]
    game = Game("rumble", list(hands), deck=deck_with(combo, copies=10), top="red wizard", draw_pile=55)
    game.move("play", card="blue wizard", target=target, revealed=[2])
    changes = changes_ordered(game.state["log"][-1]["orders"])
    changes[NAMES[0]] -= 1  # the card that was played
    assert [held + changes[name] for name, held in zip(NAMES, hands, strict=False)] == list(game.table.hands)


@pytest.mark.parametrize(
    ("who", "hands"),
    [
        ("me", (6, 2, 7, 4)),
        ("next", (4, 4, 7, 4)),
        ("previous", (4, 2, 7, 6)),
        ("opponents", (4, 4, 9, 6)),
        ("chosen", (4, 2, 7, 6)),
        ("slowest", (4, 2, 7, 6)),
        ("fewest", (4, 4, 7, 4)),
        ("most", (4, 2, 9, 4)),
    ],
)
def test_each_who_reaches_the_right_seats(who, hands):
    assert after({"do": "draw", "who": who, "cards": 2}, target=3).table.hands == hands


def test_every_do_with_every_who_is_told_or_refused():
    refused = set()
    for do, who in product(EFFECTS, Who):
        try:
            game = after({"do": do, "who": str(who)}, target=2)
        except BadPack:
            refused.add((do, who))
        else:
            assert game.state["log"][-1]["orders"], (do, who)
    assert refused == {*product(["reverse"], Who), *product(["give", "throw"], [Who.ME, Who.ANYONE])}


def test_effects_happen_in_order():
    draw, reverse = {"do": "draw", "who": "next"}, {"do": "reverse"}
    assert after(draw, reverse).table.hands == (4, 3, 7, 4)
    assert after(reverse, draw).table.hands == (4, 2, 7, 5)


def test_the_next_player_after_a_reverse_is_the_usual_pick():
    draw, reverse = {"do": "draw", "who": "next_or_chosen"}, {"do": "reverse"}
    assert after(reverse, draw).table.hands == (4, 2, 7, 5)
    assert after(draw, reverse).table.hands == after(reverse, reverse, draw).table.hands == (4, 3, 7, 4)


def test_an_unanswered_combo_reaches_the_next_player_after_its_reverse():
    table = after({"do": "reverse"}, {"do": "draw", "who": "next"}, {"do": "reverse"}).table
    assert table.deck.characters["wizard"].power.reaches(ComboContext(table, 0)) == (3,)


def test_a_combo_picks_once_and_its_card_says_so():
    game = after({"do": "draw", "who": "chosen"}, {"do": "skip", "who": "chosen"}, target=2)
    assert (game.table.hands, game.table.skips) == ((4, 2, 8, 4), (2,))
    words = game.table.deck.characters["wizard"].combo_text
    assert words == "A player you pick draws 1. The player you picked misses a turn."


def test_a_race_may_be_answered_by_name_and_beside_a_pick():
    race = {"do": "draw", "who": "slowest"}
    assert after(race, slowest=2).table.hands == (4, 2, 8, 4)
    assert after(race, {"do": "give", "who": "chosen"}, slowest=2, target=3).table.hands == (3, 2, 8, 5)


def test_what_a_win_cuts_short_is_not_told():
    cut_short = [{"do": "throw", "who": "next"}, {"do": "reveal", "who": "chosen"}]
    game = after({"do": "draw", "who": "next"}, {"do": "bury", "cards": 9}, *cut_short, target=2)
    assert (game.table.winner, game.table.hands) == (0, (0, 3, 7, 4))
    assert "throws" not in game.told
    assert "shows" not in game.told


def test_quick_play_tells_both_reveals():
    game = after({"do": "reveal", "who": "me"}, {"do": "reveal", "who": "chosen"}, card=None, combo="wizard")
    assert "Mum shows everyone their hand. Mum picks a player, who shows" in game.told


@pytest.mark.slow
def test_a_trial_counts_the_games_that_never_end():
    assert try_deck(
        deck_with([{"do": "draw", "who": "me", "cards": 20}], cake=[{"do": "draw", "who": "me"}]), 1
    ).endless
    standard = try_deck(STANDARD.deck("rumble"), 6)
    assert (standard.games, standard.endless) == (6, 0)
    assert 7 <= standard.usual_range[0] <= standard.typical <= standard.usual_range[1]
