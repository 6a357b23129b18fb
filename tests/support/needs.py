"""Tests that need something from outside Python."""

import os

import pytest


def require(present, why):
    """Skip with the reason, except in CI, where everything must be installed."""
    if present:
        return
    if os.environ.get("CI"):
        pytest.fail(why)
    pytest.skip(why)
