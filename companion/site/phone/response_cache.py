"""Answers kept as files beside the database, and saved with it, so that a page can show them before Python starts."""

import re
import shutil
from pathlib import Path

import msgspec

from companion.referee.errors import NoSuchTable, StoreError
from companion.referee.service import Referee, listing_order
from companion.referee.views import TableSummary, deck_view

_FOLDER = "glimpses"  # as phones have it stored
_KEPT = 8  # tables, so that a move costs the same however many there are. The rest wait for Python
_TABLE = re.compile(r"/api/tables/([\w-]{22})(?![\w-])")


class ResponseCache:
    """The answer to `api/tables` is the file `glimpses/RELEASE/api/tables.json`, and so on."""

    def __init__(self, data: Path, release: str, referee: Referee) -> None:
        self._folder = data / _FOLDER / release / "api"
        self._referee = referee
        for other in (data / _FOLDER).glob("*"):
            if other.name != release:  # its answers may not suit today's scripts
                shutil.rmtree(other)
        self.start_over()

    def start_over(self) -> None:
        self._written: TableSummary | None = None
        self._list(self._referee.tables()[:_KEPT])

    def update(self, path: str) -> None:
        """Bring the answers up to date, after a request to this path."""
        if found := _TABLE.match(path):
            try:
                self._update_table(found[1])
            except (NoSuchTable, StoreError):
                if any(table["id"] == found[1] for table in self._listed):
                    self.start_over()

    def _update_table(self, table_id: str) -> None:
        with self._referee.open(table_id) as table:
            summary = table.summary
            state = table.snapshot.body
        if summary == self._written:
            return
        self._write(f"tables/{table_id}", state)
        if not (self._folder / "tables" / table_id).exists():
            self._write(f"tables/{table_id}/deck", msgspec.json.encode(deck_view(self._referee.deck(table_id))))
            self._write(f"tables/{table_id}/guide", msgspec.json.encode(self._referee.guide(table_id)))
        self._written = summary
        others = [table for table in self._listed if table["id"] != table_id]
        self._list(listing_order([summary, *others[: _KEPT - 1]]))

    def _list(self, tables: list[TableSummary]) -> None:
        """Write the list, and drop the answers of any table that is not on it."""
        self._listed = tables
        self._write("tables", msgspec.json.encode({"tables": tables}))
        for file in (self._folder / "tables").glob("*.json"):
            if all(table["id"] != file.stem for table in tables):
                file.unlink()
                shutil.rmtree(file.with_suffix(""))

    def _write(self, path: str, answer: bytes) -> None:
        file = self._folder / f"{path}.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(answer)
