"""Studies of a continuous quantity, as they are saved."""

from .base import Record


class Study(Record, frozen=True):
    name: str = ""
