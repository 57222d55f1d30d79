"""A study's entries as numbers, with messages that name the field, and the limits on them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..common.errors import DecisionTreeError
from ..common.text import tr
from ..formula.scope import Scope
from ..model.base import Entry

SMALLEST, LARGEST = 1e-30, 1e15  # so that no square or ratio overflows
SHAPES = (1e-4, 1e10)  # where scipy's incomplete beta and gamma functions are dependable
DATA = 100_000
ACTIONS = 20
QUANTITIES = 10
SLICES = 100
SAMPLE_SIZE = 1_000_000


def error_in(place: str, cause: object) -> DecisionTreeError:
    return DecisionTreeError(tr("{place}: {cause}", place=place, cause=cause))


@contextmanager
def about(place: str) -> Iterator[None]:
    """Say where a fault in the block lies."""
    try:
        yield
    except DecisionTreeError as error:
        raise error_in(place, error) from error


def exact(value: float) -> str:
    """An input, as a message or a line of working quotes it."""
    return signed(f"{value + 0.0:.10g}")


def signed(text: str) -> str:
    return "−" + text[1:] if text.startswith("-") else text


def as_entry(value: float, digits: int = 15) -> Entry:
    """A computed number, to be stored as if it had been typed."""
    value = float(f"{value:.{digits}g}")
    return int(value) if value.is_integer() and abs(value) <= LARGEST else value


def is_blank(entry: Entry) -> bool:
    return isinstance(entry, str) and not entry.strip()


def require(entry: Entry, title: str) -> None:
    if is_blank(entry):
        raise DecisionTreeError(tr("Fill in “{field}”.", field=title))


def in_range(value: float, title: str) -> float:
    if value and not SMALLEST <= abs(value) <= LARGEST:
        cause = tr("{value} is outside the sizes that a study takes, 1e-30 to 1e15.", value=value)
        raise error_in(title, cause)
    return value


def number(scope: Scope, entry: Entry, title: str) -> float:
    require(entry, title)
    with about(title):
        value = scope.number(entry)
    return in_range(value, title)


def numbers(scope: Scope, entries: Sequence[Entry], titles: Sequence[str]) -> list[float]:
    """One for each title."""
    if len(entries) > len(titles):
        raise DecisionTreeError(
            tr("There are {found} values where {n} belong.", found=len(entries), n=len(titles))
        )
    padded = [*entries, *[""] * (len(titles) - len(entries))]
    return [number(scope, entry, title) for entry, title in zip(padded, titles, strict=True)]


def positive(scope: Scope, entry: Entry, title: str) -> float:
    if (value := number(scope, entry, title)) <= 0:
        raise error_in(title, tr("{value} must be above 0.", value=exact(value)))
    return value


def chance(scope: Scope, entry: Entry, title: str) -> float:
    if not 0 < (value := number(scope, entry, title)) < 1:
        cause = tr("{value} must be between 0 and 1, such as 0.9 or 90%.", value=exact(value))
        raise error_in(title, cause)
    return value


def whole(value: float, title: str, least: float = 0, most: float = LARGEST) -> int:
    if abs(value - round(value)) > 1e-15 * abs(value) or value < least:
        cause = tr(
            "{value} must be a whole number, {least} or more.", value=exact(value), least=least
        )
        raise error_in(title, cause)
    if value > most:
        cause = tr("{value} is more than {most}.", value=exact(value), most=exact(most))
        raise error_in(title, cause)
    return round(value)
