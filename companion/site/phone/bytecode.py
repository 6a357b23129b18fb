"""Rehearses a visit while the site is built, and compiles every module that it needed."""

import importlib
import importlib.util
import marshal
import sys
import tempfile
import zipfile
from pathlib import Path

from companion.site.phone.app import Phone

_UNCHECKED = b"\x01\x00\x00\x00" + bytes(8)  # a header with no source to compare against
_LATER = ("charset_normalizer", "encodings.cp437")


def compile_a_visit(out: str) -> None:
    with tempfile.TemporaryDirectory() as data:
        phone = Phone(data, "rehearsal", lambda: None)
        phone.answer("POST", "api/tables", {}, b'{"game": "gumball", "players": ["A", "B"]}')
        phone.answer("GET", "api/words/cta", {}, b"")
        phone.answer("POST", "api/scan", {}, b"")
    for name in _LATER:
        importlib.import_module(name)
    with zipfile.ZipFile(out, "w") as archive:
        for name, module in sorted(sys.modules.items()):
            path = getattr(module, "__file__", None) or ""
            loader = getattr(module, "__loader__", None)
            if path.endswith(".py") and loader and hasattr(loader, "get_data") and name == module.__name__:
                inside = Path(*Path(path).parts[2 if path.startswith("/app/") else 3 :]).as_posix()
                code = compile(loader.get_data(path), path, "exec", dont_inherit=True)
                archive.writestr(inside, importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code))
