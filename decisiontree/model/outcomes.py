"""The outcomes of events, and the conditions that the rows of their tables stand for."""

import itertools
import math

from .. import limits
from ..formula.scope import Scope
from .records import Header


def outcomes_of(header: Header, name: str) -> list[str]:
    """An event's outcomes. There are none if it is unknown or its sample size is unusable."""
    event = header.events.get(name)
    if event is None or event.sample is None:
        return event.outcomes if event else []
    size = Scope(header.variables).number_or_nan(event.sample.size)
    if not (0 <= size <= limits.SAMPLE_SIZE and size.is_integer()):
        return []
    return [str(count) for count in range(int(size) + 1)]


def row_count(header: Header, given: list[str]) -> int:
    return math.prod(len(outcomes_of(header, name)) for name in given)


def conditions(header: Header, given: list[str]) -> list[tuple[str, ...]]:
    """For each row of a table, the outcomes of the given events; the last varies fastest."""
    return list(itertools.product(*(outcomes_of(header, name) for name in given)))


def outcome_key(label: str) -> str:
    """Labels that differ only in case or spacing look alike."""
    return " ".join(label.casefold().split())
