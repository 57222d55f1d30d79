from xml.etree import ElementTree

from PySide6.QtPrintSupport import QPrintPreviewWidget
from PySide6.QtWidgets import QApplication
from pytest import approx

from ..building import example, gamble
from ..office import bushy, needs, pdf_pages, texts
from .user import no_printers


def proof(user, dialog):
    user.qtbot.waitUntil(lambda: not dialog.preview.worker.busy, timeout=30_000)
    return dialog.preview.shown


def test_the_preview_follows_the_choices_and_the_file_follows_the_preview(user, home):
    user.start_with(gamble(title="Wager"))
    user.click(user.at("play"))
    before = user.saved

    def choose(dialog):
        whole = proof(user, dialog).image
        user.choose(dialog.extent, "From “Toss”")
        assert proof(user, dialog).image != whole
        user.choose(dialog.kind, "SVG")
        user.choose(dialog.paper, "Slide")
        user.push("Title")
        assert "339 × 190 mm" in proof(user, dialog).words
        user.push("Export…")

    with user.answering(choose, user.naming(home / "part")):
        user.press("Ctrl+E")
    shown = set(ElementTree.parse(home / "part.svg").getroot().itertext())
    assert {"win", "25"} <= shown
    assert not {"pass", "Wager"} & shown
    assert user.saved == before

    def look_again(dialog):
        assert (dialog.kind.key, dialog.paper.key, dialog.extent.key) == (".svg", "slide", "whole")
        user.press("Esc")

    with user.answering(look_again):
        user.press("Ctrl+E")


def test_a_tree_too_large_for_a_bitmap_has_a_way_out(user, home):
    user.start_with(bushy(1500))

    def choose(dialog):
        assert "SVG or PDF" in proof(user, dialog).words
        user.choose(dialog.kind, "PDF")
        first = proof(user, dialog)
        dialog.preview.page.setFocus()
        user.press("Up")
        assert first.count > 20
        assert proof(user, dialog).image != first.image
        user.push("Export…")

    with user.answering(choose, user.naming(home / "tiles")):
        user.press("Ctrl+E")
    assert (home / "tiles.pdf").read_bytes().startswith(b"%PDF")


def test_copy_picture(user):
    user.start_with(gamble())
    user.press("Ctrl+Shift+C")
    image = QApplication.clipboard().image()
    assert image.height() == approx(3 * user.document.scene.bounds.height(), abs=2)
    assert image.pixelColor(0, 0).name() == "#ffffff"
    assert "clipboard" in user.notice


def test_slides_a_workbook_and_a_report_in_the_other_language(user, home):
    user.start_with(example("new_product"))
    with user.answering("Export…", user.naming(home / "a")):
        user.menu("File", "Export the tree as slides…")
    with user.answering(user.naming(home / "a")):
        user.menu("File", "Export a workbook…")

    def choose(dialog):
        user.choose(dialog.kind, "Word")
        user.choose(dialog.language, "中文")
        user.push("Appendix: The working")
        user.push("Export…")

    with user.answering(choose, user.naming(home / "a")):
        user.press("Ctrl+R")
    assert "EVSI 1.56" in texts((home / "a.pptx").read_bytes())
    assert "Joint probability" in texts((home / "a.xlsx").read_bytes())
    assert {"建议", "max(1.35, 2.31) = 2.31"} <= set(texts((home / "a.docx").read_bytes()))
    assert user.notice.startswith("Exported to")


def test_a_report_of_a_faulty_model_names_the_fault(user):
    user.start_with(gamble(q=0.1))

    def read(dialog):
        assert "add up to 0.6" in dialog.text()
        user.push("OK")

    with user.answering(read):
        user.press("Ctrl+R")


@needs("pdftotext")
def test_print_with_a_preview(user, home):
    user.start_with(bushy(120))
    counts = []

    def print_to_a_file(dialog):
        preview = dialog.findChild(QPrintPreviewWidget)
        user.qtbot.waitUntil(lambda: preview.pageCount() > 1)
        counts.append(preview.pageCount())
        dialog.printer().setOutputFileName(str(home / "printed.pdf"))
        preview.print_()
        dialog.accept()

    with no_printers(), user.answering(print_to_a_file):
        user.press("Ctrl+P")
    pages = pdf_pages(home / "printed.pdf")
    assert [len(pages)] == counts
    assert "b119x" in pages[-1]
