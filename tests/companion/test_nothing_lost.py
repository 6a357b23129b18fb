"""Moves against the real server: a crash, a race and a retry."""

import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count

import pytest

from tests.support.serving import serving

PHONES = 12


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as server:
        yield server


def new_table(server):
    return "/api/tables/" + server.call("/api/tables", {"game": "gumball", "players": ["Ada", "Ben"]})[1]["id"]


def set_count(server, table, version, request_id, cards):
    move = {"type": "fix", "hands": [cards, 10]}
    return server.call(f"{table}/moves", {"version": version, "request_id": request_id, "move": move})


def at_once(jobs):
    starting_line = threading.Barrier(len(jobs))

    def run(job):
        starting_line.wait(30)
        return job()

    with ThreadPoolExecutor(len(jobs)) as phones:
        return list(phones.map(run, jobs))


@pytest.mark.slow
def test_acknowledged_moves_survive_a_kill_in_mid_play(server):
    tables = {new_table(server): [] for _ in range(3)}
    warmed_up = threading.Semaphore(0)

    def move_number(table, version):
        return set_count(server, table, version, f"move-{version}", 1 + version % 40)

    def play(table):
        for version in count():
            try:
                status, state = move_number(table, version)
            except (OSError, HTTPException):
                return
            assert status == 200
            tables[table].append(state)
            if version == 10:
                warmed_up.release()

    with ThreadPoolExecutor(len(tables)) as phones:
        games = phones.map(play, tables)
        ready = [warmed_up.acquire(timeout=30) for _ in tables]
        server.kill()
        list(games)
    assert all(ready)

    server.start()
    for table, acknowledged in tables.items():
        moves = len(acknowledged)
        log = server.call(f"{table}/log")[1]["log"]
        assert log[:moves] == [state["log"][-1] for state in acknowledged]
        # The phone repeats the move that got no answer, which may or may not have been saved.
        status, state = move_number(table, moves)
        assert (status, state["version"], state["hands"][0]) == (200, moves + 1, 1 + moves % 40)
        assert move_number(table, 0) == (200, state)


def test_of_turns_sent_at_once_on_one_version_exactly_one_applies(server):
    table = new_table(server)
    for version in range(4):
        taps = [{"version": version, "request_id": f"{version}-{n}", "move": {"type": "pass"}} for n in range(PHONES)]
        answers = at_once([lambda tap=tap: server.call(f"{table}/moves", tap) for tap in taps])
        statuses = [status for status, _ in answers]
        assert sorted(statuses) == [200] + [409] * (PHONES - 1)
        winner = taps[statuses.index(200)]
        assert server.call(table)[1]["last_turn"] == {"version": version + 1, "request_id": winner["request_id"]}


def test_retries_sent_at_once_apply_once(server):
    table = new_table(server)
    body = {"version": 0, "request_id": "one tap", "move": {"type": "pass"}}
    answers = at_once([lambda: server.call(f"{table}/moves", body)] * PHONES)
    assert answers == [server.call(table)] * PHONES
    assert (answers[0][1]["version"], answers[0][1]["hands"]) == (1, [12, 10])


@pytest.mark.slow
def test_two_servers_on_one_data_folder_agree(server):
    table = new_table(server)
    with serving(server.data) as second:
        assert second.call(table) == server.call(table)
        taps = {at: {"version": 0, "request_id": f"to {at.port}", "move": {"type": "pass"}} for at in (server, second)}
        answers = at_once([lambda at=at: at.call(f"{table}/moves", taps[at]) for at in taps])
        assert sorted(status for status, _ in answers) == [200, 409]
        assert second.call(table) == server.call(table)
