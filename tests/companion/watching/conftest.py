import pytest

from tests.companion.watching.scene import Scene
from tests.support.film.watched import Watched


@pytest.fixture
def new_scene(tmp_path):
    """Makes a watched table, by default of three, and returns its scene."""
    tables = []

    def make(counting=False, players=3, seed=0, **table):
        tables.append(Watched(tmp_path, players, **table))
        return Scene(tables[-1], counting, seed)

    yield make
    for table in tables:
        table.store.close()
