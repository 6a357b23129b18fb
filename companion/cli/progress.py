"""A progress bar for long work."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from printing.options import Progress


@contextmanager
def progress_bar(label: str, length: int) -> Iterator[Progress]:
    """Yields a callback that moves the bar on by one. Away from a terminal, only the label is shown."""
    with click.progressbar(length=length, label=label, show_pos=True, file=sys.stderr) as bar:
        yield lambda _done, _total: bar.update(1)
