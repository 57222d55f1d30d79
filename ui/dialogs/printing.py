"""Print a sheet, with a preview."""

from dataclasses import replace

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPainter
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QProgressDialog, QWidget

from decisiontree.common.text import tr

from ..drawing.typeset import printable
from ..export.options import SCREEN_DPI, Options
from ..export.pages import on_paper
from ..export.picture import Picture
from ..widgets.plain import accepted
from .saving import attempt


def preview(parent: QWidget, sheet: Picture, options: Options) -> bool:
    """Whether the user went on to print."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(printable(sheet.title))
    if sheet.bounds.width() > 1.2 * sheet.bounds.height():
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    dialog = QPrintPreviewDialog(printer, parent)
    dialog.paintRequested.connect(lambda chosen: print_on(chosen, dialog, sheet, options))
    dialog.resize(900, 660)
    return accepted(dialog)


def print_on(printer: QPrinter, parent: QWidget, sheet: Picture, options: Options) -> None:
    scale = printer.resolution() / SCREEN_DPI
    paper = QSizeF(printer.pageRect(QPrinter.Unit.DevicePixel).size()) / scale
    pages = attempt(parent, tr("Printing…"), lambda _: on_paper(sheet, [paper])) or []
    if printer.fromPage():
        pages = pages[printer.fromPage() - 1 : printer.toPage()]
    # A printer belongs to the window's thread. Setting the value keeps the window alive.
    progress = QProgressDialog(tr("Printing…"), tr("Cancel"), 0, len(pages), parent)
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(300)
    painter = QPainter()
    if pages and painter.begin(printer):
        painter.scale(scale, scale)
        for number, page in enumerate(pages):
            progress.setValue(number)
            if progress.wasCanceled():
                printer.abort()
                break
            if number:
                printer.newPage()
            page.paint(painter, sheet, replace(options, transparent=True))
        painter.end()
    progress.reset()
    progress.deleteLater()
