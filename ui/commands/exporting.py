"""The File menu's exports: pictures, slides, workbooks, reports and print."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from decisiontree import Solution
from decisiontree.analysis.annotation import Annotations
from decisiontree.common.progress import Progress
from decisiontree.common.text import tr

from ..canvas.diagram_view import DiagramView
from ..common.language import current_language
from ..dialogs.export import ExportDialog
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

if TYPE_CHECKING:  # reports load when one is asked for
    from ..export.report.writing import Report, Request


def actions() -> dict[str, Action]:
    """In the order of the menu."""

    return {
        "export": Action(tr("Export…"), _export_what_shows, ("Ctrl+E",), "image-down", has_tree),
        "slides": Action(
            tr("Export the tree as slides…"), partial(export, kind=".pptx"), (), "", has_tree
        ),
        "workbook": Action(tr("Export a workbook…"), _workbook, (), "sheet", has_tree),
        "report": Action(tr("Write a report…"), _report, ("Ctrl+R",), "file-text", _has_a_story),
        "deck": Action(
            tr("Make a deck…"), partial(_report, kind=".pptx"), (), "presentation", _has_a_story
        ),
        "exercise": Action(
            tr("Write an exercise sheet…"), partial(_handout, answer=False), (), "", has_tree
        ),
        "model_answer": Action(
            tr("Write a model answer…"), partial(_handout, answer=True), (), "", has_tree
        ),
        "copy_picture": Action(
            tr("Copy picture"), _copy_what_shows, ("Ctrl+Shift+C",), "", has_tree
        ),
        "print": Action(tr("Print…"), _print_what_there_is, (Key.Print,), "printer", _has_a_story),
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
    suffix: str = "",
) -> bool:
    path = destination(parent, document, tr("Export"), {first: kinds[first]} | kinds, suffix)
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


def _print_what_there_is(tab: CommandTab) -> None:
    """The tree or, with none, the report of the studies."""
    if has_tree(tab.document):
        _print(tab.window(), tab.document, Options(opened=tab.document.opened))
    elif report := _report_of(tab):
        from ..export.report.writing import Request

        _print_report(tab.window(), tab.document, report, Request(current_language()))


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
    """Copy a picture of the tree to the clipboard, or else the `picture` that is given."""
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
    from ..export.printing import picture_pages

    annotations = _lazy_annotations(document)
    on_paper = replace(options, paper="a4")
    picture = attempt(parent, tr("Printing…"), lambda _: picture_for(annotations(), on_paper))
    if picture is None:
        return False
    is_wide = picture.bounds.width() > 1.2 * picture.bounds.height()
    pages = partial(picture_pages, picture, options)
    return preview(parent.window(), picture.title, pages, landscape=is_wide)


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


def _has_a_story(document: Document) -> bool:
    return has_tree(document) or bool(document.model.header.studies)


def _report_of(tab: CommandTab) -> "Report | None":
    from ..export.report.writing import Report

    annotations, opened = _lazy_annotations(tab.document), tab.document.opened
    if not _is_sound(tab):
        return None
    return attempt(tab.window(), tr("Working…"), lambda _: Report(annotations().solution, opened))


def _report(tab: CommandTab, kind: str | None = None) -> None:
    if report := _report_of(tab):
        _offer(tab, report, kind)


def _handout(tab: CommandTab, *, answer: bool) -> None:
    from ..export.report.handout import Handout

    annotations = _lazy_annotations(tab.document)
    if _is_sound(tab) and (
        handout := attempt(
            tab.window(), tr("Working…"), lambda _: Handout(annotations().solution, answer=answer)
        )
    ):
        _offer(tab, handout, suffix=" – " + handout.caption())


def _offer(tab: CommandTab, report: "Report", kind: str | None = None, suffix: str = "") -> None:
    """The `suffix` ends the file's suggested name."""
    from ..dialogs.report import ReportDialog

    def save(dialog: ReportDialog) -> bool:
        kind, request = dialog.kind.key, dialog.request
        return _write(
            dialog,
            tab.document,
            {kind: report_formats()[kind]},
            kind,
            lambda path, progress: dialog.report.write(path, request, progress),
            suffix,
        )

    def print_out(dialog: ReportDialog) -> bool:
        return _print_report(dialog, tab.document, dialog.report, dialog.request)

    accepted(ReportDialog(tab.window(), report, save, print_out, kind))


def _print_report(
    parent: QWidget, document: Document, report: "Report", request: "Request"
) -> bool:
    from ..dialogs.printing import preview
    from ..export.report.preview import for_printing

    work = partial(report.leaves, ".pdf", replace(request, template=None))
    leaves = attempt(parent, tr("Printing…"), work)
    return leaves is not None and preview(
        parent.window(), document.name, partial(for_printing, leaves)
    )
