"""A classroom against the real server on loopback, and the cost of a move as games and tables pile up.

python -m tests.benchmarks.load
"""

import io
import json
import random
import re
import signal
import statistics
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPException
from pathlib import Path

import click
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from cards.decks import GUMBALL
from companion.referee.requests import NewTable
from companion.referee.service import Referee
from companion.referee.sqlite import SqliteStore
from tests.support.photos import photo_of
from tests.support.serving import serving

TABLES, PHONES, SCANNERS = 10, 6, 2
POLL_EVERY = 0.6  # seconds, as on the table's page
WORDS = ["CAT", "TREE", "PLANET", "RIVER", "NASA", "ZZQ", "HOUSE"]
COMBOS = [None, None, "sumo", "robot", "lumberjack", "zombie"]
CONDITIONS = ["good", "tilted", "glare", "dim", "arc", "overlapped"]


class Phone:
    """One kept-alive connection, with the time that each kind of request took."""

    def __init__(self, connection, seed=0):
        self.connection = connection
        self.chance = random.Random(seed)
        self.times = defaultdict(list)
        self.errors = []
        self.state, self.etag = None, ""

    def ask(self, kind, path, body=None, headers=()):
        started = time.perf_counter()
        try:
            self.connection.request("GET" if body is None else "POST", path, body, dict(headers))
            answer = self.connection.getresponse()
            content = answer.read()
        except (OSError, HTTPException) as error:
            self.connection.close()
            self.errors.append(f"{kind}: {error!r}")
            return
        self.times[kind].append(1000 * (time.perf_counter() - started))
        if answer.status >= 400:
            self.errors.append(f"{kind}: {answer.status} {content.decode()}")
        elif answer.status != 304 and path.startswith("/api/tables"):
            self.state, self.etag = json.loads(content), answer.headers["ETag"]

    def start(self, game):
        self.ask("start", "/api/tables", json.dumps({"game": game, "players": [f"P{n}" for n in range(PHONES)]}))
        return self.state

    def poll(self, kind="poll"):
        self.ask(kind, f"/api/tables/{self.state['id']}", headers={"If-None-Match": self.etag})

    def move(self):
        version = self.state["version"]
        body = {"version": version, "request_id": f"move-{version}", "move": a_legal_move(self.state, self.chance)}
        self.ask("move", f"/api/tables/{self.state['id']}/moves", json.dumps(body))


def a_legal_move(state, chance):
    """Hands are set back before anyone can win, so the game never ends."""
    if state.get("pending"):
        return {"type": "vote", "allow": True}
    if state["hands"][state["turn"]] < 7 or state["draw_pile"] < 5:
        return {"type": "fix", "hands": [10] * PHONES, "draw_pile": 25}
    choices = {
        "gumball": [{"type": "pass"}, *({"type": "word", "cards": list(word)} for word in WORDS)],
        "rumble": [{"type": "play", "combo": combo, "drew": drew} for combo in COMBOS for drew in (0, 2)],
    }
    return chance.choice(choices[state["game"]])


def play(phone, seat, until):
    """Poll, and move as soon as it is this seat's turn. Only that seat moves, so any refusal is an error."""
    time.sleep(phone.chance.uniform(0, POLL_EVERY))
    while time.monotonic() < until:
        phone.poll()
        if phone.state["turn"] == seat:
            phone.move()
        time.sleep(POLL_EVERY)


def scan(phone, forms, until):
    while time.monotonic() < until:
        boundary, form = phone.chance.choice(forms)
        phone.ask("scan", "/api/scan", form, {"Content-Type": f'multipart/form-data; boundary="{boundary}"'})


def photo_forms(seed):
    chance, letters = random.Random(seed), [card.id for card in GUMBALL.cards if card.letter]
    forms = []
    for condition in CONDITIONS:
        photo = photo_of(chance.sample(letters, chance.randint(3, 8)), condition, seed)
        forms.append(encode_multipart({"photo": FileStorage(io.BytesIO(photo), "word.jpg")}))
    return forms


