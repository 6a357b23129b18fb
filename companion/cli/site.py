"""`cardside site`: the phone-only edition."""

from pathlib import Path

import click

from companion.site.downloads import CannotBuild


@click.command("site")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), required=True, metavar="DIR", help="The folder to write."
)
def command(out: Path) -> None:
    """Build a web app that referees on one phone, offline.

    Put the folder on any HTTPS host. Building it needs Node.js, and the first time a network.
    """
    from companion.site.build import build_site  # slow to load, and --help does without it

    click.echo("Building the site…", err=True)
    try:
        size = build_site(out)
    except CannotBuild as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"Cannot write {error.filename or out}: {error.strerror}.") from error
    click.echo(f"Wrote {size / 10**6:.1f} MB to {click.format_filename(out)}. Put that folder on any HTTPS host.")
