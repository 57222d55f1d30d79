"""The figures of a table, and the numbers behind a chart."""

from decisiontree import Display
from decisiontree.explain.findings import (
    Chart,
    Figure,
    Regions,
    Series,
    Table,
    amount_figure,
    chance_figure,
    input_figure,
    percent_figure,
)


def test_series_share_a_row_where_they_share_an_x():
    table = Chart("", "x", "y", [Series("a", [2, 1], [20, 10]), Series("", [2], [5])]).data()
    assert table.columns == ["x", "a", "y"]
    assert [[getattr(c, "value", c) for c in row] for row in table.rows] == [
        [1, 10, ""],
        [2, 20, 5],
    ]


def test_bars_that_lie_sideways_are_listed_by_category():
    table = Chart("", "Value", "Input", [Series("", [0], [7], "span")], categories=["price"]).data()
    assert (table.columns, table.rows) == (["Input", "Value"], [["price", amount_figure(7)]])


def test_regions_name_the_winner_of_each_cell():
    regions = Regions(["a", "b"], [1, 2, 3], [5], [[1, 0, -1]], [0, 1])
    assert Chart("", "x", "y", regions=regions).data().rows[0][1:] == ["b", "a", ""]


def test_a_table_gives_its_rows_as_records_with_unrounded_figures():
    table = Table("", ["", "Value", "Value"], [["Drill", Figure("0.33", 1 / 3), "–"]])
    assert table.records() == [{"": "Drill", "Value": 1 / 3, "Value (2)": "–"}]


def test_a_table_gives_each_column_one_number_of_decimals():
    rows = [
        [amount_figure(15), amount_figure(2.3141), percent_figure(0.25), input_figure(700)],
        [amount_figure(-6.6), amount_figure(2.3138), percent_figure(1 / 3), input_figure(0.0825)],
        [percent_figure(0.5), "", chance_figure(0.3), amount_figure(3, Display(decimals=1))],
    ]
    table = Table("", ["a", "b", "c", "d"], rows, frozenset({(0, 1)}))
    assert [[cell and cell.text for cell in row] for row in table.rows] == [
        ["15.0", "2.3141", "25.0%", "700"],
        ["−6.6", "2.3138", "33.3%", "0.0825"],
        ["50%", "", "0.3", "3.0"],
    ]
    assert table.records()[1]["c"] == 1 / 3


def test_a_matrix_shares_decimals_across_and_precise_figures_lose_no_digit():
    (row,) = Table("", ["a", "b"], [[amount_figure(62.5), amount_figure(125)]], matrix=True).rows
    assert [cell.text for cell in row] == ["62.5", "125.0"]
    rows = [[Figure("10.0031", 10.00312, "precise")], [Figure("8.3", 8.3, "precise")]]
    assert [cell.text for (cell,) in Table("", ["a"], rows).rows] == ["10.0031", "8.3000"]


def test_only_an_axis_of_counts_keeps_to_whole_numbers():
    def chart(x):
        return Chart("", "", "", [Series("", x, [0.0] * len(x))])

    assert chart([0, 1, 2]).counts
    assert not chart([0.0, 1.0]).counts
