"""What the architecture page promises to whoever adds a game."""

from dataclasses import dataclass

from PIL import Image

from cards import seating, stories
from cards.catalogue import Card, CardSet, Deck
from cards.colors import Color
from cards.decks import DECKS
from cards.draft import Draft
from cards.engine import Engine
from cards.events import SHARED_EVENTS, Drew, TurnMoved, apply_shared
from cards.games import ENGINES
from cards.moves import SHARED_MOVES, Move
from cards.table import Table
from tests.support.photos import encoded
from tests.support.tables import ApiTable


@dataclass(frozen=True)
class Tile(Card):
    game = "hoard"

    id: str
    color: Color

    @property
    def name(self):
        return str(self.color)


@dataclass(frozen=True)
class NoRules:
    pass


@dataclass(frozen=True, kw_only=True)
class HoardTable(Table):
    deal, face_up = 3, 0

    rules: NoRules


@dataclass(frozen=True)
class Take(Move):
    pass


def move_on(draft, seat):
    draft.add(TurnMoved(draft.table.after(seat)))


def decide(table, move):
    draft = Draft(table, apply_shared)
    if isinstance(move, Take):
        draft.add(Drew(table.turn, 1))
        move_on(draft, table.turn)
    else:
        seating.decide(draft, move, move_on)
    return draft.events


def tell(table, events):
    return stories.tell_shared(table, events, []) or stories.Story("take", "the card", "A card was taken")


def test_a_third_game_is_seated_counted_undone_and_stored_but_not_watched(client, monkeypatch):
    tiles = CardSet("hoard", "Tiles", tuple(Tile(f"HD1-{number:03}", Color.RED) for number in range(30)))
    deck = Deck("hoard", "Hoard", "HD", (Color.RED,), 13.0).made_of([tiles])
    rules = (SHARED_MOVES | {"take": Take}, SHARED_EVENTS, decide, apply_shared)
    words = (tell, lambda *_: [], lambda _: {}, lambda *_: [], None)
    monkeypatch.setitem(DECKS, "hoard", deck)
    monkeypatch.setitem(ENGINES, "hoard", Engine(deck, HoardTable, NoRules, *rules, *words))

    table = ApiTable(client, "hoard", ["Mum", "Dad"])
    table.move("take")
    table.move("count", seat=1, cards=1)
    table.move("finish")
    assert (table.state["hands"], table.state["winner"]) == ([4, 1], 1)
    table.move("undo")
    file = client.get(f"{table.url}/download").data
    client.delete(table.url)
    assert client.post("/api/tables/import", data=file).json["hands"] == [4, 1]
    frame = client.post(f"{table.url}/watch/frames?camera=a", data=encoded(Image.new("RGB", (64, 64))))
    assert (frame.status_code, frame.json["error"]["code"]) == (422, "cannot_watch")
