import pytest

from decisiontree.explain.findings import Table
from ui.drawing.typeset import Face
from ui.export.report.paper import fitted_tables

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_wide_table_is_set_in_pieces_that_fit():
    table = Table("", [f"column {n} " * 5 for n in range(20)], [list("abcdefghijklmnopqrst")])
    grids = list(fitted_tables(table, 666, Face(12)))
    assert "".join("".join(grid.rows[1].texts) for grid in grids) == "abcdefghaijklmnoapqrst"
    assert [sum(grid.widths) for grid in grids] == pytest.approx([666] * 3)
