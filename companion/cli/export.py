"""`cardside export`: the cards as pictures."""

from pathlib import Path
from typing import Any

import click

from cards.decks import DECKS
from cards.phrases import count
from companion.cli.print import card_options, progress_bar, sets_by_game
from companion.packs import Shelf
from printing.options import EXPORT_FORMATS, PrintError, PrintOptions

_FORMATS = "\b\nFormats:" + "".join(f"\n  {name}  {summary}" for name, summary in EXPORT_FORMATS.items())


@click.command("export", epilog=_FORMATS)
@click.argument("game", type=click.Choice(list(DECKS), case_sensitive=False))
@click.option("--format", "kind", type=click.Choice(list(EXPORT_FORMATS), case_sensitive=False), required=True)
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="DIR", help="The folder to save in.")
@card_options
def command(
    game: str, kind: str, out: Path, data: Path, packs: tuple[str, ...], sets: tuple[str, ...], **settings: Any
) -> None:
    """Save a game's cards as pictures."""
    from printing.export import export_pictures  # slow to load, and --help does without it

    stock = Shelf(data).stock()
    try:
        slugs = sets_by_game(stock.catalogue, game, (*sets, *packs))[game]
        options = PrintOptions(game, sets=slugs, stock=stock, **settings)
        with progress_bar("Drawing cards", len(options.cards)) as step:
            files = export_pictures(options, kind, out, step)
    except PrintError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {count(len(files), 'file')} to {click.format_filename(out)}")
