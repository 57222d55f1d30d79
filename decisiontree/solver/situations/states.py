"""Situations as columns of values, and the merging of those that are equal."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...common.arrays import CACHED_CELLS, Floats, Ints
from ...formula.functions import Value
from ..event_graph import EvidenceColumn

Keys: TypeAlias = NDArray[np.uint64]
_Name = TypeVar("_Name")

# Beside the set variables, under names that no formula can spell.
REACHED = "reached()"  # in which scenarios
TOTALS = "totals()"  # the gains so far, where they bear on what is best
WEIGHTS = "weights()"  # of the draws, where the path tells of them

_MIXER = np.uint64(0x9E3779B97F4A7C15)  # odd, so that multiplying by it loses nothing


class Situations(NamedTuple):
    """A value broadcasts to `shape` × scenarios. One that all situations share has no such axes."""

    values: dict[str, Value]
    evidence: dict[EvidenceColumn, Value]
    shape: tuple[int, ...] = (1,)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def only(self, chosen: Ints | slice) -> "Situations":
        count = len(range(self.shape[0])[chosen]) if isinstance(chosen, slice) else len(chosen)
        return Situations(_only(self.values, chosen), _only(self.evidence, chosen), (count,))

    def one(self, index: int) -> dict[str, Value]:
        """The values of one situation in the first scenario."""
        at = (*map(int, np.unravel_index(index, self.shape)), 0)
        return {
            name: np.broadcast_to(np.atleast_1d(value)[..., :1], (*self.shape, 1))[at]
            for name, value in self.values.items()
        }


def _only(columns: Mapping[_Name, Value], chosen: Ints | slice) -> dict[_Name, Value]:
    if isinstance(chosen, slice):
        return {name: x[chosen] if x.ndim > 1 else x for name, x in columns.items()}
    return {name: x.take(chosen, 0) if x.ndim > 1 else x for name, x in columns.items()}


def joined(parts: Sequence[Situations]) -> Situations:
    """One after another. They have the same names."""
    if len(parts) == 1:
        return parts[0]
    counts = [part.shape[0] for part in parts]

    def column(values: list[Value]) -> Value:
        if _are_shared(values):
            return values[0]
        if {value.shape[1:] for value in values} == {(1,)}:
            return np.concatenate(values)
        if not any(value.ndim for value in values):
            return np.repeat(values, counts)[:, None]
        width = max(value.shape[-1] if value.ndim else 1 for value in values)
        result, start = (
            np.empty((sum(counts), width), np.result_type(*{v.dtype for v in values})),
            0,
        )
        for value, count in zip(values, counts, strict=True):
            result[start : start + count] = value
            start += count
        return result

    return Situations(
        {name: column([part.values[name] for part in parts]) for name in parts[0].values},
        {name: column([part.evidence[name] for part in parts]) for name in parts[0].evidence},
        (sum(counts),),
    )


def stacked(parts: Sequence[Situations]) -> Situations:
    """Along a new first axis. A value keeps only the axes along which it varies."""
    axes = len(parts[0].shape) + 1

    def column(values: list[Value]) -> Value:
        if all(value is values[0] for value in values) or _are_shared(values):
            return values[0]
        stack = np.stack(np.broadcast_arrays(*values))
        return stack.reshape(len(stack), *[1] * (axes + 1 - stack.ndim), *stack.shape[1:])

    return Situations(
        {name: column([part.values[name] for part in parts]) for name in parts[0].values},
        {name: column([part.evidence[name] for part in parts]) for name in parts[0].evidence},
        (len(parts), *parts[0].shape),
    )


def _are_shared(values: list[Value]) -> bool:
    first = values[0]
    for value in values:
        if value.ndim > 1 or not (
            value is first
            or (np.array_equal(value, first) if value.ndim + first.ndim else value == first)
        ):
            return False
    return True


def merged(situations: Situations, evidence_keys: list[Keys]) -> tuple[Situations, Ints]:
    """Each distinct situation once, and which of those each of the given ones is.

    Values are compared to about 12 digits, so that price × up ÷ up is price again.
    """
    keys, reached = list(evidence_keys), situations.values.get(REACHED)
    for name, value in situations.values.items():
        if value.ndim > 1:
            if reached is not None and name != REACHED:
                value = np.where(reached, value, 0)
            keys += _rounded(value)
    if not keys:
        return situations.only(slice(1)), np.zeros(situations.size, dtype=np.intp)
    key = keys[0] if len(keys) == 1 else hashed(keys)
    # A lattice's one variable arrives as a few sorted runs, which the stable sort merges quickly.
    order = key.argsort(kind="stable" if len(keys) == 1 and len(key) < CACHED_CELLS else None)

    key = key.take(order)
    is_first = np.empty(len(key), dtype=bool)
    is_first[0] = True
    np.not_equal(key[1:], key[:-1], out=is_first[1:])
    firsts, is_first[0] = order.compress(is_first), False
    which = np.empty(len(key), dtype=np.intp)
    which[order] = np.add.accumulate(is_first, dtype=np.intp)
    return situations.only(firsts), which


def _rounded(values: Floats) -> list[Keys]:
    """The bits of each row, less the last 12. Two weighted sums stand for a row of scenarios."""
    sums = values if values.shape[1] == 1 else np.nan_to_num(values) @ _weights(values.shape[1])
    bits = (sums + 0.0).view(np.uint64)  # −0 becomes 0
    bits += 1 << 11
    bits >>= 12
    return [bits[:, column] for column in range(bits.shape[1])]


@lru_cache(maxsize=8)
def _weights(scenarios: int) -> Floats:
    return np.random.default_rng(0).uniform(1, 2, (scenarios, 2)) / scenarios


def hashed(keys: Sequence[Keys]) -> Keys:
    """One 64-bit number for each row. Among 5 million rows, two share one less than once in 10⁶."""
    result = np.zeros(len(keys[0]), dtype=np.uint64)
    for key in keys:
        result ^= key
        result ^= result >> np.uint64(32)
        result *= _MIXER
        result ^= result >> np.uint64(29)
    return result
