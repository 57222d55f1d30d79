"""Put things on the clipboard in the form that other programs need."""

import sys

from PySide6.QtCore import QMimeData, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QLabel

from ..drawing.typeset import breakable
from .images import as_png
from .picture import blank

_TAKES_BITMAPS = sys.platform == "win32"


def picture_data(image: QImage) -> QMimeData:
    """A Windows bitmap has no transparency, and would show black there.

    So it gets a white background, and programs that can keep transparency take the PNG beside it.
    """
    data = QMimeData()
    if _TAKES_BITMAPS and image.hasAlphaChannel():
        png = as_png(image)
        for name in ("PNG", "image/png"):
            data.setData(name, png)
        clear, image = image, blank(QSizeF(image.size()), "white")
        with QPainter(image) as painter:
            painter.drawImage(image.rect(), clear)
        image.setDotsPerMeterX(clear.dotsPerMeterX())
        image.setDotsPerMeterY(clear.dotsPerMeterY())
    data.setImageData(image)
    return data


def clean_copied_words() -> None:
    """Take the invisible joiners out of text copied from a panel: Word shows them as boxes."""
    clipboard = QApplication.clipboard()
    if isinstance(label := QApplication.focusWidget(), QLabel) and label.hasSelectedText():
        copied = label.selectedText()
        if breakable(copied) != copied and clipboard.text().split() == copied.split():
            clipboard.setText(breakable(clipboard.text()))
