"""Python for the browser: Pyodide, zxing-wasm, and Cardside with its wheels as two archives."""

import io
import re
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from companion.site.downloads import WHEELS, CannotBuild, npm_file, program

Files = dict[str, bytes]

_ROOT = Path(__file__).parents[2]
_FROM_NPM = {
    "pyodide": ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"),
    "zxing-wasm": ("dist/es/share.js", "dist/es/reader/index.js", "dist/reader/zxing_reader.wasm"),
}
_FOR_PICTURES = ("numpy", "qrcode")  # unpacked only when the first picture comes
_NEVER_RUN = re.compile(
    r"__pycache__|/tests/|\.(pyi|pxd|h|a|c)$|linux-gnu\.so$|/RECORD$|^numpy/(f2py|testing|_pyinstaller)/"
    r"|^charset_normalizer/.*\.so$|^companion/(cli|server|site/js|web/static|web/templates)/"
)


def runtime(downloads: Mapping[str, Path]) -> Files:
    """Return the files under `python/`."""
    files = from_npm(downloads)
    referee = dict(_own_files())
    pictures: Files = {}
    for name in WHEELS:
        archive = pictures if name in _FOR_PICTURES else referee
        archive.update(_unzipped(downloads[name].read_bytes()))
    library = _unzipped(files["pyodide/python_stdlib.zip"], everything=True)
    compiled = _compile(files, referee | pictures)
    for name, sources in {
        "pyodide/python_stdlib.zip": library,
        "referee.zip": referee,
        "pictures.zip": pictures,
    }.items():
        files[name] = _zipped(
            {f"{path}c" if path in compiled else path: compiled.get(path, sources[path]) for path in sources}
        )
    return {f"python/{name}": content for name, content in files.items()}


def from_npm(downloads: Mapping[str, Path]) -> Files:
    return {
        f"{package}/{name.removeprefix('dist/')}": npm_file(downloads[package], name)
        for package, names in _FROM_NPM.items()
        for name in names
    }


def _own_files() -> Iterator[tuple[str, bytes]]:
    for package in ("cards", "printing", "companion"):
        for file in sorted((_ROOT / package).rglob("*")):
            if file.is_file() and not _NEVER_RUN.search(name := file.relative_to(_ROOT).as_posix()):
                yield name, file.read_bytes()


def _compile(npm: Files, sources: Files) -> Files:
    """Return bytecode for each module that a visit imports, by its source's path. Compiling makes a start slow."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "sources.zip").write_bytes(_zipped(sources, zipfile.ZIP_STORED))
        for name in _FROM_NPM["pyodide"]:
            (folder / name).write_bytes(npm[f"pyodide/{name}"])
        script = Path(__file__).with_name("js") / "compile.js"
        (folder / "compile.mjs").write_bytes(script.read_bytes())
        done = subprocess.run([program("node"), "compile.mjs"], cwd=folder, capture_output=True, timeout=600)
        if done.returncode:
            said = "\n".join(line[:200] for line in done.stderr.decode(errors="replace").splitlines()[-40:])
            raise CannotBuild(f"Node.js could not run Pyodide, which needs Node.js 20 or later. It said:\n{said}")
        return _unzipped((folder / "compiled.zip").read_bytes(), everything=True)


def _unzipped(archive: bytes, everything: bool = False) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        names = (name for name in opened.namelist() if everything or not _NEVER_RUN.search(name))
        return {name: opened.read(name) for name in names if not name.endswith("/")}


def _zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Return a zip with no dates in it, so that a phone downloads again only what has changed."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return packed.getvalue()
