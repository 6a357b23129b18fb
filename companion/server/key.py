"""The key that the terminal's QR code gives to a family's phones."""

import hmac
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

FILE_NAME = "key"
_ALPHABET = "23456789bcdfghjkmnpqrstvwxz"  # no vowels to spell a word, and no l to take for a 1
_GROUPS = 3
_GROUP_LENGTH = 4  # 57 bits in all


@dataclass(frozen=True)
class Key:
    text: str

    def matches(self, typed: str | None) -> bool:
        """Whether this is the key, whatever its case, dashes and spaces."""
        return typed is not None and hmac.compare_digest(_bare(typed), _bare(self.text))


def key_in(data: Path) -> Key:
    """Return the key of a data folder, which is made if there is none. Raises OSError."""
    file = data / FILE_NAME
    file.touch(mode=0o600)
    kept = re.sub("[^A-Za-z0-9-]", "", file.read_text(encoding="ascii", errors="ignore"))
    if _bare(kept):
        return Key(kept)
    groups = ("".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS))
    key = Key("-".join(groups))
    file.write_text(f"{key.text}\n", encoding="ascii")
    return key


def _bare(text: str) -> str:
    return re.sub("[^a-z0-9]", "", text.lower())
