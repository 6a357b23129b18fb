"""The files of packs that were removed or replaced. They lie beside the packs, where their pictures are still found."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

_STAMP = "%Y%m%d-%H%M%S"
# Before there was a bin, a stamp was in local time, with a number in place of the Z.
_FILE_NAME = re.compile(r"earlier\.(?P<version>(?P<stamp>\d{8}-\d{6})(?:Z|-\d+))\.(?P<slug>[a-z0-9-]+)\.toml")


@dataclass(frozen=True)
class Backup:
    path: Path
    slug: str
    version: str  # tells one pack's backups apart
    stamp: datetime

    @property
    def binned(self) -> datetime | None:
        """When it went into the bin. None for one that is older than the bin, and stays until that is emptied."""
        return self.stamp if self.version.endswith("Z") else None


def backups_in(folder: Path) -> list[Backup]:
    """Return them with the latest first."""
    found = []
    for path in folder.glob("earlier.*.toml"):
        if name := _FILE_NAME.fullmatch(path.name):
            with suppress(ValueError):  # no such date
                stamp = datetime.strptime(name["stamp"], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(path, name["slug"], name["version"], stamp))
    return sorted(found, key=lambda backup: backup.version, reverse=True)


def next_backup(folder: Path, slug: str) -> Path:
    """Return the place for a pack's next backup, which sorts after its others whatever the clock says."""
    after = [backup.stamp + timedelta(seconds=1) for backup in backups_in(folder) if backup.slug == slug]
    stamp = max([datetime.now(UTC), *after])
    return folder / f"earlier.{stamp.strftime(_STAMP)}Z.{slug}.toml"
