"""Which letters can be printed, and in which typeface."""

import unicodedata
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from cards.phrases import listed, quoted
from printing.errors import PrintError
from printing.fonts import FONT_FILES

_STAND_IN = "bold"  # it has the accents of central Europe, which the display face lacks

for _name, _file in FONT_FILES.items():
    pdfmetrics.registerFont(TTFont(f"cardside-{_name}", str(_file)))


@cache
def _letters(font: str) -> frozenset[str]:
    """Returns what a typeface can print. Loose accents are left out: nothing would put them over their letters."""
    letters = map(chr, pdfmetrics.getFont(f"cardside-{font}").face.charToGlyph)
    return frozenset(letter for letter in letters if letter.isprintable() and not unicodedata.combining(letter)) | {
        "\u00a0"
    }


def composed(text: str) -> str:
    """Returns the characters to set: one for each accented letter, however it was typed.

    No typeface of the cards has the Turkish İ, so it is set as an I, under one of `dots_over`.
    """
    return unicodedata.normalize("NFC", text).replace("İ", "I").replace("i\u0307", "i")


def dots_over(text: str, font: str) -> list[float]:
    """Returns how far along the text the middle of each İ is, in ems."""
    name = font_for(text, font)
    pieces = unicodedata.normalize("NFC", text).split("İ")
    starts = (composed("I".join(pieces[:count])) for count in range(1, len(pieces)))
    return [pdfmetrics.stringWidth(start, name, 1) + pdfmetrics.stringWidth("I", name, 0.5) for start in starts]


def check_text(text: str) -> None:
    """Raises PrintError, naming the letters that no typeface of the cards has."""
    if missing := [letter for letter in dict.fromkeys(composed(text)) if letter not in _letters(_STAND_IN)]:
        names = [_named(letter) for letter in missing[:3]]
        if len(missing) > 3:
            names.append(f"{len(missing) - 3} more")
        raise PrintError(f"The cards’ typefaces cannot print {listed(names, 'or')} in {quoted(text)}.")


def font_for(text: str, font: str) -> str:
    """Returns the registered name of `font`, or of its stand-in if it lacks one of these letters."""
    if _letters(font).issuperset(composed(text)):
        return f"cardside-{font}"
    check_text(text)
    return f"cardside-{_STAND_IN}"


def capitals(text: str) -> str:
    """Returns the text in upper case, but for the few letters such as π whose capitals cannot be printed."""
    letters = unicodedata.normalize("NFC", text)
    return "".join(letter.upper() if _letters(_STAND_IN).issuperset(letter.upper()) else letter for letter in letters)


def _named(letter: str) -> str:
    name = unicodedata.name(letter, f"U+{ord(letter):04X}").lower()
    return f"“{letter}” ({name})" if letter.isprintable() else name
