"""Arithmetic, comparison and joining of texts."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ...common.arrays import any_of
from ...formula import functions as ours
from ..values import (
    DIV0,
    EMPTY,
    LOGICAL,
    NUM,
    NUMBER,
    TEXT,
    ZERO,
    Mixed,
    Value,
    by_word,
    for_each_distinct,
    logical,
    mixed,
    numbers_in,
    to_number,
    to_text,
    where,
    with_errors,
)
from .signature import Builtin, on_numbers


def add(a: Value, b: Value) -> Value:
    return ours.add(to_number(a), to_number(b))


def subtract(a: Value, b: Value) -> Value:
    return ours.subtract(to_number(a), to_number(b))


def multiply(a: Value, b: Value) -> Value:
    return to_number(a) * to_number(b)


def divide(a: Value, b: Value) -> Value:
    a, b = to_number(a), to_number(b)
    return where(zero & (a == a), DIV0, a / b) if any_of(zero := b == 0) else a / b


def _power(base: Value, exponent: Value) -> Value:
    result = base**exponent
    if any_of(below := base < 0):  # an odd root of it has a value, as in (-8)^(1/3)
        root = 1 / exponent
        is_odd_root = (abs(root - np.rint(root)) < 1e-12) & (np.rint(root) % 2 == 1)
        result = where(below & is_odd_root, -((-base) ** exponent), result)
    if any_of(zero := base == 0):
        result = where(zero & (exponent < 0), DIV0, where(zero & (exponent == 0), NUM, result))
    return result


def order(a: Value, b: Value) -> Value:
    """Below 0 where a comes first, and 0 where they are equal. NaN where either is an error.

    Numbers come before texts, and those before logical values. Texts compare without case.
    A blank is the 0, "" or FALSE of whatever it is compared with.
    """
    if type(a) is not Mixed and type(b) is not Mixed:
        return ours.subtract(a, b)
    a, b = mixed(a), mixed(b)
    words = sorted({word.lower() for word in ("", *a.words, *b.words)})
    ranks = {word: float(rank) for rank, word in enumerate(words)}
    first, second = (by_word(x, lambda word: ranks[word.lower()], x.numbers) for x in (a, b))
    within, across = ours.subtract(first, second), _class_of(a) - _class_of(b)
    alike = (across == 0) | (a.kinds == EMPTY) | (b.kinds == EMPTY) | np.isnan(within)
    return np.where(alike, within, across)[()]


def _class_of(value: Mixed) -> Value:
    return (value.kinds >= TEXT) + 2.0 * (value.kinds == LOGICAL)


def _compare(holds: Callable[[Value, Value], Value], a: Value, b: Value) -> Value:
    difference = order(a, b)
    return logical(with_errors(ZERO + holds(difference, 0), [difference]))


def join(*values: Value) -> Value:
    return for_each_distinct(lambda *parts: "".join(map(to_text, parts)), values)


def without_blank(value: Value) -> Value:
    """A formula that gives a blank cell shows 0."""
    if type(value) is not Mixed:
        return value
    kinds = np.where(value.kinds == EMPTY, NUMBER, value.kinds)[()]
    return (
        Mixed(value.numbers, kinds, value.words) if any_of(kinds != NUMBER) else numbers_in(value)
    )


POWER = on_numbers(_power, 2)
_BINARY: dict[str, Callable[..., Value]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "^": POWER.call,
    "&": join,
    **{sign: partial(_compare, holds) for sign, holds in ours.COMPARISONS.items()},
}
BINARY = {sign: Builtin(call, "vv", 2) for sign, call in _BINARY.items()}
UNARY = {
    "-": Builtin(lambda value: -to_number(value), "v", 1),
    "%": Builtin(lambda value: to_number(value) / 100, "v", 1),
}
