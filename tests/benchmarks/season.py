"""What Home's list costs as simulated games pile up, straight after a restart.

python -m tests.benchmarks.season
"""

import secrets
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from cards.decks import RUMBLE
from cards.rumble.players import RumblePlayers
from companion.app import create_app
from companion.referee.requests import NewMove, NewTable
from companion.referee.service import Referee
from companion.referee.sqlite import SqliteStore
from tests.support.tables import NAMES

GAMES = 10  # are played, and the rest are copies of them


def play(referee, seed):
    players = RumblePlayers(RUMBLE, 3, seed=seed)
    state = referee.start(NewTable("rumble", NAMES[:3])).state
    move = {"type": "landed", "card": players.laid[0].id}
    while move:
        state = referee.move(state["id"], NewMove(state["version"], str(state["version"]), move)).state
        move = state["winner"] is None and {"type": "play", **asdict(players.take_turn())}
    return state["id"]


def fill(folder, tables):
    """Leaves that many finished games in the data folder, each with its summary."""
    with closing(SqliteStore(folder)) as store:
        referee = Referee(store)
        played = [play(referee, seed) for seed in range(GAMES)]
        for number in range(tables - GAMES):
            original = played[number % GAMES]
            store.add_table(store.table(original)._replace(id=secrets.token_urlsafe(16)), store.entries(original))
        referee.tables()


def home(folder, tables):
    app = create_app(folder)
    with closing(app.extensions["store"]):
        client, began = app.test_client(), time.process_time()
        listed = client.get("/api/tables").json["tables"]
        took = time.process_time() - began
    assert len(listed) == tables
    return took


def main():
    print("| Tables | CPU seconds, median of 5 |\n|---|---|")
    for tables in (60, 200, 1000):
        with tempfile.TemporaryDirectory() as data:
            fill(Path(data), tables)
            print(f"| {tables:,} | {statistics.median(home(Path(data), tables) for _ in range(5)):.3f} |")


if __name__ == "__main__":
    main()
