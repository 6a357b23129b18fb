"""`cardside print` and `cardside export`."""

import json
import shlex
from itertools import product
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from cards.codes import back_code
from cards.decks import GUMBALL
from companion.cli import main
from companion.cli.print import write_missing_defaults
from printing.options import PrintOptions
from tests.printing.paper import codes_of, grey, page_texts, pdf_of, read_codes


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line):
    return CliRunner().invoke(main, shlex.split(line), env={"LC_ALL": "en_GB.UTF-8"}, catch_exceptions=False)


def written():
    return sorted(file.as_posix() for file in Path().rglob("*") if file.is_file())


def test_print_writes_one_pdf_a_game_on_the_locales_paper():
    result = run("print")
    assert written() == ["output/gumball-a4.pdf", "output/rumble-a4.pdf"]
    assert "gumball-a4.pdf" in result.stdout
    assert "A4 paper, at 100%" in result.stdout
    assert "Drawing pages" in result.stderr


def test_every_option_reaches_the_pdf():
    result = run("print rumble --paper Letter --layout safe --backs --flip short --offset -1.5,2 --low-ink --out kit")
    options = PrintOptions("rumble", "deck", "letter", "safe", True, "short", (-1.5, 2), low_ink=True)
    assert written() == ["kit/rumble-letter-safe-backs-low-ink.pdf"]
    assert Path(written()[0]).read_bytes() == pdf_of(options)
    assert "flipping on the short edge" in result.stdout


def test_counting_backs_come_in_one_file_or_in_two_with_the_order_to_feed_them():
    assert "Print two-sided" in run("print rumble --counting-backs --only RB1-007").stdout
    result = run("print rumble --counting-backs --split --only RB1-007")
    ends = ("counting-backs-only", "counting-backs", "fronts-only")
    assert written() == [f"output/rumble-a4-{end}-reprint.pdf" for end in ends]
    assert [code.text for code in read_codes(grey(Path(written()[0]).read_bytes(), 0))] == [back_code("RB1-007")]
    assert "in the order that they came out" in result.stdout
    assert "Print two-sided" not in result.stdout
    assert result.stdout.count("1 card:") == 1


def test_mini_cards_and_one_sampler_for_both_games():
    run("print gumball --size mini --only wild")
    run("print --part sampler")
    assert written() == ["output/gumball-mini-a4-reprint.pdf", "output/sampler-a4.pdf"]


def test_export_adds_a_counting_back_for_each_card():
    run("export rumble --format png --counting-backs --only RB1-090 --out new")
    assert written() == ["new/RB1-090.png", "new/back-001.png"]


def test_only_sorts_lost_cards_into_their_games():
    result = run("print --only 'GB1-042,blue ninja' --only RB1-090")
    assert written() == ["output/gumball-a4-reprint.pdf", "output/rumble-a4-reprint.pdf"]
    found = [{code.text[:-1] for code in read_codes(grey(Path(name).read_bytes(), 0))} for name in written()]
    assert found == [{"GB1-042"}, {"RB1-021", "RB1-022", "RB1-090"}]
    assert "in place of your old ones: blue ninja." in result.stdout


def test_only_leaves_out_a_game_with_no_lost_cards():
    run("print --only GB1-042")
    assert written() == ["output/gumball-a4-reprint.pdf"]


def test_sets_choose_their_own_game_and_the_extras_follow():
    run("print --set Unicorns,ninja-pirate --part deck --part box --sleeved")
    name = "output/rumble-ninja-pirate-unicorns"
    assert written() == [f"{name}-a4.pdf", f"{name}-box-sleeved-a4.pdf"]
    assert "26 cards: Ninja and Pirate, Unicorns." in page_texts(Path(written()[1]).read_bytes())[0]


