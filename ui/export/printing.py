"""Put a picture or a report on a printer's pages."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageLayout, QPainter
from PySide6.QtPrintSupport import QPrinter

from ..drawing.typeset import printable
from .options import SCREEN_DPI, Options
from .pages import on_paper
from .picture import Picture

Page: TypeAlias = Callable[[QPainter], None]


def printer_for(title: str, *, landscape: bool) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(printable(title))
    if landscape:
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    return printer


def picture_pages(picture: Picture, options: Options, paper: QSizeF) -> list[Page]:
    clear = replace(options, transparent=True)
    return [
        partial(page.paint, picture=picture, options=clear) for page in on_paper(picture, [paper])
    ]


def printable_size(printer: QPrinter) -> QSizeF:
    """In the pixels of a screen."""
    return QSizeF(printer.pageRect(QPrinter.Unit.DevicePixel).size()) / _scale(printer)


def chosen_pages(printer: QPrinter, pages: list[Page]) -> list[Page]:
    """Those in the range that the user gave, if any."""
    return pages[printer.fromPage() - 1 : printer.toPage()] if printer.fromPage() else pages


def print_pages(printer: QPrinter, pages: Sequence[Page], go_on: Callable[[int], bool]) -> None:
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
            page(painter)
        painter.end()


def _scale(printer: QPrinter) -> float:
    return printer.resolution() / SCREEN_DPI
