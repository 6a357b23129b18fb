"""A pack with its pictures: read from a folder or a zip, and written as a zip to share."""

import io
import math
import sys
import time
import zipfile
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

import tomli_w

from cards.packs.fields import BadPack, nearest, shown, visible
from cards.packs.pack import Pack
from cards.packs.reader import make_pack, read_pack
from cards.packs.toml_text import NOT_A_PACK
from cards.phrases import plain

MAX_BYTES = 60_000_000  # a zip, and all the pictures that a pack reads
MAX_TOML_BYTES = 64_000
MAX_FILES = 500  # in a zip

_PATIENCE = 120  # seconds, for all of a pack's pictures
# Zips from macOS and Windows do not say how their names are written.
_NAME_ENCODINGS = ("utf-8", "cp850", "cp852", "cp857", "cp775", "cp737", "cp866")
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)
_OUTSIDE = "It is outside the pack’s folder. Put it beside the pack’s file."

Load = Callable[[str], bytes]  # a picture by the name that the pack gives. Raises BadPack


@dataclass(frozen=True)
class Bundle:
    pack: Pack
    pictures: Mapping[str, bytes]  # by the path that the pack's document gives
    notes: Sequence[str] = field(default=(), compare=False)  # on pictures that may not print as they were meant

    def __post_init__(self) -> None:
        if len(self.toml) > MAX_TOML_BYTES:  # it could be saved, but never read again
            raise BadPack(f"Written out, a pack has {MAX_TOML_BYTES // 1000} kB at most. Split it into two.")

    @property
    def toml(self) -> bytes:
        return tomli_w.dumps(self.pack.document).encode()

    @property
    def file_name(self) -> str:
        return f"{self.pack.slug}.cardside.zip"

    def as_zip(self) -> bytes:
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, content in {"pack.toml": self.toml, **self.pictures}.items():
                archive.writestr(zipfile.ZipInfo(name), content)
        return file.getvalue()


def open_pack(path: Path) -> Bundle:
    """Read a pack from a TOML file, its folder, or a zip. Raises BadPack."""
    try:
        if path.is_dir():
            path /= _the_toml([entry.name for entry in path.iterdir()], "folder")
        elif not path.exists() and Path(f"{path}.txt").exists():  # Notepad adds .txt, and Windows hides it
            path = Path(f"{path}.txt")
        file = _read(path)
    except OSError as error:
        raise BadPack(f"That file cannot be opened: {error.strerror}.") from None
    return unpack(file, lambda name: _from_folder(path.parent, name))


def unpack(file: bytes, load: Load | None = None) -> Bundle:
    """Read a pack from the bytes of a zip, or of a TOML file whose pictures `load` finds. Raises BadPack."""
    if len(file) > MAX_BYTES:
        raise BadPack(f"A pack has {MAX_BYTES // 10**6} MB at most. Use smaller pictures.")
    if file.startswith(b"PK"):
        file, load = _unzipped(file)
    art = _Art(load or _not_sent)
    return Bundle(read_pack(as_text(file), art.find), art.pictures, art.notes)


def assemble(fields: Mapping[str, Any], load: Load) -> Bundle:
    """Make a pack from a file's fields, as a page sends them. Raises BadPack."""
    art = _Art(load)
    return Bundle(make_pack(fields, art.find), art.pictures, art.notes)


