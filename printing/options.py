"""What to print, checked before any work starts."""

import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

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
SIDES = ("both", "fronts", "backs")
MAX_OFFSET = 6  # mm; any more would push a back off the paper
THICKNESS, MIN_THICKNESS, MAX_THICKNESS = 0.3, 0.05, 2  # mm a card
MEASURING = "Measure a stack of 50 cards, without sleeves, and divide by 50."
FEEDING = (
    "Print the fronts. Then feed the sheets again in the order that they came out, "
    "turned over to their blank side, and print the backs. Try one sheet first."
)


@dataclass(frozen=True)
class PrintOptions:
    """One PDF. Raises PrintError if it cannot be made. A part ignores the options that do not concern it."""

    game: str
    part: str = "deck"
    paper: str = field(default_factory=default_paper)
    layout: str = "grid"
    backs: bool = False
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)  # mm to move the backs right and down
    low_ink: bool = False
    only: tuple[str, ...] = ()  # ids or names; empty for the whole deck
    thickness: float = THICKNESS  # of a card without its sleeve
    sleeved: bool = False
    sets: tuple[str, ...] | None = None  # slugs; None for the standard deck
    stock: Stock = field(default=STANDARD_STOCK, repr=False)
    counting_backs: bool = False  # as `backs`, with a different code on each
    size: str = "poker"
    side: str = "both"  # or only the fronts or the backs, for a printer that cannot turn the sheet over

    def __post_init__(self) -> None:
        check_choice("game", self.game, DECKS)
        check_choice("part", self.part, PARTS)
        check_choice("paper", self.paper, PAPERS)
        check_choice("layout", self.layout, LAYOUTS)
        check_choice("flip", self.flip, FLIPS)
        check_choice("size", self.size, SIZES)
        check_choice("side", self.side, SIDES)
        if not all(
            isinstance(switch, bool) for switch in (self.backs, self.counting_backs, self.low_ink, self.sleeved)
        ):
            raise PrintError("Backs, low ink and sleeves are each either true or false.")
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
                home = next(each for each in self.stock.catalogue.sets(self.game) if card in each.cards)
                raise PrintError(
                    f"The {card.name} ({card.id}) is in none of the sets that you chose. "
                    f"Tick “{home.name}” too, or in a command add --set {home.slug}."
                )

    @property
    def _has_cards(self) -> bool:
        return self.part in ("deck", "reference")

    @property
    def _has_back_pages(self) -> bool:
        return self._has_cards and (self.backs or self.counting_backs) and not self.sheet.folded

    @property
    def _has_codes_behind(self) -> bool:
        return self.counting_backs and self.part == "deck"

    @property
    def _is_mini(self) -> bool:
        return self.size == "mini" and self.part in ("deck", "reference", "box")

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
    def deck_name(self) -> str:
        """The game, and its sets unless they are the standard ones, for the names of files."""
        slugs = [each.slug for each in self.deck.sets]
        if slugs == [each.slug for each in DECKS[self.game].sets]:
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
        """Says what is inside, so that a reprint never replaces the whole deck."""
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
        "gumball": PrintOptions("gumball", paper="a4"),
        "mini": PrintOptions("gumball", paper="a4", size="mini"),
        "rumble": PrintOptions("rumble", paper="a4"),
        "counting": PrintOptions("rumble", paper="a4", counting_backs=True),
    }.items()
}
