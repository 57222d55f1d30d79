"""Making very many small objects at once."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_lock = threading.Lock()
_depth = 0
_was_enabled = True


def pause_collector(change: int) -> None:
    """Count pauses, from any thread. The garbage collector runs only while there are none."""
    global _depth, _was_enabled
    with _lock:
        if not _depth:
            _was_enabled = gc.isenabled()
        _depth += change
        (gc.enable if _was_enabled and not _depth else gc.disable)()


@contextmanager
def collector_paused() -> Iterator[None]:
    """The collector would search the growing heap again and again, for several times the work."""
    pause_collector(1)
    try:
        yield
    finally:
        pause_collector(-1)
