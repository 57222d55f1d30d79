import pytest

from decisiontree import Header, Node
from decisiontree.explain.terms import terms_of
from decisiontree.formula.scope import Scope
from decisiontree.model.records import Flows, Variable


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
        "4, 6 over 2 years",
        "CO2: 3, then 5 a year",
    ]


def test_a_report_gives_every_year_where_the_canvas_gives_a_few():
    node = Node(id="n", kind="end", yearly=list(range(100, 140)))
    assert ", ".join(map(str, range(100, 140))) in terms_of(node, in_full=True)[0][1]
    assert terms_of(node) == [("yearly", "100, 101, 102 … 139 over 40 years")]


@pytest.mark.parametrize(
    ("years", "yearly", "words"),
    [
        (3, 210, "210 a year for 3 years"),
        ("n", "70 * n", "210 a year for 3 years"),
        (1, -5, "−5 for 1 year"),
        (0.25, 8, "8 a year for 3 months"),
        (1.5, None, "takes 1.5 years"),
        (4, "200 * 1.05^(year() - 1)", "200 a year for 4 years, growing 5%"),
        (4, "-200 * 0.9^year()", "−180 a year for 4 years, falling 10%"),
        (6, "10 * min(year(), 4)", "10, 20, 30 … 40 over 6 years"),
        (3, "year() - 1", "0, 1, 2 over 3 years"),
        (None, ["n", "1000 * year()"], "3; 2,000 over 2 years"),
        (None, ["n", 3, 3], "3 a year for 3 years"),
        (None, ["typo"], "typo over 1 year"),
        ("typo", "1 / 0", "1 / 0 a year for typo years"),
    ],
)
def test_amounts_read_as_they_are_said(years, yearly, words):
    header = Header(variables={"n": Variable(3)})
    node = Node(id="n", kind="end", years=years, yearly=yearly)
    assert [text for _, text in terms_of(node, header, Scope(header.variables))] == [words]
