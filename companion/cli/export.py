"""`cardside export`: the cards as pictures."""

from pathlib import Path

import click

from cards.decks import DECKS
from companion.cli.progress import progress_bar
from printing.options import EXPORT_FORMATS, PrintError

_FORMATS = "\b\nFormats:" + "".join(f"\n  {name}  {summary}" for name, summary in EXPORT_FORMATS.items())


@click.command("export", epilog=_FORMATS)
@click.argument("game", type=click.Choice(list(DECKS), case_sensitive=False))
@click.option("--format", "kind", type=click.Choice(list(EXPORT_FORMATS), case_sensitive=False), required=True)
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="DIR", help="The folder to save in.")
def command(game: str, kind: str, out: Path) -> None:
    """Save a game's cards as pictures."""
    from printing.export import export_deck  # slow to load, and --help does without it

    try:
        with progress_bar("Drawing cards", len(DECKS[game].cards)) as step:
            files = export_deck(game, kind, out, step)
    except PrintError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {len(files)} files to {click.format_filename(out)}")
