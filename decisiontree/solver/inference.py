"""The one inference routine: P(event, given evidence), for many sets of evidence at once.

The method is variable elimination with a second pass, known as bucket-tree elimination. The joint
probability is the product of the events' tables, times a factor of 0 or 1 for each piece of
evidence.

Upwards, the events are summed out one at a time. The factors that mention an event x are multiplied
into φ(x, S), where S is the other events that they mention; x and S are its clique. Then m(S) = Σₓ
φ(x, S) replaces those factors, and φ ÷ m is kept. No other factor mentions x, so φ ÷ m is P(x,
given S and the evidence).

Downwards, in the reverse order, S lies within the clique of its first event, whose posterior is
already known. Summing that gives P(S), and so P(x, S) = P(x, given S)·P(S), all given the evidence.

A leaf, which is an event that nothing depends on, needs no summing out. Its m is the column of its
table for the known outcome, or else 1. If it is unknown, its posterior is P(S) times its table.

The cost follows the size of the cliques, and the full joint table is never built.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Protocol

import numpy as np

from ..common import limits
from ..common.arrays import WORKING_CELLS, Floats, Ints
from ..common.text import listed, tr
from .event_graph import EventGraph
from .problems import FaultError

UNKNOWN = -1


class BayesianNetwork(Protocol):
    """Tables are logarithms, with an axis for each event of their family."""

    event_graph: EventGraph
    families: dict[str, tuple[str, ...]]
    tables: dict[str, Floats]


def posteriors(
    network: BayesianNetwork,
    group: Sequence[str],
    evidence: Ints,
    varied: Mapping[str, Floats] | None = None,
    wanted: Sequence[str] = (),
    *,
    paired: bool = False,
) -> dict[str, Floats]:
    """For each event of a group, or each that is `wanted`, an array of cases × outcomes.

    `evidence` is cases × group, holding the index of an outcome or UNKNOWN. The counts of repeated
    events may follow, as `EventGraph.columns` lists them. Their posterior is that of one more draw.
    A case whose evidence is impossible gets NaN. Tables in `varied` replace the network's and
    have a last axis of scenarios; each case then has a row for every scenario or, if `paired`, only
    for its own.
    """
    graph, varied = network.event_graph, varied or {}
    sizes = graph.sizes
    families = {
        name: graph.family(name) if name in varied else network.families[name] for name in group
    }
    counted = graph.columns(group)[len(group) :] if evidence.shape[1] > len(group) else []
    repeated = {column.event for column in counted}
    given = {name for family in families.values() for name in family[:-1]}
    inner = [n for n in group if n in given or n in repeated or len(families[n]) == 1]
    typed = {name: network.tables[name][..., None] for name in group} | dict(varied)
    leaves = {name: _columns(typed[name]) for name in group if name not in inner}
    families |= {name: families[name][:-1] for name in leaves}
    cliques = _cliques(inner, families.values(), sizes)
    cells = [math.prod(sizes[name] for name in clique) for clique in cliques.values()]
    if max(cells) > limits.TABLE_CELLS or max(map(len, cliques.values())) > 30:
        raise FaultError(
            tr(
                "These uncertainties depend on each other in too many ways to work out: {names}.",
                names=listed(group[:10]),
            )
        )
    step = max(
        1, WORKING_CELLS // (sum(cells) + sum(each[..., 0].size for each in leaves.values()))
    )
    scenarios = 1 if paired else max((table.shape[-1] for table in varied.values()), default=1)
    batches = []
    for start in range(0, len(evidence) * scenarios, step):
        case, scenario = np.divmod(
            np.arange(start, min(start + step, len(evidence) * scenarios)), scenarios
        )
        seen, own, tables = evidence.T.take(case, 1), case if paired else scenario, {}
        for name, outcomes in zip(group, seen, strict=False):
            if name in leaves:
                at = own * (sizes[name] + 1) + outcomes if name in varied else outcomes
                tables[name] = leaves[name].take(at - UNKNOWN, -1)
            else:
                tables[name] = typed[name][..., own] if name in varied else typed[name]
        for name in repeated:
            counts = seen[len(group) :][[column.event == name for column in counted]] + 1
            tables[name] = _with_earlier_draws(tables[name], counts)
        known = dict(zip(group, seen, strict=False))
        joint, found = _propagate(sizes, families, tables, cliques, known), {}
        for name in wanted or group:
            if name in leaves:
                table = np.exp(typed[name]).reshape(-1, *typed[name].shape[-2:])
                table = table.take(own, -1) if name in varied else table
                found[name] = _of_leaf(joint(families[name]), table, known[name])
            else:
                found[name] = joint((name,))
        batches.append(found)
    return {name: np.hstack([batch[name] for batch in batches]).T for name in wanted or group}


def _of_leaf(given: Floats, table: Floats, seen: Ints) -> Floats:
    """Outcomes × cases, from the chance of each row. The table is rows × outcomes × cases."""
    chances: Floats = np.einsum("r...,ro...->o...", given, table)
    chances /= chances.sum(axis=0)
    chances *= seen == UNKNOWN  # an impossible case stays NaN
    chances += seen == np.arange(len(chances))[:, None]
    return chances


def _columns(table: Floats) -> Floats:
    """The last axis has, for each scenario in turn, a 0 for UNKNOWN and then each outcome."""
    columns = np.insert(table.swapaxes(-1, -2), 0, 0, axis=-1)
    return columns.reshape(*table.shape[:-2], -1)


def _with_earlier_draws(table: Floats, counts: Ints) -> Floats:
    """The table of one more draw, times the chance of the earlier ones: Π P(outcome)^count."""
    earlier: Floats = (np.where(counts > 0, table, 0) * counts).sum(axis=-2, keepdims=True)
    return table + earlier


def _cliques(
    names: Sequence[str], families: Iterable[tuple[str, ...]], sizes: Mapping[str, int]
) -> dict[str, list[str]]:
    """Each event with its neighbours when it is eliminated, all in the order of elimination.

    The order is greedy: next is the event whose clique has the smallest table (the min-weight
    heuristic). Eliminating an event links all its neighbours to each other.
    """
    linked = {name: {name} for name in names}
    for family in families:
        for name in family:
            linked[name].update(family)
    bits = {name: math.log2(sizes[name]) for name in names}
    cost = {name: sum(map(bits.__getitem__, others)) for name, others in linked.items()}
    cliques = {}
    while cost:
        name = min(cost, key=cost.__getitem__)
        del cost[name]
        cliques[name] = linked.pop(name)
        for other in cliques[name] - {name}:
            cost[other] += sum(bits[new] for new in cliques[name] - linked[other]) - bits[name]
            linked[other] |= cliques[name]
            linked[other].remove(name)
    rank = {name: index for index, name in enumerate(cliques)}
    return {name: sorted(clique, key=rank.__getitem__) for name, clique in cliques.items()}


def _propagate(
    sizes: Mapping[str, int],
    families: Mapping[str, tuple[str, ...]],
    given: Mapping[str, Floats],
    cliques: dict[str, list[str]],
    evidence: Mapping[str, Ints],
) -> Callable[[tuple[str, ...]], Floats]:
    """The two passes. The result gives, for events of one clique, their combinations × cases.

    Arrays have an axis for each event of their clique, then one for the cases. `inbox` holds the
    logarithms of the factors, each under the first of its events to be eliminated.
    """
    rank = {name: index for index, name in enumerate(cliques)}
    inbox: dict[str, list[Floats]] = {name: [] for name in cliques}

    def send(names: Sequence[str], logs: Floats) -> None:
        shape = [sizes[name] if name in names else 1 for name in cliques[names[0]]]
        inbox[names[0]].append(logs.reshape(*shape, -1))

    for name, seen in evidence.items():
        family = families[name]
        axes = sorted(range(len(family)), key=[rank[member] for member in family].__getitem__)
        send([family[axis] for axis in axes], given[name].transpose(*axes, -1))
        if name in cliques:
            allowed = (seen == UNKNOWN) | (seen == np.arange(sizes[name])[:, None])
            send([name], np.where(allowed, 0.0, -np.inf))

    # Upwards in logarithms: the chance of long or unlikely evidence would underflow.
    tables: dict[str, Floats] = {}
    possible = np.True_
    for name, clique in cliques.items():
        logs = sum(inbox[name][1:], inbox[name][0])
        peak = logs.max(axis=0)
        peak[~np.isfinite(peak)] = 0
        weights = np.exp(logs - peak)
        total = weights.sum(axis=0)
        tables[name] = weights / np.maximum(total, 1)  # the total is 0, or at least 1
        if len(clique) == 1:
            possible = possible & (total > 0)
        else:
            with np.errstate(divide="ignore"):
                message = np.log(total) + peak
            shape = (*(sizes[other] for other in clique[1:]), message.shape[-1])
            send(clique[1:], np.broadcast_to(message, shape))

    def summed(names: Sequence[str]) -> Floats:
        clique = cliques[names[0]]
        others = tuple(axis for axis, other in enumerate(clique) if other not in names)
        table: Floats = tables[names[0]].sum(axis=others)
        return table

    for name, clique in reversed(cliques.items()):
        if len(clique) > 1:
            tables[name] = tables[name] * summed(clique[1:])

    @cache
    def joint(names: tuple[str, ...]) -> Floats:
        ranked = sorted(names, key=rank.__getitem__)
        table = summed(ranked).transpose(*map(ranked.index, names), -1)
        table = table.reshape(-1, table.shape[-1])
        chances: Floats = table / np.where(possible, table.sum(axis=0), np.nan)
        return chances

    return joint
