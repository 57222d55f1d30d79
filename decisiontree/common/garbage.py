"""Pause the garbage collector around work that makes very many small objects."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_lock = threading.Lock()
_depth = 0
_was_enabled = True


def pause_collector(change: int) -> None:
    """Begin a pause with 1, or end one with -1. The collector runs when no thread pauses it."""
    global _depth, _was_enabled
    with _lock:
        if not _depth:
            _was_enabled = gc.isenabled()
        _depth += change
        (gc.enable if _was_enabled and not _depth else gc.disable)()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Otherwise the collector rescans the growing heap, which can outlast the work itself."""
    pause_collector(1)
    try:
        yield
    finally:
        pause_collector(-1)
