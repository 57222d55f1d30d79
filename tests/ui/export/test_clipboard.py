import sys

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QLabel

from ui.export import clipboard

from ...building import gamble
from .samples import JOINER, losing


@pytest.fixture
def clear_picture(qapp):
    image = QImage(2, 1, QImage.Format.Format_ARGB32)
    image.fill(QColor("transparent"))
    image.setPixelColor(1, 0, QColor(0, 0, 0, 51))
    image.setDotsPerMeterX(11_339)
    return image


def test_a_transparent_picture_is_white_as_a_bitmap_and_clear_as_a_png(clear_picture, monkeypatch):
    monkeypatch.setattr(clipboard, "_TAKES_BITMAPS", True)
    data = clipboard.picture_data(clear_picture)
    bitmap, png = data.imageData(), QImage.fromData(data.data("PNG"))
    assert [bitmap.pixel(x, 0) for x in (0, 1)] == [0xFFFFFFFF, 0xFFCCCCCC]
    assert [png.pixelColor(x, 0).alpha() for x in (0, 1)] == [0, 51]
    assert bitmap.dotsPerMeterX() == 11_339


def test_other_systems_get_the_transparent_picture_itself(clear_picture, monkeypatch):
    monkeypatch.setattr(clipboard, "_TAKES_BITMAPS", False)
    assert clipboard.picture_data(clear_picture).imageData().pixelColor(0, 0).alpha() == 0


@pytest.mark.skipif(sys.platform != "win32", reason="reads the Windows clipboard")
def test_the_windows_clipboard_holds_both(user):
    import ctypes

    system, memory = ctypes.windll.user32, ctypes.windll.kernel32
    system.GetClipboardData.restype = memory.GlobalLock.restype = ctypes.c_void_p

    def held_as(kind):
        handle = ctypes.c_void_p(system.GetClipboardData(kind))
        return ctypes.string_at(memory.GlobalLock(handle), memory.GlobalSize(handle))

    def copy(dialog):
        user.push("Transparent background")
        user.push("Copy picture")

    user.start_with(gamble())
    with user.answering(copy):
        user.press("Ctrl+E")
    assert system.OpenClipboard(None)
    try:
        bitmap, png = held_as(8), held_as(system.RegisterClipboardFormatW("PNG"))  # 8 is CF_DIB
    finally:
        system.CloseClipboard()
    assert bitmap[40:43] == b"\xff\xff\xff"  # the first pixel, after the header
    assert QImage.fromData(png).pixelColor(0, 0).alpha() == 0


def test_an_amount_copied_from_a_panel_has_no_unseen_character(user):
    user.start_with(losing())
    label = next(
        each for each in user.model_tab.advice.findChildren(QLabel) if JOINER in each.text()
    )
    label.setFocus()
    label.setSelection(0, len(label.text()))
    user.press("Ctrl+C")
    user.qtbot.waitUntil(lambda: "−$75" in QApplication.clipboard().text())
