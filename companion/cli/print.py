"""`cardside print`: the decks and their extras as PDFs. `export` shares its options and its progress bar."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from cards.catalogue import Catalogue
from cards.decks import DECKS
from cards.phrases import listed, quoted
from companion.cli import data_option
from companion.packs import Shelf
from printing.files import save_files
from printing.options import FEEDING, OFFERS, PARTS, READY_MADE, THICKNESS, PrintError, PrintOptions, Progress
from printing.paper import PAPERS
from printing.selection import find_cards
from printing.stock import Stock

F = TypeVar("F", bound=Callable[..., Any])

OUTPUT = Path("output")

_STANDARD = "standard"


@contextmanager
def progress_bar(label: str, length: int) -> Iterator[Progress]:
    """Yields a callback that moves the bar on by one. Away from a terminal, only the label is shown."""
    with click.progressbar(length=length, label=label, show_pos=True, file=sys.stderr) as bar:
        yield lambda _done, _total: bar.update(1)


def _flag(name: str) -> Callable[[F], F]:
    """Returns the command-line option for one of the OFFERS."""
    offer = OFFERS[name]
    flag = f"--{name.replace('_', '-')}"
    if offer.is_switch:
        return click.option(flag, is_flag=True, help=offer.help)
    kind = click.Choice(list(offer.choices), case_sensitive=False) if offer.choices else click.FLOAT
    return click.option(
        flag,
        type=kind,
        metavar=None if offer.choices else "MM",
        default=offer.default,
        show_default=not callable(offer.default),
        help=offer.help,
    )


def _all_of(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Returns one decorator that adds these options in this order."""

    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


card_options = _all_of(
    click.option(
        "--pack", "packs", multiple=True, metavar="SLUG", help="Only this pack's cards. Repeat it for several."
    ),
    click.option(
        "--set",
        "sets",
        multiple=True,
        metavar="SLUG,...",
        help=f'A deck of just these sets, such as ninja-pirate,unicorns. "{_STANDARD}" is all of a game\'s own.',
    ),
    data_option,
    click.option("--only", multiple=True, metavar="CARDS", help='Just some cards: "GB1-042, 1x red S and ninja".'),
    *(_flag(name) for name, offer in OFFERS.items() if offer.for_pictures),
)
# One command can write several parts and both sides, so --part and --split stand in for those two.
_paper_options = _all_of(
    *(_flag(name) for name, offer in OFFERS.items() if not offer.for_pictures and name not in ("part", "side"))
)


def sets_by_game(catalogue: Catalogue, game: str | None, typed: Sequence[str]) -> dict[str, tuple[str, ...] | None]:
    """Returns the games to draw, each with the sets asked for, or with None for its standard deck."""
    games = [game] if game else list(catalogue.decks)
    if not typed:
        return dict.fromkeys(games)
    owners = {card_set.slug: name for name in catalogue.decks for card_set in catalogue.sets(name)}
    slugs = [slug.strip().lower() for text in typed for slug in text.split(",") if slug.strip()] or [""]
    chosen: dict[str, list[str]] = {}
    for slug in slugs:
        if slug in owners and owners[slug] not in games:
            raise PrintError(f"{quoted(slug)} belongs to {catalogue.deck(owners[slug]).title}.")
        if slug in owners:
            chosen.setdefault(owners[slug], []).append(slug)
        elif slug != _STANDARD:
            known = listed([other for other, owner in owners.items() if owner in games], "or")
            raise PrintError(f"There is no set or pack called {quoted(slug)}. Choose from {known}.")
    if _STANDARD in slugs and _STANDARD not in owners:
        for name in list(chosen) or games:
            chosen.setdefault(name, []).extend(card_set.slug for card_set in catalogue.deck(name).sets)
    return {name: tuple(sets) for name, sets in chosen.items()}


def _explained(name: str) -> str:
    """Returns a paragraph of --help that puts an option's choices into words."""
    choices = OFFERS[name].choices or {}
    rows = "".join(f"\n  {choice:<12} {words}" for choice, words in choices.items())
    return f"\b\n{name.title()}s:{rows}"


