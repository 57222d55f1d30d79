"""How long work reports on itself."""

from collections.abc import Callable
from typing import TypeAlias

# Called now and then with the share that is done. It raises to cancel the work.
Progress: TypeAlias = Callable[[float], None]


def unwatched(share: float) -> None:
    """The progress of work that nobody is watching."""


def stage(progress: Progress, start: float, length: float) -> Progress:
    """The progress of one part of the work."""
    return lambda share: progress(start + length * share)
