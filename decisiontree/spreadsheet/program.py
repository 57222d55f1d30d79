"""A straight run of array operations, and how it is recorded and run.

An operation whose operands are all constant is done at once, so only the cells between inputs and
outputs leave steps. One that is recorded twice is done once.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from ..common import limits
from ..common.arrays import any_of
from ..common.progress import still_working
from ..common.text import tr
from .book import WorkbookError
from .functions.operators import order
from .values import (
    CIRCULAR,
    UNSETTLED,
    CellRange,
    Value,
    error,
    finite,
    is_unknown,
    numbers_in,
    stamped,
    where,
)

Term: TypeAlias = Value  # a constant, or a `Varying`
CHECKS = np.errstate(all="ignore", over="raise")
_STARTS = np.float64(1), np.float64(1000)  # of a circular reference; 0 would divide by zero
_MOST_PASSES = 1_000


class Varying(int):
    """A value that differs by scenario, known by its slot on the tape."""


class Operation(NamedTuple):
    call: Callable[..., Value]
    operands: tuple[int, ...]
    result: int
    origin: int  # stands for the cell whose formula it comes from


class Feedback(NamedTuple):
    """A circular reference: `slot` is read before `source`, which it stands for, is worked out."""

    slot: int
    source: int
    origin: int


def _apply(call: Callable[..., Value], operands: Sequence[Value]) -> Value:
    try:
        return call(*operands)
    except FloatingPointError:  # an overflow, which is #NUM! only where it is not put aside
        with np.errstate(all="ignore"):
            result = call(*operands)
        return finite(result) if isinstance(result, np.ndarray | np.float64) else result


def listed(*cells: Value, blanks: int = 0) -> CellRange:
    return CellRange(cells, blanks)


class Tape:
    """Record under `CHECKS`."""

    def __init__(self) -> None:
        self.constants: list[Value] = []  # by position, with None for a slot
        self.steps: list[Operation] = []
        self.feedbacks: list[Feedback] = []
        self.origin = 0
        self._positions: dict[Hashable, int] = {}
        self._results: dict[Hashable, Term] = {}
        self._work = 0

    def new_slot(self) -> Varying:
        self.constants.append(None)
        return Varying(len(self.constants) - 1)

    def position(self, term: Term) -> int:
        if type(term) is Varying:
            return term
        key = term if type(term) is np.float64 else (id(term),)
        if (found := self._positions.get(key)) is None:
            found = self._positions[key] = len(self.constants)
            self.constants.append(term)
        return found

    def emit(self, call: Callable[..., Value], *terms: Term) -> Term:
        operands = tuple(map(self.position, terms))
        if (result := self._results.get((call, operands))) is None:
            self.spend(len(terms))
            if Varying in map(type, terms):
                result = self.new_slot()
                self.steps.append(Operation(call, operands, result, self.origin))
            else:
                result = _apply(call, terms)
            self._results[call, operands] = result
        return result

    def spend(self, operands: int) -> None:
        self._work += operands
        if self._work > limits.WORKBOOK_READS:
            message = tr(
                "The formulas behind a result can read up to {n:,} cells in all.",
                n=limits.WORKBOOK_READS,
            )
            raise WorkbookError(message)


# Each step, and the slots that it is the last to read.
_Run: TypeAlias = list[tuple[Operation, list[int]]]


class ArrayProgram:
    """The steps of a tape that some targets need."""

    def __init__(
        self, tape: Tape, inputs: Sequence[Varying], targets: Sequence[Term], *, iterates: bool
    ) -> None:
        self._inputs, self._iterates = inputs, iterates
        self._targets = [tape.position(term) for term in targets]
        self._constants, needed = tape.constants, _needed(tape, self._targets)
        self._feedbacks = [each for each in tape.feedbacks if each.slot in needed]
        self.reads = [slot in needed for slot in inputs]  # whether each input reaches a target
        looped = {each.slot for each in self._feedbacks}
        once, again = list[Operation](), list[Operation]()
        for step in tape.steps:
            if step.result in needed and looped.isdisjoint(step.operands):
                once.append(step)
            elif step.result in needed:
                again.append(step)
                looped.add(step.result)
        kept = {*self._targets, *(each.source for each in self._feedbacks)}
        self._again = _with_last_reads(again, kept)
        self._once = _with_last_reads(once, kept.union(*(step.operands for step in again)))
        self.held = self._most_held()  # arrays, at any one time

    @property
    def is_circular(self) -> bool:
        return bool(self._feedbacks)

    def _most_held(self) -> int:
        held = most = len(self._inputs)
        for _, done in (*self._once, *self._again):
            most, held = max(most, held + 1), held + 1 - len(done)
        ranges = (each.cells for each in self._constants if type(each) is CellRange)
        widest = max((len(step.operands) for step, _ in (*self._once, *self._again)), default=0)
        return most + 3 * max([widest, *map(len, ranges)])

    @CHECKS
    def run(self, inputs: Sequence[Value], *, stamping: bool = False) -> list[Value]:
        """The targets' values. With `stamping`, of one scenario, errors say where they arose."""
        values = self._constants.copy()
        for slot, value in zip(self._inputs, inputs, strict=True):
            values[slot] = value
        _run(self._once, values, stamping)
        if not self._feedbacks:
            return [values[target] for target in self._targets]
        if not self._iterates:
            return self._without_iteration(values, stamping)
        # A circle with two answers depends on its history in Excel, so it has no value here.
        first, second = (self._iterated(values, start, stamping) for start in _STARTS)
        unsettled = error(UNSETTLED, self._feedbacks[0].origin)
        return [
            where(_differ(a, b, 1e-6) & ~is_unknown(numbers_in(a)), unsettled, a)
            for a, b in zip(first, second, strict=True)
        ]

    def _without_iteration(self, values: list[Value], stamping: bool) -> list[Value]:
        """A range may take in a cell that is never picked from it. Such circles come undone."""
        for each in self._feedbacks:
            values[each.slot] = error(CIRCULAR, each.origin)
        for _ in range(min(len(self._feedbacks) + 1, _MOST_PASSES)):
            _run(self._again, values, stamping)
            pairs = [(values[each.slot], values[each.source]) for each in self._feedbacks]
            if not any(any_of(_differ(old, new, 0)) for old, new in pairs):
                break
            for each, (_, new) in zip(self._feedbacks, pairs, strict=True):
                values[each.slot] = new
        return [values[target] for target in self._targets]

    def _iterated(self, values: list[Value], start: Value, stamping: bool) -> list[Value]:
        feedbacks = self._feedbacks
        latest = before = [start] * len(feedbacks)
        for each in feedbacks:
            values[each.slot] = start
        for _ in range(min(200 + len(feedbacks), _MOST_PASSES)):
            _run(self._again, values, stamping)
            before, latest = latest, [values[each.source] for each in feedbacks]
            if not any(any_of(_differ(a, b, 1e-13)) for a, b in zip(before, latest, strict=True)):
                break
            for each, new in zip(feedbacks, latest, strict=True):  # an error would never clear
                values[each.slot] = where(np.isnan(numbers_in(new)), values[each.slot], new)
        for each, old, new in zip(feedbacks, before, latest, strict=True):
            values[each.slot] = where(_differ(old, new, 1e-8), error(UNSETTLED, each.origin), new)
        _run(self._again, values, stamping)
        return [values[target] for target in self._targets]


