"""The outcomes of events, and the conditions that the rows of their tables stand for."""

import itertools
import math
from contextlib import suppress

from ..common import limits
from ..common.errors import FormulaError
from ..formula.entry import as_literal, from_text
from ..formula.scope import Scope
from ..formula.tokens import plain
from .records import Entry, Header


def outcomes_of(header: Header, name: str) -> list[str]:
    """An event's outcomes. There are none if it is unknown or its sample size is unusable."""
    event = header.events.get(name)
    if event is None or event.sample is None:
        return event.outcomes if event else []
    size = Scope(header.variables).number_or_nan(event.sample.size)
    if not (0 <= size <= limits.SAMPLE_SIZE and size.is_integer()):
        return []
    sample = event.sample
    most = limits.POISSON_COUNT if sample.model == "poisson" else int(size)
    if sample.cuts is None:
        return [] if sample.model == "poisson" else [str(count) for count in range(most + 1)]
    bounds = [0, *sample.cuts, most + 1]
    if any(low >= high for low, high in itertools.pairwise(bounds)):
        return []
    return count_labels(sample.cuts, None if sample.model == "poisson" else most)


def count_labels(cuts: list[int], most: int | None) -> list[str]:
    """
    >>> count_labels([1, 4], 9), count_labels([1, 4], None)
    (['0', '1–3', '4–9'], ['0', '1–3', '4+'])
    """
    lasts = [*(cut - 1 for cut in cuts), most]
    return [
        f"{first}+" if last is None else str(first) if first == last else f"{first}–{last}"
        for first, last in zip([0, *cuts], lasts, strict=True)
    ]


def joined_counts(first: str, last: str) -> str:
    """
    >>> joined_counts("0", "6"), joined_counts("4–5", "8–9"), joined_counts("7", "30+")
    ('0–6', '4–9', '7+')
    """
    least = first.partition("–")[0]
    return f"{least}+" if last.endswith("+") else f"{least}–{last.rpartition('–')[2]}"


def row_count(header: Header, given: list[str]) -> int:
    return math.prod(len(outcomes_of(header, name)) for name in given)


def conditions(header: Header, given: list[str]) -> list[tuple[str, ...]]:
    """For each row of a table, the outcomes of the given events; the last varies fastest."""
    return list(itertools.product(*(outcomes_of(header, name) for name in given)))


def condition_of(header: Header, given: list[str], row: int) -> tuple[str, ...]:
    """One of `conditions`, without listing them all."""
    case: list[str] = []
    for name in reversed(given):
        outcomes = outcomes_of(header, name)
        row, position = divmod(row, len(outcomes))
        case.insert(0, outcomes[position])
    return tuple(case)


def outcome_key(label: str) -> str:
    """Labels that differ only in case or spacing look alike."""
    return " ".join(label.casefold().split())


def value_from(label: str) -> Entry:
    """An outcome's first value: its label if that is a number, or else a blank.

    >>> [value_from(label) for label in ("1,200", "-5%", "1–3", "high")]
    [1200, '-5%', '', '']
    """
    with suppress(FormulaError):
        if as_literal(plain(label).strip().removesuffix("%")) is not None:
            return from_text(label)
    return ""


def is_evidence(header: Header, name: str | None) -> bool:
    """Whether the event depends on another, as a test or a sample does."""
    return name in header.events and bool(header.events[name or ""].given)