def test_a_familys_pack_prints_and_exports_alone_or_with_the_standard_sets():
    Path("pack.toml").write_text('game = "gumball"\nname = "More vowels"\nletters = { red = "AE" }\n')
    ids = sorted(card["id"] for card in json.loads(run("pack add pack.toml --data data --json").stdout)["cards"])
    run("print gumball --pack more-vowels --data data")
    codes = read_codes(grey(Path("output/gumball-more-vowels-a4.pdf").read_bytes(), 0))
    assert sorted({code.text[:-1] for code in codes}) == ids
    run("export gumball --pack more-vowels --data data --format png --out faces")
    assert sorted(file.stem for file in Path("faces").iterdir()) == ids
    run("print --set standard --pack more-vowels --data data --part rules --out both")
    (rules,) = Path("both").iterdir()
    assert "114 cards" in page_texts(rules.read_bytes())[0]


def test_parts_can_be_combined_and_both_games_share_one_calibration_sheet():
    run("print --part rules --part calibration --out .")
    assert written() == ["calibration-a4.pdf", "gumball-rules-a4.pdf", "rumble-rules-a4.pdf"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("print snap", "'snap' is not one of"),
        ("print --only 'GB1-001,purple cow'", "no card called 'purple cow'"),
        ("print --only ''", "at least one card"),
        ("print gumball --only 'blue ninja'", "belongs to RUMBLE"),
        ("print --backs --offset 2", "two numbers"),
        ("print --backs --offset 40,0", "from -6 to 6"),
        ("print --offset 1,1", "ask for backs"),
        ("print --thickness 0.4", "--part box"),
        ("print --part rules --part box --thickness 1.1", "even in two pieces"),
        ("print --counting-backs", "Choose RUMBLE"),
        ("print rumble --size mini", "Choose Gumball"),
        ("print --split", "ask for backs"),
        ("print --sleeved", "--part box"),
        ("print rumble --set elves", "Choose from luchador-sumo, ninja-pirate"),
        ("print --pack ''", "no set or pack called"),
        ("export gumball --set unicorns --format png --out new", "belongs to RUMBLE"),
        ("print --out taken", "is a file, not a folder"),
        ("export gumball --format png --out taken/inside", "Cannot save"),
        ("export gumball --format gif --out new", "'gif' is not one of"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(line, cause):
    Path("taken").touch()
    result = run(line)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert list(Path().iterdir()) == [Path("taken")]


@pytest.mark.slow
def test_export_png_writes_each_face_at_trim_size():
    assert "112 files" in run("export gumball --format png --out faces").stdout
    assert written() == [f"faces/{card.id}.png" for card in GUMBALL.cards]
    for card in GUMBALL.cards[::16]:
        with Image.open(f"faces/{card.id}.png") as picture:
            assert picture.size == (750, 1050)
            assert sorted(code.text for code in read_codes(picture)) == codes_of([card])


def test_only_missing_defaults_are_written(capsys, monkeypatch):
    monkeypatch.setattr("printing.pdf.make_pdf", lambda *_: b"%PDF")
    Path("output").mkdir()
    Path("output/rumble-a4.pdf").write_bytes(b"mine")
    write_missing_defaults()
    kinds = ("gumball-{}", "gumball-mini-{}", "rumble-{}", "rumble-{}-counting-backs", "sampler-{}")
    names = product(kinds, ("a4", "letter"), ("", "-low-ink"))
    assert written() == sorted(f"output/{kind.format(paper)}{ink}.pdf" for kind, paper, ink in names)
    assert Path("output/rumble-a4.pdf").read_bytes() == b"mine"
    assert str(Path("output").resolve()) in capsys.readouterr().out


def test_an_unwritable_output_folder_warns_and_lets_the_server_start(capsys):
    Path("output").touch()
    write_missing_defaults()
    assert "The cards were not saved. Cannot save in output" in capsys.readouterr().err


def test_with_no_command_it_writes_the_decks_and_serves_just_as_serve_does(monkeypatch):
    """The server is stood in for, since by default it listens on every address."""
    calls = []
    monkeypatch.setattr("companion.cli.print.write_missing_defaults", lambda: calls.append("decks"))
    monkeypatch.setattr("companion.cli.serve.command.callback", lambda **options: calls.append(options))
    assert [run(line).exit_code for line in ("serve", "")] == [0, 0]
    assert calls == [calls[0], "decks", calls[0]]
    assert calls[0]["data"].is_absolute()
