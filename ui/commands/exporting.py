"""The File menu's exports: pictures, slides, workbooks, reports and print."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from decisiontree import Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr

from ..canvas.diagram_view import DiagramView
from ..dialogs.export import ExportDialog
from ..dialogs.report import ReportDialog
from ..dialogs.saving import attempt, destination
from ..document.document import Document
from ..export import files, images
from ..export.clipboard import picture_data
from ..export.diagram_picture import DiagramPicture
from ..export.formats import picture_formats, report_formats, tree_formats, workbook_formats
from ..export.options import PLAIN, Options
from ..export.parts import picture_for
from ..export.picture import Picture
from ..widgets.controls import accepted, ask
from .action import Action, Key, has_tree
from .interfaces import CommandTab


def actions() -> dict[str, Action]:
    """In the order of the menu."""

    return {
        "export": Action(tr("Export…"), _export_what_shows, ("Ctrl+E",), "image-down", has_tree),
        "slides": Action(
            tr("Export slides…"), partial(export, kind=".pptx"), (), "presentation", has_tree
        ),
        "workbook": Action(tr("Export a workbook…"), _workbook, (), "sheet", has_tree),
        "report": Action(tr("Write a report…"), _report, ("Ctrl+R",), "file-text", has_tree),
        "copy_picture": Action(
            tr("Copy picture"), _copy_what_shows, ("Ctrl+Shift+C",), "", has_tree
        ),
        "print": Action(tr("Print…"), _print_tree, (Key.Print,), "printer", has_tree),
    }


def _lazy_annotations(document: Document) -> Callable[[], Annotations]:
    """A function for a worker thread. It solves the model, unless the window already has."""
    tree, known = document.tree, document.solution and document.solved.scene.annotations
    return cache(lambda: known or Annotations(Solution(tree)))


def _write(
    parent: QWidget,
    document: Document,
    kinds: dict[str, str],
    first: str,
    write: Callable[[Path, Progress], None],
) -> bool:
    path = destination(parent, document, tr("Export"), {first: kinds[first]} | kinds)
    if path is None:
        return False

    def work(progress: Progress) -> bool:
        write(path, progress)
        return True

    if written := attempt(parent, tr("Exporting…"), work):
        document.said.emit(tr("Exported to {path}", path=path))
    return bool(written)


def _diagram_in_sight(tab: CommandTab) -> DiagramPicture | None:
    view = tab.viewport
    if isinstance(view, DiagramView) and view.isVisible() and view.diagram:
        return DiagramPicture(view.diagram)
    return None


def _export_what_shows(tab: CommandTab) -> None:
    if picture := _diagram_in_sight(tab):
        write = partial(images.export, picture)
        _write(tab.window(), tab.document, picture_formats(), ".png", write)
    else:
        export(tab)


def _copy_what_shows(tab: CommandTab) -> None:
    options = Options(opened=tab.document.opened)
    _copy(tab.window(), tab.document, options, _diagram_in_sight(tab))


def _print_tree(tab: CommandTab) -> None:
    _print(tab.window(), tab.document, Options(opened=tab.document.opened))


def export(tab: CommandTab, kind: str | None = None) -> None:
    document, annotations = tab.document, _lazy_annotations(tab.document)

    def save(dialog: ExportDialog) -> bool:
        options = dialog.options
        return _write(
            dialog,
            document,
            tree_formats(),
            dialog.kind.key,
            lambda path, progress: files.export(annotations(), path, options, progress),
        )

    handlers: dict[str, Callable[[ExportDialog], bool]] = {
        tr("Copy picture"): lambda dialog: _copy(dialog, document, dialog.options),
        tr("Print…"): lambda dialog: _print(dialog, document, dialog.options),
        tr("Export…"): save,
    }
    accepted(ExportDialog(tab.window(), document, annotations, handlers, kind))


def _copy(
    parent: QWidget, document: Document, options: Options, picture: Picture | None = None
) -> bool:
    """Of the tree, unless another `picture` is given."""
    annotations = _lazy_annotations(document)
    image = attempt(
        parent,
        tr("Exporting…"),
        lambda progress: images.bitmap(
            picture or picture_for(annotations(), options), options, progress
        ),
    )
    if image is not None:
        QGuiApplication.clipboard().setMimeData(picture_data(image))
        document.said.emit(tr("The picture is on the clipboard."))
    return image is not None


def _print(parent: QWidget, document: Document, options: Options) -> bool:
    from ..dialogs.printing import preview

    annotations = _lazy_annotations(document)
    picture = attempt(parent, tr("Printing…"), lambda _: picture_for(annotations(), options))
    return picture is not None and preview(parent.window(), picture, options)


def _is_sound(tab: CommandTab) -> bool:
    """If not, say so before any dialog opens. The writers check again once it is solved."""
    if problems := tab.document.problems:
        ask(tab.window(), tr("Mend the model’s problems first."), problems[0].message)
    return not problems


def _workbook(tab: CommandTab) -> None:
    annotations = _lazy_annotations(tab.document)
    if _is_sound(tab):
        _write(
            tab.window(),
            tab.document,
            workbook_formats(),
            ".xlsx",
            lambda path, progress: files.export(annotations(), path, PLAIN, progress),
        )


def _report(tab: CommandTab) -> None:
    from ..export.report.writing import write_report

    if not _is_sound(tab):
        return
    annotations, dialog = _lazy_annotations(tab.document), ReportDialog(tab.window())
    if not accepted(dialog):
        return
    kind, language, appendix = dialog.kind.key, dialog.language.key, dialog.appendix.isChecked()
    opened = tab.document.opened

    def write(path: Path, progress: Progress) -> None:
        solution = annotations().solution
        write_report(solution, path, language, appendix=appendix, opened=opened, progress=progress)

    _write(tab.window(), tab.document, report_formats(), kind, write)
