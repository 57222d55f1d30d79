"""How long work reports on itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

# Called now and then with the share that is done. It raises to cancel the work.
Progress: TypeAlias = Callable[[float], None]


def unwatched(share: float) -> None:
    """The progress of work that nobody is watching."""


def stage(progress: Progress, start: float, length: float) -> Progress:
    """The progress of one part of the work."""
    return lambda share: progress(start + length * share)


_watcher: ContextVar[Callable[[float | None], None] | None] = ContextVar("watcher", default=None)


@contextmanager
def watched_by(watcher: Callable[[float | None], None]) -> Iterator[None]:
    """`still_working` calls the watcher during the block. It may raise, to cancel the work."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def still_working(share: float | None = None) -> None:
    """For the solver's long loops, which any question to a solution may set off."""
    if watcher := _watcher.get():
        watcher(share)
