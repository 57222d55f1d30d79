"""What a dragged thing would do where it is now."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QPointF

from decisiontree import Model
from decisiontree.common.text import tr
from decisiontree.editing import branches, clips, subtrees
from decisiontree.model.naming import kind_name
from decisiontree.model.records import Kind
from decisiontree.model.tree import Tree

from ..document.fields import BRANCH_PARTS
from ..drawing.scene import Scene
from .hits import Hit


@dataclass(frozen=True)
class DropTarget:
    """Where a drop lands: on a node, or on the upper or lower half of its branch."""

    place: int
    on_branch: bool
    below: bool

    @staticmethod
    def at(scene: Scene, hit: Hit | None, point: QPointF) -> "DropTarget | None":
        if hit is None or not hit.in_tree:
            return None
        on_branch = hit.part in (*BRANCH_PARTS, "branch", "measure", "remark", "purchase")
        return DropTarget(
            hit.place, on_branch, on_branch and point.y() > scene.layout.centre(hit.place).y()
        )

    def owner(self, tree: Tree) -> tuple[str, int | None]:
        """The node that gains a branch, and where among its branches."""
        if not self.on_branch:
            return tree.node(self.place).id, None
        parent = tree.parent(self.place)
        return tree.node(parent).id, tree.children(parent).index(self.place) + self.below


@dataclass(frozen=True)
class Drop:
    """The edit that a drop would make. `change` returns the id of the node to select."""

    hint: str
    change: Callable[[Model], str]
    inserts: bool = False  # into the branch, rather than beside it
    warning: str = ""  # what the user must accept first


class Draggable(Protocol):
    icon: str

    def drop(self, tree: Tree, target: DropTarget | None, *, copying: bool) -> Drop | None: ...


class NewNode:
    """An item of the palette."""

    def __init__(self, kind: Kind) -> None:
        self.kind: Kind = kind
        self.icon: str = kind

    def drop(self, tree: Tree, target: DropTarget | None, *, copying: bool = False) -> Drop:
        kind, name = self.kind, kind_name(self.kind)
        if target is None:
            return Drop(tr("Start the tree"), lambda model: branches.start(model, kind))
        node_id = tree.node(target.place).id
        if target.on_branch:
            hint = tr("Insert: {kind}", kind=name)
            return Drop(hint, lambda model: branches.insert(model, node_id, kind), inserts=True)
        if tree.kind(target.place) == "end":
            hint = tr("Continue with: {kind}", kind=name)
        else:
            hint = tr("Add a branch: {kind}", kind=name)
        return Drop(hint, lambda model: branches.grow(model, node_id, kind))


class Subtree:
    """A node of the tree itself, with all that follows it."""

    def __init__(self, tree: Tree, place: int) -> None:
        self.place, self.id = place, tree.node(place).id
        self.icon: str = tree.kind(place)

    def drop(self, tree: Tree, target: DropTarget | None, *, copying: bool) -> Drop | None:
        if target is None or (target.place == self.place and not copying):
            return None
        owner, index = target.owner(tree)

        def copy(model: Model) -> str:
            return clips.paste(model, clips.copy(model, [self.id]), owner, index, home=True)[0]

        def move(model: Model) -> str:
            return subtrees.move(model, self.id, owner, index)

        return Drop(tr("Copy here"), copy) if copying else Drop(tr("Move here"), move)


class Graft:
    """A whole model, such as a case from the gallery."""

    icon = "book-open"

    def __init__(self, model: Model) -> None:
        self.model = model

    def drop(self, tree: Tree, target: DropTarget | None, *, copying: bool = False) -> Drop | None:
        if target is None:
            return None
        owner, index = target.owner(tree)
        return Drop(
            tr("Attach the case here"),
            lambda m: clips.graft(m, self.model, owner, index),
            warning=clips.unit_clash(tree.header, self.model),
        )
