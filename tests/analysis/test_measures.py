import numpy as np
import pytest
from pytest import approx

from decisiontree import Flows, Measure, solve
from decisiontree.analysis.measures import direction_of
from decisiontree.analysis.risk import risk_profile
from decisiontree.editing import measures

from ..building import example
from ..large_models import every_feature
from ..solver.situations.merging import seeds, solved, write_out_little
from ..written_out import WrittenOut


@pytest.mark.parametrize(
    ("price", "better", "direction"), [(0, None, 0), (2, None, -1), (-2, None, 1), (2, "more", 1)]
)
def test_where_money_is_a_cost_a_priced_measure_is_one_too(price, better, direction):
    measures.describe(model := example("large/carbon"), "CO2", price=price, better=better)
    assert direction_of(solve(model), "CO2") == direction


@seeds(8)
def test_a_measures_risk_profile_is_that_of_the_paths(seed, monkeypatch):
    write_out_little(monkeypatch, seed)
    model = every_feature(seed, most=100, run=seed % 2)
    model.configure(measures=model.header.measures | {"Land": Measure(discount_rate="3%")})
    for n, node in enumerate(node for node in list(model.nodes()) if node.parent):
        model.update(node.id, measures=node.measures | {"Land": Flows(n % 4 - 1)})
    ends = WrittenOut(model).root.ends()
    totals, chances = np.array([(end.amounts["Land"], chance) for end, chance in ends]).T
    found = risk_profile(solved(model), measure="Land")
    for power in range(4):
        assert found.chances @ found.totals**power == approx(chances @ totals**power, abs=1e-9)
