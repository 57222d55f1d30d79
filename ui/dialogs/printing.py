"""The print preview, and the progress of printing."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QProgressDialog, QWidget

from decisiontree.common.text import tr

from ..export.printing import Page, chosen_pages, print_pages, printable_size, printer_for
from ..widgets.controls import accepted
from .saving import attempt


def preview(
    parent: QWidget,
    title: str,
    pages_on: Callable[[QSizeF], list[Page]],
    *,
    landscape: bool = False,
) -> bool:
    """Whether the user went on to print. `pages_on` is given the size of the paper."""
    printer = printer_for(title, landscape=landscape)
    dialog = QPrintPreviewDialog(printer, parent)
    dialog.paintRequested.connect(lambda chosen: print_on(chosen, dialog, pages_on))
    dialog.resize(900, 660)
    return accepted(dialog)


def print_on(printer: QPrinter, parent: QWidget, pages_on: Callable[[QSizeF], list[Page]]) -> None:
    paper = printable_size(printer)
    pages = attempt(parent, tr("Printing…"), lambda _: pages_on(paper)) or []
    pages = chosen_pages(printer, pages)
    # A printer belongs to the window's thread. Setting the value keeps the window alive.
    progress = QProgressDialog(tr("Printing…"), tr("Cancel"), 0, len(pages), parent)
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(300)

    def go_on(number: int) -> bool:
        progress.setValue(number)
        return not progress.wasCanceled()

    print_pages(printer, pages, go_on)
    progress.reset()
    progress.deleteLater()
