"""What a scan answers."""

from dataclasses import dataclass
from typing import Any

Outline = tuple[tuple[float, float], ...]

_ADVICE = {
    "no_cards": "No cards found. Hold the phone over the cards, with their square codes showing.",
    "gap": "A card seems to be missing in the middle. Add it, or uncover its codes and try again.",
    "unread_end": "There may be another card at the end of the row. Add it, or uncover its codes and try again.",
    "unread_row": "Some cards near the middle could not be read. Check the word, or move closer and try again.",
    "cut_off": "The row runs to the edge of the photo. Check both ends, or step back and try again.",
    "two_rows": "There is more than one row here. Check the word, or aim at just the new one and try again.",
    "direction": "The cards point both ways. Check their order, or turn them the same way up and try again.",
    "unsure_top": "It is not clear which card is on top. Pick it, or straighten the pile and try again.",
    "unread_cards": "Some cards could not be read. Spread them further apart, or photograph fewer at a time.",
    "blur": "The photo is blurry. Hold the phone still, a little further away, and try again.",
    "dark": "The photo is dark. Turn on a light and try again.",
}


@dataclass(frozen=True)
class ScanWarning:
    code: str
    message: str
    at: int | None = None  # the index in `cards` where a card seems to be missing

    def as_json(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message} | ({} if self.at is None else {"at": self.at})


def warning(code: str, at: int | None = None) -> ScanWarning:
    return ScanWarning(code, _ADVICE[code], at)


@dataclass(frozen=True)
class Reading:
    cards: tuple[str, ...] = ()  # ids in reading order; of a pile, just the top card
    warnings: tuple[ScanWarning, ...] = ()
    outlines: tuple[Outline, ...] = ()  # each card's corners, as fractions of the upright picture
    choices: tuple[str, ...] = ()  # ids to offer, likeliest first, when the top of a pile is unsure

    def as_json(self) -> dict[str, Any]:
        return {
            "cards": list(self.cards),
            "warnings": [warning.as_json() for warning in self.warnings],
            "outlines": [[list(corner) for corner in outline] for outline in self.outlines],
            "choices": list(self.choices),
        }
