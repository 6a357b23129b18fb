"""A RUMBLE table under a watching phone, with no web server in between."""

from itertools import count

from cards.decks import STANDARD
from companion.referee.requests import NewMove, NewTable
from companion.referee.service import Referee
from companion.referee.sqlite import SqliteStore
from companion.scan.picture import open_picture
from companion.watch.frames import read_frame
from companion.watch.session import Session
from tests.support.tables import NAMES


class Watched:
    """It counts the players' touches."""

    def __init__(self, data, players=3, catalogue=STANDARD, **table):
        self.store = SqliteStore(data)
        self._catalogue = catalogue
        self.id = Referee(self.store, lambda: catalogue).start(NewTable("rumble", NAMES[:players], **table)).state["id"]
        self.restart()
        self.camera = "first"
        self.touches = 0
        self._requests = count()

    @property
    def state(self):
        return self.referee.snapshot(self.id).state

    @property
    def ask(self):
        return (self._table.watch.view() or {}).get("ask")

    @property
    def history(self):
        return self._table.history

    @property
    def spot(self):
        return self._table.watch.spot

    def see(self, frame, gap=False):
        """Shows one frame of codes, and returns whether another is wanted."""
        session = self._table.watch
        session.take_over(self.camera)
        if gap:
            session.mind_the_gap()
        return session.see(frame)

    def look(self, film):
        """Sends the film's last picture as often as the referee asks, and returns how often that was."""
        picture = open_picture(film.jpeg(film.wait(0.1)))
        return next(posts for posts in count(1) if not self.see(read_frame(picture, self.spot)))

    def tap(self, type, version=None, **fields):
        self.touches += 1
        version = self.history.version if version is None else version
        return self.referee.move(
            self.id, NewMove(version, f"tap{next(self._requests)}", {"type": type, **fields})
        ).state

    def choose(self, choice):
        self.touches += 1
        self._table.watch.choose(self.ask["text"], choice)
        return self.state

    def restart(self):
        """The server starts again."""
        self.referee = Referee(self.store, lambda: self._catalogue, new_watch=Session)
        with self.referee.open(self.id) as self._table:
            pass

    def take_over(self):
        """Someone taps Watch, so later frames come under a new name."""
        self.touches += 1
        self.camera = f"camera{next(self._requests)}"

    def stop(self):
        self.touches += 1
        self._table.watch.stop()
