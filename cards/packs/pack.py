"""A pack that has been read, its cards' ids, and how it stands to another."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cards.catalogue import Card, CardSet
from cards.phrases import a_few, count, plain, quoted

_UNACCENTED = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "'": "", "’": ""})


@dataclass(frozen=True)
class Pack:
    id: str  # what its cards' ids are made from: its name, unless the file gives one
    set: CardSet[Card]
    document: Mapping[str, Any]  # the file's contents, tidied, with nothing left to a default

    @property
    def slug(self) -> str:
        return self.set.slug

    @property
    def name(self) -> str:
        return self.set.name

    @property
    def has_own_id(self) -> bool:
        return self.id != plain(self.name)

    @cached_property
    def card_ids(self) -> frozenset[str]:
        return frozenset(card.id for card in self.set.cards)

    def is_version_of(self, other: "Pack") -> bool:
        """Whether the two are one pack. A name proves nothing: two families may both call theirs Monsters."""
        if (self.set.game, self.id) != (other.set.game, other.id):
            return False
        return (self.has_own_id and other.has_own_id) or not self.card_ids.isdisjoint(other.card_ids)

    def changes_from(self, old: "Pack") -> list[str]:
        """Return what replacing `old` with this would do, in sentences."""
        said = [f"Its name was {quoted(old.name)}."] if self.name != old.name else []
        for name, now in self.set.characters.items():
            if (was := old.set.characters.get(name)) is not None:
                differs = {"combo": now.power != was.power, "picture": now.art != was.art}
                differs["rival"] = str(now.rival) != str(was.rival)
                said += [f"{now.title()} has another {part}." for part in differs if differs[part]]
        if new := self.card_ids - old.card_ids:
            said.append(f"It has {count(len(new), 'new card')}.")
        return said + self.losses_from(old)

    def losses_from(self, old: "Pack") -> list[str]:
        """Return a sentence that lists the cards of `old` that this has no id for, if there are any."""
        gone = Counter(card.name for card in old.set.cards if card.id not in self.card_ids)
        names = a_few([f"{name} × {copies}" if copies > 1 else name for name, copies in gone.items()], 12)
        return [f"It loses {count(gone.total())}, which will stop working in new games: {names}."] if gone else []


def slug_of(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.lower().translate(_UNACCENTED)).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters)) or "pack"


_ALPHABET = "0123456789BCDFGHJKMNPQRSTVWXYZ"  # no vowels to spell a word, and no L to take for a 1


def card_id(game: str, pack_id: str, color: str | None, face: str, copy: int) -> str:
    """Return a digest of what the card is, so that every Cardside agrees on it. Ids are printed: never change this."""
    parts = [game, pack_id, color or "", face, str(copy)]
    key = "\n".join(" ".join(unicodedata.normalize("NFC", part).lower().split()) for part in parts)
    number, digit = divmod(int.from_bytes(hashlib.sha256(key.encode()).digest()), 10)
    rest = (_ALPHABET[number // len(_ALPHABET) ** place % len(_ALPHABET)] for place in range(7))
    return f"{game[0].upper()}{digit}{''.join(rest)}"
