import numpy as np
import pytest
from pptx import Presentation
from pytest import approx

from ui.export.picture import Picture

from ....building import example, gamble
from ....office import converted, needs, parts, pdf_pages, texts
from ..samples import slide_words

pytestmark = pytest.mark.usefixtures("qapp")


def test_slides_are_native_shapes_where_the_layout_puts_them(export):
    model = gamble(title="<b>=1+1\x07")
    path = export(model, "t.pptx")
    deck = Presentation(path)
    shapes = {shape.name: shape for shape in deck.slides[0].shapes}
    assert not any("media" in name or "thumbnail" in name for name in parts(path.read_bytes()))
    assert {"<b>=1+1 ", "25", "win", "−50", "EVPI 25"} <= set(slide_words(path)[0])
    assert deck.core_properties.author == deck.core_properties.last_modified_by == ""
    for shape in shapes.values():
        assert 0 <= shape.left <= deck.slide_width - shape.width
        assert 0 <= shape.top <= deck.slide_height - shape.height
    root, toss = shapes["Play?"], shapes["Toss"]
    step = np.diff(
        [(p.x(), p.y()) for p in map(Picture.of([model]).scenes[0].layout.centre, (0, 1))], axis=0
    )
    found = np.array([toss.left - root.left, toss.top - root.top]) * 20 / root.width
    assert found == approx(step[0], abs=0.01)


@needs("soffice", "pdftotext")
def test_another_program_opens_the_slides(export, tmp_path):
    path = export(example("new_product"), "t.pptx")
    assert "EVSI 1.56" in texts(path.read_bytes())
    (page,) = pdf_pages(*converted([path], "pdf", tmp_path / "out"))
    assert "2.31" in page
