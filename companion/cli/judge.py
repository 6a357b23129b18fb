"""`cardside judge`: verdicts on words, from the command line or standard input."""

import json
import sys
from collections.abc import Iterable, Iterator
from typing import cast

import click
from charset_normalizer import from_bytes

from cards.words import NotAWord
from companion.dictionary.definitions import look_up, wiktionary

_ECHOED = 80  # characters of an unreadable input that are shown back


@click.command("judge")
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
@click.option(
    "--proper-nouns/--no-proper-nouns",
    default=True,
    help="Whether places, brands, teams, titles and characters count. They do by default.",
)
@click.option("--grown-ups", is_flag=True, help="Link to Wiktionary where there is no meaning for children.")
def command(words: tuple[str, ...], as_json: bool, proper_nouns: bool, grown_ups: bool) -> None:
    """Say whether words count in Gumball, and why.

    With no WORD, reads one word a line from standard input.
    """
    unreadable = False
    text = None
    for text in words or _lines():
        try:
            answer = look_up(text, proper_nouns=proper_nouns)
        except NotAWord as fault:
            unreadable = True
            shown = text.strip().removeprefix("\ufeff")[:_ECHOED]
            if as_json:
                click.echo(json.dumps({"word": shown, "error": {"code": fault.code, "message": str(fault)}}))
            else:
                click.echo(f"{shown!r}: {fault}", err=True)
        else:
            if grown_ups:
                answer["dictionary"] = wiktionary(text)
            click.echo(json.dumps(answer) if as_json else _for_people(answer))
    if text is None:
        click.echo("Standard input held no words.", err=True)
    if unreadable:
        sys.exit(1)


def _for_people(answer: dict[str, object]) -> str:
    verdict = f"ask the table (probably {answer['lean']})" if answer["verdict"] == "ask" else answer["verdict"]
    lines = [f"{answer['word']}: {verdict}", answer["explanation"]]
    if answer["definition"]:
        lines.append(f"Meaning: {answer['definition']}")
    if answer.get("dictionary"):
        lines.append(f"For grown-ups: {answer['dictionary']}")
    if suggestions := cast(list[str], answer["suggestions"]):
        lines.append(f"Did you mean {suggestions[0]}?")
        if others := suggestions[1:]:
            lines.append(f"Or {' or '.join(others)}?")
    return "\n  ".join(map(str, lines))


def _lines() -> Iterator[str]:
    """The lines of standard input that are not blank. A person typing is answered line by line."""
    lines: Iterable[str] = sys.stdin
    if sys.stdin.isatty():
        click.echo("Type one word a line. Ctrl+C ends.", err=True)
    else:
        lines = _as_text(sys.stdin.buffer.read()).splitlines()
    return (line for line in lines if line.replace("\ufeff", "").strip())


def _as_text(saved: bytes) -> str:
    # English in UTF-16 has zero bytes. Without them, the library would take a short list for Chinese.
    encodings = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"] if 0 in saved else ["utf_8", "cp1252"]
    text = from_bytes(saved, cp_isolation=encodings, threshold=1).best()
    if text is None:
        raise click.ClickException("Standard input is not text. Save the words as UTF-8.")
    return str(text)
