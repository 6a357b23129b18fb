"""Answers kept as files beside the database, and saved with it, so that a page can show them before Python starts."""

import re
import shutil
from pathlib import Path

import msgspec

from companion.referee.errors import NoSuchTable, StoreError
from companion.referee.service import Referee, listing_order
from companion.referee.views import TableSummary, deck_view

_KEPT = 8  # tables. The rest are listed, but wait for Python to open
_TABLE = re.compile(r"/api/tables/([\w-]{22})(?![\w-])")


class Glimpses:
    """The answer to `api/tables` is the file `glimpses/RELEASE/api/tables.json`, and so on."""

    def __init__(self, data: Path, release: str, referee: Referee) -> None:
        self._folder = data / "glimpses" / release / "api"
        self._referee = referee
        for other in (data / "glimpses").glob("*"):
            if other.name != release:  # its answers may not suit today's scripts
                shutil.rmtree(other)
        self.start_over()

    def start_over(self) -> None:
        self._listed = {table["id"]: table for table in self._first_list()}
        self._shown: dict[str, TableSummary] = {}
        self._write_list()

    def update(self, path: str) -> None:
        """After a request to this path."""
        if found := _TABLE.match(path):
            self._update_table(found[1])

    def _update_table(self, table_id: str) -> None:
        try:
            with self._referee.open(table_id) as table:
                summary, state = table.summary, table.snapshot.body
        except (NoSuchTable, StoreError):
            if self._listed.pop(table_id, None):
                self._write_list()
            return
        if self._shown.get(table_id) == summary:
            return
        self._write(f"tables/{table_id}", state)
        if not (self._folder / "tables" / table_id).exists():
            self._write(f"tables/{table_id}/deck", msgspec.json.encode(deck_view(self._referee.deck(table_id))))
            self._write(f"tables/{table_id}/guide", msgspec.json.encode(self._referee.guide(table_id)))
        self._listed[table_id] = self._shown[table_id] = summary
        self._write_list()

    def _first_list(self) -> list[TableSummary]:
        kept = self._folder / "tables.json"
        tables: list[TableSummary] = msgspec.json.decode(kept.read_bytes())["tables"] if kept.exists() else []
        return tables or self._referee.tables()

    def _write_list(self) -> None:
        listed = self._listed
        self._write("tables", msgspec.json.encode({"tables": listing_order(listed.values())}))
        latest = sorted(listed, key=lambda table_id: listed[table_id]["last_played"])[-_KEPT:]
        for file in (self._folder / "tables").glob("*.json"):
            if file.stem not in latest:
                file.unlink()
                shutil.rmtree(file.with_suffix(""))

    def _write(self, path: str, answer: bytes) -> None:
        file = self._folder / f"{path}.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(answer)
