"""The options that choose which cards `print` and `export` draw."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from cards.catalogue import Catalogue
from cards.phrases import listed, quoted
from companion.cli import data_option
from printing.errors import PrintError

F = TypeVar("F", bound=Callable[..., Any])

_STANDARD = "standard"
_OPTIONS = (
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
    click.option(
        "--counting-backs", is_flag=True, help="RUMBLE's backs, each with its own code, so the camera counts draws."
    ),
    click.option("--only", multiple=True, metavar="CARDS", help='Just some cards: "GB1-042, 1x red S and ninja".'),
    click.option(
        "--low-ink", is_flag=True, help="Outlines instead of solid colour. Suits black-and-white printers too."
    ),
)


def card_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def sets_by_game(catalogue: Catalogue, game: str | None, typed: Sequence[str]) -> dict[str, tuple[str, ...] | None]:
    """The games to draw, each with the sets asked for, or with None for its standard deck."""
    games = [game] if game else list(catalogue.decks)
    if not typed:
        return dict.fromkeys(games)
    owners = {each.slug: name for name in catalogue.decks for each in catalogue.sets(name)}
    slugs = [slug.strip().lower() for text in typed for slug in text.split(",") if slug.strip()] or [""]
    chosen: dict[str, list[str]] = {}
    for slug in slugs:
        if slug in owners and owners[slug] not in games:
            raise PrintError(f"{quoted(slug)} belongs to {catalogue.deck(owners[slug]).title}.")
        if slug in owners:
            chosen.setdefault(owners[slug], []).append(slug)
        elif slug != _STANDARD:
            known = listed([each for each, owner in owners.items() if owner in games], "or")
            raise PrintError(f"There is no set or pack called {quoted(slug)}. Choose from {known}.")
    if _STANDARD in slugs and _STANDARD not in owners:
        for name in list(chosen) or games:
            chosen.setdefault(name, []).extend(each.slug for each in catalogue.deck(name).sets)
    return {name: tuple(each) for name, each in chosen.items()}
