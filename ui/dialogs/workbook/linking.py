"""Link a workbook, change a link, or write a path back, each with its dialogs."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from decisiontree.common.progress import Progress
from decisiontree.common.text import tr
from decisiontree.files import disk, linked
from decisiontree.files.opening import naming
from decisiontree.spreadsheet.links import WorkbookLink

from ...document.document import Document
from ...widgets.controls import accepted
from ..saving import attempt, destination, sources
from .dialog import WorkbookDialog
from .sheet_view import OpenWorkbook


def choose_file(parent: QWidget, document: Document) -> Path | None:
    filters = [f"{tr('Excel workbooks')} (*.xlsx *.xlsm)"]
    chosen = sources(parent, tr("Link a workbook"), filters, document)
    return disk.real(chosen[0]) if chosen else None


def link(
    parent: QWidget,
    document: Document,
    path: Path,
    *,
    into_open_tree: bool,
    position: int | None = None,
) -> WorkbookDialog | None:
    """The dialog, if the user finished it."""

    def read(_: Progress) -> OpenWorkbook:
        with naming(path):
            return OpenWorkbook.read(path)

    if (workbook := attempt(parent, tr("Opening…"), read)) is None:
        return None
    dialog = WorkbookDialog(
        parent, workbook, document, into_open_tree=into_open_tree, position=position
    )
    return dialog if accepted(dialog) else None


def change_link(parent: QWidget, document: Document, position: int, *, elsewhere: bool) -> None:
    """With `elsewhere`, or if the file has gone, the user first says which file it is now."""
    known = Path(document.model.header.workbooks[position].path)
    path = choose_file(parent, document) if elsewhere or not disk.exists(known) else known
    if path:
        link(parent, document, path, into_open_tree=True, position=position)


def write_path(parent: QWidget, document: Document) -> None:
    """Each linked workbook, with the inputs of the path to the selected node."""
    solution, place = document.solution, document.place
    if solution is None or place is None or document.is_picking:
        return
    scope, links = solution.at(place).scope, solution.tree.header.workbooks

    def write(link: WorkbookLink, target: Path, _: Progress) -> bool:
        linked.write_copy(link, scope, target, links)
        return True

    for each in links:
        kinds = {Path(each.path).suffix.lower(): tr("Excel workbooks")}
        title = tr("Write this path to a copy of “{name}”", name=each.file_name)
        if (target := destination(parent, document, title, kinds)) is None:
            return
        if attempt(parent, tr("Saving…"), partial(write, each, target)):
            document.said.emit(tr("Written to {path}.", path=target))
