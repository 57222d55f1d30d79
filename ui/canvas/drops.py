"""What a dragged thing would do where it is now."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QPointF

from decisiontree import Model
from decisiontree.common.text import tr
from decisiontree.editing import branches, clips, stages, subtrees
from decisiontree.model.naming import kind_name
from decisiontree.model.records import Kind
from decisiontree.model.stages import stages_of
from decisiontree.model.tree import Tree

from ..document.fields import BRANCH_PARTS
from ..drawing.scene import Scene
from ..drawing.stages.patch import Slot
from .hits import Hit

_ALSO_OF_A_BRANCH = (
    "branch", "outcome", "measure", "remark", "purchase", "share", "worth", "signpost",
)  # fmt: skip


@dataclass(frozen=True)
class DropTarget:
    """Where a drop lands: on a node, on the upper or lower half of its branch, or in a `slot`."""

    place: int
    on_branch: bool
    below: bool
    slot: Slot | None = None  # before the stage at `place`, or after its ends

    @staticmethod
    def at(scene: Scene, hit: Hit | None, point: QPointF) -> "DropTarget | None":
        if scene.stages and not (hit and hit.part == "node"):
            for slot in scene.stages.slots:
                if slot.left <= point.x() <= slot.right and slot.top <= point.y() <= slot.bottom:
                    return DropTarget(scene.tree.place_of(slot.stage), False, False, slot)
        if hit is None or not hit.in_tree:
            return None
        on_branch = hit.part in (*BRANCH_PARTS, *_ALSO_OF_A_BRANCH)
        return DropTarget(
            hit.place, on_branch, on_branch and point.y() > scene.layout.level_line(hit.place).y1()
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
    at_stage: bool = False  # what it selects is a stage, and not the branch to one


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
        if slot := target.slot:
            insert = stages.insert_after if slot.after else stages.insert_before
            hint = tr("On every path through here: {kind}", kind=name)
            return Drop(hint, lambda model: insert(model, slot.stage, kind), at_stage=True)
        if target.on_branch:
            hint = tr("Insert: {kind}", kind=name)
            return Drop(hint, lambda model: branches.insert(model, node_id, kind), inserts=True)
        if tree.kind(target.place) == "end":
            hint = tr("Continue with: {kind}", kind=name)
        else:
            hint = tr("Add a branch: {kind}", kind=name)
        return Drop(hint, lambda model: branches.grow(model, node_id, kind))

    def on_every_path(self, tree: Tree, after: int | None) -> Drop:
        """Add the node as a stage after the one at `after` or, with None, after the last."""
        kind, hint = self.kind, tr("On every path through here: {kind}", kind=kind_name(self.kind))
        if after is None:
            return Drop(hint, lambda model: stages.append(model, kind), at_stage=True)
        return Drop(
            hint, lambda model: stages.insert_after(model, tree.node(after).id, kind), at_stage=True
        )


class Subtree:
    """A node of the tree itself, with all that follows it."""

    def __init__(self, tree: Tree, place: int) -> None:
        self.place, self.id = place, tree.node(place).id
        self.icon: str = tree.kind(place)

    def drop(self, tree: Tree, target: DropTarget | None, *, copying: bool) -> Drop | None:
        if target is None or target.slot or (target.place == self.place and not copying):
            return None
        owner, index = target.owner(tree)

        def copy(model: Model) -> str:
            return clips.paste(model, clips.copy(model, [self.id]), owner, index, home=True)[0]

        def move(model: Model) -> str:
            return subtrees.move(model, self.id, owner, index)

        return Drop(tr("Copy here"), copy) if copying else Drop(tr("Move here"), move)


class DraggedStage:
    """A node that is drawn once for all paths, or an end that is to lead on to one."""

    def __init__(self, tree: Tree, place: int) -> None:
        self.place, self.id = place, tree.node(place).id
        self.icon: str = tree.kind(place)

    def drop(self, tree: Tree, target: DropTarget | None, *, copying: bool) -> Drop | None:
        if target is None or target.on_branch or tree.kind(target.place) == "end":
            return None
        other, name = tree.node(target.place).id, tree.title(target.place)
        if target.slot and target.slot.after:
            return None
        if tree.kind(self.place) == "end":
            hint = tr("Go on to “{name}”", name=name)
            return Drop(hint, lambda model: stages.lead_to(model, self.id, other))
        graph = stages_of(tree)
        if other == self.id or (graph.onward(self.id) == [other] and not graph.back):
            return None  # it is there already
        hint = tr("Know “{name}” just before “{other}”", name=tree.title(self.place), other=name)
        return Drop(hint, lambda model: stages.move(model, self.id, other), at_stage=True)


class Graft:
    """A whole model, such as a case from the gallery."""

    icon = "book-open"

    def __init__(self, model: Model) -> None:
        self.model = model

    def drop(self, tree: Tree, target: DropTarget | None, *, copying: bool = False) -> Drop | None:
        if target is None or target.slot:
            return None
        owner, index = target.owner(tree)
        return Drop(
            tr("Attach the case here"),
            lambda m: clips.graft(m, self.model, owner, index),
            warning=clips.unit_clash(tree.header, self.model),
        )
