"""Logical functions, and those that ask what a cell holds."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..values import (
    EMPTY,
    FALSE,
    LOGICAL,
    NA,
    NUMBER,
    TEXT,
    TRUE,
    VALUE,
    ZERO,
    CellRange,
    Mixed,
    Value,
    error_code,
    is_unknown,
    logical,
    mixed,
    numbers_in,
    to_number,
    to_truth,
    where,
    with_errors,
)
from .signature import Builtin, only


def conditional(test: Value, then: Value, otherwise: Value) -> Value:
    test = to_truth(test)
    return with_errors(where(test != 0, then, otherwise), [test])


def is_error(value: Value) -> Value:
    return np.isnan(numbers := numbers_in(value)) & ~is_unknown(numbers)


def is_missing(value: Value) -> Value:
    return np.isnan(numbers := numbers_in(value)) & (error_code(numbers) == error_code(NA))


def _of_truths(holds: Callable[[Value, Value], Value], *ranges: CellRange) -> Value:
    """`holds` takes how many of the cells are true, and how many count. Texts and blanks do not."""
    cells = [mixed(cell) for each in ranges for cell in each.cells]
    true = sum(cell.numbers != 0 for cell in cells)
    counted = sum(cell.kinds <= LOGICAL for cell in cells)
    return logical(with_errors(only(counted > 0, ZERO + holds(true, counted), VALUE), cells))


def _asking(question: Callable[[Mixed], Value]) -> Builtin:
    def call(value: Value) -> Value:
        numbers = numbers_in(value)
        return logical(where(is_unknown(numbers), numbers, ZERO + question(mixed(value))))

    return Builtin(call, "v", 1)


def _is_kind(kind: int) -> Builtin:
    return _asking(lambda x: (np.minimum(x.kinds, TEXT) == kind) & ~np.isnan(x.numbers))


def _testing(read: Callable[[Value], Value], holds: Callable[[Value], Value]) -> Builtin:
    return Builtin(lambda x: logical(with_errors(ZERO + holds(read(x)), [read(x)])), "v", 1)


LOGIC = {
    "TRUE": Builtin(lambda: TRUE, "", 0),
    "FALSE": Builtin(lambda: FALSE, "", 0),
    "NA": Builtin(lambda: NA, "", 0),
    "N": Builtin(numbers_in, "v", 1),
    "AND": Builtin(partial(_of_truths, lambda true, counted: true == counted), "s", 1, 1),
    "OR": Builtin(partial(_of_truths, lambda true, _: true > 0), "s", 1, 1),
    "XOR": Builtin(partial(_of_truths, lambda true, _: true % 2), "s", 1, 1),
    "NOT": _testing(to_truth, lambda x: x == 0),
    "ISEVEN": _testing(to_number, lambda x: np.trunc(x) % 2 == 0),
    "ISODD": _testing(to_number, lambda x: np.trunc(x) % 2 == 1),
    "ISERROR": _asking(is_error),
    "ISNA": _asking(is_missing),
    "ISERR": _asking(lambda x: is_error(x) & ~is_missing(x)),
    "ISNUMBER": _is_kind(NUMBER),
    "ISLOGICAL": _is_kind(LOGICAL),
    "ISBLANK": _is_kind(EMPTY),
    "ISTEXT": _is_kind(TEXT),
}
