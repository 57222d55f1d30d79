"""A model with each node once, and without its ends: the stages, and the ways between them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

import networkx as nx

from ..common import limits
from ..common.errors import DecisionTreeError
from ..common.text import tr
from .levels import MOST_APART
from .records import Display, Node
from .tree import Tree

_MOST_ENDS, _MOST_LEVELS = 60, 16  # of a tree that can be read as one picture
_MOST_READABLE = 500  # nodes; more could not be taken in as stages either
_MOST_BESIDE = 8  # nodes for each level of a chain
_PAST_THE_LAST = ("past the last stage",)  # no id is a tuple


class StageGraph:
    """All is by id. A branch has that of the node at its end, which may be a linked copy.

    `order` has the stages that follow `top`, each before all that it leads to, but for the
    branches in `back`, which close loops. `branches` are each stage's, and `leads_to` has the
    stage at the end of each that does not end. The branches `left_out` are not followed.
    """

    def __init__(
        self, records: Sequence[Node], top: str | None = None, left_out: Collection[str] = ()
    ) -> None:
        self.records = {node.id: node for node in records}
        below: dict[str | None, list[str]] = defaultdict(list)
        for node in records:
            if node.id not in left_out:
                below[node.parent].append(node.id)
        self.branches: dict[str, list[str]] = {}
        self.leads_to: dict[str, str] = {}
        self.back: set[str] = set()
        self.order: list[str] = []
        if records:
            self._search(self.body(top or records[0].id), below)
        self.entering: dict[str, list[str]] = {stage: [] for stage in self.order}  # not going back
        for branch in (each for stage in self.order for each in self.branches[stage]):
            if branch in self.leads_to and branch not in self.back:
                self.entering[self.leads_to[branch]].append(branch)

    def _search(self, top: str, below: dict[str | None, list[str]]) -> None:
        """Depth first. A branch goes back if it leads to a stage that is still being searched."""
        self.branches[top] = below[top]
        path = {top: iter(below[top])}
        while path:
            branch = next(path[stage := next(reversed(path))], None)
            if branch is None:
                del path[stage]
                self.order.append(stage)
            elif self.records[target := self.body(branch)].kind != "end":
                self.leads_to[branch] = target
                if target in path:
                    self.back.add(branch)
                elif target not in self.branches:
                    self.branches[target] = below[target]
                    path[target] = iter(below[target])
        self.order.reverse()

    def body(self, node_id: str) -> str:
        while (master := self.records[node_id].link) is not None:
            node_id = master
        return node_id

    def owner(self, branch: str) -> str:
        """The stage that a branch leaves."""
        return self.records[branch].parent or ""

    def onward(self, stage: str) -> list[str]:
        """The stages that come straight after one, once each."""
        forward = (branch for branch in self.branches[stage] if branch not in self.back)
        return list(dict.fromkeys(filter(None, map(self.leads_to.get, forward))))

    @cached_property
    def ways(self) -> "nx.DiGraph[str]":
        ways: nx.DiGraph[str] = nx.DiGraph()
        ways.add_nodes_from(self.order)
        ways.add_edges_from((self.owner(branch), to) for branch, to in self.leads_to.items())
        return ways

    @cached_property
    def dominators(self) -> dict[str, str]:
        """For each stage but the first, the last one that every path to it passes."""
        found = nx.immediate_dominators(self.ways, self.order[0])
        return {stage: found[stage] for stage in self.order[1:]}

    def always_before(self, stage: str) -> list[str]:
        """The stages that every path to this one passes, the nearest first."""
        found = []
        while stage in self.dominators:
            found.append(stage := self.dominators[stage])
        return found

    def rejoining(self, stage: str) -> str | None:
        """The first stage at which all that goes on from this one is together again."""
        backwards: nx.DiGraph[object] = nx.DiGraph()
        for each in self.order:
            onward: Sequence[object] = self.onward(each)
            backwards.add_edges_from((to, each) for to in onward or [_PAST_THE_LAST])
        found = nx.immediate_dominators(backwards, _PAST_THE_LAST)[stage]
        return found if isinstance(found, str) else None

    def following(self, starts: Iterable[str], without: str = "") -> set[str]:
        """These stages and all that they lead to, on paths that do not pass `without`."""
        ways = nx.restricted_view(self.ways, [without], [])
        return {each for layer in nx.bfs_layers(ways, {*starts} - {without}) for each in layer}

    @cached_property
    def on_loops(self) -> set[str]:
        """The branches that a path can take again."""
        parts = nx.strongly_connected_components(self.ways) if self.back else ()
        part_of = {stage: number for number, part in enumerate(parts) for stage in part}
        ahead = self.leads_to.items() if self.back else ()
        return {branch for branch, to in ahead if part_of[to] == part_of[self.owner(branch)]}

    @cached_property
    def shared(self) -> set[str]:
        """The stages that more than one path reaches. Their figures differ from path to path."""
        joins = {stage for stage, branches in self.entering.items() if len(branches) > 1}
        return self.following(joins | {self.leads_to[branch] for branch in self.back})


def stages_of(tree: Tree) -> StageGraph:
    return tree.of_nodes(_graph)


def _graph(tree: Tree) -> StageGraph:
    return StageGraph(tree.records())


def _own_size(tree: Tree) -> int:
    return len(tree.records())


def can_show_stages(tree: Tree) -> bool:
    return tree.of_shape(_own_size) <= limits.STAGE_NODES


def require_few_enough(tree: Tree) -> None:
    if not can_show_stages(tree):
        raise DecisionTreeError(tr("Stages are drawn for up to {n:,} nodes.", n=limits.STAGE_NODES))


def differs_as_stages(tree: Tree) -> bool:
    """Whether it has copies that would join again, or is long enough to wrap into rows."""
    has_copies = tree.of_shape(_own_size) < len(tree) or not tree.is_whole
    return can_show_stages(tree) and (has_copies or tree.of_shape(_is_long))


def _is_long(tree: Tree) -> bool:
    """Deep, and mostly one chain. A bushy tree would not wrap."""
    depth = max(map(tree.depth, tree.subtree()), default=0)
    return depth > _MOST_LEVELS and tree.of_shape(_own_size) <= _MOST_BESIDE * depth


def shows_stages(tree: Tree, display: Display) -> bool:
    """Unless the user has chosen: where the tree cannot be read, and its stages are far fewer."""
    if display.view is not None or not differs_as_stages(tree):
        return display.view == "stages" and can_show_stages(tree)
    if not tree.is_whole:
        return True
    if tree.of_shape(_own_size) > _MOST_READABLE:  # the tree is then the quicker to draw
        return False
    if tree.of_shape(_is_long):
        return True
    # The many counts of a sample are drawn in groups, and only on the tree.
    samples = {name for name, event in tree.header.events.items() if event.sample}
    grouped = not display.every_count and any(
        tree.body(place).event in samples and len(tree.children(place)) > MOST_APART
        for place in (tree.of_kind("chance") if samples else ())
    )
    is_large = len(tree.of_kind("end")) > _MOST_ENDS and len(tree) > 2 * tree.of_shape(_own_size)
    return is_large and not grouped
