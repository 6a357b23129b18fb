"""Saving files whole or not at all."""

import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from printing.errors import PrintError

_ABANDONED_AFTER = 60  # seconds; a younger draft may belong to another save


def save_files(folder: Path, files: Iterable[tuple[str, bytes]]) -> list[Path]:
    """Write each (name, content) into a folder, made if need be. No file appears or changes until all are written."""
    drafts: dict[Path, Path] = {}
    new_folders: list[Path] = []
    target = folder
    try:
        new_folders = [place for place in (folder, *folder.parents) if not place.exists()]
        if folder.exists() and not folder.is_dir():
            raise PrintError(f"Cannot save in {folder}: it is a file, not a folder.")
        folder.mkdir(parents=True, exist_ok=True)
        _remove_abandoned_drafts(folder)
        for name, content in list(files):  # all are drawn first, so a kill while drawing leaves no draft behind
            target = folder / name
            if target.is_dir():
                raise PrintError(f"Cannot save {target}: a folder has that name.")
            drafts[target] = folder / f".{name}.{secrets.token_hex(4)}.part"
            drafts[target].write_bytes(content)
        for target, draft in drafts.items():
            draft.replace(target)
        new_folders = []
    except OSError as error:
        raise PrintError(
            f"Cannot save {target}: {error.strerror or error}. Choose another folder, or close the file if it is open."
        ) from error
    finally:
        for remove in [*(draft.unlink for draft in drafts.values()), *(place.rmdir for place in new_folders)]:
            with suppress(OSError):
                remove()
    return list(drafts)


def _remove_abandoned_drafts(folder: Path) -> None:
    """Removes the drafts of a process that was killed as it wrote."""
    for draft in folder.glob(f".*.{'[0-9a-f]' * 8}.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()
