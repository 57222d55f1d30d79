"""The File menu's ways out: pictures, slides, workbooks, reports and print."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from decisiontree import Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr

from ..dialogs import export as export_dialog
from ..dialogs import report as report_dialog
from ..dialogs.export import ExportDialog
from ..dialogs.saving import attempt, destination
from ..document.document import Document
from ..export import files, images
from ..export.clipboard import picture_data
from ..export.options import PLAIN, Options
from ..export.parts import scene_for
from ..export.picture import Picture
from ..widgets.plain import accepted, ask
from .action import Action, Key, drawn
from .page import Page


def actions() -> dict[str, Action]:
    """In the order of the menu."""

    def plainly(deed: Callable[[QWidget, Document, Options], bool]) -> Callable[[Page], bool]:
        return lambda page: deed(page, page.document, PLAIN)

    return {
        "export": Action(tr("Export…"), export, ("Ctrl+E",), "image-down", drawn),
        "slides": Action(
            tr("Export slides…"), partial(export, kind=".pptx"), (), "presentation", drawn
        ),
        "workbook": Action(tr("Export a workbook…"), _workbook, (), "sheet", drawn),
        "report": Action(tr("Write a report…"), _report, ("Ctrl+R",), "file-text", drawn),
        "copy_picture": Action(tr("Copy picture"), plainly(_copy), ("Ctrl+Shift+C",), "", drawn),
        "print": Action(tr("Print…"), plainly(_print), (Key.Print,), "printer", drawn),
    }


def _solver(document: Document) -> Callable[[], Annotations]:
    """For another thread, which solves the model if the window has not yet done so."""
    tree, scene = document.tree, document.scene
    return cache(lambda: scene.annotations if scene else Annotations(Solution(tree)))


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


def export(page: Page, kind: str | None = None) -> None:
    document, annotations = page.document, _solver(page.document)

    def save(dialog: ExportDialog) -> bool:
        options = dialog.options
        return _write(
            dialog,
            document,
            export_dialog.kinds(),
            dialog.kind.key,
            lambda path, progress: files.export(annotations(), path, options, progress),
        )

    deeds: dict[str, Callable[[ExportDialog], bool]] = {
        tr("Copy picture"): lambda dialog: _copy(dialog, document, dialog.options),
        tr("Print…"): lambda dialog: _print(dialog, document, dialog.options),
        tr("Export…"): save,
    }
    accepted(ExportDialog(page.window(), document, annotations, deeds, kind))


def _copy(parent: QWidget, document: Document, options: Options) -> bool:
    annotations = _solver(document)
    image = attempt(
        parent,
        tr("Exporting…"),
        lambda progress: images.bitmap(
            Picture(scene_for(annotations(), options)), options, progress
        ),
    )
    if image is not None:
        QGuiApplication.clipboard().setMimeData(picture_data(image))
        document.said.emit(tr("The picture is on the clipboard."))
    return image is not None


def _print(parent: QWidget, document: Document, options: Options) -> bool:
    from ..dialogs.printing import preview

    annotations = _solver(document)
    sheet = attempt(parent, tr("Printing…"), lambda _: Picture(scene_for(annotations(), options)))
    return sheet is not None and preview(parent.window(), sheet, options)


def _is_sound(page: Page) -> bool:
    """Said before any question is asked. The writers check again, once the model is solved."""
    if problems := page.document.problems:
        ask(page.window(), tr("Mend the model’s problems first."), problems[0].message)
    return not problems


def _workbook(page: Page) -> None:
    annotations = _solver(page.document)
    if _is_sound(page):
        _write(
            page,
            page.document,
            {".xlsx": tr("Excel workbook")},
            ".xlsx",
            lambda path, progress: files.export(annotations(), path, PLAIN, progress),
        )


def _report(page: Page) -> None:
    from ..export.report.writing import write_report

    if not _is_sound(page):
        return
    annotations, dialog = _solver(page.document), report_dialog.ReportDialog(page.window())
    if not accepted(dialog):
        return
    kind, language, appendix = dialog.kind.key, dialog.language.key, dialog.appendix.isChecked()

    def write(path: Path, progress: Progress) -> None:
        write_report(annotations().solution, path, language, appendix=appendix, progress=progress)

    _write(page, page.document, report_dialog.kinds(), kind, write)
