"""`cardside pack`: make, check and keep packs of your own cards."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from cards.catalogue import Card, Deck
from cards.decks import STANDARD
from cards.packs.fields import BadPack
from cards.packs.pack import Pack
from cards.phrases import count, quoted
from cards.refusals import CardsideError
from cards.trial import MOST_TURNS, Trial, table_sizes, try_deck
from companion.cli import data_option
from companion.cli.print import progress_bar
from companion.packs import Shelf, open_pack, shipped, views
from companion.packs.bundle import Bundle
from printing.files import save_files

_ALONE = "This pack alone"
_PLAYS_ALONE = 40  # cards

_file = click.argument("file", type=click.Path(path_type=Path, readable=False))
_json = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")


@click.group("pack")
def command() -> None:
    """Make, check and keep packs of your own cards."""


@command.command()
@click.argument("file", type=click.Path(path_type=Path), default="pack.toml")
@click.option("--game", type=click.Choice(list(STANDARD.decks), False), default="rumble", show_default=True)
def new(file: Path, game: str) -> None:
    """Write a commented example to FILE, by default pack.toml."""
    file = file if file.suffix.lower() == ".toml" else file / "pack.toml"
    if file.exists():
        raise click.ClickException(f"{file} is already there. Give another name.")
    with _troubles():
        save_files(file.parent, [(file.name, shipped.example(game).encode())])
    click.echo(f"Wrote {file}. Edit it, and then run: cardside pack check {_word(file)}")


@command.command()
@_file
@click.option("--games", type=click.IntRange(0, 10_000), default=200, show_default=True, help="For each deck.")
@data_option
def check(file: Path, games: int, data: Path) -> None:
    """Name each mistake in a pack, and play it with simulated players."""
    bundle = _opened(file)
    pack = bundle.pack
    with _troubles():
        old = Shelf(data).version_of(pack)
    click.echo(f"{pack.name}: {count(len(pack.set.cards))} for {STANDARD.deck(pack.set.game).title}, and no mistakes.")
    for rumbler in pack.set.characters.values():
        click.echo(f"  {rumbler.title()}, {rumbler.combo}: {' '.join(rumbler.combo_text.splitlines())}")
    for note in [*bundle.notes, *views.notes(pack)]:
        click.echo(f"Note: {note}")
    if old and old.document != pack.document:
        click.echo(" ".join([f"Note: Adding it would replace {old.slug}.", *_changes(pack, old)]))
    if games:
        _play(pack, games)


@command.command()
@_file
@data_option
@_json
def add(file: Path, data: Path, as_json: bool) -> None:
    """Copy a pack into the data folder: its TOML file, its folder, or a shared zip."""
    bundle = _opened(file)
    shelf = Shelf(data)
    with _troubles():
        added = shelf.add(bundle)
    pack = added.pack
    if as_json:
        cards = [{"id": card.id, "name": card.name} for card in pack.set.cards]
        answer: dict[str, object] = {"pack": pack.slug, "cards": cards}
        if added.replaced and added.earlier:
            answer["changes"] = _changes(pack, added.replaced)
        if bundle.notes:
            answer["notes"] = bundle.notes
        click.echo(json.dumps(answer))
        return
    for note in bundle.notes:
        click.echo(f"Note: {note}")
    if added.replaced and added.earlier:
        click.echo("\n  ".join([f"Replaced {quoted(pack.name)} ({pack.slug}).", *_changes(pack, added.replaced)]))
        click.echo(f"To go back, run: cardside pack add {_word(added.earlier)}{_same_data(data)}")
        if not pack.has_own_id:
            click.echo('If the two are different packs, go back, and give this one a line such as: id = "the Smiths’"')
    elif added.replaced:
        click.echo(f"{quoted(pack.name)} is here already, as {pack.slug}.")
    else:
        click.echo(f"Added {quoted(pack.name)} as {pack.slug}, with {count(len(pack.set.cards))}.")
        for other in shelf.packs():
            if other.id != pack.id and not pack.has_own_id and _faces(other) == _faces(pack):
                click.echo(
                    f'If it is {other.slug} renamed, remove it, and keep the printed cards with: id = "{other.id}"'
                )
    click.echo(f"Print it with: cardside print {pack.set.game} --pack {pack.slug}{_same_data(data)}")


@command.command("list")
@data_option
@_json
def list_packs(data: Path, as_json: bool) -> None:
    """Show the packs that ship, and those that were added."""
    shelf = Shelf(data)
    rows = [
        {"pack": pack.slug, "name": pack.name, "game": pack.set.game, "cards": len(pack.set.cards)}
        | {"shipped": pack in shipped.packs()}
        for pack in shelf.packs()
    ]
    if as_json:
        click.echo(json.dumps(rows))
    else:
        width = max(len(pack.slug) for pack in shelf.packs())
        for pack in shelf.packs():
            note = f" ({pack.set.note})" if pack.set.note else ""
            click.echo(f"{pack.slug:{width}}  {pack.set.game:7}  {count(len(pack.set.cards)):>9}  {pack.name}{note}")
    for slug, why in shelf.damaged().items():
        click.echo(f"{slug} cannot be used. Mend {data / 'packs' / slug}.toml, or remove it. {why}", err=True)


@command.command()
@click.argument("slug")
@data_option
def remove(slug: str, data: Path) -> None:
    """Put a pack in the bin, for 30 days. Tables that use it play on."""
    with _troubles():
        earlier = Shelf(data).remove(slug)
    click.echo(f"Removed {slug}. To bring it back, run: cardside pack add {_word(earlier)}{_same_data(data)}")


@command.command()
@click.argument("slug")
@click.option("--out", type=click.Path(path_type=Path), default=".", metavar="DIR", help="[default: this folder]")
@data_option
def share(slug: str, out: Path, data: Path) -> None:
    """Save a pack and its pictures as one zip, for another Cardside to add."""
    with _troubles():
        bundle = Shelf(data).bundle(slug)
        (saved,) = save_files(out, [(bundle.file_name, bundle.as_zip())])
    click.echo(f"Wrote {saved}.")


@contextmanager
def _troubles() -> Iterator[None]:
    try:
        yield
    except CardsideError as trouble:
        raise click.ClickException(str(trouble)) from None


def _opened(file: Path) -> Bundle:
    try:
        return open_pack(file)
    except BadPack as bad:
        lead = f"{click.format_filename(file)} cannot be used."
        raise click.ClickException("\n  ".join([lead, *map(str, bad.mistakes)])) from None


def _changes(pack: Pack, old: Pack) -> list[str]:
    reprint = views.reprint_note(pack, old)
    return pack.changes_from(old) + ([reprint] if reprint else [])


def _faces(pack: Pack) -> set[str]:
    return {card.name for card in pack.set.cards}


def _word(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


def _same_data(data: Path) -> str:
    given = click.get_current_context().get_parameter_source("data") is click.core.ParameterSource.COMMANDLINE
    return f" --data {_word(data)}" if given else ""


def _play(pack: Pack, games: int) -> None:
    standard = STANDARD.deck(pack.set.game)
    others = [card_set for card_set in standard.sets if card_set not in views.clashes(pack.set)]
    decks: dict[str, Deck[Card]] = {"The standard deck": standard}
    decks["With this pack"] = standard.made_of([*others, pack.set])
    if table_sizes(alone := standard.made_of([pack.set])):
        decks[_ALONE] = alone
    with progress_bar("Playing", games * len(decks)) as progress:
        trials = {name: try_deck(deck, games, lambda: progress(0, 0)) for name, deck in decks.items()}
    click.echo("Simulated games, of two to four players:")
    for name, trial in trials.items():
        click.echo(f"  {name:17}  {count(len(decks[name].cards)):>9}  {_in_words(trial)}")
    if trials["With this pack"].endless or (len(pack.set.cards) >= _PLAYS_ALONE and trials[_ALONE].endless):
        fix = "Make players draw less" if pack.set.game == "rumble" else "Add vowels and common letters"
        click.echo(f"Warning: Some games had no winner after {MOST_TURNS:,} turns. {fix}.")
    elif _ALONE in trials and trials[_ALONE].endless:
        click.echo("Note: It has too few cards to play alone, so shuffle it in with other sets.")


def _in_words(trial: Trial) -> str:
    endless = f"{trial.endless} of {count(trial.games, 'game')} never ended"
    if not trial.turns:
        return endless
    return f"about {count(trial.typical, 'turn')} (mostly {trial.usual_range[0]} to {trial.usual_range[1]}); {endless}"