def classroom(folder, seconds, seed):
    forms = photo_forms(seed)
    with serving(folder) as server, ExitStack() as lines:
        phones = [Phone(lines.enter_context(server.connect()), seed + n) for n in range(TABLES * PHONES + SCANNERS)]
        banner, until = server.output, time.monotonic() + seconds
        with ThreadPoolExecutor(len(phones)) as pool:
            jobs = [pool.submit(scan, phone, forms, until) for phone in phones[-SCANNERS:]]
            for table in range(TABLES):
                seated = phones[table * PHONES : (table + 1) * PHONES]
                state = seated[0].start(("gumball", "rumble")[table % 2])
                for seat, phone in enumerate(seated):
                    phone.state = state
                    jobs.append(pool.submit(play, phone, seat, until))
            for job in jobs:
                job.result()
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]
        interrupted = time.monotonic()
        server.process.send_signal(signal.SIGINT)
        server.process.wait(30)
        stopping, noise = time.monotonic() - interrupted, server.output.removeprefix(banner)

    print("| Request | Count | Median ms | p95 ms | Worst ms |\n|---|---|---|---|---|")
    for kind in ("move", "poll", "scan"):
        times = [taken for phone in phones for taken in phone.times[kind]]
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"| {kind} | {len(times)} | {statistics.median(times):.0f} | {p95:.0f} | {max(times):.0f} |")
    errors = [error for phone in phones for error in phone.errors]
    print(f"\nErrors: {len(errors)}. Peak memory: {int(peak) * 1024 / 1e6:.0f} MB. Ctrl-C took {stopping:.1f} s.")
    print(f"Lines on the terminal during play: {len(noise.splitlines())}.", *errors[:5], "", sep="\n")


def store_tables(data, tables):
    """Starts tables with no server, which would refuse so many in a minute."""
    data.mkdir()
    with closing(SqliteStore(data)) as store:
        referee = Referee(store)
        for _ in range(tables):
            referee.start(NewTable("gumball", ["Mum", "Dad"]))


def growth(folder, seed, samples=50):
    """The cases take turns, so that a busy moment on the machine falls on all of them alike."""
    cases = {}
    with ExitStack() as running:
        for moves, tables in ((100, 100), (1000, 100), (100, 1000)):
            data = folder / f"{moves}-{tables}"
            store_tables(data, tables - 1)
            server = running.enter_context(serving(data))
            phone = cases[moves, tables, server] = Phone(running.enter_context(server.connect()), seed)
            phone.start("gumball")
            for _ in range(moves):
                phone.move()
        for (*_, server), phone in cases.items():
            server.stop()
            server.start()
            phone.connection.close()
            phone.times.clear()
            phone.poll("first")
        for phone in cases.values():
            phone.connection.close()  # it may have timed out while the others restarted
        for _ in range(samples):
            for phone in cases.values():
                phone.move()
                phone.poll()

    print("| Moves logged | Tables stored | Move ms | Poll ms | First poll after a restart ms |\n|---|---|---|---|---|")
    for (moves, tables, _), phone in cases.items():
        assert not phone.errors, phone.errors[0]
        medians = " | ".join(f"{statistics.median(phone.times[kind]):.1f}" for kind in ("move", "poll", "first"))
        print(f"| {moves:,} | {tables:,} | {medians} |")


@click.command()
@click.option("--seconds", type=click.IntRange(5, 300), default=60, show_default=True, help="Length of the lesson.")
@click.option("--seed", default=1, show_default=True)
def main(seconds, seed):
    """Needs Linux, for the server's peak memory."""
    with tempfile.TemporaryDirectory() as scratch:
        classroom(Path(scratch) / "classroom", seconds, seed)
        growth(Path(scratch), seed)


if __name__ == "__main__":
    main()
