"""Put a picture on a printer's pages."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageLayout, QPainter
from PySide6.QtPrintSupport import QPrinter

from ..drawing.typeset import printable
from .options import SCREEN_DPI, Options
from .pages import PaperPage
from .picture import Picture


def printer_for(picture: Picture) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(printable(picture.title))
    if picture.bounds.width() > 1.2 * picture.bounds.height():
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    return printer


def printable_size(printer: QPrinter) -> QSizeF:
    """In the pixels of a screen."""
    return QSizeF(printer.pageRect(QPrinter.Unit.DevicePixel).size()) / _scale(printer)


def chosen_pages(printer: QPrinter, pages: list[PaperPage]) -> list[PaperPage]:
    """Those in the range that the user gave, if any."""
    return pages[printer.fromPage() - 1 : printer.toPage()] if printer.fromPage() else pages


def print_pages(
    printer: QPrinter,
    picture: Picture,
    pages: Sequence[PaperPage],
    options: Options,
    go_on: Callable[[int], bool],
) -> None:
    """`go_on` is asked before each page, with its number from 0. False aborts the job."""
    painter, scale = QPainter(), _scale(printer)
    if pages and painter.begin(printer):
        painter.scale(scale, scale)
        for number, page in enumerate(pages):
            if not go_on(number):
                printer.abort()
                break
            if number:
                printer.newPage()
            page.paint(painter, picture, replace(options, transparent=True))
        painter.end()


def _scale(printer: QPrinter) -> float:
    return printer.resolution() / SCREEN_DPI
