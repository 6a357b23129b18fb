"""What to print, checked before any work starts.

To add an option, give PrintOptions a field that is annotated with an Offer. `cardside print`, the print routes and the
Print page then all take it. If it changes what is printed, add a word to `filename` too.
"""

import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cached_property
from typing import Annotated, Literal, get_args

from cards.decks import DECKS, GUMBALL, RUMBLE, Card, Deck, deck_of
from printing.errors import PrintError
from printing.paper import LAYOUTS, PAPERS, SIZES, Layout, default_paper
from printing.selection import find_cards, what_to_swap
from printing.stock import STANDARD_STOCK, Stock

__all__ = [
    "EXPORT_FORMATS",
    "FLIPS",
    "LAYOUTS",
    "MAX_OFFSET",
    "PAPERS",
    "PARTS",
    "PrintError",
    "PrintOptions",
    "Progress",
]

Progress = Callable[[int, int], None]  # how many are done, out of how many

PARTS: Mapping[str, str] = {
    "deck": "The cards",
    "rules": "The rule sheet",
    "reference": "A reference card for each player",
    "box": "A tuck box",
    "calibration": "A test sheet that lines up the backs",
    "sampler": "A one-sheet sampler, to try a printer and a phone",
}
EXPORT_FORMATS: Mapping[str, str] = {
    "png": "each face at trim size, 750 x 1050",
    "mpc": "faces and back with bleed for MakePlayingCards, 822 x 1122",
    "tgc": "faces and back with bleed for The Game Crafter, 825 x 1125",
    "tts": "sheets, back and saved object for Tabletop Simulator",
}
FLIPS = ("long", "short")
SIDES: Mapping[str, str] = {
    "both": "Prints both sides by itself",
    "fronts": "Prints one side: first the fronts",
    "backs": "Prints one side: now the backs",
}
MAX_OFFSET = 6  # mm; any more would push a back off the paper
THICKNESS = 0.3  # mm a card
MIN_THICKNESS = 0.05
MAX_THICKNESS = 2
MEASURING = "Measure a stack of 50 cards, without sleeves, and divide by 50."
FEEDING = (
    "Print the fronts. Then feed the sheets again in the order that they came out, "
    "turned over to their blank side, and print the backs. Try one sheet first."
)


_CARDS = ("deck", "reference")  # the parts that are sheets of cards
_SIZED = (*_CARDS, "box")


@dataclass(frozen=True)
class Offer:
    """How an option is put to people. It is one of `choices`, or else by its default millimetres or a switch."""

    label: str  # a switch starts off, so name it for what turning it on does
    help: str
    choices: Mapping[str, str] | None = None  # each value, in words
    parts: Collection[str] = tuple(PARTS)  # the Print page shows it only for these
    game: str | None = None  # and only for this game
    fold: Literal["top", "backs", "more"] = "top"  # where on the page
    remembered: bool = False  # from one visit to the next
    for_pictures: bool = False  # whether `cardside export` takes it too
    default: object = None  # filled in from its field: the value, or a function that gives it

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


