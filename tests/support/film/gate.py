"""Shows a film to the page's own gate, under Node, in simulated time."""

import json
import subprocess
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import cv2

from tests.support.needs import find

IN_TRANSIT = 0.08  # seconds allowed for a phone to encode a frame and for Wi-Fi to carry it
_LOOP = 4  # pictures of a scene in which nothing moves, each with its own noise and flicker, before they repeat


def show(film, read, clock=time.process_time, tick=lambda now: None, start=0, end=None):
    """Calls `read(jpeg, tries, now)` for each frame that a fresh gate sends, and gives the gate its answer.

    A frame of the draw pile alone adds `only="draws"`. Returns when each was answered, counting the time that `read`
    took by `clock`.
    """
    script, answered, answer = Path(__file__).with_suffix(".mjs"), [], None
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with tempfile.TemporaryDirectory() as folder:
        pixels = Path(folder, "pixels")
        with subprocess.Popen([find("node"), script, pixels], **pipes) as gate, pixels.open("wb", buffering=0) as file:
            between, side = json.loads(gate.stdout.readline())
            times = range(round(1000 * start), round(1000 * (film.seconds if end is None else end)), between)
            for glance in _glances(film, times, side, file):
                tick(now := glance["now"] / 1000)
                free = not answered or answered[-1] <= now
                heard, answer = (answer, None) if free else (None, answer)
                print(json.dumps(glance | {"heard": heard, "free": free}), file=gate.stdin, flush=True)
                if sent := json.loads(gate.stdout.readline()):
                    taken, only = sent["frame"] / 1000, {"only": "draws"} if sent.get("onlyDraws") else {}
                    jpeg, began = film.jpeg(taken), clock()
                    answer = read(jpeg, sent["tries"], taken, **only)
                    answered.append(now + IN_TRANSIT + clock() - began)
    return answered


def _glances(film, times, side, file):
    """What to tell the gate at each time. A picture that it has not had is written to `file` first."""
    size, scene, age = tuple(round(side * each / max(film.size)) for each in film.size), None, 0
    for now in times:
        moment = film.moment(now / 1000)
        age = age + 1 if replace(moment, gain=1) == scene else 0
        scene = replace(moment, gain=1)
        if age < _LOOP:
            file.seek(0)
            file.write(cv2.cvtColor(film.studio.draw(moment, size), cv2.COLOR_RGB2RGBA))
        yield {"now": now, "slot": age % _LOOP, "size": size if age < _LOOP else None}
