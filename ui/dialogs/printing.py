"""The print preview, and the progress of printing."""

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QProgressDialog, QWidget

from decisiontree.common.text import tr

from ..export.options import Options
from ..export.pages import on_paper
from ..export.picture import Picture
from ..export.printing import chosen_pages, print_pages, printable_size, printer_for
from ..widgets.controls import accepted
from .saving import attempt


def preview(parent: QWidget, picture: Picture, options: Options) -> bool:
    """Whether the user went on to print."""
    printer = printer_for(picture)
    dialog = QPrintPreviewDialog(printer, parent)
    dialog.paintRequested.connect(lambda chosen: print_on(chosen, dialog, picture, options))
    dialog.resize(900, 660)
    return accepted(dialog)


def print_on(printer: QPrinter, parent: QWidget, picture: Picture, options: Options) -> None:
    paper = printable_size(printer)
    pages = attempt(parent, tr("Printing…"), lambda _: on_paper(picture, [paper])) or []
    pages = chosen_pages(printer, pages)
    # A printer belongs to the window's thread. Setting the value keeps the window alive.
    progress = QProgressDialog(tr("Printing…"), tr("Cancel"), 0, len(pages), parent)
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(300)

    def go_on(number: int) -> bool:
        progress.setValue(number)
        return not progress.wasCanceled()

    print_pages(printer, picture, pages, options, go_on)
    progress.reset()
    progress.deleteLater()
