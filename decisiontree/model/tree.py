"""A snapshot of a model as flat lists, with its linked subtrees written out."""

from collections.abc import Iterator
from functools import cached_property

from ..text import shortened, tr
from .graph import Model
from .records import Node


class Tree:
    """Places are numbered parents first, so the subtree of `i` is `range(i, ends[i])`.

    Later edits to the model do not touch it, so another thread may solve it.
    """

    def __init__(self, model: Model) -> None:
        self.header = model.header
        self.ids: list[str] = []  # inside a linked copy: "copy's id/master's id"
        self.nodes: list[Node] = []  # the record that holds the branch
        self.bodies: list[Node] = []  # the record that holds the node; a link's master
        self.parents: list[int] = []  # -1 for the root
        self.children: list[list[int]] = []
        records = model.records()
        below = dict(model.graph.adjacency())
        waiting = [] if model.root is None else [(model.root, -1, "")]
        checked = False
        while waiting:
            node_id, parent, prefix = waiting.pop()
            place = len(self.ids)
            node = body = records[node_id]
            self.ids.append(prefix + node_id)
            if node.link is not None:
                if not checked:
                    model.check_size()
                    checked = True
                body, prefix = model.body(node_id), f"{prefix}{node_id}/"
            self.nodes.append(node)
            self.bodies.append(body)
            self.parents.append(parent)
            self.children.append([])
            if parent >= 0:
                self.children[parent].append(place)
            if children := below[body.id]:
                waiting += [(child, place, prefix) for child in children][::-1]

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def places(self) -> dict[str, int]:
        return {node_id: place for place, node_id in enumerate(self.ids)}

    @cached_property
    def depths(self) -> list[int]:
        depths = [0] * len(self)
        for place in range(1, len(self)):
            depths[place] = depths[self.parents[place]] + 1
        return depths

    @cached_property
    def ends(self) -> list[int]:
        ends = list(range(1, len(self) + 1))
        for place in reversed(range(len(self))):
            if children := self.children[place]:
                ends[place] = ends[children[-1]]
        return ends

    @cached_property
    def deciders(self) -> list[int]:
        """The nearest decision above each place, or -1."""
        deciders = [-1] * len(self)
        for place, body in enumerate(self.bodies):
            for child in self.children[place]:
                deciders[child] = place if body.kind == "decision" else deciders[place]
        return deciders

    def records(self) -> list[Node]:
        """The model's own nodes, without the written-out copies."""
        return [
            node for node, node_id in zip(self.nodes, self.ids, strict=True) if node.id == node_id
        ]

    def above(self, place: int) -> Iterator[int]:
        while (place := self.parents[place]) >= 0:
            yield place

    def title(self, place: int) -> str:
        """What to call a node: its name, or else its event, its branch or its kind."""
        body = self.bodies[place]
        return shortened(body.name or body.event or self.nodes[place].branch) or kind_name(
            body.kind
        )

    def label(self, place: int) -> str:
        """What to call a branch."""
        if label := shortened(self.nodes[place].branch):
            return label
        return tr("Option {n}", n=self.children[self.parents[place]].index(place) + 1)

    def describe(self, place: int) -> str:
        """Name a node so that a user can find it."""
        title, branch = self.title(place), shortened(self.nodes[place].branch)
        if branch and branch != title:
            return tr("“{node}” after “{branch}”", node=title, branch=branch)
        if self.parents[place] >= 0:
            parent = self.title(self.parents[place])
            return tr("“{node}” after “{branch}”", node=title, branch=parent)
        return f"“{title}”"

    def describe_branch(self, place: int) -> str:
        label, parent = shortened(self.nodes[place].branch), self.title(self.parents[place])
        return tr("Branch “{branch}” of “{node}”", branch=label, node=parent)


def kind_name(kind: str) -> str:
    return {"decision": tr("Decision"), "chance": tr("Chance"), "end": tr("End")}[kind]
