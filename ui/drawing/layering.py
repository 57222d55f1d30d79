"""Lay a directed graph out in columns, with its arrows running left to right.

This is Sugiyama's method: turn the arrows that close a cycle, give each box a column, route long
arrows through a slot in each column, order each column to avoid crossings, and then straighten.
"""

from collections.abc import Hashable, Sequence
from itertools import combinations, pairwise
from statistics import fmean
from typing import NamedTuple, TypeAlias

import networkx as nx

Point: TypeAlias = tuple[float, float]
_ACROSS, _DOWN, _BETWEEN_LINES = 64, 26, 12  # the gaps
_SWEEPS = 12


class Layering(NamedTuple):
    centres: list[Point]
    routes: list[list[Point]]  # of each arrow, between its ends: two points for each column


def layered(sizes: Sequence[Point], arrows: Sequence[tuple[int, int, Hashable]]) -> Layering:
    """Earlier arrows keep their direction in a cycle. Long arrows of one kind and target join."""
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(len(sizes)))
    for source, target, _ in arrows:
        graph.add_edge(
            *((target, source) if nx.has_path(graph, target, source) else (source, target))
        )
    column: dict[Hashable, int] = dict(_columns(graph).items())
    slots: nx.Graph[Hashable] = nx.Graph()
    slots.add_nodes_from(graph)
    chains = []
    for source, target, kind in arrows:
        way = 1 if column[target] > column[source] else -1
        between = {(target, kind, n): n for n in range(column[source] + way, column[target], way)}
        column.update(between.items())
        chains.append(list(between))
        nx.add_path(slots, [source, *between, target])
    columns = [[slot for slot in slots if column[slot] == n] for n in sorted({*column.values()})]
    columns = _uncrossed(slots, columns)
    y = _straightened(slots, columns, {box: size[1] for box, size in enumerate(sizes)})
    sides, left = [], 0.0
    for each in columns:
        width = max((sizes[slot][0] for slot in each if isinstance(slot, int)), default=0)
        sides.append((left, left + width))
        left += width + _ACROSS
    routes = []
    for (source, target, _), chain in zip(arrows, chains, strict=True):
        way = 1 if column[target] > column[source] else -1
        route = [(sides[column[source]][way > 0], y[source])]
        route += [(x, y[slot]) for slot in chain for x in sides[column[slot]][::way]]
        routes.append([*route, (sides[column[target]][way < 0], y[target])])
    return Layering([(fmean(sides[column[box]]), y[box]) for box in graph], routes)


def _columns(graph: "nx.DiGraph[int]") -> dict[int, int]:
    """Each box's column: as far left as can be, unless moving right shortens more arrows."""
    column = {box: n for n, boxes in enumerate(nx.topological_generations(graph)) for box in boxes}
    for box in reversed(list(column)):
        if graph.out_degree(box) > graph.in_degree(box):
            column[box] = min(column[target] for target in graph[box]) - 1
    used = sorted({*column.values()})
    return {box: used.index(n) for box, n in column.items()}


def _uncrossed(slots: "nx.Graph[Hashable]", columns: list[list[Hashable]]) -> list[list[Hashable]]:
    """Sort each column by its neighbours' mean position, sweeping to and fro; keep the best."""
    tried = []
    for sweep in range(_SWEEPS):
        for before, each in pairwise(columns[:: 1 if sweep % 2 else -1]):
            rank = {slot: (n + 0.5) / len(before) for n, slot in enumerate(before)}
            means = {
                slot: fmean([rank[n] for n in slots[slot] if n in rank] or [(at + 0.5) / len(each)])
                for at, slot in enumerate(each)
            }
            each.sort(key=means.__getitem__)
        tried.append([each.copy() for each in columns])
    return min(tried, key=lambda order: sum(_crossings(slots, *two) for two in pairwise(order)))


def _crossings(slots: "nx.Graph[Hashable]", left: list[Hashable], right: list[Hashable]) -> int:
    rank = {slot: n for n, slot in enumerate(right)}
    lines = [(n, rank[to]) for n, slot in enumerate(left) for to in slots[slot] if to in rank]
    return sum((a - c) * (b - d) < 0 for (a, b), (c, d) in combinations(lines, 2))


def _straightened(
    slots: "nx.Graph[Hashable]", columns: list[list[Hashable]], heights: dict[Hashable, float]
) -> dict[Hashable, float]:
    """Move each slot towards its neighbours, keeping the order and the gaps."""
    y = dict.fromkeys(slots, 0.0)
    room = {s: heights[s] + _DOWN if s in heights else _BETWEEN_LINES for s in slots}
    for sweep in range(4 * _SWEEPS):
        for each in columns[:: 1 if sweep % 2 else -1]:
            down = [fmean([y[other] for other in slots[slot]] or [0]) for slot in each]
            up, gaps = down.copy(), [(room[a] + room[b]) / 2 for a, b in pairwise(each)]
            for n, gap in enumerate(gaps):
                down[n + 1] = max(down[n + 1], down[n] + gap)
            for n, gap in reversed(list(enumerate(gaps))):
                up[n] = min(up[n], up[n + 1] - gap)
            y.update(zip(each, map(fmean, zip(down, up, strict=True)), strict=True))
    return y
