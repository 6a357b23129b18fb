"""What the site takes from npm and PyPI. Each file is pinned by its hash, and kept in the user's cache folder."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

_PATIENCE = 600  # seconds


class CannotBuild(Exception):
    """The message names what is missing. Nothing has been written."""


class Pin(NamedTuple):
    version: str
    sha256: str


NPM = {
    # 314.0.8 drops the guard that keeps iOS 18 off a WebAssembly path that crashes it (WebKit bug 293113).
    "pyodide": Pin("314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"),
    "zxing-wasm": Pin("3.1.8", "065e4b2a8130ea520428ca08510ca8ef48acb84d7900a64cfc1cf3909ed3695a"),
}
WHEELS = {
    "blinker": Pin("1.9.0", "ba0efaa9080b619ff2f3459d1d500c57bddea4a6b424b60a91141db6fd2f08bc"),
    "charset-normalizer": Pin("3.5.3", "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f"),
    "click": Pin("8.5.1", "8bb5376d2006950386f8c6427613334a2acadc5f559cb80e638d00b4df957e37"),
    "flask": Pin("3.1.3", "f4bcbefc124291925f1a26446da31a5178f9483862233b23c0c96a20701f670c"),
    "itsdangerous": Pin("2.2.0", "c6242fc49e35958c8b15141343aa660db5fc54d4f13a1db01a3f5891b98700ef"),
    "jinja2": Pin("3.1.6", "85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67"),
    "markupsafe": Pin("3.0.4", "a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300"),
    "msgspec": Pin("0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    # This release candidate is the first numpy with a wheel for the browser on PyPI.
    "numpy": Pin("2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"),
    "qrcode": Pin("8.3.1", "2676ce398e63997f1b56398940dd7371188de4953c6443f42f4d039f17a0f905"),
    "tomli-w": Pin("1.2.0", "188306098d013b691fcadc011abd66727d3c414c571bb01b1a174ba8c983cf90"),
    "werkzeug": Pin("3.1.9", "6392e50c78460ba618e5b21f08a71f59c99ce99cdc6cf6e3dd7e6ccca8754fab"),
}
# MarkupSafe has no wheel for the browser, but its Linux one runs without the part that is compiled.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")


def cache_folder() -> Path:
    return user_cache_path("cardside", appauthor=False) / "site"


def missing(cache: Path) -> list[str]:
    return [name for name, pin in (NPM | WHEELS).items() if not _is_whole(cache / pin.sha256, pin.sha256)]


def fetch(cache: Path) -> Mapping[str, Path]:
    """Return each package's file, downloaded if the cache lacks it. Raises CannotBuild."""
    wanted = missing(cache)
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        if packages := [f"{name}@{pin.version}" for name, pin in NPM.items() if name in wanted]:
            _download([program("npm"), "pack", "--ignore-scripts", "--fetch-retries=1", *packages], scratch)
        if wheels := [f"{name}=={pin.version}" for name, pin in WHEELS.items() if name in wanted]:
            platforms = [f"--platform={platform}" for platform in _PLATFORMS]
            options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "--retries=1", *platforms]
            pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [program("pip")]
            _download([*pip, "download", "--quiet", *options, *wheels], scratch)
        for file in Path(scratch).iterdir():
            file.replace(cache / _sha256(file))
    if wrong := missing(cache):
        raise CannotBuild(f"What was downloaded for {', '.join(wrong)} is not the file that Cardside pins by hash.")
    return {name: cache / pin.sha256 for name, pin in (NPM | WHEELS).items()}


def npm_file(package: Path, name: str) -> bytes:
    with tarfile.open(package) as archive:
        member = archive.extractfile(f"package/{name}")
        assert member, "the archive is pinned"
        return member.read()


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    advice = "Install pip" if name == "pip" else "Install Node.js 20 or later, which brings npm"
    raise CannotBuild(f"Building the site needs {name}, which is not on PATH. {advice}, and try again.")


def _download(command: Sequence[str], folder: str) -> None:
    tool = "npm" if "pack" in command else "pip"
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=_PATIENCE)
    except subprocess.TimeoutExpired:
        raise CannotBuild(f"{tool} took over {_PATIENCE // 60} minutes to download. Check the network.") from None
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-5:])
        raise CannotBuild(f"{tool} could not download what the site needs. Check the network. It said:\n{said}")


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _is_whole(file: Path, sha256: str) -> bool:
    return file.is_file() and _sha256(file) == sha256


if __name__ == "__main__":
    fetch(cache_folder())
