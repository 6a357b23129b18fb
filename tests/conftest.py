import os
from contextlib import closing

import pytest

from companion.app import create_app
from tests.support.needs import NotInstalled, find


@pytest.fixture(scope="session")
def needs():
    """`needs("node")` is the path of something outside Python. Without it the test skips, or in CI fails."""

    def needs(name):
        try:
            return find(name)
        except NotInstalled as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))

    return needs


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in items:
        if "needs" in test.fixturenames:
            test.add_marker("needs")


@pytest.fixture
def client(tmp_path):
    """The app over an empty database."""
    app = create_app(tmp_path)
    with closing(app.extensions["store"]):
        yield app.test_client()
