"""Seeded fuzzing. Whatever is sent, the answer is a success or a refusal with a message that changes nothing."""

import io
import json
import re
from contextlib import closing, suppress
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.codes import StrangeCard, code_text, read_code
from cards.decks import CARDS, GUMBALL, RUMBLE
from cards.games import ENGINES
from cards.gumball.tiles import read_tile
from cards.refusals import CardsideError, Refusal
from cards.rumble.matching import read_face
from companion.app import create_app
from companion.limits import Limits
from companion.referee.sqlite import FILE_NAME
from tests.support import fuzz
from tests.support.tables import ApiTable, Game

LIMITS = Limits(points_a_minute=10**9)
EVERY_MOVE = [(name, kind) for name, engine in ENGINES.items() for kind in engine.moves]
games = st.sampled_from(sorted(ENGINES))


def opening_for(name, kind):
    """Moves after which this kind of move is in order."""
    word = {"type": "word", "cards": list("ZZQ")}
    return {
        ("gumball", "vote"): [word],
        ("gumball", "forget"): [word, {"type": "vote", "allow": True, "remember": True}],
        ("rumble", "pass"): [{"type": "fix", "hands": [30, 30, 29]}],
        ("rumble", "answer"): [{"type": "landed", "card": f"{color} zombie"} for color in ("red", "blue")],
        ("rumble", "call"): [{"type": "play", "combo": "unicorn"}],
        (name, "rematch"): [{"type": "fix", "hands": [0, 3, 3]}],
        (name, "finish"): [{"type": "fix", "hands": [2, 3, 3]}],
        (name, "undo"): [{"type": "fix", "turn": 1}],
    }.get((name, kind), [])


def seeded(examples):
    return settings(max_examples=examples * fuzz.EFFORT, derandomize=True, database=None, deadline=None)


def test_a_code_is_read_only_if_it_is_exactly_ours():
    read = []

    @seeded(400)
    @given(fuzz.card_texts)
    def check(text):
        if text[:-1] in CARDS and text[-1] in "AB":
            code = read_code(text)
            read.append(code)
            assert code_text(code.card, code.corner) == text
        else:
            with suppress(StrangeCard):
                assert read_code(text) is None

    check()
    assert read


def test_card_text_names_a_real_card_or_is_refused():
    tiles, faces = [], []

    @seeded(400)
    @given(fuzz.card_texts)
    def check(text):
        with suppress(Refusal):
            tiles.append(tile := read_tile(text, GUMBALL))
            assert re.fullmatch("[A-Z]", tile.letter)
            assert tile.id is None or CARDS[tile.id].letter == (None if tile.wild else tile.letter)
        with suppress(Refusal):
            faces.append(face := read_face(text, RUMBLE))
            assert face.id is None or (CARDS[face.id].rumbler.name, CARDS[face.id].color) == (face.rumbler, face.color)

    check()
    assert {bool(tile.id) for tile in tiles} == {bool(face.id) for face in faces} == {True, False}
    assert all(read_face(face.name, RUMBLE).name == face.name for face in faces)


@pytest.mark.parametrize(("name", "kind"), EVERY_MOVE)
def test_any_run_of_moves_leaves_a_table_that_adds_up(name, kind):
    succeeded = set()

    @seeded(25)
    @given(fuzz.moves(name, kind), st.lists(fuzz.moves(name), max_size=4))
    def check(first, rest):
        game = Game(name, players=3)
        for move in opening_for(name, kind):
            game.move(**move)
        for move in (first, *rest):
            before = game.table
            try:
                game.move(**move)
            except CardsideError:
                assert game.table is before
            else:
                state = game.state
                succeeded.add(move["type"])
                assert min(*state["hands"], state["draw_pile"], state["on_table"]) >= 0
                assert (state["turn"] is None) != (state["winner"] is None)

    check()
    assert kind in succeeded


def query_of(pairs):
    return "&".join(f"{name}={quote(value, errors='surrogatepass')}" for name, value in pairs)


