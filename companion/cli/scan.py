"""`cardside scan`: read a word, or the top card of a pile, from photos."""

import json
from pathlib import Path

import click

from companion.cli import data_option
from companion.packs import Shelf
from companion.scan import MAX_BYTES, BadPhoto, Reading, scan
from companion.scan.codes import Cards


@click.command("scan")
@click.argument("photos", metavar="PHOTO...", nargs=-1, required=True)
@click.option("--pile", is_flag=True, help="Read the top card of a pile instead of a word.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each photo.")
@data_option
def command(photos: tuple[str, ...], pile: bool, as_json: bool, data: Path) -> None:
    """Read the cards in JPEG, PNG, WebP, HEIC or AVIF photos."""
    cards = Shelf(data).catalogue().cards
    failed = False
    for name in photos:
        try:
            reading = scan(_read(name), pile=pile, cards=cards)
        except BadPhoto as bad:
            failed = True
            if as_json:
                error = {"code": bad.code, "message": str(bad)}
                click.echo(json.dumps({"file": name, **Reading().as_json(), "error": error}))
            else:
                click.echo(f"{click.format_filename(name)}: {bad}", err=True)
        else:
            click.echo(json.dumps({"file": name, **reading.as_json()}) if as_json else _in_words(name, reading, cards))
    if failed:
        raise SystemExit(1)


def _read(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)  # enough to be refused
    except OSError as error:
        raise BadPhoto("unreadable_file", f"That file cannot be opened: {error.strerror}.") from error


def _in_words(name: str, reading: Reading, cards: Cards) -> str:
    lines = [f"{click.format_filename(name)}: {_named(reading.cards, cards) or 'nothing read'}"]
    lines += [f"  {warning.code}: {warning.message}" for warning in reading.warnings]
    if reading.choices:
        lines.append(f"  It may be: {_named(reading.choices, cards)}")
    return "\n".join(lines)


def _named(ids: tuple[str, ...], cards: Cards) -> str:
    return ", ".join(f"{cards[card_id].name} ({card_id})" for card_id in ids)
