"""`cardside export`: the cards as pictures."""

from pathlib import Path

import click

from cards.decks import DECKS


@click.command("export")
@click.argument("game", type=click.Choice(list(DECKS)))
@click.option("--format", "kind", type=click.Choice(["png"]), required=True)
@click.option("--out", type=click.Path(path_type=Path), required=True)
def command(game: str, kind: str, out: Path) -> None:
    """Save a game's cards as pictures."""
    from printing.export import face_image

    out.mkdir(parents=True, exist_ok=True)
    for card in DECKS[game].cards:
        face_image(card).save(out / f"{card.id}.{kind}")
