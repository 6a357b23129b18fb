"""The bin: deleted tables and removed or replaced packs, which can be brought back for 30 days."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cards.packs.pack import Pack
from cards.refusals import CardsideError
from companion.packs import Shelf
from companion.packs.backups import Backup
from companion.referee.errors import Missing
from companion.referee.open_table import Snapshot
from companion.referee.service import BinnedTable, Referee

KEPT_FOR = timedelta(days=30)
_SECOND_LOOK = timedelta(days=1)
_OVERDUE_FILE = "bin-overdue"


class Bin:
    """The store and the shelf each hold their own part. This decides what can still be had, and what is erased."""

    def __init__(
        self, data: Path, referee: Referee, shelf: Shelf, now: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self._overdue_file = data / _OVERDUE_FILE
        self._referee = referee
        self._shelf = shelf
        self._now = now

    def tables(self, ids: Sequence[str] | None = None) -> list[BinnedTable]:
        """Return those of these tables, or of all, that can be brought back. The last deleted is first."""
        return [table for table in self._referee.binned(ids) if not _is_overdue(table.binned, self._now())]

    def packs(self) -> list[Backup]:
        """Return the versions of packs that can be brought back. The last removed is first."""
        return [backup for backup in self._shelf.backups() if not _is_overdue(backup.binned, self._now())]

    def restore_table(self, table_id: str) -> Snapshot:
        if self.tables([table_id]):
            self._referee.restore(table_id)
        return self._referee.snapshot(table_id)

    def restore_pack(self, slug: str, version: str | None = None) -> Pack:
        """Bring back one version, by default the last. A pack that is gone goes before one that has taken its slug."""
        backups = [backup for backup in self.packs() if backup.slug == slug and version in (None, backup.version)]
        if not backups:
            raise Missing("no_pack", "That pack is not in the bin.")
        gone = [backup for backup in backups if not self._shelf.has_version_of(backup)]
        return self._shelf.restore((gone or backups)[0])

    def empty(self) -> None:
        self._erase(self._referee.binned(), self._shelf.backups())

    def erase_overdue(self) -> None:
        """Erase what was found overdue a day ago and still is, so that a clock set wrong for a while loses nothing."""
        with suppress(OSError, CardsideError):  # it can wait for a better day
            now = self._now()
            first_look = self._first_look()
            if first_look is None:
                if any(self._overdue(now)):
                    self._overdue_file.write_text(now.isoformat(), encoding="ascii")
            elif abs(now - first_look) >= _SECOND_LOOK:
                tables, backups = self._overdue(min(now, first_look))
                if tables or backups:
                    self._erase(tables, backups)
                self._overdue_file.unlink()

    def _first_look(self) -> datetime | None:
        try:
            return datetime.fromisoformat(self._overdue_file.read_text(encoding="ascii")).astimezone(UTC)
        except (FileNotFoundError, ValueError):
            return None

    def _overdue(self, now: datetime) -> tuple[list[BinnedTable], list[Backup]]:
        tables = [table for table in self._referee.binned() if _is_overdue(table.binned, now)]
        backups = [backup for backup in self._shelf.backups() if _is_overdue(backup.binned, now)]
        return tables, backups

    def _erase(self, tables: Sequence[BinnedTable], backups: Sequence[Backup]) -> None:
        try:
            self._referee.erase([table.id for table in tables])
        finally:  # on a full disk, this makes the room that the database needs for another try
            self._shelf.erase(backups, still_used=self._referee.saved_decks())


def _is_overdue(binned: datetime | None, now: datetime) -> bool:
    return binned is not None and now - binned > KEPT_FOR
