"""The five card colours, each with the glyph that stands in for it."""

from enum import StrEnum

INK = "#1A1626"
WHITE = "#FFFFFF"


class Color(StrEnum):
    BLUE = "blue"
    RED = "red"
    ORANGE = "orange"
    GREEN = "green"
    YELLOW = "yellow"

    @property
    def hex(self) -> str:
        return _LOOKS[self][0]

    @property
    def text_hex(self) -> str:
        """The colour of text and glyphs that stand on this colour."""
        return _LOOKS[self][1]

    @property
    def glyph(self) -> str:
        """What players call this colour's shape."""
        return _LOOKS[self][2]


# Lightness differs as well as hue, so the five stay apart for colour-blind players.
_LOOKS = {
    Color.BLUE: ("#0D4F99", WHITE, "wave"),
    Color.RED: ("#C02C35", WHITE, "heart"),
    Color.ORANGE: ("#EF7E20", INK, "slice"),
    Color.GREEN: ("#66CE93", INK, "leaf"),
    Color.YELLOW: ("#FFEC16", INK, "spark"),
}
