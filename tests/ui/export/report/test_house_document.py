import pytest
from docx import Document
from docx.shared import Inches, Pt

from ....building import case
from ....office import parts, texts
from .building import written

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_template_gives_its_paper_header_and_styles_and_none_of_its_text(tmp_path):
    house = Document()
    house.sections[0].header.paragraphs[0].text = "Muster GmbH"
    house.add_paragraph("Old secret")
    house.add_section().left_margin = Inches(2)  # it inherits the header
    house.add_table(1, 1).cell(0, 0).text = "Old secret"
    house.styles["Heading 1"].font.size = Pt(19)
    house.styles["Heading 1"].style_id = "berschrift1"  # as in German
    house.styles["Caption"].delete()
    rels = house.part.rels
    rels.pop(next(key for key in rels if rels[key].reltype.endswith("theme")))
    house.save(tmp_path / "t.docx")
    path = written(case(3), tmp_path / "a.docx", template=tmp_path / "t.docx")
    document = Document(path)
    page = document.sections[0]
    assert (page.page_width, page.header.paragraphs[0].text) == (Inches(8.5), "Muster GmbH")
    assert "Old secret" not in texts(path.read_bytes())
    heading = next(each for each in document.paragraphs if each.style.style_id == "berschrift1")
    assert (heading.text, heading.style.font.size) == ("The plan", Pt(19))
    width = page.page_width - page.left_margin - page.right_margin
    assert sum(each.width for each in document.tables[0].columns) == pytest.approx(width, rel=0.01)
    assert {"word/charts/chart1.xml", "word/theme/theme1.xml"} <= {*parts(path.read_bytes())}