def as_text(file: bytes) -> str:
    """Decode a pack's TOML file, in any encoding that Notepad saves. Raises BadPack."""
    from charset_normalizer import from_bytes  # which a phone with no packs of its own need not wait for

    if len(file) > MAX_TOML_BYTES:
        raise BadPack(f"A pack’s TOML file has {MAX_TOML_BYTES // 1000} kB at most.")
    encodings = ["utf_8", "utf_16", "utf_32", "cp1252"]
    readings = from_bytes(file, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    if not readings:
        raise BadPack(NOT_A_PACK)
    # Its own favourite can be Windows-1252 for sound UTF-8 with odd names, which would change the cards' ids.
    return str(min(readings, key=lambda reading: reading.encoding == "cp1252"))


class _Art:
    """Prepares each picture that a pack names, once."""

    def __init__(self, load: Load) -> None:
        self.pictures: dict[str, bytes] = {}
        self.notes: list[str] = []
        self._load = load
        self._paths: dict[tuple[str, bool], str] = {}  # by the file's name, and whether it is cut out
        self._bytes = 0
        self._deadline = time.monotonic() + _PATIENCE

    def find(self, name: str, cut_out: bool) -> str:
        from companion.packs import pictures  # numpy, which a pack with no pictures need not wait for

        if (name, cut_out) not in self._paths:
            called = f"The picture “{visible(name[-60:])}”"
            try:
                picture = pictures.prepare(self._within_limits(name), name, cut=cut_out)
            except BadPack as trouble:
                raise BadPack(f"{called} cannot be used. {trouble}") from None
            self._paths[name, cut_out] = picture.path
            self.pictures[picture.path] = picture.file
            self.notes += [f"{called}: {note}" for note in picture.notes]
        return self._paths[name, cut_out]

    def _within_limits(self, name: str) -> bytes:
        if time.monotonic() > self._deadline:
            raise BadPack(f"The pack’s pictures have taken {_PATIENCE} seconds already. Use simpler ones.")
        file = self._load(name) if self._bytes <= MAX_BYTES else b""
        self._bytes += len(file)
        if self._bytes > MAX_BYTES:
            raise BadPack(f"A pack’s pictures have {MAX_BYTES // 10**6} MB at most. Use smaller ones.")
        return file


def _not_sent(name: str) -> bytes:
    raise BadPack("It did not come with the file. Put the pack and its pictures in a zip, and import that.")


def _steps(name: str) -> tuple[str, ...]:
    path = PureWindowsPath(name)  # which takes both kinds of slash
    if path.anchor or ".." in path.parts or ":" in name:
        raise BadPack(_OUTSIDE)
    return path.parts


def _matching(wanted: str, names: list[str]) -> str:
    """Return the name that is meant, whatever its case and however its accents are stored, as macOS would."""
    found = [wanted] if wanted in names else [name for name in names if plain(wanted) in _readings(name)]
    if len(found) > 1:
        raise BadPack(f"Both {shown(found[0])} and {shown(found[1])} could be meant. Rename one.")
    if not found:
        meant = nearest(wanted, [name for name in names[:MAX_FILES] if not name.lower().endswith(".toml")])
        fix = f"Did you mean “{visible(meant)}”?" if meant else "Put it beside the pack’s file, or leave “art” out."
        raise BadPack(f"There is no such file. {fix}")
    return found[0]


def _readings(name: str) -> set[str]:
    """Return all that a file's name may stand for. zipfile reads unmarked names as cp437, which keeps their bytes."""
    # Under an ASCII locale, a folder lists each byte of an accent as a character of its own.
    found = [name.encode(errors="replace" if sys.platform == "win32" else "surrogateescape").decode(errors="replace")]
    with suppress(UnicodeEncodeError):
        found += [name.encode("cp437").decode(encoding, "replace") for encoding in _NAME_ENCODINGS]
    return set(map(plain, found))


def _from_folder(folder: Path, name: str) -> bytes:
    try:
        path = folder
        for step in _steps(name):
            path /= _matching(step, [entry.name for entry in path.iterdir()])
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
    names = [name for name in names if not PurePosixPath(name).name.startswith(".")]  # macOS adds a hidden twin of each
    found = [name for name in names if name.lower().endswith(".toml")]
    found = found or [name for name in names if name.lower().endswith(".toml.txt")]
    if len(found) != 1:
        raise BadPack(f"That {where} has {len(found) or 'no'} .toml files. A pack has exactly one.")
    return found[0]


def _unzipped(file: bytes) -> tuple[bytes, Load]:
    """Return a zip's TOML file, and a way to load its pictures. Nothing is unpacked on to the disk."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(file))
    except _ZIP_DAMAGE:
        raise BadPack("That zip is damaged or did not arrive whole. Ask for it again.") from None
    if len(archive.filelist) > MAX_FILES:
        raise BadPack(f"A pack’s zip holds {MAX_FILES} files at most.")
    entries = {entry.filename.replace("\\", "/"): entry for entry in archive.filelist}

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
