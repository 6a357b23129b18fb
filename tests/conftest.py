from contextlib import closing

import pytest

from companion.app import create_app


@pytest.fixture
def client(tmp_path):
    """The app over an empty database."""
    app = create_app(tmp_path)
    with closing(app.extensions["store"]):
        yield app.test_client()
