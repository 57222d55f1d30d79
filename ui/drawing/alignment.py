"""Which column each node of a tree without time stands in."""

import networkx as nx
import numpy as np

from decisiontree.common.arrays import Ints
from decisiontree.model.outline import Outline


def by_height(outline: Outline) -> Ints:
    """Each node's column, counted back from the ends along the longest path to one."""
    parents = outline.shape.parents.tolist()
    height = [0] * len(parents)
    for row in range(len(parents) - 1, 0, -1):
        if height[parents[row]] <= height[row]:
            height[parents[row]] = height[row] + 1
    columns: Ints = height[0] - np.array(height)
    return columns


def by_stage(outline: Outline) -> Ints:
    """Like `by_height`, but nodes of one event or name share a column if their order allows."""
    stages: list[object] = [
        (body.kind, body.event or body.name) if (body.event or body.name) and not leaf else row
        for row, (body, leaf) in enumerate(zip(outline.bodies, outline.shape.leaves, strict=True))
    ]
    order: nx.DiGraph[object] = nx.DiGraph()
    order.add_nodes_from(stages)
    order.add_edges_from(
        zip(stages[1:], (stages[p] for p in outline.shape.parents[1:]), strict=True)
    )
    if not nx.is_directed_acyclic_graph(order):
        return by_height(outline)
    heights = {
        stage: n for n, alike in enumerate(nx.topological_generations(order)) for stage in alike
    }
    return np.array([heights[stages[0]] - heights[stage] for stage in stages])
