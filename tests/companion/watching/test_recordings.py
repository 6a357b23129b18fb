"""The tracker on codes that were read from films, with their flicker, slaps, held cards and reshuffles."""

import pytest

from cards.rumble.moves import Played
from cards.stories import of_kind
from tests.support.film.recordings import FOLDER, load, show


@pytest.mark.parametrize("seed", [20002, 20007, 20031, 20048])
def test_every_recorded_play_goes_to_the_right_player(new_scene, seed):
    recording = load(FOLDER / f"{seed}.json.gz")
    table = new_scene(players=recording["players"]).table
    for codes in recording["frames"]:
        show(table, recording, codes)
    logged = [[play.seat, play.card.id] for play in of_kind(Played, table.history.this_game())]
    assert logged == recording["plays"]
    assert table.state["winner"] is None
