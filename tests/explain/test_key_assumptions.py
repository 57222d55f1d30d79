from decisiontree import Variable, solve
from decisiontree.explain.key_assumptions import key_assumptions

from ..building import gamble


def test_described_figures_lead_with_their_units_ranges_and_sources():
    model = gamble(p="p", variables={"p": 0.5})
    luck = Variable("50%", "40%", "70%", label="our luck", unit="a toss", source="Trial")
    model.configure(variables={"p": luck})
    table, count = key_assumptions(solve(model), 2)
    assert table.rows[0] == ["our luck", "50%", "a toss", "40% to 70%", "Trial"]
    assert (len(table.rows), count) == (2, 3)  # the others are the two payoffs


def test_a_percentage_is_an_assumption_and_a_derived_variable_is_not():
    model = gamble(p="luck", variables={"odds": "25%", "luck": "2 * odds"})
    assert [
        row[0] for row in key_assumptions(solve(model), 9)[0].rows if row[0] in ("odds", "luck")
    ] == ["odds"]
