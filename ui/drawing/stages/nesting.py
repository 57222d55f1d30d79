"""Which stages stand in a chain, one after another, and which at the end of a branch."""

from decisiontree.model.stages import StageGraph

_LONG = 3  # stages; a side arm with fewer is drawn as in a tree


def chains_of(graph: StageGraph) -> dict[str, list[str]]:
    """Each chain, by its first stage. One comes after all those that start inside it.

    A stage where paths join follows the last stage that they all passed. So does the main arm of
    a stage, which lets a long model wrap into rows.
    """
    chained = _joins(graph)
    dominated: dict[str, list[str]] = {stage: [] for stage in graph.order}
    for stage in graph.order[1:]:
        dominated[graph.dominators[stage]].append(stage)
    lengths: dict[str, int] = {}
    for stage in reversed(graph.order):
        beside = [lengths[each] for each in dominated[stage] if each not in chained]
        after = [lengths[each] for each in dominated[stage] if each in chained]
        lengths[stage] = 1 + max(beside, default=0) + sum(after)
    for stage in graph.order:
        arms = sorted(set(dominated[stage]) - chained, key=lambda each: (-lengths[each], each))
        if not arms:
            continue
        main, rival = lengths[arms[0]], lengths[arms[1]] if len(arms) > 1 else 0
        takes_all = graph.entering[arms[0]] == graph.branches[stage]
        if takes_all or (main >= _LONG and main > 2 * rival):
            chained.add(arms[0])
    chains: dict[str, list[str]] = {}
    for first in (stage for stage in reversed(graph.order) if stage not in chained):
        chains[first], waiting = [], [first]
        while waiting:
            chains[first].append(stage := waiting.pop())
            waiting += [each for each in reversed(dominated[stage]) if each in chained]
    return chains


def _joins(graph: StageGraph) -> set[str]:
    """The stages that are entered from more than one run of neighbouring branches."""
    found = set()
    for stage, entering in graph.entering.items():
        siblings = graph.branches[graph.owner(entering[0])] if len(entering) > 1 else entering
        start = siblings.index(entering[0]) if entering else 0
        if siblings[start : start + len(entering)] != entering:
            found.add(stage)
    for branch in graph.back:  # a loop that can also be entered part of the way round
        owner, target = graph.owner(branch), graph.leads_to[branch]
        if target != owner and target not in graph.always_before(owner):
            found.add(target)
    return found
