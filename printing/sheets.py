"""Where cards lie on a sheet, in millimetres from its top left corner.

Every page is upright, with the cards turned where that fits more. So "long edge" and an offset
mean the same in every layout, whatever a printer driver does with landscape pages.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from cards.codes import CARD_HEIGHT, CARD_WIDTH
from printing.paper import Paper

BLEED = 3.175  # how far a back's colour can run past the trim


@dataclass(frozen=True)
class Slot:
    """A card's centre, and how many degrees clockwise it is turned."""

    x: float
    y: float
    turn: int

    def behind(self, paper: Paper, flip: str) -> "Slot":
        """The same place seen from the other side, once the sheet is turned over its long or short edge."""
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

    @property
    def cell(self) -> tuple[float, float]:
        """A card's width and height as it lies on the page."""
        return (CARD_HEIGHT, CARD_WIDTH) if self.sideways else (CARD_WIDTH, CARD_HEIGHT)

    def _centers(self, paper: Paper) -> tuple[list[float], list[float]]:
        """The middle of each column and of each row of faces."""
        columns = _spread(paper.width / 2, self.columns, self.cell[0] + self.gaps[0])
        rows = _spread(paper.height / 2, self.rows, self.cell[1] + self.gaps[1])
        return columns[:1] if self.folded else columns, rows

    def slots(self, paper: Paper) -> list[Slot]:
        """The places for faces, in reading order."""
        columns, rows = self._centers(paper)
        return [Slot(x, y, 90 * self.sideways) for y in rows for x in columns]

    def cuts(self, paper: Paper) -> tuple[list[float], list[float]]:
        """The x of each cut down the page, and the y of each cut across it."""
        columns, rows = self._centers(paper)
        return _edges(columns, self.cell[0]), _edges(rows, self.cell[1])


def _spread(middle: float, count: int, pitch: float) -> list[float]:
    return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]


def _edges(centers: list[float], size: float) -> list[float]:
    return sorted({round(center + side * size / 2, 3) for center in centers for side in (-1, 1)})


LAYOUTS: Mapping[str, Layout] = {
    "grid": Layout("9 cards a page, with the fewest cuts", 3, 3, False, (5, 5)),
    "safe": Layout("8 cards a page, for printers with wide margins", 2, 4, True, (12, 12)),
    "bleed": Layout(
        "6 cards a page, spaced so that a slipped cut never shows", 2, 3, True, (6, 20), (2 * BLEED, 2 * BLEED), BLEED
    ),
    "fold": Layout("4 cards a page, beside their backs: fold and glue", 2, 4, True, (8, 8), (6, 0), folded=True),
}
