"""The notices of all that the site ships, read from the packages themselves."""

import re
import sys
import sysconfig
import zipfile
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from cards import words
from companion.site.downloads import NPM, WHEELS, CannotBuild, npm_file

_LICENCE_FILE = re.compile(r"\.dist-info/.*(licen[sc]e|copying)[^/]*$", re.IGNORECASE)
_PYODIDE = """Pyodide is under the Mozilla Public License 2.0, which is at https://mozilla.org/MPL/2.0/.

Its source is at https://github.com/pyodide/pyodide, with the recipes of the libraries that are built into it, such as
SQLite, zlib and libffi. It is compiled by Emscripten, whose runtime is under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE. Cardside has not changed Pyodide."""


class Notice(NamedTuple):
    name: str
    texts: list[str]


def notices(downloads: Mapping[str, Path]) -> list[Notice]:
    """Return a notice for each thing that the site ships. Raises CannotBuild if one has no licence to show."""
    lexicon = sorted(Path(words.__file__).with_name("notices").iterdir(), key=lambda file: file.stem != "NOTICE")
    found = [
        Notice("Cardside", _installed("cardside")),
        Notice("The word list", [file.read_text(encoding="utf-8") for file in lexicon]),
        Notice("The Atkinson Hyperlegible font", _installed("fontpkg-atkinson-hyperlegible")),
        Notice("The Lilita One font", _installed("fontpkg-lilita-one")),
        Notice(f"Pyodide {NPM['pyodide'].version}", [_PYODIDE]),
        Notice("CPython", _pythons_own()),
        Notice("zxing-cpp", _installed("zxing-cpp")),
        Notice(f"zxing-wasm {NPM['zxing-wasm'].version}", [npm_file(downloads["zxing-wasm"], "LICENSE").decode()]),
        *(Notice(f"{name} {pin.version}", _in_wheel(downloads[name])) for name, pin in WHEELS.items()),
    ]
    if lacking := [notice.name for notice in found if not notice.texts]:
        raise CannotBuild(f"The site must show the licence of {', '.join(lacking)}, which was installed without one.")
    return found


def _installed(package: str) -> list[str]:
    files = distribution(package).files or []
    return [file.read_text("utf-8") for file in files if _LICENCE_FILE.search(file.as_posix())]


def _in_wheel(wheel: Path) -> list[str]:
    with zipfile.ZipFile(wheel) as archive:
        return [archive.read(name).decode() for name in archive.namelist() if _LICENCE_FILE.search(name)]


def _pythons_own() -> list[str]:
    """Return the licence of the Python that builds the site, as Pyodide's package lacks it."""
    # Windows keeps it a folder up.
    files = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return [file.read_text(encoding="utf-8") for file in files if file.exists()]
