"""When a game is won, each player gets one award, for something that they really did."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from cards.table import Seat, Table

_GOOD_SPORTS = ("Good sport", "Cool head", "Big heart", "Bright spark", "Next champion")


class Award(TypedDict):
    seat: Seat
    title: str
    reason: str  # may be empty
    art: str  # the picture's path under /art/, less ".svg"


@dataclass(frozen=True)
class Feat:
    """What a player did towards a prize. The higher score has the better claim."""

    score: int
    reason: str


@dataclass(frozen=True)
class Prize:
    title: str
    art: str
    feats: Mapping[Seat, Feat]  # of those who could win it


def tally(seats: Iterable[Seat], reason: Callable[[int], str]) -> dict[Seat, Feat]:
    """Return a feat for each seat, scored by how often it comes up."""
    return {seat: Feat(times, reason(times)) for seat, times in Counter(seats).items()}


def share_out(table: Table, prizes: Sequence[Prize], champions_art: str, spare_art: Sequence[str]) -> list[Award]:
    """Return one award for each player, the winner's first.

    The prizes come best first, and each goes to the best claim among those who still have nothing.
    """
    assert table.winner is not None
    waiting = [seat for seat in table.order if seat != table.winner]
    best_feat = next((prize.feats[table.winner].reason for prize in prizes if table.winner in prize.feats), "")
    awards = [Award(seat=table.winner, title="Champion", reason=best_feat, art=champions_art)]
    for prize in prizes:
        scores = {seat: prize.feats[seat].score for seat in waiting if seat in prize.feats}
        if scores:
            seat = max(scores, key=scores.__getitem__)
            waiting.remove(seat)
            awards.append(Award(seat=seat, title=prize.title, reason=prize.feats[seat].reason, art=prize.art))
    return [*awards, *_good_sports(waiting, spare_art)]


def _good_sports(seats: Sequence[Seat], spare_art: Sequence[str]) -> Iterator[Award]:
    for seat, title, art in zip(seats, _GOOD_SPORTS, spare_art, strict=False):
        yield Award(seat=seat, title=title, reason="", art=art)


def in_words(table: Table, award: Award) -> str:
    """Return an award as a sentence: "Word wizard: Ben (Spelled PLANET)"."""
    said = f"{award['title']}: {table.players[award['seat']]}"
    return f"{said} ({award['reason']})" if award["reason"] else said
