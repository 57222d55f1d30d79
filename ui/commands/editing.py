"""What the Edit, Insert and View menus do to the open tree."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from decisiontree import DecisionTreeError, EditError, Model, dumps, loads
from decisiontree.common.text import tr
from decisiontree.editing import appearance, branches, clips, stages, structure
from decisiontree.files.tables import sheets
from decisiontree.model.outline import openable
from decisiontree.model.records import Kind
from decisiontree.model.tree import Tree

from ..dialogs.add_test import AddTestDialog, obstacle
from ..widgets.controls import accepted
from . import importing
from .interfaces import CommandTab, CommandWindow

_CLIP = "application/x-decisiontree"
_SOURCE = "application/x-decisiontree-source"  # the token of the document that it came from


def _for_each(tab: CommandTab, title: str, change: Callable[[Model, str], object]) -> None:
    ids = tab.document.records
    tab.document.edit(title, lambda model: [change(model, each) for each in ids if each in model])


def add_child(tab: CommandTab) -> None:
    if tab.document.place is not None:
        tab.canvas.add_branch(tab.document.place)
    elif not len(tab.document.tree):
        tab.canvas.edit_and_select(
            tr("Start the tree"), lambda model: branches.start(model, "decision")
        )
        tab.canvas.editor.open(0, "name")


def add_sibling(tab: CommandTab) -> None:
    tree, place = tab.document.tree, tab.document.place
    if not place or tab.document.selected_stage is not None:
        add_child(tab)
        return
    parent = tree.parent(place)
    index = tree.children(parent).index(place) + 1
    if tab.canvas.add_branch_at(tree.node(parent).id, index):
        rename(tab)


def rename(tab: CommandTab) -> None:
    if (place := tab.document.place) is not None:
        is_branch = place and tab.document.selected_stage is None
        tab.canvas.editor.open(place, "label" if is_branch else "name")


def insert_before(tab: CommandTab, kind: Kind) -> None:
    node_id = tab.document.tree.node(tab.document.place or 0).id
    insert = branches.insert if tab.document.selected_stage is None else stages.insert_before
    tab.canvas.edit_and_select(
        tr("Insert a node"), lambda model: insert(model, node_id, kind), at_stage=True
    )


def convert(tab: CommandTab, kind: Kind) -> None:
    if len(tab.document.tree):
        _for_each(
            tab, tr("Change the kind"), lambda model, each: branches.convert(model, each, kind)
        )
    else:
        tab.canvas.edit_and_select(tr("Start the tree"), lambda model: branches.start(model, kind))


def delete(tab: CommandTab) -> None:
    document, ids = tab.document, tab.document.records
    tree, place = document.tree, min(document.places)
    if document.selected_stage is not None:
        document.edit(tr("Delete"), lambda model: stages.remove(model, ids[0]))
        document.select([])  # what is left at this place is another stage
        return
    document.edit(tr("Delete"), lambda model: branches.delete(model, ids))
    if place and not document.selection:
        document.select([tree.id_of(tree.parent(place))], at_stage=True)


def shift(tab: CommandTab, step: int) -> None:
    """Move a branch up or down among its siblings."""
    node_id = tab.document.tree.node(tab.document.place or 0).id

    def change(model: Model) -> str:
        structure.set_position(model, node_id, max(0, structure.position(model, node_id) + step))
        return node_id

    tab.canvas.edit_and_select(tr("Move here"), change)


def toggle_fold(tab: CommandTab) -> None:
    document = tab.document
    tree, place = document.tree, document.place or 0
    as_stages = document.shows_stages  # there a node is folded for all its copies
    folded = not (tree.body if as_stages else tree.node)(place).folded
    if folded and not as_stages and place in (copies := openable(tree)):
        ids = [tree.id_of(each) for each in document.places if each in copies]
        opening = tree.id_of(place) not in document.opened
        (document.open_copies if opening else document.close_copies)(ids)
        return

    def fold(model: Model, node_id: str) -> None:
        node = model.body(node_id) if as_stages else model[node_id]
        model.update(node.id, folded=folded and node.kind != "end")

    _for_each(tab, tr("Fold or unfold"), fold)


def close_copies(tab: CommandTab) -> None:
    tab.document.select([])
    tab.document.close_copies(tab.document.opened)


def unfold_all(tab: CommandTab) -> None:
    tab.document.edit(tr("Fold or unfold"), appearance.unfold_all)


def select_ends(tab: CommandTab) -> None:
    """The ends after the selected nodes, or all of them."""
    document, tree = tab.document, tab.document.tree
    tops = document.places or range(min(1, len(tree)))
    below = (place for top in tops for place in tree.subtree(top))
    document.select(tree.id_of(place) for place in below if tree.kind(place) == "end")


def copy(tab: CommandTab, *, cutting: bool = False) -> None:
    tab.document.cut_twins = {}
    clip = clips.copy(tab.document.model, tab.document.records, cutting=cutting)
    data = QMimeData()
    data.setData(_CLIP, dumps(clip))
    data.setData(_SOURCE, tab.document.token.encode())
    tree = Tree(clip)
    outline = (
        "\t" * min(tree.depth(p) - 1, 40) + (tree.node(p).branch or tree.title(p))
        for p in range(1, len(tree))
    )
    data.setText("\n".join(outline))
    QGuiApplication.clipboard().setMimeData(data)


def cut(tab: CommandTab) -> None:
    copy(tab, cutting=True)
    tab.document.cut_twins = clips.twins_outside(tab.document.model, tab.document.records)
    delete(tab)


def paste(window: CommandWindow, *, linked: bool = False) -> None:
    """Onto every selected node, so that one subtree can be appended to many ends.

    Cells from a spreadsheet are imported instead.
    """
    tab = window.current_tab
    document, data = tab.document, QGuiApplication.clipboard().mimeData()
    if data and not data.hasFormat(_CLIP) and sheets.looks_like_table(text := data.text()):
        importing.table(window, lambda: [sheets.from_text(text)])
        return
    targets: list[str | None] = [*document.records] if len(document.tree) else [None]
    try:
        if not (data and data.hasFormat(_CLIP)):
            raise EditError(tr("Copy a node first."))
        if not targets:
            raise EditError(tr("Select the node to paste onto."))
        clip = loads(bytes(data.data(_CLIP).data()))
    except DecisionTreeError as error:
        document.said.emit(str(error))
        return
    same_document = bytes(data.data(_SOURCE).data()) == document.token.encode()

    def change(model: Model) -> str:
        twins = document.cut_twins
        return clips.paste_onto_each(
            model, clip, targets, home=same_document, linked=linked, twins=twins
        )[0]

    tab.canvas.edit_and_select(
        tr("Paste"), change, "" if same_document else clips.unit_clash(document.model.header, clip)
    )


def add_test(tab: CommandTab) -> None:
    document = tab.document
    if reason := obstacle(document.model):
        document.said.emit(reason)
        return
    dialog = AddTestDialog(document, tab.window())
    if accepted(dialog):
        document.select_record(dialog.created)
        tab.canvas.fit(with_text=True)


def add_text(tab: CommandTab) -> None:
    canvas = tab.canvas
    at = (
        canvas.pointer
        if canvas.pointer and canvas.visible().contains(canvas.pointer)
        else canvas.visible().center()
    )
    canvas.editor.open_text(len(tab.document.model.header.texts), at)


def set_view(tab: CommandTab, **fields: Any) -> None:
    tab.document.edit(tr("Change the view"), lambda model: appearance.set_display(model, **fields))


def reset_layout(tab: CommandTab) -> None:
    tab.document.edit(tr("Reset nudges"), appearance.reset_nudges)
