"""The colours that the kit uses beside the five card colours."""

from functools import cache

BLACK = "#000000"
GOLD = "#F7C948"
GRAPE = "#4B2E83"
VIOLET = "#7350C0"
PINK = "#FF8FB8"
GREY = "#625E70"
MIST = "#F1EFF6"


@cache
def channels(color: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(color.removeprefix("#")))


def mix(color: str, other: str, share: float) -> str:
    """Returns `color` moved `share` of the way to `other`. Flat mixes print more reliably than transparency."""
    mixed = (round(own + (theirs - own) * share) for own, theirs in zip(channels(color), channels(other), strict=True))
    return "#" + bytes(mixed).hex().upper()
