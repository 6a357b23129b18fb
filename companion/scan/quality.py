"""Why a photo may have been hard to read."""

import cv2
import numpy as np

from companion.scan.geometry import Array

_DARK = 140  # the grey level of the brightest paper
_SOFT = 0.42  # the share of an edge's height that it climbs in two pixels
_SIDE = 1920  # px at which sharpness is judged


def faults(grey: Array) -> list[str]:
    """Warning codes: "dark", "blur", both or neither."""
    if max(grey.shape) > _SIDE:
        scale = _SIDE / max(grey.shape)
        grey = cv2.resize(grey, (max(1, round(grey.shape[1] * scale)), max(1, round(grey.shape[0] * scale))))
    dark = np.percentile(grey[::4, ::4], 99.5) < _DARK
    return ["dark"] * bool(dark) + ["blur"] * (_sharpness(grey) < _SOFT)


def _sharpness(grey: Array) -> float:
    """How steep the strongest edges are, in the direction where they are softest."""
    if min(grey.shape) < 32:
        return 1.0
    height, width = grey.shape

    def rise(right: int, down: int) -> float:
        ahead, behind = (
            grey[8 + way * down : height - 8 + way * down : 3, 8 + way * right : width - 8 + way * right : 3]
            for way in (1, -1)
        )
        counts = np.bincount(cv2.absdiff(ahead, behind).ravel())
        return float(np.searchsorted(counts.cumsum(), 0.999 * ahead.size)) + 1

    return min(rise(right, down) / rise(6 * right, 6 * down) for right, down in ((1, 0), (0, 1), (1, 1), (1, -1)))
