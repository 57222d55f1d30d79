"""The values that names have at one place in the tree."""

import difflib
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Protocol, Self

import numpy as np

from ..common.errors import FormulaError
from ..common.text import listed, shortened, tr
from .computed import Computed, OutsideFunction
from .entry import Entry
from .functions import TIME, YEAR, Value
from .parser import Formula, parse
from .syntax import Expression, evaluate_each
from .tokens import fault, plain

_START = np.float64(0)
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
        self.assigned: dict[str, Value | FormulaError] = {}
        # A variable that fails holds its error, which is raised only when a formula reads it.
        self._values: dict[str, Value | FormulaError] = {TIME: _START}
        self._results: dict[str, Value] = {}
        self._top: Self | None = None
        self._stale: frozenset[str] = frozenset()  # the variables that read an assigned name
        self._readers: dict[str, frozenset[str]] = {}  # shared with the scopes below

    @property
    def top(self) -> Self:
        """Before any branch."""
        return self._top or self

    @property
    def has_gaps(self) -> bool:
        """Whether a value may be NaN in some scenarios, in place of an error."""
        return False

    def assigning(self, name: str, entry: Entry) -> Self:
        """The scope after `name` is set to the entry, which is worked out here and once."""
        return self.with_value(name, self._attempt(plain(name), entry))

    def with_value(self, name: str, value: Value | FormulaError) -> Self:
        """The scope in which `name` has a value that is already worked out."""
        return self.with_values({plain(name): value})

    def with_values(self, values: dict[str, Value | FormulaError]) -> Self:
        scope = object.__new__(type(self))
        scope.__dict__ = self.__dict__.copy()
        scope._top, scope.assigned = self._top or self, self.assigned | values
        scope._values, scope._results = {TIME: _START} | scope.assigned, {}
        for name in values:
            if name not in self.assigned and (readers := self._readers_of(name)):
                scope._stale = scope._stale | readers
        return scope

    def reads(self, entry: Entry, name: str) -> bool:
        """Whether the entry depends on the name, perhaps through variables."""
        return any(each == name or each in self._readers_of(name) for each in names_in(entry))

    def _readers_of(self, name: str) -> frozenset[str]:
        if name not in self._readers:
            found, waiting, direct = set[str](), [name], self.top._direct_readers
            while waiting:
                waiting += (new := direct.get(waiting.pop(), set()) - found)
                found |= new
            self._readers[name] = frozenset(found)
        return self._readers[name]

    @cached_property
    def _direct_readers(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for reader, variable in self._variables.items():
            for name in names_in(variable.value):
                found.setdefault(name, set()).add(reader)
        return found

    @cached_property
    def _outside_functions(self) -> dict[str, OutsideFunction]:
        entries = ((name, variable.value) for name, variable in self._variables.items())
        return {name: entry.function for name, entry in entries if isinstance(entry, Computed)}

    def lengths_of_lists(self, yearly: Iterable[Entry | list[Entry] | None]) -> list[int]:
        """Of the yearly amounts that are lists, or that read a variable which is one."""
        found = []
        for entry in yearly:
            if isinstance(entry, list):
                found.append(len(entry))
            elif entry:
                for name, function in self.top._outside_functions.items():
                    if function.years and name not in self.assigned and self.reads(entry, name):
                        found.append(function.years)
        return found

    def prepare(self, uses: Callable[[], Iterable[tuple["Scope", Entry]]]) -> None:
        """Have outside functions work out at once what these entries need in these scopes."""

        def cases(name: str, inputs: list[str]) -> Iterator[list[Value]]:
            for scope, entry in uses():
                if name not in scope._values and scope.reads(entry, name):
                    with suppress(FormulaError):
                        yield [scope.value(each) for each in inputs]

        for name, function in self.top._outside_functions.items():
            function.prepare(cases(name, function.inputs))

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

    def value_or_nan(self, entry: Entry) -> Value:
        try:
            return self.value(entry)
        except FormulaError:
            return np.float64(np.nan)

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
        known = {
            other.casefold(): other
            for other in (*self._variables, *self.assigned)
            if other.isidentifier()
        }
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
        if self._inherits(name, formula):
            return
        trail = {name: iter(names_in(self._variables[name].value))}
        while trail:
            current = next(reversed(trail))
            needed = next(trail[current], None)
            if needed is None:
                del trail[current]
                if current not in self._values:
                    self._values[current] = self._variable(current)
            elif (
                needed in self._values
                or needed not in self._variables
                or self._inherits(needed, formula)
            ):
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

    def _inherits(self, name: str, formula: Formula) -> bool:
        """Take a variable's value from the top, if nothing that is set here bears on it."""
        if self._top is None or name in self._stale:
            return False
        if name not in self._top._values:
            self._top._resolve(name, formula)
        self._values[name] = self._top._values[name]
        return True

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
        if name == YEAR:
            cause = tr("year() can be used only in a yearly amount.")
        elif similar := self.similar(name):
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

    A formula that fails in some scenarios gives NaN there, and does not raise.
    """

    def __init__(self, variables: Mapping[str, HasValue], settings: Mapping[str, Value]) -> None:
        super().__init__(variables)
        self._settings = settings
        self._gaps = [False]  # shared with the scopes below

    @property
    def has_gaps(self) -> bool:
        return self._gaps[0]

    def _variable(self, name: str) -> Value | FormulaError:
        own = super()._variable(name)
        if (setting := self._settings.get(name)) is None or isinstance(own, FormulaError):
            return own
        return np.where(unset, own, setting) if (unset := np.isnan(setting)).any() else setting

    def _evaluate(self, formula: Formula) -> Value:
        if not self.has_gaps:
            try:
                return formula.evaluate(self._read)
            except FormulaError:
                self._gaps[0] = True
        with np.errstate(all="ignore"):
            return evaluate_each(formula.expression, self._read_or_nan)

    def _read_or_nan(self, name: str) -> Value:
        value = self._values[name]
        return np.float64(np.nan) if isinstance(value, FormulaError) else value
