"""A variable's value that something outside the model works out, such as a workbook."""

from collections.abc import Iterable, Sequence
from typing import Protocol, Self

from .functions import Value


class OutsideFunction(Protocol):
    """Two are equal if they read the same names and give the same values."""

    @property
    def years(self) -> int | None:
        """The length, if it is a list of yearly amounts."""

    @property
    def inputs(self) -> list[str]:
        """The variables that it reads."""

    @property
    def names(self) -> list[str]:
        """Its inputs and then, if it is a list, year()."""

    def __call__(self, values: Sequence[Value]) -> Value:
        """Takes a value for each of its names. NaN where it has no result."""

    def fault(self, values: Sequence[float]) -> str:
        """Why it has none in this scenario."""

    def prepare(self, cases: Iterable[Sequence[Value]]) -> None:
        """Work out together some values of its inputs for which it will soon be called."""


class Computed(str):
    """An entry that `parse` reads as a call of the function. Its text is only for people."""

    function: OutsideFunction

    def __new__(cls, text: str, function: OutsideFunction) -> Self:
        entry = super().__new__(cls, text)
        entry.function = function
        return entry

    def __str__(self) -> str:
        """Itself, so that `str(entry)` can still be parsed."""
        return self

    # Results are cached by their entry, so it must not pass for a formula with the same text.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Computed) and self.function == other.function

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.function)

    def __reduce__(self) -> tuple[type[Self], tuple[str, OutsideFunction]]:
        return type(self), (str.__str__(self), self.function)
