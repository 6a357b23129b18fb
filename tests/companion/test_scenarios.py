"""The worked cases of the rulings, played through the API."""

import json
from pathlib import Path

import pytest

from tests.support.tables import NAMES, ApiTable

LINES = (Path(__file__).parent / "scenarios.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["title"])
def test_scenario(client, case):
    table = ApiTable(client, case["game"], NAMES[: len(case["start"]["hands"])])
    table.move("fix", **case["start"])
    *earlier, last = case["moves"]
    for move in earlier:
        table.move(**move)
    before = table.state
    answer = table.send(last)

    assert answer.status_code == (422 if case["last_move_refused"] else 200)
    assert (table.state == before) == case["last_move_refused"]
    assert {key: table.state[key] for key in case["expect"]} == case["expect"]
