"""A tree with its typed figures alone, to edit while its solution is slow or refused."""

from collections.abc import Collection

from msgspec.structs import replace

from decisiontree import Model, Node, solve
from decisiontree.analysis.annotation import Annotations
from decisiontree.model.tree import Tree

from .scene import Scene


def draft_of(tree: Tree, opened: Collection[str]) -> Scene:
    """It is drawn from a plain tree with the same places, which stops at each stub."""
    header = replace(tree.header, typed_values=True)
    plain = Model.unchecked((_unlinked(tree, place) for place in tree.subtree()), header)
    return Scene(
        Annotations(solve(plain)),
        editing=True,
        display=replace(header.display, unsolved=True),
        opened=opened,
        worths=False,
        draft_of=tree,
    )


def _unlinked(tree: Tree, place: int) -> Node:
    body = tree.body(place)
    return replace(
        tree.node(place),
        id=tree.id_of(place),
        parent=tree.id_of(tree.parent(place)) if place else None,
        link=None,
        kind=body.kind,
        name=body.name,
        event=body.event,
        separate=True,
    )
