"""Paper sizes, and which one a country uses."""

import ctypes
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Paper:
    title: str
    width: float  # mm
    height: float


PAPERS: Mapping[str, Paper] = {"letter": Paper("Letter", 215.9, 279.4), "a4": Paper("A4", 210, 297)}

_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_COUNTRY = re.compile(r"[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})(?![a-z])", re.IGNORECASE)


def default_paper(locale: str | None = None) -> str:
    """The paper for a locale such as "en_GB.UTF-8" or "en-US", or for this computer's. Letter if it has no country."""
    country = _COUNTRY.match(_own_locale() if locale is None else locale)
    return "a4" if country and country[1].upper() not in _LETTER_COUNTRIES else "letter"


def _own_locale() -> str:
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    buffer = ctypes.create_unicode_buffer(85)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
    return str(buffer.value)
