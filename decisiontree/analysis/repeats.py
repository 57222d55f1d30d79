"""Which branches one path may take more than once."""

from collections import Counter

import numpy as np

from ..formula.entry import as_literal
from ..formula.functions import TIME
from ..formula.scope import Scope, names_behind
from ..formula.tokens import plain
from ..model.records import Header, Node
from ..model.stages import StageGraph


def repeatable(graph: StageGraph, header: Header) -> set[str]:
    """Those on loops, but for an option that takes itself off offer, and what only it leads to."""
    found = set(graph.on_loops)
    setters = Counter(plain(name) for node in graph.records.values() for name in node.set)
    setters.update([TIME, *(plain(e.variable) for e in header.events.values() if e.variable)])
    returned_to = {graph.leads_to[branch] for branch in graph.back}
    for stage in graph.order if found else ():
        entering = graph.entering[stage]
        met_once = stage not in returned_to and len(entering) == 1 and entering[0] not in found
        for branch in found.intersection(graph.branches[stage]):
            if met_once or _closes_itself(graph.records[branch], header, setters):
                found.remove(branch)
    return found


def _closes_itself(option: Node, header: Header, setters: Counter[str]) -> bool:
    """Whether its condition fails on the numbers that it sets, and nothing else can change that."""
    if option.when is None:
        return False
    scope = Scope(header.variables)
    numbers = {plain(name): as_literal(entry) for name, entry in option.set.items()}
    for name in names_behind([option.when], header.variables):
        if (number := numbers.get(name)) is not None and setters[name] == 1:
            scope = scope.with_value(name, np.float64(number))
        elif setters[name]:
            return False
    return scope.number_or_nan(option.when) == 0