def _differ(a: Value, b: Value, tolerance: float) -> Value:
    first, second = numbers_in(a), numbers_in(b)
    apart = abs(order(a, b)) > tolerance * (abs(first) + 1e-3)
    return apart | (np.isnan(first) != np.isnan(second)) | (is_unknown(first) != is_unknown(second))


def _run(steps: _Run, values: list[Value], stamping: bool) -> None:
    still_working()
    for (call, operands, result, origin), done in steps:
        value = _apply(call, [values[operand] for operand in operands])
        values[result] = stamped(value, origin) if stamping else value
        for slot in done:
            values[slot] = None


def _needed(tape: Tape, targets: list[int]) -> set[int]:
    reads = {step.result: step.operands for step in tape.steps}
    reads |= {each.slot: (each.source,) for each in tape.feedbacks}
    found, waiting = set[int](), list(targets)
    while waiting:
        if (position := waiting.pop()) not in found:
            found.add(position)
            waiting += reads.get(position, ())
    return found


def _with_last_reads(steps: list[Operation], kept: set[int]) -> _Run:
    """Freeing an array as soon as it is spent keeps the work in the processor's cache."""
    unread, run = {step.result for step in steps} - kept, []
    for step in reversed(steps):
        done = unread.intersection(step.operands)
        unread -= done
        run.append((step, list(done)))
    return run[::-1]