@dataclass(frozen=True)
class PrintOptions:
    """One PDF. Raises PrintError if it cannot be made. A part ignores the options that do not concern it."""

    game: str
    part: Annotated[str, Offer("What to print", "What to print.", PARTS, fold="more")] = "deck"
    paper: Annotated[
        str,
        Offer(
            "Paper",
            "By default, the paper of this computer's country.",
            {name: paper.title for name, paper in PAPERS.items()},
            remembered=True,
        ),
    ] = field(default_factory=default_paper)
    layout: Annotated[
        str,
        Offer(
            "Layout",
            "How the cards lie on the sheet.",
            {name: layout.summary for name, layout in LAYOUTS.items()},
            parts=_CARDS,
            fold="more",
        ),
    ] = "grid"
    backs: Annotated[
        bool,
        Offer(
            "Plain backs",
            "Follows each page with the same picture behind every card.",
            parts=_CARDS,
            fold="backs",
            remembered=True,
        ),
    ] = False
    flip: Annotated[
        str,
        Offer(
            "The sheet flips on its",
            "The edge that the sheet turns on.",
            {edge: f"{edge} edge" for edge in FLIPS},
            parts=(*_CARDS, "calibration"),
            fold="backs",
            remembered=True,
        ),
    ] = "long"
    offset: tuple[float, float] = (0, 0)  # mm to move the backs right and down
    low_ink: Annotated[
        bool,
        Offer(
            "Low ink",
            "Outlines only. Suits black-and-white printers too.",
            parts=(*_SIZED, "rules", "sampler"),
            remembered=True,
            for_pictures=True,
        ),
    ] = False
    only: tuple[str, ...] = ()  # ids or names; empty for the whole deck
    thickness: Annotated[
        float, Offer("Thickness of one card (mm)", MEASURING, parts=["box"], fold="more", remembered=True)
    ] = THICKNESS
    sleeved: Annotated[
        bool, Offer("Sleeved cards", "Leaves room in the box for sleeves.", parts=["box"], fold="more")
    ] = False
    sets: tuple[str, ...] | None = None  # slugs; None for the standard deck
    stock: Stock = field(default=STANDARD_STOCK, repr=False)
    counting_backs: Annotated[
        bool,
        Offer(
            "Counting backs",
            "Each RUMBLE back has its own code, so a watching phone counts draws.",
            parts=["deck"],
            game=RUMBLE.game,
            remembered=True,
            for_pictures=True,
        ),
    ] = False
    size: Annotated[
        str,
        Offer(
            "Card size",
            "Only Gumball comes in mini.",
            {"poker": "Poker", "mini": "Mini, with half the sheets and ink"},
            parts=_SIZED,
            game=GUMBALL.game,
            remembered=True,
        ),
    ] = "poker"
    side: Annotated[
        str, Offer("My printer", "Which sides to print.", SIDES, parts=_CARDS, fold="backs", remembered=True)
    ] = "both"
    with_rules: bool = False  # as a ready-made deck is: reference cards in its spare slots, and then its rule sheet

    def __post_init__(self) -> None:
        check_choice("game", self.game, DECKS)
        for name, offer in OFFERS.items():
            value = getattr(self, name)
            if offer.choices:
                check_choice(name, value, offer.choices)
            elif offer.is_switch and not isinstance(value, bool):
                raise PrintError(f"“{offer.label}” is either true or false.")
        if self.sets is not None and not _is_names(self.sets):
            raise PrintError("Give the sets as a list of their short names.")
        if self._is_mini and self.game != GUMBALL.game:
            raise PrintError("Only Gumball comes in mini, since RUMBLE's codes would be too small. Choose Gumball.")
        self._check_backs()
        self._check_only()
        if not _within(self.thickness, MIN_THICKNESS, MAX_THICKNESS):
            raise PrintError(
                f"A card's thickness must be from {MIN_THICKNESS} to {MAX_THICKNESS} mm. "
                f"Office paper is about 0.1 and card about {THICKNESS}."
            )

    def _check_backs(self) -> None:
        pair = isinstance(self.offset, tuple | list) and len(self.offset) == 2
        if not pair or not all(_within(shift, -MAX_OFFSET, MAX_OFFSET) for shift in self.offset):
            raise PrintError(f"An offset is two numbers, right and down, each from -{MAX_OFFSET} to {MAX_OFFSET} mm.")
        if self._has_codes_behind and self.game != RUMBLE.game:
            raise PrintError("Only RUMBLE has counting backs. Choose RUMBLE, or plain backs.")
        needs_back_pages = any(self.offset) or self.flip != "long" or self.side != "both"
        if self._has_cards and needs_back_pages and not self._has_back_pages:
            if self.sheet.folded:
                raise PrintError("The fold layout prints on one side of the paper, so it has no flip, offset or split.")
            raise PrintError("A flip, an offset or a split is for printing backs, so ask for backs too.")

    def _check_only(self) -> None:
        if not _is_names(self.only):
            raise PrintError("Give the cards to reprint as a list of names or ids.")
        if self.only and self.part != "deck":
            raise PrintError(f"Single cards can be reprinted from the deck, not from the {self.part}.")
        for card in self.cards:
            if card.game != self.game:
                owner = deck_of(card).title
                raise PrintError(f"The {card.name} ({card.id}) belongs to {owner}, not {self.deck.title}.")
            if self.sets is not None and card.id not in self.deck.by_id:
                home = next(card_set for card_set in self.stock.catalogue.sets(self.game) if card in card_set.cards)
                raise PrintError(
                    f"The {card.name} ({card.id}) is in none of the sets that you chose. "
                    f"Tick “{home.name}” too, or in a command add --set {home.slug}."
                )

    @property
    def _has_cards(self) -> bool:
        return self.part in _CARDS

    @property
    def _has_back_pages(self) -> bool:
        return self._has_cards and (self.backs or self.counting_backs) and not self.sheet.folded

    @property
    def _has_codes_behind(self) -> bool:
        return self.counting_backs and self.part == "deck"

    @property
    def _is_mini(self) -> bool:
        return self.size == "mini" and self.part in _SIZED

    @property
    def sheet(self) -> Layout:
        """Where the cards lie. The sampler always takes nine poker cards."""
        return LAYOUTS["grid"] if self.part == "sampler" else SIZES[self.size][self.layout]

    @cached_property
    def deck(self) -> Deck[Card]:
        return self.stock.deck(self.game, self.sets)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return find_cards(self.only, self.deck.cards, self.stock.shelves) if self.only else self.deck.cards

    @property
    def notes(self) -> list[str]:
        """For a reprint: what it holds, and what to swap."""
        if not self.only:
            return []
        packs = {pack.slug: pack for card in self.cards if (pack := self.stock.pack_of(card))}
        return what_to_swap(self.cards, [*self.deck.cards, *(card for pack in packs.values() for card in pack.cards)])

    @property
    def match_question(self) -> str:
        """For a reprint: asks whether the deck that it joins was printed the same way."""
        if self.counting_backs:
            backs = "counting backs"
        elif self.backs or self.sheet.folded:
            backs = "plain printed backs"
        else:
            backs = "blank backs"
        return f"Is your deck {self.size} size, with {backs}? If not, choose its size and backs, so that these match."

    @property
    def deck_name(self) -> str:
        """The game, and its sets unless they are the standard ones, for the names of files."""
        slugs = [card_set.slug for card_set in self.deck.sets]
        if slugs == [card_set.slug for card_set in DECKS[self.game].sets]:
            return self.game
        if len(slugs) > 2:
            slugs = [f"{len(slugs)}-sets-{zlib.crc32(' '.join(slugs).encode()) % 0x10000:04x}"]
        return "-".join([self.game, *slugs])

    @property
    def two_sided(self) -> bool:
        """Whether every second page belongs on the back of the page before."""
        return self.part == "calibration" or (self._has_back_pages and self.side == "both")

    @property
    def filename(self) -> str:
        """A name that says what is inside, so that a reprint never replaces the whole deck."""
        if self.part == "calibration":
            return f"calibration-{self.paper}.pdf"
        side = self.side if self._has_back_pages else None
        words = {
            self.deck_name: self.part != "sampler",
            "mini": self._is_mini,
            self.part: self.part != "deck",
            "sleeved": self.sleeved and self.part == "box",
            self.paper: True,
            self.layout: self._has_cards and self.layout != "grid",
            "counting": self._has_codes_behind and side != "fronts",
            "backs": side == "both" or (self._has_codes_behind and side is None),
            "fronts-only": side == "fronts",
            "backs-only": side == "backs",
            "low-ink": self.low_ink,
            "reprint": bool(self.only),
        }
        return "-".join(word for word, applies in words.items() if applies) + ".pdf"


