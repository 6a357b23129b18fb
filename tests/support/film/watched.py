"""A table under a watching phone, with no web server in between."""

from dataclasses import asdict
from itertools import count

from cards.decks import STANDARD
from companion.referee.requests import NewMove, NewTable
from companion.referee.service import Referee
from companion.referee.sqlite import SqliteStore
from companion.scan.picture import open_picture
from companion.watch import session
from tests.support.tables import NAMES


class Watched:
    """It counts the players' touches."""

    def __init__(self, data, game, players=3, catalogue=STANDARD, sets=None):
        self.store, self._catalogue = SqliteStore(data), catalogue
        self.referee = Referee(self.store, lambda: catalogue)
        self.id = self.referee.start(NewTable(game, NAMES[:players], sets=sets)).state["id"]
        self.camera, self.touches, self._requests = "first", 0, count()

    @property
    def state(self):
        return self.referee.snapshot(self.id).state

    @property
    def ask(self):
        return (self.state["watching"] or {}).get("ask")

    @property
    def events(self):
        with self.referee.open(self.id) as table:
            return table.history.this_game()

    def read(self, jpeg, tries=0, _time=None, only=None):
        heard = session.see(self.referee, self.id, self.camera, open_picture(jpeg), tries, only == "draws")
        return {"again": heard.again, "spot": heard.spot, "draw_spot": heard.draw_spot}

    def look(self, film, time=None):
        """Reads one stillness, by default the film's last, as often as the referee asks."""
        jpeg = film.jpeg(film.wait(0.1) if time is None else time)
        return next(tries for tries in count() if not self.read(jpeg, tries)["again"])

    def tap(self, type, move=None, version=None, **fields):
        self.touches += 1
        version = self.state["version"] if version is None else version
        sent = {"type": type, **(asdict(move) if move else {}), **fields}
        return self.referee.move(self.id, NewMove(version, f"tap{next(self._requests)}", sent)).state

    def restart(self):
        """The server starts again, and the same camera goes on."""
        self.referee = Referee(self.store, lambda: self._catalogue)

    def take_over(self):
        """Later frames come from another phone, or from this one after a gap."""
        self.camera = f"camera{next(self._requests)}"

    def stop(self):
        self.touches += 1
        session.stop(self.referee, self.id)

    def choose(self, choice):
        self.touches += 1
        return session.choose(self.referee, self.id, self.ask["text"], choice).state
