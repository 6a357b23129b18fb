"""Tables to test with: in memory through an engine, or over the API."""

from itertools import count

from cards.games import ENGINES
from cards.history import History
from companion.referee.requests import read_move, read_rules
from companion.referee.sqlite import EntryRow, TableRow
from companion.referee.views import table_state

NAMES = ["Mum", "Dad", "Gran", "Big Sis", "Little Bro", "Grandad"]
_request_ids = count()


class Game:
    """An engine with its history, moved by the same JSON that the API takes."""

    def __init__(self, game, hands=None, rules=None, players=None, deck=None, **start):
        self.engine = ENGINES[game]
        names = NAMES[: players or len(hands)]
        self.history = History(self.engine, self.engine.start(names, read_rules(self.engine, rules), deck))
        if hands:
            self.move("fix", hands=hands, **({"draw_pile": 30} | start))

    @property
    def table(self):
        return self.history.table

    @property
    def state(self):
        entries = [EntryRow(step.version, None, "", "") for step in self.history.steps]
        return table_state(TableRow("test", self.table.deck.game, *[""] * 6), self.history, entries)

    @property
    def told(self):
        """The last log entry, as one text."""
        story = self.history.tell(self.history.steps[-1])
        return " ".join([story.headline, *story.details, *story.orders])

    def move(self, type, **fields):
        self.history.record(self.history.decide(read_move(self.engine, {"type": type, **fields})))
        return self.table


class ApiTable:
    """One table, played through Flask's test client."""

    def __init__(self, client, game="gumball", players=NAMES[:3], **body):
        self.client = client
        answer = client.post("/api/tables", json={"game": game, "players": players, **body})
        assert answer.status_code == 201, answer.json
        self.id = answer.json["id"]
        self.url = f"/api/tables/{self.id}"

    @property
    def state(self):
        return self.client.get(self.url).json

    def send(self, move, **body):
        body = {"version": self.state["version"], "request_id": f"r{next(_request_ids)}", "move": move} | body
        return self.client.post(f"{self.url}/moves", json=body)

    def move(self, type, **fields):
        answer = self.send({"type": type, **fields})
        assert answer.status_code == 200, answer.json
        return answer.json
