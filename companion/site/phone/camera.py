"""Gives the scanner the browser's picture decoder and zxing-wasm, in place of Pillow and zxing-cpp."""

import json
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np

from companion import scan
from companion.scan.picture import BadPhoto, Found, Picture
from companion.scan.pixels import Array

_SCRAMBLED = "This browser’s fingerprinting protection scrambles pictures. Use another browser for photos."


def install(decoded: Callable[[bytes], Any], read_qr: Callable[[memoryview, int, int], str]) -> None:
    """A browser decodes only asynchronously, so `decoded` looks up what was made of a request's files beforehand."""

    def decode(photo: bytes) -> Picture:
        pixels = decoded(photo)
        if pixels is None:
            raise BadPhoto("not_a_picture", "This browser cannot open that file as a photo. Use a JPEG or a PNG.")
        if pixels == "scrambled":
            raise BadPhoto("damaged", _SCRAMBLED)
        return Picture.of(np.frombuffer(pixels.data.to_bytes(), np.uint8).reshape(pixels.height, pixels.width, 4), read)

    def read(grey: Array) -> list[Found]:
        found = json.loads(read_qr(np.ascontiguousarray(grey).ravel().data, grey.shape[1], grey.shape[0]))
        return [(text, [complex(*corner) for corner in corners]) for text, corners in found]

    files = sys.modules[f"{scan.__name__}.files"] = ModuleType(f"{scan.__name__}.files")
    vars(files)["decode"], vars(scan)["files"] = decode, files
