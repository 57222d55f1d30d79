import pytest

from decisiontree.explain.findings import Table
from ui.export.report import paper

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_wide_table_is_set_in_pieces_that_fit():
    table = Table("", [f"column {n} " * 5 for n in range(20)], [list("abcdefghijklmnopqrst")])
    grids = list(paper.pieces([table]))
    assert "".join("".join(grid.rows[1]) for grid in grids) == "abcdefghaijklmnoapqrst"
    assert [sum(grid.widths) for grid in grids] == pytest.approx([paper.BODY.width()] * 3)