def _offset(_context: click.Context, _option: click.Parameter, text: str) -> tuple[float, float]:
    try:
        right, down = map(float, text.split(","))
    except ValueError:
        raise click.BadParameter("give two numbers of millimetres, right and down, such as 1.5,-2.") from None
    return right, down


@click.command("print", epilog=f"{_explained('layout')}\n\n{_explained('part')}")
@click.argument("game", type=click.Choice(list(DECKS), case_sensitive=False), required=False)
@_paper_options
@click.option("--split", is_flag=True, help="Write fronts and backs as two files, for a printer with no duplex.")
@click.option("--offset", default="0,0", callback=_offset, metavar="RIGHT,DOWN", help="Move the backs, in millimetres.")
@card_options
@click.option(
    "--part",
    "parts",
    type=click.Choice(list(PARTS)),
    multiple=True,
    default=["deck"],
    show_default=True,
    help="What to print; see below. Repeat it for several.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default=OUTPUT,
    show_default=True,
    metavar="DIR",
    help="The folder to save in.",
)
def command(
    game: str | None,
    packs: tuple[str, ...],
    sets: tuple[str, ...],
    only: tuple[str, ...],
    parts: tuple[str, ...],
    out: Path,
    data: Path,
    split: bool,
    **settings: Any,
) -> None:
    """Write a game's cards as a PDF, or one for each game."""
    if (settings["thickness"] != THICKNESS or settings["sleeved"]) and "box" not in parts:
        raise click.UsageError("--thickness and --sleeved size the box, so add --part box.")
    stock = Shelf(data).stock()
    try:
        decks = sets_by_game(stock.catalogue, game, (*sets, *packs))
        jobs = [
            PrintOptions(name, part, only=ids, sets=decks[name], stock=stock, side=side, **settings)
            for name, ids in _cards_by_game(stock, decks, only).items()
            for part in parts
            for side in (("fronts", "backs") if split else ("both",))
        ]
        for path in _write(list({job.filename: job for job in jobs}.values()), out):
            click.echo(f"Wrote {click.format_filename(path)}")
    except PrintError as error:
        raise click.ClickException(str(error)) from error
    for advice in _advice(jobs):
        click.echo(advice)


def write_missing_defaults() -> None:
    """Make sure that output/ holds the ready-made PDFs. A folder that cannot be written stops nothing else."""
    jobs = [job for kind in READY_MADE.values() for job in kind]
    try:
        if missing := [job for job in jobs if not (OUTPUT / job.filename).is_file()]:
            _write(missing, OUTPUT)
    except (PrintError, OSError) as error:
        click.echo(f"The cards were not saved. {error}", err=True)
        return
    click.echo(f"Cards to print are in {click.format_filename(OUTPUT.resolve())}. Start with the one-sheet sampler.")


def _cards_by_game(
    stock: Stock, decks: Mapping[str, tuple[str, ...] | None], only: tuple[str, ...]
) -> dict[str, tuple[str, ...]]:
    """Returns the games to print, each with the cards asked for, or with none for its whole deck."""
    if not only or len(decks) == 1:
        return dict.fromkeys(decks, only)
    cards = [card for game, sets in decks.items() for card in stock.deck(game, sets).cards]
    ids: dict[str, tuple[str, ...]] = {}
    for card in find_cards(only, cards, stock.shelves):
        ids[card.game] = (*ids.get(card.game, ()), card.id)
    return ids


def _write(jobs: Sequence[PrintOptions], folder: Path) -> list[Path]:
    from printing.pdf import make_pdf, page_count  # slow to load, and --help does without it

    with progress_bar("Drawing pages", sum(map(page_count, jobs))) as step:
        return save_files(folder, ((job.filename, make_pdf(job, step)) for job in jobs))


def _advice(jobs: Sequence[PrintOptions]) -> list[str]:
    advice = [f'Print on {PAPERS[jobs[0].paper].title} paper, at 100% or "actual size", never "fit to page".']
    if two_sided := dict.fromkeys(job.filename for job in jobs if job.two_sided):
        advice.append(f"Print two-sided, flipping on the {jobs[0].flip} edge: {', '.join(two_sided)}.")
    if jobs[0].side != "both":
        advice.append(FEEDING)
    for job in jobs:
        if job.only and job.side != "backs":
            advice += [*job.notes, job.match_question]
    return advice
