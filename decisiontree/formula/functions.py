"""What the signs and functions of a formula do, on numbers and arrays alike."""

import itertools
import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from ..common.text import tr
from .finance import annuity, irr, pmt

Value: TypeAlias = Any  # a numpy float, or an array of them with one for each scenario
# Written as calls, but read like variables. No variable can have these names.
TIME, YEAR = "time()", "year()"
_NOISE = 1e-15
_FACTORIALS = np.array([float(math.factorial(n)) for n in range(171)])  # all that a float holds


class NoValueError(ArithmeticError):
    """A function has no value for its arguments. The message is the cause."""


def _only_where(holds: Value, value: Value, cause: str) -> Value:
    """Elsewhere it fails as numpy does: by an error or, if numpy's checks are off, with NaN."""
    if np.geterr()["invalid"] == "raise" and not np.all(holds):
        raise NoValueError(cause)
    return np.where(holds, value, np.nan)[()]


def add(a: Value, b: Value) -> Value:
    """Add, so that 0.1 + 0.2 - 0.3 is zero, as on paper."""
    total = a + b
    noise = abs(total) <= _NOISE * abs(a)
    if noise.ndim:
        return np.where(noise, 0.0, total) if noise.any() else total
    return np.float64(0) if noise else total


def subtract(a: Value, b: Value) -> Value:
    return add(a, -b)


def divide(a: Value, b: Value) -> Value:
    try:
        return a / b
    except FloatingPointError:
        if np.any(b == 0):  # numpy calls 0/0 "invalid"
            raise ZeroDivisionError from None
        raise


def _snapped(x: Value) -> Value:
    """Snap to a whole number that is only binary noise away: floor(0.3 / 0.1) is 3."""
    whole = np.rint(x)
    snapped: Value = np.where(abs(x - whole) <= _NOISE * abs(x), whole, x)
    return snapped[()]


def _floor(x: Value) -> Value:
    return np.floor(_snapped(x))


def _round(x: Value, places: Value = 0) -> Value:
    """Halves go away from zero, as in Excel. numpy would send them to the even neighbour."""
    scale = np.power(10.0, np.trunc(places))
    return np.sign(x) * _floor(abs(x) * scale + 0.5) / scale


def _discount(rate: Value, periods: Value) -> Value:
    return (1 + rate) ** -periods


def _future_annuity(rate: Value, periods: Value) -> Value:
    return annuity(rate, periods) * (1 + rate) ** periods


def _npv(rate: Value, *flows: Value) -> Value:
    return reduce(add, (flow * _discount(rate, n) for n, flow in enumerate(flows, 1)))


def _all(*tests: Value) -> Value:
    return reduce(operator.mul, (np.sign(abs(test)) for test in tests))


def _factorial(n: Value) -> Value:
    n = _snapped(n)
    whole, small = (n >= 0) & (n == np.floor(n)), n < len(_FACTORIALS)
    found = _FACTORIALS[np.where(whole & small, n, 0).astype(np.intp)]
    # These fail as any arithmetic does: as an overflow, and as an invalid operation.
    return found * np.exp(1e3 * (whole & ~small)) * np.sqrt(2.0 * whole - 1)


def _median(*xs: Value) -> Value:
    return np.median(np.broadcast_arrays(*xs), axis=0)


def _irr(*flows: Value) -> Value:
    rate = irr(np.array(np.broadcast_arrays(*flows)))
    return _only_where(~np.isnan(rate), rate, tr("no rate makes these flows worth 0."))


def _choose(n: Value, *items: Value) -> Value:
    n = _floor(n)
    chosen = np.select([n == position for position in range(1, len(items) + 1)], items)
    cause = tr("it chooses among items 1 to {n}, and no other.", n=len(items))
    return _only_where((n >= 1) & (n <= len(items)), chosen, cause)


def _with_rising(keys: tuple[Value, ...], value: Value) -> Value:
    rising = reduce(operator.and_, (a < b for a, b in itertools.pairwise(keys)), np.True_)
    return _only_where(rising, value, tr("the keys of a table must rise from left to right."))


def _lookup(x: Value, *table: Value) -> Value:
    """The value of the last key that x has reached, as in Excel's LOOKUP."""
    keys, values = table[::2], table[1::2]
    reached = [subtract(x, key) >= 0 for key in keys]
    found = _with_rising(keys, np.select(reached[::-1], values[::-1]))
    return _only_where(reached[0], found, tr("it looks up a figure below the table’s first key."))


