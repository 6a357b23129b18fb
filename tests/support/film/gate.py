"""Shows a film to the page's own test for movement, under Node."""

import json
import math
import subprocess
import tempfile
from pathlib import Path

import cv2

from tests.support.needs import find


def glances(film, start=0, end=None):
    """Yields `(time, moving)` for each look that a page takes at the film, from a fresh start.

    The page sends the frame of that time if `moving` is true, or if the referee's last answer said `again`.
    """
    end = film.seconds if end is None else end
    with tempfile.TemporaryDirectory() as folder:
        pixels = Path(folder, "pixels")
        command = [find("node"), Path(__file__).with_suffix(".mjs"), pixels]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as page:
            rate, long_side = json.loads(page.stdout.readline())
            size = tuple(round(long_side * side / max(film.size)) for side in film.size)
            for tick in range(math.ceil(start * rate), math.ceil(end * rate)):
                time = tick / rate
                pixels.write_bytes(cv2.cvtColor(film.pixels(time, size), cv2.COLOR_RGB2RGBA))
                print(json.dumps(size), file=page.stdin, flush=True)
                yield time, json.loads(page.stdout.readline())
