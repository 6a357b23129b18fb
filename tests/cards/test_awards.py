"""A win gives each player one award."""

import pytest

from tests.support.tables import Game


def test_gumballs_awards_count_only_the_words_that_stood():
    game = Game("gumball", [10, 10, 10])
    game.move("word", cards=list("ELEPHANT"))
    game.move("vote", allow=False)
    game.move("word", cards=["C:red", "A:red", "T:red"])
    game.move("word", cards=list("HOUSE"))
    game.move("pass")
    game.move("word", cards=list("PLANETS"))
    game.move("undo")
    assert game.state["awards"] == []
    game.move("count", seat=0, cards=0)
    assert game.state["highlights"] == [
        "Champion: Mum (Had a go)",
        "Word wizard: Gran (Spelled HOUSE)",
        "Boost captain: Dad (1 boost)",
    ]


def test_rumbles_awards_go_to_the_best_claim_that_is_left():
    game = Game("rumble", [2, 5, 5])
    for move in ({}, {"drew": 4}, {"combo": "pirate"}, {"drew": 1}, {"combo": "pirate"}, {"combo": "pirate"}, {}):
        game.move("play", **move)
    assert game.state["highlights"] == [
        "Champion: Mum (Dug up 1 card)",
        "Combo machine: Gran (Landed 2 combos)",
        "Treasure hunter: Dad (Dug up 4 cards)",
    ]


@pytest.mark.parametrize("name", ["gumball", "rumble"])
@pytest.mark.parametrize("turns", [0, 6])
def test_all_six_get_an_award_of_their_own_with_a_picture_however_little_was_logged(client, name, turns):
    game = Game(name, [7] * 6)
    for _ in range(turns):
        game.move(**({"type": "word", "cards": list("CAT")} if name == "gumball" else {"type": "play"}))
    game.move("count", seat=2, cards=0)
    awards = game.state["awards"]
    assert (awards[0]["seat"], awards[0]["title"]) == (2, "Champion")
    assert sorted(award["seat"] for award in awards) == list(range(6))
    assert len({award["title"] for award in awards}) == 6
    for award in awards:
        picture = client.get(f"/art/{award['art']}.svg")
        assert picture.cache_control.max_age > 0  # a stand-in is never kept