# By the name of its field, in the order that the Print page shows them.
OFFERS: Mapping[str, Offer] = {
    option.name: replace(offer, default=option.default_factory if option.default is MISSING else option.default)
    for option in fields(PrintOptions)
    for offer in get_args(option.type)
    if isinstance(offer, Offer)
}


def check_choice(what: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise PrintError(f"There is no {what} called {value!r:.40}. Choose from {', '.join(choices)}.")


def _is_names(value: object) -> bool:
    return isinstance(value, tuple | list) and all(isinstance(name, str) for name in value)


def _within(value: object, least: float, most: float) -> bool:
    return isinstance(value, int | float) and least <= value <= most


# What output/, the home page and the phone-only edition offer, each on every paper, in full colour and in low ink.
READY_MADE: Mapping[str, list[PrintOptions]] = {
    name: [replace(options, paper=paper, low_ink=low_ink) for paper in PAPERS for low_ink in (False, True)]
    for name, options in {
        "sampler": PrintOptions("gumball", "sampler", "a4"),
        "gumball": PrintOptions("gumball", paper="a4", with_rules=True),
        "mini": PrintOptions("gumball", paper="a4", size="mini", with_rules=True),
        "rumble": PrintOptions("rumble", paper="a4", with_rules=True),
        "counting": PrintOptions("rumble", paper="a4", counting_backs=True, with_rules=True),
    }.items()
}
