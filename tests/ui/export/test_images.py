import re
import shutil
import subprocess
import zlib

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

from decisiontree import FileError
from decisiontree.common.progress import unwatched
from ui.drawing.typeset import BODY, STRONG, font
from ui.export import images
from ui.export.images import as_pdf
from ui.export.picture import Picture

from ...building import build, decision, end, example, gamble
from ...office import bushy
from ..drawing.scenes import scene_of

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_a_pdf_can_be_searched(tmp_path):
    images.export(Picture.of([example("new_product")]), tmp_path / "t.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "t.pdf", "-"], encoding="utf-8")
    assert all(words in text for words in ("预测好", "2.31", "−0.6", "Test first?"))


def test_a_bitmap_is_whole_or_refused(tmp_path):
    images.export(Picture.of([gamble()]), tmp_path / "t.png")
    image = QImage(str(tmp_path / "t.png"))
    assert image.pixelColor(image.width() - 1, image.height() - 1).name() == "#ffffff"
    tall = scene_of(build(decision("", *(end(str(n), n) for n in range(1000)))))
    with pytest.raises(FileError, match="SVG or PDF"):
        images.export(Picture(tall), tmp_path / "tall.png")
    assert not (tmp_path / "tall.png").exists()


@pytest.mark.parametrize("flags", [["--width", "5000", "--dpi", "2400"], ["--size", "slide"]])
def test_a_bitmap_that_is_too_large_or_illegible_is_refused(export, capsys, flags):
    export(bushy(1000), "t.png", *flags, status=1)
    assert "SVG or PDF" in capsys.readouterr().err


@pytest.mark.parametrize("faces", [(BODY, STRONG, BODY), (STRONG, BODY, STRONG)])
def test_chinese_in_a_pdf_is_bold_only_where_it_should_be(qapp, faces):
    def paint(painter):
        for number, face in enumerate(faces, 1):
            painter.setFont(font(face))
            painter.drawText(10, 20 * number, "决")

    data = as_pdf("", [(QSizeF(100, 100), paint)], unwatched)
    streams = re.findall(rb"stream\n(x\x9c.*?)endstream", data, re.S)
    page = next(text for text in map(zlib.decompress, streams) if b" Tj" in text)
    # The font has no bold of its own, so Qt strikes a bold letter twice.
    strikes = [run.count(b" Tj") for run in re.findall(rb"BT\n.*?ET\n", page, re.S)]
    assert strikes == [1 + face.bold for face in faces]
