from pptx import Presentation
from PySide6.QtPrintSupport import QPrintPreviewWidget

from decisiontree import Header, Model

from ..building import case
from ..office import needs, pdf_pages, texts
from ..ui.export.report.test_presentation import company
from .test_exporting import proof
from .user import no_printers


def test_a_deck_in_the_companys_template_with_the_chosen_sections(user, home):
    user.start_with(case(1))
    template = company(home / "house.potx")

    def choose(dialog):
        wide = proof(user, dialog)
        assert (wide.count, dialog.sections["working"].isVisible()) == (8, False)
        user.push("Risk")
        dialog.template.setFocus()
        user.press("Down")  # to “Choose a file…”
        narrow = proof(user, dialog)
        assert narrow.count == 7
        assert round(3 * narrow.image.width() / narrow.image.height()) == 4
        user.push("Export…")

    with user.answering(choose, user.naming(template), user.naming(home / "board")):
        user.menu("File", "Make a deck…")
    deck = Presentation(home / "board.pptx")
    assert [slide.slide_layout.name for slide in deck.slides] == ["版式 0"] + ["版式 1"] * 6

    def look_again(dialog):
        assert dialog.template.currentText() == "house.potx"
        assert "house.potx" in proof(user, dialog).words  # it says that the file has gone
        user.choose(dialog.template, "None")
        assert proof(user, dialog).count == 7
        user.press("Esc")

    template.unlink()
    with user.answering(look_again):
        user.menu("File", "Make a deck…")


@needs("pdftotext")
def test_a_study_with_no_tree_is_reported_and_printed(user, home):
    user.start_with(Model(header=Header(studies=case(18).header.studies)))

    def choose(dialog):
        user.choose(dialog.kind, "Word")
        user.push("Export…")

    with user.answering(choose, user.naming(home / "study")):
        user.press("Ctrl+R")
    assert "Take a sample of 58 before deciding" in texts((home / "study.docx").read_bytes())

    def print_to_a_file(dialog):
        preview = dialog.findChild(QPrintPreviewWidget)
        user.qtbot.waitUntil(lambda: preview.pageCount() > 0)
        dialog.printer().setOutputFileName(str(home / "printed.pdf"))
        preview.print_()
        dialog.accept()

    with no_printers(), user.answering(print_to_a_file):
        user.press("Ctrl+P")
    assert "Take a sample of 58" in pdf_pages(home / "printed.pdf")[0]
