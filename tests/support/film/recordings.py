"""What the real reader saw in simulated films, kept so that the tracker is tested on it with nothing drawn.

`python -m tests.support.film.recordings SEED…` records more.
"""

import gzip
import json
import sys
import tempfile
from pathlib import Path

from cards.rumble.moves import Play
from companion.watch.session import Frame
from companion.watch.sightings import Code
from tests.support.film.acts import Film
from tests.support.film.games import film_rumble
from tests.support.film.reel import Reel
from tests.support.film.watched import Watched

FOLDER = Path(__file__).parents[2] / "companion" / "watching" / "recordings"
TURNS = 24


def load(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def show(table, recording, codes):
    """Shows one recorded frame, answers any combo truly, and returns whether another frame is wanted."""
    read = [Code(text, *(complex(*point) for point in points)) for text, *points in codes]
    wanted = table.see(Frame(*recording["size"], read))
    game = table.history.table
    if game.asking and game.top.id in recording["answers"]:
        table.tap("answer", **recording["answers"][game.top.id])
    return wanted


def record(seed, data):
    film = Film(seed, height=(250, 300))
    players = 2 + seed % 5
    game = film_rumble(film, players, seed, "counting", most=TURNS)
    plays = [turn for turn in game.turns if isinstance(turn.move, Play)]
    recording = {
        "size": film.size,
        "players": players,
        "plays": [[turn.seat, turn.move.card] for turn in plays],
        "answers": {turn.move.card: {"target": turn.move.target, "revealed": turn.move.revealed} for turn in plays},
        "frames": [],
    }
    table = Watched(data, players)
    reel = Reel(film)
    wanted = True
    for now, moving in reel.glances:
        if moving or wanted:
            frame, _ = reel.frame(now, table.spot)
            recording["frames"].append([_written(code) for code in frame.codes])
            wanted = show(table, recording, recording["frames"][-1])
    table.store.close()
    return recording


def _written(code):
    points = (code.center, code.right, code.down)
    return [code.text, *([round(point.real, 1), round(point.imag, 1)] for point in points)]


if __name__ == "__main__":
    for seed in map(int, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as data:
            text = json.dumps(record(seed, Path(data)))
        (FOLDER / f"{seed}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