class Site:
    """One app for all examples, which checks each answer."""

    def __init__(self, folder):
        self.client = create_app(folder, limits=LIMITS).test_client()
        self._database = folder / FILE_NAME
        self.tables = {game: ApiTable(self.client, game) for game in ENGINES}

    def ask(self, method, path, **request):
        before = self._database.read_bytes()
        with self.client.open(path, method=method, **request) as answer:
            assert answer.status_code < 500
            if answer.status_code >= 400:
                assert self._database.read_bytes() == before
                if path.startswith("/api/"):
                    assert answer.json["error"]["code"]
                    assert 0 < len(answer.json["error"]["message"]) < 400
            return answer.status_code


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("data"))
    with closing(site.client.application.extensions["store"]):
        yield site


def test_new_tables(site):
    statuses = set()

    @seeded(150)
    @given(data=st.data(), game=games)
    def check(data, game):
        sound = {"game": game, "players": data.draw(st.lists(fuzz.texts, min_size=2, max_size=3)), "rules": {}}
        with_rules = fuzz.rules(game).map(lambda rules: sound | {"rules": rules})
        body = data.draw(st.just(sound) | fuzz.spoilt(sound) | with_rules)
        statuses.add(site.ask("POST", "/api/tables", data=json.dumps(body)))

    check()
    assert statuses == {201, 400, 422}


@pytest.mark.parametrize(("game", "kind"), EVERY_MOVE)
def test_moves(site, game, kind):
    statuses, table = set(), ApiTable(site.client, game)
    for move in opening_for(game, kind):
        table.move(**move)

    @seeded(25)
    @given(st.data())
    def check(data):
        # Only the server knows the version, and what Hypothesis draws must not depend on it.
        sound = {"version": "NOW", "request_id": "NOW-th", "move": data.draw(fuzz.moves(game, kind))}
        body, version = json.dumps(data.draw(st.just(sound) | fuzz.spoilt(sound))), str(table.state["version"])
        statuses.add(
            site.ask("POST", f"{table.url}/moves", data=body.replace('"NOW"', version).replace("NOW", version))
        )

    check()
    assert statuses > {200}


@seeded(100)
@given(st.sampled_from(["", "/{}/moves", "/{}/lookups"]), st.binary(max_size=40) | fuzz.broken_json)
def test_bodies_that_are_not_what_was_asked_for(site, route, body):
    assert site.ask("POST", "/api/tables" + route.format(site.tables["gumball"].id), data=body) == 400


def test_a_precondition_on_a_poll_is_ignored(site):
    assert site.ask("GET", site.tables["gumball"].url, headers={"If-Match": '"other"'}) == 200


def test_look_ups(site):
    statuses = set()

    @seeded(100)
    @given(games, fuzz.texts)
    def check(game, word):
        statuses.add(site.ask("POST", f"{site.tables[game].url}/lookups", data=json.dumps({"word": word})))

    check()
    assert statuses >= {200, 422}


@seeded(400)
@given(data=st.data())
def test_every_route_with_odd_addresses_and_headers(site, data):
    rules = sorted(site.client.application.url_map.iter_rules(), key=str)
    # Whole decks are slow to draw, and previews take the same options.
    rule = data.draw(st.sampled_from([rule for rule in rules if not re.search(r"pdf|\.zip", rule.rule)]))
    method = data.draw(st.sampled_from([*sorted(rule.methods - {"HEAD", "DELETE", "OPTIONS"}) * 3, "PUT"]))
    path = re.sub("<[^>]*>", lambda _: quote(data.draw(fuzz.segments), errors="surrogatepass"), rule.rule)
    query = query_of(data.draw(fuzz.queries))
    table_id = site.tables[data.draw(games)].id
    site.ask(
        method,
        path.replace(fuzz.TABLE, table_id),
        query_string=query.replace(fuzz.TABLE, table_id),
        environ_overrides=data.draw(fuzz.headers),
    )


@seeded(60)
@given(games, fuzz.print_options, st.sampled_from(["", "", "/0.png", "/1.png", f"/{10**30}.png"]))
def test_print_options(site, game, options, preview):
    site.ask("GET", f"/api/print/{game}{preview}", query_string=query_of(options.items()))


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
@seeded(120)
@given(fuzz.damaged_pictures(), fuzz.texts)
def test_damaged_pictures(site, picture, name):
    site.ask("POST", "/api/scan", data={"photo": (io.BytesIO(picture), quote(name, errors="replace") or "a")})


@seeded(100)
@given(fuzz.damaged_forms())
def test_damaged_forms(site, form):
    assert site.ask("POST", "/api/scan", data=form, content_type="multipart/form-data; boundary=cut") >= 400
