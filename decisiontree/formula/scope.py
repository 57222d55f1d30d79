"""The values that names have at one place in the tree."""

import copy
import difflib
import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Protocol, Self

import numpy as np

from ..common.errors import FormulaError
from ..common.text import listed, shortened, tr
from .entry import Entry
from .functions import Value
from .parser import Formula, parse
from .syntax import Expression, narrowed
from .tokens import fault, plain

_LARGEST = 1.79e308  # of floats; a typed whole number can be larger


class HasValue(Protocol):
    """All that a scope needs of a model's variable."""

    @property
    def value(self) -> Entry: ...


def names_in(entry: Entry | None) -> Iterable[str]:
    """The variables that an entry uses; none if it cannot be read."""
    return _names_in_text(entry) if isinstance(entry, str) else ()


@lru_cache(maxsize=1 << 17)
def _names_in_text(text: str) -> Iterable[str]:
    try:
        return parse(text).names
    except FormulaError:  # cached too, or every # would be parsed again
        return ()


def names_behind(entries: Iterable[Entry | None], variables: Mapping[str, HasValue]) -> set[str]:
    """Every name that the entries depend on, through other variables too."""
    found: set[str] = set()
    waiting = [name for entry in entries for name in names_in(entry)]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            if name in variables:
                waiting.extend(names_in(variables[name].value))
    return found


class Scope:
    """Model variables, under whatever the branches above have `set`."""

    def __init__(self, variables: Mapping[str, HasValue]) -> None:
        self._variables = variables
        self._assigned: dict[str, Value | FormulaError] = {}
        # A variable that fails holds its error, which is raised only when a formula reads it.
        self._values: dict[str, Value | FormulaError] = {}
        self._results: dict[str, Value] = {}

    def assigning(self, name: str, entry: Entry) -> Self:
        """The scope after `name` is set to the entry, which is worked out here and once."""
        return self.with_value(name, self._attempt(plain(name), entry))

    def with_value(self, name: str, value: Value | FormulaError) -> Self:
        """The scope in which `name` has a value that is already worked out."""
        scope = copy.copy(self)
        scope._assigned = self._assigned | {plain(name): value}
        scope._values, scope._results = dict(scope._assigned), {}
        return scope

    def value(self, entry: Entry) -> Value:
        """The value of a number or a formula. Raises FormulaError."""
        if not isinstance(entry, str):
            if abs(entry) < _LARGEST:  # false for NaN too
                return np.float64(entry)
            raise fault(shortened(str(entry), 20), tr("the result is too large."))
        if (result := self._results.get(entry)) is None:
            result = self._results[entry] = self.uncached_value(entry)
        return result

    def uncached_value(self, text: str) -> Value:
        """A formula's value, without keeping it for next time."""
        formula = parse(text)
        for name in formula.names:
            if name not in self._values:
                self._resolve(name, formula)
        return self._evaluate(formula)

    def number(self, entry: Entry) -> float:
        """The value in a scope that has one scenario. Raises FormulaError."""
        if not isinstance(entry, str) and abs(entry) < _LARGEST:
            return float(entry) + 0.0
        return float(self.value(entry)) + 0.0  # never -0

    def _evaluate(self, formula: Formula) -> Value:
        return formula.evaluate(self._read)

    def _variable(self, name: str) -> Value | FormulaError:
        return self._attempt(name, self._variables[name].value)

    def number_or_nan(self, entry: Entry) -> float:
        try:
            return self.number(entry)
        except FormulaError:
            return math.nan

    def number_of_part(self, text: str, part: Expression) -> float:
        """The value of one part of a valid formula; NaN for an unchosen arm of `if` that fails."""
        self.value(text)
        try:
            return float(self._evaluate(Formula(text, {}, part)))
        except FormulaError:
            return math.nan

    def similar(self, name: str) -> str | None:
        """The known name that `name` is most likely a slip for."""
        known = {other.casefold(): other for other in (*self._variables, *self._assigned)}
        matches = difflib.get_close_matches(name.casefold(), known, n=1)
        return known[matches[0]] if matches else None

    def _read(self, name: str) -> Value:
        if isinstance(value := self._values[name], FormulaError):
            raise value.with_traceback(None)
        return value

    def _resolve(self, name: str, formula: Formula) -> None:
        """Work out a variable after all that it needs, without recursion."""
        if name not in self._variables:
            raise self._unknown(name, formula)
        trail = {name: iter(names_in(self._variables[name].value))}
        while trail:
            current = next(reversed(trail))
            needed = next(trail[current], None)
            if needed is None:
                del trail[current]
                if current not in self._values:
                    self._values[current] = self._variable(current)
            elif needed in self._values or needed not in self._variables:
                continue
            elif needed in trail:
                loop = list(trail)[list(trail).index(needed) :]
                message = tr(
                    "These variables depend on each other in a circle: {names}.",
                    names=listed(sorted(loop)[:10]),
                )
                self._values |= dict.fromkeys(loop, FormulaError(message, variable=min(loop)))
            else:
                trail[needed] = iter(names_in(self._variables[needed].value))

    def _attempt(self, name: str, entry: Entry) -> Value | FormulaError:
        try:
            return self.value(entry)
        except FormulaError as error:
            if error.variable:
                return error
            message = tr("Variable “{name}”: {cause}", name=name, cause=error)
            if entry == "":
                message = tr("Variable “{name}” has no value yet.", name=name)
            return FormulaError(message, unknown=error.unknown, variable=name)

    def _unknown(self, name: str, formula: Formula) -> FormulaError:
        if similar := self.similar(name):
            cause = tr(
                "there is no variable “{name}”. Did you mean “{similar}”?",
                name=name,
                similar=similar,
            )
        else:
            cause = tr("there is no variable “{name}”.", name=name)
        error = fault(formula.text, cause, formula.names[name])
        error.unknown = name
        return error


class ScenarioScope(Scope):
    """A scope in which some variables have a value for each scenario; NaN keeps their own.

    A formula that fails in a scenario marks it in `invalid`, and does not raise.
    """

    def __init__(
        self, variables: Mapping[str, HasValue], settings: Mapping[str, Value], count: int
    ) -> None:
        super().__init__(variables)
        self._settings = settings
        self.invalid = np.zeros(count, dtype=bool)  # shared with the scopes below

    def _variable(self, name: str) -> Value | FormulaError:
        own = super()._variable(name)
        if (setting := self._settings.get(name)) is None or isinstance(own, FormulaError):
            return own
        return np.where(unset, own, setting) if (unset := np.isnan(setting)).any() else setting

    def _evaluate(self, formula: Formula) -> Value:
        with suppress(FormulaError):
            return formula.evaluate(self._read)
        result = np.full(len(self.invalid), np.nan)
        waiting = [np.flatnonzero(~self.invalid)]
        while waiting:  # halve the scenarios until those at fault stand alone
            some = waiting.pop()
            try:
                result[some] = formula.evaluate(narrowed(self._read, some))
            except FormulaError:
                self.invalid[some] = len(some) == 1
                waiting += np.array_split(some, 2) if len(some) > 1 else []
        return result
