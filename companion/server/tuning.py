"""Process-wide settings that let one laptop serve a classroom."""

import ctypes
import sys
from contextlib import suppress

_OPEN_FILES = 4096
_M_ARENA_MAX = -8  # from glibc's malloc.h


def tune_process() -> None:
    _allow_many_connections()
    _share_one_heap()


def _allow_many_connections() -> None:
    """macOS starts a program with 256 open files, which a classroom of phones would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, hard))


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each would keep a photo's worth of memory after its scan."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
