import sys
from itertools import product

import pytest

from cards.decks import DECKS
from printing.options import LAYOUTS, PAPERS, PrintError, PrintOptions
from printing.paper import default_paper


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"game": "snap"}, "no game called 'snap'. Choose from gumball, rumble"),
        ({"game": ["gumball"]}, "no game called"),
        ({"part": "lid"}, "no part called"),
        ({"paper": "a3"}, "Choose from letter, a4"),
        ({"layout": None}, "no layout called"),
        ({"backs": True, "flip": "over"}, "Choose from long, short"),
        ({"backs": "false"}, "true or false"),
        ({"low_ink": "no"}, "true or false"),
        *(
            ({"backs": True, "offset": offset}, "from -6 to 6 mm")
            for offset in [(6.1, 0), (0, -7), (float("nan"), 0), (1,), ("1", "2"), None]
        ),
        ({"offset": (1, 0)}, "ask for backs too"),
        ({"flip": "short"}, "ask for backs too"),
        ({"layout": "fold", "backs": True, "offset": (1, 0)}, "one side of the paper"),
        *(({"part": "box", "thickness": value}, "from 0.05 to 2 mm") for value in [0, -1, 3, float("inf"), "0.3"]),
        ({"counting_backs": True}, "Only RUMBLE has counting backs"),
        ({"game": "rumble", "size": "mini"}, "Only Gumball comes in mini"),
        ({"size": "jumbo"}, "Choose from poker, mini"),
        ({"side": "fronts"}, "ask for backs too"),
        ({"side": "backs", "layout": "fold"}, "one side of the paper"),
        ({"sleeved": "yes"}, "true or false"),
        ({"sets": "gumball"}, "as a list"),
        ({"sets": ()}, "at least one set"),
        ({"sets": ("unicorns",)}, "Gumball has no set called “unicorns”"),
        ({"only": "red S"}, "as a list"),
        ({"only": ("blue ninja",)}, "belongs to RUMBLE, not Gumball"),
        ({"only": ("wild",), "part": "rules"}, "not from the rules"),
    ],
)
def test_impossible_options_name_their_cause(settings, cause):
    with pytest.raises(PrintError, match=cause):
        PrintOptions(**{"game": "gumball"} | settings)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"game": "gumball"}, "poker size, with blank backs"),
        ({"game": "gumball", "size": "mini", "backs": True}, "mini size, with plain printed backs"),
        ({"game": "gumball", "layout": "fold"}, "poker size, with plain printed backs"),
        ({"game": "rumble", "counting_backs": True}, "poker size, with counting backs"),
    ],
)
def test_a_reprint_asks_whether_the_deck_has_its_size_and_backs(settings, words):
    assert f"Is your deck {words}?" in PrintOptions(**settings).match_question


def test_only_the_default_deck_takes_the_default_name():
    choices = product(DECKS, ["deck", "reference"], PAPERS, set(LAYOUTS) - {"fold"}, [False, True], [False, True])
    jobs = [PrintOptions(*choice[:5], low_ink=choice[5]) for choice in choices]
    jobs.append(PrintOptions("gumball", paper="a4", only=("wild",)))
    jobs += [PrintOptions("gumball", part, "a4", size="mini") for part in ("deck", "reference", "box")]
    jobs += [PrintOptions("rumble", paper="a4", counting_backs=True, side=side) for side in ("both", "fronts", "backs")]
    jobs += [PrintOptions("rumble", paper="a4", backs=True, side="backs")]
    jobs += [PrintOptions("rumble", paper="a4", layout="fold", counting_backs=on) for on in (False, True)]
    assert len({job.filename for job in jobs}) == len(jobs)
    assert PrintOptions("gumball", paper="a4").filename == "gumball-a4.pdf"


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        *((name, "letter") for name in ["en_US.UTF-8", "fr-CA", "es_MX", "C.UTF-8", "POSIX", ""]),
        *((name, "a4") for name in ["en_GB.UTF-8", "de_DE@euro", "en-AU", "zh-Hans-CN"]),
    ],
)
def test_paper_follows_the_country(locale, paper):
    assert default_paper(locale) == paper


def test_the_paper_setting_outranks_the_language(monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    monkeypatch.setenv("LC_PAPER", "nl_NL.UTF-8")
    assert PrintOptions("gumball").paper == "a4"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(
    ("lang", "answer", "paper"),
    [
        ("", "echo en_DE", "a4"),
        ("C.UTF-8", "echo en_US@rg=nlzzzz", "a4"),
        ("UTF-8", "echo en_GB@rg=cazzzz", "letter"),
        ("en_US.UTF-8", "echo en_DE", "letter"),
        ("", "exit 1", "letter"),
    ],
)
def test_a_mac_with_no_country_in_lang_is_asked_for_its_region(monkeypatch, tmp_path, lang, answer, paper):
    (tmp_path / "defaults").write_text(f'#!/bin/sh\n[ "$*" = "read -g AppleLocale" ] && {answer}\n')
    (tmp_path / "defaults").chmod(0o755)
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    for name, value in {"PATH": str(tmp_path), "LC_ALL": "", "LC_PAPER": "", "LANG": lang}.items():
        monkeypatch.setenv(name, value)
    assert default_paper() == paper
