"""Functions of single numbers."""

from collections.abc import Callable

import numpy as np

from ...formula.functions import FUNCTIONS as OURS
from ..values import DIV0, ONE, ZERO, Value
from .operators import POWER, divide
from .signature import on_numbers, only

_floor, _ceiling, _truncate, _round = (
    OURS[name].call for name in ("floor", "ceiling", "trunc", "round")
)


def _to_places(whole: Callable[[Value], Value]) -> Callable[..., Value]:
    def rounded(x: Value, places: Value = 0) -> Value:
        scale = np.power(10.0, np.trunc(places))
        return np.sign(x) * whole(abs(x) * scale) / scale

    return rounded


def _to_multiple(whole: Callable[[Value], Value], of_zero: Value) -> Callable[..., Value]:
    def rounded(x: Value, step: Value) -> Value:
        result = only(step != 0, whole(x / step) * step, only(x == 0, ZERO, of_zero))
        return only((x <= 0) | (step >= 0), result)

    return rounded


def _to_unsigned_multiple(whole: Callable[[Value], Value]) -> Callable[..., Value]:
    """With `mirrored`, a negative number goes the other way."""

    def rounded(x: Value, step: Value = ONE, mirrored: Value = ZERO) -> Value:
        sign = np.where((mirrored != 0) & (x < 0), -1, 1)
        return only(step != 0, sign * whole(sign * x / abs(step)) * abs(step), ZERO)

    return rounded


def _nearest_multiple(x: Value, step: Value) -> Value:
    return only(x * step >= 0, only(step != 0, _round(x / step) * step, ZERO))


def _logarithm(x: Value, base: Value = 10.0) -> Value:
    return only((x > 0) & (base > 0), divide(np.log10(x), np.log10(base)))


def _normal(x: Value, mean: Value, sd: Value, cumulative: Value) -> Value:
    from scipy.special import ndtr

    z = (x - mean) / sd
    density = np.exp(-z * z / 2) / (sd * np.sqrt(2 * np.pi))
    return only(sd > 0, only(cumulative != 0, ndtr(z), density))


def _normal_quantile(chance: Value, mean: Value = ZERO, sd: Value = ONE) -> Value:
    from scipy.special import ndtri

    return only(sd > 0, mean + sd * ndtri(chance))


MATHS = {
    **{
        name.upper(): on_numbers(OURS[name].call, 1)
        for name in ("abs", "sign", "sqrt", "exp", "ln", "log10", "sin", "cos", "tan", "atan")
    },
    "PI": on_numbers(lambda: np.pi, 0),
    "LOG": on_numbers(_logarithm, 1, 2),
    "POWER": POWER,
    "FACT": on_numbers(lambda n: OURS["factorial"].call(_floor(n)), 1),
    "MOD": on_numbers(lambda x, y: only(y != 0, OURS["mod"].call(x, y), DIV0), 2),
    "QUOTIENT": on_numbers(lambda x, y: only(y != 0, _truncate(x / y), DIV0), 2),
    "INT": on_numbers(_floor, 1),
    "ROUND": on_numbers(_round, 2),
    "TRUNC": on_numbers(_to_places(_floor), 1, 2),
    "ROUNDDOWN": on_numbers(_to_places(_floor), 2),
    "ROUNDUP": on_numbers(_to_places(_ceiling), 2),
    "MROUND": on_numbers(_nearest_multiple, 2),
    "FLOOR": on_numbers(_to_multiple(_floor, DIV0), 2),
    "CEILING": on_numbers(_to_multiple(_ceiling, ZERO), 2),
    "FLOOR.MATH": on_numbers(_to_unsigned_multiple(_floor), 1, 3),
    "CEILING.MATH": on_numbers(_to_unsigned_multiple(_ceiling), 1, 3),
    "NORMSDIST": on_numbers(lambda z: _normal(z, ZERO, ONE, ONE), 1),
    "NORM.S.DIST": on_numbers(lambda z, cumulative: _normal(z, ZERO, ONE, cumulative), 2),
    **dict.fromkeys(("NORMDIST", "NORM.DIST"), on_numbers(_normal, 4)),
    **dict.fromkeys(("NORMSINV", "NORM.S.INV"), on_numbers(_normal_quantile, 1)),
    **dict.fromkeys(("NORMINV", "NORM.INV"), on_numbers(_normal_quantile, 3)),
}
