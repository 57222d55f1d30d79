"""Which nodes of a model have changed, and caches that use this to redo only that much."""

from itertools import takewhile
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

_T = TypeVar("_T")


class Changes(NamedTuple):
    """Ids of nodes, some of which may have been removed."""

    edited: list[str]  # these have a new record of the same shape
    reshaped: list[str]  # these came or went, or have another parent, kind, link or branches


class ChangeLog:
    """The version at which each node last changed. Only edits write to it."""

    def __init__(self) -> None:
        self.version = 0
        self._edited: dict[str, int] = {}  # both are ordered from oldest to newest
        self._reshaped: dict[str, int] = {}

    def note(self, node_id: str, *, reshaped: bool) -> None:
        log = self._reshaped if reshaped else self._edited
        self.version += 1
        log.pop(node_id, None)
        log[node_id] = self.version

    def since(self, version: int) -> Changes:
        """Takes time in proportion to the answer, however long the log is."""

        def newer(log: dict[str, int]) -> list[str]:
            return list(takewhile(lambda node_id: log[node_id] > version, reversed(log)))

        return Changes(newer(self._edited), newer(self._reshaped))


class ModelCache(Generic[_T]):
    """The last result of one calculation for each model, held outside it and freed with it.

    An entry carries the version that it was made from, so any thread may replace it: whoever
    reads it next is told of the changes since that version. A result must not refer to its model.
    """

    def __init__(self) -> None:
        self._entries: WeakKeyDictionary[ChangeLog, tuple[int, _T]] = WeakKeyDictionary()

    def get(self, log: ChangeLog, *, take: bool = False) -> tuple[_T | None, Changes]:
        """With `take`, the entry is removed, so that the caller may change it in place."""
        entry = self._entries.pop(log, None) if take else self._entries.get(log)
        return (None, Changes([], [])) if entry is None else (entry[1], log.since(entry[0]))

    def put(self, log: ChangeLog, result: _T) -> None:
        self._entries[log] = log.version, result
