"""What a watching page reads in a film, kept so that several tables can be shown it and it is drawn only once."""

import pickle
import time
from typing import NamedTuple

from companion.scan.picture import open_picture
from companion.watch.frames import read_frame, read_plain
from companion.watch.session import Frame
from tests.support.film.gate import glances

PATIENCE = 2  # these two as in site/js/phone/frame-worker.js
MIDDLE = (0.1, 0.1, 0.9, 0.9)
SLOW_CLOSER_LOOK = 0.24  # seconds, as measured in Pyodide


class Reading(NamedTuple):
    frame: Frame  # with a closer look, if it needs one
    plain: Frame
    seconds: float  # of CPU, for `frame`


class Reel:
    """A frame is read once, at the spot of the first table to ask. With a `file`, readings last from run to run."""

    def __init__(self, film, file=None):
        self.film = film
        self._file = file
        if file and file.exists():
            self.glances, self._readings = pickle.loads(file.read_bytes())
        else:
            self.glances = list(glances(film))
            self._readings = {}

    def frame(self, at, spot):
        """The codes at that time as a laptop reads them, and the seconds that this takes."""
        reading = self.reading(at, spot)
        return reading.frame, reading.seconds

    def reading(self, at, spot):
        key = (at, spot.box is None)  # a table that has lost the pile looks more widely
        if key not in self._readings:
            jpeg = self.film.jpeg(at)
            began = time.process_time()
            picture = open_picture(jpeg)
            frame = read_frame(picture, spot)
            seconds = time.process_time() - began
            self._readings[key] = Reading(frame, read_plain(picture), seconds)
        return self._readings[key]

    def keep(self):
        if self._file:
            self._file.write_bytes(pickle.dumps((self.glances, self._readings)))


class LonePhoneReel:
    """A reel as one lone phone reads it. It looks closer only when no whole card has shown for a while."""

    def __init__(self, reel):
        self._reel = reel
        self._frames_unread = 0

    def frame(self, at, spot):
        reading = self._reel.reading(at, spot)
        self._frames_unread = 0 if _shows_a_whole_card(reading.plain, spot.box or MIDDLE) else self._frames_unread + 1
        if self._frames_unread > PATIENCE:
            return reading.frame, SLOW_CLOSER_LOOK
        return reading.plain, reading.seconds


def _shows_a_whole_card(frame, box):
    left, top, right, bottom = box
    across = [code for code in frame.codes if left < code.center.real / frame.width < right]
    inside = [code for code in across if top < code.center.imag / frame.height < bottom]
    return len({code.card for code in inside}) < len({code.text for code in inside})
