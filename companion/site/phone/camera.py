"""The browser's picture decoder and zxing-wasm, which the scanner takes in place of Pillow and zxing-cpp."""

import json
from typing import Any

import numpy as np

from companion.scan.picture import BadPhoto, Decoder, Found, Picture
from companion.scan.pixels import Array

_SCRAMBLED = "This browser’s fingerprinting protection scrambles pictures. Use another browser for photos."


def browser_decoder(camera: Any) -> Decoder:
    """`camera` is camera.js's. A browser decodes only asynchronously, so it has done a request's files beforehand."""

    def decode(photo: bytes) -> Picture:
        pixels = camera.decoded(photo)
        if pixels is None:
            raise BadPhoto("not_a_picture", "This browser cannot open that file as a photo. Use a JPEG or a PNG.")
        if pixels == "scrambled":
            raise BadPhoto("damaged", _SCRAMBLED)
        return Picture.of(np.frombuffer(pixels.data.to_bytes(), np.uint8).reshape(pixels.height, pixels.width, 4), read)

    def read(grey: Array) -> list[Found]:
        found = json.loads(camera.readQr(np.ascontiguousarray(grey).ravel().data, grey.shape[1], grey.shape[0]))
        return [(text, [complex(*corner) for corner in corners]) for text, corners in found]

    return decode
