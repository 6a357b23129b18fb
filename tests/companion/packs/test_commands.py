import json
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.packs import Shelf, shipped
from printing.export import face_image
from tests.support.packs import VOWELS, WIZARDS, picture, with_art, written
from tests.support.photos import encoded, overhead

SAVED = Path(__file__).parents[1] / "saved"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, data="data", ok=True):
        result = CliRunner().invoke(
            main, [*map(str, words), *(["--data", data] if data else [])], catch_exceptions=False
        )
        assert (result.exit_code == 0) == ok, result.output
        return result.output

    return run


@pytest.fixture
def add(run, tmp_path):
    def add(text=WIZARDS, files=None, **options):
        return json.loads(run("pack", "add", written(tmp_path / "mine", text, files), "--json", **options))

    return add


def slugs(run, **options):
    return [row["pack"] for row in json.loads(run("pack", "list", "--json", **options)) if not row["shipped"]]


@pytest.mark.parametrize("game", ["rumble", "gumball"])
def test_the_example_is_a_good_pack_with_an_id_of_its_own(run, game):
    for name in ("ours.toml", "theirs"):
        run("pack", "new", name, "--game", game, data=None)
        assert "no mistakes" in run("pack", "check", name, "--games", 0)
        run("pack", "add", name)
    assert len(slugs(run)) == 2
    assert "already there" in run("pack", "new", "ours.toml", data=None, ok=False)


@pytest.mark.slow
def test_check_plays_the_pack_beside_the_standard_deck(run, tmp_path):
    endless = WIZARDS.replace("copies = 2", "copies = 10").replace('who = "next", cards = 2', 'who = "me", cards = 20')
    said = run("pack", "check", written(tmp_path, endless), "--games", 1)
    assert "The standard deck   90 cards  about" in said
    assert "1 of 1 game never ended\nWarning:" in said
    assert not (tmp_path / "data").exists()


def test_ids_survive_editing_removing_and_sharing(run, add):
    first = add()
    assert first["pack"] == "wizards-and-dragons"
    assert {"blue wizard", "birthday cake"} < {card["name"] for card in first["cards"]}
    edited = add(with_art("w.png").replace("cards = 2", "cards = 3"), {"w.png": picture()})
    *changes, reprint = edited.pop("changes")
    assert (edited, changes) == (first, ["Wizard has another combo.", "Wizard has another picture."])
    assert "reprint the cards of Wizard and Dragon" in reprint
    run("pack", "share", first["pack"])
    run("pack", "remove", first["pack"])
    assert slugs(run) == []
    assert json.loads(run("pack", "add", "wizards-and-dragons.cardside.zip", "--json", data="theirs")) == first
    assert add() == first


def test_a_namesake_sits_beside_the_first_pack(run, add):
    ours = add()
    theirs = add(WIZARDS.replace('"Wizard"', '"Witch"').replace('"Dragon"', '"Toad"').replace("Birthday", "Fish"))
    same_cards = add(f'id = "next door"\n{WIZARDS}')
    assert slugs(run) == [ours["pack"] + end for end in ("", "-2", "-3")]
    assert len({card["id"] for pack in (ours, theirs, same_cards) for card in pack["cards"]}) == 3 * 18
    assert add(VOWELS.replace("More vowels", "Gumball"))["pack"] == "gumball-2"


def test_a_replaced_pack_is_named_and_can_be_brought_back(run, add, tmp_path):
    add(with_art("w.png"), {"w.png": picture()})
    before = Shelf(tmp_path / "data").packs()
    said = run("pack", "add", written(tmp_path / "other", WIZARDS.replace("copies = 2", "copies = 1")))
    assert "Replaced “Wizards and Dragons”" in said
    assert "It loses 5 cards" in said
    run(*shlex.split(said.partition("To go back, run: cardside ")[2].splitlines()[0]), data=None)
    assert Shelf(tmp_path / "data").packs() == before


def test_a_refused_pack_leaves_nothing_behind(run, tmp_path):
    file = written(tmp_path / "mine", with_art("w.png").replace('"give"', '"gave"'), {"w.png": picture()})
    assert "Line 16, Dragon" in run("pack", "add", file, ok=False)
    assert "cannot be opened" in run("pack", "add", "nowhere.toml", ok=False)
    assert not (tmp_path / "data").exists()


def test_shipped_packs_stay_as_they_are(run, tmp_path):
    vikings = Path(shipped.__file__).with_name("vikings.toml")
    assert "here already, as vikings" in run("pack", "add", vikings)
    forged = written(tmp_path, f'id = "cardside vikings"\n{WIZARDS}')
    assert "comes with Cardside" in run("pack", "add", forged, ok=False)
    assert "cannot be removed" in run("pack", "remove", "vikings", ok=False)
    assert "Did you mean “vikings”?" in run("pack", "remove", "../vikings", ok=False)


def test_a_damaged_pack_is_named_and_spoils_no_other(run, add, tmp_path):
    add()
    (tmp_path / "data" / "packs" / "torn.toml").write_text("game = ")
    said = run("pack", "list")
    assert "torn cannot be used" in said
    assert "Wizards and Dragons" in said
    run("pack", "remove", "torn")
    assert "torn" not in run("pack", "list")


@pytest.mark.slow
def test_a_packs_card_scans_where_the_pack_is_and_is_explained_where_not(run, add, tmp_path):
    card_id, stock = add()["cards"][0]["id"], Shelf(tmp_path / "data").stock()
    face = face_image(stock.catalogue.cards[card_id], stock=stock)
    (tmp_path / "pile.jpg").write_bytes(encoded(overhead([(face, 0, 0, 20)], (200, 150), zoom=6)))
    assert f"red wizard ({card_id})" in run("scan", "--pile", "pile.jpg")
    elsewhere = json.loads(run("scan", "--pile", "--json", "pile.jpg", data="theirs"))
    assert elsewhere["cards"] == []
    assert any(each["code"] == "unknown_pack" and card_id in each["message"] for each in elsewhere["warnings"])


def test_packs_saved_in_format_1_open_whole(run, tmp_path):
    """Never edit these files: add new ones for a new format."""
    shutil.copytree(SAVED / "packs-1", tmp_path / "data" / "packs")
    run("pack", "add", SAVED / "packs-1.cardside.zip", data="shared")
    expected = json.loads((SAVED / "packs-1.json").read_text(encoding="utf-8"))
    for shelf, kept in ((Shelf(tmp_path / "data"), list(expected)), (Shelf(tmp_path / "shared"), ["monsters"])):
        for slug in kept:
            cards = shelf.pack(slug).set
            assert {card.id: card.name for card in cards.cards} == expected[slug]["cards"]
            rumblers = {
                name: [rumbler.rival and rumbler.rival.name, rumbler.art, rumbler.combo_text]
                for name, rumbler in cards.characters.items()
            }
            assert rumblers == expected[slug]["rumblers"]
            assert all(shelf.picture(each.art) for each in cards.characters.values() if each.art)
