"""What situations know of the events: the probabilities that follow, and when two know the same."""

import math
import zlib
from collections.abc import Mapping, Sequence, Set
from typing import TypeAlias

import numpy as np

from ...common import limits
from ...common.arrays import Floats
from ...formula.functions import Value
from ..branch_figures import BranchFigures
from ..event_graph import EventGraph, EvidenceColumn
from ..inference import UNKNOWN, posteriors
from ..network import Network
from .states import Keys, hashed

Evidence: TypeAlias = dict[EvidenceColumn, Value]
NOTHING = np.int32(UNKNOWN)
_LOG_UNIT = 2.0**-38  # logarithms that round to one multiple of this are equal


def learning(graph: EventGraph, evidence: Evidence, event: str, outcome: int) -> Evidence:
    """With one more outcome. An event that is known already stays as it was."""
    if graph.header.events[event].repeated:
        column = EvidenceColumn(event, outcome)
        return evidence | {column: evidence.get(column, NOTHING) + np.int32(1)}
    old, new = evidence.get(column := EvidenceColumn(event), NOTHING), np.int32(outcome)
    if old.ndim:
        return evidence | {column: np.where(old == UNKNOWN, new, old)}
    return evidence | {column: new} if old == UNKNOWN else evidence


class PathEvidence:
    """The evidence at each place of a tree, from that at its top."""

    def __init__(self, figures: BranchFigures, graph: EventGraph, top: Evidence) -> None:
        self._tree, self._graph, self._found = figures.tree, graph, {0: top}
        self._groups = figures.groups

    def source(self, place: int) -> int:
        """The nearest branch at or above it that reveals an event, or else the top."""
        return self._groups.revealer_of[place]

    def at(self, place: int) -> Evidence:
        tree, waiting = self._tree, [self.source(place)]
        while waiting[-1] not in self._found:
            waiting.append(self.source(tree.parent(waiting[-1])))
        evidence = self._found[waiting.pop()]
        for branch in reversed(waiting):
            event = tree.body(tree.parent(branch)).event or ""
            outcome = self._graph.positions[event][tree.node(branch).branch]
            evidence = self._found[branch] = learning(self._graph, evidence, event, outcome)
        return evidence


def chances(
    network: Network,
    group: Sequence[str],
    evidence: Evidence,
    tables: Mapping[str, Floats],
    wanted: Sequence[str],
) -> dict[str, Floats]:
    """For each wanted event, outcomes × the axes of the situations and scenarios.

    `tables` replace the network's, and are rows × outcomes × such axes.
    """
    graph = network.event_graph
    columns = [evidence.get(column, NOTHING) for column in graph.columns(group)]
    cases_shape = np.broadcast_shapes((1, 1), *(column.shape for column in columns))
    shape = np.broadcast_shapes(cases_shape, *(table.shape[2:] for table in tables.values()))
    by_situation = any(table.ndim > 3 for table in tables.values())

    def spread(name: str, onto: tuple[int, ...]) -> Floats:
        table = tables[name]
        table = table.reshape(
            *table.shape[:2], *[1] * (len(onto) + 2 - table.ndim), *table.shape[2:]
        )
        full = np.broadcast_to(table, (*table.shape[:2], *onto))
        return full.reshape(*graph.table_shape(name), -1)

    varied = {name: spread(name, shape if by_situation else shape[-1:]) for name in tables}
    cases = np.stack(
        [np.broadcast_to(each, shape if by_situation else cases_shape).ravel() for each in columns],
        1,
    )
    case_of = np.arange(len(cases))
    if not by_situation and len(cases) > 1:
        key = hashed([column.astype(np.uint64) for column in cases.T])
        _, examples, case_of = np.unique(key, return_index=True, return_inverse=True)
        cases = cases[examples]
    found = posteriors(network, group, cases, varied, wanted, paired=by_situation)
    return {
        name: each.T.reshape(graph.sizes[name], len(cases), -1).take(case_of, 1).reshape(-1, *shape)
        for name, each in found.items()
    }


class EvidenceKeys:
    """Situations with equal keys give the same chances to all that is still unknown.

    The joint posterior is the product of the tables, each cut down to the known outcomes. Tables
    with the same unknown events multiply, and a constant factor does not matter. So an outcome
    that no longer bears on anything drops out, and like tests count the same in any order.
    """

    def __init__(self, graph: EventGraph, tables: Mapping[str, Floats], changing: Set[str]) -> None:
        """`tables` are rows × outcomes × any scenarios. The `changing` ones differ by situation."""
        self._graph, self._tables, self._changing = graph, tables, changing
        self._terms: dict[str, Keys] = {}  # by event, and then by what is known of its family

    def rest_on(self, events: Set[str]) -> bool:
        """Whether any key so far would change with the figures in these events' tables."""
        return not events.isdisjoint(self._terms)

    def of(self, evidence: Evidence, ahead: Set[str], count: int) -> list[Keys]:
        """The events `ahead` will be revealed again, so their own outcomes must agree too."""
        graph, keys, past = self._graph, [], set()
        varying = {column: x[:, 0] for column, x in evidence.items() if x.ndim > 1}
        for column, outcomes in varying.items():
            if (
                column.event in ahead
                or column.outcome != UNKNOWN
                or not self._can_drop(column.event)
            ):
                keys.append(outcomes.astype(np.uint64))
            else:
                keys.append((outcomes == UNKNOWN).astype(np.uint64))
                past.add(column.event)
        if past:
            total = np.zeros(count, dtype=np.uint64)
            for name in past.union(*(graph.graph[each] for each in past)):
                family = [
                    evidence.get(EvidenceColumn(each), NOTHING) for each in graph.family(name)
                ]
                total += self._term(name, np.broadcast_arrays(*family, np.empty((count, 1)))[:-1])
            keys.append(total)
        return keys

    def _can_drop(self, event: str) -> bool:
        graph = self._graph
        return all(
            name not in self._changing and math.prod(self._radices(name)) <= limits.TABLE_CELLS
            for name in (event, *graph.graph[event])
        )

    def _radices(self, name: str) -> list[int]:
        return [size + 1 for size in self._graph.table_shape(name)]

    def _term(self, name: str, known: Sequence[Value]) -> Keys:
        radices = self._radices(name)
        codes = np.ravel_multi_index([each[:, 0] + 1 for each in known], radices)
        terms = self._terms.setdefault(name, np.zeros(math.prod(radices), dtype=np.uint64))
        for code in np.unique(codes[terms[codes] == 0]).tolist():
            terms[code] = self._of_cut_table(name, [n - 1 for n in np.unravel_index(code, radices)])
        found: Keys = terms[codes]
        return found

    def _of_cut_table(self, name: str, known: Sequence[Value]) -> np.uint64:
        """A random linear function of its logarithms, so that the terms of a product add up."""
        graph = self._graph
        table = self._tables[name].reshape(*graph.table_shape(name), -1)
        table = table[tuple(slice(None) if n == UNKNOWN else n for n in known)]
        unknown = [each for each, n in zip(graph.family(name), known, strict=True) if n == UNKNOWN]
        table = table.transpose(*np.argsort(unknown).tolist(), -1).reshape(-1, table.shape[-1])
        zeros = np.isinf(table)
        logs = np.where(zeros, 0, table)
        cells = np.stack([np.rint((logs - logs[0]) / _LOG_UNIT), zeros]).astype(np.int64)
        seed = zlib.crc32("\n".join(sorted(unknown)).encode())
        factors = np.random.default_rng(seed).integers(1 << 63, size=cells.shape) * 2 + 1
        return np.uint64((cells * factors).view(np.uint64).sum())
