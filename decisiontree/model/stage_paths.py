"""A path through the stages of a model, as the ids of its own branches from the root on."""

from collections.abc import Callable, Sequence

from .stages import StageGraph
from .tree import Tree


def path_of(tree: Tree, place: int) -> list[str]:
    return [tree.node(step).id for step in tree.path(place)]


def id_at_end(graph: StageGraph, path: Sequence[str]) -> str:
    """As `Tree.id_of` gives it."""
    links = [branch for branch in path[:-1] if graph.records[branch].link is not None]
    return "/".join([*links, path[-1]]) if path else graph.order[0]


def path_to(
    graph: StageGraph,
    stage: str,
    path: Sequence[str],
    choose: Callable[[list[str], list[str]], str],
) -> list[str]:
    """To a stage, along as much of `path` as leads there without going round a loop again.

    From where it leaves that, `choose(path so far, branches)` picks among those that lead on.
    """
    leading = {stage}
    for each in reversed(graph.order):
        if leading.intersection(graph.onward(each)):
            leading.add(each)
    met = [graph.order[0], *map(graph.leads_to.get, path)]
    kept = max(number for number, each in enumerate(met) if each in leading)
    found, here = list(path[:kept]), met[kept] or ""
    while here != stage:
        ways = [b for b in graph.branches[here] if b not in graph.back]
        found.append(choose(found, [b for b in ways if graph.leads_to.get(b) in leading]))
        here = graph.leads_to[found[-1]]
    return found
