import re

import pytest

from decisiontree.editing.appearance import set_display
from ui.export.options import PLAIN
from ui.export.pages import paged
from ui.export.picture import Picture

from ...office import bushy, needs, pdf_pages
from .samples import chain

pytestmark = pytest.mark.usefixtures("qapp")


@needs("pdftotext")
@pytest.mark.parametrize(("model", "last"), [(bushy(400), 399), (chain(40), 40)])
def test_a_large_tree_is_tiled_readably_and_nothing_is_lost(export, model, last):
    set_display(model, view="tree")
    pages = pdf_pages(export(model, "t.pdf"))
    assert f"Page 2 of {len(pages)}" in pages[1]
    assert sorted(map(int, re.findall(r"b(\d+)x", "".join(pages)))) == list(range(1, last + 1))
    picture = Picture.of([model])
    assert min(page.points for page in paged(picture, PLAIN)) >= 6
