"""A pack with its pictures: read from a folder or a zip, and written as a zip to share."""

import io
import sys
import time
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from cards.packs.fields import BadPack, nearest, shown, visible
from cards.packs.pack import Pack
from cards.packs.reader import make_pack, read_pack
from cards.packs.toml_text import write_toml
from cards.phrases import plain

MAX_BYTES = 60_000_000  # a zip, and all the pictures that a pack reads
MAX_FILES = 500  # in a zip

_PATIENCE = 120  # seconds, for all of a pack's pictures
_UTF8_NAME = 0x800  # a zip entry's flag
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)
_OUTSIDE = "It is outside the pack’s folder. Put it beside the pack’s file."

Load = Callable[[str], bytes]  # a picture by the name that the pack gives. Raises BadPack


@dataclass(frozen=True)
class Bundle:
    pack: Pack
    pictures: Mapping[str, bytes]  # by the path that the pack's document gives

    @property
    def file_name(self) -> str:
        return f"{self.pack.slug}.cardside.zip"

    def as_zip(self) -> bytes:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, content in {"pack.toml": write_toml(self.pack.document).encode(), **self.pictures}.items():
                archive.writestr(zipfile.ZipInfo(name), content)
        return file.getvalue()


def open_pack(path: Path) -> Bundle:
    """From a TOML file, its folder, or a zip. Raises BadPack."""
    try:
        if path.is_dir():
            path /= _the_toml([each.name for each in path.iterdir()], "folder")
        file = _read(path)
    except OSError as error:
        raise BadPack(f"That file cannot be opened: {error.strerror}.") from None
    return unpack(file, lambda name: _from_folder(path.parent, name))


def unpack(file: bytes, load: Load | None = None) -> Bundle:
    """From the bytes of a zip, or of a TOML file whose pictures `load` finds. Raises BadPack."""
    if len(file) > MAX_BYTES:
        raise BadPack(f"A pack has {MAX_BYTES // 10**6} MB at most. Use smaller pictures.")
    if file.startswith(b"PK"):
        file, load = _unzipped(file)
    art = _Art(load or _not_sent)
    return Bundle(read_pack(file, art.find), art.pictures)


def assemble(fields: Mapping[str, Any], load: Load) -> Bundle:
    """From a file's fields, as a page sends them. Raises BadPack."""
    art = _Art(load)
    return Bundle(make_pack(fields, art.find), art.pictures)


class _Art:
    def __init__(self, load: Load) -> None:
        self.pictures: dict[str, bytes] = {}
        self._load, self._paths, self._bytes = load, dict[str, str](), 0
        self._deadline = time.monotonic() + _PATIENCE

    def find(self, name: str) -> str:
        from companion.packs import pictures  # numpy, which a pack with no pictures need not wait for

        try:
            if name not in self._paths:
                if time.monotonic() > self._deadline:
                    raise BadPack(f"The pack’s pictures have taken {_PATIENCE} seconds already. Use simpler ones.")
                if self._bytes <= MAX_BYTES:
                    self._bytes += len(file := self._load(name))
                if self._bytes > MAX_BYTES:
                    raise BadPack(f"A pack’s pictures have {MAX_BYTES // 10**6} MB at most. Use smaller ones.")
                self._paths[name] = pictures.path_of(prepared := pictures.prepare(file))
                self.pictures[self._paths[name]] = prepared
        except BadPack as trouble:
            raise BadPack(f"The picture “{visible(name[-60:])}” cannot be used. {trouble}") from None
        return self._paths[name]


def _not_sent(name: str) -> bytes:
    raise BadPack("It did not come with the file. Put the pack and its pictures in a zip, and import that.")


def _steps(name: str) -> tuple[str, ...]:
    path = PureWindowsPath(name)  # which takes both kinds of slash
    if path.anchor or ".." in path.parts or ":" in name:
        raise BadPack(_OUTSIDE)
    return path.parts


def _matching(wanted: str, names: list[str]) -> str:
    """Whatever its letter case, and however its accents are stored, as Windows and macOS would find it."""
    found = [wanted] if wanted in names else [name for name in names if plain(_as_typed(name)) == plain(wanted)]
    if len(found) > 1:
        raise BadPack(f"Both {shown(found[0])} and {shown(found[1])} could be meant. Rename one.")
    if not found:
        meant = nearest(wanted, [name for name in names[:MAX_FILES] if not name.lower().endswith(".toml")])
        fix = f"Did you mean “{visible(meant)}”?" if meant else "Put it beside the pack’s file, or leave “art” out."
        raise BadPack(f"There is no such file. {fix}")
    return found[0]


def _as_typed(name: str) -> str:
    """Under an ASCII locale, a folder lists each byte of an accent as a character of its own."""
    return name.encode(errors="surrogateescape" if sys.platform != "win32" else "replace").decode(errors="replace")


def _from_folder(folder: Path, name: str) -> bytes:
    try:
        path = folder
        for step in _steps(name):
            path /= _matching(step, [each.name for each in path.iterdir()])
            if not path.resolve().is_relative_to(folder.resolve()):  # by way of a link
                raise BadPack(_OUTSIDE)
        return _read(path)
    except (OSError, RuntimeError) as error:  # the second is a loop of links
        raise BadPack(f"It cannot be opened: {getattr(error, 'strerror', 'it links to itself')}.") from None


def _read(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise BadPack("It is not an ordinary file.")
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)  # enough to be refused


def _the_toml(names: list[str], where: str) -> str:
    # macOS adds a hidden twin of each file.
    found = [name for name in names if name.lower().endswith(".toml") and PurePosixPath(name).name[0] != "."]
    if len(found) != 1:
        raise BadPack(f"That {where} has {len(found) or 'no'} .toml files. A pack has exactly one.")
    return found[0]


def _unzipped(file: bytes) -> tuple[bytes, Load]:
    """Nothing is ever unpacked on to the disk."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(file))
    except _ZIP_DAMAGE:
        raise BadPack("That zip is damaged or did not arrive whole. Ask for it again.") from None
    if len(archive.filelist) > MAX_FILES:
        raise BadPack(f"A pack’s zip holds {MAX_FILES} files at most.")
    entries = {_entry_name(entry): entry for entry in archive.filelist}

    def read(name: str) -> bytes:
        entry = entries[name]
        if entry.file_size > MAX_BYTES:
            raise BadPack(f"A pack has {MAX_BYTES // 10**6} MB at most once it is unzipped.")
        try:
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack without bound
                raise ValueError(entry.compress_type)
            with archive.open(entry) as content:
                return content.read(entry.file_size + 1)
        except _ZIP_DAMAGE:
            raise BadPack("That zip is damaged, locked or of a rare kind. Make an ordinary zip of it.") from None

    toml = _the_toml(list(entries), "zip")
    folder = toml[: toml.rfind("/") + 1]
    beside = [name.removeprefix(folder) for name in entries if name.startswith(folder)]
    return read(toml), lambda name: read(folder + _matching("/".join(_steps(name)), beside))


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so."""
    name = entry.filename.replace("\\", "/")
    try:
        return name if entry.flag_bits & _UTF8_NAME else name.encode("cp437").decode()
    except UnicodeError:
        return name
