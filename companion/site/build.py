"""Puts the site together, and writes it whole or not at all."""

import base64
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

import resvg_py

from cards.colors import INK
from companion.site import downloads
from companion.site.downloads import CannotBuild
from companion.site.licences import notices
from companion.site.prerender import prerender
from companion.site.runtime import Files, runtime

_HERE = Path(__file__).parent
_STATIC = _HERE.parent / "web" / "static"
_CREAM = "#FFF8EC"
_SIZES = (180, 192, 512)  # of the icon
_SERVICE_WORKER = "service-worker.js"
_LISTING = "const FILES = "


def build_site(out: Path) -> int:
    """Build the site in a folder, and return its size in bytes. Raises CannotBuild or OSError."""
    if out.exists() and any(out.iterdir()) and not _is_a_site(out):
        raise CannotBuild(f"{out} holds other files. Choose an empty folder, or one that holds an earlier site.")
    for tool in ("npm", "node"):
        downloads.program(tool)
    downloaded = downloads.fetch(downloads.cache_folder())
    python = runtime(downloaded)
    files, routes = prerender(notices(downloaded))
    files |= python | _manifest_and_icons() | _files_in(_STATIC, "static")
    files |= _files_in(_HERE / "js" / "phone", "static/js/phone")
    release = hashlib.sha256(python["python/referee.zip"]).hexdigest()[:12]
    files["static/js/phone/built.js"] = (
        f'export const RELEASE = "{release}";\nexport const PAGES = {json.dumps(routes)};\n'.encode()
    )
    write_site(out, files)
    return sum(map(len, files.values()))


def write_site(out: Path, files: Files) -> None:
    """Write the files and a service worker that lists them by hash, beside `out`, and then swap them in."""
    listing = {name: [_integrity(content), len(content)] for name, content in sorted(files.items())}
    script = f"{_LISTING}{json.dumps(listing)};\n".encode() + (_HERE / "js" / _SERVICE_WORKER).read_bytes()
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as scratch:
        new = Path(scratch, "new")
        for name, content in (files | {_SERVICE_WORKER: script}).items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
        if out.exists():
            _keep_the_owners_files(out, new)
            out.replace(Path(scratch, "old"))
        new.replace(out)


def _manifest_and_icons() -> Files:
    """Return what a phone needs to put the site on its home screen."""
    icons = [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"} for size in _SIZES[1:]]
    manifest = {
        "name": "Cardside",
        "description": "An unofficial referee for Gumball and RUMBLE.",
        "start_url": "./",
        "display": "standalone",
        "background_color": _CREAM,
        "theme_color": INK,
        "icons": icons,
    }
    # The margin keeps the logo inside the circle that Android may crop an icon to.
    logo = (_STATIC / "logo.svg").read_text("utf-8").replace('viewBox="0 0 64 64"', 'viewBox="-14 -14 92 92"')
    drawn = {f"icon-{n}.png": bytes(resvg_py.svg_to_bytes(logo, width=n, height=n, background=_CREAM)) for n in _SIZES}
    return {"manifest.json": json.dumps(manifest).encode(), **drawn}


def _keep_the_owners_files(out: Path, new: Path) -> None:
    """Copy over such things as a CNAME or a .git folder, put beside an earlier site."""
    for own in out.iterdir():
        if not (new / own.name).exists():
            (shutil.copytree if own.is_dir() else shutil.copy2)(own, new / own.name)


def _is_a_site(folder: Path) -> bool:
    script = folder / _SERVICE_WORKER
    return script.is_file() and script.read_bytes().startswith(_LISTING.encode())


def _files_in(folder: Path, prefix: str) -> Files:
    files = (file for file in folder.rglob("*") if file.is_file() and not file.name.endswith(".d.ts"))
    return {f"{prefix}/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in files}


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
