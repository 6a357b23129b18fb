"""The page's own memory of the cards in view, run under Node."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import find


class InView:
    """`shown` has the page's `tiles`, `warnings` and any `trade`, and whether it is `unsettled`."""

    def __init__(self, page, deck):
        self._page = page
        self.see(deck)

    def see(self, reading):
        print(json.dumps(reading), file=self._page.stdin, flush=True)
        self.shown = json.loads(self._page.stdout.readline())

    def forget(self):
        self.see(None)


@contextmanager
def in_view(deck):
    """Yields an InView. `deck` is a list of cards, as the API gives them."""
    command = [find("node"), Path(__file__).with_suffix(".mjs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as page:
        yield InView(page, deck)
