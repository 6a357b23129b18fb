"""Small pieces of English that both games speak."""

from collections.abc import Sequence


def count(number: int, thing: str = "card") -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """As in "red, green and blue"."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def quoted(text: str) -> str:
    """What someone typed, cut short enough to repeat in a message."""
    return f"“{text}”" if len(text) <= 24 else f"“{text[:23]}…”"
