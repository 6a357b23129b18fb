import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from cards.decks import DECKS, RUMBLE
from printing.errors import PrintError
from printing.export import back_image, export_pictures, face_image
from printing.options import PrintOptions
from tests.printing.paper import codes_of, difference, read_codes


@pytest.mark.parametrize(("kind", "size"), [("mpc", (822, 1122)), ("tgc", (825, 1125))])
def test_print_shops_get_true_size_faces_and_a_back_with_bleed(tmp_path, monkeypatch, kind, size):
    monkeypatch.setitem(DECKS, "rumble", replace(RUMBLE, cards=RUMBLE.cards[:2]))
    calls = []
    files = export_pictures(PrintOptions("rumble"), kind, tmp_path, lambda *call: calls.append(call))
    assert [file.name for file in files] == ["RB1-001.png", "RB1-002.png", "rumble-back.png"]
    assert calls == [(1, 2), (2, 2)]
    bleed = (size[0] - 750) / 2
    for file, expected in ((files[0], face_image(RUMBLE.cards[0])), (files[2], back_image("rumble"))):
        with Image.open(file) as picture:
            assert picture.size == size
            assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
            trimmed = picture.resize((150, 210), box=(bleed, bleed, bleed + 750, bleed + 1050))
            assert difference(trimmed, expected.resize((150, 210))) < 2
    with Image.open(files[2]) as picture:
        back = np.asarray(picture.convert("L"))
    assert max(edge.max() for edge in (back[0], back[-1], back[:, 0], back[:, -1])) < 160


@pytest.mark.slow
def test_tabletop_simulator_finds_each_card_in_the_slot_that_its_number_names(tmp_path):
    export_pictures(PrintOptions("rumble"), "tts", tmp_path)
    (deck,) = json.loads((tmp_path / "rumble-tts.json").read_text(encoding="utf-8"))["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    cells = {}
    for number, sheet in deck["CustomDeck"].items():
        assert sheet["BackURL"] == (tmp_path / "rumble-tts-back.png").resolve().as_uri()
        file = tmp_path / f"rumble-tts-{number}.png"
        assert sheet["FaceURL"] == file.resolve().as_uri()
        with Image.open(file) as picture:
            assert max(picture.size) <= 4096
            rows = np.vsplit(np.asarray(picture.convert("L")), sheet["NumHeight"])
        slots = [cell for row in rows for cell in np.hsplit(row, sheet["NumWidth"])]
        cells |= dict(enumerate(slots, 100 * int(number)))
        assert difference(slots[-1], back_image("rumble").convert("L").resize(slots[-1].shape[::-1])) < 3
    for card, entry in zip(RUMBLE.cards, deck["ContainedObjects"], strict=True):
        assert entry["Nickname"] == card.name
        assert sorted(code.text for code in read_codes(cells[entry["CardID"]].copy())) == codes_of([card])


@pytest.mark.parametrize(("kind", "counting_backs"), [("tts", False), ("png", True), ("mpc", True)])
def test_a_reprint_leaves_alone_the_deck_in_its_folder(tmp_path, kind, counting_backs):
    deck = PrintOptions("rumble", sets=("unicorns",), counting_backs=counting_backs)
    before = {file: file.read_bytes() for file in export_pictures(deck, kind, tmp_path)}
    reprint = export_pictures(replace(deck, only=("RB1-085",)), kind, tmp_path)
    assert set(reprint) - set(before)
    assert [file.name for file, content in before.items() if file.read_bytes() != content] == []


def test_one_card_for_tabletop_simulator_is_a_card_and_not_a_deck(tmp_path):
    *_, file = export_pictures(PrintOptions("rumble", only=("RB1-085",)), "tts", tmp_path)
    (card,) = json.loads(file.read_text(encoding="utf-8"))["ObjectStates"]
    assert (card["Name"], card["CardID"], card["GMNotes"]) == ("Card", 100, "RB1-085")
    assert card["CustomDeck"]["1"]["FaceURL"] == (tmp_path / "rumble-tts-reprint-1.png").resolve().as_uri()
    assert "DeckIDs" not in card


@pytest.mark.parametrize(("game", "kind"), [("snap", "png"), ("rumble", "gif")])
def test_an_unknown_game_or_format_writes_nothing(tmp_path, game, kind):
    with pytest.raises(PrintError, match="Choose from"):
        export_pictures(PrintOptions(game), kind, tmp_path / "new")
    assert not list(tmp_path.iterdir())