def _interpolate(x: Value, *table: Value) -> Value:
    """Straight lines between the points, and level beyond the first and the last."""
    keys, values = table[::2], table[1::2]
    found = _with_rising(keys, values[0])
    for (x0, y0), (x1, y1) in itertools.pairwise(zip(keys, values, strict=True)):
        found = add(found, (y1 - y0) * np.clip((x - x0) / (x1 - x0), 0, 1))
    return found


class Function(NamedTuple):
    call: Callable[..., Value]
    fewest: int
    most: int | None
    arguments: str  # shown to the user, as in npv(rate, first, second, …)
    step: int = 1  # how many further arguments come at a time


FUNCTIONS = {
    "if": Function(np.where, 3, 3, "test, a, b"),  # only the arm that is chosen is worked out
    "and": Function(_all, 1, None, "a, b, …"),
    "or": Function(lambda *tests: np.sign(sum(map(abs, tests))), 1, None, "a, b, …"),
    "not": Function(lambda test: 1 - _all(test), 1, 1, "test"),
    "min": Function(lambda *xs: reduce(np.minimum, xs), 1, None, "a, b, …"),
    "max": Function(lambda *xs: reduce(np.maximum, xs), 1, None, "a, b, …"),
    "sum": Function(lambda *xs: reduce(add, xs), 1, None, "a, b, …"),
    "average": Function(lambda *xs: reduce(add, xs) / len(xs), 1, None, "a, b, …"),
    "median": Function(_median, 1, None, "a, b, …"),
    "sign": Function(np.sign, 1, 1, "x"),
    "abs": Function(abs, 1, 1, "x"),
    "sqrt": Function(np.sqrt, 1, 1, "x"),
    "exp": Function(np.exp, 1, 1, "x"),
    "ln": Function(np.log, 1, 1, "x"),
    "log10": Function(np.log10, 1, 1, "x"),
    # The base is required: alone, log is base 10 in Excel and base e in mathematics.
    "log": Function(lambda x, base: divide(np.log(x), np.log(base)), 2, 2, "x, base"),
    "power": Function(operator.pow, 2, 2, "x, y"),
    "mod": Function(lambda x, y: subtract(x, y * _floor(divide(x, y))), 2, 2, "x, y"),
    "round": Function(_round, 1, 2, "x, places"),
    "floor": Function(_floor, 1, 1, "x"),
    "ceiling": Function(lambda x: -_floor(-x), 1, 1, "x"),
    "trunc": Function(lambda x: np.trunc(_snapped(x)), 1, 1, "x"),
    "factorial": Function(_factorial, 1, 1, "n"),
    **{
        name: Function(getattr(np, name), 1, 1, "x")
        for name in ("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh")
    },
    "pi": Function(lambda: np.float64(np.pi), 0, 0, ""),
    "discount": Function(_discount, 2, 2, "rate, n"),
    "annuity": Function(annuity, 2, 2, "rate, n"),
    "npv": Function(_npv, 2, None, "rate, first, second, …"),
    "irr": Function(_irr, 2, None, "now, first, second, …"),
    "pmt": Function(pmt, 3, 4, "rate, n, present, future"),
    "choose": Function(_choose, 2, None, "n, first, second, …"),
    "lookup": Function(_lookup, 3, None, "x; key, value; key, value; …", step=2),
    "interpolate": Function(_interpolate, 5, None, "x; key, value; key, value; …", step=2),
}
# The interest factors of engineering economics, as in (P/A,10%,3). Each takes a rate and periods.
FACTORS: dict[str, Callable[..., Value]] = {
    "P/F": _discount,
    "F/P": lambda rate, n: (1 + rate) ** n,
    "P/A": annuity,
    "A/P": lambda rate, n: divide(np.float64(1), annuity(rate, n)),
    "F/A": _future_annuity,
    "A/F": lambda rate, n: divide(np.float64(1), _future_annuity(rate, n)),
}
CALLS = {name: function.call for name, function in FUNCTIONS.items()} | FACTORS
Operator: TypeAlias = Callable[[Value, Value], Value]
SUMS: dict[str, Operator] = {"+": add, "-": subtract}
PRODUCTS: dict[str, Operator] = {"*": operator.mul, "/": divide}
ARITHMETIC: dict[str, Operator] = SUMS | PRODUCTS | {"^": operator.pow}
COMPARISONS: dict[str, Operator] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
