import io
import zipfile

import pytest
from pptx import Presentation
from pptx.util import Inches
from python_calamine import CalamineWorkbook

from decisiontree import FileError
from decisiontree.model.studies import PosteriorStudy, Prior, Quantity

from ....building import case, example, gamble
from ....office import parts, texts
from .building import written

pytestmark = pytest.mark.usefixtures("qapp")


def charts_of(deck):
    return [shape.chart for slide in deck.slides for shape in slide.shapes if shape.has_chart]


def sheet_of(chart):
    data = io.BytesIO(chart.part.chart_workbook.xlsx_part.blob)
    book = CalamineWorkbook.from_filelike(data)
    return book.get_sheet_by_name("Data", load_merged_cells=False).to_python()


def test_a_deck_has_a_finding_over_each_slide_and_charts_with_their_data(tmp_path):
    deck = Presentation(written(case(1), tmp_path / "a.pptx"))
    titles = [slide.shapes.title.text for slide in deck.slides]
    assert len(titles) == 8
    assert titles[1] == "Choose “Run the survey”: the expected value is $2.31 million"
    options, *others = charts_of(deck)
    assert len(others) == 3
    assert list(options.plots[0].categories) == ["Run the survey", "No survey"]
    best, other = (each.values for each in options.plots[0].series)
    assert (best[0], other[1]) == pytest.approx((2.31, 1.35))
    assert sheet_of(options)[1][:2] == ["Run the survey", pytest.approx(2.31)]
    assert not any("media" in name for name in parts((tmp_path / "a.pptx").read_bytes()))


def test_a_deck_has_at_most_twelve_slides(tmp_path):
    model, share = gamble(), Quantity("binomial", Prior("flat"), data="1 0")
    model.configure(studies=[PosteriorStudy(name=f"S{n}", quantity=share) for n in range(8)])
    titles = [
        each.shapes.title.text for each in Presentation(written(model, tmp_path / "a.pptx")).slides
    ]
    assert len(titles) == 12
    assert any("chance of a loss" in title for title in titles)


def test_users_text_stays_text_in_a_chart_and_its_workbook(tmp_path):
    options = charts_of(Presentation(written(example("markup"), tmp_path / "a.pptx")))[0]
    assert "=1+1" in options.plots[0].categories
    assert "=1+1" in [row[0] for row in sheet_of(options)]


def company(path, *, titled=True):
    """Four by three, with foreign names, its layouts in another order, and a slide in it."""
    deck = Presentation()
    old = deck.slides.add_slide(deck.slide_layouts[1])
    old.shapes.title.text, old.notes_slide.notes_text_frame.text = "Old secret", "Old secret"
    for number, layout in enumerate(deck.slide_layouts):
        layout.name = f"版式 {number}"
        for holder in list(layout.placeholders) if not titled else ():
            holder.element.getparent().remove(holder.element)
    listed = deck.slide_master.element.sldLayoutIdLst
    listed[:] = listed[::-1]
    deck.save(saved := io.BytesIO())
    with zipfile.ZipFile(path, "w") as file:
        for name, data in parts(saved.getvalue()).items():
            if name == "docProps/app.xml":  # PowerPoint lists the slides' titles there
                file.writestr(name, data.replace(b"Office Theme", b"Old secret"))
                continue
            file.writestr(name, data.replace(b"presentation.main", b"template.main"))
    return path


@pytest.mark.parametrize("titled", [True, False])
def test_a_template_gives_its_size_and_layouts_and_none_of_its_slides(tmp_path, titled):
    path = written(
        case(6), tmp_path / "a.pptx", template=company(tmp_path / "t.potx", titled=titled)
    )
    deck, words = Presentation(path), texts(path.read_bytes())
    assert deck.slide_width == Inches(10)
    assert "Old secret" not in words
    assert any(text.startswith("Choose “Build small”") for text in words)
    if titled:
        assert [each.slide_layout.name for each in deck.slides][:3] == [
            "版式 0",
            "版式 1",
            "版式 1",
        ]
    for shape in (shape for slide in deck.slides for shape in slide.shapes):
        assert 0 <= shape.left <= shape.left + shape.width <= deck.slide_width
        assert 0 <= shape.top <= shape.top + shape.height <= deck.slide_height
        assert not shape.is_placeholder or shape.text_frame.text


@pytest.mark.parametrize("name", ["a.pptx", "a.docx"])
def test_a_file_that_is_no_template_is_refused_by_name(tmp_path, name):
    (tmp_path / "text.potx").write_text("hello")
    other = written(gamble(), tmp_path / ("b.docx" if name == "a.pptx" else "b.pptx"))
    for template in (tmp_path / "text.potx", tmp_path / "missing.potx", other):
        with pytest.raises(FileError, match=template.name):
            written(gamble(), tmp_path / name, template=template)
    assert not (tmp_path / name).exists()
