from decisiontree import Node
from decisiontree.explain.terms import terms_of
from decisiontree.model.records import Flows


def test_terms_are_given_in_the_order_that_they_take_effect():
    carbon = {"CO2": Flows(payoff=3, yearly=5)}
    node = Node(
        id="n",
        kind="end",
        when="n < 3",
        set={"n": "n + 1"},
        years=2,
        yearly=[4, 6],
        measures=carbon,
    )
    assert [words for _, words in terms_of(node)] == [
        "if n < 3",
        "n = n + 1",
        "for 2 years: 4; 6 year by year",
        "CO2: 3, then 5 a year",
    ]


def test_a_report_gives_every_year_where_the_canvas_gives_the_first():
    node = Node(id="n", kind="end", yearly=list(range(100, 140)))
    assert "139" in terms_of(node, in_full=True)[0][1]
    assert "139" not in terms_of(node)[0][1]
