"""What leaves the program, as Windows and Office take it."""

import re
import sys
import zlib

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QLabel

from decisiontree import save
from decisiontree.common.progress import unwatched
from ui.cli.main import main
from ui.drawing.typeset import BODY, STRONG, font
from ui.export import clipboard
from ui.export.images import as_pdf

from ..building import gamble
from ..office import texts

JOINER = "\u2060"


def losing():
    model = gamble(win=-100, unit="$")
    model.update("pass", payoff=-900, branch="Lose −$5 " * 9)
    return model


@pytest.mark.parametrize("faces", [(BODY, STRONG, BODY), (STRONG, BODY, STRONG)])
def test_chinese_in_a_pdf_is_bold_only_where_it_should_be(qapp, faces):
    def paint(painter):
        for number, face in enumerate(faces, 1):
            painter.setFont(font(face))
            painter.drawText(10, 20 * number, "决")

    data = as_pdf("", QSizeF(100, 100), [paint], unwatched)
    streams = re.findall(rb"stream\n(x\x9c.*?)endstream", data, re.S)
    page = next(text for text in map(zlib.decompress, streams) if b" Tj" in text)
    # The font has no bold of its own, so Qt strikes a bold letter twice.
    strikes = [run.count(b" Tj") for run in re.findall(rb"BT\n.*?ET\n", page, re.S)]
    assert strikes == [1 + face.bold for face in faces]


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


@pytest.mark.parametrize(
    ("command", "name"), [("report", "a.docx"), ("export", "a.pptx"), ("export", "a.xlsx")]
)
def test_an_amount_in_an_office_file_has_no_unseen_character(qapp, tmp_path, command, name):
    save(losing(), tmp_path / "a.dtree")
    assert main([command, str(tmp_path / "a.dtree"), str(tmp_path / name)]) == 0
    words = " ".join(texts((tmp_path / name).read_bytes()))
    assert JOINER not in words
    assert "Lose −$5" in words


def test_nor_has_one_that_is_copied_from_a_panel(user):
    user.start_with(losing())
    label = next(
        each for each in user.model_tab.advice.findChildren(QLabel) if JOINER in each.text()
    )
    label.setFocus()
    label.setSelection(0, len(label.text()))
    user.press("Ctrl+C")
    user.qtbot.waitUntil(lambda: "−$75" in QApplication.clipboard().text())


@pytest.mark.parametrize(("name", "status"), [("a.dtree", 0), ("missing.dtree", 1)])
def test_a_subcommand_needs_no_console(qapp, tmp_path, monkeypatch, name, status):
    save(gamble(), tmp_path / "a.dtree")
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["export", str(tmp_path / name), str(tmp_path / "a.svg"), "--json"]) == status
    assert (tmp_path / "a.svg").exists() == (status == 0)


def test_a_word_too_long_for_a_file_is_no_subcommand_either(capsys):
    with pytest.raises(SystemExit):
        main(["x" * 300])
    assert "invalid choice" in capsys.readouterr().err
