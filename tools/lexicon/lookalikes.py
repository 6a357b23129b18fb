"""Finds the unusual words that a player is likelier to reach by a slip than on purpose: DOR, KEP, CURCH."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from cards.words import spelling
from cards.words.spelling import END, START

_DEAREST = 8.0  # no slip that costs more, with its word, is worth a vote
_DOUBT = 1.5  # a word must be this much likelier than the slip to stand unasked
_LONG = 8  # a word so long is seldom a letter away from another by chance
_KNOWN = 20  # usage
_WELL_KNOWN = 30


class Lookalikes:
    def __init__(self, usage: Mapping[str, int], sounds: Mapping[str, str]) -> None:
        """`usage` is that of each everyday word."""
        self._sounds = sounds
        self._ways: dict[str, list[tuple[float, str]]] = defaultdict(list)
        for meant, written, cost in sorted(spelling.fitted("letters"), key=lambda slip: slip[2]):
            self._ways[meant].append((cost, written))
        self._costs: dict[str, float] = {}
        self._by_sound: dict[str, float] = {}
        for word in sorted(usage, key=lambda word: (usage[word], word)):
            if usage[word] >= _WELL_KNOWN:
                self._by_sound[sounds.get(word) or word] = cost = spelling.cost_of_use(usage[word])
                self._miswrite(START + word + END, 0, cost, slips=2 if len(word) < _LONG else 1)
        self._near_a_long_word = {near for word in usage if len(word) >= _LONG - 1 for near in _less_a_letter(word)}

    def is_one(self, word: str, usage: int) -> bool:
        """Whether it is likelier a slip. `usage` is how often the word is used as itself."""
        if usage < _KNOWN and len(word) >= _LONG - 1 and not self._near_a_long_word.isdisjoint(_less_a_letter(word)):
            return True
        by_ear = self._by_sound.get(self._sounds.get(word, ""), _DEAREST) + _DOUBT
        return min(self.cost(word), by_ear) < min(_DEAREST, spelling.cost_of_use(usage) + _DOUBT)

    def cost(self, word: str) -> float:
        """The cost of the likeliest way to write these letters by mistake for a well-known word."""
        return self._costs.get(START + word + END, _DEAREST)

    def _miswrite(self, text: str, start: int, spent: float, slips: int) -> None:
        for at in range(start, len(text)):
            for end in range(at, min(at + 3, len(text)) + 1):
                for extra, written in self._ways.get(text[at:end], ()):
                    if (cost := spent + extra) >= _DEAREST:
                        break
                    attempt = text[:at] + written + text[end:]
                    if cost < self._costs.get(attempt, _DEAREST):
                        self._costs[attempt] = cost
                        if slips > 1 and cost < _DEAREST / 2:
                            self._miswrite(attempt, at + len(written), cost + 1, slips - 1)


def _less_a_letter(word: str) -> Iterator[str]:
    """The word, and each way to drop a letter from it, though not from its ending: BAKED, BAKES."""
    yield word
    yield from (word[:at] + word[at + 1 :] for at in range(1, len(word) - 1))
