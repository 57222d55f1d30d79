"""What the Edit, Insert and View menus do to the open tree."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from decisiontree import DecisionTreeError, EditError, Model, dumps, loads
from decisiontree.common.text import tr
from decisiontree.editing import appearance, branches, clips, structure
from decisiontree.files.tables import sheets
from decisiontree.model.records import Kind
from decisiontree.model.tree import Tree

from ..dialogs.add_test import AddTestDialog, obstacle
from ..widgets.plain import accepted
from . import importing
from .page import Page

if TYPE_CHECKING:
    from .main_window import MainWindow

_CLIP = "application/x-decisiontree"
_SOURCE = "application/x-decisiontree-source"  # the token of the document that it came from


def _for_each(page: Page, title: str, change: Callable[[Model, str], object]) -> None:
    ids = page.document.records
    page.document.edit(title, lambda model: [change(model, each) for each in ids if each in model])


def add_child(page: Page) -> None:
    if page.document.place is not None:
        page.canvas.add_branch(page.document.place)
    elif not len(page.document.tree):
        page.canvas.make(tr("Start the tree"), lambda model: branches.start(model, "decision"))
        page.canvas.editor.open(0, "name")


def add_sibling(page: Page) -> None:
    tree, place = page.document.tree, page.document.place
    if not place:
        add_child(page)
        return
    parent = tree.parent(place)
    index = tree.children(parent).index(place) + 1
    if page.canvas.make(
        tr("Add a branch"), lambda m: branches.add(m, tree.node(parent).id, index=index)
    ):
        rename(page)


def rename(page: Page) -> None:
    if (place := page.document.place) is not None:
        page.canvas.editor.open(place, "label" if place else "name")


def insert_before(page: Page, kind: Kind) -> None:
    node_id = page.document.tree.node(page.document.place or 0).id
    page.canvas.make(tr("Insert a node"), lambda model: branches.insert(model, node_id, kind))


def convert(page: Page, kind: Kind) -> None:
    if len(page.document.tree):
        _for_each(
            page, tr("Change the kind"), lambda model, each: branches.convert(model, each, kind)
        )
    else:
        page.canvas.make(tr("Start the tree"), lambda model: branches.start(model, kind))


def delete(page: Page) -> None:
    document, ids = page.document, page.document.records
    tree, place = document.tree, min(document.places)
    document.edit(tr("Delete"), lambda model: branches.delete(model, ids))
    if place and not document.selection:
        document.select([tree.id_of(tree.parent(place))])


def shift(page: Page, step: int) -> None:
    """Move a branch up or down among its siblings."""
    node_id = page.document.tree.node(page.document.place or 0).id

    def change(model: Model) -> str:
        structure.set_position(model, node_id, max(0, structure.position(model, node_id) + step))
        return node_id

    page.canvas.make(tr("Move here"), change)


def toggle_fold(page: Page) -> None:
    document = page.document
    folded = not document.tree.node(document.place or 0).folded

    def fold(model: Model, node_id: str) -> None:
        model.update(node_id, folded=folded and model[node_id].kind != "end")

    _for_each(page, tr("Fold or unfold"), fold)


def unfold_all(page: Page) -> None:
    page.document.edit(tr("Fold or unfold"), appearance.unfold_all)


def select_ends(page: Page) -> None:
    """The ends after the selected nodes, or all of them."""
    document, tree = page.document, page.document.tree
    tops = document.places or range(min(1, len(tree)))
    below = (place for top in tops for place in tree.subtree(top))
    document.select(tree.id_of(place) for place in below if tree.kind(place) == "end")


def copy(page: Page, *, cutting: bool = False) -> None:
    page.document.cut_twins = {}
    clip = clips.copy(page.document.model, page.document.records, cutting=cutting)
    data = QMimeData()
    data.setData(_CLIP, dumps(clip))
    data.setData(_SOURCE, page.document.token.encode())
    tree = Tree(clip)
    outline = (
        "\t" * min(tree.depth(p) - 1, 40) + (tree.node(p).branch or tree.title(p))
        for p in range(1, len(tree))
    )
    data.setText("\n".join(outline))
    QGuiApplication.clipboard().setMimeData(data)


def cut(page: Page) -> None:
    copy(page, cutting=True)
    page.document.cut_twins = clips.twins_outside(page.document.model, page.document.records)
    delete(page)


def paste(page: Page, *, linked: bool = False) -> None:
    """Onto every selected node, so that one subtree can be appended to many ends.

    Cells from a spreadsheet are imported instead.
    """
    document, data = page.document, QGuiApplication.clipboard().mimeData()
    if data and not data.hasFormat(_CLIP) and sheets.looks_like_table(text := data.text()):
        importing.table(cast("MainWindow", page.window()), lambda: [sheets.from_text(text)])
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
    home = bytes(data.data(_SOURCE).data()) == document.token.encode()

    def change(model: Model) -> str:
        twins = document.cut_twins
        return clips.paste_onto_each(model, clip, targets, home=home, linked=linked, twins=twins)[0]

    page.canvas.make(
        tr("Paste"), change, "" if home else clips.unit_clash(document.model.header, clip)
    )


def add_test(page: Page) -> None:
    document = page.document
    if reason := obstacle(document.model):
        document.said.emit(reason)
        return
    dialog = AddTestDialog(document, page)
    if accepted(dialog):
        document.select_record(dialog.created)
        page.canvas.fit(with_text=True)


def add_text(page: Page) -> None:
    canvas = page.canvas
    at = (
        canvas.pointer
        if canvas.pointer and canvas.visible().contains(canvas.pointer)
        else canvas.visible().center()
    )
    canvas.editor.open_text(len(page.document.model.header.texts), at)


def set_view(page: Page, **fields: Any) -> None:
    page.document.edit(tr("Change the view"), lambda model: appearance.set_display(model, **fields))


def reset_layout(page: Page) -> None:
    page.document.edit(tr("Reset nudges"), appearance.reset_nudges)
