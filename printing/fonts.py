"""The typefaces of the cards, which the phone pages use too."""

from collections.abc import Mapping
from pathlib import Path

import fontpkg_atkinson_hyperlegible as atkinson
import fontpkg_lilita_one as lilita

FONT_FILES: Mapping[str, Path] = {
    "display": lilita.ROOT / "files" / "LilitaOne-Regular.ttf",
    "text": atkinson.ROOT / "files" / "AtkinsonHyperlegible-Regular.ttf",
    "bold": atkinson.ROOT / "files" / "AtkinsonHyperlegible-Bold.ttf",
}
