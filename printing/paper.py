"""Paper sizes, and where cards lie on a sheet, in millimetres from its top left corner.

Every page is upright, with the cards turned where that fits more. So "long edge" and an offset
mean the same in every layout, whatever a printer driver does with landscape pages.
"""

import ctypes
import os
import platform
import re
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from cards.codes import CARD_HEIGHT, CARD_WIDTH

BLEED = 3.175  # how far a back's colour can run past the trim
MINI = 0.7  # of poker size: half the area, and so half the ink


@dataclass(frozen=True)
class Paper:
    title: str
    width: float  # mm
    height: float


PAPERS: Mapping[str, Paper] = {"letter": Paper("Letter", 215.9, 279.4), "a4": Paper("A4", 210, 297)}

LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_COUNTRY = re.compile(r"[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})(?![a-z])", re.IGNORECASE)
_REGION = re.compile(r"[@;]rg=([a-z]{2})zzzz")  # as in macOS's en_US@rg=dezzzz: US English, in Germany
_ASK_MACOS = ["defaults", "read", "-g", "AppleLocale"]


def default_paper(locale: str | None = None) -> str:
    """Returns the paper for a locale such as "en-US", or for this computer's. It is Letter if there is no country."""
    country = _own_country() if locale is None else _country(locale)
    return "a4" if country and country not in LETTER_COUNTRIES else "letter"


def _country(locale: str) -> str | None:
    found = _REGION.search(locale) or _COUNTRY.match(locale)
    return found[1].upper() if found else None


def _own_country() -> str | None:
    named = (_country(os.environ.get(variable, "")) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    return next(filter(None, named), None) or _country(_system_locale())


def _system_locale() -> str:
    """Asks the system for its locale. Windows sets no variable, and macOS none for English in Germany."""
    buffer = ctypes.create_unicode_buffer(85)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
    if platform.system() == "Darwin":
        with suppress(OSError, subprocess.SubprocessError):
            return subprocess.check_output(_ASK_MACOS, stderr=subprocess.DEVNULL, text=True, timeout=5)
    return str(buffer.value)


@dataclass(frozen=True)
class Slot:
    """A card's centre, and how many degrees clockwise it is turned."""

    x: float
    y: float
    turn: int

    def behind(self, paper: Paper, flip: str) -> "Slot":
        """Draws the same place seen from the other side, once the sheet is turned over its long or short edge."""
        if flip == "long":
            return Slot(paper.width - self.x, self.y, -self.turn)
        return Slot(self.x, paper.height - self.y, 180 - self.turn)


@dataclass(frozen=True)
class Layout:
    summary: str
    columns: int
    rows: int
    sideways: bool
    margins: tuple[float, float]  # free of ink, along the long edges and along the short edges
    gaps: tuple[float, float] = (0, 0)  # between columns and between rows
    bleed: float = 2.0
    folded: bool = False  # the right column holds the backs of the left
    scale: float = 1  # of a poker card

    @property
    def cell(self) -> tuple[float, float]:
        """A card's width and height as it lies on the page."""
        width = self.scale * CARD_WIDTH
        height = self.scale * CARD_HEIGHT
        return (height, width) if self.sideways else (width, height)

    def _centers(self, paper: Paper) -> tuple[list[float], list[float]]:
        """Returns the middle of each column and of each row of faces."""
        columns = _spread(paper.width / 2, self.columns, self.cell[0] + self.gaps[0])
        rows = _spread(paper.height / 2, self.rows, self.cell[1] + self.gaps[1])
        return columns[:1] if self.folded else columns, rows

    def slots(self, paper: Paper) -> list[Slot]:
        """Returns the places for faces, in reading order."""
        columns, rows = self._centers(paper)
        return [Slot(x, y, 90 if self.sideways else 0) for y in rows for x in columns]

    def cuts(self, paper: Paper) -> tuple[list[float], list[float]]:
        """Returns the x of each cut down the page, and the y of each cut across it."""
        columns, rows = self._centers(paper)
        return _edges(columns, self.cell[0]), _edges(rows, self.cell[1])


def _spread(middle: float, count: int, pitch: float) -> list[float]:
    return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]


def _edges(centers: list[float], size: float) -> list[float]:
    return sorted({round(center + side * size / 2, 3) for center in centers for side in (-1, 1)})


LAYOUTS: Mapping[str, Layout] = {
    "grid": Layout("The fewest sheets and cuts", 3, 3, False, (5, 5)),
    "safe": Layout("For printers with wide margins", 2, 4, True, (12, 12)),
    "bleed": Layout("Spaced, so that a slipped cut never shows", 2, 3, True, (6, 20), (2 * BLEED, 2 * BLEED), BLEED),
    "fold": Layout("Each card beside its back: fold and glue", 2, 4, True, (8, 8), (6, 0), folded=True),
}
SIZES: Mapping[str, Mapping[str, Layout]] = {
    "poker": LAYOUTS,
    "mini": {
        "grid": replace(LAYOUTS["grid"], scale=MINI, columns=4, rows=4),
        "safe": replace(LAYOUTS["safe"], scale=MINI, columns=4, rows=4, sideways=False),
        "bleed": replace(LAYOUTS["bleed"], scale=MINI, columns=3, rows=3, sideways=False),
        "fold": replace(LAYOUTS["fold"], scale=MINI, rows=5),
    },
}
