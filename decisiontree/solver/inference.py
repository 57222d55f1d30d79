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

The cost follows the size of the cliques, and the full joint table is never built.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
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
    cliques = _cliques(families, sizes)
    cells = [math.prod(sizes[name] for name in clique) for clique in cliques.values()]
    if max(cells) > limits.TABLE_CELLS or max(map(len, cliques.values())) > 30:
        raise FaultError(
            tr(
                "These uncertainties depend on each other in too many ways to work out: {names}.",
                names=listed(group[:10]),
            )
        )
    step = max(1, WORKING_CELLS // sum(cells))
    scenarios = 1 if paired else max((table.shape[-1] for table in varied.values()), default=1)
    counted = graph.columns(group)[len(group) :] if evidence.shape[1] > len(group) else []
    batches = []
    for start in range(0, len(evidence) * scenarios, step):
        case, scenario = np.divmod(
            np.arange(start, min(start + step, len(evidence) * scenarios)), scenarios
        )
        tables = {name: network.tables[name][..., None] for name in group}
        tables |= {name: table[..., case if paired else scenario] for name, table in varied.items()}
        seen = np.ascontiguousarray(evidence[case].T)
        for name in {column.event for column in counted}:
            counts = seen[len(group) :][[column.event == name for column in counted]] + 1
            tables[name] = _with_earlier_draws(tables[name], counts)
        found = _propagate(sizes, families, tables, cliques, dict(zip(group, seen, strict=False)))
        batches.append({name: found[name] for name in wanted or group})
    return {name: np.concatenate([batch[name] for batch in batches]) for name in wanted or group}


def _with_earlier_draws(table: Floats, counts: Ints) -> Floats:
    """The table of one more draw, times the chance of the earlier ones: Π P(outcome)^count."""
    earlier: Floats = (np.where(counts > 0, table, 0) * counts).sum(axis=-2, keepdims=True)
    return table + earlier


def _cliques(
    families: Mapping[str, tuple[str, ...]], sizes: Mapping[str, int]
) -> dict[str, list[str]]:
    """Each event with its neighbours when it is eliminated, all in the order of elimination.

    The order is greedy: next is the event whose clique has the smallest table (the min-weight
    heuristic). Eliminating an event links all its neighbours to each other.
    """
    linked = {name: {name} for name in families}
    for family in families.values():
        for name in family:
            linked[name].update(family)
    bits = {name: math.log2(sizes[name]) for name in families}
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
) -> dict[str, Floats]:
    """The two passes that the module's docstring derives.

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

    result = {}
    for name, clique in reversed(cliques.items()):
        if len(clique) > 1:
            above = cliques[clique[1]]
            others = tuple(axis for axis, other in enumerate(above) if other not in clique)
            tables[name] = tables[name] * tables[clique[1]].sum(axis=others)
        marginal = tables[name].sum(axis=tuple(range(1, len(clique))))
        result[name] = (marginal / np.where(possible, marginal.sum(axis=0), np.nan)).T
    return result
