"""What a watching page reads in a film, kept so that several tables can be shown it and it is drawn only once."""

import pickle
import time
from functools import lru_cache

from companion.scan.picture import open_picture
from companion.watch.frames import read_plain, read_spot, shows_a_whole_card
from companion.watch.session import Frame
from tests.support.film.gate import glances


class Reel:
    """With a `file`, the readings last from run to run. `any_spot` then takes a crop from another spot."""

    def __init__(self, film, file=None, any_spot=False):
        self.film = film
        self._file = file
        self._any_spot = any_spot
        self._picture = lru_cache(1)(self._picture)
        if file and file.exists():
            self.glances, self._plain, self._crops = pickle.loads(file.read_bytes())
        else:
            self.glances = list(glances(film))
            self._plain = {}  # by time: the codes, and the CPU's seconds
            self._crops = {}  # the same, by time and then by spot

    def frame(self, at, spot):
        """The codes at that time, and the seconds of CPU that reading them took."""
        if at not in self._plain:
            picture, opening = self._picture(at)
            self._plain[at] = _timed(lambda: read_plain(picture), opening)
        plain, plain_seconds = self._plain[at]
        if shows_a_whole_card(plain.values(), spot, self.film.size):
            return Frame(*self.film.size, list(plain.values())), plain_seconds
        crops = self._crops.setdefault(at, {})
        if self._any_spot and crops:
            spot = spot if spot in crops else next(iter(crops))
        if spot not in crops:
            picture, _ = self._picture(at)
            crops[spot] = _timed(lambda: read_spot(picture, spot))
        cropped, crop_seconds = crops[spot]
        return Frame(*self.film.size, list((cropped | plain).values())), plain_seconds + crop_seconds

    def keep(self):
        if self._file:
            self._file.write_bytes(pickle.dumps((self.glances, self._plain, self._crops)))

    def _picture(self, at):
        jpeg = self.film.jpeg(at)
        return _timed(lambda: open_picture(jpeg))


def _timed(work, already=0):
    began = time.process_time()
    return work(), already + time.process_time() - began
