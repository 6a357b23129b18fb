"""What a watching page reads in a film, kept so that several tables can be shown it and it is drawn only once."""

import pickle
import time

from companion.scan.picture import open_picture
from companion.watch.frames import read_frame
from tests.support.film.gate import glances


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
        """The codes at that time, and the seconds of CPU that reading them took."""
        key = (at, spot.box is None)  # a table that has lost the pile looks more widely
        if key not in self._readings:
            jpeg = self.film.jpeg(at)
            began = time.process_time()
            frame = read_frame(open_picture(jpeg), spot)
            self._readings[key] = (frame, time.process_time() - began)
        return self._readings[key]

    def keep(self):
        if self._file:
            self._file.write_bytes(pickle.dumps((self.glances, self._readings)))
